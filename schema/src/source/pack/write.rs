//! Makes a pack.

use std::io::{self, Write};
use std::sync::Arc;

use super::{HEADER_BYTES, IndexFile, IndexLayer, MAGIC, Pack};
use crate::{Diagnostic, Diagnostics, FileKind, Rule, Sources, limits};

/// The files that a game needs, read and ready to be written as a [`Pack`].
///
/// The same files always give the same bytes. They are not compiled here.
pub struct PackWriter {
    index: Vec<u8>,
    contents: Vec<Arc<[u8]>>,
}

impl PackWriter {
    /// Reads a project and its overlays, without their samples, scenarios and dotfiles.
    pub fn new(sources: &Sources) -> Result<Self, Diagnostics> {
        Self::within(sources, limits::PACK_BYTES)
    }

    pub(super) fn within(sources: &Sources, most_bytes: usize) -> Result<Self, Diagnostics> {
        let layer = |layer| IndexLayer {
            name: sources.overlay_name(layer).map(ToString::to_string).unwrap_or_default(),
            files: Vec::new(),
        };
        let mut layers: Vec<_> = sources.layers().map(layer).collect();
        let (mut faults, mut contents) = (Diagnostics::new(), Vec::new());
        let (mut index_bytes, mut file_bytes) = (index_of(&layers).len(), 0);
        for file in sources.files(&mut faults) {
            let limit = match file.kind {
                FileKind::Scenarios | FileKind::Sample => continue,
                FileKind::Media => limits::MEDIA_BYTES,
                FileKind::Config | FileKind::Declarations | FileKind::Messages => {
                    limits::FILE_BYTES
                }
            };
            let shown = sources.shown_path(file.layer, &file.path);
            let bytes = match sources.read(file.layer, &file.path, limit) {
                Ok(bytes) => bytes,
                Err(error) => {
                    faults.push(error.diagnostic(&shown));
                    continue;
                }
            };
            let (size, crc32) = (bytes.len() as u32, crc32fast::hash(&bytes));
            let entry = IndexFile { path: file.path.into(), size, crc32 };
            index_bytes += index_of(&entry).len() + ",".len();
            file_bytes += bytes.len();
            if let Some(limit) = limit_passed(index_bytes, file_bytes, most_bytes) {
                let message = format!("with `{shown}`, the pack is past the limit of {limit}");
                faults.push(Diagnostic::in_file(Rule::Limit, shown, message));
                break;
            }
            layers[file.layer.0].files.push(entry);
            contents.push(bytes);
        }
        if faults.is_empty() {
            Ok(Self { index: index_of(&layers), contents })
        } else {
            Err(faults)
        }
    }

    /// How many files the pack holds.
    pub fn file_count(&self) -> usize {
        self.contents.len()
    }

    /// Writes the pack.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(&MAGIC)?;
        for number in [Pack::VERSION, self.index.len() as u32, crc32fast::hash(&self.index)] {
            out.write_all(&number.to_le_bytes())?;
        }
        out.write_all(&self.index)?;
        self.contents.iter().try_for_each(|bytes| out.write_all(bytes))
    }
}

fn index_of(part: &impl serde::Serialize) -> Vec<u8> {
    // Strings and whole numbers always have a form in JSON.
    serde_json::to_vec(part).unwrap_or_default()
}

fn limit_passed(index_bytes: usize, file_bytes: usize, most_bytes: usize) -> Option<String> {
    if index_bytes > limits::PACK_INDEX_BYTES {
        return Some(format!("{} MiB for its list of files", limits::PACK_INDEX_BYTES >> 20));
    }
    (HEADER_BYTES + index_bytes + file_bytes > most_bytes)
        .then(|| format!("{} GiB", most_bytes >> 30))
}
