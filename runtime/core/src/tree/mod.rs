//! The retained tree of every open screen, and the queues of what is out of date in it.

mod build;
mod node;
mod readers;
mod room;
mod scope;

use std::collections::BinaryHeap;
use std::ops::{Index, IndexMut};

use menuet_schema::language::Part;
use slotmap::SlotMap;

use crate::paint::Painted;
use crate::stacks::ScreenKey;

pub(crate) use build::Identities;
pub(crate) use node::{Arrangement, Children, Content, Dirty, Node, Placement, States};
pub(crate) use readers::{Readers, Topic};
use room::Room;
pub(crate) use scope::{Scope, ScopeId};

slotmap::new_key_type! {
    pub(crate) struct NodeId;
}

/// A node is in a queue exactly while it has that queue's [`Dirty`] flag. Removed ones stay queued.
/// Those in a [new](Dirty::NEW) node wait for style with it, and are not queued themselves.
#[derive(Default)]
pub(crate) struct Tree {
    pub nodes: SlotMap<NodeId, Node>,
    pub scopes: SlotMap<ScopeId, Scope>,
    pub readers: Readers,
    pub room: Room,
    pub to_bind: Vec<NodeId>,
    pub to_style: Vec<NodeId>,
    /// Nodes whose content changed, by their depth.
    pub to_lay_out: BinaryHeap<(u16, NodeId)>,
    pub to_arrange: Vec<NodeId>,
    pub to_paint: Vec<NodeId>,
    pub to_move: Vec<NodeId>,
    /// The few nodes that input has to look for: menus, tabs, scrollers and what has a hotkey.
    pub landmarks: Vec<NodeId>,
    /// The landmarks that the rows of a list scroll in.
    pub lists: Vec<NodeId>,
    /// New nodes, of which none is inside another.
    pub arrived: Vec<NodeId>,
    /// Where the rows that lists have freed were drawn.
    pub departed: Vec<Painted>,
    /// The order of painting changed, so the draw list is laid out afresh.
    pub reordered: bool,
    /// A transform, shift, scroll or clip changed.
    pub spaces_changed: bool,
    /// Something changed that may take focus from a widget, or give it somewhere to go.
    pub reach_changed: bool,
    /// Something may have moved under the pointer.
    pub moved: bool,
}

impl Index<NodeId> for Tree {
    type Output = Node;
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id]
    }
}

