//! Draws Menuet menus with wgpu: in a game's render pass with [`Renderer`], or to an image with
//! [`Offscreen`].
//!
//! ```no_run
//! # fn frame(device: &wgpu::Device, queue: &wgpu::Queue, pass: &mut wgpu::RenderPass,
//! #          draw_list: &menuet::draw::DrawList) {
//! use menuet_wgpu::{Renderer, Target};
//!
//! let mut renderer = Renderer::new(device, Target::new(wgpu::TextureFormat::Bgra8Unorm));
//!
//! // Each frame:
//! renderer.prepare(device, queue, draw_list);
//! renderer.render(pass);
//! # }
//! ```

mod offscreen;
mod pipeline;
mod quads;
mod renderer;
mod target;
#[cfg(test)]
mod tests;
mod textures;
mod upload;
mod view;

pub use offscreen::{Offscreen, OffscreenError};
pub use renderer::{Renderer, Work};
pub use target::Target;
pub use wgpu;
