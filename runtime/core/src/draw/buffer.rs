//! An array that remembers which parts of it changed.

use std::collections::VecDeque;
use std::ops::{Deref, Range};

use super::Revision;

/// How many changes are remembered. A renderer that is further behind gets everything.
const REMEMBERED: usize = 256;

/// The latest changes to a buffer or texture, each with the frame that made it.
#[derive(Debug)]
pub(super) struct Journal<T> {
    changes: VecDeque<(u64, T)>,
    /// Changes made in this frame or before it may have been forgotten.
    forgotten: u64,
    list: u64,
}

impl<T: Clone> Journal<T> {
    pub fn new(created: Revision) -> Self {
        Self {
            changes: VecDeque::with_capacity(REMEMBERED),
            forgotten: created.frame,
            list: created.list,
        }
    }

    pub fn record(&mut self, now: Revision, change: T) {
        if self.forgotten == now.frame {
            return;
        }
        if self.changes.len() == REMEMBERED
            && let Some((frame, _)) = self.changes.pop_front()
        {
            self.forgotten = frame;
        }
        self.changes.push_back((now.frame, change));
    }

    pub fn record_everything(&mut self, now: Revision) {
        self.changes.clear();
        self.forgotten = now.frame;
    }

    /// The change recorded last, if it was made in this frame.
    fn latest(&mut self, now: Revision) -> Option<&mut T> {
        self.changes.back_mut().filter(|(frame, _)| *frame == now.frame).map(|(_, change)| change)
    }

    pub fn since(&self, seen: Option<Revision>, everything: T) -> impl Iterator<Item = T> + '_ {
        let seen = seen.filter(|seen| seen.list == self.list && seen.frame >= self.forgotten);
        let known = self.changes.iter().rev();
        let newer =
            known.take_while(move |(frame, _)| seen.is_some_and(|seen| *frame > seen.frame));
        seen.is_none()
            .then_some(everything)
            .into_iter()
            .chain(newer.map(|(_, change)| change.clone()))
    }
}

/// Records for the GPU, with the ranges that changed. It reads as a slice.
#[derive(Debug)]
pub struct Buffer<T> {
    items: Vec<T>,
    journal: Journal<Range<usize>>,
}

impl<T: Copy + bytemuck::Zeroable> Buffer<T> {
    pub(super) fn new(created: Revision) -> Self {
        Self { items: Vec::new(), journal: Journal::new(created) }
    }

    /// The ranges to upload to a copy made at `seen`, or with `None` to a new copy.
    pub fn changes_since(&self, seen: Option<Revision>) -> impl Iterator<Item = Range<usize>> + '_ {
        self.journal.since(seen, 0..self.items.len()).filter(|range| !range.is_empty())
    }

    /// The items of `range`, to be changed.
    pub(crate) fn edit(&mut self, now: Revision, range: Range<usize>) -> &mut [T] {
        match self.journal.latest(now) {
            _ if range.is_empty() => {}
            Some(latest) if latest.end == range.start => latest.end = range.end,
            _ => self.journal.record(now, range.clone()),
        }
        &mut self.items[range]
    }

    /// All the items, to be changed, added to or removed.
    pub(crate) fn edit_all(&mut self, now: Revision) -> &mut Vec<T> {
        self.journal.record_everything(now);
        &mut self.items
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.items
    }
}
