//! Declared data: types, and which values fit them.

use std::fmt;
use std::sync::Arc;

use smol_str::SmolStr;
use unicode_segmentation::UnicodeSegmentation;

use super::{Cells, List, Row, Value};
use crate::{Color, limits};

/// The type of data or of an expression.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Type {
    /// True or false.
    Bool,
    /// A 64-bit float.
    Number,
    /// Any text.
    String,
    /// One of these words.
    Choice(Arc<[SmolStr]>),
    /// A colour.
    Color,
    /// A media path, an atlas element or a host texture.
    Image,
    /// A Fluent key.
    Message,
    /// Rows.
    List(Arc<RowType>),
    /// One row of a list.
    Row(Arc<RowType>),
    /// Known only at run time, as `$result` and `$payload` are.
    #[default]
    Any,
}

impl Type {
    /// What a value of this type starts as.
    pub fn zero(&self) -> Value {
        match self {
            Self::Bool => Value::Bool(false),
            Self::Number => Value::Number(0.0),
            Self::Choice(choices) => Value::Text(choices.first().cloned().unwrap_or_default()),
            Self::Color => Value::Color(Color::CLEAR),
            Self::List(shape) => {
                Value::List(Arc::new(List::of_cells(shape.clone(), Cells::default(), 0)))
            }
            Self::Row(shape) => Value::Row(Row { shape: shape.clone(), values: shape.defaults() }),
            Self::String | Self::Image | Self::Message | Self::Any => Value::default(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bool => "#true or #false",
            Self::Number => "a number",
            Self::String => "text",
            Self::Choice(choices) => return write!(f, "one of {}", choices.join(", ")),
            Self::Color => "a colour",
            Self::Image => "an image",
            Self::Message => "a message key",
            Self::List(_) => "a list",
            Self::Row(_) => "a row",
            Self::Any => "any value",
        })
    }
}

/// The fields of a list's rows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RowType {
    /// The fields, as declared.
    pub fields: Vec<Variable>,
    /// The field that identifies a row. With none, its index does.
    pub key: Option<usize>,
}

// Defaults and ranges are finite. `Eq` also lets two `Arc`s compare equal by address alone.
impl Eq for RowType {}

impl RowType {
    /// The index of the field called `name`.
    #[inline]
    pub fn position(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name == name)
    }

    /// A row of defaults.
    pub fn defaults(&self) -> Arc<[Value]> {
        self.fields.iter().map(|field| field.default.clone()).collect()
    }

    /// A row of another shape in this one: fields go by name, and the rest take their defaults.
    fn adopt(&self, shape: &Self, values: &[Value]) -> Result<Arc<[Value]>, Mismatch> {
        let adopt = |field: &Variable| match shape.position(&field.name) {
            Some(index) => field.admit(values[index].clone()),
            None => Ok(field.default.clone()),
        };
        self.fields.iter().map(adopt).collect()
    }
}

/// The bounds and step of a number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NumberRange {
    /// The least.
    pub min: Option<f64>,
    /// The most.
    pub max: Option<f64>,
    /// What a control changes it by.
    pub step: Option<f64>,
}

impl NumberRange {
    /// The nearest number within the bounds.
    #[inline]
    pub fn clamp(&self, number: f64) -> f64 {
        number.min(self.max.unwrap_or(f64::MAX)).max(self.min.unwrap_or(f64::MIN))
    }
}

/// Declared data: a shared value, a parameter, an action's argument or a row's field.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variable {
    /// Its name, or its path with dots.
    pub name: SmolStr,
    /// Its type.
    pub ty: Type,
    /// What it starts as.
    pub default: Value,
    /// A parameter or argument with no `default`.
    pub required: bool,
    /// For a number.
    pub range: NumberRange,
    /// For a string, in graphemes.
    pub max_length: Option<usize>,
    /// Kept in the settings file.
    pub saved: bool,
    /// One value for each player.
    pub per_player: bool,
}

impl Variable {
    /// `value` as this would hold it: a number clamped, text cut to length, a colour read.
    pub fn admit(&self, value: Value) -> Result<Value, Mismatch> {
        let refuse = |value: &Value| Mismatch::new(&self.ty, value);
        match (&self.ty, value) {
            (Type::Number, Value::Number(number)) if number.is_finite() => {
                Ok(self.range.clamp(number).into())
            }
            (Type::String | Type::Image | Type::Message, Value::Text(text)) => {
                Ok(Value::Text(self.cut(text)))
            }
            (Type::Choice(choices), value @ (Value::Text(_) | Value::Number(_))) => {
                let word = value.to_text();
                choices.contains(&word).then_some(Value::Text(word)).ok_or_else(|| refuse(&value))
            }
            (Type::Color, Value::Text(text)) => {
                Color::from_css(&text).map(Value::Color).ok_or_else(|| refuse(&Value::Text(text)))
            }
            (Type::List(shape), Value::List(list)) if *shape != list.shape => {
                let rows = (0..list.len()).filter_map(|index| list.row(index));
                let rows = rows.map(|row| shape.adopt(&row.shape, &row.values));
                let rows = rows.collect::<Result<Vec<_>, _>>()?;
                Ok(Value::List(Arc::new(List::new(shape.clone(), rows))))
            }
            (Type::Row(shape), Value::Row(row)) => Ok(Value::Row(Row {
                shape: shape.clone(),
                values: shape.adopt(&row.shape, &row.values)?,
            })),
            (Type::Bool, value @ Value::Bool(_))
            | (Type::Color, value @ Value::Color(_))
            | (Type::List(_), value @ Value::List(_))
            | (Type::Any, value) => Ok(value),
            (_, value) => Err(refuse(&value)),
        }
    }

    /// Whether a quick look shows that [`admit`](Self::admit) would leave `number` as it is.
    #[inline(always)]
    pub fn holds_number(&self, number: f64) -> bool {
        let NumberRange { min, max, .. } = self.range;
        matches!(self.ty, Type::Number)
            && number >= min.unwrap_or(f64::MIN)
            && number <= max.unwrap_or(f64::MAX)
    }

    /// The same, of `text`.
    #[inline(always)]
    pub fn holds_text(&self, text: &str) -> bool {
        matches!(self.ty, Type::String | Type::Image | Type::Message)
            && self.max_length.is_none()
            && text.len() <= limits::TEXT_BYTES
    }

    fn cut(&self, text: SmolStr) -> SmolStr {
        let past_length =
            self.max_length.and_then(|length| text.grapheme_indices(true).nth(length));
        let end = past_length.map_or(text.len(), |(start, _)| start).min(limits::TEXT_BYTES);
        if end == text.len() { text } else { text[..text.floor_char_boundary(end)].into() }
    }
}

/// A value that does not fit where it is used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}, found {found}")]
pub struct Mismatch {
    /// What would fit.
    pub expected: String,
    /// What was there.
    pub found: String,
}

impl Mismatch {
    /// `found`, where `expected` was wanted.
    pub fn new(expected: impl fmt::Display, found: &Value) -> Self {
        Self { expected: expected.to_string(), found: found.describe() }
    }
}
