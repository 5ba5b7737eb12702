//! Where a screen opens, and what it is given, when a tool opens it and no step does.

use std::collections::VecDeque;

use serde_json::{Map, Value};

use super::{Expr, Id, Opening, Project, Screen, Stack, Step, Type, Variable};
use crate::DataFile;

impl Project {
    fn openings(&self) -> impl Iterator<Item = &Opening> {
        let steps = self.screens.iter().flat_map(|(_, screen)| screen.steps());
        steps.filter_map(|step| Some(&**step.opening()?))
    }

    /// For each screen, the stack that it is first found to open on from the stacks' roots, or else
    /// the lowest.
    pub fn home_stacks(&self) -> Vec<Id<Stack>> {
        let mut homes = vec![None; self.screens.iter().len()];
        let roots = self.stacks.iter().filter_map(|(id, stack)| Some((stack.root?, id)));
        let sent = self.openings().filter_map(|opening| Some((opening.screen, opening.stack?)));
        let mut pending: VecDeque<_> = roots.chain(sent).collect();
        while let Some((screen, stack)) = pending.pop_front() {
            if homes[screen.index()].is_none() {
                homes[screen.index()] = Some(stack);
                let next = self.screens[screen].steps().filter_map(Step::opening);
                pending.extend(next.map(|next| (next.screen, next.stack.unwrap_or(stack))));
            }
        }
        homes.into_iter().map(|home| home.unwrap_or(Id::new(0))).collect()
    }

    /// The parameters that `samples` give a screen. Each other that is required has the first plain
    /// value that a step gives it, or else a placeholder.
    pub fn sample_parameters(&self, id: Id<Screen>, samples: &[DataFile]) -> Map<String, Value> {
        let screen = &self.screens[id];
        let guess = |(index, parameter): (usize, &Variable)| {
            let mut openings = self.openings().filter(|opening| opening.screen == id);
            let pushed = openings.find_map(|opening| match opening.arguments.get(index) {
                Some(Expr::Constant(value)) => Some(value.clone()),
                _ => None,
            });
            let value = pushed.unwrap_or_else(|| match parameter.ty {
                Type::String | Type::Message => parameter.name.as_str().into(),
                _ => parameter.default.clone(),
            });
            (parameter.name.to_string(), serde_json::to_value(value).unwrap_or_default())
        };
        let parameters = screen.locals[..screen.parameters].iter().enumerate();
        let name = self.screens.name(id).as_str();
        let written = samples.iter().filter_map(|file| file.parameters()?.get(name)?.as_object());
        let guessed = parameters.filter(|(_, parameter)| parameter.required).map(guess);
        guessed.chain(written.flat_map(Map::clone)).collect()
    }
}
