//! Keeps text from data from turning the text around it.

use std::fmt::{self, Write};

pub(super) const OPEN: char = '\u{2068}';
pub(super) const CLOSE: char = '\u{2069}';
/// Each of these ends a paragraph, and every isolate in it.
const PARAGRAPH_ENDS: [char; 7] = ['\n', '\r', '\x1c', '\x1d', '\x1e', '\u{85}', '\u{2029}'];

/// Writes `text` inside isolation marks, unless all of it and its surroundings run left to right.
pub(super) fn write(text: &str, is_rtl: bool, out: &mut impl Write) -> fmt::Result {
    if text.is_empty() || !is_rtl && (text.is_ascii() || !text.contains(can_turn)) {
        return out.write_str(text);
    }
    for paragraph in text.split_inclusive(PARAGRAPH_ENDS) {
        let (line, end) = paragraph.split_at(paragraph.trim_end_matches(PARAGRAPH_ENDS).len());
        out.write_char(OPEN)?;
        let mut open = 1;
        for character in line.chars() {
            match character {
                '\u{2066}'..=OPEN => open += 1,
                CLOSE if open == 1 => continue,
                CLOSE => open -= 1,
                _ => {}
            }
            out.write_char(character)?;
        }
        (0..open).try_for_each(|_| out.write_char(CLOSE))?;
        out.write_str(end)?;
    }
    Ok(())
}

/// Whether the first letter of `text` is of a script that is written from right to left.
pub(crate) fn runs_leftwards(text: &str) -> bool {
    text.chars().find(|it| it.is_alphabetic()).is_some_and(can_turn)
}

/// Whether it is a bidi control, or lies in a block that Unicode keeps for right-to-left scripts.
fn can_turn(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{feff}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}
