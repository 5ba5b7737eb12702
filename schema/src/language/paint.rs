//! Colours, gradients, shadows and strokes as property values.

use super::Accepts;
use super::format::{Format, Number, format_of, number_with_unit, words};
use crate::Color;
use crate::model::Value;

/// A colour, or a gradient of two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fill {
    /// The colour, or the gradient's first.
    pub start: Color,
    /// The gradient's second colour: the same as the first for a flat fill.
    pub end: Color,
    /// The gradient's direction, in degrees clockwise from "to top".
    pub angle: u16,
}

impl Fill {
    /// One colour.
    pub const fn flat(color: Color) -> Self {
        Self { start: color, end: color, angle: 180 }
    }

    /// Whether it draws nothing.
    pub fn is_clear(self) -> bool {
        self.start.a == 0 && self.end.a == 0
    }
}

/// A shadow, written as in CSS: `x y blur spread colour`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shadow {
    /// To the right and down.
    pub offset: [f32; 2],
    /// The blur radius.
    pub blur: f32,
    /// How far it is grown before the blur.
    pub spread: f32,
    /// Its colour.
    pub color: Color,
}

/// A line around text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stroke {
    /// Its width.
    pub width: f32,
    /// Its colour.
    pub color: Color,
}

pub(super) struct Paint;
format_of!(Paint => Color, Accepts::Color, "a colour", |value, _| match value {
    Value::Color(color) => Some(*color),
    Value::Text(text) if text == "none" => Some(Color::CLEAR),
    _ => Color::from_css(value.as_text()?),
});

pub(super) struct Filling;
format_of!(Filling => Fill, Accepts::Color, "a colour, or linear-gradient(…) of two", |value, resolver| {
    let gradient = value.as_text().and_then(|text| text.trim().strip_prefix("linear-gradient(")?.strip_suffix(')'));
    let Some(gradient) = gradient else { return Paint::parse(value, resolver).map(Fill::flat) };
    let mut depth = 0_i32;
    let between_parts = |character: char| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0 && character == ','
    };
    let (angle, start, end) = match gradient.split(between_parts).map(str::trim).collect::<Vec<_>>()[..] {
        [start, end] => (180, start, end),
        [direction, start, end] => (gradient_angle(direction)?, start, end),
        _ => return None,
    };
    Some(Fill { start: Color::from_css(start)?, end: Color::from_css(end)?, angle })
});

fn gradient_angle(direction: &str) -> Option<u16> {
    let mut sides: Vec<_> = direction.split_whitespace().collect();
    sides.sort_unstable();
    Some(match sides[..] {
        ["to", "top"] => 0,
        ["right", "to", "top"] => 45,
        ["right", "to"] => 90,
        ["bottom", "right", "to"] => 135,
        ["bottom", "to"] => 180,
        ["bottom", "left", "to"] => 225,
        ["left", "to"] => 270,
        ["left", "to", "top"] => 315,
        _ => {
            let direction = Value::from(direction);
            let degrees =
                number_with_unit(&direction, "deg").or_else(|| number_with_unit(&direction, ""))?;
            degrees.round().rem_euclid(360.0) as u16
        }
    })
}

/// Some numbers, and a colour before or after them.
fn numbers_and_color(
    value: &Value,
    resolver: &mut dyn super::Resolver,
) -> Option<(Vec<f32>, Option<Color>)> {
    let (numbers, others): (Vec<_>, Vec<_>) =
        words(value).into_iter().partition(|word| word.as_number().is_some());
    let color = match &others[..] {
        [] => None,
        [color] => Some(Paint::parse(color, resolver)?),
        _ => return None,
    };
    let numbers = numbers.iter().map(|number| Number::<-1000, 1000>::parse(number, resolver));
    Some((numbers.collect::<Option<_>>()?, color))
}

pub(super) struct Shade;
format_of!(Shade => Shadow, Accepts::Measure, "x, y, a blur, a spread and a colour, as \"0 4 12 black\"", |value, resolver| {
    let (numbers, color) = numbers_and_color(value, resolver)?;
    let (offset, blur, spread) = match numbers[..] {
        [x, y] => ([x, y], 0.0, 0.0),
        [x, y, blur] => ([x, y], blur, 0.0),
        [x, y, blur, spread] => ([x, y], blur, spread),
        _ => return None,
    };
    (blur >= 0.0).then_some(Shadow { offset, blur, spread, color: color.unwrap_or(Color { a: 128, ..Color::CLEAR }) })
});

pub(super) struct Stroking;
format_of!(Stroking => Stroke, Accepts::Measure, "a width and a colour, as \"2 black\"", |value, resolver| {
    let (numbers, color) = numbers_and_color(value, resolver)?;
    let [width] = numbers[..] else { return None };
    (width >= 0.0).then_some(Stroke { width, color: color.unwrap_or(Color::rgb(0, 0, 0)) })
});
