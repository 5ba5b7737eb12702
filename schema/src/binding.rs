//! Keys, pad buttons and mouse buttons, as hotkeys name them.

use std::fmt;

use crate::{Keyword, keywords};

keywords! {
    /// A key that types no character. The `right-` and `numpad-` keys are positions only.
    pub enum NamedKey {
        Enter = "enter",
        Escape = "escape",
        Space = "space",
        Tab = "tab",
        Backspace = "backspace",
        Delete = "delete",
        Insert = "insert",
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        PageUp = "page-up",
        PageDown = "page-down",
        Home = "home",
        End = "end",
        Shift = "shift",
        Ctrl = "ctrl",
        Alt = "alt",
        Meta = "meta",
        RightShift = "right-shift",
        RightCtrl = "right-ctrl",
        RightAlt = "right-alt",
        RightMeta = "right-meta",
        CapsLock = "caps-lock",
        NumLock = "num-lock",
        ScrollLock = "scroll-lock",
        PrintScreen = "print-screen",
        Pause = "pause",
        Menu = "menu",
        F1 = "f1",
        F2 = "f2",
        F3 = "f3",
        F4 = "f4",
        F5 = "f5",
        F6 = "f6",
        F7 = "f7",
        F8 = "f8",
        F9 = "f9",
        F10 = "f10",
        F11 = "f11",
        F12 = "f12",
        F13 = "f13",
        F14 = "f14",
        F15 = "f15",
        F16 = "f16",
        F17 = "f17",
        F18 = "f18",
        F19 = "f19",
        F20 = "f20",
        F21 = "f21",
        F22 = "f22",
        F23 = "f23",
        F24 = "f24",
        Numpad0 = "numpad-0",
        Numpad1 = "numpad-1",
        Numpad2 = "numpad-2",
        Numpad3 = "numpad-3",
        Numpad4 = "numpad-4",
        Numpad5 = "numpad-5",
        Numpad6 = "numpad-6",
        Numpad7 = "numpad-7",
        Numpad8 = "numpad-8",
        Numpad9 = "numpad-9",
        NumpadEnter = "numpad-enter",
        NumpadAdd = "numpad-add",
        NumpadSubtract = "numpad-subtract",
        NumpadMultiply = "numpad-multiply",
        NumpadDivide = "numpad-divide",
        NumpadDecimal = "numpad-decimal",
    }
}

keywords! {
    /// A pad's button, by position. `left-stick` is its click; `left-stick-up` is a firm push.
    pub enum PadButton {
        South = "south",
        East = "east",
        West = "west",
        North = "north",
        LeftShoulder = "left-shoulder",
        RightShoulder = "right-shoulder",
        LeftTrigger = "left-trigger",
        RightTrigger = "right-trigger",
        LeftStick = "left-stick",
        RightStick = "right-stick",
        Start = "start",
        Select = "select",
        DpadUp = "dpad-up",
        DpadDown = "dpad-down",
        DpadLeft = "dpad-left",
        DpadRight = "dpad-right",
        LeftStickUp = "left-stick-up",
        LeftStickDown = "left-stick-down",
        LeftStickLeft = "left-stick-left",
        LeftStickRight = "left-stick-right",
        RightStickUp = "right-stick-up",
        RightStickDown = "right-stick-down",
        RightStickLeft = "right-stick-left",
        RightStickRight = "right-stick-right",
    }
}

keywords! {
    /// A mouse button.
    pub enum MouseButton {
        Left = "left",
        Right = "right",
        Middle = "middle",
        Back = "back",
        Forward = "forward",
    }
}

/// A key: what it types, or the position that types this on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A character, in lower case.
    Character(char),
    /// A key with a name.
    Named(NamedKey),
    /// Any other key, by a number that tells it from the rest. No hotkey but `any` is bound to it.
    Other(u32),
}

impl Key {
    /// The key that types `character`, in either case.
    pub fn typing(character: char) -> Self {
        match character {
            ' ' => Self::Named(NamedKey::Space),
            _ => Self::Character(character.to_lowercase().next().unwrap_or(character)),
        }
    }

    /// The modifier that it is, if it is one.
    pub fn modifier(self) -> Modifiers {
        match self {
            Self::Named(NamedKey::Shift | NamedKey::RightShift) => Modifiers::SHIFT,
            Self::Named(NamedKey::Ctrl | NamedKey::RightCtrl) => Modifiers::CTRL,
            Self::Named(NamedKey::Alt | NamedKey::RightAlt) => Modifiers::ALT,
            Self::Named(NamedKey::Meta | NamedKey::RightMeta) => Modifiers::META,
            _ => Modifiers::empty(),
        }
    }

    /// Reads a key's name, or its one character.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut characters = name.chars();
        match (characters.next(), characters.next()) {
            (Some(only), None) => Some(Self::typing(only)),
            _ => NamedKey::from_name(&name.to_ascii_lowercase()).map(Self::Named),
        }
    }
}

impl From<NamedKey> for Key {
    fn from(key: NamedKey) -> Self {
        Self::Named(key)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(character) => character.fmt(f),
            Self::Named(key) => key.fmt(f),
            Self::Other(number) => write!(f, "key-{number}"),
        }
    }
}

bitflags::bitflags! {
    /// The modifier keys that are down.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u8 {
        /// Either control key.
        const CTRL = 1;
        /// Either alt or option key.
        const ALT = 1 << 1;
        /// Either shift key.
        const SHIFT = 1 << 2;
        /// Either Windows or command key.
        const META = 1 << 3;
    }
}

/// A key with the modifiers that go with it, written `ctrl+s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chord {
    /// The modifiers.
    pub modifiers: Modifiers,
    /// The key.
    pub key: Key,
}

impl Chord {
    /// Reads `s`, `ctrl+shift+tab` or `ctrl++`.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut modifiers = Modifiers::empty();
        let mut rest = name;
        while let Some((modifier, tail)) = rest.split_once('+').filter(|_| rest != "+") {
            modifiers |= Modifiers::from_name(&modifier.to_ascii_uppercase())?;
            rest = tail;
        }
        Some(Self { modifiers, key: Key::from_name(rest)? })
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, _) in self.modifiers.iter_names() {
            write!(f, "{}+", name.to_ascii_lowercase())?;
        }
        self.key.fmt(f)
    }
}

/// One input that a hotkey is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binding {
    /// The key that types this, wherever the layout puts it.
    Key(Chord),
    /// The key at this position, whatever it types.
    Code(Chord),
    /// A pad button.
    Pad(PadButton),
    /// A mouse button.
    Mouse(MouseButton),
}
