//! Where a direction takes focus.

use menuet_schema::language::{Axis, Kind, MenuLayout, Navigation, Neighbour, Part};

use super::candidates::Search;
use super::geometry::furthest_behind;
use super::{Cause, Direction, neighbour};
use crate::stacks::ScreenKey;
use crate::tree::{Node, NodeId};
use crate::widgets::{WidgetState, axis_of, navigation_of};
use crate::{Menus, Player, Point, Rect};

/// The share of a scroller's view that one move scrolls, where there is only text ahead.
const READING_STEP: f32 = 0.25;

/// One move that is being worked out.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub from: NodeId,
    pub rect: Rect,
    pub direction: Direction,
    pub player: Player,
}

impl Move {
    pub(super) fn skipping(self, skip: Option<NodeId>) -> Search {
        Search { player: self.player, skip, window: None }
    }

    /// The same move, starting just short of `area`.
    pub(super) fn entering(self, area: Rect) -> Self {
        let start = if self.direction.is_forward() {
            area.origin() - Point::new(2.0, 2.0)
        } else {
            area.end() + Point::new(1.0, 1.0)
        };
        let rect = match self.direction.axis() {
            Axis::Vertical => Rect { y: start.y, height: 1.0, ..self.rect },
            Axis::Horizontal => Rect { x: start.x, width: 1.0, ..self.rect },
        };
        Self { rect, ..self }
    }
}

/// Whether `direction` goes from a menu's first item towards its last.
fn runs_forward(menu: &Node, direction: Direction) -> bool {
    direction.is_forward() != (menu.is_rtl() && direction.axis() == Axis::Horizontal)
}

enum Found {
    Widget(NodeId),
    /// `next-up=none` or its like.
    Wall,
    Nothing,
}

impl Menus {
    /// Moves `player`'s focus. Only a `fresh` press wraps.
    pub(crate) fn navigate(
        &mut self,
        screen: ScreenKey,
        player: Player,
        direction: Direction,
        fresh: bool,
    ) {
        let held = self.held_menu(screen, player);
        let bounds = held.unwrap_or(self.stacks[screen].root);
        let Some(from) = self.focus_of(screen, player) else {
            match held.and_then(|menu| {
                self.end_focus(
                    menu,
                    runs_forward(&self.tree[menu], direction),
                    Some(player),
                    &|_| true,
                )
            }) {
                Some(first) => self.set_focus(screen, player, Some(first), Cause::Keys),
                None => drop(self.scroll_to_read(screen, None, direction)),
            }
            return;
        };
        let lifted = if self.players[player].drag.as_ref().is_some_and(|drag| drag.node == from) {
            self.tree[from].shift
        } else {
            Point::ZERO
        };
        let step =
            Move { from, rect: self.canvas_rect(from).moved(lifted * -1.0), direction, player };
        let to = match self.look_ahead(step, bounds) {
            Found::Widget(to) => to,
            Found::Nothing if self.scroll_to_read(screen, Some(from), direction) => return,
            Found::Nothing if fresh && self.wraps(from) => self.wrap(step, bounds).unwrap_or(from),
            Found::Nothing | Found::Wall => from,
        };
        // Staying put must not scroll back from the text that was just read.
        if to != from {
            self.set_focus(screen, player, Some(to), Cause::Keys);
        } else {
            self.seat_mut(screen, player).visible = true;
            self.show_focus(from);
        }
    }

    /// Where a fresh press of `direction` leads from `from`, once there is nothing left to scroll.
    pub(crate) fn destination(
        &mut self,
        from: NodeId,
        player: Player,
        direction: Direction,
    ) -> Option<NodeId> {
        let step = Move { from, rect: self.canvas_rect(from), direction, player };
        let bounds = self.stacks[self.tree[from].screen].root;
        match self.look_ahead(step, bounds) {
            Found::Widget(to) => Some(to),
            Found::Nothing if self.wraps(from) => self.wrap(step, bounds),
            Found::Nothing | Found::Wall => None,
        }
    }

