//! The examples in the manual, the tutorial and each rule's explanation.

use std::fs;
use std::path::Path;

use menuet::MemorySource;
use menuet::schema::{Keyword, Rule, TextFile, compile, scenario};

use crate::project::{Project, REPOSITORY};

/// A fenced block of Markdown, whose fence may name a file after its language.
struct Block<'a> {
    language: &'a str,
    file: Option<&'a str>,
    text: &'a str,
}

fn blocks(page: &str) -> impl Iterator<Item = Block<'_>> {
    page.split("\n```").skip(1).step_by(2).map(|block| {
        let (fence, text) = block.split_once('\n').unwrap();
        let mut words = fence.split_whitespace();
        Block { language: words.next().unwrap_or_default(), file: words.next(), text }
    })
}

fn read(page: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(REPOSITORY).join(page)).unwrap().replace("\r\n", "\n")
}

/// The examples of one page are one project, whose media is left to the reader.
#[test]
fn every_kdl_example_compiles() {
    let root = Path::new(REPOSITORY);
    let pages = [root, &root.join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let pages = pages.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for path in pages.filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let (page, mut files) = (read(&path), MemorySource::new());
        for Block { text, .. } in blocks(&page).filter(|block| block.language == "kdl") {
            examples += 1;
            if text.lines().any(|line| line.starts_with("test ")) {
                let scenarios = scenario::read(&TextFile::new(path.to_string_lossy(), text));
                for scenario in scenarios.unwrap_or_else(|errors| panic!("{errors}")) {
                    scenario.steps.unwrap_or_else(|errors| panic!("{errors}"));
                }
            } else {
                // Several examples may each show a `main`.
                let own = text.replace("screen main ", &format!("screen main-{examples} "));
                files.insert(format!("screens/example-{examples}.kdl"), own);
            }
        }
        files.insert("screens/main.kdl", "screen main");
        let faults = compile(&files.into()).diagnostics;
        let fault = faults.errors().find(|fault| fault.rule != Rule::MissingFile);
        assert!(fault.is_none(), "in {}:\n{}", path.display(), fault.unwrap());
    }
    assert!(examples > 10);
}

#[test]
fn the_tutorial_works_as_written() {
    let (page, project) = (read("docs/tutorial.md"), Project::empty());
    for Block { language, file, text } in blocks(&page) {
        match (language, file) {
            ("diff", Some(file)) => {
                let without = |sign| -> String {
                    let kept = text.lines().filter(|line| !line.starts_with(sign));
                    kept.flat_map(|line| [&line[1..], "\n"]).collect()
                };
                let written = project.read(file);
                assert!(written.contains(&without('+')), "{file} lacks\n{}", without('+'));
                project.write(file, &written.replacen(&without('+'), &without('-'), 1));
            }
            (_, Some(file)) => project.write(file, &format!("{text}\n")),
            _ => {
                let mut printed = String::new();
                for line in text.lines().filter(|line| *line != "$ menuet run") {
                    match line.strip_prefix("$ menuet ") {
                        Some(arguments) => printed = project.menuet(arguments).exits(0),
                        None => assert!(printed.contains(line), "no `{line}` in\n{printed}"),
                    }
                }
            }
        }
    }
}

#[test]
fn each_wrong_example_breaks_its_rule_and_each_right_one_none() {
    for rule in Rule::NAMES {
        let explanation = Project::empty().menuet(&format!("explain {rule}")).exits(0);
        let (wrong, right) = explanation.split_once("\nRight:\n").unwrap();
        let [wrong, right] = [wrong, right].map(|example| {
            let project = Project::empty();
            blocks(example)
                .for_each(|it| project.write(it.file.unwrap_or("screens/a.kdl"), it.text));
            let faults = project.menuet("check --format json").stdout;
            serde_json::from_str::<Vec<serde_json::Value>>(&faults).unwrap()
        });
        let is_alone = wrong.iter().all(|fault| fault["rule"] == *rule);
        assert!(!wrong.is_empty() && is_alone && right.is_empty(), "{rule}: {wrong:?} {right:?}");
    }
    Project::empty().menuet("explain small-txt").fails(2, "small-text");
}
