//! The draw list: all that a renderer needs to show the menus.
//!
//! Draw each [`Batch`] in order, as instanced [`Quad`]s, blending premultiplied colours. Keep the
//! [`Revision`] that you last uploaded, and ask each buffer and texture what changed since.

mod buffer;
mod list;
mod quad;
mod sink;
mod texture;

pub use buffer::Buffer;
pub use list::{Batch, DrawList, Revision};
pub use quad::{Quad, QuadKind, Space};
pub(crate) use sink::Sink;
pub use texture::{Region, Texture, TextureFormat, TextureId, Textures};
