//! The formatter: it writes each token back, and changes only the spaces between them.

use super::characters::is_space;
use super::lexer::{Kind, token_at};
use crate::{Diagnostics, TextFile};

const INDENT: &str = "    ";

/// The text of a KDL file, with four spaces to a level and one between words. Comments, blank
/// lines, line ends and the insides of strings stay as they are.
///
/// A file that does not parse gives its faults.
pub fn format(file: &TextFile) -> Result<String, Diagnostics> {
    let parsed = |text: &str| match super::parse(text).1 {
        faults if faults.is_empty() => Ok(()),
        faults => Err(file.diagnostics(faults)),
    };
    // The screen language's reader knows what a slip was meant to be, and so says more.
    parsed(&file.text).map_err(|faults| match super::read(&file.text).1 {
        slips if slips.is_empty() => faults,
        slips => file.diagnostics(slips),
    })?;
    let formatted = respaced(&file.text);
    // Indenting may take a file past the limit of its size.
    parsed(&formatted).map(|()| formatted)
}

fn respaced(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let (mut depth, mut previous, mut was_spaced) = (0_usize, Kind::Newline, false);
    let mut token = token_at(text, 0);
    while token.kind != Kind::End {
        if token.kind != Kind::Space {
            depth = depth.saturating_sub((token.kind == Kind::CloseBrace).into());
            match (previous, token.kind) {
                (_, Kind::Newline) => {}
                (Kind::Newline, _) => out.extend(std::iter::repeat_n(INDENT, depth)),
                (Kind::Continuation, _) => out.extend(std::iter::repeat_n(INDENT, depth + 1)),
                (before, next) => out.extend(is_spaced(before, next, was_spaced).then_some(' ')),
            }
            let written = &text[token.start..token.end];
            out += match token.kind {
                Kind::LineComment => written.trim_end_matches(is_space),
                _ => written,
            };
            depth += usize::from(token.kind == Kind::OpenBrace);
            previous = token.kind;
        }
        was_spaced = token.kind == Kind::Space;
        token = token_at(text, token.end);
    }
    out
}

/// Whether a space goes between two tokens of one line.
fn is_spaced(before: Kind, next: Kind, was_spaced: bool) -> bool {
    use Kind::*;
    match (before, next) {
        (_, LineComment | Continuation) => true,
        (Slashdash, _) | (OpenBrace, CloseBrace) => was_spaced,
        (Equals | OpenParen | CloseParen, _) | (_, Equals | Semicolon | CloseParen) => false,
        _ => true,
    }
}
