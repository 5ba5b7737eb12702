//! Styles, tokens, themes and animations.

use super::{Expr, Id};
use crate::language::{Easing, Part, State, StyleProperty, StyleValue};

/// One style property, set.
#[derive(Clone, Debug, PartialEq)]
pub enum Declaration {
    /// To a constant.
    Fixed(StyleValue),
    /// To a token, a binding or an expression.
    Computed(StyleProperty, Expr),
}

impl Declaration {
    /// The property that it sets.
    pub fn property(&self) -> StyleProperty {
        match self {
            Self::Fixed(value) => value.property(),
            Self::Computed(property, _) => *property,
        }
    }
}

/// A style, with what it extends put first. Later declarations win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    /// In every state.
    pub base: Vec<Declaration>,
    /// In one state.
    pub states: Vec<(State, Vec<Declaration>)>,
    /// For one part. These have no parts of their own.
    pub parts: Vec<(Part, Rules)>,
}

impl Rules {
    /// Whether it sets nothing.
    pub fn is_empty(&self) -> bool {
        self.base.is_empty() && self.states.is_empty() && self.parts.is_empty()
    }
}

/// The look of every widget of one kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KindLook {
    /// The built-in theme's.
    pub built_in: Rules,
    /// What the project's `style for=KIND` adds.
    pub added: Rules,
}

/// A token's value where no theme changes it. It reads only constants and other tokens.
#[derive(Clone, Debug, PartialEq)]
pub struct Token(pub Expr);

/// Other values for some tokens. No token depends on itself in any theme.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme(pub Vec<(Id<Token>, Expr)>);

/// Keyframes.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// In seconds, above zero.
    pub duration: f32,
    /// The pace between two keyframes.
    pub ease: Easing,
    /// It starts again when it ends.
    pub repeat: bool,
    /// In order of time.
    pub keyframes: Vec<Keyframe>,
}

/// An `at`.
#[derive(Clone, Debug, PartialEq)]
pub struct Keyframe {
    /// From 0 to 1.
    pub at: f32,
    /// Only properties that are [animated](StyleProperty::is_animated).
    pub declarations: Vec<Declaration>,
}
