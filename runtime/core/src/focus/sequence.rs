//! `next` and `previous`, and the keys that page through a list.

use menuet_schema::language::{BuiltInHotkey, Part};

use super::candidates::Search;
use super::{Cause, Direction};
use crate::stacks::ScreenKey;
use crate::tree::NodeId;
use crate::{Menus, Player};

impl Menus {
    /// Moves focus along `tab-order`, then tree order, round and round.
    pub(crate) fn cycle_focus(&mut self, screen: ScreenKey, player: Player, forward: bool) {
        let bounds = self.held_menu(screen, player).unwrap_or(self.stacks[screen].root);
        self.pick(&[bounds], Search { player, skip: None }, |_| None);
        let mut order = self.scratch.candidates.nodes.clone();
        let rank = |id: &NodeId| self.tree[*id].attributes.tab_order.unwrap_or(f64::INFINITY);
        order.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        if !forward {
            order.reverse();
        }
        let from = self.focus_of(screen, player);
        let next = order.iter().skip_while(|id| Some(**id) != from).nth(1);
        let Some(to) = next.or(order.first()).copied() else { return };
        let rows = self
            .tree
            .ancestors(to)
            .find(|id| self.tree[*id].part == Some(Part::Row))
            .and_then(|row| self.tree[row].parent);
        // Going round into a list starts at its end, not at the first row that happens to be built.
        let end_row = rows.filter(|_| next.is_none()).and_then(|rows| {
            let line = self.build_line(
                rows,
                if forward { 0 } else { self.line_count(rows).saturating_sub(1) },
            );
            self.end_focus(
                *if forward { line.first() } else { line.last() }?,
                forward,
                Some(player),
                &|_| true,
            )
        });
        self.set_focus(screen, player, end_row.or(Some(to)), Cause::Keys);
    }

    /// `page-up`, `page-down`, `home` or `end`.
    pub(crate) fn page(&mut self, screen: ScreenKey, player: Player, key: BuiltInHotkey) {
        let forward = matches!(key, BuiltInHotkey::PageDown | BuiltInHotkey::End);
        let to_end = matches!(key, BuiltInHotkey::Home | BuiltInHotkey::End);
        let focus = self.focus_of(screen, player);
        let row = focus.and_then(|focus| {
            self.tree.ancestors(focus).find(|id| self.tree[*id].part == Some(Part::Row))
        });
        if let (Some(from), Some(row), Some(rows)) =
            (focus, row, row.and_then(|row| self.tree[row].parent))
        {
            let (line, last) = (self.line_of(rows, row), self.line_count(rows).saturating_sub(1));
            let lines = if to_end { last } else { self.lines_in_page(rows) };
            let line = if forward { (line + lines).min(last) } else { line.saturating_sub(lines) };
            let columns_matter = to_end
                .then(|| self.build_line(rows, line))
                .filter(|line| line.len() > 1 || self.column_count(rows) > 1);
            let corner = columns_matter.and_then(|line| {
                self.end_focus(
                    *if forward { line.last() } else { line.first() }?,
                    true,
                    Some(player),
                    &|_| true,
                )
            });
            match corner {
                Some(corner) => self.set_focus(screen, player, Some(corner), Cause::Keys),
                None => self.jump_to_line(
                    from,
                    player,
                    rows,
                    line,
                    if forward { Direction::Down } else { Direction::Up },
                ),
            }
            return;
        }
        let Some(scroller) = self.scroller_for(screen, player) else {
            let group = focus.and_then(|focus| {
                self.tree
                    .ancestors(focus)
                    .find(|id| self.tree[*id].is_a(menuet_schema::language::Kind::Menu))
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
