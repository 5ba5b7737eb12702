use crate::project::Project;

const SCREENS: &str = "screen main { menu { button play; button quit } }";
const SCENARIOS: &str = r#"test "right" { press down; expect focus quit }
test "wrong" {
    press down
    expect focus play
}"#;

#[test]
fn a_wrong_expectation_fails_and_shows_its_line() {
    let project = Project::of(SCREENS).with("screens/main.test.kdl", SCENARIOS);
    let text = project.menuet("test").exits(1);
    assert!(text.starts_with("ok    screens/main.test.kdl: right\nFAIL  "), "{text}");
    assert!(text.contains("screens/main.test.kdl:4") && text.contains("quit"), "{text}");
    assert!(text.ends_with("\n1 passed, 1 failed\n"), "{text}");
}

#[test]
fn a_filter_picks_scenarios_by_name() {
    let project = Project::of(SCREENS).with("screens/main.test.kdl", SCENARIOS);
    assert!(project.menuet("test --filter righ").exits(0).ends_with("\n1 passed, 0 failed\n"));
    assert_eq!(project.menuet("test --filter neither").exits(1), "0 passed, 0 failed\n");
}

#[test]
fn finding_no_scenario_is_a_failure() {
    assert_eq!(Project::of(SCREENS).menuet("test").exits(1), "0 passed, 0 failed\n");
}
