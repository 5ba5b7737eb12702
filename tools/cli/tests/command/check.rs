use menuet::schema::FileKind;
use serde_json::json;

use crate::project::{Project, REPOSITORY};

#[test]
fn a_sound_project_has_nothing_to_report() {
    let project = Project::of("screen main { button play }");
    assert_eq!(project.menuet("check").exits(0), "0 errors, 0 warnings\n");
    assert_eq!(project.menuet("check --format json").json(0), json!([]));
}

#[test]
fn every_fault_is_reported_in_one_run() {
    let project = Project::empty()
        .with("ui/screens/main.kdl", "screen main {\n    buton a\n    button b { push gone }\n}");
    let text = project.menuet("check ui").exits(1);
    assert!(text.contains("2 |     buton a") && text.ends_with("2 errors, 0 warnings\n"), "{text}");

    let mut faults = project.menuet("check ui --format json").json(1);
    assert!(faults[0]["message"].take().as_str().unwrap().contains("buton"));
    let expected = json!({
        "rule": "unknown-node", "severity": "error", "message": null, "file": "screens/main.kdl",
        "line": 2, "column": 5, "help": "did you mean `button`?",
    });
    assert_eq!((&faults[0], &faults[1]["rule"]), (&expected, &json!("unknown-name")));
}

#[test]
fn a_warning_fails_only_when_denied() {
    let project = Project::of("screen main { button play }").with("locales/english/a.ftl", "a = A");
    assert_eq!(project.menuet("check --format json").json(0)[0]["severity"], "warning");
    project.menuet("check --deny-warnings").exits(1);
}

#[test]
fn sample_data_is_checked_against_its_declarations() {
    let project = Project::of("data { number gold }\nscreen main { label text=$gold }")
        .with("screens/sample.toml", "\ngold = \"much\"");
    let fault = &project.menuet("check --format json").json(1)[0];
    assert_eq!((&fault["file"], &fault["line"]), (&json!("screens/sample.toml"), &json!(2)));
}

#[test]
fn github_gets_a_line_for_each_fault_with_its_path_from_here() {
    let project = Project::empty()
        .with("u,i/screens/main.kdl", "screen main {\n  label a width=50% font-size=8\n}");
    assert_eq!(
        project.menuet("check u,i --format github").exits(1),
        "::error file=u%2Ci/screens/main.kdl,line=2,col=17,title=syntax::\
         a percentage needs quotes%0Awrite `\"50%25\"`\n"
    );
    let warned = project.menuet("check u,i --format github --fix").exits(0);
    assert!(warned.starts_with("::warning ") && warned.contains("title=small-text::"), "{warned}");
}

#[test]
fn presets_and_pseudo_locales_ask_for_more() {
    let project = Project::of("screen main { button play width=150 font-size=16 }")
        .with("locales/en.ftl", "play = Start a game");
    let rule = |options: &str| {
        project.menuet(&format!("check --format json {options}")).json(0)[0]["rule"].clone()
    };
    assert_eq!(rule("--preset steam-deck"), json!(null));
    assert_eq!(rule("--preset console"), "small-text");
    assert_eq!(rule("--locale en-XA"), "text-overflow");
}

#[test]
fn split_screens_and_other_data_can_be_tried() {
    let project = Project::of(
        "stack hud root=hud open=#true players=split
         screen hud { button play text=Resume width=150 font-size=16 }",
    )
    .with("large.toml", "ui.text-scale = 2\n")
    .with("wrong.toml", "gold = 2\n");
    let fault = |options: &str, status| {
        project.menuet(&format!("check --format json {options}")).json(status)[0].clone()
    };
    assert_eq!(fault("", 0), json!(null));
    assert_eq!(fault("--players 4", 0)["rule"], "small-text");
    assert_eq!(fault("--data large.toml", 0)["rule"], "text-overflow");
    assert_eq!(fault("--data wrong.toml", 1)["file"], "wrong.toml");
}

#[test]
fn the_graph_has_each_way_to_a_screen_once() {
    let project = Project::of(
        "screen main { button a { push load-game }; button b { push load-game; replace end } }
         screen load-game; screen end; screen hud entry=#true",
    );
    let graph = project.menuet("graph").exits(0);
    let arrows: Vec<_> = graph.lines().map(str::trim).filter(|line| line.contains("->")).collect();
    let end = graph.lines().find_map(|line| line.trim().strip_suffix("[\"end\"]")).unwrap();
    let replace = format!("main -->|replace| {end}");
    assert_eq!(arrows, ["_stack0 -.-> main", "main --> load-game", &replace, "_game -.-> hud"]);
    assert!(graph.starts_with("flowchart LR\n") && end != "end", "{graph}");
}

#[test]
fn the_demo_is_fit_for_a_handheld_and_a_television_with_nothing_silenced() {
    let project = Project::empty();
    // Text that suits the television is larger than the handheld asks for, whose size is a default.
    for arguments in ["check --deny-warnings --preset console", "fmt --check"] {
        let mut command = project.command(crate::project::MENUET);
        let output = command.args(arguments.split(' ')).arg(REPOSITORY).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
    let sources = menuet::Sources::new(menuet::Folder::new(REPOSITORY));
    for file in sources.files(&mut menuet::Diagnostics::new()) {
        if matches!(file.kind, FileKind::Config | FileKind::Declarations) {
            let text = sources.text(file.layer, &file.path).unwrap().text;
            assert!(!text.replace(' ', "").contains("allow="), "{} silences a rule", file.path);
        }
    }
}
