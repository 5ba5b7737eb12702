//! The mouse while no button is down: hovering, focus by hover, and tooltips.

use menuet_schema::language::{Event, Kind, Part};

use super::hit::Hit;
use super::{Heard, Input, Owner, Source};
use crate::focus::{Aimer, Cause};
use crate::timers::INSTANT;
use crate::tree::{NodeId, Placement, States};
use crate::{Host, Menus, Player, Point};

#[derive(Debug, Default)]
pub(crate) struct Pointer {
    /// In window pixels.
    pub position: Option<Point>,
    /// The node under it, then each around that.
    pub hovered: Vec<NodeId>,
    /// The widget and place of the last click, and when it was.
    pub last_click: Option<(NodeId, Point, f64)>,
    tooltip_due: Option<f64>,
    /// The tooltip's node, and the widget that it is about.
    pub tooltip: Option<(NodeId, NodeId)>,
}

impl Menus {
    pub(super) fn move_mouse(
        &mut self,
        position: Point,
        input: &Input,
        host: &mut dyn Host,
    ) -> bool {
        let moved = self.pointer.position.replace(position) != Some(position);
        let is_held = self.holder_of(Player::ONE).is_some();
        if moved {
            self.note_mouse();
        }
        if self.tell_owner_of_move(|source| matches!(source, Source::Mouse(_)), input, host) {
            return true;
        }
        let buttons = self
            .presses
            .iter()
            .filter(|press| matches!(press.source, Source::Mouse(_)) && !press.stale);
        let (ours, games) = buttons.fold((None, false), |(ours, games), press| {
            (ours.or(press.gesture.map(|_| press.source)), games || press.owner == Owner::Game)
        });
        if let Some(source) = ours {
            self.move_gesture(source, position, host);
            if self.is_pointer_captured() {
                return true;
            }
        } else if games && !is_held {
            return false;
        }
        let hit = self.hit(position);
        if hit.is_some_and(|hit| {
            self.tell_along(hit.node, Player::ONE, Heard::Pointer { input }, host).is_some()
        }) {
            return true;
        }
        self.hover(hit.map(|hit| hit.node), moved);
        if moved && ours.is_none() {
            self.focus_by_pointer(hit, position);
        }
        ours.is_some() || is_held || hit.is_some_and(|hit| hit.solid)
    }

    fn is_pointer_captured(&self) -> bool {
        self.presses
            .iter()
            .filter_map(|press| press.gesture)
            .any(|gesture| gesture.captor().is_some())
    }

    /// Only a pointer that `moved` fires anything.
    pub(crate) fn hover(&mut self, id: Option<NodeId>, moved: bool) {
        if self.pointer.hovered.first().copied() == id {
            return;
        }
        let now: Vec<_> = id.into_iter().flat_map(|id| self.tree.ancestors(id)).collect();
        let before = std::mem::replace(&mut self.pointer.hovered, now.clone());
        before
            .iter()
            .filter(|id| !now.contains(id))
            .for_each(|id| self.tree.set_state(*id, States::HOVERED, false));
        for id in now.iter().filter(|id| !before.contains(id)) {
            self.tree.set_state(*id, States::HOVERED, true);
            if moved && self.tree[*id].enabled {
                self.fire(*id, Event::Hover, Player::ONE);
            }
        }
        if !self.pointer.tooltip.is_some_and(|(_, about)| now.contains(&about)) {
            self.hide_tooltip();
            let has_hint = moved && id.is_some_and(|id| self.nearest_hint(id).is_some());
            self.pointer.tooltip_due = has_hint.then_some(self.clock + self.tuning.tooltip_delay);
        }
    }

    /// Follows what moves under a resting pointer.
    pub(crate) fn refresh_hover(&mut self) {
        let Some(position) = self.pointer.position else { return };
        let drag = self.players[Player::ONE].drag.as_ref();
        if drag.is_some_and(|drag| matches!(drag.source, Source::Mouse(_))) {
            self.move_drag(Player::ONE, position);
        } else if !self.is_pointer_captured() {
            self.hover(self.hit(position).map(|hit| hit.node), false);
        }
    }

