//! The values of a list, packed so that taking in a game's rows is little more than a copy.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::Value;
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum Packed {
    Bool(bool),
    Number(f64),
    Text { start: usize, length: u32 },
    Color(Color),
    Nested(usize),
}

/// A sequence of values, whose texts share one allocation.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    packed: Vec<Packed>,
    text: String,
    nested: Vec<Value>,
    /// The bytes of `text` and `nested` that no cell uses any more.
    waste: usize,
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        let all = 0..self.len();
        (&self.text, &self.packed, &self.nested) == (&other.text, &other.packed, &other.nested)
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
        match self.packed[index] {
            Packed::Bool(flag) => Cell::Bool(flag),
            Packed::Number(number) => Cell::Number(number),
            Packed::Text { start, length } => {
                Cell::Text(&self.text[start..start + length as usize])
            }
            Packed::Color(color) => Cell::Color(color),
            Packed::Nested(index) => Cell::Nested(&self.nested[index]),
        }
    }

    /// Those at `indices`, which are under the length.
    pub fn range(&self, indices: Range<usize>) -> impl ExactSizeIterator<Item = Cell<'_>> {
        indices.map(|index| self.get(index))
    }

    #[inline(always)]
    fn pack(&mut self, cell: Cell) -> Packed {
        match cell {
            Cell::Bool(flag) => Packed::Bool(flag),
            Cell::Number(number) => Packed::Number(number),
            Cell::Text(text) => {
                let start = self.text.len();
                self.text.push_str(text);
                Packed::Text { start, length: text.len() as u32 }
            }
            Cell::Color(color) => Packed::Color(color),
            Cell::Nested(value) => {
                self.nested.push(value.clone());
                Packed::Nested(self.nested.len() - 1)
            }
        }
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
        let whole = self.text.len() + size_of_val(&*self.packed) + size_of_val(&*self.nested);
        if self.waste > whole / 2 {
            let mut tight = Self::with_capacity(self.len());
            tight.extend(self.range(0..self.len()));
            *self = tight;
        }
    }

    fn discard(&mut self, indices: Range<usize>) {
        for packed in &self.packed[indices] {
            self.waste += match *packed {
                Packed::Text { length, .. } => length as usize,
                Packed::Nested(index) => size_of_val(&std::mem::take(&mut self.nested[index])),
                _ => 0,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
