//! `hotkey`.

use smol_str::SmolStr;

use super::checker::Checker;
use super::declarations::Space;
use crate::language::NodeProperties;
use crate::model::Hotkey;
use crate::syntax::{Literal, Node};
use crate::{Binding, Chord, Keyword, MouseButton, NamedKey, PadButton, Rule, limits};

/// A property that lists bindings.
struct Device {
    property: &'static str,
    noun: &'static str,
    names: &'static [&'static str],
    read: fn(&str) -> Option<Binding>,
}

const DEVICES: [Device; 4] = [
    Device {
        property: "key",
        noun: "a key",
        names: NamedKey::NAMES,
        read: |word| Chord::from_name(word).map(Binding::Key),
    },
    Device {
        property: "code",
        noun: "a key",
        names: NamedKey::NAMES,
        read: |word| Chord::from_name(word).map(Binding::Code),
    },
    Device {
        property: "pad",
        noun: "a pad button",
        names: PadButton::NAMES,
        read: |word| PadButton::from_name(word).map(Binding::Pad),
    },
    Device {
        property: "mouse",
        noun: "a mouse button",
        names: MouseButton::NAMES,
        read: |word| MouseButton::from_name(word).map(Binding::Mouse),
    },
];

/// What is printed on a key, or on an Xbox pad, and its name here.
const OTHER_NAMES: [(&str, &str); 12] = [
    ("esc", "escape"),
    ("return", "enter"),
    ("del", "delete"),
    ("a", "south"),
    ("b", "east"),
    ("x", "west"),
    ("y", "north"),
    ("lb", "left-shoulder"),
    ("rb", "right-shoulder"),
    ("lt", "left-trigger"),
    ("rt", "right-trigger"),
    ("back", "select"),
];

impl Checker<'_> {
    pub(super) fn compile_hotkeys(&mut self) {
        self.each_new(Space::Hotkey, |checker, declared| {
            let hotkey = checker.hotkey(declared.node);
            checker.project.hotkeys.insert(declared.name, hotkey);
        });
    }

    fn hotkey(&mut self, node: &Node) -> Hotkey {
        self.allow_leaf(node, 1, NodeProperties::HOTKEY.names);
        let mut bindings = Vec::new();
        for property in node.properties() {
            if let Some(device) = DEVICES.iter().find(|device| device.property == property.name) {
                self.bindings(device, property.value, &mut bindings);
            }
        }
        let group = node.property("group").and_then(|group| self.name(group));
        Hotkey { bindings, group: group.map_or(SmolStr::new_static("menu"), |(name, _)| name) }
    }

    fn bindings(&mut self, device: &Device, literal: &Literal, bindings: &mut Vec<Binding>) {
        let Some(words) = self.constant(literal, device.noun, |_| literal.word()) else { return };
        let site = self.at(literal.span);
        if words.split_whitespace().nth(limits::BINDINGS).is_some() {
            let message =
                format!("`{}` is past the limit of {} bindings", device.property, limits::BINDINGS);
            self.report.error(Rule::Limit, site, message);
        }
        for word in words.split_whitespace().take(limits::BINDINGS) {
            match (device.read)(word) {
                Some(binding) if bindings.contains(&binding) => {}
                Some(binding) => bindings.push(binding),
                None => {
                    let message = format!("`{word}` is not {}", device.noun);
                    let last = word.rsplit('+').next().unwrap_or(word);
                    let raised =
                        self.report.error(Rule::WrongType, self.word_at(site, word), message);
                    let other = OTHER_NAMES.iter().find(|(other, meant)| {
                        other.eq_ignore_ascii_case(last) && device.names.contains(meant)
                    });
                    match other {
                        Some((_, meant)) => raised.help(format!("did you mean `{meant}`?")),
                        None => raised.offer(last, device.names),
                    };
                }
            }
        }
    }
}
