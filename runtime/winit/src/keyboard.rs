//! Key presses, and the text that they type.

use menuet::{Input, Key, KeyInput, Modifiers, NamedKey};
use winit::event::KeyEvent;
use winit::keyboard::{self, KeyLocation, ModifiersState, SmolStr};

use crate::keys;

/// The parts of winit's key event that matter here.
#[derive(Clone, Debug)]
pub struct Stroke {
    code: Key,
    key: Key,
    text: Option<SmolStr>,
    pressed: bool,
    repeat: bool,
    synthetic: bool,
}

impl Stroke {
    pub fn new(event: &KeyEvent, synthetic: bool) -> Self {
        let code = keys::position(event.physical_key);
        Self {
            code,
            key: keys::meaning(code, &plain_key(event)),
            text: event.text.clone(),
            pressed: event.state.is_pressed(),
            repeat: event.repeat,
            synthetic,
        }
    }
}

/// What the key means with no modifier but num lock.
fn plain_key(event: &KeyEvent) -> keyboard::Key {
    match without_modifiers(event) {
        // X11 and Wayland have no name for a dead key without its modifiers.
        None | Some(keyboard::Key::Unidentified(_)) => event.logical_key.clone(),
        _ if event.location == KeyLocation::Numpad => event.logical_key.clone(),
        Some(plain) => plain,
    }
}

fn without_modifiers(event: &KeyEvent) -> Option<keyboard::Key> {
    cfg_select! {
        any(target_family = "wasm", target_os = "android", target_os = "ios") => {
            _ = event;
            None
        }
        _ => {
            use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
            Some(event.key_without_modifiers())
        }
    }
}

/// How a system tells typing from a shortcut. AltGr is no modifier on any of them.
#[derive(Clone, Copy, Debug)]
enum System {
    /// Ctrl and alt together stand in for AltGr.
    Windows,
    /// The option key types.
    Apple,
    Other,
}

impl System {
    const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_vendor = "apple") {
        Self::Apple
    } else {
        Self::Other
    };

    fn types_with(self, modifiers: Modifiers) -> bool {
        let held = modifiers - Modifiers::SHIFT;
        held.is_empty()
            || match self {
                Self::Windows => held == Modifiers::CTRL | Modifiers::ALT,
                Self::Apple => held == Modifiers::ALT,
                Self::Other => false,
            }
    }
}

/// `text` as input, less its control characters, unless that leaves nothing.
pub fn typed(text: &str) -> Option<Input> {
    let text: String = text.chars().filter(|character| !character.is_control()).collect();
    (!text.is_empty()).then_some(Input::Text(text))
}

/// What is known of a key that is down.
#[derive(Debug)]
enum Held {
    /// It went down as this key, which it stays even if the layout changes.
    Ours(Key),
    /// It was down when the window gained focus, so its press is another window's.
    Inherited,
    /// It seemed inherited, and then went down. X11 reports in this way both the first repeat of
    /// an inherited key and a press made just after the window gained focus.
    Doubtful([Option<Input>; 2]),
}

#[derive(Debug, Default)]
pub struct Keyboard {
    modifiers: Modifiers,
    held: Vec<(Key, Held)>,
}

impl Keyboard {
    pub fn set_modifiers(&mut self, state: ModifiersState) {
        self.modifiers.set(Modifiers::CTRL, state.control_key());
        self.modifiers.set(Modifiers::ALT, state.alt_key());
        self.modifiers.set(Modifiers::SHIFT, state.shift_key());
        self.modifiers.set(Modifiers::META, state.super_key());
    }

    pub fn translate(&mut self, stroke: &Stroke) -> [Option<Input>; 3] {
        let index = self.held.iter().position(|(code, _)| *code == stroke.code);
        let before = index.map(|index| self.held.swap_remove(index).1);
        let (now, inputs) = match before {
            // Synthetic releases come before the loss of focus, and would activate a held button.
            _ if stroke.synthetic => (Held::Inherited, [None, None, None]),
            Some(Held::Inherited) if stroke.pressed && !stroke.repeat => {
                (Held::Doubtful(self.inputs(stroke, stroke.key)), [None, None, None])
            }
            // Let go with no repeat: it was a press.
            Some(Held::Doubtful([press, text])) if !stroke.pressed => {
                let [release, _] = self.inputs(stroke, stroke.key);
                (Held::Inherited, [press, text, release])
            }
            Some(Held::Inherited | Held::Doubtful(_)) => (Held::Inherited, [None, None, None]),
            Some(Held::Ours(key)) if stroke.repeat || !stroke.pressed => self.pass_on(stroke, key),
            _ => self.pass_on(stroke, stroke.key),
        };
        if stroke.pressed {
            self.held.push((stroke.code, now));
        }
        inputs
    }

