//! Reads a file's messages and terms.

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser::{ErrorKind, ParserError, parse_runtime};
use smol_str::{SmolStr, format_smolstr};

use super::catalogue::{Entry, Part, Piece, Reference};
use super::clean::{Clean, starts_entry};
use super::{FRACTION_DIGITS, guard};
use crate::diagnostic::Fault;
use crate::{Rule, TextFile};

/// Fluent's bundle keeps terms and messages in one namespace, so it is given terms under this.
const TERM_PREFIX: &str = "term--";

/// The entries that parse, each with its name, which for a term starts with `-`.
pub(super) fn read(file: &TextFile, faults: &mut Vec<Fault>) -> Vec<(SmolStr, Entry)> {
    let clean = Clean::new(&file.text);
    let mut entries = Vec::new();
    for chunk in clean.chunks() {
        let start = clean.range_of(chunk).start;
        let locate = |fault: Fault| {
            let range = fault.span.range();
            Fault { span: clean.span(start + range.start..start + range.end), ..fault }
        };
        if starts_entry(chunk)
            && let Err(fault) = guard::check(chunk)
        {
            faults.push(locate(fault));
            continue;
        }
        let resource = parse_runtime(chunk).unwrap_or_else(|(resource, errors)| {
            faults.extend(errors.first().map(|error| locate(explain(error, chunk))));
            resource
        });
        let reader = Reader { clean: &clean, chunk, faults, insertions: Vec::new() };
        entries.extend(resource.body.first().and_then(|entry| reader.entry(entry, file)));
    }
    entries
}

fn explain(error: &ParserError, chunk: &str) -> Fault {
    // What is missing at the end of an entry is shown there, and not on the next.
    let at = error.pos.start.min(chunk.trim_end().len());
    let line = error.slice.as_ref().and_then(|junk| chunk.get(junk.start..)).unwrap_or_default();
    let fault = |message: &str| Fault::new(Rule::Syntax, at..at + 1, message);
    match &error.kind {
        _ if !starts_entry(line) && line.trim_start().starts_with('.') => {
            let dot = chunk.len() - line.trim_start().len();
            Fault::new(Rule::Syntax, dot..dot + 1, "this attribute is not valid Fluent")
                .with_help("write it under its message as `.hint = text`, with braces in pairs")
        }
        _ if !starts_entry(line) => fault("expected a message, as in `name = text`")
            .with_help("a name has only ASCII letters, digits, `-` and `_`; indent further lines"),
        ErrorKind::ExpectedToken('}') => fault("a `{` is not closed: expected `}`"),
        ErrorKind::UnbalancedClosingBrace => {
            fault("this `}` closes nothing").with_help("write a plain brace as `{\"}\"}`")
        }
        ErrorKind::MissingDefaultVariant => fault("this selection has no default variant")
            .with_help("mark one with a star, as in `*[other]`"),
        ErrorKind::ExpectedMessageField { entry_id } => {
            fault(&format!("`{entry_id}` has no text")).with_help("write empty text as `{\"\"}`")
        }
        other => fault(&format!("this is not valid Fluent: {other}")),
    }
}

struct Reader<'a> {
    clean: &'a Clean,
    chunk: &'a str,
    faults: &'a mut Vec<Fault>,
    /// Text to add to the entry's source, by offset in the clean text.
    insertions: Vec<(usize, SmolStr)>,
}

