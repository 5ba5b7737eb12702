//! Work on a long list that every row of another would otherwise do again.

use std::cell::RefCell;
use std::sync::Arc;

use menuet_schema::model::{Expr, List, Value, Version, View};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::column::Formula;
use super::{Evaluator, same};

/// A shorter list is quicker to read again.
const LONG: usize = 32;
/// The most views, and the most lists, that are kept.
const KEPT: usize = 16;
/// An index takes about as long to make as this many searches.
const SEARCHES_PER_INDEX: usize = 16;

/// It lasts for one input or update.
#[derive(Default)]
pub(crate) struct Memo {
    views: RefCell<Vec<(Formula, Arc<List>)>>,
    searches: RefCell<Vec<Searches>>,
}

impl Memo {
    pub fn clear(&mut self) {
        self.views.get_mut().clear();
        self.searches.get_mut().clear();
    }
}

struct Searches {
    list: Version,
    count: usize,
    /// The first row with each key, by its spelling. Empty until it is worth making.
    index: FxHashMap<SmolStr, u32>,
}

/// Adds `item` in place of the newest, so that a run of misses leaves the others.
fn keep<T>(kept: &mut Vec<T>, item: T) -> usize {
    kept.truncate(KEPT - 1);
    kept.push(item);
    kept.len() - 1
}

impl Evaluator<'_> {
    /// The rows of `view`, which is what `expr` holds.
    pub(super) fn view(self, expr: &Expr, view: &View) -> Arc<List> {
        let (list, views) = (self.list(&view.rows), &self.menus.memo.views);
        if list.len() < LONG {
            return self.arrange(list, view);
        }
        let formula = self.formula(expr);
        if let Some((_, known)) = views.borrow().iter().find(|(known, _)| *known == formula) {
            return known.clone();
        }
        let arranged = self.arrange(list, view);
        keep(&mut views.borrow_mut(), (formula, arranged.clone()));
        arranged
    }

    /// The index of the first row with this key.
    pub(super) fn find(self, list: &List, key: &Value) -> Option<usize> {
        let has_key = |index: &usize| same(&list.key(*index).into(), key);
        // A colour has many spellings.
        let is_color = |value: &Value| matches!(value, Value::Color(_));
        if list.len() >= LONG && !is_color(key) && !is_color(&list.key(0).into()) {
            let all = &mut *self.menus.memo.searches.borrow_mut();
            let place = all.iter().position(|it| it.list == list.version()).unwrap_or_else(|| {
                keep(all, Searches { list: list.version(), count: 0, index: FxHashMap::default() })
            });
            let Searches { count, index, .. } = &mut all[place];
            *count += 1;
            if *count == SEARCHES_PER_INDEX {
                self.spend(list.len());
                index.extend(
                    (0..list.len())
                        .rev()
                        .map(|at| (Value::from(list.key(at)).to_text(), at as u32)),
                );
            }
            if !index.is_empty() {
                return index.get(&key.to_text()).map(|at| *at as usize).filter(has_key);
            }
        }
        let found = (0..list.len()).find(has_key);
        self.spend(found.unwrap_or(list.len()) / 2);
        found
    }
}
