//! Where the caret and the selection lie in a line of text.
//!
//! Each `x` is in canvas units from the left end of the whole line, before alignment.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::Paragraph;
use super::lines::reorder;

/// A grapheme as it is shown.
struct Cell {
    bytes: Range<usize>,
    x: Range<f32>,
    level: u8,
}

impl Cell {
    /// The caret's places before and after it: each as a byte and an `x`.
    fn edges(&self) -> [(usize, f32); 2] {
        let Range { start: left, end: right } = self.x;
        let (before, after) = if self.level % 2 == 1 { (right, left) } else { (left, right) };
        [(self.bytes.start, before), (self.bytes.end, after)]
    }
}

impl Paragraph {
    /// Where the caret stands before `byte`. Between two directions, it stays with the outer one.
    pub fn caret_x(&self, byte: usize) -> f32 {
        let cells = self.cells();
        let edges = cells.iter().flat_map(|cell| {
            let [before, after] = cell.edges();
            [(before, cell.level, true), (after, cell.level, false)]
        });
        let nearest =
            edges.min_by_key(|&((at, _), level, leads)| (at.abs_diff(byte), level, leads));
        nearest.map_or(0.0, |((_, x), ..)| x)
    }

    /// The grapheme boundary that a click at `x` means.
    pub fn byte_at(&self, x: f32) -> usize {
        let cells = self.cells();
        let mut visible = cells.iter().filter(|cell| cell.x.end > cell.x.start);
        let Some(cell) = visible.clone().find(|cell| x < cell.x.end).or(visible.next_back()) else {
            return 0;
        };
        let [before, after] = cell.edges();
        let is_left = x < cell.x.start.midpoint(cell.x.end);
        if is_left == (before.1 < after.1) { before.0 } else { after.0 }
    }

    /// The stretches that cover `range`, left to right: several where directions mix.
    pub fn selection(&self, range: Range<usize>) -> impl Iterator<Item = Range<f32>> + use<> {
        let mut stretches = Vec::<Range<f32>>::new();
        for cell in self.cells().into_iter().filter(|cell| range.contains(&cell.bytes.start)) {
            match stretches.last_mut() {
                Some(last) if last.end == cell.x.start => last.end = cell.x.end,
                _ => stretches.push(cell.x),
            }
        }
        stretches.into_iter()
    }

    /// From left to right. The graphemes of a ligature share its width evenly.
    fn cells(&self) -> Vec<Cell> {
        let Some(shaped) = self.block.as_ref().map(|block| &block.shaped) else {
            return Vec::new();
        };
        let mut graphemes = Vec::with_capacity(shaped.clusters.len());
        for (index, cluster) in shaped.clusters.iter().enumerate() {
            let bytes = shaped.bytes_of(index);
            let parts = shaped.recipe.text[bytes.clone()].grapheme_indices(true);
            let width = cluster.advance / parts.clone().count() as f32;
            graphemes.extend(parts.map(|(offset, grapheme)| {
                let start = bytes.start + offset;
                ((start..start + grapheme.len(), width), cluster.level)
            }));
        }
        reorder(&mut graphemes);
        let mut right = 0.0;
        let cells = graphemes.into_iter().map(|((bytes, width), level)| {
            let left = right;
            right += width;
            Cell { bytes, x: left..right, level }
        });
        cells.collect()
    }
}
