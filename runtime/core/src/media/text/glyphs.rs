//! Rasterises glyphs.

use std::hash::{Hash, Hasher};
use std::io::Cursor;

use ab_glyph_rasterizer::Rasterizer;
use bytemuck::{NoUninit, cast};
use image::codecs::png::PngDecoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder};
use rustc_hash::FxHashMap;
use skrifa::bitmap::{BitmapData, Origin};
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::{Join, Placement, Stroke, Transform};

use super::face::Face;
use super::outline::Outline;
use crate::Point;
use crate::media::stamp::{LONGEST_SIDE, Stamp, premultiply};

/// Sizes are kept in these parts of a pixel.
const STEPS: f32 = 8.0;
/// The places within a pixel where a small glyph can start.
const PHASES: f32 = 3.0;
/// Larger glyphs start on whole pixels, where nobody sees half a pixel of error.
const PHASED_PIXELS: f32 = 28.0;
/// How many outlines are kept for the other phases of their glyphs.
const KEPT_OUTLINES: usize = 256;
/// The room that a larger glyph took to rasterise is given back.
const KEPT_RASTER_TEXELS: usize = 128 * 128;
/// The widest outline, spread and blur.
const WIDEST_EFFECT: f32 = 128.0;
/// How much a face that has no bold is thickened on each side, in ems.
const FALSE_BOLD: f32 = 0.02;

/// What makes a glyph into its outline or shadow.
#[repr(C)]
#[derive(Clone, Copy, Default, NoUninit)]
pub(super) struct Effect {
    grow: u16,
    blur: u16,
}

impl Effect {
    pub fn new(grow: f32, blur: f32) -> Self {
        Self { grow: in_steps(grow.min(WIDEST_EFFECT)), blur: in_steps(blur.min(WIDEST_EFFECT)) }
    }

    pub fn grow(self) -> f32 {
        f32::from(self.grow) / STEPS
    }
}

fn in_steps(pixels: f32) -> u16 {
    (pixels * STEPS + 0.5) as u16
}

/// All that a glyph's texels depend on.
#[repr(C)]
#[derive(Clone, Copy, NoUninit)]
pub(in crate::media) struct GlyphKey {
    face: u32,
    id: u16,
    size: u16,
    /// The face's own, unless it is varied or thickened.
    weight: u16,
    phase: u16,
    effect: Effect,
}

// As one number, since each glyph that is drawn is looked up.
impl PartialEq for GlyphKey {
    fn eq(&self, other: &Self) -> bool {
        cast::<_, u128>(*self) == cast::<_, u128>(*other)
    }
}

impl Eq for GlyphKey {}

impl Hash for GlyphKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(cast(*self));
    }
}

impl GlyphKey {
    /// The key for a glyph at `pen`, and the pixel to draw its stamp at.
    #[inline]
    pub(super) fn new(
        face: &Face,
        weight: u32,
        id: u16,
        pixels: f32,
        effect: Effect,
        pen: Point,
    ) -> (Self, Point) {
        let is_phased = pixels < PHASED_PIXELS && !face.has_color;
        let (x, phase) = if is_phased {
            let steps = nearest(pen.x * PHASES);
            (steps.div_euclid(PHASES as i32), steps.rem_euclid(PHASES as i32) as u16)
        } else {
            (nearest(pen.x), 0)
        };
        let is_reweighted = face.has_weight_axis || weight >= 600.max(face.weight + 200);
        let key = Self {
            face: face.id,
            id,
            size: in_steps(pixels),
            weight: if is_reweighted { weight } else { face.weight } as u16,
            phase,
            effect,
        };
        (key, Point::new(x as f32, nearest(pen.y) as f32))
    }

    /// The key for the same glyph in the colour atlas, which holds no effects.
    pub(super) fn in_color(self) -> Self {
        Self { effect: Effect::default(), ..self }
    }

    fn pixels(self) -> f32 {
        f32::from(self.size) / STEPS
    }
}

/// `f32::round` is a library call on most targets, and this runs for every glyph.
fn nearest(value: f32) -> i32 {
    (value + 0.5_f32.copysign(value)) as i32
}

#[derive(Default)]
pub(in crate::media) struct Glyphs {
    context: ScaleContext,
    outlines: FxHashMap<GlyphKey, Outline>,
    /// An outline is read here first, so that the one that is kept never grows.
    draft: Outline,
    raster: Option<Rasterizer>,
}

