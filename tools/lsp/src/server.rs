//! The loop that takes the editor's messages. It never waits for a compile.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::answers::{self, colors, completion, formatting};
use crate::client::{Answer, Client, Failure, guarded, log, member};
use crate::project::{Buffer, Place, Project, is_project, locate};
use crate::text::{Range, Text};
use crate::uri;
use crate::worker::{Job, Question, Worker};

/// How the editor left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It asked the server to shut down first.
    Orderly,
    /// It did not.
    Abrupt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

#[derive(Deserialize)]
struct Change {
    range: Option<Range>,
    text: String,
}

struct Server {
    client: Client,
    worker: Worker,
    phase: Phase,
    /// What the editor said of itself.
    introduction: Value,
    /// By URI, each with its place if it is in a project.
    open: HashMap<String, (Arc<Buffer>, Option<Place>)>,
    projects: HashMap<PathBuf, Project>,
}

/// Serves the editor at the other end of `connection`, until it leaves.
///
/// It fails only if no thread can be started.
pub fn serve(connection: Connection) -> io::Result<Ending> {
    let client = Client::new(&connection);
    let mut server = Server {
        worker: Worker::start(client.clone())?,
        client,
        phase: Phase::Starting,
        introduction: Value::Null,
        open: HashMap::new(),
        projects: HashMap::new(),
    };
    for message in &connection.receiver {
        match message {
            Message::Request(request) => {
                let id = request.id.clone();
                if let Some(answer) = guarded(|| server.request(request)).transpose() {
                    server.client.reply(id, answer);
                }
            }
            Message::Notification(last) if last.method == "exit" => break,
            Message::Notification(Notification { method, params }) => {
                if server.phase == Phase::Running
                    && let Err(Failure(_, reason)) = guarded(|| server.notice(&method, &params))
                {
                    server.client.send(log(format!("`{method}` was passed over: {reason}")));
                }
            }
            Message::Response(_) => {}
        }
    }
    server.worker.finish();
    Ok(if server.phase == Phase::ShutDown { Ending::Orderly } else { Ending::Abrupt })
}

fn capabilities() -> Value {
    const INCREMENTAL: u8 = 2;
    json!({
        "textDocumentSync": { "openClose": true, "change": INCREMENTAL, "save": true },
        "completionProvider": { "triggerCharacters": ["$", "@", ".", "=", "/", "'", "\"", "<"] },
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "colorProvider": true,
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "documentFormattingProvider": true,
    })
}

impl Server {
    /// The answer, unless the worker is to give it.
    fn request(&mut self, request: Request) -> Result<Option<Value>, Failure> {
        let invalid = |code, reason: &str| Err(Failure(code, reason.into()));
        match (request.method.as_str(), self.phase) {
            ("initialize", Phase::Starting) => {
                (self.phase, self.introduction) = (Phase::Running, request.params);
                let info = json!({ "name": "menuet", "version": env!("CARGO_PKG_VERSION") });
                Ok(Some(json!({ "capabilities": capabilities(), "serverInfo": info })))
            }
            (_, Phase::Starting) => {
                invalid(ErrorCode::ServerNotInitialized, "`initialize` is first")
            }
            (_, Phase::ShutDown) => invalid(ErrorCode::InvalidRequest, "the server has shut down"),
            ("initialize", _) => {
                invalid(ErrorCode::InvalidRequest, "the server is running already")
            }
            ("shutdown", _) => {
                self.phase = Phase::ShutDown;
                self.worker.give(Job::Acknowledge(request.id));
                Ok(None)
            }
            ("textDocument/formatting", _) => {
                self.of_buffer(&request, formatting::format).map(Some)
            }
            ("textDocument/documentColor", _) => self.of_buffer(&request, colors::find).map(Some),
            ("textDocument/colorPresentation", _) => {
                self.of_buffer(&request, colors::spell).map(Some)
            }
            (method, _) => match answers::of_project(method) {
                Some(answer) => self.ask(request, answer),
                None => {
                    invalid(ErrorCode::MethodNotFound, &format!("there is no method `{method}`"))
                }
            },
        }
    }

    /// An answer from the text of one KDL file.
    fn of_buffer(&self, request: &Request, answer: fn(&Text, &Value) -> Answer) -> Answer {
        let uri: &str = member(&request.params, "/textDocument/uri")?;
        match self.open.get(uri).filter(|_| uri.to_ascii_lowercase().ends_with(".kdl")) {
            Some((buffer, _)) => answer(&buffer.text, &request.params),
            None => Ok(json!([])),
        }
    }

