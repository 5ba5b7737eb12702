//! The limits on what all open screens hold together.

use menuet_schema::limits;

use super::{Node, NodeId, Tree};
use crate::Menus;

#[derive(Default)]
pub(crate) struct Room {
    /// Nodes that a reload is about to free.
    pub outgoing: usize,
    text_bytes: usize,
    /// A node whose text was left out, until that is reported.
    textless: Option<NodeId>,
}

impl Room {
    /// For a reload, in which the `outgoing` nodes and their text do not count.
    pub fn without(outgoing: usize) -> Self {
        Self { outgoing, ..Self::default() }
    }

    pub fn free(&mut self, node: &Node) {
        self.text_bytes = self.text_bytes.saturating_sub(node.content.text_bytes());
    }
}

impl Tree {
    pub fn has_room_for(&self, nodes: usize) -> bool {
        self.nodes.len() + nodes <= limits::BOXES + self.room.outgoing
    }

    /// Counts text of this length in place of what `id` has, or if it does not fit none.
    pub(super) fn admit_text(&mut self, id: NodeId, bytes: usize) -> bool {
        self.room.free(&self.nodes[id]);
        let fits = self.room.text_bytes + bytes <= limits::SHOWN_TEXT_BYTES;
        if fits {
            self.room.text_bytes += bytes;
        } else {
            self.room.textless.get_or_insert(id);
        }
        fits
    }
}

impl Menus {
    /// Says whether `id` may have another child, and reports it if not.
    pub(crate) fn may_build_in(&mut self, id: NodeId) -> bool {
        let has_room = self.tree.has_room_for(1);
        if !has_room {
            self.report_at(id, format!("widgets are left out: {}", Self::out_of_boxes()));
        }
        has_room
    }

    pub(crate) fn out_of_boxes() -> String {
        format!("the open screens are at the limit of {} widgets and parts", limits::BOXES)
    }

    pub(crate) fn report_text_left_out(&mut self) {
        if let Some(id) = self.tree.room.textless.take() {
            let limit = limits::SHOWN_TEXT_BYTES >> 20;
            let why = format!("the open screens are at the limit of {limit} MiB of text");
            self.report_at(id, format!("text is left out: {why}"));
        }
    }
}
