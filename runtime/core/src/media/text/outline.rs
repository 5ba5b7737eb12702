//! The shape of a glyph.

use skrifa::outline::OutlinePen;
use swash::zeno::{Bounds, Command, Point};

/// In pixels, with `y` upwards.
#[derive(Clone, Default)]
pub(in crate::media) struct Outline {
    pub path: Vec<Command>,
    /// Around all of its points, those off the curve too.
    pub bounds: Bounds,
}

impl Outline {
    fn reach(&mut self, x: f32, y: f32) -> Point {
        let (point, Bounds { min, max }) = (Point::new(x, y), self.bounds);
        self.bounds = if self.path.is_empty() {
            Bounds::new(point, point)
        } else {
            Bounds::new(
                Point::new(min.x.min(x), min.y.min(y)),
                Point::new(max.x.max(x), max.y.max(y)),
            )
        };
        point
    }
}

// A path starts with a move, which is the only point that finds it empty.
impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        let command = Command::MoveTo(self.reach(x, y));
        self.path.push(command);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let command = Command::LineTo(self.reach(x, y));
        self.path.push(command);
    }

    fn quad_to(&mut self, by_x: f32, by_y: f32, x: f32, y: f32) {
        let command = Command::QuadTo(self.reach(by_x, by_y), self.reach(x, y));
        self.path.push(command);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let command = Command::CurveTo(self.reach(x1, y1), self.reach(x2, y2), self.reach(x, y));
        self.path.push(command);
    }

    fn close(&mut self) {
        self.path.push(Command::Close);
    }
}
