//! Screens, and the widgets in them.

use std::ops::Index;
use std::sync::Arc;

use smol_str::SmolStr;

use super::{CustomKind, Expr, Hotkey, Id, Place, Rules, Step, Steps, Type, Variable, View};
use crate::language::{Attribute, Attributes, Event, Kind};
use crate::{Allowed, Fit, Origin};

/// A widget's index in its screen's `widgets`.
pub type WidgetId = Id<Widget>;
/// An index into a screen's `targets`.
pub type TargetId = Id<Target>;

/// A screen, with its components written out.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// In tree order. The first is the screen itself.
    pub widgets: Vec<Widget>,
    /// Its parameters, then its own and its components' data.
    ///
    /// A component's are named after their instance, so that a reload can tell them apart.
    pub locals: Vec<Variable>,
    /// How many of `locals` are parameters.
    pub parameters: usize,
    /// The widgets that its properties, steps and expressions name, unless an overlay removed them.
    pub targets: Vec<Option<Target>>,
    /// The shared data whose changes wait in its draft.
    pub edits: Vec<Id<Variable>>,
    /// Its own canvas.
    pub canvas: Option<[f32; 2]>,
    /// Its own fit.
    pub fit: Option<Fit>,
    /// The game opens it.
    pub entry: bool,
}

impl Screen {
    /// The widget that is the screen itself.
    pub const ROOT: WidgetId = Id::new(0);

    /// Whether it comes with the language, and no file of the project declares it.
    pub fn is_built_in(&self) -> bool {
        self[Self::ROOT].origin.0.starts_with("builtin/")
    }

    /// The [steps](Widget::steps) of all its widgets.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.widgets.iter().flat_map(Widget::steps)
    }
}

impl Index<WidgetId> for Screen {
    type Output = Widget;
    fn index(&self, id: WidgetId) -> &Widget {
        &self.widgets[id.index()]
    }
}

/// A widget that something names.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// The widget.
    pub widget: WidgetId,
    /// The row keys in its path, each with the [`Kind::RowBody`] that it picks an instance of.
    pub keys: Vec<(WidgetId, SmolStr)>,
}

/// A widget, container or screen as written.
#[derive(Clone, Debug)]
pub struct Widget {
    /// What it is.
    pub kind: Kind,
    /// Its name.
    pub name: Option<SmolStr>,
    /// The named component instances around it, up to the nearest row: `"w."`, or empty.
    pub prefix: SmolStr,
    /// If it is the root of a named component instance, that instance's path from the nearest row.
    pub instance: Option<SmolStr>,
    /// The file and the place in it where it is written.
    pub origin: Origin,
    /// The warnings that an `allow` on it, or around it, silences.
    pub allowed: Allowed,
    /// Its properties that are constant, over the defaults.
    pub attributes: Arc<Attributes>,
    /// The others.
    pub computed: Vec<(Attribute, Expr)>,
    /// Its `style=`.
    pub styles: StyleNames,
    /// The style properties, states and parts written on it.
    pub rules: Rules,
    /// Its text.
    pub label: Label,
    /// The message keys that its name stands for, best first: `<scope>-<name>`, then `<name>`.
    pub keys: Vec<SmolStr>,
    /// Its `with` variables.
    pub variables: Vec<(SmolStr, Expr)>,
    /// Where a control writes, if its `value=` is data that menus may write.
    pub writes: Option<Place>,
    /// The type of a control's `value=`.
    pub value_type: Type,
    /// A slider's `display=`.
    pub display: Option<Expr>,
    /// What a table's `field` orders each [`Expr::Candidate`] by.
    pub sort: Option<Expr>,
    /// For an `each`, `list` or `table`.
    pub repeat: Option<Box<Repeat>>,
    /// For a `custom`.
    pub custom: Option<Box<Custom>>,
    /// Its handlers, in the order that they run.
    pub handlers: Vec<Handler>,
    /// Its `after`s.
    pub timers: Vec<Timer>,
    /// Its children. For a repeating widget: one [`Kind::RowBody`], then any [`Kind::Empty`].
    pub children: Vec<WidgetId>,
    /// The first widget after it that is not inside it.
    pub end: WidgetId,
}

impl Widget {
    /// Whether `attribute` follows data or a token, so that `attributes` does not hold it.
    pub fn computes(&self, attribute: Attribute) -> bool {
        self.computed.iter().any(|(of, _)| *of == attribute)
    }

    /// Every step of its handlers and timers, in branches and result handlers too.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        let handlers = self.handlers.iter().map(|handler| &handler.steps);
        let timers = self.timers.iter().map(|timer| &timer.steps);
        handlers.chain(timers).flat_map(|steps| Step::flattened(steps))
    }

    /// Every expression that what it shows depends on, those of its styles aside.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let label = match &self.label {
            Label::Key(expr) | Label::Text(expr) => Some(expr),
            Label::None | Label::Named => None,
        };
        let styles = if let StyleNames::Computed(expr) = &self.styles { Some(expr) } else { None };
        (self.computed.iter().map(|(_, expr)| expr))
            .chain(self.variables.iter().map(|(_, expr)| expr))
            .chain(label.into_iter().chain(styles).chain(&self.display))
            .chain(self.custom.iter().flat_map(|custom| &custom.arguments))
            .chain(self.repeat.iter().flat_map(|repeat| repeat.view.expressions()))
    }
}

/// The named styles of a widget.
#[derive(Clone, Debug, PartialEq)]
pub enum StyleNames {
    /// These, left to right.
    Fixed(Vec<Id<Rules>>),
    /// The ones that this yields, separated by spaces.
    Computed(Expr),
}

/// Where a widget's text comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    /// It has none.
    None,
    /// The first message among its `keys`, else its name as written.
    Named,
    /// `label=`: the message with this key, else the key as written.
    Key(Expr),
    /// `text=`: this, never translated.
    Text(Expr),
}

/// The rows of an `each`, `list` or `table`.
#[derive(Clone, Debug, PartialEq)]
pub struct Repeat {
    /// Which rows, in what order.
    pub view: View,
    /// The data of the components in one row.
    pub locals: Vec<Variable>,
}

/// One use of a declared `widget`.
#[derive(Clone, Debug, PartialEq)]
pub struct Custom {
    /// Which.
    pub kind: Id<CustomKind>,
    /// Every parameter in the order declared, defaults included.
    pub arguments: Vec<Expr>,
}

/// What sets a handler off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// `on EVENT`.
    Event(Event),
    /// `on hotkey=NAME`.
    Hotkey(Id<Hotkey>),
}

/// An `on`, or the steps written directly in a widget.
#[derive(Clone, Debug, PartialEq)]
pub struct Handler {
    /// What sets it off.
    pub trigger: Trigger,
    /// If this is false it does not run, and lets the input pass.
    pub when: Option<Expr>,
    /// It hears input on the way down from the screen, before what is inside.
    pub capture: bool,
    /// What it does.
    pub steps: Steps,
}

/// An `after`.
#[derive(Clone, Debug, PartialEq)]
pub struct Timer {
    /// How long it waits, in seconds.
    pub delay: Expr,
    /// It starts again each time.
    pub repeat: bool,
    /// Input starts it again.
    pub idle: bool,
    /// What it does.
    pub steps: Steps,
}
