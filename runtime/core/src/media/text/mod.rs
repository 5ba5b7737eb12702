//! Text, from a string to quads.
//!
//! A [`TextSpec`] resolves to a recipe, which is shaped once into clusters that equal texts share.
//! Each widget's [`Paragraph`] breaks those into lines, and keeps the quads that it last drew.

mod cache;
mod editing;
mod face;
mod figures;
mod fonts;
mod glyphs;
mod lines;
mod outline;
mod paint;
mod paragraph;
mod place;
mod recipe;
mod shaper;

pub(super) use face::Face;
pub(super) use fonts::Fonts;
pub(super) use glyphs::{GlyphKey, Glyphs};
pub(crate) use paragraph::Paragraph;
pub(crate) use recipe::{InlinePrompt, StyledRun, TextSpec};
pub(super) use shaper::Shaper;
