//! The paint pass: keeps the draw list equal to the tree, rewriting only what changed.

mod node;
mod order;
mod rows;
mod spaces;
mod transform;

use std::ops::Range;

use menuet_schema::language::Edges;

pub(crate) use transform::Affine;

use crate::draw::{Quad, Sink, TextureId};
use crate::tree::{Content, Dirty, NodeId, Placement};
use crate::widgets::WidgetState;
use crate::{Menus, Point, Rect};

/// A node's room in the draw list.
#[derive(Clone, Debug, Default)]
struct Slots {
    room: Range<u32>,
    used: u32,
    /// Its images that are not in the shared atlas, which end a batch.
    own_textures: Box<[(u32, TextureId)]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layer {
    /// Behind its children.
    Body,
    /// Its outline, in front of its siblings.
    Outline,
}

/// Where a node is in the draw list.
#[derive(Debug, Default)]
pub(crate) struct Painted {
    /// The ordering that gave it its slots. Slots from an earlier one mean nothing.
    ordering: u32,
    space: u32,
    /// The space that cuts its images to its corners.
    rounding: Option<u32>,
    /// The space of the children that scroll in it.
    inner_space: u32,
    /// It has a space that cuts its children.
    clips: bool,
    /// Its `space` follows its transform and opacity.
    has_own_space: bool,
    /// Where the corner of its box was in the window, when its quads were last written.
    corner: Point,
    /// The whole pixels that its box took.
    pixels: Rect,
    slots: [Slots; 2],
    /// The room of its body and of all inside it.
    extent: Range<u32>,
    /// How many quads a list keeps room for, wherever it may get new rows.
    spare: u32,
}

impl Painted {
    pub fn is_placed(&self) -> bool {
        self.ordering != 0
    }

    fn image_space(&self) -> u32 {
        self.rounding.unwrap_or(self.space)
    }

    /// Whether a space is cut to its box.
    pub fn has_clip(&self) -> bool {
        self.clips || self.rounding.is_some()
    }

    pub fn has_own_space(&self) -> bool {
        self.has_own_space
    }
}

#[derive(Default)]
pub(crate) struct Painter {
    ordering: u32,
    sink: Sink,
    /// What each of the draw list's spaces follows.
    spaces: Vec<spaces::Origin>,
    /// Rows leave their spaces behind. Past this many, the table is made afresh.
    most_spaces: usize,
    /// Something is painted apart from what it is in.
    has_lifted: bool,
    /// Where a new row is painted, before it has a place.
    row: Vec<Quad>,
    atlas_epoch: u32,
}

fn bytes(quads: &[Quad]) -> &[u8] {
    bytemuck::cast_slice(quads)
}

fn own_textures(sink: &Sink) -> impl Iterator<Item = (u32, TextureId)> + '_ {
    sink.images.iter().copied().filter(|(_, texture)| *texture != TextureId::IMAGES)
}

impl Menus {
    pub(crate) fn needs_paint(&self) -> bool {
        let tree = &self.tree;
        tree.reordered
            || tree.spaces_changed
            || !(tree.to_paint.is_empty()
                && tree.to_move.is_empty()
                && tree.arrived.is_empty()
                && tree.departed.is_empty())
    }

    /// Orders the draw list afresh if the new look of `id` needs a space that it does not have.
    pub(crate) fn follow_look_in_paint(&mut self, id: NodeId) {
        let painted = &self.tree[id].painted;
        let lacks_space = self.look(id).transforms && !painted.has_own_space;
        self.tree.reordered |= painted.is_placed() && lacks_space;
    }

    pub(crate) fn paint_pass(&mut self) {
        self.draw.begin();
        let mut sink = std::mem::take(&mut self.painter.sink);
        self.draw.size = self.window.size;
        self.tree.reordered = self.tree.reordered || !self.repaint_rows(&mut sink);
        self.tree.arrived.clear();
        self.tree.departed.clear();
        for index in 0..self.tree.to_move.len() {
            let id = self.tree.to_move[index];
            if self.tree.unmark(id, Dirty::MOVE) && !self.tree.reordered && !self.move_quads(id) {
                self.tree.mark(id, Dirty::PAINT);
            }
        }
        self.tree.to_move.clear();
        while let Some(id) = self.tree.to_paint.pop() {
            if self.tree.unmark(id, Dirty::PAINT) && !self.tree.reordered {
                self.tree.reordered = !self.repaint(id, &mut sink);
            }
        }
        // An atlas that fills up evicts, and all that was painted before then is painted again.
        for _ in 0..3 {
            let epoch = self.media.epoch();
            let evicted = std::mem::replace(&mut self.painter.atlas_epoch, epoch) != epoch;
            if !std::mem::take(&mut self.tree.reordered) && !evicted {
                break;
            }
            self.paint_everything(&mut sink);
        }
        if std::mem::take(&mut self.tree.spaces_changed) {
            self.update_spaces();
        }
        self.painter.sink = sink;
        self.draw.end();
    }

