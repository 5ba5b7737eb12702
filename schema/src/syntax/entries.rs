//! Reading a node's name, arguments and properties.

use smol_str::{SmolStr, format_smolstr};

use super::characters::{ends_value, is_space, length_while, name_length};
use super::cursor::Cursor;
use super::lexer::{Kind, line_length, token_at};
use super::{Entry, Literal, Node, Scalar, fault, literal, slips};
use crate::Span;

impl Cursor<'_> {
    /// Reads a node up to its block or its end. `None` if it has no usable name.
    pub fn node(&mut self) -> Option<Node> {
        let annotation = self.annotation();
        let name = self.node_name();
        let entries = self.entries(name.as_ref().is_some_and(|(name, _)| name == "if"));
        let (name, name_span) = name?;
        let damaged = self.damaged;
        Some(Node { name, name_span, annotation, entries, children: Vec::new(), damaged })
    }

    fn node_name(&mut self) -> Option<(SmolStr, Span)> {
        let written = &self.text[self.span()];
        if let Some((name, colon)) = self.name_and_colon() {
            let message = format!("`{}` takes no colon", name.0);
            self.seek(colon + 1);
            let help = format!("write `{} {}`", name.0, self.upcoming_value());
            let space = if self.token.kind == Kind::Space { "" } else { " " };
            let fault = fault(colon..colon + 1, message, help);
            self.report(fault.with_fix(name.1.end as usize..colon + 1, space));
            return Some(name);
        }
        let is_name = match self.token.kind {
            Kind::Word => !literal::looks_numeric(written),
            kind => matches!(kind, Kind::Quoted | Kind::UnclosedQuote),
        };
        let (span, faults) = (self.span(), self.faults.len());
        let lacks_space = self.token.kind == Kind::Word
            && self.text[span.end..].starts_with('"')
            && token_at(self.text, span.end).kind == Kind::Quoted;
        let name = match (is_name, lacks_space) {
            (false, _) => Scalar::Null,
            (true, false) => self.simple_value().scalar,
            (true, true) => self.token_value(),
        };
        let Scalar::String(name) = name else {
            if faults == self.faults.len() {
                let help = "start the line with a name, or end the line before it with `\\`";
                self.report_damage(fault(span, "a node's name is missing here", help));
            }
            self.damaged = true;
            return None;
        };
        if lacks_space {
            let fault =
                fault(span.end..span.end + 1, "a space is missing before this text", "add one");
            self.report(fault.with_fix(span.end..span.end, " "));
        }
        self.skip_space();
        if self.token.kind == Kind::Equals {
            let equals = self.advance();
            let value = self.upcoming_value();
            let help =
                format!("write `{name} {value}`, or move `{name}={value}` up beside its node");
            self.report(fault(equals, "a property on a line of its own takes no `=`", help));
        }
        Some((name, span.into()))
    }

    /// The name in `width: 5`, if that is next, and the place of its colon.
    fn name_and_colon(&self) -> Option<((SmolStr, Span), usize)> {
        let (start, text) = (self.token.start, self.rest());
        if self.allows_all_kdl || !text.starts_with(|c: char| c.is_ascii_lowercase()) {
            return None;
        }
        let end = name_length(text);
        let colon = end + length_while(&text[end..], is_space);
        let value = text[colon..].strip_prefix(':')?;
        (!value.starts_with([':', '/', '\\']))
            .then(|| ((text[..end].into(), (start..start + end).into()), start + colon))
    }

    /// The next value as written, to show in a fix.
    fn upcoming_value(&self) -> &str {
        let text = self.rest().trim_start_matches(is_space);
        let is_shown = |c| !matches!(c, '\n' | '\r' | ';' | '}');
        let line = &text[..text.floor_char_boundary(40)];
        let line = &line[..length_while(line, is_shown)];
        let token = token_at(line, 0);
        if matches!(token.kind, Kind::Word | Kind::Quoted) { &line[..token.end] } else { "…" }
    }

    /// Reads entries up to a block, a `/-` before a block, or the node's end.
    pub fn entries(&mut self, is_condition: bool) -> Vec<Entry> {
        let mut entries = std::mem::take(&mut self.entries);
        self.gather_entries(&mut entries, is_condition);
        // Spare room would be most of what a file of short nodes takes.
        let mut exact = Vec::with_capacity(entries.len());
        exact.append(&mut entries);
        self.entries = entries;
        exact
    }

    fn gather_entries(&mut self, entries: &mut Vec<Entry>, is_condition: bool) {
        loop {
            self.skip_space();
            let kind = self.token.kind;
            match kind {
                _ if self.at_entries_end() => return,
                Kind::Slashdash if self.slashdash_precedes_block() => return,
                Kind::Slashdash => {
                    if self.slashdash() && !self.at_entries_end() {
                        self.entry(&mut Vec::new(), is_condition);
                    }
                }
                Kind::Equals => {
                    let (equals, help) = (self.advance(), "put text with `=` in it in quotes");
                    self.report_damage(fault(equals, "this `=` has no property name", help));
                }
                Kind::Word if self.skip_hash_comment() => {}
                _ => self.entry(entries, is_condition),
            }
        }
    }

    fn at_entries_end(&self) -> bool {
        let is_block = || self.allows_all_kdl || !slips::opens_expression(self.rest());
        self.at_node_end() || self.token.kind == Kind::OpenBrace && is_block()
    }

    fn slashdash_precedes_block(&self) -> bool {
        let mut ahead = Cursor::new(&self.text[self.token.start..]);
        ahead.advance();
        ahead.skip_lines();
        ahead.token.kind == Kind::OpenBrace
    }

    /// Passes a `/-`, and says whether something follows for it to comment out.
    pub fn slashdash(&mut self) -> bool {
        let span = self.advance();
        self.skip_lines();
        let is_idle = self.at_node_end() || self.token.kind == Kind::Slashdash;
        if is_idle {
            self.report(fault(span, "this `/-` has nothing to comment out", "delete it"));
        }
        !is_idle
    }

    /// Reports and passes a comment that starts with `#`, if one is next.
    #[inline]
    pub fn skip_hash_comment(&mut self) -> bool {
        let is_comment = self.token.kind == Kind::Word
            && self.text.as_bytes()[self.span()].iter().all(|byte| *byte == b'#')
            && self.text[self.token.end..].starts_with(is_space);
        if is_comment {
            let fault = fault(self.span(), "a comment starts with `//`, not `#`", "write `//`");
            self.report(fault.with_fix(self.span(), "//"));
            self.seek(self.token.start + line_length(self.rest()));
        }
        is_comment
    }

    fn entry(&mut self, entries: &mut Vec<Entry>, is_condition: bool) {
        if let Some(entry) = self.plain_property().or_else(|| self.colon_property()) {
            return entries.push(entry);
        }
        let was_damaged = self.damaged;
        let first = self.value();
        self.skip_space();
        if self.token.kind != Kind::Equals {
            // What follows damage may be the rest of it, and not an argument.
            let is_argument = !was_damaged;
            return entries.extend(is_argument.then_some(Entry { name: None, value: first }));
        }
        let equals = Span::from(self.advance());
        let value = self.property_value(equals);
        match (&first.scalar, &first.annotation) {
            (Scalar::String(path), None) if path.starts_with('$') && !self.allows_all_kdl => {
                let written = &self.text[value.span.range()];
                let whole_span = first.span.to(value.span);
                let (message, fix, values) = if is_condition {
                    let meant = format_smolstr!(
                        "{{{path} == {}}}",
                        written.replace('"', "'").replace('#', "")
                    );
                    let whole = Literal {
                        scalar: Scalar::String(meant.clone()),
                        span: whole_span,
                        annotation: None,
                    };
                    (
                        "a comparison takes `==`, braces and quotes",
                        format!("\"{meant}\""),
                        vec![whole],
                    )
                } else {
                    ("a path takes no `=`", format!("{path} {written}"), vec![first, value])
                };
                let fault = fault(equals, message, format!("write `{fix}`"));
                // A comment between them would be lost.
                let is_certain = !self.damaged
                    && !self.text[whole_span.range()].contains("/*")
                    && !written.is_empty();
                self.report(if is_certain { fault.with_fix(whole_span, fix) } else { fault });
                entries.extend(values.into_iter().map(|value| Entry { name: None, value }));
            }
            (Scalar::String(name), None) => {
                entries.push(Entry { name: Some((name.clone(), first.span)), value });
            }
            _ if self.faults.last().is_some_and(|last| last.span == first.span) => {
                self.damaged = true
            }
            _ => self.report_damage(fault(
                first.span,
                "this is not a property's name",
                "write `name=value`",
            )),
        }
    }

    /// Reads `name=value`, if nothing about the name needs a closer look. Most entries are such.
    #[inline]
    fn plain_property(&mut self) -> Option<Entry> {
        let (span, rest) = (self.span(), self.rest());
        let name = &rest[..span.len()];
        let is_plain = rest.as_bytes().get(name.len()) == Some(&b'=')
            && name.starts_with(|first: char| first.is_ascii_lowercase())
            && name_length(name) == name.len()
            && literal::keyword(name).is_none();
        is_plain.then(|| {
            self.seek(span.end + 1);
            let value = self.property_value((span.end..span.end + 1).into());
            Entry { name: Some((name.into(), span.into())), value }
        })
    }

    /// Reads `width: 5` among a node's entries. `Score:` with no value after it is only text.
    fn colon_property(&mut self) -> Option<Entry> {
        let (name, colon) = self.name_and_colon()?;
        let (resume, after) = (self.token, &self.text[colon + 1..]);
        self.seek(colon + 1);
        if self.token.kind == Kind::Space {
            self.advance();
        }
        let is_word = after.starts_with(char::is_alphabetic);
        if is_word || ends_value(self.rest()) || self.at_property() {
            self.token = resume;
            return None;
        }
        let help = format!("write `{}={}`", name.0, self.upcoming_value());
        let fault = fault(colon..colon + 1, "a property takes `=`, not a colon", help);
        self.report(fault.with_fix(name.1.end as usize..self.token.start, "="));
        Some(Entry { name: Some(name), value: self.property_value((colon..colon + 1).into()) })
    }

    fn property_value(&mut self, equals: Span) -> Literal {
        self.skip_space();
        let is_apart = self.token.start > equals.end as usize;
        let is_missing = match self.token.kind {
            Kind::OpenBrace if is_apart => !slips::opens_expression(self.rest()),
            Kind::OpenBrace => slips::unquoted_text(self.rest()).is_none(),
            _ => self.at_node_end() || is_apart && self.at_property(),
        };
        if is_missing {
            if !self.damaged {
                self.report(fault(equals, "this property has no value", "write one after the `=`"));
            }
            let span = Span { start: equals.end, end: equals.end };
            return Literal { scalar: Scalar::Broken, span, annotation: None };
        }
        match slips::several_measures(self.rest()) {
            Some(slip) => self.repair(slip),
            None => self.value(),
        }
    }
}
