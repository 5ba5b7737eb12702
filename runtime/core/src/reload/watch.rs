//! Watches a project's files.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use rustc_hash::FxHashSet;

use crate::jobs::Waker;
use crate::{Error, Menus};

const FOLDERS: [&str; 3] = ["screens", "locales", "media"];
/// A save is over once its files have been quiet this long.
const QUIET: Duration = Duration::from_millis(20);
/// An empty file is most likely half saved, and loading it would close its screens for good.
const QUIET_IF_EMPTY: Duration = Duration::from_secs(2);
/// Files that never go quiet are read after this many events all the same.
const MOST_EVENTS: usize = 10_000;

enum Signal {
    Changed(Vec<PathBuf>),
    Stop,
}

pub(super) struct Watcher {
    changed: Arc<AtomicBool>,
    signals: Sender<Signal>,
}

impl Watcher {
    fn start(roots: Vec<PathBuf>, waker: Option<Waker>) -> notify::Result<Self> {
        let (signals, received) = mpsc::channel();
        let (from_files, watched) = (signals.clone(), roots.clone());
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // An error or an overflow means that anything may have changed.
            let paths = match event {
                Ok(event) if event.need_rescan() || concerns(&event, &watched) => event.paths,
                Ok(_) => return,
                Err(_) => Vec::new(),
            };
            let _ = from_files.send(Signal::Changed(paths));
        })?;
        // The root alone is watched for its `menuet.toml`, and for folders that come and go.
        roots.iter().try_for_each(|root| watcher.watch(root, RecursiveMode::NonRecursive))?;
        watch_folders(&mut watcher, &roots);
        let changed = Arc::new(AtomicBool::new(false));
        let flag = changed.clone();
        std::thread::Builder::new().name("menuet-watch".into()).spawn(move || {
            while wait_for_save(|patience| received.recv_timeout(patience)) {
                watch_folders(&mut watcher, &roots);
                flag.store(true, Ordering::Release);
                waker.iter().for_each(|wake| wake());
            }
        })?;
        Ok(Self { changed, signals })
    }

    pub fn take_change(&self) -> bool {
        self.changed.load(Ordering::Relaxed) && self.changed.swap(false, Ordering::Acquire)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.signals.send(Signal::Stop);
    }
}

/// Waits for a change and the quiet after it. Says false once the watcher is dropped.
fn wait_for_save(mut receive: impl FnMut(Duration) -> Result<Signal, RecvTimeoutError>) -> bool {
    let is_empty = |path: &PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.len() == 0);
    let (mut changed, mut patience) = (FxHashSet::default(), Duration::MAX);
    for _ in 0..MOST_EVENTS {
        patience = match receive(patience) {
            Ok(Signal::Changed(paths)) => {
                changed.extend(paths);
                QUIET
            }
            Err(RecvTimeoutError::Timeout) if patience == QUIET && changed.iter().any(is_empty) => {
                QUIET_IF_EMPTY
            }
            Err(RecvTimeoutError::Timeout) => break,
            Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
        };
    }
    true
}

/// Watches those of the folders that exist now, which may be new ones under old names.
fn watch_folders(watcher: &mut RecommendedWatcher, roots: &[PathBuf]) {
    for folder in roots
        .iter()
        .flat_map(|root| FOLDERS.map(|name| root.join(name)))
        .filter(|folder| folder.is_dir())
    {
        if let Err(error) = watcher.watch(&folder, RecursiveMode::Recursive) {
            log::warn!("{} is not watched: {error}", folder.display());
        }
    }
}

fn concerns(event: &Event, roots: &[PathBuf]) -> bool {
    let belongs = |inner: &Path| {
        let mut names = inner.iter().map(|name| name.to_string_lossy());
        names.next().is_some_and(|top| top == "menuet.toml" || FOLDERS.contains(&&*top))
            && names.all(|name| !name.starts_with('.'))
    };
    // Reading a file raises an event too.
    !matches!(event.kind, EventKind::Access(_))
        && event
            .paths
            .iter()
            .any(|path| roots.iter().any(|root| path.strip_prefix(root).is_ok_and(belongs)))
}

impl Menus {
    /// Reloads whenever a file changes in these project folders, and shows any errors over the screens.
    ///
    /// ```no_run
    /// let mut menus = menuet::Menus::load("assets/ui")?;
    /// menus.watch(["assets/ui"])?;
    /// # Ok::<(), menuet::Error>(())
    /// ```
    pub fn watch(
        &mut self,
        folders: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<(), Error> {
        let real = |folder: &Path| {
            folder
                .canonicalize()
                .map_err(|error| Error::Watch(format!("{}: {error}", folder.display())))
        };
        let roots =
            folders.into_iter().map(|folder| real(folder.as_ref())).collect::<Result<_, _>>()?;
        self.reloader.watcher = Some(
            Watcher::start(roots, self.jobs.waker())
                .map_err(|error| Error::Watch(error.to_string()))?,
        );
        self.overlays.shows_errors = true;
        self.show_errors();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How long each wait was, where at each the file is written with that text or left alone.
    fn waits(writes: &[Option<&str>]) -> Vec<Duration> {
        let (file, mut waits) = (tempfile::NamedTempFile::new().unwrap(), Vec::new());
        assert!(wait_for_save(|patience| {
            let write = writes[waits.len()];
            waits.push(patience);
            std::fs::write(&file, write.ok_or(RecvTimeoutError::Timeout)?).unwrap();
            Ok(Signal::Changed(vec![file.path().into()]))
        }));
        waits.split_off(1)
    }

    #[test]
    fn a_save_that_empties_its_file_first_is_waited_for() {
        assert_eq!(waits(&[Some("whole"), None]), [QUIET]);
        assert_eq!(waits(&[Some(""), None, Some("whole"), None]), [QUIET, QUIET_IF_EMPTY, QUIET]);
        assert_eq!(waits(&[Some(""), None, None]), [QUIET, QUIET_IF_EMPTY]);
    }
}
