//! A project's folder, with the editor's buffers over it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use menuet_schema::editor::Index;
use menuet_schema::{FileKind, Folder, Layer, Sources};

use crate::text::Text;

/// An open file.
pub struct Buffer {
    /// As the editor spells it.
    pub uri: String,
    pub version: Option<i64>,
    pub text: Arc<Text>,
}

/// A project at one moment. A clone is cheap.
#[derive(Clone, Default)]
pub struct Project {
    pub root: PathBuf,
    /// By their paths in the project.
    pub buffers: BTreeMap<String, Arc<Buffer>>,
    /// Goes up with each change, in a buffer or on disk.
    pub revision: u64,
    /// That of the last compile to finish, of whichever revision.
    index: Arc<Mutex<Option<Arc<Index>>>>,
}

impl Project {
    pub fn new(root: PathBuf) -> Self {
        Self { root, ..Self::default() }
    }

    pub fn sources(&self) -> Sources {
        let mut sources = Sources::new(Folder::new(&self.root));
        for (path, buffer) in &self.buffers {
            sources.edit(Layer::PROJECT, path, buffer.text.as_str());
        }
        sources
    }

    pub fn last_index(&self) -> Option<Arc<Index>> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn share(&self, index: Arc<Index>) {
        // The earlier one is freed after the lock is.
        let _earlier = self.index.lock().unwrap_or_else(PoisonError::into_inner).replace(index);
    }

    pub fn uri(&self, path: &str) -> String {
        let open = self.buffers.get(path).map(|buffer| buffer.uri.clone());
        open.unwrap_or_else(|| crate::uri::from_path(&self.root.join(path)))
    }
}

/// A project's folder, and a file's path in it.
pub type Place = (PathBuf, String);

/// A file is in the nearest folder that could hold it, unless one further out has a `menuet.toml`.
pub fn locate(file: &Path) -> Option<Place> {
    let holders = file.ancestors().skip(1).filter_map(|root| {
        let path = file.strip_prefix(root).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
        let belongs = match FileKind::of(&path)? {
            FileKind::Media => false,
            FileKind::Messages | FileKind::Config => is_project(root),
            FileKind::Declarations | FileKind::Scenarios | FileKind::Sample => true,
        };
        belongs.then(|| (root.to_path_buf(), path))
    });
    holders.min_by_key(|(root, _)| !root.join("menuet.toml").is_file())
}

pub fn is_project(folder: &Path) -> bool {
    folder.join("screens").is_dir()
}
