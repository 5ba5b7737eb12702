//! Text fields and what the platform gives them: a clipboard, an input method, a keyboard.

use menuet::{
    Host, Input, Key, KeyInput, KeyboardRequest, Menus, Modifiers, NamedKey, PadButton, PadId,
    Player,
};

use super::host::{chord, menus, press, widget};

const SCREENS: &str = r#"
data { string name default=Ada max-length=8; string password }
action submitted { string text }
screen main {
    menu width=600 {
        text-field name value=$name { on submit { emit submitted text=$value } }
        text-field password value=$password secret=#true
    }
}
"#;

#[derive(Default)]
struct Platform {
    clipboard: Option<String>,
    keyboards: Vec<(String, String, Option<usize>, bool)>,
}

impl Host for Platform {
    fn copy(&mut self, text: &str) {
        self.clipboard = Some(text.into());
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard.clone()
    }

    fn open_keyboard(&mut self, request: KeyboardRequest) -> bool {
        let KeyboardRequest { label, text, max_length, secret, .. } = request;
        self.keyboards.push((label.into(), text.into(), max_length, secret));
        true
    }
}

impl Platform {
    fn command(&mut self, menus: &mut Menus, letters: &str) {
        let keys = letters.chars().map(Key::Character);
        for input in keys.flat_map(|key| chord(Modifiers::CTRL, key)) {
            menus.input_with(input, self);
        }
    }

    fn confirm_with_pad(&mut self, menus: &mut Menus) {
        for pressed in [true, false] {
            let button = PadButton::South;
            menus.input_with(Input::PadButton { pad: PadId(1), button, pressed }, self);
        }
    }
}

fn shown(menus: &mut Menus, path: &str) -> String {
    widget(menus, path).shown.unwrap()
}

#[test]
fn the_systems_clipboard_is_used_and_a_paste_is_one_line_that_fits() {
    let (mut menus, mut platform) = (menus(SCREENS), Platform::default());
    press(&mut menus, NamedKey::Enter);
    platform.command(&mut menus, "ax");
    assert_eq!((platform.clipboard.as_deref(), &*shown(&mut menus, "name")), (Some("Ada"), ""));
    platform.clipboard = Some("Grace\r\nHopper".into());
    platform.command(&mut menus, "v");
    assert_eq!(shown(&mut menus, "name"), "Grace Ho");
}

#[test]
fn a_secret_is_in_no_clipboard_widget_or_notice() {
    let (mut menus, mut platform) = (menus(SCREENS), Platform::default());
    press(&mut menus, NamedKey::Down);
    menus.input(Input::Text("hunter2".into()));
    platform.command(&mut menus, "acx");
    menus.update(0.0);
    assert!(menus.text_input().unwrap().secret);
    let mut seen = format!("{:?} {:?}", menus.widgets(), menus.value("ui.editing"));
    press(&mut menus, NamedKey::Enter);
    seen += &format!("{:?} {:?}", menus.widgets(), super::host::notices(&mut menus));
    assert!(!seen.contains("hunter"), "{seen}");
    assert_eq!(platform.clipboard, None);
    assert_eq!(menus.get("password"), Ok("hunter2".to_owned()));
}

#[test]
fn a_composition_shows_at_the_caret_and_only_its_result_is_kept() {
    let mut menus = menus(SCREENS);
    let compose = |text: &str| Input::Compose { text: text.into(), cursor: None };
    assert_eq!(menus.text_input(), None);
    assert!(menus.input(compose("e'")).taken());
    assert_eq!(shown(&mut menus, "name"), "Adae'");
    menus.input(compose(""));
    menus.input(Input::Text("é".into()));
    menus.update(0.0);
    let (caret, field) = (menus.text_input().unwrap().caret, widget(&mut menus, "name").rect);
    assert!(field.contains(caret.center()), "{caret:?} is not in {field:?}");
    menus.input(compose("unfinished"));
    menus.focus("password", Player::ONE).unwrap();
    assert_eq!(menus.get("name"), Ok("Adaé".to_owned()));
}

#[test]
fn text_follows_the_systems_key_repeat() {
    let (mut menus, key) = (menus(SCREENS), NamedKey::Backspace.into());
    press(&mut menus, NamedKey::Enter);
    for repeat in [false, true] {
        let modifiers = Modifiers::empty();
        menus.input(Input::Key(KeyInput { code: key, key, modifiers, pressed: true, repeat }));
    }
    assert_eq!(shown(&mut menus, "name"), "A");
}

#[test]
fn a_platforms_keyboard_stands_in_for_the_built_in_one() {
    let (mut menus, mut platform) = (menus(SCREENS), Platform::default());
    platform.confirm_with_pad(&mut menus);
    assert_eq!(platform.keyboards, [("name".into(), "Ada".into(), Some(8), false)]);
    assert!(!menus.is_open("ui-keyboard"));
    menus.close_keyboard(Player::ONE, None);
    assert!(!widget(&mut menus, "name").editing);
    assert_eq!(menus.next_action(), None);

    platform.confirm_with_pad(&mut menus);
    menus.close_keyboard(Player::ONE, Some("Margaret Hamilton"));
    assert_eq!(menus.get("name"), Ok("Margaret".to_owned()));
    assert_eq!(menus.next_action().unwrap().to_string(), "submitted text=Margaret");
}
