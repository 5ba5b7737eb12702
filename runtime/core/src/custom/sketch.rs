//! What the game's own widgets draw with.

use menuet_schema::language::{ImageFit, InkStyle, Overflow};
use smol_str::SmolStr;

use crate::draw::{Quad, QuadKind, Sink};
use crate::media::{Canvas, Paragraph, TextSpec};
use crate::tree::NodeId;
use crate::widgets::WidgetState;
use crate::{Color, Menus, Point, Rect};

/// Shapes past this many in one widget are left out.
const MOST_SHAPES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
enum Shape {
    Box { radius: f32, fill: Color, border: f32 },
    Disc { fill: Color },
    Image(SmolStr),
    Text(SmolStr, Color),
}

/// The shapes of a [`CustomWidget`](super::CustomWidget), back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch(Vec<(Rect, Shape)>);

impl Sketch {
    fn add(&mut self, rect: Rect, shape: Shape) {
        if rect.has_area()
            && rect.origin().is_finite()
            && rect.end().is_finite()
            && self.0.len() < MOST_SHAPES
        {
            self.0.push((rect, shape));
        }
    }

    /// A filled rectangle, with corners of this radius.
    pub fn rect(&mut self, rect: Rect, radius: f32, color: Color) {
        self.add(rect, Shape::Box { radius: radius.max(0.0), fill: color, border: 0.0 });
    }

    /// A line of this width just inside a rectangle.
    pub fn frame(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        if width > 0.0 {
            self.add(rect, Shape::Box { radius: radius.max(0.0), fill: color, border: width });
        }
    }

    /// A filled circle.
    pub fn disc(&mut self, center: Point, radius: f32, color: Color) {
        let reach = Point::new(radius, radius);
        self.add(Rect::between(center - reach, center + reach), Shape::Disc { fill: color });
    }

    /// An image, by any name that `src=` takes, stretched over a rectangle.
    pub fn image(&mut self, rect: Rect, name: &str) {
        self.add(rect, Shape::Image(name.into()));
    }

    /// One line of text, in the widget's font and alignment.
    pub fn text(&mut self, rect: Rect, text: &str, color: Color) {
        self.add(
            rect,
            Shape::Text(
                text[..text.floor_char_boundary(menuet_schema::limits::TEXT_BYTES)].into(),
                color,
            ),
        );
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}

impl Menus {
    /// Paints what the game drew in `id`, whose content lies at `area` in pixels.
    pub(crate) fn paint_sketch(&mut self, id: NodeId, area: Rect, scale: f32, sink: &mut Sink) {
        let node = &self.tree.nodes[id];
        let WidgetState::Custom(custom) = &node.state else { return };
        let mut placeholder = Sketch::default();
        if !custom.is_answered {
            let (whole, ink) =
                (Rect::at(Point::ZERO, node.content_rect().size()), node.style.ink.color);
            placeholder.rect(whole, 6.0, Color { a: 24, ..ink });
            placeholder.frame(whole, 6.0, 1.0, Color { a: 96, ..ink });
            placeholder.text(whole.grown(-8.0), &custom.kind, ink);
        }
        let canvas = &mut Canvas { scale, textures: &mut self.draw.textures, sink };
        for (rect, shape) in placeholder.0.iter().chain(&custom.sketch.0) {
            let rect = rect.scaled(scale).moved(area.origin());
            match *shape {
                Shape::Box { radius, fill, border } => {
                    let rect =
                        Some(rect.snapped()).filter(|snapped| snapped.has_area()).unwrap_or(rect);
                    let most = rect.width.min(rect.height) / 2.0;
                    let quad = Quad {
                        rect,
                        detail: [(radius * scale).min(most); 4],
                        kind: QuadKind::BOX,
                        ..Quad::default()
                    };
                    canvas.sink.push(match border {
                        0.0 => Quad { color: fill, end_color: fill, ..quad },
                        _ => Quad {
                            border_color: fill,
                            edge: (border * scale).round().max(1.0).min(most),
                            ..quad
                        },
                    });
                }
                Shape::Disc { fill } => canvas.sink.push(Quad {
                    rect,
                    color: fill,
                    end_color: fill,
                    kind: QuadKind::DISC,
                    ..Quad::default()
                }),
                Shape::Image(ref name) => {
                    self.media.paint_image(name, rect, ImageFit::Stretch, None, canvas)
                }
                Shape::Text(ref text, color) => {
                    let (mut paragraph, text_scale) =
                        (Paragraph::default(), self.preferences.text_scale);
                    let spec = TextSpec {
                        text,
                        runs: &[],
                        prompts: &[],
                        style: &node.style.text,
                        text_scale,
                        overflow: Overflow::Ellipsis,
                    };
                    self.media.shape(&mut paragraph, spec);
                    self.media.paint_text(
                        &mut paragraph,
                        rect,
                        &InkStyle { color, ..InkStyle::clone(&node.style.ink) },
                        canvas,
                    );
                }
            }
        }
    }
}
