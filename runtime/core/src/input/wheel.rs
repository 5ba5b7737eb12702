//! Scrolling by the wheel, the right stick and a flung finger.

use menuet_schema::language::Axis;

use super::{Heard, Input};
use crate::{Host, Menus, Player, Point};

/// A fling loses this share of its speed in a second, as a rate.
const FLING_FRICTION: f32 = 3.0;
/// Canvas units a second, below which a fling has stopped.
const SLOWEST_FLING: f32 = 10.0;

impl Menus {
    pub(super) fn turn_wheel(&mut self, input: &Input, host: &mut dyn Host) -> bool {
        self.note_mouse();
        self.hide_tooltip();
        let hit = self.pointer.position.and_then(|position| self.hit(position));
        if hit.is_some_and(|hit| {
            self.tell_along(hit.node, Player::ONE, Heard::Pointer { input }, host).is_some()
        }) {
            return true;
        }
        let holder = self.holder_of(Player::ONE);
        let mut scrollers: Vec<_> = hit
            .iter()
            .flat_map(|hit| self.tree.ancestors(hit.node))
            .filter(|id| self.tree[*id].is_scroller())
            .collect();
        if scrollers.is_empty() {
            scrollers.extend(holder.and_then(|screen| self.scroller_for(screen, Player::ONE)));
        }
        // The innermost that can still move that way does.
        scrollers.into_iter().any(|id| {
            let by = match *input {
                Input::Pan(pixels) => pixels * self.stacks[self.tree[id].screen].view.scale.recip(),
                Input::Wheel(lines) => lines * self.tuning.wheel_line,
                _ => Point::ZERO,
            };
            // Most wheels turn only one way.
            let sideways = self.scroll_axis(id) == Axis::Horizontal && by.x == 0.0;
            self.scroll_by(
                id,
                if sideways {
                    Point::new(if self.tree[id].is_rtl() { -by.y } else { by.y }, 0.0)
                } else {
                    by
                },
            )
        });
        holder.is_some() || hit.is_some_and(|hit| hit.solid)
    }

    pub(crate) fn is_scrolling(&self) -> bool {
        !self.flings.is_empty()
            || self.players.pads.iter().any(|pad| pad.analog.scrolling != Point::ZERO)
    }

    pub(crate) fn advance_scrolling(&mut self, dt: f32) {
        for index in 0..self.players.pads.len() {
            let (pad, push) =
                (self.players.pads[index].id, self.players.pads[index].analog.scrolling);
            let Some(player) = self.players.holder(pad).filter(|_| push != Point::ZERO) else {
                continue;
            };
            self.restart_idle_timers(player);
            match self.holder_of(player).and_then(|screen| self.scroller_for(screen, player)) {
                // Squared, so that a light push reads slowly.
                Some(scroller) => drop(self.scroll_by(
                    scroller,
                    push * (push.length() * self.tuning.stick_scroll_speed * dt),
                )),
                None => self.players.pads[index].analog.scrolling = Point::ZERO,
            }
        }
        let mut flings = std::mem::take(&mut self.flings);
        flings.retain_mut(|(id, velocity)| {
            let kept = (-FLING_FRICTION * dt).exp();
            let moved = self.tree.get(*id).is_some()
                && self.scroll_by(*id, *velocity * ((1.0 - kept) / FLING_FRICTION));
            *velocity = *velocity * kept;
            (moved || dt == 0.0) && velocity.length() > SLOWEST_FLING
        });
        self.flings = flings;
    }
}
