//! The data of rows that are not built now.

use menuet_schema::model::{List, RowEdit, Version};

use super::repeater::row_identity;
use super::shown::Shown;
use crate::Menus;
use crate::tree::NodeId;

impl Menus {
    /// Keeps what components wrote in `row`, for when it is built again.
    pub(super) fn park_row(&mut self, id: NodeId, row: NodeId) {
        let scope = self.row_scope(row);
        if scope.locals.iter().any(Option::is_some) {
            let (identity, locals) = (scope.identity, scope.locals.clone());
            self.repeater(id).map(|repeater| repeater.parked.insert(identity, locals));
        }
    }

    /// The same, for a row that no longer shows, unless it is gone from the data too.
    pub(super) fn park_filtered_row(&mut self, id: NodeId, row: NodeId, shown: &Shown) {
        let scope = self.row_scope(row);
        if scope.locals.iter().any(Option::is_some) && shown.list.position(&scope.key).is_some() {
            self.park_row(id, row);
        }
    }

    /// Drops the data of the rows that `list` has lost since it was `seen`.
    pub(super) fn forget_gone_rows(&mut self, id: NodeId, list: &List, seen: Version) {
        let own = self.tree[id].identity;
        let Some(repeater) = self.repeater(id) else { return };
        let edits = list.edits_since(seen);
        let is_removal = |edit| matches!(edit, RowEdit::Removed(_));
        if !repeater.parked.is_empty() && edits.is_none_or(|mut edits| edits.any(is_removal)) {
            let mut parked = std::mem::take(&mut repeater.parked);
            let rows = (0..list.len()).map(|index| row_identity(own, list.key(index)));
            repeater.parked = rows.filter_map(|row| parked.remove_entry(&row)).collect();
        }
    }
}
