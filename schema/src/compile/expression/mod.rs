//! Values as designers write them: constants, bindings, tokens, templates and expressions.

mod call;
mod fit;
mod lower;
mod names;
mod operator;
mod parser;
mod template;
mod term;
mod typed;
mod want;

pub(super) use names::{Frames, Scope};
pub(super) use parser::name_length;
pub(super) use template::Holes;
pub(super) use term::{Form, Term};
pub(super) use typed::{Size, Typed};
pub(super) use want::{Lookup, Want};
