//! The Menuet screen language: files in, a checked project and diagnostics out.

mod binding;
mod color;
mod compile;
mod config;
mod diagnostic;
mod keyword;
pub mod language;
pub mod limits;
pub mod locale;
pub mod model;
mod sample;
pub mod scenario;
mod source;
mod syntax;
mod toml_file;

pub use binding::{Binding, Chord, Key, Modifiers, MouseButton, NamedKey, PadButton};
pub use color::Color;
pub use compile::{Compiled, Compiler, Inputs, Named, Origin, Outline, compile};
pub use config::{CheckConfig, Config, Fit};
pub use diagnostic::{
    Allowed, Coloring, Diagnostic, Diagnostics, Excerpt, Fix, Location, Rule, Severity, Span,
    nearest, printable,
};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use locale::Locales;
pub use sample::DataFile;
#[cfg(feature = "disk")]
pub use source::Folder;
pub use source::{
    FileKind, Layer, MemorySource, ReadError, Source, SourceFile, Sources, TextFile, resolve_path,
};
pub use syntax::format;
pub use toml_file::check_toml_nesting;
