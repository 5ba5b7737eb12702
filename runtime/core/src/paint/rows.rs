//! A list's rows come and go in room that the list keeps for them, and nothing else is painted.

use std::ops::Range;

use super::order::Walk;
use super::{Layer, Painted};
use crate::Menus;
use crate::draw::{Quad, Sink, TextureId};
use crate::tree::{NodeId, Placement};

/// A list that has scrolled keeps room for this many rows on each side of those that are built.
const SPARE_ROWS: u32 = 24;
const MOST_SPARE_QUADS: u32 = 2048;

impl Menus {
    /// Follows the nodes that came and went, and says whether there was room to.
    pub(super) fn repaint_rows(&mut self, sink: &mut Sink) -> bool {
        while let Some(gone) = self.tree.departed.pop() {
            if !self.erase_row(&gone) {
                return false;
            }
        }
        (0..self.tree.arrived.len()).all(|index| self.paint_arrival(self.tree.arrived[index], sink))
    }

    fn is_current(&self, painted: &Painted) -> bool {
        painted.ordering == self.painter.ordering
    }

    fn erase_row(&mut self, row: &Painted) -> bool {
        if !self.is_current(row) {
            return true;
        }
        let quads = row.extent.start as usize..row.extent.end as usize;
        self.draw.quads.edit(self.draw.revision, quads).fill(Quad::default());
        // Those are painted outside its extent.
        row.slots[Layer::Outline as usize].room.is_empty() && !self.painter.has_lifted
    }

    /// Whether `row` is the one after `before` in their list.
    fn follows(&self, before: NodeId, row: NodeId) -> bool {
        let index = |id: NodeId| {
            let node = &self.tree[id];
            (node.placement == Placement::Row).then(|| self.tree.scopes[node.scope].index)
        };
        index(before).is_some_and(|before| Some(before + 1) == index(row))
    }

    /// The room to keep before a child of `id`: some, wherever a list has rows that are not built.
    pub(super) fn spare_before(&self, id: NodeId, index: usize) -> usize {
        let (spare, children) = (self.tree[id].painted.spare, &self.tree[id].children);
        let is_next = || index > 0 && self.follows(children[index - 1], children[index]);
        if spare == 0 || is_next() { 0 } else { spare as usize }
    }

    fn paint_arrival(&mut self, id: NodeId, sink: &mut Sink) -> bool {
        let Some((list, place)) = self.place_in_parent(id) else {
            return self.tree.get(id).is_none();
        };
        if !self.is_current(&self.tree[list].painted) {
            return true;
        }
        if self.tree[id].placement != Placement::Row || self.room_for(id, Layer::Outline, 0) > 0 {
            return false;
        } else if !self.is_in_picture(id) {
            return true;
        }
        let mut walk = Walk::new(sink, std::mem::take(&mut self.painter.row), Vec::new());
        self.paint_subtree(id, self.tree[list].painted.inner_space, &mut walk);
        let count = walk.quads.len() as u32;
        let room = self.room_between_rows(list, place, count).filter(|room| {
            let samples_atlas = |batch: &crate::draw::Batch| {
                batch.image == TextureId::IMAGES
                    && batch.quads.start <= room.start
                    && batch.quads.end >= room.end
            };
            walk.lifted.is_empty()
                && self.painter.spaces.len() <= self.painter.most_spaces
                && walk.texture.is_none_or(|texture| {
                    texture == TextureId::IMAGES
                        && walk.batches.is_empty()
                        && self.draw.batches.iter().any(samples_atlas)
                })
        });
        if let Some(room) = &room {
            let quads = room.start as usize..room.end as usize;
            self.draw.quads.edit(self.draw.revision, quads).copy_from_slice(&walk.quads);
            self.move_slots(id, room.start);
            self.tree.spaces_changed = true;
        } else if self.tree[list].children.iter().any(|row| self.is_painted_row(*row, id)) {
            self.tree[list].painted.spare = (count * SPARE_ROWS).min(MOST_SPARE_QUADS);
        }
        self.painter.row = walk.quads;
        room.is_some()
    }

    fn is_painted_row(&self, row: NodeId, other_than: NodeId) -> bool {
        let node = &self.tree[row];
        row != other_than && node.placement == Placement::Row && self.is_current(&node.painted)
    }

    /// Room for `count` quads at `place` among the children of `list`, beside the row's neighbour.
    fn room_between_rows(&self, list: NodeId, place: usize, count: u32) -> Option<Range<u32>> {
        let (children, painted) =
            (&self.tree[list].children, |id: &NodeId| &self.tree[*id].painted);
        let before = children[..place].iter().rfind(|id| self.is_current(painted(id)));
        let after = children[place + 1..].iter().find(|id| self.is_current(painted(id)))?;
        let own_end = painted(&list).slots[Layer::Body as usize].room.end;
        let free = before.map_or(own_end, |id| painted(id).extent.end)..painted(after).extent.start;
        let last = free.end.checked_sub(count).filter(|last| *last >= free.start)?;
        let start = if self.follows(children[place], *after) { last } else { free.start };
        Some(start..start + count)
    }

    /// Tells `id` and all inside it that their quads lie `by` further on.
    fn move_slots(&mut self, id: NodeId, by: u32) {
        let Painted { slots: [body, outline], extent, .. } = &mut self.tree[id].painted;
        for range in [&mut body.room, &mut outline.room, extent] {
            *range = range.start + by..range.end + by;
        }
        for index in 0..self.tree[id].children.len() {
            self.move_slots(self.tree[id].children[index], by);
        }
    }
}
