//! A screen file, read as far as it can be without the rest of the project.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::allow::Allowances;
use super::node::Property;
use crate::diagnostic::Fault;
use crate::model::Value;
use crate::syntax::{self, Amendment, Literal, Node, Scalar};
use crate::{Allowed, Layer, Rule, TextFile};

/// Who wrote a file. A later author's declarations replace an earlier one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Author {
    BuiltIn,
    Layer(Layer),
}

impl Author {
    pub fn is_overlay(self) -> bool {
        self > Self::Layer(Layer::PROJECT)
    }
}

#[derive(Debug)]
pub(super) struct Document {
    pub file: TextFile,
    /// How diagnostics name it.
    pub name: SmolStr,
    pub author: Author,
    /// No node has a property twice, and every value is usable or [`Scalar::Broken`].
    pub nodes: Vec<Node>,
    pub allowances: Allowances,
    pub faults: Vec<Fault>,
    /// Its text, but for what no other declaration can see of each screen.
    pub frame: Arc<str>,
}

impl Document {
    pub fn read(file: TextFile, name: SmolStr, author: Author) -> Self {
        let (mut nodes, mut faults) = syntax::read(&file.text);
        nodes.iter_mut().for_each(|node| vet(node, &mut faults));
        let allowances = Allowances::take(&mut nodes, &mut faults);
        let frame = frame(&file.text, &nodes);
        Self { file, name, author, nodes, allowances, faults, frame }
    }

    /// What [`read`](Self::read) gives for `file`, which is a later version of this one.
    pub fn read_again(mut self, file: TextFile) -> Self {
        let Some(mut amendment) = self.amendment(&file.text) else {
            return Self::read(file, self.name, self.author);
        };
        amendment.apply(&mut self.nodes);
        self.allowances.follow(&amendment);
        Self { frame: frame(&file.text, &self.nodes), file, ..self }
    }

    fn amendment(&self, text: &str) -> Option<Amendment> {
        let old = self.faults.is_empty().then_some(&self.file.text)?;
        let (mut amendment, mut faults) = (Amendment::find(&self.nodes, old, text)?, Vec::new());
        vet(&mut amendment.head, &mut faults);
        let has_allow = amendment.head.property("allow").is_some()
            || self.allowances.at(amendment.replaced.start as u32) != Allowed::default();
        (faults.is_empty() && !has_allow).then_some(amendment)
    }
}

/// Each of `nodes` with its text, which goes on to the next one or to the end of `text`.
fn with_texts<'a>(text: &'a str, nodes: &'a [Node]) -> impl Iterator<Item = (&'a Node, &'a str)> {
    let start = |node: &Node| node.name_span.start as usize;
    let ends = nodes.iter().skip(1).map(start).chain([text.len()]);
    nodes.iter().zip(ends).map(move |(node, end)| (node, &text[start(node)..end]))
}

fn frame(text: &str, nodes: &[Node]) -> Arc<str> {
    let mut frame = String::new();
    for (node, written) in with_texts(text, nodes) {
        if node.name == "screen" {
            frame += &node.title().unwrap_or_default();
            let through_screen = &text[..node.name_span.start as usize + written.len()];
            let children = with_texts(through_screen, &node.children);
            frame.extend(children.filter(|(it, _)| it.name == "params").map(|(_, text)| text));
        } else {
            frame.extend(["\x01", written]);
        }
        // No file may hold either of these control characters.
        frame.push('\0');
    }
    frame.into()
}

/// Reports what KDL allows and the screen language never does.
fn vet(node: &mut Node, faults: &mut Vec<Fault>) {
    drop_repeated_properties(node, faults);
    for entry in &mut node.entries {
        if let Some(fault) = unusable(&entry.value) {
            faults.push(fault);
            entry.value.scalar = Scalar::Broken;
        }
    }
    node.children.iter_mut().for_each(|child| vet(child, faults));
}

fn drop_repeated_properties(node: &mut Node, faults: &mut Vec<Fault>) {
    const FEW: usize = 8;
    let repeats = |(index, property): (usize, Property)| {
        node.properties().take(index).any(|earlier| earlier.name == property.name)
    };
    if node.entries.len() <= FEW && !node.properties().enumerate().any(repeats) {
        return;
    }
    let mut seen = FxHashSet::with_capacity_and_hasher(node.entries.len(), Default::default());
    node.entries.retain(|entry| {
        let Some((name, span)) = &entry.name else { return true };
        let is_first = seen.insert(name.clone());
        if !is_first {
            let fault = Fault::new(Rule::DuplicateName, *span, format!("`{name}` is given twice"));
            faults.push(fault.with_help("remove one of them"));
        }
        is_first
    });
}

fn unusable(literal: &Literal) -> Option<Fault> {
    let (message, help) = match literal.scalar {
        Scalar::Null => ("`#null` is no value in a screen file", "give a value, or leave it out"),
        Scalar::Float(number) if !number.is_finite() => {
            ("this is not a finite number", "write an ordinary number")
        }
        Scalar::Integer(number) if number.unsigned_abs() > Value::MAX_INTEGER as u128 => (
            "a whole number past 2^53 cannot be kept exactly",
            "if it is an id, keep it in a `string` and write it in quotes",
        ),
        _ => return None,
    };
    Some(Fault::new(Rule::WrongType, literal.span, message).with_help(help))
}
