//! What `extend` makes of screens, within a project and from overlays.

use super::{compile, single, sound};
use crate::model::{Expr, Label, Project, Screen, Step, WidgetId};
use crate::{MemorySource, Rule, Severity, Sources};

const GAME: &str = r#"
    action note { string what }
    data { list saves key=id { number id }; number fps }
    component window {
        params { string title }
        column frame { label heading text=$title; slot; column foot { slot footer } }
    }
    component tip { row bar { label hint } }
    screen main focus=credits {
        use window as=w title=Main {
            menu items {
                button play next-up=credits { emit note what=game }
                button credits { pop rolled }
            }
        }
        use tip
    }
    screen other {
        use window title=Other
        list saves of=$saves as=save { button load { push main { on rolled { pop } } } }
        option fps value=$fps { item 30; item 60 }
    }
"#;

/// The game, with an overlay called `mod1`, `mod2` … for each text.
fn modded(overlays: &[&str]) -> Sources {
    overlays.iter().zip(1..).fold(single(GAME), |sources, (text, number)| {
        let files = MemorySource::new().with("screens/mod.kdl", text);
        sources.with_overlay(format!("mod{number}"), files)
    })
}

/// Each widget's name, or else its kind, with its children in brackets.
fn outline(project: &Project, screen: &str) -> String {
    fn children(screen: &Screen, id: WidgetId) -> String {
        let child = |id: &WidgetId| {
            let name = screen[*id].name.clone().unwrap_or(screen[*id].kind.to_string().into());
            format!("{name}({})", children(screen, *id)).replace("()", "")
        };
        screen[id].children.iter().map(child).collect::<Vec<_>>().join(" ")
    }
    children(project.screens.get(screen).unwrap(), Screen::ROOT)
}

#[track_caller]
fn assert_main_has(overlays: &[&str], part: &str) {
    let outline = outline(&sound(&modded(overlays)), "main");
    assert!(outline.contains(part), "{outline}");
}

fn widget<'p>(project: &'p Project, screen: &str, name: &str) -> &'p crate::model::Widget {
    let mut widgets = project.screens.get(screen).unwrap().widgets.iter();
    widgets.find(|widget| widget.name.as_deref() == Some(name)).unwrap()
}

#[test]
fn widgets_go_where_they_are_put() {
    for (edits, part) in [
        ("insert after=play { box a; box b }", "items(play a b credits)"),
        ("insert before=play { box a }", "items(a play credits)"),
        ("insert into=items { box a }", "items(play credits a)"),
        ("insert into=w { box a }", "credits) a foot"),
        ("insert before=w { box a }", "a frame("),
        ("insert after=w.heading { box a }", "heading a items"),
        ("insert into=foot { box a }", "foot(a)"),
        ("insert after=hint { box a }", "bar(hint a)"),
        ("insert into=main { box a }", "bar(hint) a"),
        ("insert after=play { let n 1; box a width=$n; box b width=$n }", "play a b"),
        ("insert after=a { box b }; insert after=play { box a }", "play a b credits"),
        ("remove credits", "items(play)"),
        ("remove items; insert after=items { box a }", "heading a foot"),
        ("remove play; insert after=credits { box play }; patch play width=1", "(credits play)"),
    ] {
        assert_main_has(&[&format!("extend main {{ {edits} }}")], part);
    }
}

