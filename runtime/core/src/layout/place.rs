//! Gives each box its place on the canvas, and says where it ends up in the window.

use menuet_schema::language::{Kind, Length};

use crate::tree::{Arrangement, Dirty, NodeId, Placement};
use crate::{Menus, Point, Rect, widgets};

/// Shares of shares can multiply past what a float holds.
fn within_reach(rect: Rect) -> Rect {
    const FARTHEST: f32 = 1e12;
    if rect.x.abs() + rect.y.abs() + rect.width.abs() + rect.height.abs() < FARTHEST {
        return rect;
    }
    let held = |side: f32| if side.is_nan() { 0.0 } else { side.clamp(-FARTHEST, FARTHEST) };
    Rect::new(held(rect.x), held(rect.y), held(rect.width), held(rect.height))
}

impl Menus {
    /// Puts `id` at `rect`, and all inside it that this or a new layout moves.
    pub(crate) fn place(&mut self, id: NodeId, rect: Rect) {
        let rect = within_reach(rect);
        let node = &mut self.tree.nodes[id];
        let laid_out = node.dirty.contains(Dirty::PLACE);
        node.dirty.remove(Dirty::PLACE);
        let old = std::mem::replace(&mut node.rect, rect);
        let moved = old != rect;
        if !moved && !laid_out {
            return;
        }
        // Most spaces of a node's own only might scale or turn, and until then follow no box.
        let moves_space = moved
            && (node.painted.has_clip()
                || node.painted.has_own_space() && !self.styler.is_at_rest(&node.style));
        let (flowing, parent) = (node.flow.len(), node.parent);
        let has_more = node.children.len() != flowing || node.is_scroller();
        let flows = node.placement == Placement::Flow;
        self.tree.spaces_changed |= moves_space;
        self.tree.moved = true;
        self.tree.mark(
            id,
            if laid_out || old.size() != rect.size() { Dirty::PAINT } else { Dirty::MOVE },
        );
        for index in 0..flowing {
            let child = self.tree[id].flow[index];
            // A child that went since this was laid out is still listed, if this is hidden.
            if self.tree.get(child).is_some() {
                self.place_child(id, child);
            }
        }
        if has_more {
            self.tree.mark(id, Dirty::ARRANGE);
        }
        if let Some(scroller) = parent.filter(|parent| flows && self.tree[*parent].is_scroller()) {
            self.tree.mark(scroller, Dirty::ARRANGE);
        }
    }

    /// Puts `child` where its `local` box says, mirrored if `parent` runs from right to left.
    pub(crate) fn place_child(&mut self, parent: NodeId, child: NodeId) {
        let (around, node) = (&self.tree[parent], &self.tree[child]);
        let (mut local, layout) = (node.local, &node.style.layout);
        if [layout.x, layout.y] != [Length::ZERO; 2] {
            let room = around.content_rect();
            local = local.moved(Point::new(layout.x.of(room.width), layout.y.of(room.height)));
        }
        // A stick points the same way in every language, and text has its own order.
        let keeps_sides = around.arrangement == Arrangement::Ring
            || around.is_a(Kind::Custom)
            || matches!(
                node.placement,
                Placement::Span(..) | Placement::Popup(_) | Placement::Scrim
            );
        if around.is_rtl() && !keeps_sides {
            local.x = around.rect.width - local.end().x;
        }
        let mut rect = local.moved(around.rect.origin());
        if node.attributes.bleed && around.parent.is_some() {
            rect = self.bled(child, rect);
        }
        self.place(child, rect);
    }

    /// `rect`, with each edge that touches the safe area's taken out to the canvas's.
    fn bled(&self, id: NodeId, rect: Rect) -> Rect {
        let view = self.stacks[self.tree[id].screen].view;
        let near = |edge: f32, margin: f32| if (edge - margin).abs() < 0.5 { 0.0 } else { edge };
        let far = |edge: f32, whole: f32, margin| whole - near(whole - edge, margin);
        Rect::between(
            Point::new(near(rect.x, view.margins.left), near(rect.y, view.margins.top)),
            Point::new(
                far(rect.end().x, view.size.width, view.margins.right),
                far(rect.end().y, view.size.height, view.margins.bottom),
            ),
        )
    }

    pub(super) fn arrange(&mut self, id: NodeId) {
        let node = &self.tree[id];
        if node.last_input.is_none() {
            return;
        }
        let owner = if node.is_widget { id } else { node.owner };
        if let Some(owner) = self.tree.get(owner) {
            widgets::behaviour(owner.kind).arrange(self, id);
        }
        self.place_floats(id);
    }

    /// The last step of arranging `id`, which answers all that the steps before it asked for.
    pub(crate) fn place_floats(&mut self, id: NodeId) {
        self.tree.unmark(id, Dirty::ARRANGE);
        for index in 0..self.tree[id].children.len() {
            let child = self.tree[id].children[index];
            if !matches!(self.tree[child].placement, Placement::Flow | Placement::Row) {
                self.place_float(id, child);
            }
        }
    }

    /// How far shifts and scrolling move `id` from its `rect`.
    pub(crate) fn displacement(&self, id: NodeId) -> Point {
        self.tree.ancestors(id).fold(Point::ZERO, |sum, id| {
            let node = &self.tree[id];
            let scroll = node
                .parent
                .filter(|_| node.scrolls_with_parent())
                .map(|parent| self.tree[parent].scroll);
            sum + node.shift - scroll.unwrap_or_default()
        })
    }

    /// The box of `id` on the canvas, scrolled but not scaled or offset by a style.
    pub(crate) fn canvas_rect(&self, id: NodeId) -> Rect {
        self.tree[id].rect.moved(self.displacement(id))
    }

    pub(crate) fn window_rect(&self, id: NodeId) -> Rect {
        self.stacks[self.tree[id].screen].view.to_window(self.canvas_rect(id))
    }
}
