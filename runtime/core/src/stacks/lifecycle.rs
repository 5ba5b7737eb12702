//! Opens and closes screens, and tells everyone who should hear of it.

use menuet_schema::language::{Event, Sharing, UiValue};
use menuet_schema::limits;
use menuet_schema::model::{Id, Screen, Stack, Value};

use super::{Caller, Instance, Outcome, ScreenKey};
use crate::steps::Task;
use crate::tree::{Scope, Topic};
use crate::{Menus, Notice, Player};

/// A screen to open.
pub(crate) struct Push {
    pub screen: Id<Screen>,
    pub lane: usize,
    /// Who opened it.
    pub player: Player,
    /// Each parameter's value, or `None` for its default.
    pub arguments: Vec<Option<Value>>,
    pub caller: Option<Caller>,
    /// The screen whose step this is.
    pub from: Option<ScreenKey>,
}

impl Push {
    pub fn plain(screen: Id<Screen>, lane: usize, player: Player) -> Self {
        Self { screen, lane, player, arguments: Vec::new(), caller: None, from: None }
    }
}

impl Menus {
    /// The limit that keeps a screen from opening, if one does.
    pub(crate) fn obstacle_to(&self, push: &Push) -> Option<String> {
        let lane = &self.stacks.lanes[push.lane];
        if lane.screens.len() >= limits::STACK_DEPTH {
            let stack = self.project.stacks.name(lane.stack);
            return Some(format!(
                "stack `{stack}` is at the limit of {} screens",
                limits::STACK_DEPTH
            ));
        }
        let widgets = self.project.screens[push.screen].widgets.len();
        (!self.tree.has_room_for(widgets)).then(Self::out_of_boxes)
    }

    /// Opens a screen over the top one, unless a limit forbids it.
    pub(crate) fn push_screen(&mut self, push: Push) -> Option<ScreenKey> {
        if let Some(obstacle) = self.obstacle_to(&push) {
            let screen = self.project.screens.name(push.screen);
            self.report(format!("`{screen}` was not opened: {obstacle}"));
            return None;
        }
        if let Some(top) = self.stacks.top(push.lane) {
            self.fire_on_screen(top, Event::Cover, push.player);
        }
        let bottom = self.stacks.lanes[push.lane].screens.first();
        let opener = bottom.map_or(push.player, |bottom| self.stacks[*bottom].player);
        Some(self.restack(push.lane, |menus| menus.enter(push, opener)))
    }

    /// Opens a screen in place of `old` and of all above it. Whoever waited on `old` waits on it.
    pub(crate) fn replace_screen(&mut self, old: ScreenKey, mut push: Push) {
        if self.stacks[old].closed {
            self.push_screen(push);
            return;
        }
        let has_handlers = matches!(&push.caller, Some(Caller::Handlers(_, opening)) if !opening.results.is_empty());
        if !has_handlers {
            push.caller = self.stacks[old].caller.take();
        }
        push.from = self.stacks[old].beneath;
        self.restack(push.lane, |menus| {
            menus.exit_down_to(old, None, push.player);
            menus.enter(push, menus.stacks[old].player)
        });
    }

    /// Closes `key` and all above it.
    pub(crate) fn pop_screen(&mut self, key: ScreenKey, outcome: Outcome, player: Player) {
        let Some(lane) =
            self.stacks.screens.get(key).filter(|screen| !screen.closed).map(|screen| screen.lane)
        else {
            return;
        };
        self.restack(lane, |menus| menus.exit_down_to(key, Some(&outcome), player));
        if let Some(top) = self.stacks.top(lane) {
            self.fire_on_screen(top, Event::Uncover, player);
        }
        match self.stacks[key].caller.take() {
            Some(Caller::Handlers(site, opening)) => self.answer(site, &opening, outcome, player),
            Some(Caller::Widget(id)) => self.answer_widget(id, &outcome.result, player),
            None => {}
        }
    }

    /// Closes all but the bottom `depth` screens of a lane, and says whether there were any.
    pub(crate) fn unwind(&mut self, lane: usize, depth: usize, player: Player) -> bool {
        let lowest = self.stacks.lanes[lane].screens.get(depth).copied();
        lowest.map(|key| self.pop_screen(key, Outcome::default(), player)).is_some()
    }

    /// Closes all that is above the topmost opening of `screen`, and says whether there was any.
    pub(crate) fn unwind_to(&mut self, lane: usize, screen: Id<Screen>, player: Player) -> bool {
        let open = &self.stacks.lanes[lane].screens;
        let place = open.iter().rposition(|key| self.stacks[*key].id == screen);
        place.is_some_and(|place| self.unwind(lane, place + 1, player))
    }

    /// Opens a stack at its root, unless it is open or has no root.
    pub(crate) fn open_stack(&mut self, stack: Id<Stack>, player: Player) -> bool {
        let lane = self.stacks.lane(stack, player);
        let root = self.project.stacks[stack].root.filter(|_| self.stacks.top(lane).is_none());
        root.and_then(|root| self.push_screen(Push::plain(root, lane, player))).is_some()
    }