#[test]
fn a_component_changes_everywhere_and_an_instance_only_there() {
    let project =
        sound(&modded(&["extend window { insert after=heading { label a text=$title } }
        extend main { remove w.foot }
        extend tip { insert into=tip { box b } }"]));
    assert_eq!(outline(&project, "main"), "frame(heading a items(play credits)) bar(hint b)");
    assert!(outline(&project, "other").starts_with("frame(heading a foot)"));
}

#[test]
fn rows_choices_and_built_ins_can_be_extended() {
    let project = sound(&modded(&["extend other {
            insert after=saves.load { label id text=$save.id }
            insert into=saves { empty { label none } }
            patch saves { on activate { emit note what=\"{plain($save.id)}\" } }
            insert after=fps.60 { item 120 }
        }
        extend ui-keyboard { insert into=ui-keyboard { box emoji } }"]));
    let other = outline(&project, "other");
    assert!(other.contains("(load id) empty(none)) fps(item item item)"), "{other}");
    assert!(outline(&project, "ui-keyboard").ends_with("emoji"));
}

#[test]
fn a_patch_outranks_what_is_there_and_its_handlers_follow() {
    let project = sound(&modded(&[
        "extend main { patch play enabled=#false { emit note what=a }; patch w title=New }",
        "extend main { patch play enabled=#true { on activate { emit note what=b } } }",
    ]));
    let play = widget(&project, "main", "play");
    let overlays = play.handlers.iter().map(|handler| match &handler.steps[0] {
        Step::Emit(_, _, overlay) => overlay.as_deref(),
        other => panic!("{other:?}"),
    });
    assert_eq!(overlays.collect::<Vec<_>>(), [None, Some("mod1"), Some("mod2")]);
    assert!(play.attributes.enabled);
    assert_eq!(
        widget(&project, "main", "heading").label,
        Label::Text(Expr::Constant("New".into()))
    );
}

#[test]
fn each_overlays_drafts_add_to_the_screens() {
    let project = sound(&modded(&[
        "data { bool a }; extend main { patch main edits=a }",
        "data { bool b }; extend main { patch main edits=b }",
    ]));
    assert_eq!(project.screens.get("main").unwrap().edits.len(), 2);
}

#[test]
fn later_overlays_build_on_earlier_ones() {
    let first = "extend main { insert after=play { box a } }";
    assert_main_has(&[first, "extend main { insert into=a { box b } }"], "play a(b) credits");
    assert_main_has(&[first, "extend main { remove a }"], "play credits");
}

#[test]
fn a_target_that_is_gone_is_a_warning_in_an_overlay() {
    for (overlays, file) in [
        (["extend main { remove play }", "extend main { insert after=play { box a } }"], "mod2"),
        (["extend main { patch a width=1 }", "extend main { insert into=w { box a } }"], "mod1"),
        (["extend gone { remove a }", ""], "mod1"),
        (["extend other { remove fps }", "screen other { box fps }"], "mod1"),
    ] {
        let compiled = compile(&modded(&overlays));
        let [fault] = &compiled.diagnostics[..] else { panic!("{}", compiled.diagnostics) };
        assert_eq!(fault.severity, Severity::Warning);
        assert!(fault.location.file.starts_with(file) && compiled.project.is_some());
    }
}

#[test]
fn warnings_hide_no_error() {
    let edits = "remove gone\n".repeat(2000);
    let text = format!("extend main {{ {edits} insert into=w {{ buton a }} }}");
    assert!(compile(&modded(&[&text])).project.is_none());
}

#[test]
fn an_overlay_answers_for_its_clash_with_a_later_widget() {
    let faults = compile(&modded(&["extend main { insert before=play { box play } }"])).diagnostics;
    assert_eq!(faults[0].location.to_string(), "mod1/screens/mod.kdl:1:40");
}

#[test]
fn a_screen_that_replaces_another_drops_the_projects_extensions() {
    let files = MemorySource::new().with("screens/a.kdl", "screen main { box b }");
    let game = single("screen main { box a }; extend main { insert after=a { box b } }");
    assert_eq!(outline(&sound(&game), "main"), "a b");
    assert_eq!(outline(&sound(&game.with_overlay("mod", files)), "main"), "b");
}

#[test]
fn long_chains_of_edits_work_or_stop_at_a_limit() {
    let chain = |place: &str, length: usize| {
        let edits = (0..length).map(|n| format!("insert {place}=b{n} {{ box b{} }}\n", n + 1));
        let edits: String = edits.collect();
        compile(&single(&format!("screen main {{ box b0 }}; extend main {{ {edits} }}")))
    };
    assert_eq!(
        chain("after", 100).project.unwrap().screens.get("main").unwrap().widgets.len(),
        102
    );
    assert_eq!(chain("into", 100).diagnostics[0].rule, Rule::Limit);
    assert_eq!(chain("after", 5000).diagnostics[0].rule, Rule::Limit);
}
