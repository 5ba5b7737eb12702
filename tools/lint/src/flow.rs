//! The steps of a screen, and the screens that they open.

use menuet::schema::model::{Id, Opening, Project, Screen, Stack, Step, Widget};

/// `steps`, with those in their branches and result handlers.
pub fn flattened(steps: &[Step]) -> impl Iterator<Item = &Step> {
    let mut pending: Vec<_> = steps.iter().rev().collect();
    std::iter::from_fn(move || {
        let step = pending.pop()?;
        if let Step::If(_, then, otherwise) = step {
            pending.extend(then.iter().chain(otherwise.iter()).rev());
        }
        let results = opening(step).into_iter().flat_map(|opening| &opening.results);
        pending.extend(results.flat_map(|(_, steps)| steps.iter()).rev());
        Some(step)
    })
}

pub fn opening(step: &Step) -> Option<&Opening> {
    match step {
        Step::Push(opening) | Step::Replace(opening) | Step::Trial(opening, _) => Some(opening),
        _ => None,
    }
}

/// Every step of a widget's handlers and timers.
pub fn steps_of(widget: &Widget) -> impl Iterator<Item = &Step> {
    let handlers = widget.handlers.iter().map(|handler| &handler.steps);
    handlers
        .chain(widget.timers.iter().map(|timer| &timer.steps))
        .flat_map(|steps| flattened(steps))
}

pub fn steps_on(screen: &Screen) -> impl Iterator<Item = &Step> {
    screen.widgets.iter().flat_map(steps_of)
}

/// The stack that each screen is first found to open on, from the stacks' roots.
pub fn home_stacks(project: &Project) -> Vec<Option<Id<Stack>>> {
    let mut homes = vec![None; project.screens.iter().len()];
    let roots = project.stacks.iter().filter_map(|(id, stack)| Some((stack.root?, id)));
    let openings =
        project.screens.iter().flat_map(|(_, screen)| steps_on(screen).filter_map(opening));
    let sent = openings.filter_map(|opening| Some((opening.screen, opening.stack?)));
    let mut pending: std::collections::VecDeque<_> = roots.chain(sent).collect();
    while let Some((screen, stack)) = pending.pop_front() {
        if homes[screen.index()].is_none() {
            homes[screen.index()] = Some(stack);
            let next = steps_on(&project.screens[screen]).filter_map(opening);
            pending.extend(next.map(|opening| (opening.screen, opening.stack.unwrap_or(stack))));
        }
    }
    homes
}
