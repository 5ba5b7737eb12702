//! Touch, the right button, tooltips, and what a ring draws.

use menuet::TouchPhase::{Began, Cancelled, Ended, Moved};
use menuet::draw::QuadKind;
use menuet::{Device, Input, MouseButton, NamedKey, Player, Point, Side};

use super::Game;

const ROWS: &str = "screen main {
    scroll width=300 height=400 {
        button a height=2000 { emit did what=a }
        button b height=2000 { emit did what=b }
    }
}";

/// Drags up by 20 a frame, to a scroll of 100.
fn swipe(game: &mut Game) {
    game.touch(0, Began, 100.0, 300.0);
    [280.0, 260.0, 240.0, 220.0, 200.0]
        .into_iter()
        .for_each(|y| _ = game.touch(0, Moved, 100.0, y));
}

fn scrolled(game: &mut Game) -> f32 {
    -game.widget("a").rect.y
}

#[test]
fn a_tap_may_slip_by_under_eight_units() {
    let mut game = Game::new(ROWS);
    for slip in [7.0, 9.0] {
        game.touch(0, Began, 100.0, 300.0);
        game.touch(0, Ended, 100.0, 300.0 - slip);
    }
    assert_eq!(game.done(), "a");
    assert_eq!(game.menus.device(Player::ONE), Device::Touch);
}

#[test]
fn a_swipe_scrolls_on_after_the_finger_lifts_and_comes_to_rest() {
    let mut game = Game::new(ROWS);
    swipe(&mut game);
    assert_eq!(scrolled(&mut game), 100.0);
    game.touch(0, Ended, 100.0, 200.0);
    game.wait(3.0);
    assert!((450.0..550.0).contains(&scrolled(&mut game)));
    assert_eq!((game.done().as_str(), game.menus.next_wake()), ("", None));
}

#[test]
fn a_finger_that_rests_before_it_lifts_leaves_no_inertia() {
    let mut game = Game::new(ROWS);
    swipe(&mut game);
    game.wait(0.2);
    game.touch(0, Ended, 100.0, 200.0);
    game.wait(1.0);
    assert_eq!(scrolled(&mut game), 100.0);
}

#[test]
fn a_tap_that_stops_the_scrolling_presses_nothing() {
    let mut game = Game::new(ROWS);
    swipe(&mut game);
    game.touch(0, Ended, 100.0, 200.0);
    let caught = scrolled(&mut game);
    game.touch(0, Began, 100.0, 200.0);
    game.touch(0, Ended, 100.0, 200.0);
    game.wait(1.0);
    assert_eq!((scrolled(&mut game), game.done().as_str()), (caught, ""));
}

#[test]
fn a_touch_that_the_system_takes_away_activates_nothing() {
    let mut game = Game::new(ROWS);
    game.touch(0, Began, 100.0, 300.0);
    assert!(game.widget("a").pressed);
    assert!(game.touch(0, Cancelled, 100.0, 300.0));
    assert!(!game.widget("a").pressed);
    assert_eq!(game.done(), "");
}

#[test]
fn each_finger_has_its_own_owner() {
    let mut game =
        Game::new("screen main modal=#false { button a width=100 height=100 { emit did what=a } }");
    assert!(!game.touch(0, Began, 500.0, 50.0));
    assert!(game.touch(1, Began, 50.0, 50.0));
    assert!(!game.touch(0, Moved, 50.0, 50.0));
    assert!(game.touch(1, Ended, 50.0, 50.0));
    assert!(!game.touch(0, Ended, 50.0, 50.0));
    assert_eq!(game.done(), "a");
}

#[test]
fn a_right_click_goes_to_the_nearest_handler_and_activates_nothing() {
    let mut game = Game::new(
        "screen main { row {
            on right-click { emit did what=row }
            button a width=100 { emit did what=a; on right-click { emit did what=own } }
            button b width=100 { emit did what=b }
            button c width=100 enabled=#false { on right-click { emit did what=disabled } }
        } }",
    );
    for (down, up) in [(50.0, 50.0), (150.0, 150.0), (250.0, 250.0), (50.0, 900.0)] {
        game.point(down, 10.0);
        game.mouse(MouseButton::Right, true);
        game.point(up, 10.0);
        game.mouse(MouseButton::Right, false);
    }
    assert_eq!(game.done(), "own row");
}

#[test]
fn the_mouse_hovers_nothing_once_it_leaves_the_window() {
    let mut game = Game::new(ROWS);
    game.point(100.0, 100.0);
    game.send(Input::PointerLeft);
    assert!(!game.widget("a").hovered);
}

