//! A screen that nothing opens.

use menuet::schema::Rule;
use menuet::schema::model::{Id, Project, Screen, Step};
use rustc_hash::FxHashSet;

use crate::finding::Finding;
use crate::subject::Subject;

fn opened_by(project: &Project, id: Id<Screen>) -> impl Iterator<Item = Id<Screen>> {
    let screens =
        project.screens[id].steps().filter_map(Step::opening).map(|opening| opening.screen);
    screens.filter(move |other| *other != id)
}

fn reached_from(project: &Project, mut pending: Vec<Id<Screen>>) -> FxHashSet<Id<Screen>> {
    let mut reached = FxHashSet::default();
    while let Some(id) = pending.pop() {
        if reached.insert(id) {
            pending.extend(opened_by(project, id));
        }
    }
    reached
}

pub fn find(subject: &Subject) -> Vec<Finding> {
    let project = subject.project;
    let is_entry =
        |id, screen: &Screen| screen.entry || project.screens.name(id).starts_with("ui-");
    let entries =
        project.screens.iter().filter(|(id, screen)| is_entry(*id, screen)).map(|(id, _)| id);
    let roots = project.stacks.iter().filter_map(|(_, stack)| stack.root);
    let reached = reached_from(project, entries.chain(roots).collect());
    let opened: FxHashSet<_> =
        project.screens.iter().flat_map(|(id, _)| opened_by(project, id)).collect();
    let lost: Vec<_> =
        subject.screens().map(|(id, _)| id).filter(|id| !reached.contains(id)).collect();
    // What only a lost screen opens is found again with it.
    let behind =
        reached_from(project, lost.iter().copied().filter(|id| !opened.contains(id)).collect());
    let causes = lost.into_iter().filter(|id| !opened.contains(id) || !behind.contains(id));
    let findings = causes.map(|id| {
        let name = project.screens.name(id);
        let message = match opened.contains(&id) {
            true => format!("`{name}` is opened only by screens that nothing reaches"),
            false => format!("nothing opens the screen `{name}`"),
        };
        Finding::new(Rule::UnreachableScreen, &project.screens[id][Screen::ROOT].origin, message)
            .help(format!(
                "`push {name}` from another screen, or write `entry=#true` if the game opens it"
            ))
    });
    findings.collect()
}
