//! Turns placed clusters into quads, and keeps those for the next time.

use menuet_schema::language::{ImageFit, InkStyle, Shadow, Stroke};
use menuet_schema::limits::FONT_PIXELS;

use super::face::Face;
use super::fonts::Sheet;
use super::glyphs::{Effect, GlyphKey};
use super::paragraph::{Block, Paragraph};
use super::place::{Placement, whole_pixels};
use super::recipe::{CELL_ASCENT, Setting};
use super::shaper::{Cluster, Role, Shaped};
use crate::draw::{Quad, QuadKind, Sink, TextureId};
use crate::media::atlas::{Key, Slot};
use crate::media::{Canvas, Media};
use crate::{Color, Point, Rect, Size};

/// How far the middle of a capital lies above the baseline, in ems.
const MIDDLE: f32 = 0.365;

/// A paragraph's quads, relative to the start of its first baseline.
#[derive(Default)]
pub(super) struct Painted {
    conditions: Option<Conditions>,
    sink: Sink,
    bounds: Rect,
    /// The first quad after the shadow's and the outline's.
    first_letter: usize,
    /// The ink's colour, if some letters do not simply take it.
    baked_color: Option<Color>,
}

/// All that the quads depend on, but for their colour and origin.
#[derive(PartialEq)]
struct Conditions {
    room: Option<Size>,
    scale: f32,
    outline: Option<Stroke>,
    shadow: Option<Shadow>,
    epoch: u32,
}

impl Painted {
    pub fn forget(&mut self) {
        self.conditions = None;
    }

    fn origin_in(&self, rect: Rect, block: &Block) -> Point {
        let x = rect.x + (rect.width - self.bounds.width) * block.rules.align;
        Point::new(x, rect.center().y - self.bounds.center().y).round()
    }

    fn replay(&self, origin: Point, color: Color, sink: &mut Sink) {
        let (first, space) = (sink.quads.len(), sink.space);
        let images = self.sink.images.iter();
        sink.images.extend(images.map(|(quad, texture)| (first as u32 + quad, *texture)));
        let inked = if self.baked_color.is_none() { self.first_letter } else { usize::MAX };
        sink.quads.extend(self.sink.quads.iter().enumerate().map(|(index, quad)| Quad {
            rect: quad.rect.moved(origin),
            color: if index >= inked { color } else { quad.color },
            space,
            ..*quad
        }));
    }
}

impl Paragraph {
    /// How far to move the quads that were `drawn` for it to lie in `rect`, if they are all its own
    /// and painting would do no more than that.
    pub fn offset_to(&self, rect: Rect, drawn: &[Quad]) -> Option<Point> {
        let (block, painted) = (self.block.as_ref()?, &self.painted);
        let Conditions { room: None, scale, .. } = *painted.conditions.as_ref()? else {
            return None;
        };
        let is_whole = block.is_whole_in(Size::new(rect.width / scale, rect.height / scale));
        let first = painted.sink.quads.first()?.rect.origin() + painted.origin_in(rect, block);
        (is_whole && drawn.len() == painted.sink.quads.len())
            .then(|| first - drawn[0].rect.origin())
    }
}

/// One pass over the clusters.
#[derive(Clone, Copy)]
struct Layer {
    /// Pixels for each unit of the shaped text.
    scale: f32,
    color: Color,
    /// `None` for the letters themselves.
    effect: Option<Effect>,
}

