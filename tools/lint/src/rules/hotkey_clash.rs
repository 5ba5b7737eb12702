//! Two buttons, triggers or handlers of one screen that want the same input at once.

use menuet::Binding;
use menuet::schema::Rule;
use menuet::schema::language::{Attribute, BuiltInHotkey, Event, Kind};
use menuet::schema::model::{Expr, Handler, Hotkey, Id, Project, Screen, Trigger, WidgetId};
use rustc_hash::FxHashMap;

use crate::finding::Finding;
use crate::subject::{Place, Subject, is_within, lineage, title, widgets};

/// How many earlier claims on one input a claim is held against.
const MOST_RIVALS: usize = 64;

struct Claim<'a> {
    widget: WidgetId,
    hotkey: Id<Hotkey>,
    handler: Option<&'a Handler>,
    /// It hears input only while all of these hold.
    conditions: Vec<Condition<'a>>,
    /// The menu with a trigger that it is in, whose items come first while it is open.
    held_in: Option<WidgetId>,
}

#[derive(PartialEq)]
enum Condition<'a> {
    Holds(&'a Expr),
    /// A tab, a row or an `empty` is there.
    Shows(WidgetId),
    Player(u32),
    /// It passes the input on, so it is meant to come before another.
    When(&'a Expr),
}

/// What a player presses. A hotkey with no binding yet is an input of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Input<'a> {
    Hotkey(Id<Hotkey>),
    Bound(&'a str, Binding),
}

pub fn find(subject: &Subject) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (id, screen) in subject.screens() {
        let claims = claims(screen);
        let mut by_input = FxHashMap::<Input, Vec<&Claim>>::default();
        for claim in &claims {
            let mut clash = None;
            for input in inputs(subject.project, claim.hotkey) {
                let rivals = by_input.entry(input).or_default();
                let mut latest = rivals.iter().rev().take(MOST_RIVALS);
                clash = clash
                    .or(latest.find(|rival| at_once(screen, rival, claim)).map(|it| (*it, input)));
                rivals.push(claim);
            }
            let finding =
                clash.map(|(earlier, input)| finding(subject, screen, earlier, claim, input));
            findings.extend(finding.map(|finding| finding.shown_by(id, claim.widget)));
        }
    }
    findings
}

fn inputs(project: &Project, id: Id<Hotkey>) -> Vec<Input<'_>> {
    let Hotkey { bindings, group } = &project.hotkeys[id];
    let mut inputs = vec![Input::Hotkey(id)];
    for binding in bindings {
        let typed =
            if let Binding::Code(chord) = binding { Binding::Key(*chord) } else { *binding };
        inputs.extend(Some(Input::Bound(group, typed)).filter(|input| !inputs.contains(input)));
    }
    inputs
}

fn claims(screen: &Screen) -> Vec<Claim<'_>> {
    let mut claims = Vec::new();
    for (id, widget) in widgets(screen) {
        let attributes = &widget.attributes;
        let pressed_by = attributes.hotkey.filter(|_| widget.kind == Kind::Button);
        let own = pressed_by
            .into_iter()
            .chain(attributes.trigger)
            .chain(attributes.hotkeys.iter().copied());
        let heard = widget.handlers.iter().filter_map(|handler| match handler.trigger {
            Trigger::Hotkey(hotkey) => Some((hotkey, Some(handler))),
            Trigger::Event(Event::Cancel) if id == Screen::ROOT => {
                Some((BuiltInHotkey::Cancel.id(), Some(handler)))
            }
            Trigger::Event(_) => None,
        });
        let wanted = own.map(|hotkey| (hotkey, None)).chain(heard);
        claims.extend(wanted.filter_map(|(hotkey, handler)| claim(screen, id, hotkey, handler)));
    }
    claims
}

/// `None` if the widget is never shown or never enabled.
fn claim<'a>(
    screen: &'a Screen,
    widget: WidgetId,
    hotkey: Id<Hotkey>,
    handler: Option<&'a Handler>,
) -> Option<Claim<'a>> {
    let when = handler.and_then(|handler| handler.when.as_ref());
    let (mut conditions, mut held_in) = (Vec::from_iter(when.map(Condition::When)), None);
    for (id, around) in lineage(screen, widget) {
        if !around.attributes.visible || !around.attributes.enabled {
            return None;
        }
        let decides = |of: &Attribute| {
            matches!(of, Attribute::Visible | Attribute::Enabled | Attribute::Player)
        };
        let computed = around.computed.iter().filter(|(of, _)| decides(of));
        conditions.extend(computed.map(|(_, expr)| Condition::Holds(expr)));
        conditions.extend(around.attributes.player.map(Condition::Player));
        if matches!(around.kind, Kind::Tab | Kind::RowBody | Kind::Empty) {
            conditions.push(Condition::Shows(id));
        }
        held_in =
            Some(id).filter(|id| *id != widget && around.attributes.trigger.is_some()).or(held_in);
    }
    Some(Claim { widget, hotkey, handler, conditions, held_in })
}

/// Whether both are sure to want the input whenever one of them does.
fn at_once(screen: &Screen, earlier: &Claim, later: &Claim) -> bool {
    let implies = |one: &Claim, other: &Claim| {
        other.conditions.iter().all(|it| one.conditions.contains(it))
            && (one.conditions.iter())
                .all(|it| !matches!(it, Condition::When(_)) || other.conditions.contains(it))
    };
    // Handlers hear only while focus is in their widget, and an inner one is meant to come first.
    let share_focus = match (earlier.handler, later.handler) {
        (Some(outer), Some(_)) => {
            earlier.widget == later.widget
                || outer.capture && is_within(screen, later.widget, earlier.widget)
        }
        _ => true,
    };
    share_focus
        && earlier.held_in == later.held_in
        && (implies(earlier, later) || implies(later, earlier))
}

fn finding(
    subject: &Subject,
    screen: &Screen,
    earlier: &Claim,
    later: &Claim,
    input: Input,
) -> Finding {
    let name = |claim: &Claim| subject.project.hotkeys.name(claim.hotkey);
    let who = |claim: &Claim| match claim.handler {
        Some(_) => format!("a handler of {}", title(&screen[claim.widget])),
        None => title(&screen[claim.widget]),
    };
    let what = match input {
        Input::Hotkey(_) => format!("the hotkey `{}`", name(later)),
        Input::Bound(_, binding) => {
            let input = match binding {
                Binding::Key(chord) | Binding::Code(chord) => format!("the key `{chord}`"),
                Binding::Pad(button) => format!("the pad's `{button}`"),
                Binding::Mouse(button) => format!("the mouse's `{button}` button"),
            };
            format!("{input}, through `{}` and `{}`", name(earlier), name(later))
        }
    };
    let origin = &screen[later.widget].origin;
    let skipped = usize::from(earlier.widget == later.widget && earlier.hotkey == later.hotkey);
    let span = subject.outline.find(origin, name(later)).nth(skipped).unwrap_or(origin.1);
    let both = match (earlier.handler, later.handler) {
        (Some(_), Some(_)) if earlier.widget == later.widget => {
            format!("two handlers of {}", title(&screen[later.widget]))
        }
        _ => format!("{} and {}", who(earlier), who(later)),
    };
    let message = format!("{both} both want {what}");
    let help = "only one of them gets it: give one another input, or show them at different times";
    Finding::new(Rule::HotkeyClash, Place { node: origin.clone(), span }, message).help(help)
}
