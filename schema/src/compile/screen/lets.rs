//! `let`, which names an expression.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::repeat::{RowName, ViewTerm};
use crate::compile::checker::Checker;
use crate::compile::expression::{Holes, Term, Typed, Want};
use crate::compile::graph;
use crate::compile::report::Site;
use crate::language::NodeProperties;
use crate::model::{Expr, View};
use crate::syntax::Node;
use crate::{Keyword, Rule};

struct Let<'n> {
    node: &'n Node,
    name: SmolStr,
    site: Site,
    value: Option<Term>,
    view: Vec<(ViewTerm, Term)>,
}

impl Checker<'_> {
    /// Declares the `let`s among the children of `holder`, in whatever order they are written.
    pub(super) fn declare_lets(&mut self, holder: &Node) {
        if holder.children_named("let").next().is_none() {
            return;
        }
        self.open_frame();
        let lets: Vec<Let> =
            holder.children_named("let").filter_map(|node| self.read_let(node)).collect();
        let places: FxHashMap<&str, usize> =
            lets.iter().enumerate().map(|(index, own)| (own.name.as_str(), index)).collect();
        let mut dependencies = vec![Vec::new(); lets.len()];
        for (own, dependencies) in lets.iter().zip(&mut dependencies) {
            for term in own.value.iter().chain(own.view.iter().map(|(_, term)| term)) {
                term.each_path(&mut |path, span| {
                    let name = path.split('.').next().unwrap_or(path);
                    let is_shared = name != path && self.project.variables.id(path).is_some();
                    dependencies.extend(
                        places.get(name).filter(|_| !is_shared).map(|other| (*other, span)),
                    );
                });
            }
        }
        let (order, cycles) = graph::order(&dependencies);
        for cycle in cycles {
            let message = cycle.describe("is made of", |index| &lets[index].name);
            self.report.error(Rule::Cycle, self.at(cycle.label), message);
        }
        for index in order {
            let value = self.let_value(&lets[index]);
            self.shadow(lets[index].name.clone(), lets[index].site, value);
        }
    }

    fn read_let<'n>(&mut self, node: &'n Node) -> Option<Let<'n>> {
        let mut arguments = node.arguments();
        let (Some(name), value) = (arguments.next(), arguments.next()) else {
            if !node.damaged {
                self.report
                    .error(
                        Rule::MissingArgument,
                        self.at(node.name_span),
                        "`let` needs a name and a value",
                    )
                    .help("write it as `let total \"{$a + $b}\"`, with no `=`");
            }
            node.properties().for_each(|property| self.report.doubt(property.name.clone()));
            return None;
        };
        self.allow_leaf(node, 2, NodeProperties::LET.names);
        let (name, site) = self.new_name(name, false)?;
        if value.is_none() && !node.damaged {
            self.report.error(
                Rule::MissingArgument,
                self.at(node.name_span),
                "`let` needs a value after its name",
            );
        }
        // Until its value is known, it stands for any.
        self.bind(name.clone(), site, Typed::unknown(site));
        let value = value.and_then(|value| self.parse(value, Holes::Braces));
        let mut term = |part: ViewTerm| {
            Some((part, self.parse(node.property(part.special().name())?, Holes::Braces)?))
        };
        let view = ViewTerm::ALL.into_iter().filter_map(&mut term).collect();
        Some(Let { node, name, site, value, view })
    }

    fn let_value(&mut self, own: &Let) -> Typed {
        let value = self.checked(own.value.as_ref(), own.site.span);
        if own.view.is_empty() {
            return value;
        }
        let list = self.fit(value, &Want::List, "let");
        let name = own.node.property("as").and_then(|name| self.new_name(name, false));
        let row = RowName::new(name, own.site, &list.ty);
        let mut value = Typed {
            is_stand_in: list.is_stand_in,
            ..Typed::new(Expr::EventValue, list.ty.clone(), list.site)
        };
        value.hold(&list);
        let mut view = View { rows: list.expr, filter: None, sort: None, descending: None };
        for (part, term) in &own.view {
            let typed = self.view_term(*part, &row, Some(term), term.span);
            value.hold(&typed);
            *part.place(&mut view) = Some(typed.expr);
        }
        self.bounded(Typed { expr: Expr::View(view.into()), ..value })
    }
}
