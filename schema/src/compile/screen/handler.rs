//! `on`, `after`, and the steps written directly in a widget.

use smol_str::SmolStr;

use super::member::Member;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::expression::{Typed, Want};
use crate::compile::report::Site;
use crate::language::{Event, Kind, NodeProperties};
use crate::model::{Expr, Handler, Timer, Trigger, Type, Value, WidgetId};
use crate::syntax::Node;
use crate::{Keyword, Rule};

fn events(kind: Kind) -> impl Iterator<Item = Event> + Clone {
    let own = kind.info().events;
    own.iter().chain(Kind::COMMON_EVENTS.iter().filter(|event| !own.contains(event))).copied()
}

impl Checker<'_> {
    /// Adds to a widget the handlers and timers among the children of `node`.
    ///
    /// They answer the events of `kind`, or any if that is not known.
    pub(super) fn add_handlers(
        &mut self,
        id: WidgetId,
        node: &Node,
        kind: Option<Kind>,
        value: &Type,
    ) {
        let mut has_direct_steps = false;
        for child in &node.children {
            let member = Member::of(child);
            if !matches!(member, Member::On | Member::After | Member::Step) {
                continue;
            }
            let outer = self.scope.clone();
            match member {
                _ if kind == Some(Kind::Item) => {
                    self.report
                        .error(
                            Rule::UnknownNode,
                            self.at(child.name_span),
                            "an `item` has no events",
                        )
                        .help("put the steps in its control, where `$value` is the choice");
                    return;
                }
                Member::On => {
                    let handler = self.handler(child, kind, value);
                    self.build.widget(id).handlers.extend(handler);
                }
                Member::After => {
                    let timer = self.timer(child);
                    self.build.widget(id).timers.push(timer);
                }
                _ if has_direct_steps => {}
                _ => {
                    has_direct_steps = true;
                    let handler = self.main_handler(node, child, kind, value);
                    self.build.widget(id).handlers.push(handler);
                }
            }
            self.scope = outer;
        }
    }

    /// Makes `$name` mean something that an event gives, over anything else of that name.
    pub(super) fn offer_event_value(&mut self, name: &'static str, expr: Expr, ty: Type) {
        let site = Site { file: self.scope.file, ..Site::default() };
        self.open_frame();
        self.shadow(SmolStr::new_static(name), site, Typed::new(expr, ty, site));
    }

    fn enter_event(&mut self, event: Event, value: &Type) {
        match event {
            Event::Change | Event::Submit => {
                self.offer_event_value("value", Expr::EventValue, value.clone())
            }
            Event::Close => self.offer_event_value("result", Expr::EventResult, Type::String),
            Event::Drop => self.offer_event_value("payload", Expr::EventPayload, Type::Any),
            _ => {}
        }
    }

    /// The steps directly in `node`, from the `first`.
    fn main_handler(
        &mut self,
        node: &Node,
        first: &Node,
        kind: Option<Kind>,
        value: &Type,
    ) -> Handler {
        let main = kind.and_then(|kind| kind.info().events.first().copied());
        if let (Some(kind), None) = (kind, main) {
            let message =
                format!("`{kind}` has no main event, so `{}` would never run", first.name);
            self.report
                .error(Rule::UnknownNode, self.at(first.name_span), message)
                .help("put the steps in a `button`, or in a handler such as `on activate { … }`");
        }
        let event = main.unwrap_or(Event::Change);
        self.enter_event(event, value);
        let steps =
            self.steps(node.children.iter().filter(|child| Member::of(child) == Member::Step));
        Handler { trigger: Trigger::Event(event), when: None, capture: false, steps }
    }

    fn handler(&mut self, node: &Node, kind: Option<Kind>, value: &Type) -> Option<Handler> {
        let has_hotkey = node.property("hotkey").is_some();
        self.allow(node, usize::from(!has_hotkey), NodeProperties::ON.names);
        let trigger = if has_hotkey {
            self.find_given(Space::Hotkey, node, "hotkey").map(Trigger::Hotkey)
        } else if node.arguments().next().is_none() && node.slips_for("hotkey").next().is_some() {
            self.missing(node, "on", &["hotkey"]);
            None
        } else {
            self.event(node, kind).map(Trigger::Event)
        };
        match trigger {
            Some(Trigger::Event(event)) => self.enter_event(event, value),
            Some(Trigger::Hotkey(_)) => {}
            None => [Event::Change, Event::Close, Event::Drop]
                .into_iter()
                .for_each(|event| self.enter_event(event, &Type::Any)),
        }
        let when = node
            .property("when")
            .map(|when| self.value_for(when, &Want::Type(Type::Bool), "when").expr);
        let capture = self.flag(node, "capture").unwrap_or(false);
        let steps = self.steps(node.children.iter());
        Some(Handler { trigger: trigger?, when, capture, steps })
    }

    fn event(&mut self, node: &Node, kind: Option<Kind>) -> Option<Event> {
        let (name, site) = self.named(node, "an event, or `hotkey=NAME`")?;
        let event = Event::from_name(&name);
        let Some(kind) = kind else { return event };
        let event = event.filter(|event| events(kind).any(|own| own == *event));
        if event.is_none() {
            let raised = self.report.error(
                Rule::UnknownName,
                site,
                format!("`{kind}` has no event `{name}`"),
            );
            match self.project.hotkeys.id(&name) {
                Some(_) => raised.help(format!("for the hotkey, write `on hotkey={name}`")),
                None => raised.offer(&name, events(kind).map(Event::name)),
            };
        }
        event
    }

    fn timer(&mut self, node: &Node) -> Timer {
        self.allow(node, 1, NodeProperties::AFTER.names);
        let repeat = self.flag(node, "repeat").unwrap_or(false);
        let delay = match self.argument(node, "a number of seconds") {
            Some(seconds) => self.value_for(seconds, &Want::Type(Type::Number), "after"),
            None => Typed::unknown(self.at(node.name_span)),
        };
        match delay.as_constant().and_then(Value::as_number) {
            Some(seconds) if seconds < 0.0 => {
                self.report.error(Rule::WrongType, delay.source, "a time cannot be less than 0");
            }
            Some(seconds) if seconds == 0.0 && repeat => {
                self.report.error(
                    Rule::WrongType,
                    delay.source,
                    "a time that repeats must be above 0",
                );
            }
            _ => {}
        }
        let idle = self.flag(node, "idle").unwrap_or(false);
        Timer { delay: delay.expr, repeat, idle, steps: self.steps(node.children.iter()) }
    }
}
