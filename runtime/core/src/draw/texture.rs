//! The textures that quads sample. Their pixels stay here, so a lost device loses nothing.

use std::collections::BTreeMap;

use super::Revision;
use super::buffer::Journal;

/// Names a texture of one draw list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TextureId(u32);

impl TextureId {
    /// The atlas of glyph coverage. It is always there.
    pub const MASKS: Self = Self(0);
    /// The atlas of small images. It is always there.
    pub const IMAGES: Self = Self(1);
}

/// What a texel holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextureFormat {
    /// One byte of coverage.
    Mask,
    /// Four bytes: sRGB red, green and blue, each already multiplied by the alpha that follows.
    Rgba,
}

impl TextureFormat {
    /// The size of one texel.
    pub fn bytes_per_texel(self) -> usize {
        match self {
            Self::Mask => 1,
            Self::Rgba => 4,
        }
    }
}

/// A rectangle of texels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    /// The first column.
    pub x: u32,
    /// The first row.
    pub y: u32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

/// An image for the GPU. It may change size, and then all of it counts as changed.
#[derive(Debug)]
pub struct Texture {
    format: TextureFormat,
    size: [u32; 2],
    texels: Vec<u8>,
    journal: Journal<Region>,
}

impl Texture {
    /// What a texel holds.
    pub fn format(&self) -> TextureFormat {
        self.format
    }

    /// The width and height, neither of them zero.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The texels, row by row from the top, with no padding.
    pub fn texels(&self) -> &[u8] {
        &self.texels
    }

    /// The regions to upload to a copy made at `seen`, or with `None` to a new copy.
    pub fn changes_since(&self, seen: Option<Revision>) -> impl Iterator<Item = Region> + '_ {
        let [width, height] = self.size;
        self.journal.since(seen, Region { x: 0, y: 0, width, height })
    }
}

/// The textures of a draw list. A renderer drops its copy of any that is no longer here.
#[derive(Debug)]
pub struct Textures {
    textures: BTreeMap<TextureId, Texture>,
    next_id: u32,
    pub(super) now: Revision,
}

impl Textures {
    pub(super) fn new(now: Revision) -> Self {
        let mut textures = Self { textures: BTreeMap::new(), next_id: 0, now };
        textures.add(TextureFormat::Mask, [1, 1], vec![0]);
        textures.add(TextureFormat::Rgba, [1, 1], vec![0; 4]);
        textures
    }

    /// The texture with this id, unless it is one of [the game's own](crate::Menus::set_texture).
    pub fn get(&self, id: TextureId) -> Option<&Texture> {
        self.textures.get(&id)
    }

    /// Every texture.
    pub fn iter(&self) -> impl Iterator<Item = (TextureId, &Texture)> {
        self.textures.iter().map(|(id, texture)| (*id, texture))
    }

    /// An id that no other texture has, or will have.
    pub(crate) fn reserve(&mut self) -> TextureId {
        self.next_id += 1;
        TextureId(self.next_id - 1)
    }

    pub(crate) fn add(
        &mut self,
        format: TextureFormat,
        size: [u32; 2],
        texels: Vec<u8>,
    ) -> TextureId {
        let id = self.reserve();
        self.textures.insert(id, Texture { format, size, texels, journal: Journal::new(self.now) });
        id
    }

    pub(crate) fn remove(&mut self, id: TextureId) {
        self.textures.remove(&id);
    }

    /// Makes a texture larger. Its texels keep their places.
    pub(crate) fn grow(&mut self, id: TextureId, size: [u32; 2]) {
        let Some(texture) = self.textures.get_mut(&id) else { return };
        let blank = vec![0; size[0] as usize * size[1] as usize * texture.format.bytes_per_texel()];
        let old = std::mem::replace(&mut texture.texels, blank);
        let [width, height] = std::mem::replace(&mut texture.size, size);
        texture.journal.record_everything(self.now);
        self.write(id, Region { x: 0, y: 0, width, height }, &old);
    }

    /// Replaces `region` with `texels`, which are row by row with no padding.
    pub(crate) fn write(&mut self, id: TextureId, region: Region, texels: &[u8]) {
        let Some(texture) = self.textures.get_mut(&id).filter(|_| region.width > 0) else { return };
        let texel = texture.format.bytes_per_texel();
        let rows = texture.texels.chunks_exact_mut(texture.size[0] as usize * texel);
        let new_rows = texels.chunks_exact(region.width as usize * texel);
        for (row, new) in rows.skip(region.y as usize).zip(new_rows) {
            row[region.x as usize * texel..][..new.len()].copy_from_slice(new);
        }
        texture.journal.record(self.now, region);
    }
}
