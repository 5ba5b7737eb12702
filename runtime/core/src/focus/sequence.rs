//! `next` and `previous`, and the keys that page through a list.

use menuet_schema::language::{BuiltInHotkey, Kind};

use super::candidates::Search;
use super::{Cause, Wanted};
use crate::stacks::ScreenKey;
use crate::tree::NodeId;
use crate::{Menus, Player};

impl Menus {
    /// Moves focus along `tab-order`, then tree order, round and round.
    pub(crate) fn cycle_focus(&mut self, screen: ScreenKey, player: Player, forward: bool) {
        let bounds = self.held_menu(screen, player).unwrap_or(self.stacks[screen].root);
        let from = self.focus_of(screen, player);
        self.build_rows_for_cycle(bounds, from, forward, Wanted::by(player));
        self.pick(&[bounds], Search { player, skip: None, window: None }, |_| None);
        let mut order = self.scratch.candidates.nodes.clone();
        let rank = |id: &NodeId| self.tree[*id].attributes.tab_order.unwrap_or(f64::INFINITY);
        order.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        if !forward {
            order.reverse();
        }
        let next = order.iter().skip_while(|id| Some(**id) != from).nth(1);
        if let Some(to) = next.or(order.first()) {
            self.set_focus(screen, player, Some(*to), Cause::Keys);
        }
    }

    /// Builds the rows that focus may go to: the near end of each list, and the next from `from`.
    fn build_rows_for_cycle(
        &mut self,
        bounds: NodeId,
        from: Option<NodeId>,
        forward: bool,
        wanted: Wanted,
    ) {
        for index in 0..self.tree.lists.len() {
            if let Some(rows) = self.list_landmark(index, bounds) {
                self.focus_in(rows, forward, wanted);
            }
        }
        for row in from.into_iter().flat_map(|from| self.rows_around(from)).collect::<Vec<_>>() {
            let (Some(rows), place) = (self.tree[row].parent, self.index_of_row(row)) else {
                continue;
            };
            self.focus_among(
                rows,
                if forward { place + 1..usize::MAX } else { 0..place },
                forward,
                wanted,
            );
        }
    }

    /// `page-up`, `page-down`, `home` or `end`.
    pub(crate) fn page(&mut self, screen: ScreenKey, player: Player, key: BuiltInHotkey) {
        let forward = matches!(key, BuiltInHotkey::PageDown | BuiltInHotkey::End);
        let to_end = matches!(key, BuiltInHotkey::Home | BuiltInHotkey::End);
        let focus = self.focus_of(screen, player);
        if let Some((from, row)) =
            focus.and_then(|focus| Some((focus, self.rows_around(focus).next()?)))
        {
            return self.page_through_list(from, row, player, forward, to_end);
        }
        let Some(scroller) = self.scroller_for(screen, player) else {
            let group = focus.and_then(|focus| {
                self.tree.ancestors(focus).find(|id| self.tree[*id].is_a(Kind::Menu))
            });
            if let Some(end) = group
                .filter(|_| to_end)
                .and_then(|menu| self.end_focus(menu, !forward, Some(player), &|_| true))
            {
                self.set_focus(screen, player, Some(end), Cause::Keys);
            }
            return;
        };
        let moved = self.scroll_pages(scroller, if forward { 1.0 } else { -1.0 }, to_end);
        if focus.is_some_and(|focus| self.tree.is_within(focus, scroller)) {
            self.settle_tree();
            // Focus goes with the page: to the far edge at the end, and else to the near one.
            let in_view =
                self.end_focus(scroller, forward == (moved && !to_end), Some(player), &|id| {
                    self.is_in_view(id)
                });
            if in_view.is_some() {
                self.set_focus(screen, player, in_view, Cause::Keys);
            }
        }
    }
}
