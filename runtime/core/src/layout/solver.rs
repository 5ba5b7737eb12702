//! Our tree, as taffy's low-level traits see it.

use menuet_schema::language::Edges;
use slotmap::{Key, KeyData};
use taffy::{
    Layout, LayoutFlexboxContainer, LayoutGridContainer, LayoutInput, LayoutOutput,
    LayoutPartialTree, RequestedAxis, RunMode, Size, TraversePartialTree,
};

use super::taffy_style::TaffyStyle;
use super::twins::Exchange;
use crate::tree::{Arrangement, Children, Dirty, NodeId, Placement, Tree};
use crate::{Menus, Rect};

/// The stack that a grid leaves for all that is inside it, but other grids. Unoptimised, each takes
/// over 20 KiB, so deep ones move to a fresh stack before they fill a small one.
const SPARE_STACK: usize = 512 << 10;
const FRESH_STACK: usize = 2 << 20;

/// Keeps taffy's traits off the public type, for the layout of one container.
struct Solver<'a> {
    menus: &'a mut Menus,
    /// Where to note what passes with each child.
    exchanges: Option<&'a mut Vec<Exchange>>,
    /// How many of the children taffy is told of.
    most_children: usize,
}

impl<'a> Solver<'a> {
    fn new(menus: &'a mut Menus, exchanges: Option<&'a mut Vec<Exchange>>) -> Self {
        Self { menus, exchanges, most_children: usize::MAX }
    }

    fn children(&self, parent: taffy::NodeId) -> &[NodeId] {
        let flow = &self.menus.tree[ours(parent)].flow;
        &flow[..flow.len().min(self.most_children)]
    }
}

fn ours(id: taffy::NodeId) -> NodeId {
    KeyData::from_ffi(id.into()).into()
}

fn theirs(id: &NodeId) -> taffy::NodeId {
    id.data().as_ffi().into()
}

/// `size` without the side that is not asked for, whose changes are then nobody's concern.
fn along(axis: RequestedAxis, size: Size<f32>) -> Size<f32> {
    match axis {
        RequestedAxis::Horizontal => Size { height: 0.0, ..size },
        RequestedAxis::Vertical => Size { width: 0.0, ..size },
        RequestedAxis::Both => size,
    }
}

impl Menus {
    /// The size of `id`, along the axes that are asked for.
    #[inline]
    pub(super) fn solve(&mut self, id: NodeId, input: LayoutInput) -> Size<f32> {
        let input = self.metrics(id).essence(input);
        let known = self.tree[id].answers.get(&input);
        known.map_or_else(|| self.solve_anew(id, input), |size| along(input.axis, size))
    }

    fn solve_anew(&mut self, id: NodeId, input: LayoutInput) -> Size<f32> {
        if input.axis == RequestedAxis::Vertical
            && let Some(height) = self.tree[id].answers.height(&input)
            && self.is_steady(id)
        {
            return Size { width: 0.0, height };
        }
        self.work.layouts += 1;
        self.refresh_flow(id);
        let node = &mut self.tree[id];
        if input.run_mode == RunMode::PerformLayout {
            node.last_input = Some(input);
            node.dirty |= Dirty::PLACE;
        }
        let node = &self.tree[id];
        let size = match node.arrangement {
            Arrangement::Ring => self.lay_out_ring(id, input).size,
            _ if node.flow.is_empty() => self.lay_out_leaf(id, input).size,
            Arrangement::Flex(_) if let Some(size) = self.size_with_other_slack(id, input) => size,
            Arrangement::Flex(_) => self.lay_out_like_twin(id, input, |menus, exchanges| {
                taffy::compute_flexbox_layout(
                    &mut Solver::new(menus, exchanges),
                    theirs(&id),
                    input,
                )
                .size
            }),
            Arrangement::Grid => {
                stacker::maybe_grow(SPARE_STACK, FRESH_STACK, || self.lay_out_grid(id, input))
            }
            _ => self.lay_out_layers(id, input).size,
        };
        let size = along(input.axis, size);
        self.tree[id].answers.add(input, size);
        size
    }

    fn lay_out_grid(&mut self, id: NodeId, input: LayoutInput) -> Size<f32> {
        let grid = |mut solver: Solver, input| {
            taffy::compute_grid_layout(&mut solver, theirs(&id), input).size
        };
        let even = self.lay_out_even_grid(id, input, |menus, most_children, input, exchanges| {
            grid(Solver { menus, exchanges: Some(exchanges), most_children }, input)
        });
        even.unwrap_or_else(|| grid(Solver::new(self, None), input))
    }

    pub(super) fn refresh_flow(&mut self, id: NodeId) {
        fn gather(tree: &Tree, id: NodeId, flow: &mut Children) {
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
        self.children(parent).iter().map(theirs)
    }

    fn child_count(&self, parent: taffy::NodeId) -> usize {
        self.children(parent).len()
    }

    fn get_child_id(&self, parent: taffy::NodeId, index: usize) -> taffy::NodeId {
        theirs(&self.children(parent)[index])
    }
}

impl LayoutPartialTree for Solver<'_> {
    type CoreContainerStyle<'a>
        = TaffyStyle<'a>
    where
        Self: 'a;
    type CustomIdent = String;

    fn get_core_container_style(&self, id: taffy::NodeId) -> TaffyStyle<'_> {
        self.menus.taffy_style(ours(id))
    }

    fn set_unrounded_layout(&mut self, id: taffy::NodeId, layout: &Layout) {
        let node = &mut self.menus.tree[ours(id)];
        let taffy::Rect { top, right, bottom, left } = layout.padding + layout.border;
        node.local =
            Rect::new(layout.location.x, layout.location.y, layout.size.width, layout.size.height);
        node.inset = Edges { top, right, bottom, left };
    }

    fn compute_child_layout(&mut self, id: taffy::NodeId, input: LayoutInput) -> LayoutOutput {
        let (child, size) = (ours(id), self.menus.solve(ours(id), input));
        if let Some(exchanges) = &mut self.exchanges {
            exchanges.push(Exchange { child, input, size });
        }
        LayoutOutput::from_outer_size(size)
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
                self.menus.taffy_style(ours(id))
            }

            fn $child(&self, id: taffy::NodeId) -> TaffyStyle<'_> {
                self.menus.taffy_style(ours(id))
            }
        }
    };
}
container!(LayoutFlexboxContainer: FlexboxContainerStyle get_flexbox_container_style, FlexboxItemStyle get_flexbox_child_style);
container!(LayoutGridContainer: GridContainerStyle get_grid_container_style, GridItemStyle get_grid_child_style);
