//! A menu runtime for games: input and time in, actions and a draw list out.

pub mod draw;
mod geometry;
mod input;

pub use geometry::{Point, Rect, Size};
pub use input::{Input, KeyInput, PadFamily, PadId, Side, TouchPhase};
pub use menuet_schema::{Color, Key, Modifiers, MouseButton, NamedKey, PadButton};
