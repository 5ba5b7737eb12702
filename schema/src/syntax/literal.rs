//! The values of bare words, and of the literals that the `kdl` crate decodes.

use kdl::{KdlEntry, KdlValue};

use super::Scalar;
use super::characters::is_forbidden;

/// The value of a word, if it is valid.
pub(super) fn word(text: &str) -> Option<Scalar> {
    if let Some(name) = text.strip_prefix('#') {
        return keyword(name);
    }
    if looks_numeric(text) {
        return number(text);
    }
    let needs_quotes = |c| matches!(c, '/' | '\\' | '#' | '[' | ']') || is_forbidden(c);
    (keyword(text).is_none() && !text.contains(needs_quotes)).then(|| Scalar::String(text.into()))
}

/// The value of the keyword that is `#` and then `name`.
pub(super) fn keyword(name: &str) -> Option<Scalar> {
    Some(match name {
        "true" => Scalar::Bool(true),
        "false" => Scalar::Bool(false),
        "null" => Scalar::Null,
        "inf" => Scalar::Float(f64::INFINITY),
        "-inf" => Scalar::Float(f64::NEG_INFINITY),
        "nan" => Scalar::Float(f64::NAN),
        _ => return None,
    })
}

/// Whether `text` starts as a number does, which no bare string may.
pub(super) fn looks_numeric(text: &str) -> bool {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    matches!(unsigned.as_bytes(), [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..])
}

pub(super) fn number(text: &str) -> Option<Scalar> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    match unsigned.split_once('.') {
        None if is_digits(unsigned) => text.parse().ok().map(Scalar::Integer),
        Some((whole, part)) if is_digits(whole) && is_digits(part) => {
            text.parse().ok().map(Scalar::Float)
        }
        _ if text.bytes().all(|byte| byte.is_ascii_hexdigit() || b"+-._xo".contains(&byte)) => {
            decode(text).filter(|value| !matches!(value, Scalar::String(_)))
        }
        _ => None,
    }
}

/// Hands one literal to the `kdl` crate. It must hold no `/`: after a fault, the crate would read
/// on into what looks like comments, with recursion and backtracking.
pub(super) fn decode(literal: &str) -> Option<Scalar> {
    debug_assert!(!literal.contains('/'));
    Some(Scalar::from(KdlEntry::parse(literal).ok()?.value()))
}

impl From<&KdlValue> for Scalar {
    fn from(value: &KdlValue) -> Self {
        match value {
            KdlValue::String(text) => Self::String(text.into()),
            KdlValue::Integer(number) => Self::Integer(*number),
            KdlValue::Float(number) => Self::Float(*number),
            KdlValue::Bool(truth) => Self::Bool(*truth),
            KdlValue::Null => Self::Null,
        }
    }
}
