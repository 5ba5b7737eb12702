//! How the values of properties are written. Constants and computed values are read alike.

use std::marker::PhantomData;
use std::sync::Arc;

use smol_str::SmolStr;

use crate::Keyword;
use crate::model::{Hotkey, Id, TargetId, Value};

/// Sizes stay small enough that sums of them are exact to a fraction of a pixel.
pub(super) const FAR: i32 = 1_000_000;

/// The types of expression that a property takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepts {
    /// True or false.
    Bool,
    /// A number.
    Number,
    /// A number, or text that holds one or more values.
    Measure,
    /// A colour, or text that holds one.
    Color,
    /// One of these words.
    Keyword(&'static [&'static str]),
    /// Text that names something of this kind.
    Reference(Reference),
    /// Text.
    Text,
    /// Any value.
    Any,
    /// The names of hotkeys, never computed.
    Hotkeys,
    /// The path of a widget, never computed.
    Widget,
    /// Words of the designer's choosing, never computed.
    Names,
}

/// What a name that may be computed refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    /// A media path, an atlas element or a host texture.
    Image,
    /// A font, or `font.variant`.
    Font,
    /// An animation.
    Animation,
    /// A message.
    Message,
}

/// Looks up the names in a property's value. It reports those that it does not know.
pub trait Resolver {
    /// Whether a number out of range is brought into it, and not refused.
    fn clamps(&self) -> bool;
    /// The hotkey called `name`.
    fn hotkey(&mut self, name: &str) -> Option<Id<Hotkey>>;
    /// The widget at `path`.
    fn widget(&mut self, path: &str) -> Option<TargetId>;
    /// Notes that the value refers to `name`.
    fn refer(&mut self, to: Reference, name: &str);
}

/// The resolver for computed values, which name no hotkey or widget.
#[derive(Clone, Copy, Debug)]
pub struct AtRunTime;

impl Resolver for AtRunTime {
    fn clamps(&self) -> bool {
        true
    }
    fn hotkey(&mut self, _: &str) -> Option<Id<Hotkey>> {
        None
    }
    fn widget(&mut self, _: &str) -> Option<TargetId> {
        None
    }
    fn refer(&mut self, _: Reference, _: &str) {}
}

/// A way of writing a property's value.
pub(super) trait Format {
    type Output;
    const ACCEPTS: Accepts;
    fn expected() -> String;
    fn parse(value: &Value, resolver: &mut dyn Resolver) -> Option<Self::Output>;
}

/// Declares a [`Format`]: `Name<generics> -> Output, accepts, expected, |value, resolver| body`.
macro_rules! format_of {
    ($name:ty $([$($generics:tt)*])? => $output:ty, $accepts:expr, $expected:expr,
     |$value:pat_param, $resolver:pat_param| $body:expr) => {
        impl$(<$($generics)*>)? $crate::language::format::Format for $name {
            type Output = $output;
            const ACCEPTS: $crate::language::Accepts = $accepts;
            fn expected() -> String {
                $expected.into()
            }
            fn parse(
                $value: &$crate::model::Value,
                $resolver: &mut dyn $crate::language::Resolver,
            ) -> Option<$output> {
                $body
            }
        }
    };
}
pub(super) use format_of;

/// A distance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// Left to the layout.
    Auto,
    /// Canvas units.
    Units(f32),
    /// A share of something, where 1 is all of it.
    Share(f32),
}

impl Length {
    /// No distance.
    pub const ZERO: Self = Self::Units(0.0);

