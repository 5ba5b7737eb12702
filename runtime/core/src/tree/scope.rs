//! The data that belongs to one open screen or one row.

use menuet_schema::model::{Row, Value};

use super::readers::Audience;
use super::{NodeId, Tree};

slotmap::new_key_type! {
    pub(crate) struct ScopeId;
}

#[derive(Debug, Default)]
pub(crate) struct Scope {
    pub parent: Option<ScopeId>,
    /// How many rows enclose it, itself included.
    pub depth: u8,
    /// The same for the same screen or row after a reload.
    pub identity: u64,
    /// `None` is a value that was never written, and so follows its default.
    pub locals: Vec<Option<Value>>,
    /// The widget that repeats this row.
    pub repeater: NodeId,
    pub row: Option<Row>,
    pub row_readers: Audience,
    pub key: Value,
    /// Its place as shown.
    pub index: usize,
    /// Counts the times that a row with no key of its own became another.
    pub stamp: u32,
}

impl Tree {
    /// `scope`, then each scope around it.
    pub fn scope_chain(&self, scope: ScopeId) -> impl Iterator<Item = (ScopeId, &Scope)> {
        let entry = |id| Some((id, self.scopes.get(id)?));
        std::iter::successors(entry(scope), move |(_, scope)| entry(scope.parent?))
    }

    pub fn scope_at(&self, from: ScopeId, depth: u8) -> Option<(ScopeId, &Scope)> {
        self.scope_chain(from).find(|(_, scope)| scope.depth == depth)
    }
}
