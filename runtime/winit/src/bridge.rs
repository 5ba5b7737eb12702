//! Joins menus to a game's window.

use std::sync::Arc;

use menuet::{Host, Menus};
use winit::event::WindowEvent;
use winit::window::Window;

use crate::input_method::InputMethod;
use crate::{Clipboard, Translator};

/// Gives menus a window's input, size and scale factor, the system's input method and its clipboard.
#[derive(Debug)]
pub struct Bridge {
    window: Arc<Window>,
    translator: Translator,
    clipboard: Clipboard,
    input_method: InputMethod,
}

impl Bridge {
    /// Fits `menus` to `window`.
    pub fn new(window: Arc<Window>, menus: &mut Menus) -> Self {
        let size = window.inner_size();
        menus.set_window_size(size.width, size.height);
        menus.set_display_scale(window.scale_factor() as f32);
        let (translator, clipboard, input_method) = Default::default();
        Self { window, translator, clipboard, input_method }
    }

    /// Passes on one event, and says whether the menus took it, so that the game should ignore it.
    ///
    /// Give it every event of the window. Those that are not input, such as a resize, are never taken.
    pub fn input(&mut self, menus: &mut Menus, event: &WindowEvent) -> bool {
        self.input_method.hear(event);
        pass_on(&mut self.translator, menus, event, &mut self.clipboard)
    }

    /// As [`input`](Self::input), with the game's own host in place of the [`Clipboard`].
    pub fn input_with(
        &mut self,
        menus: &mut Menus,
        event: &WindowEvent,
        host: &mut impl Host,
    ) -> bool {
        self.input_method.hear(event);
        pass_on(&mut self.translator, menus, event, host)
    }

    /// Calls [`Menus::update`], and keeps the input method on, beside the caret, while a field is
    /// being edited. Says whether the draw list changed.
    pub fn update(&mut self, menus: &mut Menus, dt: f32) -> bool {
        self.update_with(menus, dt, &mut ())
    }

    /// As [`update`](Self::update), with a host whose hooks may run.
    pub fn update_with(&mut self, menus: &mut Menus, dt: f32, host: &mut impl Host) -> bool {
        let changed = menus.update_with(dt, host);
        for request in self.input_method.follow(menus.text_input()) {
            request.send(&self.window);
        }
        changed
    }
}

fn pass_on(
    translator: &mut Translator,
    menus: &mut Menus,
    event: &WindowEvent,
    host: &mut impl Host,
) -> bool {
    match *event {
        WindowEvent::Resized(size) => menus.set_window_size(size.width, size.height),
        WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
            menus.set_display_scale(scale_factor as f32);
        }
        _ => {}
    }
    let mut taken = false;
    for input in translator.translate(event) {
        taken |= menus.input_with(input, host).taken();
    }
    taken
}

#[cfg(test)]
mod tests {
    use menuet::{MemorySource, Options, Player};
    use winit::dpi::PhysicalSize;
    use winit::event::Ime;

    use super::*;

    fn menus(screens: &str) -> Menus {
        let files = MemorySource::new().with("screens/main.kdl", screens);
        Menus::with_options(files, Options::repeatable()).unwrap()
    }

    fn send(menus: &mut Menus, event: WindowEvent) -> bool {
        pass_on(&mut Translator::new(), menus, &event, &mut ())
    }

    #[test]
    fn a_resize_reaches_both_the_menus_and_the_game() {
        let mut menus = menus("screen main { button play }");
        assert!(!send(&mut menus, WindowEvent::Resized(PhysicalSize::new(640, 480))));
        menus.update(0.0);
        assert_eq!(menus.draw_list().size(), [640, 480]);
    }

    #[test]
    fn composed_text_is_typed_once() {
        let mut menus = menus("data { string name }\nscreen main { text-field name value=$name }");
        let composing = |text: &str| Ime::Preedit(text.into(), None);
        for ime in [composing("e"), composing(""), Ime::Commit("é".into())] {
            assert!(send(&mut menus, WindowEvent::Ime(ime)));
        }
        menus.press_hotkey("confirm", Player::ONE).unwrap();
        assert_eq!(menus.get::<String>("name").unwrap(), "é");
    }
}
