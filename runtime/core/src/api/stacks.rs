//! The host opens and closes screens, and asks what is open.

use std::time::Duration;

use menuet_schema::model::{Id, Stack, Value};
use serde::Serialize;
use smol_str::SmolStr;

use crate::data::Author;

use crate::stacks::{Outcome, Push, ScreenKey};
use crate::{Error, Menus, Player};

/// A screen that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenScreen {
    /// Its name.
    pub name: SmolStr,
    /// The stack that it is on.
    pub stack: SmolStr,
    /// Whose instance it is, on a `split` stack.
    pub player: Option<Player>,
}

/// One stack, for doing what steps can do to it.
pub struct StackControl<'a> {
    menus: &'a mut Menus,
    stack: Id<Stack>,
    player: Player,
}

impl StackControl<'_> {
    /// Acts for `player`: on their instance of a `split` stack, and as the opener of any other.
    pub fn for_player(self, player: Player) -> Self {
        Self { player, ..self }
    }

    fn lane(&self) -> usize {
        self.menus.stacks.lane(self.stack, self.player)
    }

    /// How many screens are open on it.
    pub fn depth(&self) -> usize {
        self.menus.stacks.lanes[self.lane()].screens.len()
    }

    /// Opens it at its root, unless it is open or has no root.
    pub fn open(&mut self) {
        self.menus.open_stack(self.stack, self.player);
    }

    /// Empties it.
    pub fn close(&mut self) {
        self.menus.unwind(self.lane(), 0, self.player);
    }

    fn push_of(&mut self, screen: &str, parameters: &impl Serialize) -> Result<Push, Error> {
        let project = self.menus.project.clone();
        let id = Error::look_up("screen", screen, &project.screens)?;
        let arguments = self.menus.arguments_from(
            screen,
            &project.screens[id].locals[..project.screens[id].parameters],
            parameters,
        )?;
        Ok(Push { arguments, ..Push::plain(id, self.lane(), self.player) })
    }

    /// Opens a screen on top. `parameters` is a struct or map, or `&()` for none.
    ///
    /// Its result and value come in a [`Notice::Closed`](crate::Notice::Closed).
    pub fn push(&mut self, screen: &str, parameters: &impl Serialize) -> Result<(), Error> {
        self.open_on_top(screen, parameters).map(drop)
    }

    fn open_on_top(
        &mut self,
        screen: &str,
        parameters: &impl Serialize,
    ) -> Result<ScreenKey, Error> {
        let push = self.push_of(screen, parameters)?;
        let obstacle = self.menus.obstacle_to(&push).unwrap_or_default();
        let full = || Error::value(screen, obstacle);
        self.menus.push_screen(push).ok_or_else(full)
    }

    /// Empties every stack, and opens a screen on this one: on a `split` stack, for each player.
    ///
    /// If the screen or a parameter is refused, nothing is closed.
    pub fn show_alone(&mut self, screen: &str, parameters: &impl Serialize) -> Result<(), Error> {
        self.push_of(screen, parameters)?;
        self.menus.close_all();
        for player in (1..=self.menus.players() as u32).filter_map(Player::new) {
            let mut own = StackControl { menus: self.menus, stack: self.stack, player };
            if own.depth() == 0 {
                own.push(screen, parameters)?;
            }
        }
        Ok(())
    }

    /// Opens a screen in place of the top one.
    pub fn replace(&mut self, screen: &str, parameters: &impl Serialize) -> Result<(), Error> {
        let Some(top) = self.menus.stacks.top(self.lane()) else {
            return self.push(screen, parameters);
        };
        let push = self.push_of(screen, parameters)?;
        self.menus.replace_screen(top, push);
        Ok(())
    }

    /// Closes the top screen with a result, which may be empty.
    pub fn pop(&mut self, result: &str) {
        self.pop_with(result, Value::default());
    }

    /// As [`pop`](Self::pop), with the `$result` that the opener's handler reads.
    pub fn pop_with(&mut self, result: &str, value: impl Into<Value>) {
        if let Some(top) = self.menus.stacks.top(self.lane()) {
            self.menus.pop_screen(
                top,
                Outcome { result: result.into(), value: value.into() },
                self.player,
            );
        }
    }

    /// Closes all that is above a screen, if that is open here.
    pub fn pop_to(&mut self, screen: &str) -> Result<(), Error> {
        let id = Error::look_up("screen", screen, &self.menus.project.screens)?;
        self.menus.unwind_to(self.lane(), id, self.player);
        Ok(())
    }

    /// Closes all but its bottom screen.
    pub fn pop_to_root(&mut self) {
        self.menus.unwind(self.lane(), 1, self.player);
    }

    /// Writes as a `set` step of its top screen would: to that screen's own data or parameter of
    /// this name, else to its draft, else to shared data on the player's behalf.
    pub fn set<T: Serialize + ?Sized>(&mut self, path: &str, value: &T) -> Result<(), Error> {
        let Some(top) = self.menus.stacks.top(self.lane()) else {
            return Err(Error::value(path, "no screen is open on this stack"));
        };
        self.menus.set_on_screen(top, (path, self.player).into(), value)
    }

    /// Commits the draft of its top screen.
    pub fn apply(&mut self) {
        self.menus.stacks.top(self.lane()).map(|top| self.menus.apply_draft(top, Author::Player));
    }

    /// Tries the draft of its top screen, and opens `screen` to ask about it. The old values come
    /// back unless that screen pops with `yes` within `time`.
    pub fn apply_on_trial(
        &mut self,
        screen: &str,
        parameters: &impl Serialize,
        time: Duration,
    ) -> Result<(), Error> {
        let Some(drafted) = self.menus.stacks.top(self.lane()) else {
            return Err(Error::value(screen, "no screen is open, so there is no draft to try"));
        };
        let asking = self.open_on_top(screen, parameters)?;
        self.menus.start_trial(drafted, asking, time.as_secs_f64());
        Ok(())
    }

    /// Drops the draft of its top screen.
    pub fn discard(&mut self) {
        self.menus
            .stacks
            .top(self.lane())
            .into_iter()
            .for_each(|top| self.menus.discard_draft(top));
    }
}

