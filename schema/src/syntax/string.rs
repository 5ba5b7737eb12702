//! The values of quoted strings, and the way back from a value to its file.

use std::ops::Range;

use kdl::KdlEntry;

use super::characters::{
    is_blank, is_newline, is_ordinary, is_space, length_while, newline_length,
};
use super::cursor::forbidden_character;
use super::lexer::Quotes;
use super::{Literal, Scalar, fault};
use crate::Span;
use crate::diagnostic::Fault;

/// The value of `written`, a closed string at `offset` in its file.
pub(super) fn decode(written: &str, quotes: Quotes, offset: usize) -> Result<Scalar, Fault> {
    let body = &written[quotes.length()..written.len() - quotes.length()];
    let start = offset + quotes.length();
    if !quotes.is_triple && body.bytes().all(is_ordinary) {
        return Ok(Scalar::String(body.into()));
    }
    if let Some(fault) = forbidden_character(body, start) {
        return Err(fault);
    }
    let (mut value, mut at) = (String::new(), 0);
    while at < body.len() {
        let (character, length) = unit(&body[at..], quotes).ok_or_else(|| {
            let escape: String = body[at..].chars().take(2).collect();
            let help = "the escapes are `\\n`, `\\t`, `\\\"`, `\\u{e9}` and `\\\\`; paths take `/`";
            let span = start + at..start + at + escape.len();
            fault(span, format!("`{escape}` is not a valid escape"), help)
        })?;
        if !quotes.is_triple && body[at..].starts_with(is_newline) {
            let help =
                "write `\\n` for a line break, or end the line with `\\` to go on without one";
            return Err(fault(offset..start + at, "this string runs over a line end", help));
        }
        value.extend(character);
        at += length;
    }
    if quotes.is_triple {
        multiline(body, quotes, offset)
    } else {
        Ok(Scalar::String(value.into()))
    }
}

fn multiline(body: &str, quotes: Quotes, offset: usize) -> Result<Scalar, Fault> {
    let opening = offset..offset + quotes.length();
    if !body.starts_with(is_newline) {
        let help = "start the text on the next line, or use one `\"` at each end";
        return Err(fault(opening, "nothing may follow `\"\"\"` on its line", help));
    }
    let escaped =
        if quotes.is_raw() { &body.replace('\\', "\\\\").replace('"', "\\\"") } else { body };
    // After a fault the crate reads on, and recurses into what looks like a comment: it gets no `/`.
    let entry = KdlEntry::parse(&format!("\"\"\"{}\"\"\"", escaped.replace('/', "\\u{2f}"))).ok();
    entry
        .as_ref()
        .and_then(|entry| entry.value().as_string())
        .map(|text| Scalar::String(text.into()))
        .ok_or_else(|| {
            let help =
                "put the closing `\"\"\"` on its own line, and start every line with its indent";
            fault(opening, "the lines of this string do not match its closing `\"\"\"`", help)
        })
}

/// The character that starts a string's `body`, if any, and the bytes that spell it. `None` for a
/// bad escape.
fn unit(body: &str, quotes: Quotes) -> Option<(Option<char>, usize)> {
    let Some(escape) = body.strip_prefix('\\').filter(|_| !quotes.is_raw()) else {
        let first = body.chars().next()?;
        return Some(
            newline_length(body).map_or((Some(first), first.len_utf8()), |n| (Some('\n'), n)),
        );
    };
    let character = match escape.chars().next()? {
        itself @ ('"' | '\\') => itself,
        'b' => '\x08',
        'f' => '\x0c',
        'n' => '\n',
        'r' => '\r',
        's' => ' ',
        't' => '\t',
        'u' => {
            let digits = escape.strip_prefix("u{")?;
            let (digits, rest) = digits.split_at(length_while(digits, |c| c.is_ascii_hexdigit()));
            let code = u32::from_str_radix(digits, 16).ok();
            let code = code.filter(|_| digits.len() <= 6 && rest.starts_with('}'))?;
            return Some((Some(char::from_u32(code)?), body.len() - rest.len() + 1));
        }
        blank if is_blank(blank) => return Some((None, 1 + length_while(escape, is_blank))),
        _ => return None,
    };
    Some((Some(character), 2))
}

/// Where each byte of a string's value is written, through its quotes and escapes.
pub(crate) struct Spelling {
    literal: Span,
    offsets: Offsets,
}

/// From the start of the literal.
enum Offsets {
    /// The value is ASCII, and is written as it is, from here on.
    From(u32),
    /// For each byte of the value, and for its end.
    Each(Vec<u32>),
}

impl Spelling {
    /// Where the bytes `part` of the value are written in the file.
    pub fn span(&self, part: Range<usize>) -> Span {
        let Span { start, end } = self.literal;
        let place = |at: usize| match &self.offsets {
            Offsets::From(first) => end.min(start + first + at as u32),
            Offsets::Each(offsets) => offsets.get(at).map_or(end, |offset| start + offset),
        };
        Span { start: place(part.start), end: place(part.end.max(part.start)) }
    }
}

impl Literal {
    /// How this string is spelled in the file's `text`.
    pub fn spelling(&self, text: &str) -> Spelling {
        let offsets = match (&self.scalar, text.get(self.span.range())) {
            (Scalar::String(value), Some(written)) if written == value && value.is_ascii() => {
                Offsets::From(0)
            }
            (Scalar::String(value), Some(written)) => match Quotes::opening(written) {
                Some(_) if written.get(1..written.len() - 1) == Some(value) && value.is_ascii() => {
                    Offsets::From(1)
                }
                Some(quotes) => Offsets::Each(written_offsets(written, quotes)),
                // A repaired slip has lost its wrong quotes, or gained a brace.
                None => {
                    let start = written.find(value.as_str());
                    let offset = |at: usize| start.map_or(at.saturating_sub(1), |start| start + at);
                    let offsets =
                        (0..=value.len()).map(|at| written.floor_char_boundary(offset(at)) as u32);
                    Offsets::Each(offsets.collect())
                }
            },
            _ => Offsets::Each(Vec::new()),
        };
        Spelling { literal: self.span, offsets }
    }
}

fn written_offsets(written: &str, quotes: Quotes) -> Vec<u32> {
    let before_close = &written[..written.floor_char_boundary(written.len() - quotes.length())];
    let indent = &before_close[before_close.trim_end_matches(is_space).len()..];
    let margin = |line: &str| {
        let is_empty = line.trim_start_matches(is_space).starts_with(is_newline);
        if is_empty || !line.starts_with(indent) {
            length_while(line, is_space)
        } else {
            indent.len()
        }
    };
    let (mut at, mut offsets) = (quotes.length(), Vec::with_capacity(written.len()));
    if let Some(length) = newline_length(&written[at..]) {
        at += length + margin(&written[at + length..]);
    }
    while let Some((character, length)) = unit(&written[at..], quotes) {
        let ends_line = written[at..].starts_with(is_newline);
        offsets.extend(std::iter::repeat_n(at as u32, character.map_or(0, char::len_utf8)));
        at += length + if ends_line { margin(&written[at + length..]) } else { 0 };
    }
    offsets.push(at as u32);
    offsets
}
