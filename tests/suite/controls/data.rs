//! The game hands over data and rows, and hears what the player changed.

use menuet::{Binding, Error, Input, Menus, NamedKey, Notice, Player, Point};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::host::{focus, menus, notices, press, problems, widget};

const SCREENS: &str = r#"
data {
    number audio.volume default=50 min=0 max=100
    choice audio.output-mode stereo surround
    color shirt per-player=#true
    list saves key=id { number id; string name }
    list log { string line }
}
hotkey jump key=j group=game
screen main {
    column width=400 {
        list rows of=$saves as=save height=200 { button load text=$save.name height=40 }
        slider volume value=$audio.volume
        keybind jump
        label detail text="{state('rows').row.name}"
    }
}
screen linked {
    list first of=$saves as=save { button load text=$save.name }
    each second of=$log as=entry where="{state('first').focused}" { label line text=$entry.line }
    each third of=$log as=entry where="{state('first').focused}" { label line text=$entry.line }
}
"#;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Save {
    id: u64,
    name: String,
}

fn save(id: u64, name: &str) -> Save {
    Save { id, name: name.into() }
}

fn with_saves(count: u64) -> Menus {
    let mut menus = menus(SCREENS);
    menus.set("saves", &(0..count).map(|id| save(id, "Save")).collect::<Vec<_>>()).unwrap();
    menus.focus("rows.0.load", Player::ONE).unwrap();
    notices(&mut menus);
    menus
}

