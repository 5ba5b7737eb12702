//! Lays the draw list out afresh: every quad, in paint order, with room to change.

use super::spaces::Origin;
use super::{Layer, Slots, own_textures};
use crate::Menus;
use crate::draw::{Batch, Quad, Sink, TextureId};
use crate::tree::{Arrangement, Content, Dirty, NodeId, Placement, States};

/// About the mean, with a text's glyphs and the room that is kept.
const QUADS_FOR_A_NODE: usize = 5;

pub(super) struct Walk<'a> {
    sink: &'a mut Sink,
    pub quads: Vec<Quad>,
    pub batches: Vec<Batch>,
    /// What the last batch samples, once an image has decided that.
    pub texture: Option<TextureId>,
    /// Dragged nodes and pop-ups, which go over the rest of their screen.
    pub lifted: Vec<NodeId>,
}

impl<'a> Walk<'a> {
    /// Starts with nothing, in the memory of `quads` and `batches`.
    pub fn new(sink: &'a mut Sink, mut quads: Vec<Quad>, mut batches: Vec<Batch>) -> Self {
        quads.clear();
        batches.clear();
        Self { sink, quads, batches, texture: None, lifted: Vec::new() }
    }

    fn sample(&mut self, at: u32, texture: TextureId) {
        if let Some(earlier) = self.texture.replace(texture).filter(|earlier| *earlier != texture) {
            self.end_batch(at, earlier);
        }
    }

    fn end_batch(&mut self, end: u32, image: TextureId) {
        let start = self.batches.last().map_or(0, |batch| batch.quads.end);
        self.batches.extend((end > start).then_some(Batch { quads: start..end, image }));
    }
}

impl Menus {
    pub(super) fn paint_everything(&mut self, sink: &mut Sink) {
        self.painter.ordering = self.painter.ordering.wrapping_add(1).max(1);
        self.painter.spaces.clear();
        self.painter.has_lifted = false;
        let (quads, batches) = (
            std::mem::take(self.draw.quads.edit_all(self.draw.revision)),
            std::mem::take(&mut self.draw.batches),
        );
        let mut walk = Walk::new(sink, quads, batches);
        walk.quads.reserve(self.tree.nodes.len() * QUADS_FOR_A_NODE);
        for screen in self.drawn_screens() {
            if !self.stacks[screen].view.viewport.has_area() {
                continue;
            }
            let (root, viewport) =
                (self.stacks[screen].root, self.add_space(Origin::Viewport(screen)));
            self.paint_subtree(root, viewport, &mut walk);
            self.paint_outline_slots(root, &mut walk);
            while let Some(id) = walk.lifted.pop() {
                self.painter.has_lifted = true;
                let space =
                    self.add_space(Origin::Lifted { id, parent: self.tree[root].painted.space });
                self.paint_subtree(id, space, &mut walk);
                self.paint_outline_slots(id, &mut walk);
            }
        }
        walk.end_batch(walk.quads.len() as u32, walk.texture.unwrap_or(TextureId::IMAGES));
        *self.draw.quads.edit_all(self.draw.revision) = walk.quads;
        self.draw.batches = walk.batches;
        self.paint_overlays();
        self.painter.most_spaces = self.painter.spaces.len() * 3 / 2 + 64;
        self.tree.spaces_changed = true;
    }

    pub(super) fn paint_subtree(&mut self, id: NodeId, around: u32, walk: &mut Walk) {
        let (node, start) = (&self.tree[id], walk.quads.len() as u32);
        let shifts = !matches!(
            node.placement,
            Placement::Flow | Placement::Knob(..) | Placement::Bar(..) | Placement::Span(..)
        );
        let moves = shifts
            || node.parent.is_none()
            || node.own_states.contains(States::DRAGGED)
            || self.look(id).transforms;
        let clips = node.clips();
        let scrim = node
            .children
            .first()
            .copied()
            .filter(|first| self.tree[*first].placement == Placement::Scrim);
        if let Some(scrim) = scrim.filter(|scrim| self.tree[*scrim].visible) {
            let space = self.add_space(Origin::Scrim { root: id, parent: around });
            self.paint_subtree(scrim, space, walk);
        }
        let space = if moves { self.add_space(Origin::Own { id, parent: around }) } else { around };
        let rounding = self.tree[id]
            .rounds_image()
            .then(|| self.add_space(Origin::Rounding { id, parent: space }));
        let painted = &mut self.tree[id].painted;
        (painted.rounding, painted.has_own_space) = (rounding, moves);
        (painted.ordering, painted.space, painted.clips) = (self.painter.ordering, space, clips);
        painted.slots[Layer::Outline as usize] = Slots::default();
        self.tree.unmark(id, Dirty::PAINT);
        self.paint_slots(id, Layer::Body, walk);

        let inner = if clips { self.add_space(Origin::Inner { id, parent: space }) } else { space };
        self.paint_children(
            id,
            [space, inner],
            self.tree[id].arrangement == Arrangement::Layers,
            walk,
        );
        if self.tree[id].arrangement != Arrangement::Layers {
            self.paint_outlines(id, walk);
        }
        let painted = &mut self.tree[id].painted;
        (painted.inner_space, painted.extent) = (inner, start..walk.quads.len() as u32);
    }