impl Menus {
    /// The stack called `name`. A project that declares none has one called `main`.
    pub fn stack(&mut self, name: &str) -> Result<StackControl<'_>, Error> {
        self.settle(&mut ());
        Ok(StackControl {
            stack: Error::look_up("stack", name, &self.project.stacks)?,
            menus: self,
            player: Player::ONE,
        })
    }

    /// Empties every stack, for every player.
    pub fn close_all(&mut self) {
        self.settle(&mut ());
        for lane in (0..self.stacks.lanes.len()).rev() {
            self.unwind(lane, 0, self.stacks.lanes[lane].split_for.unwrap_or_default());
        }
    }

    /// Every open screen, bottom to top.
    pub fn screens(&mut self) -> Vec<OpenScreen> {
        self.settle(&mut ());
        let describe = |key| {
            let (screen, project) = (&self.stacks[key], &self.project);
            let lane = &self.stacks.lanes[screen.lane];
            OpenScreen {
                name: project.screens.name(screen.id).clone(),
                stack: project.stacks.name(lane.stack).clone(),
                player: lane.split_for,
            }
        };
        self.stacks.open().map(describe).collect()
    }

    /// Whether the screen called `name` is open anywhere.
    pub fn is_open(&self, name: &str) -> bool {
        self.project.screens.id(name).is_some_and(|id| self.stacks.is_open(id))
    }

    /// Whether any open screen says that the game should pause.
    pub fn should_pause(&self) -> bool {
        self.stacks
            .open()
            .map(|key| self.screen_attributes(key))
            .any(|screen| screen.pauses_game.unwrap_or(screen.modal))
    }
}
