//! The widgets that directions lead to.

use menuet_schema::language::{BuiltInHotkey, Kind, Part};
use menuet_schema::model::WidgetId;
use rustc_hash::FxHashSet;

use super::Inspector;
use crate::focus::Surveys;
use crate::tree::NodeId;
use crate::widgets::WidgetState;
use crate::{Direction, Player};

/// Where directions can take the first player's focus. A repeated widget counts once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reach {
    /// The widgets that some sequence of directions reaches.
    pub reached: Vec<WidgetId>,
    /// The other widgets that could have focus. In each group, the first leads to the rest.
    pub islands: Vec<Vec<WidgetId>>,
}

/// One search of a screen.
struct Search {
    directions: Vec<Direction>,
    /// Those not reached yet.
    wanted: FxHashSet<WidgetId>,
    seen: FxHashSet<NodeId>,
    /// Whether each widget is scrolled into view before it is left, which costs a layout.
    scrolls: bool,
}

impl Inspector<'_> {
    /// Tries every direction from the widget that has focus, and from those of `also_from`.
    ///
    /// Screens that take no direction are left out, as is all in a `custom`, or in a menu that is
    /// pointed at, is held open or has no navigation.
    pub fn reach(&mut self, also_from: &[WidgetId]) -> Reach {
        let mut stops = self.shown();
        let (menus, screen) = (&*self.menus, self.screen);
        stops.retain(|id| {
            let steers_itself = |id| {
                menus.tree[id].attributes.trigger.is_some() || menus.tree[id].is_a(Kind::Custom)
            };
            menus.can_focus(*id, Some(Player::ONE))
                && !menus.is_in_aloof_menu(*id)
                && !menus.tree.ancestors(*id).skip(1).any(steers_itself)
        });
        let Some(focus) = stops.first().and_then(|_| menus.focus_of(screen, Player::ONE)) else {
            return Reach::default();
        };
        let attributes = menus.screen_attributes(screen);
        let hotkeys =
            [BuiltInHotkey::Up, BuiltInHotkey::Down, BuiltInHotkey::Left, BuiltInHotkey::Right];
        let is_taken = |it: &Direction| {
            attributes.modal || attributes.takes.contains(&hotkeys[*it as usize].id())
        };
        let likeliest_last = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];
        let mut directions: Vec<_> = likeliest_last.into_iter().filter(is_taken).collect();
        if directions.is_empty() {
            return Reach::default();
        } else if menus.pointing_menu(screen, Player::ONE).is_some() {
            directions.clear();
        }
        let stops: Vec<_> = stops.into_iter().map(|id| (id, menus.tree[id].widget)).collect();
        let starts = stops.iter().filter(|(_, widget)| also_from.contains(widget));
        let starts: Vec<_> = starts.map(|(id, _)| *id).chain([focus]).collect();
        let wanted = stops.iter().map(|(_, widget)| *widget).collect();
        let mut search = Search { directions, wanted, seen: FxHashSet::default(), scrolls: false };
        self.menus.scratch.surveys = Some(Surveys::default());
        let mut reach = Reach { reached: self.search(&mut search, &starts), islands: Vec::new() };
        if !search.wanted.is_empty() {
            (search.seen, search.scrolls) = (FxHashSet::default(), true);
            reach.reached.extend(self.search(&mut search, &starts));
        }
        for (id, widget) in stops {
            if search.wanted.contains(&widget) {
                reach.islands.push(self.search(&mut search, &[id]));
            }
        }
        self.menus.scratch.surveys = None;
        reach
    }

    /// The wanted widgets that `starts` lead to, or are.
    fn search(&mut self, search: &mut Search, starts: &[NodeId]) -> Vec<WidgetId> {
        let (mut found, mut arrivals) = (Vec::new(), starts.to_vec());
        // A way is tried only once those before it lead to nothing new, so a column costs one move
        // for each widget.
        let mut ways = Vec::new();
        while !search.wanted.is_empty() {
            if let Some(id) = arrivals.pop() {
                if self.menus.can_focus(id, Some(Player::ONE)) && search.seen.insert(id) {
                    found.extend(search.wanted.take(&self.menus.tree[id].widget));
                    self.menus.pinned.truncate(ways.len());
                    ways.extend(search.directions.iter().map(|direction| (id, *direction)));
                    // Scrolling must not drop a row that still has ways to try.
                    self.menus.pinned.resize(ways.len(), id);
                }
                continue;
            }
            let Some((id, direction)) = ways.pop() else { break };
            if search.scrolls && self.menus.tree.get(id).is_some() {
                self.menus.pinned.truncate(ways.len() + 1);
                self.menus.reveal(id);
                self.menus.settle_tree();
            }
            if self.menus.tree.get(id).is_some() && !self.adjusts(id, direction) {
                let to = self.menus.destination(id, Player::ONE, direction);
                arrivals.extend(to.into_iter().flat_map(|to| self.past_the_middle(to)));
            }
        }
        self.menus.pinned.clear();
        found
    }

    fn adjusts(&self, id: NodeId, direction: Direction) -> bool {
        let node = &self.menus.tree[id];
        matches!(node.kind, Kind::Slider | Kind::Option | Kind::NumberField)
            && node.enabled
            && self.menus.adjustment_by(id, direction).is_some()
    }

    /// `id`, or if it is far from both ends of a list, the same widget in the rows at those ends.
    /// Rows are reached by index, so those between lead nowhere new.
    fn past_the_middle(&mut self, id: NodeId) -> Vec<NodeId> {
        const LINES_AT_AN_END: usize = 16;
        let tree = &self.menus.tree;
        let row = tree.ancestors(id).find(|id| tree[*id].part == Some(Part::Row));
        let rows = row.and_then(|row| tree[row].parent);
        let rows = rows.filter(|rows| matches!(tree[*rows].state, WidgetState::Rows(_)));
        let (Some(row), Some(rows)) = (row, rows) else { return vec![id] };
        let (line, count) = (self.menus.line_of(rows, row), self.menus.line_count(rows));
        if line < LINES_AT_AN_END || line + LINES_AT_AN_END >= count {
            return vec![id];
        }
        let ends = [0, count - 1].map(|line| self.menus.build_line(rows, line));
        let tree = &self.menus.tree;
        let inside = ends.into_iter().flatten().flat_map(|row| tree.descendants(row));
        inside.filter(|other| tree[*other].widget == tree[id].widget).collect()
    }
}
