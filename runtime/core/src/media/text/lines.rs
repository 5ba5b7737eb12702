//! Breaks shaped text into lines, and orders a line for display.

use std::ops::Range;

use super::shaper::{Role, Shaped};
use crate::Size;

#[derive(Clone)]
pub(super) struct Line {
    /// Without the spaces that hang past its end.
    pub clusters: Range<usize>,
    pub width: f32,
    pub above: f32,
    pub below: f32,
    /// It ends inside a word that no line could hold.
    pub splits_word: bool,
}

/// The room that some lines take.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub size: Size,
    pub lines: usize,
}

impl Extent {
    pub fn of(lines: impl Iterator<Item = Line>) -> Self {
        lines.fold(Self::default(), |extent, line| extent.with(&line))
    }

    pub fn with(self, line: &Line) -> Self {
        let height = self.size.height + line.above + line.below;
        Self { size: Size::new(self.size.width.max(line.width), height), lines: self.lines + 1 }
    }
}

/// Whether `length` fits in `room`, which has been through layout's and the scale's rounding.
pub(super) fn fits(length: f32, room: f32) -> bool {
    length <= room * 1.00001 + 0.02
}

impl Shaped {
    /// The lines, at least one, when none may be wider than `limit`. A limit of zero gives a line
    /// to each word; any other splits a word that is wider.
    pub fn lines(&self, limit: f32) -> impl Iterator<Item = Line> {
        let mut start = Some(0);
        std::iter::from_fn(move || {
            let (line, next) = self.line_from(start?, limit);
            start = next;
            Some(line)
        })
    }

    /// One line, and where the next one starts.
    fn line_from(&self, start: usize, limit: f32) -> (Line, Option<usize>) {
        let mut width = 0.0;
        // The end and width of the line so far, without its trailing blanks.
        let mut inked = (start, 0.0);
        let mut last_chance = None;
        let mut end = start;
        for cluster in self.clusters[start..].iter().take_while(|it| it.role != Role::Newline) {
            if cluster.may_start_line && inked.0 > start {
                last_chance = Some((inked, end));
            }
            width += cluster.advance;
            if cluster.role != Role::Blank {
                if !fits(width, limit) {
                    if let Some((inked, next)) = last_chance {
                        return (self.line(start, inked), Some(next));
                    } else if limit > 0.0 && inked.0 > start {
                        return (Line { splits_word: true, ..self.line(start, inked) }, Some(end));
                    }
                }
                inked = (end + 1, width);
            }
            end += 1;
        }
        let line = self.line(start, if fits(width, limit) { (end, width) } else { inked });
        (line, (end < self.clusters.len()).then_some(end + 1))
    }

    fn line(&self, start: usize, (end, width): (usize, f32)) -> Line {
        let (mut above, mut below) = (self.recipe.base.above, self.recipe.base.below);
        if !self.recipe.runs.is_empty() {
            for setting in self.clusters[start..end].iter().map(|cluster| self.setting(cluster)) {
                (above, below) = (above.max(setting.above), below.max(setting.below));
            }
        }
        Line { clusters: start..end, width, above, below, splits_word: false }
    }

    /// The start of `line` that fits in `room`, without trailing blanks.
    pub fn truncated(&self, line: &Line, room: f32) -> Line {
        let (mut width, mut kept) = (0.0, (line.clusters.start, 0.0));
        for index in line.clusters.clone() {
            width += self.clusters[index].advance;
            if !fits(width, room) {
                break;
            } else if self.clusters[index].role != Role::Blank {
                kept = (index + 1, width);
            }
        }
        Line { clusters: line.clusters.start..kept.0, width: kept.1, ..*line }
    }
}

/// Puts the items of one line, each with its bidi level, in order from left to right.
pub(super) fn reorder<T>(items: &mut [(T, u8)]) {
    let highest = items.iter().map(|(_, level)| *level).max().unwrap_or(0);
    for level in (1..=highest).rev() {
        items.split_mut(|item| item.1 < level).for_each(<[_]>::reverse);
    }
}
