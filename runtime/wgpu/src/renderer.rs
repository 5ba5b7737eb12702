//! Keeps a device's copy of a draw list up to date, and draws it.

use menuet::draw::{Batch, DrawList, Revision, TextureId};

use crate::Target;
use crate::pipeline::{self, IMAGE_GROUP, MASKS_GROUP, VIEW_GROUP};
use crate::quads::Quads;
use crate::textures::Textures;
use crate::upload::Uploader;
use crate::view::View;

/// What one frame asks of the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// The bytes of quads, spaces and texels that were uploaded.
    pub uploaded_bytes: u64,
    /// The draw calls that [`Renderer::render`] makes.
    pub draw_calls: usize,
}

/// Draws a [`DrawList`] in a game's render pass.
///
/// It holds one list at a time, so use one renderer for each list in a frame. They may share a
/// device. After a lost device, make a new one: the list has all that it needs.
#[derive(Debug)]
pub struct Renderer {
    pipeline: wgpu::RenderPipeline,
    seen: Option<Revision>,
    batches: Vec<Batch>,
    pub(crate) view: View,
    pub(crate) quads: Quads,
    pub(crate) textures: Textures,
}

impl Renderer {
    /// A renderer for passes into `target`, which may be just a texture format.
    ///
    /// As with any pipeline, a format that the device cannot blend, or a sample count that it
    /// lacks, is a wgpu validation error.
    pub fn new(device: &wgpu::Device, target: impl Into<Target>) -> Self {
        let (view, textures) = (View::new(device), Textures::new(device));
        let pipeline = pipeline::create(device, target.into(), &view.layout, &textures.layout);
        Self {
            pipeline,
            seen: None,
            batches: Vec::new(),
            view,
            quads: Quads::new(device),
            textures,
        }
    }

    /// Uploads what changed in `list` since the last call: nothing, if it is idle.
    pub fn prepare(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, list: &DrawList) -> Work {
        let mut uploader = Uploader::new(device, queue);
        let seen = self.seen.replace(list.revision());
        if seen != self.seen {
            let (spaces, quads, textures) = (list.spaces(), list.quads(), list.textures());
            self.view.update(&mut uploader, list.size(), spaces, spaces.changes_since(seen));
            self.quads.update(&mut uploader, quads, quads.changes_since(seen));
            self.textures.retain(|id| textures.get(id).is_some());
            for (id, texture) in textures.iter() {
                let changes = texture.changes_since(seen);
                self.textures.update(&mut uploader, id, texture.into(), changes);
            }
            self.set_batches(list.batches());
        }
        Work { uploaded_bytes: uploader.bytes, draw_calls: self.batches.len() }
    }

    /// Shows one of the game's own textures wherever the menus show the image that has `id`.
    ///
    /// The id is from [`Menus::set_texture`](menuet::Menus::set_texture). The texture is 2D, filterable
    /// and has `TEXTURE_BINDING`. It is opaque or premultiplied, and is read afresh in each render.
    pub fn set_texture(&mut self, device: &wgpu::Device, id: TextureId, texture: &wgpu::Texture) {
        self.textures.lend(device, id, texture);
    }

    /// Lets go of one of the game's textures.
    pub fn remove_texture(&mut self, id: TextureId) {
        self.textures.give_back(id);
    }

    /// Draws the list last prepared, stretched over the pass's viewport.
    ///
    /// It sets the pass's pipeline, its first three bind groups and its first vertex buffer.
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        if self.batches.is_empty() {
            return;
        }
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(VIEW_GROUP, &self.view.bind_group, &[]);
        pass.set_bind_group(MASKS_GROUP, self.textures.bind_group(TextureId::MASKS), &[]);
        for batch in &self.batches {
            pass.set_bind_group(IMAGE_GROUP, self.textures.bind_group(batch.image), &[]);
            self.quads.draw(pass, &batch.quads);
        }
    }

    /// Keeps the batches that have something to draw, and says how many they are.
    pub(crate) fn set_batches(&mut self, batches: &[Batch]) -> usize {
        let held = |batch: &Batch| Batch { quads: self.quads.held(&batch.quads), ..*batch };
        let shows = |batch: &Batch| self.view.has_area() && !batch.quads.is_empty();
        self.batches.clear();
        self.batches.extend(batches.iter().map(held).filter(shows));
        self.batches.len()
    }
}
