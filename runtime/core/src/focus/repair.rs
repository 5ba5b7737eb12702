//! Keeps every focus on something that can have it.

use menuet_schema::language::{Kind, Navigation};

use super::Cause;
use crate::stacks::ScreenKey;
use crate::tree::{Node, NodeId};
use crate::widgets::navigation_of;
use crate::{Menus, Player};

/// Whether directions and automatic focus pass a whole menu by.
pub(super) fn is_aloof(node: &Node) -> bool {
    node.is_a(Kind::Menu) && matches!(navigation_of(node), Navigation::Point | Navigation::None)
}

impl Menus {
    /// Remembers where `removed` stood, for each focus that is inside it.
    pub(crate) fn note_focus_gap(&mut self, removed: NodeId, parent: NodeId, index: usize) {
        let Some(screen) = self.stacks.screens.get_mut(self.tree[removed].screen) else { return };
        for seat in &mut screen.seats {
            if seat
                .node
                .into_iter()
                .chain(seat.gap.map(|(parent, _)| parent))
                .any(|id| self.tree.is_within(id, removed))
            {
                seat.gap = Some((parent, index));
            }
        }
    }

    pub(crate) fn repair_focus(&mut self) {
        for lane in 0..self.stacks.lanes.len() {
            let Some(screen) = self.stacks.top(lane) else { continue };
            let is_covered = self.is_covered(screen);
            for player in self.seated(screen) {
                // A covered screen keeps its focus, which may be fit to have it again by its return.
                if !is_covered || self.focus_of(screen, player).is_none() {
                    self.repair_seat(screen, player);
                }
            }
        }
    }

    /// Whether a screen has focus without being asked.
    pub(crate) fn keeps_focus(&self, screen: ScreenKey) -> bool {
        let attributes = self.screen_attributes(screen);
        attributes.modal || !attributes.takes.is_empty()
    }

    fn repair_seat(&mut self, screen: ScreenKey, player: Player) {
        let (seat, user) = (*self.seat(screen, player), self.sole_user(screen, player));
        if !seat.displaced && seat.node.is_some_and(|id| self.can_focus(id, user)) {
            self.seat_mut(screen, player).gap = None;
            return;
        }
        let holds_a_menu = self
            .tree
            .landmarks_of(screen)
            .any(|(id, _)| self.is_held_for(id, player, user.is_none()));
        let lost = seat.node.and_then(|id| self.place_in_parent(id));
        let mut heir =
            |user| match seat.gap.filter(|(parent, _)| self.tree.get(*parent).is_some()).or(lost) {
                _ if holds_a_menu || !self.keeps_focus(screen) => None,
                Some((parent, index)) => self
                    .focus_after(parent, index, user)
                    .or_else(|| self.focus_before(parent, index, user)),
                None => self.entry_focus(screen, user, seat.aim.menu),
            };
        // A shared focus goes into another player's part only if there is nowhere else.
        let to = heir(Some(player)).or_else(|| user.is_none().then(|| heir(None)).flatten());
        if to.is_some() || seat.node.is_some() {
            self.set_focus(screen, player, to, Cause::Program);
        }
    }

    pub(crate) fn place_in_parent(&self, id: NodeId) -> Option<(NodeId, usize)> {
        let parent = self.tree.get(id)?.parent?;
        Some((parent, self.tree[parent].children.iter().position(|child| *child == id)?))
    }

    /// The screen's `focus`, unless that is in the menu that is being `aimed` in, or else the first.
    fn entry_focus(
        &mut self,
        screen: ScreenKey,
        user: Option<Player>,
        aimed: NodeId,
    ) -> Option<NodeId> {
        let root = self.stacks[screen].root;
        let chosen = self
            .screen_attributes(screen)
            .focus
            .and_then(|target| self.build_target(&self.site(root), target))
            .filter(|id| !self.tree.is_within(*id, aimed));
        let usual = |menus: &Self, id| menus.tree[id].enabled && !menus.tree[id].is_a(Kind::Field);
        let first_in = |id| {
            self.end_focus(id, true, user, &|id| usual(self, id))
                .or_else(|| self.end_focus(id, true, user, &|_| true))
        };
        if let Some(chosen) = chosen.filter(|id| self.can_focus(*id, user)) {
            return Some(chosen);
        }
        let first = chosen.and_then(first_in).or_else(|| first_in(root))?;
        Some(self.entry_row_instead(first, user).unwrap_or(first))
    }

    /// The first or last widget in `id` that can take focus by itself and passes `test`.
    pub(crate) fn end_focus(
        &self,
        id: NodeId,
        first: bool,
        user: Option<Player>,
        test: &impl Fn(NodeId) -> bool,
    ) -> Option<NodeId> {
        let node = self.tree.get(id).filter(|node| node.shown && !is_aloof(node))?;
        let own = || Some(id).filter(|id| self.can_focus(*id, user) && test(*id));
        let inside = |child: &NodeId| self.end_focus(*child, first, user, test);
        if first {
            own().or_else(|| node.children.iter().find_map(inside))
        } else {
            node.children.iter().rev().find_map(inside).or_else(own)
        }
    }

    fn focus_after(&self, parent: NodeId, index: usize, user: Option<Player>) -> Option<NodeId> {
        let mut later = self.tree[parent]
            .children
            .iter()
            .skip(index)
            .filter(|_| !self.is_in_aloof_menu(parent));
        later
            .find_map(|child| self.end_focus(*child, true, user, &|id| self.tree[id].enabled))
            .or_else(|| {
                let (around, index) = self.place_in_parent(parent)?;
                self.focus_after(around, index + 1, user)
            })
    }

    fn focus_before(&self, parent: NodeId, index: usize, user: Option<Player>) -> Option<NodeId> {
        let mut earlier = self.tree[parent]
            .children
            .iter()
            .take(index)
            .rev()
            .filter(|_| !self.is_in_aloof_menu(parent));
        earlier
            .find_map(|child| self.end_focus(*child, false, user, &|id| self.tree[id].enabled))
            .or_else(|| match self.place_in_parent(parent) {
                Some((around, index)) => self.focus_before(around, index, user),
                None => self.end_focus(parent, true, user, &|_| true),
            })
    }

    pub(crate) fn is_in_aloof_menu(&self, id: NodeId) -> bool {
        self.tree.ancestors(id).any(|id| is_aloof(&self.tree[id]))
    }
}
