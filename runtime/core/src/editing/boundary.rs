//! Places in a text where a caret may stand.

use std::ops::Range;

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::Motion;

pub(super) fn after_motion(text: &str, caret: usize, motion: Motion) -> usize {
    let is_word = |(_, piece): &(usize, &str)| !piece.trim().is_empty();
    match motion {
        Motion::Left => at_or_before(text, caret.saturating_sub(1)),
        Motion::Right => at_or_after(text, caret + 1),
        Motion::WordLeft => {
            let word = text[..caret].split_word_bound_indices().rfind(is_word);
            at_or_before(text, word.map_or(0, |(start, _)| start))
        }
        Motion::WordRight => {
            let word = text[caret..].split_word_bound_indices().find(is_word);
            at_or_after(text, word.map_or(text.len(), |(start, word)| caret + start + word.len()))
        }
        Motion::Start => 0,
        Motion::End => text.len(),
    }
}

pub(super) fn word_at(text: &str, byte: usize) -> Range<usize> {
    let word = text.split_word_bound_indices().take_while(|(start, _)| *start <= byte).last();
    let (start, word) = word.unwrap_or_default();
    at_or_before(text, start)..at_or_after(text, start + word.len())
}

pub(super) fn at_or_before(text: &str, byte: usize) -> usize {
    let byte = text.floor_char_boundary(byte);
    let previous = || cursor(text, byte).prev_boundary(text, 0).ok().flatten().unwrap_or(0);
    if is_boundary(text, byte) { byte } else { previous() }
}

pub(super) fn at_or_after(text: &str, byte: usize) -> usize {
    let start = at_or_before(text, byte);
    let next = text[start..].graphemes(true).next().filter(|_| start < byte);
    start + next.map_or(0, str::len)
}

fn is_boundary(text: &str, byte: usize) -> bool {
    cursor(text, byte).is_boundary(text, 0) == Ok(true)
}

fn cursor(text: &str, byte: usize) -> GraphemeCursor {
    GraphemeCursor::new(byte, text.len(), true)
}
