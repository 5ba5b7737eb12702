//! Keeps every focus on something that can have it.

use menuet_schema::language::Kind;

use super::{Cause, Fitness, Wanted};
use crate::stacks::ScreenKey;
use crate::tree::NodeId;
use crate::{Menus, Player};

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
                Some((parent, index)) => self.heir_at(parent, index, user),
                None => self.entry_focus(screen, user, seat.aim.menu),
            };
        // A shared focus goes into another player's part only if there is nowhere else.
        let to = heir(Some(player)).or_else(|| user.is_none().then(|| heir(None)).flatten());
        if to.is_some() || seat.node.is_some() {
            self.set_focus(screen, player, to, Cause::Program);
        }
    }

    /// What takes focus from a gap before the child `index` of `parent`: the next, else the previous.
    fn heir_at(&mut self, parent: NodeId, index: usize, user: Option<Player>) -> Option<NodeId> {
        let wanted = Wanted { user, fitness: Fitness::Enabled };
        let next = self.tree[parent].children.get(index).copied();
        // A tab that is switched to stays scrolled as it was left.
        let shows = |id| self.tree[id].enabled && self.is_in_view(id);
        let tab = next.filter(|id| self.tree[*id].is_a(Kind::Tab));
        let shown = tab.and_then(|tab| self.end_focus(tab, true, user, &shows));
        let place = next.map_or(usize::MAX, |next| self.place_among_siblings(next));
        shown
            .or_else(|| self.focus_onwards(parent, place, true, wanted))
            .or_else(|| self.focus_onwards(parent, place, false, wanted))
            .or_else(|| {
                let root = self.stacks[self.tree[parent].screen].root;
                self.focus_in(root, true, Wanted { fitness: Fitness::Any, ..wanted })
            })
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
        if let Some(chosen) = chosen.filter(|id| self.can_focus(*id, user)) {
            return Some(chosen);
        }
        let first_in =
            |id| [Fitness::Usual, Fitness::Any].map(|fitness| (id, Wanted { user, fitness }));
        let mut searches = chosen.into_iter().chain([root]).flat_map(first_in);
        let first = searches.find_map(|(id, wanted)| self.focus_in(id, true, wanted))?;
        Some(self.entry_row_instead(first, user).unwrap_or(first))
    }
}
