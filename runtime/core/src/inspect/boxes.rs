//! Where each widget lies in the window.

use menuet_schema::language::{Length, TransformStyle};
use menuet_schema::model::WidgetId;

use super::Inspector;
use crate::tree::{Arrangement, Content, Node, NodeId};
use crate::{Point, Rect};

/// A widget that shows, with its box.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placed {
    /// Which it is.
    pub widget: WidgetId,
    /// Its box in window pixels, before any transform.
    pub rect: Rect,
    /// How many of the widgets that follow it are inside it.
    pub inside: usize,
    /// It has a fill, border or background, or content of its own.
    pub draws: bool,
    /// It scrolls or clips what is inside it.
    pub clips: bool,
    /// It ignores the safe area.
    pub bleeds: bool,
    /// A style moves, scales, turns or hides it, so it is not drawn where it is laid out.
    pub is_transformed: bool,
}

pub(super) fn is_transformed(node: &Node) -> bool {
    let TransformStyle { opacity, scale, rotate, offset, .. } = *node.style.transform;
    opacity == 0.0 || scale != [1.0; 2] || rotate != 0.0 || offset != [Length::ZERO; 2]
}

impl Inspector<'_> {
    /// The widgets that show, in tree order. The first is the screen.
    pub fn boxes(&mut self) -> Vec<Placed> {
        let mut boxes = Vec::new();
        if let Some(root) = self.settled() {
            self.gather_boxes(root, Point::ZERO, &mut boxes);
        }
        boxes
    }

    /// The part of the window that the screen may draw in, and the part of that in the safe area.
    pub fn bounds(&self) -> [Rect; 2] {
        let (window, project) = (self.menus.window, &self.menus.project);
        let screen = self.menus.stacks.screens.get(self.screen);
        let viewport = screen.map_or(window.rect(), |screen| screen.view.viewport);
        let margin = window.rect().end() * window.safe_area.unwrap_or(project.config.safe_area);
        [viewport, viewport.intersection(Rect::between(margin, window.rect().end() - margin))]
    }

    fn gather_boxes(&self, id: NodeId, moved: Point, boxes: &mut Vec<Placed>) {
        let (tree, place) = (&self.menus.tree, boxes.len());
        let node = &tree[id];
        let has_box = node.is_widget && node.arrangement != Arrangement::Transparent;
        if has_box {
            let paint = &node.style.paint;
            boxes.push(Placed {
                widget: node.widget,
                rect: self.menus.stacks[self.screen].view.to_window(node.rect.moved(moved)),
                inside: 0,
                draws: !paint.fill.is_clear()
                    || paint.background.is_some()
                    || node.style.layout.border > 0.0
                    || !matches!(node.content, Content::None),
                clips: node.clips() || self.menus.rows_of(id).is_some(),
                bleeds: node.attributes.bleed,
                is_transformed: is_transformed(node),
            });
        }
        for child in node.children.iter().filter(|child| tree[**child].shown) {
            self.gather_boxes(*child, moved - node.scroll + tree[*child].shift, boxes);
        }
        if has_box {
            boxes[place].inside = boxes.len() - place - 1;
        }
    }
}
