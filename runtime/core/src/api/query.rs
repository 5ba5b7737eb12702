//! The host, a test or a tool asks about widgets.

use menuet_schema::language::{Kind, Part};
use smol_str::SmolStr;

use crate::bind::without_isolation;
use crate::stacks::ScreenKey;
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

/// A row's key as part of a path: quoted, unless it is a name.
fn segment(key: &str) -> String {
    let is_name = !key.is_empty()
        && key.chars().all(|character| character.is_alphanumeric() || "-_".contains(character));
    if is_name { key.into() } else { format!("'{key}'") }
}

/// The parts of a path, with their quotes off.
fn segments(path: &str) -> Vec<&str> {
    let (mut parts, mut rest) = (Vec::new(), path);
    loop {
        let quoted = rest.strip_prefix('\'').and_then(|inner| {
            inner.split_once("'.").or_else(|| Some((inner.strip_suffix('\'')?, "")))
        });
        let (part, tail) = quoted.or_else(|| rest.split_once('.')).unwrap_or((rest, ""));
        parts.push(part);
        if tail.is_empty() {
            return parts;
        }
        rest = tail;
    }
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

    fn listed(&self, screen: ScreenKey) -> impl Iterator<Item = NodeId> {
        self.tree.descendants(self.stacks[screen].root).filter(|id| {
            let node = &self.tree[*id];
            let has_box = node.arrangement != Arrangement::Transparent && node.kind != Kind::Item;
            (node.is_widget && has_box || node.part == Some(Part::Item))
                && !self.tree.ancestors(*id).any(|id| self.tree[id].doomed)
        })
    }

    /// The path of the row that `id` is in, with a dot after it.
    fn row_path(&self, id: NodeId) -> String {
        let scope = &self.tree.scopes[self.tree[id].scope];
        if scope.row.is_none() {
            return String::new();
        }
        let repeater = self.template(scope.repeater);
        let name = repeater.name.as_ref().map(|name| format!("{}{name}.", repeater.prefix));
        let own = name
            .or_else(|| Some(format!("{}.", repeater.instance.as_ref()?)))
            .unwrap_or_else(|| repeater.prefix.to_string());
        format!("{}{own}{}.", self.row_path(scope.repeater), segment(&scope.key.to_text()))
    }

    /// The paths of `id`: by its own name, and as the root of a component instance.
    fn paths(&self, id: NodeId) -> impl Iterator<Item = String> {
        let (node, template, row) = (&self.tree[id], self.template(id), self.row_path(id));
        let named = template
            .name
            .as_ref()
            .filter(|_| node.parent.is_some())
            .map(|name| format!("{row}{}{}", template.prefix, segment(name)));
        let named = match (node.part, self.tree.get(node.owner).filter(|_| node.owner != id)) {
            (Some(Part::Item), Some(_)) => self
                .paths(node.owner)
                .next()
                .zip(self.choice_of_item(id))
                .map(|(of, value)| format!("{of}.{}", segment(&value.to_text()))),
            (Some(Part::Header), Some(_)) => self
                .paths(node.owner)
                .next()
                .zip(template.name.as_ref())
                .map(|(of, name)| format!("{of}.{name}"))
                .or(named),
            _ if node.kind == Kind::RowBody => row.strip_suffix('.').map(Into::into),
            _ => named,
        };
        let instance = template
            .instance
            .as_ref()
            .filter(|_| node.is_widget)
            .map(|instance| format!("{row}{instance}"));
        named.into_iter().chain(instance).collect::<Vec<_>>().into_iter()
    }

    fn locate(&mut self, path: &str, player: Player) -> Result<NodeId, Error> {
        self.settle(&mut ());
        let is_theirs = |key: &ScreenKey| {
            self.stacks.lanes[self.stacks[*key].lane].split_for.is_none_or(|own| own == player)
        };
        let screens: Vec<_> = self.stacks.open().rev().filter(is_theirs).collect();
        let wanted = segments(path);
        for screen in &screens {
            if let Some(id) = self.locate_on(*screen, path, &wanted)? {
                return Ok(id);
            }
            // It may be in a row that is not built, because it is out of view.
            let lists: Vec<_> =
                self.listed(*screen).filter(|id| self.rows_of(*id).is_some()).collect();
            let rows =
                lists.into_iter().flat_map(|list| wanted.iter().map(move |key| (list, *key)));
            let built: Vec<_> =
                rows.filter_map(|(list, key)| self.row_with_key(list, key)).collect();
            if !built.is_empty() {
                self.pinned = built;
                self.settle(&mut ());
                self.pinned.clear();
                if let Some(id) = self.locate_on(*screen, path, &wanted)? {
                    return Ok(id);
                }
            }
        }
        let known: Vec<_> = screens
            .iter()
            .flat_map(|screen| self.listed(*screen))
            .flat_map(|id| self.paths(id))
            .collect();
        Err(Error::unknown("widget", path, known.iter().map(String::as_str)))
    }

    fn locate_on(
        &self,
        screen: ScreenKey,
        path: &str,
        wanted: &[&str],
    ) -> Result<Option<NodeId>, Error> {
        let name = self.project.screens.name(self.stacks[screen].id).as_str();
        // The whole of a path counts for more than its end, and that for more than a screen's name.
        let fit = |full: &String| match segments(full) {
            parts if parts == wanted => Some(0),
            _ if full.as_str() == path => Some(0),
            parts if parts.ends_with(wanted) => Some(1),
            parts => (wanted.split_first() == Some((&name, &parts[..]))).then_some(2),
        };
        let fits = self.listed(screen).filter_map(|id| {
            Some((self.paths(id).filter_map(|full| fit(&full)).min()?, !self.tree[id].shown, id))
        });
        let mut fits: Vec<_> = fits.collect();
        let best = fits.iter().map(|(rank, hidden, _)| (*rank, *hidden)).min();
        fits.retain(|(rank, hidden, _)| Some((*rank, *hidden)) == best);
        // A table's field is its header, and also a cell in each row.
        if let Some(header) =
            fits.iter().find(|(_, _, id)| self.tree[*id].part == Some(Part::Header))
        {
            return Ok(Some(header.2));
        }
        if fits.len() > 1 {
            return Err(Error::Ambiguous {
                path: path.into(),
                matches: fits
                    .iter()
                    .take(5)
                    .filter_map(|(_, _, id)| self.paths(*id).next())
                    .collect(),
            });
        }
        Ok(fits.first().map(|(_, _, id)| *id))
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
