//! Reading one value, however it is written.

use std::ops::Range;

use super::characters::{ends_value, is_forbidden};
use super::cursor::{Cursor, forbidden_character};
use super::lexer::{Kind, Quotes, Token, line_length, token_at};
use super::slips::{self, Slip};
use super::tree::Annotation;
use super::{Literal, Scalar, fault, literal, string};
use crate::diagnostic::Fault;
use crate::{Rule, Span, limits};

impl Cursor<'_> {
    /// Reads a value and its annotation. It passes at least one token, unless the node ends here.
    #[inline]
    pub fn value(&mut self) -> Literal {
        if self.stands_alone() {
            let span = self.span().into();
            return Literal { scalar: self.token_value(), span, annotation: None };
        }
        self.doubtful_value()
    }

    fn doubtful_value(&mut self) -> Literal {
        if let Some(slip) = self.phrase() {
            return self.repair(slip);
        }
        let annotation = self.annotation();
        Literal { annotation, ..self.simple_value() }
    }

    /// Whether a glance shows that the next token is a whole value, and starts no slip. Most do.
    #[inline]
    fn stands_alone(&self) -> bool {
        let Token { kind, start, end } = self.token;
        let bytes = self.text.as_bytes();
        match (kind, &bytes[start..], &bytes[end..]) {
            (Kind::Quoted, _, [b' ' | b'\n' | b';', ..]) => true,
            (Kind::Word, [first, ..], [b' ', b'a'..=b'z', ..] | [b'\n', ..]) => {
                first.is_ascii_alphabetic() || bytes[start..end].iter().all(u8::is_ascii_digit)
            }
            _ => false,
        }
    }

    /// A slip of several tokens, if one starts here.
    fn phrase(&self) -> Option<Slip> {
        let (text, after) = (self.rest(), &self.text[self.token.end..]);
        let is_word = self.token.kind == Kind::Word;
        let has_group = after.starts_with('(') || text.starts_with('[');
        match self.token.kind {
            Kind::OpenBrace => slips::unquoted_text(text),
            Kind::Quoted => None,
            _ if self.allows_all_kdl => None,
            _ if is_word && !has_group && text.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                slips::opens_expression(after).then(|| slips::unquoted_text(text))?
            }
            Kind::UnclosedQuote => slips::wrong_quotes(&text[..self.span().len()]),
            _ => slips::wrong_quotes(text).or_else(|| slips::bare_expression(text)).or_else(|| {
                let is_text = is_word && (has_group || slips::opens_expression(after));
                is_text.then(|| slips::unquoted_text(text))?
            }),
        }
    }

    /// Reports the slip that starts at the next token, passes it, and gives what was meant.
    pub fn repair(&mut self, slip: Slip) -> Literal {
        let span = self.token.start..self.token.start + slip.length;
        if !self.damaged {
            let fault = fault(span.clone(), slip.message, slip.help);
            self.report(match slip.fix {
                Some(fix) => fault.with_fix(span.clone(), fix),
                None => fault,
            });
        }
        self.seek(span.end);
        let scalar = if self.damaged { Scalar::Broken } else { slip.meant };
        Literal { scalar, span: span.into(), annotation: None }
    }

    /// Reads `(type)`, if it is next.
    pub fn annotation(&mut self) -> Annotation {
        if self.token.kind != Kind::OpenParen {
            return None;
        }
        let open = self.advance();
        self.skip_space();
        let name = matches!(self.token.kind, Kind::Word | Kind::Quoted).then(|| self.token_value());
        self.skip_space();
        let (Some(Scalar::String(name)), Kind::CloseParen) = (name, self.token.kind) else {
            let help = "put text or an expression in quotes, as in `\"{($a + 1) * 2}\"`";
            self.report_damage(fault(open, "this bracket is out of place", help));
            return None;
        };
        let span = Span::from(open.start..self.advance().end);
        self.skip_space();
        if !self.allows_all_kdl && !self.at_node_end() {
            let fault = Fault::new(Rule::WrongType, span, "screens take no type annotations");
            self.report(fault.with_help("delete it, or put the text in quotes"));
        }
        Some(Box::new((name, span)))
    }

    /// Reads a value that should be one token.
    pub fn simple_value(&mut self) -> Literal {
        let start = self.token.start;
        let is_glued = |kind| {
            use Kind::{CloseParen, OpenParen, Quoted, UnclosedQuote, Word};
            matches!(kind, Word | Quoted | UnclosedQuote | OpenParen | CloseParen)
        };
        let literal =
            |scalar, span: Range<usize>| Literal { scalar, span: span.into(), annotation: None };
        if !is_glued(self.token.kind) {
            self.report_damage(fault(start..start, "a value is missing here", "write one"));
            return literal(Scalar::Broken, start..start);
        }
        let (first, after) = (self.token, &self.text[self.token.end..]);
        let next = (!ends_value(after)).then(|| token_at(self.text, first.end));
        let next = next.filter(|next| is_glued(next.kind) && first.kind != Kind::UnclosedQuote);
        if next.is_none() && !matches!(first.kind, Kind::OpenParen | Kind::CloseParen) {
            return literal(self.token_value(), start..first.end);
        }
        if let (Kind::Quoted, Some(next)) =
            (first.kind, next.filter(|next| next.kind == Kind::Word))
        {
            let (span, is_comma) = (next.start..next.end, &self.text[next.start..next.end] == ",");
            if is_comma || self.text[next.end..].starts_with('=') {
                let value = literal(self.token_value(), start..first.end);
                if is_comma {
                    self.advance();
                    let space = if ends_value(self.rest()) { "" } else { " " };
                    let message = "values are separated by spaces, not commas";
                    self.report(fault(span.clone(), message, "delete it").with_fix(span, space));
                } else {
                    let fault = fault(span, "a space is missing before this property", "add one");
                    self.report(fault.with_fix(first.end..first.end, " "));
                }
                return value;
            }
        }
        while is_glued(self.token.kind) {
            self.note_runaway_string();
            self.advance();
        }
        let span = start..self.token.start;
        let help =
            "put text in one pair of quotes, with `\\\"` for a quote in it, and a space after";
        self.report_damage(fault(
            span.clone(),
            "the quotes or brackets here are out of place",
            help,
        ));
        literal(Scalar::Broken, span)
    }

    /// Reads the next token, a word or a string, whatever follows it.
    pub fn token_value(&mut self) -> Scalar {
        let (span, written) = (self.span(), &self.text[self.span()]);
        let quotes = (self.token.kind != Kind::Word).then(|| Quotes::opening(written)).flatten();
        let value = match (self.token.kind, quotes) {
            (Kind::Quoted, Some(quotes)) => self.string(written, quotes),
            (_, Some(quotes)) => {
                let help = format!("end it with `{}{}`", quotes.marks(), "#".repeat(quotes.hashes));
                self.note_runaway_string();
                self.report_damage(fault(span, "this string is never closed", help));
                Ok(Scalar::Broken)
            }
            (_, None) => match literal::word(written) {
                Some(value) => Ok(value),
                None => return self.invalid_word(written),
            },
        };
        self.advance();
        value.unwrap_or_else(|fault| {
            self.report(fault);
            Scalar::Broken
        })
    }

    fn string(&mut self, written: &str, quotes: Quotes) -> Result<Scalar, Fault> {
        if quotes.is_triple {
            let is_reported = self.multiline_bytes > limits::MULTILINE_BYTES;
            self.multiline_bytes += written.len();
            if is_reported {
                return Ok(Scalar::Broken);
            }
            if self.multiline_bytes > limits::MULTILINE_BYTES {
                let most = limits::MULTILINE_BYTES >> 10;
                let message = format!("the multi-line strings of this file pass {most} KiB");
                let fault = Fault::new(Rule::Limit, self.span(), message);
                return Err(fault.with_help("move long text into messages, or split the file"));
            }
        }
        string::decode(written, quotes, self.token.start)
    }

    fn invalid_word(&mut self, word: &str) -> Scalar {
        let Some(fault) = forbidden_character(word, self.token.start) else {
            return self.repair(slips::invalid_word(word)).scalar;
        };
        self.report(fault);
        self.advance();
        let visible = word.replace(is_forbidden, "");
        literal::word(&visible).filter(|_| !visible.is_empty()).unwrap_or(Scalar::Broken)
    }

    fn note_runaway_string(&mut self) {
        let written = &self.text[self.span()];
        self.ran_off_the_end |= self.token.kind == Kind::UnclosedQuote
            && self.token.end == self.text.len()
            && line_length(written) < written.len();
    }
}
