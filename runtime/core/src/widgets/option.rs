//! `Label  < choice >`.

use menuet_schema::language::Part;

use super::Behaviour;
use crate::input::Stroke;
use crate::media::Symbol;
use crate::tree::{Content, NodeId, Placement};
use crate::{Menus, Player};

pub(super) struct OptionPicker;

fn step(menus: &mut Menus, id: NodeId, forward: bool, wraps: bool, player: Player) {
    let (mut choices, current) = menus.choices(id);
    let Some(last) = choices.len().checked_sub(1) else { return };
    let to = match (current, forward) {
        (Some(index), true) if index < last => index + 1,
        (Some(index), false) if index > 0 => index - 1,
        (Some(_), _) if !wraps => return,
        (_, true) => 0,
        (_, false) => last,
    };
    menus.change_value(id, choices.swap_remove(to).value, player);
}

fn loops(menus: &Menus, id: NodeId) -> bool {
    menus.tree[id].attributes.wraps == Some(true)
}

impl Behaviour for OptionPicker {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.build_control(id);
        for part in [Part::Arrow, Part::Value, Part::Swatch, Part::Arrow] {
            menus.build_part(id, part, Placement::Flow);
        }
        menus.build_children(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.bind_label_part(id);
        let (choices, current) = menus.choices(id);
        let leads_on =
            |end: usize| !choices.is_empty() && (loops(menus, id) || current != Some(end));
        menus.show_arrows(id, [leads_on(0), leads_on(choices.len().saturating_sub(1))]);
        menus.show_choice(id, choices, current);
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        let owner = menus.tree[id].owner;
        match menus.arrow_sign(id) {
            Some(sign) => step(menus, owner, sign > 0.0, loops(menus, owner), player),
            None if menus.start_adjusting(id, player) => {}
            None => step(menus, id, true, true, player),
        }
    }

    fn steer(&self, menus: &mut Menus, id: NodeId, stroke: &Stroke) -> bool {
        menus
            .adjustment(id, stroke)
            .map(|sign| self.nudge(menus, id, sign, stroke.player))
            .is_some()
    }

    fn nudge(&self, menus: &mut Menus, id: NodeId, sign: f64, player: Player) {
        step(menus, id, sign > 0.0, loops(menus, id), player);
    }
}

impl Menus {
    fn arrows(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree[id]
            .children
            .iter()
            .copied()
            .filter(|child| self.tree[*child].part == Some(Part::Arrow))
    }

    /// Draws the arrows that lead somewhere. The others keep their room, so that nothing shifts.
    pub(super) fn show_arrows(&mut self, id: NodeId, lead: [bool; 2]) {
        let arrows: Vec<_> = self.arrows(id).collect();
        for ((arrow, symbol), leads) in
            arrows.into_iter().zip([Symbol::ChevronLeft, Symbol::ChevronRight]).zip(lead)
        {
            self.tree
                .set_content(arrow, if leads { Content::Symbol(symbol) } else { Content::Blank });
        }
    }

    /// -1 or +1, if `id` is the first or second arrow of a control.
    pub(super) fn arrow_sign(&self, id: NodeId) -> Option<f64> {
        let place = self.arrows(self.tree[id].owner).position(|arrow| arrow == id)?;
        Some(if place == 0 { -1.0 } else { 1.0 })
    }
}
