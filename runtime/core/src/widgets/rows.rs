//! Where a list's rows are. Its position is a line and an offset, which is exact at any length.

use std::collections::VecDeque;
use std::ops::Range;

use menuet_schema::language::{Edges, Kind, Length, Track};
use menuet_schema::limits;
use smallvec::SmallVec;

use super::WidgetState;
use super::scroll::HAIR;
use super::shown::Shown;
use crate::input::Owner;
use crate::tree::{Dirty, NodeId};
use crate::{Menus, Point, Rect, Size};

/// Rows of no height would otherwise all be in view at once.
const MOST_LINES: usize = 1000;
/// The width of a list that nothing else sizes.
const NATURAL_WIDTH: f32 = 480.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Rows {
    /// The first line that shows, and how much of it is scrolled out.
    top: usize,
    offset: f32,
    /// How many rows made a line when `top` was set.
    columns: usize,
    /// The lines that were last placed one after another.
    placed: Range<usize>,
    /// The mean distance from one of those to the next.
    pitch: f32,
    known: Pitches,

    /// The player has scrolled away from the end, so `follow` leaves it be.
    left_end: bool,
    /// Estimates of how far it is scrolled and can scroll, exact at both ends.
    pub position: f64,
    pub range: f64,
    pub natural_size: Size,
    /// The list's padding, which the rows scroll through.
    pub surround: Edges<f32>,
}

/// The pitches of some lines in a row, which scrolling leaves as they are.
#[derive(Clone, Debug, Default)]
struct Pitches {
    first: usize,
    pitches: VecDeque<f32>,
}

impl Pitches {
    fn get(&self, line: usize) -> Option<f32> {
        self.pitches.get(line.wrapping_sub(self.first)).copied()
    }

    fn add(&mut self, line: usize, pitch: f32) {
        if line == self.first + self.pitches.len() {
            return self.pitches.push_back(pitch);
        } else if line + 1 != self.first {
            self.pitches.clear();
        }
        self.first = line;
        self.pitches.push_front(pitch);
    }

    fn keep(&mut self, lines: &Range<usize>) {
        self.pitches.truncate(lines.end.saturating_sub(self.first));
        let before = lines.start.saturating_sub(self.first).min(self.pitches.len());
        self.pitches.drain(..before);
        self.first += before;
    }
}

/// One pass over the lines of a list.
struct Lines {
    rows: NodeId,
    shown: Shown,
    columns: usize,
    count: usize,
    gap: f32,
    /// The rows of these lines are built and laid out.
    known: Pitches,
}

impl Lines {
    fn of(menus: &Menus, rows: NodeId) -> Self {
        let (list, columns) = (menus.tree[rows].owner, menus.column_count(rows));
        let (shown, gap) = (
            menus.shown_rows(list),
            menus.tree[list].style.layout.gap[0].of(menus.tree[rows].rect.height),
        );
        Self {
            rows,
            columns,
            count: shown.len().div_ceil(columns),
            shown,
            gap,
            known: Pitches::default(),
        }
    }

    fn rows_in(&self, menus: &mut Menus, line: usize) -> SmallVec<NodeId, 4> {
        (line * self.columns..(line + 1) * self.columns)
            .map_while(|index| menus.laid_out_row(self.rows, &self.shown, index))
            .collect()
    }

    /// From the top of `line` to the top of the next.
    fn pitch(&mut self, menus: &mut Menus, line: usize) -> f32 {
        self.known.get(line).unwrap_or_else(|| {
            let rows = self.rows_in(menus, line);
            let pitch = rows
                .iter()
                .map(|row| menus.outer_height(*row))
                .fold(self.gap, |most, height| most.max(height + self.gap));
            self.known.add(line, pitch);
            pitch
        })
    }

    /// The same place, with an offset that is within its line where it can be.
    fn normal(&mut self, menus: &mut Menus, (mut top, mut offset): (usize, f32)) -> (usize, f32) {
        for _ in 0..MOST_LINES {
            if offset < 0.0 && top > 0 {
                top -= 1;
                offset += self.pitch(menus, top);
            } else if top + 1 < self.count && offset > 0.0 && offset >= self.pitch(menus, top) {
                offset -= self.pitch(menus, top);
                top += 1;
            } else {
                break;
            }
        }
        (top, offset)
    }

    /// The line after the last that starts above `limit`, and where that last one ends.
    fn fill(&mut self, menus: &mut Menus, (top, offset): (usize, f32), limit: f32) -> (usize, f32) {
        let (mut line, mut y) = (top, -offset);
        while line < self.count.min(top + MOST_LINES) && (y < limit || line == top) {
            y += self.pitch(menus, line);
            line += 1;
        }
        (line, y - self.gap)
    }
}

