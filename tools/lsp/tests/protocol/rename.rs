use crate::editor::{Editor, GAME, MAIN};

const PARTS: &str = "screens/parts.kdl";

fn rename(editor: &mut Editor, path: &str, passage: &str, name: &str) -> Result<(), String> {
    let mut place = editor.at(path, passage);
    place["newName"] = name.into();
    let edit = editor.request("textDocument/rename", place).map_err(|error| error.message)?;
    editor.apply_all(&edit);
    Ok(())
}

#[test]
fn a_name_changes_wherever_it_means_the_same_thing() {
    for (path, passage, name, changes) in [
        (
            MAIN,
            "style=lo‸ud",
            "bold",
            &[("loud>", "bold>"), ("=loud", "=bold"), ("e loud", "e bold")][..],
        ),
        (MAIN, "@g‸ap", "@space", &[("gap", "space")]),
        (MAIN, "use win‸dow", "frame", &[("window", "frame")]),
        (MAIN, "push con‸firm", "ask", &[("confirm", "ask")]),
        (MAIN, "emit lo‸ad", "resume", &[("load", "resume")]),
        (MAIN, "$au‸dio.volume", "level", &[(".volume", ".level"), ("volume = 50", "level = 50")]),
        (
            MAIN,
            "$save.na‸me",
            "place",
            &[(".name", ".place"), ("g name", "g place"), ("name =", "place =")],
        ),
        (MAIN, "as=sa‸ve", "it", &[("=save ", "=it "), ("$save.", "$it.")]),
        (MAIN, "ques‸tion }", "prompt", &[("question", "prompt")]),
        (
            PARTS,
            "load { number i‸d",
            "slot",
            &[("load id", "load slot"), ("ad { number id", "ad { number slot")],
        ),
        ("locales/en.ftl", "-ga‸me =", "brand", &[("-game", "-brand")]),
        // The messages that a widget finds by its name go with it.
        (MAIN, "button pl‸ay", "start", &[("play\n", "start\n"), ("play ", "start ")]),
        (MAIN, "option sha‸dows", "shade", &[("n shadows", "n shade"), ("\nshadows", "\nshade")]),
        (PARTS, "hotkey ju‸mp", "leap", &[("jump", "leap")]),
    ] {
        let mut editor = Editor::new(&GAME);
        assert_eq!(rename(&mut editor, path, passage, name), Ok(()), "{passage}");
        for (path, text) in GAME {
            let expected = changes.iter().fold(text.into(), |it: String, (a, b)| it.replace(a, b));
            assert_eq!(editor.text(path), expected, "{passage}");
        }
        assert_eq!(editor.faults(), [""; 0], "{passage}");
    }
}

#[test]
fn a_screen_takes_its_messages_along() {
    let screens = "stack front root=title open=#true\nscreen title { label hello }";
    let mut editor = Editor::new(&[(MAIN, screens), ("locales/en.ftl", "title-hello = Hello\n")]);
    rename(&mut editor, MAIN, "root=ti‸tle", "home").unwrap();
    assert_eq!(editor.text(MAIN), screens.replace("title", "home"));
    assert_eq!(editor.text("locales/en.ftl"), "home-hello = Hello\n");
}

#[test]
fn a_data_file_that_a_scenario_loads_is_renamed_in() {
    let mut editor = Editor::new(&GAME);
    editor.write("screens/more.test.kdl", "test a { data \"more.json\" }");
    editor.write("screens/more.json", r#"{ "saves": [{ "id": 1, "name": "name" }] }"#);
    rename(&mut editor, PARTS, "string na‸me", "place").unwrap();
    assert_eq!(editor.text("screens/more.json"), r#"{ "saves": [{ "id": 1, "place": "name" }] }"#);
}

#[test]
fn an_extend_follows_its_screen_and_its_widget() {
    let mut editor = Editor::new(&GAME);
    editor.set("screens/new.kdl", "extend confirm { patch no width=90 }");
    rename(&mut editor, MAIN, "button n‸o", "never").unwrap();
    rename(&mut editor, MAIN, "screen con‸firm", "ask").unwrap();
    assert_eq!(editor.text("screens/new.kdl"), "extend ask { patch never width=90 }");
}

#[test]
fn a_rename_that_is_not_safe_is_refused_with_the_reason() {
    for (added, path, passage, name, reason) in [
        ("", PARTS, "style=pa‸nel", "card", "`panel` is built in"),
        ("", PARTS, "acc‸ent \"", "tone", "`accent` is built in"),
        ("", MAIN, "screen ma‸in", "home", "`main` is built in"),
        ("", MAIN, "$r‸ow.name", "it", "`row` is built in"),
        ("", MAIN, "sli‸der", "bar", "nothing here"),
        ("", MAIN, "style=lo‸ud", "heading", "`heading` is taken"),
        ("", MAIN, "style=lo‸ud", "two words", "cannot be a name"),
        ("", MAIN, "as=sa‸ve", "named", "that would break screens/main.kdl"),
        ("", "locales/en.ftl", "main-pl‸ay", "main-start", "what the text at screens/main.kdl:6"),
        ("", MAIN, "=really‸-quit", "sure", "screens/main.test.kdl:7"),
        (
            "screen a entry=#true { label yes; button no { pop } }",
            MAIN,
            "button ye‸s",
            "ok",
            "screens/new.kdl:1",
        ),
        (
            "screen a entry=#true { button play text=A { pop } }",
            MAIN,
            "button pl‸ay",
            "go",
            "main.test.kdl",
        ),
        ("data { choice tone loud panel }", MAIN, "style=lo‸ud", "bold", "screens/new.kdl:1:20"),
        (
            "screen a { box style=\"lo{$ui.theme}\" }",
            MAIN,
            "style=lo‸ud",
            "bold",
            "screens/new.kdl:1",
        ),
        ("stack a root=main\nstack b", "screens/new.kdl", "stack ‸a", "c", "order of the stacks"),
        ("screen a { lable style=loud }", MAIN, "style=lo‸ud", "bold", "first mend the error"),
    ] {
        let mut editor = Editor::new(&GAME);
        editor.set("screens/new.kdl", added);
        let refusal = rename(&mut editor, path, passage, name).expect_err(passage);
        assert!(refusal.contains(reason), "{passage}: {refusal}");
    }
}

#[test]
fn a_rename_starts_from_the_name_itself_and_from_the_disk_as_it_is_now() {
    let mut editor = Editor::new(&GAME);
    let mut place = editor.at(MAIN, "$au‸dio.volume");
    let range = editor.ask("prepareRename", place.clone());
    assert_eq!(editor.covered(MAIN, &range), "volume");
    editor.write(PARTS, &format!("\n\n{}", editor.text(PARTS)));
    place["newName"] = "level".into();
    let edit = editor.ask("rename", place);
    editor.apply_all(&edit);
    assert!(editor.text(PARTS).contains("number audio.level default"));
}

#[test]
fn a_field_takes_a_tables_sort_by_with_it() {
    let text = "data { list rows { string town } }
screen main { table of=$rows sort-by=town { field town } }
";
    let mut editor = Editor::new(&[(MAIN, text)]);
    assert_eq!(rename(&mut editor, MAIN, "string to‸wn", "port"), Ok(()));
    assert_eq!(editor.text(MAIN), text.replace("town", "port"));
}
