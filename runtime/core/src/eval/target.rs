//! Finds the node that a widget's name stands for.

use menuet_schema::model::{Screen, Target, TargetId, WidgetId};

use super::Site;
use crate::Menus;
use crate::tree::NodeId;

impl Menus {
    /// The instance of the target that is nearest to `site`: in the same row, if it can be.
    pub(crate) fn find_target(&self, site: &Site, target: TargetId) -> Option<NodeId> {
        let instance = self.stacks.screens.get(site.screen)?;
        let screen = &self.project.screens[instance.id];
        let target = screen.targets.get(target.index())?.as_ref()?;
        let around = self
            .tree
            .ancestors(site.node)
            .chain(self.tree.get(instance.root).map(|_| instance.root));
        let mut holders = around
            .filter(|id| self.tree[*id].is_widget && holds(screen, self.tree[*id].widget, target));
        holders.find_map(|holder| self.search(screen, holder, target))
    }

    fn search(&self, screen: &Screen, id: NodeId, target: &Target) -> Option<NodeId> {
        let node = &self.tree[id];
        if node.is_widget {
            let key = target.keys.iter().find(|(row, _)| *row == node.widget);
            let other_row =
                key.is_some_and(|(_, key)| self.tree.scopes[node.scope].key.to_text() != *key);
            if other_row || node.doomed || !holds(screen, node.widget, target) {
                return None;
            }
            if node.widget == target.widget {
                return Some(id);
            }
        }
        node.children.iter().find_map(|child| self.search(screen, *child, target))
    }
}

fn holds(screen: &Screen, widget: WidgetId, target: &Target) -> bool {
    (widget.index()..screen[widget].end.index()).contains(&target.widget.index())
}
