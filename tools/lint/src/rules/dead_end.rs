//! A pushed modal screen that a pad cannot leave.

use menuet::Binding;
use menuet::schema::Rule;
use menuet::schema::language::{Attribute, BuiltInHotkey, Event, Kind, Navigation};
use menuet::schema::model::{
    Handler, Hotkey, Id, Project, Screen, Step, Trigger, Widget, WidgetId,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::finding::Finding;
use crate::subject::{Subject, is_within, lineage, takes_focus, title, widgets};

const CANCEL: Id<Hotkey> = BuiltInHotkey::Cancel.id();

pub fn find(subject: &Subject) -> Vec<Finding> {
    let (project, mut findings) = (subject.project, Vec::new());
    let pushed = pushed(project);
    for (id, screen) in subject.screens() {
        let root = &screen[Screen::ROOT];
        let Some(stays_open) = pushed.get(&id).filter(|_| root.attributes.modal) else { continue };
        let reason = if !is_on_pad(project, CANCEL) {
            "`cancel` has no pad button".into()
        } else if *stays_open {
            "cancel does not close the stack that it opens".into()
        } else if let Some(taker) = taker_of_cancel(screen) {
            format!("{} takes cancel", title(taker))
        } else {
            continue;
        };
        if !has_way_out(project, id) {
            let message = format!("a pad cannot leave `{}`: {reason}", project.screens.name(id));
            let help =
                "give it a button that runs `pop`; if the game closes it, write `allow=dead-end`";
            findings.push(Finding::new(Rule::DeadEnd, &root.origin, message).help(help));
        }
    }
    findings
}

/// The screens that are pushed, or replace one that was, each with whether it is then the bottom of
/// a stack that cancel does not close.
fn pushed(project: &Project) -> FxHashMap<Id<Screen>, bool> {
    let steps = project.screens.iter().flat_map(|(_, screen)| screen.steps());
    let pushes =
        steps.filter(|step| matches!(step, Step::Push(_))).filter_map(Step::opening).map(|push| {
            let stack = push.stack.map(|stack| &project.stacks[stack]);
            (push.screen, stack.is_some_and(|stack| stack.root.is_none() && !stack.closable))
        });
    let (mut pending, mut pushed): (Vec<_>, _) = (pushes.collect(), FxHashMap::default());
    while let Some((id, stays_open)) = pending.pop() {
        if pushed.get(&id).is_none_or(|known| stays_open && !known) {
            pushed.insert(id, stays_open);
            let replacing =
                project.screens[id].steps().filter(|step| matches!(step, Step::Replace(_)));
            pending
                .extend(replacing.filter_map(Step::opening).map(|next| (next.screen, stays_open)));
        }
    }
    pushed
}

fn is_on_pad(project: &Project, hotkey: Id<Hotkey>) -> bool {
    hotkey == BuiltInHotkey::Any.id()
        || project.hotkeys[hotkey].bindings.iter().any(|binding| matches!(binding, Binding::Pad(_)))
}

fn is_ever_usable(screen: &Screen, id: WidgetId) -> bool {
    lineage(screen, id).all(|(_, around)| around.attributes.visible && around.attributes.enabled)
}

/// The widget that always takes cancel before it can pop the screen.
fn taker_of_cancel(screen: &Screen) -> Option<&Widget> {
    let is_cancel = |hotkey| hotkey == CANCEL || hotkey == BuiltInHotkey::Any.id();
    let takes = |handler: &Handler| match handler.trigger {
        _ if handler.when.is_some() => false,
        Trigger::Hotkey(hotkey) => is_cancel(hotkey),
        Trigger::Event(event) => event == Event::Cancel,
    };
    let stops: Vec<_> =
        widgets(screen).filter(|(_, it)| takes_focus(it)).map(|(id, _)| id).collect();
    let holds_all_focus = |id| {
        id == Screen::ROOT
            || [stops.first(), stops.last()]
                .iter()
                .all(|stop| stop.is_some_and(|stop| is_within(screen, *stop, id)))
    };
    let may_be_absent = |around: &Widget| {
        matches!(around.kind, Kind::Tab | Kind::RowBody | Kind::Empty)
            || around.attributes.trigger.is_some()
            || around.computes(Attribute::Visible)
            || around.computes(Attribute::Enabled)
    };
    let taker = widgets(screen).find(|(id, widget)| {
        let by_hotkey =
            widget.kind == Kind::Button && widget.attributes.hotkey.is_some_and(is_cancel);
        (by_hotkey || widget.handlers.iter().any(takes) && holds_all_focus(*id))
            && is_ever_usable(screen, *id)
            && !lineage(screen, *id).any(|(_, around)| may_be_absent(around))
    });
    taker.map(|(_, widget)| widget)
}

/// The steps of a screen that a pad, or time, can set off.
fn steps_within_reach<'a>(
    project: &'a Project,
    screen: &'a Screen,
) -> impl Iterator<Item = &'a Step> {
    let is_pressable = move |(id, widget): (WidgetId, &Widget)| {
        let hotkey = widget.attributes.hotkey.filter(|_| widget.kind == Kind::Button);
        let by_row =
            lineage(screen, id).flat_map(|(_, around)| around.attributes.hotkeys.iter().copied());
        let is_aloof = lineage(screen, id)
            .any(|(_, around)| around.attributes.navigation == Some(Navigation::None));
        let by_hotkey = hotkey.into_iter().chain(by_row).any(|hotkey| is_on_pad(project, hotkey));
        is_ever_usable(screen, id) && (by_hotkey || takes_focus(widget) && !is_aloof)
    };
    let usable = widgets(screen).filter(|(id, _)| is_ever_usable(screen, *id));
    usable.flat_map(move |(id, widget)| {
        let handlers = widget.handlers.iter().filter(move |handler| match handler.trigger {
            Trigger::Hotkey(hotkey) => is_on_pad(project, hotkey),
            Trigger::Event(Event::Cancel) => is_on_pad(project, CANCEL),
            Trigger::Event(Event::Hover | Event::DoubleClick | Event::RightClick | Event::Exit) => {
                false
            }
            Trigger::Event(Event::Activate | Event::Change | Event::Submit) => {
                widgets(screen).take(widget.end.index()).skip(id.index()).any(is_pressable)
            }
            Trigger::Event(_) => true,
        });
        let steps = handlers
            .map(|handler| &handler.steps)
            .chain(widget.timers.iter().map(|timer| &timer.steps));
        steps.flat_map(|steps| Step::flattened(steps))
    })
}

/// Whether a pad can close the screen, from it or from one that it opens.
fn has_way_out(project: &Project, start: Id<Screen>) -> bool {
    let (mut pending, mut seen) = (vec![start], FxHashSet::from_iter([start]));
    while let Some(id) = pending.pop() {
        for step in steps_within_reach(project, &project.screens[id]) {
            let leaves = match step {
                Step::Pop { .. } | Step::Replace(_) => id == start,
                Step::Press(hotkey) => {
                    id == start && (*hotkey != CANCEL || !is_on_pad(project, CANCEL))
                }
                Step::PopTo(target) => *target != start,
                Step::PopToRoot | Step::Close { .. } => true,
                _ => false,
            };
            if leaves {
                return true;
            }
            pending
                .extend(step.opening().map(|next| next.screen).filter(|next| seen.insert(*next)));
        }
    }
    false
}