    /// Searches each container around the focus in turn, from the inside out.
    fn look_ahead(&mut self, step: Move, bounds: NodeId) -> Found {
        self.build_ways_into_lists(step);
        let (mut at, mut searched) = (step.from, None);
        let mut row = None;
        loop {
            let led_to = self.custom_neighbour(at, step.from, step.direction);
            if let Some(to) = led_to.and_then(|child| {
                self.tree.find_shown(child, &mut |id, _| self.can_focus(id, Some(step.player)))
            }) {
                return Found::Widget(to);
            }
            let node = &self.tree[at];
            let attributes = &node.attributes;
            let explicit = [
                attributes.next_up,
                attributes.next_down,
                attributes.next_left,
                attributes.next_right,
            ][step.direction as usize];
            let steps = node.is_a(Kind::Menu)
                && navigation_of(node) == Navigation::Step
                && axis_of(node) == step.direction.axis();
            let is_ring = steps && attributes.layout == MenuLayout::Ring;
            let parent = node.parent.filter(|_| at != bounds);
            row = (node.part == Some(Part::Row)).then_some(at).or(row);
            let is_group =
                steps || node.is_scroller() || parent.is_none() || explicit != Neighbour::Nearest;
            if at != step.from && is_group {
                let inside = match row {
                    Some(row) if matches!(node.state, WidgetState::Rows(_)) => {
                        self.ahead_in_list(step, at, row, searched)
                    }
                    _ if steps => self.ahead_in_menu(step, at, searched),
                    _ => self.ahead_in(step, &[at], searched),
                };
                if let Some(to) = inside {
                    return Found::Widget(to);
                } else if is_ring {
                    return Found::Wall;
                }
                searched = Some(at);
            }
            match explicit {
                Neighbour::None => return Found::Wall,
                Neighbour::Widget(target) => {
                    let target = self.build_target(&self.site(at), target);
                    let mut takes_focus = |id, _: &_| {
                        self.can_focus(id, Some(step.player))
                            && self.tree.is_within(id, bounds)
                            && !self.is_in_aloof_menu(id)
                    };
                    let to = target.and_then(|id| self.tree.find_shown(id, &mut takes_focus));
                    if let Some(to) = to {
                        return Found::Widget(to);
                    }
                }
                Neighbour::Nearest => {}
            }
            let Some(parent) = parent else { return Found::Nothing };
            at = parent;
        }
    }

    pub(super) fn ahead_in(
        &mut self,
        step: Move,
        roots: &[NodeId],
        skip: Option<NodeId>,
    ) -> Option<NodeId> {
        let search = step.skipping(skip);
        let window = self.window_ahead(step, roots, search);
        self.pick(roots, Search { window, ..search }, |rects| {
            neighbour(step.rect, rects, step.direction, false)
        })
        .filter(|to| *to != step.from)
    }

    fn ahead_in_menu(
        &mut self,
        step: Move,
        menu: NodeId,
        searched: Option<NodeId>,
    ) -> Option<NodeId> {
        let item =
            self.tree.ancestors(step.from).find(|id| self.tree.box_parent(*id) == Some(menu))?;
        if item != step.from
            && searched != Some(item)
            && let Some(inside) = self.ahead_in(step, &[item], searched)
        {
            return Some(inside);
        }
        let node = &self.tree[menu];
        let (count, place) = (node.flow.len(), node.flow.iter().position(|other| *other == item)?);
        let forward = runs_forward(node, step.direction);
        let to_end = if forward { count - 1 - place } else { place };
        (1..=if node.attributes.layout == MenuLayout::Ring { count - 1 } else { to_end }).find_map(
            |distance| {
                let other = self.tree[menu].flow
                    [if forward { place + distance } else { place + count - distance } % count];
                if self.can_focus(other, Some(step.player)) {
                    Some(other)
                } else {
                    self.enter_item(step, other)
                }
            },
        )
    }

    /// The widget that `step` comes to first on entering `item`.
    fn enter_item(&mut self, step: Move, item: NodeId) -> Option<NodeId> {
        let any =
            self.end_focus(item, step.direction.is_forward(), Some(step.player), &|_| true)?;
        self.ahead_in(step.entering(self.canvas_rect(item)), &[item], None).or(Some(any))
    }

