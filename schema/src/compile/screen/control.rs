//! What particular kinds ask of their properties: a control's value, range and choices.

use super::properties::Deferred;
use super::widget::Host;
use crate::Rule;
use crate::compile::checker::Checker;
use crate::compile::expression::{Typed, Want};
use crate::language::{Attribute, AttributeValue, Attributes, Content, Event, Kind, Special};
use crate::model::{Expr, Label, NumberRange, Type, Value, WidgetId};
use crate::syntax::{Literal, Node};

/// The range of a slider that is given none.
const SLIDER_RANGE: (f64, f64) = (0.0, 100.0);

impl Checker<'_> {
    pub(super) fn set_specials(
        &mut self,
        id: WidgetId,
        node: &Node,
        host: Host,
        deferred: &Deferred,
    ) {
        match self.build.screen[id].kind {
            Kind::Screen => self.set_screen_specials(deferred),
            Kind::Field => self.set_sort(id, host, deferred),
            kind if kind.repeats() => self.set_view(id, node, deferred),
            _ => {}
        }
        if let Some((literal, scope)) = deferred.special(Special::Display) {
            self.build.widget(id).display = Some(self.within(scope, |checker| {
                checker.offer_event_value("value", Expr::EventValue, Type::Number);
                checker.value_for(literal, &Want::Scalar, "display").expr
            }));
        }
    }

    /// What the `value=` of a widget must be.
    fn wanted_value(&self, id: WidgetId, host: Host) -> Want {
        match self.build.screen[id].kind {
            Kind::Toggle => Want::Type(Type::Bool),
            Kind::Slider | Kind::NumberField | Kind::Progress => Want::Type(Type::Number),
            Kind::TextField => Want::Type(Type::String),
            Kind::Table => match self.build.rows.get(&id).map(|row| &row.ty) {
                Some(Type::Row(shape)) => Want::Type(shape.key_type()),
                _ => Want::Scalar,
            },
            Kind::Item => match host.owner.map(|owner| &self.build.screen[owner].value_type) {
                None | Some(Type::Any) => Want::Scalar,
                Some(ty) => Want::Type(ty.clone()),
            },
            _ => Want::Scalar,
        }
    }

    pub(super) fn set_value(&mut self, id: WidgetId, node: &Node, host: Host, deferred: &Deferred) {
        let kind = self.build.screen[id].kind;
        let own = self.scope.clone();
        let argument =
            node.arguments().next().filter(|_| kind == Kind::Item).map(|value| (value, &own));
        if kind == Kind::Tab {
            self.check_tab(id, node, host);
        }
        let Some((literal, scope)) = deferred.value.or(argument) else { return };
        let want = self.wanted_value(id, host);
        let value = self.within(scope, |checker| {
            checker.value_for(literal, &want, if kind == Kind::Item { "item" } else { "value" })
        });
        let widget = self.build.widget(id);
        widget.value_type = value.ty.clone();
        widget.writes = value.place().filter(|_| kind.info().events.contains(&Event::Change));
        if value.is_stand_in {
            widget.value_type = Type::Any;
        } else if kind == Kind::TextField && widget.writes.is_some() && value.ty != Type::String {
            self.refuse(&want, "value", value.site, &value.describe());
        } else {
            self.set_range(id, node, &value, deferred);
        }
        self.set_attribute(id, Attribute::Value, value);
    }

    /// Takes the bounds that a widget does not give from its data.
    fn set_range(&mut self, id: WidgetId, node: &Node, value: &Typed, deferred: &Deferred) {
        let kind = self.build.screen[id].kind;
        let NumberRange { mut min, mut max, step } =
            value.range.as_deref().copied().unwrap_or_default();
        if kind == Kind::Slider {
            (min, max) = (min.or(Some(SLIDER_RANGE.0)), max.or(Some(SLIDER_RANGE.1)));
        }
        let bounds = [
            (min, AttributeValue::Min(min)),
            (max, AttributeValue::Max(max)),
            (step, AttributeValue::Step(step)),
        ];
        for (_, bound) in bounds.into_iter().filter(|(number, _)| number.is_some()) {
            let attribute = bound.property();
            if kind.info().attributes.contains(&attribute)
                && !deferred.attributes.contains(&attribute)
            {
                self.set_constant(id, bound);
            }
        }
        let Attributes { min, max, step, page, .. } = *self.build.screen[id].attributes;
        let span = |name| node.property(name).map_or(node.name_span, |given: &Literal| given.span);
        if let Some((min, max)) = min.zip(max).filter(|(min, max)| min > max) {
            self.report
                .error(
                    Rule::WrongType,
                    self.at(span("max")),
                    format!("`max` is {max}, which is less than the `min` of {min}"),
                )
                .help("give both `min=` and `max=`, the lesser first");
        }
        for (name, amount) in [("step", step), ("page", page)] {
            if amount.is_some_and(|amount| amount <= 0.0) {
                self.report.error(
                    Rule::WrongType,
                    self.at(span(name)),
                    format!("`{name}` takes a number above 0"),
                );
            }
        }
    }

    /// A tab's name is what its `tabs` writes, so it must be one of the choices.
    fn check_tab(&mut self, id: WidgetId, node: &Node, host: Host) {
        let ty = host.owner.map(|tabs| self.build.screen[tabs].value_type.clone());
        let name = self.build.screen[id].name.clone().zip(node.arguments().next());
        if let (Some(ty @ Type::Choice(_)), Some((name, literal))) = (ty, name) {
            self.admit(&Value::Text(name), &ty, "tab", self.at(literal.span));
        }
    }

    /// Whether a widget's argument stands for a `required` attribute that is not written.
    pub(super) fn supply(&mut self, id: WidgetId, node: &Node, required: Attribute) -> bool {
        let widget = &self.build.screen[id];
        let name = widget.keys.last().cloned();
        let site = self.at(node.arguments().next().map_or(node.name_span, |name| name.span));
        match (widget.kind, required, name) {
            (Kind::Keybind, Attribute::Hotkey, Some(name)) => {
                self.set_attribute(id, required, Typed::constant(Value::Text(name), site));
                true
            }
            (Kind::Item, Attribute::Value, _) => {
                self.argument(node, "a value");
                true
            }
            _ => false,
        }
    }

    /// The checks that need a widget's children.
    pub(super) fn finish_widget(&mut self, id: WidgetId, node: &Node) {
        let site = self.at(node.name_span);
        let widget = self.build.widget(id);
        let (kind, is_bare) = (widget.kind, widget.children.is_empty());
        if kind == Kind::Button && !is_bare && widget.label == Label::Named {
            widget.label = Label::None;
        }
        let is_nameless = node.arguments().next().is_none() && widget.keys.is_empty();
        let shows_nothing =
            is_bare && widget.label == Label::None && node.properties().next().is_none();
        let lacks_name = is_nameless
            && match kind {
                Kind::Tab | Kind::Field => true,
                Kind::Button | Kind::Label => shows_nothing,
                _ => false,
            };
        let lacks_choices = kind.info().content == Content::Only(Kind::Item)
            && !matches!(widget.value_type, Type::Choice(_) | Type::Any)
            && is_bare;
        if lacks_name && !self.build.is_fragment {
            self.argument(node, "a name");
        }
        if lacks_choices && !self.build.is_cut_short && !node.damaged && !self.build.is_fragment {
            self.report
                .error(
                    Rule::MissingArgument,
                    site,
                    format!("this `{kind}` has nothing to choose among"),
                )
                .help("give it a `choice` as its `value=`, or an `item` for each choice");
        }
        match kind {
            Kind::Field if is_bare => self.show_own_field(id, node),
            Kind::Table => {
                self.check_fields(id, node);
                self.sort_by_own_field(id);
            }
            _ => {}
        }
        self.check_messages_of(id, node);
    }
}
