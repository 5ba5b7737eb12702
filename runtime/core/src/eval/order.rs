//! Filters and sorts rows.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

use menuet_schema::model::{Expr, List, Row, Value, View};

use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use unic_langid::LanguageIdentifier;

use super::Evaluator;
use crate::Menus;
use crate::locale::Localizer;

/// The order of all of a list's rows. It is kept, since a filter changes more often than it does.
#[derive(Debug, Default)]
pub(crate) struct Ranking {
    /// What each row is sorted by.
    keys: Vec<Value>,
    descending: bool,
    locale: LanguageIdentifier,
    indices: Vec<u32>,
    /// Where in `bytes` each text has its sort key. To make those is most of the cost of a sort.
    collated: FxHashMap<SmolStr, Range<usize>>,
    bytes: Vec<u8>,
}

impl Ranking {
    /// Equal keys stay as they came, in either direction.
    fn sort(&mut self, localizer: &Localizer) {
        if self.locale != *localizer.locale() || self.collated.len() > 2 * self.keys.len() {
            self.locale = localizer.locale().clone();
            self.collated.clear();
            self.bytes.clear();
        }
        let entry = |(key, index): (&Value, u32)| {
            let Value::Text(text) = key else {
                return (key.as_number().unwrap_or(f64::from(key.is_true())) + 0.0, 0..0, index);
            };
            let collated = self.collated.entry(text.clone()).or_insert_with(|| {
                let start = self.bytes.len();
                localizer.sort_key(text, &mut self.bytes);
                start..self.bytes.len()
            });
            (0.0, collated.clone(), index)
        };
        let mut entries: Vec<_> = self.keys.iter().zip(0..).map(entry).collect();
        let text = |range: &Range<usize>| &self.bytes[range.clone()];
        entries.sort_by(|a, b| {
            let order = a.0.total_cmp(&b.0).then_with(|| text(&a.1).cmp(text(&b.1)));
            if self.descending { order.reverse() } else { order }
        });
        self.indices = entries.into_iter().map(|(_, _, index)| index).collect();
    }
}

impl Menus {
    /// Numbers by value, and text in the locale's order.
    pub(crate) fn compare(&self, left: &Value, right: &Value) -> Ordering {
        match (left, right) {
            (Value::Number(left), Value::Number(right)) => {
                left.partial_cmp(right).unwrap_or(Ordering::Equal)
            }
            (Value::Bool(left), Value::Bool(right)) => left.cmp(right),
            _ => self.localizer.compare(&left.to_text(), &right.to_text()),
        }
    }
}

impl Evaluator<'_> {
    pub(super) fn view(self, view: &View) -> Arc<List> {
        let list = self.list(&view.rows);
        let descending = view.descending.as_ref().is_some_and(|descending| self.holds(descending));
        let (filter, sort) = (view.filter.as_ref(), view.sort.as_ref());
        let Some(order) = self.order(&list, filter, sort, descending, &mut Ranking::default())
        else {
            return list;
        };
        let rows = order.iter().map(|index| list.rows[*index as usize].clone()).collect();
        Arc::new(List { shape: list.shape.clone(), rows })
    }

    /// The indices of the rows to show, in order, or `None` for all of them as they are.
    pub fn order(
        self,
        list: &List,
        filter: Option<&Expr>,
        sort: Option<&Expr>,
        descending: bool,
        ranking: &mut Ranking,
    ) -> Option<Vec<u32>> {
        if filter.is_none() && sort.is_none() && !descending {
            return None;
        }
        let mut passes = vec![true; list.rows.len()];
        if let Some(filter) = filter {
            self.for_each_row(list, filter, |index, value| passes[index] = value.is_true());
        }
        let is_shown = |index: &u32| passes[*index as usize];
        let all = 0..list.rows.len() as u32;
        Some(match sort {
            Some(sort) => {
                self.rank(list, sort, descending, ranking);
                ranking.indices.iter().copied().filter(is_shown).collect()
            }
            None if descending => all.rev().filter(is_shown).collect(),
            None => all.filter(is_shown).collect(),
        })
    }

    fn for_each_row(self, list: &List, expr: &Expr, mut take: impl FnMut(usize, Value)) {
        let mut candidate = Row { shape: list.shape.clone(), values: Arc::default() };
        for (index, values) in list.rows.iter().enumerate() {
            candidate.values = values.clone();
            take(index, Evaluator { candidate: Some(&candidate), ..self }.value(expr));
        }
    }

    /// Brings `ranking` up to date, and sorts only if what it sorts by has changed.
    fn rank(self, list: &List, sort: &Expr, descending: bool, ranking: &mut Ranking) {
        let locale = self.menus.localizer.locale();
        let mut holds = (ranking.keys.len(), ranking.descending, &ranking.locale)
            == (list.rows.len(), descending, locale);
        ranking.keys.resize(list.rows.len(), Value::default());
        self.for_each_row(list, sort, |index, key| {
            if ranking.keys[index] != key {
                (ranking.keys[index], holds) = (key, false);
            }
        });
        if !holds {
            ranking.descending = descending;
            ranking.sort(&self.menus.localizer);
        }
    }
}
