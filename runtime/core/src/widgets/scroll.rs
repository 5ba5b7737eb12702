//! Scrolling: the `scroll` container, and what it shares with lists and pop-ups.

use menuet_schema::language::{Axis, Part};

use super::{Behaviour, WidgetState};
use crate::stacks::ScreenKey;
use crate::tree::{Arrangement, Dirty, NodeId, Placement};
use crate::{Direction, Menus, Player, Point, Rect};

/// Less than this, in canvas units, is not worth scrolling.
pub(super) const HAIR: f32 = 0.25;

#[derive(Debug, Default)]
pub(crate) struct Scroller {
    /// Around all that flows in it, before scrolling.
    content: Rect,
    /// The least and the most that it can scroll.
    limits: [f32; 2],
}

fn along(axis: Axis, point: Point) -> f32 {
    if axis == Axis::Horizontal { point.x } else { point.y }
}

fn on(axis: Axis, distance: f32) -> Point {
    if axis == Axis::Horizontal { Point::new(distance, 0.0) } else { Point::new(0.0, distance) }
}

pub(super) struct Scroll;

impl Behaviour for Scroll {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.build_children(id);
        menus.make_scroller(id, WidgetState::Scroller(Box::default()));
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.tree.set_arrangement(
            id,
            Arrangement::Flex(menus.tree[id].attributes.axis.unwrap_or(Axis::Vertical)),
        );
    }

    fn arrange(&self, menus: &mut Menus, id: NodeId) {
        menus.arrange_scroller(id);
    }
}

impl Menus {
    /// Makes `id` scroll, with a scrollbar over what is in it so far.
    pub(super) fn make_scroller(&mut self, id: NodeId, state: WidgetState) {
        self.tree[id].state = state;
        self.tree.landmarks.push(id);
        let bar = self.build_part(id, Part::Scrollbar, Placement::Scrollbar(Axis::Vertical, 1.0));
        self.tree[bar].concealed = true;
        let mut at = Some(id);
        while let Some(node) = at.map(|id| &mut self.tree[id]).filter(|node| !node.holds_scroller) {
            node.holds_scroller = true;
            at = node.parent.filter(|_| node.placement == Placement::Flow);
        }
    }

    pub(crate) fn scroll_axis(&self, id: NodeId) -> Axis {
        if self.tree[id].arrangement == Arrangement::Flex(Axis::Horizontal) {
            Axis::Horizontal
        } else {
            Axis::Vertical
        }
    }

    pub(super) fn arrange_scroller(&mut self, id: NodeId) {
        let (axis, node) = (self.scroll_axis(id), &self.tree[id]);
        if !matches!(node.state, WidgetState::Scroller(_)) {
            return;
        }
        let room = node.content_rect();
        let boxes =
            node.flow.iter().filter_map(|child| self.tree.get(*child)).map(|child| child.rect);
        let content = boxes.reduce(Rect::union).unwrap_or(room);
        let (before, after) = (
            along(axis, content.origin() - room.origin()),
            along(axis, content.end() - room.end()),
        );
        // An outline at either end must be able to come into view too.
        let (view, outline) = (node.clip_rect().unwrap_or(room), self.widest_outline(id));
        let short = |padding: Point| {
            if before < -HAIR || after > HAIR {
                (outline - along(axis, padding)).max(0.0)
            } else {
                0.0
            }
        };
        let limits = [
            before.min(0.0) - short(room.origin() - view.origin()),
            after.max(0.0) + short(view.end() - room.end()),
        ];
        let length = along(axis, room.end() - room.origin());
        self.tree[id].state = WidgetState::Scroller(Box::new(Scroller { content, limits }));
        self.show_scrollbar(id, length / (length + limits[1] - limits[0]).max(1.0));
        self.scroll_by(id, Point::ZERO);
    }

    /// The reach of the outline of any focus inside `id`.
    pub(super) fn widest_outline(&self, id: NodeId) -> f32 {
        let focused = self.stacks[self.tree[id].screen].seats.iter().filter_map(|seat| seat.node);
        focused
            .filter(|focus| self.tree.is_within(*focus, id))
            .map(|focus| self.outline_reach(focus))
            .fold(0.0, f32::max)
    }

