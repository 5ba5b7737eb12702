//! A repeater's rows in the order shown, and where earlier ones are among them.

use std::sync::Arc;

use menuet_schema::model::{Cell, List, Row, Value};
use rustc_hash::FxHashMap;

/// A repeater's rows as shown.
#[derive(Default)]
pub(super) struct Shown {
    pub list: Arc<List>,
    pub order: Option<Arc<[u32]>>,
}

impl Shown {
    pub fn len(&self) -> usize {
        self.order.as_ref().map_or(self.list.len(), |order| order.len())
    }

    fn source_index(&self, index: usize) -> usize {
        self.order.as_ref().map_or(index, |order| order[index] as usize)
    }

    pub fn key(&self, index: usize) -> Cell<'_> {
        self.list.key(self.source_index(index))
    }

    pub fn has_values(&self, index: usize, values: &[Value]) -> bool {
        index < self.len() && self.list.has_values(self.source_index(index), values)
    }

    pub fn row(&self, index: usize) -> Option<Row> {
        (index < self.len()).then(|| self.list.row(self.source_index(index))).flatten()
    }

    pub fn position(&self, key: &Value) -> Option<usize> {
        let index = self.list.position(key)?;
        self.order
            .as_ref()
            .map_or(Some(index), |order| order.iter().position(|shown| *shown as usize == index))
    }

    /// Where the first row that followed `index` in `before` is now, of those that remain.
    pub fn next_remaining(&self, before: &Self, index: usize) -> Option<usize> {
        let later: Vec<_> = (index..before.len()).map(|index| (before.key(index), index)).collect();
        self.find_all(&later).into_iter().flatten().next()
    }

    /// Where each of `keys` is now, given where it was. Rows that share a key keep their order.
    pub fn find_all(&self, keys: &[(Cell, usize)]) -> Vec<Option<usize>> {
        if keys.iter().all(|(key, index)| *index < self.len() && self.key(*index) == *key) {
            return keys.iter().map(|(_, index)| Some(*index)).collect();
        }
        let mut waiting = FxHashMap::<u64, Vec<usize>>::default();
        keys.iter().enumerate().rev().for_each(|(place, (key, _))| {
            waiting.entry(key.hash_as_key()).or_default().push(place)
        });
        let (mut found, mut missing) = (vec![None; keys.len()], keys.len());
        for index in 0..self.len() {
            let key = self.key(index);
            if let Some(place) = waiting
                .get_mut(&key.hash_as_key())
                .and_then(|places| places.pop_if(|place| keys[*place].0 == key))
            {
                found[place] = Some(index);
                missing -= 1;
                if missing == 0 {
                    break;
                }
            }
        }
        found
    }
}

/// Which row takes over from the one at `lost`, given where each built row is now.
/// `otherwise` is asked only if none of those remains.
pub(super) fn successor(
    now: &[Option<usize>],
    lost: usize,
    otherwise: impl FnOnce() -> usize,
    count: usize,
) -> usize {
    let after = now[lost..].iter().flatten().next().copied();
    let before = || now[..lost].iter().rev().flatten().next().map(|before| before + 1);
    after.or_else(before).unwrap_or_else(|| otherwise().min(count.saturating_sub(1)))
}
