//! What the menus call a key: by its position, and by what it types.

use menuet::{Key, NamedKey as Name};
use winit::keyboard::{self, KeyCode, NamedKey, NativeKeyCode, PhysicalKey};

/// Matches the keys that winit's positions and meanings spell alike, and then the given arms.
macro_rules! named {
    ($value:expr, $from:ident { $($key:pat => $name:ident,)* }) => {
        named!(@alike $value, $from { $($key => $name,)* }
            Enter Escape Space Tab Backspace Delete Insert PageUp PageDown Home End
            CapsLock NumLock ScrollLock PrintScreen Pause
            F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24)
    };
    (@alike $value:expr, $from:ident { $($key:pat => $name:ident,)* } $($alike:ident)*) => {
        match $value {
            $($from::$alike => Some(Name::$alike),)*
            $from::ArrowUp => Some(Name::Up),
            $from::ArrowDown => Some(Name::Down),
            $from::ArrowLeft => Some(Name::Left),
            $from::ArrowRight => Some(Name::Right),
            $from::ContextMenu => Some(Name::Menu),
            $($key => Some(Name::$name),)*
            _ => None,
        }
    };
}

/// The keys that type on a US keyboard, a row at a time, with what they type.
const US_ROWS: [(&[KeyCode], &str); 5] = {
    use KeyCode::*;
    [
        (
            &[Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0],
            "1234567890",
        ),
        (&[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP], "qwertyuiop"),
        (&[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon], "asdfghjkl;"),
        (&[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash], "zxcvbnm,./"),
        (&[Backquote, Minus, Equal, BracketLeft, BracketRight, Backslash, Quote], "`-=[]\\'"),
    ]
};

/// Keeps the system's own key codes apart from winit's.
const NATIVE: u32 = 1 << 31;

/// The key at this position on a US keyboard.
pub fn position(key: PhysicalKey) -> Key {
    let code = match key {
        PhysicalKey::Code(code) => code,
        PhysicalKey::Unidentified(native) => return Key::Other(NATIVE | native_number(native)),
    };
    let name = named!(code, KeyCode {
        KeyCode::ShiftLeft => Shift,
        KeyCode::ControlLeft => Ctrl,
        KeyCode::AltLeft => Alt,
        KeyCode::SuperLeft => Meta,
        KeyCode::ShiftRight => RightShift,
        KeyCode::ControlRight => RightCtrl,
        KeyCode::AltRight => RightAlt,
        KeyCode::SuperRight => RightMeta,
        KeyCode::Numpad0 => Numpad0,
        KeyCode::Numpad1 => Numpad1,
        KeyCode::Numpad2 => Numpad2,
        KeyCode::Numpad3 => Numpad3,
        KeyCode::Numpad4 => Numpad4,
        KeyCode::Numpad5 => Numpad5,
        KeyCode::Numpad6 => Numpad6,
        KeyCode::Numpad7 => Numpad7,
        KeyCode::Numpad8 => Numpad8,
        KeyCode::Numpad9 => Numpad9,
        KeyCode::NumpadEnter => NumpadEnter,
        KeyCode::NumpadAdd => NumpadAdd,
        KeyCode::NumpadSubtract => NumpadSubtract,
        KeyCode::NumpadMultiply => NumpadMultiply,
        KeyCode::NumpadDivide => NumpadDivide,
        KeyCode::NumpadDecimal => NumpadDecimal,
    });
    name.map(Key::Named).or_else(|| us_character(code)).unwrap_or(Key::Other(code as u32))
}

fn us_character(code: KeyCode) -> Option<Key> {
    let mut keys = US_ROWS.iter().flat_map(|(codes, typed)| codes.iter().zip(typed.chars()));
    keys.find(|(key, _)| **key == code).map(|(_, character)| Key::Character(character))
}

fn native_number(code: NativeKeyCode) -> u32 {
    match code {
        NativeKeyCode::Android(number) | NativeKeyCode::Xkb(number) => number,
        NativeKeyCode::MacOS(number) | NativeKeyCode::Windows(number) => number.into(),
        NativeKeyCode::Unidentified => 0,
    }
}

