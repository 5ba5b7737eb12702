//! Places the parts that take no room: knobs, bars, cursors, scrollbars and pop-ups.

use menuet_schema::language::{Axis, Length};

use crate::tree::{NodeId, Placement};
use crate::widgets::WidgetState;
use crate::{Menus, Point, Rect, Size};

const SHORTEST_SCROLLBAR: f32 = 24.0;

impl Menus {
    pub(super) fn place_float(&mut self, parent: NodeId, id: NodeId) {
        let (around, node) = (&self.tree[parent], &self.tree[id]);
        if !node.visible {
            return;
        }
        let (whole, inset) = (around.rect.size(), around.inset);
        let room = Rect::between(
            Point::new(inset.left, inset.top),
            Point::new(whole.width - inset.right, whole.height - inset.bottom),
        );
        // The rows of a list lie inside its padding, and its scrollbar lies over that.
        let gutter =
            if let WidgetState::Rows(rows) = &around.state { rows.surround.right } else { 0.0 };
        let (placement, layout) = (node.placement, node.style.layout.clone());
        let margin = layout.margin.map(|side| side.of(whole.width));
        let view = self.stacks[node.screen].view;
        let unless_sized = |own: Length, size: f32| (own == Length::Auto).then_some(size);
        let bounds = [Some(whole.width), Some(whole.height)];
        let mut measure = |known| self.lay_out_alone(id, known, bounds);
        let middle = |size: Size| room.center() - Point::new(size.width, size.height) * 0.5;

        let local = match placement {
            Placement::Flow | Placement::Row => return,
            Placement::Knob(axis, at) => {
                let size = measure([None; 2]);
                let start = room.origin()
                    + Point::new(room.width - size.width, room.height - size.height) * at;
                let middle = middle(size);
                Rect::at(
                    if axis == Axis::Horizontal {
                        Point::new(start.x, middle.y)
                    } else {
                        Point::new(middle.x, start.y)
                    },
                    size,
                )
            }
            Placement::Bar(Axis::Horizontal, from, to) => {
                let size = measure([
                    Some(whole.width * (to - from)),
                    unless_sized(layout.height, whole.height),
                ]);
                Rect::at(Point::new(whole.width * from, (whole.height - size.height) / 2.0), size)
            }
            Placement::Bar(Axis::Vertical, from, to) => {
                let size = measure([
                    unless_sized(layout.width, whole.width),
                    Some(whole.height * (to - from)),
                ]);
                Rect::at(Point::new((whole.width - size.width) / 2.0, whole.height * from), size)
            }
            Placement::Cursor => {
                let size = measure([None; 2]);
                Rect::at(
                    Point::new(-size.width - margin.right, (whole.height - size.height) / 2.0),
                    size,
                )
            }
            Placement::Centered(diameter) => {
                let size = measure([
                    unless_sized(layout.width, diameter),
                    unless_sized(layout.height, diameter),
                ]);
                Rect::at(middle(size), size)
            }
            Placement::Span(x, width) => {
                let size = measure([
                    unless_sized(layout.width, width),
                    unless_sized(layout.height, room.height),
                ]);
                Rect::at(Point::new(room.x + x, middle(size).y), size)
            }
            Placement::Scrollbar(Axis::Vertical, share) => {
                let size = measure([
                    None,
                    Some((whole.height * share).max(SHORTEST_SCROLLBAR).min(whole.height)),
                ]);
                Rect::at(Point::new(whole.width + gutter - size.width - margin.right, 0.0), size)
            }
            Placement::Scrollbar(Axis::Horizontal, share) => {
                let size = measure([
                    Some((whole.width * share).max(SHORTEST_SCROLLBAR).min(whole.width)),
                    None,
                ]);
                Rect::at(Point::new(0.0, whole.height - size.height - margin.bottom), size)
            }
            Placement::Scrim => {
                let viewport = Rect::between(
                    view.to_canvas(view.viewport.origin()),
                    view.to_canvas(view.viewport.end()),
                );
                Rect::at(viewport.origin(), measure([Some(viewport.width), Some(viewport.height)]))
            }
            Placement::Popup(least_width) => {
                let natural = self.natural_size(id, bounds);
                let known = [natural.width.max(least_width), natural.height.min(whole.height)];
                Rect::at(Point::ZERO, self.lay_out_alone(id, known.map(Some), bounds))
            }
        };
        self.tree[id].local = local;
        self.place_child(parent, id);
        match placement {
            Placement::Scrollbar(..) => self.move_scrollbar(parent),
            Placement::Popup(_) => self.move_popup(id),
            _ => {}
        }
    }

    /// Keeps every pop-up beside what it belongs to, which may have scrolled or moved.
    pub(crate) fn move_popups(&mut self) {
        let roots = self.stacks.open().map(|key| &self.tree[self.stacks[key].root]);
        let is_popup = |id: &NodeId| matches!(self.tree[*id].placement, Placement::Popup(_));
        let popups =
            roots.flat_map(|root| root.children.iter().copied().rev().take_while(is_popup));
        for id in popups.collect::<smallvec::SmallVec<_, 4>>() {
            self.move_popup(id);
        }
    }

    /// Puts a pop-up under what it belongs to, or over it if there is more room there.
    pub(crate) fn move_popup(&mut self, id: NodeId) {
        const GAP: f32 = 6.0;
        let Some(beside) = self.popup_anchor(id) else { return };
        let node = &self.tree[id];
        let (size, canvas) = (node.rect.size(), self.stacks[node.screen].view.size);
        let (below, above) = (beside.end().y + GAP, beside.y - GAP - size.height);
        let y = if below + size.height <= canvas.height || above < 0.0 { below } else { above };
        let x = beside.center().x - size.width / 2.0;
        let corner = Point::new(
            x.min(canvas.width - size.width).max(0.0),
            y.min(canvas.height - size.height).max(0.0),
        );
        self.tree.set_shift(id, corner - node.rect.origin());
    }
}
