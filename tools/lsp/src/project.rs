//! A project's folder, with the editor's buffers over it.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use menuet_schema::editor::Index;
use menuet_schema::{
    Config, Diagnostic, Diagnostics, FileKind, Folder, Layer, Rule, Sources, source_at,
};

use crate::text::Text;

const CONFIG: &str = "menuet.toml";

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

    /// Its own files go by their paths in it, and those of a game beneath it by their whole paths.
    pub fn sources(&self, faults: &mut Diagnostics) -> Sources {
        let own = || Folder::new(&self.root);
        let alone = self.with_buffers(Sources::new(own()));
        let Ok(file) = alone.text(Layer::PROJECT, CONFIG) else { return alone };
        let Some(written) = Config::read(&file, faults).editor_base else { return alone };
        match game_at(&self.root.join(&written)) {
            Ok(game) => self.with_buffers(game.with_overlay("", own())),
            Err(reason) => {
                let message = format!("`over` names `{written}`, which cannot be read: {reason}");
                faults.push(Diagnostic::in_file(Rule::MissingFile, CONFIG, message));
                alone
            }
        }
    }

    fn with_buffers(&self, mut sources: Sources) -> Sources {
        for (path, buffer) in &self.buffers {
            sources.edit(sources.top(), path, buffer.text.as_str());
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

fn game_at(path: &Path) -> Result<Sources, Box<dyn Error>> {
    let path = path.canonicalize()?;
    Ok(Sources::new(source_at(&path)?).shown_under(path.to_string_lossy()))
}

/// Whether the file called `name` is the project's, and not of a game beneath it.
pub fn is_own(name: &str) -> bool {
    Path::new(name).is_relative()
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
    holders.min_by_key(|(root, _)| !root.join(CONFIG).is_file())
}

pub fn is_project(folder: &Path) -> bool {
    folder.join("screens").is_dir()
}
