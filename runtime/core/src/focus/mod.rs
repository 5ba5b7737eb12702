//! Who has focus, and what follows when it moves.

mod aim;
mod candidates;
mod geometry;
mod lists;
mod navigate;
mod order;
mod repair;
mod sequence;
mod survey;

use menuet_schema::language::{Event, Part, Sharing, UiValue};

pub(crate) use aim::{Aim, Aimer};
pub(crate) use candidates::Candidates;
pub use geometry::{Direction, neighbour};
pub(crate) use order::{Fitness, Wanted};
pub(crate) use survey::Surveys;

use crate::stacks::ScreenKey;
use crate::tree::{Dirty, NodeId, States, Topic};
use crate::{Cue, Device, Menus, Player};

/// One focus on one screen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seat {
    pub node: Option<NodeId>,
    /// Where to look for the next widget if `node` is lost: a parent, and an index of its children.
    pub gap: Option<(NodeId, usize)>,
    /// Focus goes to `gap` even though `node` could keep it.
    pub displaced: bool,
    /// It is going back to a tab, which stays scrolled as it was left.
    pub resumes: bool,
    /// Keys or a pad made the last move.
    pub visible: bool,
    /// A control that is editing, capturing or open, and so hears input before anything else.
    pub engaged: Option<NodeId>,
    pub aim: Aim,
}

/// Why focus moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Keys,
    Pointer,
    /// A step, the host, or the loss of the widget that had it.
    Program,
}

impl Menus {
    pub(crate) fn seat(&self, screen: ScreenKey, player: Player) -> &Seat {
        let screen = &self.stacks[screen];
        &screen.seats[screen.seat_index(player)]
    }

    pub(crate) fn seat_mut(&mut self, screen: ScreenKey, player: Player) -> &mut Seat {
        let index = self.stacks[screen].seat_index(player);
        &mut self.stacks[screen].seats[index]
    }

    pub(crate) fn focus_of(&self, screen: ScreenKey, player: Player) -> Option<NodeId> {
        self.seat(screen, player).node.filter(|id| self.tree.get(*id).is_some())
    }

    /// The focus on the top screen that hears `player` and has one.
    pub(crate) fn top_focus(&self, player: Player) -> Option<NodeId> {
        self.hearing(player).into_iter().find_map(|screen| self.focus_of(screen, player))
    }

    pub(crate) fn has_focus_within(&self, id: NodeId) -> bool {
        let seats = &self.stacks[self.tree[id].screen].seats;
        seats.iter().filter_map(|seat| seat.node).any(|focus| self.tree.is_within(focus, id))
    }

    /// Whether `id` can have focus: with `player`, that player's.
    #[inline]
    pub(crate) fn can_focus(&self, id: NodeId, player: Option<Player>) -> bool {
        self.tree.get(id).is_some_and(|node| {
            let usable = node.enabled || node.attributes.focusable == Some(true);
            let theirs = player.is_none_or(|player| node.is_open_to(player));
            node.shown
                && node.is_widget
                && theirs
                && (node.focusable && usable
                    || !node.attributes.accepts.is_empty() && self.awaits_drop(id))
        })
    }

    /// The player whom `player=` subtrees must belong to, where a focus is one player's own.
    pub(crate) fn sole_user(&self, screen: ScreenKey, player: Player) -> Option<Player> {
        (self.stacks[screen].sharing != Sharing::Shared).then_some(player)
    }

    pub(crate) fn focus_on_request(&mut self, id: NodeId, player: Player) -> bool {
        let screen = self.tree[id].screen;
        let built = self.tree.find_shown(id, &mut |id, _| self.can_focus(id, Some(player)));
        let Some(target) = built.or_else(|| self.focus_in(id, true, Wanted::by(player))) else {
            return false;
        };
        self.set_focus(screen, player, Some(target), Cause::Program);
        // A HUD leaves keys to the game, so a field on it can take them only by editing.
        let is_idle = self.seat(screen, player).engaged.is_none();
        if is_idle && self.tree[target].takes_text() && !self.keeps_focus(screen) {
            self.activate(target, player);
        }
        true
    }

