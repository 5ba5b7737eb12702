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
    /// Calls `visit` on each screen that these steps open, in branches and result handlers too.
    pub fn walk_openings<'a>(steps: &'a [Self], visit: &mut impl FnMut(&'a Arc<Opening>)) {
        for step in steps {
            match step {
                Self::Push(opening) | Self::Replace(opening) | Self::Trial(opening, _) => {
                    visit(opening);
                    opening.results.iter().for_each(|(_, steps)| Self::walk_openings(steps, visit));
                }
                Self::If(_, then, otherwise) => {
                    Self::walk_openings(then, visit);
                    Self::walk_openings(otherwise, visit);
                }
                _ => {}
            }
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
