//! One texture that many stamps share. It grows to a limit, and then starts afresh.

use etagere::{BucketedAtlasAllocator, size2};
use rustc_hash::FxHashMap;

use super::prompts::Part;
use super::stamp::Stamp;
use super::text::GlyphKey;
use crate::draw::{Quad, QuadKind, Region, TextureId, Textures};
use crate::{Color, Point, Rect};

const FIRST_SIDE: i32 = 256;
/// Blank stamps take no room in the texture, so their number needs a limit of its own.
const MOST_SLOTS: usize = 1 << 16;

/// Names a stamp. Equal keys have equal texels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Glyph(GlyphKey),
    Picture { serial: u32, level: usize },
    Art { part: Part, variant: u64, height: u32 },
}

/// Where a stamp lies in its atlas.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub origin: Point,
    pub texels: Rect,
}

impl Slot {
    /// The quad that draws it at `point`, with `zoom` pixels for each texel.
    pub fn quad(self, kind: QuadKind, point: Point, zoom: f32, color: Color) -> Quad {
        let rect = Rect::at(self.origin, self.texels.size()).scaled(zoom).moved(point);
        Quad { rect, detail: bytemuck::cast(self.texels), color, kind, ..Quad::default() }
    }
}

pub(super) struct Atlas {
    texture: TextureId,
    longest_side: i32,
    packer: BucketedAtlasAllocator,
    slots: FxHashMap<Key, Slot>,
    pub evictions: u32,
    /// It was emptied in this frame, so it holds only what is on screen, and to evict would
    /// start a repaint that ends the same way, for ever.
    is_refilling: bool,
    /// What is on screen does not fit, so new stamps are refused until the next frame.
    pub is_overfull: bool,
}

impl Atlas {
    pub fn new(texture: TextureId, longest_side: i32) -> Self {
        Self {
            texture,
            longest_side,
            packer: BucketedAtlasAllocator::new(size2(FIRST_SIDE, FIRST_SIDE)),
            slots: FxHashMap::default(),
            evictions: 0,
            is_refilling: false,
            is_overfull: false,
        }
    }

    pub fn start_frame(&mut self) {
        (self.is_refilling, self.is_overfull) = (false, false);
    }

    /// The slot for `key`, which `draw` fills if it is new. `None` if there is no room.
    #[inline]
    pub fn slot(
        &mut self,
        key: Key,
        textures: &mut Textures,
        draw: impl FnOnce() -> Stamp,
    ) -> Option<Slot> {
        match self.slots.get(&key) {
            Some(slot) => Some(*slot),
            None if self.is_overfull => None,
            None => self.insert(key, draw, textures),
        }
    }

    #[inline(never)]
    fn insert(
        &mut self,
        key: Key,
        draw: impl FnOnce() -> Stamp,
        textures: &mut Textures,
    ) -> Option<Slot> {
        let stamp = &draw();
        let mut slot = self.place(stamp, textures);
        if slot.is_none() && !self.is_refilling {
            self.packer.clear();
            self.slots.clear();
            self.evictions = self.evictions.wrapping_add(1);
            self.is_refilling = true;
            slot = self.place(stamp, textures);
        }
        self.is_overfull = slot.is_none();
        self.slots.insert(key, slot?);
        slot
    }

    fn place(&mut self, stamp: &Stamp, textures: &mut Textures) -> Option<Slot> {
        let [width, height] = stamp.size;
        if self.slots.len() == MOST_SLOTS {
            return None;
        } else if stamp.texels.is_empty() {
            return Some(Slot::default());
        }
        let corner = loop {
            if let Some(room) = self.packer.allocate(size2(width as i32, height as i32)) {
                break room.rectangle.min.to_u32();
            }
            match self.packer.size().to_array() {
                [_, height] if height >= self.longest_side => return None,
                [width, height] if width == height => self.packer.grow(size2(width * 2, height)),
                [width, _] => self.packer.grow(size2(width, width)),
            }
        };
        let size = self.packer.size().to_u32().to_array();
        if textures.get(self.texture)?.size() != size {
            textures.grow(self.texture, size);
        }
        let region = Region { x: corner.x, y: corner.y, width, height };
        textures.write(self.texture, region, &stamp.texels);
        Some(Slot {
            origin: Point::new(stamp.origin[0] as f32, stamp.origin[1] as f32),
            texels: Rect::new(corner.x as f32, corner.y as f32, width as f32, height as f32),
        })
    }
}
