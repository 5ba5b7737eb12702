//! Filters and sorts rows.

use std::cmp::Ordering;
use std::sync::Arc;

use menuet_schema::model::{Cells, Expr, List, Value, View};
use unic_langid::LanguageIdentifier;

use super::Evaluator;
use super::column::{Change, Column, index_after};
use crate::Menus;

/// Which rows of a list show, and in what order. It is kept, so that a new filter sorts nothing,
/// and a change to one row reads no other.
#[derive(Debug, Default)]
pub(crate) struct Ranking {
    passes: Column,
    /// What each row is sorted by.
    keys: Column,
    /// Every row in order, and the direction and locale of that order.
    sorted: Option<(Vec<u32>, bool, LanguageIdentifier)>,
    shown: Option<Arc<[u32]>>,
}

/// What a key that is not text is sorted as.
fn magnitude(key: &Value) -> f64 {
    key.as_number().unwrap_or(f64::from(key.is_true())) + 0.0
}

impl Menus {
    /// Numbers by value, and text in the locale's order.
    pub(crate) fn compare(&self, left: &Value, right: &Value) -> Ordering {
        match (left, right) {
            (Value::Number(left), Value::Number(right)) => {
                left.partial_cmp(right).unwrap_or(Ordering::Equal)
            }
            (Value::Bool(left), Value::Bool(right)) => left.cmp(right),
            _ => self.localizer.collation().compare(&left.to_text(), &right.to_text()),
        }
    }
}

impl Evaluator<'_> {
    /// Filters and sorts `list` as `view` says.
    pub(super) fn arrange(self, list: Arc<List>, view: &View) -> Arc<List> {
        let descending = view.descending.as_ref().is_some_and(|descending| self.holds(descending));
        let (filter, sort) = (view.filter.as_ref(), view.sort.as_ref());
        let Some(order) = self.order(&list, filter, sort, descending, &mut Ranking::default())
        else {
            return list;
        };
        self.spend(order.len() * list.shape.fields.len());
        let mut cells = Cells::with_capacity(order.len() * list.shape.fields.len());
        cells.extend(order.iter().filter_map(|index| list.values(*index as usize)).flatten());
        Arc::new(List::of_cells(list.shape.clone(), cells, order.len()))
    }

    /// The indices of the rows to show, in order, or `None` for all of them as they are.
    pub fn order(
        self,
        list: &List,
        filter: Option<&Expr>,
        sort: Option<&Expr>,
        descending: bool,
        ranking: &mut Ranking,
    ) -> Option<Arc<[u32]>> {
        if filter.is_some() || sort.is_some() || descending {
            self.spend(list.len());
            if self.menus.allowance.is_spent() {
                *ranking = Ranking::default();
                return Some(Arc::default());
            }
        }
        let is_refiltered =
            filter.is_some_and(|filter| !ranking.passes.refresh(self, list, filter).is_none());
        // With nothing to sort by, the order is made each time: that reads no row.
        let is_resorted = sort.is_none_or(|sort| self.rank(list, sort, descending, ranking));
        if is_refiltered || is_resorted {
            let passes = &ranking.passes.values;
            let is_shown = |index: &u32| filter.is_none() || passes[*index as usize].is_true();
            let all = 0..list.len() as u32;
            ranking.sorted.take_if(|_| sort.is_none());
            ranking.shown = match &ranking.sorted {
                Some((sorted, ..)) => Some(sorted.iter().copied().filter(is_shown).collect()),
                None if descending => Some(all.rev().filter(is_shown).collect()),
                None => filter.map(|_| all.filter(is_shown).collect()),
            };
        }
        ranking.shown.clone()
    }

    /// Brings the order of all the rows up to date, and says whether it may have changed. Equal
    /// keys stay as they came, in either direction.
    fn rank(self, list: &List, sort: &Expr, descending: bool, ranking: &mut Ranking) -> bool {
        let change = ranking.keys.refresh(self, list, sort);
        let (localizer, keys) = (&self.menus.localizer, &ranking.keys.values);
        let compare = |a: &u32, b: &u32| {
            let order = match (&keys[*a as usize], &keys[*b as usize]) {
                (Value::Text(a), Value::Text(b)) => localizer.collation().compare(a, b),
                (a, b) => (a.as_text().is_some().cmp(&b.as_text().is_some()))
                    .then(magnitude(a).total_cmp(&magnitude(b))),
            };
            if descending { order.reverse() } else { order }.then(a.cmp(b))
        };
        let kept = ranking.sorted.as_mut().filter(|(_, was_descending, locale)| {
            *was_descending == descending && locale == localizer.locale()
        });
        if let (Some((sorted, ..)), Change::Rows(edits, new)) = (kept, &change) {
            for edit in edits {
                sorted.retain_mut(|index| {
                    index_after(*edit, *index as usize).map(|now| *index = now as u32).is_some()
                });
            }
            if !new.is_empty() {
                sorted.retain(|index| !new.contains(&(*index as usize)));
            }
            for index in new.iter().map(|index| *index as u32) {
                sorted
                    .insert(sorted.partition_point(|other| compare(other, &index).is_lt()), index);
            }
            return !change.is_none();
        }
        let sorted = match keys.iter().map(Value::as_text).collect::<Option<Vec<_>>>() {
            Some(texts) => localizer.collation().sort(&texts, descending),
            None => {
                let mut sorted: Vec<_> = (0..keys.len() as u32).collect();
                sorted.sort_unstable_by(compare);
                sorted
            }
        };
        ranking.sorted = Some((sorted, descending, localizer.locale().clone()));
        true
    }
}
