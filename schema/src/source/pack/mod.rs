//! A project in one file, for shipping.

mod error;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

pub use error::{PackError, PackFault};
pub use write::PackWriter;

use super::{ReadError, Source};
use crate::limits;

const MAGIC: [u8; 8] = *b"\x89MENUET\n";
/// The magic, then the version, the length of the index and its checksum.
const HEADER_BYTES: usize = MAGIC.len() + 3 * size_of::<u32>();

/// One layer in the index: the project, or an overlay that is packed with it.
#[derive(Serialize, Deserialize)]
struct IndexLayer {
    name: String,
    files: Vec<IndexFile>,
}

#[derive(Serialize, Deserialize)]
struct IndexFile {
    path: String,
    size: u32,
    crc32: u32,
}

struct Entry {
    offset: u64,
    size: u32,
    crc32: u32,
}

trait Storage: Read + Seek + Send {}

impl<T: Read + Seek + Send> Storage for T {}

/// A project in one checksummed file, as `menuet pack` writes it.
///
/// Opening it checks every byte. After that, each file is copied out only when it is needed.
///
/// ```
/// use menuet_schema::{MemorySource, Pack, PackWriter, compile};
///
/// let project = MemorySource::new().with("screens/main.kdl", "screen main { button play }");
/// let mut bytes = Vec::new();
/// PackWriter::new(&project.into())?.write_to(&mut bytes)?;
///
/// let pack = Pack::from_bytes(bytes)?;
/// assert!(compile(&pack.into()).project.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Pack {
    storage: Arc<Mutex<dyn Storage>>,
    files: Arc<BTreeMap<SmolStr, Entry>>,
    overlays: Vec<(SmolStr, Arc<dyn Source>)>,
}

impl Pack {
    /// The version of the language and of the file's layout. Packs up to this one can be opened.
    pub const VERSION: u32 = 1;

    /// Opens a pack in memory, such as that of `include_bytes!`, without copying it.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + 'static) -> Result<Self, PackError> {
        Self::check(Cursor::new(bytes)).map_err(|fault| PackError { path: None, fault })
    }

    /// Opens the pack at `path`, and keeps the file open.
    #[cfg(feature = "disk")]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Self, PackError> {
        let path = path.as_ref();
        // Asked before opening, because opening a pipe waits for a writer.
        let open = || match path.metadata()?.is_file() {
            true => Self::check(std::fs::File::open(path)?),
            false => Err(PackFault::NotAPack),
        };
        open().map_err(|fault| PackError { path: Some(path.into()), fault })
    }

    fn check(mut storage: impl Storage + 'static) -> Result<Self, PackFault> {
        let length = storage.seek(SeekFrom::End(0))?;
        storage.rewind()?;
        let mut reader = BufReader::with_capacity(64 << 10, storage);
        let index = read_index(&mut reader, length)?;
        let (mut offset, mut layers) = (reader.stream_position()?, Vec::new());
        for IndexLayer { name, files } in index {
            let mut entries = BTreeMap::new();
            for IndexFile { path, size, crc32 } in files {
                if checksum_of_next(&mut reader, size)? != crc32 {
                    return Err(PackFault::Damaged(format!("`{path}` fails its checksum")));
                }
                entries.insert(SmolStr::from(path), Entry { offset, size, crc32 });
                offset += u64::from(size);
            }
            layers.push((SmolStr::from(name), Arc::new(entries)));
        }
        if offset != length {
            return Err(PackFault::Damaged("it goes on past its last file".into()));
        }
        let storage: Arc<Mutex<dyn Storage>> = Arc::new(Mutex::new(reader.into_inner()));
        let layer = |files| Self { storage: storage.clone(), files, overlays: Vec::new() };
        let mut layers = layers.into_iter();
        let (_, project) = layers.next().unwrap_or_default();
        let overlays = layers.map(|(name, files)| (name, Arc::new(layer(files)) as _)).collect();
        Ok(Self { overlays, ..layer(project) })
    }

    fn bytes_of(&self, entry: &Entry) -> io::Result<Vec<u8>> {
        let mut storage = self.storage.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = vec![0; entry.size as usize];
        storage.seek(SeekFrom::Start(entry.offset))?;
        storage.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

/// Reads the header and the index of a pack that has `length` bytes.
fn read_index(reader: &mut impl Read, length: u64) -> Result<Vec<IndexLayer>, PackFault> {
    let mut magic = Vec::new();
    reader.take(MAGIC.len() as u64).read_to_end(&mut magic)?;
    if !MAGIC.starts_with(&magic) {
        return Err(PackFault::NotAPack);
    }
    let mut number = || {
        let mut bytes = [0; size_of::<u32>()];
        reader.read_exact(&mut bytes).map(|()| u32::from_le_bytes(bytes))
    };
    let (version, size, crc32) = (number()?, number()? as usize, number()?);
    if version > Pack::VERSION {
        return Err(PackFault::Newer { version });
    }
    if length > limits::PACK_BYTES as u64 {
        return Err(PackFault::TooLarge);
    }
    let damaged = |what: &str| PackFault::Damaged(what.into());
    if version == 0 || size > limits::PACK_INDEX_BYTES {
        return Err(damaged("its header makes no sense"));
    }
    let mut index = vec![0; size];
    reader.read_exact(&mut index)?;
    if crc32fast::hash(&index) != crc32 {
        return Err(damaged("its list of files fails its checksum"));
    }
    serde_json::from_slice(&index).map_err(|_| damaged("its list of files makes no sense"))
}

fn checksum_of_next(reader: &mut impl BufRead, size: u32) -> Result<u32, PackFault> {
    let (mut checksum, mut rest) = (crc32fast::Hasher::new(), reader.take(size.into()));
    while rest.limit() > 0 {
        let bytes = rest.fill_buf()?;
        checksum.update(bytes);
        match bytes.len() {
            0 => return Err(PackFault::CutShort),
            read => rest.consume(read),
        }
    }
    Ok(checksum.finalize())
}

impl Source for Pack {
    fn list(&self) -> Vec<Result<SmolStr, (SmolStr, ReadError)>> {
        self.files.keys().cloned().map(Ok).collect()
    }

    fn read(&self, path: &str, limit: usize) -> Result<Arc<[u8]>, ReadError> {
        let entry = self.files.get(path).ok_or(ReadError::Missing)?;
        if entry.size as usize > limit {
            return Err(ReadError::TooLarge { limit });
        }
        let reason = match self.bytes_of(entry) {
            Ok(bytes) if crc32fast::hash(&bytes) == entry.crc32 => return Ok(bytes.into()),
            Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => error.to_string(),
            _ => "its pack has changed since it was opened".into(),
        };
        Err(ReadError::Unreadable(reason))
    }

    fn overlays(&self) -> &[(SmolStr, Arc<dyn Source>)] {
        &self.overlays
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pack").field("files", &self.files.keys()).finish_non_exhaustive()
    }
}