    /// In canvas units, where a share is of `whole`. `auto` is 0.
    pub fn of(self, whole: f32) -> f32 {
        match self {
            Self::Auto => 0.0,
            Self::Units(units) => units,
            Self::Share(share) => share * whole,
        }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Edges<T> {
    /// The top side, or the top left corner.
    pub top: T,
    /// The right side, or the top right corner.
    pub right: T,
    /// The bottom side, or the bottom right corner.
    pub bottom: T,
    /// The left side, or the bottom left corner.
    pub left: T,
}

impl<T: Copy> Edges<T> {
    /// The same on every side.
    pub const fn all(value: T) -> Self {
        Self { top: value, right: value, bottom: value, left: value }
    }

    /// One to four values, in the order of CSS.
    pub fn from_css(values: &[T]) -> Option<Self> {
        match *values {
            [all] => Some(Self::all(all)),
            [top, right] => Some(Self { top, right, bottom: top, left: right }),
            [top, right, bottom] => Some(Self { top, right, bottom, left: right }),
            [top, right, bottom, left] => Some(Self { top, right, bottom, left }),
            _ => None,
        }
    }

    /// Each side, through `change`.
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Edges<U> {
        Edges {
            top: change(self.top),
            right: change(self.right),
            bottom: change(self.bottom),
            left: change(self.left),
        }
    }
}

/// A column of a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Track {
    /// This wide.
    Length(Length),
    /// This many parts of the room that is left.
    Fraction(f32),
}

/// The space-separated words of `value`, each as a number if it reads as one.
pub(super) fn words(value: &Value) -> Vec<Value> {
    const MOST: usize = 1024;
    let Value::Text(text) = value else { return vec![value.clone()] };
    let mut depth = 0_i32;
    let between_words = |character: char| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0 && character.is_whitespace()
    };
    let word = |word: &str| number_in(word).map_or_else(|| word.into(), Value::Number);
    text.split(between_words).filter(|word| !word.is_empty()).take(MOST).map(word).collect()
}

