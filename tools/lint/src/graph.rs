//! The flow between screens, as a Mermaid flowchart.

use menuet::schema::model::{Id, Project, Screen, Step};
use rustc_hash::FxHashSet;

/// Words that Mermaid would read as its own at the start of a node's id.
const RESERVED: [&str; 12] = [
    "end",
    "graph",
    "flowchart",
    "subgraph",
    "style",
    "class",
    "classDef",
    "click",
    "call",
    "href",
    "default",
    "linkStyle",
];

/// A node for each screen and stack, and an arrow for each way that one opens another.
pub fn graph(project: &Project) -> String {
    let id = |screen: Id<Screen>| {
        let name = project.screens.name(screen);
        let is_plain = |word: &str| {
            word.starts_with(|first: char| first.is_ascii_alphabetic())
                && word.chars().all(|next| next.is_ascii_alphanumeric() || next == '_')
                && !RESERVED.contains(&word)
        };
        if name.split('-').all(is_plain) {
            name.to_string()
        } else {
            format!("_{}", screen.index())
        }
    };
    let own = project.screens.iter().filter(|(_, screen)| !screen.is_built_in());
    let (mut nodes, mut arrows) = (Vec::new(), Vec::new());
    for (stack, root) in project.stacks.iter().filter_map(|(id, stack)| Some((id, stack.root?))) {
        let (name, stack) = (project.stacks.name(stack), stack.index());
        nodes.push(format!("_stack{stack}([\"stack {name}\"])"));
        arrows.push(format!("_stack{stack} -.-> {}", id(root)));
    }
    for (from, screen) in own {
        let (name, from) = (project.screens.name(from), id(from));
        nodes.push(format!("{from}[\"{name}\"]"));
        if screen.entry {
            nodes.push("_game([\"the game\"])".into());
            arrows.push(format!("_game -.-> {from}"));
        }
        arrows.extend(screen.steps().filter_map(|step| {
            let (arrow, to) = match step {
                Step::Push(opening) => ("-->", opening.screen),
                Step::Replace(opening) => ("-->|replace|", opening.screen),
                Step::Trial(opening, _) => ("-->|apply|", opening.screen),
                Step::Open { stack, .. } => ("-->|open|", project.stacks[*stack].root?),
                _ => return None,
            };
            Some(format!("{from} {arrow} {}", id(to)))
        }));
    }
    let mut seen = FxHashSet::default();
    let lines = nodes.iter().chain(&arrows).filter(|line| seen.insert(*line));
    lines.fold("flowchart LR".into(), |chart, line| chart + "\n    " + line)
}
