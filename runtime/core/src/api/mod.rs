//! What the host can set, ask and do.

mod data;
mod paths;
mod players;
mod query;
mod rows;
mod stacks;
mod textures;

pub(crate) use data::Handles;
pub use data::{DataPath, Handle};
pub use query::WidgetInfo;
pub use stacks::{OpenScreen, StackControl};
