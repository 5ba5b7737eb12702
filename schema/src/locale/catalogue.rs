//! One locale's messages.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use unic_langid::LanguageIdentifier;

use super::{load, tags};
use crate::{Location, Origin, Span};

/// One locale's messages and terms.
#[derive(Debug, Default)]
pub struct Catalogue {
    pub(super) tag: LanguageIdentifier,
    /// By name. A term's starts with `-`.
    pub(super) entries: FxHashMap<SmolStr, Entry>,
    /// Where a reference leads when `entries` lacks its name, in order.
    pub(super) fallbacks: Vec<Arc<Catalogue>>,
}

/// What it takes to show a message's value or one of its attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message<'a> {
    /// It is always this text.
    Plain(&'a str),
    /// It is formatted from its [source](Catalogue::source).
    Computed,
}

#[derive(Debug)]
pub(super) struct Entry {
    /// Its text, as Fluent's bundle is to read it.
    pub source: Box<str>,
    /// By attribute.
    pub parts: Vec<Part>,
    /// Its name.
    pub span: Span,
    pub location: Location,
}

/// An entry's value or one of its attributes.
#[derive(Debug)]
pub(super) struct Part {
    /// Empty for the value.
    pub attribute: SmolStr,
    pub pieces: Vec<Piece>,
    /// False if it, or anything that it refers to, is at fault.
    pub is_sound: bool,
}

/// As much of a pattern as says what it needs and what it costs.
#[derive(Debug)]
pub(super) enum Piece {
    Text(SmolStr),
    Variable(SmolStr),
    Reference(Box<Reference>),
    /// All of these are worked out.
    Placeable(Vec<Piece>),
    /// One of these is.
    Variants(Vec<Vec<Piece>>),
}

#[derive(Debug)]
pub(super) struct Reference {
    pub name: SmolStr,
    /// Empty for the value.
    pub attribute: SmolStr,
    pub span: Span,
}

impl Catalogue {
    /// The locale.
    pub fn tag(&self) -> &LanguageIdentifier {
        &self.tag
    }

    /// Each message's key and place, in no order.
    pub fn keys(&self) -> impl Iterator<Item = (&SmolStr, &Location)> {
        let messages = self.entries.iter().filter(|(name, _)| !is_term(name));
        messages.map(|(name, entry)| (name, &entry.location))
    }

    /// Where the message `key` is written, if this locale has it, broken or not.
    pub fn origin(&self, key: &str) -> Option<Origin> {
        self.entries.get(key).map(|entry| (entry.location.file.clone(), entry.span))
    }

    /// The names that this locale's messages and terms refer to.
    pub fn references(&self) -> FxHashSet<&str> {
        let mut names = FxHashSet::default();
        for part in self.entries.values().flat_map(|entry| &entry.parts) {
            visit(&part.pieces, &mut |piece| {
                if let Piece::Reference(reference) = piece {
                    names.insert(reference.name.as_str());
                }
            });
        }
        names
    }

    /// Each name of a message or term in its files, with its file, its place, and whether it is
    /// declared there.
    pub(crate) fn names(&self) -> Vec<(&SmolStr, &SmolStr, Span, bool)> {
        let mut names = Vec::new();
        for (name, entry) in &self.entries {
            names.push((name, &entry.location.file, entry.span, true));
            for part in &entry.parts {
                visit(&part.pieces, &mut |piece| {
                    if let Piece::Reference(to) = piece {
                        names.push((&to.name, &entry.location.file, to.span, false));
                    }
                });
            }
        }
        names
    }

