//! Callbacks for actions.

use menuet::{Actions, NamedKey, Notice, Player};
use serde::Deserialize;

use super::{Game, player};

const SCREENS: &str = "action quit
    screen main { button go { emit did what=first; emit quit; emit did what=last } }";

#[derive(Deserialize)]
struct Did {
    what: String,
}

fn logging() -> Actions<Vec<String>> {
    let mut actions = Actions::<Vec<String>>::new();
    actions.on_action("did", |log, _, action, did: Did| {
        log.push(format!("{} {}", action.player(), did.what))
    });
    actions
}

#[test]
fn callbacks_run_in_order_once_with_their_player() {
    let (mut game, mut actions, mut log) = (Game::new(SCREENS), logging(), Vec::new());
    actions.on("quit", |log, _, ()| log.push("quit".into()));
    actions.verify(&game.menus).unwrap();
    game.menus.set_players(2);
    game.menus.press_hotkey("confirm", player(2)).unwrap();
    actions.dispatch(&mut game.menus, &mut log);
    actions.dispatch(&mut game.menus, &mut log);
    assert_eq!(log, ["2 first", "quit", "2 last"]);
}

#[test]
fn verifying_names_each_missing_misfitting_and_undeclared_callback() {
    let mut actions = Actions::<()>::new();
    actions.on("did", |_, _, _: u32| {}).on("quiet", |_, _, ()| {});
    let faults = actions.verify(&Game::new(SCREENS).menus).unwrap_err().to_string();
    for fault in ["`quit` has no callback", "does not fit action", "quiet"] {
        assert!(faults.contains(fault), "{faults}");
    }
}

#[test]
fn an_action_with_no_callback_is_reported_and_the_rest_run() {
    let (mut game, mut log) = (Game::new(SCREENS), Vec::new());
    game.notices();
    game.press_key(NamedKey::Enter);
    logging().dispatch(&mut game.menus, &mut log);
    assert_eq!(log, ["1 first", "1 last"]);
    assert_eq!(game.notices(), [Notice::Problem("action `quit` has no callback".into())]);
}

#[test]
fn a_callback_that_sets_itself_off_does_not_hang_the_frame() {
    let (mut game, mut actions, mut calls) = (Game::new(SCREENS), Actions::<u32>::new(), 0);
    actions.on("quit", |calls, menus, ()| {
        *calls += 1;
        menus.emit("quit", &(), Player::ONE).unwrap();
    });
    game.menus.emit("quit", &(), Player::ONE).unwrap();
    actions.dispatch(&mut game.menus, &mut calls);
    assert_eq!(calls, 10_000);
    assert!(game.menus.next_action().is_some());
}

#[test]
fn a_fallback_gets_the_actions_that_have_no_callback() {
    let (mut game, mut actions, mut log) = (Game::new(SCREENS), logging(), Vec::new());
    actions.otherwise(|log, _, action| log.push(format!("other {action}")));
    game.press_key(NamedKey::Enter);
    actions.dispatch(&mut game.menus, &mut log);
    assert_eq!(log, ["1 first", "other quit", "1 last"]);
}
