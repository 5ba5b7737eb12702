//! Held directions: they repeat, or in a pointing menu add up.

use super::keymap::Hotkeys;
use super::press::direction_among;
use super::{Owner, Phase, Source, Stroke};
use crate::focus::Aimer;
use crate::stacks::ScreenKey;
use crate::timers::INSTANT;
use crate::tree::NodeId;
use crate::{Menus, Player, Point, widgets};

/// What took a direction, and so gets its repeats.
#[derive(Clone, Copy, Debug)]
pub(super) enum Steered {
    Focus,
    Control(NodeId),
    Handlers(NodeId, Phase),
}

/// A player's newest held direction.
#[derive(Clone, Debug)]
pub(crate) struct Steering {
    pub source: Source,
    hotkeys: Hotkeys,
    screen: ScreenKey,
    taker: Steered,
    due: f64,
}

impl Steering {
    /// The same after a reload, if it can go on.
    pub fn carried(mut self, moved: impl Fn(NodeId) -> Option<NodeId>) -> Option<Self> {
        if let Steered::Control(id) | Steered::Handlers(id, _) = &mut self.taker {
            *id = moved(*id)?;
        }
        Some(self)
    }
}

impl Menus {
    pub(super) fn start_steering(&mut self, screen: ScreenKey, stroke: &Stroke, taker: Steered) {
        if stroke.direction().is_some() && stroke.source != Source::Program {
            let (source, due) = (stroke.source, self.clock + self.tuning.repeat_delay);
            // Only the direction repeats, and not the other hotkeys that share its key.
            let mut hotkeys = stroke.hotkeys.clone();
            hotkeys.retain(|hotkey| direction_among(&[*hotkey]).is_some());
            self.players[stroke.player].steering =
                Some(Steering { source, hotkeys, screen, taker, due });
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
            let screen = self.players[player].steering.as_ref().map(|steering| steering.screen);
            if screen.is_some_and(|screen| !self.hears(screen, player)) {
                self.players[player].steering = None;
            }
            self.check_drag(player);
        }
    }

    pub(crate) fn advance_steering(&mut self, player: Player) {
        let (now, interval) = (self.clock, self.tuning.repeat_interval);
        let Some(steering) =
            self.players[player].steering.as_mut().filter(|steering| now >= steering.due - INSTANT)
        else {
            return;
        };
        // A long frame makes one move, not the ones that it missed.
        steering.due = if now - steering.due < interval { steering.due } else { now } + interval;
        let Steering { source, hotkeys, screen, taker, .. } = steering.clone();
        let stroke = Stroke { source, player, hotkeys, input: None };
        let focus = self.focus_of(screen, player);
        self.restart_idle_timers(player);
        match taker {
            Steered::Focus => stroke
                .direction()
                .into_iter()
                .for_each(|direction| self.navigate(screen, player, direction, false)),
            Steered::Control(id) if focus == Some(id) && self.tree[id].enabled => {
                widgets::behaviour(self.tree[id].kind).steer(self, id, &stroke);
            }
            Steered::Handlers(id, phase) if self.tree.get(id).is_some_and(|node| node.shown) => {
                self.offer_to_handlers(id, phase, &stroke);
            }
            Steered::Control(_) | Steered::Handlers(..) => self.players[player].steering = None,
        }
    }

    pub(crate) fn next_repeat(&self) -> Option<f64> {
        let held = self.players.seats().filter_map(|player| self.players[player].steering.as_ref());
        held.map(|steering| steering.due - self.clock).reduce(f64::min)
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
