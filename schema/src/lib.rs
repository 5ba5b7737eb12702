//! The Menuet screen language: files in, a checked project and diagnostics out.

mod binding;
mod color;
mod diagnostic;
mod keyword;
pub mod limits;
mod syntax;

pub use binding::{Binding, Chord, Key, Modifiers, MouseButton, NamedKey, PadButton};
pub use color::Color;
pub use diagnostic::{Diagnostic, Excerpt, Location, Rule, Severity, Span};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
