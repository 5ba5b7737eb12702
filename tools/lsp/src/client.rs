//! What is sent to the editor.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use lsp_server::{Connection, ErrorCode, Message, Notification, RequestId, Response};
use serde::Deserialize;
use serde_json::{Value, json};

/// Why a request has no answer.
pub struct Failure(pub ErrorCode, pub String);

pub type Answer = Result<Value, Failure>;

impl Failure {
    pub fn refused(reason: impl ToString) -> Self {
        Self(ErrorCode::RequestFailed, reason.to_string())
    }
}

/// The member of a message's `params` at this JSON pointer.
pub fn member<'p, T: Deserialize<'p>>(params: &'p Value, pointer: &str) -> Result<T, Failure> {
    T::deserialize(params.pointer(pointer).unwrap_or(&Value::Null))
        .map_err(|error| Failure(ErrorCode::InvalidParams, format!("`{}`: {error}", &pointer[1..])))
}

/// A line for the editor's log.
pub fn log(message: String) -> Message {
    const WARNING: u8 = 2;
    Notification::new("window/logMessage".into(), json!({ "type": WARNING, "message": message }))
        .into()
}

/// Runs `work`. A bug in it fails one message, and not the designer's whole session.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    let bug = || Failure(ErrorCode::InternalError, "this is a bug in `menuet lsp`".into());
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(bug()))
}

/// The way to the editor, from any thread.
#[derive(Clone)]
pub struct Client(Arc<dyn Fn(Message) + Send + Sync>);

impl Client {
    pub fn new(connection: &Connection) -> Self {
        let sender = connection.sender.clone();
        // Once the editor has gone, the server's own loop ends.
        Self(Arc::new(move |message| drop(sender.send(message))))
    }

    pub fn send(&self, message: impl Into<Message>) {
        self.0(message.into());
    }

    pub fn reply(&self, id: RequestId, answer: Answer) {
        self.send(match answer {
            Ok(result) => Response { id, response_result: Ok(result) },
            Err(Failure(code, reason)) => Response::new_err(id, code as i32, reason),
        });
    }
}
