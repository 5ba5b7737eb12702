//! A widget that is held down, and when that activates it.

use menuet_schema::language::{ActivateOn, Axis, Event, Kind, Part, Sharing};

use super::Owner;
use crate::timers::INSTANT;
use crate::tree::{NodeId, Placement, States, Topic};
use crate::{Menus, Player, widgets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeldBy {
    Confirm,
    Hotkey,
    /// Whether the pointer is still over it.
    Pointer(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hold {
    pub node: NodeId,
    pub by: HeldBy,
    seconds: f64,
    activated: bool,
    /// The stamps of the rows around it when it went down.
    rows: u32,
}

impl Hold {
    /// The same hold on `node`, after a reload, whose rows all start again at no stamp.
    pub(super) fn carried_to(self, node: NodeId) -> Self {
        Self { node, rows: 0, ..self }
    }
}

impl Menus {
    fn holds(&self) -> impl Iterator<Item = &Hold> {
        self.presses.iter().filter_map(|press| {
            if let Owner::Button(hold) = &press.owner { Some(hold) } else { None }
        })
    }

    fn row_stamps(&self, id: NodeId) -> u32 {
        self.tree
            .scope_chain(self.tree[id].scope)
            .fold(0, |sum, (_, scope)| sum.wrapping_add(scope.stamp))
    }

    pub(super) fn begin_hold(&mut self, id: NodeId, player: Player, by: HeldBy) -> Owner {
        // Players who each have a focus press the same button side by side.
        let is_shared = self.stacks[self.tree[id].screen].sharing != Sharing::Each;
        let mut rivals = self.presses.iter().filter(|press| is_shared || press.player == player);
        if rivals.any(|press| matches!(press.owner, Owner::Button(hold) if hold.node == id)) {
            return Owner::Menus;
        }
        let attributes = &self.tree[id].attributes;
        let activated = attributes.hold_time == 0.0
            && (by == HeldBy::Hotkey || attributes.activate_on == ActivateOn::Press);
        let hold = Hold { node: id, by, seconds: 0.0, activated, rows: self.row_stamps(id) };
        self.tree.set_state(id, States::PRESSED, true);
        if activated {
            self.flashes.retain(|(flashing, _)| *flashing != id);
            self.flashes.push((id, self.clock + self.tuning.press_flash));
            self.activate(id, player);
        }
        Owner::Button(hold)
    }

    pub(super) fn still_holds(&self, hold: Hold, player: Player) -> bool {
        let node = &self.tree[hold.node];
        let keeps_focus =
            hold.by != HeldBy::Confirm || self.focus_of(node.screen, player) == Some(hold.node);
        node.shown && keeps_focus && self.row_stamps(hold.node) == hold.rows
    }

    /// `hold` is no longer any press's. If it was `released`, that may activate its widget.
    pub(super) fn end_hold(&mut self, hold: Hold, player: Player, released: bool) {
        let Some(node) = self.tree.get(hold.node) else { return };
        let is_clicked_row = node.is_a(Kind::RowBody) && matches!(hold.by, HeldBy::Pointer(_));
        let is_due = !hold.activated
            && node.attributes.hold_time == 0.0
            && hold.by != HeldBy::Pointer(false);
        self.show_hold(hold.node);
        if released && is_due && !is_clicked_row {
            self.activate(hold.node, player);
        }
    }

    /// Brings the pressed state of `id`, and its bar, up to date.
    pub(crate) fn show_hold(&mut self, id: NodeId) {
        let Some(node) = self.tree.get(id) else { return };
        let (screen, timed) = (node.screen, node.attributes.hold_time > 0.0);
        let held = self.holds().any(|hold| hold.node == id && hold.by != HeldBy::Pointer(false));
        self.tree.set_state(
            id,
            States::PRESSED,
            held || self.flashes.iter().any(|(flashing, _)| *flashing == id),
        );
        if timed {
            self.tree.announce(Topic::States(screen));
            if let Some(bar) = self.tree.part(id, Part::Bar) {
                let placement = Placement::Bar(Axis::Horizontal, 0.0, self.held_share(id));
                self.tree.set_placement(bar, placement);
            }
        }
    }

    /// How far through its `hold-time` `id` is, from 0 to 1.
    pub(crate) fn held_share(&self, id: NodeId) -> f32 {
        let time = self.tree[id].attributes.hold_time;
        let share =
            |hold: &Hold| if time > 0.0 { (hold.seconds as f32 / time).min(1.0) } else { 1.0 };
        self.holds().filter(|hold| hold.node == id).map(share).fold(0.0, f32::max)
    }

    /// Nothing activates a disabled widget: this is the one way in.
    pub(crate) fn activate(&mut self, id: NodeId, player: Player) {
        let Some(node) = self.tree.get(id).filter(|node| node.enabled) else { return };
        let kind = node.kind;
        let is_control = kind.info().focusable && kind != Kind::Button || kind == Kind::Prompt;
        widgets::behaviour(kind).activate(self, id, player);
        // The containers around a control hear of its change, and not of each press.
        if is_control {
            self.fire(id, Event::Activate, player);
        }
    }

    pub(super) fn advance_holds(&mut self, dt: f64) {
        for index in 0..self.presses.len() {
            let (player, dt) = (self.presses[index].player, self.presses[index].part_of_frame(dt));
            let Owner::Button(hold) = &mut self.presses[index].owner else { continue };
            let id = hold.node;
            let time = self.tree.get(id).map_or(0.0, |node| f64::from(node.attributes.hold_time));
            if time > 0.0 && !hold.activated {
                hold.seconds =
                    if hold.by == HeldBy::Pointer(false) { 0.0 } else { hold.seconds + dt };
                hold.activated = hold.seconds >= time - INSTANT;
                if hold.activated {
                    hold.seconds = time;
                    self.activate(id, player);
                }
                self.show_hold(id);
            }
        }
        while let Some(index) =
            self.flashes.iter().position(|(_, until)| self.clock >= until - INSTANT)
        {
            let (id, _) = self.flashes.swap_remove(index);
            self.show_hold(id);
        }
    }

    /// Seconds until a hold or a flash next changes what is drawn.
    pub(crate) fn next_hold_change(&self) -> Option<f64> {
        let is_filling = |hold: &Hold| {
            !hold.activated
                && self.tree.get(hold.node).is_some_and(|node| node.attributes.hold_time > 0.0)
        };
        let flashes = self.flashes.iter().map(|(_, until)| until - self.clock);
        flashes.chain(self.holds().any(is_filling).then_some(0.0)).reduce(f64::min)
    }
}
