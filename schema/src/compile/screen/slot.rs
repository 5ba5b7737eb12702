//! `slot` and `into`.

use super::component::Component;
use super::extend::Child;
use super::extent::slot_name;
use super::instance::{Root, Slots};
use super::member::Member;
use super::widget::Host;
use crate::Rule;
use crate::compile::checker::Checker;
use crate::compile::report::Site;
use crate::syntax::Node;
use smol_str::SmolStr;

impl<'a> Checker<'a> {
    /// What the `use` at `node` gives each slot.
    pub(super) fn slot_content(&mut self, node: &'a Node, component: &Component) -> Slots<'a> {
        let mut instance = Slots::default();
        let mut content = Vec::new();
        for child in self.children(node) {
            let (node, none) = (child.node(), &Root::default());
            match Member::of(node) {
                Member::Into => self.as_child(&child, none, |checker, _| {
                    checker.fill_named_slot(node, component, &mut instance)
                }),
                Member::Unknown if !component.slots.contains_key("") => {
                    self.as_child(&child, none, |checker, _| checker.unknown_member(node))
                }
                member if member.is_content() || member == Member::Variables => content.push(child),
                _ => {}
            }
        }
        match content.first() {
            Some(first) if !component.slots.contains_key("") => {
                let message =
                    format!("`{}` has no `slot` for this to go in", component.declared.name);
                let raised = self.report.error(Rule::UnknownNode, first.written.site(), message);
                component
                    .slots
                    .keys()
                    .min()
                    .map(|slot| raised.help(format!("put it in `into {slot} {{ … }}`")));
                content.iter().for_each(|child| self.doubt_all_in(child.node()));
            }
            Some(_) => _ = instance.insert(SmolStr::default(), (content, self.scope.clone())),
            None => {}
        }
        instance
    }

    fn fill_named_slot(&mut self, node: &'a Node, component: &Component, instance: &mut Slots<'a>) {
        self.allow(node, 1, &[]);
        let Some((name, site)) = self.named(node, "the name of a slot") else { return };
        if !component.slots.contains_key(&name) {
            let mut slots: Vec<_> =
                component.slots.keys().filter(|slot| !slot.is_empty()).collect();
            slots.sort();
            let message = format!("`{}` has no slot `{name}`", component.declared.name);
            self.report.error(Rule::UnknownName, site, message).offer(&name, slots);
            return self.doubt_all_in(node);
        }
        if instance.contains_key(&name) {
            self.report.error(
                Rule::DuplicateName,
                site,
                format!("the slot `{name}` is filled twice"),
            );
            return self.doubt_all_in(node);
        }
        let outer = self.scope.clone();
        let content = self.content_of(node);
        instance.insert(name, (content, std::mem::replace(&mut self.scope, outer)));
    }

    /// The children of an `into` or a `slot`, which is no widget, with its `let`s declared.
    fn content_of(&mut self, node: &'a Node) -> Vec<Child<'a>> {
        self.declare_lets(node);
        self.allow_only_widgets(node);
        self.children(node).collect()
    }

    pub(super) fn allow_only_widgets(&mut self, node: &Node) {
        for child in node.children.iter().filter(|child| Member::of(child).is_attachment()) {
            let message =
                format!("`{}` holds only widgets, so `{}` cannot be in it", node.name, child.name);
            self.report
                .error(Rule::UnknownNode, self.at(child.name_span), message)
                .help("put it in a widget");
        }
    }

    pub(super) fn slot(&mut self, node: &'a Node, host: Host) {
        let outer = self.scope.clone();
        for child in self.open_slot(node) {
            self.child(&child, host, &Root::default());
        }
        self.scope = outer;
    }

    /// What fills a slot: what the `use` gives, else what is written in it. Moves to its scope.
    fn open_slot(&mut self, node: &'a Node) -> Vec<Child<'a>> {
        self.allow(node, 1, &[]);
        let instance = self.scope.instance.map(|instance| &mut self.build.instances[instance]);
        if instance.is_none() && !self.build.is_fragment {
            self.report.error(
                Rule::UnknownNode,
                Site { file: self.scope.file, span: node.name_span },
                "a `slot` can only be in a `component`",
            );
        }
        let Some((content, mut scope)) =
            instance.and_then(|instance| instance.slots.remove(&slot_name(node)))
        else {
            return self.content_of(node);
        };
        scope.namespace = self.build.paths.for_slot(scope.namespace, self.scope.namespace);
        self.scope = scope;
        content
    }
}
