//! Expressions with neither braces nor quotes.

use super::Slip;
use super::unquoted::group_length;
use crate::syntax::characters::{ends_value, is_newline, is_space, length_while, starts_comment};

const MESSAGE: &str = "an expression needs braces and quotes";
/// Operators that are nothing else, however they are spaced.
const LOGIC: [&str; 9] = ["&&", "||", "==", "!=", "<=", ">=", "<", ">", "?"];
/// Operators only when spaced evenly: `$x -1` and `50% 20` are two values each.
const ARITHMETIC: [&str; 5] = ["+", "-", "*", "/", "%"];

/// `$a > 0`, `!$a`, `count($saves)` or `16/9`.
pub(in crate::syntax) fn bare_expression(text: &str) -> Option<Slip> {
    let mut end = operand(text)?;
    if !text.starts_with(['!', '-'])
        && !text[..end].contains('(')
        && operator(text, end, false).is_none()
    {
        return None;
    }
    let first = &text[..end];
    let name = first.trim_start_matches(['!', '-']);
    let is_call =
        name.contains('(') && name.contains(['$', '\'']) && !name.starts_with(['"', '\'']);
    let is_number = name.parse::<f64>().is_ok();
    let is_path = name.starts_with(['$', '@']) && name[1..].starts_with(char::is_alphabetic);
    if !(is_call || is_number || is_path) {
        return None;
    }
    let mut is_expression = is_call || is_path && name.len() < first.len();
    let mut in_choice = false;
    while let Some((operator, is_spaced, next)) = operator(text, end, in_choice) {
        in_choice |= operator == "?";
        let Some(length) = operand(&text[next..]) else {
            let help = "write it whole, as in `\"{$gold > 0}\"`";
            let unfinished = || Slip::unclear(text[..next].trim_end().len(), MESSAGE, help);
            return (is_expression || is_spaced || is_path).then(unfinished);
        };
        let right = &text[next..next + length];
        let is_ratio = matches!(operator, "/" | "*") && right.parse::<f64>().is_ok();
        let is_one_word = !is_spaced
            && ARITHMETIC.contains(&operator)
            && !right.contains(['$', '@', '(', '"', '\'']);
        is_expression |= !is_one_word || is_ratio || is_path && operator != "/";
        end = next + length;
    }
    if !is_expression {
        return None;
    }
    let end =
        (end..text.len()).find(|&at| text.get(at..).is_some_and(ends_value)).unwrap_or(text.len());
    let meant = text[..end].replace('"', "'").replace("#true", "true").replace("#false", "false");
    Some(Slip::quoting(end, MESSAGE, &format!("{{{meant}}}")))
}

/// The operator after byte `end`, whether it has a space beside it, and where its operand starts.
fn operator(text: &str, end: usize, in_choice: bool) -> Option<(&'static str, bool, usize)> {
    let rest = text[end..].trim_start_matches(is_space);
    if starts_comment(rest) || rest.starts_with(|next: char| !next.is_ascii_punctuation()) {
        return None;
    }
    let operators = LOGIC.iter().chain(&ARITHMETIC).chain(in_choice.then_some(&":"));
    let operator = operators.copied().find(|operator| rest.starts_with(operator))?;
    let after = &rest[operator.len()..];
    let (before, behind) = (end + rest.len() < text.len(), after.starts_with(is_space));
    let next = text.len() - after.trim_start_matches(is_space).len();
    (before == behind || !ARITHMETIC.contains(&operator)).then_some((
        operator,
        before || behind,
        next,
    ))
}

/// The length of the path, number, string, call or bracketed part that starts `text`.
fn operand(text: &str) -> Option<usize> {
    let start = length_while(text, |c| matches!(c, '!' | '-'));
    let mut at = start;
    if let Some(quote) = text[at..].chars().next().filter(|first| matches!(first, '\'' | '"')) {
        at += 1 + length_while(&text[at + 1..], |c| c != quote && !is_newline(c));
        return text[at..].starts_with(quote).then_some(at + 1);
    }
    at += usize::from(text[at..].starts_with(['$', '@', '#']));
    loop {
        at += length_while(&text[at..], |c| matches!(c, '_' | '.') || c.is_alphanumeric());
        match text[at..].strip_prefix('-') {
            Some(rest) if rest.starts_with(char::is_alphanumeric) => at += 1,
            None if text[at..].starts_with('(') => at += group_length(&text[at..])?,
            _ => return (at > start).then_some(at),
        }
    }
}
