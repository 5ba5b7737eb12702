//! Tokens, themes, styles and animations.

mod animation;
mod rules;
mod style;
mod token;
mod token_use;

pub(super) use rules::{Selector, put};
pub(super) use token::Tokens;
pub(super) use token_use::TokenUse;
