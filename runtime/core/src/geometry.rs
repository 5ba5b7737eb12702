//! Points, sizes and rectangles. `y` grows downwards.

use std::ops::{Add, Mul, Sub};

/// A position or a displacement.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn round(self) -> Self {
        Self::new(nearest(self.x), nearest(self.y))
    }

    pub(crate) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

/// The nearest whole number. `f32::round` is a library call on most targets, and painting calls
/// this for each edge.
fn nearest(value: f32) -> f32 {
    const ALL_WHOLE: f32 = (1 << 23) as f32;
    const UNDER_HALF: f32 = 0.5_f32.next_down();
    // A sum this large has no fraction. It takes no cast or branch, so several go at once.
    let raised = value.abs() + UNDER_HALF;
    let near = (raised + ALL_WHOLE) - ALL_WHOLE;
    let whole = near - f32::from(near > raised);
    // Adding zero turns -0 into 0.
    if raised < ALL_WHOLE { whole.copysign(value) + 0.0 } else { value }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
}

impl Size {
    /// The size `width` by `height`.
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }
}

/// An upright rectangle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
}

impl Rect {
    /// The rectangle with its top left corner at `x`, `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) const fn at(origin: Point, size: Size) -> Self {
        Self::new(origin.x, origin.y, size.width, size.height)
    }

    pub(crate) fn between(min: Point, max: Point) -> Self {
        Self::new(min.x, min.y, (max.x - min.x).max(0.0), (max.y - min.y).max(0.0))
    }

    /// The top left corner.
    pub fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The bottom right corner.
    pub fn end(self) -> Point {
        Point::new(self.x + self.width, self.y + self.height)
    }

    /// The centre.
    pub fn center(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The width and height.
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// Whether `point` is inside. The right and bottom edges are outside.
    pub fn contains(self, point: Point) -> bool {
        let end = self.end();
        point.x >= self.x && point.y >= self.y && point.x < end.x && point.y < end.y
    }

    pub(crate) fn has_area(self) -> bool {
        self.width > 0.0 && self.height > 0.0
    }

    pub(crate) fn moved(self, by: Point) -> Self {
        Self::at(self.origin() + by, self.size())
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.width * factor, self.height * factor)
    }

    /// Grown by `by` on every side, or shrunk if that is negative.
    pub(crate) fn grown(self, by: f32) -> Self {
        let by = Point::new(by, by);
        Self::between(self.origin() - by, self.end() + by)
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let (end, other_end) = (self.end(), other.end());
        Self::between(
            Point::new(self.x.max(other.x), self.y.max(other.y)),
            Point::new(end.x.min(other_end.x), end.y.min(other_end.y)),
        )
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (end, other_end) = (self.end(), other.end());
        Self::between(
            Point::new(self.x.min(other.x), self.y.min(other.y)),
            Point::new(end.x.max(other_end.x), end.y.max(other_end.y)),
        )
    }

    /// With each edge on the nearest whole number, so that neighbours leave no seam.
    pub(crate) fn snapped(self) -> Self {
        let end = self.end();
        let [x, y, right, bottom] = [self.x, self.y, end.x, end.y].map(nearest);
        Self::between(Point::new(x, y), Point::new(right, bottom))
    }
}
