//! Stacks of open screens.

mod lifecycle;
mod reach;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use menuet_schema::language::Sharing;
use menuet_schema::limits;
use menuet_schema::model::{Id, Opening, Project, Screen, Stack, Value};
use slotmap::SlotMap;
use smol_str::SmolStr;

pub(crate) use lifecycle::Push;

use crate::Player;
use crate::eval::Site;
use crate::focus::Seat;
use crate::tree::{NodeId, ScopeId};
use crate::view::View;

slotmap::new_key_type! {
    pub(crate) struct ScreenKey;
}

/// One opening of a screen.
pub(crate) struct Instance {
    pub id: Id<Screen>,
    /// An index into [`Stacks::lanes`].
    pub lane: usize,
    pub sharing: Sharing,
    /// Whose it is: the opener's, the split instance's, or else player one's.
    pub player: Player,
    pub root: NodeId,
    pub scope: ScopeId,
    pub view: View,
    /// A focus for each player if its stack is `each`, else only the first.
    pub seats: [Seat; limits::PLAYERS],
    pub caller: Option<Caller>,
    /// What it was opened over or from, whose draft it shares.
    pub beneath: Option<ScreenKey>,
    /// How many widgets it has built.
    pub widgets: usize,
    /// It is off its stack. It stays while it animates out, or while handlers need its data.
    pub closed: bool,
    /// The handlers of its closing have run, and its draft is gone.
    pub retired: bool,
}

impl Instance {
    pub fn seat_index(&self, player: Player) -> usize {
        if self.sharing == Sharing::Each { player.index() } else { 0 }
    }

    pub fn serves(&self, player: Player) -> bool {
        matches!(self.sharing, Sharing::Shared | Sharing::Each) || self.player == player
    }
}

/// Who is waiting for a screen's result.
#[derive(Clone)]
pub(crate) enum Caller {
    Handlers(Site, Arc<Opening>),
    /// A field's on-screen keyboard, or a keybind's question about a clash.
    Widget(NodeId),
}

/// How a screen ended.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outcome {
    pub result: SmolStr,
    pub value: Value,
}

impl Outcome {
    pub fn cancel() -> Self {
        Self { result: SmolStr::new_static("cancel"), ..Self::default() }
    }
}

/// One stack, or one player's instance of a `split` stack.
pub(crate) struct Lane {
    pub stack: Id<Stack>,
    pub split_for: Option<Player>,
    /// Bottom to top.
    pub screens: Vec<ScreenKey>,
}

#[derive(Default)]
pub(crate) struct Stacks {
    /// Bottom to top.
    pub lanes: Vec<Lane>,
    pub screens: SlotMap<ScreenKey, Instance>,
    /// The screens that are closed and not yet freed, oldest first.
    pub closed: Vec<ScreenKey>,
    /// Counts openings, to give each an identity.
    pub openings: u64,
}

impl Stacks {
    pub fn lanes_of(project: &Project) -> Vec<Lane> {
        let lanes = project.stacks.iter().flat_map(|(id, stack)| {
            let split = stack.players == Sharing::Split;
            let players = Player::first(if split { limits::PLAYERS } else { 1 });
            players.map(move |player| Lane {
                stack: id,
                split_for: split.then_some(player),
                screens: Vec::new(),
            })
        });
        lanes.collect()
    }

    /// The lane of `stack` that is `player`'s.
    pub fn lane(&self, stack: Id<Stack>, player: Player) -> usize {
        let is_theirs =
            |lane: &Lane| lane.stack == stack && lane.split_for.is_none_or(|own| own == player);
        self.lanes.iter().position(is_theirs).unwrap_or(0)
    }

    pub fn top(&self, lane: usize) -> Option<ScreenKey> {
        self.lanes[lane].screens.last().copied()
    }

    /// Every open screen, bottom to top.
    pub fn open(&self) -> impl DoubleEndedIterator<Item = ScreenKey> + '_ {
        self.lanes.iter().flat_map(|lane| &lane.screens).copied()
    }

    pub fn is_open(&self, screen: Id<Screen>) -> bool {
        self.open().any(|key| self[key].id == screen)
    }

    pub fn and_beneath(&self, key: ScreenKey) -> impl Iterator<Item = ScreenKey> + '_ {
        let alive = |key: &ScreenKey| self.screens.contains_key(*key);
        std::iter::successors(Some(key).filter(alive), move |key| self[*key].beneath.filter(alive))
    }
}

impl Index<ScreenKey> for Stacks {
    type Output = Instance;
    fn index(&self, key: ScreenKey) -> &Instance {
        &self.screens[key]
    }
}

impl IndexMut<ScreenKey> for Stacks {
    fn index_mut(&mut self, key: ScreenKey) -> &mut Instance {
        &mut self.screens[key]
    }
}
