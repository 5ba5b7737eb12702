//! Declarations of one kind, found by name or by index.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

/// The place of a `T` in its [`Table`]. It means nothing in another project, or after a reload.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// The id of the declaration at `index`.
    pub const fn new(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    /// Its place, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// The declarations of one namespace. A clone shares them, until it is changed.
#[derive(Clone, Debug)]
pub struct Table<T>(Arc<Entries<T>>);

#[derive(Clone, Debug)]
struct Entries<T> {
    in_order: Vec<(SmolStr, Arc<T>)>,
    by_name: FxHashMap<SmolStr, Id<T>>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Arc::new(Entries { in_order: Vec::new(), by_name: FxHashMap::default() }))
    }
}

impl<T: PartialEq> PartialEq for Table<T> {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.0.in_order.iter().zip(&other.0.in_order);
        Arc::ptr_eq(&self.0, &other.0)
            || self.has_names_of(other) && pairs.all(|((_, a), (_, b))| Arc::ptr_eq(a, b) || a == b)
    }
}

impl<T: Clone> Table<T> {
    /// Makes room for `count` more declarations.
    pub fn reserve(&mut self, count: usize) {
        let Entries { in_order, by_name } = Arc::make_mut(&mut self.0);
        in_order.reserve(count);
        by_name.reserve(count);
    }

    /// Adds a declaration, or replaces the one of that name in its place.
    pub fn insert(&mut self, name: SmolStr, item: T) -> Id<T> {
        let Entries { in_order, by_name } = Arc::make_mut(&mut self.0);
        let id = *by_name.entry(name.clone()).or_insert(Id::new(in_order.len()));
        match in_order.get_mut(id.index()) {
            Some(entry) => entry.1 = Arc::new(item),
            None => in_order.push((name, Arc::new(item))),
        }
        id
    }
}

impl<T> Table<T> {
    /// The id of the declaration called `name`.
    pub fn id(&self, name: &str) -> Option<Id<T>> {
        self.0.by_name.get(name).copied()
    }

    /// The declaration called `name`.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.id(name).map(|id| &self[id])
    }

    /// What a declaration is called.
    pub fn name(&self, id: Id<T>) -> &SmolStr {
        &self.0.in_order[id.index()].0
    }

    /// Every name.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.in_order.iter().map(|(name, _)| name.as_str())
    }

    /// Whether each id has the same name in both.
    pub fn has_names_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.names().eq(other.names())
    }

    /// Every declaration, with its id.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id<T>, &T)> + ExactSizeIterator {
        self.0.in_order.iter().enumerate().map(|(index, (_, item))| (Id::new(index), &**item))
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        &self.0.in_order[id.index()].1
    }
}

impl<T: Clone> IndexMut<Id<T>> for Table<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        Arc::make_mut(&mut Arc::make_mut(&mut self.0).in_order[id.index()].1)
    }
}
