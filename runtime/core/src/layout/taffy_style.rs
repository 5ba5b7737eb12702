//! A node's style, in taffy's terms.

use std::iter::{Empty, Map, Once};
use std::slice::Iter;

use menuet_schema::language::{Align, Axis, Edges, Justify, Kind, LayoutStyle, Length, Track};
use taffy::style_helpers::{auto, fr, length, minmax, percent, zero};
use taffy::{
    AlignContent, AlignItems, CoreStyle, Dimension, FlexDirection, FlexWrap, FlexboxContainerStyle,
    FlexboxItemStyle, GenericGridTemplateComponent, GridAutoFlow, GridContainerStyle,
    GridItemStyle, GridPlacement, GridTemplateArea, GridTemplateRepetition, LengthPercentage,
    LengthPercentageAuto, Line, Overflow, Point, Position, Rect, Size, TrackSizingFunction,
};

use super::metrics::Metrics;
use crate::Menus;
use crate::tree::{Arrangement, Node, NodeId, Tree};
use crate::widgets::WidgetState;

#[derive(Clone, Copy)]
pub(super) struct TaffyStyle<'a> {
    tree: &'a Tree,
    node: &'a Node,
    layout: &'a LayoutStyle,
    metrics: &'a Metrics,
}

impl Menus {
    #[inline]
    pub(super) fn taffy_style(&self, id: NodeId) -> TaffyStyle<'_> {
        let node = &self.tree[id];
        TaffyStyle { tree: &self.tree, node, layout: &node.style.layout, metrics: self.metrics(id) }
    }
}

impl<'a> TaffyStyle<'a> {
    fn parent(&self) -> Option<&'a Node> {
        self.tree.box_around(self.node)
    }

    /// A list makes lines by its `columns`.
    fn wraps(&self) -> bool {
        self.layout.wrap && !self.node.is_a(Kind::List) && !self.node.is_a(Kind::Table)
    }

    fn gaps(&self) -> Size<LengthPercentage> {
        Size { width: definite(self.layout.gap[1]), height: definite(self.layout.gap[0]) }
    }

    /// A table's column with no width shares the room equally, whatever is in it.
    fn is_open_field(&self) -> bool {
        self.node.is_a(Kind::Field) && self.layout.width == Length::Auto
    }

    fn main_axis(&self) -> Option<Axis> {
        if let Arrangement::Flex(axis) = self.parent()?.arrangement { Some(axis) } else { None }
    }
}

fn definite(of: Length) -> LengthPercentage {
    match of {
        Length::Auto => zero(),
        Length::Units(units) => length(units),
        Length::Share(share) => percent(share),
    }
}

fn or_auto(of: Length) -> LengthPercentageAuto {
    if of == Length::Auto { auto() } else { definite(of).into() }
}

fn sides<T>(edges: Edges<T>) -> Rect<T> {
    Rect { left: edges.left, right: edges.right, top: edges.top, bottom: edges.bottom }
}

fn align(align: Align) -> AlignItems {
    match align {
        Align::Start => AlignItems::START,
        Align::Center => AlignItems::CENTER,
        Align::End => AlignItems::END,
        Align::Stretch => AlignItems::STRETCH,
    }
}

fn justify(justify: Justify) -> AlignContent {
    match justify {
        Justify::Start => AlignContent::START,
        Justify::Center => AlignContent::CENTER,
        Justify::End => AlignContent::END,
        Justify::SpaceBetween => AlignContent::SPACE_BETWEEN,
        Justify::SpaceAround => AlignContent::SPACE_AROUND,
        Justify::SpaceEvenly => AlignContent::SPACE_EVENLY,
    }
}

// Each of taffy's own defaults builds and drops a whole style, so those that it reads are given.
impl CoreStyle for TaffyStyle<'_> {
    type CustomIdent = String;

    fn position(&self) -> Position {
        Position::Static
    }

    fn overflow(&self) -> Point<Overflow> {
        let overflow = if self.node.is_scroller() { Overflow::Hidden } else { Overflow::Visible };
        Point { x: overflow, y: overflow }
    }

    fn size(&self) -> Size<Dimension> {
        let [width, height] = self.metrics.lengths.map(|of| or_auto(of).into());
        Size { width, height }
    }

    // Never `auto`, which would have taffy measure each child's least content as well.
    fn min_size(&self) -> Size<LengthPercentageAuto> {
        Size {
            width: definite(self.layout.min_width).into(),
            height: definite(self.layout.min_height).into(),
        }
    }

    fn max_size(&self) -> Size<LengthPercentageAuto> {
        Size { width: or_auto(self.layout.max_width), height: or_auto(self.layout.max_height) }
    }

    fn aspect_ratio(&self) -> Option<f32> {
        self.layout.aspect.filter(|_| self.metrics.lengths.contains(&Length::Auto))
    }

    fn margin(&self) -> Rect<LengthPercentageAuto> {
        sides(self.layout.margin.map(or_auto))
    }

    fn padding(&self) -> Rect<LengthPercentage> {
        sides(self.metrics.padding.map(definite))
    }

    fn border(&self) -> Rect<LengthPercentage> {
        sides(Edges::all(length(self.layout.border)))
    }
}

