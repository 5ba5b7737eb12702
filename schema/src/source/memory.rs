//! Files held in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use smol_str::SmolStr;

use super::{ReadError, Source};

/// Files held in memory. A clone is cheap, and changing one leaves the other as it was.
#[derive(Clone, Debug, Default)]
pub struct MemorySource {
    files: Arc<BTreeMap<SmolStr, Arc<[u8]>>>,
}

impl MemorySource {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds or replaces a file, for chaining.
    pub fn with(mut self, path: impl Into<SmolStr>, contents: impl AsRef<[u8]>) -> Self {
        self.insert(path, contents);
        self
    }

    /// Adds or replaces a file.
    pub fn insert(&mut self, path: impl Into<SmolStr>, contents: impl AsRef<[u8]>) {
        Arc::make_mut(&mut self.files).insert(path.into(), contents.as_ref().into());
    }

    /// Removes a file, and says whether it was there.
    pub fn remove(&mut self, path: &str) -> bool {
        Arc::make_mut(&mut self.files).remove(path).is_some()
    }
}

impl<P: Into<SmolStr>, C: AsRef<[u8]>> FromIterator<(P, C)> for MemorySource {
    fn from_iter<I: IntoIterator<Item = (P, C)>>(files: I) -> Self {
        files.into_iter().fold(Self::new(), |source, (path, contents)| source.with(path, contents))
    }
}

impl Source for MemorySource {
    fn list(&self) -> Vec<Result<SmolStr, (SmolStr, ReadError)>> {
        self.files.keys().cloned().map(Ok).collect()
    }

    fn read(&self, path: &str, limit: usize) -> Result<Arc<[u8]>, ReadError> {
        let bytes = self.files.get(path).ok_or(ReadError::Missing)?;
        if bytes.len() > limit { Err(ReadError::TooLarge { limit }) } else { Ok(bytes.clone()) }
    }
}
