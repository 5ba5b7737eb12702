//! What is under a point, as it is drawn.

use menuet_schema::language::{Event, Kind, Part, Shape};

use crate::paint::Affine;
use crate::stacks::ScreenKey;
use crate::tree::{Arrangement, Content, Node, NodeId, Placement, States};
use crate::view::View;
use crate::{Menus, Player, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub node: NodeId,
    /// It, or something around it, is interactive or has a fill, so the pointer stops here.
    pub solid: bool,
}

/// What a search for what is under a point stops at.
#[derive(Clone, Copy, PartialEq)]
enum Seeking {
    /// What a player's pointer would.
    Solid,
    Anything,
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
            match self.hit_screen(screen, point, Seeking::Solid) {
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

    /// The widget whose box is on top at `point`, even if the pointer passes through it.
    pub(crate) fn topmost_widget(&self, point: Point) -> Option<NodeId> {
        let screens = self.drawn_screens().into_iter().rev();
        let hits = screens.filter_map(|screen| self.hit_screen(screen, point, Seeking::Anything));
        let mut widgets = hits
            .filter_map(|hit| self.tree.ancestors(hit.node).find(|id| self.tree[*id].is_widget));
        let first = widgets.next()?;
        // The bare parts of a HUD hide nothing beneath it.
        [first]
            .into_iter()
            .chain(widgets)
            .find(|id| self.tree[*id].parent.is_some())
            .or(Some(first))
    }

    fn hit_screen(&self, screen: ScreenKey, point: Point, seeking: Seeking) -> Option<Hit> {
        let screen = &self.stacks[screen];
        screen
            .view
            .viewport
            .contains(point)
            .then(|| self.hit_node(screen.root, &screen.view, point, seeking))
            .flatten()
    }

    fn hit_node(&self, id: NodeId, view: &View, point: Point, seeking: Seeking) -> Option<Hit> {
        let node = &self.tree[id];
        // What a button holds is part of it. The widgets in a container answer for themselves.
        let passes = self.tree.get(node.owner).is_some_and(|owner| owner.attributes.pass_through)
            && !node.is_widget
            || node.attributes.pass_through;
        let passes = passes && seeking == Seeking::Solid;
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
        let mut soft: Option<Hit> = None;
        for child in node.children.iter().rev().filter(|_| unclipped) {
            let scroll = if self.tree[*child].scrolls_with_parent() {
                node.scroll * view.scale
            } else {
                Point::ZERO
            };
            let Some(mut hit) = self.hit_node(*child, view, point + scroll, seeking) else {
                continue;
            };
            if let Some(above) = soft.filter(|above| self.hides(above.node, hit.node, id)) {
                hit.node = above.node;
            }
            if hit.solid {
                return Some(hit);
            }
            soft = Some(hit);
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
        let solid = seeking == Seeking::Anything || self.is_filled(id) || self.wants_pointer(id);
        Some(Hit { node: soft.map_or(id, |hit| hit.node), solid })
    }

    /// Whether the pointer is on `above`, which lets it through, and not on `below`. Both are in
    /// `around`. An image hides a backdrop, but no button, and an empty box hides neither.
    fn hides(&self, above: NodeId, below: NodeId, around: NodeId) -> bool {
        let any = |id, test: &dyn Fn(NodeId) -> bool| {
            self.tree.ancestors(id).take_while(|id| *id != around).any(test)
        };
        let is_noticed = |id| {
            !matches!(self.tree[id].content, Content::None)
                || self.look(id).states.contains(States::HOVERED)
                || self.handles(id, Event::Hover)
                || self.hint_of(id).is_some()
        };
        !any(below, &|id| self.wants_pointer(id))
            && (any(above, &is_noticed) || !any(below, &|id| is_noticed(id) || self.is_filled(id)))
    }

    fn is_filled(&self, id: NodeId) -> bool {
        let paint = &self.tree[id].style.paint;
        !paint.fill.is_clear() || paint.background.is_some()
    }

    fn wants_pointer(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        let hears_clicks =
            || [Event::DoubleClick, Event::RightClick].iter().any(|event| self.handles(id, *event));
        node.is_scroller()
            || !node.attributes.accepts.is_empty()
            || self.is_pressable(id)
            || node.parent.is_some() && hears_clicks()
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
