//! The steps that open screens, and the results that those screens give back.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use crate::Rule;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::expression::Want;
use crate::compile::report::Site;
use crate::language::{NodeProperties, StepName};
use crate::model::{Expr, Id, Opening, Screen, Step, Steps, Type, Value};
use crate::syntax::Node;

const TRIAL_SECONDS: f64 = 15.0;

/// A result that a handler waits for, after the screen that is to give it.
pub(super) type Awaited = (Id<Screen>, SmolStr, Site);

#[derive(Default)]
pub(in crate::compile) struct Flow {
    pub(super) awaited: Vec<Awaited>,
    /// Screens with faults, which may hide a `pop`.
    pub(super) unsure: FxHashSet<Id<Screen>>,
}

impl Checker<'_> {
    /// `push`, `replace` or `apply`.
    pub(super) fn opening_step(&mut self, name: StepName, node: &Node) -> Option<Step> {
        if name != StepName::Apply {
            self.allow_arguments(node, 1);
            let screen = self.find_named(Space::Screen, node);
            let opening = self.opening(node, screen, NodeProperties::PUSH.names)?;
            return Some(if name == StepName::Push {
                Step::Push(opening)
            } else {
                Step::Replace(opening)
            });
        }
        self.allow_arguments(node, 0);
        if node.property("confirm").is_none() {
            self.allow(node, 0, NodeProperties::APPLY.names);
            if node.property("seconds").is_some() || !node.children.is_empty() {
                self.missing(node, "apply", &["confirm"]);
            }
            return Some(Step::Apply);
        }
        let (screen, seconds) =
            (self.find_given(Space::Screen, node, "confirm"), self.trial_seconds(node));
        Some(Step::Trial(self.opening(node, screen, NodeProperties::APPLY.names)?, seconds))
    }

    fn trial_seconds(&mut self, node: &Node) -> Expr {
        let Some(seconds) = node.property("seconds") else {
            return Expr::Constant(TRIAL_SECONDS.into());
        };
        let seconds = self.value_for(seconds, &Want::Type(Type::Number), "seconds");
        if seconds.as_constant().and_then(Value::as_number).is_some_and(|seconds| seconds <= 0.0) {
            self.report.error(Rule::WrongType, seconds.source, "`seconds` takes a number above 0");
        }
        seconds.expr
    }

    fn opening(
        &mut self,
        node: &Node,
        screen: Option<Id<Screen>>,
        own: &[&str],
    ) -> Option<Arc<Opening>> {
        let stack = node
            .property("stack")
            .filter(|_| own.contains(&"stack"))
            .and_then(|stack| self.find_stack(stack));
        let arguments = self.screen_arguments(node, screen, own);
        let results = self.results(node, screen);
        Some(Arc::new(Opening { screen: screen?, stack, arguments, results }))
    }

    fn screen_arguments(
        &mut self,
        node: &Node,
        screen: Option<Id<Screen>>,
        own: &[&str],
    ) -> Vec<Expr> {
        let Some(screen) = screen else {
            self.check_loose_arguments(node);
            return Vec::new();
        };
        let name = self.declarations.get(Space::Screen, screen.index()).name.clone();
        self.all_arguments(node, &name, &self.parameters[screen.index()].clone(), own)
    }

    fn results(&mut self, node: &Node, screen: Option<Id<Screen>>) -> Vec<(SmolStr, Steps)> {
        let (mut results, mut sites) = (Vec::new(), FxHashMap::default());
        let outer = self.scope.frame;
        if !node.children.is_empty() {
            self.offer_event_value("result", Expr::EventResult, Type::Any);
        }
        for child in &node.children {
            let result = self.result(node, child, screen, &mut sites);
            if child.name == "on" {
                let steps = self.steps(child.children.iter());
                results.extend(result.map(|result| (result, steps)));
            }
        }
        self.scope.frame = outer;
        results
    }

    /// The result that `handler` waits for.
    fn result(
        &mut self,
        step: &Node,
        handler: &Node,
        screen: Option<Id<Screen>>,
        sites: &mut FxHashMap<SmolStr, Site>,
    ) -> Option<SmolStr> {
        if handler.name != "on" {
            let message = format!("`{}` holds only handlers of its screen's results", step.name);
            self.report
                .error(Rule::UnknownNode, self.at(handler.name_span), message)
                .help("write it as `on yes { … }`, for a screen that has `pop yes`");
            return None;
        }
        self.allow(handler, 1, &[]);
        let (name, site) = self.named(handler, "a result")?;
        if let Some(first) = sites.insert(name.clone(), site) {
            self.report.duplicate(site, "a handler", &name, first);
        }
        self.flow.awaited.extend(screen.map(|screen| (screen, name.clone(), site)));
        Some(name)
    }

    /// Reports handlers for results that their screens never give.
    pub(in crate::compile) fn check_results(&mut self) {
        let mut awaited = std::mem::take(&mut self.flow.awaited);
        awaited.retain(|(_, result, _)| result != "cancel");
        awaited.sort_by_key(|(screen, ..)| screen.index());
        for awaited in awaited.chunk_by(|a, b| a.0 == b.0) {
            let (screen, _, site) = awaited[0];
            let Some(results) = self.results_of(screen, site) else { continue };
            for (_, result, site) in
                awaited.iter().filter(|(_, result, _)| !results.contains(result))
            {
                let declared = self.declarations.get(Space::Screen, screen.index());
                self.report.culprit = Some(declared.site);
                let message = format!(
                    "`{}` never gives the result `{result}`: it has no `pop {result}`",
                    declared.name
                );
                self.report.error(Rule::UnknownName, *site, message).offer(result, &results);
            }
        }
    }

    /// Every result that a screen can give, unless faults hide some.
    fn results_of(&mut self, first: Id<Screen>, site: Site) -> Option<BTreeSet<SmolStr>> {
        let mut results = BTreeSet::from([SmolStr::new_static("cancel")]);
        let (mut waiting, mut seen) = (vec![first], FxHashSet::from_iter([first]));
        while let Some(screen) = waiting.pop() {
            if self.flow.unsure.contains(&screen)
                || !self.spend(self.project.screens[screen].widgets.len(), site)
            {
                return None;
            }
            for step in self.project.screens[screen].steps() {
                match step {
                    Step::Pop { result, .. } if !result.is_empty() => {
                        results.insert(result.clone());
                    }
                    // The screen that takes its place ends for it.
                    Step::Replace(next) if seen.insert(next.screen) => waiting.push(next.screen),
                    _ => {}
                }
            }
        }
        Some(results)
    }
}
