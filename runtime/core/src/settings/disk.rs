//! Reads the file, and replaces it in one step.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use menuet_schema::{Folder, ReadError, limits};

use super::document::Document;
use super::{Changes, salvage};

const MOST_LINKS: usize = 40;
/// A copy of the game that is stopped while it holds the lock must not hang this one.
const LOCK_TRIES: usize = 1000;
const LOCK_PAUSE: Duration = Duration::from_millis(2);

/// The settings, and what is wrong with the file if they are only a part of it.
pub(super) fn read(path: &Path) -> Result<(Document, Option<String>), String> {
    let bytes = bytes(path).map_err(|error| format!("`{}` {error}", path.display()))?;
    let contents = salvage::parse(&bytes.unwrap_or_default());
    let damage = contents.damage.map(|damage| {
        format!("`{}` is damaged, so only its sound lines are used: {damage}", path.display())
    });
    Ok((contents.document, damage))
}

/// Merges `changes` into the file as it is now.
pub(super) fn write(
    path: &Path,
    changes: &Changes,
    remarks: &mut Vec<String>,
) -> Result<(), String> {
    merge(path, changes, remarks)
        .map_err(|error| format!("settings are not saved to `{}`: {error}", path.display()))
}

fn bytes(path: &Path) -> Result<Option<Arc<[u8]>>, ReadError> {
    match Folder::read_file(path, limits::FILE_BYTES) {
        Err(ReadError::Missing) => Ok(None),
        read => read.map(Some),
    }
}

fn merge(path: &Path, changes: &Changes, remarks: &mut Vec<String>) -> io::Result<()> {
    let path = &follow_links(path)?;
    if path.exists() {
        check_writable(path)?;
    } else if changes.values().all(Option::is_none) {
        return Ok(());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let _lock = lock(&beside(path, ".", ".lock"))?;
    let old = bytes(path).map_err(|error| io::Error::other(format!("it {error}")))?;
    let old = old.unwrap_or_default();
    let mut contents = salvage::parse(&old);
    changes.iter().for_each(|(key, value)| contents.document.put(key, value.as_ref()));
    let mut text = contents.document.0.to_string();
    if contents.uses_crlf {
        text = text.replace('\n', "\r\n");
    }
    if text.len() > limits::FILE_BYTES {
        let error = ReadError::TooLarge { limit: limits::FILE_BYTES };
        return Err(io::Error::other(format!("with them it {error}")));
    }
    if contents.damage.is_some() {
        let copy = keep_copy(path, &old)?;
        remarks.push(format!("the damaged `{}` is kept as `{}`", path.display(), copy.display()));
    }
    if *old == *text.as_bytes() { Ok(()) } else { replace(path, text.as_bytes()) }
}

/// Where `path` leads, whether or not anything is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many links lead to it"))
}

/// A rename would replace even a file that may not be written.
fn check_writable(path: &Path) -> io::Result<()> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        Err(io::Error::other("it is not an ordinary file"))
    } else if metadata.permissions().readonly() {
        Err(io::Error::other("it is read-only"))
    } else {
        File::options().append(true).open(path).map(drop)
    }
}

fn beside(path: &Path, prefix: &str, suffix: &str) -> PathBuf {
    let mut name = OsString::from(prefix);
    name.extend([path.file_name().unwrap_or_default(), suffix.as_ref()]);
    path.with_file_name(name)
}

/// The lock is on a file of its own, since each write replaces the settings file.
fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().create(true).write(true).truncate(false).open(path)?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            // A file system with no locks can still hold settings.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::other("another program keeps it locked"))
}

/// Keeps `bytes` under a name not yet used, unless an earlier try already did.
fn keep_copy(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let copy = beside(path, "", &format!(".damaged-{number}"));
        match create(&copy, bytes, path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if !Folder::read_file(&copy, bytes.len()).is_ok_and(|held| *held == *bytes) => {
                number += 1;
            }
            _ => return Ok(copy),
        }
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // One name serves, under the lock, so that crashes leave no pile of them.
    let temporary = beside(path, ".", ".new");
    let _ = fs::remove_file(&temporary);
    create(&temporary, bytes, path)?;
    fs::rename(&temporary, path)?;
    // This makes the rename durable, on the systems that let a folder be opened.
    let _ = File::open(path.parent().unwrap_or(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a new file through to the disk, with the permissions of `like`, or leaves none.
fn create(path: &Path, bytes: &[u8], like: &Path) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    // Not every file system has permissions.
    let _ = fs::metadata(like).and_then(|like| file.set_permissions(like.permissions()));
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
