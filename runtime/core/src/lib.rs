//! A menu runtime for games: input and time in, actions and a draw list out.

mod data;
pub mod draw;
mod editing;
mod geometry;
mod input;
mod jobs;
mod locale;
mod media;
mod settings;

pub use geometry::{Point, Rect, Size};
pub use input::{Input, KeyInput, PadFamily, PadId, Side, TouchPhase};
pub use jobs::{Executor, Inline, Job, Threaded};
pub use menuet_schema::{Color, Key, Modifiers, MouseButton, NamedKey, PadButton};
