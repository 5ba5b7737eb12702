//! The whole schema as plain data, for other tools and for the reference.

use serde::Serialize;

use super::{
    Accepts, Attribute, BuiltInHotkey, Content, Event, Inner, Kind, NodeProperties, Part,
    PropertyInfo, Query, Special, State, StateField, StepName, StyleProperty, TopLevel, TypeName,
    UiSetting, UiValue,
};
use crate::model::{Function, Operator};
use crate::scenario::{StepProperty, Subject, Verb};
use crate::{Keyword, MouseButton, NamedKey, PadButton, Rule, Severity};

/// Every word of the language.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Description {
    /// The nodes at the top of a file.
    pub declarations: Vec<Word>,
    /// The nodes inside a screen that are no widget, state or step.
    pub inner_nodes: Vec<Word>,
    /// The types of data.
    pub types: Vec<Word>,
    /// The properties of the nodes that are no widget.
    pub node_properties: Vec<NodeEntry>,
    /// The widgets and containers.
    pub widgets: Vec<KindEntry>,
    /// The properties of every widget that has a box.
    pub common_properties: Vec<&'static str>,
    /// The events of every widget.
    pub common_events: Vec<&'static str>,
    /// The properties of widgets that are values.
    pub properties: Vec<PropertyEntry>,
    /// The properties of widgets that shape what is compiled.
    pub special_properties: Vec<Word>,
    /// The properties of styles.
    pub style_properties: Vec<PropertyEntry>,
    /// The states that a style can answer, in the order that they apply.
    pub states: Vec<Word>,
    /// The parts that a style can reach.
    pub parts: Vec<Word>,
    /// What a handler can answer.
    pub events: Vec<Word>,
    /// What a handler can do.
    pub steps: Vec<Word>,
    /// The operators between two values.
    pub operators: Vec<Word>,
    /// The functions of expressions.
    pub functions: Vec<Word>,
    /// The fields of `state('widget')`.
    pub state_fields: Vec<Word>,
    /// The data under `$ui`.
    pub ui_data: Vec<Word>,
    /// The built-in hotkeys.
    pub hotkeys: &'static [&'static str],
    /// The keys that have names.
    pub keys: &'static [&'static str],
    /// A pad's buttons.
    pub pad_buttons: &'static [&'static str],
    /// A mouse's buttons.
    pub mouse_buttons: &'static [&'static str],
    /// The steps of a scenario.
    pub scenario_steps: Vec<Word>,
    /// What a scenario can `expect`.
    pub expectations: Vec<Word>,
    /// The properties that those steps share.
    pub scenario_properties: Vec<Word>,
    /// The rules whose faults are errors.
    pub errors: Vec<Word>,
    /// The rules whose faults are warnings.
    pub warnings: Vec<Word>,
}

/// A word, and what it means.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Word {
    /// How it is spelled.
    pub name: &'static str,
    /// What it means, in Markdown.
    pub doc: &'static str,
}

/// A property of some nodes that are no widget.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NodeEntry {
    /// Its name and meaning.
    #[serde(flatten)]
    pub word: Word,
    /// The nodes that take it.
    pub nodes: &'static [&'static str],
}

/// A kind of widget.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct KindEntry {
    /// Its name and meaning.
    #[serde(flatten)]
    pub word: Word,
    /// Whether it takes styles and the common properties.
    pub has_box: bool,
    /// Whether it takes focus unless told otherwise.
    pub focusable: bool,
    /// The widgets that it holds: `any`, `none`, or the one kind.
    pub holds: &'static str,
    /// Its own properties.
    pub properties: Vec<&'static str>,
    /// Those of them that must be given.
    pub required: Vec<&'static str>,
    /// Its parts.
    pub parts: Vec<&'static str>,
    /// Its own events.
    pub events: Vec<&'static str>,
}

/// A property.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PropertyEntry {
    /// Its name and meaning.
    #[serde(flatten)]
    pub word: Word,
    /// What it takes, in words.
    pub takes: String,
    /// The words that it chooses among, if it does.
    pub choices: &'static [&'static str],
    /// Its value where it is not given, if that is always the same.
    pub default: Option<String>,
    /// What a change to it invalidates.
    pub group: &'static str,
}

fn word(word: impl Keyword) -> Word {
    Word { name: word.name(), doc: word.doc() }
}

fn words<K: Keyword>() -> Vec<Word> {
    K::ALL.iter().copied().map(word).collect()
}

fn names<K: Keyword>(words: &[K]) -> Vec<&'static str> {
    words.iter().map(|word| word.name()).collect()
}

fn properties<K: Keyword>(info: fn(K) -> PropertyInfo) -> Vec<PropertyEntry> {
    let entry = |&property: &K| {
        let PropertyInfo { accepts, expected, default, group } = info(property);
        let choices = if let Accepts::Keyword(choices) = accepts { choices } else { &[] };
        PropertyEntry {
            word: word(property),
            takes: expected(),
            choices,
            default: default(),
            group,
        }
    };
    K::ALL.iter().map(entry).collect()
}

fn kind(kind: Kind) -> KindEntry {
    let info = kind.info();
    KindEntry {
        word: word(kind),
        has_box: kind.has_box(),
        focusable: info.focusable,
        holds: match info.content {
            Content::Nothing => "none",
            Content::Widgets => "any",
            Content::Only(only) => only.name(),
        },
        properties: [names(info.specials), names(info.attributes)].concat(),
        required: names(info.required),
        parts: names(info.parts),
        events: names(info.events),
    }
}

/// The schema of this version of the language.
pub fn describe() -> Description {
    let rules = |severity| {
        Rule::ALL.iter().copied().filter(|rule| rule.severity() == severity).map(word).collect()
    };
    let common = [names(&[Special::Style, Special::Scope]), names(Kind::COMMON_ATTRIBUTES)];
    let node_properties = NodeProperties::ALL.iter().flat_map(|set| {
        set.entries().map(|(name, doc)| NodeEntry { word: Word { name, doc }, nodes: set.nodes })
    });
    Description {
        declarations: words::<TopLevel>(),
        inner_nodes: words::<Inner>(),
        types: words::<TypeName>(),
        node_properties: node_properties.collect(),
        widgets: Kind::ALL.iter().copied().filter(|it| *it != Kind::RowBody).map(kind).collect(),
        common_properties: common.concat(),
        common_events: names(Kind::COMMON_EVENTS),
        properties: properties(Attribute::info),
        special_properties: words::<Special>(),
        style_properties: properties(StyleProperty::info),
        states: words::<State>(),
        parts: words::<Part>(),
        events: words::<Event>(),
        steps: words::<StepName>(),
        operators: words::<Operator>(),
        functions: [words::<Function>(), words::<Query>()].concat(),
        state_fields: words::<StateField>(),
        ui_data: [words::<UiValue>(), words::<UiSetting>()].concat(),
        hotkeys: BuiltInHotkey::NAMES,
        keys: NamedKey::NAMES,
        pad_buttons: PadButton::NAMES,
        mouse_buttons: MouseButton::NAMES,
        scenario_steps: words::<Verb>(),
        expectations: words::<Subject>(),
        scenario_properties: words::<StepProperty>(),
        errors: rules(Severity::Error),
        warnings: rules(Severity::Warning),
    }
}