    fn pass_on(&self, stroke: &Stroke, key: Key) -> (Held, [Option<Input>; 3]) {
        let [input, text] = self.inputs(stroke, key);
        (Held::Ours(key), [input, text, None])
    }

    fn inputs(&self, stroke: &Stroke, key: Key) -> [Option<Input>; 2] {
        let Stroke { code, pressed, repeat, .. } = *stroke;
        // Systems differ on whether a modifier key modifies itself.
        let modifiers = self.modifiers - own_modifier(key);
        let types = pressed && System::THIS.types_with(modifiers);
        let text = stroke.text.as_deref().filter(|_| types).and_then(typed);
        [Some(Input::Key(KeyInput { code, key, modifiers, pressed, repeat })), text]
    }
}

fn own_modifier(key: Key) -> Modifiers {
    match key {
        Key::Named(NamedKey::Ctrl) => Modifiers::CTRL,
        Key::Named(NamedKey::Alt) => Modifiers::ALT,
        Key::Named(NamedKey::Shift) => Modifiers::SHIFT,
        Key::Named(NamedKey::Meta) => Modifiers::META,
        _ => Modifiers::empty(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Key = Key::Character('a');

    fn down(key: impl Into<Key>, text: &str) -> Stroke {
        let (key, text) = (key.into(), Some(text.into()));
        Stroke { code: key, key, text, pressed: true, repeat: false, synthetic: false }
    }

    /// X11 and Wayland give a release its key's text too.
    fn up() -> Stroke {
        Stroke { pressed: false, ..down(A, "a") }
    }

    fn repeated() -> Stroke {
        Stroke { repeat: true, ..down(A, "a") }
    }

    fn synthetic(stroke: Stroke) -> Stroke {
        Stroke { synthetic: true, ..stroke }
    }

    fn play(modifiers: ModifiersState, strokes: &[Stroke]) -> Vec<Input> {
        let mut keyboard = Keyboard::default();
        keyboard.set_modifiers(modifiers);
        strokes.iter().flat_map(|stroke| keyboard.translate(stroke)).flatten().collect()
    }

    fn plain(strokes: &[Stroke]) -> Vec<Input> {
        play(ModifiersState::empty(), strokes)
    }

    fn tap() -> [Input; 3] {
        [Input::key(A, true), Input::Text("a".into()), Input::key(A, false)]
    }

    #[test]
    fn text_follows_its_key_down() {
        assert_eq!(plain(&[down(A, "a"), up()]), tap());
    }

    #[test]
    fn a_repeat_is_marked_and_types_again() {
        let inputs = plain(&[down(A, "a"), repeated()]);
        assert!(matches!(
            &inputs[2..],
            [Input::Key(KeyInput { repeat: true, .. }), Input::Text(_)]
        ));
    }

    #[test]
    fn control_characters_and_chords_type_nothing() {
        assert_eq!(plain(&[down(NamedKey::Enter, "\r")]), [Input::key(NamedKey::Enter, true)]);
        let inputs = play(ModifiersState::CONTROL, &[down(A, "a")]);
        assert!(matches!(inputs[..], [Input::Key(key)] if key.modifiers == Modifiers::CTRL));
    }

    #[test]
    fn each_system_types_with_its_own_modifiers() {
        let systems = [System::Windows, System::Apple, System::Other];
        let types = |modifiers| systems.map(|system| system.types_with(modifiers));
        assert_eq!(types(Modifiers::SHIFT), [true, true, true]);
        assert_eq!(types(Modifiers::CTRL | Modifiers::ALT), [true, false, false]);
        assert_eq!(types(Modifiers::ALT | Modifiers::SHIFT), [false, true, false]);
        assert_eq!(types(Modifiers::META), [false, false, false]);
    }

    #[test]
    fn a_modifier_key_does_not_modify_itself() {
        let inputs = play(ModifiersState::SHIFT, &[down(NamedKey::Shift, "")]);
        assert_eq!(inputs, [Input::key(NamedKey::Shift, true)]);
    }

    #[test]
    fn a_key_goes_up_as_it_went_down_though_the_layout_changed() {
        assert_eq!(plain(&[down(A, "a"), Stroke { key: Key::Character('q'), ..up() }]), tap());
    }

    #[test]
    fn losing_focus_releases_nothing() {
        assert_eq!(plain(&[down(A, "a"), synthetic(up())]), tap()[..2]);
    }

    #[test]
    fn a_key_held_from_another_window_does_nothing_until_it_is_pressed_again() {
        let inherited = synthetic(down(A, "a"));
        assert_eq!(plain(&[inherited.clone(), up()]), []);
        assert_eq!(plain(&[inherited, down(A, "a"), repeated(), up(), down(A, "a"), up()]), tap());
    }

    #[test]
    fn a_tap_just_after_gaining_focus_counts_once() {
        assert_eq!(plain(&[synthetic(down(A, "a")), down(A, "a"), up()]), tap());
    }
}
