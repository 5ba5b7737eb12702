//! The nodes that may stand inside a widget.

use crate::Keyword;
use crate::language::{Content, Inner, Kind, Special, State, StepName};
use crate::syntax::Node;

/// What a node inside a screen, component or widget is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Member {
    Widget(Kind),
    Use,
    Slot,
    Into,
    /// `data` or `params`.
    Variables,
    Let,
    On,
    After,
    With,
    /// A state or a `part`.
    Look,
    Step,
    Unknown,
}

impl Member {
    pub fn of(node: &Node) -> Self {
        let name = node.name.as_str();
        match Inner::from_name(name) {
            Some(Inner::Use) => Self::Use,
            Some(Inner::Slot) => Self::Slot,
            Some(Inner::Into) => Self::Into,
            Some(Inner::Data | Inner::Params) => Self::Variables,
            Some(Inner::Let) => Self::Let,
            Some(Inner::On) => Self::On,
            Some(Inner::After) => Self::After,
            Some(Inner::With) => Self::With,
            Some(Inner::Part) => Self::Look,
            None => match Kind::from_name(name) {
                Some(Kind::Screen | Kind::RowBody) => Self::Unknown,
                Some(kind) => Self::Widget(kind),
                None if StepName::from_name(name).is_some() => Self::Step,
                None if State::from_name(name).is_some() => Self::Look,
                None => Self::Unknown,
            },
        }
    }

    /// Whether it stands for widgets.
    pub fn is_content(self) -> bool {
        matches!(self, Self::Widget(_) | Self::Use | Self::Slot | Self::Unknown)
    }

    /// Whether it says more of the widget that holds it.
    pub fn is_attachment(self) -> bool {
        matches!(self, Self::On | Self::After | Self::With | Self::Look | Self::Step)
    }

    /// What an unknown node may be a slip for.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let kinds = Kind::ALL.iter().filter(|kind| !matches!(kind, Kind::Screen | Kind::RowBody));
        let others = [Inner::NAMES, StepName::NAMES, State::NAMES];
        kinds.map(|kind| kind.name()).chain(others.into_iter().flatten().copied())
    }
}

impl Kind {
    /// Whether it repeats its children, once for each row of a list.
    pub(in crate::compile) fn repeats(self) -> bool {
        self.info().specials.contains(&Special::Of)
    }

    /// The kinds that it must be in, or none if it may be in any container.
    pub(in crate::compile) fn parents(self) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |parent| match self {
            Self::Empty => parent.repeats(),
            _ => parent.info().content == Content::Only(self),
        })
    }
}
