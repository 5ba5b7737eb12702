//! The style properties.

use std::sync::Arc;

use smol_str::SmolStr;

use super::format::{
    AnimationName, Distance, FAR, Flag, FontName, Given, ImageName, Number, OneOf, OrNone, Pair,
    Sides, Whole, format_of, number_in, number_with_unit,
};
use super::paint::{Filling, Paint, Shade, Stroking};
use super::property::properties;
use super::{
    Accepts, Align, Anchor, Direction, Edges, Fill, Justify, Length, Overflow, Shadow, Shape,
    Stroke, TextAlign,
};
use crate::Color;

properties! {
    /// A property that a style, or any widget, may set.
    enum StyleProperty;
    /// A style property with its value.
    enum StyleValue;

    /// Size and spacing. A change lays the widget out again.
    struct LayoutStyle in layout {
        /// The width, padding and border included.
        Width "width" width: Length = Length::Auto, Distance<0, true>;
        /// The height, padding and border included.
        Height "height" height: Length = Length::Auto, Distance<0, true>;
        /// The least width.
        MinWidth "min-width" min_width: Length = Length::Auto, Distance<0, true>;
        /// The least height.
        MinHeight "min-height" min_height: Length = Length::Auto, Distance<0, true>;
        /// The greatest width.
        MaxWidth "max-width" max_width: Length = Length::Auto, Distance<0, true>;
        /// The greatest height.
        MaxHeight "max-height" max_height: Length = Length::Auto, Distance<0, true>;
        /// Width divided by height, where only one of them is set.
        Aspect "aspect" aspect: Option<f32> = None, OrNone<Ratio>;
        /// Its share of the room left over in a row or column.
        Grow "grow" grow: f32 = 0.0, Number<0, FAR>;
        /// Its share of the squeeze when a row or column is too full. By default that is none, unless it has no size of its own and grows, scrolls or is a label in a row.
        Shrink "shrink" shrink: Option<f32> = None, Given<Number<0, FAR>>;
        /// Room between its border and its content.
        Padding "padding" padding: Edges<Length> = Edges::all(Length::ZERO), Sides<Distance<0, false>>;
        /// Room around it.
        Margin "margin" margin: Edges<Length> = Edges::all(Length::ZERO), Sides<Distance<{ -FAR }, true>>;
        /// The width of its border, inside its edge.
        Border "border" border: f32 = 0.0, Number<0, FAR>;
        /// Room between its children: between rows, then between columns.
        Gap "gap" gap: [Length; 2] = [Length::ZERO; 2], Pair<Distance<0, false>>;
        /// Where its children sit across its axis.
        Align "align" align: Align = Align::Stretch, OneOf<Align>;
        /// Where its children sit along its axis.
        Justify "justify" justify: Justify = Justify::Start, OneOf<Justify>;
        /// Where it sits across its parent's axis.
        AlignSelf "align-self" align_self: Option<Align> = None, Given<OneOf<Align>>;
        /// Children that do not fit start a new line.
        Wrap "wrap" wrap: bool = false, Flag;
        /// Where it sits in `layers` or a screen.
        Anchor "anchor" anchor: Anchor = Anchor::TopLeft, OneOf<Anchor>;
        /// Moves it to the right.
        X "x" x: Length = Length::ZERO, Distance<{ -FAR }, false>;
        /// Moves it down.
        Y "y" y: Length = Length::ZERO, Distance<{ -FAR }, false>;
        /// How many columns of a grid it covers.
        Span "span" span: u32 = 1, Whole<1, 1000>;
    }

    /// How the box looks. A change paints it again.
    struct BoxStyle in paint {
        /// The colour or gradient behind its content.
        Fill "fill" fill: Fill = Fill::flat(Color::CLEAR), Filling;
        /// An image or nine-slice, over the fill.
        Background "background" background: Option<SmolStr> = None, OrNone<ImageName>;
        /// Its outline, for drawing and for the pointer.
        Shape "shape" shape: Shape = Shape::Rect, OneOf<Shape>;
        /// The radius of its corners, clockwise from the top left. A percentage is of its shorter side.
        Radius "radius" radius: Edges<Length> = Edges::all(Length::ZERO), Sides<Distance<0, false>>;
        /// The colour of its border: by default, that of its text.
        BorderColor "border-color" border_color: Option<Color> = None, Given<Paint>;
        /// The width of a line outside its edge, which takes no room.
        Outline "outline" outline: f32 = 0.0, Number<0, 1000>;
        /// The colour of its outline: by default, that of its text.
        OutlineColor "outline-color" outline_color: Option<Color> = None, Given<Paint>;
        /// A shadow behind it.
        Shadow "shadow" shadow: Option<Shadow> = None, OrNone<Shade>;
        /// Its content is cut off at its edge.
        Clip "clip" clip: bool = false, Flag;
    }

    /// How text is set. Children inherit these, and a change shapes the text again.
    struct TextStyle in text {
        /// The font, or `font.variant`.
        Font "font" font: SmolStr = SmolStr::new_static("body"), FontName;
        /// The size of the text.
        FontSize "font-size" font_size: f32 = 20.0, Number<0, 4096>;
        /// From 100 to 900, `normal` or `bold`.
        FontWeight "font-weight" font_weight: u32 = 400, Weight;
        /// Where its lines sit. On a button or field with no `justify`, also where its content does.
        TextAlign "text-align" text_align: TextAlign = TextAlign::Start, OneOf<TextAlign>;
        /// From one line to the next. A number under 5, or a percentage, multiplies the font's size.
        LineHeight "line-height" line_height: LineHeight = LineHeight::Times(1.25), Leading;
        /// Extra room after each letter.
        LetterSpacing "letter-spacing" letter_spacing: f32 = 0.0, Number<-1000, 1000>;
        /// What text does when it does not fit: by default a label wraps, and a control ends in an ellipsis.
        Overflow "overflow" overflow: Option<Overflow> = None, Given<OneOf<Overflow>>;
        /// The most lines shown.
        MaxLines "max-lines" max_lines: Option<u32> = None, OrNone<Whole<1, FAR>>;
        /// Which way rows and text run: by default, as the locale does.
        Direction "direction" direction: Direction = Direction::Ltr, OneOf<Direction>;
    }

    /// How text is painted. Children inherit these, and a change paints it again.
    struct InkStyle in ink {
        /// The colour of the text.
        Color "color" color: Color = Color::WHITE, Paint;
        /// A line around each letter.
        TextOutline "text-outline" text_outline: Option<Stroke> = None, OrNone<Stroking>;
        /// A shadow behind the text.
        TextShadow "text-shadow" text_shadow: Option<Shadow> = None, OrNone<Shade>;
    }

    /// What moves or fades a widget with all inside it. A change does no layout and no painting.
    struct TransformStyle in transform {
        /// From 0, unseen, to 1.
        Opacity "opacity" opacity: f32 = 1.0, Number<0, 1>;
        /// Multiplies every colour in it.
        Tint "tint" tint: Color = Color::WHITE, Paint;
        /// Enlarges it about its centre.
        Scale "scale" scale: [f32; 2] = [1.0; 2], Pair<Number<-1000, 1000>>;
        /// Turns it clockwise about its centre, in degrees.
        Rotate "rotate" rotate: f32 = 0.0, Number<{ -FAR }, FAR>;
        /// Shifts it right and down. A percentage is of its own size.
        Offset "offset" offset: [Length; 2] = [Length::ZERO; 2], Pair<Distance<{ -FAR }, false>>;
    }

    /// How it changes over time.
    struct MotionStyle in motion {
        /// How many seconds a change of colour or transform takes.
        Transition "transition" transition: f32 = 0.0, Number<0, 3600>;
        /// An animation that plays when it appears, or enters this state.
        Animate "animate" animate: Option<SmolStr> = None, OrNone<AnimationName>;
        /// An animation that plays when it disappears.
        AnimateOut "animate-out" animate_out: Option<SmolStr> = None, OrNone<AnimationName>;
        /// How many seconds `animate` waits.
        Delay "delay" delay: f32 = 0.0, Number<0, 3600>;
    }
}

