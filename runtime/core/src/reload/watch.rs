//! Watches a project's files.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use menuet_schema::{Folder, Source};
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use rustc_hash::FxHashSet;

use crate::jobs::Waker;
use crate::{Error, Menus};

const FOLDERS: [&str; 3] = ["screens", "locales", "media"];
/// A save is over once its files have been quiet this long.
const QUIET: Duration = Duration::from_millis(15);
/// A checkout removes a screen file before it writes it, and its screens would close for good.
const QUIET_IF_GONE: Duration = Duration::from_millis(300);
/// So would those of an empty file, which is most likely half saved.
const QUIET_IF_EMPTY: Duration = Duration::from_secs(2);
/// Files that never go quiet are read after this many events all the same.
const MOST_EVENTS: usize = 10_000;
/// How often to look for what is gone, since no event tells of its return.
const LOOK_AGAIN: Duration = Duration::from_millis(100);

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
        let on_event = move |event: notify::Result<Event>| {
            // An error or an overflow means that anything may have changed.
            let paths = match event {
                Ok(event) if event.need_rescan() || concerns(&event, &watched) => event.paths,
                Ok(_) => return,
                Err(_) => Vec::new(),
            };
            let _ = from_files.send(Signal::Changed(paths));
        };
        // Not reads: those of a large reload could overflow the queue, and so cause the next.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(on_event, config)?;
        roots.iter().try_for_each(|root| watcher.watch(root, RecursiveMode::NonRecursive))?;
        let mut watches = Watches { watcher, roots, gone: Vec::new() };
        watches.renew();
        let changed = Arc::new(AtomicBool::new(false));
        let flag = changed.clone();
        std::thread::Builder::new().name("menuet-watch".into()).spawn(move || {
            while wait_for_save(|patience| watches.receive(&received, patience)) {
                watches.renew();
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

/// A watch follows a file or folder, and not its name, so each must be made again after a change.
struct Watches {
    watcher: RecommendedWatcher,
    roots: Vec<PathBuf>,
    /// Roots and links that led nowhere when the watches were made.
    gone: Vec<PathBuf>,
}

impl Watches {
    fn renew(&mut self) {
        use RecursiveMode::{NonRecursive, Recursive};
        self.gone.clear();
        for root in self.roots.clone() {
            // The root alone is watched for its `menuet.toml`, and for folders that come and go.
            self.watch(root.clone(), NonRecursive);
            for folder in FOLDERS.map(|name| root.join(name)).into_iter().filter(|it| it.is_dir()) {
                self.watch(folder, Recursive);
            }
            // A folder's watch follows links to folders, but not links to files.
            let files = Folder::new(&root).list().into_iter().flatten().map(|file| root.join(file));
            files.filter(|file| file.is_symlink()).for_each(|link| self.watch(link, NonRecursive));
        }
    }

    fn watch(&mut self, path: PathBuf, mode: RecursiveMode) {
        match self.watcher.watch(&path, mode) {
            Ok(()) => {}
            Err(error)
                if matches!(error.kind, notify::ErrorKind::PathNotFound) || !path.exists() =>
            {
                self.gone.push(path);
            }
            Err(error) => log::warn!("{} is not watched: {error}", path.display()),
        }
    }

    /// The next signal, waited for without end if there is no `patience`.
    fn receive(
        &self,
        signals: &Receiver<Signal>,
        patience: Option<Duration>,
    ) -> Result<Signal, RecvTimeoutError> {
        if patience.is_some() || self.gone.is_empty() {
            return signals.recv_timeout(patience.unwrap_or(Duration::MAX));
        }
        while !self.gone.iter().any(|path| path.exists()) {
            match signals.recv_timeout(LOOK_AGAIN) {
                Err(RecvTimeoutError::Timeout) => {}
                signal => return signal,
            }
        }
        Ok(Signal::Changed(Vec::new()))
    }
}

/// Waits for a change and the quiet after it. Says false once the watcher is dropped.
fn wait_for_save(
    mut receive: impl FnMut(Option<Duration>) -> Result<Signal, RecvTimeoutError>,
) -> bool {
    let (mut changed, mut patience) = (FxHashSet::<PathBuf>::default(), None);
    for _ in 0..MOST_EVENTS {
        patience = match receive(patience) {
            Ok(Signal::Changed(paths)) => {
                changed.extend(paths);
                Some(QUIET)
            }
            Err(RecvTimeoutError::Timeout) if patience == Some(QUIET) => {
                changed.iter().filter_map(|path| longer_wait(path)).max()
            }
            Err(RecvTimeoutError::Timeout) => None,
            Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
        };
        if patience.is_none() {
            break;
        }
    }
    true
}

/// How much longer to wait for a file that seems to be in the middle of a change.
fn longer_wait(path: &Path) -> Option<Duration> {
    match path.metadata() {
        Ok(file) => (file.is_file() && file.len() == 0).then_some(QUIET_IF_EMPTY),
        Err(_) => path.extension().is_some_and(|ending| ending == "kdl").then_some(QUIET_IF_GONE),
    }
}

fn concerns(event: &Event, roots: &[PathBuf]) -> bool {
    let belongs = |inner: &Path| {
        let mut names = inner.iter().map(|name| name.to_string_lossy());
        names.next().is_none_or(|top| top == "menuet.toml" || FOLDERS.contains(&&*top))
            && names.all(|name| !name.starts_with('.'))
    };
    event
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

    #[derive(Clone, Copy)]
    enum Step {
        Write(&'static str),
        Remove,
        Rest,
    }
    use Step::{Remove, Rest, Write};

    /// How long each wait after the first was, where one of `steps` happens to a file in each.
    fn waits(steps: &[Step]) -> Vec<Duration> {
        let folder = tempfile::tempdir().unwrap();
        let (file, mut waits) = (folder.path().join("main.kdl"), Vec::new());
        std::fs::write(&file, "old").unwrap();
        let mut steps = steps.iter();
        assert!(wait_for_save(|patience| {
            waits.extend(patience);
            match steps.next().unwrap() {
                Write(text) => std::fs::write(&file, text).unwrap(),
                Remove => std::fs::remove_file(&file).unwrap(),
                Rest => return Err(RecvTimeoutError::Timeout),
            }
            Ok(Signal::Changed(vec![file.clone()]))
        }));
        waits
    }

    #[test]
    fn a_save_that_empties_its_file_first_is_waited_for() {
        assert_eq!(waits(&[Write("whole"), Rest]), [QUIET]);
        assert_eq!(waits(&[Write(""), Rest, Write("whole"), Rest]), [QUIET, QUIET_IF_EMPTY, QUIET]);
        assert_eq!(waits(&[Write(""), Rest, Rest]), [QUIET, QUIET_IF_EMPTY]);
    }

    #[test]
    fn a_save_that_removes_its_file_first_is_waited_for() {
        assert_eq!(waits(&[Remove, Rest, Write("whole"), Rest]), [QUIET, QUIET_IF_GONE, QUIET]);
        assert_eq!(waits(&[Remove, Rest, Rest]), [QUIET, QUIET_IF_GONE]);
    }
}
