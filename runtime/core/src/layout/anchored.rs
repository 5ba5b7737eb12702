//! The layouts that taffy does not have: layers and rings.

use std::f32::consts::TAU;

use menuet_schema::language::{Anchor, Edges, Length};
use taffy::{AvailableSpace, LayoutInput, LayoutOutput, RunMode};

use super::leaf_style::LeafStyle;
use super::request;
use crate::tree::NodeId;
use crate::widgets::WidgetState;
use crate::{Menus, Point, Rect, Size};

/// How far across and down its parent's spare room an anchor puts a child.
fn shares(anchor: Anchor) -> Point {
    match anchor {
        Anchor::TopLeft | Anchor::Fill => Point::new(0.0, 0.0),
        Anchor::Top => Point::new(0.5, 0.0),
        Anchor::TopRight => Point::new(1.0, 0.0),
        Anchor::Left => Point::new(0.0, 0.5),
        Anchor::Center => Point::new(0.5, 0.5),
        Anchor::Right => Point::new(1.0, 0.5),
        Anchor::BottomLeft => Point::new(0.0, 1.0),
        Anchor::Bottom => Point::new(0.5, 1.0),
        Anchor::BottomRight => Point::new(1.0, 1.0),
    }
}

fn inside(rect: Rect, edges: Edges<f32>) -> Rect {
    Rect::between(
        rect.origin() + Point::new(edges.left, edges.top),
        rect.end() - Point::new(edges.right, edges.bottom),
    )
}

impl Menus {
    /// The size of a container whose content, given some room, has the size that `content` says.
    fn size_around(
        &mut self,
        id: NodeId,
        input: LayoutInput,
        content: impl FnOnce(&mut Self, [Option<f32>; 2]) -> Size,
    ) -> LayoutOutput {
        let style = LeafStyle::of(&self.taffy_style(id), input.sizing_mode);
        let input = LayoutInput { run_mode: RunMode::ComputeSize, ..input };
        taffy::compute_leaf_layout(
            input,
            &style,
            |_, _| 0.0,
            |_, room| {
                let size = content(self, [room.width.into_option(), room.height.into_option()]);
                taffy::Size { width: size.width, height: size.height }
            },
        )
    }

    fn content_area(&self, id: NodeId, input: LayoutInput, output: &LayoutOutput) -> Rect {
        let whole = Rect::new(0.0, 0.0, output.size.width, output.size.height);
        inside(whole, self.insets(id, input.parent_size.width.unwrap_or(0.0)))
    }

    /// The room that the widest and the tallest child of `id` need.
    fn largest_child(&mut self, id: NodeId, room: [Option<f32>; 2]) -> Size {
        let mut largest = Size::default();
        for index in 0..self.tree[id].flow.len() {
            let child = self.tree[id].flow[index];
            let margin = self.tree[child].style.layout.margin.map(|side| side.of(0.0));
            let margin = Point::new(margin.left + margin.right, margin.top + margin.bottom);
            let room = [room[0].map(|room| (room - margin.x).max(0.0)), None];
            // A share of a size that is not known yet counts as no size.
            let input = LayoutInput {
                parent_size: taffy::Size::NONE,
                ..request([None; 2], room, RunMode::ComputeSize)
            };
            let size = self.solve(child, input);
            largest = Size::new(
                largest.width.max(size.width + margin.x),
                largest.height.max(size.height + margin.y),
            );
        }
        largest
    }

    pub(super) fn lay_out_layers(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        let output = self.size_around(id, input, |menus, room| {
            let (children, own) = (
                menus.largest_child(id, room),
                menus.custom_state(id).map(|custom| custom.size).unwrap_or_default(),
            );
            Size::new(children.width.max(own.width), children.height.max(own.height))
        });
        if input.run_mode == RunMode::PerformLayout {
            let (node, area) = (&self.tree[id], self.content_area(id, input, &output));
            let mut margins = self.stacks[node.screen].view.margins;
            if node.is_rtl() {
                (margins.left, margins.right) = (margins.right, margins.left);
            }
            let safe_area = if node.parent.is_none() && !node.attributes.bleed {
                inside(area, margins)
            } else {
                area
            };
            for index in 0..node.flow.len() {
                let child = self.tree[id].flow[index];
                self.anchor(
                    child,
                    if self.tree[child].attributes.bleed { area } else { safe_area },
                );
            }
            self.move_to_games_places(id, area);
        }
        output
    }

