//! A file's text, with places as the protocol counts them: lines, and UTF-16 units.

use menuet_schema::{Location, Span};
use serde::{Deserialize, Serialize};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Position {
    pub line: u32,
    pub character: u32,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

/// Offsets are the compiler's: bytes after any byte order mark.
#[derive(Debug, Default)]
pub struct Text {
    whole: String,
    /// The bytes of the mark, which an editor may count as a character.
    mark: usize,
    /// Where each line starts in `whole`.
    lines: Vec<usize>,
}

impl Text {
    pub fn new(whole: String) -> Self {
        let bytes = whole.as_bytes();
        let ends_line = |at: &usize| {
            bytes[*at] == b'\n' || bytes[*at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')
        };
        let starts = (0..bytes.len()).filter(ends_line).map(|end| end + 1);
        let lines = std::iter::once(0).chain(starts).collect();
        let mark = if whole.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 };
        Self { whole, mark, lines }
    }

    pub fn as_str(&self) -> &str {
        &self.whole[self.mark..]
    }

    /// This, with `new` in place of `range`.
    pub fn edited(&self, range: Range, new: &str) -> Self {
        let (start, end) = (self.byte(range.start), self.byte(range.end));
        Self::new([&self.whole[..start.min(end)], new, &self.whole[start.max(end)..]].concat())
    }

    /// Where a line starts, and its text without its end. Past the last, that is the file's end.
    fn line(&self, line: usize) -> (usize, &str) {
        let start_of = |line| self.lines.get(line).copied().unwrap_or(self.whole.len());
        let text = &self.whole[start_of(line)..start_of(line + 1)];
        (start_of(line), text.trim_end_matches(['\n', '\r']))
    }

    fn byte(&self, position: Position) -> usize {
        let ((start, line), mut units) = (self.line(position.line as usize), 0);
        let past = line.char_indices().find(|(_, character)| {
            units += character.len_utf16();
            units > position.character as usize
        });
        start + past.map_or(line.len(), |(at, _)| at)
    }

    /// The offset of `position`, or of the nearest place that there is.
    pub fn offset(&self, position: Position) -> u32 {
        self.byte(position).saturating_sub(self.mark) as u32
    }

    /// The offset of a diagnostic's line and column.
    pub fn offset_of(&self, location: &Location) -> u32 {
        let (start, line) = self.line(location.line.saturating_sub(1) as usize);
        let skipped = if start == 0 { self.mark } else { 0 };
        let before = line[skipped..].chars().take(location.column.saturating_sub(1) as usize);
        (start + skipped + before.map(char::len_utf8).sum::<usize>() - self.mark) as u32
    }

    fn position(&self, offset: u32) -> Position {
        let byte = self.whole.floor_char_boundary(offset as usize + self.mark);
        let line = self.lines.partition_point(|start| *start <= byte) - 1;
        let character = self.whole[self.lines[line]..byte].encode_utf16().count();
        Position { line: line as u32, character: character as u32 }
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }
}
