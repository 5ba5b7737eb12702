//! What the menus tell the game: actions, and notices.

use std::collections::VecDeque;
use std::fmt;
use std::hash::BuildHasher;

use menuet_schema::model::{Row, Value};
use rustc_hash::{FxBuildHasher, FxHashSet};
use serde::de::DeserializeOwned;
use smol_str::SmolStr;

use crate::data::bridge::from_value;
use crate::tree::NodeId;
use crate::{Diagnostics, Error, Menus, PadId, Player};

/// A game need not read notices, so only the newest are kept. Actions are never dropped.
const MOST_NOTICES: usize = 1024;

/// Something that the menus ask of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    name: SmolStr,
    arguments: Row,
    player: Player,
    pub(crate) overlay: Option<SmolStr>,
}

impl Action {
    pub(crate) fn new(name: SmolStr, arguments: Row, player: Player) -> Self {
        Self { name, arguments, player, overlay: None }
    }

    /// Its name, as declared.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The player who caused it.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The overlay that its `emit` is written in, or `None` for the game's own.
    pub fn overlay(&self) -> Option<&str> {
        self.overlay.as_deref()
    }

    /// One argument.
    pub fn argument(&self, name: &str) -> Option<&Value> {
        self.arguments.get(name)
    }

    /// Every argument's name and value, as declared.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.arguments
            .shape
            .fields
            .iter()
            .map(|field| field.name.as_str())
            .zip(self.arguments.values.iter())
    }

    /// The arguments as a struct, whose field `save_id` takes the argument `save-id`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        from_value(&Value::Row(self.arguments.clone()))
            .map_err(|refusal| Error::refused(&self.name, refusal))
    }
}

/// `NAME key=value …` on one line. Text that is not one plain word is quoted.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        for (name, value) in self.arguments() {
            let text = value.to_text();
            let is_plain = |character: char| {
                !character.is_whitespace()
                    && !character.is_control()
                    && !"\"\\=".contains(character)
            };
            if !text.is_empty() && text.chars().all(is_plain) {
                write!(f, " {name}={text}")?
            } else {
                write!(f, " {name}={text:?}")?
            }
        }
        Ok(())
    }
}

/// A sound for the game to play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    /// Keys or a pad moved focus.
    Move,
    /// Something was pressed.
    Activate,
    /// A value changed.
    Change,
    /// Something could not be done.
    Denied,
    /// A screen or menu opened.
    Open,
    /// One closed.
    Back,
    /// A `sound` step's.
    Named(SmolStr),
}

impl Cue {
    /// Its name: `move`, `activate` and so on.
    pub fn name(&self) -> &str {
        match self {
            Self::Move => "move",
            Self::Activate => "activate",
            Self::Change => "change",
            Self::Denied => "denied",
            Self::Open => "open",
            Self::Back => "back",
            Self::Named(name) => name,
        }
    }
}

