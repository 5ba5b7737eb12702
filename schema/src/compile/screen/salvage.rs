//! Nodes that cannot stand where they are: what to say of them, and checking what they hold.

use smol_str::SmolStr;

use super::instance::Root;
use super::member::Member;
use super::repeat::RowName;
use super::widget::Host;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::expression::Typed;
use crate::language::{Kind, StyleProperty, TopLevel};
use crate::model::{Type, WidgetId};
use crate::syntax::Node;
use crate::{Keyword, Rule, nearest};

/// What checking a node that is at fault costs.
const SALVAGE_TERMS: usize = 200;

fn is_slip_for_no_widget(node: &Node) -> bool {
    let meant = || nearest(&node.name, Member::names());
    Member::of(node) == Member::Unknown
        && meant().is_some_and(|meant| Kind::from_name(meant).is_none())
}

impl<'a> Checker<'a> {
    pub(super) fn misplaced(&mut self, node: &Node, place: &str) {
        self.report.error(
            Rule::UnknownNode,
            self.at(node.name_span),
            format!("`{}` can only be {place}", node.name),
        );
        self.doubt_all_in(node);
    }

    pub(super) fn unknown_member(&mut self, node: &Node) {
        let name = &node.name;
        if TopLevel::from_name(name).is_some() && name != "style" {
            return self.misplaced(node, "at the top of a file");
        }
        let is_component = self.declarations.of(Space::Component).id(name).is_some();
        let is_property = name == "style" || StyleProperty::from_name(name).is_some();
        let message = format!("there is no widget or step `{name}`");
        let raised = self.report.error(Rule::UnknownNode, self.at(node.name_span), message);
        if is_component {
            raised.help(format!("for the component, write `use {name}`"));
        } else if name == "text" {
            raised.help("text is shown by a `label`, as `label text=\"…\"`");
        } else if is_property {
            raised.help(format!("on a widget, write it as `{name}=…`, before the `{{`"));
        } else {
            raised.suggest(name, Member::names());
        }
        if is_slip_for_no_widget(node) {
            self.doubt_all_in(node);
        }
    }

    /// Checks what is inside a node that is at fault, as far as that does not depend on the node.
    pub(super) fn salvage(&mut self, node: &'a Node, host: Host) {
        let site = self.at(node.name_span);
        // The search for what it was meant to be is the costly part.
        if TopLevel::from_name(&node.name).is_some()
            || !self.spend(SALVAGE_TERMS, site)
            || !self.deepen(site)
        {
            return;
        }
        let outer = self.scope.clone();
        let (id, holds_no_widgets) = (self.stand_in_for(node, host), is_slip_for_no_widget(node));
        for child in &node.children {
            match Member::of(child) {
                Member::Into => self.salvage(child, host),
                // It may be a line of a misspelt state or `data` block.
                Member::Unknown | Member::Widget(_) if holds_no_widgets => {}
                _ => self.member(child, Host { parent: id, owner: None }, &Root::default()),
            }
        }
        self.build.depth -= 1;
        self.scope = outer;
    }

    fn stand_in_for(&mut self, node: &'a Node, host: Host) -> WidgetId {
        let site = self.at(node.name_span);
        let given = node.property("as").and_then(|name| name.word());
        self.open_frame();
        for name in given.iter().cloned().chain(["row", "value"].map(SmolStr::new_static)) {
            if self.local(&name).is_none() && (name != "row" || node.property("of").is_some()) {
                self.shadow(name, site, Typed::unknown(site));
            }
        }
        given.into_iter().for_each(|name| self.report.doubt(name));
        self.scope.namespace = self.build.paths.open_instance(self.scope.namespace, None);
        self.declare_lets(node);
        let id = self.add_widget(Kind::Column, node, Some(host.parent));
        node.title()
            .map(|name| self.build.paths.claim(self.scope.namespace, &name, site, Some(id)));
        self.build.rows.insert(id, RowName::new(None, site, &Type::Any));
        self.add_handlers(id, node, None, &Type::Any);
        id
    }
}
