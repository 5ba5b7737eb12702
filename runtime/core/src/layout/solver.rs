//! Our tree, as taffy's low-level traits see it.

use menuet_schema::language::Edges;
use slotmap::{Key, KeyData};
use taffy::{
    Layout, LayoutFlexboxContainer, LayoutGridContainer, LayoutInput, LayoutOutput,
    LayoutPartialTree, RunMode, TraversePartialTree,
};

use super::taffy_style::TaffyStyle;
use crate::tree::{Arrangement, Dirty, NodeId, Placement, Tree};
use crate::{Menus, Rect};

/// The stack that a grid leaves for all that is inside it, but other grids. Unoptimised, each takes
/// over 20 KiB, so deep ones move to a fresh stack before they fill a small one.
const SPARE_STACK: usize = 512 << 10;
const FRESH_STACK: usize = 2 << 20;

/// Keeps taffy's traits off the public type.
struct Solver<'a>(&'a mut Menus);

fn ours(id: taffy::NodeId) -> NodeId {
    KeyData::from_ffi(id.into()).into()
}

fn theirs(id: &NodeId) -> taffy::NodeId {
    id.data().as_ffi().into()
}

impl Menus {
    pub(super) fn solve(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        Solver(self).compute_child_layout(theirs(&id), input)
    }

    fn refresh_flow(&mut self, id: NodeId) {
        fn gather(tree: &Tree, id: NodeId, flow: &mut Vec<NodeId>) {
            for child in &tree[id].children {
                match &tree[*child] {
                    node if !node.visible || node.placement != Placement::Flow => {}
                    node if node.arrangement == Arrangement::Transparent => {
                        gather(tree, *child, flow)
                    }
                    _ => flow.push(*child),
                }
            }
        }
        if self.tree.unmark(id, Dirty::FLOW) {
            let mut flow = std::mem::take(&mut self.tree[id].flow);
            flow.clear();
            gather(&self.tree, id, &mut flow);
            self.tree[id].flow = flow;
        }
    }
}

impl TraversePartialTree for Solver<'_> {
    type ChildIter<'a>
        = std::iter::Map<std::slice::Iter<'a, NodeId>, fn(&NodeId) -> taffy::NodeId>
    where
        Self: 'a;

    fn child_ids(&self, parent: taffy::NodeId) -> Self::ChildIter<'_> {
        self.0.tree[ours(parent)].flow.iter().map(theirs)
    }

    fn child_count(&self, parent: taffy::NodeId) -> usize {
        self.0.tree[ours(parent)].flow.len()
    }

    fn get_child_id(&self, parent: taffy::NodeId, index: usize) -> taffy::NodeId {
        theirs(&self.0.tree[ours(parent)].flow[index])
    }
}

impl LayoutPartialTree for Solver<'_> {
    type CoreContainerStyle<'a>
        = TaffyStyle<'a>
    where
        Self: 'a;
    type CustomIdent = String;

    fn get_core_container_style(&self, id: taffy::NodeId) -> TaffyStyle<'_> {
        self.0.taffy_style(ours(id))
    }

    fn set_unrounded_layout(&mut self, id: taffy::NodeId, layout: &Layout) {
        let node = &mut self.0.tree[ours(id)];
        let taffy::Rect { top, right, bottom, left } = layout.padding + layout.border;
        node.local =
            Rect::new(layout.location.x, layout.location.y, layout.size.width, layout.size.height);
        node.inset = Edges { top, right, bottom, left };
    }

    fn compute_child_layout(&mut self, id: taffy::NodeId, input: LayoutInput) -> LayoutOutput {
        let (menus, taffy_id, id) = (&mut *self.0, id, ours(id));
        let input = menus.taffy_style(id).essence(input);
        if let Some(size) = menus.tree[id].answers.get(&input) {
            return LayoutOutput::from_outer_size(size);
        }
        menus.work.layouts += 1;
        menus.refresh_flow(id);
        let node = &mut menus.tree[id];
        if input.run_mode == RunMode::PerformLayout {
            node.last_input = Some(input);
            node.dirty |= Dirty::PLACE;
        }
        let output = match node.arrangement {
            Arrangement::Ring => menus.lay_out_ring(id, input),
            _ if node.flow.is_empty() => menus.lay_out_leaf(id, input),
            Arrangement::Flex(_) => taffy::compute_flexbox_layout(self, taffy_id, input),
            Arrangement::Grid => stacker::maybe_grow(SPARE_STACK, FRESH_STACK, || {
                taffy::compute_grid_layout(self, taffy_id, input)
            }),
            _ => menus.lay_out_layers(id, input),
        };
        self.0.tree[id].answers.add(input, output.size);
        LayoutOutput::from_outer_size(output.size)
    }
}

macro_rules! container {
    ($trait:ident: $own_type:ident $own:ident, $child_type:ident $child:ident) => {
        impl $trait for Solver<'_> {
            type $own_type<'a>
                = TaffyStyle<'a>
            where
                Self: 'a;
            type $child_type<'a>
                = TaffyStyle<'a>
            where
                Self: 'a;

            fn $own(&self, id: taffy::NodeId) -> TaffyStyle<'_> {
                self.0.taffy_style(ours(id))
            }

            fn $child(&self, id: taffy::NodeId) -> TaffyStyle<'_> {
                self.0.taffy_style(ours(id))
            }
        }
    };
}
container!(LayoutFlexboxContainer: FlexboxContainerStyle get_flexbox_container_style, FlexboxItemStyle get_flexbox_child_style);
container!(LayoutGridContainer: GridContainerStyle get_grid_container_style, GridItemStyle get_grid_child_style);
