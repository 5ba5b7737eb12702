//! The settings file as players leave it, and as crashes do.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use menuet::{Menus, NamedKey, Player};
use tempfile::TempDir;

use super::host::{menus, press, problems};

const SCREENS: &str = r#"
data {
    number audio.volume default=50 min=0 max=100 step=10 saved=#true
    choice video.shadows off low high default=low saved=#true
    bool video.fullscreen saved=#true
    string first saved=#true
    string last saved=#true
}
hotkey jump key=j group=game
screen main { slider volume value=$audio.volume }
"#;

struct Place {
    folder: TempDir,
    file: PathBuf,
}

impl Place {
    fn holding(text: Option<&str>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("settings.toml");
        text.into_iter().for_each(|text| fs::write(&file, text).unwrap());
        Self { folder, file }
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }
}

fn start(file: &Path) -> Menus {
    let mut menus = menus(SCREENS);
    menus.use_settings_file(file);
    menus
}

fn shadows(menus: &mut Menus) -> String {
    menus.get("video.shadows").unwrap()
}

#[test]
fn only_the_players_change_is_written_and_soon() {
    let place = Place::holding(None);
    let mut menus = start(&place.file);
    menus.set("video.fullscreen", &true).unwrap();
    menus.update(5.0);
    assert!(!place.file.exists());
    press(&mut menus, NamedKey::Right);
    menus.update(0.5);
    assert_eq!(place.text(), "version = 1\n\n[data]\n\"audio.volume\" = 60\n");
    assert_eq!(problems(&mut menus), [""; 0]);
}

#[test]
fn two_running_copies_lose_nothing() {
    let place = Place::holding(None);
    let (mut one, mut other) = (start(&place.file), start(&place.file));
    press(&mut one, NamedKey::Right);
    other.set_as_player("video.shadows", "high").unwrap();
    one.flush_settings();
    drop(other);
    let mut next = start(&place.file);
    assert_eq!((next.get("audio.volume"), shadows(&mut next)), (Ok(60), "high".into()));
}

#[test]
fn a_bad_value_is_reported_and_costs_only_itself() {
    let place = Place::holding(Some(
        "[data]\naudio.volume = 900\nvideo.shadows = 'ultra'\nvideo.fullscreen = true\n\
         [player-1.hotkeys]\njump = ['key:no-such-key']\nconfirm = []\n",
    ));
    let mut menus = start(&place.file);
    assert_eq!((menus.get("audio.volume"), menus.get("video.fullscreen")), (Ok(100), Ok(true)));
    assert_eq!(shadows(&mut menus), "low");
    assert_eq!(menus.bindings("confirm", Player::ONE).unwrap().len(), 3);
    let problems = problems(&mut menus).join("\n");
    assert!(["`video.shadows`", "`jump`", "`confirm`"].iter().all(|name| problems.contains(name)));
}

