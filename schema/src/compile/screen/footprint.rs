//! All that building a screen does to the rest of a compile, so that it need not be built again.

use std::sync::Arc;

use smol_str::SmolStr;

use super::extent::Extent;
use super::flow::Awaited;
use crate::compile::checker::Checker;
use crate::model::Screen;

#[derive(Debug)]
pub(in crate::compile) struct Footprint {
    /// The files that its widgets are written in.
    pub files: Vec<SmolStr>,
    components: Vec<usize>,
    awaited: Vec<Awaited>,
    extent: Extent,
    terms: usize,
}

fn without_repeats<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

impl Checker<'_> {
    /// The screen that `build` gives. Its footprint is noted.
    pub(super) fn tracing(&mut self, build: impl FnOnce(&mut Self) -> Screen) -> Screen {
        let (terms, total, awaited) =
            (self.terms_left, self.components.total, self.flow.awaited.len());
        let screen = build(self);
        let runs = screen.widgets.chunk_by(|a, b| a.origin.0 == b.origin.0);
        let Extent { widgets, bytes, .. } = self.components.total;
        self.footprints.push(Some(Arc::new(Footprint {
            files: without_repeats(runs.map(|run| run[0].origin.0.clone()).collect()),
            components: without_repeats(std::mem::take(&mut self.components.written_out)),
            awaited: self.flow.awaited[awaited..].to_vec(),
            extent: Extent {
                widgets: widgets - total.widgets,
                bytes: bytes - total.bytes,
                components: 0,
            },
            terms: terms - self.terms_left,
        })));
        screen
    }

    /// Counts a screen as built, unless that would pass a limit, which only building it reports.
    pub(super) fn retrace(&mut self, footprint: &Arc<Footprint>) -> bool {
        let mut total = self.components.total;
        total.add(footprint.extent);
        if footprint.terms > self.terms_left || total.passed_project_limit().is_some() {
            return false;
        }
        (self.components.total, self.terms_left) = (total, self.terms_left - footprint.terms);
        footprint.components.iter().for_each(|index| self.components.is_used[*index] = true);
        self.flow.awaited.extend_from_slice(&footprint.awaited);
        self.footprints.push(Some(footprint.clone()));
        true
    }
}
