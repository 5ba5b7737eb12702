//! What is under a point, as it is drawn.

use menuet_schema::language::{Event, Kind, Part, Shape};

use crate::paint::Affine;
use crate::stacks::ScreenKey;
use crate::tree::{Arrangement, Node, NodeId, Placement, States};
use crate::view::View;
use crate::{Menus, Player, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub node: NodeId,
    /// It, or something around it, is interactive or has a fill, so the pointer stops here.
    pub solid: bool,
}

fn covers(node: &Node, rect: Rect, point: Point) -> bool {
    let from_center = point - rect.center();
    let in_disc =
        || Point::new(from_center.x / rect.width, from_center.y / rect.height).length() <= 0.5;
    rect.contains(point) && (node.style.paint.shape == Shape::Rect || in_disc())
}

impl Menus {
    /// What the pointer is on, among the screens that hear it. `point` is in window pixels.
    pub(super) fn hit(&self, point: Point) -> Option<Hit> {
        let mut soft: Option<Hit> = None;
        for screen in self.hearing(Player::ONE) {
            match self.hit_screen(screen, point) {
                Some(hit) if hit.solid => return Some(hit),
                // The bare parts of a HUD hide nothing beneath it.
                Some(hit) if soft.is_none_or(|soft| self.tree[soft.node].parent.is_none()) => {
                    soft = Some(hit)
                }
                _ => {}
            }
        }
        soft
    }

    fn hit_screen(&self, screen: ScreenKey, point: Point) -> Option<Hit> {
        let screen = &self.stacks[screen];
        screen
            .view
            .viewport
            .contains(point)
            .then(|| self.hit_node(screen.root, &screen.view, point))
            .flatten()
    }

    fn hit_node(&self, id: NodeId, view: &View, point: Point) -> Option<Hit> {
        let node = &self.tree[id];
        // What a button holds is part of it. The widgets in a container answer for themselves.
        let passes = self.tree.get(node.owner).is_some_and(|owner| owner.attributes.pass_through)
            && !node.is_widget
            || node.attributes.pass_through;
        let is_air = passes && self.is_pressable(id)
            || node.part == Some(Part::Tooltip)
            || node.placement == Placement::Scrim;
        if !node.shown || is_air || node.own_states.contains(States::DRAGGED) {
            return None;
        }
        let is_in_place = node.shift == Point::ZERO && self.styler.is_at_rest(&node.style);
        let point = if is_in_place { point } else { Affine::of(node, view).undo(point)? };
        let unclipped =
            node.clip_rect().is_none_or(|clip| covers(node, view.to_window(clip), point));
        let mut soft = None;
        for child in node.children.iter().rev().filter(|_| unclipped) {
            let scroll = if self.tree[*child].scrolls_with_parent() {
                node.scroll * view.scale
            } else {
                Point::ZERO
            };
            match self.hit_node(*child, view, point + scroll) {
                Some(hit) if hit.solid => return Some(hit),
                hit => soft = soft.or(hit),
            }
        }
        if passes {
            return None;
        }
        // A scrollbar is thin to look at, and need not be as thin to catch.
        let reach = if node.part == Some(Part::Scrollbar) { 4.0 } else { 0.0 };
        if node.arrangement == Arrangement::Transparent
            || !covers(node, view.to_window(node.rect.grown(reach)), point)
        {
            return soft;
        }
        Some(Hit { node: soft.map_or(id, |hit| hit.node), solid: self.is_solid(id) })
    }

    fn is_solid(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        let filled = !node.style.paint.fill.is_clear() || node.style.paint.background.is_some();
        let wants_pointer =
            || [Event::DoubleClick, Event::RightClick].iter().any(|event| self.handles(id, *event));
        filled
            || node.is_scroller()
            || !node.attributes.accepts.is_empty()
            || self.is_pressable(id)
            || node.parent.is_some() && wants_pointer()
    }

    /// Whether a click on `id` presses it.
    pub(crate) fn is_pressable(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        match (node.part, node.kind) {
            (Some(Part::Tab | Part::Item), _)
            | (Some(Part::Arrow), Kind::Option | Kind::NumberField) => true,
            _ if !node.is_widget => false,
            (_, Kind::Screen | Kind::Menu) => false,
            (_, kind) => {
                node.focusable
                    || kind.info().focusable
                    || kind == Kind::Prompt
                    || self.handles(id, Event::Activate)
            }
        }
    }

    /// Where a window point lies on the canvas, as `id` sees it through every transform.
    pub(crate) fn point_in(&self, id: NodeId, point: Point) -> Point {
        let view = self.stacks[self.tree[id].screen].view;
        let path: smallvec::SmallVec<_, 16> = self.tree.ancestors(id).collect();
        let inner = path.iter().rev().fold(point, |point, id| {
            let node = &self.tree[*id];
            let scroll = node
                .parent
                .filter(|_| node.scrolls_with_parent())
                .map(|parent| self.tree[parent].scroll * view.scale);
            let point = point + scroll.unwrap_or_default();
            Affine::of(node, &view).undo(point).unwrap_or(point)
        });
        view.to_canvas(inner)
    }
}
