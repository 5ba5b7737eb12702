//! A widget's text: its message keys, its label and its variables.

use super::instance::Root;
use super::properties::Deferred;
use crate::Rule;
use crate::compile::checker::Checker;
use crate::compile::expression::Want;
use crate::compile::messages::constant_keys;
use crate::compile::node::Property;
use crate::language::{Content, Kind, Special};
use crate::model::{Label, Type, WidgetId};
use crate::syntax::{Literal, Node};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

impl Checker<'_> {
    /// Adds a `with`. `names` are those that its siblings gave.
    pub(super) fn add_variables(
        &mut self,
        id: WidgetId,
        node: &Node,
        names: &mut FxHashSet<SmolStr>,
    ) {
        self.allow_arguments(node, 0);
        self.allow_no_children(node);
        for Property { name, name_span, value } in node.properties() {
            let site = self.at(name_span);
            if !names.insert(name.clone()) {
                self.report.error(Rule::DuplicateName, site, format!("`{name}` is given twice"));
            }
            let value = self.value_for(value, &Want::Scalar, name).expr;
            if self.scan(self.build.screen[id].variables.len(), site) {
                let variables = &mut self.build.widget(id).variables;
                variables.retain(|(earlier, _)| earlier != name);
                variables.push((name.clone(), value));
            }
        }
    }

    pub(super) fn enter_message_scope(&mut self, literal: &Literal) {
        let scope = match literal.word() {
            Some(word) if word.is_empty() => Some(word),
            _ => self.name(literal).map(|(name, _)| name),
        };
        self.scope.messages = scope.unwrap_or_else(|| self.scope.messages.clone());
    }

    /// Sets its message keys and its label.
    pub(super) fn set_text(&mut self, id: WidgetId, root: &Root, deferred: &Deferred) {
        let info = self.build.screen[id].kind.info();
        let mut prefix = self.scope.messages.clone();
        if let Some((literal, scope)) = deferred.special(Special::Scope) {
            self.scope.messages = self.within(scope, |checker| {
                checker.enter_message_scope(literal);
                checker.scope.messages.clone()
            });
            // A container's own label belongs with what is around it.
            if info.content != Content::Widgets || info.focusable {
                prefix = self.scope.messages.clone();
            }
        }
        let widget = self.build.widget(id);
        if let Some(name) = widget.name.as_ref().or(root.names.first().map(|(_, name)| name)) {
            let scoped = (!prefix.is_empty()).then(|| [&prefix, "-", name].into_iter().collect());
            widget.keys = scoped.into_iter().chain([name.clone()]).collect();
            if info.has_label() && widget.kind != Kind::Item {
                widget.label = Label::Named;
            }
        }
        let mut labels = deferred
            .specials
            .iter()
            .filter(|(special, _)| matches!(special, Special::Label | Special::Text));
        let Some(&(special, (literal, scope))) = labels.next_back() else { return };
        self.build.widget(id).label = self.within(scope, |checker| {
            if labels.any(|(_, (_, other))| std::ptr::eq(*other, scope)) {
                checker
                    .report
                    .error(
                        Rule::DuplicateName,
                        checker.at(literal.span),
                        "`label=` and `text=` both give its text",
                    )
                    .help(
                        "keep `label=` for a message, or `text=` for text that is never translated",
                    );
            }
            match special {
                Special::Label => {
                    Label::Key(checker.value_for(literal, &Want::Type(Type::Message), "label").expr)
                }
                _ => Label::Text(checker.value_for(literal, &Want::Scalar, "text").expr),
            }
        });
    }

    /// Checks that a widget gives its messages the variables that they need.
    pub(super) fn check_messages_of(&mut self, id: WidgetId, node: &Node) {
        self.note_searches(id, node);
        let (widget, locales) = (&self.build.screen[id], &self.project.locales);
        let is_message = |key: &SmolStr| locales.variables(key).next().is_some();
        let mut lookups = Vec::new();
        match &widget.label {
            Label::Named if !self.build.is_fragment && widget.keys.iter().any(is_message) => {
                lookups.push(widget.keys.clone())
            }
            Label::Key(key) => lookups.extend(constant_keys(key).into_iter().map(|key| vec![key])),
            _ => {}
        }
        let others = [&widget.attributes.hint, &widget.attributes.placeholder];
        lookups.extend(others.into_iter().flatten().map(|key| vec![key.clone()]));
        let given: Vec<SmolStr> = widget.variables.iter().map(|(name, _)| name.clone()).collect();
        for keys in lookups {
            let written = node.property("label").or(node.arguments().next());
            let site = self.at(written.map_or(node.name_span, |key| key.span));
            self.check_message(&keys, &given, site, |name| {
                format!("add `with {name}=…` inside the widget")
            });
        }
    }
}