impl StyleProperty {
    /// Whether transitions and keyframes can change it.
    pub fn is_animated(self) -> bool {
        use StyleProperty::*;
        matches!(
            self,
            Fill | Background
                | BorderColor
                | OutlineColor
                | Color
                | Opacity
                | Tint
                | Scale
                | Rotate
                | Offset
        )
    }
}

/// Every style property of one widget. Widgets share the groups that they do not change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    /// Size and spacing.
    pub layout: Arc<LayoutStyle>,
    /// How the box looks.
    pub paint: Arc<BoxStyle>,
    /// How text is set.
    pub text: Arc<TextStyle>,
    /// How text is painted.
    pub ink: Arc<InkStyle>,
    /// What moves or fades it.
    pub transform: Arc<TransformStyle>,
    /// How it changes over time.
    pub motion: Arc<MotionStyle>,
}

macro_rules! access_groups {
    ($($group:ident)*) => {
        impl Style {
            /// Sets one property. A group that has that value already stays shared.
            pub fn set(&mut self, value: StyleValue) {
                $(if let Some(old) = self.$group.get(value.property()) {
                    if old != value {
                        Arc::make_mut(&mut self.$group).set(value);
                    }
                    return;
                })*
            }

            /// The value of one property.
            pub fn get(&self, property: StyleProperty) -> Option<StyleValue> {
                None$(.or_else(|| self.$group.get(property)))*
            }
        }
    };
}
access_groups!(layout paint text ink transform motion);

/// The distance from one line of text to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineHeight {
    /// A multiple of the font's size.
    Times(f32),
    /// Canvas units.
    Units(f32),
}

impl LineHeight {
    /// A plain number under this is a multiple.
    pub(super) const LEAST_UNITS: f32 = 5.0;
}

struct Leading;
format_of!(Leading => LineHeight, Accepts::Measure, "a number or a percentage", |value, resolver| {
    Some(match Distance::<0, false>::parse(value, resolver)? {
        Length::Units(units) if units >= LineHeight::LEAST_UNITS => LineHeight::Units(units),
        length => LineHeight::Times(length.of(1.0)),
    })
});

struct Weight;
format_of!(Weight => u32, Accepts::Measure, "a number from 1 to 1000, normal or bold", |value, resolver| {
    match value.as_text() {
        Some("normal") => Some(400),
        Some("bold") => Some(700),
        _ => Whole::<1, 1000>::parse(value, resolver),
    }
});

struct Ratio;
format_of!(Ratio => f32, Accepts::Measure, "a ratio from 0.001 to 1000, as 1.5 or \"16/9\"", |value, _| {
    let ratio = match value.as_text().and_then(|text| text.split_once('/').or_else(|| text.split_once([':', ' ']))) {
        Some((width, height)) => number_in(width)? / number_in(height)?,
        None => value.as_number().or_else(|| number_with_unit(value, ""))?,
    };
    (0.001..=1000.0).contains(&ratio).then_some(ratio as f32)
});
