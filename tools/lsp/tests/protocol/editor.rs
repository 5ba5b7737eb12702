//! An editor, with a project in a temporary folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use lsp_server::{Connection, Message, Notification, Request, ResponseError};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Marks a place in a text.
pub const CARET: char = '‸';
pub const MAIN: &str = "screens/main.kdl";

/// A project with a little of everything, and no errors.
pub const GAME: [(&str, &str); 9] = [
    (MAIN, include_str!("game/main.kdl")),
    ("screens/parts.kdl", include_str!("game/parts.kdl")),
    ("screens/main.test.kdl", include_str!("game/main.test.kdl")),
    ("screens/sample.toml", include_str!("game/sample.toml")),
    ("locales/en.ftl", include_str!("game/en.ftl")),
    ("locales/de/menus.ftl", include_str!("game/de.ftl")),
    ("media/icons/coin.png", ""),
    ("media/logo.png", ""),
    ("media/fonts/serif.ttf", "OTTO"),
];

pub struct Editor {
    folder: TempDir,
    pub connection: Connection,
    requests: i32,
    buffers: BTreeMap<String, String>,
    /// The diagnostics last published, by URI.
    published: BTreeMap<String, Value>,
    /// All else that the server sent of its own accord.
    pub heard: Vec<Message>,
}

fn position(before: &str) -> Value {
    let line = before.rsplit('\n').next().unwrap();
    json!({ "line": before.matches('\n').count(), "character": line.encode_utf16().count() })
}

fn offset(text: &str, place: &Value) -> usize {
    let mut ends = text.char_indices().map(|(at, _)| at).chain([text.len()]);
    ends.find(|end| position(&text[..*end]) == *place).unwrap()
}

impl Editor {
    /// One that has not said `initialize` yet.
    pub fn connected(files: &[(&str, &str)]) -> Self {
        let (server, connection) = Connection::memory();
        std::thread::spawn(move || menuet_lsp::serve(server));
        let (buffers, published, heard) = Default::default();
        let folder = TempDir::new().unwrap();
        let editor = Self { folder, connection, requests: 0, buffers, published, heard };
        files.iter().for_each(|(path, text)| editor.write(path, text));
        editor
    }

    pub fn new(files: &[(&str, &str)]) -> Self {
        let mut editor = Self::connected(files);
        editor.request("initialize", json!({ "capabilities": {} })).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    /// The project's folder has a name that a URI must escape.
    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join("my menüs").join(path)
    }

    pub fn uri(&self, path: &str) -> String {
        let folder = self.folder.path().display().to_string().replace('\\', "/");
        format!("file:///{}/my%20men%C3%BCs/{path}", folder.trim_start_matches('/'))
    }

    fn path_of(&self, uri: &str) -> String {
        uri.strip_prefix(&self.uri("")).unwrap().into()
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn text(&self, path: &str) -> String {
        let on_disk = || fs::read_to_string(self.path(path)).unwrap();
        self.buffers.get(path).cloned().unwrap_or_else(on_disk)
    }

    pub fn notify(&self, method: &str, params: Value) {
        self.connection.sender.send(Notification::new(method.into(), params).into()).unwrap();
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        self.requests += 1;
        let request = Request::new(self.requests.into(), method.into(), params);
        self.connection.sender.send(request.into()).unwrap();
        loop {
            match self.connection.receiver.recv_timeout(Duration::from_secs(120)).unwrap() {
                Message::Response(reply) if reply.id == self.requests.into() => {
                    return reply.response_result;
                }
                Message::Notification(it) if it.method == "textDocument/publishDiagnostics" => {
                    let uri = it.params["uri"].as_str().unwrap();
                    self.published.insert(uri.into(), it.params["diagnostics"].clone());
                }
                other => self.heard.push(other),
            }
        }
    }

    /// Opens a file, or changes it, to hold `text`. Gives the place of any [`CARET`] in that.
    pub fn set(&mut self, path: &str, text: &str) -> Value {
        let (uri, plain) = (self.uri(path), text.replace(CARET, ""));
        let file = json!({ "uri": uri, "version": self.requests, "text": plain });
        match self.buffers.insert(path.into(), plain.clone()) {
            None => self.notify("textDocument/didOpen", json!({ "textDocument": file })),
            Some(_) => self.notify(
                "textDocument/didChange",
                json!({ "textDocument": file, "contentChanges": [{ "text": plain }] }),
            ),
        }
        let before = text.split(CARET).next().unwrap();
        json!({ "textDocument": { "uri": uri }, "position": position(before) })
    }

    /// The place of the [`CARET`] in `passage`, which is in the file.
    #[track_caller]
    pub fn at(&mut self, path: &str, passage: &str) -> Value {
        let text = self.text(path).replacen(&passage.replace(CARET, ""), passage, 1);
        assert!(text.contains(CARET), "`{passage}` is not in {path}");
        self.set(path, &text)
    }

    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.request(&format!("textDocument/{method}"), params).unwrap()
    }

    /// Waits until all changes so far have been checked.
    pub fn settle(&mut self) {
        let start = json!({ "textDocument": { "uri": self.uri(MAIN) }, "position": position("") });
        self.ask("hover", start);
    }

    /// Each diagnostic, as "FILE RULE TEXT".
    pub fn faults(&mut self) -> Vec<String> {
        self.settle();
        let all = self.published.iter().flat_map(|(uri, faults)| {
            faults.as_array().unwrap().iter().map(|fault| (self.path_of(uri), fault))
        });
        let line = |(path, fault): (String, &Value)| {
            let rule = fault["code"].as_str().unwrap();
            format!("{path} {rule} {}", self.covered(&path, &fault["range"]))
        };
        all.map(line).collect()
    }

    pub fn covered(&self, path: &str, range: &Value) -> String {
        let text = self.text(path);
        text[offset(&text, &range["start"])..offset(&text, &range["end"])].into()
    }

    /// Each location, as "FILE:LINE TEXT".
    pub fn places(&self, locations: &Value) -> Vec<String> {
        let place = |location: &Value| {
            let (path, range) =
                (self.path_of(location["uri"].as_str().unwrap()), &location["range"]);
            let line = range["start"]["line"].as_u64().unwrap() + 1;
            format!("{path}:{line} {}", self.covered(&path, range))
        };
        locations.as_array().unwrap().iter().map(place).collect()
    }

    pub fn apply(&mut self, path: &str, edits: &Value) {
        let mut text = self.text(path);
        for edit in edits.as_array().unwrap().iter().rev() {
            let range =
                offset(&text, &edit["range"]["start"])..offset(&text, &edit["range"]["end"]);
            text.replace_range(range, edit["newText"].as_str().unwrap());
        }
        self.set(path, &text);
    }

    pub fn apply_all(&mut self, edit: &Value) {
        for (uri, edits) in edit["changes"].as_object().unwrap() {
            self.apply(&self.path_of(uri), edits);
        }
    }
}
