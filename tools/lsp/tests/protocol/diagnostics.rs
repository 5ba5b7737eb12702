use serde_json::{Value, json};

use crate::editor::{Editor, GAME, MAIN};

const NONE: [&str; 0] = [];

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

#[test]
fn an_unsaved_edit_shows_its_faults_in_every_file_until_it_is_closed() {
    let mut editor = Editor::new(&GAME);
    assert_eq!(editor.faults(), NONE);
    let parts = editor.text("screens/parts.kdl");
    let place = editor.set("screens/parts.kdl", &parts.replace("style loud", "style quiet"));
    assert_eq!(editor.faults(), ["screens/main.kdl unknown-name loud"]);
    editor.notify("textDocument/didClose", place);
    assert_eq!(editor.faults(), NONE);
}

#[test]
fn each_kind_of_file_is_checked() {
    for (path, text, expected) in [
        ("menuet.toml", "fit = 3", "wrong-type 3"),
        ("locales/fr.ftl", "a = { b }", "unknown-name b"),
        ("screens/sample.toml", "gold = 3", "unknown-name gold"),
        ("screens/a.test.kdl", "test a { jump }", "unknown-node jump"),
        ("screens/deep/a.kdl", "style idle fill=red", "unused style"),
    ] {
        let mut editor = Editor::new(&[(MAIN, "screen main { label text=Hello }")]);
        editor.set(path, text);
        let faults = editor.faults();
        assert!(faults.contains(&format!("{path} {expected}")), "{faults:?}");
    }
}

#[test]
fn places_count_utf_16_units_under_any_line_end() {
    for (mark, end) in [("", "\n"), ("", "\r\n"), ("\u{feff}", "\r\n")] {
        let mut editor = Editor::new(&[(MAIN, "")]);
        let lines = ["screen main fll=red {", "label text=\"é🎮\" colr=red", "}"];
        let mut change = editor.set(MAIN, &[mark, &lines.join(end)].concat());
        let property = "screens/main.kdl unknown-property";
        assert_eq!(editor.faults(), [format!("{property} fll"), format!("{property} colr")]);
        change["contentChanges"] = json!([
            { "range": range(1, 20, 20), "text": "o" },
            { "range": range(0, 11 + mark.len().min(1) as u32, 99), "text": " {" },
        ]);
        editor.notify("textDocument/didChange", change);
        assert_eq!(editor.faults(), NONE);
    }
}

#[test]
fn a_change_on_disk_is_checked_when_the_editor_tells_of_it() {
    let mut editor = Editor::new(&[(MAIN, "")]);
    editor.set(MAIN, "screen main { image src=\"a.png\" }");
    assert_eq!(editor.faults(), ["screens/main.kdl missing-file \"a.png\""]);
    editor.write("media/a.png", "");
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    assert_eq!(editor.faults(), NONE);
}

#[test]
fn quick_fixes_mend_slips_and_misspelt_names() {
    for (wrong, right, is_certain) in [
        ("visible=true", "visible=#true", true),
        ("fill=#ff0000", "fill=\"#ff0000\"", true),
        ("widht=3", "width=3", false),
        ("fill=@acent", "fill=@accent", false),
    ] {
        let mut editor = Editor::new(&[(MAIN, "")]);
        let mut params = editor.set(MAIN, &format!("screen main {{\n    box {wrong}\n}}"));
        params["range"] = range(1, 0, 0);
        let fixes = editor.ask("codeAction", params);
        assert_eq!(fixes[0]["isPreferred"], is_certain, "{wrong}");
        editor.apply_all(&fixes[0]["edit"]);
        assert_eq!(editor.text(MAIN), format!("screen main {{\n    box {right}\n}}"));
    }
}

#[test]
fn formatting_keeps_comments_and_line_ends_and_leaves_a_broken_file_alone() {
    let mut editor = Editor::new(&[(MAIN, "")]);
    let file = editor.set(MAIN, "screen  main {\r\n// 🎮\r\nbox\r\n}\r\n");
    let edits = editor.ask("formatting", file.clone());
    editor.apply(MAIN, &edits);
    assert_eq!(editor.text(MAIN), "screen main {\r\n    // 🎮\r\n    box\r\n}\r\n");
    editor.set(MAIN, "screen  main {");
    assert_eq!(editor.ask("formatting", file), json!([]));
}

#[test]
fn colours_have_swatches_and_a_picked_one_is_quoted() {
    let mut editor = Editor::new(&[(MAIN, "")]);
    let text = "tokens { gold \"#f5b942\" }\nstyle red { color tomato; shadow \"0 4 black\" }\n\
                screen main { button gold text=\"#abc\" style=red color=@gold \
                fill=\"linear-gradient(rgb(0 0 255 / 50%), #fff)\" }";
    let mut params = editor.set(MAIN, text);
    let found = editor.ask("documentColor", params.clone());
    let swatches = found.as_array().unwrap();
    let covered: Vec<_> = swatches.iter().map(|it| editor.covered(MAIN, &it["range"])).collect();
    assert_eq!(covered, ["#f5b942", "tomato", "black", "rgb(0 0 255 / 50%)", "#fff"]);
    params["color"] = swatches[3]["color"].clone();
    for swatch in [&swatches[1], &swatches[0]] {
        params["range"] = swatch["range"].clone();
        let spellings = editor.ask("colorPresentation", params.clone());
        editor.apply(MAIN, &json!([spellings[0]["textEdit"]]));
    }
    assert_eq!(
        editor.text(MAIN),
        text.replace("#f5b942", "#0000ff80").replace("tomato", "\"#0000ff80\"")
    );
}
