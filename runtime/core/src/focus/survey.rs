//! Finds the candidates near a widget without visiting the others.
//!
//! A player's move weighs every candidate, which costs less than an index would. A search that
//! makes a move from every widget surveys each container once instead.

use std::sync::Arc;

use menuet_schema::language::Axis;
use rustc_hash::FxHashMap;

use super::Direction;
use super::candidates::{Candidates, Search, cut_to, shows_in};
use super::geometry::least_gap;
use super::navigate::Move;
use super::order::is_aloof;
use crate::tree::{Node, NodeId};
use crate::widgets::WidgetState;
use crate::{Menus, Point, Rect};

/// How many spans make one of the level above.
const FAN_OUT: usize = 16;
/// How far ahead to look, in turn.
const LENGTHS: [f32; 6] = [64.0, 512.0, 4096.0, 32_768.0, 262_144.0, f32::INFINITY];
/// Covers rounding, and the slack in comparing edges.
const MARGIN: f32 = 1.0;

/// Where the edges of some boxes lie, measured along one direction.
#[derive(Clone, Copy)]
struct Span {
    first_near: f32,
    last_near: f32,
    last_far: f32,
    across: [f32; 2],
}

impl Span {
    fn join(self, other: Self) -> Self {
        Self {
            first_near: self.first_near.min(other.first_near),
            last_near: self.last_near.max(other.last_near),
            last_far: self.last_far.max(other.last_far),
            across: [self.across[0].min(other.across[0]), self.across[1].max(other.across[1])],
        }
    }
}

/// The boxes that could matter to a move.
#[derive(Clone, Copy)]
pub(super) struct Window {
    direction: Direction,
    /// The range that their near edges are in.
    near: [f32; 2],
    /// What their far edges are past.
    past: f32,
    across: [f32; 2],
}

impl Window {
    fn ahead(from: Rect, direction: Direction, length: f32, in_line: bool) -> Self {
        let ([back, front], across) = direction.spans(from);
        let across = if in_line { across } else { [f32::NEG_INFINITY, f32::INFINITY] };
        let near = [back.midpoint(front) - MARGIN, front + length + MARGIN];
        Self { direction, near, past: front, across }
    }

    fn over(view: Rect, direction: Direction) -> Self {
        let ([near, far], across) = direction.spans(view.grown(MARGIN));
        Self { direction, near: [f32::NEG_INFINITY, far], past: near, across }
    }

    /// As seen from `origin`.
    fn relative_to(self, origin: Point) -> Self {
        let ([along, _], [aside, _]) =
            self.direction.spans(Rect::new(origin.x, origin.y, 0.0, 0.0));
        let (near, across) = (self.near.map(|it| it - along), self.across.map(|it| it - aside));
        Self { near, past: self.past - along, across, ..self }
    }

    fn meets(&self, span: &Span) -> bool {
        span.last_near >= self.near[0]
            && span.first_near <= self.near[1]
            && span.last_far > self.past
            && span.across[1] >= self.across[0]
            && span.across[0] <= self.across[1]
    }
}

/// A candidate, or a scroller that has a survey of its own.
struct Entry {
    id: NodeId,
    /// How far it is shifted within the surveyed container.
    offset: Point,
    /// What a scroller shows.
    view: Option<Rect>,
}

/// What is inside one container, in the order of the tree, which keeps neighbours together.
struct Survey {
    entries: Vec<Entry>,
    /// The span of each entry, then of each run of those, and so on up.
    levels: Vec<Vec<Span>>,
}

impl Survey {
    fn entries_in(&self, window: Window) -> impl Iterator<Item = &Entry> {
        let mut hits = vec![0];
        for level in self.levels.iter().rev() {
            let under = |hit: usize| hit * FAN_OUT..level.len().min((hit + 1) * FAN_OUT);
            hits =
                hits.into_iter().flat_map(under).filter(|it| window.meets(&level[*it])).collect();
        }
        hits.into_iter().map(|hit| &self.entries[hit])
    }
}

/// The surveys made since the last layout.
#[derive(Default)]
pub(crate) struct Surveys {
    layouts: u64,
    made: FxHashMap<(NodeId, Direction), Arc<Survey>>,
}

impl Menus {
    /// A window that holds all that decides where `step` leads, if surveys are being kept.
    pub(super) fn window_ahead(
        &mut self,
        step: Move,
        roots: &[NodeId],
        search: Search,
    ) -> Option<Window> {
        self.scratch.surveys.as_ref()?;
        let mut nearest = |in_line| {
            LENGTHS
                .into_iter()
                .find_map(|length| self.gap_ahead(step, roots, search, length, in_line))
        };
        let (length, in_line) = match nearest(true) {
            // Up and down skip no row, so what is aside counts too.
            Some(gap) => (gap, step.direction.axis() == Axis::Horizontal),
            None => (nearest(false).unwrap_or(0.0), false),
        };
        Some(Window::ahead(step.rect, step.direction, length, in_line))
    }

