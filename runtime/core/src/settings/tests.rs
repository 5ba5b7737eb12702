use std::fs;
use std::path::Path;

use menuet_schema::model::Value;
use menuet_schema::{Binding, Chord, Color, MouseButton, PadButton, limits};

use super::*;
use crate::{Executor, Inline, Job, Threaded};

struct Place {
    folder: tempfile::TempDir,
    path: PathBuf,
}

impl Place {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { path: folder.path().join("settings.toml"), folder }
    }

    fn holding(contents: impl AsRef<[u8]>) -> Self {
        let place = Self::new();
        fs::write(&place.path, contents).unwrap();
        place
    }

    fn open(&self) -> SettingsFile {
        open(&self.path)
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

/// Runs jobs only when told to.
#[derive(Default)]
struct Held(Mutex<Vec<Job>>);

impl Executor for Held {
    fn run(&self, job: Job) {
        self.0.lock().unwrap().push(job);
    }
}

fn open(path: &Path) -> SettingsFile {
    SettingsFile::open(path, Jobs::new(Arc::new(Inline), None))
}

fn data(path: &str) -> SettingKey {
    SettingKey::Data { path: path.into(), player: None }
}

fn jump() -> SettingKey {
    SettingKey::Hotkey { name: "jump".into(), player: 1 }
}

fn set(file: &mut SettingsFile, path: &str, value: impl Into<Value>) {
    file.put(data(path), Some(Stored::Value(value.into())));
}

fn number(file: &SettingsFile, path: &str) -> Option<f64> {
    let Stored::Value(value) = file.get(&data(path))?.ok()? else { return None };
    value.as_number()
}

#[test]
fn every_kind_of_setting_has_its_place_and_reads_back() {
    let place = Place::new();
    let chord = |name| Chord::from_name(name).unwrap();
    let slots = vec![
        Some(Binding::Key(chord("ctrl+:"))),
        None,
        Some(Binding::Code(chord("w"))),
        Some(Binding::Pad(PadButton::South)),
        Some(Binding::Mouse(MouseButton::Left)),
    ];
    let settings = [
        (data("audio"), Stored::Value(true.into())),
        (data("audio.volume"), Stored::Value(30.0.into())),
        (data("version"), Stored::Value(0.5.into())),
        (SettingKey::Data { path: "name".into(), player: Some(2) }, Stored::Value("A".into())),
        (jump(), Stored::Bindings(slots)),
    ];
    let mut file = place.open();
    settings.iter().for_each(|(key, value)| file.put(key.clone(), Some(value.clone())));
    set(&mut file, "shirt", Value::Color(Color::WHITE));
    drop(file);
    let expected = r##"version = 1

[data]
audio = true
"audio.volume" = 30
shirt = "#ffffff"
version = 0.5

[player-2.data]
name = "A"

[player-1.hotkeys]
jump = ["key:ctrl+:", "", "code:w", "pad:south", "mouse:left"]
"##;
    assert_eq!(place.text(), expected);
    let file = place.open();
    settings.into_iter().for_each(|(key, value)| assert_eq!(file.get(&key), Some(Ok(value))));
}

#[test]
fn any_text_reads_back_the_same() {
    let (place, text) = (Place::holding("# Windows\r\n"), "a\r\nb\n[data]\r\0\"'''\u{fffd}");
    set(&mut place.open(), "name", text);
    assert_eq!(place.open().get(&data("name")), Some(Ok(Stored::Value(text.into()))));
}

#[test]
fn nothing_is_written_without_a_change() {
    let place = Place::new();
    let mut file = place.open();
    assert_eq!((file.next_wake(), file.take_problems()), (None, vec![]));
    file.put(data("a"), None);
    drop(file);
    assert_eq!(fs::read_dir(place.folder.path()).unwrap().count(), 0);
}

#[test]
fn a_change_is_written_soon_by_one_job_at_a_time() {
    let (place, held) = (Place::new(), Arc::new(Held::default()));
    let mut file = SettingsFile::open(&place.path, Jobs::new(held.clone(), None));
    let take = || mem::take(&mut *held.0.lock().unwrap());
    set(&mut file, "a", 1.0);
    [f32::NAN, -1.0, 0.0].into_iter().for_each(|dt| file.update(dt));
    assert_eq!((take().len(), file.next_wake()), (0, Some(DELAY)));
    file.update(DELAY);
    set(&mut file, "a", 2.0);
    file.update(f32::INFINITY);
    let mut jobs = take();
    assert!(jobs.len() == 1 && !place.path.exists());
    jobs.remove(0)();
    assert_eq!(number(&place.open(), "a"), Some(1.0));
    file.update(0.0);
    // A flush needs no executor, and the job that it overtakes does no harm.
    set(&mut file, "a", 3.0);
    file.flush();
    take().remove(0)();
    file.update(0.0);
    assert_eq!((number(&place.open(), "a"), file.next_wake()), (Some(3.0), None));
}

#[test]
fn comments_unknown_keys_and_a_newer_version_survive() {
    let place = Place::holding(
        "# Mine\nversion = 7\nx = 1\n[data]\n# Loud\naudio.volume = 3 # dB\n# Gone\nb = 1 # too\nc = 1\n",
    );
    let mut file = place.open();
    assert_eq!(number(&file, "audio.volume"), Some(3.0));
    set(&mut file, "audio.volume", 4.0);
    file.put(data("b"), None);
    file.flush();
    let expected =
        "# Mine\nversion = 7\nx = 1\n[data]\n# Loud\naudio.volume = 4 # dB\n# Gone\n# too\nc = 1\n";
    assert_eq!((place.text(), number(&file, "b")), (expected.into(), None));
}

#[test]
fn a_setting_is_written_whatever_is_in_its_way() {
    for text in [
        "[data.a]\nb = 2",
        "data.a.b = 2",
        "data = { a = { b = 2 } }",
        "version = 0\nplayer-1 = 5\n[data]\n'a.b' = 2\n[[data.a]]",
        "player-1 = {}\n[version]\n[data]\na.b = 2",
    ] {
        let place = Place::holding(text);
        let mut file = place.open();
        set(&mut file, "a", 1.0);
        file.put(jump(), Some(Stored::Bindings(vec![])));
        drop(file);
        let file = place.open();
        assert_eq!(["a", "a.b"].map(|it| number(&file, it)), [Some(1.0), Some(2.0)], "{text}");
        assert_eq!(file.get(&jump()), Some(Ok(Stored::Bindings(vec![]))), "{text}");
        assert!(place.text().contains("version = 1"), "{text}");
    }
}

#[test]
fn a_bad_value_spoils_no_other() {
    let text = "[data]\na = nan\nb = [1]\nc = 9007199254740993\nd = 1\n[player-1.hotkeys]\njump = 'key:spaec'";
    let file = Place::holding(text).open();
    for key in [data("a"), data("b"), data("c"), jump()] {
        assert!(file.get(&key).unwrap().is_err(), "{key:?}");
    }
    assert_eq!(number(&file, "d"), Some(1.0));
}

#[test]
fn files_as_people_save_them_read_as_the_clean_one() {
    let clean = "[data]\n\ta = 1\n";
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts =
        [format!("\u{feff}{clean}"), clean.replace('\n', "\r\n"), clean.replace('\n', "\r")];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let mut file = Place::holding(bytes).open();
        assert_eq!((number(&file, "a"), file.take_problems()), (Some(1.0), vec![]));
    }
    let place = Place::holding("version = 1\r\n");
    set(&mut place.open(), "a", 1.0);
    assert_eq!(place.text(), "version = 1\r\n\r\n[data]\r\na = 1\r\n");
}

