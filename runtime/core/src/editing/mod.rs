//! One line of text being edited, by grapheme.

mod boundary;
mod history;
mod shown;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::Range;

use menuet_schema::limits;
use unicode_segmentation::UnicodeSegmentation;

use history::{History, Run};
use shown::Composition;

/// Where a caret goes. Left is towards the start of the text, whichever way that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Left,
    Right,
    /// To the start of a word.
    WordLeft,
    /// To the end of a word.
    WordRight,
    Start,
    End,
}

/// The text and its selection. Both ends of that lie between graphemes.
#[derive(Clone, Default)]
struct Line {
    text: String,
    caret: usize,
    /// The end of the selection that stays when the caret extends it.
    anchor: usize,
}

pub(crate) struct LineEditor {
    line: Line,
    /// In graphemes.
    pub max_length: Option<usize>,
    history: History,
    composition: Option<Composition>,
}

impl LineEditor {
    /// Starts on `text`, cleaned and cut as if it were pasted, with the caret at its end.
    pub fn new(text: &str, max_length: Option<usize>) -> Self {
        let history = History::default();
        let mut editor = Self { line: Line::default(), max_length, history, composition: None };
        editor.insert(text);
        editor.history = History::default();
        editor
    }

    /// The text, without any that is being composed.
    pub fn text(&self) -> &str {
        &self.line.text
    }

    pub fn caret(&self) -> usize {
        self.line.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.line.caret.min(self.line.anchor)..self.line.caret.max(self.line.anchor)
    }

    pub fn selected_text(&self) -> &str {
        &self.line.text[self.selection()]
    }

    /// Replaces the selection with as much of `text` as fits on one line within the limits.
    pub fn insert(&mut self, text: &str) {
        self.composition = None;
        let text = one_line(text);
        let text = self.fitting(&text);
        if text.is_empty() {
            return;
        }
        let is_typed = text.graphemes(true).nth(1).is_none();
        // Undo takes back a word at a time.
        let starts_word = self.line.text[..self.line.caret].ends_with(' ') && text != " ";
        if starts_word || !self.selection().is_empty() {
            self.history.end_run();
        }
        self.replace(self.selection(), text, is_typed.then_some(Run::Typing));
    }

    /// Deletes the selection, or with none, what `motion` would pass over.
    pub fn delete(&mut self, motion: Motion) {
        self.composition = None;
        let (range, run) = match self.selection() {
            selection if !selection.is_empty() => (selection, None),
            Range { start: caret, .. } => {
                let target = boundary::after_motion(&self.line.text, caret, motion);
                let is_short = matches!(motion, Motion::Left | Motion::Right);
                (caret.min(target)..caret.max(target), is_short.then_some(Run::Deleting))
            }
        };
        if !range.is_empty() {
            self.replace(range, "", run);
        }
    }

    pub fn move_caret(&mut self, motion: Motion, extend: bool) {
        let selection = self.selection();
        let target = match motion {
            Motion::Left if !extend && !selection.is_empty() => selection.start,
            Motion::Right if !extend && !selection.is_empty() => selection.end,
            _ => boundary::after_motion(&self.line.text, self.line.caret, motion),
        };
        self.place_caret(target, extend);
    }

    /// Puts the caret before the grapheme that holds `byte`.
    pub fn place_caret(&mut self, byte: usize, extend: bool) {
        let caret = boundary::at_or_before(&self.line.text, byte);
        self.select(if extend { self.line.anchor } else { caret }, caret);
    }

    pub fn select_all(&mut self) {
        self.select(0, self.line.text.len());
    }

    /// Selects the word, spaces or punctuation at `byte`.
    pub fn select_word(&mut self, byte: usize) {
        let word = boundary::word_at(&self.line.text, byte);
        self.select(word.start, word.end);
    }

    pub fn undo(&mut self) {
        self.composition = None;
        self.history.undo(&mut self.line);
    }

    pub fn redo(&mut self) {
        self.composition = None;
        self.history.redo(&mut self.line);
    }

    fn select(&mut self, anchor: usize, caret: usize) {
        self.composition = None;
        self.history.end_run();
        (self.line.anchor, self.line.caret) = (anchor, caret);
    }

    fn replace(&mut self, range: Range<usize>, text: &str, run: Option<Run>) {
        self.history.record(&self.line, run);
        let end = range.start + text.len();
        self.line.text.replace_range(range, text);
        // What lies on the two sides of the caret may have joined into one grapheme.
        let caret = boundary::at_or_after(&self.line.text, end);
        (self.line.anchor, self.line.caret) = (caret, caret);
    }

    /// The start of `text` that can replace the selection.
    fn fitting<'a>(&self, text: &'a str) -> &'a str {
        let selection = self.selection();
        let (before, after) =
            (&self.line.text[..selection.start], &self.line.text[selection.end..]);
        let mut end = boundary::at_or_before(text, limits::TEXT_BYTES - before.len() - after.len());
        if let Some(max_length) = self.max_length {
            // Counted after what precedes it, since an accent adds no grapheme.
            let room = max_length.saturating_sub(after.graphemes(true).count());
            let joined = [before, &text[..end]].concat();
            let excess = joined.grapheme_indices(true).nth(room);
            end = excess.map_or(end, |(start, _)| start.saturating_sub(before.len()));
        }
        &text[..end]
    }
}

/// It may be a password.
impl fmt::Debug for LineEditor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LineEditor").finish_non_exhaustive()
    }
}

/// `text` with one space for each run of line ends and tabs inside it, and no control characters.
fn one_line(text: &str) -> String {
    let is_break =
        |character| matches!(character, '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    // One character more than could ever fit shows whether the last grapheme is whole.
    let text = &text[..text.ceil_char_boundary(limits::TEXT_BYTES + 1)];
    let mut line = String::with_capacity(text.len());
    for piece in text.split(is_break).filter(|piece| !piece.is_empty()) {
        line.extend((!line.is_empty()).then_some(' '));
        line.extend(piece.chars().filter(|character| !character.is_control()));
    }
    line
}
