//! A Fluent file as people save it, turned into one that Fluent reads.

use std::ops::Range;

use crate::Span;

const TAB_INDENT: &str = "    ";
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A file's text with line feeds for line ends and spaces for tabs.
pub(super) struct Clean {
    pub text: String,
    /// The same place in the clean text and in the file, wherever their distance changes.
    anchors: Vec<(usize, usize)>,
}

impl Clean {
    pub fn new(original: &str) -> Self {
        let mut clean = Self { text: String::with_capacity(original.len()), anchors: vec![(0, 0)] };
        let (mut rest, mut in_indent) = (original, true);
        while let Some(at) = rest.find(['\r', '\t', BYTE_ORDER_MARK]) {
            let (plain, odd) = rest.split_at(at);
            clean.text.push_str(plain);
            if let Some(last) = plain.trim_end_matches(' ').chars().next_back() {
                in_indent = last == '\n';
            }
            rest = if let Some(after) = odd.strip_prefix('\r') {
                clean.text.push('\n');
                in_indent = true;
                after.strip_prefix('\n').unwrap_or(after)
            } else if odd.starts_with('\t') {
                let after = odd.trim_start_matches(['\t', ' ']);
                let tab = if in_indent { TAB_INDENT } else { " " };
                clean.text.push_str(&odd[..odd.len() - after.len()].replace('\t', tab));
                after
            } else {
                // Files that were joined together have marks inside them.
                &odd[BYTE_ORDER_MARK.len_utf8()..]
            };
            clean.anchors.push((clean.text.len(), original.len() - rest.len()));
        }
        clean.text.push_str(rest);
        clean
    }

    /// Where a stretch of the clean text is in the file.
    pub fn span(&self, range: Range<usize>) -> Span {
        let original = |offset: usize| {
            let anchor = self.anchors.partition_point(|(clean, _)| *clean <= offset) - 1;
            let (clean, original) = self.anchors[anchor];
            original + (offset - clean)
        };
        let start = original(range.start);
        (start..original(range.end).max(start)).into()
    }

    /// The text in pieces of at most one entry each, so that a broken entry spoils no other.
    pub fn chunks(&self) -> impl Iterator<Item = &str> {
        let mut rest = self.text.as_str();
        std::iter::from_fn(move || {
            let mut lines = rest.split_inclusive('\n');
            let first = lines.next()?.len();
            let inside = lines.take_while(|line| !line.starts_with('#') && !starts_entry(line));
            let chunk;
            (chunk, rest) = rest.split_at(first + inside.map(str::len).sum::<usize>());
            Some(chunk)
        })
    }

    /// Where `slice`, which is part of the clean text, lies in it.
    pub fn range_of(&self, slice: &str) -> Range<usize> {
        let start = slice.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + slice.len()
    }
}

/// Whether `text` starts with `name =` or `-name =`.
pub(super) fn starts_entry(text: &str) -> bool {
    let name = text.strip_prefix('-').unwrap_or(text);
    let after =
        name.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && after.trim_start_matches(' ').starts_with('=')
}
