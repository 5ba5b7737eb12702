//! The sizes that a node has given its parent since it last changed.
//!
//! They save asking twice. They also say when a change stops: if a node still gives each of these
//! answers, nothing around it can have moved.

use std::cell::OnceCell;

use smallvec::SmallVec;
use taffy::{LayoutInput, RequestedAxis, RunMode, Size};

use super::metrics::Metrics;

/// Flexbox asks about three questions of a child for each that it is asked.
const REMEMBERED: usize = 12;
/// More answers than this are mostly for sizes that the window no longer has.
const WORTH_CHECKING: usize = 4;

type Answer = (LayoutInput, Size<f32>);

/// At most one answer is to a `PerformLayout`: the one that the node's children are placed by.
#[derive(Default)]
pub(crate) struct Answers {
    given: SmallVec<Answer, WORTH_CHECKING>,
    /// How many were dropped to make room.
    forgotten: usize,
    pub(super) metrics: OnceCell<Metrics>,
    /// Whether it is as high at any width, once that has been asked.
    pub(super) is_steady: Option<bool>,
    /// What holds the node has been told that it must ask again.
    is_announced: bool,
}

impl Answers {
    pub fn clear(&mut self) {
        self.given.clear();
        (self.forgotten, self.is_steady, self.is_announced) = (0, None, false);
        self.metrics.take();
    }

    /// Whether layout has read the node's style.
    pub fn has_metrics(&self) -> bool {
        self.metrics.get().is_some()
    }

    pub fn note_announced(&mut self) {
        self.is_announced = true;
    }

    /// Whether what holds the node knows that it changed, and has read nothing of it since.
    pub fn is_awaited(&self) -> bool {
        self.is_announced && !self.has_metrics()
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    pub(super) fn get(&self, asked: &LayoutInput) -> Option<Size<f32>> {
        let fits = |(known, _): &&Answer| {
            known.available_space == asked.available_space
                && known.known_dimensions == asked.known_dimensions
                && (asked.run_mode == RunMode::ComputeSize || known.run_mode == asked.run_mode)
                && (known.axis == RequestedAxis::Both || known.axis == asked.axis)
                && known.sizing_mode == asked.sizing_mode
                && known.parent_size == asked.parent_size
                && known.known_dimensions_are_definite == asked.known_dimensions_are_definite
        };
        self.given.iter().find(fits).map(|(_, size)| *size)
    }

    /// The question that its children are placed by, and its answer.
    pub(super) fn layout(&self) -> Option<Answer> {
        self.given.iter().find(|(known, _)| known.run_mode == RunMode::PerformLayout).copied()
    }

    /// The height that it gave at some other width.
    pub(super) fn height(&self, asked: &LayoutInput) -> Option<f32> {
        let fits = |(known, _): &&Answer| {
            known.axis == RequestedAxis::Vertical
                && known.available_space.height == asked.available_space.height
                && known.known_dimensions.height == asked.known_dimensions.height
                && known.sizing_mode == asked.sizing_mode
        };
        self.given.iter().find(fits).map(|(_, size)| size.height)
    }

    pub(super) fn add(&mut self, asked: LayoutInput, size: Size<f32>) {
        if asked.run_mode == RunMode::PerformLayout {
            self.given.iter_mut().for_each(|(known, _)| known.run_mode = RunMode::ComputeSize);
        }
        if self.given.len() < REMEMBERED {
            self.given.push((asked, size));
        } else {
            self.given[self.forgotten % REMEMBERED] = (asked, size);
            self.forgotten += 1;
        }
    }

    /// Forgets every answer, and gives them back if they are all that the parent relies on.
    pub(super) fn take(&mut self) -> Option<SmallVec<Answer, WORTH_CHECKING>> {
        let given = (1..=WORTH_CHECKING).contains(&self.given.len()).then(|| self.given[..].into());
        self.clear();
        given
    }
}
