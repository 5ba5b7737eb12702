//! Input at and past the limits, on a small stack.

use super::{compile, single, sound};
use crate::limits::{FIELDS, FILE_BYTES, MESSAGES, NESTING};
use crate::{Coloring, MemorySource, Rule};

fn on_small_stack(test: impl FnOnce() + Send) {
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(1 << 20).spawn_scoped(scope, test).unwrap();
    });
}

#[track_caller]
fn refuses(text: &str, words: &str) {
    on_small_stack(|| {
        let faults = compile(&single(text)).diagnostics;
        let is_refused = matches!(&faults[..], [only] if only.rule == Rule::Limit && only.message.contains(words));
        assert!(is_refused, "{words}: {}", faults.render(Coloring::Plain));
    });
}

fn lines(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|index| line(index, index + 1) + "\n").collect()
}

fn nested(open: &str, inside: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inside, &close.repeat(depth)].concat()
}

/// `c0` holds 2 to the power of `levels` copies of `leaf`.
fn doubling(levels: usize, leaf: &str) -> String {
    lines(levels, |a, b| format!("component c{a} {{ use c{b}; use c{b} }}"))
        + &format!("component c{levels} {{ {leaf} }}\n")
}

#[test]
fn the_deepest_legal_nesting_of_everything_at_once_compiles() {
    let calls = nested("abs(", "$n", ")", NESTING);
    let steps = nested("if #true { ", &format!("set $n \"{{{calls}}}\""), " }", NESTING - 4);
    let openings = nested(
        "push main { on cancel { ",
        &format!("set $n \"{{{calls}}}\""),
        " } }",
        NESTING / 2 - 2,
    );
    let text = lines(NESTING - 1, |a, b| {
        format!("component c{a} {{ column {{ use c{b} {{ slot }} }} }}")
    }) + &format!("component c{} {{ slot }}\n", NESTING - 1)
        + &format!(
            "data {{ number n }}\nscreen main {{ use c0 {{ button b {{ {steps}; {openings} }} }} }}"
        );
    on_small_stack(|| {
        let project = sound(&single(&text));
        assert_eq!(project.screens.get("main").unwrap().widgets.len(), NESTING + 1);
    });
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let chain = |count, body: &str| {
        lines(count, |a, b| {
            format!("component c{a} {{ {} }}", body.replace('@', &format!("use c{b}")))
        }) + &format!("component c{count} {{ box }}\nscreen main focus=x {{ use c0 }}")
    };
    refuses(&chain(10_000, "@"), "48 components");
    refuses(&chain(40, "column { row { box { @ } } }"), "48 widgets");
    let slots = nested("use a { ", "box", " }", 40);
    refuses(
        &format!(
            "component a {{ use b {{ slot }} }}\ncomponent b {{ slot }}\nscreen main {{ {slots} }}"
        ),
        "48 components",
    );
    for (open, close) in
        [("(", ")"), ("-", ""), ("abs(", ")"), ("true ? 1 : ", ""), ("1 + 1 * (", ")")]
    {
        refuses(
            &format!("screen main {{ label text=\"{{{}}}\" }}", nested(open, "1", close, 10_000)),
            "48 levels",
        );
    }
}

#[test]
fn components_that_multiply_are_refused_unbuilt() {
    refuses(&(doubling(40, "box") + "screen main { use c0 }"), "100000 widgets");
    refuses(&doubling(40, "box"), "100000 widgets");
    refuses(&(doubling(40, "") + "screen main { use c0 }"), "16 MiB");
    let screens = lines(100, |a, _| format!("screen s{a} {{ use c0 }}"));
    refuses(&(doubling(8, &"box;".repeat(300)) + &screens), "250000 widgets");
}

#[test]
fn expressions_that_multiply_are_refused() {
    let lets = lines(20, |a, b| format!("let v{b} \"{{$v{a} + $v{a}}}\""));
    refuses(&format!("screen main {{ let v0 1\n{lets} }}"), "10000 terms");
    let tokens = lines(20, |a, b| format!("t{b} @t{a} @t{a}"));
    refuses(&format!("tokens {{ t0 1\n{tokens} }}"), "10000 terms");
    let lets = lines(12, |a, b| format!("let v{b} \"{{$v{a} + $v{a}}}\""));
    refuses(
        &format!("screen main {{ let v0 1\n{lets}{} }}", "box x=$v12\n".repeat(1000)),
        "4000000 values",
    );
}

#[test]
fn long_chains_take_no_stack() {
    let styles =
        lines(10_000, |a, b| format!("style s{a} extends=s{b} width={a}")) + "style s10000\n";
    let lets = lines(10_000, |a, b| format!("let v{a} $v{b}"));
    on_small_stack(|| {
        _ = sound(&single(&format!("{styles}screen main {{ {lets} let v10000 1 }}")))
    });
}

#[test]
fn wide_declarations_are_refused() {
    refuses(
        &format!("action a {{ {} }}", lines(FIELDS + 9, |a, _| format!("bool b{a}"))),
        "1024 values",
    );
    refuses("hotkey a key=\"a b c d e\"", "4 bindings");
    refuses(&format!("screen main {{ label text=\"{}\" }}", "a".repeat(300_000)), "256 KiB");
}

#[test]
fn files_that_are_too_much_together_are_refused() {
    let comment = |start: &str| start.to_owned() + &"x".repeat(FILE_BYTES - start.len());
    let attributes = lines(MESSAGES / 4, |a, _| format!(" .a{a}=x"));
    for (path, text, count, words) in [
        ("screens/@.kdl", comment("//"), 4, "screen files are past the limit of 8 MiB"),
        ("locales/en/@.ftl", comment("# "), 9, "locale files are past the limit of 16 MiB"),
        ("locales/en/@.ftl", format!("m@ = x\n{attributes}"), 4, "limit of 500000 messages"),
    ] {
        let numbered = |text: &str, number: usize| text.replace('@', &number.to_string());
        let files: MemorySource =
            (0..count).map(|at| (numbered(path, at), numbered(&text, at))).collect();
        let compiled = compile(&files.with("screens/main.kdl", "screen main").into());
        assert!(compiled.project.is_none() && compiled.diagnostics[0].message.contains(words));
    }
}