    /// The value of the message `key`, or an attribute of it, if this locale has it unbroken.
    pub fn message(&self, key: &str, attribute: Option<&str>) -> Option<Message<'_>> {
        let entry = self.entries.get(key).filter(|_| !is_term(key))?;
        let part = entry.part(attribute.unwrap_or_default()).filter(|part| part.is_sound)?;
        Some(match &part.pieces[..] {
            [Piece::Text(text)] => Message::Plain(text),
            _ => Message::Computed,
        })
    }

    /// The Fluent source of `key` and of all that it refers to. Names in `given` are left out, and
    /// the rest are added to it.
    pub fn source(&self, key: &str, given: &mut FxHashSet<SmolStr>) -> String {
        let mut source = String::new();
        let mut pending = vec![key];
        while let Some(name) = pending.pop() {
            let Some(entry) = self.resolve(name).filter(|_| given.insert(name.into())) else {
                continue;
            };
            source.extend([&entry.source, "\n"]);
            for part in entry.parts.iter().filter(|part| part.is_sound) {
                visit(&part.pieces, &mut |piece| {
                    if let Piece::Reference(reference) = piece {
                        pending.push(&reference.name);
                    }
                });
            }
        }
        source
    }

    /// The variables that the value and the hint of `key` need, if this locale has that message.
    pub(super) fn variables(&self, key: &str) -> Option<Vec<SmolStr>> {
        let entry = self.entries.get(key).filter(|_| !is_term(key))?;
        if entry.parts.iter().all(|part| matches!(part.pieces[..], [Piece::Text(_)])) {
            return Some(Vec::new());
        }
        let mut variables = BTreeSet::new();
        let mut seen = FxHashSet::default();
        let mut pending = vec![(key, ""), (key, "hint")];
        while let Some((name, attribute)) = pending.pop() {
            let part = self.resolve(name).and_then(|entry| entry.part(attribute));
            let Some(part) = part.filter(|part| part.is_sound) else { continue };
            visit(&part.pieces, &mut |piece| match piece {
                Piece::Variable(name) => drop(variables.insert(name)),
                // A term sees only the arguments that it is called with.
                Piece::Reference(to) if !is_term(&to.name) => {
                    let next = (to.name.as_str(), to.attribute.as_str());
                    pending.extend(seen.insert(next).then_some(next));
                }
                _ => {}
            });
        }
        Some(variables.into_iter().cloned().collect())
    }

    /// The entry that a reference to `name` in this locale means.
    pub(super) fn resolve(&self, name: &str) -> Option<&Entry> {
        let inherited = || self.fallbacks.iter().find_map(|other| other.entries.get(name));
        self.entries.get(name).or_else(inherited)
    }
}

impl Entry {
    pub fn part(&self, attribute: &str) -> Option<&Part> {
        self.position(attribute).map(|index| &self.parts[index])
    }

    pub fn position(&self, attribute: &str) -> Option<usize> {
        self.parts.binary_search_by(|part| part.attribute.as_str().cmp(attribute)).ok()
    }
}

fn is_term(name: &str) -> bool {
    name.starts_with('-')
}

fn visit<'a>(pieces: &'a [Piece], leaf: &mut impl FnMut(&'a Piece)) {
    for piece in pieces {
        match piece {
            Piece::Placeable(inner) => visit(inner, leaf),
            Piece::Variants(variants) => variants.iter().for_each(|variant| visit(variant, leaf)),
            _ => leaf(piece),
        }
    }
}

/// The lineage of `locale` among `catalogues`, then that of `default`, with the built-in messages.
pub(super) fn chain(
    locale: &LanguageIdentifier,
    default: &LanguageIdentifier,
    catalogues: &[Arc<Catalogue>],
) -> Vec<Arc<Catalogue>> {
    let tags: Vec<_> = catalogues.iter().map(|catalogue| catalogue.tag()).collect();
    let mut order = tags::lineage(locale, &tags);
    let own = order.len();
    for tag in tags::lineage(default, &tags) {
        if !order.contains(&tag) {
            order.push(tag);
        }
    }
    let find = |tag| catalogues.iter().find(|catalogue| catalogue.tag() == tag).cloned();
    let mut chain: Vec<_> = order.into_iter().filter_map(find).collect();
    // A reader of English is better served by the built-in text than by another language's.
    let built_in = load::built_in();
    let is_english = |tag: &LanguageIdentifier| tag.language == built_in.tag.language;
    let place = if is_english(locale) && !is_english(default) { own } else { chain.len() };
    chain.insert(place, built_in.clone());
    chain
}
