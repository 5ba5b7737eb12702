//! Makes nodes from a screen's widgets, and takes them away again.

use std::hash::BuildHasher;
use std::sync::Arc;

use menuet_schema::language::{Attributes, Edges, Kind, Part};
use menuet_schema::model::{Id, Screen, WidgetId};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Arrangement, Children, Content, Dirty, Node, NodeId, Placement, ScopeId, States};
use crate::stacks::ScreenKey;
use crate::widgets::{self, WidgetState};
use crate::{Menus, Point, Rect};

/// A control and its parts. Nodes are large, so to move them all as the arena grows is slow.
const NODES_FOR_A_WIDGET: usize = 5;
const MOST_NODES_RESERVED: usize = 1024;

/// For each screen that was opened, a number for each widget that edits elsewhere do not change.
#[derive(Default)]
pub(crate) struct Identities(FxHashMap<Id<Screen>, Vec<u64>>);

impl Identities {
    fn of(&mut self, id: Id<Screen>, screen: &Screen, widget: WidgetId) -> u64 {
        let identities = self.0.entry(id).or_insert_with(|| {
            let mut seen = FxHashMap::<u64, u32>::default();
            let names = screen.widgets.iter().map(|widget| {
                FxBuildHasher.hash_one((&widget.prefix, widget.name.as_ref().ok_or(widget.kind)))
            });
            let numbered = |name| {
                FxBuildHasher
                    .hash_one((name, *seen.entry(name).and_modify(|n| *n += 1).or_default()))
            };
            names.map(numbered).collect()
        });
        identities[widget.index()]
    }
}

/// Where a new node goes.
#[derive(Clone, Copy)]
struct Spot {
    parent: Option<NodeId>,
    screen: ScreenKey,
    scope: ScopeId,
}

impl Menus {
    fn insert_node(
        &mut self,
        spot: Spot,
        widget: WidgetId,
        kind: Kind,
        attributes: Arc<Attributes>,
    ) -> NodeId {
        let parent = spot.parent.map(|parent| &self.tree[parent]);
        let player = parent.map_or(self.stacks[spot.screen].player, |parent| parent.player);
        let (depth, reserved) =
            parent.map_or((0, false), |parent| (parent.depth + 1, parent.reserved));
        let style = self.styler.blank();
        let id = self.tree.nodes.insert_with_key(|id| Node {
            parent: spot.parent,
            children: Children::new(),
            depth,
            screen: spot.screen,
            scope: spot.scope,
            widget,
            kind,
            is_widget: false,
            part: None,
            owner: id,
            identity: 0,
            dirty: Dirty::FLOW | Dirty::NEW,
            attributes,
            content: Content::None,
            state: WidgetState::None,
            player,
            reserved,
            focusable: false,
            holds_target: false,
            concealed: false,
            doomed: false,
            own_states: States::empty(),
            look: Default::default(),
            style,
            states: States::empty(),
            shared_states: States::empty(),
            visible: false,
            shown: false,
            enabled: true,
            motion: None,
            zoom: 1.0,
            arrangement: Arrangement::Leaf,
            placement: Placement::Flow,
            upright: false,
            holds_scroller: false,
            flow: Children::new(),
            answers: Default::default(),
            last_input: None,
            local: Rect::default(),
            inset: Edges::default(),
            rect: Rect::default(),
            shift: Point::ZERO,
            scroll: Point::ZERO,
            painted: Default::default(),
        });
        let (is_in_new, arrives) = spot.parent.map_or((false, true), |parent| {
            let parent = &mut self.tree[parent];
            parent.children.push(id);
            (parent.dirty.contains(Dirty::NEW), parent.painted.is_placed())
        });
        if is_in_new {
            self.tree[id].dirty |= Dirty::STYLE;
        } else {
            self.tree.mark(id, Dirty::STYLE);
        }
        if arrives {
            self.tree.arrived.push(id);
        }
        id
    }

    /// A widget's node, bound but with nothing inside it yet.
    fn start_widget(
        &mut self,
        spot: Spot,
        widget: WidgetId,
        part_of: Option<(NodeId, Part)>,
    ) -> NodeId {
        let project = self.project.clone();
        let screen_id = self.stacks[spot.screen].id;
        let screen = &project.screens[screen_id];
        let template = &screen[widget];
        let id = self.insert_node(spot, widget, template.kind, template.attributes.clone());
        let identity =
            (self.tree.scopes[spot.scope].identity, self.identities.of(screen_id, screen, widget));
        let node = &mut self.tree[id];
        node.is_widget = true;
        node.identity = FxBuildHasher.hash_one(identity);
        if let Some((owner, part)) = part_of {
            (node.owner, node.part) = (owner, Some(part));
        }
        self.stacks[spot.screen].widgets += 1;
        self.work.widgets_built += 1;
        template.expressions().for_each(|expr| self.tree.subscribe_to(id, expr));
        self.bind_attributes(id, template, true);
        self.add_timers(id, template);
        id
    }

