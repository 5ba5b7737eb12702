//! Small bitmaps on their way into an atlas.

use ab_glyph_rasterizer::{Rasterizer, point};
use image::{GrayImage, imageops};
use swash::zeno::{self, Bounds, Command, Mask, PathData, Style, Transform};

/// The longest side of a stamp. A font can claim any size for a glyph.
pub(super) const LONGEST_SIDE: f32 = 2048.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Stamp {
    /// Its top left corner, from the point that it is drawn at.
    pub origin: [i32; 2],
    pub size: [u32; 2],
    /// Row by row, in the format of its atlas.
    pub texels: Vec<u8>,
}

impl Stamp {
    pub fn blank(origin: [i32; 2], size: [u32; 2]) -> Self {
        Self { origin, size, texels: vec![0; size[0] as usize * size[1] as usize] }
    }

    /// A blank mask with room for `bounds` and `margin` pixels around them. `transform` turns nothing.
    pub fn around(bounds: Bounds, transform: Transform, margin: f32) -> Self {
        let bounds =
            Bounds::from_points([bounds.min, bounds.max].map(|at| transform.transform_point(at)));
        let margin = zeno::Vector::new(margin, margin);
        let (min, max) = ((bounds.min - margin).floor(), (bounds.max + margin).ceil());
        let is_sane = [min.x, min.y, max.x - min.x, max.y - min.y]
            .iter()
            .all(|length| length.abs() <= LONGEST_SIDE);
        if !is_sane {
            return Self::default();
        }
        Self::blank([min.x as i32, min.y as i32], [(max.x - min.x) as u32, (max.y - min.y) as u32])
    }

    /// Fills a blank mask with a glyph's outline, several times as fast as [`draw`](Self::draw).
    pub fn fill(&mut self, path: &[Command], transform: Transform, raster: &mut Rasterizer) {
        if self.texels.is_empty() {
            return;
        }
        let transform = transform.then_translate(-self.origin[0] as f32, -self.origin[1] as f32);
        let placed = |at| {
            let at = transform.transform_point(at);
            point(at.x, at.y)
        };
        raster.reset(self.size[0] as usize, self.size[1] as usize);
        let (mut start, mut pen) = (point(0.0, 0.0), point(0.0, 0.0));
        for command in path {
            let from = pen;
            match *command {
                Command::MoveTo(to) => {
                    raster.draw_line(from, start);
                    (start, pen) = (placed(to), placed(to));
                }
                Command::LineTo(to) => {
                    pen = placed(to);
                    raster.draw_line(from, pen);
                }
                Command::QuadTo(by, to) => {
                    pen = placed(to);
                    raster.draw_quad(from, placed(by), pen);
                }
                Command::CurveTo(first, second, to) => {
                    pen = placed(to);
                    raster.draw_cubic(from, placed(first), placed(second), pen);
                }
                Command::Close => {
                    pen = start;
                    raster.draw_line(from, pen);
                }
            }
        }
        raster.draw_line(pen, start);
        let texels = &mut self.texels[..];
        raster.for_each_pixel(|index, covered| texels[index] = to_byte(covered));
    }

    /// Sets a mask to `tone` where `path` covers it.
    pub fn draw<'a>(
        &mut self,
        path: impl PathData,
        style: impl Into<Style<'a>>,
        transform: Transform,
        tone: u8,
    ) {
        if self.texels.is_empty() {
            return;
        }
        let transform = transform.then_translate(-self.origin[0] as f32, -self.origin[1] as f32);
        let (coverage, _) = Mask::new(path)
            .style(style)
            .transform(Some(transform))
            .size(self.size[0], self.size[1])
            .render();
        for (texel, covered) in self.texels.iter_mut().zip(coverage) {
            *texel = scaled(*texel, 255 - covered).saturating_add(scaled(tone, covered));
        }
    }

    /// Blurs a mask as CSS does. It needs a margin of one and a half times `radius`.
    pub fn blur(&mut self, radius: f32) {
        let [width, height] = self.size;
        let mask = GrayImage::from_raw(width, height, std::mem::take(&mut self.texels));
        // Boxes are far quicker than a true Gaussian, but too coarse for a small radius.
        let blur = if radius < 6.0 { imageops::blur } else { imageops::fast_blur };
        self.texels = mask
            .filter(|mask| !mask.is_empty())
            .map_or_else(Vec::new, |mask| blur(&mask, radius / 2.0).into_raw());
    }
}

/// From 0 to 1 or more, as 0 to 255. Added to 2^23, a float has its whole part in its lowest bits,
/// which is several times as quick as a cast.
fn to_byte(share: f32) -> u8 {
    let share = if share < 1.0 { share } else { 1.0 };
    (share * 255.0 + (1 << 23) as f32).to_bits() as u8
}

/// Multiplies the colour of each RGBA texel by its alpha.
pub(super) fn premultiply(texels: &mut [u8]) {
    for [red, green, blue, alpha] in texels.as_chunks_mut().0 {
        if *alpha != 255 {
            for channel in [red, green, blue] {
                *channel = scaled(*channel, *alpha);
            }
        }
    }
}

fn scaled(value: u8, by: u8) -> u8 {
    ((u16::from(value) * u16::from(by) + 127) / 255) as u8
}