    /// How far painting would move the quads of `id`, if it would do no more than that.
    fn follow_box(&mut self, id: NodeId) -> Option<Point> {
        let node = &mut self.tree.nodes[id];
        if node.zoom != 1.0
            || node.placement == Placement::Scrim
            || node.painted.ordering != self.painter.ordering
        {
            return None;
        }
        let view = &self.stacks[node.screen].view;
        let rect = view.to_window(node.rect);
        let (old, new) = (node.painted.pixels, rect.snapped());
        let (from, to, by) = (node.painted.corner, rect.origin(), new.origin() - old.origin());
        // Content is placed from the exact box, and its halves round away from zero.
        let rounds_alike = || {
            (to - by, from + by) == (from, to)
                && [from.x, from.y, to.x, to.y].iter().all(|side| *side >= 0.0)
        };
        let follows_pixels = match node.content {
            Content::None => !matches!(node.state, WidgetState::Custom(_)),
            Content::Image(_) => node.inset == Edges::default(),
            _ => false,
        };
        let by = match &node.content {
            _ if old.size() == new.size() && (follows_pixels || rounds_alike()) => by,
            Content::Text(text) if let [body, Slots { used: 0, .. }] = &node.painted.slots => {
                let drawn = &self.draw.quads[body.room.start as usize..][..body.used as usize];
                text.paragraph.offset_to(view.to_window(node.content_rect()), drawn)?
            }
            _ => return None,
        };
        (node.painted.pixels, node.painted.corner) = (new, to);
        Some(by)
    }

    /// Moves the quads of `id` after its box, and says whether painting would have done just that.
    fn move_quads(&mut self, id: NodeId) -> bool {
        let Some(by) = self.follow_box(id) else { return false };
        let node = &self.tree[id];
        for Slots { room, used, .. } in node.painted.slots.iter().filter(|slots| slots.used > 0) {
            let room = room.start as usize..room.end as usize;
            // All of the room, so that neighbours' changes join into one.
            for quad in &mut self.draw.quads.edit(self.draw.revision, room)[..*used as usize] {
                quad.rect = quad.rect.moved(by);
            }
        }
        true
    }

    /// Paints `id` in the room that it has, and says whether that was enough.
    fn repaint(&mut self, id: NodeId, sink: &mut Sink) -> bool {
        let showing = self.is_painted(id);
        if self.tree[id].painted.ordering != self.painter.ordering {
            return !showing || !self.is_drawn(self.tree[id].screen);
        }
        if self.tree[id].rounds_image() != self.tree[id].painted.rounding.is_some() {
            return false;
        }
        for layer in [Layer::Body, Layer::Outline] {
            let is_drawn = showing && self.has_layer(id, layer);
            if !is_drawn && self.tree[id].painted.slots[layer as usize].used == 0 {
                continue;
            }
            sink.clear();
            if is_drawn {
                self.paint_layer(id, layer, sink);
            }
            let slots = &mut self.tree[id].painted.slots[layer as usize];
            let (start, count) = (slots.room.start as usize, sink.quads.len());
            if count > slots.room.len()
                || !own_textures(sink).eq(slots.own_textures.iter().copied())
            {
                return false;
            }
            // An image from the atlas needs a batch that has the atlas.
            if sink.images.len() > slots.own_textures.len() {
                let batch =
                    self.draw.batches.iter().find(|batch| batch.quads.contains(&slots.room.start));
                if !batch.is_some_and(|batch| {
                    batch.image == TextureId::IMAGES && batch.quads.end >= slots.room.end
                }) {
                    return false;
                }
            }
            let used = std::mem::replace(&mut slots.used, count as u32) as usize;
            if used != count || bytes(&self.draw.quads[start..start + count]) != bytes(&sink.quads)
            {
                let quads =
                    self.draw.quads.edit(self.draw.revision, start..start + count.max(used));
                quads[..count].copy_from_slice(&sink.quads);
                quads[count..].fill(Quad::default());
            }
        }
        true
    }

    /// Whether `id` is shown, or is inside something that is animating out.
    fn is_painted(&self, id: NodeId) -> bool {
        self.tree[id].shown
            || !self.moving.is_empty() && self.tree.ancestors(id).all(|id| self.is_in_picture(id))
    }

    /// The same, of `id` alone.
    fn is_in_picture(&self, id: NodeId) -> bool {
        self.tree[id].visible || self.tree[id].doomed || self.is_leaving(id)
    }
}
