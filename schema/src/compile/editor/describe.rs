//! A few lines of Markdown on what is under the pointer.

use super::index::Index;
use super::symbol::{Category, Symbol, first_name, last_name};
use super::words::{self, Block};
use crate::compile::declarations::Space;
use crate::compile::report::Site;
use crate::language::{UiSetting, UiValue};
use crate::locale::Message;
use crate::model::Type;
use crate::syntax::Node;
use crate::{FileKind, Keyword, Span};

/// Lines quoted of a declaration or a message.
const QUOTED_LINES: usize = 12;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// `text` as a block of code, whatever it holds.
fn quoted(language: &str, text: &str) -> String {
    let ticks = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(ticks.max(2) + 1);
    format!("{fence}{language}\n{text}\n{fence}")
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

pub(super) fn type_words(ty: &Type) -> String {
    match ty {
        Type::List(shape) | Type::Row(shape) => {
            let names: Vec<&str> = shape.fields.iter().map(|field| field.name.as_str()).collect();
            format!("{ty}, with {}", names.join(", "))
        }
        _ => ty.to_string(),
    }
}

impl Index {
    /// What the text at `offset` is, in Markdown, and how far that text goes.
    pub fn describe(&self, file: &str, offset: u32) -> Option<(Span, String)> {
        let here = self.at(file, offset);
        let mut parts: Vec<String> = Vec::new();
        // A widget's own line would only be shown again.
        let is_own_line = |it: &Symbol| it.category == Category::Widget && here[0].declares;
        for mention in here.iter().filter(|mention| !is_own_line(&mention.symbol)).take(8) {
            parts.extend(self.account(&mention.symbol).filter(|part| !parts.contains(part)));
        }
        match here.first() {
            Some(first) if !parts.is_empty() => Some((first.site.span, parts.join("\n\n---\n\n"))),
            _ if FileKind::of(file) == Some(FileKind::Scenarios) => {
                self.scenario_word(file, offset).map(|(span, doc)| (span, doc.into()))
            }
            _ => self.describe_word(file, offset),
        }
    }

    fn account(&self, symbol: &Symbol) -> Option<String> {
        let name = &symbol.name;
        let sites = self.declared.get(symbol).map_or(&[][..], Vec::as_slice);
        if symbol.category == Category::Message {
            return self.translations(name, sites);
        }
        let built_in = (UiValue::from_name(name).map(UiValue::doc))
            .or(UiSetting::from_name(name).map(UiSetting::doc))
            .filter(|_| symbol.category == Category::Top(Space::Data));
        let ty = self.types.get(symbol).map(|ty| format!("`{name}` is {}.", type_words(ty)));
        let site = sites.first().filter(|site| site.span != Span::default());
        let is_built_in = site.is_some_and(|site| site.file < self.built_in_files);
        let parts = [
            site.map(|site| quoted("kdl", &self.passage(*site, true))),
            ty,
            built_in.map(String::from),
            is_built_in.then(|| format!("This {} is built in.", symbol.category.noun())),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        (!parts.is_empty()).then(|| parts.join("\n\n"))
    }

    /// The line at `site` and those indented under it, maybe with the comments just above.
    fn passage(&self, site: Site, with_comments: bool) -> String {
        let text = &self.files[site.file].1.text;
        let start = text[..site.span.start as usize].rfind(LINE_ENDS).map_or(0, |end| end + 1);
        let is_comment = |line: &&str| with_comments && line.trim_start().starts_with("//");
        let mut lines: Vec<&str> =
            text[..start].lines().rev().take_while(is_comment).take(QUOTED_LINES).collect();
        lines.reverse();
        let mut rest = text[start..].split(LINE_ENDS).filter(|line| !line.trim().is_empty());
        let first = rest.next().unwrap_or_default();
        let (margin, mut is_open) = (indent(first), true);
        let mut inside = rest.take_while(|line| {
            let is_end = indent(line) == margin && line.trim() == "}";
            std::mem::replace(&mut is_open, !is_end) && (indent(line) > margin || is_end)
        });
        lines.extend(std::iter::once(first).chain(inside.by_ref().take(QUOTED_LINES)));
        let lines = lines.into_iter().map(|line| &line[indent(line).min(margin)..]);
        let lines = lines.map(|line| &line[..line.floor_char_boundary(400)]);
        lines.chain(inside.next().map(|_| "    …")).collect::<Vec<_>>().join("\n")
    }

    /// A message as each locale writes it.
    fn translations(&self, key: &str, sites: &[Site]) -> Option<String> {
        let written = sites
            .iter()
            .map(|site| format!("# {}\n{}", self.files[site.file].0, self.passage(*site, false)));
        let built_in = || self.plain_text(key).map(|text| format!("# built in\n{key} = {text}"));
        let text =
            if sites.is_empty() { built_in()? } else { Vec::from_iter(written).join("\n\n") };
        Some(quoted("fluent", &text))
    }

    fn plain_text(&self, key: &str) -> Option<String> {
        let chain = self.locales.chain(self.locales.default_locale());
        match chain.iter().find_map(|catalogue| catalogue.message(key, None))? {
            Message::Plain(text) => Some(text.into()),
            Message::Computed => Some("…".into()),
        }
    }

    /// One line on `symbol`, to show beside its name.
    pub(super) fn summary(&self, symbol: &Symbol) -> String {
        let line = self.declared.get(symbol).and_then(|sites| {
            let site = sites.first()?;
            let rest = &self.files[site.file].1.text[site.span.end as usize..];
            let rest = &rest[..rest.floor_char_boundary(80)];
            let rest = rest.split(LINE_ENDS).next()?.trim_start_matches([' ', '=']);
            match symbol.category {
                Category::Message => Some(rest),
                Category::Top(Space::Token | Space::Hotkey) => rest.split([';', '}']).next(),
                _ => None,
            }
        });
        let typed = || self.types.get(symbol).map(type_words);
        let line = line.map(str::trim).filter(|line| !line.is_empty()).map(String::from);
        line.or_else(typed).unwrap_or_else(|| symbol.category.noun().into())
    }

    /// A word of the language itself.
    fn describe_word(&self, file: &str, offset: u32) -> Option<(Span, String)> {
        let document = self.documents.iter().find(|document| document.name == file)?;
        let lineage = words::lineage(&document.nodes, offset);
        let (node, outer) = lineage.split_last()?;
        let before = document.file.text.get(..offset as usize)?;
        let start = before.len() - last_name(before).len();
        let (before, rest) = document.file.text.split_at(start);
        let word = first_name(rest);
        let holds = |span: Span| span.start <= offset && offset <= span.end;
        let (title, doc) = if holds(node.name_span) {
            (word, words::node_doc(&node.name, outer)?)
        } else {
            let entry = node.entries.iter().find(|entry| {
                holds(entry.value.span) || entry.name.as_ref().is_some_and(|name| holds(name.1))
            })?;
            let property = entry.name.as_ref().map(|(name, _)| name.as_str());
            let own = match holds(entry.value.span) {
                true if rest[word.len()..].starts_with('(') => words::function_doc(word),
                true if before.ends_with("').") => words::state_field_doc(word),
                true => words::value_doc(word, property, node),
                false => None,
            };
            own.map(|doc| (word, doc)).or_else(|| holder_doc(property, node, outer))?
        };
        Some(((start..start + word.len()).into(), format!("**{title}**\n\n{doc}")))
    }
}

/// The property that a value is for, and what the schema says of it.
fn holder_doc<'n>(
    property: Option<&'n str>,
    node: &'n Node,
    outer: &[&Node],
) -> Option<(&'n str, String)> {
    match property {
        Some(name) => Some((name, words::property_doc(name, node, outer)?)),
        None if Block::inside(outer) == Block::Look => {
            Some((&node.name, words::node_doc(&node.name, outer)?))
        }
        None => None,
    }
}
