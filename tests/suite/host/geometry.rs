//! Where a direction leads among plain rectangles.

use menuet::Direction::{Down, Left, Right, Up};
use menuet::{Direction, Rect, neighbour};

const FROM: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);

fn leads(direction: Direction, wrap: bool, candidates: &[[i16; 4]]) -> Option<usize> {
    let rect = |sides: &[i16; 4]| {
        let [x, y, width, height] = sides.map(f32::from);
        Rect::new(x, y, width, height)
    };
    neighbour(FROM, &candidates.iter().map(rect).collect::<Vec<_>>(), direction, wrap)
}

#[test]
fn a_box_is_ahead_while_it_overlaps_by_at_most_half_the_smaller() {
    assert_eq!(leads(Right, false, &[[80, 0, 40, 100]]), Some(0));
    assert_eq!(leads(Right, false, &[[79, 0, 40, 100]]), None);
    assert_eq!(leads(Right, false, &[[0, 200, 900, 100]]), None);
}

#[test]
fn a_box_with_no_area_is_no_candidate() {
    assert_eq!(leads(Right, true, &[[200, 0, 0, 100], [-200, 0, 100, 0]]), None);
}

#[test]
fn touching_is_not_in_line() {
    assert_eq!(leads(Right, false, &[[100, 100, 50, 50], [500, 99, 50, 50]]), Some(1));
}

#[test]
fn the_best_has_the_least_gap_then_is_least_off_then_comes_first() {
    assert_eq!(leads(Right, false, &[[201, 0, 50, 100], [200, 90, 50, 100]]), Some(1));
    assert_eq!(leads(Right, false, &[[200, 60, 50, 40], [200, 20, 50, 40]]), Some(1));
    assert_eq!(leads(Right, false, &[[200, 50, 50, 50], [200, 0, 50, 50]]), Some(0));
}

#[test]
fn with_nothing_in_line_the_best_ahead_is_taken() {
    assert_eq!(leads(Left, false, &[[-300, 110, 50, 50], [-200, 900, 50, 50]]), Some(1));
}

#[test]
fn up_and_down_stop_at_what_lies_wholly_between() {
    assert_eq!(leads(Down, false, &[[0, 200, 100, 100], [500, 100, 100, 100]]), Some(1));
    assert_eq!(leads(Down, false, &[[0, 200, 100, 100], [500, 101, 100, 100]]), Some(0));
    assert_eq!(leads(Up, false, &[[0, -200, 100, 100], [500, -99, 100, 100]]), Some(0));
    assert_eq!(leads(Right, false, &[[200, 0, 100, 100], [100, 500, 100, 100]]), Some(0));
}

#[test]
fn wrapping_takes_the_furthest_behind_and_sideways_prefers_its_line() {
    assert_eq!(leads(Down, true, &[[0, -200, 100, 100], [500, -400, 100, 100]]), Some(1));
    assert_eq!(leads(Right, true, &[[-200, 0, 100, 100], [-400, 500, 100, 100]]), Some(0));
    assert_eq!(leads(Down, false, &[[0, -200, 100, 100]]), None);
}
