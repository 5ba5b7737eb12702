//! A program that sleeps is woken for all that time does, and for nothing else.

use menuet::{Input, NamedKey, Side};

use super::{FRAME, Game};

/// Asserts that the menus want a frame `seconds` after the last input.
#[track_caller]
fn wakes_after(game: &Game, seconds: f32) {
    let wake = game.menus.next_wake().unwrap();
    assert!((wake + FRAME - seconds).abs() < 1e-3, "{wake}");
}

#[test]
fn menus_at_rest_need_no_frame_though_a_pad_drifts() {
    let mut game = Game::new("screen main { scroll height=100 { button a height=500 } }");
    game.stick(Side::Left, 0.2, 0.2);
    game.stick(Side::Right, 0.0, 0.3);
    assert_eq!(game.menus.next_wake(), None);
}

#[test]
fn a_held_direction_wakes_for_its_repeat() {
    let mut game = Game::new("screen main { menu { button a; button b } }");
    game.send(Input::key(NamedKey::Down, true));
    wakes_after(&game, 0.4);
    game.send(Input::key(NamedKey::Down, false));
    assert_eq!(game.menus.next_wake(), None);
}

#[test]
fn a_button_wakes_to_stop_showing_pressed() {
    let mut game = Game::new("screen main { button a activate-on=press }");
    game.send(Input::key(NamedKey::Enter, true));
    wakes_after(&game, 0.1);
}

#[test]
fn a_hold_needs_every_frame_until_it_is_up() {
    let mut game = Game::new("screen main { button a hold-time=0.5 }");
    game.send(Input::key(NamedKey::Enter, true));
    assert_eq!(game.menus.next_wake(), Some(0.0));
    game.wait(0.6);
    assert_eq!(game.menus.next_wake(), None);
}

#[test]
fn a_tooltip_and_a_rings_grace_wake_when_they_are_due() {
    let mut game = Game::new("screen main { label a hint=why }");
    game.point(2.0, 10.0);
    wakes_after(&game, 0.5);
    let mut game = Game::new("screen main { menu layout=ring grace=2 { button a } }");
    game.stick(Side::Left, 0.0, -1.0);
    game.stick(Side::Left, 0.0, 0.0);
    wakes_after(&game, 2.0);
}

#[test]
fn a_timer_wakes_unless_its_screen_is_covered() {
    let mut game =
        Game::new("screen main { after 3 { pop }; button a { push over } }\nscreen over");
    wakes_after(&game, 3.0);
    game.press_key(NamedKey::Enter);
    assert_eq!(game.menus.next_wake(), None);
}
