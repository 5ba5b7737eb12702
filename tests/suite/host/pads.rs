//! Triggers, the right stick, seats, and makes of pad.

use menuet::{Device, Input, Notice, PadButton, PadFamily, PadId, Player, Rect, Side};

use super::{Game, player};

const LOBBY: &str = "stack lobby root=main open=#true players=each
    screen main { menu { button a { emit did what=a }; button b }; prompt ok hotkey=confirm anchor=right }";
const TEXT: &str = "screen main { scroll width=300 height=100 { box text height=5000 } }";

fn trigger(game: &mut Game, value: f32) -> bool {
    game.send(Input::Trigger { pad: PadId(0), side: Side::Right, value })
}

#[test]
fn a_noisy_pull_of_a_trigger_is_one_press_that_the_game_never_sees() {
    let mut game = Game::new(
        "hotkey skill pad=right-trigger
        screen main modal=#false { on hotkey=skill { emit did what=skill } }",
    );
    let taken = [0.2, 0.5, 0.4, 1.0, 0.0].map(|value| trigger(&mut game, value));
    assert_eq!(taken, [false, true, true, true, false]);
    assert_eq!(game.done(), "skill");
}

#[test]
fn the_right_stick_scrolls_faster_the_further_it_goes() {
    let scrolled = |push| {
        let mut game = Game::new(TEXT);
        game.stick(Side::Right, 0.0, push);
        game.wait(1.0);
        game.stick(Side::Right, 0.0, 0.0);
        game.wait(1.0);
        -game.widget("text").rect.y
    };
    assert_eq!(scrolled(0.25), 0.0);
    assert!((100.0..300.0).contains(&scrolled(0.5)));
    assert!((1000.0..1020.0).contains(&scrolled(1.0)));
}

#[test]
fn readings_that_are_no_numbers_count_as_rest() {
    let mut game = Game::new(LOBBY);
    game.stick(Side::Left, f32::NAN, f32::INFINITY);
    trigger(&mut game, f32::NAN);
    assert_eq!((game.focus().as_str(), game.menus.device(Player::ONE)), ("a", Device::Keyboard));
}

#[test]
fn pads_take_seats_in_the_order_that_they_first_press_a_button() {
    let mut game = Game::new(LOBBY);
    game.menus.set_players(3);
    game.notices();
    game.stick(Side::Left, 0.0, 1.0);
    [7, 5, 7, 6, 4].into_iter().for_each(|pad| game.press_pad(pad, PadButton::Select));
    let seats = [0, 7, 5, 6, 4].map(|pad| game.menus.player_of(PadId(pad)).map(Player::number));
    assert_eq!(seats, [None, Some(1), Some(2), Some(3), None]);
    assert_eq!(game.notices(), [Notice::Joined(player(2)), Notice::Joined(player(3))]);
}

#[test]
fn the_host_hears_whose_pad_was_unplugged_and_a_new_pad_takes_the_seat() {
    let mut game = Game::new(LOBBY);
    game.menus.set_players(2);
    (1..=2).for_each(|number| game.menus.seat_pad(PadId(number), Some(player(number))));
    game.notices();
    game.send(Input::PadDisconnected(PadId(2)));
    let unplugged = Notice::PadDisconnected { pad: PadId(2), player: Some(player(2)) };
    assert_eq!(game.notices(), [Notice::Left(player(2)), unplugged]);
    game.press_pad(9, PadButton::South);
    assert_eq!(game.menus.player_of(PadId(9)), Some(player(2)));
    assert_eq!(game.done(), "");
}

#[test]
fn a_pad_that_changes_hands_in_a_press_activates_nothing() {
    let mut game = Game::new(LOBBY);
    let south = |pressed| Input::PadButton { pad: PadId(0), button: PadButton::South, pressed };
    game.menus.set_players(2);
    game.send(south(true));
    game.menus.seat_pad(PadId(0), Some(player(2)));
    assert!(game.send(south(false)));
    assert_eq!(game.done(), "");
}

#[test]
fn prompts_follow_the_make_of_the_last_pad_used_unless_it_is_pinned() {
    let mut game = Game::new(LOBBY);
    let makes =
        [(PadFamily::Xbox, "A"), (PadFamily::PlayStation, "Cross"), (PadFamily::Nintendo, "B")];
    for (pad, (family, _)) in (0..).zip(makes) {
        game.send(Input::PadConnected { pad: PadId(pad), family });
    }
    assert_eq!(game.widget("ok").shown.unwrap(), "Enter");
    for (pad, (_, name)) in (0..).zip(makes) {
        game.press_pad(pad, PadButton::Select);
        assert_eq!(game.widget("ok").shown.unwrap(), name);
    }
    game.menus.pin_pad_family(Player::ONE, Some(PadFamily::PlayStation));
    game.press_pad(0, PadButton::Select);
    assert_eq!(game.widget("ok").shown.unwrap(), "Cross");
}

#[test]
fn each_players_focus_is_outlined_in_their_colour() {
    let mut game = Game::new(LOBBY);
    game.menus.set_players(2);
    game.menus.seat_pad(PadId(2), Some(player(2)));
    game.press_pad(2, PadButton::DpadDown);
    let outline = |game: &Game, number| {
        let mut quads = game.menus.draw_list().quads().iter();
        let theirs =
            quads.find(|quad| quad.edge > 0.0 && quad.border_color == player(number).color());
        theirs.map(|quad| quad.rect.center().y)
    };
    for (number, path) in [(1, "a"), (2, "b")] {
        let middle = game.widget(path).rect.center().y;
        assert!((outline(&game, number).unwrap() - middle).abs() <= 1.0);
    }
    game.send(Input::PadDisconnected(PadId(2)));
    assert_eq!(outline(&game, 2), None);
}

#[test]
fn a_split_screen_is_laid_out_in_and_clipped_to_the_viewport_that_the_host_gives() {
    let mut game = Game::new(
        "stack hud root=main players=split
        screen main { box wide width=5000 height=100 fill=red }",
    );
    let viewport = Rect::new(100.0, 200.0, 640.0, 360.0);
    game.menus.set_players(2);
    game.menus.set_viewport(player(2), Some(viewport));
    game.menus.stack("hud").unwrap().for_player(player(2)).open();
    game.wait(0.1);
    assert_eq!(
        game.menus.widget("wide", player(2)).unwrap().rect,
        Rect::new(100.0, 200.0, 2500.0, 50.0)
    );
    let list = game.menus.draw_list();
    let wide = list.quads().iter().find(|quad| quad.rect.width == 2500.0).unwrap();
    assert_eq!(list.spaces()[wide.space as usize].clip, viewport);
}

#[test]
fn a_push_of_the_right_stick_that_is_captured_or_is_a_hotkey_does_not_scroll() {
    let mut game = Game::new(
        "hotkey peek pad=north
        screen main {
            on hotkey=peek { emit did what=peek }
            scroll height=200 { keybind peek device=pad; box height=2000 }
        }",
    );
    let push = |game: &mut Game, y: f32| {
        for y in [0.4 * y, y, y, 0.0] {
            game.stick(Side::Right, 0.0, y);
        }
        game.widget("peek").rect.y
    };
    let top = game.widget("peek").rect.y;
    game.press_pad(0, PadButton::South);
    assert_eq!(push(&mut game, 1.0), top);
    game.stick(Side::Right, 0.0, 1.0);
    game.wait(0.5);
    assert_eq!((game.widget("peek").rect.y, game.done().as_str()), (top, "peek"));
}
