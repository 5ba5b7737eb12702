//! Keys as a real keyboard sends them.

use menuet::{Input, Key, KeyInput, Modifiers, MouseButton, NamedKey, Notice, Player};

use super::Game;

const MENU: &str =
    "screen main { menu { button a activate-on=press { emit did what=a }; button b; button c } }";

fn key(code: impl Into<Key>, key: impl Into<Key>) -> KeyInput {
    let modifiers = Modifiers::empty();
    KeyInput { code: code.into(), key: key.into(), modifiers, pressed: true, repeat: false }
}

fn repeat(named: NamedKey) -> Input {
    Input::Key(KeyInput { repeat: true, ..key(named, named) })
}

#[test]
fn the_systems_key_repeat_is_ignored() {
    let mut game = Game::new(MENU);
    for named in [NamedKey::Enter, NamedKey::Down] {
        game.send(Input::key(named, true));
        assert!((0..5).all(|_| game.send(repeat(named))));
        game.send(Input::key(named, false));
    }
    assert_eq!(game.done(), "a");
    assert_eq!(game.focus(), "b");
}

#[test]
fn the_systems_key_repeat_works_in_text() {
    let mut game =
        Game::new("data { string name }\nscreen main { text-field name value=$name live=#true }");
    game.send(Input::Text("abcde".into()));
    game.send(Input::key(NamedKey::Backspace, true));
    game.send(repeat(NamedKey::Backspace));
    assert_eq!(game.menus.get::<String>("name").unwrap(), "abc");
}

#[test]
fn the_repeats_of_the_games_key_stay_the_games_under_a_menu() {
    let mut game = Game::new(&format!("stack pause root=main\n{MENU}"));
    assert!(!game.send(Input::key(NamedKey::Enter, true)));
    game.menus.stack("pause").unwrap().open();
    assert!(!game.send(repeat(NamedKey::Enter)));
    assert_eq!(game.done(), "");
}

#[test]
fn a_hotkey_follows_what_a_key_types_or_where_it_lies() {
    let mut game = Game::new(
        "hotkey yes key=y\nhotkey jump code=y
        screen main { on hotkey=yes { emit did what=yes }; on hotkey=jump { emit did what=jump } }",
    );
    game.send(Input::Key(key(Key::Character('z'), Key::Character('y'))));
    game.send(Input::Key(key(Key::Character('y'), Key::Character('z'))));
    assert_eq!(game.done(), "yes jump");
}

#[test]
fn the_game_reads_as_held_only_the_presses_that_are_its_own() {
    let mut game = Game::new(&format!("stack pause root=main\n{MENU}"));
    game.send(Input::key(NamedKey::Up, true));
    game.menus.stack("pause").unwrap().open();
    game.send(Input::key(NamedKey::Down, true));
    assert!(game.menus.is_held("up", Player::ONE) && !game.menus.is_held("down", Player::ONE));
    game.send(Input::FocusLost);
    assert!(!game.menus.is_held("up", Player::ONE));
}

#[test]
fn the_host_can_change_the_pace_of_repeats() {
    let mut game = Game::new(MENU);
    game.menus.tuning_mut().repeat_delay = 0.1;
    game.send(Input::key(NamedKey::Down, true));
    game.wait(0.1);
    assert_eq!(game.focus(), "c");
}

#[test]
fn a_stall_that_a_press_ends_does_not_count_as_time_held() {
    let mut game = Game::new(
        "screen main { menu { button a; button b hold-time=1 { emit did what=b }; button c } }",
    );
    for key in [NamedKey::Down, NamedKey::Enter] {
        game.menus.input(Input::key(key, true));
        game.menus.update(2.0);
        game.wait(0.3);
        game.send(Input::key(key, false));
    }
    assert_eq!((game.focus().as_str(), game.done().as_str()), ("b", ""));
}

#[test]
fn a_backspace_that_starts_editing_repeats_and_pasting_starts_it_too() {
    let mut game =
        Game::new("data { string name default=abcd }\nscreen main { text-field name value=$name }");
    let event = |key: Key, modifiers, pressed, repeat| {
        Input::Key(KeyInput { code: key, key, modifiers, pressed, repeat })
    };
    for (pressed, repeat) in [(true, false), (true, true), (false, false)] {
        game.send(event(NamedKey::Backspace.into(), Modifiers::empty(), pressed, repeat));
    }
    let command = |game: &mut Game, letter| {
        for pressed in [true, false] {
            game.send(event(Key::Character(letter), Modifiers::CTRL, pressed, false));
        }
    };
    command(&mut game, 'a');
    command(&mut game, 'c');
    game.press_key(NamedKey::Enter);
    command(&mut game, 'v');
    assert_eq!(game.widget("name").shown.unwrap(), "abab");
}

#[test]
fn a_position_is_shown_as_the_players_keyboard_prints_it_once_that_is_known() {
    let mut game = Game::new(
        "hotkey walk code=w group=game
        hotkey first code=1 group=game
        screen main { column { keybind walk; prompt first hotkey=first } }",
    );
    let tap = |game: &mut Game, code, typed| {
        for pressed in [true, false] {
            game.send(Input::Key(KeyInput {
                pressed,
                ..key(Key::Character(code), Key::Character(typed))
            }));
        }
        ["walk", "first"].map(|path| game.widget(path).shown.unwrap())
    };
    assert_eq!(tap(&mut game, 'w', 'z'), ["Z", "1"]);
    assert_eq!(tap(&mut game, '1', 'é'), ["Z", "1"]);
    assert_eq!(tap(&mut game, 'w', 'w'), ["W", "1"]);
    game.press_key(NamedKey::Enter);
    assert_eq!(tap(&mut game, 'q', 'a'), ["A", "1"]);
}

#[test]
fn the_game_hears_of_each_press_of_a_hotkey_that_the_menus_leave_to_it() {
    let mut game = Game::new(
        "hotkey jump key=j group=game
        screen main modal=#false { prompt tip hotkey=jump }
        screen pause",
    );
    let jump = [Notice::Pressed { hotkey: "jump".into(), player: Player::ONE }];
    let tap = |game: &mut Game| {
        game.notices();
        for pressed in [true, false] {
            game.menus.input(Input::key(Key::Character('j'), pressed));
        }
        game.notices()
    };
    assert_eq!(tap(&mut game), jump);
    let middle = game.widget("tip").target;
    game.point(middle.x, middle.y);
    for pressed in [true, false] {
        game.mouse(MouseButton::Left, pressed);
    }
    assert_eq!(game.notices(), jump);
    game.menus.stack("main").unwrap().push("pause", &()).unwrap();
    assert_eq!(tap(&mut game), []);
}

#[test]
fn the_host_restores_default_bindings() {
    let mut game = Game::new("hotkey jump key=j\nscreen main { keybind jump }");
    game.press_key(NamedKey::Enter);
    game.press_key(NamedKey::F2);
    assert_eq!(game.widget("jump").shown.unwrap(), "F2");
    game.menus.reset_hotkeys(Player::ONE);
    assert_eq!(game.widget("jump").shown.unwrap(), "J");
}
