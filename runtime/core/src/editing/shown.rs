//! The line as it is drawn: with an input method's unfinished text, or as bullets.

use std::ops::Range;

use menuet_schema::limits;
use unicode_segmentation::UnicodeSegmentation;

use super::{LineEditor, boundary};

const BULLET: &str = "•";

/// What to draw. Places are bytes of `text`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shown {
    pub text: String,
    pub caret: usize,
    pub selection: Range<usize>,
    /// What an input method is still composing; empty if nothing.
    pub composing: Range<usize>,
}

/// An input method's text, which is drawn in place of the selection until it is inserted.
pub(super) struct Composition {
    text: String,
    cursor: Range<usize>,
}

impl LineEditor {
    /// Shows an input method's unfinished text, with its cursor in bytes. Empty text ends that.
    pub fn compose(&mut self, text: &str, cursor: Option<Range<usize>>) {
        let text = super::one_line(&text[..text.floor_char_boundary(limits::TEXT_BYTES)]);
        let cursor = cursor.unwrap_or(text.len()..text.len());
        let [start, end] = [cursor.start, cursor.end].map(|it| boundary::at_or_before(&text, it));
        let cursor = start.min(end)..end.max(start);
        self.composition = (!text.is_empty()).then_some(Composition { text, cursor });
    }

    /// With `secret`, each grapheme is a bullet.
    pub fn shown(&self, secret: bool) -> Shown {
        let [before, middle, after] = self.pieces();
        let start = shown_length(before, secret);
        let place = |byte: usize| start + shown_length(&middle[..byte], secret);
        let whole = start..place(middle.len());
        let text = match secret {
            true => BULLET.repeat((whole.end + shown_length(after, true)) / BULLET.len()),
            false => [before, middle, after].concat(),
        };
        match &self.composition {
            Some(Composition { cursor, .. }) => {
                let selection = place(cursor.start)..place(cursor.end);
                Shown { text, caret: selection.end, selection, composing: whole }
            }
            None => {
                let caret = place(self.caret() - before.len());
                Shown { text, caret, selection: whole, composing: caret..caret }
            }
        }
    }

    /// The place in the text for a byte of what is [shown](Self::shown).
    pub fn byte_from_shown(&self, mut byte: usize, secret: bool) -> usize {
        let selection = self.selection();
        let starts = [0, selection.start, selection.end];
        for (index, (piece, start)) in self.pieces().into_iter().zip(starts).enumerate() {
            let length = shown_length(piece, secret);
            if byte >= length {
                byte -= length;
            } else if index == 1 && self.composition.is_some() {
                return start;
            } else if secret {
                let grapheme = piece.grapheme_indices(true).nth(byte / BULLET.len());
                return start + grapheme.map_or(0, |(offset, _)| offset);
            } else {
                return start + boundary::at_or_before(piece, byte);
            }
        }
        self.text().len()
    }

    /// What is drawn before the selection, in its place, and after it.
    fn pieces(&self) -> [&str; 3] {
        let (text, selection) = (self.text(), self.selection());
        let middle = self.composition.as_ref().map_or(self.selected_text(), |it| &it.text);
        [&text[..selection.start], middle, &text[selection.end..]]
    }
}

fn shown_length(text: &str, secret: bool) -> usize {
    if secret { text.graphemes(true).count() * BULLET.len() } else { text.len() }
}
