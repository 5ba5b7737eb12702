//! Where a project's files come from.

#[cfg(feature = "disk")]
mod folder;
mod layers;
mod memory;
mod pack;
mod path;
mod text;

use std::sync::Arc;

use smol_str::SmolStr;

#[cfg(feature = "disk")]
pub use folder::Folder;
pub use layers::{Layer, SourceFile, Sources};
pub use memory::MemorySource;
pub use pack::{Pack, PackError, PackFault, PackWriter};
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

    /// What is read in its place when it is an overlay, if it could otherwise reach outside itself.
    fn confined(&self) -> Option<Arc<dyn Source>> {
        None
    }

    /// The overlays that are always loaded over it, by name. A pack may have some.
    fn overlays(&self) -> &[(SmolStr, Arc<dyn Source>)] {
        &[]
    }
}

/// The project at `path`: a [`Pack`] if that is a file, and else a [`Folder`].
#[cfg(feature = "disk")]
pub fn source_at(path: impl AsRef<std::path::Path>) -> Result<Arc<dyn Source>, PackError> {
    let path = path.as_ref();
    Ok(if path.is_file() { Arc::new(Pack::open(path)?) } else { Arc::new(Folder::new(path)) })
}

impl<S: Source + ?Sized> Source for Arc<S> {
    fn list(&self) -> Vec<Result<SmolStr, (SmolStr, ReadError)>> {
        S::list(self)
    }

    fn read(&self, path: &str, limit: usize) -> Result<Arc<[u8]>, ReadError> {
        S::read(self, path, limit)
    }

    fn confined(&self) -> Option<Arc<dyn Source>> {
        S::confined(self)
    }

    fn overlays(&self) -> &[(SmolStr, Arc<dyn Source>)] {
        S::overlays(self)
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
