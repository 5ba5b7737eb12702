use serde_json::json;

use super::*;
use crate::{Chord, PadButton};

fn scenarios(text: &str) -> Result<Vec<Scenario>, Diagnostics> {
    read(&TextFile::new("screens/shop/a.test.kdl", text))
}

fn steps(text: &str) -> Result<Vec<Step>, Diagnostics> {
    scenarios(&format!("test a {{\n    {text}\n}}")).unwrap().remove(0).steps
}

fn widget(path: &str) -> Widget {
    Widget { path: path.into(), player: None }
}

#[test]
fn reads_every_step() {
    use Command::*;
    let input = |control, player| Input { control, player };
    let arguments = json!({ "b": 1, "c": "{$d}" }).as_object().unwrap().clone();
    for (text, command) in [
        (
            "show a stack=s b=1 c=\"{$d}\"",
            Show { screen: "a".into(), stack: Some("s".into()), arguments },
        ),
        ("open s player=2", Open { stack: "s".into(), player: Some(2) }),
        ("close s", Close { stack: "s".into(), player: None }),
        ("hold confirm player=8", Hold(input(Control::Hotkey("confirm".into()), Some(8)))),
        ("release pad=south", Release(input(Control::Pad(PadButton::South), None))),
        ("press key=1", Press(input(Control::Key(Chord::from_name("1").unwrap()), None))),
        ("stick -1 0.5", Stick { x: -1.0, y: 0.5, player: None }),
        ("point 7", Point(Target::Widget(widget("7")))),
        ("click 7 8.5", Click(Target::Position([7.0, 8.5]))),
        ("mouse-down", MouseDown),
        ("mouse-up", MouseUp),
        ("wheel -3", Wheel(-3.0)),
        ("type 007", Type("007".into())),
        ("wait 0.5", Wait(0.5)),
        ("frame 2", Frame(2.0)),
        ("set $a.b #true", Set(Datum { path: "a.b".into(), value: json!(true), player: None })),
        ("data \"../b.json\"", Data("screens/b.json".into())),
        ("window 640 480", Window { width: 640, height: 480 }),
        ("players 4", Players(4)),
        ("motion #true", Motion(true)),
        ("blur", Blur),
        ("unplug player=2", Unplug { player: Some(2) }),
        ("edit \"./a.kdl\" b \"\"", Edit { file: "a.kdl".into(), old: "b".into(), new: "".into() }),
        ("restart crash=#true", Restart { crash: true }),
    ] {
        let step = steps(text).unwrap().remove(0);
        assert_eq!((step.command, &*step.source), (command, text));
        assert_eq!((step.location.line, step.location.column), (2, 5));
    }
    let Together(inner) = steps("together { blur; mouse-up }").unwrap().remove(0).command else {
        panic!()
    };
    assert_eq!(inner.into_iter().map(|step| step.command).collect::<Vec<_>>(), [Blur, MouseUp]);
}

#[test]
fn reads_every_expectation() {
    use Expectation::*;
    let arguments = json!({ "id": 2 }).as_object().unwrap().clone();
    let states = vec![(WidgetState::Pressed, true), (WidgetState::Visible, false)];
    for (text, expectation) in [
        ("focus #null", Focus { path: None, player: None }),
        ("focus a.1 player=2", Focus { path: Some("a.1".into()), player: Some(2) }),
        ("screens stack=s", Screens { names: vec![], stack: Some("s".into()), player: None }),
        ("actions a b", Actions(vec!["a".into(), "b".into()])),
        ("action a id=2 player=1", Action { name: "a".into(), arguments, player: Some(1) }),
        ("value $a 0.5", Value(Datum { path: "a".into(), value: json!(0.5), player: None })),
        ("text a \"$$b\"", Text(widget("a"), "$$b".into())),
        ("shown a 1.50", Shown(widget("a"), "1.50".into())),
        ("state a visible=#false pressed=#true", State(widget("a"), states)),
        ("rect a 1 2 3 4", Rect(widget("a"), [1.0, 2.0, 3.0, 4.0])),
        ("in-view a", InView(widget("a"))),
        ("consumed #false", Consumed(false)),
        ("paused #true", Paused(true)),
        ("errors 0", Errors(0)),
        ("sounds", Sounds(vec![])),
    ] {
        assert_eq!(
            steps(&format!("expect {text}")).unwrap()[0].command,
            Command::Expect(expectation)
        );
    }
}

#[test]
fn a_malformed_step_is_located_and_explained() {
    for (text, at, help) in [
        ("prses down", "prses", "`press`"),
        ("focus a", "focus", "`expect focus`"),
        ("expect focsu a", "focsu", "`focus`"),
        ("expect state a presed=#true", "presed", "`pressed`"),
        ("expect state a", "expect", ""),
        ("press pad=suoth", "suoth", "`south`"),
        ("press key=ctrl+entr", "ctrl+entr", "`enter`"),
        ("press a plyer=1", "plyer", "`player`"),
        ("press a key=b", "key", ""),
        ("press a player=1 player=2", "player", ""),
        ("press a b", "b", "quotes"),
        ("players 9", "9", ""),
        ("wait 1e12", "1e12", ""),
        ("set gold 1", "gold", "`$gold`"),
        ("data \"../../../a.toml\"", "\"../../../a.toml\"", ""),
        ("together { wait 1 }", "wait", ""),
        ("blur { mouse-up }", "mouse-up", ""),
    ] {
        let [error] = &steps(text).unwrap_err()[..] else { panic!("{text}") };
        assert_eq!(&error.excerpt.text[error.excerpt.fault.clone()], at);
        assert!(error.help.as_deref().unwrap_or_default().contains(help), "{error}");
    }
}

#[test]
fn a_fault_fails_its_scenario_and_broken_syntax_its_file() {
    let read = scenarios("test a { nope }\ntest b { blur }\ntset c {}\ntest {}").unwrap();
    let passed: Vec<_> = read.iter().map(|scenario| scenario.steps.is_ok()).collect();
    assert_eq!(passed, [false, true, false, false]);
    assert_eq!(scenarios("test a { blur").unwrap_err()[0].rule, Rule::Syntax);
}