/// What the key at `position` is to a hotkey, given what it means with no modifiers.
pub fn meaning(position: Key, plain: &keyboard::Key) -> Key {
    let meant = match plain {
        keyboard::Key::Named(key) => named!(key, NamedKey {
            NamedKey::Shift => Shift,
            NamedKey::Control => Ctrl,
            NamedKey::Alt | NamedKey::AltGraph => Alt,
            NamedKey::Super | NamedKey::Meta => Meta,
        })
        .map(Key::Named),
        keyboard::Key::Character(text) => text.chars().next().map(Key::typing),
        keyboard::Key::Dead(accent) => accent.map(Key::typing),
        keyboard::Key::Unidentified(_) => None,
    };
    match (position, meant) {
        (Key::Character(us), Some(Key::Character(typed))) if !is_bindable(us, typed) => position,
        _ => meant.unwrap_or(position),
    }
}

/// Whether a hotkey should see `typed`, and not the `us` character at its position.
fn is_bindable(us: char, typed: char) -> bool {
    match (us, typed) {
        // French and Czech layouts keep their digits behind shift.
        ('0'..='9', _) => typed.is_ascii_digit(),
        // Greek and Hebrew layouts have these marks among their letters.
        ('q', ';' | '/') | ('w', '\'') => false,
        // The Latin blocks, with their accents, punctuation and currency signs.
        _ => matches!(typed, '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' | '\u{2010}'..='\u{20cf}'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typing(code: KeyCode, text: &str) -> String {
        meaning(position(code.into()), &keyboard::Key::Character(text.into())).to_string()
    }

    fn doing(code: KeyCode, key: NamedKey) -> String {
        meaning(position(code.into()), &keyboard::Key::Named(key)).to_string()
    }

    #[test]
    fn positions_have_their_us_names() {
        use KeyCode::*;
        let codes = [KeyW, Digit0, Quote, Slash, ArrowUp, F24, ShiftRight, Numpad7, ContextMenu];
        let names = ["w", "0", "'", "/", "up", "f24", "right-shift", "numpad-7", "menu"];
        assert_eq!(codes.map(|code| position(code.into()).to_string()), names);
        assert!(US_ROWS.iter().all(|(codes, typed)| codes.len() == typed.len()));
    }

    #[test]
    fn keys_with_no_name_are_told_apart() {
        let native = PhysicalKey::Unidentified(NativeKeyCode::Xkb(KeyCode::Eject as u32));
        let keys = [KeyCode::Eject.into(), KeyCode::Power.into(), native].map(position);
        assert!(keys.iter().all(|key| matches!(key, Key::Other(_))));
        assert!(keys[0] != keys[1] && keys[0] != keys[2]);
    }

    #[test]
    fn a_latin_layout_gives_what_the_key_types() {
        assert_eq!(typing(KeyCode::KeyZ, "y"), "y");
        assert_eq!(typing(KeyCode::KeyQ, "A"), "a");
        assert_eq!(typing(KeyCode::KeyM, ","), ",");
        assert_eq!(typing(KeyCode::Semicolon, "ö"), "ö");
    }

    #[test]
    fn other_scripts_give_the_us_position() {
        assert_eq!(typing(KeyCode::KeyS, "ы"), "s");
        assert_eq!(typing(KeyCode::BracketLeft, "х"), "[");
        assert_eq!(typing(KeyCode::KeyB, "لا"), "b");
        assert_eq!(typing(KeyCode::KeyH, "\u{e49}"), "h");
        assert_eq!(typing(KeyCode::KeyQ, ";"), "q");
        assert_eq!(typing(KeyCode::KeyW, "'"), "w");
    }

    #[test]
    fn the_number_row_is_digits_in_any_layout() {
        assert_eq!(typing(KeyCode::Digit1, "&"), "1");
        assert_eq!(typing(KeyCode::Digit2, "ě"), "2");
        assert_eq!(typing(KeyCode::Digit3, "۳"), "3");
    }

    #[test]
    fn named_keys_follow_the_layout_and_have_no_side() {
        assert_eq!(doing(KeyCode::CapsLock, NamedKey::Escape), "escape");
        assert_eq!(doing(KeyCode::NumpadEnter, NamedKey::Enter), "enter");
        assert_eq!(doing(KeyCode::ShiftRight, NamedKey::Shift), "shift");
    }
}
