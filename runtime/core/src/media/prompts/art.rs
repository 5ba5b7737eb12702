//! Drawings in one colour, made of shapes laid over each other, and their rasteriser.

use std::sync::Arc;

use smol_str::SmolStr;
use swash::zeno::{Angle, Cap, Command, Fill, Join, PathBuilder, Stroke, Transform};

use crate::Color;
use crate::media::stamp::Stamp;
use crate::media::text::{Face, Glyphs};

/// The height of every drawing, in its own units.
pub(super) const HEIGHT: f32 = 32.0;
/// The coverage that a shape leaves behind it.
pub(super) const SOLID: u8 = 255;
pub(super) const FAINT: u8 = 96;
pub(super) const HOLE: u8 = 0;
/// The height of a label's capitals, in ems.
const CAPITAL: f32 = 0.727;
const LABEL_WEIGHT: u32 = 700;

/// Its origin is its centre, and `y` grows downwards.
pub(super) struct Art {
    pub width: f32,
    /// The colour of a round button that has its own.
    pub color: Option<Color>,
    shapes: Vec<(Shape, u8)>,
}

enum Shape {
    /// Left, top, right and bottom, then the radii clockwise from the top left.
    Slab([f32; 4], [f32; 4]),
    /// SVG path data, turned clockwise by some degrees: filled, or with a width, stroked.
    Path(&'static str, f32, Option<f32>),
    /// Text of some size, centred on `x` = 0 and on a `y`.
    Label(SmolStr, f32, f32),
}

impl Art {
    pub fn new(width: f32) -> Self {
        Self { width, color: None, shapes: Vec::new() }
    }

    fn with(mut self, shape: Shape, tone: u8) -> Self {
        self.shapes.push((shape, tone));
        self
    }

    /// A box with round corners. Its edges land on whole pixels.
    pub fn slab(self, edges: [f32; 4], radii: [f32; 4], tone: u8) -> Self {
        self.with(Shape::Slab(edges, radii), tone)
    }

    pub fn disc(self, [x, y]: [f32; 2], radius: f32, tone: u8) -> Self {
        self.slab([x - radius, y - radius, x + radius, y + radius], [HEIGHT; 4], tone)
    }

    pub fn fill(self, path: &'static str, degrees: f32, tone: u8) -> Self {
        self.with(Shape::Path(path, degrees, None), tone)
    }

    pub fn stroke(self, path: &'static str, degrees: f32, width: f32, tone: u8) -> Self {
        self.with(Shape::Path(path, degrees, Some(width)), tone)
    }

    pub fn label(self, text: impl Into<SmolStr>, size: f32, y: f32, tone: u8) -> Self {
        self.with(Shape::Label(text.into(), size, y), tone)
    }

    pub fn rasterize(&self, height: u32, faces: &[Arc<Face>], glyphs: &mut Glyphs) -> Stamp {
        let zoom = height as f32 / HEIGHT;
        let mut stamp = Stamp::blank([0, 0], [(self.width * zoom).round() as u32, height]);
        let [x, y] = stamp.size.map(|side| side as f32 / 2.0);
        for (shape, tone) in &self.shapes {
            match shape {
                Shape::Slab([left, top, right, bottom], radii) => {
                    let (across, down) =
                        (snap([*left, *right], x, zoom), snap([*top, *bottom], y, zoom));
                    let path = slab(across, down, radii.map(|radius| radius * zoom));
                    stamp.draw(&path, Fill::NonZero, Transform::IDENTITY, *tone);
                }
                Shape::Path(path, degrees, width) => {
                    let turned = Transform::rotation(Angle::from_degrees(*degrees));
                    // Curves are flattened for the size that they have before a stroke is scaled.
                    let mut placed = Vec::<Command>::new();
                    let transform = turned.then_scale(zoom, zoom).then_translate(x, y);
                    swash::zeno::apply(*path, Fill::NonZero, Some(transform), &mut placed);
                    let style = width.map_or(Fill::NonZero.into(), |width| {
                        swash::zeno::Style::from(
                            *Stroke::new(width * zoom).cap(Cap::Round).join(Join::Round),
                        )
                    });
                    stamp.draw(&placed, style, Transform::IDENTITY, *tone);
                }
                Shape::Label(text, size, middle) => {
                    // Capitals are whole pixels high, as many above the middle as below.
                    let reach = size * CAPITAL / 2.0;
                    let [top, baseline] = snap([middle - reach, middle + reach], y, zoom);
                    let pixels = (baseline - top) / CAPITAL;
                    let mut pen = x - label_width(text, pixels, faces) / 2.0;
                    for (face, id, advance) in letters(text, faces) {
                        let outline = glyphs.outline(face, LABEL_WEIGHT, id, pixels);
                        let upright = Transform::scale(1.0, -1.0).then_translate(pen, baseline);
                        stamp.draw(&outline.path, Fill::NonZero, upright, *tone);
                        pen += advance * pixels;
                    }
                }
            }
        }
        stamp
    }
}

/// Two edges in pixels, at least one apart. Each rounds towards or away from `centre` as its
/// mirror image does, so that a symmetric drawing stays so.
fn snap(edges: [f32; 2], centre: f32, zoom: f32) -> [f32; 2] {
    let [start, end] = edges.map(|edge| {
        let outwards = (centre + edge.abs() * zoom).round() - centre;
        centre + outwards.copysign(edge)
    });
    if end > start { [start, end] } else { [start - 0.5, start + 0.5] }
}

fn slab([left, right]: [f32; 2], [top, bottom]: [f32; 2], radii: [f32; 4]) -> Vec<Command> {
    /// How far from its corner a quarter circle's control points lie, in radii.
    const CONTROL: f32 = 0.4477;
    let corners = [
        ([left, top], [0.0, 1.0], [1.0, 0.0]),
        ([right, top], [-1.0, 0.0], [0.0, 1.0]),
        ([right, bottom], [0.0, -1.0], [-1.0, 0.0]),
        ([left, bottom], [1.0, 0.0], [0.0, -1.0]),
    ];
    let mut path = Vec::new();
    for (([x, y], from, to), radius) in corners.into_iter().zip(radii) {
        let radius = radius.min((right - left) / 2.0).min((bottom - top) / 2.0);
        let along =
            |[dx, dy]: [f32; 2], radii: f32| [x + dx * radius * radii, y + dy * radius * radii];
        if path.is_empty() {
            path.move_to(along(from, 1.0));
        }
        path.line_to(along(from, 1.0));
        path.curve_to(along(from, CONTROL), along(to, CONTROL), along(to, 1.0));
    }
    path.close();
    path
}

pub(super) fn label_width(text: &str, size: f32, faces: &[Arc<Face>]) -> f32 {
    letters(text, faces).map(|(_, _, advance)| advance * size).sum()
}

/// Each character's face, glyph and advance in ems.
fn letters<'a>(text: &str, faces: &'a [Arc<Face>]) -> impl Iterator<Item = (&'a Face, u16, f32)> {
    text.chars().filter_map(|letter| {
        let face = faces.iter().find(|face| face.glyph(letter) != 0).or(faces.first())?;
        let id = face.glyph(letter);
        Some((&**face, id, face.advance(id)?.min(2.0)))
    })
}
