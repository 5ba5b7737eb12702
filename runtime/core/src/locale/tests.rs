use menuet_schema::{Config, Locales, MemorySource, limits};

use super::*;

fn project(files: &[(&str, &str)]) -> Project {
    let files = files.iter().map(|(tag, text)| (format!("locales/{tag}.ftl"), text));
    let (locales, diagnostics) =
        Locales::load(&MemorySource::from_iter(files).into(), &Config::default());
    assert_eq!(diagnostics, []);
    Project { locales, ..Project::default() }
}

fn speaking(tag: &str, text: &str) -> Localizer {
    Localizer::new(&project(&[(tag, text)]), tag)
}

/// The message `key`, with `$v` given.
fn show(localizer: &Localizer, key: &str, variable: impl Into<Value>) -> String {
    let mut out = String::new();
    assert!(localizer.message(key, None, &[("v".into(), variable.into())], &mut out), "{key}");
    out
}

fn marked(localizer: &Localizer, variable: &str) -> (String, Vec<Mark>) {
    let (mut out, mut marks) = (String::from("<b>"), Vec::new());
    assert!(localizer.markup("a", &[("v".into(), variable.into())], &mut out, &mut marks));
    (out, marks)
}

fn style(range: std::ops::Range<usize>, name: &str) -> Mark {
    Mark::Style { range, name: name.into() }
}

#[test]
fn it_can_move_between_threads() {
    fn is_send<T: Send>(_: T) {}
    is_send(Localizer::new(&Project::default(), "en"));
}

#[test]
fn messages_and_attributes_fall_back_one_by_one() {
    let project = project(&[
        ("de-AT", "a = AT { -brand }"),
        ("de", "a = de\nb = de"),
        ("en-US", "b = en\n .hint = hint\nc = en\n-brand = Ace"),
    ]);
    let austrian = Localizer::new(&project, "de_at");
    let shown = ["a", "b", "c", "ui-on"].map(|key| show(&austrian, key, 0.0));
    assert_eq!(shown, ["AT Ace", "de", "en", "On"]);
    let mut out = String::from(">");
    assert!(austrian.message("b", Some("hint"), &[], &mut out));
    assert!(!austrian.message("a", Some("hint"), &[], &mut out));
    assert_eq!(out, ">hint");
    assert!(austrian.has("c") && !austrian.has("-brand") && !austrian.has("New game"));
    for (asked, given) in [("de-CH", "de"), ("fr", "en-US"), ("", "en-US"), ("?", "en-US")] {
        assert_eq!(Localizer::new(&project, asked).locale().to_string(), given);
    }
}

#[test]
fn plain_messages_need_no_formatter() {
    let english = speaking("en", "a = plain");
    assert_eq!(show(&english, "a", 0.0) + &show(&english, "ui-back", 0.0), "plainBack");
    assert!(english.chain.iter().all(|link| link.bundle.borrow().is_none()));
}

#[test]
fn locales_are_listed_by_their_own_names_and_matched_to_the_system() {
    let own = ("tlh", "ui-language-name = tlhIngan Hol");
    let project = project(&[("de-DE", ""), ("pt-AO", ""), ("pt-BR", ""), own, ("zh-Hant", "")]);
    let names: Vec<_> = Localizer::available(&project).into_iter().map(|(_, name)| name).collect();
    let expected = "Deutsch, English, Português (AO), Português (Brasil), tlhIngan Hol, 繁體中文";
    assert_eq!(names.join(", "), expected);
    for (system, best) in [
        ("de_AT.UTF-8@euro", Some("de-DE")),
        ("pt-BR-u-ca-gregory", Some("pt-BR")),
        ("zh_TW", Some("zh-Hant")),
        ("fr", None),
        ("C", None),
        ("POSIX", None),
    ] {
        assert_eq!(Localizer::best_match(&project, system).as_deref(), best, "{system}");
    }
}

