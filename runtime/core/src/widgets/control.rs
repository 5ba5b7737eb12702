//! What controls share: a label, a value to write, and directions that adjust it.

use menuet_schema::language::{AdjustOn, Attribute, Axis, BuiltInHotkey, Event, Kind, Part};
use menuet_schema::model::{Expr, Label, NumberRange, Value, Variable};

use super::{WidgetState, axis_of, behaviour};
use crate::eval::{Site, same};
use crate::input::{Owner, Stroke};
use crate::tree::{Arrangement, NodeId, Placement, States};
use crate::{Cue, Direction, Menus, Player};

#[derive(Debug)]
pub(crate) struct Adjusting {
    pub before: Value,
    /// How far from a knob's middle the pointer holds it.
    pub grip: f32,
}

/// `number` without the residue that adding `parts` leaves: three times 0.1 is 0.3.
pub(super) fn tidy(number: f64, parts: [f64; 2]) -> f64 {
    let decimals =
        |part: f64| part.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let places = decimals(parts[0]).max(decimals(parts[1])).min(15);
    format!("{number:.places$}").parse().unwrap_or(number) + 0.0
}

impl Menus {
    pub(super) fn build_cursor(&mut self, id: NodeId) {
        if self.styles_part(id, Part::Cursor) {
            self.build_part(id, Part::Cursor, Placement::Cursor);
        }
    }

    /// Starts a control: a row, with its label first.
    pub(super) fn build_control(&mut self, id: NodeId) {
        self.tree[id].arrangement = Arrangement::Flex(Axis::Horizontal);
        self.build_cursor(id);
        if self.template(id).label != Label::None {
            self.build_part(id, Part::Label, Placement::Flow);
        }
    }

    /// Builds a part that is a row of other parts.
    pub(super) fn build_row_part(&mut self, parent: NodeId, part: Part) -> NodeId {
        let id = self.build_part(parent, part, Placement::Flow);
        self.tree[id].arrangement = Arrangement::Flex(Axis::Horizontal);
        id
    }

    pub(super) fn bind_label_part(&mut self, id: NodeId) {
        if let Some(label) = self.tree.part(id, Part::Label) {
            self.bind_label(id, label);
            let is_blank = self.tree.text(label).is_some_and(str::is_empty)
                && self.tree[id].children.len() > 1;
            self.tree.conceal(label, !self.tree[id].attributes.show_label || is_blank);
        }
    }

    pub(super) fn value_of(&self, id: NodeId) -> Value {
        self.tree[id].attributes.value.clone().unwrap_or_default()
    }

    /// The declaration of the data that a control shows, if it shows plain data or a row's field.
    pub(super) fn data_of(&self, id: NodeId) -> Option<&Variable> {
        let value = self.template(id).computed.iter().find(|(name, _)| *name == Attribute::Value);
        match &value?.1 {
            Expr::Data(place) => self.declaration(&self.project, &self.site(id), *place),
            Expr::Field(row, name) => {
                let Expr::Row(depth) = **row else { return None };
                let shape = &self.tree.scope_at(self.tree[id].scope, depth)?.1.row.as_ref()?.shape;
                shape.fields.get(shape.position(name)?)
            }
            _ => None,
        }
    }

    /// A control's own bounds and step, else those of its data.
    pub(crate) fn range_of(&self, id: NodeId) -> NumberRange {
        let (own, data) = (
            &self.tree[id].attributes,
            self.data_of(id).map(|data| data.range).unwrap_or_default(),
        );
        NumberRange {
            min: own.min.or(data.min),
            max: own.max.or(data.max),
            step: own.step.or(data.step).filter(|step| *step > 0.0),
        }
    }

    /// Writes a control's value with no event, and gives it as written if that changed it.
    pub(super) fn write_value(&mut self, id: NodeId, value: Value) -> Option<Value> {
        // The data is that of the player whom the widget shows, whoever moved it.
        let (site, writes) = (self.site(id), self.template(id).writes);
        let current = |menus: &Self, site: &Site| {
            writes.map_or_else(|| menus.value_of(id), |place| menus.read(site, place))
        };
        let before = current(self, &site);
        writes.into_iter().for_each(|place| self.write(&site, place, value.clone()));
        let after = if writes.is_some() { current(self, &site) } else { value };
        (!same(&before, &after)).then_some(after)
    }

    /// A player gave a control this value.
    pub(super) fn change_value(&mut self, id: NodeId, value: Value, player: Player) {
        if let Some(value) = self.write_value(id, value) {
            self.cue(Cue::Change, player);
            self.fire_outwards(id, Event::Change, player, &value);
        }
    }

    /// +1 or -1, if `stroke` is a direction that adjusts `id` now.
    pub(super) fn adjustment(&self, id: NodeId, stroke: &Stroke) -> Option<f64> {
        self.adjustment_by(id, stroke.direction()?)
    }

    pub(crate) fn adjustment_by(&self, id: NodeId, direction: Direction) -> Option<f64> {
        let node = &self.tree[id];
        let menu = self.tree.ancestors(id).find(|id| self.tree[*id].is_a(Kind::Menu));
        let in_row = menu.is_some_and(|menu| axis_of(&self.tree[menu]) == Axis::Horizontal);
        let on_confirm = node.attributes.adjust_on == AdjustOn::Confirm;
        // Once confirm has started it, the directions of a row menu are free for it too.
        let is_vertical = node.attributes.axis == Some(Axis::Vertical)
            || in_row && (!on_confirm || direction.axis() == Axis::Vertical);
        let listens = !on_confirm || node.own_states.contains(States::EDITING);
        let rises = if is_vertical {
            direction == Direction::Up
        } else {
            (direction == Direction::Right) != node.is_rtl()
        };
        (listens && is_vertical == (direction.axis() == Axis::Vertical)).then_some(if rises {
            1.0
        } else {
            -1.0
        })
    }

    /// Starts adjusting `id` if it waits for confirm to, and says whether it does.
    pub(super) fn start_adjusting(&mut self, id: NodeId, player: Player) -> bool {
        let waits = self.tree[id].attributes.adjust_on == AdjustOn::Confirm;
        if waits {
            self.engage(
                id,
                player,
                WidgetState::Adjusting(Box::new(Adjusting {
                    before: self.value_of(id),
                    grip: 0.0,
                })),
            );
        }
        waits
    }

    /// A stroke while `id` is being adjusted: confirm keeps the value, and cancel restores it.
    pub(super) fn while_adjusting(&mut self, id: NodeId, stroke: &Stroke) -> Option<Owner> {
        let keeps = stroke.is(BuiltInHotkey::Confirm);
        if keeps || stroke.is(BuiltInHotkey::Cancel) {
            self.disengage(self.tree[id].screen, stroke.player, keeps);
            self.cue(if keeps { Cue::Activate } else { Cue::Back }, stroke.player);
            return Some(Owner::Menus);
        }
        (behaviour(self.tree[id].kind).steer(self, id, stroke) || stroke.direction().is_some())
            .then_some(Owner::Menus)
    }

    pub(super) fn stop_adjusting(&mut self, id: NodeId, player: Player, keep: bool) {
        if let WidgetState::Adjusting(adjusting) = std::mem::take(&mut self.tree[id].state)
            && !keep
        {
            self.change_value(id, adjusting.before, player);
        }
    }
}
