//! The values that data holds and expressions yield.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use smol_str::SmolStr;

use super::{Cell, List, RowType};
use crate::Color;

/// A value. Choices, images and message keys are text.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// True or false.
    Bool(bool),
    /// A finite number.
    Number(f64),
    /// Text.
    Text(SmolStr),
    /// A colour.
    Color(Color),
    /// Rows.
    List(Arc<List>),
    /// One row of a list.
    Row(Row),
}

impl Default for Value {
    fn default() -> Self {
        Self::Text(SmolStr::default())
    }
}

impl Value {
    /// The largest integer up to which a number holds every one exactly: 2^53.
    pub const MAX_INTEGER: i64 = 1 << f64::MANTISSA_DIGITS;

    /// Whether it is the value true.
    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    /// The number that it is.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The whole number that it is, up to [`MAX_INTEGER`](Self::MAX_INTEGER) either way.
    pub fn as_integer(&self) -> Option<i64> {
        let is_whole =
            |number: &f64| number.fract() == 0.0 && number.abs() <= Self::MAX_INTEGER as f64;
        self.as_number().filter(is_whole).map(|number| number as i64)
    }

    /// The text that it is.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// It as text, in no locale's format.
    pub fn to_text(&self) -> SmolStr {
        match self {
            Self::Text(text) => text.clone(),
            other => smol_str::format_smolstr!("{other}"),
        }
    }

    /// A hash of it as a row's key. Equal values have the same.
    pub fn hash_as_key(&self) -> u64 {
        Cell::from(self).hash_as_key()
    }

    /// It in a few words, for an error message.
    pub fn describe(&self) -> String {
        const SHOWN: usize = 40;
        match self {
            Self::Bool(flag) => format!("#{flag}"),
            Self::Number(_) => format!("the number {self}"),
            Self::Text(text) if text.chars().nth(SHOWN).is_some() => {
                format!("{:?}", text.chars().take(SHOWN).chain(['…']).collect::<String>())
            }
            Self::Text(text) => format!("{text:?}"),
            Self::Color(color) => format!("the colour {color}"),
            Self::List(_) => "a list".into(),
            Self::Row(_) => "a row".into(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(flag) => flag.fmt(f),
            // Adding zero turns -0 into 0.
            Self::Number(number) => (number + 0.0).fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Color(color) => color.fmt(f),
            Self::List(list) => write!(f, "[{} rows]", list.len()),
            Self::Row(row) => {
                let mut fields = f.debug_map();
                for (field, value) in row.shape.fields.iter().zip(row.values.iter()) {
                    fields.entry(&format_args!("{}", field.name), &format_args!("{value}"));
                }
                fields.finish()
            }
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    #[inline]
    fn from(text: &str) -> Self {
        // The short form is inlined, and so spares a copy.
        let is_short = text.len() <= SmolStr::INLINE_CAP;
        Self::Text(if is_short { SmolStr::new_inline(text) } else { text.into() })
    }
}

/// One row, which knows its fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// The fields.
    pub shape: Arc<RowType>,
    /// Their values, in the same order.
    pub values: Arc<[Value]>,
}

impl Row {
    /// The value of the field called `name`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(self.shape.position(name)?)
    }
}

/// A whole number is an integer, a colour is its CSS text, and a row is a map.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Number(number) => match self.as_integer() {
                Some(integer) => serializer.serialize_i64(integer),
                None => serializer.serialize_f64(*number),
            },
            Self::Text(text) => serializer.serialize_str(text),
            Self::Color(color) => color.serialize(serializer),
            Self::List(list) => {
                serializer.collect_seq((0..list.len()).filter_map(|index| list.row(index)))
            }
            Self::Row(row) => row.serialize(serializer),
        }
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = self.shape.fields.iter().map(|field| field.name.as_str());
        serializer.collect_map(names.zip(self.values.iter()))
    }
}
