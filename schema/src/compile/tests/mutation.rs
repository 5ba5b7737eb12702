//! Screen files, damaged at random.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::compile;
use super::faults::{FIXTURES, files};
use crate::compile::document::{Author, Document};
use crate::model::{Expr, Place, Screen, WidgetId};
use crate::{Compiler, Layer, MemorySource, Sources, TextFile};

const AMENDED: &str = r#"data { number gold default=5 }
screen main {
    column gap=12 padding="4 8" {
        label text="Gold {$gold}" /* why */ color=red // note
        button buy width=100 \
            height=40 { emit bought; pop }
        /- label gone gap=1
        row allow=small-text { label a font-size=8 }
        label last /- gap=2
    }
}
style wide
"#;
const TYPED: &[&str] = &[
    "",
    "",
    "1",
    "x",
    "é",
    " ",
    " a=1",
    " gap=3",
    "\"",
    "{",
    "}",
    "\n",
    ";",
    "\\",
    "/*",
    "//",
    "/-",
    "=",
    ":",
    "#null",
    " allow=small-text",
    "(",
    "$",
];

/// Copies, moves or removes one word, line or character.
fn mutate(text: &str, (how, from, to): (u8, Index, Index)) -> String {
    let mut pieces: Vec<&str> = match how / 3 {
        0 => text.split_inclusive([' ', '=', '\n']).collect(),
        1 => text.split_inclusive('\n').collect(),
        _ => text.split_inclusive(|_| true).collect(),
    };
    let (from, to) = (from.index(pieces.len()), to.index(pieces.len()));
    match how % 3 {
        0 => pieces[to] = pieces[from],
        1 => pieces.insert(to, pieces[from]),
        _ => _ = pieces.remove(from),
    }
    pieces.concat()
}

/// Holds that each expression reads only rows and data that are around its widget.
fn check_reach(screen: &Screen, id: WidgetId, locals: &mut Vec<usize>) {
    let widget = &screen[id];
    for expr in widget.expressions() {
        expr.walk(&mut |expr| match *expr {
            Expr::Row(depth) | Expr::Index(depth) => assert!(usize::from(depth) < locals.len()),
            Expr::Data(Place::Local { depth, slot }) => {
                assert!((slot as usize) < locals[usize::from(depth)])
            }
            Expr::State(target, _) => assert!(target.index() < screen.targets.len()),
            Expr::EventResult | Expr::EventPayload => panic!("{expr:?} outside a handler"),
            _ => {}
        });
    }
    for (place, child) in widget.children.iter().enumerate() {
        let row = widget.repeat.as_ref().filter(|_| place == 0);
        locals.extend(row.map(|row| row.locals.len()));
        check_reach(screen, *child, locals);
        row.inspect(|_| _ = locals.pop());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn damage_gives_faults_or_a_whole_project_and_a_reload_agrees(
        fixture in prop_oneof![Just(FIXTURES[0]), prop::sample::select(FIXTURES)],
        mutations in prop::collection::vec((0..9_u8, any::<Index>(), any::<Index>()), 1..5),
    ) {
        let files = files(fixture);
        let mut sources = Sources::new(files.iter().copied().collect::<MemorySource>());
        let (mut compiler, mut text) = (Compiler::new(), files[0].1.to_owned());
        compiler.compile(&sources);
        for mutation in mutations {
            text = mutate(&text, mutation);
            sources.edit(Layer::PROJECT, files[0].0, &text);
            let compiled = compiler.compile(&sources);
            prop_assert_eq!(&compiled.diagnostics, &compile(&sources).diagnostics);
            prop_assert!(compiled.project.is_some() || compiled.diagnostics.has_errors());
            for (_, screen) in compiled.project.iter().flat_map(|project| project.screens.iter()) {
                check_reach(screen, Screen::ROOT, &mut vec![screen.locals.len()]);
            }
        }
    }

    #[test]
    fn a_file_that_is_read_again_equals_one_read_afresh(
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, prop::sample::select(TYPED)), 40),
    ) {
        let file = |text: &str| TextFile::new("a.kdl", text);
        let read = |text: &str| Document::read(file(text), "a.kdl".into(), Author::BuiltIn);
        for (at, erased, typed) in edits {
            let mut text = AMENDED.to_owned();
            let at = at.index(text.len() - erased);
            text.replace_range(at..at + erased, typed);
            let (again, fresh) = (read(AMENDED).read_again(file(&text)), read(&text));
            prop_assert_eq!(again.nodes, fresh.nodes, "{}", text);
            prop_assert_eq!((again.allowances, again.faults.len()), (fresh.allowances, fresh.faults.len()));
        }
    }
}
