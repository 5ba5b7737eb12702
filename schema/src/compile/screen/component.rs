//! `component`: what each takes, and how large it is.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::extend::Located;
use super::extent::{Extent, Survey, slot_name};
use crate::compile::checker::Checker;
use crate::compile::declarations::{Declared, Space};
use crate::compile::expression::{Typed, Want};
use crate::compile::graph;
use crate::compile::report::Site;
use crate::compile::variable::{Role, Written};
use crate::model::{Id, RowType};
use crate::{Rule, limits};

pub(super) struct Component<'a> {
    pub declared: Declared<'a>,
    pub parameters: Arc<RowType>,
    /// Where each parameter is declared, and its value if none is given.
    pub defaults: Vec<(Site, Typed)>,
    pub data: Vec<Written<'a>>,
    pub slots: FxHashMap<SmolStr, Site>,
}

/// The components, in the order declared.
#[derive(Default)]
pub(in crate::compile) struct Components<'a> {
    pub(super) all: Vec<Rc<Component<'a>>>,
    extents: Vec<Extent>,
    /// Each before all that it uses.
    pub(super) outermost_first: Vec<usize>,
    pub(super) is_used: Vec<bool>,
    /// Each that was written out since this was last emptied.
    pub(super) written_out: Vec<usize>,
    /// The `use` nodes that close a cycle, and are not written out.
    pub(super) cut: FxHashSet<Site>,
    passed_over: FxHashSet<usize>,
    /// Of all that has been built.
    pub(super) total: Extent,
}

impl<'a> Checker<'a> {
    pub(in crate::compile) fn measure_components(&mut self) {
        let count = self.declarations.count(Space::Component);
        let mut uses = Vec::with_capacity(count);
        for index in 0..count {
            let declared = self.declarations.get(Space::Component, index).clone();
            self.enter(declared.site.file);
            let survey = Survey::of(declared.located(), &self.extensions);
            uses.push(self.components_in(&survey));
            let component = self.component(declared, &survey);
            self.components.all.push(Rc::new(component));
            self.components.extents.push(survey.extent);
        }
        let (mut order, cycles) = graph::order(&uses);
        for cycle in cycles {
            let names = self.declarations.of(Space::Component);
            let message = cycle.describe("uses", |index| names.name(Id::new(index)));
            self.report.culprit = Some(self.components.all[cycle.to].declared.site);
            self.report.error(Rule::Cycle, cycle.label, message);
            self.components.cut.insert(cycle.label);
        }
        for &index in &order {
            let mut extent = self.written_out(self.components.extents[index], &uses[index]);
            extent.components += 1;
            self.components.extents[index] = extent;
        }
        order.reverse();
        self.components.outermost_first = order;
        self.components.is_used = vec![false; count];
    }

    /// The component that each `use` names, and where.
    fn components_in(&self, survey: &Survey) -> Vec<(usize, Site)> {
        let used = |&Located { file, node }: &Located| {
            let component = self.declarations.of(Space::Component).id(&node.title()?)?;
            Some((component.index(), Site { file, span: node.arguments().next()?.span }))
        };
        survey.uses.iter().filter_map(used).collect()
    }

    fn written_out(&self, mut extent: Extent, uses: &[(usize, Site)]) -> Extent {
        for (used, _) in uses.iter().filter(|(_, site)| !self.components.cut.contains(site)) {
            extent.add(self.components.extents[*used]);
        }
        extent
    }

    fn component(&mut self, declared: Declared<'a>, survey: &Survey) -> Component<'a> {
        let node = declared.node;
        self.allow(node, 1, &[]);
        let parameters = self.variables_in(node, "params", Role::ComponentParameter);
        let mut defaults = Vec::new();
        for Written { variable, node, site } in &parameters {
            let value = match node.property("default") {
                Some(default) => {
                    self.value_for(default, &Want::Type(variable.ty.clone()), &variable.name)
                }
                None => Typed::constant(variable.default.clone(), *site),
            };
            defaults.push((*site, value));
        }
        let mut slots = FxHashMap::default();
        for slot in &survey.slots {
            let (name, site) = (slot_name(slot.node), slot.site());
            match slots.get(&name) {
                Some(_) if name.is_empty() => {
                    self.report
                        .error(
                            Rule::DuplicateName,
                            site,
                            "the component already has a `slot` with no name",
                        )
                        .help(
                            "name this one, as `slot footer`, and fill it with `into footer { … }`",
                        );
                }
                Some(first) => self.report.duplicate(site, "a slot", &name, *first),
                None => _ = slots.insert(name, site),
            }
        }
        let data = self.variables_in(node, "data", Role::Local);
        Component { declared, parameters: self.row_type(parameters, None), defaults, data, slots }
    }

    /// The extent of a screen or component, if it is small enough to write out and now counted.
    pub(super) fn admit_extent(&mut self, declared: &Declared<'a>) -> Option<Extent> {
        if self.report.is_closed {
            return None;
        }
        let survey = Survey::of(declared.located(), &self.extensions);
        let uses = self.components_in(&survey);
        let extent = self.written_out(survey.extent, &uses);
        let mut total = self.components.total;
        total.add(extent);
        let name = &declared.name;
        let (subject, limit) = if extent.components > limits::NESTING {
            (format!("`{name}`"), format!("{} components inside each other", limits::NESTING))
        } else if extent.widgets > limits::WIDGETS {
            (format!("`{name}`"), format!("{} widgets", limits::WIDGETS))
        } else if let Some(limit) = total.passed_project_limit() {
            ("the project".into(), limit)
        } else {
            self.components.total = total;
            return Some(extent);
        };
        let message =
            format!("with its components written out, {subject} is past the limit of {limit}");
        self.report
            .error(Rule::Limit, declared.site, message)
            .help("repeat widgets with a `list` over data");
        self.report.is_closed |= subject == "the project";
        self.pass_over(declared.located());
        None
    }

    /// Leaves unchecked the components inside `outer`, which share a limit just reported.
    pub(super) fn pass_over(&mut self, outer: Located<'a>) {
        let mut uses = self.components_in(&Survey::of(outer, &self.extensions));
        while let Some((index, _)) = uses.pop() {
            self.components.is_used[index] = true;
            if self.components.passed_over.insert(index) {
                let inner = self.components.all[index].declared.located();
                uses.extend(self.components_in(&Survey::of(inner, &self.extensions)));
            }
        }
    }
}
