//! A press has one owner from down to up. Its repeats and its release go there and nowhere else.

use menuet_schema::language::BuiltInHotkey;
use menuet_schema::model::{Hotkey, Id};
use menuet_schema::{Key, MouseButton, PadButton};

use super::gesture::Gesture;
use super::hold::Hold;
use super::keymap::Hotkeys;
use super::{Heard, Input, KeyInput, ListenerId, PadId};
use crate::focus::Direction;
use crate::timers::part_of_frame;
use crate::tree::NodeId;
use crate::{Host, Menus, Notice, Player};

/// What can go down and come up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Key(Key),
    /// Firm pushes of a stick or trigger count as buttons.
    Pad(PadId, PadButton),
    Mouse(MouseButton),
    Finger(u64),
    /// A `press` step, a click on a prompt, or the host.
    Program,
}

impl Source {
    pub fn is_on(self, pad: PadId) -> bool {
        matches!(self, Self::Pad(id, _) if id == pad)
    }

    pub fn is_stick(self) -> bool {
        matches!(self, Self::Pad(_, button) if button >= PadButton::LeftStickUp)
    }
}

/// Something going down, with every hotkey that it is bound to.
#[derive(Clone, Debug)]
pub(crate) struct Stroke<'a> {
    pub source: Source,
    pub player: Player,
    pub hotkeys: Hotkeys,
    pub input: Option<&'a Input>,
}

impl<'a> Stroke<'a> {
    pub fn new(source: Source, player: Player, hotkeys: Hotkeys, input: &'a Input) -> Self {
        Self { source, player, hotkeys, input: Some(input) }
    }

    pub fn is(&self, hotkey: BuiltInHotkey) -> bool {
        self.hotkeys.contains(&hotkey.id())
    }

    pub fn direction(&self) -> Option<Direction> {
        direction_among(&self.hotkeys)
    }

    pub fn key(&self) -> Option<&KeyInput> {
        if let Some(Input::Key(key)) = self.input { Some(key) } else { None }
    }
}

