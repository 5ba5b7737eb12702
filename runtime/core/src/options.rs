//! What a host can choose: how menus are made, and the figures that they behave by.

use std::sync::Arc;

use smol_str::SmolStr;

use crate::jobs::Waker;
use crate::{Executor, Inline, Threaded};

/// How [`Menus`](crate::Menus) are made.
#[derive(Clone)]
#[must_use]
pub struct Options {
    pub(crate) executor: Arc<dyn Executor>,
    pub(crate) waker: Option<Waker>,
    pub(crate) system_locale: Option<SmolStr>,
    pub(crate) motion: bool,
    pub(crate) opens_on_errors: bool,
    pub(crate) decodes_images: bool,
}

impl Default for Options {
    /// For a game: jobs on a thread, motion on, and the system's language.
    fn default() -> Self {
        let system_locale = sys_locale::get_locale().map(Into::into);
        Self {
            executor: Arc::new(Threaded::default()),
            system_locale,
            motion: true,
            ..Self::repeatable()
        }
    }
}

impl Options {
    /// For tools and tests: jobs inline, motion off, and the project's default language.
    pub fn repeatable() -> Self {
        Self {
            executor: Arc::new(Inline),
            waker: None,
            system_locale: None,
            motion: false,
            opens_on_errors: false,
            decodes_images: true,
        }
    }

    /// Runs compiling, decoding and saving on `executor`.
    pub fn executor(self, executor: impl Executor + 'static) -> Self {
        Self { executor: Arc::new(executor), ..self }
    }

    /// Has `wake` called, from any thread, when a job or a changed file needs an update to land.
    pub fn waker(self, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { waker: Some(Arc::new(wake)), ..self }
    }

    /// The language to start in, if the project has it and the player has chosen no other.
    pub fn system_locale(self, tag: &str) -> Self {
        Self { system_locale: Some(tag.into()), ..self }
    }

    /// Reads only the size of each image, for menus that are laid out and never drawn.
    pub fn measure_images_only(self) -> Self {
        Self { decodes_images: false, ..self }
    }

    /// Has a project with errors open on those errors, for a preview, and not fail to load.
    pub fn open_on_errors(self) -> Self {
        Self { opens_on_errors: true, ..self }
    }
}

/// The figures that input behaves by. Times are seconds, and distances canvas units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// From a held direction's first move to its second.
    pub repeat_delay: f64,
    /// Between its later moves.
    pub repeat_interval: f64,
    /// The least time that a button activated on the way down shows as pressed.
    pub press_flash: f64,
    /// How far a stick or trigger goes to count as pressed.
    pub stick_press: f32,
    /// How far back it comes to count as released.
    pub stick_release: f32,
    /// What each axis of a stick loses when it points or scrolls.
    pub stick_dead_zone: f32,
    /// How far the right stick scrolls in a second, at full push.
    pub stick_scroll_speed: f32,
    /// The `grace` of a menu that has a trigger and gives none.
    pub trigger_grace: f64,
    /// How long a stick may overshoot the centre without choosing the opposite item.
    pub overshoot_time: f64,
    /// The longest time between the clicks of a double click.
    pub double_click_time: f64,
    /// How far the mouse goes before a press is a drag.
    pub drag_distance: f32,
    /// The same for a finger.
    pub touch_drag_distance: f32,
    /// How long a finger rests on what can be dragged, to carry it along a list and not scroll that.
    pub touch_lift_time: f64,
    /// How far one line of the wheel scrolls.
    pub wheel_line: f32,
    /// How long the pointer stays on a widget before its tooltip shows.
    pub tooltip_delay: f64,
    /// How long a `keybind` waits for input.
    pub capture_time: f64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            repeat_delay: 0.4,
            repeat_interval: 0.1,
            press_flash: 0.1,
            stick_press: 0.5,
            stick_release: 0.35,
            stick_dead_zone: 0.15,
            stick_scroll_speed: 1000.0,
            trigger_grace: 0.15,
            overshoot_time: 0.05,
            double_click_time: 0.5,
            drag_distance: 4.0,
            touch_drag_distance: 8.0,
            touch_lift_time: 0.3,
            wheel_line: 40.0,
            tooltip_delay: 0.5,
            capture_time: 5.0,
        }
    }
}
