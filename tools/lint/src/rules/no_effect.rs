//! A property, handler or step that does nothing where it is written. It is reported as `unused`.

use menuet::schema::language::{
    Anchor, Attribute, Event, Kind, MenuLayout, Navigation, StyleProperty, StyleValue,
};
use menuet::schema::model::{Declaration, Label, Screen, Step, Trigger, Widget, WidgetId};
use menuet::schema::{Keyword, Rule};
use rustc_hash::FxHashSet;

use crate::finding::Finding;
use crate::subject::{Place, Subject, is_dragged, lineage, takes_focus, title, widgets};

/// Why something does nothing, and what to do about it.
type Reason = (String, &'static str);

const NO_FOCUS: (&str, &str) =
    ("neither it nor anything in it takes focus", "move it to a control, or add `focusable=#true`");

/// How a widget places its children.
#[derive(Clone, Copy, PartialEq)]
enum Placing {
    Flow,
    Grid,
    Layers,
    Ring,
    /// It holds none.
    Nothing,
    /// Data decides.
    Unknown,
}

pub fn find(subject: &Subject) -> Vec<Finding> {
    // What a component says may matter in only some of the places where it is used.
    let (mut findings, mut effective) = (Vec::new(), FxHashSet::default());
    for (screen_id, screen) in subject.screens() {
        for (id, widget) in widgets(screen).filter(|(_, widget)| widget.kind != Kind::RowBody) {
            for (what, place, reason) in written_on(subject, screen, id) {
                let Some((cause, help)) = reason else {
                    effective.insert(place);
                    continue;
                };
                let message = format!("`{what}` does nothing on {}: {cause}", title(widget));
                let finding = Finding::new(Rule::Unused, place.clone(), message).help(help);
                findings.push((place, finding.shown_by(screen_id, id)));
            }
        }
    }
    findings.into_iter().filter(|(place, _)| !effective.contains(place)).map(|it| it.1).collect()
}

/// The properties and handlers in a widget's own node, each with any reason that it does nothing.
fn written_on(
    subject: &Subject,
    screen: &Screen,
    id: WidgetId,
) -> Vec<(String, Place, Option<Reason>)> {
    let (widget, outline) = (&screen[id], &subject.outline);
    let styles = widget.rules.base.iter();
    let styles = styles.map(|given| (given.property().name(), of_style(screen, id, given)));
    let attributes = DEPENDENT.iter().map(|given| (given.name(), of_attribute(screen, id, *given)));
    let properties = styles.chain(attributes).filter_map(|(name, reason)| {
        let span = outline.property(&widget.origin, name)?;
        Some((name.into(), Place { node: widget.origin.clone(), span }, reason))
    });
    let handlers = widget.handlers.iter().filter_map(|handler| {
        let Trigger::Event(event) = handler.trigger else { return None };
        let place = Place::from(&outline.handler(&widget.origin, event.name())?);
        Some((format!("on {event}"), place, of_event(screen, id, event)))
    });
    let stacks = &subject.project.stacks;
    let rootless = widget.steps().filter_map(|step| match step {
        Step::Open { stack, .. } if stacks[*stack].root.is_none() => Some(stacks.name(*stack)),
        _ => None,
    });
    let steps = rootless.filter_map(|stack| {
        let reason =
            (format!("`{stack}` has no `root`"), "give it one, or `push` a screen with `stack=`");
        Some((format!("open {stack}"), subject.find(&widget.origin, "open")?, Some(reason)))
    });
    properties.chain(handlers).chain(steps).collect()
}

fn placing(widget: &Widget) -> Placing {
    match (widget.kind, widget.attributes.layout) {
        (Kind::Screen | Kind::Layers | Kind::Box | Kind::Custom, _) => Placing::Layers,
        (Kind::Label | Kind::Image | Kind::Spacer, _) => Placing::Nothing,
        (Kind::Menu, _) if widget.computes(Attribute::Layout) => Placing::Unknown,
        (Kind::Grid, _) | (Kind::Menu, MenuLayout::Grid) => Placing::Grid,
        (Kind::Menu, MenuLayout::Ring) => Placing::Ring,
        _ => Placing::Flow,
    }
}

fn of_style(screen: &Screen, id: WidgetId, given: &Declaration) -> Option<Reason> {
    use Placing::*;
    use StyleProperty::{
        Align, AlignSelf, Gap, Grow, Height, Justify, Margin, Shrink, Span, Width, Wrap, X, Y,
    };
    let (widget, property) = (&screen[id], given.property());
    let own = match (property, placing(widget)) {
        (Width | Height | Margin | X | Y | StyleProperty::Anchor, _)
            if widget.kind == Kind::Screen =>
        {
            Some(("a screen fills its viewport", "set it on a `column` or `box` in the screen"))
        }
        (Align | Justify, Nothing) if widget.kind == Kind::Label => {
            Some(("it holds no widgets", "to place its text, write `text-align=`"))
        }
        (Wrap, Nothing) => Some(("it holds no widgets", "text wraps with `overflow=wrap`")),
        (Align | Justify | Gap, Nothing) => Some(("it holds no widgets", "set it on the parent")),
        (Align | Justify | Gap | Wrap, Layers) => Some((
            "it lays its children over each other",
            "give them an `anchor=`, or put them in a `column` or `row`",
        )),
        (Align | Justify | Gap | Wrap, Ring) => {
            Some(("a ring places its own items", "space them with `ring-radius=`"))
        }
        (Wrap, _) if matches!(widget.kind, Kind::List | Kind::Table) => {
            Some(("its rows scroll", "for a grid of rows, write `list columns=N`"))
        }
        (Justify, _) if widget.kind == Kind::List => {
            Some(("its rows start at its top", "to stay at the last row, write `follow=#true`"))
        }
        (Wrap, Grid) => Some(("a grid starts a line after its last column", "remove it")),
        _ => None,
    };
    if let Some((cause, help)) = own {
        return Some((cause.into(), help));
    }
    if !matches!(property, StyleProperty::Anchor | Grow | Shrink | AlignSelf | Span) {
        return None;
    }
    let has_box = |kind: Kind| kind.has_box() && kind != Kind::RowBody;
    let around = lineage(screen, id).filter(|(outer, it)| *outer != id && has_box(it.kind));
    let (_, parent) = around.last()?;
    // Saying the default is harmless.
    let is_default = *given == Declaration::Fixed(StyleValue::Anchor(Anchor::TopLeft));
    let help = match (property, placing(parent)) {
        (StyleProperty::Anchor, Flow | Grid | Ring) if !is_default => {
            "only `layers`, a `box` or a screen anchors; here write `align-self=`, or `justify=` on the parent"
        }
        (Grow | Shrink | AlignSelf, Layers) => {
            "only a row or column shares out room; here write `anchor=`, such as `anchor=fill`"
        }
        (AlignSelf, Ring) => "a ring centres each item on its place",
        (Grow | Shrink, Grid | Ring) => "only a row or column shares out room",
        (Span, Flow | Layers | Ring) => "only a grid has columns to cover",
        _ => return None,
    };
    let parent = match (&parent.name, parent.kind) {
        (None, kind) => format!("a `{kind}`"),
        _ => title(parent),
    };
    Some((format!("it is directly in {parent}"), help))
}

/// The properties that work only along with another.
const DEPENDENT: [Attribute; 15] = {
    use Attribute::*;
    [
        Columns, RingRadius, DeadZone, Grace, Payload, Takes, Markup, TabOrder, NextUp, NextDown,
        NextLeft, NextRight, Hotkeys, Max, IconSide,
    ]
};

/// The widget `id`, and all inside it.
fn within(screen: &Screen, id: WidgetId) -> impl Iterator<Item = &Widget> {
    screen.widgets[id.index()..screen[id].end.index()].iter()
}

fn takes_drops(widget: &Widget) -> bool {
    !widget.attributes.accepts.is_empty() || widget.computes(Attribute::Drop)
}

fn holds_focus(screen: &Screen, id: WidgetId) -> bool {
    // A field has a header, and a pad that drags something moves among those that take it.
    within(screen, id).any(|it| takes_focus(it) || it.kind == Kind::Field || takes_drops(it))
}

fn of_attribute(screen: &Screen, id: WidgetId, attribute: Attribute) -> Option<Reason> {
    use Attribute::*;
    let widget = &screen[id];
    let (attributes, layout) = (&widget.attributes, placing(widget));
    let is_menu = widget.kind == Kind::Menu && layout != Placing::Unknown;
    let is_pointed = widget.computes(Navigation)
        || attributes
            .navigation
            .map_or(layout == Placing::Ring, |it| it == self::Navigation::Point);
    let (cause, help) = match attribute {
        // The parameters of the game's widgets may have these names.
        _ if widget.kind == Kind::Custom => return None,
        Columns if is_menu && layout != Placing::Grid => ("it is no grid", "add `layout=grid`"),
        RingRadius if is_menu && layout != Placing::Ring => ("it is no ring", "add `layout=ring`"),
        DeadZone | Grace if is_menu && !is_pointed => {
            ("a stick does not point at its items", "add `navigation=point`")
        }
        IconSide
            if attributes.icon.is_none()
                && !widget.computes(Icon)
                && widget.children.is_empty() =>
        {
            ("it has no icon", "add `icon=`")
        }
        Payload if !is_dragged(widget) => ("it cannot be dragged", "add `drag=KIND`"),
        Takes if attributes.modal && !widget.computes(Modal) => {
            ("a modal screen takes all input", "for a HUD, add `modal=#false`")
        }
        Markup if matches!(widget.label, Label::Text(_)) => {
            ("`text=` is always plain", "put the text in a message, and name that with `label=`")
        }
        TabOrder if !takes_focus(widget) && widget.kind != Kind::Field => {
            ("it takes no focus", "set it on each widget that does")
        }
        NextUp | NextDown | NextLeft | NextRight if !holds_focus(screen, id) => NO_FOCUS,
        Hotkeys
            if widget.kind != Kind::Table
                && within(screen, id).all(|it| it.kind != Kind::Button) =>
        {
            ("its rows have no button", "put a `button` in it")
        }
        Max if widget.kind == Kind::Progress
            && attributes.value.is_none()
            && !widget.computes(Value) =>
        {
            ("with no `value` it is a spinner", "add `value=`")
        }
        _ => return None,
    };
    Some((cause.into(), help))
}

fn of_event(screen: &Screen, id: WidgetId, event: Event) -> Option<Reason> {
    let widget = &screen[id];
    let (cause, help) = match event {
        Event::Open | Event::Close
            if widget.attributes.trigger.is_none() && !widget.computes(Attribute::Trigger) =>
        {
            (
                "only a menu with a `trigger` opens and closes",
                "for a screen, write `on enter` or `on exit`",
            )
        }
        Event::Drop if !takes_drops(widget) => ("nothing can be dropped on it", "add `drop=KIND`"),
        Event::Focus | Event::Blur if !holds_focus(screen, id) => NO_FOCUS,
        Event::Change | Event::Submit
            if !within(screen, id).any(|it| it.kind.info().events.contains(&event)) =>
        {
            ("neither it nor anything in it has that event", "for a press, write `on activate`")
        }
        _ => return None,
    };
    Some((cause.into(), help))
}