    pub(super) fn scrollbar_of(&self, id: NodeId) -> Option<NodeId> {
        self.tree[id]
            .children
            .last()
            .copied()
            .filter(|last| self.tree[*last].part == Some(Part::Scrollbar))
    }

    /// `share` is how much of the content shows.
    pub(super) fn show_scrollbar(&mut self, id: NodeId, share: f32) {
        if let Some(bar) = self.scrollbar_of(id) {
            self.tree.conceal(bar, !self.overflows(id));
            self.tree
                .set_placement(bar, Placement::Scrollbar(self.scroll_axis(id), share.min(1.0)));
        }
    }

    /// Whether `id` has more content than room.
    pub(crate) fn overflows(&self, id: NodeId) -> bool {
        match &self.tree[id].state {
            WidgetState::Scroller(scroller) => scroller.limits[1] - scroller.limits[0] > HAIR,
            WidgetState::Rows(rows) => rows.range > HAIR.into(),
            _ => false,
        }
    }

    /// How far it is scrolled, and how far it can be. A list's are estimates.
    fn scroll_position(&self, id: NodeId) -> (f64, f64) {
        match &self.tree[id].state {
            WidgetState::Scroller(scroller) => {
                let [least, most] = scroller.limits;
                (
                    (along(self.scroll_axis(id), self.tree[id].scroll) - least).into(),
                    (most - least).into(),
                )
            }
            WidgetState::Rows(rows) => (rows.position, rows.range),
            _ => (0.0, 0.0),
        }
    }

    /// The room that a scrollbar has to move in.
    fn scrollbar_travel(&self, id: NodeId, bar: NodeId) -> f32 {
        let size = |id: NodeId| self.tree[id].rect.end() - self.tree[id].rect.origin();
        along(self.scroll_axis(id), size(id) - size(bar))
    }

    pub(crate) fn move_scrollbar(&mut self, id: NodeId) {
        let (Some(bar), axis, (position, range)) =
            (self.scrollbar_of(id), self.scroll_axis(id), self.scroll_position(id))
        else {
            return;
        };
        let start = along(axis, self.tree[id].rect.origin() - self.tree[bar].rect.origin());
        let share = if range > 0.0 { (position / range).clamp(0.0, 1.0) as f32 } else { 0.0 };
        self.tree.set_shift(bar, on(axis, start + share * self.scrollbar_travel(id, bar)));
    }

    pub(crate) fn drag_scrollbar(&mut self, id: NodeId, by: Point) {
        if let Some(bar) = self.scrollbar_of(id) {
            self.scroll_by(
                id,
                by * (self.scroll_position(id).1 as f32 / self.scrollbar_travel(id, bar).max(1.0)),
            );
        }
    }

    /// Scrolls as far as it can of `by`, and says whether it moved.
    pub(crate) fn scroll_by(&mut self, id: NodeId, by: Point) -> bool {
        let axis = self.scroll_axis(id);
        let (node, by) =
            (&mut self.tree[id], Some(along(axis, by)).filter(|by| !by.is_nan()).unwrap_or(0.0));
        let WidgetState::Scroller(scroller) = &node.state else {
            return by != 0.0 && self.scroll_rows(id, by);
        };
        let scroll =
            on(axis, (along(axis, node.scroll) + by).clamp(scroller.limits[0], scroller.limits[1]));
        let moved = std::mem::replace(&mut node.scroll, scroll) != scroll;
        self.tree.spaces_changed |= moved;
        self.tree.moved |= moved;
        self.move_scrollbar(id);
        moved
    }

    /// Scrolls towards the end of its content for +1, and towards the start for -1.
    pub(crate) fn scroll_pages(&mut self, id: NodeId, sign: f32, to_end: bool) -> bool {
        let (axis, room) = (self.scroll_axis(id), self.tree[id].content_rect());
        let distance = if to_end { 1e12 } else { along(axis, room.end() - room.origin()) * 0.9 };
        let is_mirrored = axis == Axis::Horizontal && self.tree[id].is_rtl();
        self.scroll_by(id, on(axis, if is_mirrored { -sign } else { sign } * distance))
    }

