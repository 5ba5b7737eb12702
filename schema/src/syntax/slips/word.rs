//! Single words that are not valid KDL.

use super::Slip;
use crate::syntax::characters::length_while;
use crate::syntax::literal;

/// What is wrong with `word`, which has no value as it is.
pub(in crate::syntax) fn invalid_word(word: &str) -> Slip {
    let length = word.len();
    if let Some(meant) = literal::keyword(word) {
        return Slip::new(length, format!("`{word}` needs a `#`"), &format!("#{word}"), meant);
    }
    if let Some(value) = word.strip_suffix(',').filter(|value| !value.ends_with(',')) {
        let mut slip = match literal::word(value) {
            Some(meant) => Slip::new(0, "values are separated by spaces, not commas", value, meant),
            None => invalid_word(value),
        };
        slip.length = length;
        return slip;
    }
    match word.strip_prefix('#') {
        Some(name) => after_hash(word, name),
        None if literal::looks_numeric(word) => measure(word).unwrap_or_else(|| {
            Slip::quoting(length, "text that starts with a digit needs quotes", word)
        }),
        None if word == "\\" => Slip::unclear(
            length,
            "a `\\` must be last on its line",
            "end the line here, or delete it",
        ),
        None if word.contains('\\') => Slip::quoting(
            length,
            "a path needs quotes and forward slashes",
            &word.replace('\\', "/"),
        ),
        None if word.contains('/') => Slip::quoting(length, "a path needs quotes", word),
        None => Slip::quoting(length, "text with `#`, `[` or `]` in it needs quotes", word),
    }
}

fn after_hash(word: &str, name: &str) -> Slip {
    if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Slip::quoting(word.len(), "a hex colour needs quotes", word);
    }
    let near = ["true", "false", "null"];
    match crate::nearest(name, near).and_then(|near| Some((near, literal::keyword(near)?))) {
        Some((near, meant)) => {
            Slip::new(word.len(), format!("there is no `{word}`"), &format!("#{near}"), meant)
        }
        None => Slip::unclear(
            word.len(),
            format!("`{word}` is not `#true`, `#false` or `#null`"),
            format!("for a colour or text, write `\"{word}\"`"),
        ),
    }
}

/// A number that is misspelt, or has a unit.
fn measure(word: &str) -> Option<Slip> {
    let length = word.len();
    let (digits, unit) = word.split_at(length_while(word, |c| matches!(c, '0'..='9' | '+'..='.')));
    let number: f64 = digits.replace(',', ".").parse().ok()?;
    let plain = |message: &str, number: f64| {
        let fix = number.to_string();
        literal::number(&fix).map(|meant| Slip::new(length, message, &fix, meant))
    };
    match unit.to_ascii_lowercase().as_str() {
        "%" => Some(Slip::quoting(length, "a percentage needs quotes", &format!("{number}%"))),
        "fr" => Some(Slip::quoting(length, "a grid track needs quotes", &format!("{number}fr"))),
        "px" | "pt" | "dp" => plain("a size takes no unit: it is in canvas units", number),
        "s" | "sec" => plain("a duration takes no unit: it is in seconds", number),
        "ms" => plain("a duration takes no unit: it is in seconds", number / 1000.0),
        "deg" | "°" => plain("an angle takes no unit: it is in degrees", number),
        "f" => plain("a number takes no suffix", number),
        "em" | "rem" | "vw" | "vh" => Some(Slip::unclear(
            length,
            format!("there is no unit `{unit}`"),
            "write a number of canvas units, or a percentage such as `\"50%\"`",
        )),
        "" if digits.contains(',') => Some(Slip::unclear(
            length,
            "a number takes no comma",
            format!("write `{number}` for one number, or `\"{}\"` for two", word.replace(',', " ")),
        )),
        "" if digits.contains('.') => {
            plain("a number needs a digit on each side of its point", number)
        }
        "" => Some(Slip::unclear(length, "this number is too large", "for text, put it in quotes")),
        _ => None,
    }
}