impl Menus {
    fn rows_state(&mut self, rows: NodeId) -> Option<&mut Rows> {
        if let WidgetState::Rows(state) = &mut self.tree[rows].state { Some(state) } else { None }
    }

    fn tracks(&self, rows: NodeId) -> &[Track] {
        self.tree[self.tree[rows].owner]
            .attributes
            .columns
            .as_deref()
            .unwrap_or(&[Track::Fraction(1.0)])
    }

    pub(crate) fn column_count(&self, rows: NodeId) -> usize {
        self.tracks(rows).len().max(1)
    }

    pub(crate) fn line_count(&self, rows: NodeId) -> usize {
        self.shown_rows(self.tree[rows].owner).len().div_ceil(self.column_count(rows))
    }

    pub(crate) fn line_of(&self, rows: NodeId, row: NodeId) -> usize {
        self.row_scope(row).index / self.column_count(rows)
    }

    pub(crate) fn lines_in_page(&self, rows: NodeId) -> usize {
        let WidgetState::Rows(state) = &self.tree[rows].state else { return 1 };
        (((self.tree[rows].rect.height + HAIR) / state.pitch.max(1.0)) as usize).max(1)
    }

    /// The rows of one line, built and laid out.
    pub(crate) fn build_line(&mut self, rows: NodeId, line: usize) -> SmallVec<NodeId, 4> {
        Lines::of(self, rows).rows_in(self, line)
    }

    /// A row's place in its list. The scrollbar comes after them all.
    pub(crate) fn index_of_row(&self, child: NodeId) -> usize {
        if self.tree[child].is_widget { self.row_scope(child).index } else { usize::MAX }
    }

    /// Where among the children of `rows` the row at `index` is, or would be.
    fn place_of_row(&self, rows: NodeId, index: usize) -> Result<usize, usize> {
        self.tree[rows].children.binary_search_by_key(&index, |row| self.index_of_row(*row))
    }

    /// The row at `index`, built if it was not.
    pub(super) fn ensure_row(
        &mut self,
        rows: NodeId,
        shown: &Shown,
        index: usize,
    ) -> Option<NodeId> {
        let place = match self.place_of_row(rows, index) {
            Ok(place) => return Some(self.tree[rows].children[place]),
            Err(place) => place,
        };
        let list = self.tree[rows].owner;
        let row = self.build_row(list, rows, shown, index)?;
        self.tree[rows].children[place..].rotate_right(1);
        for seat in &mut self.stacks[self.tree[rows].screen].seats {
            seat.gap = seat
                .gap
                .map(|(parent, gap)| (parent, gap + usize::from(parent == rows && place <= gap)));
        }
        self.tree.mark(rows, Dirty::ARRANGE);
        self.tree.reach_changed = true;
        self.show_selection(list, row);
        Some(row)
    }

    /// Where a column starts, and how wide it is.
    fn column(&self, rows: NodeId, column: usize) -> (f32, f32) {
        let (tracks, width) = (self.tracks(rows), self.tree[rows].rect.width);
        let gap = self.tree[self.tree[rows].owner].style.layout.gap[1].of(width);
        let split = |track: &Track| match *track {
            Track::Length(Length::Auto) => (0.0, 1.0),
            Track::Length(length) => (length.of(width), 0.0),
            Track::Fraction(parts) => (0.0, parts),
        };
        let (fixed, parts) = tracks
            .iter()
            .map(split)
            .fold((-gap, 0.0), |sum, (fixed, parts)| (sum.0 + fixed + gap, sum.1 + parts));
        let size = |track| {
            split(track).0
                + split(track).1 * (width - fixed).max(0.0) / f32::max(parts, f32::EPSILON)
        };
        (tracks[..column].iter().map(|track| size(track) + gap).sum(), size(&tracks[column]))
    }

    fn laid_out_row(&mut self, rows: NodeId, shown: &Shown, index: usize) -> Option<NodeId> {
        let row = self.ensure_row(rows, shown, index)?;
        self.style_pass();
        let ((x, width), room) =
            (self.column(rows, index % self.column_count(rows)), self.tree[rows].rect);
        let margin = self.tree[row].style.layout.margin.map(|side| side.of(width));
        let size = self.lay_out_alone(
            row,
            [Some((width - margin.left - margin.right).max(0.0)), None],
            [Some(room.width), None],
        );
        self.tree[row].local = Rect::at(Point::new(x + margin.left, margin.top), size);
        self.place_child(rows, row);
        Some(row)
    }

    fn outer_height(&self, row: NodeId) -> f32 {
        let node = &self.tree[row];
        node.local.end().y + node.style.layout.margin.bottom.of(node.local.width)
    }

