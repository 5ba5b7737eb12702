//! Menuet's integration tests and examples.

#[cfg(doctest)]
#[doc = include_str!("../../docs/embedding.md")]
mod embedding {}

#[cfg(doctest)]
#[doc = include_str!("../../docs/mods.md")]
mod mods {}

#[cfg(doctest)]
#[doc = include_str!("../../docs/shipping.md")]
mod shipping {}
