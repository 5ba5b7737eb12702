//! What a screen reader asks of a widget.

use accesskit::{Action, ActionData, ActionRequest};
use menuet_schema::model::Value;

use super::ours;
use crate::{Menus, Player, widgets};

impl Menus {
    /// Focuses, presses, adjusts or scrolls for a screen reader, as player one would.
    ///
    /// A request that the widget does not offer now, because it is disabled, covered or gone, does nothing.
    pub fn accessibility_action(&mut self, request: &ActionRequest) {
        self.settle(&mut ());
        let (id, player) = (ours(request.target_node), Player::ONE);
        let is_theirs = |node: &&crate::tree::Node| {
            node.shown && self.hears(node.screen, player) && node.is_open_to(player)
        };
        let Some(kind) = self.tree.get(id).filter(is_theirs).map(|node| node.kind) else { return };
        if !self.accessible(id).is_some_and(|node| node.supports_action(request.action)) {
            return;
        }
        self.restart_idle_timers(player);
        let behaviour = widgets::behaviour(kind);
        match (request.action, &request.data) {
            (Action::Focus, _) => _ = self.focus_on_request(id, player),
            (Action::Click, _) => {
                if self.can_focus(id, Some(player)) && self.keeps_focus(self.tree[id].screen) {
                    self.focus_on_request(id, player);
                }
                self.activate(id, player);
            }
            (Action::Increment, _) => behaviour.nudge(self, id, 1.0, player),
            (Action::Decrement, _) => behaviour.nudge(self, id, -1.0, player),
            (Action::SetValue, Some(ActionData::NumericValue(number))) => {
                behaviour.assign(self, id, Value::Number(*number), player)
            }
            (Action::SetValue, Some(ActionData::Value(text))) => {
                behaviour.assign(self, id, Value::from(&**text), player)
            }
            (Action::ScrollIntoView, _) => self.to_reveal.push(id),
            (Action::ScrollUp | Action::ScrollDown, _) => {
                let sign = if request.action == Action::ScrollUp { -1.0 } else { 1.0 };
                self.scroll_pages(self.rows_of(id).unwrap_or(id), sign, false);
            }
            _ => {}
        }
        self.settle(&mut ());
    }
}