    /// Children that do not `overlap` have their outlines painted after the last of them.
    fn paint_children(
        &mut self,
        id: NodeId,
        [outer, inner]: [u32; 2],
        overlap: bool,
        walk: &mut Walk,
    ) {
        for index in 0..self.tree[id].children.len() {
            walk.quads.resize(walk.quads.len() + self.spare_before(id, index), Quad::default());
            let child = self.tree[id].children[index];
            let node = &self.tree[child];
            // A hidden part keeps its room, so that showing it changes nothing else.
            if node.placement == Placement::Scrim || node.is_widget && !self.is_in_picture(child) {
                continue;
            }
            if node.own_states.contains(States::DRAGGED)
                || matches!(node.placement, Placement::Popup(_))
            {
                walk.lifted.push(child);
            } else if node.arrangement == Arrangement::Transparent {
                self.tree[child].painted =
                    super::Painted { ordering: self.painter.ordering, ..Default::default() };
                self.paint_children(child, [outer, inner], overlap, walk);
            } else {
                self.paint_subtree(
                    child,
                    if node.scrolls_with_parent() { inner } else { outer },
                    walk,
                );
                if overlap {
                    self.paint_outline_slots(child, walk);
                }
            }
        }
    }

    fn paint_outlines(&mut self, id: NodeId, walk: &mut Walk) {
        for index in 0..self.tree[id].children.len() {
            let child = self.tree[id].children[index];
            match &self.tree[child] {
                node if node.painted.ordering != self.painter.ordering => {}
                node if node.arrangement == Arrangement::Transparent => {
                    self.paint_outlines(child, walk)
                }
                _ => self.paint_outline_slots(child, walk),
            }
        }
    }

    fn paint_outline_slots(&mut self, id: NodeId, walk: &mut Walk) {
        if self.has_layer(id, Layer::Outline) || self.look(id).outlines {
            self.paint_slots(id, Layer::Outline, walk);
        }
    }

    fn paint_slots(&mut self, id: NodeId, layer: Layer, walk: &mut Walk) {
        walk.sink.clear();
        if self.has_layer(id, layer) && self.is_painted(id) {
            self.paint_layer(id, layer, walk.sink);
        }
        let (start, used) = (walk.quads.len() as u32, walk.sink.quads.len() as u32);
        for index in 0..walk.sink.images.len() {
            let (at, texture) = walk.sink.images[index];
            walk.sample(start + at, texture);
        }
        let end = start + self.room_for(id, layer, used);
        walk.quads.extend_from_slice(&walk.sink.quads);
        walk.quads.resize(end as usize, Quad::default());
        let slots = &mut self.tree[id].painted.slots[layer as usize];
        (slots.room, slots.used) = (start..end, used);
        if !(slots.own_textures.is_empty() && walk.sink.images.is_empty()) {
            slots.own_textures = own_textures(walk.sink).collect();
        }
    }

    /// How many quads to keep room for, so that a change of state or text seldom needs more.
    pub(super) fn room_for(&self, id: NodeId, layer: Layer, used: u32) -> u32 {
        let (node, look) = (&self.tree[id], self.look(id));
        if layer == Layer::Outline {
            let for_players = if self.outlines_players(id) { self.players.count as u32 } else { 0 };
            return used.max(u32::from(look.outlines) + for_players);
        }
        let for_content = match node.content {
            Content::Text(_) => used / 4 + 4,
            // It is still to load.
            Content::Image(_) => u32::from(used == 0),
            _ => 0,
        };
        let for_states = if look.states.is_empty() && node.visible { 0 } else { 2 };
        used + for_content + for_states
    }
}