    fn finish_widget(&mut self, id: NodeId) -> NodeId {
        let behaviour = widgets::behaviour(self.tree[id].kind);
        behaviour.build(self, id);
        self.carry_widget(id);
        behaviour.bind(self, id);
        id
    }

    pub(crate) fn build_root(&mut self, screen: ScreenKey) {
        let widgets = self.project.screens[self.stacks[screen].id].widgets.len();
        self.tree.nodes.reserve((widgets * NODES_FOR_A_WIDGET).min(MOST_NODES_RESERVED));
        let spot = Spot { parent: None, screen, scope: self.stacks[screen].scope };
        let root = self.start_widget(spot, Screen::ROOT, None);
        self.stacks[screen].root = root;
        self.finish_widget(root);
        // `state()` may have asked about a widget that was built after it.
        self.tree.announce(super::Topic::States(screen));
    }

    /// Builds `widget` at the end of `parent`. With `part_of`, it also looks like that part.
    pub(crate) fn build_widget(
        &mut self,
        parent: NodeId,
        widget: WidgetId,
        scope: ScopeId,
        part_of: Option<(NodeId, Part)>,
    ) -> NodeId {
        let spot = Spot { parent: Some(parent), screen: self.tree[parent].screen, scope };
        let id = self.start_widget(spot, widget, part_of);
        self.finish_widget(id)
    }

    pub(crate) fn build_children(&mut self, id: NodeId) {
        let project = self.project.clone();
        for child in &self.template_in(&project, id).children {
            if !self.may_build_in(id) {
                break;
            }
            self.build_widget(id, *child, self.tree[id].scope, None);
        }
    }

    /// Builds a piece of `owner` at the end of `parent`. With no `part`, styles do not reach it.
    pub(crate) fn build_piece(
        &mut self,
        parent: NodeId,
        owner: NodeId,
        part: Option<Part>,
        placement: Placement,
    ) -> NodeId {
        let Node { screen, scope, widget, kind, .. } = self.tree[owner];
        let attributes = self.styler.no_attributes();
        let id = self.insert_node(
            Spot { parent: Some(parent), screen, scope },
            widget,
            kind,
            attributes,
        );
        let node = &mut self.tree[id];
        (node.owner, node.part, node.placement) = (owner, part, placement);
        self.choose_look(id);
        id
    }

    /// Builds a part of the widget that `parent` is, or is a part of.
    pub(crate) fn build_part(
        &mut self,
        parent: NodeId,
        part: Part,
        placement: Placement,
    ) -> NodeId {
        let owner = if self.tree[parent].is_widget { parent } else { self.tree[parent].owner };
        self.build_piece(parent, owner, Some(part), placement)
    }

    /// Removes `id` and all inside it.
    pub(crate) fn remove_node(&mut self, id: NodeId) {
        let Some(node) = self.tree.get(id) else { return };
        if let Some(parent) = node.parent.filter(|parent| self.tree.get(*parent).is_some()) {
            let index =
                self.tree[parent].children.iter().position(|child| *child == id).unwrap_or(0);
            self.note_focus_gap(id, parent, index);
            self.tree[parent].children.retain(|child| *child != id);
            if self.tree[id].placement == Placement::Flow {
                self.tree.reflow(parent);
            }
        }
        self.discard_subtree(id);
    }

    /// Frees `id` and all inside it. Its parent no longer lists it.
    pub(crate) fn discard_subtree(&mut self, id: NodeId) {
        let Some(node) = self.tree.nodes.get_mut(id) else { return };
        let painted = std::mem::take(&mut node.painted);
        match node.placement {
            _ if !painted.is_placed() => {}
            Placement::Row => self.tree.departed.push(painted),
            _ => self.tree.reordered = true,
        }
        (self.tree.reach_changed, self.tree.moved) = (true, true);
        self.free_node(id);
    }

    fn free_node(&mut self, id: NodeId) {
        let Some(node) = self.tree.nodes.remove(id) else { return };
        self.tree.room.free(&node);
        node.children.iter().for_each(|child| self.free_node(*child));
        if let WidgetState::Dropdown(open) = &node.state {
            self.remove_node(open.popup);
        }
        if node.is_a(Kind::RowBody) {
            self.tree.remove_scope(node.scope);
        }
        if let Some(screen) = self.stacks.screens.get_mut(node.screen).filter(|_| node.is_widget) {
            screen.widgets = screen.widgets.saturating_sub(1);
        }
    }
}
