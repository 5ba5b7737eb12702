//! Pictures of a draw list, with no window.

use image::RgbaImage;
use menuet::draw::DrawList;

use crate::{Renderer, upload};

/// Not an sRGB format, so that colours blend as they do in CSS.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OffscreenError {
    /// The system has no GPU driver, not even one that runs on the CPU.
    #[error(
        "no graphics adapter was found; with no GPU, install a software driver such as Mesa's \
         (mesa-vulkan-drivers on Debian and Ubuntu)"
    )]
    NoAdapter,
    /// The picture is past the device's limits.
    #[error(
        "a picture of {} x {} is too large for the graphics device, which allows {longest_side} \
         pixels a side and {most_pixels} in all", size[0], size[1]
    )]
    TooLarge {
        /// The width and height that were asked for.
        size: [u32; 2],
        /// The limit on each of them.
        longest_side: u32,
        /// The limit on their product.
        most_pixels: u64,
    },
    /// The device would not start, ran out of memory or was lost.
    #[error("the graphics device failed: {0}")]
    Device(String),
}

fn failed(cause: impl ToString) -> OffscreenError {
    OffscreenError::Device(cause.to_string())
}

/// Renders draw lists to images, on a device of its own. Keep it for many pictures, of any lists
/// and sizes: starting a device is the slow part.
#[derive(Debug)]
pub struct Offscreen {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
}

impl Offscreen {
    /// Starts the system's default adapter. The variable `WGPU_BACKEND` can choose the back end.
    pub fn new() -> Result<Self, OffscreenError> {
        let adapter = find_adapter(wgpu::Backends::all().with_env())?;
        Self::on(&adapter, adapter.limits())
    }

    pub(crate) fn on(
        adapter: &wgpu::Adapter,
        limits: wgpu::Limits,
    ) -> Result<Self, OffscreenError> {
        let descriptor = wgpu::DeviceDescriptor { required_limits: limits, ..Default::default() };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(failed)?;
        let renderer = catching(&device, || Ok(Renderer::new(&device, FORMAT)))?;
        Ok(Self { device, queue, renderer })
    }

    /// Draws `list` over opaque black, at its own size.
    pub fn render(&mut self, list: &DrawList) -> Result<RgbaImage, OffscreenError> {
        self.render_with(list.size(), |renderer, device, queue| {
            renderer.prepare(device, queue, list);
        })
    }

    pub(crate) fn render_with(
        &mut self,
        size @ [width, height]: [u32; 2],
        prepare: impl FnOnce(&mut Renderer, &wgpu::Device, &wgpu::Queue),
    ) -> Result<RgbaImage, OffscreenError> {
        let Self { device, queue, renderer } = self;
        check_size(size, &device.limits())?;
        if size.contains(&0) {
            return Ok(RgbaImage::new(width, height));
        }
        let bytes = catching(device, || {
            prepare(renderer, device, queue);
            let texture = device.create_texture(&describe_attachment(FORMAT, size));
            let view = texture.create_view(&Default::default());
            let mut encoder = device.create_command_encoder(&Default::default());
            renderer.render(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(cleared_to_black(&view))],
                ..Default::default()
            }));
            finish_and_read(device, queue, encoder, &texture)
        })?;
        RgbaImage::from_raw(width, height, bytes).ok_or_else(|| failed("the picture is cut short"))
    }
}

/// GL is started only if nothing else is there, since that is slow and prints warnings.
pub(crate) fn find_adapter(allowed: wgpu::Backends) -> Result<wgpu::Adapter, OffscreenError> {
    let find = |backends: wgpu::Backends| {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: backends & allowed,
            ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
        });
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()));
        adapter.inspect_err(|error| log::debug!("{error}")).ok()
    };
    let tiers = [wgpu::Backends::PRIMARY, wgpu::Backends::SECONDARY];
    tiers.into_iter().find_map(find).ok_or(OffscreenError::NoAdapter)
}

fn check_size(size: [u32; 2], limits: &wgpu::Limits) -> Result<(), OffscreenError> {
    let longest_side = limits.max_texture_dimension_2d;
    let most_pixels = limits.max_buffer_size / 4;
    if size.iter().any(|side| *side > longest_side)
        || u64::from(padded_row(size[0] * 4)) * u64::from(size[1]) > limits.max_buffer_size
    {
        return Err(OffscreenError::TooLarge { size, longest_side, most_pixels });
    }
    Ok(())
}

/// Runs `work`, and returns the device's errors where wgpu would panic on them.
fn catching<T>(
    device: &wgpu::Device,
    work: impl FnOnce() -> Result<T, OffscreenError>,
) -> Result<T, OffscreenError> {
    use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
    let scopes = [Validation, Internal, OutOfMemory].map(|kind| device.push_error_scope(kind));
    let result = work();
    let errors: Vec<_> =
        scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
    errors.first().map_or(result, |error| Err(failed(error)))
}

fn padded_row(bytes: u32) -> u32 {
    bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

/// Describes a texture that is drawn into and read back.
pub(crate) fn describe_attachment(
    format: wgpu::TextureFormat,
    size: [u32; 2],
) -> wgpu::TextureDescriptor<'static> {
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
    wgpu::TextureDescriptor { usage, ..upload::describe_texture(format, size) }
}

pub(crate) fn cleared_to_black(view: &wgpu::TextureView) -> wgpu::RenderPassColorAttachment<'_> {
    let load = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

/// Submits `encoder`, and waits for what it leaves in `texture`, row by row with no padding.
pub(crate) fn finish_and_read(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    mut encoder: wgpu::CommandEncoder,
    texture: &wgpu::Texture,
) -> Result<Vec<u8>, OffscreenError> {
    let row = texture.width() * upload::texel_bytes(texture);
    let pitch = padded_row(row);
    let size = u64::from(pitch) * u64::from(texture.height());
    let buffer = upload::buffer(device, size, wgpu::BufferUsages::MAP_READ);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(pitch), ..Default::default() };
    let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
    encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
    queue.submit([encoder.finish()]);
    // A mapping that fails is an error of `get_mapped_range` too.
    buffer.map_async(wgpu::MapMode::Read, .., |_| {});
    device.poll(wgpu::PollType::wait_indefinitely()).map_err(failed)?;
    let padded = buffer.get_mapped_range(..).map_err(failed)?;
    let rows = padded.chunks_exact(pitch as usize).map(|padded| &padded[..row as usize]);
    Ok(rows.collect::<Vec<_>>().concat())
}