pub(super) fn number_in(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

pub(super) fn number_with_unit(value: &Value, unit: &str) -> Option<f64> {
    number_in(value.as_text()?.trim().strip_suffix(unit)?)
}

fn within(number: f64, min: i32, max: i32, resolver: &dyn Resolver) -> Option<f32> {
    let clamped = number.clamp(min.into(), max.into());
    (clamped == number || resolver.clamps() && !number.is_nan()).then_some(clamped as f32)
}

pub(super) struct Flag;
format_of!(Flag => bool, Accepts::Bool, "#true or #false", |value, _| match value {
    Value::Bool(flag) => Some(*flag),
    _ => None,
});

pub(super) struct Number<const MIN: i32, const MAX: i32>;
format_of!(
    Number<MIN, MAX> [const MIN: i32, const MAX: i32] => f32,
    Accepts::Number,
    format!("a number from {MIN} to {MAX}"),
    |value, resolver| within(value.as_number()?, MIN, MAX, resolver)
);

pub(super) struct Whole<const MIN: i32, const MAX: i32>;
format_of!(
    Whole<MIN, MAX> [const MIN: i32, const MAX: i32] => u32,
    Accepts::Number,
    format!("a whole number from {MIN} to {MAX}"),
    |value, resolver| {
        let number = Number::<MIN, MAX>::parse(value, resolver)?;
        (number.fract() == 0.0 || resolver.clamps()).then_some(number.round() as u32)
    }
);

/// A number of the game's, kept exact.
pub(super) struct Quantity;
format_of!(Quantity => f64, Accepts::Number, "a number", |value, _| {
    value.as_number().filter(|number| number.is_finite())
});

/// A length of at least `MIN`, which may be `auto` if `AUTO`.
pub(super) struct Distance<const MIN: i32, const AUTO: bool>;
format_of!(
    Distance<MIN, AUTO> [const MIN: i32, const AUTO: bool] => Length,
    Accepts::Measure,
    format!("a number from {MIN} to {FAR}{} a percentage{}", if AUTO { "," } else { " or" }, if AUTO { " or auto" } else { "" }),
    |value, resolver| match value {
        Value::Text(text) if text == "auto" => AUTO.then_some(Length::Auto),
        Value::Text(text) if !text.ends_with('%') => within(number_in(text)?, MIN, FAR, resolver).map(Length::Units),
        Value::Text(_) => Some(Length::Share(within(number_with_unit(value, "%")?, MIN, FAR, resolver)? / 100.0)),
        _ => within(value.as_number()?, MIN, FAR, resolver).map(Length::Units),
    }
);

fn several<F: Format>(value: &Value, resolver: &mut dyn Resolver) -> Option<Vec<F::Output>> {
    words(value).iter().map(|word| F::parse(word, resolver)).collect()
}

pub(super) struct Sides<F>(PhantomData<F>);
format_of!(
    Sides<F> [F: Format<Output: Copy>] => Edges<F::Output>,
    Accepts::Measure,
    format!("one to four values, each {}", F::expected()),
    |value, resolver| Edges::from_css(&several::<F>(value, resolver)?)
);

pub(super) struct Pair<F>(PhantomData<F>);
format_of!(
    Pair<F> [F: Format<Output: Copy>] => [F::Output; 2],
    Accepts::Measure,
    format!("one or two values, each {}", F::expected()),
    |value, resolver| match several::<F>(value, resolver)?[..] {
        [both] => Some([both; 2]),
        [first, second] => Some([first, second]),
        _ => None,
    }
);

/// A property whose default is to have no value.
pub(super) struct Given<F>(PhantomData<F>);
format_of!(Given<F> [F: Format] => Option<F::Output>, F::ACCEPTS, F::expected(), |value, resolver| {
    F::parse(value, resolver).map(Some)
});

/// The same, which `none` or empty text goes back to.
pub(super) struct OrNone<F>(PhantomData<F>);
format_of!(OrNone<F> [F: Format] => Option<F::Output>, F::ACCEPTS, F::expected() + ", or none", |value, resolver| {
    if matches!(value.as_text(), Some("none" | "")) { Some(None) } else { F::parse(value, resolver).map(Some) }
});

pub(super) struct OneOf<K>(PhantomData<K>);
format_of!(OneOf<K> [K: Keyword] => K, Accepts::Keyword(K::NAMES), format!("one of {}", K::NAMES.join(", ")), |value, _| {
    K::from_name(value.as_text()?)
});

pub(super) struct Anything;
format_of!(Anything => Value, Accepts::Any, "any value", |value, _| Some(value.clone()));

/// Text, or a number standing for a name.
fn name(value: &Value) -> Option<SmolStr> {
    matches!(value, Value::Text(_) | Value::Number(_)).then(|| value.to_text())
}

macro_rules! references {
    ($($format:ident $to:ident $expected:literal;)*) => {$(
        pub(super) struct $format;
        format_of!($format => SmolStr, Accepts::Reference(Reference::$to), $expected, |value, resolver| {
            name(value).inspect(|name| resolver.refer(Reference::$to, name))
        });
    )*};
}
references! {
    ImageName Image "an image";
    FontName Font "a font's name";
    AnimationName Animation "an animation's name";
    MessageKey Message "a message key";
}

pub(super) struct Name;
format_of!(Name => SmolStr, Accepts::Names, "a name", |value, _| name(value));

/// A word of the designer's choosing, which may come from data.
pub(super) struct Tag;
format_of!(Tag => SmolStr, Accepts::Text, "a name", |value, _| name(value));

pub(super) struct Tags;
format_of!(Tags => Arc<[SmolStr]>, Accepts::Text, "names", |value, _| {
    Some(name(value)?.split_whitespace().map(SmolStr::new).collect())
});

pub(super) struct HotkeyName;
format_of!(HotkeyName => Id<Hotkey>, Accepts::Hotkeys, "a hotkey's name", |value, resolver| resolver.hotkey(&name(value)?));

pub(super) struct HotkeyNames;
format_of!(HotkeyNames => Arc<[Id<Hotkey>]>, Accepts::Hotkeys, "names of hotkeys", |value, resolver| {
    // Every name is looked up, so that each unknown one is reported.
    let found: Vec<_> = name(value)?.split_whitespace().map(|name| resolver.hotkey(name)).collect();
    found.into_iter().collect()
});

pub(super) struct WidgetPath;
format_of!(WidgetPath => TargetId, Accepts::Widget, "a widget's name", |value, resolver| resolver.widget(&name(value)?));

pub(super) struct Tracks;
format_of!(
    Tracks => Arc<[Track]>,
    Accepts::Measure,
    "a count from 1 to 1000, or widths such as \"120 1fr 2fr\"",
    |value, resolver| match &words(value)[..] {
        [] => None,
        [count @ Value::Number(_)] => {
            Some(vec![Track::Fraction(1.0); Whole::<1, 1000>::parse(count, resolver)? as usize].into())
        }
        tracks => (tracks.iter())
            .map(|track| match number_with_unit(track, "fr") {
                Some(parts) => within(parts, 0, FAR, resolver).map(Track::Fraction),
                None => Distance::<0, true>::parse(track, resolver).map(Track::Length),
            })
            .collect(),
    }
);
