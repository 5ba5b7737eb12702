//! Runs the scenarios of each project in `tests/projects`, and of the demo.

use std::path::Path;

use menuet::Folder;

fn passes(folder: &str) {
    let sources = Folder::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into();
    let filter = std::env::var("SCENARIO").ok();
    let outcomes = menuet_scenario::run_project(&sources, filter.as_deref())
        .unwrap_or_else(|errors| panic!("{errors}"));
    let failed = outcomes
        .iter()
        .filter_map(|outcome| Some(format!("── {}\n{}", outcome.name, outcome.failure.as_ref()?)));
    let failed: Vec<_> = failed.collect();
    assert!(
        failed.is_empty(),
        "{} of {} failed\n{}",
        failed.len(),
        outcomes.len(),
        failed.join("\n")
    );
    assert!(filter.is_some() || !outcomes.is_empty(), "{folder} has no scenarios");
}

macro_rules! projects {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            passes(concat!("projects/", stringify!($name)));
        }
    )*};
}

#[test]
fn pause_example() {
    passes("examples/pause");
}

#[test]
fn demo() {
    passes("..");
}

projects!(bounds);
projects!(first);
projects!(input);
projects!(settings);
projects!(languages);
projects!(presses);
projects!(focus);
projects!(sticks);
projects!(pointing);
projects!(pointer);
projects!(stacks);
projects!(players);
projects!(timers);
projects!(shifting);
projects!(prompts);
projects!(controls);
projects!(rows);
projects!(drafts);