impl Media {
    /// Draws `paragraph` in `rect`: wrapped, shrunk or cut to fit, aligned, and centred vertically.
    pub fn paint_text(
        &mut self,
        paragraph: &mut Paragraph,
        rect: Rect,
        ink: &InkStyle,
        canvas: &mut Canvas,
    ) {
        let Paragraph { block: Some(block), painted, .. } = paragraph else { return };
        let room = Size::new(rect.width / canvas.scale, rect.height / canvas.scale);
        if !(room.width > 0.0 && canvas.scale > 0.0 && rect.end().is_finite()) {
            return;
        }
        let conditions = Conditions {
            room: (!block.is_whole_in(room)).then_some(room),
            scale: canvas.scale,
            outline: ink.text_outline,
            shadow: ink.text_shadow,
            epoch: self.epoch(),
        };
        if painted.conditions.as_ref() != Some(&conditions)
            || painted.baked_color.is_some_and(|color| color != ink.color)
        {
            self.record(block, conditions.room, ink, painted, canvas);
            let is_complete = !self.masks.is_overfull && !self.colors.is_overfull;
            painted.conditions = is_complete.then_some(conditions);
        }
        painted.replay(painted.origin_in(rect, block), ink.color, canvas.sink);
    }

    fn record(
        &mut self,
        block: &Block,
        room: Option<Size>,
        ink: &InkStyle,
        painted: &mut Painted,
        canvas: &mut Canvas,
    ) {
        let placement = Placement::new(block, room, canvas.scale, &mut self.shaper);
        let scale = placement.scale;
        let canvas = &mut Canvas { scale, textures: canvas.textures, sink: &mut painted.sink };
        canvas.sink.clear();
        canvas.sink.quads.reserve(placement.clusters().len());

        let grow = ink.text_outline.map_or(0.0, |outline| outline.width * scale);
        let shadow = ink.text_shadow.map(|Shadow { offset: [x, y], blur, spread, color }| {
            let effect = Effect::new(grow + spread * scale, blur * scale);
            ((Point::new(x, y) * scale).round(), color, effect)
        });
        let outline = ink.text_outline.filter(|_| grow > 0.0);
        let outline = outline.map(|outline| (Point::ZERO, outline.color, Effect::new(grow, 0.0)));
        for (offset, color, effect) in shadow.into_iter().chain(outline) {
            let layer = Layer { scale, color, effect: Some(effect) };
            for (cluster, pen) in placement.clusters() {
                self.paint_cluster(cluster, pen + offset, layer, canvas);
            }
        }
        painted.first_letter = canvas.sink.quads.len();
        painted.baked_color = None;
        for ((shaped, cluster), pen) in placement.clusters() {
            let own = shaped.setting(cluster).color;
            let layer = Layer { scale, color: own.unwrap_or(ink.color), effect: None };
            if self.paint_cluster((shaped, cluster), pen, layer, canvas) || own.is_some() {
                painted.baked_color = Some(ink.color);
            }
        }
        if let Some(crop) = placement.crop {
            canvas.sink.quads.iter_mut().for_each(|quad| *quad = cropped(*quad, crop));
        }
        painted.bounds = placement.bounds;
        if self.masks.is_overfull {
            self.problems.report("some text is not drawn: too many large glyphs show at once");
        }
    }

    /// Says whether the cluster may have colours of its own.
    #[inline(always)]
    fn paint_cluster(
        &mut self,
        (shaped, cluster): (&Shaped, &Cluster),
        pen: Point,
        layer: Layer,
        canvas: &mut Canvas,
    ) -> bool {
        let setting = shaped.setting(cluster);
        match (cluster.role, &setting.chain.sheet, setting.prompt) {
            (Role::Glyphs(face), ..) => {
                for glyph in shaped.glyphs_of(cluster) {
                    let pen = pen + glyph.offset * layer.scale;
                    self.paint_glyph(setting, face.into(), glyph.id, pen, layer, canvas);
                }
                setting.chain.faces[usize::from(face)].has_color
            }
            (Role::Cell(cell), Some(sheet), _) => {
                let texel = whole_pixels(setting.size * layer.scale / sheet.cell[1] as f32);
                self.paint_cell(sheet, cell, pen, texel, layer, canvas);
                false
            }
            (Role::Prompt, _, Some((glyph, size))) if layer.effect.is_none() => {
                let top = -MIDDLE * setting.size - size.height / 2.0;
                let rect = Rect::at(Point::new(0.0, top), size).scaled(layer.scale).moved(pen);
                self.paint_prompt(glyph, rect, layer.color, canvas);
                true
            }
            _ => false,
        }
    }

