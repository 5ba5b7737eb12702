//! Shaped texts, kept for whoever asks for the same again.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::recipe::Recipe;
use super::shaper::Shaped;

/// About three thousand labels.
const GENERATION_BYTES: usize = 2 << 20;

/// Two generations: a text that nobody asks for during a whole one is dropped.
#[derive(Default)]
pub(super) struct Cache {
    young: FxHashSet<Entry>,
    old: FxHashSet<Entry>,
    young_bytes: usize,
}

impl Cache {
    pub fn get(&mut self, recipe: &Recipe) -> Option<Arc<Shaped>> {
        if let Some(Entry(shaped)) = self.young.get(recipe) {
            return Some(shaped.clone());
        }
        let Entry(shaped) = self.old.take(recipe)?;
        self.insert(shaped.clone());
        Some(shaped)
    }

    pub fn insert(&mut self, shaped: Arc<Shaped>) {
        if self.young_bytes > GENERATION_BYTES {
            std::mem::swap(&mut self.young, &mut self.old);
            self.young.clear();
            self.young_bytes = 0;
        }
        self.young_bytes += shaped.bytes();
        self.young.insert(Entry(shaped));
    }
}

struct Entry(Arc<Shaped>);

impl Borrow<Recipe> for Entry {
    fn borrow(&self) -> &Recipe {
        &self.0.recipe
    }
}

impl Hash for Entry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.recipe.hash(state);
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.0.recipe == other.0.recipe
    }
}

impl Eq for Entry {}