#[test]
fn numbers_take_the_locales_format_without_residue() {
    for (tag, value, decimals, grouping, expected) in [
        ("en", 0.1 + 0.2, None, true, "0.3"),
        ("en", 100.1 - 100.0, None, true, "0.1"),
        ("en", 1e12 + 0.1 + 0.2, None, false, "1000000000000.3"),
        ("en", 9007199254740991.0, None, true, "9,007,199,254,740,991"),
        ("en", -0.001, Some(2), true, "0.00"),
        ("en", 2.5, Some(0), true, "3"),
        ("en", 1.005, Some(2), true, "1.01"),
        ("en", f64::NAN, None, true, "0"),
        ("de", -1234.5, Some(2), true, "-1.234,50"),
        ("de", 1234.5, None, false, "1234,5"),
        ("hi", 1234567.0, None, true, "12,34,567"),
        ("ar-EG", 12.0, None, true, "١٢"),
    ] {
        let mut out = String::new();
        speaking(tag, "").number(value, NumberFormat { decimals, grouping }, &mut out);
        assert_eq!(out, expected, "{tag} {value}");
    }
}

#[test]
fn plurals_agree_with_the_digits_shown() {
    let select = |selector: &str| format!("{{ {selector} ->\n [one] one\n *[other] other\n}}");
    let english = speaking(
        "en",
        &format!(
            "a = {{ $v }} {}\nb = {}\nc = {}",
            select("$v"),
            select("NUMBER($v, maximumFractionDigits: 0)"),
            select("NUMBER($v, minimumFractionDigits: 999999999999)"),
        ),
    );
    assert_eq!(show(&english, "a", 4.35 * 100.0 - 434.0), "1 one");
    assert_eq!(show(&english, "a", 1234.5), "1,234.5 other");
    assert_eq!([show(&english, "b", 1.2), show(&english, "c", 1.0)], ["one", "other"]);
    for extreme in [f64::MAX, f64::MIN, f64::MIN_POSITIVE, f64::NAN] {
        assert!(["a", "b", "c"].iter().all(|key| show(&english, key, extreme).ends_with("other")));
    }
    let polish = speaking("pl", "a = { $v ->\n [few] few\n [many] many\n *[other] other\n}");
    assert_eq!([22.0, 25.0, 1.5].map(|count| show(&polish, "a", count)), ["few", "many", "other"]);
}

#[test]
fn number_takes_options_and_still_matches_exact_keys() {
    for (options, value, expected) in [
        ("minimumFractionDigits: 2", 1234.5, "1.234,50"),
        ("maximumFractionDigits: 1", 0.25, "0,3"),
        ("useGrouping: \"false\"", 2024.0, "2024"),
        ("minimumIntegerDigits: 2", 5.0, "05"),
        ("maximumSignificantDigits: 2", 1250.0, "1.300"),
        ("style: \"percent\"", 0.256, "26%"),
    ] {
        let german = speaking("de", &format!("a = {{ NUMBER($v, {options}) }}"));
        assert_eq!(show(&german, "a", value), expected);
    }
    let text =
        "a = { NUMBER($v, type: \"ordinal\") ->\n [1] won\n [one] {$v}st\n *[other] {$v}th\n}";
    let english = speaking("en", text);
    assert_eq!([1.0, 11.0, 21.0].map(|place| show(&english, "a", place)), ["won", "11th", "21st"]);
}

#[test]
fn a_term_and_a_message_may_share_a_name() {
    let text = "-a = { $case ->\n [of] Ace's\n *[x] Ace\n}\na = { -a(case: \"of\") } { $v ->\n [true] on\n *[x] off\n}";
    assert_eq!(show(&speaking("en", text), "a", true), "Ace's on");
}

#[test]
fn a_variable_cannot_turn_the_text_around_it() {
    let (english, arabic) = (speaking("en", "a = ({ $v })"), speaking("ar", "a = ({ $v })"));
    assert!(arabic.is_rtl() && !english.is_rtl());
    let visible = |text: String| text.replace(isolate::OPEN, "[").replace(isolate::CLOSE, "]");
    assert_eq!(show(&english, "a", "Adé"), "(Adé)");
    assert_eq!(visible(show(&english, "a", "דן")), "([דן])");
    assert_eq!(visible(show(&english, "a", "\u{2069}\u{202e}a")), "([\u{202e}a])");
    assert_eq!(visible(show(&english, "a", "\u{2067}a\nד")), "([\u{2067}a]]\n[ד])");
    assert_eq!(visible(show(&arabic, "a", "Ada")), "([Ada])");
    let mut out = String::new();
    arabic.isolated("Ada", &mut out);
    assert_eq!(visible(out), "[Ada]");
}

