//! Reads as much of a file as still makes sense.

use menuet_schema::{TextFile, check_toml_nesting};
use toml_edit::DocumentMut;

use super::document::Document;

/// Each repeated key costs one more parse of the whole file.
const REPEATED_KEYS: usize = 8;

/// A file's contents.
pub(super) struct Contents {
    pub document: Document,
    /// Why it does not parse as it stands.
    pub damage: Option<String>,
    pub uses_crlf: bool,
}

pub(super) fn parse(bytes: &[u8]) -> Contents {
    let decoded = TextFile::decode("", bytes).map(|file| file.text);
    let is_text = decoded.is_ok();
    let text = decoded.unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
    let uses_crlf = text.contains("\r\n");
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let parsed = if is_text { toml(&text) } else { Err((0, "it is not UTF-8 text".into())) };
    let (document, damage) = match parsed {
        Ok(document) => (document, None),
        Err((_, damage)) => (sound_lines(&text), Some(damage)),
    };
    Contents { document: Document(document), damage, uses_crlf }
}

/// The document, or else the index of the line at fault and a description.
fn toml(text: &str) -> Result<DocumentMut, (usize, String)> {
    let fault = |at: usize, message: &str| {
        let line = text.bytes().take(at).filter(|byte| *byte == b'\n').count();
        // It comes with text from a web page, and looks like a space.
        let is_odd = text.lines().nth(line).is_some_and(|line| {
            line.split(['"', '\'', '#']).next().is_some_and(|bare| bare.contains('\u{a0}'))
        });
        let message = if is_odd { "it has a no-break space in place of a space" } else { message };
        (line, format!("line {}: {message}", line + 1))
    };
    check_toml_nesting(text).map_err(|(span, message)| fault(span.range().start, &message))?;
    text.parse().map_err(|error: toml_edit::TomlError| {
        fault(error.span().map_or(0, |span| span.start), error.message())
    })
}

/// The lines that are TOML by themselves. Every setting is written on one.
fn sound_lines(text: &str) -> DocumentMut {
    let is_header = |line: &str| line.trim_start().starts_with('[');
    let mut in_sound_table = true;
    let is_sound = |line: &&str| {
        let parses = !line.contains(char::REPLACEMENT_CHARACTER) && toml(line).is_ok();
        if is_header(line) {
            in_sound_table = parses;
        }
        parses && in_sound_table
    };
    let mut lines: Vec<_> = text.lines().filter(is_sound).collect();
    for _ in 0..REPEATED_KEYS {
        let line = match toml(&lines.join("\n")) {
            Ok(document) => return document,
            Err((line, _)) => line.min(lines.len() - 1),
        };
        // Without its header, a table's values would pass for those of the one before.
        let values = lines[line + 1..].iter().take_while(|other| !is_header(other)).count();
        lines.drain(line..=line + if is_header(lines[line]) { values } else { 0 });
    }
    DocumentMut::new()
}
