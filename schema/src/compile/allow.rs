//! `allow="rule rule"`, which any node may have, and which covers all inside that node.

use rustc_hash::FxHashMap;

use crate::diagnostic::Fault;
use crate::syntax::{Amendment, Entry, Node, Scalar};
use crate::{Allowed, Keyword, Rule, nearest};

/// Nodes whose properties have names of the designer's choosing, which `allow` may be one of.
const OPEN_NODES: [&str; 7] = ["emit", "push", "replace", "apply", "use", "with", "row"];

/// What is allowed at each node that an `allow` covers, by where the node starts.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Allowances(FxHashMap<u32, Allowed>);

impl Allowances {
    /// Takes each `allow` out of `nodes`, so that nothing else need know of it.
    pub fn take(nodes: &mut [Node], faults: &mut Vec<Fault>) -> Self {
        let mut allowances = Self::default();
        allowances.visit(nodes, Allowed::default(), faults);
        allowances
    }

    pub fn at(&self, node_start: u32) -> Allowed {
        self.0.get(&node_start).copied().unwrap_or_default()
    }

    /// Follows an edit to a node that no `allow` covers.
    pub fn follow(&mut self, amendment: &Amendment) {
        self.0 = self.0.drain().map(|(start, allowed)| (amendment.moved(start), allowed)).collect();
    }

    fn visit(&mut self, nodes: &mut [Node], around: Allowed, faults: &mut Vec<Fault>) {
        for node in nodes {
            let place = node.entries.iter().position(|entry| is_allow(entry, &node.name));
            let own = place.map(|place| read(&node.entries.remove(place), faults));
            let allowed = around.union(own.unwrap_or_default());
            if allowed != Allowed::default() {
                self.0.insert(node.name_span.start, allowed);
            }
            self.visit(&mut node.children, allowed, faults);
        }
    }
}

fn is_allow(entry: &Entry, node: &str) -> bool {
    let names_a_rule = || {
        let text = entry.value.word().unwrap_or_default();
        let first = text.split_whitespace().next().unwrap_or_default();
        Rule::from_name(first).is_some()
            || first.contains('-') && nearest(first, Rule::NAMES).is_some()
    };
    entry.name.as_ref().is_some_and(|(name, _)| name == "allow")
        && (!OPEN_NODES.contains(&node) || names_a_rule())
}

fn read(entry: &Entry, faults: &mut Vec<Fault>) -> Allowed {
    let span = entry.value.span;
    let names = match &entry.value.scalar {
        Scalar::String(names) => names.as_str(),
        Scalar::Broken => "",
        _ => {
            let fault = Fault::new(Rule::WrongType, span, "`allow` takes the names of rules");
            faults.push(fault.with_help("write it as `allow=\"small-text low-contrast\"`"));
            ""
        }
    };
    let mut unknown = None;
    let rules = names
        .split_whitespace()
        .map_while(|name| Allowed::named(name, span).map_err(|fault| unknown = Some(fault)).ok());
    let allowed = rules.fold(Allowed::default(), Allowed::union);
    faults.extend(unknown);
    allowed
}
