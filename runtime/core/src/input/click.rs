//! Right clicks and double clicks.

use menuet_schema::MouseButton;
use menuet_schema::language::{Event, Kind};

use super::Source;
use crate::tree::NodeId;
use crate::{Menus, Player, Point};

impl Menus {
    pub(super) fn handler_around(&self, id: NodeId, event: Event) -> Option<NodeId> {
        let usable = |id: &NodeId| self.tree[*id].enabled && self.tree[*id].is_open_to(Player::ONE);
        self.tree.ancestors(id).take_while(usable).find(|id| self.handles(*id, event))
    }

    /// Fires what a click sets off beyond activating: a right click, or a second click.
    pub(super) fn click(&mut self, on: NodeId, at: Point, source: Source) {
        let is_right = source == Source::Mouse(MouseButton::Right);
        let event = if is_right { Event::RightClick } else { Event::DoubleClick };
        let Some(over) = self.hit(at).map(|hit| hit.node) else { return };
        let is_table_row =
            |id: &NodeId| self.tree[*id].is_a(Kind::RowBody) && self.tree[*id].focusable;
        let row = self
            .tree
            .ancestors(on)
            .find(|id| self.is_pressable(*id))
            .filter(|id| !is_right && is_table_row(id));
        let handler = self.handler_around(on, event);
        let Some(id) = row.or(handler).filter(|id| self.tree.is_within(over, *id)) else { return };
        let reach = self.tuning.drag_distance * self.stacks[self.tree[id].screen].view.scale;
        let is_second = |(first, place, time): (NodeId, Point, f64)| {
            first == id
                && (place - at).length() <= reach
                && self.clock - time <= self.tuning.double_click_time
        };
        if is_right || self.pointer.last_click.take().is_some_and(is_second) {
            handler.map(|handler| self.fire(handler, event, Player::ONE));
            row.into_iter().for_each(|row| self.activate(row, Player::ONE));
        } else {
            self.pointer.last_click = Some((id, at, self.clock));
        }
    }
}
