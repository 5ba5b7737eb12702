//! The screens, the cases, and what each case must reach.

use std::fmt;

use clap::ValueEnum;
use serde::Serialize;

use crate::content::WINDOW;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum System {
    Menuet,
    Imgui,
    Egui,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Screen {
    Pause,
    Settings,
    Inventory,
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Case {
    Idle,
    Focus,
    Label,
    Scroll,
    Resize,
    Cold,
    Reload,
}

/// The name that the command line and the tables use.
pub fn name(value: &impl fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}

/// What happens before one frame.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    Nothing,
    /// One of the up and down arrows is released, and the other pressed.
    Arrow {
        down: bool,
    },
    Score(u32),
    Scroll(f32),
    Width(u32),
    /// The gap under the title is edited to this.
    Edit(u32),
}

/// Menuet must be `times` as fast as `peer` is at `case`.
#[derive(Clone, Copy)]
pub struct Target {
    pub times: f64,
    pub peer: System,
    pub case: Case,
}

impl Case {
    pub fn applies(self, screen: Screen, system: System) -> bool {
        (self != Self::Scroll || screen == Screen::List)
            && (self != Self::Reload || system == System::Menuet)
    }

    pub fn event(self, frame: u32) -> Event {
        match self {
            Self::Idle | Self::Cold => Event::Nothing,
            Self::Focus => Event::Arrow { down: frame.is_multiple_of(2) },
            Self::Label => Event::Score(frame + 1),
            // It turns back just short of the end of 10,000 rows.
            Self::Scroll => Event::Scroll(if frame % 84_000 < 42_000 { 7.0 } else { -7.0 }),
            // Two pixels, so that what is centred moves by a whole one.
            Self::Resize => Event::Width(WINDOW[0] + 2 + frame % 750 * 2),
            Self::Reload => Event::Edit(13 + frame % 8),
        }
    }

    pub fn target(self, screen: Screen) -> Target {
        let (times, peer) = match (self, screen) {
            (Self::Idle, _) => (20.0, System::Imgui),
            (Self::Label, Screen::Pause) => (3.0, System::Egui),
            (Self::Focus, Screen::Pause) | (Self::Label | Self::Scroll, _) => (2.0, System::Imgui),
            (Self::Focus, _) => (4.0, System::Imgui),
            (Self::Resize, _) => (2.0, System::Egui),
            (Self::Cold, _) => (1.0, System::Egui),
            (Self::Reload, _) => (7.0, System::Egui),
        };
        Target { times, peer, case: if self == Self::Reload { Self::Cold } else { self } }
    }
}
