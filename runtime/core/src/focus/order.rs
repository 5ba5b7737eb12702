//! Searches for focus in tree order, through the rows that lists have not built too.

use std::ops::Range;

use menuet_schema::language::{Kind, Navigation};

use crate::tree::{Node, NodeId};
use crate::widgets::{WidgetState, navigation_of};
use crate::{Menus, Player};

/// Which of the widgets that can have focus will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fitness {
    Any,
    Enabled,
    /// Enabled, and no header of a table.
    Usual,
}

impl Fitness {
    pub fn admits(self, node: &Node) -> bool {
        match self {
            Self::Any => true,
            Self::Enabled => node.enabled,
            Self::Usual => node.enabled && !node.is_a(Kind::Field),
        }
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wanted {
    /// Whose focus it is, or with `None` anyone's.
    pub user: Option<Player>,
    pub fitness: Fitness,
}

impl Wanted {
    /// Anything that `player` can move to.
    pub fn by(player: Player) -> Self {
        Self { user: Some(player), fitness: Fitness::Any }
    }
}

/// Whether directions and automatic focus pass a whole menu by.
pub(super) fn is_aloof(node: &Node) -> bool {
    node.is_a(Kind::Menu) && matches!(navigation_of(node), Navigation::Point | Navigation::None)
}

impl Menus {
    pub(crate) fn is_in_aloof_menu(&self, id: NodeId) -> bool {
        self.tree.ancestors(id).any(|id| is_aloof(&self.tree[id]))
    }

    /// The first or last built widget in `id` that can take focus by itself and passes `test`.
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

    /// The first or last widget in `id` that is `wanted`, built if it has to be.
    pub(crate) fn focus_in(&mut self, id: NodeId, first: bool, wanted: Wanted) -> Option<NodeId> {
        self.tree.get(id).filter(|node| node.shown && !is_aloof(node))?;
        let own = Some(id).filter(|id| self.is_wanted(*id, wanted));
        own.filter(|_| first).or_else(|| self.focus_among(id, 0..usize::MAX, first, wanted)).or(own)
    }

    fn is_wanted(&self, id: NodeId, wanted: Wanted) -> bool {
        self.can_focus(id, wanted.user) && wanted.fitness.admits(&self.tree[id])
    }

    /// The same, in the children or rows of `parent` that are at `places`.
    pub(super) fn focus_among(
        &mut self,
        parent: NodeId,
        places: Range<usize>,
        first: bool,
        wanted: Wanted,
    ) -> Option<NodeId> {
        let node = Some(&self.tree[parent]).filter(|node| node.shown)?;
        if matches!(node.state, WidgetState::Rows(_)) {
            return self.focus_in_rows(parent, places, first, wanted);
        }
        let mut places = places.start..places.end.min(node.children.len());
        let search = |place: usize| self.focus_in(self.tree[parent].children[place], first, wanted);
        if first { places.find_map(search) } else { places.rev().find_map(search) }
    }

    /// A row's place in its list, or another node's among the children of its parent.
    pub(super) fn place_among_siblings(&self, id: NodeId) -> usize {
        match self.place_in_parent(id) {
            Some((parent, _)) if matches!(self.tree[parent].state, WidgetState::Rows(_)) => {
                self.index_of_row(id)
            }
            place => place.map_or(0, |(_, index)| index),
        }
    }

    /// The nearest widget that is `wanted` from `place` in `parent` on, or else before it.
    pub(super) fn focus_onwards(
        &mut self,
        mut parent: NodeId,
        mut place: usize,
        forward: bool,
        wanted: Wanted,
    ) -> Option<NodeId> {
        loop {
            if !self.is_in_aloof_menu(parent) {
                let places = if forward { place..usize::MAX } else { 0..place };
                let found = self.focus_among(parent, places, forward, wanted);
                let own = || Some(parent).filter(|id| !forward && self.is_wanted(*id, wanted));
                if let Some(found) = found.or_else(own) {
                    return Some(found);
                }
            }
            place = self.place_among_siblings(parent) + usize::from(forward);
            parent = self.tree[parent].parent?;
        }
    }
}
