//! Drag and drop, with the pointer or with keys and pads.

use menuet_schema::language::Event;
use menuet_schema::model::Value;
use smol_str::SmolStr;

use super::{Heard, Source};
use crate::tree::{NodeId, States};
use crate::{Cue, Host, Menus, Player, Point};

/// How far a widget that keys picked up sits from the focused one, so that both show.
const LIFT: Point = Point::new(10.0, -10.0);

#[derive(Clone, Debug)]
pub(crate) struct Drag {
    pub node: NodeId,
    /// What picked it up.
    pub source: Source,
    kind: SmolStr,
    payload: Value,
    /// Where the pointer holds it, from its corner. Keys hold it nowhere.
    grip: Option<Point>,
    target: Option<NodeId>,
}

impl Menus {
    /// Asks the host's listeners whether a drag may start.
    pub(super) fn may_drag(&mut self, id: NodeId, player: Player, host: &mut dyn Host) -> bool {
        let attributes = self.tree[id].attributes.clone();
        let (kind, payload) = (
            attributes.drag_kind.as_deref().unwrap_or_default(),
            attributes.payload.clone().unwrap_or_default(),
        );
        self.tell_along(id, player, Heard::DragStart { kind, payload: &payload }, host).is_none()
    }

    /// Picks `id` up, with the pointer if it is `at` a window point.
    pub(super) fn start_drag(
        &mut self,
        id: NodeId,
        player: Player,
        source: Source,
        at: Option<Point>,
    ) {
        let node = &self.tree[id];
        let Some(kind) = node
            .attributes
            .drag_kind
            .clone()
            .filter(|_| !node.own_states.contains(States::DRAGGED))
        else {
            return;
        };
        let grip = at
            .map(|at| self.stacks[node.screen].view.to_canvas(at) - self.canvas_rect(id).origin());
        let payload = node.attributes.payload.clone().unwrap_or_default();
        self.players[player].drag =
            Some(Drag { node: id, source, kind, payload, grip, target: None });
        self.tree.set_state(id, States::DRAGGED, true);
        self.tree.reordered = true;
        self.cue(Cue::Activate, player);
        self.check_drag(player);
    }

    fn accepts(&self, id: NodeId, drag: &Drag) -> bool {
        let node = &self.tree[id];
        node.enabled
            && node.attributes.accepts.contains(&drag.kind)
            && !self.tree.is_within(id, drag.node)
    }

    /// Whether keys are carrying something that `id` takes, which lets focus go there.
    pub(crate) fn awaits_drop(&self, id: NodeId) -> bool {
        let mut drags =
            self.players.seats().filter_map(|player| self.players[player].drag.as_ref());
        drags.any(|drag| drag.grip.is_none() && self.accepts(id, drag))
    }

    /// Puts the dragged widget's corner at `corner`, over the node `over`.
    fn carry_to(&mut self, player: Player, corner: Point, over: Option<NodeId>) {
        let Some(drag) = &self.players[player].drag else { return };
        let target =
            over.and_then(|over| self.tree.ancestors(over).find(|id| self.accepts(*id, drag)));
        let (id, before) = (drag.node, drag.target);
        let shift = self.tree[id].shift + corner - self.canvas_rect(id).origin();
        if (shift - self.tree[id].shift).length() > 0.01 {
            self.tree.set_shift(id, shift);
        }
        if let Some(drag) = self.players[player].drag.as_mut().filter(|_| before != target) {
            drag.target = target;
            before.into_iter().for_each(|id| self.tree.set_state(id, States::DROP_TARGET, false));
            target.into_iter().for_each(|id| self.tree.set_state(id, States::DROP_TARGET, true));
        }
    }

    pub(super) fn move_drag(&mut self, player: Player, to: Point) {
        if let Some(Drag { node, grip: Some(grip), .. }) = self.players[player].drag {
            let corner = self.stacks[self.tree[node].screen].view.to_canvas(to) - grip;
            self.carry_to(player, corner, self.hit(to).map(|hit| hit.node));
        }
    }

    /// Has a drag go on with the node that a reload made in place of its own, if there is one.
    pub(super) fn carry_drag(&mut self, player: Player, moved: impl Fn(NodeId) -> Option<NodeId>) {
        let Some(drag) = self.players[player].drag.take() else { return };
        let Some(node) =
            moved(drag.node).filter(|id| self.tree[*id].attributes.drag_kind.is_some())
        else {
            return;
        };
        let target = drag.target.and_then(moved);
        self.tree.set_shift(node, self.tree[drag.node].shift);
        self.tree.set_state(node, States::DRAGGED, true);
        target.into_iter().for_each(|id| self.tree.set_state(id, States::DROP_TARGET, true));
        self.players[player].drag = Some(Drag { node, target, ..drag });
    }

    /// Aborts a drag whose widget went away, and keeps one that keys carry over the focus.
    pub(super) fn check_drag(&mut self, player: Player) {
        let Some(Drag { node: id, grip, .. }) = self.players[player].drag else { return };
        let Some(node) = self
            .tree
            .get(id)
            .filter(|node| node.shown && node.enabled && self.hears(node.screen, player))
        else {
            return self.abort_drag(player);
        };
        if let Some(focus) = self.focus_of(node.screen, player).filter(|_| grip.is_none()) {
            let own_shift = if self.tree.is_within(focus, id) { node.shift } else { Point::ZERO };
            let center = self.canvas_rect(focus).center() - own_shift;
            self.carry_to(
                player,
                center - (node.rect.center() - node.rect.origin()) + LIFT,
                Some(focus),
            );
        }
    }

    fn put_down(&mut self, player: Player) -> Option<Drag> {
        let drag = self.players[player].drag.take()?;
        if self.tree.get(drag.node).is_some() {
            self.tree.set_shift(drag.node, Point::ZERO);
        }
        self.tree.set_state(drag.node, States::DRAGGED, false);
        drag.target.into_iter().for_each(|id| self.tree.set_state(id, States::DROP_TARGET, false));
        (self.tree.reordered, self.tree.reach_changed) = (true, true);
        Some(drag)
    }

    pub(crate) fn abort_drag(&mut self, player: Player) {
        if let Some(drag) = self
            .put_down(player)
            .filter(|drag| drag.grip.is_none() && self.tree.get(drag.node).is_some())
        {
            self.focus_on_request(drag.node, player);
        }
    }

    pub(super) fn finish_drag(&mut self, player: Player, host: &mut dyn Host) {
        let Some(drag) = self.put_down(player) else { return };
        let Some(target) = drag.target.filter(|id| {
            self.tree.get(*id).is_some_and(|node| node.shown) && self.accepts(*id, &drag)
        }) else {
            return;
        };
        if self
            .tell_along(
                target,
                player,
                Heard::Drop { kind: &drag.kind, payload: &drag.payload },
                host,
            )
            .is_none()
        {
            self.fire_with(target, Event::Drop, player, &drag.payload);
            self.cue(Cue::Activate, player);
        }
    }

    /// Confirm, while keys carry something: it drops, or goes back if it has not left its place.
    pub(super) fn drop_with_keys(&mut self, player: Player, host: &mut dyn Host) {
        let Some(Drag { node, grip: None, target, .. }) = self.players[player].drag else { return };
        if target.is_some() || self.focus_of(self.tree[node].screen, player) == Some(node) {
            self.finish_drag(player, host);
        } else {
            self.cue(Cue::Denied, player);
        }
    }
}
