//! The host, a test or a tool asks about widgets.

use menuet_schema::language::{Kind, Part};
use smol_str::SmolStr;

use crate::bind::without_isolation;

use crate::tree::{Arrangement, NodeId, States};
use crate::{Error, Menus, Player, Point, Rect, widgets};

/// A widget as it is now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WidgetInfo {
    /// The screen that it is on.
    pub screen: SmolStr,
    /// Its names, through component instances and rows: `saves.7.load`. Empty if it has none.
    pub path: String,
    /// What it is: `button`, `column` and so on.
    pub kind: &'static str,
    /// How many widgets are around it.
    pub depth: usize,
    /// Its box in window pixels: scrolled, but not scaled or offset by a style.
    pub rect: Rect,
    /// Where a click on it goes: its centre, or for a tab the centre of its header.
    pub target: Point,
    /// Its label.
    pub text: Option<String>,
    /// A control's value as drawn.
    pub shown: Option<String>,
    /// Its hint.
    pub hint: Option<String>,
    /// It is visible, as all around it are.
    pub visible: bool,
    /// It is enabled, as all around it are.
    pub enabled: bool,
    /// It has a player's focus.
    pub focused: bool,
    /// It has focus, and keys or a pad made the last move.
    pub focus_visible: bool,
    /// The pointer is over it.
    pub hovered: bool,
    /// It is held down.
    pub pressed: bool,
    /// It is in the `selected` state.
    pub selected: bool,
    /// It is taking text, a binding or an adjustment.
    pub editing: bool,
    /// Its `valid` is false.
    pub invalid: bool,
    /// It is being dragged.
    pub dragged: bool,
    /// What is being dragged would drop on it.
    pub drop_target: bool,
    /// No clip hides any of its box.
    pub in_view: bool,
}

impl Menus {
    /// The widgets of every screen that is drawn, in tree order. Hidden ones are included.
    pub fn widgets(&mut self) -> Vec<WidgetInfo> {
        self.settle(&mut ());
        let showing = self.stacks.open().filter(|key| self.is_showing(*key));
        showing.flat_map(|key| self.listed(key)).map(|id| self.describe(id)).collect()
    }

    /// The widget at `path` on the topmost of a player's screens that has one.
    ///
    /// A path may leave out leading parts where what remains is unique.
    pub fn widget(&mut self, path: &str, player: Player) -> Result<WidgetInfo, Error> {
        self.locate(path, player).map(|id| self.describe(id))
    }

    /// The widget that has `player`'s focus on the top screen that hears them.
    pub fn focused(&mut self, player: Player) -> Option<WidgetInfo> {
        self.settle(&mut ());
        self.top_focus(player).map(|id| self.describe(id))
    }

    /// Moves a player's focus, as a `focus` step would, and says whether the widget could take it.
    pub fn focus(&mut self, path: &str, player: Player) -> Result<bool, Error> {
        let id = self.locate(path, player)?;
        Ok(self.focus_on_request(id, player))
    }

    pub(crate) fn describe(&self, id: NodeId) -> WidgetInfo {
        let node = &self.tree[id];
        let header = node.is_a(Kind::Tab).then(|| self.header_of(id)).flatten();
        let is = |states| node.states.contains(states);
        let is_focus = node.own_states.contains(States::FOCUSED)
            && (node.focusable || node.part != Some(Part::Row));
        let first_text = || {
            self.tree
                .find_shown(id, &mut |id, _| self.tree.text(id).is_some())
                .and_then(|id| self.tree.text(id))
        };
        let takes_text_of_content =
            matches!(node.kind, Kind::Button | Kind::Field) || !node.is_widget;
        let text = self
            .label_of(header.unwrap_or(id))
            .or_else(|| takes_text_of_content.then(first_text).flatten());
        WidgetInfo {
            screen: self.project.screens.name(self.stacks[node.screen].id).clone(),
            path: self.paths(id).next().unwrap_or_default(),
            kind: match node.part {
                Some(Part::Item) => "item",
                Some(Part::Row) => "row",
                _ => menuet_schema::Keyword::name(node.kind),
            },
            depth: self
                .tree
                .ancestors(id)
                .skip(1)
                .filter(|id| {
                    self.tree[*id].is_widget
                        && self.tree[*id].arrangement != Arrangement::Transparent
                })
                .count(),
            rect: if node.shown { self.window_rect(id) } else { Rect::default() },
            target: self.window_rect(header.unwrap_or(id)).center(),
            text: text.map(without_isolation),
            shown: node
                .is_widget
                .then(|| widgets::behaviour(node.kind).shown_value(self, id))
                .flatten()
                .as_deref()
                .map(without_isolation),
            hint: self.hint_of(id).as_deref().map(without_isolation),
            visible: node.shown,
            enabled: node.enabled,
            focused: is_focus
                && self.stacks.top(self.stacks[node.screen].lane) == Some(node.screen),
            focus_visible: is(States::FOCUS_VISIBLE),
            hovered: is(States::HOVERED),
            pressed: is(States::PRESSED),
            selected: is(States::SELECTED),
            editing: is(States::EDITING),
            invalid: is(States::INVALID),
            dragged: is(States::DRAGGED),
            drop_target: is(States::DROP_TARGET),
            in_view: self.is_in_view(id),
        }
    }
}
