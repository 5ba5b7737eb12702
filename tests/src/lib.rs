//! Menuet's integration tests and examples.

#[cfg(doctest)]
#[doc = include_str!("../../docs/embedding.md")]
mod embedding {}