#[test]
fn a_hint_shows_as_a_tooltip_after_a_rest_until_a_key_is_pressed() {
    let mut game = Game::new("screen main { button a width=100 hint=Explained }");
    let glyphs = |game: &Game| {
        let quads = game.menus.draw_list().quads().iter();
        quads.filter(|quad| quad.kind == QuadKind::GLYPH && quad.rect.width > 0.0).count()
    };
    game.point(50.0, 10.0);
    game.wait(0.4);
    assert_eq!(glyphs(&game), 1);
    game.wait(0.2);
    assert_eq!(glyphs(&game), 1 + "Explained".len());
    game.press_key(NamedKey::Down);
    assert_eq!(glyphs(&game), 1);
}

#[test]
fn a_ring_draws_its_backdrop_its_dead_zone_to_scale_and_a_pointer_clamped_to_it() {
    let mut game = Game::new(
        "screen main { menu layout=ring anchor=center ring-radius=200 dead-zone=0.25 item-width=80 item-height=60 {
            button a; button b
        } }",
    );
    game.point(1200.0, 360.0);
    let discs = |game: &Game| {
        let list = game.menus.draw_list();
        let discs = list.quads().iter().filter(|quad| quad.kind == QuadKind::DISC);
        let placed = discs.map(|quad| {
            (quad.rect.width, list.spaces()[quad.space as usize].to_window(quad.rect.center()))
        });
        placed.collect::<Vec<_>>()
    };
    let middle = Point::new(640.0, 360.0);
    assert_eq!(discs(&game), [(500.0, middle), (100.0, middle), (14.0, Point::new(840.0, 360.0))]);
    game.stick(Side::Left, 0.0, -0.575);
    assert_eq!(discs(&game)[2].1, Point::new(640.0, 260.0));
    crate::monkey::rebuild(&mut game.menus);
    assert_eq!(discs(&game)[2].1, Point::new(640.0, 260.0));
}

const FORM: &str = "data { number level min=0 max=100 step=10; string name }
screen main { scroll width=600 height=300 {
    slider level value=$level height=100 { emit did what=\"{plain($value)}\" }
    text-field name value=$name height=100
    box a height=100 drag=thing
    box height=2000
} }";

fn slide(game: &mut Game, from: (f32, f32), to: (f32, f32), rest: f32) {
    game.touch(0, Began, from.0, from.1);
    game.wait(rest);
    game.touch(0, Moved, to.0, to.1);
    game.wait(0.2);
}

#[test]
fn a_swipe_that_starts_on_a_control_scrolls_and_leaves_it_alone() {
    for y in [50.0, 150.0] {
        let mut game = Game::new(FORM);
        slide(&mut game, (500.0, y), (500.0, y - 40.0), 0.0);
        game.touch(0, Ended, 500.0, y - 40.0);
        assert_eq!((game.widget("level").rect.y, game.done().as_str()), (-40.0, ""));
        assert!(!game.widget("name").editing);
    }
}

#[test]
fn a_finger_still_taps_and_drags_the_controls_in_a_scroll() {
    let mut game = Game::new(FORM);
    slide(&mut game, (570.0, 50.0), (570.0, 50.0), 0.0);
    game.touch(0, Ended, 570.0, 50.0);
    slide(&mut game, (570.0, 50.0), (10.0, 50.0), 0.0);
    game.touch(0, Ended, 10.0, 50.0);
    assert_eq!(game.done(), "100 0");
    slide(&mut game, (500.0, 150.0), (500.0, 150.0), 0.0);
    game.touch(0, Ended, 500.0, 150.0);
    assert!(game.menus.is_open("ui-keyboard"));
}

#[test]
fn a_finger_scrolls_along_what_can_be_dragged_and_carries_it_across_or_after_a_rest() {
    let carries = |to, rest| {
        let mut game = Game::new(FORM);
        slide(&mut game, (100.0, 250.0), to, rest);
        game.widget("a").dragged
    };
    assert!(!carries((100.0, 200.0), 0.0));
    assert!(carries((150.0, 250.0), 0.0) && carries((100.0, 200.0), 0.4));
}

#[test]
fn a_finger_that_lifts_at_no_place_is_cancelled() {
    let mut game = Game::new("screen main { button a width=100 height=100 { emit did what=a } }");
    game.touch(0, Began, 50.0, 50.0);
    game.touch(0, Ended, f32::NAN, 50.0);
    assert_eq!((game.widget("a").pressed, game.done().as_str()), (false, ""));
}
