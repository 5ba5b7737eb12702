use serde_json::json;

use crate::project::Project;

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
