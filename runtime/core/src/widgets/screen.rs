//! The widget that is a whole screen.

use menuet_schema::language::Part;

use super::Behaviour;
use crate::Menus;
use crate::tree::{Arrangement, NodeId, Placement};

pub(super) struct Screen;

impl Behaviour for Screen {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].arrangement = Arrangement::Layers;
        menus.build_part(id, Part::Scrim, Placement::Scrim);
        menus.build_children(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let (scrim, is_dialog) = (menus.tree[id].children[0], menus.tree[id].attributes.dialog);
        menus.tree.reordered |= menus.tree[scrim].concealed == is_dialog;
        menus.tree.conceal(scrim, !is_dialog);
    }
}
