//! The defaults of properties, as a designer would write them.

use std::sync::Arc;

use smol_str::SmolStr;

use super::{Edges, Fill, Length, LineHeight, Neighbour};
use crate::{Color, Keyword};

pub(super) trait Spelled {
    /// `None` for a default that is to have no value.
    fn spelled(&self) -> Option<String> {
        None
    }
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
    f32 => |number| number.to_string();
    u32 => |number| number.to_string();
    SmolStr => |name| name.to_string();
    Color => |color| color.to_string();
    Fill => |fill| fill.start.spelled()?;
    Edges<T> [T: Spelled] => |sides| sides.top.spelled()?;
    [T; 2] [T: Spelled] => |[both, _]| both.spelled()?;
    LineHeight => |(LineHeight::Times(number) | LineHeight::Units(number))| number.to_string();
    Length => |length| match length {
        Length::Auto => "auto".into(),
        Length::Units(units) => units.to_string(),
        Length::Share(share) => format!("{}%", share * 100.0),
    };
}

impl Spelled for Neighbour {}
impl<T> Spelled for Arc<[T]> {}

impl<T: std::any::Any> Spelled for Option<T> {
    /// Only a name is ever there by default.
    fn spelled(&self) -> Option<String> {
        (self.as_ref()? as &dyn std::any::Any).downcast_ref::<SmolStr>()?.spelled()
    }
}