impl FlexboxContainerStyle for TaffyStyle<'_> {
    fn flex_direction(&self) -> FlexDirection {
        if self.node.arrangement == Arrangement::Flex(Axis::Horizontal) {
            FlexDirection::Row
        } else {
            FlexDirection::Column
        }
    }

    fn flex_wrap(&self) -> FlexWrap {
        if self.wraps() { FlexWrap::Wrap } else { FlexWrap::NoWrap }
    }

    fn gap(&self) -> Size<LengthPercentage> {
        self.gaps()
    }

    fn align_content(&self) -> AlignContent {
        if self.wraps() { AlignContent::START } else { AlignContent::STRETCH }
    }

    fn align_items(&self) -> AlignItems {
        align(self.layout.align)
    }

    fn justify_content(&self) -> AlignContent {
        justify(self.layout.justify)
    }
}

impl FlexboxItemStyle for TaffyStyle<'_> {
    fn flex_basis(&self) -> Dimension {
        if self.is_open_field() { zero() } else { auto() }
    }

    fn flex_grow(&self) -> f32 {
        let fills_by_nature = || {
            self.is_open_field()
                || matches!(self.node.state, WidgetState::Rows(_))
                || self.node.is_a(Kind::Spacer) && self.main_length() == Length::Auto
        };
        if self.layout.grow == 0.0 && fills_by_nature() { 1.0 } else { self.layout.grow }
    }

    fn flex_shrink(&self) -> f32 {
        self.layout.shrink.unwrap_or_else(|| {
            let wraps =
                || self.node.is_a(Kind::Label) && self.main_axis() == Some(Axis::Horizontal);
            let gives_way = self.node.holds_scroller || self.layout.grow > 0.0 || wraps();
            let in_scroller = || self.parent().is_some_and(Node::is_scroller);
            f32::from(gives_way && self.main_length() == Length::Auto && !in_scroller())
        })
    }

    fn align_self(&self) -> Option<AlignItems> {
        self.layout.align_self.map(align)
    }
}

impl TaffyStyle<'_> {
    fn main_length(&self) -> Length {
        self.metrics.lengths[usize::from(self.main_axis() != Some(Axis::Horizontal))]
    }
}

type Column<'a> = GenericGridTemplateComponent<String, &'a GridTemplateRepetition<String>>;

fn column<'a>(track: &Track) -> Column<'a> {
    Column::Single(match *track {
        Track::Length(Length::Auto) => auto(),
        Track::Length(width) => definite(width).into(),
        // From zero, so that equal shares are equal whatever is in them.
        Track::Fraction(parts) => minmax(zero(), fr(parts)),
    })
}

impl GridContainerStyle for TaffyStyle<'_> {
    type Repetition<'a>
        = &'a GridTemplateRepetition<String>
    where
        Self: 'a;
    type TemplateTrackList<'a>
        = Map<Iter<'a, Track>, fn(&Track) -> Column<'a>>
    where
        Self: 'a;
    type AutoTrackList<'a>
        = Once<TrackSizingFunction>
    where
        Self: 'a;
    type TemplateLineNames<'a>
        = <taffy::Style as GridContainerStyle>::TemplateLineNames<'a>
    where
        Self: 'a;
    type GridTemplateAreas<'a>
        = Empty<GridTemplateArea<String>>
    where
        Self: 'a;

    fn grid_template_rows(&self) -> Option<Self::TemplateTrackList<'_>> {
        None
    }

    fn grid_template_columns(&self) -> Option<Self::TemplateTrackList<'_>> {
        Some(
            self.node
                .attributes
                .columns
                .as_deref()
                .unwrap_or(&[Track::Fraction(1.0)])
                .iter()
                .map(column),
        )
    }

    fn grid_auto_flow(&self) -> GridAutoFlow {
        GridAutoFlow::Row
    }

    fn grid_auto_rows(&self) -> Self::AutoTrackList<'_> {
        std::iter::once(auto())
    }

    fn grid_auto_columns(&self) -> Self::AutoTrackList<'_> {
        std::iter::once(auto())
    }

    fn grid_template_areas(&self) -> Option<Self::GridTemplateAreas<'_>> {
        None
    }

    fn grid_template_column_names(&self) -> Option<Self::TemplateLineNames<'_>> {
        None
    }

    fn grid_template_row_names(&self) -> Option<Self::TemplateLineNames<'_>> {
        None
    }

    fn gap(&self) -> Size<LengthPercentage> {
        self.gaps()
    }

    fn align_items(&self) -> AlignItems {
        align(self.layout.align)
    }

    fn justify_items(&self) -> AlignItems {
        AlignItems::STRETCH
    }

    fn justify_content(&self) -> AlignContent {
        justify(self.layout.justify)
    }
}

impl GridItemStyle for TaffyStyle<'_> {
    fn justify_self(&self) -> Option<AlignItems> {
        None
    }

    fn grid_column(&self) -> Line<GridPlacement<String>> {
        let columns = self
            .parent()
            .and_then(|grid| grid.attributes.columns.as_ref())
            .map_or(1, |columns| columns.len());
        Line {
            start: GridPlacement::Auto,
            end: GridPlacement::Span(self.layout.span.min(columns as u32) as u16),
        }
    }

    fn align_self(&self) -> Option<AlignItems> {
        self.layout.align_self.map(align)
    }
}