#[test]
fn what_an_older_or_newer_game_wrote_survives() {
    for (version, kept) in [("", "version = 1"), ("version = 7\n", "version = 7")] {
        let theirs = "# Mine\n[data]\n\"video.shadows\" = \"high\" # too\n\"video.rays\" = 3\n";
        let place = Place::holding(Some(&format!("{version}{theirs}")));
        let mut menus = start(&place.file);
        assert_eq!(shadows(&mut menus), "high");
        press(&mut menus, NamedKey::Left);
        drop(menus);
        let text = place.text();
        assert!([kept, theirs, "= 40"].iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn a_damaged_file_is_kept_aside_and_its_sound_lines_are_used() {
    let damaged = "[data]\n\"video.shadows\" = \"high\"\n\"audio.volume\" = = 3\n";
    let place = Place::holding(Some(damaged));
    let beside = |name| place.folder.path().join(name);
    fs::write(beside("settings.toml.damaged-1"), "earlier").unwrap();
    let mut menus = start(&place.file);
    assert!(problems(&mut menus)[0].contains("damaged"));
    press(&mut menus, NamedKey::Left);
    drop(menus);
    assert_eq!(fs::read_to_string(beside("settings.toml.damaged-1")).unwrap(), "earlier");
    assert_eq!(fs::read_to_string(beside("settings.toml.damaged-2")).unwrap(), damaged);
    let mut next = start(&place.file);
    assert_eq!((next.get("audio.volume"), shadows(&mut next)), (Ok(40), "high".into()));
}

#[test]
fn a_read_only_file_is_reported_and_written_once_it_can_be() {
    let before = "[data]\n\"video.shadows\" = \"high\"\n";
    let place = Place::holding(Some(before));
    let writable = fs::metadata(&place.file).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&place.file, read_only).unwrap();
    let mut menus = start(&place.file);
    press(&mut menus, NamedKey::Left);
    menus.update(1.0);
    assert!(problems(&mut menus)[0].contains("read-only"));
    assert_eq!((menus.get("audio.volume"), &*place.text()), (Ok(40), before));
    fs::set_permissions(&place.file, writable).unwrap();
    menus.update(30.0);
    assert!(place.text().contains("= 40"));
}

#[test]
fn a_path_that_cannot_be_read_is_reported_and_left_alone() {
    let place = Place::holding(None);
    fs::create_dir(&place.file).unwrap();
    let mut menus = start(&place.file);
    press(&mut menus, NamedKey::Left);
    assert!(problems(&mut menus)[0].contains("settings.toml"));
    drop(menus);
    assert!(place.file.is_dir());
}

/// Tells a copy of this test, run as a child, which file to keep saving.
const CHILD_FILE: &str = "MENUET_TEST_SAVE_TO";
const SAVED: &str = "saved once";

/// Long, so that a write takes a while, and different for each `round` from end to end.
fn text_of(round: u32) -> String {
    format!("{round:08} ").repeat(2000)
}

/// Ends by itself in the end, in case the parent is gone.
fn keep_saving(file: &Path) {
    let mut menus = start(file);
    for round in 0..20_000 {
        menus.set_as_player("first", &text_of(round)).unwrap();
        menus.set_as_player("last", &text_of(round)).unwrap();
        menus.flush_settings();
        if round == 0 {
            println!("{SAVED}");
        }
    }
}

#[test]
fn a_process_killed_while_it_saves_leaves_the_old_file_or_the_new_one() {
    if let Some(file) = env::var_os(CHILD_FILE) {
        return keep_saving(file.as_ref());
    }
    let place = Place::holding(Some("# Mine\n[data]\n\"video.shadows\" = \"high\"\n"));
    for kill in 0..30 {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["--exact", "--nocapture", thread::current().name().unwrap()])
            .env(CHILD_FILE, &place.file)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with(SAVED)), "the child never saved");
        thread::sleep(Duration::from_micros(kill * 730));
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success());

        let mut menus = start(&place.file);
        assert_eq!(problems(&mut menus), [""; 0]);
        let [first, last] = ["first", "last"].map(|path| menus.get::<String>(path).unwrap());
        assert!(first == text_of(first[..8].parse().unwrap()) && last == first);
        assert_eq!(shadows(&mut menus), "high");
        assert!(place.text().contains("# Mine"));
    }
    // The file, its lock, and at most one that was being written.
    assert!(fs::read_dir(place.folder.path()).unwrap().count() <= 3);
}

#[test]
fn what_is_reset_leaves_the_file_and_so_follows_a_later_default() {
    let place = Place::holding(Some("[data]\n\"audio.volume\" = 60\nfirst = 'a'\nlast = 'z'\n"));
    let mut menus =
        menus(&SCREENS.replace("screen main {", "screen main { on cancel { reset $audio };"));
    menus.use_settings_file(&place.file);
    press(&mut menus, NamedKey::Escape);
    menus.reset("first", Player::ONE).unwrap();
    menus.flush_settings();
    let text = place.text();
    assert!(!text.contains("volume") && !text.contains("first") && text.contains("last"), "{text}");
}
