//! The two records that a GPU reads: quads, and the spaces that they lie in.

use bytemuck::{Pod, Zeroable};

use crate::{Color, Point, Rect};

/// How a [`Quad`] is shaded.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct QuadKind(pub u16);

impl QuadKind {
    /// Room kept for later quads. It has no area, and draws nothing.
    pub const EMPTY: Self = Self(0);
    /// A box with round corners, a fill, and a border inside its edge.
    pub const BOX: Self = Self(1);
    /// As `BOX`, but the ellipse that fits the rectangle.
    pub const DISC: Self = Self(2);
    /// A box blurred as by CSS's `box-shadow`. It reaches `edge` past its rectangle.
    pub const SHADOW: Self = Self(3);
    /// `color`, through the coverage in the mask atlas.
    pub const GLYPH: Self = Self(4);
    /// The batch's image times `color`, filtered linearly.
    pub const IMAGE: Self = Self(5);
    /// As `IMAGE`, with the nearest texel.
    pub const PIXELS: Self = Self(6);
}

/// One rectangle to draw.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Quad {
    /// Where it lies in its space, in pixels.
    pub rect: Rect,
    /// A box's or shadow's corner radii, clockwise from the top left, none over half a side.
    /// For a glyph or image, the `x`, `y`, `width` and `height` of its texels.
    pub detail: [f32; 4],
    /// The fill, or the start of its gradient.
    pub color: Color,
    /// The end of a box's gradient: the same as `color` for a flat fill.
    pub end_color: Color,
    /// The colour of a box's border, which lies over its fill.
    pub border_color: Color,
    /// A box's border width, or a shadow's blur radius.
    pub edge: f32,
    /// An index into [`DrawList::spaces`](super::DrawList::spaces).
    pub space: u32,
    /// How it is shaded.
    pub kind: QuadKind,
    /// The gradient's direction as in CSS: degrees clockwise from "to top".
    pub angle: u16,
}

impl Quad {
    /// Divides all its lengths by `factor`.
    pub(crate) fn shrink(&mut self, factor: f32) {
        (self.rect, self.edge) = (self.rect.scaled(factor.recip()), self.edge / factor);
        if [QuadKind::BOX, QuadKind::DISC, QuadKind::SHADOW].contains(&self.kind) {
            self.detail = self.detail.map(|radius| radius / factor);
        }
    }
}

/// A transform, a clip and an opacity that many quads share.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Space {
    /// Where one step to the right in this space goes in the window.
    pub x_axis: Point,
    /// Where one step down goes.
    pub y_axis: Point,
    /// Where this space's origin lies in the window.
    pub origin: Point,
    /// The radius of the clip's corners.
    pub clip_radius: f32,
    /// Multiplies each quad's alpha.
    pub opacity: f32,
    /// Nothing is drawn outside this, in window pixels.
    pub clip: Rect,
    /// Multiplies each quad's sRGB red, green, blue and alpha.
    pub tint: [f32; 4],
}

impl Space {
    /// The window's own pixels, clipped to `clip`.
    pub const fn window(clip: Rect) -> Self {
        Self {
            x_axis: Point::new(1.0, 0.0),
            y_axis: Point::new(0.0, 1.0),
            origin: Point::ZERO,
            clip_radius: 0.0,
            opacity: 1.0,
            clip,
            tint: [1.0; 4],
        }
    }

    /// Where `point` of this space lies in the window.
    pub fn to_window(&self, point: Point) -> Point {
        self.origin + self.x_axis * point.x + self.y_axis * point.y
    }
}