impl Tree {
    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id)
    }

    pub fn is_laid_out(&self) -> bool {
        self.to_bind.is_empty()
            && self.to_style.is_empty()
            && self.to_lay_out.is_empty()
            && self.to_arrange.is_empty()
    }

    pub fn is_settled(&self) -> bool {
        self.is_laid_out() && !self.reach_changed
    }

    /// Forgets every node that is queued or reads anything, for a reload.
    pub fn clear_queues(&mut self) {
        self.scopes.values_mut().for_each(|scope| scope.row_readers.clear());
        let (nodes, scopes) = (std::mem::take(&mut self.nodes), std::mem::take(&mut self.scopes));
        *self = Self { room: Room::without(nodes.len()), nodes, scopes, ..Self::default() };
    }

    /// `id`, then each node around it.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> + Clone + '_ {
        std::iter::successors(self.nodes.contains_key(id).then_some(id), |id| self.get(*id)?.parent)
    }

    pub fn is_within(&self, id: NodeId, ancestor: NodeId) -> bool {
        self.ancestors(id).any(|id| id == ancestor)
    }

    /// `id` and all inside it, in tree order.
    pub fn descendants(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let mut pending: smallvec::SmallVec<NodeId, 16> = smallvec::SmallVec::from([id]);
        std::iter::from_fn(move || {
            let id = pending.pop()?;
            pending.extend(self[id].children.iter().rev().copied());
            Some(id)
        })
    }

    /// The first node in `id` that passes `test`, looking only into nodes that are shown.
    pub fn find_shown(
        &self,
        id: NodeId,
        test: &mut impl FnMut(NodeId, &Node) -> bool,
    ) -> Option<NodeId> {
        let node = self.get(id).filter(|node| node.shown)?;
        if test(id, node) {
            Some(id)
        } else {
            node.children.iter().find_map(|child| self.find_shown(*child, test))
        }
    }

    /// The landmarks of one screen, in the order that they were built.
    pub fn landmarks_of(&self, screen: ScreenKey) -> impl Iterator<Item = (NodeId, &Node)> {
        self.landmarks
            .iter()
            .filter_map(move |id| Some((*id, self.get(*id).filter(|node| node.screen == screen)?)))
    }

    /// The first such part inside `id`, not looking into other widgets.
    pub fn part(&self, id: NodeId, part: Part) -> Option<NodeId> {
        let mut parts = self[id].children.iter().filter(|child| !self[**child].is_widget);
        parts.find_map(|child| {
            if self[*child].part == Some(part) { Some(*child) } else { self.part(*child, part) }
        })
    }

    /// The nearest node around `id` that has a box.
    pub fn box_parent(&self, id: NodeId) -> Option<NodeId> {
        self.ancestors(id).skip(1).find(|id| self[*id].arrangement != Arrangement::Transparent)
    }

    /// The same, of a node that is at hand.
    pub fn box_around(&self, node: &Node) -> Option<&Node> {
        let parent = |node: &Node| node.parent.map(|id| &self[id]);
        std::iter::successors(parent(node), |node| parent(node))
            .find(|node| node.arrangement != Arrangement::Transparent)
    }

    /// Queues `id` for the pass that `flag` stands for.
    #[inline]
    pub fn mark(&mut self, id: NodeId, flag: Dirty) {
        let Some(node) = self.nodes.get_mut(id).filter(|node| !node.dirty.contains(flag)) else {
            return;
        };
        node.dirty |= flag;
        match flag {
            Dirty::BIND => self.to_bind.push(id),
            Dirty::STYLE => self.to_style.push(id),
            Dirty::LAYOUT => self.to_lay_out.push((node.depth, id)),
            Dirty::ARRANGE => self.to_arrange.push(id),
            Dirty::PAINT => self.to_paint.push(id),
            Dirty::MOVE => self.to_move.push(id),
            _ => {}
        }
    }

    /// Takes `flag` off `id`, and says whether it was there.
    #[inline]
    pub fn unmark(&mut self, id: NodeId, flag: Dirty) -> bool {
        let node = self.nodes.get_mut(id).filter(|node| node.dirty.contains(flag));
        node.map(|node| node.dirty.remove(flag)).is_some()
    }

    /// Puts a queue in the order that pops parents before their children.
    pub fn sort_outermost_last(&self, queue: &mut [NodeId]) {
        queue.sort_unstable_by_key(|id| {
            std::cmp::Reverse(self.get(*id).map_or(0, |node| node.depth))
        });
    }

    /// What is inside `id` changed size, which may change its own.
    pub fn resize_content(&mut self, id: NodeId) {
        let Some(node) = self.nodes.get(id) else { return };
        if node.arrangement == Arrangement::Transparent {
            self.resize(id);
        } else if !node.answers.is_empty() {
            self.mark(id, Dirty::LAYOUT);
        } else if !node.answers.is_awaited() {
            self.resize(id);
            self[id].answers.note_announced();
        }
    }

    /// The size or place of `id` itself may have changed.
    pub fn resize(&mut self, id: NodeId) {
        self[id].answers.clear();
        self.resize_around(id);
    }

    /// Has what holds `id` ask for its size again.
    pub fn resize_around(&mut self, id: NodeId) {
        let node = &self[id];
        match (node.parent, node.placement) {
            (None, _) => self.mark(id, Dirty::LAYOUT),
            (Some(parent), Placement::Flow) => self.resize_content(parent),
            (Some(parent), _) => self.mark(parent, Dirty::ARRANGE),
        }
    }

    /// Which of the children of `id` take room changed.
    pub fn reflow(&mut self, id: NodeId) {
        let holder =
            self.ancestors(id).find(|id| self[*id].arrangement != Arrangement::Transparent);
        if let Some(holder) = holder {
            self[holder].dirty |= Dirty::FLOW;
            self.resize_content(holder);
        }
    }

    pub fn set_focusable(&mut self, id: NodeId, focusable: bool) {
        self[id].focusable = focusable;
        if focusable {
            self.note_target(id);
        }
    }

    /// Notes that `id` may take focus or a drop.
    pub fn note_target(&mut self, id: NodeId) {
        let mut next = self[id].parent;
        while let Some(node) = next.map(|id| &mut self[id]).filter(|node| !node.holds_target) {
            (node.holds_target, next) = (true, node.parent);
        }
    }

    pub fn set_arrangement(&mut self, id: NodeId, arrangement: Arrangement) {
        if std::mem::replace(&mut self[id].arrangement, arrangement) != arrangement {
            self.resize_content(id);
        }
    }

    pub fn set_placement(&mut self, id: NodeId, placement: Placement) {
        if std::mem::replace(&mut self[id].placement, placement) != placement {
            self.resize(id);
        }
    }

    pub fn set_shift(&mut self, id: NodeId, shift: crate::Point) {
        if std::mem::replace(&mut self[id].shift, shift) != shift {
            self.spaces_changed = true;
            self.moved = true;
        }
    }

    /// Hides or shows `id` for a reason other than its `visible`.
    pub fn conceal(&mut self, id: NodeId, concealed: bool) {
        if std::mem::replace(&mut self[id].concealed, concealed) != concealed {
            self.mark(id, Dirty::STYLE);
        }
    }

    pub fn set_state(&mut self, id: NodeId, states: States, on: bool) {
        let Some(node) = self.nodes.get_mut(id) else { return };
        let before = node.own_states;
        node.own_states.set(states, on);
        if node.own_states != before {
            let screen = node.screen;
            self.mark(id, Dirty::STYLE);
            self.announce(Topic::States(screen));
        }
    }

    pub fn set_content(&mut self, id: NodeId, content: Content) {
        if self[id].content != content {
            self.replace_content(id, content);
        }
    }

    /// The same, even if it is equal to what is there.
    pub fn replace_content(&mut self, id: NodeId, content: Content) {
        let fits = self.admit_text(id, content.text_bytes());
        self[id].content = if fits { content } else { Content::text("", Vec::new()) };
        self.content_changed(id);
    }

    pub fn content_changed(&mut self, id: NodeId) {
        self[id].dirty |= Dirty::SHAPE;
        self.resize_content(id);
        self.mark(id, Dirty::PAINT);
    }

    /// Gives `id` plain text, reusing its buffers.
    pub fn set_text(&mut self, id: NodeId, string: &str) {
        match &self[id].content {
            Content::Text(text) if text.string == string && text.marks.is_empty() => {}
            Content::Text(_) => {
                let string = if self.admit_text(id, string.len()) { string } else { "" };
                if let Content::Text(text) = &mut self[id].content {
                    text.string = string.into();
                    text.marks.clear();
                }
                self.content_changed(id);
            }
            _ => self.replace_content(id, Content::text(string, Vec::new())),
        }
    }

    pub fn text(&self, id: NodeId) -> Option<&str> {
        if let Content::Text(text) = &self[id].content { Some(&text.string) } else { None }
    }
}
