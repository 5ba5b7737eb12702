//! The text files that one compile read.

use std::sync::Arc;

use crate::{FileKind, ReadError, SourceFile, Sources, limits};

pub(super) type Contents = Result<Arc<[u8]>, ReadError>;

/// The settings, screen and locale files that a compile read, with their bytes.
///
/// Two are equal if they are the same files with the same bytes. Media is no part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs(Vec<(SourceFile, Contents)>);

impl Inputs {
    pub(super) fn read(sources: &Sources, files: &[SourceFile]) -> Self {
        let is_text = |file: &&SourceFile| {
            matches!(file.kind, FileKind::Config | FileKind::Declarations | FileKind::Messages)
        };
        let read = |file: &SourceFile| {
            (file.clone(), sources.read(file.layer, &file.path, limits::FILE_BYTES))
        };
        Self(files.iter().filter(is_text).map(read).collect())
    }

    /// Whether there was any screen file. A folder with none is no project.
    pub fn has_screen_file(&self) -> bool {
        self.of(FileKind::Declarations).next().is_some()
    }

    pub(super) fn of(&self, kind: FileKind) -> impl Iterator<Item = &(SourceFile, Contents)> {
        self.0.iter().filter(move |(file, _)| file.kind == kind)
    }

    /// Whether both have the same files of this kind.
    pub(super) fn agree_on(&self, other: &Self, kind: FileKind) -> bool {
        self.of(kind).eq(other.of(kind))
    }
}
