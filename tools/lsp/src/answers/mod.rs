//! The answer to each kind of request.

pub mod colors;
pub mod completion;
pub mod diagnostics;
pub mod formatting;
mod navigation;
mod rename;

use serde_json::Value;

use crate::analysis::Analysis;
use crate::client::Answer;

/// Answers from a compiled project, given a file's path and the request's parameters.
pub type OfProject = fn(&Analysis, &str, &Value) -> Answer;

pub fn of_project(method: &str) -> Option<OfProject> {
    Some(match method.strip_prefix("textDocument/")? {
        "completion" => {
            |it, path, params| completion::complete(&it.index, path, &it.text(path), params)
        }
        "hover" => navigation::hover,
        "definition" => navigation::definition,
        "references" => navigation::references,
        "prepareRename" => rename::prepare,
        "rename" => rename::rename,
        "codeAction" => diagnostics::fixes,
        _ => return None,
    })
}