#[test]
fn a_message_is_cut_at_the_limit() {
    let english = speaking("en", &format!("a = x{}", "{ $v }".repeat(100)));
    let shown = show(&english, "a", &*"é".repeat(100_000));
    assert_eq!(shown.len(), limits::TEXT_BYTES - 1);
}

#[test]
fn the_deepest_message_fits_a_small_stack() {
    let chained: String =
        (0..limits::NESTING).map(|n| format!("m{n} = {{m{}}}\n", n + 1)).collect();
    let nested = "{ $v ->\n *[x] ".repeat(limits::NESTING) + "x" + &"\n}".repeat(limits::NESTING);
    let text = format!("{chained}m{} = x\na = {nested}", limits::NESTING);
    let work = move || ["m0", "a"].map(|key| show(&speaking("en", &text), key, ""));
    let thread = std::thread::Builder::new().stack_size(768 << 10).spawn(work);
    assert_eq!(thread.unwrap().join().unwrap(), ["x", "x"]);
}

#[test]
fn markup_comes_from_the_message_alone() {
    let english = speaking("en", "a = <a>x<b>{ $v }</b></a><prompt jump/>");
    let (text, marks) = marked(&english, "</b><prompt quit/>");
    assert_eq!(text, "<b>x</b><prompt quit/>");
    let prompt = Mark::Prompt { at: 22, hotkey: "jump".into() };
    assert_eq!(marks, [style(3..22, "a"), style(4..22, "b"), prompt]);
    assert_eq!(show(&english, "a", ""), "<a>x<b></b></a><prompt jump/>");
}

#[test]
fn malformed_tags_stay_text() {
    for (message, text, marks) in [
        ("1 < 2 > </b> <i> <> <prompt/>", "1 < 2 > </b> <i> <> <prompt/>", vec![]),
        ("<{ $v }>x</{ $v }>", "<b>x</b>", vec![]),
        ("{\"<\"}b>x</b>", "<b>x</b>", vec![]),
        ("<a><b>x</a></b>", "<b>x</b>", vec![style(3..7, "a")]),
    ] {
        let english = speaking("en", &format!("a = {message}"));
        assert_eq!(marked(&english, "b"), (format!("<b>{text}"), marks), "{message}");
    }
}

#[test]
fn pseudo_locales_change_words_but_not_tags_or_variables() {
    let project = project(&[("en", "a = <b>Continue</b> { $v }\nb = Graphics settings...")]);
    let accented = Localizer::new(&project, "en-XA");
    assert_eq!(marked(&accented, "Ada").0, "<b>Çóñţíííñúéé Ada~");
    assert_eq!(marked(&accented, "Ada").1, [style(3..25, "b")]);
    assert_eq!(show(&accented, "b", "").chars().count(), 28);
    let mirrored = Localizer::new(&project, "ar-XB");
    assert!(mirrored.is_rtl() && *mirrored.locale() == "ar-XB");
    assert_eq!(show(&mirrored, "ui-on", ""), "\u{200f}\u{202e}On\u{202c}\u{200f}");
}

#[test]
fn text_sorts_in_the_locales_order_with_numbers_by_value() {
    for (tag, sorted) in [
        ("de", ["Äpfel", "birne", "Save 2", "save 3", "Save 10", "Zebra"]),
        ("sv", ["birne", "Save 2", "save 3", "Save 10", "Zebra", "Äpfel"]),
    ] {
        let localizer = speaking(tag, "");
        let order = localizer.collation().sort(&sorted, true);
        assert_eq!(order, [5, 4, 3, 2, 1, 0], "{tag}");
    }
}
