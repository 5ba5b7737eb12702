use serde_json::json;

use crate::editor::{Editor, GAME, MAIN};

const PARTS: &str = "screens/parts.kdl";

#[test]
fn hover_gives_the_schema_the_declaration_or_the_translations() {
    let mut editor = Editor::new(&GAME);
    for (path, passage, expected) in [
        (MAIN, "sli‸der", "A number in a range"),
        (MAIN, "anc‸hor=", "By default `top-left`"),
        (MAIN, "em‸it", "sends an action"),
        (MAIN, "button pl‸ay", "main-play = Spielen\n    .hint = Drücke"),
        (MAIN, "question=really‸-quit", "really-quit = { quit } now?"),
        (MAIN, "$audio.vol‸ume", "// How loud the music is.\nnumber audio.volume default=80"),
        (MAIN, "{$sa‸ve.name}", "a row, with id, name"),
        (MAIN, "@g‸ap", "gap 8"),
        (PARTS, "style=pa‸nel", "This style is built in"),
        (PARTS, "num‸ber id", "A 64-bit float"),
        (PARTS, "ke‸y=id", "identifies a row"),
        (MAIN, "use window a‸s=", "The name of this instance"),
        ("screens/main.test.kdl", "pr‸ess", "for one frame"),
        ("screens/main.test.kdl", "expect fo‸cus", "has focus"),
        ("locales/de/menus.ftl", "qu‸it = Beenden", "quit = Quit"),
    ] {
        let place = editor.at(path, passage);
        let hover = editor.ask("hover", place);
        let text = hover["contents"]["value"].as_str().expect(passage);
        assert!(text.contains(expected), "{passage}: {text}");
    }
}

#[test]
fn definitions_cross_files_and_languages() {
    let mut editor = Editor::new(&GAME);
    for (path, passage, expected) in [
        (MAIN, "push con‸firm", "screens/main.kdl:17 confirm"),
        (MAIN, "focus=pl‸ay", "screens/main.kdl:6 play"),
        (MAIN, "button pl‸ay", "locales/en.ftl:3 main-play, locales/de/menus.ftl:3 main-play"),
        (MAIN, "$save.na‸me", "screens/parts.kdl:5 name"),
        (MAIN, "$sa‸ve.name", "screens/main.kdl:10 save"),
        (MAIN, "$na‸med", "screens/main.kdl:2 named"),
        (MAIN, "load i‸d=1", "screens/parts.kdl:7 id"),
        (MAIN, "ti‸tle=$question", "screens/parts.kdl:13 title"),
        (MAIN, "@ga‸p", "screens/parts.kdl:9 gap"),
        (MAIN, "icons/co‸in", "media/icons/coin.png:1 "),
        (PARTS, "style=pa‸nel", ""),
        ("locales/de/menus.ftl", "{ -ga‸me }", "locales/en.ftl:1 game"),
        ("locales/en.ftl", "<lo‸ud>", "screens/parts.kdl:10 loud"),
        ("screens/main.test.kdl", "press ju‸mp", "screens/parts.kdl:8 jump"),
        ("screens/sample.toml", "vol‸ume", "screens/parts.kdl:3 audio.volume"),
    ] {
        let place = editor.at(path, passage);
        let found = editor.ask("definition", place);
        assert_eq!(editor.places(&found).join(", "), expected, "{passage}");
    }
}

#[test]
fn references_are_found_in_every_kind_of_file() {
    let mut editor = Editor::new(&GAME);
    for (path, passage, expected) in [
        (
            PARTS,
            "audio.vol‸ume",
            "screens/main.kdl:7 audio.volume, screens/main.kdl:13 audio.volume, \
             screens/main.test.kdl:2 audio.volume, screens/sample.toml:4 volume",
        ),
        (
            "locales/en.ftl",
            "qu‸it = Quit",
            "screens/main.kdl:13 quit, locales/de/menus.ftl:11 quit, locales/en.ftl:11 quit",
        ),
    ] {
        let mut place = editor.at(path, passage);
        place["context"] = json!({ "includeDeclaration": false });
        let found = editor.ask("references", place);
        assert_eq!(editor.places(&found).join(", "), expected);
    }
}

#[test]
fn names_are_followed_in_a_half_typed_file() {
    let mut editor = Editor::new(&GAME);
    let text = "screen new {\n    label text=\"oops\n    button a style=lo‸ud {\n        emit ";
    let place = editor.set("screens/new.kdl", text);
    let found = editor.ask("definition", place);
    assert_eq!(editor.places(&found), ["screens/parts.kdl:10 loud"]);
}
