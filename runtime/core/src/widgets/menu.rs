//! Menus: one focus group, which a trigger may hold open.

use menuet_schema::language::{Attribute, Axis, Event, Kind, MenuLayout, Navigation, Part};
use menuet_schema::model::Value;

use super::{Behaviour, WidgetState};
use crate::focus::{Aim, Cause};
use crate::input::Owner;
use crate::stacks::ScreenKey;
use crate::tree::{Arrangement, Node, NodeId, Placement, Topic};
use crate::{Cue, Menus, Player, Point};

/// A menu that its trigger is holding open.
#[derive(Debug)]
pub(crate) struct Held {
    player: Player,
    /// What had focus before.
    pub resume: Option<NodeId>,
}

pub(crate) fn navigation_of(menu: &Node) -> Navigation {
    menu.attributes.navigation.unwrap_or(match menu.attributes.layout {
        MenuLayout::Grid => Navigation::Spatial,
        MenuLayout::Ring => Navigation::Point,
        MenuLayout::Column | MenuLayout::Row => Navigation::Step,
    })
}

/// The axis that a menu steps along.
pub(crate) fn axis_of(menu: &Node) -> Axis {
    menu.attributes.axis.unwrap_or(if menu.attributes.layout == MenuLayout::Row {
        Axis::Horizontal
    } else {
        Axis::Vertical
    })
}

const RING_PARTS: [Part; 3] = [Part::Backdrop, Part::DeadZone, Part::Pointer];

pub(super) struct Menu;

impl Behaviour for Menu {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree.landmarks.push(id);
        menus.tree[id].concealed = menus.tree[id].attributes.trigger.is_some();
        let may_turn_ring = menus.template(id).computes(Attribute::Layout);
        if menus.tree[id].attributes.layout == MenuLayout::Ring || may_turn_ring {
            for part in RING_PARTS {
                menus.build_part(id, part, Placement::Centered(0.0));
            }
        }
        menus.build_children(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let (layout, points) =
            (menus.tree[id].attributes.layout, navigation_of(&menus.tree[id]) == Navigation::Point);
        menus.tree.set_arrangement(
            id,
            match layout {
                MenuLayout::Column => Arrangement::Flex(Axis::Vertical),
                MenuLayout::Row => Arrangement::Flex(Axis::Horizontal),
                MenuLayout::Grid => Arrangement::Grid,
                MenuLayout::Ring => Arrangement::Ring,
            },
        );
        for part in RING_PARTS {
            if let Some(node) = menus.tree.part(id, part) {
                menus
                    .tree
                    .conceal(node, layout != MenuLayout::Ring || part != Part::Backdrop && !points);
                menus.tree.mark(id, crate::tree::Dirty::ARRANGE);
            }
        }
    }

    fn arrange(&self, menus: &mut Menus, id: NodeId) {
        let (Some(backdrop), Some(dead_zone)) =
            (menus.tree.part(id, Part::Backdrop), menus.tree.part(id, Part::DeadZone))
        else {
            return;
        };
        let (node, attributes) = (&menus.tree[id], menus.tree[id].attributes.clone());
        let sizes = node.flow.iter().filter_map(|item| Some(menus.tree.get(*item)?.local));
        // Wide enough to hold an item's corners wherever on the ring it lies.
        let item = sizes
            .fold(Point::ZERO, |most, it| Point::new(most.x.max(it.width), most.y.max(it.height)));
        menus.tree.set_placement(
            backdrop,
            Placement::Centered(2.0 * attributes.ring_radius + item.length()),
        );
        menus.tree.set_placement(
            dead_zone,
            Placement::Centered(2.0 * attributes.ring_radius * attributes.dead_zone),
        );
        let seats = &menus.stacks[menus.tree[id].screen].seats;
        if let Some(aim) = seats.iter().map(|seat| seat.aim).find(|aim| aim.menu == id) {
            menus.move_ring_pointer(id, aim.vector);
        }
    }
}

impl Menus {
    pub(crate) fn is_held_for(&self, id: NodeId, player: Player, anyone: bool) -> bool {
        matches!(&self.tree[id].state, WidgetState::Menu(held) if anyone || held.player == player)
    }

    /// The menu on `screen` that `player` is holding open.
    pub(crate) fn held_menu(&self, screen: ScreenKey, player: Player) -> Option<NodeId> {
        self.presses.iter().find_map(|press| match press.owner {
            Owner::Trigger(menu) if press.player == player => {
                self.tree.get(menu).filter(|node| node.screen == screen).map(|_| menu)
            }
            _ => None,
        })
    }

    /// Whether a menu would show but for its trigger.
    pub(crate) fn may_stay_open(&self, menu: NodeId) -> bool {
        let node = &self.tree[menu];
        node.attributes.trigger.is_some()
            && node.attributes.visible
            && node.parent.is_some_and(|parent| self.tree[parent].shown)
    }

    pub(crate) fn open_held_menu(&mut self, menu: NodeId, player: Player) -> Owner {
        let screen = self.tree[menu].screen;
        self.tree[menu].state =
            WidgetState::Menu(Box::new(Held { player, resume: self.focus_of(screen, player) }));
        self.tree.conceal(menu, false);
        self.tree.announce(Topic::States(screen));
        self.players[player].steering.clear();
        self.seat_mut(screen, player).aim = Aim::default();
        self.move_ring_pointer(menu, Point::ZERO);
        self.set_focus(screen, player, None, Cause::Program);
        self.cue(Cue::Open, player);
        self.fire(menu, Event::Open, player);
        Owner::Trigger(menu)
    }

    /// Closes a held menu, and if it was `released` activates what has focus in it.
    pub(crate) fn close_held_menu(&mut self, menu: NodeId, released: bool) {
        let Some(node) = self.tree.nodes.get_mut(menu).filter(|node| node.is_a(Kind::Menu)) else {
            return;
        };
        let (screen, WidgetState::Menu(held)) = (node.screen, std::mem::take(&mut node.state))
        else {
            return;
        };
        let Held { player, resume } = *held;
        let is_choice =
            |id: &NodeId| released && self.tree[*id].enabled && self.tree.is_within(*id, menu);
        let chosen = self.focus_of(screen, player).filter(is_choice);
        chosen.into_iter().for_each(|id| self.activate(id, player));
        let name = chosen.and_then(|id| {
            let template = self.template(id);
            template.name.clone().or_else(|| template.instance.clone())
        });
        self.fire_with(menu, Event::Close, player, &Value::Text(name.unwrap_or_default()));
        self.tree.conceal(menu, self.tree[menu].attributes.trigger.is_some());
        self.tree.announce(Topic::States(screen));
        self.players[player].steering.clear();
        self.seat_mut(screen, player).aim = Aim::default();
        self.set_focus(
            screen,
            player,
            resume.filter(|id| self.tree.get(*id).is_some()),
            Cause::Program,
        );
        self.tree.reach_changed = true;
    }

    /// How far from a pointing menu's middle the pointer counts as a full push of a stick.
    pub(crate) fn aim_radius(&self, menu: NodeId) -> f32 {
        let node = &self.tree[menu];
        if node.arrangement == Arrangement::Ring {
            node.attributes.ring_radius
        } else {
            node.rect.width.min(node.rect.height) / 2.0
        }
        .max(1.0)
    }

    pub(crate) fn move_ring_pointer(&mut self, menu: NodeId, vector: Point) {
        if let Some(pointer) = self.tree.part(menu, Part::Pointer) {
            self.tree
                .set_shift(pointer, vector * (self.aim_radius(menu) / vector.length().max(1.0)));
        }
    }
}
