//! Containers that only place their children.

use menuet_schema::language::{Axis, Kind};

use super::Behaviour;
use crate::Menus;
use crate::tree::{Arrangement, NodeId};

pub(super) struct Container;

impl Behaviour for Container {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].arrangement = match menus.tree[id].kind {
            Kind::Row => Arrangement::Flex(Axis::Horizontal),
            Kind::Grid => Arrangement::Grid,
            Kind::Layers | Kind::Box => Arrangement::Layers,
            _ => Arrangement::Flex(Axis::Vertical),
        };
        menus.build_children(id);
    }
}
