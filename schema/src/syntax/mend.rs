//! The fix for a missing or stray brace, where the indentation leaves no doubt of it.

use std::ops::Range;

use super::characters::{is_newline, is_space, newline_length};
use super::cursor::Cursor;
use super::lexer::{Kind, Token, line_length, token_at};
use super::statements::{indent_before, line_break};
use crate::diagnostic::Fault;

/// `fault`, which is the only one of `text`, with a fix if it is a brace that has one.
pub(super) fn brace(text: &str, fault: Fault) -> Fault {
    let at = fault.span.start as usize;
    let fix = match text.get(fault.span.range()) {
        _ if fault.remedy.is_some() => None,
        Some("{") => closing(text, at),
        Some("}") => Some((stray(text, at), String::new())),
        _ => None,
    };
    let is_certain = |(span, written): &(Range<usize>, String)| {
        let mended = [&text[..span.start], written, &text[span.end..]].concat();
        super::document(Cursor::new(&mended)).1.is_empty() && is_indented_by_depth(&mended)
    };
    match fix.filter(is_certain) {
        Some((span, written)) => fault.with_fix(span, written),
        None => fault,
    }
}

/// Each token of code from `start` on, with the indentation of its line if it starts one.
fn code(text: &str, start: usize) -> impl Iterator<Item = (Token, Option<u32>)> {
    let tokens =
        std::iter::successors(Some(token_at(text, start)), |last| Some(token_at(text, last.end)));
    let mut starts_line = start == 0;
    tokens.take_while(|token| token.kind != Kind::End).filter_map(move |token| match token.kind {
        Kind::Space | Kind::LineComment | Kind::BlockComment | Kind::Continuation => None,
        Kind::Newline => {
            starts_line = true;
            None
        }
        _ => Some((
            token,
            std::mem::take(&mut starts_line).then(|| indent_before(&text[..token.start])),
        )),
    })
}

/// A `}` after the last line that is indented under the `{` at `open`.
fn closing(text: &str, open: usize) -> Option<(Range<usize>, String)> {
    let own = indent_before(&text[..open]);
    let inside = code(text, open + 1).take_while(|(_, indent)| indent.is_none_or(|it| it > own));
    let end = inside.last()?.0.end;
    let line = &text[open..open + line_length(&text[open..])];
    if end > open + line.len() {
        let end = end + line_length(&text[end..]);
        return Some((end..end, line_break(text, open) + "}"));
    }
    // On one line, indentation cannot say which of several blocks was left open.
    let before = text[..open].rsplit(is_newline).next()?;
    (!before.contains('{') && !line[1..].contains(['{', ';'])).then(|| (end..end, " }".into()))
}

/// The `}` at `at`, with its line if that holds nothing else.
fn stray(text: &str, at: usize) -> Range<usize> {
    let before = text[..at].trim_end_matches(is_space);
    let rest = text[at + 1..].trim_start_matches(is_space);
    let line_end = newline_length(rest).filter(|_| before.ends_with(is_newline));
    before.len()..line_end.map_or(at + 1, |length| text.len() - rest.len() + length)
}

/// Whether lines at one depth are indented alike, and deeper ones further.
fn is_indented_by_depth(text: &str) -> bool {
    let (mut depth, mut indents) = (0_usize, Vec::<(usize, u32)>::new());
    code(text, 0).all(|(token, indent)| {
        depth = depth.saturating_sub((token.kind == Kind::CloseBrace).into());
        let agrees = indent.is_none_or(|indent| {
            indents.extend(Some((depth, indent)).filter(|line| !indents.contains(line)));
            indents.iter().all(|other| other.0.cmp(&depth) == other.1.cmp(&indent))
        });
        depth += usize::from(token.kind == Kind::OpenBrace);
        agrees
    })
}
