//! Spares a column a new layout when only the room below its children changes, as when something
//! above a scroller grows.

use menuet_schema::language::{Axis, Justify, Length};
use taffy::{FlexboxItemStyle, LayoutInput, RunMode, Size};

use crate::Menus;
use crate::tree::{Arrangement, NodeId};

impl Menus {
    /// The size that flexbox would give, if it would leave the children where they are.
    pub(super) fn size_with_other_slack(
        &self,
        id: NodeId,
        input: LayoutInput,
    ) -> Option<Size<f32>> {
        let (node, height) = (&self.tree[id], input.known_dimensions.height?);
        let (before, size) = node.answers.layout()?;
        let (layout, inset) = (&node.style.layout, node.inset.top + node.inset.bottom);
        let keeps_place = |child: &NodeId| {
            let (style, margin) = (self.taffy_style(*child), self.tree[*child].style.layout.margin);
            !self.metrics(*child).has_share
                && ![margin.top, margin.bottom].contains(&Length::Auto)
                && (style.flex_grow(), style.flex_shrink()) == (0.0, 0.0)
        };
        let mut expected = before;
        expected.known_dimensions.height = Some(height);
        expected.available_space.height = input.available_space.height;
        let holds = input.run_mode == RunMode::PerformLayout
            && input == expected
            && input.known_dimensions.width.is_some()
            && height >= inset
            && [layout.min_height, layout.max_height] == [Length::Auto; 2]
            && node.arrangement == Arrangement::Flex(Axis::Vertical)
            && (layout.justify, layout.wrap) == (Justify::Start, false)
            && !matches!(layout.gap[0], Length::Share(_))
            && node.flow.iter().all(keeps_place);
        holds.then_some(Size { height, ..size })
    }
}