#[test]
fn a_damaged_file_is_kept_and_its_sound_lines_are_used() {
    let place = Place::new();
    let damaged: [&[u8]; 3] = [
        b"[data]\nx = [\na = 1\n[player-2.data\nb = 2",
        b"[data]\na = 1\na = 2\n[data]\nb = 2",
        b"[data]\nb = 'caf\xe9'\na = 1\n\0\0",
    ];
    for bytes in damaged {
        fs::write(&place.path, bytes).unwrap();
        let mut file = place.open();
        assert_eq!((number(&file, "a"), file.get(&data("b"))), (Some(1.0), None));
        file.update(0.0);
        assert_eq!(file.take_problems().len(), 2);
        assert_eq!(place.text().trim(), "[data]\na = 1");
    }
    for (number, bytes) in (1..).zip(damaged) {
        let copy = place.path.with_extension(format!("toml.damaged-{number}"));
        assert_eq!(fs::read(copy).unwrap(), bytes);
    }
}

#[test]
fn a_no_break_space_is_named() {
    let place = Place::new();
    for line in ["a =\u{a0}1", "a\u{a0}= 1", "\u{a0}a = 1"] {
        fs::write(&place.path, format!("[data]\n{line}")).unwrap();
        let problems = place.open().take_problems();
        assert!(problems[0].contains("line 2: it has a no-break space"), "{problems:?}");
    }
}