pub(super) fn direction_among(hotkeys: &[Id<Hotkey>]) -> Option<Direction> {
    // The built-in hotkeys start with the four directions.
    hotkeys.iter().find_map(|hotkey| Direction::ALL.get(hotkey.index()).copied())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Owner {
    Game,
    /// A modal screen, on which nothing wanted it.
    Unclaimed,
    /// Something that is done with it.
    Menus,
    Listener(ListenerId),
    /// A control that is taking text or a binding.
    Editor(NodeId),
    Button(Hold),
    /// The menu that it holds open.
    Trigger(NodeId),
    /// The pointing menu that it is a direction in.
    Aim(NodeId),
}

#[derive(Debug)]
pub(crate) struct Press {
    pub source: Source,
    pub player: Player,
    pub hotkeys: Hotkeys,
    pub owner: Owner,
    pub gesture: Option<Gesture>,
    /// Its release may never come, so it may go down again without one.
    pub stale: bool,
    /// No update has come since it went down.
    is_new: bool,
}

impl Press {
    /// How much of a frame of `dt` it was down for.
    pub(super) fn part_of_frame(&self, dt: f64) -> f64 {
        part_of_frame(dt, self.is_new)
    }
}

/// More fingers and keys than anyone has: past this, a host is losing releases.
const MOST_PRESSES: usize = 256;

impl Menus {
    pub(super) fn find_press(&self, source: Source) -> Option<usize> {
        self.presses.iter().position(|press| press.source == source)
    }

    /// Whether `source` is down with a press that nothing has a use for.
    pub(super) fn is_spare(&self, source: Source) -> bool {
        self.find_press(source).map(|index| &self.presses[index]).is_some_and(|press| {
            press.owner == Owner::Unclaimed
                || press.owner == Owner::Menus && press.hotkeys.is_empty()
        })
    }

    /// Whether `source` is down, and its press is the menus'.
    pub(super) fn owns(&self, source: Source) -> bool {
        self.find_press(source).is_some_and(|index| self.presses[index].owner != Owner::Game)
    }

    pub(super) fn press(&mut self, stroke: Stroke, host: &mut dyn Host) -> bool {
        let repeats = stroke.key().is_some_and(|key| key.repeat);
        match self.find_press(stroke.source) {
            Some(index) if repeats || !self.presses[index].stale => {
                let owner = self.presses[index].owner;
                if let Owner::Editor(id) = owner {
                    self.repeat_in_editor(id, &stroke, host);
                }
                return owner != Owner::Game;
            }
            Some(index) => drop(self.presses.remove(index)),
            None if repeats => return self.holder_of(stroke.player).is_some(),
            None if self.presses.len() >= MOST_PRESSES => {
                _ = self.release(self.presses[0].source, None, host)
            }
            None => {}
        }
        let (source, player) = (stroke.source, stroke.player);
        let was_away = !self.players.is_present(player);
        self.note_intent(source, player);
        let (owner, gesture) = match source {
            // As on a pad, the press that joins does nothing else in a menu.
            _ if was_away
                && self.players.is_present(player)
                && self.holder_of(player).is_some() =>
            {
                (Owner::Menus, None)
            }
            Source::Mouse(_) | Source::Finger(_) => self.press_pointer(&stroke, host),
            _ => (self.route(&stroke, host), None),
        };
        self.record_press(stroke, owner, gesture);
        if let Owner::Aim(menu) = owner {
            self.aim_with_keys(menu, player);
        }
        owner != Owner::Game
    }

    pub(super) fn record_press(&mut self, stroke: Stroke, owner: Owner, gesture: Option<Gesture>) {
        let Stroke { source, player, hotkeys, .. } = stroke;
        if owner == Owner::Game {
            for id in hotkeys.iter().filter(|id| **id != BuiltInHotkey::Any.id()) {
                let hotkey = self.project.hotkeys.name(*id).clone();
                self.outbox.notify(Notice::Pressed { hotkey, player });
            }
        }
        self.presses.push(Press {
            source,
            player,
            hotkeys,
            owner,
            gesture,
            stale: false,
            is_new: true,
        });
    }

    pub(super) fn release(
        &mut self,
        source: Source,
        input: Option<&Input>,
        host: &mut dyn Host,
    ) -> bool {
        let Some(index) = self.find_press(source) else { return false };
        let press = self.presses.remove(index);
        self.stop_steering(source, press.player);
        match press.owner {
            Owner::Button(hold) => self.end_hold(hold, press.player, true),
            Owner::Trigger(menu) => self.close_held_menu(menu, true),
            Owner::Aim(menu) => self.aim_with_keys(menu, press.player),
            Owner::Editor(id) => self.capture_lone_modifier(id, source),
            Owner::Listener(listener) => {
                _ = self.tell(listener, press.player, Heard::Release { input }, host)
            }
            Owner::Game | Owner::Unclaimed | Owner::Menus => {}
        }
        if let Some(gesture) = press.gesture {
            self.end_gesture(gesture, source, host);
        }
        press.owner != Owner::Game
    }

    /// Lets `dt` pass for all that is held. The clock has it already.
    pub(crate) fn advance_presses(&mut self, dt: f64, host: &mut dyn Host) {
        self.advance_holds(dt);
        for press in &mut self.presses {
            self.players[press.player].steering.delay(press.source, dt - press.part_of_frame(dt));
            press.is_new = false;
        }
        for player in self.players.seats() {
            self.settle(host);
            self.advance_steering(player, host);
        }
    }

    /// Presses and releases a hotkey.
    pub(crate) fn tap(&mut self, hotkey: Id<Hotkey>, player: Player, host: &mut dyn Host) {
        self.refresh();
        self.press(
            Stroke {
                source: Source::Program,
                player,
                hotkeys: std::iter::once(hotkey).collect(),
                input: None,
            },
            host,
        );
        self.release(Source::Program, None, host);
    }

    /// Ends these presses with nothing activated. Their releases still go where they would have.
    pub(crate) fn cancel_presses(&mut self, which: impl Fn(&Press) -> bool) {
        for index in 0..self.presses.len() {
            if which(&self.presses[index]) {
                self.presses[index].stale = true;
                self.abandon(index);
            }
        }
    }

    /// Tells the listeners that own these presses that `input` has ended them.
    pub(super) fn release_to_listeners(
        &mut self,
        which: impl Fn(Source) -> bool,
        input: &Input,
        host: &mut dyn Host,
    ) {
        for index in 0..self.presses.len() {
            let Press { source, player, owner, .. } = self.presses[index];
            if let Owner::Listener(listener) = owner
                && which(source)
            {
                self.presses[index].owner = Owner::Menus;
                self.tell(listener, player, Heard::Release { input: Some(input) }, host);
            }
        }
    }

    pub(super) fn abandon(&mut self, index: usize) {
        let press = &mut self.presses[index];
        let (source, player, gesture) = (press.source, press.player, press.gesture.take());
        let kept = matches!(press.owner, Owner::Game | Owner::Listener(_));
        let owner =
            if kept { Owner::Menus } else { std::mem::replace(&mut press.owner, Owner::Menus) };
        self.stop_steering(source, player);
        match owner {
            Owner::Button(hold) => self.end_hold(hold, player, false),
            Owner::Trigger(menu) => self.close_held_menu(menu, false),
            Owner::Aim(menu) => self.aim_with_keys(menu, player),
            _ => {}
        }
        if let Some(gesture) = gesture {
            self.abort_gesture(gesture);
        }
    }

    /// Ends each press whose owner went away, was disabled or was covered.
    pub(crate) fn check_presses(&mut self) {
        for index in 0..self.presses.len() {
            let Press { owner, player, gesture, .. } = &self.presses[index];
            let reaches = |id: NodeId| {
                self.tree
                    .get(id)
                    .is_some_and(|node| node.enabled && self.hears(node.screen, *player))
            };
            let holds = match *owner {
                Owner::Button(hold) => reaches(hold.node) && self.still_holds(hold, *player),
                Owner::Trigger(menu) => reaches(menu) && self.may_stay_open(menu),
                Owner::Aim(menu) => reaches(menu) && self.tree[menu].shown,
                _ => true,
            };
            let is_usable = |id| reaches(id) && self.tree[id].shown;
            if !holds && gesture.as_ref().is_some_and(|gesture| gesture.is_pending()) {
                // It may still turn into a scroll.
                let gesture = self.presses[index].gesture.take();
                self.abandon(index);
                self.presses[index].gesture = gesture;
            } else if !holds
                || gesture.as_ref().and_then(Gesture::captor).is_some_and(|id| !is_usable(id))
            {
                self.abandon(index);
            }
        }
        self.check_steering_and_drags();
    }
}
