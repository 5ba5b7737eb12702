//! Undo and redo.

use std::collections::VecDeque;
use std::mem;

use menuet_schema::limits;

use super::Line;

pub(super) const MOST_STEPS: usize = 100;
pub(super) const MOST_BYTES: usize = 8 * limits::TEXT_BYTES;

/// A kind of small edit. Several in a row are undone together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Run {
    Typing,
    Deleting,
}

#[derive(Default)]
pub(super) struct History {
    past: VecDeque<Line>,
    future: Vec<Line>,
    run: Option<Run>,
}

impl History {
    /// Notes the line as it is just before an edit.
    pub fn record(&mut self, line: &Line, run: Option<Run>) {
        self.future.clear();
        if run.is_none() || run != self.run {
            self.past.push_back(line.clone());
            let bytes = |past: &VecDeque<Line>| past.iter().map(|it| it.text.len()).sum::<usize>();
            while self.past.len() > MOST_STEPS || bytes(&self.past) > MOST_BYTES {
                self.past.pop_front();
            }
        }
        self.run = run;
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    pub fn undo(&mut self, line: &mut Line) {
        self.end_run();
        self.future.extend(self.past.pop_back().map(|earlier| mem::replace(line, earlier)));
    }

    pub fn redo(&mut self, line: &mut Line) {
        self.end_run();
        self.past.extend(self.future.pop().map(|later| mem::replace(line, later)));
    }
}