/// Something that happened in the menus, which the game may want to know.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notice {
    /// A sound to play.
    Sound {
        /// Which.
        cue: Cue,
        /// Who caused it.
        player: Player,
    },
    /// A screen opened.
    Opened {
        /// Which.
        screen: SmolStr,
        /// On which stack.
        stack: SmolStr,
        /// Whose it is, on an `opener` or `split` stack.
        player: Player,
    },
    /// A screen closed.
    Closed {
        /// Which.
        screen: SmolStr,
        /// On which stack.
        stack: SmolStr,
        /// Whose it was, on an `opener` or `split` stack.
        player: Player,
        /// What it popped with: `cancel`, a result of its own, or nothing.
        result: SmolStr,
        /// The `value=` of its `pop`, or else the default.
        value: Value,
    },
    /// The menus changed shared data. The game's own writes are not reported.
    DataChanged {
        /// Which.
        path: SmolStr,
        /// Whose, if it is `per-player`.
        player: Player,
    },
    /// A hotkey went down with a press that the menus left to the game.
    ///
    /// It follows rebinding, and also tells of a tap inside one frame, a click on a `prompt` and a `press` step.
    Pressed {
        /// Which.
        hotkey: SmolStr,
        /// Whose press it is.
        player: Player,
    },
    /// A hotkey's bindings changed.
    Rebound {
        /// Which.
        hotkey: SmolStr,
        /// Whose.
        player: Player,
    },
    /// A player took a pad.
    Joined(Player),
    /// A player lost their pad or their seat.
    Left(Player),
    /// A pad was unplugged, and its presses were cancelled.
    PadDisconnected {
        /// Which.
        pad: PadId,
        /// Whose it was.
        player: Option<Player>,
    },
    /// Changed files were loaded.
    Reloaded,
    /// Changed files have errors, which [`Menus::errors`] gives. The last good screens run on.
    ReloadFailed,
    /// [`Menus::load_overlay_later`] loaded an overlay.
    OverlayLoaded {
        /// Which.
        name: SmolStr,
        /// The faults that did not stop it.
        warnings: Diagnostics,
    },
    /// [`Menus::unload_overlay_later`] unloaded one.
    OverlayUnloaded {
        /// Which.
        name: SmolStr,
    },
    /// Either of them was refused, and changed nothing.
    OverlayRefused {
        /// Which.
        name: SmolStr,
        /// Why.
        error: Error,
    },
    /// Something went wrong and the menus carried on: a missing image, a failed save, a limit.
    Problem(String),
}

pub(crate) struct Outbox {
    actions: VecDeque<Action>,
    notices: VecDeque<Notice>,
    /// The hashes of the problems reported since the last reload.
    reported: FxHashSet<u64>,
}

impl Default for Outbox {
    fn default() -> Self {
        Self {
            actions: VecDeque::new(),
            notices: VecDeque::with_capacity(16),
            reported: FxHashSet::default(),
        }
    }
}

impl Outbox {
    pub fn notify(&mut self, notice: Notice) {
        if self.notices.len() == MOST_NOTICES {
            // A problem is told only once, and may be the cause of the flood.
            let oldest = self.notices.iter().position(|it| !matches!(it, Notice::Problem(_)));
            self.notices.remove(oldest.unwrap_or(0));
        }
        self.notices.push_back(notice);
    }

    pub fn forget_problems(&mut self) {
        self.reported.clear();
    }
}

impl Menus {
    /// The oldest action that the game has not taken. Each comes exactly once, in order.
    pub fn next_action(&mut self) -> Option<Action> {
        self.outbox.actions.pop_front()
    }

    /// The oldest notice that the game has not taken. Past 1,024 the oldest go, problems last.
    pub fn next_notice(&mut self) -> Option<Notice> {
        self.outbox.notices.pop_front()
    }

    pub(crate) fn send_action(&mut self, action: Action) {
        self.overlays.inspector.iter_mut().for_each(|inspector| inspector.log(&action));
        self.outbox.actions.push_back(action);
    }

    pub(crate) fn cue(&mut self, cue: Cue, player: Player) {
        self.outbox.notify(Notice::Sound { cue, player });
    }

    pub(crate) fn cue_if(&mut self, happened: bool, cue: Cue, player: Player) {
        if happened {
            self.cue(cue, player);
        }
    }

    /// Reports a problem, once however often it recurs.
    pub(crate) fn report(&mut self, problem: String) {
        if self.outbox.reported.len() >= MOST_NOTICES {
            self.outbox.forget_problems();
        }
        if self.outbox.reported.insert(FxBuildHasher.hash_one(&problem)) {
            log::warn!("{problem}");
            self.outbox.notify(Notice::Problem(problem));
        }
    }

    /// The same, naming the widget that it is in.
    pub(crate) fn report_at(&mut self, id: NodeId, problem: String) {
        let Some(node) = self.tree.get(id) else { return self.report(problem) };
        let (template, screen) =
            (self.template(id), self.project.screens.name(self.stacks[node.screen].id));
        let name = template.name.as_ref().map(|name| format!(" `{name}`")).unwrap_or_default();
        self.report(format!(
            "{}: {}{name} of screen `{screen}`: {problem}",
            template.origin.0, template.kind
        ));
    }
}
