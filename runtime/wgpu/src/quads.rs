//! The device's copy of the quads.

use std::ops::Range;

use menuet::draw::Quad;

use crate::upload::{self, Mirror, Uploader};

const STRIDE: usize = size_of::<Quad>();

#[derive(Debug)]
pub struct Quads {
    buffer: wgpu::Buffer,
    mirror: Mirror,
    /// The most that the device can hold.
    limit: usize,
}

impl Quads {
    pub fn new(device: &wgpu::Device) -> Self {
        let limit = device.limits().max_buffer_size.min(u32::MAX.into()) as usize / STRIDE;
        Self { buffer: create(device, 1), mirror: Mirror::default(), limit }
    }

    pub fn update(
        &mut self,
        uploader: &mut Uploader,
        quads: &[Quad],
        changes: impl Iterator<Item = Range<usize>>,
    ) {
        let plan = self.mirror.plan(quads.len(), self.limit, changes);
        if let Some(capacity) = plan.new_capacity {
            self.buffer = create(uploader.device, capacity);
        }
        for range in plan.ranges {
            let bytes = bytemuck::cast_slice(&quads[range.clone()]);
            uploader.write_buffer(&self.buffer, range.start * STRIDE, bytes);
        }
    }

    /// The part of `quads` that is on the device.
    pub fn held(&self, quads: &Range<u32>) -> Range<u32> {
        quads.start..quads.end.min(self.mirror.capacity() as u32)
    }

    /// Draws quads that are [`held`](Self::held).
    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, quads: &Range<u32>) {
        // The buffer's offset stands in for a base instance, which WebGL lacks.
        pass.set_vertex_buffer(0, self.buffer.slice(u64::from(quads.start) * STRIDE as u64..));
        pass.draw(0..4, 0..quads.end - quads.start);
    }
}

fn create(device: &wgpu::Device, capacity: usize) -> wgpu::Buffer {
    upload::buffer(device, (capacity * STRIDE) as u64, wgpu::BufferUsages::VERTEX)
}
