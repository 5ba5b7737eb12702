//! Holds what `unused` says of layout properties against what the layout does with them.

use menuet::schema::{Compiler, Rule};
use menuet::{MemorySource, Menus, Options, Rect, Sources};

const DATA: &str = "data { bool on; number amount; list rows { bool b; row; row } }\n";

/// Each has its properties at `%`, and its children at `…`.
const CONTAINERS: &[&str] = &[
    "column % { … }",
    "row % { … }",
    "grid columns=\"90 90\" % { … }",
    "layers % { … }",
    "box % { … }",
    "scroll % { … }",
    "menu % { … }",
    "menu layout=row % { … }",
    "menu layout=grid columns=\"90 90\" % { … }",
    "menu layout=ring % { … }",
    "button % { … }",
];
const LEAVES: &[&str] = &[
    "label text=Text %",
    "spacer %",
    "list of=$rows % { box width=40 height=40 }",
    "image src=none %",
    "toggle text=Text value=$on %",
    "slider text=Text value=$amount %",
    "prompt hotkey=up text=Text %",
];
const OF_PARENTS: &[&str] = &["align=end", "justify=end", "gap=7", "wrap=#true"];
const OF_CHILDREN: &[&str] = &["anchor=center", "grow=1", "shrink=1", "align-self=end", "span=2"];

/// `widget` with room to spare and with too little, given its `own` properties and a `child`'s.
fn screen_body(widget: &str, own: &str, child: &str) -> String {
    let children = format!("box width=40 height=40 {child}; box width=60 height=60");
    let sized = |side| format!("width={side} height={side} {own}");
    [600, 70].map(|side| widget.replace('%', &sized(side)).replace('…', &children)).join("; ")
}

/// The box of each widget and of each thing drawn, and whether the linter found something idle.
fn outcomes(bodies: &[String]) -> Vec<(Vec<Rect>, bool)> {
    let screens = bodies.iter().enumerate();
    let screens = screens.map(|(n, body)| format!("screen s{n} entry=#true {{ {body} }}\n"));
    let text = DATA.to_owned() + &screens.collect::<String>();
    let sources: Sources = MemorySource::new().with("screens/main.kdl", text).into();
    let mut compiler = Compiler::new();
    let compiled = compiler.compile(&sources);
    let project = compiled.project.clone().unwrap_or_else(|| panic!("{}", compiled.diagnostics));
    let faults = menuet_lint::check_text(&sources, &compiler, compiled);
    let mut menus = Menus::from_project(project, Options::repeatable());
    let outcome = |n: usize| {
        menus.stack("main").unwrap().show_alone(&format!("s{n}"), &()).unwrap();
        menus.update(0.0);
        let mut rects: Vec<_> = menus.widgets().iter().map(|widget| widget.rect).collect();
        rects.extend(menus.draw_list().quads().iter().map(|quad| quad.rect));
        let mut own = faults.iter().filter(|fault| fault.location.line as usize == n + 2);
        (rects, own.any(|fault| fault.rule == Rule::Unused))
    };
    (0..bodies.len()).map(outcome).collect()
}

#[test]
fn a_property_is_reported_exactly_where_it_moves_nothing() {
    let mut wrong = Vec::new();
    for widget in CONTAINERS.iter().chain(LEAVES) {
        let of_children = OF_CHILDREN.iter().filter(|_| widget.contains('…'));
        let cases = OF_PARENTS.iter().map(|own| (*own, "")).chain(of_children.map(|it| ("", *it)));
        let cases: Vec<_> = [("", "")].into_iter().chain(cases).collect();
        let bodies: Vec<_> = cases.iter().map(|(own, of)| screen_body(widget, own, of)).collect();
        let outcomes = outcomes(&bodies);
        for (case, (rects, is_reported)) in cases.iter().zip(&outcomes).skip(1) {
            // A control's label grows, which may leave these nothing to move.
            let (is_idle, may_be_missed) = (*rects == outcomes[0].0, widget.contains("value="));
            if *is_reported != is_idle && !(is_idle && may_be_missed) {
                wrong.push(format!("{widget} with {case:?}: reported is {is_reported}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