    /// Opens the stacks that start open, for these players.
    pub(crate) fn open_declared_stacks(&mut self, players: impl Iterator<Item = Player> + Clone) {
        let project = self.project.clone();
        for (id, stack) in project.stacks.iter().filter(|(_, stack)| stack.open) {
            for player in players
                .clone()
                .filter(|player| stack.players == Sharing::Split || *player == Player::ONE)
            {
                self.open_stack(id, player);
            }
        }
    }

    /// Runs `change` on a lane, and starts the motion of each screen that it shows or hides.
    fn restack<T>(&mut self, lane: usize, change: impl FnOnce(&mut Self) -> T) -> T {
        let showing = |menus: &Self| -> Vec<_> {
            menus.stacks.lanes[lane]
                .screens
                .iter()
                .copied()
                .filter(|key| menus.is_showing(*key))
                .collect()
        };
        let before = showing(self);
        let result = change(self);
        let after = showing(self);
        before
            .iter()
            .filter(|key| !after.contains(key))
            .for_each(|key| self.play_entrance(*key, false));
        after
            .iter()
            .filter(|key| !before.contains(key))
            .for_each(|key| self.play_entrance(*key, true));
        (self.tree.reordered, self.tree.reach_changed, self.tree.moved) = (true, true, true);
        self.tree.announce(Topic::Screens);
        self.tree.announce(Topic::Ui(UiValue::Hint));
        self.check_presses();
        result
    }

    fn enter(&mut self, push: Push, opener: Player) -> ScreenKey {
        let lane = &self.stacks.lanes[push.lane];
        let sharing = self.project.stacks[lane.stack].players;
        let player =
            lane.split_for.unwrap_or(if sharing == Sharing::Opener { opener } else { Player::ONE });
        let mut locals = push.arguments;
        locals.resize(self.project.screens[push.screen].locals.len(), None);
        self.stacks.openings += 1;
        let scope = self.tree.scopes.insert(Scope {
            identity: self.stacks.openings,
            locals,
            ..Scope::default()
        });
        let key = self.stacks.screens.insert(Instance {
            id: push.screen,
            lane: push.lane,
            sharing,
            player,
            root: Default::default(),
            scope,
            view: Default::default(),
            seats: Default::default(),
            caller: push.caller,
            beneath: self.stacks.top(push.lane).or(push.from),
            widgets: 0,
            closed: false,
            retired: false,
        });
        self.stacks.lanes[push.lane].screens.push(key);
        self.stacks[key].view = self.view_of(key);
        self.build_root(key);
        self.notify_screen(key, None);
        self.fire_on_screen(key, Event::Enter, push.player);
        key
    }

    /// Takes screens off their stack, from the top down to `last`, which ends with `outcome`.
    fn exit_down_to(&mut self, last: ScreenKey, outcome: Option<&Outcome>, player: Player) {
        let lane = self.stacks[last].lane;
        while let Some(key) = self.stacks.top(lane) {
            self.end_engagements(key);
            self.stacks.lanes[lane].screens.pop();
            self.stacks[key].closed = true;
            self.stacks.closed.push(key);
            let outcome = outcome.filter(|_| key == last).cloned().unwrap_or_default();
            self.end_trial(key, outcome.result == "yes");
            self.notify_screen(key, Some(outcome));
            self.fire_on_screen(key, Event::Exit, player);
            self.tasks.push_back(Task::Retire(key));
            if key == last {
                break;
            }
        }
    }

    /// Tells the host that a screen opened or, given its outcome, closed.
    pub(crate) fn notify_screen(&mut self, key: ScreenKey, outcome: Option<Outcome>) {
        let instance = &self.stacks[key];
        let screen = self.project.screens.name(instance.id).clone();
        let (stack, player) = (
            self.project.stacks.name(self.stacks.lanes[instance.lane].stack).clone(),
            instance.player,
        );
        self.outbox.notify(match outcome {
            None => Notice::Opened { screen, stack, player },
            Some(Outcome { result, value }) => {
                Notice::Closed { screen, stack, player, result, value }
            }
        });
    }

    pub(crate) fn retire(&mut self, key: ScreenKey) {
        if let Some(screen) = self.stacks.screens.get_mut(key) {
            screen.retired = true;
            self.drop_own_draft(key);
        }
    }

    pub(crate) fn awaits_result(&self, key: ScreenKey) -> bool {
        let called_from = |open| matches!(&self.stacks[open].caller, Some(Caller::Handlers(site, _)) if site.screen == key);
        self.stacks.open().any(called_from)
    }

    /// Frees the closed screens that nothing needs any more.
    pub(crate) fn free_closed_screens(&mut self) {
        let mut closed = std::mem::take(&mut self.stacks.closed);
        closed.retain(|key| {
            let is_needed = self.is_leaving(self.stacks[*key].root) || self.awaits_result(*key);
            if !is_needed {
                self.free_screen(*key);
            }
            is_needed
        });
        self.stacks.closed = closed;
    }

    pub(crate) fn free_screen(&mut self, key: ScreenKey) {
        self.retire(key);
        self.stacks.closed.retain(|closed| *closed != key);
        self.discard_subtree(self.stacks[key].root);
        self.tree.remove_scope(self.stacks[key].scope);
        self.tree.forget(Topic::States(key));
        self.stacks.screens.remove(key);
    }
}
