//! A bar from 0 to a maximum, or a spinner.

use menuet_schema::language::{Axis, Part};

use super::Behaviour;
use crate::Menus;
use crate::media::Symbol;
use crate::tree::{Arrangement, Content, NodeId, Placement};

pub(super) struct Progress;

fn share(menus: &Menus, id: NodeId) -> Option<f64> {
    let (value, range) =
        (menus.tree[id].attributes.value.as_ref()?.as_number()?, menus.range_of(id));
    let max = range.max.unwrap_or(1.0);
    Some(if max > 0.0 { (value / max).clamp(0.0, 1.0) } else { 0.0 })
}

impl Behaviour for Progress {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].arrangement = Arrangement::Flex(Axis::Horizontal);
        if menus.tree[id].attributes.value.is_some() {
            let track = menus.build_part(id, Part::Track, Placement::Flow);
            menus.build_part(track, Part::Bar, Placement::Bar(Axis::Horizontal, 0.0, 0.0));
        } else {
            let spinner = menus.build_part(id, Part::Icon, Placement::Flow);
            menus.tree.set_content(spinner, Content::Symbol(Symbol::Spinner));
        }
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        if let Some(bar) = menus.tree.part(id, Part::Bar) {
            menus.tree.set_placement(
                bar,
                Placement::Bar(Axis::Horizontal, 0.0, share(menus, id).unwrap_or(0.0) as f32),
            );
        }
    }

    fn shown_value(&self, menus: &Menus, id: NodeId) -> Option<String> {
        share(menus, id).map(|share| format!("{}%", (share * 100.0).round()))
    }
}
