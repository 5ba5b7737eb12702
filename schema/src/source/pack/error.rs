//! Why a pack does not open.

use std::io;
use std::path::PathBuf;

use super::Pack;
use crate::{limits, printable};

/// A pack that does not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {fault}", path.as_ref().map_or("the data".into(), |path| format!("`{}`", path.display())))]
pub struct PackError {
    /// Where it is, unless it is in memory.
    pub path: Option<PathBuf>,
    /// What is wrong with it.
    pub fault: PackFault,
}

/// What is wrong with a pack. Its text follows the pack's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackFault {
    /// It is some other kind of file.
    #[error("is not a pack; `menuet pack` makes one from a project's folder")]
    NotAPack,
    /// A later Menuet wrote it.
    #[error(
        "is a pack of version {version}, and this Menuet reads up to version {}; \
         update Menuet, or pack the project again",
        Pack::VERSION
    )]
    Newer {
        /// The pack's version.
        version: u32,
    },
    /// Its end is missing.
    #[error("is a damaged pack: it is cut short")]
    CutShort,
    /// Its bytes are not those that were written.
    #[error("is a damaged pack: {}", printable(.0))]
    Damaged(String),
    /// It is past the limit.
    #[error("is larger than the limit of {} GiB for a pack", limits::PACK_BYTES >> 30)]
    TooLarge,
    /// The system refused, for this reason.
    #[error("cannot be read: {0}")]
    Unreadable(String),
}

impl From<io::Error> for PackFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::CutShort,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}
