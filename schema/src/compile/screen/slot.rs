//! `slot` and `into`.

use super::component::Component;
use super::extent::slot_name;
use super::instance::{Instance, Root};
use super::member::Member;
use super::widget::Host;
use crate::Rule;
use crate::compile::checker::Checker;
use crate::compile::report::Site;
use crate::syntax::Node;
use smol_str::SmolStr;

impl<'a> Checker<'a> {
    /// What the `use` at `node` gives each slot.
    pub(super) fn slot_content(&mut self, node: &'a Node, component: &Component) -> Instance<'a> {
        let mut instance = Instance::default();
        let mut content = Vec::new();
        for child in &node.children {
            match Member::of(child) {
                Member::Into => self.fill_named_slot(child, component, &mut instance),
                Member::Unknown if !component.slots.contains_key("") => self.unknown_member(child),
                member if member.is_content() || member == Member::Variables => content.push(child),
                _ => {}
            }
        }
        match content.first() {
            Some(first) if !component.slots.contains_key("") => {
                let message =
                    format!("`{}` has no `slot` for this to go in", component.declared.name);
                let raised =
                    self.report.error(Rule::UnknownNode, self.at(first.name_span), message);
                component
                    .slots
                    .keys()
                    .min()
                    .map(|slot| raised.help(format!("put it in `into {slot} {{ … }}`")));
                content.iter().for_each(|child| self.doubt_all_in(child));
            }
            Some(_) => _ = instance.insert(SmolStr::default(), (content, self.scope.clone())),
            None => {}
        }
        instance
    }

    fn fill_named_slot(
        &mut self,
        node: &'a Node,
        component: &Component,
        instance: &mut Instance<'a>,
    ) {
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
    fn content_of(&mut self, node: &'a Node) -> Vec<&'a Node> {
        self.declare_lets(node);
        for child in node.children.iter().filter(|child| Member::of(child).is_attachment()) {
            let message =
                format!("`{}` holds only widgets, so `{}` cannot be in it", node.name, child.name);
            self.report
                .error(Rule::UnknownNode, self.at(child.name_span), message)
                .help("put it in a widget");
        }
        node.children.iter().collect()
    }

    pub(super) fn slot(&mut self, node: &'a Node, host: Host) {
        let outer = self.scope.clone();
        for child in self.open_slot(node) {
            self.member(child, host, &Root::default());
        }
        self.scope = outer;
    }

    /// What fills a slot: what the `use` gives, else what is written in it. Moves to its scope.
    fn open_slot(&mut self, node: &'a Node) -> Vec<&'a Node> {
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
            instance.and_then(|instance| instance.remove(&slot_name(node)))
        else {
            return self.content_of(node);
        };
        scope.namespace = self.build.paths.for_slot(scope.namespace, self.scope.namespace);
        self.scope = scope;
        content
    }
}
