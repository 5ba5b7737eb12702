//! From raw input to the widget that takes it.

mod event;

pub use event::{Input, KeyInput, PadFamily, PadId, Side, TouchPhase};
