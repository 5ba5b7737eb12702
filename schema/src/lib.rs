//! The Menuet screen language: files in, a checked project and diagnostics out.
//!
//! ```
//! use menuet_schema::{MemorySource, compile};
//!
//! let files = MemorySource::new().with("screens/main.kdl", "screen main { buton play }");
//! let compiled = compile(&files.into());
//! assert!(compiled.project.is_none());
//! assert_eq!(compiled.diagnostics[0].help.as_deref(), Some("did you mean `button`?"));
//! ```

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
mod name;
pub mod picture;
mod sample;
pub mod scenario;
mod source;
mod syntax;
mod toml_file;

pub use binding::{Binding, Chord, Key, Modifiers, MouseButton, NamedKey, PadButton};
pub use color::Color;
pub use compile::editor;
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
pub use smol_str::SmolStr;
pub use source::{
    FileKind, Layer, MemorySource, Pack, PackError, PackFault, PackWriter, ReadError, Source,
    SourceFile, Sources, TextFile, resolve_path,
};
#[cfg(feature = "disk")]
pub use source::{Folder, source_at};
pub use syntax::format;
pub use toml_file::check_toml_nesting;
