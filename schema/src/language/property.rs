//! Declares a set of properties once, and derives the rest: names, docs, parsing and storage.

use super::Accepts;

/// What the schema says of one property.
#[derive(Clone, Copy, Debug)]
pub struct PropertyInfo {
    /// The values that it takes.
    pub accepts: Accepts,
    /// The same, in words.
    pub expected: fn() -> String,
    /// Its value where it is not given, unless it has none or that depends on the widget.
    pub default: fn() -> Option<String>,
    /// The group that it is stored in, which says what a change to it invalidates.
    pub group: &'static str,
}

/// Each line is `Variant "name" field: Type = default, format;`.
macro_rules! properties {
    (
        $(#[doc = $property_doc:literal])* enum $property:ident;
        $(#[doc = $value_doc:literal])* enum $value:ident;
        $(
            $(#[doc = $group_doc:literal])*
            struct $group:ident in $slot:ident {
                $($(#[doc = $doc:literal])+ $variant:ident $name:literal $field:ident: $ty:ty = $default:expr, $format:ty;)*
            }
        )*
    ) => {
        $crate::keywords! {
            $(#[doc = $property_doc])*
            pub enum $property { $($($(#[doc = $doc])+ $variant = $name,)*)* }
        }

        $(#[doc = $value_doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $value { $($($(#[doc = $doc])+ $variant($ty),)*)* }

        $(
            $(#[doc = $group_doc])*
            #[derive(Clone, Debug, PartialEq)]
            pub struct $group { $($(#[doc = $doc])+ pub $field: $ty,)* }

            impl Default for $group {
                fn default() -> Self {
                    Self { $($field: $default,)* }
                }
            }

            impl $group {
                /// Stores `value`, if it is a property of this group.
                #[allow(unreachable_patterns, reason = "a set may have only one group")]
                pub fn set(&mut self, value: $value) {
                    match value {
                        $($value::$variant(value) => self.$field = value,)*
                        _ => {}
                    }
                }

                /// The value of `property`, if it is one of this group.
                #[allow(unreachable_patterns, reason = "a set may have only one group")]
                pub fn get(&self, property: $property) -> Option<$value> {
                    match property {
                        $($property::$variant => Some($value::$variant(Clone::clone(&self.$field))),)*
                        _ => None,
                    }
                }
            }
        )*

        impl $property {
            /// What the schema says of it.
            pub fn info(self) -> $crate::language::PropertyInfo {
                use $crate::language::format::Format;
                match self {
                    $($(Self::$variant => $crate::language::PropertyInfo {
                        accepts: <$format>::ACCEPTS,
                        expected: <$format>::expected,
                        default: || <$ty as $crate::language::spelled::Spelled>::spelled(&$default),
                        group: stringify!($slot),
                    },)*)*
                }
            }

            /// Reads `value` as this property.
            pub fn parse(
                self,
                value: &$crate::model::Value,
                resolver: &mut dyn $crate::language::Resolver,
            ) -> Result<$value, $crate::model::Mismatch> {
                use $crate::language::format::Format;
                let parsed = match self {
                    $($(Self::$variant => <$format>::parse(value, resolver).map($value::$variant),)*)*
                };
                parsed.ok_or_else(|| $crate::model::Mismatch::new((self.info().expected)(), value))
            }
        }

        impl $value {
            /// The property that it is a value of.
            pub fn property(&self) -> $property {
                match self { $($(Self::$variant(_) => $property::$variant,)*)* }
            }

            /// As a designer would write it, without quotes, unless it is `none` or holds ids.
            pub fn spelled(&self) -> Option<String> {
                use $crate::language::spelled::Spelled;
                match self { $($(Self::$variant(value) => value.spelled(),)*)* }
            }
        }
    };
}
pub(super) use properties;
