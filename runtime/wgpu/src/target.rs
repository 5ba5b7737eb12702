//! What a renderer draws into.

use wgpu::TextureFormat;

/// The attachments of the render pass that the menus are drawn in.
///
/// ```
/// use menuet_wgpu::Target;
/// use wgpu::TextureFormat::{Depth32Float, Rgba16Float};
///
/// let target = Target::new(Rgba16Float).with_samples(4).with_depth(Depth32Float);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub(crate) format: TextureFormat,
    pub(crate) samples: u32,
    pub(crate) depth: Option<TextureFormat>,
    pub(crate) linear: bool,
}

impl Target {
    /// One colour attachment of this format, with one sample a pixel and no depth.
    pub fn new(format: TextureFormat) -> Self {
        use TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};
        let float = matches!(format, Rg11b10Ufloat | Rgba16Float | Rgba32Float);
        Self { format, samples: 1, depth: None, linear: float || format.has_srgb_suffix() }
    }

    /// With this many samples a pixel.
    pub fn with_samples(self, samples: u32) -> Self {
        Self { samples, ..self }
    }

    /// With a depth or stencil attachment, which the menus neither test nor write.
    pub fn with_depth(self, format: TextureFormat) -> Self {
        Self { depth: Some(format), ..self }
    }

    /// Says whether shaders write linear light to this target, or sRGB values. Unless told, sRGB
    /// and float formats take linear light and the others sRGB values.
    pub fn with_linear_light(self, linear: bool) -> Self {
        Self { linear, ..self }
    }
}

impl From<TextureFormat> for Target {
    fn from(format: TextureFormat) -> Self {
        Self::new(format)
    }
}
