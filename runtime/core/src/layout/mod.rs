//! The layout pass: sizes from taffy, then each box's place on the canvas.

mod anchored;
mod answers;
mod even_grid;
mod floats;
mod leaf_style;
mod measure;
mod metrics;
mod place;
mod slack;
mod solver;
mod taffy_style;
mod twins;

use taffy::{AvailableSpace, LayoutInput, Line, RequestedAxis, RunMode, SizingMode};

pub(crate) use answers::Answers;
pub(crate) use twins::Twins;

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
        // Innermost first, so that no node is asked while an answer from inside it is out of date.
        while let Some((_, id)) = self.tree.to_lay_out.pop() {
            if self.tree.unmark(id, Dirty::LAYOUT) {
                self.lay_out_again(id);
            }
        }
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
            self.tree[id].answers.clear();
            self.lay_out_alone(
                id,
                [Some(size.width), Some(size.height)],
                [Some(size.width), Some(size.height)],
            );
            self.tree[id].local = Rect::at(crate::Point::ZERO, size);
            self.place(id, Rect::at(crate::Point::ZERO, size));
            self.tree.mark(id, Dirty::ARRANGE);
        } else if self.keeps_its_size(id) {
            self.place(id, self.tree[id].rect);
        } else {
            self.tree.resize_around(id);
        }
    }

    /// Lays out what changed inside `id`, and says whether its parent would find it as it was.
    fn keeps_its_size(&mut self, id: NodeId) -> bool {
        let node = &mut self.tree[id];
        let was_steady = node.answers.is_steady == Some(true);
        let answers = node.answers.take();
        if let Some(input) = node.last_input.filter(|_| node.has_fixed_size()) {
            self.solve(id, input);
            return true;
        }
        answers.filter(|_| !was_steady || self.is_steady(id)).is_some_and(|answers| {
            answers.into_iter().all(|(asked, size)| self.solve(id, asked) == size)
        })
    }

    /// The size that `lay_out_alone` would give with no side known, without placing what is inside.
    fn natural_size(&mut self, id: NodeId, room: [Option<f32>; 2]) -> Size {
        let size = self.solve(id, request([None; 2], room, RunMode::ComputeSize));
        Size::new(size.width, size.height)
    }

    /// Lays out a node whose size is nothing to its parent, and gives that size.
    pub(crate) fn lay_out_alone(
        &mut self,
        id: NodeId,
        known: [Option<f32>; 2],
        room: [Option<f32>; 2],
    ) -> Size {
        let size = self.solve(id, request(known, room, RunMode::PerformLayout));
        self.tree[id].inset = self.insets(id, room[0].unwrap_or(0.0));
        Size::new(size.width, size.height)
    }
}
