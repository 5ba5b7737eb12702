//! The project that is being checked, and the places in it that answer for a fault.

use std::sync::Arc;

use menuet::inspect::{Setter, Setting};
use menuet::schema::language::{Attribute, Kind, State, StyleProperty};
use menuet::schema::model::{Id, Project, Screen, Widget, WidgetId};
use menuet::schema::{Keyword, Named, Origin, Outline, Span};
use menuet::{Diagnostics, Value};
use menuet_scenario::Sample;

pub struct Subject<'a> {
    pub project: &'a Arc<Project>,
    pub outline: Outline,
    pub sample: Sample,
    /// Each of the project's variables, with the sample data set.
    pub data: Vec<Value>,
    /// Those that leave a game able to run.
    pub errors: &'a Diagnostics,
}

/// A node, and the text in it to point at.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub node: Origin,
    pub span: Span,
}

impl Place {
    pub fn text(&self) -> Origin {
        (self.node.0.clone(), self.span)
    }
}

impl From<&Origin> for Place {
    fn from(node: &Origin) -> Self {
        Self { node: node.clone(), span: node.1 }
    }
}

impl Subject<'_> {
    /// The screens that are not built in.
    pub fn screens(&self) -> impl Iterator<Item = (Id<Screen>, &Screen)> {
        self.project.screens.iter().filter(|(_, screen)| !screen.is_built_in())
    }

    pub fn is_own(&self, widget: &Widget) -> bool {
        self.outline.is_own(&widget.origin.0)
    }

    /// Where `word` first stands in the node at `origin`.
    pub fn find(&self, origin: &Origin, word: &str) -> Option<Place> {
        self.outline.find(origin, word).next().map(|span| Place { node: origin.clone(), span })
    }

    /// The text that gave `property` its value, unless that is built in.
    pub fn place_of(
        &self,
        setting: Setting,
        property: StyleProperty,
        state: Option<State>,
        screen: &Screen,
    ) -> Option<Place> {
        let origins = match setting.by {
            Setter::Widget(id) if self.is_own(&screen[id]) => {
                std::slice::from_ref(&screen[id].origin)
            }
            Setter::Style(id) => self.outline.origins(Named::Style, self.project.styles.name(id)),
            Setter::Kind(kind) => self.outline.origins(Named::KindStyle, kind.name()),
            Setter::Widget(_) | Setter::BuiltIn => &[],
        };
        let written = origins.iter().rev().find_map(|origin| {
            let block = state.and_then(|state| self.find(origin, state.name()));
            let in_state = block.and_then(|at| self.find(&(at.node.0, at.span), property.name()));
            in_state.or_else(|| self.find(origin, property.name()))
        });
        written.or_else(|| origins.last().map(Place::from))
    }

    /// Where the project gives the token of `setting` its value in `theme`, if it does.
    pub fn place_of_token(&self, setting: Setting, theme: Option<&str>) -> Option<Place> {
        let token = self.project.tokens.name(setting.token?);
        let theme = theme.and_then(|theme| self.outline.origins(Named::Theme, theme).last());
        let themed = theme.and_then(|theme| self.find(theme, token));
        themed.or_else(|| self.outline.origins(Named::Token, token).last().map(Place::from))
    }
}

/// Each widget of `screen`, with its id.
pub fn widgets(screen: &Screen) -> impl Iterator<Item = (WidgetId, &Widget)> {
    screen.widgets.iter().enumerate().map(|(index, widget)| (Id::new(index), widget))
}

/// Whether `inner` is `outer`, or inside it.
pub fn is_within(screen: &Screen, inner: WidgetId, outer: WidgetId) -> bool {
    (outer.index()..screen[outer].end.index()).contains(&inner.index())
}

/// The screen itself, and each widget on the way down to `id`.
pub fn lineage(screen: &Screen, id: WidgetId) -> impl Iterator<Item = (WidgetId, &Widget)> {
    let down = std::iter::successors(Some(Screen::ROOT), move |outer| {
        let children = &screen[*outer].children;
        let after = children.partition_point(|child| child.index() <= id.index());
        children[..after].last().copied().filter(|_| *outer != id)
    });
    down.map(|id| (id, &screen[id]))
}

pub fn is_dragged(widget: &Widget) -> bool {
    widget.attributes.drag_kind.is_some() || widget.computes(Attribute::Drag)
}

/// Whether it, or each row of it, may ever have focus.
pub fn takes_focus(widget: &Widget) -> bool {
    let by_default =
        widget.kind.info().focusable || widget.kind == Kind::Table || is_dragged(widget);
    widget.attributes.focusable.unwrap_or(by_default) || widget.computes(Attribute::Focusable)
}

/// How a message speaks of a widget: "`button play`", or "this `column`".
pub fn title(widget: &Widget) -> String {
    match (&widget.name, widget.kind) {
        (Some(name), kind) => format!("`{kind} {name}`"),
        (None, Kind::Screen) => "the screen".into(),
        (None, Kind::RowBody) => "this row".into(),
        (None, kind) => format!("this `{kind}`"),
    }
}