    /// Moves the children of one of the game's widgets from their anchors to where it put them.
    fn move_to_games_places(&mut self, id: NodeId, area: Rect) {
        let WidgetState::Custom(custom) = &self.tree[id].state else { return };
        let flow = &self.tree[id].flow;
        let anchored =
            flow.iter().map(|child| self.tree[*child].local.moved(area.origin() * -1.0)).collect();
        let placed = flow
            .iter()
            .enumerate()
            .filter_map(|(index, child)| Some((*child, custom.place_of(index, *child)?)));
        for (child, rect) in placed.collect::<Vec<_>>() {
            let size = self.lay_out_alone(
                child,
                [Some(rect.width), Some(rect.height)],
                [Some(area.width), Some(area.height)],
            );
            self.tree[child].local = Rect::at(area.origin() + rect.origin(), size);
        }
        if let Some(custom) = self.custom_state(id) {
            custom.anchored = anchored;
        }
    }

    fn anchor(&mut self, id: NodeId, parent: Rect) {
        let (layout, lengths) = (self.tree[id].style.layout.clone(), self.metrics(id).lengths);
        let area = inside(parent, layout.margin.map(|side| side.of(parent.width)));
        let limits = [
            (layout.min_width, layout.max_width, parent.width),
            (layout.min_height, layout.max_height, parent.height),
        ];
        let filling = [0, 1].map(|axis| {
            let ((least, most, whole), room) = (limits[axis], [area.width, area.height][axis]);
            let room = if most == Length::Auto { room } else { room.min(most.of(whole)) };
            (lengths[axis] == Length::Auto).then_some(room.max(least.of(whole)))
        });
        // Taffy applies `max-width` only after it has wrapped the content in all the room offered.
        let widest = filling[0].unwrap_or(area.width);
        let ask = |known, run_mode| LayoutInput {
            parent_size: taffy::Size { width: Some(parent.width), height: Some(parent.height) },
            ..request(known, [Some(widest), Some(area.height)], run_mode)
        };
        let known = if layout.anchor == Anchor::Fill {
            filling
        } else if self.tree[id].holds_scroller {
            // What can scroll stops at the edge, and scrolls.
            let natural = self.solve(id, ask([None; 2], RunMode::ComputeSize));
            [0, 1].map(|axis| {
                filling[axis].filter(|room| [natural.width, natural.height][axis] > *room)
            })
        } else {
            [None; 2]
        };
        let mut asked = ask(known, RunMode::PerformLayout);
        if known[0].is_none() && lengths[0] == Length::Auto && !self.tree[id].holds_scroller {
            // What fits is the same in any room, so a wider window need not lay it out again.
            let mut unbounded = ask(known, RunMode::ComputeSize);
            unbounded.available_space.width = AvailableSpace::MaxContent;
            if self.solve(id, unbounded).width < widest {
                asked.available_space = unbounded.available_space;
            }
        }
        let size = self.solve(id, asked);
        let share = shares(layout.anchor);
        let spare =
            Point::new((area.width - size.width) * share.x, (area.height - size.height) * share.y);
        self.tree[id].local = Rect::at(area.origin() + spare, Size::new(size.width, size.height));
        self.tree[id].inset = self.insets(id, parent.width);
    }

    pub(super) fn lay_out_ring(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        let attributes = self.tree[id].attributes.clone();
        let radius = attributes.ring_radius;
        let output = self.size_around(id, input, |menus, _| {
            let largest = menus.largest_child(id, [None; 2]);
            let item =
                |given, largest| if let Length::Units(units) = given { units } else { largest };
            let (width, height) = (
                item(attributes.item_width, largest.width),
                item(attributes.item_height, largest.height),
            );
            Size::new(2.0 * radius + width, 2.0 * radius + height)
        });
        if input.run_mode == RunMode::PerformLayout {
            let (area, count) = (self.content_area(id, input, &output), self.tree[id].flow.len());
            for index in 0..count {
                let child = self.tree[id].flow[index];
                let size =
                    self.lay_out_alone(child, [None; 2], [Some(area.width), Some(area.height)]);
                let (sine, cosine) = (TAU * index as f32 / count as f32).sin_cos();
                let corner =
                    Point::new(sine, -cosine) * radius - Point::new(size.width, size.height) * 0.5;
                self.tree[child].local = Rect::at(area.center() + corner, size);
            }
        }
        output
    }
}
