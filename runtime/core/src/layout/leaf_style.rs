//! What taffy asks of a leaf's style, copied out so that measuring can change the tree.

use taffy::style_helpers::auto;
use taffy::{
    CoreStyle, Dimension, LengthPercentage, LengthPercentageAuto, Overflow, Point, Position, Rect,
    Size, SizingMode,
};

pub(super) struct LeafStyle {
    size: Size<Dimension>,
    min_size: Size<LengthPercentageAuto>,
    max_size: Size<LengthPercentageAuto>,
    aspect_ratio: Option<f32>,
    padding: Rect<LengthPercentage>,
    border: Rect<LengthPercentage>,
}

impl LeafStyle {
    #[inline]
    pub fn of(style: &impl CoreStyle, mode: SizingMode) -> Self {
        let (size, min_size, max_size, aspect_ratio) = match mode {
            SizingMode::InherentSize => {
                (style.size(), style.min_size(), style.max_size(), style.aspect_ratio())
            }
            SizingMode::ContentSize => (auto(), auto(), auto(), None),
        };
        Self {
            size,
            min_size,
            max_size,
            aspect_ratio,
            padding: style.padding(),
            border: style.border(),
        }
    }
}

impl CoreStyle for LeafStyle {
    type CustomIdent = String;

    fn overflow(&self) -> Point<Overflow> {
        Point { x: Overflow::Visible, y: Overflow::Visible }
    }

    fn position(&self) -> Position {
        Position::Static
    }

    fn size(&self) -> Size<Dimension> {
        self.size
    }

    fn min_size(&self) -> Size<LengthPercentageAuto> {
        self.min_size
    }

    fn max_size(&self) -> Size<LengthPercentageAuto> {
        self.max_size
    }

    fn aspect_ratio(&self) -> Option<f32> {
        self.aspect_ratio
    }

    fn padding(&self) -> Rect<LengthPercentage> {
        self.padding
    }

    fn border(&self) -> Rect<LengthPercentage> {
        self.border
    }
}
