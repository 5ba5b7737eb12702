//! Closed sets of words, each declared once with its spelling and documentation.

/// An enum whose values are words of the language.
pub trait Keyword: Copy + 'static {
    /// Every value, in the order declared.
    const ALL: &'static [Self];
    /// Every spelling, in the same order.
    const NAMES: &'static [&'static str];

    /// The value spelled `name`.
    fn from_name(name: &str) -> Option<Self>;
    /// How it is spelled.
    fn name(self) -> &'static str;
    /// What it means.
    fn doc(self) -> &'static str;
}

macro_rules! keywords {
    (
        $(#[$meta:meta])*
        pub enum $set:ident {
            $($(#[doc = $doc:literal])* $word:ident = $name:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum $set {
            $(#[doc = concat!("`", $name, "`.")] $(#[doc = $doc])* $word,)*
        }

        impl $crate::Keyword for $set {
            const ALL: &'static [Self] = &[$(Self::$word),*];
            const NAMES: &'static [&'static str] = &[$($name),*];

            fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$word),)*
                    _ => None,
                }
            }

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            fn doc(self) -> &'static str {
                [$(concat!($($doc),*)),*][self as usize].trim()
            }
        }

        impl std::fmt::Display for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::Keyword::name(*self))
            }
        }
    };
}
pub(crate) use keywords;
