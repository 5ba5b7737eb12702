//! The quads of one node.

use menuet_schema::language::{Fill, ImageFit, Shape, Sharing};

use super::Layer;
use crate::draw::{Quad, QuadKind, Sink};
use crate::media::{Canvas, Symbol};
use crate::tree::{Arrangement, Content, Node, NodeId, Placement};
use crate::widgets::WidgetState;
use crate::{Color, Menus, Player, Point, Rect};

/// The width of each player's outline, in canvas units.
pub(crate) const PLAYER_OUTLINE: f32 = 3.0;

/// A line's width in whole pixels: never so thin that it vanishes.
fn line_width(units: f32, scale: f32) -> f32 {
    if units > 0.0 { (units * scale).round().max(1.0) } else { 0.0 }
}

/// The radii of a node's corners in pixels, where its box is `rect`.
pub(super) fn radii(node: &Node, rect: Rect, scale: f32) -> [f32; 4] {
    let (radius, side) = (node.style.paint.radius, rect.width.min(rect.height));
    let most = side / 2.0;
    let pixels =
        |length: menuet_schema::language::Length| (length.of(side / scale) * scale).min(most);
    let [top_left, top_right, bottom_right, bottom_left] =
        [radius.top, radius.right, radius.bottom, radius.left].map(pixels);
    match node.style.paint.shape {
        Shape::Disc => [most; 4],
        Shape::Rect if node.is_rtl() => [top_right, top_left, bottom_left, bottom_right],
        Shape::Rect => [top_left, top_right, bottom_right, bottom_left],
    }
}

/// A node's box with nothing in it, grown by `by` pixels.
fn bare_box(node: &Node, rect: Rect, scale: f32, by: f32) -> Quad {
    let grown = rect.grown(by);
    let most = grown.width.min(grown.height) / 2.0;
    let detail = radii(node, rect, scale)
        .map(|radius| if radius > 0.0 { (radius + by).clamp(0.0, most) } else { 0.0 });
    let kind = if node.style.paint.shape == Shape::Disc { QuadKind::DISC } else { QuadKind::BOX };
    Quad { rect: grown, detail, kind, ..Quad::default() }
}

impl Menus {
    /// Whether `layer` of `id` may have any quads. Few nodes have an outline.
    #[inline]
    pub(super) fn has_layer(&self, id: NodeId, layer: Layer) -> bool {
        layer == Layer::Body || self.tree[id].style.paint.outline > 0.0 || self.outlines_players(id)
    }

    pub(super) fn paint_layer(&mut self, id: NodeId, layer: Layer, sink: &mut Sink) {
        let node = &self.tree[id];
        let is_blank = matches!(node.content, Content::Blank);
        if is_blank || node.arrangement == Arrangement::Transparent {
            return;
        }
        let view = self.stacks[node.screen].view;
        let rect = if node.placement == Placement::Scrim {
            view.viewport
        } else {
            view.to_window(node.rect).snapped()
        };
        sink.space = node.painted.space;
        match layer {
            Layer::Outline => self.paint_outline(id, rect, view.scale, sink),
            Layer::Body => {
                self.work.paints += 1;
                let node = &mut self.tree[id];
                (node.painted.pixels, node.painted.corner) =
                    (rect, view.to_window(node.rect).origin());
                if rect.has_area() {
                    self.paint_box(id, rect, view.scale, sink);
                }
                self.paint_content(id, view, sink);
            }
        }
    }

    fn paint_box(&mut self, id: NodeId, rect: Rect, scale: f32, sink: &mut Sink) {
        let node = &self.tree[id];
        let paint = &node.style.paint;
        if let Some(shadow) = paint.shadow {
            let quad = bare_box(node, rect, scale, shadow.spread * scale);
            let rect = quad.rect.moved(Point::new(shadow.offset[0], shadow.offset[1]) * scale);
            let color = shadow.color;
            sink.push(Quad {
                rect,
                color,
                end_color: color,
                edge: shadow.blur * scale,
                kind: QuadKind::SHADOW,
                ..quad
            });
        }
        let Fill { start, end, angle } =
            if let Content::Swatch(color) = node.content { Fill::flat(color) } else { paint.fill };
        let (edge, has_fill) =
            (line_width(node.style.layout.border, scale), start.a > 0 || end.a > 0);
        if !has_fill && edge == 0.0 && paint.background.is_none() {
            return;
        }
        let bare = bare_box(node, rect, scale, 0.0);
        let filled = Quad { color: start, end_color: end, angle, ..bare };
        let bordered = |quad| Quad {
            edge,
            border_color: paint.border_color.unwrap_or(node.style.ink.color),
            ..quad
        };
        let Some(background) = &paint.background else { return sink.push(bordered(filled)) };
        if has_fill {
            sink.push(filled);
        }
        sink.space = node.painted.image_space();
        let mut canvas = Canvas { scale, textures: &mut self.draw.textures, sink };
        self.media.paint_image(background, rect, ImageFit::Stretch, None, &mut canvas);
        sink.space = node.painted.space;
        if edge > 0.0 {
            sink.push(bordered(bare));
        }
    }

