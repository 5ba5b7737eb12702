//! The text files that one compile read.

use std::sync::Arc;

use crate::{Diagnostic, FileKind, ReadError, Rule, SourceFile, Sources, limits};

pub(super) type Contents = Result<Arc<[u8]>, ReadError>;

/// The settings, screen and locale files that a compile read, with their bytes.
///
/// Two are equal if they are the same files with the same bytes. Media is no part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs(Vec<(SourceFile, Contents)>);

impl Inputs {
    /// Also gives a fault if it stopped, because the files of one kind are too much together.
    pub(super) fn read(sources: &Sources, files: &[SourceFile]) -> (Self, Option<Diagnostic>) {
        let (mut inputs, mut screens, mut locales) = (Self::default(), 0, 0);
        for file in files {
            let (total, limit, kind) = match file.kind {
                FileKind::Config | FileKind::Declarations => {
                    (&mut screens, limits::SCREEN_FILES_BYTES, "screen")
                }
                FileKind::Messages => (&mut locales, limits::LOCALE_FILES_BYTES, "locale"),
                _ => continue,
            };
            let contents = sources.read(file.layer, &file.path, limits::FILE_BYTES);
            *total += contents.as_ref().map_or(0, |bytes| bytes.len());
            inputs.0.push((file.clone(), contents));
            if *total > limit {
                let (name, limit) = (sources.shown_path(file.layer, &file.path), limit >> 20);
                let message =
                    format!("with this one, the {kind} files are past the limit of {limit} MiB");
                return (inputs, Some(Diagnostic::in_file(Rule::Limit, name, message)));
            }
        }
        (inputs, None)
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
