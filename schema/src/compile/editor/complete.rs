//! What may be typed at the caret.

use std::ops::Range;

use rustc_hash::FxHashSet;
use smol_str::{SmolStr, format_smolstr};

use super::index::Index;
use super::place::Place;
use super::probe::{MARK, Probe};
use super::symbol::{Category, Symbol, first_name, last_name};
use super::words;
use crate::compile::declarations::Space;
use crate::compile::document::{Author, Document};
use crate::language::TopLevel;
use crate::locale::{locale_name, parse_tag};
use crate::syntax::Caret;
use crate::{FileKind, Keyword, Span, TextFile};

/// Of a larger file, only the declaration at the caret is read again.
const WHOLE_FILE_BYTES: usize = 32 << 10;

/// What a completion is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// A declaration, a widget, a step or a line of a style.
    Node,
    /// A property of the node.
    Property,
    /// One of the words that a value may be.
    Word,
    /// A function of expressions.
    Function,
    /// Something that the project declares or holds.
    Name(Category),
}

/// Something to type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// What it is called.
    pub label: SmolStr,
    /// What to write in place of `span`, with any quotes, `=` or `(` that it needs.
    pub text: SmolStr,
    /// What has been typed of it.
    pub span: Span,
    /// What it is.
    pub sort: Sort,
    /// A line to show beside it: its type, its value or its text.
    pub detail: Option<String>,
    /// What the schema says of it, in Markdown.
    pub doc: Option<String>,
}

impl Completion {
    pub(super) fn new(label: &str, sort: Sort, span: Span) -> Self {
        Self { label: label.into(), text: label.into(), span, sort, detail: None, doc: None }
    }
}

/// The text from the last line that starts a declaration by `offset`, up to the next.
fn declaration_around(text: &str, offset: usize) -> Range<usize> {
    let declares = |start: &usize| TopLevel::from_name(first_name(&text[*start..])).is_some();
    let start = text[..offset].rmatch_indices('\n').map(|(end, _)| end + 1).find(declares);
    let end = text[offset..].match_indices('\n').map(|(end, _)| offset + end + 1).find(declares);
    start.unwrap_or(0)..end.unwrap_or(text.len())
}

impl Index {
    /// What may be typed at `offset` of `file`, whose `text` may be newer than this index.
    ///
    /// Of all screens and components, only the one at the caret is checked.
    pub fn complete(&self, file: &str, text: &str, offset: u32) -> Vec<Completion> {
        let offset = text.floor_char_boundary(offset as usize);
        let kind = FileKind::of(file);
        let is_part = kind == Some(FileKind::Declarations) && text.len() > WHOLE_FILE_BYTES;
        let read = if is_part { declaration_around(text, offset) } else { 0..text.len() };
        let (text, offset) = (&text[read.clone()], offset - read.start);
        let mut all = Vec::new();
        if kind == Some(FileKind::Messages) {
            all = self.complete_messages(file, &text[..offset]);
        } else if let (Some(FileKind::Declarations | FileKind::Scenarios), Some(caret)) =
            (kind, Caret::at(text, offset))
        {
            for probe in Probe::all(&caret) {
                let (before, after) = (&text[..caret.token.start], &text[caret.token.end..]);
                let probed = TextFile::new(file, [before, " ", &probe.text, " ", after].concat());
                let document = Document::read(probed, file.into(), self.author_of(file));
                let lineage = words::lineage(&document.nodes, caret.token.start as u32 + 1);
                let Some((node, outer)) = lineage.split_last() else { continue };
                let place =
                    Place { index: self, caret: &caret, probe: &probe, node, outer, offset };
                all.extend(match kind {
                    Some(FileKind::Scenarios) => place.in_scenario(&document.file.text),
                    _ => place.in_screens(&document, is_part),
                });
            }
        }
        let mut seen = FxHashSet::default();
        all.retain(|it| !it.label.contains(MARK) && seen.insert(it.text.clone()));
        for Completion { span, .. } in &mut all {
            *span = (read.start + span.start as usize..read.start + span.end as usize).into();
        }
        all
    }

    /// A file that is new is taken to be in the top layer.
    fn author_of(&self, file: &str) -> Author {
        let known = self.documents.iter().find(|document| document.name == file);
        known.map_or(Author::Layer(self.sources.top()), |document| document.author)
    }

    pub(super) fn sorted_names(&self, category: Category) -> Vec<&SmolStr> {
        let mut names: Vec<_> = self.names(category).collect();
        names.sort();
        names
    }

    /// A reference, a tag, or at the start of a line a key that this file lacks.
    fn complete_messages(&self, file: &str, before: &str) -> Vec<Completion> {
        let typed = last_name(before);
        let lead = &before[..before.len() - typed.len()];
        let starts_line = lead.is_empty() || lead.ends_with(['\n', '\r']);
        let category = match lead.trim_end_matches([' ', '/']) {
            lead if starts_line || lead.ends_with('{') => Category::Message,
            lead if lead.ends_with("<prompt") => Category::Top(Space::Hotkey),
            lead if lead.ends_with('<') => Category::Top(Space::Style),
            _ => return Vec::new(),
        };
        let own = self.locales.catalogues().iter().find(|catalogue| {
            parse_tag(locale_name(file)).is_some_and(|tag| tag == *catalogue.tag())
        });
        let written: FxHashSet<_> = own
            .into_iter()
            .filter(|_| starts_line)
            .flat_map(|it| it.keys())
            .map(|it| it.0)
            .collect();
        let names = self.sorted_names(category).into_iter().filter(|name| !written.contains(name));
        let completion = |name: &SmolStr| Completion {
            text: if starts_line { format_smolstr!("{name} = ") } else { name.clone() },
            detail: Some(self.summary(&Symbol::global(category, name))),
            ..Completion::new(name, Sort::Name(category), (lead.len()..before.len()).into())
        };
        names.map(completion).collect()
    }
}
