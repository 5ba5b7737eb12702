//! The colours that are written in a screen file.

use super::words::{self, Block};
use crate::language::{Accepts, StyleProperty};
use crate::name::is_in_name;
use crate::syntax::{self, Node, Scalar};
use crate::{Color, Keyword, Span};

/// A colour, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    /// Its text, without any quotes.
    pub span: Span,
    /// Its value.
    pub color: Color,
    /// It is in quotes, as a colour with a `#` must be.
    pub is_quoted: bool,
}

/// The colours in the `text` of a screen file, which need not be sound.
pub fn swatches(text: &str) -> Vec<Swatch> {
    let mut found = Vec::new();
    visit(text, &syntax::read(text).0, &mut Vec::new(), &mut found);
    found
}

fn visit<'n>(text: &str, nodes: &'n [Node], outer: &mut Vec<&'n Node>, found: &mut Vec<Swatch>) {
    for node in nodes {
        for entry in &node.entries {
            let property = entry.name.as_ref().map(|(name, _)| name.as_str());
            let (Scalar::String(_), Some(written)) =
                (&entry.value.scalar, text.get(entry.value.span.range()))
            else {
                continue;
            };
            // Elsewhere `gold` is a name, and only what can be nothing else counts.
            let takes_names = takes_color(property, node, outer);
            if takes_names || !matches!(property, None | Some("text" | "chars")) {
                colors_in(written, entry.value.span.start as usize, takes_names, found);
            }
        }
        outer.push(node);
        visit(text, &node.children, outer, found);
        outer.pop();
    }
}

fn takes_color(property: Option<&str>, node: &Node, outer: &[&Node]) -> bool {
    let is_painted = |name| {
        use StyleProperty::{Shadow, TextOutline, TextShadow};
        StyleProperty::from_name(name).is_some_and(|property| {
            property.info().accepts == Accepts::Color
                || matches!(property, Shadow | TextOutline | TextShadow)
        })
    };
    match (Block::inside(outer), property) {
        (Block::Tokens, _) => true,
        (Block::Variables, _) => node.name == "color" && property == Some("default"),
        (Block::Look, None) => is_painted(&node.name),
        (_, property) => words::is_styled(node, outer) && property.is_some_and(is_painted),
    }
}

fn colors_in(written: &str, offset: usize, takes_names: bool, found: &mut Vec<Swatch>) {
    let is_quoted = written.ends_with(['"', '#']);
    let is_in_word = |character| is_in_name(character) || "#$@./".contains(character);
    let mut rest = written.trim_start_matches(|character| !is_in_word(character));
    while !rest.is_empty() {
        let word = &rest[..rest.len() - rest.trim_start_matches(is_in_word).len()];
        let call = (rest[word.len()..].strip_prefix('('))
            .and_then(|inside| inside.find(['(', ')']))
            .map(|end| &rest[..word.len() + end + 2]);
        let read = |text: &str| Some((text.len(), Color::from_css(text)?));
        let plain = || read(word).filter(|_| takes_names || word.starts_with('#'));
        let color = call.and_then(read).or_else(plain);
        let (start, length) = (offset + written.len() - rest.len(), color.map(|it| it.0));
        found.extend(color.map(|(length, color)| Swatch {
            span: (start..start + length).into(),
            color,
            is_quoted,
        }));
        rest = rest[length.unwrap_or(word.len())..].trim_start_matches(|c| !is_in_word(c));
    }
}
