//! Strings of several tokens that lack their double quotes.

use super::Slip;
use crate::syntax::characters::{ends_value, is_newline, is_space, length_while};
use crate::syntax::literal;

const SINGLE: [char; 5] = ['\'', '‘', '’', '‚', '`'];
const DOUBLE: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const DEEPEST_GROUP: usize = 8;

/// `'Play'`, or `“Play”`.
pub(in crate::syntax) fn wrong_quotes(text: &str) -> Option<Slip> {
    let opening = text.chars().next().filter(|first| !first.is_ascii_alphanumeric())?;
    let family = [&SINGLE[..], &DOUBLE].into_iter().find(|family| family.contains(&opening))?;
    let rest = &text[opening.len_utf8()..];
    for (at, closing) in rest.char_indices().take_while(|&(_, next)| !is_newline(next)) {
        if !family.contains(&closing) {
            continue;
        }
        let (meant, after) = (&rest[..at], &rest[at + closing.len_utf8()..]);
        if ends_value(after) {
            let kind = if opening.is_ascii() && closing.is_ascii() { "single" } else { "curly" };
            let message = format!("text takes straight double quotes, not {kind} ones");
            return Some(Slip::quoting(text.len() - after.len(), message, meant));
        }
        let is_apostrophe = meant.ends_with(char::is_alphanumeric);
        if !is_apostrophe {
            break;
        }
    }
    None
}

/// `{$a > 0}`, `icons/{$name}.png`, `rgb(0 0 0)` or `[1, 2]`. A brace that starts the text is taken
/// to hold an expression.
pub(in crate::syntax) fn unquoted_text(text: &str) -> Option<Slip> {
    let (mut at, mut first_group) = (0, None);
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at..];
        let opens = matches!(next, '(' | '[') || next == '{' && (at == 0 || opens_expression(rest));
        if opens && let Some(length) = group_length(rest) {
            first_group.get_or_insert(next);
            at += length;
        } else if opens || ends_value(rest) || matches!(next, '=' | '"') {
            break;
        } else {
            at += next.len_utf8();
        }
    }
    let written = &text[..at];
    Some(match first_group? {
        '{' => {
            let message = "an expression needs quotes around its braces";
            Slip::quoting(at, message, &written.replace('"', "'"))
        }
        '[' if written.starts_with('[') => {
            let values: Vec<_> =
                written.split(['[', ']', ',', ' ', '"']).filter(|v| !v.is_empty()).collect();
            Slip::quoting(at, "several values go in quotes, not in brackets", &values.join(" "))
        }
        _ => Slip::quoting(at, "a value with brackets in it needs quotes", written),
    })
}

/// Whether `text` starts with a brace that holds an expression, since no node starts that way.
pub(in crate::syntax) fn opens_expression(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('{') else { return false };
    let first = inside.trim_start_matches(|c| is_space(c) || matches!(c, '(' | '!' | '-'));
    let name = length_while(first, |c| c.is_ascii_lowercase() || c == '-');
    let is_likely = first.starts_with('$')
        || name > 0 && first[name..].starts_with('(')
        || inside.starts_with(|c: char| c == '@' || c.is_ascii_digit());
    is_likely && group_length(text).is_some()
}

/// The bytes from the bracket that starts `text` through its partner on the same line.
pub(super) fn group_length(text: &str) -> Option<usize> {
    let in_braces = text.starts_with('{');
    let mut depth = 1;
    for (at, character) in text.char_indices().skip(1) {
        match character {
            '}' if in_braces => return Some(at + 1),
            '(' | '[' if depth < DEEPEST_GROUP => depth += 1,
            ')' | ']' if depth == 1 && !in_braces => return Some(at + 1),
            ')' | ']' => depth = depth.saturating_sub(1),
            '(' | '[' | '{' | '}' | ';' => break,
            _ if is_newline(character) => break,
            _ => {}
        }
    }
    None
}

/// A property's value such as `120 1fr 2fr` or `8px 16px`.
pub(in crate::syntax) fn several_measures(text: &str) -> Option<Slip> {
    let (mut length, mut rest, mut count) = (0, text, 0);
    while literal::looks_numeric(rest) {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || ".%+-".contains(c));
        if !ends_value(rest) {
            break;
        }
        (length, count) = (text.len() - rest.len(), count + 1);
        rest = rest.trim_start_matches(is_space);
    }
    let written = &text[..length];
    let has_unit = || ["px", "fr", "%"].iter().any(|unit| written.contains(unit));
    (count > 1 && has_unit()).then(|| {
        Slip::quoting(length, "several values go in one pair of quotes", &written.replace("px", ""))
    })
}
