use serde_json::json;

use crate::project::Project;

#[test]
fn json_has_the_shown_widgets_in_window_pixels() {
    let project = Project::of(
        "screen main {
            column x=10 y=20 width=200 {
                button hidden visible=#false
                button play text=Play height=50
            }
        }",
    );
    let entry = |path, kind, rect: [f32; 4], text, focused| json!({ "path": path, "kind": kind, "rect": rect, "text": text, "focused": focused });
    let expected = json!([
        entry(None, "screen", [0.0, 0.0, 2560.0, 1440.0], None, false),
        entry(None, "column", [20.0, 40.0, 400.0, 100.0], None, false),
        entry(Some("play"), "button", [20.0, 40.0, 400.0, 100.0], Some("Play"), true),
    ]);
    assert_eq!(
        project.menuet("tree --screen main --size 2560x1440 --format json").json(0),
        expected
    );
    assert!(project.menuet("tree --screen main").exits(0).contains("play"));
}

#[test]
fn text_follows_the_locale_the_sample_and_a_data_file() {
    let project = Project::of(
        "data { number gold; number gems }
        screen main { button play }
        screen purse { params { string who }; label wealth { with who=$who gold=$gold gems=$gems } }",
    )
    .with("locales/en.ftl", "wealth = { $who } has { $gold } and { $gems }")
    .with("locales/de.ftl", "wealth = { $who } hat { $gold } und { $gems }")
    .with("screens/sample.toml", "gold = 1\ngems = 2\n[params.purse]\nwho = \"Ada\"")
    .with("rich.json", r#"{ "gold": 5000 }"#);
    let text = |options| {
        project.menuet(&format!("tree --screen purse --format json {options}")).json(0)[1]["text"]
            .take()
    };
    assert_eq!(text(""), "Ada has 1 and 2");
    assert_eq!(text("--locale de_AT --data rich.json"), "Ada hat 5.000 und 2");
    assert!(text("--locale en-xa").as_str().unwrap().contains("ĥ"));
}

#[test]
fn a_screen_is_shown_on_the_stack_that_it_is_pushed_on() {
    let project = Project::of(
        r#"stack front root=main open=#true
        stack retro root=arcade order=1 canvas="640 360"
        screen main; screen arcade { button more { push scores } }
        screen scores { box frame width=10 height=10 }"#,
    );
    let frame = &project.menuet("tree --screen scores --format json").json(0)[1];
    assert_eq!(frame["rect"], json!([0.0, 0.0, 20.0, 20.0]));
}
