//! A file's text, and places in it.

use std::sync::OnceLock;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use smol_str::SmolStr;

use super::{Layer, ReadError};
use crate::diagnostic::Fault;
use crate::{Diagnostic, Diagnostics, Excerpt, Location, Rule, Severity, Span, limits};

/// Bytes between two remembered positions, which bounds the cost of finding any other.
const STRIDE: usize = 256;
/// Characters that an excerpt keeps before its fault, and in all.
const EXCERPT_BEFORE: usize = 60;
const EXCERPT_LENGTH: usize = 120;
/// Characters kept of a message, which may quote a name of any length.
const MESSAGE_LENGTH: usize = 400;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// A decoded text file.
#[derive(Clone, Debug)]
pub struct TextFile {
    /// Its path in its layer.
    pub path: SmolStr,
    /// The layer that holds it.
    pub layer: Layer,
    /// Its text, with its own line ends and no byte order mark.
    pub text: String,
    shown_path: SmolStr,
    /// The position of every [`STRIDE`]th byte.
    positions: OnceLock<Vec<Position>>,
}

#[derive(Clone, Copy, Debug)]
struct Position {
    line: u32,
    column: u32,
}

impl TextFile {
    /// A file of the project that holds `text`.
    pub fn new(path: impl Into<SmolStr>, text: impl Into<String>) -> Self {
        let (path, text) = (path.into(), text.into());
        let shown_path = path.clone();
        Self { path, layer: Layer::PROJECT, text, shown_path, positions: OnceLock::new() }
    }

    /// Decodes UTF-8, or UTF-16 with a byte order mark, of at most [`limits::FILE_BYTES`].
    pub fn decode(path: impl Into<SmolStr>, bytes: &[u8]) -> Result<Self, Diagnostics> {
        if bytes.len() > limits::FILE_BYTES {
            let error = ReadError::TooLarge { limit: limits::FILE_BYTES };
            return Err(error.diagnostic(&path.into()).into());
        }
        let (text, encoding, malformed) = UTF_8.decode(bytes);
        let file = Self::new(path, text);
        // UTF-16 with no mark, and UTF-32, decode with no error but are full of zeros.
        let sign = if malformed { char::REPLACEMENT_CHARACTER } else { '\0' };
        let Some(at) = file.text.find(sign) else { return Ok(file) };
        let message =
            format!("the file is in another encoding: this is not {} text", encoding.name());
        let fault = Fault::new(Rule::Syntax, at..at + sign.len_utf8(), message);
        Err(file.diagnostic(fault.with_help("save the file as UTF-8")).into())
    }

    /// `text` in the encoding of `original`, with a byte order mark if that has one.
    pub fn encode(text: &str, original: &[u8]) -> Vec<u8> {
        let (encoding, mark) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
        let mut bytes = original[..mark].to_vec();
        if encoding == UTF_8 {
            bytes.extend(text.as_bytes());
        } else {
            let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            bytes.extend(text.encode_utf16().flat_map(order));
        }
        bytes
    }

    /// The line and column of the byte at `offset`.
    pub fn location(&self, offset: u32) -> Location {
        let offset = self.text.floor_char_boundary(offset as usize);
        let positions = self.positions.get_or_init(|| {
            let mut position = Position { line: 1, column: 1 };
            let ends = (0..=self.text.len()).step_by(STRIDE);
            ends.map(|end| {
                position = self.advance(position, end.saturating_sub(STRIDE), end);
                position
            })
            .collect()
        });
        let known = (offset / STRIDE).min(positions.len() - 1);
        let Position { line, column } = self.advance(positions[known], known * STRIDE, offset);
        Location { file: self.shown_path.clone(), line, column }
    }

