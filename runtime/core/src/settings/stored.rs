//! A setting's value, and how TOML spells it.

use menuet_schema::model::Value;
use menuet_schema::{Binding, Chord, Key, Keyword, MouseButton, PadButton};
use toml_edit::Value as Toml;

/// What the file holds for one key.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stored {
    /// A bool, a number or text. A colour is written as text, and read back so.
    Value(Value),
    /// A hotkey's slots, which may be empty.
    Bindings(Vec<Option<Binding>>),
}

impl Stored {
    pub(super) fn to_toml(&self) -> Toml {
        match self {
            Self::Value(Value::Bool(flag)) => (*flag).into(),
            Self::Value(value @ Value::Number(number)) => {
                value.as_integer().map_or((*number).into(), Toml::from)
            }
            Self::Value(other) => other.to_text().as_str().into(),
            Self::Bindings(slots) => slots.iter().map(|slot| spell(*slot)).collect(),
        }
    }

    pub(super) fn value(toml: &Toml) -> Result<Self, String> {
        let exact = -Value::MAX_INTEGER..=Value::MAX_INTEGER;
        Ok(Self::Value(match toml {
            Toml::Boolean(flag) => (*flag.value()).into(),
            Toml::String(text) => text.value().as_str().into(),
            Toml::Integer(it) if exact.contains(it.value()) => (*it.value() as f64).into(),
            Toml::Integer(it) => return Err(format!("{} is past the limit of 2^53", it.value())),
            Toml::Float(it) if it.value().is_finite() => (*it.value()).into(),
            Toml::Float(it) => return Err(format!("{} is not a finite number", it.value())),
            other => {
                let found = other.type_name();
                return Err(format!(
                    "expected true, false, a number or text, found TOML's {found}"
                ));
            }
        }))
    }

    /// From an array of bindings, or from one alone.
    pub(super) fn bindings(toml: &Toml) -> Result<Self, String> {
        let slots = match toml.as_array() {
            Some(array) => array.iter().map(slot).collect(),
            None => slot(toml).map(|slot| vec![slot]),
        };
        slots.map(Self::Bindings)
    }
}

fn spell(slot: Option<Binding>) -> String {
    match slot {
        None => String::new(),
        // Such a key has no name to be read back by.
        Some(Binding::Key(chord) | Binding::Code(chord)) if matches!(chord.key, Key::Other(_)) => {
            String::new()
        }
        Some(Binding::Key(chord)) => format!("key:{chord}"),
        Some(Binding::Code(chord)) => format!("code:{chord}"),
        Some(Binding::Pad(button)) => format!("pad:{button}"),
        Some(Binding::Mouse(button)) => format!("mouse:{button}"),
    }
}

fn slot(toml: &Toml) -> Result<Option<Binding>, String> {
    let refuse = |found| format!("expected a binding such as \"key:space\", found {found}");
    let text = toml.as_str().ok_or_else(|| refuse(format!("TOML's {}", toml.type_name())))?;
    let binding = match text.split_once(':') {
        None if text.is_empty() => return Ok(None),
        Some(("key", name)) => Chord::from_name(name).map(Binding::Key),
        Some(("code", name)) => Chord::from_name(name).map(Binding::Code),
        Some(("pad", name)) => PadButton::from_name(name).map(Binding::Pad),
        Some(("mouse", name)) => MouseButton::from_name(name).map(Binding::Mouse),
        _ => None,
    };
    binding.map(Some).ok_or_else(|| refuse(Value::from(text).describe()))
}
