//! What the host can set, ask and do.

mod arguments;
mod data;
mod handles;
mod paths;
mod players;
mod query;
mod rows;
mod stacks;
mod textures;

pub(crate) use handles::Handles;
pub use handles::{DataPath, Handle};
pub use query::WidgetInfo;
pub use stacks::{OpenScreen, StackControl};
