//! What a handler does.

use std::sync::Arc;

use smol_str::SmolStr;

use super::{Action, Expr, Hotkey, Id, Place, Screen, Stack, TargetId};

/// Steps that run in order.
pub type Steps = Arc<[Step]>;

/// One thing that a handler does.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// `emit`, with every argument in the order declared, defaults included, and the overlay that
    /// it is written in.
    Emit(Id<Action>, Vec<Expr>, Option<SmolStr>),
    /// `push`.
    Push(Arc<Opening>),
    /// `replace`.
    Replace(Arc<Opening>),
    /// `pop`.
    Pop {
        /// Empty if none is given.
        result: SmolStr,
        /// The handler's `$result`.
        value: Option<Expr>,
    },
    /// `pop-to`.
    PopTo(Id<Screen>),
    /// `pop-to-root`.
    PopToRoot,
    /// `open`.
    Open {
        /// Which.
        stack: Id<Stack>,
        /// Each player's instance of a `split` stack, and not only that of the player who acted.
        everyone: bool,
    },
    /// `close`.
    Close {
        /// Which, if not the stack that the step is written in.
        stack: Option<Id<Stack>>,
        /// As for `open`.
        everyone: bool,
    },
    /// `set`.
    Set(Place, Expr),
    /// `reset`, of all that its prefix covers.
    Reset(Vec<Place>),
    /// `reset-hotkeys`.
    ResetHotkeys,
    /// `apply`.
    Apply,
    /// `apply confirm=SCREEN`, and its `seconds`.
    Trial(Arc<Opening>, Expr),
    /// `discard`.
    Discard,
    /// `focus`.
    Focus(TargetId),
    /// `sound`, and its cue's name.
    Sound(Expr),
    /// `press`.
    Press(Id<Hotkey>),
    /// `if`, its steps, and those of its `else`.
    If(Expr, Steps, Steps),
    /// `type`.
    Type(Expr),
    /// `erase`.
    Erase,
}

impl Step {
    /// `steps` in the order written, with those in their branches and result handlers.
    pub fn flattened(steps: &[Self]) -> impl Iterator<Item = &Self> {
        let (mut current, mut waiting) = (steps.iter(), Vec::new());
        std::iter::from_fn(move || {
            let step = loop {
                match current.next() {
                    Some(step) => break step,
                    None => current = waiting.pop()?,
                }
            };
            if let Self::If(_, then, otherwise) = step {
                waiting.extend([std::mem::replace(&mut current, then.iter()), otherwise.iter()]);
            } else if let Some(opening) = step.opening() {
                waiting.push(std::mem::take(&mut current));
                waiting.extend(opening.results.iter().rev().map(|(_, steps)| steps.iter()));
            }
            Some(step)
        })
    }

    /// The screen that it opens, if it opens one.
    pub fn opening(&self) -> Option<&Arc<Opening>> {
        match self {
            Self::Push(opening) | Self::Replace(opening) | Self::Trial(opening, _) => Some(opening),
            _ => None,
        }
    }
}

/// A screen that a step opens.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// Which.
    pub screen: Id<Screen>,
    /// Where, if not on the stack that the step is written in.
    pub stack: Option<Id<Stack>>,
    /// Every parameter in the order declared, defaults included.
    pub arguments: Vec<Expr>,
    /// What to do when it pops with each result.
    pub results: Vec<(SmolStr, Steps)>,
}
