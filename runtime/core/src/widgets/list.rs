//! `list` and `table`: rows that are built only while they are in view.

use menuet_schema::language::{Axis, Kind, Part};

use super::shown::successor;
use super::{Behaviour, WidgetState};
use crate::focus::{Fitness, Wanted};
use crate::tree::{Arrangement, Dirty, NodeId, Placement};
use crate::{Menus, Player};

pub(super) struct List;

impl Behaviour for List {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].arrangement = Arrangement::Flex(Axis::Vertical);
        menus.start_repeater(id);
        if menus.tree[id].kind == Kind::Table {
            menus.build_headers(id);
        }
        let rows = menus.build_piece(id, id, None, Placement::Flow);
        menus.make_scroller(rows, WidgetState::Rows(Box::default()));
        menus.tree.lists.push(rows);
        menus.build_empty(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let Some(rows) = menus.rows_of(id) else { return };
        let barren = menus.repeater(id).map(|repeater| std::mem::take(&mut repeater.barren));
        menus.tree.reach_changed |= barren.is_some_and(|barren| !barren.is_empty());
        let old = menus.built_rows(rows);
        let was: Vec<_> = old.iter().map(|row| menus.row_scope(*row).index).collect();
        let watched = menus.stacks[menus.tree[id].screen].seats.map(|seat| {
            seat.node.filter(|focus| menus.tree.is_within(*focus, rows) && menus.is_in_view(*focus))
        });
        if menus.tree[id].kind == Kind::Table {
            menus.follow_written_order(id);
        }
        let (before, shown) = (menus.rows_before_refresh(id), menus.refresh_rows(id));
        let now = menus.follow_rows(&old, &shown);
        menus.keep_position(rows, &was, &now);
        let mut heirs = Vec::new();
        for (place, row) in old.iter().enumerate().filter(|(place, _)| now[*place].is_none()) {
            menus.park_filtered_row(id, *row, &shown);
            if menus.has_focus_within(*row) {
                // Rows between those that are built are not known, so only neighbours count.
                let near: Vec<_> = now
                    .iter()
                    .zip(&was)
                    .map(|(now, index)| now.filter(|_| index.abs_diff(was[place]) <= old.len()))
                    .collect();
                let index = || {
                    before.as_ref().map_or(was[place], |before| {
                        shown.next_remaining(before, was[place]).unwrap_or(shown.len())
                    })
                };
                heirs.push((*row, successor(&near, place, index, shown.len())));
            } else {
                menus.remove_node(*row);
            }
        }
        menus.tree[rows].children.retain(|row| heirs.iter().all(|(lost, _)| lost != row));
        menus.sort_rows(rows);
        for (lost, heir) in heirs {
            let row = menus.ensure_row(rows, &shown, heir);
            if row.is_none() {
                menus.ensure_row(rows, &shown, heir.saturating_sub(1));
            }
            let place = row
                .and_then(|row| menus.place_in_parent(row))
                .map_or(menus.tree[rows].children.len(), |(_, place)| place);
            menus.note_focus_gap(lost, rows, place);
            menus.discard_subtree(lost);
        }
        menus.rebuild_carried_rows(id, rows, &shown);
        menus.tree.conceal(rows, shown.len() == 0 && menus.template(id).children.len() > 1);
        menus.tree.mark(rows, Dirty::ARRANGE);
        if !menus.tree[id].attributes.follow {
            menus.to_reveal.extend(watched.into_iter().flatten());
        }
        if menus.tree[id].kind == Kind::Table {
            menus.bind_table(id, rows, &shown);
        }
    }

    fn arrange(&self, menus: &mut Menus, id: NodeId) {
        match menus.rows_of(id) {
            // Its gap and padding are the rows' too.
            Some(rows) => menus.tree.mark(rows, Dirty::ARRANGE),
            None => {
                menus.stay_at_end(id);
                menus.arrange_rows(id);
            }
        }
    }
}

impl Menus {
    /// The node that the rows of a list or table scroll in.
    pub(crate) fn rows_of(&self, list: NodeId) -> Option<NodeId> {
        let is_rows = |id: &NodeId| matches!(self.tree[*id].state, WidgetState::Rows(_));
        self.tree[list].children.iter().copied().take(2).find(is_rows)
    }

    /// Where focus enters a list in place of `first`: a table's selected row, or the end that it follows.
    pub(crate) fn entry_row_instead(
        &mut self,
        first: NodeId,
        user: Option<Player>,
    ) -> Option<NodeId> {
        let row = self.rows_around(first).next()?;
        let (list, shown) = (self.tree[row].owner, self.shown_rows(self.tree[row].owner));
        let wanted = Wanted { user, fitness: Fitness::Enabled };
        let row = match self.repeater(list)?.current.as_ref().and_then(|key| shown.position(key)) {
            Some(selected) => self.row_at_place(list, selected)?,
            None if self.tree[list].attributes.follow => {
                let last = self.focus_in(self.tree[row].parent?, false, wanted)?;
                self.rows_around(last).next()?
            }
            None => return None,
        };
        self.focus_in(row, true, wanted)
    }

    /// The rows of lists that `id` is or is in, from the inside out.
    pub(crate) fn rows_around(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.ancestors(id).filter(|id| self.tree[*id].part == Some(Part::Row))
    }

    fn sort_rows(&mut self, rows: NodeId) {
        let mut children = std::mem::take(&mut self.tree[rows].children);
        let index = |id: &NodeId| self.index_of_row(*id);
        if !children.is_sorted_by_key(index) {
            children.sort_by_key(index);
            self.tree.reordered = true;
        }
        self.tree[rows].children = children;
    }

    /// After a reload, builds the rows that were built before it, so that their state has a home.
    fn rebuild_carried_rows(&mut self, id: NodeId, rows: NodeId, shown: &super::shown::Shown) {
        let Some(old) = self.carried_from(id).and_then(|old| self.rows_of(old)) else { return };
        let keys: Vec<_> = self
            .built_rows(old)
            .into_iter()
            .map(|row| self.row_scope(row))
            .map(|scope| ((&scope.key).into(), scope.index))
            .collect();
        for index in shown.find_all(&keys).into_iter().flatten() {
            self.ensure_row(rows, shown, index);
        }
    }
}
