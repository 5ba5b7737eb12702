//! Messages on standard input and output.
//!
//! The transport of `lsp-server` ends at the first message that it cannot read, so frames are read
//! here.

use std::io::{self, BufRead, Read};
use std::thread;

use lsp_server::{Connection, ErrorCode, Message, Response};
use serde_json::Value;

use crate::{Ending, serve};

const LENGTH: &str = "content-length:";

/// Serves the editor that started this process, until it leaves.
pub fn serve_stdio() -> io::Result<Ending> {
    let (server, Connection { sender, receiver }) = Connection::memory();
    let writer = thread::Builder::new().spawn(move || {
        let mut output = io::stdout().lock();
        receiver.into_iter().try_for_each(|message| message.write(&mut output))
    })?;
    let replies = server.sender.clone();
    let reader = thread::Builder::new().spawn(move || {
        while let Ok(Some(frame)) = read_frame(&mut io::stdin().lock()) {
            match decode(&frame) {
                Ok(Message::Notification(last)) if last.method == "exit" => {
                    return drop(sender.send(last.into()));
                }
                Ok(message) => drop(sender.send(message)),
                Err(complaint) => drop(replies.send(complaint)),
            }
        }
    })?;
    let ending = serve(server)?;
    // An editor that has closed its end wants nothing more.
    drop((reader.join(), writer.join()));
    Ok(ending)
}

/// The body of the next frame. Lines that are no header are passed over.
fn read_frame(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let (mut length, mut bytes) = (None, Vec::new());
    while input.read_until(b'\n', &mut bytes)? > 0 {
        let line = String::from_utf8_lossy(&std::mem::take(&mut bytes)).to_ascii_lowercase();
        if let Some((_, number)) = line.rsplit_once(LENGTH) {
            length = number.trim().parse().ok();
        } else if let Some(length) = length.filter(|_| line.trim().is_empty()) {
            input.take(length).read_to_end(&mut bytes)?;
            return Ok(Some(bytes));
        }
    }
    Ok(None)
}

/// The message in `frame`, or else what to tell the editor.
fn decode(frame: &[u8]) -> Result<Message, Message> {
    let complain = |error| crate::client::log(format!("a message was not understood: {error}"));
    let value: Value = serde_json::from_slice(frame).map_err(complain)?;
    let id = value.get("id").filter(|_| value.get("method").is_some_and(|it| !it.is_string()));
    match id.and_then(|id| serde_json::from_value(id.clone()).ok()) {
        Some(id) => {
            let reason = "`method` must be a string".into();
            Err(Response::new_err(id, ErrorCode::InvalidRequest as i32, reason).into())
        }
        None => serde_json::from_value(value).map_err(complain),
    }
}