    pub(crate) fn set_focus(
        &mut self,
        screen: ScreenKey,
        player: Player,
        to: Option<NodeId>,
        cause: Cause,
    ) {
        let from = self.focus_of(screen, player);
        if from != to {
            self.disengage(screen, player, true);
        }
        let uses_keys = matches!(self.players[player].device, Device::Keyboard | Device::Pad);
        let seat = self.seat_mut(screen, player);
        (seat.node, seat.gap, seat.displaced) = (to, None, false);
        let reveals = !std::mem::take(&mut seat.resumes) && cause != Cause::Pointer;
        seat.visible = if cause == Cause::Program { uses_keys } else { cause == Cause::Keys };
        [from, to].into_iter().flatten().for_each(|id| self.show_focus(id));
        if let Some(to) = to.filter(|_| reveals) {
            self.to_reveal.push(to);
        }
        if from == to {
            return;
        }
        self.fire_along(from, to, Event::Blur, player);
        self.fire_along(to, from, Event::Focus, player);
        if let Some(to) = to {
            self.note_focused_rows(to, player, cause);
        }
        self.cue_if(cause == Cause::Keys && to.is_some(), Cue::Move, player);
        self.tree.reach_changed |= to.is_none();
        self.tree.announce(Topic::States(screen));
        self.tree.announce(Topic::Ui(UiValue::Hint));
        self.check_presses();
    }

    /// Has each focus on `screen` that is in view come back, if the next layout moves it out.
    pub(crate) fn watch_focus(&mut self, screen: ScreenKey) {
        for seat in 0..self.stacks[screen].seats.len() {
            let focus = self.stacks[screen].seats[seat].node;
            let seen = focus.filter(|id| self.tree.get(*id).is_some() && self.is_in_view(*id));
            self.watched.extend(seen.filter(|id| !self.watched.contains(id)));
        }
    }

    /// The same, on every screen.
    pub(crate) fn watch_every_focus(&mut self) {
        self.stacks.open().collect::<Vec<_>>().into_iter().for_each(|key| self.watch_focus(key));
    }

    /// Fires on `id` and on what is around it, short of what also holds `other`.
    pub(crate) fn fire_along(
        &mut self,
        id: Option<NodeId>,
        other: Option<NodeId>,
        event: Event,
        player: Player,
    ) {
        let mut at = id;
        while let Some(id) = at {
            at = self.tree[id].parent;
            if self.handles(id, event) && !other.is_some_and(|other| self.tree.is_within(other, id))
            {
                self.fire(id, event, player);
            }
        }
    }

    /// Sets the focus states of `id`, and of each list row around it, from the seats.
    pub(crate) fn show_focus(&mut self, id: NodeId) {
        let screen = self.tree[id].screen;
        if self.stacks[screen].sharing == Sharing::Each {
            self.tree.mark(id, Dirty::PAINT);
        }
        let mut at = Some(id);
        while let Some(holder) = at {
            let node = &self.tree[holder];
            let is_row = node.part == Some(Part::Row);
            at = node.parent.filter(|_| node.scope != self.stacks[screen].scope);
            if holder == id || is_row {
                let holds = |focus| {
                    if is_row { self.tree.is_within(focus, holder) } else { focus == holder }
                };
                let seats =
                    self.stacks[screen].seats.iter().filter(|seat| seat.node.is_some_and(holds));
                let (focused, visible) = seats
                    .fold((false, false), |(_, visible), seat| (true, visible || seat.visible));
                self.tree.set_state(holder, States::FOCUSED, focused);
                self.tree.set_state(holder, States::FOCUS_VISIBLE, visible);
            }
        }
    }
}