    fn ask(
        &mut self,
        request: Request,
        answer: answers::OfProject,
    ) -> Result<Option<Value>, Failure> {
        let Request { id, method, params } = request;
        let uri: &str = member(&params, "/textDocument/uri")?;
        let place = self.open.get(uri).map_or_else(|| place_of(uri), |(_, place)| place.clone());
        let Some((root, path)) = place else { return Ok(Some(Value::Null)) };
        if method == "textDocument/rename" {
            // Not every editor tells of changes on disk, and a stale place would spoil a file.
            self.change(root.clone(), |_| {});
        }
        let project = self.projects.entry(root.clone()).or_insert_with(|| Project::new(root));
        if method == "textDocument/completion"
            && let (Some(index), Some(buffer)) = (project.last_index(), project.buffers.get(&path))
        {
            return completion::complete(&index, &path, &buffer.text, &params).map(Some);
        }
        self.worker.give(Job::Answer(project.clone(), Question { id, path, params, answer }));
        Ok(None)
    }

    fn notice(&mut self, method: &str, params: &Value) -> Result<(), Failure> {
        let uri = || member::<&str>(params, "/textDocument/uri");
        match method {
            "initialized" => self.begin(),
            "textDocument/didOpen" => {
                let text = Text::new(member(params, "/textDocument/text")?);
                self.set_buffer(uri()?, params, Arc::new(text), place_of(uri()?));
            }
            "textDocument/didChange" => {
                let closed = || Failure::refused("the file is not open");
                let (buffer, place) = self.open.get(uri()?).ok_or_else(closed)?.clone();
                let mut text = buffer.text.clone();
                for Change { range, text: new } in member::<Vec<_>>(params, "/contentChanges")? {
                    text = Arc::new(match range {
                        Some(range) => text.edited(range, &new),
                        None => Text::new(new),
                    });
                }
                self.set_buffer(uri()?, params, text, place);
            }
            "textDocument/didClose" => {
                if let Some((_, Some((root, path)))) = self.open.remove(uri()?) {
                    self.change(root, |project| drop(project.buffers.remove(&path)));
                }
            }
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {
                let roots: Vec<_> = self.projects.keys().cloned().collect();
                roots.into_iter().for_each(|root| self.change(root, |_| {}));
            }
            "$/cancelRequest" => self.worker.give(Job::Cancel(member(params, "/id")?)),
            _ => {}
        }
        Ok(())
    }

    /// Asks to hear of changes on disk, and checks the editor's folder if that is a project.
    fn begin(&mut self) {
        let watches = "/capabilities/workspace/didChangeWatchedFiles/dynamicRegistration";
        if member(&self.introduction, watches).unwrap_or(false) {
            let patterns = ["**/menuet.toml", "**/screens/**", "**/locales/**", "**/media/**"];
            let watchers = patterns.map(|pattern| json!({ "globPattern": pattern }));
            let params = json!({ "registrations": [{
                "id": "files",
                "method": "workspace/didChangeWatchedFiles",
                "registerOptions": { "watchers": watchers },
            }] });
            self.client.send(Request::new(0.into(), "client/registerCapability".into(), params));
        }
        let folder = member(&self.introduction, "/rootUri").ok().and_then(uri::to_path);
        if let Some(root) = folder.filter(|folder| is_project(folder)) {
            self.change(root, |_| {});
        }
    }

    fn set_buffer(&mut self, uri: &str, params: &Value, text: Arc<Text>, place: Option<Place>) {
        let version = member(params, "/textDocument/version").ok();
        let buffer = Arc::new(Buffer { uri: uri.into(), version, text });
        self.open.insert(uri.into(), (buffer.clone(), place.clone()));
        if let Some((root, path)) = place {
            self.change(root, |project| drop(project.buffers.insert(path, buffer)));
        }
    }

    fn change(&mut self, root: PathBuf, change: impl FnOnce(&mut Project)) {
        let project = self.projects.entry(root.clone()).or_insert_with(|| Project::new(root));
        change(project);
        project.revision += 1;
        self.worker.give(Job::Check(project.clone()));
    }
}

fn place_of(uri: &str) -> Option<Place> {
    locate(&uri::to_path(uri)?)
}
