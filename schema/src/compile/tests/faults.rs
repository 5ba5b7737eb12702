//! Broken projects, with the faults that they must give written inside them.
//!
//! `//~ RULE TEXT => WORDS` expects a fault on its line that starts at `TEXT`, and has `WORDS` in
//! its message or help. A line with none is a near miss, and must pass. `//// PATH` starts a file.

use super::compile;
use crate::{Coloring, Diagnostic, MemorySource, Sources};

macro_rules! fixtures {
    ($($name:ident)*) => {
        pub(super) const FIXTURES: &[&str] = &[$(include_str!(concat!("fixtures/", stringify!($name), ".kdl"))),*];
        $(
            #[test]
            fn $name() {
                check(include_str!(concat!("fixtures/", stringify!($name), ".kdl")));
            }
        )*
    };
}

fixtures! {
    sound syntax unknown_node unknown_property wrong_type missing_argument unknown_name
    duplicate_name cycle missing_file missing_variable overrides extend
}

pub(super) fn files(fixture: &str) -> Vec<(&str, &str)> {
    let mut sections = fixture.split("//// ");
    let first = sections.next().map(|text| ("screens/main.kdl", text));
    first.into_iter().chain(sections.filter_map(|section| section.split_once('\n'))).collect()
}

fn check(fixture: &str) {
    let files = files(fixture);
    let compiled = compile(&Sources::new(files.iter().copied().collect::<MemorySource>()));
    let mut found = compiled.diagnostics.to_vec();
    let mut failures = Vec::new();
    for (path, text) in files {
        for (line, number) in text.lines().zip(1..) {
            for expected in line.split("//~ ").skip(1) {
                let is_here = |fault: &Diagnostic| {
                    fault.location.file == path && fault.location.line == number
                };
                match found.iter().position(|fault| is_here(fault) && is_met(expected, line, fault))
                {
                    Some(index) => _ = found.remove(index),
                    None => failures.push(format!("{path}:{number}: not reported: {expected}")),
                }
            }
        }
    }
    failures.extend(
        found.iter().map(|fault| format!("not expected: {}", fault.render(Coloring::Plain))),
    );
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert_eq!(compiled.project.is_some(), !fixture.contains("//~"));
}

fn is_met(expected: &str, line: &str, fault: &Diagnostic) -> bool {
    let (place, words) = expected.split_once(" => ").unwrap_or((expected, ""));
    let (rule, text) = place.split_once(' ').unwrap();
    let from_fault: String = line.chars().skip(fault.location.column as usize - 1).collect();
    let said = format!("{} {}", fault.message, fault.help.as_deref().unwrap_or_default());
    fault.rule.to_string() == rule
        && from_fault.starts_with(text.trim())
        && said.contains(words.trim())
}
