use lsp_server::Message;
use serde_json::json;

use crate::editor::{Editor, GAME, MAIN};

#[test]
fn requests_out_of_turn_are_errors() {
    let mut editor = Editor::connected(&GAME);
    let mut code = |method: &str| editor.request(method, json!({})).err().map(|error| error.code);
    assert_eq!(code("textDocument/hover"), Some(-32002));
    assert_eq!(code("initialize"), None);
    assert_eq!(code("initialize"), Some(-32600));
    assert_eq!(code("textDocument/foldingRange"), Some(-32601));
    assert_eq!(code("textDocument/hover"), Some(-32602));
    assert_eq!(code("shutdown"), None);
    assert_eq!(code("textDocument/hover"), Some(-32600));
}

#[test]
fn bad_parameters_stop_nothing() {
    let mut editor = Editor::new(&GAME);
    let good = editor.at(MAIN, "sli‸der");
    let far = json!({ "line": u32::MAX, "character": u32::MAX });
    let places = [far, json!({ "line": -1 }), json!({ "line": 10, "character": 31 }), json!("x")];
    let uris =
        [editor.uri(MAIN), editor.uri("screens/none.kdl"), "untitled:1".into(), "file:%ff".into()];
    let methods = "completion hover definition references prepareRename rename codeAction \
                   formatting documentColor colorPresentation";
    for (place, uri) in places.iter().flat_map(|place| uris.iter().map(move |uri| (place, uri))) {
        let params = json!({
            "textDocument": { "uri": uri },
            "position": place,
            "range": { "start": place, "end": places[2] },
            "contentChanges": 3,
            "newName": "",
        });
        editor.notify("textDocument/didChange", params.clone());
        editor.notify("textDocument/didOpen", params.clone());
        for method in methods.split_whitespace() {
            let answer = editor.request(&format!("textDocument/{method}"), params.clone());
            assert_ne!(answer.err().map(|error| error.code), Some(-32603), "{method} {params}");
        }
    }
    assert!(editor.ask("hover", good).is_object());
}

#[test]
fn the_folder_is_checked_and_watched_from_the_start() {
    let mut editor = Editor::connected(&[(MAIN, "scren main")]);
    let watches =
        json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
    let introduction = json!({ "rootUri": editor.uri(""), "capabilities": watches });
    editor.request("initialize", introduction).unwrap();
    editor.notify("initialized", json!({}));
    assert_eq!(editor.faults(), ["screens/main.kdl unknown-node scren"]);
    let is_watch = |it: &Message| matches!(it, Message::Request(it) if it.method == "client/registerCapability");
    assert!(editor.heard.iter().any(is_watch));
}

#[test]
fn each_file_belongs_to_the_project_around_it() {
    let mut editor = Editor::new(&[
        ("a/menuet.toml", ""),
        ("a/screens/look.kdl", "tokens { tone red }"),
        ("b/screens/main.kdl", ""),
    ]);
    for path in ["a/screens/screens/main.kdl", "b/screens/main.kdl", "notes/main.kdl"] {
        editor.set(path, "screen main { box fill=@tone }");
    }
    assert_eq!(editor.faults(), ["b/screens/main.kdl unknown-name @tone"]);
}
