//! The words that properties choose among.

use crate::keywords;

keywords! {
    /// Where children sit across a container's axis.
    pub enum Align {
        Start = "start",
        Center = "center",
        End = "end",
        Stretch = "stretch",
    }
}

keywords! {
    /// Where children sit along a container's axis.
    pub enum Justify {
        Start = "start",
        Center = "center",
        End = "end",
        SpaceBetween = "space-between",
        SpaceAround = "space-around",
        SpaceEvenly = "space-evenly",
    }
}

keywords! {
    /// Where a child of `layers` or of a screen sits.
    pub enum Anchor {
        TopLeft = "top-left",
        Top = "top",
        TopRight = "top-right",
        Left = "left",
        Center = "center",
        Right = "right",
        BottomLeft = "bottom-left",
        Bottom = "bottom",
        BottomRight = "bottom-right",
        Fill = "fill",
    }
}

keywords! {
    /// The outline of a box.
    pub enum Shape {
        Rect = "rect",
        Disc = "disc",
    }
}

keywords! {
    /// Where lines of text sit. `start` and `end` follow the writing direction.
    pub enum TextAlign {
        Start = "start",
        Center = "center",
        End = "end",
        Left = "left",
        Right = "right",
    }
}

keywords! {
    /// What text does when it does not fit.
    pub enum Overflow {
        Wrap = "wrap",
        Ellipsis = "ellipsis",
        Shrink = "shrink",
        Clip = "clip",
    }
}

keywords! {
    /// Which way rows and text run.
    pub enum Direction {
        Ltr = "ltr",
        Rtl = "rtl",
    }
}

keywords! {
    /// A direction of travel.
    pub enum Axis {
        Horizontal = "horizontal",
        Vertical = "vertical",
    }
}

keywords! {
    /// How a menu places its items.
    pub enum MenuLayout {
        Column = "column",
        Row = "row",
        Grid = "grid",
        Ring = "ring",
    }
}

keywords! {
    /// How directions move among a menu's items.
    pub enum Navigation {
        Step = "step",
        Spatial = "spatial",
        Point = "point",
        None = "none",
    }
}

keywords! {
    /// When a button activates.
    pub enum ActivateOn {
        Release = "release",
        Press = "press",
    }
}

keywords! {
    /// When directions change a control's value.
    pub enum AdjustOn {
        Focus = "focus",
        Confirm = "confirm",
    }
}

keywords! {
    /// Where a button's icon sits.
    pub enum IconSide {
        Start = "start",
        Top = "top",
    }
}

keywords! {
    /// Where the bar of `tabs` sits.
    pub enum TabSide {
        Top = "top",
        Start = "start",
    }
}

keywords! {
    /// How an image fills its box.
    pub enum ImageFit {
        Contain = "contain",
        Cover = "cover",
        Stretch = "stretch",
        None = "none",
    }
}

keywords! {
    /// How an image is sampled.
    pub enum Filter {
        Linear = "linear",
        Nearest = "nearest",
    }
}

keywords! {
    /// How a nine-slice fills its edges and middle.
    pub enum SliceEdges {
        Stretch = "stretch",
        Tile = "tile",
    }
}

keywords! {
    /// Whose binding is meant.
    pub enum BindingDevice {
        Keyboard = "keyboard",
        Pad = "pad",
    }
}

keywords! {
    /// The pace of an animation.
    pub enum Easing {
        Linear = "linear",
        In = "in",
        Out = "out",
        InOut = "in-out",
        Back = "back",
        Bounce = "bounce",
        Step = "step",
    }
}

keywords! {
    /// Whom a stack serves.
    pub enum Sharing {
        Shared = "shared",
        Opener = "opener",
        Each = "each",
        Split = "split",
    }
}
