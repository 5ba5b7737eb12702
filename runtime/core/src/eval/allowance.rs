//! Stops expressions that multiply, such as a search of a long list for each row of another.

use std::cell::Cell;

use menuet_schema::limits;

use crate::Menus;
use crate::tree::NodeId;

/// Counts terms, and other work as the terms that would take as long or as much memory.
#[derive(Debug, Default)]
pub(crate) struct Allowance {
    spent: Cell<usize>,
    /// The widget that went past the limit.
    culprit: Cell<Option<NodeId>>,
}

impl Allowance {
    pub fn is_spent(&self) -> bool {
        self.spent.get() > limits::TERMS_AT_ONCE
    }

    pub fn spend(&self, id: NodeId, terms: usize) {
        self.spent.set(self.spent.get().saturating_add(terms));
        if self.is_spent() && self.culprit.get().is_none() {
            self.culprit.set(Some(id));
        }
    }

    pub fn read_text(&self, id: NodeId, text: &str) {
        self.spend(id, text.len() / 8);
    }

    pub fn write_text(&self, id: NodeId, text: &str) {
        self.spend(id, text.len() / 2);
    }

    pub fn shape_text(&self, id: NodeId, text: &str) {
        self.spend(id, text.len() * 8);
    }
}

impl Menus {
    /// Ends the work on expressions for one input or update.
    pub(crate) fn renew_allowance(&mut self) {
        self.memo.clear();
        if let Some(id) = std::mem::take(&mut self.allowance).culprit.get() {
            let limit = limits::TERMS_AT_ONCE;
            self.report_at(id, format!("expressions were stopped at the limit of {limit} terms"));
        }
    }
}
