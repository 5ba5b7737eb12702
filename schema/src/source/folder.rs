//! A project on disk.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use smol_str::{SmolStr, format_smolstr};

use super::path::{CONFIG, is_hidden};
use super::{ReadError, Source, resolve_path};

const FOLDERS: [&str; 3] = ["screens", "locales", "media"];
/// How often one folder is listed under different names, so that a web of links stays cheap.
const MOST_VISITS: usize = 16;

/// A project's folder. Names match in letter case on every system, and those that start with a dot
/// are ignored.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
    links_may_leave: bool,
}

impl Folder {
    /// The project at `root`. Its links may lead anywhere, unless it is loaded as an overlay.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), links_may_leave: true }
    }

    /// The folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where `path` is once its links are followed.
    fn follow(&self, path: &str) -> Result<PathBuf, ReadError> {
        let real = self.root.join(path).canonicalize()?;
        if self.links_may_leave || real.starts_with(self.root.canonicalize()?) {
            Ok(real)
        } else {
            Err(ReadError::Outside)
        }
    }

    fn has_exact_case(&self, path: &str) -> bool {
        let mut folder = self.root.clone();
        path.split('/').all(|name| {
            // A folder is read through only if it answers to another spelling too.
            let spellings = [name.to_uppercase(), name.to_lowercase()];
            let is_exact = !spellings
                .iter()
                .any(|other| other != name && folder.join(other).exists())
                || fs::read_dir(&folder)
                    .is_ok_and(|entries| entries.flatten().any(|entry| entry.file_name() == name));
            folder.push(name);
            is_exact
        })
    }
}

impl Source for Folder {
    fn list(&self) -> Vec<Result<SmolStr, (SmolStr, ReadError)>> {
        let mut walk = Walk { folder: self, found: Vec::new(), visits: HashMap::new() };
        let mut pending = vec![(SmolStr::default(), Vec::new())];
        while let Some((path, mut ancestors)) = pending.pop() {
            match walk.enter(&path, &mut ancestors) {
                Ok(inner) => pending.extend(inner.into_iter().map(|p| (p, ancestors.clone()))),
                Err(error) if path.is_empty() => {
                    walk.found.push(Err((self.root.to_string_lossy().into(), error)))
                }
                // It was removed while the walk went on.
                Err(ReadError::Missing) => {}
                Err(error) => walk.found.push(Err((path, error))),
            }
        }
        walk.found
    }

    fn read(&self, path: &str, limit: usize) -> Result<Arc<[u8]>, ReadError> {
        let path = resolve_path("", path).ok_or(ReadError::Outside)?;
        if path.split('/').any(is_hidden) || !self.has_exact_case(&path) {
            return Err(ReadError::Missing);
        }
        Self::read_file(&self.follow(&path)?, limit)
    }

    fn confined(&self) -> Option<Arc<dyn Source>> {
        Some(Arc::new(Self { links_may_leave: false, ..self.clone() }))
    }
}

impl Folder {
    /// The bytes of an ordinary file anywhere on disk, if it has at most `limit`.
    pub fn read_file(path: &Path, limit: usize) -> Result<Arc<[u8]>, ReadError> {
        // Asked before opening, because opening a pipe waits for a writer.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(ReadError::Unreadable("it is not an ordinary file".into()));
        }
        if metadata.len() > limit as u64 {
            return Err(ReadError::TooLarge { limit });
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(path)?.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() > limit { Err(ReadError::TooLarge { limit }) } else { Ok(bytes.into()) }
    }
}

struct Walk<'a> {
    folder: &'a Folder,
    found: Vec<Result<SmolStr, (SmolStr, ReadError)>>,
    visits: HashMap<PathBuf, usize>,
}

impl Walk<'_> {
    /// Notes the files in the folder at `path`, and gives the folders in it.
    fn enter(
        &mut self,
        path: &str,
        ancestors: &mut Vec<PathBuf>,
    ) -> Result<Vec<SmolStr>, ReadError> {
        let real = self.folder.follow(path)?;
        let mut folders = Vec::new();
        if ancestors.contains(&real) {
            return Ok(folders);
        }
        let visits = self.visits.entry(real.clone()).or_default();
        *visits += 1;
        if *visits > MOST_VISITS {
            return Err(ReadError::Unreadable("too many links lead to it".into()));
        }
        for entry in fs::read_dir(&real)? {
            let entry = entry?;
            let name = entry.file_name();
            let name = name.to_string_lossy();
            let child = match path {
                "" if name == CONFIG || FOLDERS.contains(&&*name) => name.into(),
                _ if path.is_empty() || is_hidden(&name) => continue,
                _ => format_smolstr!("{path}/{name}"),
            };
            let is_folder = entry
                .file_type()
                .is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && entry.path().is_dir());
            if is_folder { folders.push(child) } else { self.found.push(Ok(child)) }
        }
        ancestors.push(real);
        folders.sort_unstable();
        Ok(folders)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn project(paths: &[&str]) -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        for path in paths.iter().map(|path| root.path().join(path)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "four").unwrap();
        }
        root
    }

    fn listed(folder: &Folder) -> Vec<SmolStr> {
        let mut paths: Vec<_> = folder.list().into_iter().flatten().collect();
        paths.sort();
        paths
    }

    #[test]
    fn holds_only_the_project_in_exact_case() {
        let root = project(&["menuet.toml", "media/a/B.png", "media/.git/c", "target/d", "e"]);
        let folder = Folder::new(root.path());
        assert_eq!(listed(&folder), ["media/a/B.png", "menuet.toml"]);
        assert_eq!(*folder.read("media/a/B.png", 4).unwrap(), *b"four");
        assert_eq!(folder.read("media/a/B.png", 3), Err(ReadError::TooLarge { limit: 3 }));
        assert_eq!(folder.read("media/a/b.png", 4), Err(ReadError::Missing));
        assert_eq!(folder.read("media/.git/c", 4), Err(ReadError::Missing));
        assert_eq!(folder.read("../e", 4), Err(ReadError::Outside));
        assert!(Folder::new(root.path().join("none")).list()[0].is_err());
    }

    #[cfg(unix)]
    #[test]
    fn survives_loops_and_pipes() {
        let root = project(&["screens/a.kdl"]);
        let at = |path| root.path().join(path);
        std::os::unix::fs::symlink(".", at("screens/again")).unwrap();
        std::os::unix::fs::symlink("self.kdl", at("screens/self.kdl")).unwrap();
        std::process::Command::new("mkfifo").arg(at("screens/pipe.kdl")).status().unwrap();
        let folder = Folder::new(root.path());
        assert_eq!(listed(&folder), ["screens/a.kdl", "screens/pipe.kdl", "screens/self.kdl"]);
        for path in ["screens/pipe.kdl", "screens/self.kdl"] {
            assert!(matches!(folder.read(path, 9), Err(ReadError::Unreadable(_))), "{path}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn only_an_overlay_refuses_links_that_leave() {
        let root = project(&["mod/media/own", "other/file"]);
        let at = |path| root.path().join(path);
        std::os::unix::fs::symlink(at("other"), at("mod/media/out")).unwrap();
        std::os::unix::fs::symlink("own", at("mod/media/in")).unwrap();
        let overlay = Folder::new(at("mod")).confined().unwrap();
        assert!(overlay.list().contains(&Err(("media/out".into(), ReadError::Outside))));
        assert_eq!(overlay.read("media/out/file", 9), Err(ReadError::Outside));
        assert!(overlay.read("media/in", 9).is_ok());
        assert!(Folder::new(at("mod")).read("media/out/file", 9).is_ok());
    }
}
