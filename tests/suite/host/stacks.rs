//! The host drives stacks, and hears of them.

use menuet::{Input, Key, NamedKey, Notice, Player, Rect};
use serde_json::json;

use super::Game;

const SCREENS: &str = "hotkey wheel key=q
    screen main { menu wheel trigger=wheel { button a { emit did what=a } } }
    screen ask { params { string question }; label shown text=$question }
    screen other { menu { button x; button y } }";

fn told(game: &mut Game) -> Vec<String> {
    let told = game.notices().into_iter().map(|notice| match notice {
        Notice::Opened { screen, .. } => format!("+{screen}"),
        Notice::Closed { screen, result, .. } => format!("-{screen} {result}").trim().into(),
        other => format!("{other:?}"),
    });
    told.collect()
}

#[test]
fn the_host_can_do_what_steps_do_and_hears_each_opening_and_closing() {
    let mut game = Game::new(SCREENS);
    let mut stack = game.menus.stack("main").unwrap();
    stack.push("other", &()).unwrap();
    stack.replace("ask", &json!({ "question": "Sure?" })).unwrap();
    assert_eq!(stack.depth(), 2);
    assert_eq!(game.widget("shown").text.unwrap(), "Sure?");
    assert!(game.menus.is_open("ask") && !game.menus.is_open("other"));
    game.menus.stack("main").unwrap().pop("yes");
    assert_eq!(told(&mut game), ["+main", "+other", "-other", "+ask", "-ask yes"]);

    game.menus.stack("main").unwrap().push("other", &()).unwrap();
    assert!(game.menus.focus("y", Player::ONE).unwrap());
    assert_eq!(game.focus(), "y");
    game.press_key(NamedKey::Escape);
    game.menus.close_all();
    assert_eq!(told(&mut game), ["+other", "-other cancel", "-main"]);
    assert!(!game.menus.should_pause());
}

#[test]
fn a_push_that_does_not_fit_is_an_error_and_opens_nothing() {
    let mut game = Game::new(SCREENS);
    let mut stack = game.menus.stack("main").unwrap();
    assert!(stack.push("missing", &()).is_err());
    assert!(stack.push("ask", &()).is_err());
    assert!(stack.push("ask", &json!({ "question": [] })).is_err());
    assert_eq!(stack.depth(), 1);
}

#[test]
fn a_screen_that_the_host_replaces_stays_its_openers() {
    let mut game = Game::new(&format!("stack shop root=main players=opener\n{SCREENS}"));
    let second = super::player(2);
    game.menus.set_players(2);
    game.menus.stack("shop").unwrap().for_player(second).open();
    game.menus.stack("shop").unwrap().replace("other", &()).unwrap();
    assert!(game.menus.focused(second).is_some() && game.menus.focused(Player::ONE).is_none());
}

#[test]
fn the_host_closes_a_held_menu_with_no_choice() {
    let mut game = Game::new(SCREENS);
    game.send(Input::key(Key::Character('q'), true));
    game.press_key(NamedKey::Down);
    assert_eq!(game.focus(), "a");
    game.menus.close_held_menus(Player::ONE);
    assert!(!game.widget("wheel").visible);
    assert!(game.send(Input::key(Key::Character('q'), false)));
    assert_eq!(game.done(), "");
}

#[test]
fn reduced_motion_opens_a_screen_at_rest() {
    for (reduced, wake) in [(false, Some(0.0)), (true, None)] {
        let mut game = Game::new(SCREENS);
        game.menus.set_motion(true);
        game.menus.set("ui.reduce-motion", &reduced).unwrap();
        game.menus.stack("main").unwrap().push("other", &()).unwrap();
        game.wait(0.05);
        assert_eq!(game.menus.next_wake(), wake);
    }
}

#[test]
fn the_host_pops_with_a_value() {
    let mut game = Game::new(
        "data { string name }
        screen main { button go { push ask { on named { set $name $result } } } }
        screen ask { button never { pop named value=x } }",
    );
    game.press_key(NamedKey::Enter);
    game.menus.stack("main").unwrap().pop_with("named", "Ada");
    assert_eq!(game.menus.get::<String>("name").unwrap(), "Ada");
}

