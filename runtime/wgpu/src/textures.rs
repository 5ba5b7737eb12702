//! The device's copies of the textures, scaled down where they pass its limit.

use std::collections::BTreeMap;

use menuet::draw::{Region, Texture, TextureFormat, TextureId};

use crate::pipeline;
use crate::upload::{self, Uploader};

/// The contents of a texture, row by row with no padding.
#[derive(Clone, Copy)]
pub struct Texels<'a> {
    pub format: TextureFormat,
    pub size: [u32; 2],
    pub bytes: &'a [u8],
}

impl<'a> From<&'a Texture> for Texels<'a> {
    fn from(texture: &'a Texture) -> Self {
        Self { format: texture.format(), size: texture.size(), bytes: texture.texels() }
    }
}

impl Texels<'_> {
    fn offset(&self, x: u32, y: u32) -> usize {
        (y as usize * self.size[0] as usize + x as usize) * self.format.bytes_per_texel()
    }

    /// `region` of the copy in which each texel is the mean of a block of `shrink` of these.
    fn shrunk(&self, region: Region, shrink: [u32; 2]) -> Vec<u8> {
        let channels = self.format.bytes_per_texel();
        let block = |index: u32, axis: usize| {
            index * shrink[axis]..((index + 1) * shrink[axis]).min(self.size[axis])
        };
        let mut bytes = Vec::with_capacity((region.width * region.height) as usize * channels);
        for rows in (region.y..region.y + region.height).map(|y| block(y, 1)) {
            for columns in (region.x..region.x + region.width).map(|x| block(x, 0)) {
                let mut sums = [0; 4];
                for y in rows.clone() {
                    let row = self.offset(columns.start, y)..self.offset(columns.end, y);
                    for (index, &byte) in self.bytes[row].iter().enumerate() {
                        sums[index % channels] += usize::from(byte);
                    }
                }
                let count = rows.len() * columns.len();
                bytes.extend(sums[..channels].iter().map(|sum| ((sum + count / 2) / count) as u8));
            }
        }
        bytes
    }
}

#[derive(Debug)]
pub struct Textures {
    pub layout: wgpu::BindGroupLayout,
    copies: BTreeMap<TextureId, DeviceTexture>,
    /// The game's own textures.
    lent: BTreeMap<TextureId, wgpu::BindGroup>,
    /// Stands in for a texture that the list lacks, so that the rest of its batch is drawn.
    clear: DeviceTexture,
}

impl Textures {
    pub fn new(device: &wgpu::Device) -> Self {
        let layout =
            pipeline::layout(device, &[pipeline::UNIFORM, pipeline::texture_binding(true)]);
        let clear = DeviceTexture::new(device, &layout, TextureFormat::Rgba, [1, 1]);
        Self { layout, copies: BTreeMap::new(), lent: BTreeMap::new(), clear }
    }

    pub fn retain(&mut self, keep: impl Fn(TextureId) -> bool) {
        self.copies.retain(|id, _| keep(*id));
    }

    pub fn update(
        &mut self,
        uploader: &mut Uploader,
        id: TextureId,
        texels: Texels,
        changes: impl Iterator<Item = Region>,
    ) {
        match self.copies.get(&id) {
            Some(copy) if (copy.format, copy.size) == (texels.format, texels.size) => {
                changes.for_each(|region| copy.write(uploader, texels, region));
            }
            _ => {
                let Texels { format, size: size @ [width, height], .. } = texels;
                let copy = DeviceTexture::new(uploader.device, &self.layout, format, size);
                copy.write(uploader, texels, Region { x: 0, y: 0, width, height });
                self.copies.insert(id, copy);
            }
        }
    }

    pub fn bind_group(&self, id: TextureId) -> &wgpu::BindGroup {
        self.lent
            .get(&id)
            .unwrap_or_else(|| &self.copies.get(&id).unwrap_or(&self.clear).bind_group)
    }

    pub fn lend(&mut self, device: &wgpu::Device, id: TextureId, texture: &wgpu::Texture) {
        use wgpu::TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};
        let format = texture.format();
        let reads_as_light =
            format.has_srgb_suffix() || matches!(format, Rgba16Float | Rgba32Float | Rg11b10Ufloat);
        let uniform = upload::uniform(device, [1.0, 1.0, reads_as_light.into(), 0.0]);
        let view = texture.create_view(&Default::default());
        let resources = [uniform.as_entire_binding(), wgpu::BindingResource::TextureView(&view)];
        self.lent.insert(id, pipeline::bind(device, &self.layout, resources));
    }

    pub fn give_back(&mut self, id: TextureId) {
        self.lent.remove(&id);
    }
}

#[derive(Debug)]
struct DeviceTexture {
    format: TextureFormat,
    /// The size in the draw list.
    size: [u32; 2],
    /// How many of the list's texels, across and down, make one here.
    shrink: [u32; 2],
    texture: wgpu::Texture,
    bind_group: wgpu::BindGroup,
}

impl DeviceTexture {
    fn new(
        device: &wgpu::Device,
        layout: &wgpu::BindGroupLayout,
        format: TextureFormat,
        size: [u32; 2],
    ) -> Self {
        let limit = device.limits().max_texture_dimension_2d;
        let shrink = size.map(|side| side.div_ceil(limit));
        // Not an sRGB format: the texels are premultiplied, and so filtered, as sRGB values.
        let device_format = match format {
            TextureFormat::Mask => wgpu::TextureFormat::R8Unorm,
            TextureFormat::Rgba => wgpu::TextureFormat::Rgba8Unorm,
        };
        let device_size = [0, 1].map(|axis| size[axis].div_ceil(shrink[axis]));
        let texture = device.create_texture(&upload::describe_texture(device_format, device_size));
        let uniform = upload::pair_uniform(device, shrink);
        let view = texture.create_view(&Default::default());
        let resources = [uniform.as_entire_binding(), wgpu::BindingResource::TextureView(&view)];
        let bind_group = pipeline::bind(device, layout, resources);
        Self { format, size, shrink, texture, bind_group }
    }

    fn write(&self, uploader: &mut Uploader, texels: Texels, changed: Region) {
        if changed.width == 0 || changed.height == 0 {
            return;
        }
        if self.shrink == [1, 1] {
            let bytes = &texels.bytes[texels.offset(changed.x, changed.y)..];
            return uploader.write_texture(&self.texture, changed, bytes, texels.offset(0, 1));
        }
        let [across, down] = self.shrink;
        let (x, y) = (changed.x / across, changed.y / down);
        let width = (changed.x + changed.width).div_ceil(across) - x;
        let height = (changed.y + changed.height).div_ceil(down) - y;
        let region = Region { x, y, width, height };
        let bytes = texels.shrunk(region, self.shrink);
        uploader.write_texture(&self.texture, region, &bytes, bytes.len() / height as usize);
    }
}
