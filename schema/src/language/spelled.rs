//! The values of properties, as a designer would write them.

use std::sync::Arc;

use smol_str::SmolStr;

use super::{Edges, Fill, Length, LineHeight, Neighbour, Shadow, Stroke};
use crate::model::{Id, Value};
use crate::{Color, Keyword};

pub(super) trait Spelled {
    /// `None` for the lack of a value, and for one that only its project could name.
    fn spelled(&self) -> Option<String> {
        None
    }
}

fn joined<T: Spelled>(values: &[T]) -> Option<String> {
    Some(values.iter().map(T::spelled).collect::<Option<Vec<_>>>()?.join(" "))
}

macro_rules! spelled {
    ($($ty:ty $([$($generics:tt)*])? => |$value:pat_param| $text:expr;)*) => {$(
        impl$(<$($generics)*>)? Spelled for $ty {
            fn spelled(&self) -> Option<String> {
                let $value = self;
                Some($text)
            }
        }
    )*};
}
spelled! {
    K [K: Keyword] => |word| word.name().into();
    bool => |flag| format!("#{flag}");
    // To a thousandth, which hides the residue of a percentage. Adding zero turns -0 into 0.
    f32 => |number| ((f64::from(*number) * 1e3).round() / 1e3 + 0.0).to_string();
    f64 => |number| number.to_string();
    u32 => |number| number.to_string();
    SmolStr => |name| name.to_string();
    Value => |value| value.to_string();
    Color => |color| color.to_string();
    Option<T> [T: Spelled] => |given| given.as_ref()?.spelled()?;
    Fill => |Fill { start, end, angle }| match start == end {
        true => start.to_string(),
        false => format!("linear-gradient({angle}deg, {start}, {end})"),
    };
    Shadow => |Shadow { offset: [x, y], blur, spread, color }| {
        format!("{} {color}", joined(&[*x, *y, *blur, *spread])?)
    };
    Stroke => |Stroke { width, color }| format!("{} {color}", width.spelled()?);
    [T; 2] [T: Spelled + PartialEq] => |pair| joined(&pair[..if pair[0] == pair[1] { 1 } else { 2 }])?;
    Edges<Length> => |Edges { top, right, bottom, left }| match (top, right) == (bottom, left) {
        true => [*top, *right].spelled()?,
        false => joined(&[*top, *right, *bottom, *left])?,
    };
    LineHeight => |height| match height {
        LineHeight::Times(times) if *times >= LineHeight::LEAST_UNITS => Length::Share(*times).spelled()?,
        LineHeight::Times(number) | LineHeight::Units(number) => number.spelled()?,
    };
    Length => |length| match length {
        Length::Auto => "auto".into(),
        Length::Units(units) => units.spelled()?,
        Length::Share(share) => (share * 100.0).spelled()? + "%",
    };
}

impl Spelled for Neighbour {}
impl<T> Spelled for Id<T> {}
impl<T> Spelled for Arc<[T]> {}

#[cfg(test)]
mod tests {
    use crate::Keyword;
    use crate::language::{AtRunTime, StyleProperty};
    use crate::model::Value;

    #[test]
    fn each_style_value_reads_back_as_it_is_spelled() {
        let texts = [
            "auto",
            "7%",
            "600%",
            "1 2",
            "1 2 3%",
            "-1 2 3 4 tomato",
            "2 #00000080",
            "linear-gradient(to left, red, blue)",
            "tomato",
            "space-between",
            "center",
            "disc",
            "shrink",
            "rtl",
        ];
        let values =
            texts.map(Value::from).into_iter().chain([true.into(), 0.3.into(), 24.0.into()]);
        let values: Vec<Value> = values.collect();
        for property in StyleProperty::ALL {
            let parse = |value: &Value| property.parse(value, &mut AtRunTime).ok();
            let parsed: Vec<_> = values.iter().filter_map(parse).collect();
            assert!(!parsed.is_empty(), "{property}");
            for value in parsed {
                let text = value.spelled().unwrap();
                let number = text.parse::<f64>().ok().map(Value::from);
                let flag = (text == "#true").then_some(Value::from(true));
                assert_eq!(parse(&number.or(flag).unwrap_or(text.as_str().into())), Some(value));
            }
        }
    }
}