impl Glyphs {
    /// A glyph's coverage.
    pub(super) fn rasterize(&mut self, face: &Face, key: GlyphKey) -> Stamp {
        let plain = GlyphKey { phase: 0, effect: Effect::default(), ..key };
        if !self.outlines.contains_key(&plain) {
            if self.outlines.len() == KEPT_OUTLINES {
                self.outlines.clear();
            }
            let outline = self.outline(face, key.weight.into(), key.id, key.pixels()).clone();
            self.outlines.insert(plain, outline);
        }
        let Outline { path, bounds } = &self.outlines[&plain];
        if key.size == 0 || path.is_empty() {
            return Stamp::default();
        }
        let is_thickened = !face.has_weight_axis && u32::from(key.weight) != face.weight;
        let grow = key.effect.grow() + if is_thickened { FALSE_BOLD * key.pixels() } else { 0.0 };
        let blur = f32::from(key.effect.blur) / STEPS;
        let upright =
            Transform::scale(1.0, -1.0).then_translate(f32::from(key.phase) / PHASES, 0.0);
        let mut stamp = Stamp::around(*bounds, upright, grow + 1.5 * blur);
        stamp.fill(path, upright, self.raster.get_or_insert_with(|| Rasterizer::new(0, 0)));
        self.raster.take_if(|_| stamp.texels.len() > KEPT_RASTER_TEXELS);
        if grow > 0.0 {
            stamp.draw(&path[..], Stroke::new(2.0 * grow).join(Join::Round), upright, 255);
        }
        if blur > 0.0 {
            stamp.blur(blur);
        }
        stamp
    }

    /// A glyph in its own colours, premultiplied. Blank if it has none.
    pub(super) fn rasterize_color(&mut self, face: &Face, key: GlyphKey) -> Stamp {
        let stamp = || self.with_layers(face, key).or_else(|| from_bitmap(face, key));
        (key.pixels() >= 1.0).then(stamp).flatten().unwrap_or_default()
    }

    fn with_layers(&mut self, face: &Face, key: GlyphKey) -> Option<Stamp> {
        let location = face.location(key.weight.into());
        let coordinates = location.coords().iter().map(|coordinate| coordinate.to_bits());
        let builder = self.context.builder(face.font()).size(key.pixels());
        let mut scaler = builder.normalized_coords(coordinates).build();
        let bounds = scaler.scale_color_outline(key.id)?.bounds();
        if bounds.width().max(bounds.height()) > LONGEST_SIDE {
            return None;
        }
        let image = Render::new(&[Source::ColorOutline(0)]).render(&mut scaler, key.id)?;
        let Placement { left, top, width, height } = image.placement;
        Some(Stamp { origin: [left, -top], size: [width, height], texels: image.data })
    }

    /// A glyph's outline in pixels, with `y` upwards.
    pub fn outline(&mut self, face: &Face, weight: u32, id: u16, pixels: f32) -> &Outline {
        face.read_outline(id, weight, pixels, &mut self.draft);
        &self.draft
    }
}

/// `swash` can read these too, but one damaged byte keeps it busy for minutes.
fn from_bitmap(face: &Face, key: GlyphKey) -> Option<Stamp> {
    let bitmap = face.bitmap(key.id, key.pixels())?;
    let BitmapData::Png(bytes) = bitmap.data else { return None };
    let decoder = PngDecoder::new(Cursor::new(bytes)).ok()?;
    let ((width, height), zoom) = (decoder.dimensions(), key.pixels() / bitmap.ppem_y);
    if width.max(height) as f32 * zoom.max(1.0) > LONGEST_SIDE {
        return None;
    }
    let mut picture = DynamicImage::from_decoder(decoder).ok()?.into_rgba8();
    premultiply(&mut picture);
    let size = [width, height].map(|side| nearest(side as f32 * zoom).max(1) as u32);
    let rise = if bitmap.placement_origin == Origin::BottomLeft { height as f32 } else { 0.0 };
    let origin = [bitmap.inner_bearing_x, -bitmap.inner_bearing_y - rise];
    let texels = imageops::resize(&picture, size[0], size[1], FilterType::Triangle).into_raw();
    Some(Stamp { origin: origin.map(|offset| nearest(offset * zoom)), size, texels })
}
