//! Sticks and triggers: firm pushes become presses, and the way back to rest follows the way out.

use menuet_schema::PadButton;
use menuet_schema::language::Axis;

use super::{Input, PadId, Side, Source};
use crate::focus::{Aimer, Direction};
use crate::{Host, Menus, Player, Point};

/// Who saw a stick or trigger leave its rest.
#[derive(Clone, Copy, Debug, Default)]
struct Excursion {
    game: bool,
    menus: bool,
}

impl Excursion {
    /// Whether a reading is taken. `wanted` says that the menus would take it by itself.
    ///
    /// While it is pushed far enough to be a press, `owned` says whether that press is the menus'.
    fn takes(&mut self, wanted: bool, owned: Option<bool>, at_rest: bool, is_zero: bool) -> bool {
        // The game must hear that what it saw pushed has come back.
        let taken = if at_rest {
            !self.game && (wanted || self.menus)
        } else {
            wanted || owned.unwrap_or(self.menus && !self.game)
        };
        self.menus = taken && !at_rest;
        self.game = !is_zero && (self.game || !taken);
        taken
    }
}

#[derive(Debug, Default)]
pub(crate) struct Analog {
    sticks: [(Point, Option<Direction>, Excursion); 2],
    triggers: [(bool, Excursion); 2],
    /// The right stick, while it scrolls a menu.
    pub scrolling: Point,
}

fn stick_button(side: Side, direction: Direction) -> PadButton {
    use PadButton::*;
    let buttons = [
        [LeftStickUp, LeftStickDown, LeftStickLeft, LeftStickRight],
        [RightStickUp, RightStickDown, RightStickLeft, RightStickRight],
    ];
    buttons[side as usize][direction as usize]
}

fn sane(axis: f32) -> f32 {
    if axis.is_finite() { axis.clamp(-1.0, 1.0) } else { 0.0 }
}

impl Menus {
    fn direction_of(&self, position: Point, before: Option<Direction>) -> Option<Direction> {
        let (press, release) = (self.tuning.stick_press, self.tuning.stick_release);
        if position.length() < if before.is_some() { release } else { press } {
            return None;
        }
        // The axis that it is on keeps the slack that its length has.
        let slack = before.map_or(0.0, |before| {
            (press - release) * if before.axis() == Axis::Vertical { 1.0 } else { -1.0 }
        });
        Some(
            match (position.y.abs() + slack >= position.x.abs(), position.x < 0.0, position.y < 0.0)
            {
                (true, _, true) => Direction::Up,
                (true, _, false) => Direction::Down,
                (false, true, _) => Direction::Left,
                (false, false, _) => Direction::Right,
            },
        )
    }

    /// A stick's position, less each axis's dead zone.
    fn rescaled(&self, position: Point) -> Point {
        let dead = self.tuning.stick_dead_zone.min(0.99);
        let axis = |axis: f32| axis.signum() * (axis.abs() - dead).max(0.0) / (1.0 - dead);
        Point::new(axis(position.x), axis(position.y))
    }

    pub(super) fn move_stick(
        &mut self,
        pad: PadId,
        side: Side,
        position: Point,
        input: &Input,
        host: &mut dyn Host,
    ) -> bool {
        let position = Point::new(sane(position.x), sane(position.y));
        let (was, before, _) = self.players.pad(pad).analog.sticks[side as usize];
        let now = self.direction_of(position, before);
        let holder = self.players.holder(pad);
        let wanted = self.holder_of(holder.unwrap_or(Player::ONE)).is_some();
        let at_rest = position.length() < self.tuning.stick_release;

        let stick = &mut self.players.pad(pad).analog.sticks[side as usize];
        (stick.0, stick.1) = (position, now);
        if now != before {
            let mut button = |direction, pressed| {
                self.pad_button(pad, stick_button(side, direction), pressed, input, host)
            };
            before.map(|direction| button(direction, false));
            now.map(|direction| button(direction, true));
        }
        let moves = self.rescaled(position) != Point::ZERO || self.rescaled(was) != Point::ZERO;
        let aims = moves && holder.is_some_and(|player| self.aim_with_stick(pad, side, player));
        let push = now.map(|direction| Source::Pad(pad, stick_button(side, direction)));
        if side == Side::Right {
            // A push that is a hotkey, the game's, or about to be a binding does nothing else.
            let is_spare = push.map_or(self.capturing.is_empty(), |push| self.is_spare(push));
            let scrolls = wanted && holder.is_some() && is_spare && !at_rest && !aims;
            self.players.pad(pad).analog.scrolling =
                if scrolls { self.rescaled(position) } else { Point::ZERO };
        }
        let owned = push.map(|push| self.owns(push));
        self.players.pad(pad).analog.sticks[side as usize].2.takes(
            wanted || aims,
            owned,
            at_rest,
            position == Point::ZERO,
        )
    }

