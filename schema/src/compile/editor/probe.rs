//! Turns a half-typed file into one that the compiler reads, with a mark where the caret is.
//!
//! The word or string at the caret gives way to the least that asks the same question. The mark is
//! a name that nothing declares, so the compiler lists the names that it would have taken.

use super::symbol::last_name;
use crate::name::is_in_name;
use crate::syntax::{Caret, Role};

pub(super) const MARK: &str = "__caret__";

/// What a probe asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Asks {
    Node,
    Property,
    /// An argument, or the value of a property.
    Value,
    /// The start of an operand in an expression: data, a token or a function.
    Operand,
    /// The rest of a name in an expression, or a name in its quotes.
    Term,
}

pub(super) struct Probe {
    pub asks: Asks,
    /// What takes the place of the text at the caret.
    pub text: String,
    /// How many bytes before the caret the mark stands for.
    pub typed: usize,
}

impl Probe {
    /// Each question that the caret may be asking.
    pub fn all(caret: &Caret) -> Vec<Self> {
        let probe = |asks, text| Self { asks, text, typed: caret.typed.len() };
        let may_be_name = !caret.is_quoted && caret.typed.chars().all(is_in_name);
        match caret.role {
            Role::Node if may_be_name => vec![probe(Asks::Node, format!("{MARK} {MARK}-name"))],
            Role::Property if may_be_name => vec![probe(Asks::Property, MARK.into())],
            Role::Node | Role::Property => Vec::new(),
            Role::Entry if may_be_name => {
                vec![Self::value(caret), probe(Asks::Property, format!("{MARK}=0"))]
            }
            Role::Entry | Role::Value => vec![Self::value(caret)],
        }
    }

    fn value(caret: &Caret) -> Self {
        let mut probe = match open_expression(caret.typed) {
            Some(expression) => Self::expression(expression),
            None => {
                let word =
                    caret.typed.rsplit([' ', '\t', '\n', '(', ',', '}']).next().unwrap_or("");
                let typed = if word.starts_with('#') { word } else { last_name(word) };
                let (asks, stem) = match &word[..word.len() - typed.len()] {
                    "" if caret.wants_data() => (Asks::Operand, "$"),
                    stem => (Asks::Value, stem),
                };
                Self { asks, text: format!("{stem}{MARK}"), typed: typed.len() }
            }
        };
        // `set` reads neither of its arguments until it has both.
        let filler = if caret.wants_data() { " 0" } else { "" };
        probe.text = format!("\"{}\"{filler}", probe.text.replace(['"', '\\', '\n', '\r'], " "));
        probe
    }

    /// `source` runs from the start of an expression to the caret.
    fn expression(source: &str) -> Self {
        let typed = last_name(source).trim_start_matches('-');
        let before = &source[..source.len() - typed.len()];
        let (asks, text) = match before.rsplit_once('\'') {
            Some((outside, stem)) if before.matches('\'').count() % 2 == 1 => {
                (Asks::Term, quoted_name(outside.trim_end(), &format!("'{stem}{MARK}'")))
            }
            _ if before.ends_with(['$', '@', '.']) => {
                (Asks::Term, format!("{}{MARK}", last_operand(before)))
            }
            _ => (Asks::Operand, format!("${MARK}")),
        };
        Self { asks, text: format!("{{{text}}}"), typed: typed.len() }
    }
}

impl Caret<'_> {
    fn wants_data(&self) -> bool {
        self.node == "set" && self.role == Role::Entry && self.entries == 0
    }
}

/// The expression that `text` ends in the middle of.
fn open_expression(text: &str) -> Option<&str> {
    let (mut start, mut is_quoted) = (None, false);
    let mut characters = text.char_indices().peekable();
    while let Some((at, character)) = characters.next() {
        match (character, start) {
            ('{', None) if characters.next_if(|(_, next)| *next == '{').is_some() => {}
            ('{', None) => start = Some(at + 1),
            ('\'', Some(_)) => is_quoted = !is_quoted,
            ('}', Some(_)) if !is_quoted => start = None,
            _ => {}
        }
    }
    start.map(|start| &text[start..])
}

/// An expression that uses `name` as it is used after `before`.
fn quoted_name(before: &str, name: &str) -> String {
    if let Some(call) = before.strip_suffix('(') {
        let function = last_name(call);
        let field = if function == "state" { ".focused" } else { "" };
        return format!("{function}({name}){field}");
    }
    match before.strip_suffix("==").or(before.strip_suffix("!=")) {
        Some(left) => format!("{} == {name}", last_operand(left.trim_end())),
        None => name.into(),
    }
}

/// The path, or the call with its fields, that `text` ends with.
fn last_operand(text: &str) -> &str {
    let mut depth = 0_usize;
    let inside = text.trim_end_matches(|character| {
        match character {
            ')' => depth += 1,
            '(' if depth > 0 => depth -= 1,
            _ => return depth > 0 || is_in_name(character) || "$@.".contains(character),
        }
        true
    });
    text[inside.len()..].trim_start_matches('-')
}