    /// The same, for where `step` wraps to.
    pub(super) fn window_behind(&mut self, step: Move, bounds: NodeId) -> Option<Window> {
        self.scratch.surveys.as_ref()?;
        let back = Move { direction: step.direction.opposite(), ..step };
        let in_line = step.direction.axis() == Axis::Horizontal
            && self.gap_ahead(back, &[bounds], step.skipping(None), f32::INFINITY, true).is_some();
        Some(Window::ahead(back.rect, back.direction, f32::INFINITY, in_line))
    }

    /// The gap to the nearest candidate, if it is under `length`.
    fn gap_ahead(
        &mut self,
        step: Move,
        roots: &[NodeId],
        search: Search,
        length: f32,
        in_line: bool,
    ) -> Option<f32> {
        let window = Some(Window::ahead(step.rect, step.direction, length, in_line));
        self.pick(roots, Search { window, ..search }, |_| None);
        let rects = &self.scratch.candidates.rects;
        least_gap(step.rect, rects, step.direction, in_line).filter(|gap| *gap < length)
    }

    /// Gathers at least those candidates in `id` that meet `window`.
    pub(super) fn gather_near(
        &mut self,
        id: NodeId,
        moved: Point,
        window: Window,
        search: Search,
        found: &mut Candidates,
    ) {
        let Some(survey) = self.survey(id, window.direction, search) else {
            return self.gather(id, moved, search, found);
        };
        self.gather_one(id, moved, search, found);
        let origin = moved - self.tree[id].scroll;
        for entry in survey.entries_in(window.relative_to(origin)) {
            let is_skipped = |skip| self.tree.is_within(entry.id, skip);
            if self.tree.get(entry.id).is_none() || search.skip.is_some_and(is_skipped) {
                continue;
            }
            let (start, moved) = (found.nodes.len(), origin + entry.offset);
            let Some(view) = entry.view.map(|view| view.moved(moved)) else {
                self.gather_one(entry.id, moved, search, found);
                continue;
            };
            self.gather_near(entry.id, moved, Window::over(view, window.direction), search, found);
            if !shows_in(view, &found.rects[start..]) {
                found.nodes.truncate(start);
                found.rects.truncate(start);
                self.gather(entry.id, moved, search, found);
            }
            cut_to(view, &mut found.rects[start..]);
        }
    }

    /// A list has none: it has few rows, and they come and go.
    fn survey(&mut self, id: NodeId, direction: Direction, search: Search) -> Option<Arc<Survey>> {
        let is_list = matches!(self.tree[id].state, WidgetState::Rows(_));
        let mut surveys = self.scratch.surveys.take_if(|_| !is_list)?;
        if std::mem::replace(&mut surveys.layouts, self.work.layouts) != self.work.layouts {
            surveys.made.clear();
        }
        let make = || {
            let mut survey = Survey { entries: Vec::new(), levels: vec![Vec::new()] };
            self.survey_inside(&self.tree[id], Point::ZERO, direction, search, &mut survey);
            while let Some(top) = survey.levels.last().filter(|top| top.len() > FAN_OUT) {
                let runs =
                    top.chunks(FAN_OUT).flat_map(|run| run.iter().copied().reduce(Span::join));
                survey.levels.push(runs.collect());
            }
            Arc::new(survey)
        };
        let survey = surveys.made.entry((id, direction)).or_insert_with(make).clone();
        self.scratch.surveys = Some(surveys);
        Some(survey)
    }

    fn survey_inside(
        &self,
        node: &Node,
        offset: Point,
        direction: Direction,
        search: Search,
        survey: &mut Survey,
    ) {
        let children = node.children.iter().map(|id| (*id, &self.tree[*id]));
        for (id, inner) in children.filter(|(_, inner)| inner.shown && !is_aloof(inner)) {
            let offset = offset + inner.shift;
            let view = inner.clip_rect().filter(|_| inner.is_scroller());
            if view.is_some() || self.can_focus(id, Some(search.player)) {
                let rect = view.map_or(inner.rect, |view| view.grown(MARGIN)).moved(offset);
                let ([near, last_far], across) = direction.spans(rect);
                let last_near = if view.is_some() { last_far } else { near };
                survey.levels[0].push(Span { first_near: near, last_near, last_far, across });
                survey.entries.push(Entry { id, offset, view });
            }
            if view.is_none() && inner.holds_target {
                self.survey_inside(inner, offset - inner.scroll, direction, search, survey);
            }
        }
    }
}

#[cfg(test)]
mod tests;
