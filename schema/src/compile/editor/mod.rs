//! What an editor asks of a project: what a name means, where else it is, and what may be typed.
//!
//! [`Compiler::index`](crate::Compiler::index) has the compiler note each name as it resolves it.
//! No other compile notes anything. Files go by the names that diagnostics give them, and places
//! are bytes of their text.

mod beside;
mod complete;
mod computed;
mod describe;
mod fit;
mod in_scenario;
mod index;
mod notes;
mod offers;
mod place;
mod probe;
mod rename;
mod scenarios;
mod swatches;
mod symbol;
mod words;

pub use complete::{Completion, Sort};
pub use index::{Index, Occurrence};
pub(super) use notes::Notes;
pub(super) use offers::Suggestions;
pub use rename::{Refusal, Renaming};
pub use swatches::{Swatch, swatches};
pub use symbol::Category;

pub use super::declarations::Space;
