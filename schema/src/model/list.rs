//! The rows of a list.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use super::{Cell, Cells, Row, RowType, Value};

/// How many edits a list can tell of. A reader that is further behind reads every row again.
const REMEMBERED_EDITS: usize = 64;

/// Rows that have the same fields.
#[derive(Clone, Default)]
pub struct List {
    /// The fields.
    pub shape: Arc<RowType>,
    /// Row after row, each in the order of the fields.
    cells: Cells,
    length: usize,
    version: Version,
    /// The latest edits, each with the version that it was made to.
    edits: VecDeque<(Version, RowEdit)>,
    keys: Option<KeyIndex>,
}

impl std::fmt::Debug for List {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.rows().map(Vec::from_iter)).finish()
    }
}

/// One state of one list. Lists of one version have the same rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(u64);

impl Default for Version {
    fn default() -> Self {
        static VERSIONS: AtomicU64 = AtomicU64::new(0);
        Self(VERSIONS.fetch_add(1, Ordering::Relaxed))
    }
}

/// What happened to the row at an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowEdit {
    /// It is new, and those from there on moved down.
    Inserted(usize),
    /// It has other values.
    Replaced(usize),
    /// It is gone, and those after it moved up.
    Removed(usize),
}

/// Which keys there are, for a list that is edited row by row.
#[derive(Clone, Debug, Default)]
struct KeyIndex {
    /// By each key's hash: how many rows have it, and where one of them was last seen.
    seen: FxHashMap<u64, (u32, u32)>,
}

impl KeyIndex {
    fn add(&mut self, key: Cell, index: usize) {
        let (count, hint) = self.seen.entry(key.hash_as_key()).or_default();
        (*count, *hint) = (*count + 1, index as u32);
    }

    fn forget(&mut self, key: Cell) {
        let hash = key.hash_as_key();
        match self.seen.get_mut(&hash) {
            Some((count @ 2.., _)) => *count -= 1,
            _ => _ = self.seen.remove(&hash),
        }
    }
}

impl PartialEq for List {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version
            || (self.length, &self.shape, &self.cells) == (other.length, &other.shape, &other.cells)
    }
}

impl List {
    /// A list of `rows`, each with a value for every field of `shape`.
    pub fn new<R: AsRef<[Value]>>(shape: Arc<RowType>, rows: impl IntoIterator<Item = R>) -> Self {
        let mut cells = Cells::default();
        let length =
            rows.into_iter().map(|row| cells.extend(row.as_ref().iter().map(Cell::from))).count();
        Self::of_cells(shape, cells, length)
    }

    /// A list of `length` rows, whose values follow each other in `cells`.
    ///
    /// # Panics
    ///
    /// If there is not one value for each field of each row.
    pub fn of_cells(shape: Arc<RowType>, cells: Cells, length: usize) -> Self {
        assert_eq!(cells.len(), length * shape.fields.len());
        let (version, edits) = Default::default();
        Self { shape, cells, length, version, edits, keys: None }
    }

    /// How many rows it has.
    pub fn len(&self) -> usize {
        self.length
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline]
    fn span(&self, index: usize) -> std::ops::Range<usize> {
        let width = self.shape.fields.len();
        index * width..(index + 1) * width
    }

    /// The value of one field of the row at `index`, which is under the length.
    #[inline(always)]
    pub fn cell(&self, index: usize, field: usize) -> Cell<'_> {
        self.cells.get(self.span(index).start + field)
    }

    /// The value of one field in each row.
    #[inline]
    pub fn column(&self, field: usize) -> impl Iterator<Item = Cell<'_>> {
        (0..self.length).map(move |index| self.cell(index, field))
    }

    /// The values of the row at `index`, in the order of the fields.
    pub fn values(&self, index: usize) -> Option<impl ExactSizeIterator<Item = Cell<'_>>> {
        (index < self.length).then(|| self.cells.range(self.span(index)))
    }

    /// The values of each row.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl Iterator<Item = Cell<'_>>> {
        (0..self.length).map(|index| self.cells.range(self.span(index)))
    }

    /// Whether there is a row at `index`, and it has these values.
    pub fn has_values(&self, index: usize, values: &[Value]) -> bool {
        self.values(index).is_some_and(|own| own.eq(values.iter().map(Cell::from)))
    }

    /// A copy of the row at `index`.
    pub fn row(&self, index: usize) -> Option<Row> {
        let values = self.values(index)?.map(Value::from).collect();
        Some(Row { shape: self.shape.clone(), values })
    }

    /// What identifies the row at `index`: its key field, else the index itself.
    #[inline]
    pub fn key(&self, index: usize) -> Cell<'_> {
        let field = self.shape.key.filter(|_| index < self.length);
        field.map_or(Cell::Number(index as f64), |field| self.cell(index, field))
    }

    /// The index of the first row with this key.
    pub fn position(&self, key: &Value) -> Option<usize> {
        let Some(field) = self.shape.key else {
            return usize::try_from(key.as_integer()?).ok().filter(|index| *index < self.length);
        };
        let key = Cell::from(key);
        if let Some(keys) = &self.keys
            && let (1, hint) = *keys.seen.get(&key.hash_as_key())?
            && (hint as usize) < self.length
            && self.cell(hint as usize, field) == key
        {
            return Some(hint as usize);
        }
        self.column(field).position(|other| other == key)
    }

    /// Its present state.
    pub fn version(&self) -> Version {
        self.version
    }

    /// The edits that made it from the list of that version, in order, if they are all known.
    pub fn edits_since(&self, version: Version) -> Option<impl Iterator<Item = RowEdit> + Clone> {
        let first = self.edits.iter().position(|(before, _)| *before == version);
        let first = first.or((version == self.version).then_some(self.edits.len()))?;
        Some(self.edits.range(first..).map(|(_, edit)| *edit))
    }

    /// Adds a row before the one at `index`, which is at most the length.
    pub fn insert(&mut self, index: usize, values: &[Value]) {
        self.edit(RowEdit::Inserted(index), values);
    }

    /// Gives the row at `index`, which is under the length, other values.
    pub fn replace(&mut self, index: usize, values: &[Value]) {
        self.edit(RowEdit::Replaced(index), values);
    }

    /// Removes the row at `index`, which is under the length.
    pub fn remove(&mut self, index: usize) {
        self.edit(RowEdit::Removed(index), &[]);
    }

    fn edit(&mut self, edit: RowEdit, values: &[Value]) {
        let (index, old, new) = match edit {
            RowEdit::Inserted(index) => (index, 0, 1),
            RowEdit::Replaced(index) => (index, 1, 1),
            RowEdit::Removed(index) => (index, 1, 0),
        };
        assert_eq!(values.len(), new * self.shape.fields.len());
        let replaced = self.span(index).start..self.span(index + old).start;
        if let Some(field) = self.shape.key {
            let mut keys = self.keys.take().unwrap_or_else(|| {
                let mut keys = KeyIndex::default();
                self.column(field).enumerate().for_each(|(index, key)| keys.add(key, index));
                keys
            });
            self.cells
                .range(replaced.clone())
                .nth(field)
                .into_iter()
                .for_each(|it| keys.forget(it));
            values.get(field).into_iter().for_each(|key| keys.add(key.into(), index));
            self.keys = Some(keys);
        }
        self.cells.splice(replaced, values);
        self.length = self.length + new - old;
        if self.edits.len() == REMEMBERED_EDITS {
            self.edits.pop_front();
        }
        self.edits.push_back((std::mem::take(&mut self.version), edit));
    }
}