impl Reader<'_> {
    fn entry(mut self, entry: &ast::Entry<&str>, file: &TextFile) -> Option<(SmolStr, Entry)> {
        let (id, name, value, attributes) = match entry {
            ast::Entry::Message(it) => {
                (&it.id, it.id.name.into(), it.value.as_ref(), &it.attributes)
            }
            ast::Entry::Term(it) => {
                (&it.id, self.term(it.id.name), Some(&it.value), &it.attributes)
            }
            _ => return None,
        };
        let value = value.map(|value| (SmolStr::default(), value));
        let attributes = attributes.iter().map(|it| (it.id.name.into(), &it.value));
        let mut parts: Vec<_> =
            value.into_iter().chain(attributes).map(|it| self.part(it)).collect();
        parts.sort_by(|a, b| a.attribute.cmp(&b.attribute));
        let span = self.clean.span(self.clean.range_of(id.name));
        for pair in parts.windows(2).filter(|pair| pair[0].attribute == pair[1].attribute) {
            let message = format!("`{name}` has `.{}` twice", pair[0].attribute);
            self.faults.push(Fault::new(Rule::DuplicateName, span, message));
        }
        parts.dedup_by(|a, b| a.attribute == b.attribute);
        let location = file.location(span.start);
        Some((name, Entry { source: self.source(), parts, span, location }))
    }

    fn source(mut self) -> Box<str> {
        let range = self.clean.range_of(self.chunk);
        let (mut source, mut copied) = (String::with_capacity(range.len()), range.start);
        self.insertions.sort();
        for (at, text) in &self.insertions {
            source.extend([&self.clean.text[copied..*at], text]);
            copied = *at;
        }
        source.push_str(&self.clean.text[copied..range.end]);
        source.into()
    }

    fn term(&mut self, id: &str) -> SmolStr {
        self.insertions.push((self.clean.range_of(id).start, TERM_PREFIX.into()));
        format_smolstr!("-{id}")
    }

    fn part(&mut self, (attribute, pattern): (SmolStr, &ast::Pattern<&str>)) -> Part {
        let faults = self.faults.len();
        let pieces = self.pattern(pattern);
        Part { attribute, pieces, is_sound: self.faults.len() == faults }
    }

    fn pattern(&mut self, pattern: &ast::Pattern<&str>) -> Vec<Piece> {
        let piece = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Piece::Text((*value).into()),
            PatternElement::Placeable { expression } => self.placeable(expression),
        };
        pattern.elements.iter().map(piece).collect()
    }

    fn placeable(&mut self, expression: &Expression<&str>) -> Piece {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return Piece::Placeable(vec![self.inline(inline)]),
            Expression::Select { selector, variants } => (selector, variants),
        };
        // Fluent finds `NUMBER($n, type: "ordinal")` unequal to `[1]`, for its options differ. So
        // the function is also given the exact keys, and answers with the one that it equals.
        if let InlineExpression::FunctionReference { arguments, .. } = selector
            && let [InlineExpression::VariableReference { id }] = &arguments.positional[..]
        {
            let end = self.clean.range_of(id.name).end;
            self.insertions.extend(variants.iter().filter_map(|variant| match variant.key {
                VariantKey::NumberLiteral { value } => Some((end, format_smolstr!(", {value}"))),
                VariantKey::Identifier { .. } => None,
            }));
        }
        for variant in variants {
            if let VariantKey::NumberLiteral { value } = variant.key {
                self.check_decimals(value);
            }
        }
        let variants = variants.iter().map(|variant| self.pattern(&variant.value)).collect();
        Piece::Placeable(vec![self.inline(selector), Piece::Variants(variants)])
    }

    fn inline(&mut self, expression: &InlineExpression<&str>) -> Piece {
        match expression {
            InlineExpression::StringLiteral { value } => Piece::Text((*value).into()),
            InlineExpression::NumberLiteral { value } => {
                self.check_decimals(value);
                Piece::Text((*value).into())
            }
            InlineExpression::VariableReference { id } => Piece::Variable(id.name.into()),
            InlineExpression::Placeable { expression } => self.placeable(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                if id.name != "NUMBER" {
                    let message = format!("there is no function `{}`, only `NUMBER`", id.name);
                    self.fault(Rule::UnknownName, id.name, message);
                }
                Piece::Placeable(self.arguments(arguments))
            }
            InlineExpression::MessageReference { id, attribute } => {
                self.reference(id.name.into(), id.name, attribute)
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let name = self.term(id.name);
                let reference = self.reference(name, id.name, attribute);
                let Some(arguments) = arguments else { return reference };
                let mut pieces = self.arguments(arguments);
                pieces.push(reference);
                Piece::Placeable(pieces)
            }
        }
    }

    /// Fluent's plural rules overflow on more.
    fn check_decimals(&mut self, number: &str) {
        if number.split_once('.').is_some_and(|(_, digits)| digits.len() > FRACTION_DIGITS) {
            let message = format!("more decimals than the limit of {FRACTION_DIGITS}");
            self.fault(Rule::Limit, number, message);
        }
    }

    fn arguments(&mut self, arguments: &ast::CallArguments<&str>) -> Vec<Piece> {
        let named = arguments.named.iter().map(|argument| &argument.value);
        arguments.positional.iter().chain(named).map(|argument| self.inline(argument)).collect()
    }

    fn reference(
        &self,
        name: SmolStr,
        id: &str,
        attribute: &Option<ast::Identifier<&str>>,
    ) -> Piece {
        let attribute = attribute.as_ref().map_or("", |attribute| attribute.name).into();
        let span = self.clean.span(self.clean.range_of(id));
        Piece::Reference(Box::new(Reference { name, attribute, span }))
    }

    fn fault(&mut self, rule: Rule, at: &str, message: String) {
        self.faults.push(Fault::new(rule, self.clean.span(self.clean.range_of(at)), message));
    }
}