    fn paint_content(&mut self, id: NodeId, view: crate::view::View, sink: &mut Sink) {
        let node = &self.tree[id];
        if matches!(node.content, Content::None) && !matches!(node.state, WidgetState::Custom(_)) {
            return;
        }
        self.shape(id);
        let (start, zoom) = (sink.quads.len(), self.tree[id].zoom);
        // Drawn at its size on screen and then shrunk by the scale that will enlarge it, so it is sharp.
        let (rect, scale) =
            (view.to_window(self.tree[id].content_rect()).scaled(zoom), view.scale * zoom);
        self.paint_sketch(id, rect, scale, sink);
        self.paint_leaf(id, rect, scale, sink);
        if zoom != 1.0 {
            sink.quads[start..].iter_mut().for_each(|quad| quad.shrink(zoom));
        }
    }

    fn paint_leaf(&mut self, id: NodeId, rect: Rect, scale: f32, sink: &mut Sink) {
        let node = &mut self.tree.nodes[id];
        let rtl = node.is_rtl();
        if matches!(node.content, Content::Image(_)) {
            sink.space = node.painted.image_space();
        }
        let (canvas, ink) =
            (&mut Canvas { scale, textures: &mut self.draw.textures, sink }, &node.style.ink);
        match &mut node.content {
            Content::None | Content::Blank | Content::Swatch(_) => {}
            Content::Text(text) => self.media.paint_text(&mut text.paragraph, rect, ink, canvas),
            _ if !rect.has_area() => {}
            Content::Image(name) => self.media.paint_image(
                name,
                rect.snapped(),
                node.attributes.fit,
                node.attributes.filter,
                canvas,
            ),
            Content::Symbol(symbol) => {
                let symbol = match (*symbol, rtl) {
                    (Symbol::ChevronLeft, true) => Symbol::ChevronRight,
                    (Symbol::ChevronRight, true) => Symbol::ChevronLeft,
                    (symbol, _) => symbol,
                };
                self.media.paint_symbol(symbol, rect, ink.color, canvas);
            }
            Content::Prompt(glyph) => self.media.paint_prompt(*glyph, rect, ink.color, canvas),
        }
    }

    /// Whether `id` shows each player's focus in that player's colour.
    pub(super) fn outlines_players(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        node.focusable && self.stacks[node.screen].sharing == Sharing::Each
    }

    fn paint_outline(&self, id: NodeId, rect: Rect, scale: f32, sink: &mut Sink) {
        let node = &self.tree[id];
        let focused = |player: &Player| {
            self.outlines_players(id) && self.focus_of(node.screen, *player) == Some(id)
        };
        let of_players =
            self.players.seats().filter(focused).map(|player| (PLAYER_OUTLINE, player.color()));
        let own: (f32, Color) = (
            node.style.paint.outline,
            node.style.paint.outline_color.unwrap_or(node.style.ink.color),
        );
        let mut reach = 0.0;
        for (units, border_color) in
            [own].into_iter().chain(of_players).filter(|(units, _)| *units > 0.0 && rect.has_area())
        {
            let edge = line_width(units, scale);
            reach += edge;
            sink.push(Quad { edge, border_color, ..bare_box(node, rect, scale, reach) });
        }
    }

    /// How far outside its box `id` draws an outline while it has focus, in canvas units.
    pub(crate) fn outline_reach(&self, id: NodeId) -> f32 {
        self.tree[id].style.paint.outline
            + if self.outlines_players(id) { PLAYER_OUTLINE } else { 0.0 }
    }
}
