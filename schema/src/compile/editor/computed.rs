//! Names that only come together as the game runs, which the compiler cannot follow.

use rustc_hash::FxHashSet;

use super::index::Index;
use super::symbol::{Category, Symbol, first_name, last_name, whole_words};
use super::words::{self, Block};
use crate::compile::declarations::Space;
use crate::compile::report::Site;
use crate::language::{Attribute, Kind, Special, StyleProperty};
use crate::sample::Place;
use crate::syntax::{self, Node, Scalar};
use crate::{DataFile, FileKind, Keyword, Span};

impl Category {
    /// Whether a name of this kind may come from data or an expression.
    pub(super) fn may_be_computed(self) -> bool {
        use Space::*;
        matches!(self, Self::Top(Style | Theme | Animation | Font | Sprite) | Self::Message)
    }
}

impl Index {
    /// A value that could become the name of one of `symbols`: the name as plain data, or an
    /// expression that starts or ends as the name does.
    pub(super) fn computed_use<'s>(&self, symbols: &[&'s Symbol]) -> Option<(&'s Symbol, Site)> {
        symbols.first()?;
        let spelled = self.mentions.iter().filter(|mention| mention.is_spelled);
        let known: FxHashSet<Site> = spelled.map(|mention| mention.site).collect();
        let mut texts = (self.built_in_files..self.files.len())
            .flat_map(|file| self.texts(file).into_iter().map(move |span| Site { file, span }));
        texts.find_map(|site| {
            let text = &self.files[site.file].1.text[site.span.range()];
            let could_be = |Symbol { name, .. }: &Symbol| {
                let is_plain = |at: usize| {
                    let start = site.span.start as usize + at;
                    !text[..at].ends_with(['$', '@', '.', '/'])
                        && !known
                            .contains(&Site { span: (start..start + name.len()).into(), ..site })
                };
                whole_words(text, name).any(is_plain) || may_join_into(text, name)
            };
            Some((*symbols.iter().find(|symbol| could_be(symbol))?, site))
        })
    }

    /// The values in a file that are text, and may end up as a property's.
    fn texts(&self, file: usize) -> Vec<Span> {
        let (file, mut found) = (&self.files[file].1, Vec::new());
        match FileKind::of(&file.path) {
            Some(FileKind::Messages) => {}
            Some(FileKind::Declarations | FileKind::Scenarios) => {
                in_nodes(&syntax::read(&file.text).0, &mut Vec::new(), &mut found);
            }
            _ => DataFile::read(file.clone()).iter().for_each(|it| in_data(it.root(), &mut found)),
        }
        // A sentence is no list of names, though it may hold one.
        found.retain(|span| {
            let text = &file.text[span.range()];
            text.contains('{') || !(text.contains(' ') && text.contains(char::is_uppercase))
        });
        found
    }
}

/// Whether `text` joins the start or the end of `name` to a value, by a template or by `+`.
fn may_join_into(text: &str, name: &str) -> bool {
    let is_edge = |brace: char| move |c: char| c == brace || c == '\'' && text.contains('+');
    let starts = text.match_indices(is_edge('{')).map(|(at, _)| last_name(&text[..at]));
    let ends = text.match_indices(is_edge('}')).map(|(at, _)| first_name(&text[at + 1..]));
    let is_part = |part: &&str| !part.is_empty() && part.len() < name.len();
    text.contains('{')
        && (starts.filter(is_part).any(|start| name.starts_with(start))
            || ends.filter(is_part).any(|end| name.ends_with(end)))
}

fn in_nodes<'n>(nodes: &'n [Node], outer: &mut Vec<&'n Node>, found: &mut Vec<Span>) {
    for node in nodes {
        for entry in &node.entries {
            let Scalar::String(text) = &entry.value.scalar else { continue };
            let may_flow = match entry.name.as_ref().map(|(name, _)| name.as_str()) {
                Some("text" | "display") if Kind::from_name(&node.name).is_some() => {
                    text.contains("message(")
                }
                property => text.contains('{') || is_data(property, node, outer),
            };
            found.extend(may_flow.then_some(entry.value.span));
        }
        outer.push(node);
        in_nodes(&node.children, outer, found);
        outer.pop();
    }
}

/// Whether a constant here is kept or passed on, and not used up where it stands.
fn is_data(property: Option<&str>, node: &Node, outer: &[&Node]) -> bool {
    let is_used_up = |name| {
        Attribute::from_name(name)
            .is_some_and(|it| it != Attribute::Value && it != Attribute::Payload)
            || StyleProperty::from_name(name).is_some()
            || Special::from_name(name).is_some()
    };
    match (Block::inside(outer), property) {
        (Block::File | Block::Look | Block::Media, _) => false,
        (Block::Variables | Block::Tokens, _) => true,
        // A component's parameter may have the name of any property.
        (_, Some(name)) => {
            node.name == "use" || !(words::is_styled(node, outer) && is_used_up(name))
        }
        (_, None) => matches!(node.name.as_str(), "set" | "let" | "item" | "tab"),
    }
}

fn in_data(place: &Place, found: &mut Vec<Span>) {
    let mut inner = place.fields().map(|(.., field)| field).chain(place.rows()).peekable();
    found.extend(inner.peek().is_none().then_some(place.span()));
    inner.for_each(|inner| in_data(inner, found));
}
