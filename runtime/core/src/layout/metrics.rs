//! What layout reads of a node again and again, worked out once for each change to it.

use menuet_schema::language::{Edges, Kind, LayoutStyle, Length};
use taffy::{AvailableSpace, LayoutInput, Size, SizingMode};

use crate::Menus;
use crate::tree::{Arrangement, NodeId, Placement};

/// The most of a fixed width or height that each side of a built-in padding takes.
const SOFT_PADDING_SHARE: [f32; 2] = [0.1, 0.125];

#[derive(Clone, Copy)]
pub(super) struct Metrics {
    /// Its width and height, which a menu gives to items that have none.
    pub lengths: [Length; 2],
    pub padding: Edges<Length>,
    /// Some length of it is a share of its parent's.
    pub has_share: bool,
    is_padding_soft: bool,
}

impl Metrics {
    /// Whether they equal `other`, which are those of a node with the same layout style.
    #[inline]
    pub fn agree_with(&self, other: &Self) -> bool {
        let ([width, height], others) = (self.lengths, other.lengths);
        width == others[0] && height == others[1] && self.is_padding_soft == other.is_padding_soft
    }

    /// `input` without what cannot matter to this node, so that more questions are the same one.
    pub fn essence(&self, mut input: LayoutInput) -> LayoutInput {
        if !self.has_share {
            input.parent_size = Size::NONE;
        }
        let is_sized = input.sizing_mode == SizingMode::InherentSize;
        let room = |known: Option<f32>, own, room| match (known, own) {
            (Some(size), _) => AvailableSpace::Definite(size),
            (None, Length::Units(size)) if is_sized => AvailableSpace::Definite(size),
            _ => room,
        };
        let (known, Size { width, height }) = (input.known_dimensions, input.available_space);
        input.available_space = Size {
            width: room(known.width, self.lengths[0], width),
            height: room(known.height, self.lengths[1], height),
        };
        input
    }
}

fn softened(padding: Edges<Length>, lengths: [Length; 2]) -> Edges<Length> {
    let soft = |side, axis: usize| match (side, lengths[axis]) {
        (Length::Units(side), Length::Units(size)) => {
            Length::Units(side.min(size * SOFT_PADDING_SHARE[axis]))
        }
        _ => side,
    };
    Edges {
        top: soft(padding.top, 1),
        right: soft(padding.right, 0),
        bottom: soft(padding.bottom, 1),
        left: soft(padding.left, 0),
    }
}

impl Menus {
    #[inline]
    pub(super) fn metrics(&self, id: NodeId) -> &Metrics {
        self.tree[id].answers.metrics.get_or_init(|| self.work_out_metrics(id))
    }

    fn work_out_metrics(&self, id: NodeId) -> Metrics {
        let node = &self.tree[id];
        let LayoutStyle { min_width, min_height, max_width, max_height, padding, margin, .. } =
            &*node.style.layout;
        let (lengths, is_share) = (self.lengths(id), |of: &Length| matches!(of, Length::Share(_)));
        let has_share =
            |of: &Edges<Length>| [of.top, of.right, of.bottom, of.left].iter().any(is_share);
        let is_soft = self.styler.is_padding_soft(node.look);
        Metrics {
            lengths,
            is_padding_soft: is_soft,
            padding: if is_soft { softened(*padding, lengths) } else { *padding },
            has_share: lengths.iter().any(is_share)
                || [min_width, min_height, max_width, max_height].into_iter().any(is_share)
                || has_share(padding)
                || has_share(margin),
        }
    }

    fn lengths(&self, id: NodeId) -> [Length; 2] {
        let node = &self.tree[id];
        let LayoutStyle { width, height, .. } = *node.style.layout;
        let is_least = node.shows_choices() && matches!(width, Length::Units(_));
        let width = if is_least { Length::Auto } else { width };
        let own = if node.upright { [height, width] } else { [width, height] };
        let is_item =
            node.is_widget && node.placement == Placement::Flow && own.contains(&Length::Auto);
        let parent = is_item.then(|| self.tree.box_around(node)).flatten();
        match parent.filter(|parent| parent.is_a(Kind::Menu)) {
            Some(menu) => {
                let of_menu = [menu.attributes.item_width, menu.attributes.item_height];
                [0, 1].map(|axis| if own[axis] == Length::Auto { of_menu[axis] } else { own[axis] })
            }
            None => own,
        }
    }

    /// The padding and border of `id` in a parent this wide.
    pub(super) fn insets(&self, id: NodeId, parent_width: f32) -> Edges<f32> {
        let border = self.tree[id].style.layout.border;
        self.metrics(id).padding.map(|side| side.of(parent_width) + border)
    }

    /// Whether `id` is as high at any width, so that a wider window need not ask it again.
    pub(super) fn is_steady(&mut self, id: NodeId) -> bool {
        if let Some(known) = self.tree[id].answers.is_steady {
            return known;
        }
        self.refresh_flow(id);
        let (node, has_share) = (&self.tree[id], self.metrics(id).has_share);
        let is_steady = match node.arrangement {
            _ if has_share || node.style.layout.aspect.is_some() => false,
            Arrangement::Ring => false,
            _ if node.flow.is_empty() => self.has_steady_content(id),
            Arrangement::Flex(_) if !node.style.layout.wrap => (0..node.flow.len()).all(|index| {
                let child = self.tree[id].flow[index];
                let metrics = self.metrics(child);
                matches!(metrics.lengths[1], Length::Units(_)) && !metrics.has_share
                    || self.is_steady(child)
            }),
            _ => false,
        };
        *self.tree[id].answers.is_steady.insert(is_steady)
    }
}
