//! The values of a list, packed so that taking in a game's rows is little more than a copy.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::Value;
use super::packed::{Packed, Word};
use crate::Color;

/// A [`Value`], borrowed from wherever it is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell<'a> {
    /// True or false.
    Bool(bool),
    /// A finite number.
    Number(f64),
    /// Text.
    Text(&'a str),
    /// A colour.
    Color(Color),
    /// A list or a row.
    Nested(&'a Value),
}

impl<'a> From<&'a Value> for Cell<'a> {
    #[inline]
    fn from(value: &'a Value) -> Self {
        match value {
            Value::Bool(flag) => Self::Bool(*flag),
            Value::Number(number) => Self::Number(*number),
            Value::Text(text) => Self::Text(text),
            Value::Color(color) => Self::Color(*color),
            Value::List(_) | Value::Row(_) => Self::Nested(value),
        }
    }
}

impl From<Cell<'_>> for Value {
    #[inline]
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Bool(flag) => Self::Bool(flag),
            Cell::Number(number) => Self::Number(number),
            Cell::Text(text) => text.into(),
            Cell::Color(color) => Self::Color(color),
            Cell::Nested(value) => value.clone(),
        }
    }
}

impl Cell<'_> {
    /// A hash of it as a row's key. Equal values have the same.
    #[inline]
    pub fn hash_as_key(self) -> u64 {
        match self {
            // Adding zero turns -0 into 0. A whole number's low bits are zero, and tables go by those.
            Self::Number(number) => FxBuildHasher.hash_one((number + 0.0).to_bits().swap_bytes()),
            Self::Text(text) => FxBuildHasher.hash_one(text),
            other => FxBuildHasher.hash_one(Value::from(other).to_text().as_str()),
        }
    }
}

/// A sequence of values, whose texts share one allocation.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    packed: Vec<Word>,
    text: String,
    /// Lists, rows, and whatever else fits in no word.
    apart: Vec<Value>,
    /// The bytes of `text` and `apart` that no cell uses any more.
    waste: usize,
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        let all = 0..self.len();
        (&self.text, &self.packed, &self.apart) == (&other.text, &other.packed, &other.apart)
            || self.len() == other.len() && self.range(all.clone()).eq(other.range(all))
    }
}

impl<'a> Extend<Cell<'a>> for Cells {
    fn extend<I: IntoIterator<Item = Cell<'a>>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.push(cell));
    }
}

impl Cells {
    /// None yet, with room for `count`.
    pub fn with_capacity(count: usize) -> Self {
        Self { packed: Vec::with_capacity(count), ..Self::default() }
    }

    /// Makes room for `bytes` more of text.
    pub fn reserve_text(&mut self, bytes: usize) {
        self.text.reserve(bytes);
    }

    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.packed.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.packed.is_empty()
    }

    /// The one at `index`, which is under the length.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Cell<'_> {
        match self.packed[index].unpack() {
            Packed::Bool(flag) => Cell::Bool(flag),
            Packed::Number(number) => Cell::Number(number),
            Packed::Text { start, length } => Cell::Text(&self.text[start..start + length]),
            Packed::Color(color) => Cell::Color(color),
            Packed::Apart(index) => Cell::from(&self.apart[index]),
        }
    }

    /// Those at `indices`, which are under the length.
    pub fn range(&self, indices: Range<usize>) -> impl ExactSizeIterator<Item = Cell<'_>> {
        indices.map(|index| self.get(index))
    }

    #[inline(always)]
    fn pack(&mut self, cell: Cell) -> Word {
        match cell {
            Cell::Bool(flag) => Word::of_bool(flag),
            Cell::Number(number) => {
                Word::of_number(number).unwrap_or_else(|| self.keep_apart(number))
            }
            Cell::Text(text) => match Word::of_text(self.text.len(), text.len()) {
                Some(word) => {
                    self.text.push_str(text);
                    word
                }
                None => self.keep_apart(text),
            },
            Cell::Color(color) => Word::of_color(color),
            Cell::Nested(value) => self.keep_apart(value.clone()),
        }
    }

    #[cold]
    #[inline(never)]
    fn keep_apart(&mut self, value: impl Into<Value>) -> Word {
        self.apart.push(value.into());
        Word::apart(self.apart.len() - 1)
    }

    /// Adds one at the end.
    #[inline(always)]
    pub fn push(&mut self, cell: Cell) {
        let packed = self.pack(cell);
        self.packed.push(packed);
    }

    /// Puts the last one in place of the one at `index`.
    pub fn swap_remove(&mut self, index: usize) {
        self.discard(index..index + 1);
        self.packed.swap_remove(index);
    }

    /// Puts `values` in place of those at `indices`.
    pub fn splice(&mut self, indices: Range<usize>, values: &[Value]) {
        self.discard(indices.clone());
        let packed: Vec<_> = values.iter().map(|value| self.pack(value.into())).collect();
        self.packed.splice(indices, packed);
        let whole = self.text.len() + size_of_val(&*self.packed) + size_of_val(&*self.apart);
        if self.waste > whole / 2 {
            let mut tight = Self::with_capacity(self.len());
            tight.extend(self.range(0..self.len()));
            *self = tight;
        }
    }

    fn discard(&mut self, indices: Range<usize>) {
        for packed in &self.packed[indices] {
            self.waste += match packed.unpack() {
                Packed::Text { length, .. } => length,
                Packed::Apart(index) => size_of_val(&std::mem::take(&mut self.apart[index])),
                _ => 0,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_comes_back_as_it_went_in() {
        let long = "a".repeat(1 << 19);
        let texts = ["", "é", &long[1..], &long, "after"].map(Cell::Text);
        let numbers = [0.0, -1.5, f64::MAX, f64::MIN, 5e-324, f64::NEG_INFINITY].map(Cell::Number);
        let colors = [[255; 4], [1, 2, 3, 0]].map(|[r, g, b, a]| Cell::Color(Color { r, g, b, a }));
        let all = [&texts[..], &numbers, &colors, &[true, false].map(Cell::Bool)].concat();
        let mut cells = Cells::default();
        cells.extend(all.iter().copied());
        assert!(cells.range(0..cells.len()).eq(all));
    }

    #[test]
    fn endless_edits_keep_every_value_and_take_no_more_room() {
        let mut cells = Cells::default();
        cells.extend([Cell::Text("first"), Cell::Text(""), Cell::Number(1.0), Cell::Text("läst")]);
        for round in 0..1000 {
            cells.splice(1..2, &[format!("round {round}").as_str().into()]);
            assert!(cells.text.len() < 200);
        }
        let mut fresh = Cells::default();
        fresh.extend(["first", "round 999"].map(Cell::Text));
        fresh.extend([Cell::Number(1.0), Cell::Text("läst")]);
        assert_eq!(cells, fresh);
        fresh.swap_remove(0);
        assert_eq!((fresh.len(), fresh.get(0)), (3, Cell::Text("läst")));
    }
}
