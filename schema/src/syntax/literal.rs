//! The values of bare words.

use super::Scalar;
use super::characters::{is_forbidden, name_length};

/// The value of a word, if it is valid.
pub(super) fn word(text: &str) -> Option<Scalar> {
    if let Some(name) = text.strip_prefix('#') {
        return keyword(name);
    }
    if looks_numeric(text) {
        return number(text);
    }
    let needs_quotes = |c| matches!(c, '/' | '\\' | '#' | '[' | ']') || is_forbidden(c);
    (keyword(text).is_none() && !text[name_length(text)..].contains(needs_quotes))
        .then(|| Scalar::String(text.into()))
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
#[inline]
pub(super) fn looks_numeric(text: &str) -> bool {
    let ([b'+' | b'-', unsigned @ ..] | unsigned) = text.as_bytes();
    matches!(unsigned, [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..])
}

pub(super) fn number(text: &str) -> Option<Scalar> {
    fn unsigned(text: &str) -> &str {
        text.strip_prefix(['+', '-']).unwrap_or(text)
    }
    if let Ok(small) = text.parse::<i32>() {
        return Some(Scalar::Integer(small.into()));
    }
    let is_digits = |part: &str, radix| {
        !part.is_empty()
            && part.char_indices().all(|(at, c)| c.is_digit(radix) || c == '_' && at > 0)
    };
    let (radix, digits) = match unsigned(text).split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, unsigned(text)),
    };
    if is_digits(digits, radix) {
        let size =
            digits.chars().filter_map(|c| c.to_digit(radix)).try_fold(0_i128, |size, digit| {
                size.checked_mul(radix.into())?.checked_add(digit.into())
            })?;
        return Some(Scalar::Integer(if text.starts_with('-') { -size } else { size }));
    }
    let (mantissa, exponent) =
        unsigned(text).split_once(['e', 'E']).unwrap_or((unsigned(text), "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let is_float = [whole, fraction, unsigned(exponent)].iter().all(|part| is_digits(part, 10));
    is_float.then(|| text.replace('_', "").parse().ok().map(Scalar::Float))?
}
