use serde_json::{Value, json};

use crate::editor::{CARET, Editor, GAME, MAIN};

const NEW: &str = "screens/new.kdl";

fn items(editor: &mut Editor, path: &str, text: &str) -> Vec<Value> {
    let place = editor.set(path, text);
    editor.ask("completion", place)["items"].as_array().unwrap().clone()
}

/// Each line is a text, what is offered at its caret, and after a `!` what is not.
#[track_caller]
fn offers(path: &str, around: &str, cases: &[(&str, &str)]) {
    let (mut editor, mut wrong) = (Editor::new(&GAME), Vec::new());
    editor.settle();
    for (text, expected) in cases {
        let items = items(&mut editor, path, &around.replace('…', text));
        let labels: Vec<_> = items.iter().map(|item| item["label"].as_str().unwrap()).collect();
        let is_wrong =
            |word: &&str| labels.contains(&word.trim_start_matches('!')) == word.starts_with('!');
        let words: Vec<_> = expected.split(' ').filter(is_wrong).collect();
        wrong.extend((!words.is_empty()).then(|| format!("{text}: {words:?} in {labels:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const IN_SCREEN: &str = "screen new {\n    …\n    label last\n}\n";

#[test]
fn nodes_are_those_that_fit() {
    offers(
        NEW,
        "…",
        &[
            ("‸", "screen style data !button"),
            ("screen new { bu‸ }", "button use params on !push !item !into !screen"),
            ("screen new { button a { ‸ } }", "emit push label with focused part !params"),
            ("screen new { tabs { ‸ } }", "tab each !button"),
            ("screen new { option a value=$video.shadows { ‸ } }", "item emit !label"),
            ("screen new { on enter { ‸ } }", "emit if !button"),
            ("screen new { use window { ‸ } }", "into button"),
            ("component new { column { ‸ } }", "slot"),
            ("data { ‸ }", "number list !button"),
            ("action new { nu‸", "number"),
            ("style new { ‸ }", "fill padding focused part !button"),
            ("style new { focused { ‸ } }", "fill !hovered"),
            ("theme new { ‸ }", "gap accent"),
            ("animation new { ‸ }", "at"),
            ("atlas \"logo.png\" { ‸ }", "image slice"),
            ("// scr‸", "!screen"),
        ],
    );
}

#[test]
fn properties_are_those_of_the_node_that_it_lacks() {
    offers(
        NEW,
        IN_SCREEN,
        &[
            ("slider a value=$audio.volume ‸", "min fill visible label !value !src"),
            ("image a s‸=1", "src"),
            ("use window ‸", "title fill"),
            ("button a { emit load ‸ }", "id !fill"),
            ("button a { push confirm ‸ }", "question stack"),
            ("on ‸", "enter hotkey when"),
            ("after 1 ‸", "repeat idle"),
        ],
    );
    offers(NEW, "…", &[("stack new ‸", "root order"), ("data { number new ‸ }", "min saved")]);
}

#[test]
fn values_and_names_are_those_that_the_place_takes() {
    offers(
        NEW,
        IN_SCREEN,
        &[
            ("column anchor=‸", "center top-left"),
            ("column visible=‸", "#true #false $ui.rtl !$audio.volume"),
            ("column visible=#tr‸", "#true"),
            ("column fill=‸", "tomato @accent"),
            ("column width=‸", "auto @gap $audio.volume"),
            ("column padding=\"4 @‸\"", "@gap"),
            ("column style=\"panel ‸\"", "loud heading"),
            ("slider a value=‸", "$audio.volume !$saves"),
            ("list a of=‸", "$saves !$audio.volume"),
            ("button a hotkey=‸", "jump confirm !$ui.locale"),
            ("button a next-up=‸", "last none"),
            ("button a label=‸", "really-quit !-game !$ui.locale"),
            ("button a hint=\"re‸", "really-quit"),
            ("image src=‸", "logo.png icons/coin.png !fonts/serif.ttf"),
            ("image src=\"icons/‸\"", "icons/coin.png !logo.png"),
            ("use ‸", "window back-button"),
            ("button a { push ‸ }", "confirm main"),
            ("button a { emit ‸ }", "load"),
            ("button a { press ‸ }", "jump"),
            ("button a { set ‸ }", "$audio.volume"),
            ("button a { set $video.shadows ‸ }", "off low"),
            ("button a { push confirm question=‸ }", "really-quit"),
            ("button a { push confirm question=quit { on ‸ } }", "yes no cancel"),
            ("slider a value=1 { part ‸ }", "knob !scrim"),
        ],
    );
    offers(
        NEW,
        "…",
        &[
            ("style for=‸", "button"),
            ("extend ‸", "confirm window"),
            ("extend main { patch ‸ }", "play"),
            ("extend main { insert after=play { label text=$‸ } }", "$named"),
            ("style new { align ‸ }", "center"),
            ("stack new open=‸", "#true"),
            ("hotkey new pad=‸", "south"),
            ("hotkey new key=\"ctrl+‸\"", "enter"),
            ("font new ‸", "fonts/serif.ttf !logo.png"),
            ("data { color new default=‸ }", "tomato !@accent"),
        ],
    );
}

#[test]
fn data_is_that_in_scope_however_little_of_the_expression_is_typed() {
    offers(
        NEW,
        "screen new {\n    let few $saves where=#true\n    list rows of=$few as=it {\n        …\n",
        &[
            ("label text=$‸", "$it $it.name $few $audio.volume $ui.device !$value"),
            ("label text=$audio.‸", "$audio.volume !$saves"),
            ("label text=$it.‸", "name id"),
            ("label text=\"{$it.na‸", "name"),
            ("label text=\"No. {clamp($it.id + ‸", "$it.id count message @gap true"),
            ("label text=\"{$ui.rtl ? find($saves, 1).‸}\"", "name"),
            ("label text=\"{state('rows').‸}\"", "focused row"),
            ("label text=\"{state('rows').row.‸}\"", "name"),
            ("label text=\"{state('‸", "rows"),
            ("label text=\"{message('‸')}\"", "really-quit"),
            ("label visible=\"{is-open('‸", "confirm"),
            ("label visible=\"{!$ui.rtl && $video.shadows == '‸", "low"),
            ("label style=\"{$ui.rtl ? '‸", "loud"),
            ("slider a value=$it.id { emit load id=$‸ }", "$value"),
            ("label text=\"{{‸\"", "!count"),
        ],
    );
    let component =
        "component new {\n params { list rows { string tag } }\n each of=$rows { … }\n}";
    offers(NEW, component, &[("label text=$row.‸", "tag")]);
}

#[test]
fn messages_and_scenarios_complete_too() {
    offers("locales/fr.ftl", "…", &[("a = { ‸", "quit -game"), ("a = <‸", "loud"), ("‸", "quit")]);
    offers(
        "screens/new.test.kdl",
        "test a {\n    …\n}",
        &[
            ("‸", "press expect"),
            ("expect ‸", "focus"),
            ("expect focus ‸", "play"),
            ("show ‸", "confirm"),
            ("set $‸", "$audio.volume"),
            ("press ‸", "jump key pad player"),
            ("press jump ‸", "player !key"),
            ("hold pad=‸", "south !jump"),
            ("show confirm ‸", "question stack"),
            ("expect action load ‸", "id player"),
            ("expect state play ‸", "pressed visible"),
            ("expect state play pressed=‸", "#true"),
            ("together { ‸ }", "data press"),
        ],
    );
}

#[test]
fn an_item_replaces_what_is_typed_of_it() {
    let mut editor = Editor::new(&GAME);
    for (typed, label, expected) in [
        ("label text=\"🎮 {$audio.vo‸}\"", "$audio.volume", "label text=\"🎮 {$audio.volume}\""),
        ("label text=\"{vol‸}\"", "$audio.volume", "label text=\"{$audio.volume}\""),
        ("label text=\"{cou‸}\"", "count", "label text=\"{count(}\""),
        ("image src=icons/c‸", "icons/coin.png", "image src=\"icons/coin.png\""),
        ("image src=\"ic‸\"", "icons/coin.png", "image src=\"icons/coin.png\""),
        ("box fill=@ac‸", "@accent", "box fill=@accent"),
        ("box visible=#f‸", "#false", "box visible=#false"),
        ("box wi‸", "width", "box width="),
        ("box wi‸=3", "width", "box width=3"),
        ("button a { set au‸ }", "$audio.volume", "button a { set $audio.volume }"),
    ] {
        let items = items(&mut editor, NEW, &format!("screen new {{\r\n{typed}\r\n}}"));
        let item = items.iter().find(|item| item["label"] == label).expect(typed);
        editor.apply(NEW, &json!([item["textEdit"]]));
        assert_eq!(editor.text(NEW), format!("screen new {{\r\n{expected}\r\n}}"));
    }
}

#[test]
fn items_say_what_they_are() {
    let mut editor = Editor::new(&GAME);
    for (text, label, member, expected) in [
        ("‸", "slider", "/documentation/value", "A number in a range"),
        ("box ‸", "opacity", "/documentation/value", "a number from 0 to 1"),
        ("label label=‸", "main-play", "/detail", "Play"),
        ("label text=$‸", "$video.shadows", "/detail", "one of off, low"),
        ("box fill=@‸", "@accent", "/detail", "#f5b942"),
    ] {
        let items = items(&mut editor, NEW, &IN_SCREEN.replace('…', text));
        let item = items.iter().find(|item| item["label"] == label).expect(text);
        assert!(item.pointer(member).unwrap().as_str().unwrap().contains(expected), "{item}");
    }
}

#[test]
fn a_long_list_is_cut_to_what_matches() {
    let messages: String = (0..2000).map(|n| format!("line-{n} = Line {n}\n")).collect();
    let mut editor = Editor::new(&[(MAIN, ""), ("locales/en.ftl", &messages)]);
    let place = editor.set(MAIN, "screen main { label label=line-199‸ }");
    let list = editor.ask("completion", place);
    assert_eq!(
        (&list["isIncomplete"], &list["items"][0]["label"]),
        (&json!(true), &json!("line-199"))
    );
    assert!(list["items"].as_array().unwrap().len() < 100);
}

#[test]
fn a_large_file_completes_as_a_small_one_does() {
    let filler = "// A line that makes the file large.\n".repeat(1000);
    let file = |line| {
        format!("data {{ number gold }}\n{filler}screen main {{\n    {line}\n}}\naction buy\n")
    };
    let mut editor = Editor::new(&[(MAIN, &file("box"))]);
    editor.settle();
    for (typed, expected) in
        [("label text=$go‸", "label text=$gold"), ("button a { emit ‸ }", "button a { emit buy }")]
    {
        let items = items(&mut editor, MAIN, &file(typed));
        let (edit, text) = (&items[0]["textEdit"], items[0]["label"].as_str().unwrap());
        assert_eq!(
            edit["range"]["start"],
            json!({ "line": 1002, "character": 4 + expected.find(text).unwrap() })
        );
    }
}

#[test]
fn a_file_cut_off_anywhere_is_answered() {
    let mut editor = Editor::new(&GAME);
    editor.settle();
    let whole = editor.text(MAIN);
    for (end, _) in whole.char_indices().step_by(3) {
        let place = editor.set(MAIN, &format!("{}{CARET}", &whole[..end]));
        assert!(editor.ask("completion", place.clone())["items"].is_array());
        if end % 5 == 0 {
            editor.ask("hover", place.clone());
            editor.ask("documentColor", place);
        }
    }
    assert!(editor.heard.is_empty(), "{:?}", editor.heard);
}

#[test]
fn themes_and_locales_are_offered_to_set() {
    let cases =
        [("set $ui.theme ‸", "high-contrast !en"), ("set $ui.locale ‸", "en !high-contrast")];
    offers(NEW, "screen new { on enter { … } }", &cases);
}
