//! Making buffers and textures, and writing to them.

use std::ops::Range;

use menuet::draw::Region;

/// Writes to a device, and counts the bytes.
pub struct Uploader<'a> {
    pub device: &'a wgpu::Device,
    queue: &'a wgpu::Queue,
    pub bytes: u64,
}

impl<'a> Uploader<'a> {
    pub fn new(device: &'a wgpu::Device, queue: &'a wgpu::Queue) -> Self {
        Self { device, queue, bytes: 0 }
    }

    pub fn write_buffer(&mut self, buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]) {
        self.queue.write_buffer(buffer, offset as u64, bytes);
        self.bytes += bytes.len() as u64;
    }

    /// Fills a [`pair_uniform`].
    pub fn write_pair(&mut self, uniform: &wgpu::Buffer, pair: [u32; 2]) {
        self.write_buffer(uniform, 0, bytemuck::bytes_of(&padded(pair)));
    }

    /// Fills `region` from `bytes`, in which each row starts `pitch` bytes after the last.
    pub fn write_texture(
        &mut self,
        texture: &wgpu::Texture,
        region: Region,
        bytes: &[u8],
        pitch: usize,
    ) {
        let Region { x, y, width, height } = region;
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x, y, z: 0 },
                ..texture.as_image_copy()
            },
            bytes,
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(pitch as u32), ..Default::default() },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
        self.bytes += u64::from(width) * u64::from(height) * u64::from(texel_bytes(texture));
    }
}

pub fn texel_bytes(texture: &wgpu::Texture) -> u32 {
    texture.format().block_copy_size(None).unwrap_or(0)
}

/// A buffer that can be written to.
pub fn buffer(device: &wgpu::Device, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("menuet"),
        size,
        usage: usage | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

/// A uniform of two numbers.
pub fn pair_uniform(device: &wgpu::Device, pair: [u32; 2]) -> wgpu::Buffer {
    uniform(device, padded(pair))
}

pub fn uniform(device: &wgpu::Device, numbers: [f32; 4]) -> wgpu::Buffer {
    let uniform = buffer(device, size_of::<[f32; 4]>() as u64, wgpu::BufferUsages::UNIFORM);
    device.queue().write_buffer(&uniform, 0, bytemuck::bytes_of(&numbers));
    uniform
}

/// WebGL's uniforms come in multiples of 16 bytes.
fn padded([x, y]: [u32; 2]) -> [f32; 4] {
    [x as f32, y as f32, 0.0, 0.0]
}

/// Describes a texture that is written to and sampled.
pub fn describe_texture(
    format: wgpu::TextureFormat,
    [width, height]: [u32; 2],
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: Some("menuet"),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

/// Decides which parts of an array to upload to its copy on the device.
#[derive(Debug, Default)]
pub struct Mirror {
    capacity: usize,
    ranges: Vec<Range<usize>>,
}

/// What brings a copy up to date.
pub struct Plan<'a> {
    /// The copy must be made anew, with room for this many items.
    pub new_capacity: Option<usize>,
    /// The items to upload: in order, and none twice.
    pub ranges: &'a [Range<usize>],
}

impl Mirror {
    /// Plans for an array of `len` items, of which the device can hold `limit`.
    pub fn plan(
        &mut self,
        len: usize,
        limit: usize,
        changes: impl Iterator<Item = Range<usize>>,
    ) -> Plan<'_> {
        let len = len.min(limit);
        let new_capacity = (len > self.capacity).then(|| len.next_power_of_two().min(limit));
        self.ranges.clear();
        if let Some(capacity) = new_capacity {
            self.capacity = capacity;
            self.ranges.push(0..len);
        } else {
            let changes = changes.map(|range| range.start..range.end.min(len));
            self.ranges.extend(changes.filter(|range| !range.is_empty()));
            self.ranges.sort_unstable_by_key(|range| range.start);
            self.ranges.dedup_by(|next, kept| {
                let joins = next.start <= kept.end;
                if joins {
                    kept.end = kept.end.max(next.end);
                }
                joins
            });
        }
        Plan { new_capacity, ranges: &self.ranges }
    }

    /// How many items the copy has room for.
    pub fn capacity(&self) -> usize {
        self.capacity
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_that_touch_are_uploaded_once() {
        let mut mirror = Mirror::default();
        mirror.plan(100, 1000, [].into_iter());
        let plan = mirror.plan(90, 1000, [50..60, 2..9, 3..4, 9..12, 85..95, 96..99].into_iter());
        assert_eq!((plan.new_capacity, plan.ranges), (None, &[2..12, 50..60, 85..90][..]));
    }

    #[test]
    fn a_copy_grows_no_further_than_the_limit() {
        let mut mirror = Mirror::default();
        let plan = mirror.plan(5000, 1000, [].into_iter());
        assert_eq!((plan.new_capacity, plan.ranges.first()), (Some(1000), Some(&(0..1000))));
        assert_eq!(mirror.plan(6000, 1000, [].into_iter()).new_capacity, None);
    }
}
