//! Gathers the widgets that a direction might lead to, with their boxes.

use super::order::is_aloof;
use super::survey::Window;
use crate::tree::{Node, NodeId};
use crate::{Menus, Player, Point, Rect};

/// Kept between moves, so that a move allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Candidates {
    pub nodes: Vec<NodeId>,
    pub rects: Vec<Rect>,
}

#[derive(Clone, Copy)]
pub(super) struct Search {
    pub player: Player,
    /// A subtree to leave out.
    pub skip: Option<NodeId>,
    /// What lies outside it may be left out.
    pub window: Option<Window>,
}

impl Menus {
    /// Lets `choose` pick among the widgets inside `roots`, whose own scrolling hides none of them.
    pub(super) fn pick(
        &mut self,
        roots: &[NodeId],
        search: Search,
        choose: impl FnOnce(&[Rect]) -> Option<usize>,
    ) -> Option<NodeId> {
        let mut found = std::mem::take(&mut self.scratch.candidates);
        found.nodes.clear();
        found.rects.clear();
        for &root in roots {
            let moved = self.displacement(root);
            match search.window {
                _ if self.is_in_aloof_menu(root) => {}
                Some(window) => self.gather_near(root, moved, window, search, &mut found),
                None => self.gather(root, moved, search, &mut found),
            }
        }
        let chosen = choose(&found.rects).map(|index| found.nodes[index]);
        self.scratch.candidates = found;
        chosen
    }

    #[inline(always)]
    pub(super) fn gather(&self, id: NodeId, moved: Point, search: Search, found: &mut Candidates) {
        self.gather_one(id, moved, search, found);
        let node = &self.tree[id];
        if node.holds_target {
            self.gather_inside(node, moved, search, found);
        }
    }

    #[inline(always)]
    pub(super) fn gather_one(
        &self,
        id: NodeId,
        moved: Point,
        search: Search,
        found: &mut Candidates,
    ) {
        let node = &self.tree[id];
        if self.can_focus(id, Some(search.player)) {
            found.nodes.push(id);
            // A dragged widget counts where it came from.
            let lifted = if node.own_states.contains(crate::tree::States::DRAGGED) {
                node.shift
            } else {
                Point::ZERO
            };
            found.rects.push(node.rect.moved(moved - lifted));
        }
    }

    fn gather_inside(&self, node: &Node, moved: Point, search: Search, found: &mut Candidates) {
        for child in &node.children {
            let inner = &self.tree[*child];
            if !inner.shown || Some(*child) == search.skip || is_aloof(inner) {
                continue;
            }
            let (start, moved) = (found.nodes.len(), moved - node.scroll + inner.shift);
            self.gather(*child, moved, search, found);
            if inner.is_scroller()
                && let Some(view) = inner.clip_rect()
            {
                cut_to(view.moved(moved), &mut found.rects[start..]);
            }
        }
    }
}

pub(super) fn shows_in(view: Rect, rects: &[Rect]) -> bool {
    rects.iter().any(|rect| rect.intersection(view).has_area())
}

/// From outside, a scroller's widgets count as far as they show. If none does, all lie on its edge.
pub(super) fn cut_to(view: Rect, rects: &mut [Rect]) {
    let any_shows = shows_in(view, rects);
    let inner = view.grown(-0.5);
    let pull_in = |point: Point| {
        Point::new(point.x.min(inner.end().x).max(inner.x), point.y.min(inner.end().y).max(inner.y))
    };
    for rect in rects {
        *rect = if any_shows {
            rect.intersection(view)
        } else {
            Rect::between(pull_in(rect.origin()), pull_in(rect.end())).grown(0.5)
        };
    }
}
