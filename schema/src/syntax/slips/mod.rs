//! What designers write in place of KDL, and what they mean by it.
//!
//! Each finder is given the text from the start of a value on. It gives up soon, or else takes
//! what it has looked at, so that no text is searched again and again.

mod expression;
mod unquoted;
mod word;

pub(super) use expression::bare_expression;
pub(super) use unquoted::{opens_expression, several_measures, unquoted_text, wrong_quotes};
pub(super) use word::invalid_word;

use super::Scalar;

/// A value that is written wrongly.
pub(super) struct Slip {
    /// The bytes that it takes up.
    pub length: usize,
    pub message: String,
    pub help: String,
    /// What to write in its place, if that is certain.
    pub fix: Option<String>,
    pub meant: Scalar,
}

impl Slip {
    fn new(length: usize, message: impl Into<String>, fix: &str, meant: Scalar) -> Self {
        Self {
            length,
            message: message.into(),
            help: format!("write `{fix}`"),
            fix: Some(fix.into()),
            meant,
        }
    }

    /// One whose fix is `meant` in double quotes.
    fn quoting(length: usize, message: impl Into<String>, meant: &str) -> Self {
        let fix = format!("\"{}\"", meant.replace('\\', "\\\\").replace('"', "\\\""));
        Self::new(length, message, &fix, Scalar::String(meant.into()))
    }

    /// One whose meaning is not known.
    fn unclear(length: usize, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            length,
            message: message.into(),
            help: help.into(),
            fix: None,
            meant: Scalar::Broken,
        }
    }
}