#[test]
fn deep_nesting_fits_a_small_stack() {
    let dotted = format!("{} = {{ ", ["a"; 70].join("."));
    for (open, close, depth) in
        [("[", "]", 100_000), ("[", "]", limits::NESTING), (&dotted, "}", 70)]
    {
        let (head, inner) = if close == "]" { ("x = ", "") } else { ("", "a = 1") };
        let nested = [head, &open.repeat(depth), inner, &close.repeat(depth)].concat();
        let place = Place::holding(nested + "\n[data]\na = 1");
        let work = move || {
            set(&mut place.open(), "b", 2.0);
            ["a", "b"].map(|path| number(&place.open(), path))
        };
        let thread = std::thread::Builder::new().stack_size(768 << 10).spawn(work);
        assert_eq!(thread.unwrap().join().unwrap(), [Some(1.0), Some(2.0)]);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    let contents = " ".repeat(limits::FILE_BYTES + 1);
    let place = Place::holding(&contents);
    for path in [&place.path, place.folder.path()] {
        let mut file = open(path);
        set(&mut file, "a", 1.0);
        file.flush();
        assert_eq!((file.take_problems().len(), number(&file, "a")), (2, Some(1.0)));
    }
    assert!(place.text() == contents);
}

#[test]
fn a_read_only_file_is_reported_once_and_tried_again() {
    let place = Place::holding("version = 1\n");
    let writable = fs::metadata(&place.path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&place.path, read_only).unwrap();
    let mut file = place.open();
    set(&mut file, "a", 1.0);
    (0..20).for_each(|_| file.update(LONGEST_RETRY));
    let problems = file.take_problems();
    assert!(problems.len() == 1 && problems[0].ends_with("read-only"), "{problems:?}");
    assert_eq!((place.text(), file.next_wake()), ("version = 1\n".into(), Some(LONGEST_RETRY)));
    fs::set_permissions(&place.path, writable).unwrap();
    file.update(LONGEST_RETRY);
    assert_eq!((number(&place.open(), "a"), file.next_wake()), (Some(1.0), None));
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_folders_are_made_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let place = Place::new();
    symlink("far/away/real.toml", &place.path).unwrap();
    set(&mut place.open(), "a", 1.0);
    fs::set_permissions(&place.path, fs::Permissions::from_mode(0o600)).unwrap();
    set(&mut place.open(), "a", 2.0);
    let real = place.folder.path().join("far/away/real.toml");
    assert!(place.path.is_symlink());
    assert_eq!(number(&open(&real), "a"), Some(2.0));
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn copies_that_run_at_once_lose_nothing_and_a_reader_sees_whole_files() {
    let place = Place::holding("[data]\nfirst = 1");
    let paths = |copy| (0..10).map(move |index| format!("copy-{copy}.value-{index}"));
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let place = &place;
            scope.spawn(move || {
                let jobs = Jobs::new(Arc::new(Threaded::default()), None);
                let mut file = SettingsFile::open(&place.path, jobs.clone());
                for path in paths(copy) {
                    set(&mut file, &path, 1.0);
                    file.update(1.0);
                    assert_eq!(number(&place.open(), "first"), Some(1.0));
                    jobs.wait();
                }
            });
        }
    });
    let file = place.open();
    assert!((0..3).flat_map(paths).all(|path| number(&file, &path) == Some(1.0)));
}