fn refusal(result: Result<(), Error>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn a_wrong_value_is_refused_by_its_path_and_changes_nothing() {
    let mut menus = with_saves(2);
    let before = menus.widgets();
    for (path, value, named) in [
        ("audio.volume", json!("loud"), "`audio.volume`"),
        ("audio.output-mode", json!("mono"), "`audio.output-mode`"),
        ("audio", json!({ "volume": 1, "output_mode": 7 }), "`audio.output-mode`"),
        ("shirt", json!("plaid"), "`shirt`"),
        ("saves", json!([{ "id": 1, "name": "a" }, { "id": "two" }]), "`saves[1].id`"),
        ("saves", json!([{ "id": (1_u64 << 53) + 1 }]), "`saves[0].id`"),
        ("ui.device", json!("pad"), "read-only"),
        ("audio.volum", json!(1), "did you mean `audio.volume`"),
    ] {
        let error = refusal(menus.set(path, &value));
        assert!(error.contains(named), "{error}");
        assert_eq!(menus.widgets(), before, "{path}");
    }
    assert!(menus.set("audio.volume", &f64::NAN).is_err());
}

#[test]
fn a_struct_sets_all_under_a_prefix_and_each_player_has_their_own() {
    let (mut menus, two) = (menus(SCREENS), Player::new(2).unwrap());
    menus.set("audio", &json!({ "volume": 500, "output_mode": "surround" })).unwrap();
    assert_eq!(menus.get("audio.volume"), Ok(100));
    assert_eq!(menus.get("audio.output-mode"), Ok("surround".to_owned()));
    menus.set(("shirt", two), "red").unwrap();
    assert_ne!(menus.value(("shirt", two)), menus.value("shirt"));
}

#[test]
fn single_rows_come_change_and_go_and_focus_keeps_its_row() {
    let mut menus = with_saves(3);
    menus.insert_row("saves", Some(0), &save(7, "First")).unwrap();
    menus.insert_row("saves", None, &save(8, "Last")).unwrap();
    menus.set_row("saves", 0, &save(0, "Renamed")).unwrap();
    assert_eq!(focus(&mut menus), "rows.0.load");
    assert_eq!(widget(&mut menus, "detail").text.unwrap(), "Renamed");
    menus.remove_row("saves", 0).unwrap();
    assert_eq!(focus(&mut menus), "rows.1.load");
    let expected = vec![save(7, "First"), save(1, "Save"), save(2, "Save"), save(8, "Last")];
    assert_eq!(menus.get("saves"), Ok(expected));
}

#[test]
fn a_wrong_row_call_says_why_and_changes_nothing() {
    let (mut menus, row) = (with_saves(2), save(9, "New"));
    for (result, says) in [
        (menus.insert_row("saves", Some(3), &row), "it has 2 rows"),
        (menus.insert_row("saves", None, &json!({ "id": true })), "`saves.id`"),
        (menus.insert_row("audio.volume", None, &row), "not a list"),
        (menus.set_row("saves", 5, &row), "no row has the key 5"),
        (menus.remove_row("saves", "one"), "its key"),
        (menus.remove_row("log", 0), "no row has the key 0"),
    ] {
        let error = refusal(result);
        assert!(error.contains(says), "{error}");
    }
    assert_eq!(menus.get("saves"), Ok(vec![save(0, "Save"), save(1, "Save")]));
}

#[test]
fn rows_with_one_key_are_reported_and_none_is_dropped() {
    let mut menus = with_saves(1);
    menus.set("saves", &[save(1, "a"), save(1, "b"), save(2, "c"), save(3, "d")]).unwrap();
    menus.insert_row("saves", None, &save(2, "e")).unwrap();
    menus.set_row("saves", 1, &save(3, "a")).unwrap();
    let problems = problems(&mut menus);
    assert_eq!(problems.len(), 3, "{problems:?}");
    assert!(problems.iter().all(|problem| problem.contains("saves")), "{problems:?}");
    let buttons = menus.widgets().into_iter().filter(|widget| widget.kind == "button");
    assert_eq!(buttons.filter_map(|button| button.text).collect::<String>(), "abcde");
}

#[test]
fn the_game_hears_of_the_players_changes_and_not_of_its_own() {
    let mut menus = menus(SCREENS);
    notices(&mut menus);
    menus.set("audio.volume", &10).unwrap();
    press(&mut menus, NamedKey::Right);
    for key in [NamedKey::Down, NamedKey::Enter, NamedKey::F5] {
        press(&mut menus, key);
    }
    let mut heard = notices(&mut menus);
    heard.retain(|notice| !matches!(notice, Notice::Sound { .. }));
    let player = Player::ONE;
    let changed = Notice::DataChanged { path: "audio.volume".into(), player };
    assert_eq!(heard, [changed, Notice::Rebound { hotkey: "jump".into(), player }]);
    let bindings = menus.bindings("jump", player).unwrap();
    assert!(matches!(bindings[..], [Binding::Key(chord)] if chord.key == NamedKey::F5.into()));
}

#[test]
fn lists_that_read_anothers_state_settle() {
    let mut menus = with_saves(2);
    menus.set("log", &json!([{ "line": "hello" }])).unwrap();
    menus.stack("main").unwrap().push("linked", &()).unwrap();
    assert_eq!(problems(&mut menus), [""; 0]);
    assert!(widget(&mut menus, "third.0.line").visible);
}

#[test]
fn changing_one_row_binds_only_that_row_and_the_same_data_does_nothing() {
    let mut menus = with_saves(10_000);
    let before = menus.work();
    menus.set_row("saves", 2, &save(2, "Save")).unwrap();
    assert!(!menus.update(0.0));
    assert_eq!(menus.work(), before);
    menus.set_row("saves", 2, &save(2, "Other")).unwrap();
    menus.update(0.0);
    let after = menus.work();
    assert_eq!((after.widgets_built, after.shapings), (before.widgets_built, before.shapings + 1));
    assert!(after.binds - before.binds <= 2, "{after:?} after {before:?}");
}

#[test]
fn a_million_rows_scroll_exactly_for_the_work_of_ten_thousand() {
    let travel = |count: u64| {
        let mut menus = with_saves(count);
        press(&mut menus, NamedKey::End);
        menus.input(Input::PointerMoved(Point::new(10.0, 190.0)));
        for _ in 0..20 {
            menus.input(Input::Pan(Point::new(0.0, -7.0)));
            menus.update(1.0 / 60.0);
        }
        let work = menus.work();
        let last = menus.focused(Player::ONE).unwrap();
        assert_eq!(last.path, format!("rows.{}.load", count - 1));
        assert_eq!(widget(&mut menus, &format!("rows.{}.load", count - 5)).rect.y, 140.0);
        (menus, (work.widgets_built, work.binds, work.layouts))
    };
    let (mut full, work) = travel(1_000_000);
    assert_eq!(work, travel(10_000).1);
    assert!(refusal(full.insert_row("saves", None, &save(0, ""))).contains("limit"));
}

#[test]
fn a_prefix_reads_as_a_struct() {
    #[derive(serde::Deserialize, Debug, PartialEq)]
    struct Video {
        frame_cap: u32,
        sun: Sun,
    }
    #[derive(serde::Deserialize, Debug, PartialEq)]
    struct Sun {
        shafts: bool,
    }
    let mut menus = menus(
        "data { number video.frame-cap default=60; bool video.sun.shafts; bool video-x }\nscreen main",
    );
    menus.set("video.sun.shafts", &true).unwrap();
    assert_eq!(menus.get("video"), Ok(Video { frame_cap: 60, sun: Sun { shafts: true } }));
    assert!(menus.get::<Video>("vid").is_err());
}
