//! A number in a range.

use std::sync::Arc;

use menuet_schema::language::{Axis, BuiltInHotkey, Part};
use menuet_schema::model::{Expr, Value};

use super::control::{Adjusting, tidy};
use super::{Behaviour, WidgetState};
use crate::eval::{Occasion, Site};
use crate::input::Stroke;
use crate::tree::{Arrangement, NodeId, Placement};
use crate::{Menus, Player, Point};

/// How far beyond its track's ends a press still counts as on it.
const TRACK_REACH: f32 = 10.0;

#[derive(Clone, Copy)]
struct Scale {
    min: f64,
    max: f64,
    step: Option<f64>,
    axis: Axis,
    /// The least value is at the right, or at the bottom.
    reversed: bool,
}

impl Scale {
    fn of(menus: &Menus, id: NodeId) -> Self {
        let (range, attributes) = (menus.range_of(id), &menus.tree[id].attributes);
        let min = range
            .min
            .unwrap_or(range.max.map_or(0.0, |max| if max > 0.0 { 0.0 } else { max - 100.0 }));
        let max = range.max.unwrap_or(if min < 100.0 { 100.0 } else { min + 100.0 }).max(min);
        let axis = attributes.axis.unwrap_or(Axis::Horizontal);
        Self {
            min,
            max,
            step: range.step,
            axis,
            reversed: attributes.invert != (axis == Axis::Vertical),
        }
    }

    fn hundredth(self) -> f64 {
        format!("{:.6e}", self.max / 100.0 - self.min / 100.0).parse().unwrap_or(0.0)
    }

    /// The nearest value that it can have.
    fn snap(self, value: f64) -> f64 {
        let step = self.step.unwrap_or(self.hundredth() / 10.0);
        if value >= self.max || step <= 0.0 {
            return self.max;
        }
        let stepped = tidy(
            self.min + ((value - self.min) / step).round() * step,
            [self.min, (step * 1e12).round() / 1e12],
        );
        if stepped.is_finite() { stepped } else { value }.clamp(self.min, self.max)
    }

    /// How far along the track `value` is, from the left or top.
    fn share(self, value: f64) -> f32 {
        let share = if self.max > self.min {
            ((value - self.min) / (self.max - self.min)).clamp(0.0, 1.0) as f32
        } else {
            0.0
        };
        if self.reversed { 1.0 - share } else { share }
    }

    fn along(self, point: Point) -> f32 {
        if self.axis == Axis::Horizontal { point.x } else { point.y }
    }
}

fn number(menus: &Menus, id: NodeId) -> f64 {
    menus.value_of(id).as_number().unwrap_or(0.0)
}

fn track_and_knob(menus: &Menus, id: NodeId) -> Option<(NodeId, NodeId)> {
    menus.tree.part(id, Part::Track).zip(menus.tree.part(id, Part::Knob))
}

fn write_number(menus: &Menus, id: NodeId, value: f64, out: &mut String) {
    let occasion = Occasion { value: value.into(), ..Occasion::default() };
    let site = Site { occasion: Some(Arc::new(occasion)), ..menus.site(id) };
    menus.at(&site).show(menus.template(id).display.as_ref().unwrap_or(&Expr::EventValue), out);
}

pub(super) struct Slider;

