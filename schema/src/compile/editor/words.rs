//! What the schema says of the language's own words, by where they stand.

use crate::Keyword;
use crate::language::{
    Attribute, Event, Inner, Kind, NodeProperties, Part, PropertyInfo, Query, Special, State,
    StateField, StepName, StyleProperty, TopLevel, TypeName,
};
use crate::model::Function;
use crate::syntax::Node;

/// The nodes around `offset`, from the top of the file down to the last that starts by then.
pub(super) fn lineage(mut nodes: &[Node], offset: u32) -> Vec<&Node> {
    let mut lineage = Vec::new();
    while let Some(node) =
        nodes[..nodes.partition_point(|node| node.name_span.start <= offset)].last()
    {
        lineage.push(node);
        nodes = &node.children;
    }
    lineage
}

/// What the nodes in a block are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    File,
    /// Data, parameters, arguments or fields.
    Variables,
    /// Style properties, states and parts.
    Look,
    /// Tokens, with their values.
    Tokens,
    /// What is in a font or an atlas.
    Media,
    /// Widgets, steps, and all that goes with them.
    Widgets,
}

impl Block {
    /// The block of the last of `outer`.
    pub fn inside(outer: &[&Node]) -> Self {
        let Some(top) = outer.first() else { return Self::File };
        let any = |is: fn(&str) -> bool| outer.iter().any(|node| is(&node.name));
        match TopLevel::from_name(&top.name) {
            Some(TopLevel::Action) => Self::Variables,
            Some(TopLevel::Style | TopLevel::Animation) => Self::Look,
            Some(TopLevel::Tokens | TopLevel::Theme) => Self::Tokens,
            Some(TopLevel::Font | TopLevel::Atlas) => Self::Media,
            _ if any(|name| name == "data" || name == "params") => Self::Variables,
            _ if any(|name| name == "part" || State::from_name(name).is_some()) => Self::Look,
            _ => Self::Widgets,
        }
    }
}

fn doc<K: Keyword>(name: &str) -> Option<String> {
    K::from_name(name).map(|word| word.doc().into())
}

fn with_values(doc: &str, info: PropertyInfo) -> String {
    let default = (info.default)().map(|value| format!(" By default `{value}`."));
    format!("{doc}\n\nTakes {}.{}", (info.expected)(), default.unwrap_or_default())
}

fn style_doc(name: &str) -> Option<String> {
    StyleProperty::from_name(name).map(|property| with_values(property.doc(), property.info()))
}

/// What a node called `name` is, inside the last of `outer`.
pub(super) fn node_doc(name: &str, outer: &[&Node]) -> Option<String> {
    match Block::inside(outer) {
        Block::File => doc::<TopLevel>(name),
        Block::Variables => doc::<TypeName>(name),
        Block::Look => style_doc(name)
            .or_else(|| doc::<State>(name))
            .or_else(|| doc::<Inner>(name))
            .or_else(|| doc::<TopLevel>(&outer[0].name).filter(|_| name == "at")),
        Block::Tokens => None,
        Block::Media => doc::<TopLevel>(&outer[0].name),
        Block::Widgets if outer.len() == 1 && outer[0].name == TopLevel::Extend.name() => {
            doc::<TopLevel>(&outer[0].name)
        }
        Block::Widgets => doc::<Inner>(name)
            .or_else(|| doc::<Kind>(name))
            .or_else(|| doc::<StepName>(name))
            .or_else(|| doc::<State>(name)),
    }
}

/// Whether the properties of `node` may be those of a widget or a style.
pub(super) fn is_styled(node: &Node, outer: &[&Node]) -> bool {
    let name = node.name.as_str();
    match Block::inside(outer) {
        Block::File => name == "screen" || name == "style",
        Block::Look => true,
        Block::Widgets => {
            matches!(name, "use" | "part" | "patch")
                || Kind::from_name(name).is_some()
                || State::from_name(name).is_some()
        }
        Block::Variables | Block::Tokens | Block::Media => false,
    }
}

/// What the property `name` of `node` is. One with no words of its own has those of its node.
pub(super) fn property_doc(name: &str, node: &Node, outer: &[&Node]) -> Option<String> {
    let kind = Kind::from_name(&node.name);
    let is_widget = kind.is_some() && Block::inside(outer) == Block::Widgets;
    if let Some(doc) = NodeProperties::doc(&node.name, name).filter(|_| !is_widget) {
        return Some(doc.into());
    }
    let attribute = || Attribute::from_name(name).map(|it| with_values(it.doc(), it.info()));
    let specials = kind.map_or(&[][..], |kind| kind.info().specials);
    let own = || specials.iter().find(|it| it.name() == name).map(|it| it.doc().into());
    let of_widget = || own().or_else(|| style_doc(name)).or_else(attribute);
    (is_styled(node, outer).then(|| of_widget().or_else(|| doc::<Special>(name))).flatten())
        .or_else(|| node_doc(&node.name, outer))
}

/// What `word` is, as the value of a `property` of `node` or else as an argument.
pub(super) fn value_doc(word: &str, property: Option<&str>, node: &Node) -> Option<String> {
    match (node.name.as_str(), property) {
        ("on", None) => doc::<Event>(word),
        ("part", None) => doc::<Part>(word),
        ("style", Some("for")) => doc::<Kind>(word),
        _ => None,
    }
}

pub(super) fn function_doc(name: &str) -> Option<String> {
    doc::<Function>(name).or_else(|| doc::<Query>(name))
}

pub(super) fn state_field_doc(name: &str) -> Option<String> {
    doc::<StateField>(name)
}
