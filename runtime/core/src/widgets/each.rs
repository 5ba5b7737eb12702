//! `each`: every row, in place.

use menuet_schema::language::Kind;

use super::Behaviour;
use super::shown::successor;
use crate::Menus;
use crate::tree::{Arrangement, Children, Dirty, NodeId};

pub(super) struct Each;

impl Behaviour for Each {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].arrangement = Arrangement::Transparent;
        menus.start_repeater(id);
        menus.build_empty(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let (shown, old) = (menus.refresh_rows(id), menus.built_rows(id));
        let now = menus.follow_rows(&old, &shown);
        if old.len() == shown.len()
            && now.iter().enumerate().all(|(place, index)| *index == Some(place))
        {
            return;
        }
        let mut kept = vec![None; shown.len()];
        let mut children = menus.tree[id].children.clone();
        children.retain(|child| menus.tree[*child].doomed || menus.tree[*child].is_a(Kind::Empty));
        for (place, row) in old.iter().enumerate() {
            if let Some(index) = now[place] {
                kept[index] = Some(*row);
                continue;
            }
            menus.park_filtered_row(id, *row, &shown);
            if menus.has_focus_within(*row) {
                menus.note_focus_gap(*row, id, successor(&now, place, || place, shown.len()));
            }
            if menus.doom(*row) { children.insert(0, *row) } else { menus.discard_subtree(*row) }
        }
        menus.tree[id].children.clone_from(&children);
        let rows = kept
            .into_iter()
            .enumerate()
            .map_while(|(index, kept)| kept.or_else(|| menus.build_row(id, id, &shown, index)));
        let mut rows: Children = rows.collect();
        // At the limit of widgets, old rows past the last that could be built still belong here.
        let built = rows.len();
        rows.extend(
            old.iter()
                .zip(&now)
                .filter(|(_, index)| index.is_some_and(|index| index >= built))
                .map(|(row, _)| *row),
        );
        rows.append(&mut children);
        menus.tree[id].children = rows;
        menus.tree.reflow(id);
        (menus.tree.reordered, menus.tree.reach_changed) = (true, true);
        menus.rebind_chooser(id);
    }
}

impl Menus {
    /// Keeps a row that is gone while anything in it animates out, and says whether it did.
    fn doom(&mut self, row: NodeId) -> bool {
        let leaves = self.moves()
            && self
                .tree
                .find_shown(row, &mut |_, node| node.style.motion.animate_out.is_some())
                .is_some();
        if leaves {
            self.tree[row].doomed = true;
            self.tree.mark(row, Dirty::STYLE);
            self.doomed.push(row);
        }
        leaves
    }

    pub(crate) fn remove_doomed_rows(&mut self) {
        let is_gone = |menus: &Self, row| {
            menus.tree.get(row).is_none()
                || !menus.tree.descendants(row).any(|id| menus.is_leaving(id))
        };
        while let Some(index) = self.doomed.iter().position(|row| is_gone(self, *row)) {
            let row = self.doomed.swap_remove(index);
            self.remove_node(row);
        }
    }

    /// Tells the `option`, `dropdown` or `tabs` that holds `id` that its choices changed.
    pub(super) fn rebind_chooser(&mut self, id: NodeId) {
        let is_chooser =
            |id: &NodeId| matches!(self.tree[*id].kind, Kind::Option | Kind::Dropdown | Kind::Tabs);
        if let Some(chooser) = self.tree.box_parent(id).filter(is_chooser) {
            self.tree.mark(chooser, Dirty::BIND);
        }
    }
}