impl Behaviour for Slider {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.build_control(id);
        menus.build_part(id, Part::Value, Placement::Flow);
        let track = menus.build_part(id, Part::Track, Placement::Flow);
        menus.build_part(track, Part::Bar, Placement::Bar(Axis::Horizontal, 0.0, 0.0));
        menus.build_part(track, Part::Knob, Placement::Knob(Axis::Horizontal, 0.0));
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let scale = Scale::of(menus, id);
        let value = number(menus, id).clamp(scale.min, scale.max);
        menus.tree.set_arrangement(id, Arrangement::Flex(scale.axis));
        menus.bind_label_part(id);
        let (Some((track, knob)), Some(shown)) =
            (track_and_knob(menus, id), menus.tree.part(id, Part::Value))
        else {
            return;
        };
        let mut text = String::new();
        write_number(menus, id, value, &mut text);
        menus.tree.set_text(shown, &text);
        let at = scale.share(value);
        let (from, to) = if scale.reversed { (at, 1.0) } else { (0.0, at) };
        menus
            .tree
            .set_placement(menus.tree[track].children[0], Placement::Bar(scale.axis, from, to));
        menus.tree.set_placement(knob, Placement::Knob(scale.axis, at));
        if std::mem::replace(&mut menus.tree[track].upright, scale.axis == Axis::Vertical)
            != menus.tree[track].upright
        {
            menus.tree.resize(track);
        }
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        menus.start_adjusting(id, player);
    }

    fn steer(&self, menus: &mut Menus, id: NodeId, stroke: &Stroke) -> bool {
        let (scale, attributes) = (Scale::of(menus, id), &menus.tree[id].attributes);
        if let Some(sign) = menus.adjustment(id, stroke) {
            self.nudge(menus, id, if attributes.invert { -sign } else { sign }, stroke.player);
            return true;
        }
        let value = number(menus, id).clamp(scale.min, scale.max);
        let page =
            || attributes.page.unwrap_or(scale.hundredth() * 10.0).max(scale.step.unwrap_or(0.0));
        let to = match () {
            () if stroke.is(BuiltInHotkey::PageUp) => value + page(),
            () if stroke.is(BuiltInHotkey::PageDown) => value - page(),
            () if stroke.is(BuiltInHotkey::Home) => scale.min,
            () if stroke.is(BuiltInHotkey::End) => scale.max,
            () => return false,
        };
        self.assign(menus, id, to.into(), stroke.player);
        true
    }

    fn nudge(&self, menus: &mut Menus, id: NodeId, sign: f64, player: Player) {
        let scale = Scale::of(menus, id);
        let value = number(menus, id).clamp(scale.min, scale.max);
        let to = match scale.step {
            // From between two steps, the next one that way is one move.
            Some(step) => {
                scale.min + sign * ((sign * (value - scale.min) / step + 1e-6).floor() + 1.0) * step
            }
            None => value + sign * scale.hundredth(),
        };
        self.assign(menus, id, to.into(), player);
    }

    fn assign(&self, menus: &mut Menus, id: NodeId, value: Value, player: Player) {
        if let Some(number) = value.as_number().filter(|number| !number.is_nan()) {
            menus.change_value(id, Scale::of(menus, id).snap(number).into(), player);
        }
    }

    fn grab(&self, menus: &mut Menus, id: NodeId, on: NodeId, at: Point) -> bool {
        let (scale, Some((track, knob))) = (Scale::of(menus, id), track_and_knob(menus, id)) else {
            return false;
        };
        let (point, rect) = (menus.point_in(track, at), menus.tree[track].rect.grown(TRACK_REACH));
        if !(scale.along(rect.origin())..=scale.along(rect.end())).contains(&scale.along(point))
            && on != knob
        {
            return false;
        }
        menus.disengage(menus.tree[id].screen, Player::ONE, true);
        let grip =
            if on == knob { scale.along(point - menus.tree[knob].rect.center()) } else { 0.0 };
        menus.tree[id].state =
            WidgetState::Adjusting(Box::new(Adjusting { before: menus.value_of(id), grip }));
        if on != knob {
            self.drag(menus, id, at);
        }
        true
    }

    fn drag(&self, menus: &mut Menus, id: NodeId, to: Point) {
        let (WidgetState::Adjusting(adjusting), Some((track, knob))) =
            (&menus.tree[id].state, track_and_knob(menus, id))
        else {
            return;
        };
        let (scale, room, knob) =
            (Scale::of(menus, id), menus.tree[track].content_rect(), menus.tree[knob].rect);
        let half = scale.along(knob.center() - knob.origin());
        let (start, end) = (scale.along(room.origin()) + half, scale.along(room.end()) - half);
        let share = ((scale.along(menus.point_in(track, to)) - adjusting.grip - start)
            / (end - start).max(1.0))
        .clamp(0.0, 1.0);
        let mirrored = scale.axis == Axis::Horizontal && menus.tree[track].is_rtl();
        let share = f64::from(if scale.reversed != mirrored { 1.0 - share } else { share });
        menus.change_value(
            id,
            scale.snap(scale.min * (1.0 - share) + scale.max * share).into(),
            Player::ONE,
        );
    }

    fn let_go(&self, menus: &mut Menus, id: NodeId, keep: bool) {
        menus.stop_adjusting(id, Player::ONE, keep);
    }
}
