//! Buttons.

use menuet_schema::language::{Attribute, Axis, Event, IconSide, Part};
use menuet_schema::model::{Label, Step, Value};

use super::Behaviour;
use crate::tree::{Arrangement, NodeId, Placement};
use crate::{Cue, Menus, Player};

pub(super) struct Button;

impl Behaviour for Button {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        let (template, attributes) = (menus.template(id), &menus.tree[id].attributes);
        let has_bar = attributes.hold_time > 0.0 || template.computes(Attribute::HoldTime);
        let has_icon = attributes.icon.is_some() || template.computes(Attribute::Icon);
        let has_label = template.label != Label::None;
        if attributes.hotkey.is_some() {
            menus.tree.landmarks.push(id);
        }
        if has_bar {
            menus.build_part(id, Part::Bar, Placement::Bar(Axis::Horizontal, 0.0, 0.0));
        }
        menus.build_cursor(id);
        if has_icon {
            menus.build_part(id, Part::Icon, Placement::Flow);
        }
        if has_label {
            menus.build_part(id, Part::Label, Placement::Flow);
        }
        menus.build_children(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let attributes = menus.tree[id].attributes.clone();
        let axis =
            if attributes.icon_side == IconSide::Top { Axis::Vertical } else { Axis::Horizontal };
        menus.tree.set_arrangement(id, Arrangement::Flex(axis));
        menus.bind_label_part(id);
        if let Some(icon) = menus.tree.part(id, Part::Icon) {
            menus.show_image(icon, attributes.icon.as_ref());
            menus.tree.conceal(icon, attributes.icon.is_none());
        }
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        // A hotkey or a click may leave focus in a field, and the button's steps must see its text.
        let is_key = menus.template(id).handlers.iter().any(|handler| types(&handler.steps));
        if let Some(field) = menus.seat(menus.tree[id].screen, player).engaged.filter(|_| !is_key)
            && menus.editing(field).is_some()
        {
            menus.disengage(menus.tree[id].screen, player, true);
        }
        menus.announce_activation(id, player);
    }
}

fn types(steps: &[Step]) -> bool {
    steps.iter().any(|step| match step {
        Step::If(_, then, otherwise) => types(then) || types(otherwise),
        step => matches!(step, Step::Type(_) | Step::Erase),
    })
}

impl Menus {
    pub(crate) fn announce_activation(&mut self, id: NodeId, player: Player) {
        self.cue(Cue::Activate, player);
        self.fire_outwards(id, Event::Activate, player, &Value::default());
    }
}
