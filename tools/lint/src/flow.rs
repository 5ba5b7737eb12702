//! The stacks that screens open on.

use menuet::schema::model::{Id, Project, Stack, Step};

/// The stack that each screen is first found to open on, from the stacks' roots.
pub fn home_stacks(project: &Project) -> Vec<Option<Id<Stack>>> {
    let mut homes = vec![None; project.screens.iter().len()];
    let roots = project.stacks.iter().filter_map(|(id, stack)| Some((stack.root?, id)));
    let openings =
        project.screens.iter().flat_map(|(_, screen)| screen.steps().filter_map(Step::opening));
    let sent = openings.filter_map(|opening| Some((opening.screen, opening.stack?)));
    let mut pending: std::collections::VecDeque<_> = roots.chain(sent).collect();
    while let Some((screen, stack)) = pending.pop_front() {
        if homes[screen.index()].is_none() {
            homes[screen.index()] = Some(stack);
            let next = project.screens[screen].steps().filter_map(Step::opening);
            pending.extend(next.map(|opening| (opening.screen, opening.stack.unwrap_or(stack))));
        }
    }
    homes
}
