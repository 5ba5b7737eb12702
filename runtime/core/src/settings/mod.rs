//! The file that keeps saved values and rebound hotkeys.

#[cfg(feature = "disk")]
mod disk;
mod document;
#[cfg(feature = "disk")]
mod salvage;
mod stored;
#[cfg(test)]
#[cfg(feature = "disk")]
mod tests;

use std::collections::BTreeMap;
use std::mem;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use smol_str::SmolStr;

use crate::jobs::Jobs;
use document::Document;
pub(crate) use stored::Stored;

/// Seconds from a change to its write, which gathers a slider's drag into a few.
const DELAY: f32 = 0.25;
/// The wait after a failed write doubles up to this.
const LONGEST_RETRY: f32 = 30.0;

/// What a setting is of. Players count from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SettingKey {
    Data { path: SmolStr, player: Option<u8> },
    Hotkey { name: SmolStr, player: u8 },
}

/// New values; `None` removes one.
type Changes = BTreeMap<SettingKey, Option<Stored>>;

pub(crate) struct SettingsFile {
    /// The file as it was opened, with every change since.
    document: Document,
    /// Changes that are not yet due.
    recent: Changes,
    /// Seconds until the next write, if one is needed.
    countdown: Option<f32>,
    retry_after: f32,
    /// A job was started, and its outcome is not yet known.
    is_writing: bool,
    /// Shared only with the job that is writing.
    writer: Arc<Writer>,
    jobs: Jobs,
    problems: Vec<String>,
    /// So that retries which fail in the same way are reported once.
    last_failure: Option<String>,
}

impl SettingsFile {
    /// Reads the file now. Whatever is wrong with it is among the [problems](Self::take_problems).
    pub fn open(path: impl Into<PathBuf>, jobs: Jobs) -> Self {
        let path = path.into();
        // The game may change its working folder later.
        let path = std::path::absolute(&path).unwrap_or(path);
        let (document, damage, problems) = match read(&path) {
            Ok((document, damage)) => (document, damage.is_some(), Vec::from_iter(damage)),
            Err(problem) => (Document::default(), false, vec![problem]),
        };
        Self {
            document,
            recent: Changes::new(),
            countdown: damage.then_some(0.0),
            retry_after: DELAY,
            is_writing: false,
            writer: Arc::new(Writer { path, state: Mutex::default() }),
            jobs,
            problems,
            last_failure: None,
        }
    }

    /// What the file holds for `key`, or why that is no value.
    pub fn get(&self, key: &SettingKey) -> Option<Result<Stored, String>> {
        self.document.get(key)
    }

    /// Changes a setting, or removes it. Nothing else is ever written.
    pub fn put(&mut self, key: SettingKey, value: Option<Stored>) {
        self.document.put(&key, value.as_ref());
        self.recent.insert(key, value);
        self.count_down(DELAY);
    }

    /// Starts a write when one is due, and learns how the last one ended.
    pub fn update(&mut self, dt: f32) {
        self.notice_outcome();
        let Some(countdown) = &mut self.countdown else { return };
        *countdown = (*countdown - dt.max(0.0)).max(0.0);
        if *countdown == 0.0 && !self.is_writing {
            self.hand_over();
            self.is_writing = true;
            let writer = self.writer.clone();
            self.jobs.spawn(move || writer.write());
            self.notice_outcome();
        }
    }

    /// Seconds until `update` has something to do.
    pub fn next_wake(&self) -> Option<f32> {
        if self.is_writing { Some(DELAY) } else { self.countdown }
    }

    /// Writes every change, and waits for that.
    pub fn flush(&mut self) {
        if self.countdown.is_some() || self.is_writing {
            self.hand_over();
            self.writer.write();
            self.collect_outcome();
        }
    }

    /// What has gone wrong since the last call, each in a sentence that names the file.
    pub fn take_problems(&mut self) -> Vec<String> {
        mem::take(&mut self.problems)
    }

    fn count_down(&mut self, seconds: f32) {
        self.countdown = Some(self.countdown.map_or(seconds, |sooner| sooner.min(seconds)));
    }

    fn hand_over(&mut self) {
        self.countdown = None;
        let mut state = self.writer.state();
        state.changes.append(&mut self.recent);
        state.is_due = true;
    }

    fn notice_outcome(&mut self) {
        // A job lets go of the writer when it ends, and also if its executor drops it unrun.
        if self.is_writing && Arc::strong_count(&self.writer) == 1 {
            self.is_writing = false;
            self.collect_outcome();
        }
    }

    fn collect_outcome(&mut self) {
        let mut state = self.writer.state();
        self.problems.append(&mut state.remarks);
        let (failure, is_due) = (state.failure.take(), state.is_due);
        drop(state);
        if failure.is_some() && failure != self.last_failure {
            self.problems.extend(failure.clone());
            self.last_failure = failure;
        }
        if is_due {
            self.retry_after = (self.retry_after * 2.0).min(LONGEST_RETRY);
            self.count_down(self.retry_after);
        } else {
            (self.retry_after, self.last_failure) = (DELAY, None);
        }
    }
}

impl Drop for SettingsFile {
    fn drop(&mut self) {
        self.flush();
        self.problems.iter().for_each(|problem| log::warn!("{problem}"));
    }
}

struct Writer {
    path: PathBuf,
    /// Held for the whole of a write, so that two never overlap.
    state: Mutex<WriterState>,
}

#[derive(Default)]
struct WriterState {
    is_due: bool,
    /// Kept until a write succeeds.
    changes: Changes,
    failure: Option<String>,
    remarks: Vec<String>,
}

impl Writer {
    fn state(&self) -> MutexGuard<'_, WriterState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) {
        let state = &mut *self.state();
        if state.is_due {
            state.failure = write(&self.path, &state.changes, &mut state.remarks).err();
            state.is_due = state.failure.is_some();
        }
        if !state.is_due {
            state.changes.clear();
        }
    }
}

#[cfg(feature = "disk")]
use disk::{read, write};

#[cfg(not(feature = "disk"))]
fn read(path: &std::path::Path) -> Result<(Document, Option<String>), String> {
    Err(format!("`{}` is not used: this build lacks the `disk` feature", path.display()))
}

#[cfg(not(feature = "disk"))]
fn write(_: &std::path::Path, _: &Changes, _: &mut Vec<String>) -> Result<(), String> {
    Ok(())
}
