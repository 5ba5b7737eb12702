//! Filters and sorts rows.

use std::cmp::Ordering;
use std::sync::Arc;

use menuet_schema::model::{Expr, List, Row, Value, View};

use super::Evaluator;
use crate::Menus;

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
        let Some(order) = self.order(&list, view.filter.as_ref(), view.sort.as_ref(), descending)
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
    ) -> Option<Vec<u32>> {
        if filter.is_none() && sort.is_none() && !descending {
            return None;
        }
        let mut candidate = Row { shape: list.shape.clone(), values: Arc::default() };
        let mut order = Vec::new();
        let mut keys = Vec::new();
        for (index, values) in list.rows.iter().enumerate() {
            candidate.values = values.clone();
            let at_row = Evaluator { candidate: Some(&candidate), ..self };
            if filter.is_none_or(|filter| at_row.holds(filter)) {
                order.push(index as u32);
                keys.extend(sort.map(|sort| at_row.value(sort)));
            }
        }
        if sort.is_some() {
            order = self.sorted(&keys, descending).into_iter().map(|place| order[place]).collect();
        } else if descending {
            order.reverse();
        }
        Some(order)
    }

    /// The places of `keys` in order. Equal ones stay as they came, in either direction.
    fn sorted(self, keys: &[Value], descending: bool) -> Vec<usize> {
        let mut bytes = Vec::new();
        let mut ends = vec![0];
        for key in keys {
            if let Value::Text(text) = key {
                self.menus.localizer.sort_key(text, &mut bytes);
            }
            ends.push(bytes.len());
        }
        let number = |place: usize| {
            keys[place].as_number().unwrap_or(f64::from(keys[place].is_true())) + 0.0
        };
        let text = |place: usize| &bytes[ends[place]..ends[place + 1]];
        let compare =
            |a: usize, b: usize| number(a).total_cmp(&number(b)).then_with(|| text(a).cmp(text(b)));
        let mut places: Vec<_> = (0..keys.len()).collect();
        places.sort_by(|a, b| if descending { compare(*b, *a) } else { compare(*a, *b) });
        places
    }
}
