//! What is being typed at a place in a file.

use std::ops::Range;

use super::characters::is_newline;
use super::lexer::{Kind, Quotes, line_length, token_at};

/// What a word is to its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Its name.
    Node,
    /// An argument, or a property that has no `=` yet.
    Entry,
    /// What is before an `=`.
    Property,
    /// What is after one.
    Value,
}

/// The word or string at the caret, which may be yet to start.
#[derive(Debug)]
pub(crate) struct Caret<'t> {
    pub role: Role,
    /// All of it, with its quotes.
    pub token: Range<usize>,
    /// What it has before the caret, without its quotes.
    pub typed: &'t str,
    pub is_quoted: bool,
    /// The name of its node.
    pub node: &'t str,
    /// How many arguments and properties come before it.
    pub entries: usize,
}

impl<'t> Caret<'t> {
    /// `None` in a comment, and right after a string.
    pub fn at(text: &'t str, offset: usize) -> Option<Self> {
        let token = offset..offset;
        let mut caret =
            Self { role: Role::Node, token, typed: "", is_quoted: false, node: "", entries: 0 };
        let mut at = 0;
        loop {
            let token = token_at(text, at);
            let written = &text[token.start..token.end];
            at = token.end;
            match token.kind {
                Kind::Word if (token.start..=token.end).contains(&offset) => {
                    if caret.role == Role::Entry && text[at..].starts_with('=') {
                        caret.role = Role::Property;
                    }
                    let typed = &text[token.start..offset];
                    return Some(Self { token: token.start..at, typed, ..caret });
                }
                _ if token.start >= offset => return Some(caret),
                Kind::Quoted | Kind::UnclosedQuote => {
                    let quotes = Quotes::opening(written)?;
                    let is_closed = token.kind == Kind::Quoted
                        && (quotes.is_triple || !written.contains(is_newline));
                    // An open string runs to the caret, if that is on its line.
                    let line_end = token.start + line_length(&text[token.start..]);
                    let last = if is_closed { at - quotes.length() } else { line_end };
                    if offset <= last {
                        let end = if is_closed { at } else { at.min(line_end).max(offset) };
                        let typed = text.get(token.start + quotes.length()..offset)?;
                        return Some(Self {
                            token: token.start..end,
                            typed,
                            is_quoted: true,
                            ..caret
                        });
                    }
                    if offset <= at {
                        return None;
                    }
                    caret.pass(written);
                }
                Kind::LineComment | Kind::UnclosedComment if offset <= at => return None,
                Kind::BlockComment if offset < at => return None,
                Kind::Word => caret.pass(written),
                Kind::Equals => {
                    (caret.role, caret.entries) = (Role::Value, caret.entries.saturating_sub(1))
                }
                Kind::Newline | Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace => {
                    (caret.role, caret.entries) = (Role::Node, 0);
                }
                _ => {}
            }
        }
    }

    fn pass(&mut self, word: &'t str) {
        match self.role {
            Role::Node => self.node = word,
            _ => self.entries += 1,
        }
        self.role = Role::Entry;
    }
}
