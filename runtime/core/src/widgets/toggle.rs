//! On or off.

use menuet_schema::language::{Axis, Part};

use super::Behaviour;
use crate::tree::{NodeId, Placement, States};
use crate::{Menus, Player};

pub(super) struct Toggle;

impl Behaviour for Toggle {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.build_control(id);
        let track = menus.build_part(id, Part::Track, Placement::Flow);
        menus.build_part(track, Part::Knob, Placement::Knob(Axis::Horizontal, 0.0));
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let on = menus.value_of(id).is_true();
        menus.bind_label_part(id);
        menus.tree.set_state(id, States::SELECTED, on);
        if let Some(knob) = menus.tree.part(id, Part::Knob) {
            menus.tree.set_placement(knob, Placement::Knob(Axis::Horizontal, on.into()));
        }
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        menus.change_value(id, (!menus.value_of(id).is_true()).into(), player);
    }

    fn shown_value(&self, menus: &Menus, id: NodeId) -> Option<String> {
        Some(menus.message(if menus.value_of(id).is_true() { "ui-on" } else { "ui-off" }))
    }
}
