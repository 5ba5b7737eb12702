//! What every batch shares: the window's size, the spaces and the sampler.
//!
//! The spaces are rows of a float texture, since WebGL has no storage buffers and its uniforms
//! hold only 256 of them.

use std::ops::Range;

use menuet::draw::{Region, Space};
use wgpu::BindingResource::{Sampler, TextureView};

use crate::pipeline;
use crate::upload::{self, Mirror, Uploader};

const TEXELS_PER_SPACE: usize = 4;
const SPACES_PER_ROW: usize = 256;
const _: () = assert!(size_of::<Space>() == TEXELS_PER_SPACE * size_of::<[f32; 4]>());

#[derive(Debug)]
pub struct View {
    pub layout: wgpu::BindGroupLayout,
    pub bind_group: wgpu::BindGroup,
    size: [u32; 2],
    size_uniform: wgpu::Buffer,
    spaces: wgpu::Texture,
    mirror: Mirror,
    /// The most spaces that the device can hold.
    limit: usize,
}

impl View {
    pub fn new(device: &wgpu::Device) -> Self {
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let bindings = [pipeline::UNIFORM, pipeline::texture_binding(false), sampler];
        let layout = pipeline::layout(device, &bindings);
        let size_uniform = upload::pair_uniform(device, [0, 0]);
        let (spaces, bind_group) = create(device, &layout, &size_uniform, 1);
        let limit = device.limits().max_texture_dimension_2d as usize * SPACES_PER_ROW;
        let mirror = Mirror::default();
        Self { layout, bind_group, size: [0, 0], size_uniform, spaces, mirror, limit }
    }

    pub fn has_area(&self) -> bool {
        !self.size.contains(&0)
    }

    pub fn update(
        &mut self,
        uploader: &mut Uploader,
        size: [u32; 2],
        spaces: &[Space],
        changes: impl Iterator<Item = Range<usize>>,
    ) {
        if std::mem::replace(&mut self.size, size) != size {
            uploader.write_pair(&self.size_uniform, size);
        }
        let plan = self.mirror.plan(spaces.len(), self.limit, changes);
        if let Some(capacity) = plan.new_capacity {
            let rows = capacity.div_ceil(SPACES_PER_ROW) as u32;
            if rows > self.spaces.height() {
                (self.spaces, self.bind_group) =
                    create(uploader.device, &self.layout, &self.size_uniform, rows);
            }
        }
        for range in plan.ranges {
            for row in range.start / SPACES_PER_ROW..range.end.div_ceil(SPACES_PER_ROW) {
                let first = range.start.max(row * SPACES_PER_ROW);
                let part = &spaces[first..range.end.min((row + 1) * SPACES_PER_ROW)];
                let region = Region {
                    x: (first % SPACES_PER_ROW * TEXELS_PER_SPACE) as u32,
                    y: row as u32,
                    width: (part.len() * TEXELS_PER_SPACE) as u32,
                    height: 1,
                };
                let bytes = bytemuck::cast_slice(part);
                uploader.write_texture(&self.spaces, region, bytes, bytes.len());
            }
        }
    }
}

fn create(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    size_uniform: &wgpu::Buffer,
    rows: u32,
) -> (wgpu::Texture, wgpu::BindGroup) {
    let size = [(SPACES_PER_ROW * TEXELS_PER_SPACE) as u32, rows];
    let spaces =
        device.create_texture(&upload::describe_texture(wgpu::TextureFormat::Rgba32Float, size));
    let bilinear = device.create_sampler(&wgpu::SamplerDescriptor {
        label: Some("menuet"),
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let view = spaces.create_view(&Default::default());
    let resources = [size_uniform.as_entire_binding(), TextureView(&view), Sampler(&bilinear)];
    (spaces, pipeline::bind(device, layout, resources))
}