    /// Keeps the same rows in view when others come or go above them.
    pub(super) fn keep_position(&mut self, rows: NodeId, was: &[usize], now: &[Option<usize>]) {
        if self.stay_at_end(rows) {
            return;
        }
        let Some(state) = self.rows_state(rows) else { return };
        let columns = state.columns.max(1);
        let first = was.iter().position(|index| *index == state.top * columns);
        if let Some(&[Some(top), Some(next), ..]) = first.map(|first| &now[first..])
            && next == top + 1
            && state.position > 0.0
        {
            state.top = top / columns;
        }
        state.placed = 0..0;
    }

    /// Goes to the end of a list that follows it, unless the player has left it. Says if it did.
    pub(super) fn stay_at_end(&mut self, rows: NodeId) -> bool {
        let follows = self.tree[self.tree[rows].owner].attributes.follow;
        let state = self.rows_state(rows).filter(|state| follows && !state.left_end);
        state.map(|it| (it.top, it.offset, it.placed) = (limits::ROWS, f32::MAX, 0..0)).is_some()
    }

    pub(super) fn scroll_rows(&mut self, rows: NodeId, by: f32) -> bool {
        let height = self.tree[rows].rect.height;
        let Some(state) = self.rows_state(rows) else { return false };
        let before = (state.top, state.offset);
        if by.abs() > 2.0 * height {
            // Too far to build every row on the way.
            let lines =
                (f64::from(state.offset + by) / f64::from(state.pitch.max(1.0))).clamp(-2e9, 2e9);
            let top = state.top as f64 + lines.floor();
            (state.top, state.offset) = if top < 0.0 {
                (0, f32::MIN)
            } else {
                (top as usize, (lines - lines.floor()) as f32 * state.pitch)
            };
        } else {
            state.offset += by;
        }
        self.move_rows(rows);
        self.rows_state(rows)
            .is_some_and(|state| state.top != before.0 || (state.offset - before.1).abs() > 1e-3)
    }

    /// Jumps to `row` if it is not among those placed, so that its place is real and no estimate.
    pub(super) fn bring_row_near(&mut self, rows: NodeId, row: NodeId) {
        let (line, room) =
            (self.line_of(rows, row), self.tree[rows].rect.height - self.outer_height(row));
        if let Some(state) = self.rows_state(rows).filter(|state| !state.placed.contains(&line)) {
            (state.offset, state.top) = (if line < state.top { 0.0 } else { -room.max(0.0) }, line);
            self.move_rows(rows);
        }
    }

    /// Follows a change of position alone, unless something else has changed too.
    fn move_rows(&mut self, rows: NodeId) {
        if self.tree[rows].dirty.contains(Dirty::ARRANGE) {
            self.arrange_rows(rows);
        } else {
            self.place_rows(rows);
            self.place_floats(rows);
        }
    }

    /// Measures the rows afresh, and places them.
    pub(super) fn arrange_rows(&mut self, rows: NodeId) {
        if let Some(state) = self.rows_state(rows) {
            state.known.pitches.clear();
        }
        self.place_rows(rows);
    }

