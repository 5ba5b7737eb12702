//! The draw list itself.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Buffer, Quad, Space, TextureId, Textures};

/// One state of one draw list. While it stays the same, so does the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    pub(super) list: u64,
    pub(super) frame: u64,
}

/// A run of quads that one draw call covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// Indices into [`DrawList::quads`].
    pub quads: Range<u32>,
    /// What its image quads sample. Glyphs always sample [`TextureId::MASKS`].
    pub image: TextureId,
}

/// Everything to draw, in paint order, in window pixels.
#[derive(Debug)]
pub struct DrawList {
    pub(crate) revision: Revision,
    pub(crate) size: [u32; 2],
    pub(crate) quads: Buffer<Quad>,
    pub(crate) spaces: Buffer<Space>,
    pub(crate) batches: Vec<Batch>,
    pub(crate) textures: Textures,
}

impl DrawList {
    pub(crate) fn new() -> Self {
        // Lists are told apart so that one renderer can be handed any of them.
        static LISTS: AtomicU64 = AtomicU64::new(0);
        let revision = Revision { list: LISTS.fetch_add(1, Ordering::Relaxed), frame: 0 };
        Self {
            revision,
            size: [0, 0],
            quads: Buffer::new(revision),
            spaces: Buffer::new(revision),
            batches: Vec::new(),
            textures: Textures::new(revision),
        }
    }

    /// Starts a frame that changes something.
    pub(crate) fn begin(&mut self) {
        self.revision.frame += 1;
        self.textures.now = self.revision;
    }

    /// Ends the frame. Texels that arrive before the next one belong to that.
    pub(crate) fn end(&mut self) {
        self.textures.now.frame = self.revision.frame + 1;
    }

    /// The list's present state.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The width and height of the window, in pixels. Either may be zero.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The quads, back to front.
    pub fn quads(&self) -> &Buffer<Quad> {
        &self.quads
    }

    /// The spaces that the quads refer to.
    pub fn spaces(&self) -> &Buffer<Space> {
        &self.spaces
    }

    /// The draw calls, in order.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// The textures that the quads sample.
    pub fn textures(&self) -> &Textures {
        &self.textures
    }
}
