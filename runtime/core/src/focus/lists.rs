//! Moves into and through lists, whose rows may not be built.

use super::navigate::Move;
use super::{Cause, Direction, Fitness, Wanted, neighbour};
use crate::tree::NodeId;
use crate::widgets::{MOST_ROWS_TRIED, WidgetState};
use crate::{Menus, Player};

impl Menus {
    /// The node that the rows of list `index` scroll in, if it shows beside `near`.
    pub(super) fn list_landmark(&self, index: usize, near: NodeId) -> Option<NodeId> {
        let id = self.tree.lists[index];
        let node =
            self.tree.get(id).filter(|node| node.shown && node.screen == self.tree[near].screen)?;
        matches!(node.state, WidgetState::Rows(_)).then_some(id)
    }

    /// Gives each list with no built row to focus its first such row, which stands at its top.
    pub(super) fn build_ways_into_lists(&mut self, step: Move) {
        for index in 0..self.tree.lists.len() {
            let Some(rows) = self.list_landmark(index, step.from) else { continue };
            if self.end_focus(rows, true, Some(step.player), &|_| true).is_none()
                && let Some(found) = self.focus_in(rows, true, Wanted::by(step.player))
                && let Some(row) = self
                    .rows_around(found)
                    .filter(|row| self.tree[*row].parent == Some(rows))
                    .last()
            {
                self.build_line(rows, self.line_of(rows, row));
            }
        }
    }

    pub(super) fn ahead_in_list(
        &mut self,
        step: Move,
        rows: NodeId,
        row: NodeId,
        searched: Option<NodeId>,
    ) -> Option<NodeId> {
        let line = self.line_of(rows, row);
        let same_line = self.build_line(rows, line);
        self.ahead_in(step, &same_line, searched).or_else(|| match step.direction {
            Direction::Down => self.enter_lines(step, rows, line + 1..self.line_count(rows)),
            Direction::Up => self.enter_lines(step, rows, (0..line).rev()),
            Direction::Left | Direction::Right => self.across_row(step, row),
        })
    }

    /// Goes from a table's row into its cells, and back. Neither lies ahead of the other.
    fn across_row(&self, step: Move, row: NodeId) -> Option<NodeId> {
        if step.direction.is_forward() == self.tree[row].is_rtl() {
            return Some(row)
                .filter(|row| *row != step.from && self.can_focus(*row, Some(step.player)));
        }
        (row == step.from).then(|| self.end_focus(row, true, Some(step.player), &|id| id != row))?
    }

    /// What `step` comes to in the first of `lines` that has anything to focus.
    pub(super) fn enter_lines(
        &mut self,
        step: Move,
        rows: NodeId,
        mut lines: impl Iterator<Item = usize>,
    ) -> Option<NodeId> {
        if let Some(found) = self.enter_line(step, rows, lines.next()?) {
            return Some(found);
        }
        let (mut probe, columns) = (self.row_probe(rows, Fitness::Any), self.column_count(rows));
        for _ in 0..MOST_ROWS_TRIED {
            let line = lines.find(|line| {
                (line * columns..(line + 1) * columns)
                    .any(|index| probe.may_take_focus(self, index))
            })?;
            if let Some(found) = self.enter_line(step, rows, line) {
                return Some(found);
            }
        }
        None
    }

    fn enter_line(&mut self, step: Move, rows: NodeId, line: usize) -> Option<NodeId> {
        let line = self.build_line(rows, line);
        let boxes = line.iter().map(|row| self.canvas_rect(*row));
        let tallest = boxes.reduce(|a, b| if b.height > a.height { b } else { a })?;
        let nearest = self.pick(&line, step.skipping(None), |rects| {
            neighbour(step.entering(tallest).rect, rects, step.direction, false)
        });
        // A list inside a row that was only just built has no rows of its own yet.
        let (first, wanted) = (step.direction.is_forward(), Wanted::by(step.player));
        nearest.or_else(|| line.iter().find_map(|row| self.focus_in(*row, first, wanted)))
    }

    /// Moves focus from `from`, which is in `row`, by a page or to an end of its list.
    pub(super) fn page_through_list(
        &mut self,
        from: NodeId,
        row: NodeId,
        player: Player,
        forward: bool,
        to_end: bool,
    ) {
        let Some(rows) = self.tree[row].parent else { return };
        let (line, last) = (self.line_of(rows, row), self.line_count(rows).saturating_sub(1));
        let lines = if to_end { last } else { self.lines_in_page(rows) };
        let line = if forward { (line + lines).min(last) } else { line.saturating_sub(lines) };
        // The ends of a grid are its corners, whichever column focus is in.
        if to_end
            && self.column_count(rows) > 1
            && let Some(corner) = self.focus_in(rows, !forward, Wanted::by(player))
        {
            return self.set_focus(self.tree[rows].screen, player, Some(corner), Cause::Keys);
        }
        let direction = if forward { Direction::Down } else { Direction::Up };
        let step = Move { from, rect: self.canvas_rect(from), direction, player };
        let search = |menus: &mut Self, direction| match direction {
            Direction::Down => {
                menus.enter_lines(Move { direction, ..step }, rows, line..menus.line_count(rows))
            }
            _ => menus.enter_lines(Move { direction, ..step }, rows, (0..=line).rev()),
        };
        if let Some(to) = search(self, direction).or_else(|| search(self, direction.opposite())) {
            self.set_focus(self.tree[to].screen, player, Some(to), Cause::Keys);
        }
    }
}
