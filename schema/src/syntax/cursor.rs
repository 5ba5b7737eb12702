//! A place among the tokens, and the faults found on the way to it.

use std::ops::Range;

use super::characters::is_forbidden;
use super::lexer::{Kind, Token, token_at};
use super::{Entry, fault};
use crate::diagnostic::Fault;
use crate::limits;

pub(super) struct Cursor<'a> {
    pub text: &'a str,
    /// The next token.
    pub token: Token,
    pub faults: Vec<Fault>,
    /// Type annotations pass, and so do the slips that are valid KDL.
    pub allows_all_kdl: bool,
    /// Some of the node being read was skipped.
    pub damaged: bool,
    /// An unclosed comment or string took the rest of the file.
    pub ran_off_the_end: bool,
    /// The bytes of multi-line strings so far, which are slow to decode.
    pub multiline_bytes: usize,
    /// Room for the entries of the node being read.
    pub entries: Vec<Entry>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            token: token_at(text, 0),
            faults: Vec::new(),
            allows_all_kdl: false,
            damaged: false,
            ran_off_the_end: false,
            multiline_bytes: 0,
            entries: Vec::new(),
        }
    }

    /// The text from the next token on.
    pub fn rest(&self) -> &'a str {
        &self.text[self.token.start..]
    }

    pub fn span(&self) -> Range<usize> {
        self.token.start..self.token.end
    }

    pub fn seek(&mut self, offset: usize) {
        self.token = token_at(self.text, offset);
    }

    /// Passes the next token, and gives its span.
    pub fn advance(&mut self) -> Range<usize> {
        let span = self.span();
        self.seek(span.end);
        span
    }

    pub fn at_node_end(&self) -> bool {
        use Kind::{CloseBrace, End, Newline, Semicolon};
        matches!(self.token.kind, Newline | Semicolon | CloseBrace | End)
    }

    /// Whether the next tokens are `name=`.
    pub fn at_property(&self) -> bool {
        let after = &self.text[self.token.end..];
        self.token.kind == Kind::Word && after.starts_with('=') && !after.starts_with("==")
    }

    /// Passes spaces and comments, up to the end of the line.
    #[inline]
    pub fn skip_space(&mut self) {
        use Kind::{BlockComment, Continuation, LineComment, Space, UnclosedComment};
        if let Space | LineComment | BlockComment | Continuation | UnclosedComment = self.token.kind
        {
            self.skip_some_space();
        }
    }

    fn skip_some_space(&mut self) {
        loop {
            let start = self.token.start;
            match self.token.kind {
                Kind::Space => {}
                Kind::LineComment | Kind::BlockComment | Kind::Continuation => {
                    if let Some(found) = forbidden_character(&self.text[self.span()], start) {
                        self.report(found);
                    }
                }
                Kind::UnclosedComment => {
                    let help = "end it with `*/`; each `/*` inside it needs its own";
                    self.report(fault(start..start + 2, "this comment is never closed", help));
                    (self.ran_off_the_end, self.damaged) = (true, true);
                }
                _ => return,
            }
            self.advance();
        }
    }

    /// Passes spaces, comments and line ends, and says whether it left its line.
    pub fn skip_lines(&mut self) -> bool {
        self.skip_space();
        let leaves_line = self.token.kind == Kind::Newline;
        while self.token.kind == Kind::Newline {
            self.advance();
            self.skip_space();
        }
        leaves_line
    }

    pub fn report(&mut self, fault: Fault) {
        if self.faults.len() < limits::FAULTS_PER_FILE {
            self.faults.push(fault);
        }
    }

    /// Reports a fault that has no repair, unless an earlier one in this node may be its cause.
    pub fn report_damage(&mut self, fault: Fault) {
        if !std::mem::replace(&mut self.damaged, true) {
            self.report(fault);
        }
    }
}

/// The fault of the first character that no document may hold, in `text`, which is at `offset`.
pub(super) fn forbidden_character(text: &str, offset: usize) -> Option<Fault> {
    let (at, character) = text.char_indices().find(|&(_, character)| is_forbidden(character))?;
    let code = character as u32;
    Some(fault(
        offset + at..offset + at + character.len_utf8(),
        format!("the invisible character U+{code:04X} is not allowed"),
        format!("delete it, or write it as `\\u{{{code:x}}}` inside double quotes"),
    ))
}
