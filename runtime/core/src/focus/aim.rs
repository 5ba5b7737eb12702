//! Menus whose focus is whichever item a stick, keys or the pointer points at.

use menuet_schema::language::{Kind, Navigation};

use super::Cause;
use crate::stacks::ScreenKey;
use crate::timers::INSTANT;
use crate::tree::NodeId;
use crate::widgets::navigation_of;
use crate::{Menus, Player, Point};

/// A new direction counts as the opposite of the last if their cosine is below this.
const OPPOSITE: f32 = -0.7;
/// A stick that has been centred this long is not springing back any more.
const SPRING_SECONDS: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aimer {
    Stick,
    Keys,
    Pointer,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aim {
    pub menu: NodeId,
    pub vector: Point,
    /// Only a stick springs back, so another's last choice says nothing of its next.
    by: Option<Aimer>,
    /// The direction that last chose an item, and when it stopped doing so.
    last: Point,
    left_at: Option<f64>,
    /// When focus is dropped.
    grace_ends: Option<f64>,
    /// When an opposite direction has lasted too long to be an overshoot.
    trusted_at: Option<f64>,
}

impl Aim {
    fn deadline(&self) -> Option<f64> {
        self.grace_ends.into_iter().chain(self.trusted_at).reduce(f64::min)
    }
}

impl Menus {
    /// The pointing menu that `player`'s directions on `screen` go to.
    pub(crate) fn pointing_menu(&self, screen: ScreenKey, player: Player) -> Option<NodeId> {
        let points = |id: &NodeId| navigation_of(&self.tree[*id]) == Navigation::Point;
        if let Some(held) = self.held_menu(screen, player) {
            return Some(held).filter(points);
        }
        let mut menus = self.tree.landmarks_of(screen).filter(|(_, node)| {
            node.is_a(Kind::Menu)
                && node.shown
                && node.enabled
                && node.attributes.trigger.is_none()
                && node.is_open_to(player)
        });
        menus.find_map(|(id, _)| Some(id).filter(points)).filter(|_| self.keeps_focus(screen))
    }

    /// `vector` has length 1 at the ring.
    pub(crate) fn aim(&mut self, menu: NodeId, player: Player, vector: Point, by: Aimer) {
        let (screen, now) = (self.tree[menu].screen, self.clock);
        let attributes = self.tree[menu].attributes.clone();
        let grace = attributes.grace.map_or(
            if attributes.trigger.is_some() { self.tuning.trigger_grace } else { 0.0 },
            f64::from,
        );
        let overshoot = self.tuning.overshoot_time;
        self.move_ring_pointer(menu, vector);
        let aim = &mut self.seat_mut(screen, player).aim;
        if aim.menu != menu {
            *aim = Aim { menu, ..Aim::default() };
        }
        aim.vector = vector;
        if aim.by.replace(by) != Some(by) {
            aim.last = Point::ZERO;
        }
        let length = vector.length();
        let outside = length > 0.0 && length >= attributes.dead_zone;
        let just_left = aim.left_at.is_none_or(|left_at| now - left_at < SPRING_SECONDS);
        let springs_back =
            by == Aimer::Stick && just_left && aim.last.dot(vector) < OPPOSITE * length;
        if outside
            && (!springs_back
                || aim.trusted_at.is_some_and(|trusted_at| now >= trusted_at - INSTANT))
        {
            return self.choose_aimed(
                screen,
                player,
                if by == Aimer::Pointer { Cause::Pointer } else { Cause::Keys },
            );
        }
        aim.trusted_at = outside.then(|| aim.trusted_at.unwrap_or(now + overshoot));
        if aim.left_at.is_none() {
            (aim.left_at, aim.grace_ends) =
                (Some(now), Some(now + if by == Aimer::Pointer { 0.0 } else { grace }));
        }
        self.aiming = true;
        self.advance_aim(screen, player);
    }

    fn choose_aimed(&mut self, screen: ScreenKey, player: Player, cause: Cause) {
        let aim = &mut self.seat_mut(screen, player).aim;
        *aim = Aim {
            menu: aim.menu,
            vector: aim.vector,
            by: aim.by,
            last: aim.vector * aim.vector.length().recip(),
            ..Aim::default()
        };
        let Aim { menu, last, .. } = *aim;
        let center = self.tree[menu].rect.center();
        let closeness = |id: &NodeId| {
            let towards = self.tree[*id].rect.center() - center;
            towards.dot(last) / towards.length().max(f32::EPSILON)
        };
        let items = self.tree[menu]
            .flow
            .iter()
            .filter_map(|item| self.tree.find_shown(*item, &mut |_, node| node.focusable));
        let nearest =
            items.reduce(
                |best, other| {
                    if closeness(&other) > closeness(&best) + 1e-4 { other } else { best }
                },
            );
        let to = nearest.filter(|id| self.tree[*id].enabled && self.can_focus(*id, Some(player)));
        self.set_focus(screen, player, to, cause);
    }

    fn advance_aim(&mut self, screen: ScreenKey, player: Player) {
        let (aim, now) = (self.seat(screen, player).aim, self.clock + INSTANT);
        if !self.tree.get(aim.menu).is_some_and(|menu| menu.shown) {
            self.seat_mut(screen, player).aim = Aim::default();
        } else if aim.trusted_at.is_some_and(|trusted_at| now >= trusted_at) {
            self.choose_aimed(screen, player, Cause::Keys);
        } else if self
            .seat_mut(screen, player)
            .aim
            .grace_ends
            .take_if(|ends| now >= *ends)
            .is_some()
            && self
                .focus_of(screen, player)
                .is_some_and(|focus| self.tree.is_within(focus, aim.menu))
        {
            self.set_focus(screen, player, None, Cause::Program);
        }
    }

    pub(crate) fn advance_aims(&mut self) {
        for screen in self.stacks.open().collect::<Vec<_>>() {
            for player in self.seated(screen) {
                self.advance_aim(screen, player);
            }
        }
        self.aiming = self.next_aim_change().is_some();
    }

    /// Seconds until a pointing menu's focus changes by itself.
    pub(crate) fn next_aim_change(&self) -> Option<f64> {
        let seats = self.stacks.open().flat_map(|screen| &self.stacks[screen].seats);
        seats
            .filter_map(|seat| seat.aim.deadline())
            .reduce(f64::min)
            .map(|deadline| deadline - self.clock)
    }
}
