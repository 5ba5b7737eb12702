//! A number, stepped or typed.

use menuet_schema::language::Part;
use menuet_schema::model::{Expr, Value};

use super::control::tidy;
use super::text_field::TextField;
use super::{Behaviour, WidgetState};
use crate::input::{Owner, Stroke};
use crate::tree::{NodeId, Placement};
use crate::{Host, Menus, Player, Point};

pub(super) struct NumberField;

fn step(menus: &mut Menus, id: NodeId, sign: f64, player: Player) {
    menus.finish_typing(id, player);
    // What was typed may have filtered its own row out.
    if menus.tree.get(id).is_none() {
        return;
    }
    let (range, loops) = (menus.range_of(id), menus.tree[id].attributes.wraps == Some(true));
    let (value, step) = (menus.value_of(id).as_number().unwrap_or(0.0), range.step.unwrap_or(1.0));
    let (end, other_end) = if sign > 0.0 { (range.max, range.min) } else { (range.min, range.max) };
    let wrapped = other_end.filter(|_| loops && end.is_some_and(|end| sign * (value - end) >= 0.0));
    menus.change_value(
        id,
        wrapped.unwrap_or_else(|| range.clamp(tidy(value + sign * step, [value, step]))).into(),
        player,
    );
}

impl Behaviour for NumberField {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.build_control(id);
        menus.build_part(id, Part::Arrow, Placement::Flow);
        menus.build_field(id);
        menus.build_part(id, Part::Arrow, Placement::Flow);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.bind_label_part(id);
        let (range, loops) = (menus.range_of(id), menus.tree[id].attributes.wraps == Some(true));
        let value = range.clamp(menus.value_of(id).as_number().unwrap_or(0.0));
        let mut text = String::new();
        menus.at(&menus.site(id)).show(&Expr::Constant(value.into()), &mut text);
        menus.show_field_text(id, &text);
        menus.show_arrows(id, [range.min, range.max].map(|end| loops || end != Some(value)));
    }

    fn arrange(&self, menus: &mut Menus, id: NodeId) {
        menus.place_caret(id);
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        match menus.arrow_sign(id) {
            Some(sign) => step(menus, menus.tree[id].owner, sign, player),
            None if menus.start_adjusting(id, player) => {}
            None => menus.edit_on_confirm(id, player),
        }
    }

    fn steer(&self, menus: &mut Menus, id: NodeId, stroke: &Stroke) -> bool {
        menus.adjustment(id, stroke).map(|sign| step(menus, id, sign, stroke.player)).is_some()
    }

    fn nudge(&self, menus: &mut Menus, id: NodeId, sign: f64, player: Player) {
        step(menus, id, sign, player);
    }

    fn assign(&self, menus: &mut Menus, id: NodeId, value: Value, player: Player) {
        TextField.assign(menus, id, value, player);
    }

    fn engaged(
        &self,
        menus: &mut Menus,
        id: NodeId,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> Option<Owner> {
        match menus.tree[id].state {
            WidgetState::Adjusting(_) => menus.while_adjusting(id, stroke),
            _ => menus.while_editing(id, stroke, host),
        }
    }

    fn disengage(&self, menus: &mut Menus, id: NodeId, player: Player, keep: bool) {
        match menus.tree[id].state {
            WidgetState::Adjusting(_) => menus.stop_adjusting(id, player, keep),
            _ => menus.stop_editing(id, player, keep),
        }
    }

    fn grab(&self, menus: &mut Menus, id: NodeId, on: NodeId, at: Point) -> bool {
        TextField.grab(menus, id, on, at)
    }

    fn drag(&self, menus: &mut Menus, id: NodeId, to: Point) {
        if menus.editing(id).is_some_and(|editing| editing.last_press.is_some()) {
            TextField.drag(menus, id, to);
        }
    }
}
