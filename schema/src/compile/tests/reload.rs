//! What a compiler keeps between runs, and which faults stop a game.

use std::sync::Arc;

use super::{compile, single};
use crate::model::Font;
use crate::{Compiled, Compiler, Layer, MemorySource, Rule, Sources};

fn edited(mut sources: Sources, path: &str, contents: impl AsRef<[u8]>) -> Sources {
    sources.edit(Layer::PROJECT, path, contents);
    sources
}

fn rules(compiled: &Compiled) -> Vec<Rule> {
    compiled.diagnostics.iter().map(|fault| fault.rule).collect()
}

#[test]
fn only_changed_files_are_read_again() {
    let sources = single("screen main { button a }");
    let sources = edited(sources, "screens/fonts.kdl", "font body a.ttf");
    let sources = edited(edited(sources, "media/a.ttf", "OTTO"), "locales/en.ftl", "a = A");
    let mut compiler = Compiler::new();
    let mut run = |sources: &Sources| {
        let compiled = compiler.compile(sources);
        let project = compiled.project.unwrap();
        let Some(Font::Outline { files, .. }) = project.fonts.get("body") else { panic!() };
        let document = compiler.documents[&(Layer::PROJECT, "screens/fonts.kdl".into())].1.clone();
        (compiled.inputs, document, files[0].bytes.clone(), project.locales.catalogues()[0].clone())
    };
    let (first, same) = (run(&sources), run(&edited(sources.clone(), "media/b.png", "")));
    let next = run(&edited(sources.clone(), "screens/main.kdl", "screen main"));
    assert!(first.0 == same.0 && first.0 != next.0);
    assert!(
        Arc::ptr_eq(&first.1, &next.1)
            && Arc::ptr_eq(&first.2, &next.2)
            && Arc::ptr_eq(&first.3, &next.3)
    );
    let last = run(&edited(edited(sources, "media/a.ttf", "OTTO 2"), "locales/en.ftl", "b = B"));
    assert!(last.2.ends_with(b"2") && last.3.message("b", None).is_some());
}

#[test]
fn a_folder_with_no_screen_file_is_told_apart() {
    let compiled = compile(&MemorySource::new().with("screens/a.test.kdl", "").into());
    assert!(compiled.project.is_none() && !compiled.inputs.has_screen_file());
    assert_eq!(rules(&compiled), [Rule::MissingFile]);
    assert!(compile(&single("")).inputs.has_screen_file());
}

#[test]
fn only_the_default_locales_faults_stop_a_game() {
    let sources = edited(single("screen main { button a }"), "locales/en.ftl", "a = A");
    for (broken, rule) in [("a = {", Rule::Syntax), ("a = { $n }", Rule::MissingVariable)] {
        for (path, runs) in [("locales/de.ftl", true), ("locales/en.ftl", false)] {
            let compiled = compile(&edited(sources.clone(), path, broken));
            assert_eq!((rules(&compiled), compiled.project.is_some()), (vec![rule], runs));
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_the_only_fault() {
    let sources = single("screen main { button a { push other } }");
    assert_eq!(
        rules(&compile(&edited(sources, "screens/b.kdl", b"screen other // \xff"))),
        [Rule::Syntax]
    );
}