    fn place_rows(&mut self, rows: NodeId) {
        let is_laid_out = self.tree[rows].last_input.is_some();
        let Some(state) = self.rows_state(rows).filter(|_| is_laid_out) else { return };
        let (known, mut state) = (std::mem::take(&mut state.known), state.clone());
        let mut lines = Lines { known, ..Lines::of(self, rows) };
        let (list, height) = (self.tree[rows].owner, self.tree[rows].rect.height);
        let node = &self.tree[list];
        let padding = node.inset.map(|side| side - node.style.layout.border);
        state.surround =
            Edges { top: if node.kind == Kind::Table { 0.0 } else { padding.top }, ..padding };
        let outline = self.widest_outline(rows);
        let (lead, tail) =
            ((outline - state.surround.top).max(0.0), (outline - state.surround.bottom).max(0.0));

        let old_columns = std::mem::replace(&mut state.columns, lines.columns);
        if old_columns != 0 {
            state.top = state.top.saturating_mul(old_columns) / lines.columns;
        }
        let last = lines.count.saturating_sub(1);
        let mut at = if state.top > last {
            (last, lines.pitch(self, last) + tail)
        } else {
            (state.top, state.offset)
        };
        at = lines.normal(self, at);
        let (mut end, mut bottom) = lines.fill(self, at, height + state.surround.bottom);
        if end == lines.count && bottom + tail < height {
            at = lines.normal(self, (at.0, at.1 - (height - bottom - tail)));
            (end, bottom) = lines.fill(self, at, height + state.surround.bottom);
        }
        let fits = at.0 == 0 && end == lines.count && bottom + at.1 <= height + HAIR;
        if at.0 == 0 && (fits || at.1 < -lead) {
            at.1 = if fits { 0.0 } else { -lead };
            (end, bottom) = lines.fill(self, at, height + state.surround.bottom);
        }
        (state.top, state.offset) = at;
        state.pitch = (bottom + lines.gap + at.1) / (end - at.0.min(end)).max(1) as f32;
        state.position = at.0 as f64 * f64::from(state.pitch) + f64::from(at.1.max(0.0));
        let remaining = (lines.count - end.min(lines.count)) as f64 * f64::from(state.pitch)
            + f64::from((bottom - height).max(0.0));
        state.range = state.position + remaining;
        state.left_end = remaining > 1.0;

        // One line more at each end shows through the padding, and is there for `next` to go to.
        state.placed = at.0.saturating_sub(1)..(end + 1).min(lines.count);
        let mut y = -at.1 - if at.0 > 0 { lines.pitch(self, at.0 - 1) } else { 0.0 };
        let first_y = y;
        state.placed.clone().for_each(|line| _ = lines.pitch(self, line));
        // The rows of those lines are all built by now, and are children in order.
        let first = state.placed.start * lines.columns;
        let mut place = self.place_of_row(rows, first).unwrap_or_else(|next| next);
        for line in state.placed.clone() {
            while let Some(row) = self.tree[rows].children.get(place).copied()
                && self.index_of_row(row) < (line + 1) * lines.columns
            {
                self.tree.set_shift(row, Point::new(0.0, y));
                place += 1;
            }
            y += lines.pitch(self, line);
        }
        let natural_size = Size::new(NATURAL_WIDTH, self.natural_height(&mut lines, &state));
        self.drop_unseen_rows(&lines, &state, first_y..y);
        lines.known.keep(&state.placed);
        state.known = lines.known;

        if std::mem::replace(&mut state.natural_size, natural_size) != natural_size {
            self.tree.resize(rows);
        }
        let share = f64::from(height) / (f64::from(height) + state.range).max(1.0);
        if let Some(old) = self.rows_state(rows) {
            *old = state;
        }
        self.tree.spaces_changed = true;
        self.show_scrollbar(rows, share as f32);
        self.move_scrollbar(rows);
    }

    /// The height of all the rows, up to that of the canvas, for a list with no height of its own.
    fn natural_height(&mut self, lines: &mut Lines, state: &Rows) -> f32 {
        let list = &self.tree[self.tree[lines.rows].owner];
        let most = self.stacks[list.screen].view.size.height;
        match list.style.layout.height {
            Length::Units(_) => 0.0,
            _ if lines.count == 0 => 0.0,
            _ if lines.count as f32 * state.pitch > 4.0 * most => most,
            _ => lines.fill(self, (0, 0.0), most).1.min(most),
        }
    }

    /// Frees the rows that are out of view, but for those that a player is using.
    fn drop_unseen_rows(&mut self, lines: &Lines, state: &Rows, placed: Range<f32>) {
        let (rows, list) = (lines.rows, self.tree[lines.rows].owner);
        let [start, end] = [state.placed.start, state.placed.end]
            .map(|line| self.place_of_row(rows, line * lines.columns).unwrap_or_else(|next| next));
        for place in (0..start).chain(end..self.tree[rows].children.len()).rev() {
            let row = self.tree[rows].children[place];
            if !self.tree[row].is_widget {
                continue;
            }
            let line = self.line_of(rows, row);
            if self.is_in_use(rows, row, place) {
                self.laid_out_row(rows, &lines.shown, self.row_scope(row).index);
                let y = match state.placed.start.checked_sub(line) {
                    Some(above) => {
                        placed.start - above as f32 * state.pitch - self.outer_height(row)
                    }
                    None => placed.end + (line - state.placed.end) as f32 * state.pitch,
                };
                self.tree.set_shift(row, Point::new(0.0, y));
                continue;
            }
            self.park_row(list, row);
            for seat in &mut self.stacks[self.tree[rows].screen].seats {
                seat.gap = seat.gap.map(|(parent, gap)| {
                    (parent, gap - usize::from(parent == rows && place < gap))
                });
            }
            self.tree[rows].children.remove(place);
            self.discard_subtree(row);
        }
    }

    fn is_in_use(&self, rows: NodeId, row: NodeId, place: usize) -> bool {
        let inherits_focus =
            |(parent, gap): (NodeId, usize)| parent == rows && (gap == place || gap == place + 1);
        let held = self.presses.iter().filter_map(|press| {
            if let Owner::Button(hold) = press.owner { Some(hold.node) } else { None }
        });
        let dragged = self
            .players
            .seats()
            .filter_map(|player| Some(self.players[player].drag.as_ref()?.node));
        self.has_focus_within(row)
            || self.stacks[self.tree[rows].screen]
                .seats
                .iter()
                .any(|seat| seat.gap.is_some_and(inherits_focus))
            || held
                .chain(dragged)
                .chain(self.to_reveal.iter().chain(&self.pinned).copied())
                .any(|id| self.tree.is_within(id, row))
    }
}
