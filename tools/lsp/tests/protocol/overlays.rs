//! A mod, which the server checks over the game that its `menuet.toml` names.

use serde_json::json;

use crate::editor::{Editor, MAIN};

const HATS: &str = "data { bool hats }
extend main { insert after=play { toggle hats value=$hats style=loud { emit start } } }";

fn modder() -> Editor {
    let game = "action start\nstyle loud font-size=30\nstyle spare
screen main { menu width=600 { button play style=loud } }";
    Editor::new(&[
        ("menuet.toml", "[lsp]\nover = \"game\""),
        (MAIN, HATS),
        ("game/screens/main.kdl", game),
    ])
}

#[test]
fn it_has_the_games_names_and_only_its_own_faults() {
    let mut editor = modder();
    editor.set(MAIN, HATS);
    assert_eq!(editor.faults(), [""; 0]);
    let place = editor.at(MAIN, "emit st‸art");
    let found = editor.ask("definition", place);
    assert_eq!(editor.places(&found), ["game/screens/main.kdl:1 start"]);

    editor.set(MAIN, &HATS.replace("emit start", "emit stop"));
    assert_eq!(editor.faults(), ["screens/main.kdl unknown-name stop"]);
    let place = editor.set(MAIN, &HATS.replace("start } } }", "‸"));
    assert_eq!(editor.ask("completion", place)["items"][0]["label"], "start");
}

#[test]
fn a_rename_leaves_the_game_alone() {
    let mut editor = modder();
    let mut rename = |passage| {
        let mut place = editor.at(MAIN, passage);
        place["newName"] = json!("other");
        editor.request("textDocument/rename", place).map_err(|error| error.message)
    };
    let refusal = rename("style=lo‸ud").unwrap_err();
    assert!(refusal.starts_with("the game has this name too"), "{refusal}");
    let edit = rename("$ha‸ts").unwrap();
    editor.apply_all(&edit);
    assert_eq!(
        editor.text(MAIN),
        HATS.replace("bool hats", "bool other").replace("$hats", "$other")
    );
}

#[test]
fn a_game_that_is_not_there_is_reported() {
    let mut editor = modder();
    editor.set(MAIN, "screen main");
    editor.set("menuet.toml", "[lsp]\nover = \"gone\"");
    assert_eq!(editor.faults(), ["menuet.toml missing-file "]);
}
