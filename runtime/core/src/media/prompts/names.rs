//! What bindings are called.

use menuet_schema::{Binding, Chord, Keyword};
use smallvec::SmallVec;
use smol_str::{SmolStr, ToSmolStr, format_smolstr};

use super::PromptGlyph;
use crate::media::Media;
use crate::{Key, Modifiers, NamedKey, PadButton, PadFamily};

/// In characters.
const LONGEST_NAME: usize = 24;

impl Media {
    /// Has `translate` name the keys, unless it has since the locale or the project last changed.
    pub fn name_keys(&mut self, translate: impl Fn(NamedKey) -> Option<String>) {
        self.prompts.key_names.get_or_insert_with(|| {
            let names = NamedKey::ALL.iter().filter_map(|key| Some((*key, translate(*key)?)));
            // A cap is one small picture, whatever a message holds.
            names.map(|(key, name)| (key, name.chars().take(LONGEST_NAME).collect())).collect()
        });
    }

    /// The locale's name for `key`, if it has one of its own.
    pub(super) fn translated_name(&self, key: Key) -> Option<&SmolStr> {
        let Key::Named(key) = key else { return None };
        self.prompts.key_names.as_ref()?.get(&key)
    }

    /// A binding as text: "K", "Ctrl+S", "Enter", "A", "Cross", "LB" or "Left mouse".
    pub fn binding_name(&self, glyph: PromptGlyph) -> SmolStr {
        let name = |key| self.translated_name(key).cloned().unwrap_or_else(|| key_name(key));
        match glyph.binding {
            Binding::Key(chord) | Binding::Code(chord) => {
                keys_of(chord).into_iter().map(name).collect::<Vec<_>>().join("+").into()
            }
            Binding::Pad(button) => pad_name(button, glyph.family),
            Binding::Mouse(button) => format_smolstr!("{} mouse", words(button.name())),
        }
    }
}

/// The modifiers, and then the key.
pub(super) fn keys_of(chord: Chord) -> SmallVec<Key, 5> {
    let modifiers = [
        (Modifiers::CTRL, NamedKey::Ctrl),
        (Modifiers::ALT, NamedKey::Alt),
        (Modifiers::SHIFT, NamedKey::Shift),
        (Modifiers::META, NamedKey::Meta),
    ];
    let held = modifiers.into_iter().filter(|(modifier, _)| chord.modifiers.contains(*modifier));
    held.map(|(_, key)| key.into()).filter(|key| *key != chord.key).chain([chord.key]).collect()
}

pub(super) fn key_name(key: Key) -> SmolStr {
    match key {
        // The capital of ß is two letters, and no key shows those.
        Key::Character(letter) if letter.to_uppercase().len() > 1 => letter.to_smolstr(),
        Key::Character(letter) => letter.to_uppercase().collect(),
        Key::Named(key) => words(key.name()),
        Key::Other(number) => format_smolstr!("Key {number}"),
    }
}

pub(super) fn pad_name(button: PadButton, family: PadFamily) -> SmolStr {
    let [xbox, playstation, nintendo, generic] = match button {
        PadButton::South => ["A", "Cross", "B", "South"],
        PadButton::East => ["B", "Circle", "A", "East"],
        PadButton::West => ["X", "Square", "Y", "West"],
        PadButton::North => ["Y", "Triangle", "X", "North"],
        PadButton::LeftShoulder => ["LB", "L1", "L", "L1"],
        PadButton::RightShoulder => ["RB", "R1", "R", "R1"],
        PadButton::LeftTrigger => ["LT", "L2", "ZL", "L2"],
        PadButton::RightTrigger => ["RT", "R2", "ZR", "R2"],
        PadButton::LeftStick => ["LS", "L3", "LS", "L3"],
        PadButton::RightStick => ["RS", "R3", "RS", "R3"],
        PadButton::Start => ["Menu", "Options", "Plus", "Start"],
        PadButton::Select => ["View", "Create", "Minus", "Select"],
        _ => return words(button.name()).replace("Dpad", "D-pad").into(),
    };
    SmolStr::new_static(match family {
        PadFamily::Xbox => xbox,
        PadFamily::PlayStation => playstation,
        PadFamily::Nintendo => nintendo,
        PadFamily::Generic => generic,
    })
}

/// "Page up" for `page-up`.
fn words(name: &str) -> SmolStr {
    let letters = name.char_indices().map(|(at, letter)| match letter {
        '-' => ' ',
        _ if at == 0 => letter.to_ascii_uppercase(),
        _ => letter,
    });
    letters.collect()
}
