use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::project::{MENUET, Project};

fn framed(body: impl ToString) -> String {
    let body = body.to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

/// The exit status of the server, and all that it wrote, once it has read `input`.
fn served(project: &Project, input: &[String]) -> (i32, Vec<Value>) {
    let mut command = project.command(MENUET);
    let mut server =
        command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    server.stdin.take().unwrap().write_all(input.concat().as_bytes()).unwrap();
    let output = server.wait_with_output().unwrap();
    let frames = String::from_utf8(output.stdout).unwrap();
    let message = |frame: &str| {
        let (length, body) = frame.split_once("\r\n\r\n").unwrap();
        assert_eq!(length.parse(), Ok(body.len()));
        serde_json::from_str(body).unwrap()
    };
    (output.status.code().unwrap(), frames.split("Content-Length: ").skip(1).map(message).collect())
}

#[test]
fn the_server_talks_on_standard_streams_and_outlives_bad_messages() {
    let project = Project::of("screen main { label hello }");
    let path = project.path("screens/main.kdl").display().to_string().replace('\\', "/");
    let uri = format!("file:///{}", path.trim_start_matches('/'));
    let file = json!({ "uri": uri, "version": 1, "text": "screen main { lable héllo }" });
    let at = json!({ "textDocument": { "uri": uri }, "position": { "line": 0, "character": 2 } });
    let (status, replies) = served(
        &project,
        &[
            framed(json!({ "id": 1, "method": "initialize", "params": {} })),
            framed("{ not json"),
            "no header\n\n".into(),
            framed("[]"),
            framed(json!({ "id": 2, "method": 7 })),
            framed(json!({ "method": "textDocument/didOpen", "params": { "textDocument": file } })),
            framed(json!({ "id": 3, "method": "textDocument/hover", "params": at })),
            framed(json!({ "id": 4, "method": "shutdown" })),
            framed(json!({ "method": "exit" })),
        ],
    );
    let reply = |id: i32| replies.iter().find(|reply| reply["id"] == id).unwrap();
    assert_eq!(reply(1)["result"]["serverInfo"]["name"], "menuet");
    assert_eq!(reply(2)["error"]["code"], -32600);
    assert!(reply(3)["result"]["contents"]["value"].as_str().unwrap().contains("is a screen"));
    let faults = replies.iter().find_map(|it| it["params"]["diagnostics"].as_array()).unwrap();
    assert_eq!((faults.len(), &faults[0]["code"]), (1, &json!("unknown-node")));
    assert_eq!(status, 0);
}

#[test]
fn the_server_ends_with_its_input() {
    let endless = format!("Content-Length: {}\r\n\r\n{{", u64::MAX);
    assert_eq!(served(&Project::empty(), &[endless]).0, 1);
}
