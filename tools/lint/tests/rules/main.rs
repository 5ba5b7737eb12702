//! Holds each rule to its fixtures: projects that it must flag, and near misses that it must not.
//!
//! In a fixture, `=== title` starts a project, with a preset if the title ends in `[its-name]`.
//! `--- path` starts a file other than `screens/main.kdl`. A line that must be reported ends in
//! `~~ rule`, and then any words of the message. No other line may be.

#![allow(clippy::unwrap_used, reason = "helpers of tests may fail as tests do")]

mod idle;

use std::sync::atomic::{AtomicUsize, Ordering};

use menuet::MemorySource;
use menuet::schema::Keyword;
use menuet_lint::{Preset, Settings, check};

/// What went wrong, if anything did.
fn failure(case: &str) -> Option<String> {
    let (title, text) = case.split_once('\n').unwrap();
    let (mut project, mut expected) = (MemorySource::new(), Vec::new());
    for file in format!("screens/main.kdl\n{text}").split("\n--- ") {
        let (path, text) = file.split_once('\n').unwrap();
        let lines = (1..).zip(text.lines()).map(|(number, line)| {
            let mut parts = line.split(" ~~ ");
            let code = parts.next().unwrap();
            expected.extend(parts.map(|mark| (path.to_owned(), number, mark.to_owned())));
            code
        });
        project.insert(path, lines.collect::<Vec<_>>().join("\n"));
    }
    let presets = [("[steam-deck]", Preset::SteamDeck), ("[console]", Preset::Console)];
    let preset = presets.into_iter().find(|(name, _)| title.ends_with(name)).map(|it| it.1);
    let found = check(&project.into(), &Settings { preset, ..Settings::default() });
    expected.sort_by(|a, b| (&a.0, a.1).cmp(&(&b.0, b.1)));
    let agrees = found.len() == expected.len()
        && found.iter().zip(&expected).all(|(found, (file, line, mark))| {
            let (rule, words) = mark.split_once(' ').unwrap_or((mark, ""));
            (found.location.file.as_str(), found.location.line) == (file, *line)
                && found.rule.name() == rule
                && found.message.contains(words)
        });
    (!agrees).then(|| format!("=== {title}\nexpected {expected:?}, and found\n{found}"))
}

macro_rules! fixtures {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            let text = include_str!(concat!("fixtures/", stringify!($name), ".txt"));
            let cases = text.replace("\r\n", "\n");
            let failures: Vec<_> = cases.split("=== ").skip(1).filter_map(failure).collect();
            assert!(text.contains(" ~~ ") && failures.is_empty(), "{}", failures.join("\n\n"));
        }
    )*};
}

fixtures!(allow sample missing_message missing_translation unused hotkey_clash);
fixtures!(unreachable_screen dead_end unreachable_widget text_overflow off_screen);
fixtures!(missing_glyph small_text low_contrast missing_variable no_effect popups unknown_tag);

#[test]
fn progress_counts_each_screen_once_in_each_locale_and_theme() {
    let screens: String = (0..60).map(|n| format!("screen s{n} entry=#true\n")).collect();
    let project = MemorySource::new()
        .with("screens/main.kdl", screens + "screen main\ntheme night { accent blue }")
        .with("locales/en.ftl", "")
        .with("locales/de.ftl", "");
    let (calls, furthest) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let progress = |done, total| {
        assert_eq!(total, 61 * 4);
        calls.fetch_add(1, Ordering::Relaxed);
        furthest.fetch_max(done, Ordering::Relaxed);
    };
    check(&project.into(), &Settings { progress: Some(&progress), ..Settings::default() });
    assert_eq!([calls.into_inner(), furthest.into_inner()], [61 * 4; 2]);
}
