//! Where a project's files come from.

#[cfg(feature = "disk")]
mod folder;
mod layers;
mod memory;
mod path;
mod text;

use std::sync::Arc;

use smol_str::SmolStr;

#[cfg(feature = "disk")]
pub use folder::Folder;
pub use layers::{Layer, SourceFile, Sources};
pub use memory::MemorySource;
pub(crate) use path::without_extension;
pub use path::{FileKind, resolve_path};
pub use text::TextFile;

use crate::{Diagnostic, Rule};

/// The files of one project or overlay. Paths are relative to it, with forward slashes.
pub trait Source: Send + Sync {
    /// `menuet.toml` and all under `screens`, `locales` and `media`, in any order. An error names
    /// a folder that could not be listed.
    fn list(&self) -> Vec<Result<SmolStr, (SmolStr, ReadError)>>;

    /// A file's bytes. One of more than `limit` bytes is refused unread.
    fn read(&self, path: &str, limit: usize) -> Result<Arc<[u8]>, ReadError>;
}

impl<S: Source + ?Sized> Source for Arc<S> {
    fn list(&self) -> Vec<Result<SmolStr, (SmolStr, ReadError)>> {
        S::list(self)
    }

    fn read(&self, path: &str, limit: usize) -> Result<Arc<[u8]>, ReadError> {
        S::read(self, path, limit)
    }
}

/// Why a file was not read. Its text follows the file's name: "`a.png` does not exist".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// Nothing has that path, in that letter case.
    #[error("does not exist")]
    Missing,
    /// The path, or a link on it, leaves the project.
    #[error("leads out of the project")]
    Outside,
    /// The file is past the limit.
    #[error("is larger than the limit of {} MiB", *limit as f64 / f64::from(1 << 20))]
    TooLarge {
        /// The most bytes allowed.
        limit: usize,
    },
    /// The system refused, for this reason.
    #[error("cannot be read: {0}")]
    Unreadable(String),
}

impl ReadError {
    /// The rule that it breaks.
    pub fn rule(&self) -> Rule {
        match self {
            Self::TooLarge { .. } => Rule::Limit,
            _ => Rule::MissingFile,
        }
    }

    /// The error as a diagnostic on `file`.
    pub fn diagnostic(&self, file: &str) -> Diagnostic {
        Diagnostic::in_file(self.rule(), file, format!("`{file}` {self}"))
    }
}
