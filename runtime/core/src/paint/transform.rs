//! The transform that a node's style and shift give it, for drawing and for the pointer alike.

use crate::tree::Node;
use crate::view::View;
use crate::{Point, Rect};

/// Maps window pixels to window pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Affine {
    pub x_axis: Point,
    pub y_axis: Point,
    pub origin: Point,
}

impl Affine {
    pub const fn translation(by: Point) -> Self {
        Self { x_axis: Point::new(1.0, 0.0), y_axis: Point::new(0.0, 1.0), origin: by }
    }

    #[inline]
    pub fn of(node: &Node, view: &View) -> Self {
        let transform = &node.style.transform;
        let mirror = if node.is_rtl() { -1.0 } else { 1.0 };
        let offset = Point::new(
            transform.offset[0].of(node.rect.width) * mirror,
            transform.offset[1].of(node.rect.height),
        );
        let by = (node.shift + offset) * view.scale;
        // At rest it lies on whole pixels, so that its edges and text stay sharp.
        let by = if node.motion.is_some() { by } else { by.round() };
        if transform.scale == [1.0; 2] && transform.rotate == 0.0 {
            return Self::translation(by);
        }
        let (sine, cosine) = transform.rotate.to_radians().sin_cos();
        let (x_axis, y_axis) = (
            Point::new(cosine, sine) * transform.scale[0],
            Point::new(-sine, cosine) * transform.scale[1],
        );
        let center = view.to_window(node.rect).snapped().center();
        let origin = center + by - x_axis * center.x - y_axis * center.y;
        let is_sharp = node.motion.is_none() && transform.rotate == 0.0;
        Self { x_axis, y_axis, origin: if is_sharp { origin.round() } else { origin } }
    }

    fn turn(self, vector: Point) -> Point {
        self.x_axis * vector.x + self.y_axis * vector.y
    }

    pub fn apply(self, point: Point) -> Point {
        self.origin + self.turn(point)
    }

    /// `inner`, then this.
    pub fn after(self, inner: Self) -> Self {
        Self {
            x_axis: self.turn(inner.x_axis),
            y_axis: self.turn(inner.y_axis),
            origin: self.apply(inner.origin),
        }
    }

    /// The point that this maps to `point`, unless it flattens everything.
    pub fn undo(self, point: Point) -> Option<Point> {
        let (Self { x_axis, y_axis, .. }, from) = (self, point - self.origin);
        let area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
        let undone = Point::new(
            from.x * y_axis.y - from.y * y_axis.x,
            from.y * x_axis.x - from.x * x_axis.y,
        ) * area.recip();
        undone.is_finite().then_some(undone)
    }

    /// The upright rectangle around where `rect` goes.
    pub fn bounds(self, rect: Rect) -> Rect {
        let half = Point::new(
            (self.x_axis.x * rect.width).abs() + (self.y_axis.x * rect.height).abs(),
            (self.x_axis.y * rect.width).abs() + (self.y_axis.y * rect.height).abs(),
        ) * 0.5;
        let center = self.apply(rect.center());
        Rect::between(center - half, center + half)
    }
}
