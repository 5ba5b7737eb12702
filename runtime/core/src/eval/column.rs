//! The value of one expression for each row of a list, kept up to date by the rows that change.

use menuet_schema::model::{Expr, List, RowEdit, Value, Version};
use unic_langid::LanguageIdentifier;

use super::Evaluator;

#[derive(Debug, Default)]
pub(super) struct Column {
    pub values: Vec<Value>,
    /// What the values were worked out from.
    source: Option<(Version, Formula)>,
}

/// An expression, and all that it reads besides the row.
#[derive(Debug, PartialEq)]
pub(super) struct Formula {
    expr: Expr,
    locale: LanguageIdentifier,
    /// A list stands as its version: to hold it would keep the game from editing it in place.
    inputs: Vec<Result<Value, Version>>,
}

/// How a column's values changed.
pub(super) enum Change {
    /// Rows came and went by these edits, in order. Then those at these indices got new values.
    Rows(Vec<RowEdit>, Vec<usize>),
    Whole,
}

impl Change {
    pub fn is_none(&self) -> bool {
        matches!(self, Self::Rows(edits, new) if edits.is_empty() && new.is_empty())
    }
}

/// Where the row at `index` is after `edit`, unless that removed it.
pub(super) fn index_after(edit: RowEdit, index: usize) -> Option<usize> {
    match edit {
        RowEdit::Inserted(at) => Some(index + usize::from(index >= at)),
        RowEdit::Replaced(_) => Some(index),
        RowEdit::Removed(at) => (index != at).then(|| index - usize::from(index > at)),
    }
}

impl Column {
    pub fn refresh(&mut self, at: Evaluator, list: &List, expr: &Expr) -> Change {
        let formula = at.formula(expr);
        let value_of = |index| Evaluator { candidate: Some((list, index)), ..at }.value(expr);
        let known = self.source.take().filter(|(_, old)| *old == formula);
        self.source = Some((list.version(), formula));
        let Some(edits) = known.and_then(|(version, _)| list.edits_since(version)) else {
            let mut is_same = self.values.len() == list.len();
            self.values.resize(list.len(), Value::Bool(false));
            for (index, old) in self.values.iter_mut().enumerate() {
                let new = value_of(index);
                is_same = is_same && *old == new;
                *old = new;
            }
            return if is_same { Change::Rows(Vec::new(), Vec::new()) } else { Change::Whole };
        };
        // Each row to work out again, and whether it is new.
        let mut stale = Vec::<(usize, bool)>::new();
        for edit in edits.clone() {
            stale.retain_mut(|(index, _)| {
                index_after(edit, *index).map(|now| *index = now).is_some()
            });
            match edit {
                RowEdit::Inserted(index) => {
                    self.values.insert(index, Value::default());
                    stale.push((index, true));
                }
                RowEdit::Replaced(index) if stale.iter().any(|(other, _)| *other == index) => {}
                RowEdit::Replaced(index) => stale.push((index, false)),
                RowEdit::Removed(index) => _ = self.values.remove(index),
            }
        }
        stale.retain(|&(index, is_new)| {
            std::mem::replace(&mut self.values[index], value_of(index)) != self.values[index]
                || is_new
        });
        let moves = edits.filter(|edit| !matches!(edit, RowEdit::Replaced(_)));
        Change::Rows(moves.collect(), stale.into_iter().map(|(index, _)| index).collect())
    }
}

impl Evaluator<'_> {
    pub(super) fn formula(self, expr: &Expr) -> Formula {
        let mut inputs = Vec::new();
        expr.walk(&mut |term| {
            if term.is_input() {
                inputs.push(match self.value(term) {
                    Value::List(list) => Err(list.version()),
                    value => Ok(value),
                });
            }
        });
        Formula { expr: expr.clone(), locale: self.menus.localizer.locale().clone(), inputs }
    }
}
