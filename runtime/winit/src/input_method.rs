//! Keeps the system's input method on, beside the caret, while a field is being edited.

use menuet::TextInput;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, WindowEvent};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{ImePurpose, Window};

#[derive(Debug, PartialEq)]
pub enum Request {
    Allow(bool),
    Describe(TextInput),
}

impl Request {
    pub fn send(self, window: &Window) {
        match self {
            Self::Allow(is_allowed) => window.set_ime_allowed(is_allowed),
            Self::Describe(TextInput { caret, secret, .. }) => {
                let purpose = if secret { ImePurpose::Password } else { ImePurpose::Normal };
                window.set_ime_purpose(purpose);
                // X11 ignores the size, and would put its candidates over the text.
                let y = if is_x11(window) { caret.end().y } else { caret.y };
                let size = PhysicalSize::new(caret.width, caret.height);
                window.set_ime_cursor_area(PhysicalPosition::new(caret.x, y), size);
            }
        }
    }
}

fn is_x11(window: &Window) -> bool {
    window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Xlib(_)))
}

/// Asks only for changes, so that a game can use the input method between fields.
#[derive(Debug, Default)]
pub struct InputMethod {
    is_allowed: bool,
    /// The field that it knows of.
    described: Option<TextInput>,
}

impl InputMethod {
    pub fn hear(&mut self, event: &WindowEvent) {
        // It starts afresh each time that the window gains focus, and hears nothing until then.
        if matches!(event, WindowEvent::Ime(Ime::Enabled)) {
            self.described = None;
        }
    }

    pub fn follow(&mut self, field: Option<TextInput>) -> impl Iterator<Item = Request> + use<> {
        let was_allowed = std::mem::replace(&mut self.is_allowed, field.is_some());
        let before = std::mem::replace(&mut self.described, field);
        let allow = (was_allowed != self.is_allowed).then_some(Request::Allow(self.is_allowed));
        allow.into_iter().chain(field.filter(|_| field != before).map(Request::Describe))
    }
}

#[cfg(test)]
mod tests {
    use menuet::{Input, MemorySource, Menus, Options};

    use super::Request::{Allow, Describe};
    use super::*;

    #[test]
    fn a_field_is_described_once_and_again_when_the_input_method_starts() {
        let screens = "data { string name }\nscreen main { text-field name value=$name }";
        let files = MemorySource::new().with("screens/main.kdl", screens);
        let mut menus = Menus::with_options(files, Options::repeatable()).unwrap();
        menus.input(Input::Text("a".into()));
        let (field, mut method) = (menus.text_input().unwrap(), InputMethod::default());
        assert_eq!(Vec::from_iter(method.follow(Some(field))), [Allow(true), Describe(field)]);
        assert_eq!(method.follow(Some(field)).count(), 0);
        method.hear(&WindowEvent::Ime(Ime::Enabled));
        assert_eq!(Vec::from_iter(method.follow(Some(field))), [Describe(field)]);
        assert_eq!(Vec::from_iter(method.follow(None)), [Allow(false)]);
    }
}
