//! The input that a host passes in.

use std::ops::Range;

use menuet_schema::{Key, Modifiers, MouseButton, PadButton};

use crate::Point;

/// One event from a device or the window. Positions are in window pixels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A key went down or up.
    Key(KeyInput),
    /// Text was typed. It follows the key that typed it.
    Text(String),
    /// An input method is composing text, which it will send as `Text`.
    Compose {
        /// What it has so far. Empty ends the composition.
        text: String,
        /// Its cursor in `text`, in bytes.
        cursor: Option<Range<usize>>,
    },
    /// The mouse moved to this position.
    PointerMoved(Point),
    /// The mouse left the window.
    PointerLeft,
    /// A mouse button went down or up.
    Mouse {
        /// Which.
        button: MouseButton,
        /// Whether it is down now.
        pressed: bool,
    },
    /// The wheel turned by this many lines. Positive scrolls right and down.
    Wheel(Point),
    /// A touchpad scrolled by this many window pixels. Positive scrolls right and down.
    Pan(Point),
    /// A finger on a touch screen.
    Touch {
        /// Tells this finger from the others that are down.
        finger: u64,
        /// What it did.
        phase: TouchPhase,
        /// Where it is.
        position: Point,
    },
    /// A pad was plugged in. A pad that sends input without this counts as generic.
    PadConnected {
        /// Which.
        pad: PadId,
        /// Its make.
        family: PadFamily,
    },
    /// A pad was unplugged.
    PadDisconnected(PadId),
    /// A pad's button went down or up.
    PadButton {
        /// Which pad.
        pad: PadId,
        /// Which button.
        button: PadButton,
        /// Whether it is down now.
        pressed: bool,
    },
    /// A stick moved.
    Stick {
        /// Which pad.
        pad: PadId,
        /// Which stick.
        side: Side,
        /// Each axis from -1 to 1, `y` down, with no dead zone taken off.
        position: Point,
    },
    /// An analogue trigger moved.
    Trigger {
        /// Which pad.
        pad: PadId,
        /// Which trigger.
        side: Side,
        /// From 0 at rest to 1.
        value: f32,
    },
    /// The window lost the keyboard's focus.
    FocusLost,
}

/// The menus' answer to an [`Input`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Response {
    pub(crate) taken: bool,
}

impl Response {
    /// Whether the menus took the input, so that the game should ignore it.
    pub fn taken(self) -> bool {
        self.taken
    }
}

/// A key that went down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyInput {
    /// Its position, named as on a US keyboard.
    pub code: Key,
    /// What it types, or does, in the layout in use.
    pub key: Key,
    /// The modifiers that are down.
    pub modifiers: Modifiers,
    /// Whether it is down now.
    pub pressed: bool,
    /// Whether the system is repeating a key that is held.
    pub repeat: bool,
}

impl Input {
    /// A key of a US keyboard going down or up, with no modifiers.
    pub fn key(key: impl Into<Key>, pressed: bool) -> Self {
        let key = key.into();
        Self::Key(KeyInput {
            code: key,
            key,
            modifiers: Modifiers::empty(),
            pressed,
            repeat: false,
        })
    }
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// It touched the screen.
    Began,
    /// It slid.
    Moved,
    /// It lifted.
    Ended,
    /// The system took the touch away.
    Cancelled,
}

/// Tells one pad from the others. The host chooses the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PadId(pub u32);

/// A pad's make, which chooses its prompts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PadFamily {
    /// Buttons shown by position.
    #[default]
    Generic,
    /// A, B, X and Y, with A at the bottom.
    Xbox,
    /// Cross, circle, square and triangle.
    PlayStation,
    /// A, B, X and Y, with B at the bottom.
    Nintendo,
}

/// One of a pad's two sticks or triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The left one.
    Left,
    /// The right one.
    Right,
}