    fn paint_glyph(
        &mut self,
        setting: &Setting,
        face: usize,
        id: u16,
        pen: Point,
        layer: Layer,
        canvas: &mut Canvas,
    ) {
        let face = &*setting.chain.faces[face];
        let mut zoom = 1.0;
        let pixels = setting.size * layer.scale;
        if pixels > FONT_PIXELS {
            zoom = pixels / FONT_PIXELS;
            self.problems.report("text past the limit of 1,024 px on screen is drawn blurred");
        }
        let effect = layer.effect.unwrap_or_default();
        let (key, point) =
            GlyphKey::new(face, setting.chain.weight, id, pixels / zoom, effect, pen);
        if face.has_color
            && let Some(slot) = self.color_slot(face, key, canvas)
        {
            if layer.effect.is_none() {
                let color = Color { a: layer.color.a, ..Color::WHITE };
                let quad = slot.quad(QuadKind::IMAGE, point, zoom, color);
                canvas.sink.push_image(quad, TextureId::IMAGES);
            }
            return;
        }
        let draw = || self.glyphs.rasterize(face, key);
        let slot = self.masks.slot(Key::Glyph(key), canvas.textures, draw);
        if let Some(slot) = slot.filter(|slot| slot.texels.has_area()) {
            canvas.sink.push(slot.quad(QuadKind::GLYPH, point, zoom, layer.color));
        }
    }

    /// `None` unless the glyph has colours of its own.
    #[inline(never)]
    fn color_slot(&mut self, face: &Face, key: GlyphKey, canvas: &mut Canvas) -> Option<Slot> {
        let key = key.in_color();
        let draw = || self.glyphs.rasterize_color(face, key);
        self.colors.slot(Key::Glyph(key), canvas.textures, draw).filter(|it| it.texels.has_area())
    }

    /// `texel` is the size of the sheet's texels on screen.
    #[inline(never)]
    fn paint_cell(
        &mut self,
        sheet: &Sheet,
        cell: u16,
        pen: Point,
        texel: f32,
        layer: Layer,
        canvas: &mut Canvas,
    ) {
        let Some(sprite) = self.images.cell(&sheet.file, sheet.cell, sheet.first_row, cell) else {
            return;
        };
        let [width, height] = sheet.cell.map(|side| side as f32 * texel);
        let rect = Rect::new(pen.x.round(), (pen.y - CELL_ASCENT * height).round(), width, height);
        // A bitmap has no outline to grow, so it is drawn once in each direction.
        let grow = layer.effect.map_or(0.0, |effect| effect.grow().round());
        let steps: &[f32] = if grow > 0.0 { &[-grow, 0.0, grow] } else { &[0.0] };
        for offset in steps.iter().flat_map(|&y| steps.iter().map(move |&x| Point::new(x, y))) {
            self.paint_sprite(&sprite, rect.moved(offset), ImageFit::Stretch, layer.color, canvas);
        }
    }
}

/// The part of a textured quad that lies in `crop`.
fn cropped(quad: Quad, crop: Rect) -> Quad {
    let rect = quad.rect.intersection(crop);
    if !rect.has_area() {
        return Quad::default();
    } else if quad.kind == QuadKind::DISC {
        return if rect == quad.rect { quad } else { Quad::default() };
    }
    let [x, y, width, height] = quad.detail;
    let (across, down) = (width / quad.rect.width, height / quad.rect.height);
    let cut = rect.origin() - quad.rect.origin();
    let detail = [x + cut.x * across, y + cut.y * down, rect.width * across, rect.height * down];
    Quad { rect, detail, ..quad }
}