    fn focus_by_pointer(&mut self, hit: Option<Hit>, position: Point) {
        let holder = self.holder_of(Player::ONE);
        if let Some(menu) = holder.and_then(|screen| self.pointing_menu(screen, Player::ONE)) {
            let node = &self.tree[menu];
            let on_other = |hit: Hit| {
                !self.tree.is_within(hit.node, menu)
                    && self.tree.ancestors(hit.node).any(|id| self.tree[id].focusable)
            };
            if node.state.is_open() || !hit.is_some_and(on_other) {
                let vector = (self.point_in(menu, position) - node.rect.center())
                    * self.aim_radius(menu).recip();
                return self.aim(menu, Player::ONE, vector, Aimer::Pointer);
            }
        }
        let Some(Hit { node, .. }) = hit else { return };
        self.highlight_choice(node);
        let screen = self.tree[node].screen;
        // A hand that brushes the mouse must not end what is being typed.
        if self.screen_attributes(screen).hover_focus
            && self.seat(screen, Player::ONE).engaged.is_none()
        {
            self.focus_under_pointer(node, false);
        }
    }

    /// Focuses the widget at or around `id`, where its screen has focus to give.
    pub(super) fn focus_under_pointer(&mut self, id: NodeId, clicked: bool) {
        let screen = self.tree[id].screen;
        let held = self.held_menu(screen, Player::ONE);
        let Some(to) = self.tree.ancestors(id).find(|id| self.can_focus(*id, Some(Player::ONE)))
        else {
            return;
        };
        let takes_text = clicked
            && matches!(
                self.tree[to].kind,
                Kind::TextField | Kind::NumberField | Kind::Dropdown | Kind::Keybind
            );
        if held.map_or(self.keeps_focus(screen) || takes_text, |menu| self.tree.is_within(to, menu))
        {
            self.set_focus(screen, Player::ONE, Some(to), Cause::Pointer);
        }
    }

    pub(crate) fn hide_tooltip(&mut self) {
        self.pointer.tooltip_due = None;
        if let Some((tooltip, _)) = self.pointer.tooltip.take() {
            self.remove_node(tooltip);
        }
    }

    pub(crate) fn advance_tooltip(&mut self) {
        if self.pointer.tooltip_due.take_if(|due| self.clock >= *due - INSTANT).is_some()
            && let Some((about, hint)) =
                self.pointer.hovered.first().and_then(|id| self.nearest_hint(*id))
        {
            self.show_tooltip(about, &hint);
        }
    }

    pub(crate) fn show_tooltip(&mut self, about: NodeId, hint: &str) -> NodeId {
        let root = self.stacks[self.tree[about].screen].root;
        let tooltip = self.build_part(root, Part::Tooltip, Placement::Popup(0.0));
        self.tree.set_text(tooltip, hint);
        self.pointer.tooltip = Some((tooltip, about));
        tooltip
    }

    /// Follows the hint of `id`, if that is what the tooltip shows.
    pub(crate) fn refresh_tooltip(&mut self, id: NodeId) {
        let Some((tooltip, _)) = self.pointer.tooltip.filter(|(_, about)| *about == id) else {
            return;
        };
        match self.hint_of(id).filter(|_| self.tree.get(tooltip).is_some()) {
            Some(hint) => self.tree.set_text(tooltip, &hint),
            None => self.hide_tooltip(),
        }
    }

    pub(crate) fn next_tooltip(&self) -> Option<f64> {
        self.pointer.tooltip_due.map(|due| due - self.clock)
    }

    /// The box that a pop-up sits beside, on the canvas.
    pub(crate) fn popup_anchor(&self, popup: NodeId) -> Option<crate::Rect> {
        let about =
            self.pointer.tooltip.filter(|(tooltip, _)| *tooltip == popup).map(|(_, about)| about);
        let owner = self.tree.get(self.tree[popup].owner).map(|_| self.tree[popup].owner)?;
        let about = about.unwrap_or_else(|| self.tree.part(owner, Part::Field).unwrap_or(owner));
        self.tree.get(about).map(|_| self.canvas_rect(about))
    }
}
