//! Where a direction leads among plain rectangles.

use menuet_schema::language::Axis;

use crate::{Point, Rect};

/// Layout leaves residue far smaller than this, and no player sees a difference this small.
const SLACK: f32 = 0.01;

/// A way that focus can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up.
    Up,
    /// Down.
    Down,
    /// Left.
    Left,
    /// Right.
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    pub(crate) fn axis(self) -> Axis {
        if matches!(self, Self::Up | Self::Down) { Axis::Vertical } else { Axis::Horizontal }
    }

    /// Whether it is down or right.
    pub(crate) fn is_forward(self) -> bool {
        matches!(self, Self::Down | Self::Right)
    }

    pub(crate) fn vector(self) -> Point {
        [Point::new(0.0, -1.0), Point::new(0.0, 1.0), Point::new(-1.0, 0.0), Point::new(1.0, 0.0)]
            [self as usize]
    }

    /// The start and end of `rect` along this direction, then across it.
    pub(super) fn spans(self, rect: Rect) -> ([f32; 2], [f32; 2]) {
        let (xs, ys) = ([rect.x, rect.end().x], [rect.y, rect.end().y]);
        let (along, across) = if self.axis() == Axis::Vertical { (ys, xs) } else { (xs, ys) };
        (if self.is_forward() { along } else { [-along[1], -along[0]] }, across)
    }
}

/// A candidate that is ahead.
#[derive(Clone, Copy)]
struct Ahead {
    index: usize,
    gap: f32,
    /// From the leading edge to the candidate's far one.
    reach: f32,
    off: f32,
    in_line: bool,
}

fn ahead(
    from: Rect,
    candidates: &[Rect],
    direction: Direction,
) -> impl Iterator<Item = Ahead> + Clone {
    let ([back, front], [low, high]) = direction.spans(from);
    candidates.iter().enumerate().filter(|(_, rect)| rect.has_area()).filter_map(
        move |(index, rect)| {
            let ([near, far], [other_low, other_high]) = direction.spans(*rect);
            let gap = near - front;
            (gap >= -(front - back).min(far - near) / 2.0 - SLACK && far > front).then_some(Ahead {
                index,
                gap,
                reach: far - front,
                off: ((other_low + other_high) - (low + high)).abs() / 2.0,
                in_line: other_low < high - SLACK && other_high > low + SLACK,
            })
        },
    )
}

/// The least `sign × gap`, then the least `off`, then the first.
fn best(candidates: impl Iterator<Item = Ahead>, sign: f32) -> Option<Ahead> {
    candidates.reduce(|best, other| {
        let nearer = sign * (best.gap - other.gap);
        if nearer > SLACK || nearer >= -SLACK && other.off < best.off - SLACK {
            other
        } else {
            best
        }
    })
}

/// The index of the candidate that `direction` leads to from `from`.
///
/// That is the nearest one ahead, preferring those in line. Up and down skip no row. With nothing
/// ahead and `wrap`, it is the furthest one behind. `from` may be among the candidates.
///
/// ```
/// use menuet::{Direction, Rect, neighbour};
///
/// let column = [0.0, 50.0, 100.0].map(|y| Rect::new(0.0, y, 200.0, 40.0));
/// assert_eq!(neighbour(column[0], &column, Direction::Down, false), Some(1));
/// assert_eq!(neighbour(column[0], &column, Direction::Up, false), None);
/// assert_eq!(neighbour(column[0], &column, Direction::Up, true), Some(2));
/// ```
pub fn neighbour(
    from: Rect,
    candidates: &[Rect],
    direction: Direction,
    wrap: bool,
) -> Option<usize> {
    let all = ahead(from, candidates, direction);
    let mut any_aside = false;
    let in_line = all.clone().inspect(|other| any_aside |= !other.in_line);
    let nearest = match best(in_line.filter(|other| other.in_line), 1.0) {
        Some(in_line) if any_aside && direction.axis() == Axis::Vertical => {
            let is_between = |other: &Ahead| {
                !other.in_line && other.gap >= -SLACK && other.reach <= in_line.gap + SLACK
            };
            best(all.filter(is_between), 1.0).or(Some(in_line))
        }
        Some(in_line) => Some(in_line),
        None => best(all, 1.0),
    };
    nearest
        .map(|nearest| nearest.index)
        .or_else(|| furthest_behind(from, candidates, direction).filter(|_| wrap))
}

/// The gap to the nearest candidate that is ahead, and `in_line` if that is asked for.
pub(super) fn least_gap(
    from: Rect,
    candidates: &[Rect],
    direction: Direction,
    in_line: bool,
) -> Option<f32> {
    let counted = ahead(from, candidates, direction).filter(|other| other.in_line || !in_line);
    best(counted, 1.0).map(|nearest| nearest.gap)
}

pub(crate) fn furthest_behind(
    from: Rect,
    candidates: &[Rect],
    direction: Direction,
) -> Option<usize> {
    let behind = ahead(from, candidates, direction.opposite());
    let in_line =
        behind.clone().filter(|other| other.in_line && direction.axis() == Axis::Horizontal);
    best(in_line, -1.0).or_else(|| best(behind, -1.0)).map(|furthest| furthest.index)
}
