//! The window's pixels.

use std::sync::{Arc, OnceLock};

use menuet::draw::DrawList;
use menuet_wgpu::{Renderer, wgpu};
use wgpu::CurrentSurfaceTexture as Acquired;
use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::WindowError;

/// How an attempt to draw ended.
pub enum Drawn {
    /// There is nothing more to do until something changes.
    Done,
    /// No image was to be had this time.
    TryAgain,
    /// The surface or its device is gone, and must be made anew.
    Lost(WindowError),
}

pub struct Surface {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    /// Its size is zero while it has to be applied.
    config: wgpu::SurfaceConfiguration,
    view_format: wgpu::TextureFormat,
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
    /// The first error of the device, on which wgpu would otherwise panic.
    failure: Arc<OnceLock<String>>,
}

impl Surface {
    pub fn new(window: Arc<Window>, display: &OwnedDisplayHandle) -> Result<Self, WindowError> {
        // GL is started only if nothing else is there, since that is slow and prints warnings.
        let (surface, adapter) = [wgpu::Backends::PRIMARY, wgpu::Backends::SECONDARY]
            .into_iter()
            .find_map(|backends| connect(&window, display, backends))
            .ok_or(WindowError::NoAdapter)?;
        let mut config =
            surface.get_default_config(&adapter, 0, 0).ok_or(WindowError::NoAdapter)?;
        config.present_mode = wgpu::PresentMode::AutoVsync;
        // Not an sRGB format, so that colours blend as they do in CSS.
        let formats = surface.get_capabilities(&adapter).formats;
        let plain = formats.into_iter().find(|format| matches!(format, Bgra8Unorm | Rgba8Unorm));
        config.format = plain.unwrap_or(config.format);
        let view_format = config.format.remove_srgb_suffix();
        config.view_formats.extend((view_format != config.format).then_some(view_format));

        let descriptor =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| WindowError::Device(error.to_string()))?;
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error| _ = on_error.set(error.to_string())));
        device.set_device_lost_callback(move |_, message| _ = on_loss.set(message));
        let renderer = Renderer::new(&device, view_format);
        Ok(Self { window, surface, config, view_format, device, queue, renderer, failure })
    }

    pub fn draw(&mut self, list: &DrawList) -> Drawn {
        let longest = self.device.limits().max_texture_dimension_2d;
        let [width, height] = list.size().map(|side| side.min(longest));
        if width == 0 || height == 0 {
            return Drawn::Done;
        }
        if (self.config.width, self.config.height) != (width, height) {
            (self.config.width, self.config.height) = (width, height);
            self.surface.configure(&self.device, &self.config);
        }
        // To ask a surface whose configuration was refused for an image is a panic.
        if let Some(failure) = self.failure.get() {
            return lost(failure);
        }
        let drawn = match self.surface.get_current_texture() {
            Acquired::Success(image) => self.present(image, list),
            Acquired::Suboptimal(image) => {
                self.config.width = 0;
                self.present(image, list)
            }
            Acquired::Outdated => {
                self.config.width = 0;
                Drawn::TryAgain
            }
            Acquired::Timeout | Acquired::Occluded => Drawn::TryAgain,
            Acquired::Lost | Acquired::Validation => lost("the window's surface is lost"),
        };
        self.failure.get().map_or(drawn, |failure| lost(failure))
    }

    fn present(&mut self, image: wgpu::SurfaceTexture, list: &DrawList) -> Drawn {
        self.renderer.prepare(&self.device, &self.queue, list);
        let format = Some(self.view_format);
        let view = &image
            .texture
            .create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() });
        let load = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let target =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.renderer.render(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        }));
        self.queue.submit([encoder.finish()]);
        self.window.pre_present_notify();
        self.queue.present(image);
        Drawn::Done
    }
}

fn lost(cause: &str) -> Drawn {
    Drawn::Lost(WindowError::Device(cause.into()))
}

fn connect(
    window: &Arc<Window>,
    display: &OwnedDisplayHandle,
    backends: wgpu::Backends,
) -> Option<(wgpu::Surface<'static>, wgpu::Adapter)> {
    let mut descriptor =
        wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
    descriptor.backends &= backends;
    let instance = wgpu::Instance::new(descriptor);
    let surface = instance.create_surface(window.clone());
    let surface = surface.inspect_err(|error| log::debug!("{error}")).ok()?;
    let options =
        wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
    let adapter = pollster::block_on(instance.request_adapter(&options));
    Some((surface, adapter.inspect_err(|error| log::debug!("{error}")).ok()?))
}
