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

const SHOP: &str = r#"
data { number gold }
component price { label text="{$gold}" }
screen shop { params { number count default=1 }; use price; button buy { pop bought } }
component lonely { button go { push shop } }
"#;
const MAIN: &str = "screen main { use price; button shop { push shop { on bought { pop } } } }";

fn shop() -> Sources {
    edited(edited(single(MAIN), "screens/shop.kdl", SHOP), "screens/other.kdl", "screen other")
}

#[test]
fn an_edit_inside_a_screen_checks_only_the_screens_with_widgets_in_its_file() {
    let mut compiler = Compiler::new();
    let before = compiler.compile(&shop()).project.unwrap();
    let sources = edited(shop(), "screens/shop.kdl", SHOP.replace("buy", "buy width=9"));
    let after = compiler.compile(&sources).project.unwrap();
    let is_kept =
        |name| std::ptr::eq(before.screens.get(name).unwrap(), after.screens.get(name).unwrap());
    assert_eq!(["other", "main", "shop"].map(is_kept), [true, false, false]);
    assert!(std::ptr::eq(
        before.variables.get("gold").unwrap(),
        after.variables.get("gold").unwrap()
    ));
}

#[test]
fn each_edit_gives_what_a_fresh_compile_does() {
    let edits = [
        ("shop", "pop bought", "pop sold"),
        ("shop", "number count default=1", "number count"),
        ("shop", "screen shop", "screen store"),
        ("shop", "screen shop {", "screen shop allow=small-text gap=2 {"),
        ("shop", "use price;", ""),
        ("shop", "use price;", "use lonely;"),
        ("shop", "number gold", "bool gold"),
        ("shop", "button buy", "button buy color=@nothing"),
        ("shop", "button buy", "button buy width=@accent"),
        ("shop", "data", "// A comment moves all that follows.\ndata"),
        ("main", "on bought", "on sold"),
        ("main", "push shop {", "push shop count=#true {"),
        ("main", "button", "label; button"),
        ("main", "button", "box; button"),
    ];
    let screens = |compiled: &Compiled| {
        let project = compiled.project.as_ref()?;
        Some(format!("{:?}", project.screens.iter().collect::<Vec<_>>()))
    };
    let mut compiler = Compiler::new();
    for (file, old, new) in edits {
        let text = if file == "shop" { SHOP } else { MAIN }.replace(old, new);
        for sources in [shop(), edited(shop(), &format!("screens/{file}.kdl"), text)] {
            let (again, fresh) = (compiler.compile(&sources), compile(&sources));
            assert_eq!(again.diagnostics, fresh.diagnostics, "{new}");
            assert!(screens(&again) == screens(&fresh), "{new}");
        }
    }
}
