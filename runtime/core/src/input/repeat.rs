//! Held directions: they repeat, or in a pointing menu add up.

use smallvec::SmallVec;

use super::keymap::Hotkeys;
use super::press::direction_among;
use super::{Heard, ListenerId, Owner, Phase, Source, Stroke};
use crate::focus::Aimer;
use crate::stacks::ScreenKey;
use crate::timers::INSTANT;
use crate::tree::NodeId;
use crate::{Host, Menus, Player, Point, widgets};

/// What took a direction, and so gets its repeats.
#[derive(Clone, Copy, Debug)]
pub(super) enum Steered {
    Focus,
    Control(NodeId),
    Handlers(NodeId, Phase),
    /// A listener on this widget.
    Listener(NodeId, ListenerId),
    /// Nothing yet: it is a stick that the d-pad overrode from the start.
    Waiting,
}

#[derive(Clone, Debug)]
struct HeldDirection {
    source: Source,
    hotkeys: Hotkeys,
    screen: ScreenKey,
    taker: Steered,
    due: f64,
}

/// A player's held directions. Only the last repeats.
#[derive(Debug, Default)]
pub(crate) struct Steering(SmallVec<HeldDirection, 4>);

impl Steering {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Follows the takers through a reload, and forgets those that are gone.
    pub(super) fn carry(&mut self, moved: impl Fn(NodeId) -> Option<NodeId>) {
        self.0.retain_mut(|held| match &mut held.taker {
            Steered::Control(id) | Steered::Handlers(id, _) => {
                moved(*id).map(|new| *id = new).is_some()
            }
            Steered::Listener(id, listener) => {
                moved(*id).zip(listener.carried(&moved)).map(|new| (*id, *listener) = new).is_some()
            }
            Steered::Focus | Steered::Waiting => true,
        });
    }

    /// Puts off the next move of `source`.
    pub(super) fn delay(&mut self, source: Source, seconds: f64) {
        self.0.iter_mut().filter(|held| held.source == source).for_each(|held| held.due += seconds);
    }
}

impl Menus {
    pub(super) fn start_steering(&mut self, screen: ScreenKey, stroke: &Stroke, taker: Steered) {
        if stroke.direction().is_none() || stroke.source == Source::Program {
            return;
        }
        let (source, due) = (stroke.source, self.clock + self.tuning.repeat_delay);
        // Only the direction repeats, and not the other hotkeys that share its key.
        let mut hotkeys = stroke.hotkeys.clone();
        hotkeys.retain(|hotkey| direction_among(&[*hotkey]).is_some());
        let Steering(held) = &mut self.players[stroke.player].steering;
        let place = if matches!(taker, Steered::Waiting) { 0 } else { held.len() };
        held.insert(place, HeldDirection { source, hotkeys, screen, taker, due });
    }

    /// A direction that `source` overrode goes on after the usual delay, so that letting go of two
    /// in quick succession makes no move.
    pub(super) fn stop_steering(&mut self, source: Source, player: Player) {
        let due = self.clock + self.tuning.repeat_delay;
        let Steering(held) = &mut self.players[player].steering;
        let was_last = held.last().is_some_and(|last| last.source == source);
        held.retain(|held| held.source != source);
        if let Some(resumed) = held.last_mut().filter(|_| was_last) {
            resumed.due = due;
        }
    }

    /// Whether `stroke` is a push of a stick while the same player's d-pad is steering.
    pub(super) fn is_overridden_stick(&self, stroke: &Stroke) -> bool {
        let is_dpad = |source| matches!(source, Source::Pad(..)) && !source.is_stick();
        stroke.source.is_stick()
            && stroke.direction().is_some()
            && self.presses.iter().any(|press| {
                let steers = press.owner != Owner::Game
                    && !press.stale
                    && direction_among(&press.hotkeys).is_some();
                press.player == stroke.player && is_dpad(press.source) && steers
            })
    }

    pub(crate) fn check_steering_and_drags(&mut self) {
        for player in Player::all() {
            if !self.players[player].steering.0.is_empty() {
                let hearing = self.hearing(player);
                self.players[player].steering.0.retain(|held| hearing.contains(&held.screen));
            }
            self.check_drag(player);
        }
    }

    pub(super) fn advance_steering(&mut self, player: Player, host: &mut dyn Host) {
        let (now, interval) = (self.clock, self.tuning.repeat_interval);
        let Some(held) =
            self.players[player].steering.0.last_mut().filter(|held| now >= held.due - INSTANT)
        else {
            return;
        };
        // A long frame makes one move, not the ones that it missed.
        held.due = if now - held.due < interval { held.due } else { now } + interval;
        let HeldDirection { source, hotkeys, screen, taker, .. } = held.clone();
        let stroke = Stroke { source, player, hotkeys, input: None };
        self.restart_idle_timers(player);
        let Some(direction) = stroke.direction() else { return };
        let focus = self.focus_of(screen, player);
        let is_usable = |id| self.tree.get(id).is_some_and(|node| node.shown && node.enabled);
        match taker {
            Steered::Focus => self.navigate(screen, player, direction, false),
            Steered::Control(id) if focus == Some(id) && is_usable(id) => {
                widgets::behaviour(self.tree[id].kind).steer(self, id, &stroke);
            }
            Steered::Handlers(id, phase) if is_usable(id) => {
                self.offer_to_handlers(id, phase, &stroke);
            }
            Steered::Listener(id, listener) if is_usable(id) => {
                self.tell(listener, player, Heard::Repeat { direction }, host);
            }
            Steered::Control(_) | Steered::Handlers(..) | Steered::Listener(..) => {
                self.stop_steering(source, player)
            }
            Steered::Waiting => {
                self.stop_steering(source, player);
                let owner = self.route(&stroke, host);
                if let Some(index) = self.find_press(source).filter(|_| owner != Owner::Game) {
                    self.presses[index].owner = owner;
                }
            }
        }
    }

    pub(crate) fn next_repeat(&self) -> Option<f64> {
        let held = self.players.seats().filter_map(|player| self.players[player].steering.0.last());
        held.map(|held| held.due - self.clock).reduce(f64::min)
    }

    /// Points at the sum of the direction keys that are held in `menu`.
    pub(super) fn aim_with_keys(&mut self, menu: NodeId, player: Player) {
        if self.tree.get(menu).is_some_and(|node| node.shown) {
            let held = self
                .presses
                .iter()
                .filter(|press| press.player == player && press.owner == Owner::Aim(menu));
            let sum = held
                .filter_map(|press| direction_among(&press.hotkeys))
                .fold(Point::ZERO, |sum, held| sum + held.vector());
            self.aim(
                menu,
                player,
                Point::new(sum.x.clamp(-1.0, 1.0), sum.y.clamp(-1.0, 1.0)),
                Aimer::Keys,
            );
        }
    }
}
