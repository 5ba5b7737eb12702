//! Where one widget's quads are gathered as it is painted.

use super::{Quad, TextureId};

#[derive(Debug, Default)]
pub(crate) struct Sink {
    pub quads: Vec<Quad>,
    /// The texture of each image quad, by its index in `quads`.
    pub images: Vec<(u32, TextureId)>,
    /// The space that the quads lie in.
    pub space: u32,
}

impl Sink {
    pub fn push(&mut self, quad: Quad) {
        self.quads.push(Quad { space: self.space, ..quad });
    }

    pub fn push_image(&mut self, quad: Quad, texture: TextureId) {
        self.images.push((self.quads.len() as u32, texture));
        self.push(quad);
    }

    pub fn clear(&mut self) {
        self.quads.clear();
        self.images.clear();
    }
}