    fn advance(&self, mut position: Position, start: usize, end: usize) -> Position {
        let bytes = self.text.as_bytes();
        for index in start..end {
            match bytes[index] {
                b'\r' if bytes.get(index + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => position = Position { line: position.line + 1, column: 1 },
                _ => position.column += u32::from(self.text.is_char_boundary(index)),
            }
        }
        position
    }

    /// The line on which `span` starts, cut around it if the line is long.
    pub fn excerpt(&self, span: Span) -> Excerpt {
        let start = self.text.floor_char_boundary(span.start as usize);
        let (before, rest) = self.text.split_at(start);
        let on_line = |character: &char| !LINE_ENDS.contains(character);
        let kept_before = before.chars().rev().take_while(on_line).take(EXCERPT_BEFORE);
        let (dropped, before) =
            before.split_at(start - kept_before.map(char::len_utf8).sum::<usize>());
        let kept = rest.chars().take_while(on_line).take(EXCERPT_LENGTH - before.chars().count());
        let (kept, rest) = rest.split_at(kept.map(char::len_utf8).sum());
        let cut = |next: Option<char>| if next.as_ref().is_some_and(on_line) { "…" } else { "" };
        let (head, tail) = (cut(dropped.chars().next_back()), cut(rest.chars().next()));
        let fault_start = head.len() + before.len();
        let fault_length = kept.floor_char_boundary((span.end as usize).saturating_sub(start));
        Excerpt {
            text: [head, before, kept, tail].concat(),
            fault: fault_start..fault_start + fault_length,
        }
    }

    /// An error at `span`.
    pub fn error(&self, rule: Rule, span: Span, message: impl Into<String>) -> Diagnostic {
        self.diagnostic(Fault::new(rule, span, message))
    }

    pub(crate) fn diagnostic(&self, fault: Fault) -> Diagnostic {
        Diagnostic {
            rule: fault.rule,
            severity: Severity::Error,
            message: abridge(fault.message),
            help: fault.help.map(abridge),
            location: self.location(fault.span.start),
            excerpt: self.excerpt(fault.span),
            fix: fault.remedy.and_then(|it| it.place(&self.text, fault.span)).map(Box::new),
        }
    }

    /// The first of `faults`, as many as a file may report.
    pub(crate) fn diagnostics(&self, mut faults: Vec<Fault>) -> Diagnostics {
        faults.sort_by(|a, b| (a.span.start, &a.message).cmp(&(b.span.start, &b.message)));
        faults.dedup_by(|a, b| a.span.start == b.span.start && a.message == b.message);
        faults.truncate(limits::FAULTS_PER_FILE);
        faults.into_iter().map(|fault| self.diagnostic(fault)).collect()
    }
}

/// Cuts the middle out of a long message, since its ends say what is wrong.
fn abridge(mut message: String) -> String {
    let head = message.char_indices().nth(MESSAGE_LENGTH / 2);
    let tail = message.char_indices().nth_back(MESSAGE_LENGTH / 2);
    if let (Some((head, _)), Some((tail, _))) = (head, tail)
        && head < tail
    {
        message.replace_range(head..tail, "…");
    }
    message
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marked_encodings_read_alike() {
        let units = || "\u{feff}é 🎮".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in ["é 🎮".as_bytes(), "\u{feff}é 🎮".as_bytes(), &little, &big] {
            assert_eq!(TextFile::decode("a", bytes).unwrap().text, "é 🎮");
            assert_eq!(TextFile::encode("é 🎮", bytes), bytes);
        }
    }

    #[test]
    fn other_encodings_are_refused_at_the_place() {
        for (bytes, place) in [(&b"a\ncaf\xe9 b"[..], "a:2:4"), (b"a\0b\0", "a:1:2")] {
            let errors = TextFile::decode("a", bytes).unwrap_err();
            assert_eq!((errors[0].rule, &*errors[0].location.to_string()), (Rule::Syntax, place));
            assert!(errors[0].message.contains("UTF-8"));
        }
    }

    #[test]
    fn places_count_characters_under_any_line_end() {
        for end in ["\n", "\r\n", "\r"] {
            let file = TextFile::new("a", format!("é🎮x{end}").repeat(300));
            for (line, (at, _)) in (1..).zip(file.text.match_indices('x')) {
                let found = file.error(Rule::Syntax, (at..at + 9).into(), "");
                assert_eq!((found.location.line, found.location.column), (line, 3));
                assert_eq!(found.excerpt, Excerpt { text: "é🎮x".into(), fault: 6..7 });
            }
            assert_eq!(file.location(u32::MAX).line, 301);
        }
    }

    #[test]
    fn long_lines_and_messages_are_cut() {
        let file = TextFile::new("a", format!("{0}fault{0}", "é".repeat(5000)));
        let found = file.error(Rule::Syntax, (10_000..10_005).into(), file.text.clone());
        assert_eq!(found.location.column, 5001);
        assert_eq!(&found.excerpt.text[found.excerpt.fault.clone()], "fault");
        assert_eq!(found.excerpt.text.chars().count(), EXCERPT_LENGTH + 2);
        assert_eq!(found.message.chars().count(), MESSAGE_LENGTH + 2);
        assert!(found.to_string().contains("a:1:5001"));
    }
}