    /// Lets go of what a pad's sticks were pointing at.
    pub(super) fn centre_sticks(&mut self, pad: PadId, player: Player) {
        let sticks = &mut self.players.pad(pad).analog.sticks;
        let pushed = sticks.each_mut().map(|stick| std::mem::take(&mut stick.0));
        if pushed.into_iter().any(|position| self.rescaled(position) != Point::ZERO) {
            self.aim_with_stick(pad, Side::Left, player);
        }
    }

    /// Points with whichever of the player's sticks is pushed furthest, if a menu wants that.
    fn aim_with_stick(&mut self, pad: PadId, side: Side, player: Player) -> bool {
        let takes_directions = |screen: &_| {
            self.holder_of(player) == Some(*screen)
                || self.screen_attributes(*screen).takes.iter().any(|key| key.index() < 4)
        };
        let screen = self.hearing(player).into_iter().find(takes_directions);
        let Some(menu) = screen.and_then(|screen| self.pointing_menu(screen, player)) else {
            return false;
        };
        let is_theirs = |other: &&crate::player::Pad| {
            other.id == pad || other.seat == Some(player) || self.players.count == 1
        };
        let sticks = self
            .players
            .pads
            .iter()
            .filter(is_theirs)
            .flat_map(|pad| pad.analog.sticks.map(|stick| stick.0));
        let furthest = self
            .rescaled(sticks.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default());
        let keys_aim = self
            .presses
            .iter()
            .any(|press| press.player == player && press.owner == super::Owner::Aim(menu));
        if !keys_aim {
            let moved = self.players.pad(pad).analog.sticks[side as usize].0;
            let push = self.rescaled(moved).length();
            if push > 0.0 && push >= self.tree[menu].attributes.dead_zone {
                self.note_intent(Source::Pad(pad, PadButton::LeftStick), player);
            }
            // A stick that only drifts leaves alone what the pointer or keys chose.
            if self.players[player].device == crate::Device::Pad {
                self.aim(menu, player, furthest, Aimer::Stick);
            }
        }
        true
    }

    pub(super) fn move_trigger(
        &mut self,
        pad: PadId,
        side: Side,
        value: f32,
        input: &Input,
        host: &mut dyn Host,
    ) -> bool {
        let (value, before) =
            (sane(value).max(0.0), self.players.pad(pad).analog.triggers[side as usize].0);
        let now = value >= if before { self.tuning.stick_release } else { self.tuning.stick_press };
        let player = self.players.holder(pad).unwrap_or(Player::ONE);
        let wanted = self.holder_of(player).is_some();
        let button = [PadButton::LeftTrigger, PadButton::RightTrigger][side as usize];
        self.players.pad(pad).analog.triggers[side as usize].0 = now;
        if now != before {
            self.pad_button(pad, button, now, input, host);
        }
        let owned = now.then(|| self.owns(Source::Pad(pad, button)));
        let at_rest = value < self.tuning.stick_release;
        self.players.pad(pad).analog.triggers[side as usize].1.takes(
            wanted,
            owned,
            at_rest,
            value == 0.0,
        )
    }
}