#[test]
fn the_host_tries_a_draft_which_only_yes_keeps() {
    for (answer, kept) in [(Some("yes"), true), (Some("no"), false), (None, false)] {
        let mut game = Game::new(
            "data { bool video.wide }\nscreen main edits=video { toggle t value=$video.wide }\nscreen ask",
        );
        game.press_key(NamedKey::Enter);
        assert!(!game.menus.get::<bool>("video.wide").unwrap());
        let time = std::time::Duration::from_secs(2);
        game.menus.stack("main").unwrap().apply_on_trial("ask", &(), time).unwrap();
        assert!(game.menus.get::<bool>("video.wide").unwrap());
        answer.into_iter().for_each(|answer| game.menus.stack("main").unwrap().pop(answer));
        game.wait(2.1);
        assert_eq!(game.menus.get::<bool>("video.wide").unwrap(), kept);
        assert!(!game.menus.is_open("ask"));
    }
}

#[test]
fn the_host_hears_the_value_that_a_screen_pops_with() {
    let mut game = Game::new("screen main\nscreen ask { button ada { pop named value=Ada } }");
    game.menus.stack("main").unwrap().push("ask", &()).unwrap();
    game.press_key(NamedKey::Enter);
    let Some(Notice::Closed { result, value, .. }) = game.notices().pop() else {
        panic!("nothing closed")
    };
    assert_eq!((result.as_str(), value), ("named", "Ada".into()));
}

#[test]
fn the_host_writes_a_screens_own_data_and_its_draft() {
    let mut game = Game::new(
        r#"data { number video.detail }
        screen main edits=video { data { string status }; label shown text="{$status} {$video.detail}" }"#,
    );
    let mut stack = game.menus.stack("main").unwrap();
    stack.set("status", "found").unwrap();
    stack.set("video.detail", &3).unwrap();
    assert!(stack.set("status", &[1]).is_err() && stack.set("missing", &1).is_err());
    assert_eq!(game.widget("shown").text.unwrap(), "found 3");
    assert_eq!(game.menus.get::<u8>("video.detail").unwrap(), 0);
    game.menus.stack("main").unwrap().apply();
    assert_eq!(game.menus.get::<u8>("video.detail").unwrap(), 3);
}

#[test]
fn the_stall_that_a_screen_opens_in_does_not_run_its_timer_down() {
    let mut game = Game::new("screen main\nscreen toast { after 1 { pop } }");
    game.menus.stack("main").unwrap().push("toast", &()).unwrap();
    game.menus.update(5.0);
    assert!(game.menus.is_open("toast"));
    game.menus.update(1.0);
    assert!(!game.menus.is_open("toast"));
}

#[test]
fn the_host_unwinds_to_a_screen_or_to_the_root() {
    let mut game = Game::new(SCREENS);
    let mut stack = game.menus.stack("main").unwrap();
    stack.push("ask", &json!({ "question": "" })).unwrap();
    (0..2).for_each(|_| stack.push("other", &()).unwrap());
    stack.pop_to("ask").unwrap();
    assert_eq!(stack.depth(), 2);
    stack.pop_to("other").unwrap();
    assert!(stack.depth() == 2 && stack.pop_to("missing").is_err());
    stack.pop_to_root();
    assert_eq!(stack.depth(), 1);
}

#[test]
fn the_hosts_safe_area_moves_all_but_what_bleeds() {
    let mut game =
        Game::new("screen main { box art bleed=#true anchor=fill; box safe anchor=fill }");
    game.menus.set_safe_area(Some(0.05));
    assert_eq!(game.widget("art").rect, Rect::new(0.0, 0.0, 1280.0, 720.0));
    assert_eq!(game.widget("safe").rect, Rect::new(64.0, 36.0, 1152.0, 648.0));
}

#[test]
fn the_host_can_ask_whether_a_players_input_is_held() {
    let mut game = Game::new(&SCREENS.replace("screen main", "screen main modal=#false"));
    for pressed in [true, false] {
        game.send(Input::key(Key::Character('q'), pressed));
        assert_eq!(game.menus.holds_input(Player::ONE), pressed);
    }
    game.menus.stack("main").unwrap().push("other", &()).unwrap();
    assert!(game.menus.holds_input(Player::ONE));
}