    fn wraps(&self, from: NodeId) -> bool {
        let says = |id| {
            let node = &self.tree[id];
            let stops = matches!(node.kind, Kind::List | Kind::Table)
                || node.attributes.layout == MenuLayout::Grid;
            let decides = node.is_widget
                && matches!(node.kind, Kind::Menu | Kind::List | Kind::Table | Kind::Screen);
            node.attributes.wraps.or(stops.then_some(false)).filter(|_| decides)
        };
        self.tree.ancestors(from).find_map(says).unwrap_or(true)
    }

    fn wrap(&mut self, step: Move, bounds: NodeId) -> Option<NodeId> {
        let window = self.window_behind(step, bounds);
        let behind = self.pick(&[bounds], Search { window, ..step.skipping(None) }, |rects| {
            furthest_behind(step.rect, rects, step.direction)
        });
        // Only what shows was weighed, so a scroller that won is entered again from its far end.
        let landed = behind.unwrap_or(step.from);
        let scrolls_that_way = |id: &NodeId| {
            self.tree[*id].is_scroller() && self.scroll_axis(*id) == step.direction.axis()
        };
        match self
            .tree
            .ancestors(landed)
            .take_while(|id| *id != bounds)
            .filter(scrolls_that_way)
            .last()
        {
            Some(scroller) => self.enter_from_end(step, scroller).or(behind),
            None if self.tree.box_parent(landed) == self.tree.box_parent(step.from) => {
                self.other_end_of_menu(step, behind).or(behind)
            }
            None => behind,
        }
    }

    fn enter_from_end(&mut self, step: Move, scroller: NodeId) -> Option<NodeId> {
        match (&self.tree[scroller].state, step.direction) {
            (WidgetState::Rows(_), Direction::Down) => {
                self.enter_lines(step, scroller, 0..self.line_count(scroller))
            }
            (WidgetState::Rows(_), _) => {
                self.enter_lines(step, scroller, (0..self.line_count(scroller)).rev())
            }
            _ => self.ahead_in(step.entering(self.scrolled_content(scroller)), &[scroller], None),
        }
    }

    /// For a menu whose items lie in several lines, or not along its `axis`.
    fn other_end_of_menu(&self, step: Move, behind: Option<NodeId>) -> Option<NodeId> {
        let menu = self.tree.ancestors(step.from).find(|id| self.tree[*id].is_a(Kind::Menu))?;
        let node = &self.tree[menu];
        let steps =
            navigation_of(node) == Navigation::Step && axis_of(node) == step.direction.axis();
        let is_item = behind.is_none_or(|id| self.tree.box_parent(id) == Some(menu));
        self.end_focus(menu, runs_forward(node, step.direction), Some(step.player), &|_| true)
            .filter(|_| steps && is_item)
    }

    /// Scrolls content that focus cannot go to, and says whether there was any.
    fn scroll_to_read(
        &mut self,
        screen: ScreenKey,
        from: Option<NodeId>,
        direction: Direction,
    ) -> bool {
        let has_more =
            |id: &NodeId| self.tree[*id].shown && self.has_content_beyond(*id, direction);
        let around = from.and_then(|from| self.tree.ancestors(from).find(has_more));
        let only_text = |id: &NodeId| {
            let (view, is_list) =
                (self.canvas_rect(*id), matches!(self.tree[*id].state, WidgetState::Rows(_)));
            let is_beyond = |widget| {
                let past = |edge: fn(Rect) -> Point| {
                    (edge(self.canvas_rect(widget)) - edge(view)).dot(direction.vector())
                };
                is_list || past(if direction.is_forward() { Rect::end } else { Rect::origin }) > 0.0
            };
            self.end_focus(*id, true, None, &is_beyond).is_none()
        };
        let elsewhere =
            || self.tree.landmarks_of(screen).map(|(id, _)| id).filter(has_more).find(only_text);
        let Some(scroller) = around.or_else(elsewhere) else { return false };
        let size = self.tree[scroller].rect.size();
        let length = if direction.axis() == Axis::Vertical { size.height } else { size.width };
        self.scroll_by(scroller, direction.vector() * (length * READING_STEP).max(1.0))
    }
}
