//! Tells which form a written value has, and finds the expressions in its text.

use super::parser::{Parsed, Parser, starts_name};
use super::term::{Form, Term};
use crate::Span;
use crate::compile::checker::Checker;
use crate::model::Value;
use crate::syntax::{Literal, Scalar};

/// What stands for a value inside a longer text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::compile) enum Holes {
    /// Only an expression in braces.
    Braces,
    /// Also a word that is a binding or a token, as in `"@gap 20"`.
    Words,
}

impl Checker<'_> {
    /// The value that `literal` spells, unless it is broken.
    pub(in crate::compile) fn parse(&mut self, literal: &Literal, holes: Holes) -> Option<Term> {
        let text = match &literal.scalar {
            Scalar::String(text)
                if text.bytes().any(|it| matches!(it, b'$' | b'@' | b'{' | b'}')) =>
            {
                text
            }
            _ => return Some(Term::new(Form::Constant(literal.plain()?), literal.span)),
        };
        let spelling = literal.spelling(&self.documents[self.scope.file].file.text);
        let fault = match Parser::new(text, spelling).template(holes, literal.span) {
            Ok(term) => return Some(term),
            Err(fault) => *fault,
        };
        self.report.error(fault.rule, self.at(fault.span), &fault.message).just_as(fault);
        None
    }

    /// Several values as one text, with spaces between them.
    pub(in crate::compile) fn parse_line(&mut self, words: &[&Literal]) -> Option<Term> {
        let span = words.first()?.span.to(words.last()?.span);
        if let [only] = words {
            return self.parse(only, Holes::Words);
        }
        let terms: Vec<_> = words.iter().map(|word| self.parse(word, Holes::Words)).collect();
        let mut parts = Parts::new(span);
        for (index, term) in terms.into_iter().enumerate() {
            parts.text.push_str(if index > 0 { " " } else { "" });
            parts.splice(term?);
        }
        Some(parts.finish())
    }
}

/// A template as it is read.
struct Parts {
    parts: Vec<Term>,
    /// The text since the last of `parts`.
    text: String,
    span: Span,
}

impl Parts {
    fn new(span: Span) -> Self {
        Self { parts: Vec::new(), text: String::new(), span }
    }

    fn end_text(&mut self) {
        if !self.text.is_empty() {
            let text = Value::Text(std::mem::take(&mut self.text).into());
            self.parts.push(Term::new(Form::Constant(text), self.span));
        }
    }

    fn push(&mut self, hole: Term) {
        self.end_text();
        self.parts.push(hole);
    }

    /// Adds `term` as its text, where that is known.
    fn splice(&mut self, term: Term) {
        match term.form {
            Form::Constant(value) => self.text.push_str(&value.to_text()),
            Form::Template(parts) => parts.into_iter().for_each(|part| self.splice(part)),
            _ => self.push(term),
        }
    }

    fn finish(mut self) -> Term {
        self.end_text();
        match <[Term; 1]>::try_from(self.parts) {
            Ok([only]) => only,
            Err(parts) => Term::new(Form::Template(parts), self.span),
        }
    }
}

impl Parser<'_> {
    fn is_at_reference(&self) -> bool {
        self.rest().strip_prefix(['$', '@']).is_some_and(starts_name)
    }

    fn template(mut self, holes: Holes, span: Span) -> Parsed {
        let mut parts = Parts::new(span);
        if self.text.starts_with("$$") || self.text.starts_with("@@") {
            parts.text.push_str(&self.text[..1]);
            self.at = 2;
        } else if holes == Holes::Braces && self.is_at_reference() {
            return self.whole_reference();
        }
        let mut starts_word = self.at == 0;
        while let Some(character) = self.rest().chars().next() {
            let start = self.at;
            match character {
                '{' | '}' if self.rest()[1..].starts_with(character) => {
                    parts.text.push(character);
                    self.at += 2;
                }
                '{' => parts.push(self.hole()?),
                '}' => {
                    let help = "for a plain brace, write `}}`";
                    return Err(self.fault(start, start + 1, "this `}` closes nothing", help));
                }
                _ if holes == Holes::Words && starts_word && self.is_at_reference() => {
                    parts.push(self.reference()?);
                }
                _ => {
                    parts.text.push(character);
                    self.at += character.len_utf8();
                }
            }
            starts_word = character.is_whitespace() || matches!(character, '(' | ',');
        }
        Ok(parts.finish())
    }

    fn whole_reference(&mut self) -> Parsed {
        let reference = self.reference()?;
        if self.rest().is_empty() {
            return Ok(reference);
        }
        let (text, name, sign) = (self.text, &self.text[..self.at], &self.text[..1]);
        let is_expression = self.rest().trim_start().starts_with(|c| "&|=!<>+-*/%?".contains(c));
        let help = if is_expression {
            format!("write \"{{{text}}}\"")
        } else {
            format!(
                "write \"{{{name}}}{}\", or start with `{sign}{sign}` for a plain `{sign}`",
                self.rest()
            )
        };
        let fault = self.fault(0, text.len(), "an expression needs braces around it", &help);
        self.at = 0;
        let is_sound = is_expression && self.expression().is_ok() && self.rest().is_empty();
        Err(if is_sound {
            fault.respelled(text, &format!("{{{text}}}"), true).into()
        } else {
            fault
        })
    }

    fn hole(&mut self) -> Parsed {
        let start = self.at;
        self.at += 1;
        if !self.rest().contains('}') {
            let help = "end the expression with `}`, or write `{{` for a plain brace";
            return Err(self.fault(start, start + 1, "this `{` is never closed", help));
        }
        let term = self.expression()?;
        if self.eat("}") { Ok(term) } else { Err(self.expected("an operator or `}`")) }
    }
}
