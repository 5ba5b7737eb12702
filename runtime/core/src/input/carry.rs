//! Presses and drags go on through a reload.

use menuet_schema::model::Project;
use rustc_hash::FxHashMap;

use super::Owner;
use crate::tree::{NodeId, States};
use crate::{Menus, Player};

impl Menus {
    /// `moved` has the new node of each old widget. The old nodes are still in the tree.
    pub(crate) fn carry_presses(&mut self, old: &Project, moved: &FxHashMap<NodeId, NodeId>) {
        let new = |id: NodeId| moved.get(&id).copied();
        for press in &mut self.presses {
            let renamed = |hotkey: &_| self.project.hotkeys.id(old.hotkeys.name(*hotkey));
            press.hotkeys = press.hotkeys.iter().filter_map(renamed).collect();
            let owner = match press.owner {
                Owner::Button(hold) => new(hold.node).map(|id| Owner::Button(hold.carried_to(id))),
                Owner::Editor(id) => new(id).map(Owner::Editor),
                Owner::Trigger(id) => new(id).map(Owner::Trigger),
                Owner::Aim(id) => new(id).map(Owner::Aim),
                Owner::Listener(listener) => listener.carried(new).map(Owner::Listener),
                other => Some(other),
            };
            press.owner = owner.unwrap_or(Owner::Menus);
            // Parts are not followed, so a press on one goes on as a press on its widget.
            press.gesture = press.gesture.and_then(|gesture| {
                gesture.carried(self.tree.ancestors(gesture.node).find_map(new)?, new)
            });
        }
        for index in 0..self.presses.len() {
            if let Owner::Button(hold) = self.presses[index].owner {
                self.show_hold(hold.node);
            }
            if let Some(id) = self.presses[index].gesture.and_then(|gesture| gesture.control()) {
                self.tree.set_state(id, States::PRESSED, true);
            }
        }
        for player in Player::all() {
            self.players[player].steering.carry(new);
            self.carry_drag(player, new);
        }
    }
}