    /// The box around a `scroll`'s content, on the canvas.
    pub(crate) fn scrolled_content(&self, id: NodeId) -> Rect {
        let node = &self.tree[id];
        let content = if let WidgetState::Scroller(scroller) = &node.state {
            scroller.content
        } else {
            node.rect
        };
        content.moved(self.displacement(id) - node.scroll)
    }

    /// Whether `id` is a scroller with content, padding aside, out of view in `direction`.
    pub(crate) fn has_content_beyond(&self, id: NodeId, direction: Direction) -> bool {
        let (node, axis) = (&self.tree[id], direction.axis());
        let (position, range) = self.scroll_position(id);
        let can_move =
            if direction.is_forward() { range - position } else { position } > HAIR.into();
        let hidden = || {
            let (content, view) = (
                self.scrolled_content(id),
                node.clip_rect().unwrap_or_default().moved(self.displacement(id)),
            );
            along(
                axis,
                if direction.is_forward() {
                    content.end() - view.end()
                } else {
                    view.origin() - content.origin()
                },
            )
        };
        can_move
            && self.scroll_axis(id) == axis
            && (matches!(node.state, WidgetState::Rows(_)) || hidden() > HAIR)
    }

    /// What `player` scrolls without pointing: an open pop-up, what is around the focus, or the first.
    pub(crate) fn scroller_for(&self, screen: ScreenKey, player: Player) -> Option<NodeId> {
        let scrolls = |id: &NodeId| self.tree[*id].shown && self.overflows(*id);
        let popup = self.seat(screen, player).engaged.and_then(|id| self.popup_of(id));
        let around = || self.tree.ancestors(self.focus_of(screen, player)?).find(scrolls);
        popup
            .or_else(around)
            .or_else(|| self.tree.landmarks_of(screen).map(|(id, _)| id).find(scrolls))
    }

    /// Scrolls each container around `id` as little as brings it, and its outline, into view.
    pub(crate) fn reveal(&mut self, id: NodeId) {
        let (mut at, outline) = (id, self.outline_reach(id));
        while let Some(scroller) = self.tree[at].parent {
            let child = std::mem::replace(&mut at, scroller);
            if !self.tree[scroller].is_scroller() {
                continue;
            }
            if matches!(self.tree[scroller].state, WidgetState::Rows(_)) {
                self.bring_row_near(scroller, child);
            } else if outline > 0.0 {
                self.tree.mark(scroller, Dirty::ARRANGE);
                self.arrange_scroller(scroller);
            }
            let (node, axis) = (&self.tree[scroller], self.scroll_axis(scroller));
            let view = node
                .content_rect()
                .intersection(node.clip_rect().unwrap_or_default().grown(-outline));
            let (view, wanted) = (view.moved(self.displacement(scroller)), self.canvas_rect(id));
            let (before, after) = (
                along(axis, wanted.origin() - view.origin()),
                along(axis, wanted.end() - view.end()),
            );
            // What is too long to fit shows its start.
            self.scroll_by(scroller, on(axis, after.max(0.0).min(before)));
        }
    }

    /// Whether no clip hides any of the box of `id`.
    pub(crate) fn is_in_view(&self, id: NodeId) -> bool {
        let (view, rect) = (self.stacks[self.tree[id].screen].view, self.canvas_rect(id));
        let clips = self
            .tree
            .ancestors(id)
            .skip(1)
            .filter_map(|id| Some(self.tree[id].clip_rect()?.moved(self.displacement(id))));
        let viewport = Rect::between(
            view.to_canvas(view.viewport.origin()),
            view.to_canvas(view.viewport.end()),
        );
        self.tree[id].shown
            && clips
                .chain([viewport])
                .map(|clip| clip.grown(HAIR))
                .all(|clip| clip.contains(rect.origin()) && clip.contains(rect.end()))
    }
}
