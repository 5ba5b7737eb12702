//! The layout pass: sizes from taffy, then each box's place on the canvas.

mod anchored;
mod floats;
mod measure;
mod place;
mod solver;
mod taffy_style;

use taffy::{AvailableSpace, LayoutInput, Line, RequestedAxis, RunMode, SizingMode};

use crate::tree::{Dirty, NodeId};
use crate::{Menus, Rect, Size};

/// Asks for a node's layout at `known` width and height, where given, in a parent of size `room`.
fn request(known: [Option<f32>; 2], room: [Option<f32>; 2], run_mode: RunMode) -> LayoutInput {
    let size = |[width, height]: [Option<f32>; 2]| taffy::Size { width, height };
    LayoutInput {
        run_mode,
        sizing_mode: SizingMode::InherentSize,
        axis: RequestedAxis::Both,
        known_dimensions: size(known),
        known_dimensions_are_definite: taffy::Size { width: true, height: true },
        parent_size: size(room),
        available_space: size(room)
            .map(|room| room.map_or(AvailableSpace::MaxContent, AvailableSpace::Definite)),
        vertical_margins_are_collapsible: Line::FALSE,
    }
}

impl Menus {
    pub(crate) fn layout_pass(&mut self) {
        let mut queue = std::mem::take(&mut self.tree.to_lay_out);
        self.tree.sort_outermost_last(&mut queue);
        while let Some(id) = queue.pop() {
            if self.tree.unmark(id, Dirty::LAYOUT) {
                self.lay_out_again(id);
            }
        }
        self.tree.to_lay_out = queue;
        // Arranging one node may ask for another, as a list's rows do for what is in them.
        while let Some(id) = self.tree.to_arrange.pop() {
            if self.tree.unmark(id, Dirty::ARRANGE) {
                self.arrange(id);
            }
        }
    }

    fn lay_out_again(&mut self, id: NodeId) {
        let node = &self.tree[id];
        if node.parent.is_none() {
            let size = self.stacks[node.screen].view.size;
            self.lay_out_alone(
                id,
                [Some(size.width), Some(size.height)],
                [Some(size.width), Some(size.height)],
            );
            self.tree[id].local = Rect::at(crate::Point::ZERO, size);
            self.place(id, Rect::at(crate::Point::ZERO, size));
            self.tree.mark(id, Dirty::ARRANGE);
        } else if let Some(input) = node.last_input {
            self.solve(id, input);
            self.place(id, self.tree[id].rect);
        }
    }

    /// Lays out a node whose size is nothing to its parent, and gives that size.
    pub(crate) fn lay_out_alone(
        &mut self,
        id: NodeId,
        known: [Option<f32>; 2],
        room: [Option<f32>; 2],
    ) -> Size {
        let size = self.solve(id, request(known, room, RunMode::PerformLayout)).size;
        self.tree[id].inset = self.insets(id, room[0].unwrap_or(0.0));
        Size::new(size.width, size.height)
    }
}
