//! Tokens. Every byte of any text is in exactly one, so they can be written back with no loss.

use super::characters::{
    ends_value, is_blank, is_newline, is_ordinary, is_space, length_while, name_length,
    newline_length, starts_comment,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Spaces, or the byte order mark that starts a file.
    Space,
    Newline,
    LineComment,
    BlockComment,
    /// A `/*` and all the rest of the file.
    UnclosedComment,
    /// A `\` and the rest of its line, line end included.
    Continuation,
    Slashdash,
    OpenBrace,
    CloseBrace,
    OpenParen,
    CloseParen,
    Semicolon,
    Equals,
    /// A bare string, number or keyword, or what was meant as one.
    Word,
    /// A string in quotes, of any form.
    Quoted,
    UnclosedQuote,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

/// The delimiters that a string starts with.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quotes {
    pub hashes: usize,
    pub is_triple: bool,
}

impl Quotes {
    pub fn opening(text: &str) -> Option<Self> {
        let rest = text.trim_start_matches('#');
        let quotes =
            Self { hashes: text.len() - rest.len(), is_triple: rest.starts_with("\"\"\"") };
        rest.starts_with('"').then_some(quotes)
    }

    pub fn length(self) -> usize {
        self.hashes + self.marks().len()
    }

    pub fn is_raw(self) -> bool {
        self.hashes > 0
    }

    pub fn marks(self) -> &'static str {
        if self.is_triple { "\"\"\"" } else { "\"" }
    }

    fn close(self, text: &str) -> bool {
        let after = text.strip_prefix(self.marks());
        after.is_some_and(|after| length_while(after, |c| c == '#') >= self.hashes)
    }
}

/// The token that starts at byte `start`.
pub(super) fn token_at(text: &str, start: usize) -> Token {
    let rest = &text[start..];
    let (kind, length) = match rest.as_bytes() {
        [] => (Kind::End, 0),
        [b'a'..=b'z' | b'0'..=b'9', ..] => (Kind::Word, word(rest)),
        [b' ', b'!'..=b'~', ..] => (Kind::Space, 1),
        [b' ', ..] => (Kind::Space, length_while(rest, is_space)),
        [b'\n', ..] => (Kind::Newline, 1),
        [b'{', ..] => (Kind::OpenBrace, 1),
        [b'}', ..] => (Kind::CloseBrace, 1),
        [b'(', ..] => (Kind::OpenParen, 1),
        [b')', ..] => (Kind::CloseParen, 1),
        [b';', ..] => (Kind::Semicolon, 1),
        [b'=', ..] => (Kind::Equals, 1),
        [b'/', b'-', ..] => (Kind::Slashdash, 2),
        [b'/', b'/', ..] => (Kind::LineComment, line_length(rest)),
        [b'/', b'*', ..] => block_comment(rest),
        [b'\\', ..] if let Some(length) = continuation(rest) => (Kind::Continuation, length),
        [b'"' | b'#', ..] if let Some(quotes) = Quotes::opening(rest) => quoted(rest, quotes),
        [0xef, 0xbb, 0xbf, ..] if start == 0 => (Kind::Space, 3),
        _ if rest.starts_with(is_space) => (Kind::Space, length_while(rest, is_space)),
        _ if let Some(length) = newline_length(rest) => (Kind::Newline, length),
        _ => (Kind::Word, word(rest)),
    };
    Token { kind, start, end: start + length }
}

pub(super) fn line_length(text: &str) -> usize {
    length_while(text, |character| !is_newline(character))
}

/// Takes in the characters that a bare string may not hold, so that `icons/a.png` is one token.
fn word(text: &str) -> usize {
    let ends = |at: usize, character| match character {
        ' ' | '{' | '}' | '(' | ')' | ';' | '=' | '"' => true,
        '/' => starts_comment(&text[at..]),
        '\\' => continuation(&text[at..]).is_some(),
        _ => is_blank(character),
    };
    let mut at = name_length(text);
    if at > 0 && matches!(text.as_bytes().get(at), Some(b' ' | b'=' | b'\n')) {
        return at;
    }
    at = at.max(text.ceil_char_boundary(1));
    while let Some(next) = text[at..].chars().next().filter(|next| !ends(at, *next)) {
        at += next.len_utf8();
        at += name_length(&text[at..]);
    }
    at
}

fn block_comment(text: &str) -> (Kind, usize) {
    let (mut at, mut depth) = (2, 1_usize);
    while depth > 0 {
        match &text.as_bytes()[at..] {
            [] => return (Kind::UnclosedComment, at),
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    (Kind::BlockComment, at)
}

fn continuation(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        at += length_while(&text[at..], is_space);
        match &text.as_bytes()[at..] {
            [] => return Some(at),
            [b'/', b'/', ..] => at += line_length(&text[at..]),
            [b'/', b'*', ..] => match block_comment(&text[at..]) {
                (Kind::BlockComment, length) => at += length,
                _ => return None,
            },
            _ => return Some(at + newline_length(&text[at..])?),
        }
    }
}

fn quoted(text: &str, quotes: Quotes) -> (Kind, usize) {
    let mut at = quotes.length();
    at += text[at..].bytes().take_while(|byte| quotes.length() == 1 && is_ordinary(*byte)).count();
    let is_multiline =
        quotes.is_triple && text[at..].trim_start_matches(is_space).starts_with(is_newline);
    while let Some(character) = text[at..].chars().next() {
        match character {
            '"' if quotes.close(&text[at..]) => return (Kind::Quoted, at + quotes.length()),
            '\\' if !quotes.is_raw() => {
                let escaped = &text[at + 1..];
                at += length_while(escaped, is_blank).max(escaped.starts_with(['"', '\\']).into());
            }
            _ if is_newline(character) && !is_multiline => break,
            _ => {}
        }
        at += character.len_utf8();
    }
    match quotes.length() {
        1 if let Some(length) = wrapped_rest(&text[at..]) => (Kind::Quoted, at + length),
        _ if is_multiline => (Kind::UnclosedQuote, at),
        _ => (Kind::UnclosedQuote, without_block_braces(&text[..at])),
    }
}

/// The rest of a string that someone broke over lines: text up to a quote that can only close.
fn wrapped_rest(text: &str) -> Option<usize> {
    let (body, after) = text.split_once('"')?;
    let is_prose =
        || !body.contains('=') && !body.lines().any(|line| line.trim_end().ends_with(['{', '}']));
    let last_line = body.rsplit(is_newline).next()?;
    let cannot_open = !last_line.ends_with(is_space) || last_line.trim().is_empty();
    (ends_value(after) && !after.starts_with('{') && cannot_open && is_prose())
        .then_some(body.len() + 1)
}

/// The length of an unclosed string's line, less the braces at its end that belong to blocks.
fn without_block_braces(line: &str) -> usize {
    let mut kept = line.trim_end();
    if let Some(before) = kept.strip_suffix(" {") {
        return before.len();
    }
    for _ in line.matches('{').count()..line.matches('}').count() {
        kept = kept.strip_suffix('}').unwrap_or(kept).trim_end();
    }
    kept.len()
}
