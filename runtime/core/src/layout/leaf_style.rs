//! What taffy asks of a leaf's style, copied out so that measuring can change the tree.

use taffy::{CoreStyle, Dimension, LengthPercentage, LengthPercentageAuto, Rect, Size};

pub(super) struct LeafStyle {
    size: Size<Dimension>,
    min_size: Size<LengthPercentageAuto>,
    max_size: Size<LengthPercentageAuto>,
    aspect_ratio: Option<f32>,
    padding: Rect<LengthPercentage>,
    border: Rect<LengthPercentage>,
}

impl LeafStyle {
    pub fn of(style: &impl CoreStyle) -> Self {
        Self {
            size: style.size(),
            min_size: style.min_size(),
            max_size: style.max_size(),
            aspect_ratio: style.aspect_ratio(),
            padding: style.padding(),
            border: style.border(),
        }
    }
}

impl CoreStyle for LeafStyle {
    type CustomIdent = String;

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
