//! Scenarios: the tests in a project's `*.test.kdl` files.

mod commands;
mod operands;
mod step;
#[cfg(test)]
mod tests;
mod words;

use operands::Operands;
use smol_str::SmolStr;
pub use step::{Command, Control, Datum, Expectation, Input, Step, Target, Widget, WidgetState};
pub(crate) use words::{StepProperty, Subject, Verb};

use crate::diagnostic::Fault;
use crate::syntax::{self, Node};
use crate::{Diagnostics, Keyword, Location, Rule, TextFile};

/// One `test` of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// Its name.
    pub name: SmolStr,
    /// Where it starts.
    pub location: Location,
    /// Its steps, or what is wrong with them.
    pub steps: Result<Vec<Step>, Diagnostics>,
}

/// The scenarios of a file, or the faults in its syntax. Any other fault fails only the scenario
/// that holds it.
pub fn read(file: &TextFile) -> Result<Vec<Scenario>, Diagnostics> {
    let (nodes, faults) = syntax::read(&file.text);
    if !faults.is_empty() {
        return Err(file.diagnostics(faults));
    }
    Ok(nodes.iter().map(|node| Reader { file, faults: Vec::new() }.scenario(node)).collect())
}

/// The properties that a step takes, as far as it is written yet. `text` is that of its file.
pub(crate) fn properties_of(step: &Node, text: &str) -> Vec<&'static str> {
    let (Some(verb), Ok(mut given)) = (Verb::from_name(&step.name), Operands::new(step, text))
    else {
        return Vec::new();
    };
    commands::command(verb, &mut given, "").ok();
    given.known
}

struct Reader<'a> {
    file: &'a TextFile,
    faults: Vec<Fault>,
}

impl Reader<'_> {
    fn scenario(mut self, node: &Node) -> Scenario {
        let name = self.name(node).unwrap_or_else(|fault| {
            self.faults.push(fault);
            node.name.clone()
        });
        let steps = if node.name == "test" { self.steps(node) } else { Vec::new() };
        Scenario {
            name,
            location: self.file.location(node.name_span.start),
            steps: if self.faults.is_empty() {
                Ok(steps)
            } else {
                Err(self.file.diagnostics(self.faults))
            },
        }
    }

    fn name(&self, node: &Node) -> Result<SmolStr, Fault> {
        if node.name != "test" {
            let message = format!("a scenario file holds only `test` nodes, not `{}`", node.name);
            let fault = Fault::new(Rule::UnknownNode, node.name_span, message);
            return Err(fault
                .with_help("put steps in `test \"name\" { … }`")
                .suggest(&node.name, ["test"]));
        }
        let mut given = Operands::new(node, &self.file.text)?;
        let name = given.argument("a name")?.text()?;
        given.finish().map(|()| name)
    }

    fn steps(&mut self, parent: &Node) -> Vec<Step> {
        let mut steps = Vec::new();
        for node in &parent.children {
            match self.command(node, parent) {
                Ok(command) => steps.push(Step {
                    command,
                    location: self.file.location(node.name_span.start),
                    source: self.file.excerpt(node.name_span).text.trim().into(),
                }),
                Err(fault) => self.faults.push(fault),
            }
        }
        steps
    }

    fn command(&mut self, node: &Node, parent: &Node) -> Result<Command, Fault> {
        let misplaced =
            |node: &Node, message: String| Fault::new(Rule::UnknownNode, node.name_span, message);
        let name = &node.name;
        let verb = Verb::from_name(name).ok_or_else(|| {
            let fault = misplaced(node, format!("there is no step `{name}`"));
            match Subject::from_name(name) {
                Some(_) => fault.with_help(format!("did you mean `expect {name}`?")),
                None => fault.suggest_or_list(name, Verb::NAMES),
            }
        })?;
        let folder = self.file.path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let mut given = Operands::new(node, &self.file.text)?;
        let command = commands::command(verb, &mut given, folder)?;
        given.finish()?;
        match (verb, node.children.first()) {
            (Verb::Together, _) => Ok(Command::Together(self.steps(node))),
            (Verb::Wait | Verb::Frame, _) if parent.name == Verb::Together.name() => Err(
                misplaced(node, format!("`{name}` cannot be in `together`, which is one frame")),
            ),
            (_, Some(child)) => Err(misplaced(child, format!("`{name}` holds no steps"))),
            (_, None) => Ok(command),
        }
    }
}
