//! The menus as a screen reader sees and works them, through AccessKit.

mod actions;
mod describe;
mod value;

use accesskit::{Node, Role, TreeId, TreeInfo, TreeUpdate};
use menuet_schema::language::{Kind, Part};
use slotmap::{Key, KeyData};

use crate::tree::{NodeId, States};
use crate::{Menus, Player};

/// No node of ours has this: a slot's version is never zero.
const WINDOW: accesskit::NodeId = accesskit::NodeId(0);

fn theirs(id: NodeId) -> accesskit::NodeId {
    accesskit::NodeId(id.data().as_ffi())
}

fn ours(id: accesskit::NodeId) -> NodeId {
    KeyData::from_ffi(id.0).into()
}

impl Menus {
    /// Every widget that player one's screens show, with its role, name, value, state and hint.
    ///
    /// While a screen reader is listening, give it this after each update that changed anything.
    pub fn accessibility_tree(&mut self) -> TreeUpdate {
        self.settle(&mut ());
        let (mut nodes, mut screens) = (Vec::new(), Vec::new());
        for screen in self.hearing(Player::ONE).into_iter().rev() {
            self.list_accessible(self.stacks[screen].root, &mut screens, &mut nodes);
        }
        let focus = self.top_focus(Player::ONE).map(|focus| {
            let mut choices =
                self.popup_of(focus).into_iter().flat_map(|popup| &self.tree[popup].children);
            theirs(
                choices
                    .find(|choice| self.tree[**choice].own_states.contains(States::FOCUSED))
                    .copied()
                    .unwrap_or(focus),
            )
        });
        let focus = focus.filter(|focus| nodes.iter().any(|(id, _)| id == focus)).unwrap_or(WINDOW);
        let mut window = Node::new(Role::Window);
        window.set_language(self.localizer.locale().to_string());
        window.set_children(screens);
        nodes.push((WINDOW, window));
        let tree = TreeInfo {
            root: WINDOW,
            toolkit_name: Some("Menuet".into()),
            toolkit_version: Some(env!("CARGO_PKG_VERSION").into()),
        };
        TreeUpdate { nodes, tree: Some(tree), tree_id: TreeId::ROOT, focus }
    }

    /// Adds `id` to `siblings`, or if it means nothing to a reader what is inside it.
    fn list_accessible(
        &self,
        id: NodeId,
        siblings: &mut Vec<accesskit::NodeId>,
        nodes: &mut Vec<(accesskit::NodeId, Node)>,
    ) {
        let node = &self.tree[id];
        if !node.shown {
            return;
        }
        let Some(mut described) = self.accessible(id) else {
            return node
                .children
                .iter()
                .for_each(|child| self.list_accessible(*child, siblings, nodes));
        };
        let mut children = Vec::new();
        // A button or header is read as one name, whatever is in it.
        if !node.is_a(Kind::Button) && node.part != Some(Part::Header) {
            node.children
                .iter()
                .for_each(|child| self.list_accessible(*child, &mut children, nodes));
        }
        if let Some(value) = self.value_as_child(id, &mut described) {
            children.push(value.0);
            nodes.push(value);
        }
        described.set_children(children);
        siblings.push(theirs(id));
        nodes.push((theirs(id), described));
    }
}
