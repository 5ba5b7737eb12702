use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{MemorySource, Rule, Severity, Sources, limits};

fn project(files: &[(&str, &str)]) -> (Locales, Vec<Diagnostic>) {
    let files = files.iter().map(|(path, text)| (format!("locales/{path}"), text));
    load(&MemorySource::from_iter(files).into(), &Config::default())
}

fn faults(text: &str) -> Vec<(Rule, u32, u32)> {
    let diagnostics = project(&[("en.ftl", text)]).1;
    diagnostics.iter().map(|it| (it.rule, it.location.line, it.location.column)).collect()
}

fn tag(text: &str) -> LanguageIdentifier {
    parse_tag(text).unwrap()
}

fn plain(locales: &Locales, locale: &str, key: &str) -> Option<String> {
    locales.chain(&tag(locale)).iter().find_map(|catalogue| match catalogue.message(key, None)? {
        Message::Plain(text) => Some(text.to_owned()),
        Message::Computed => Some("computed".into()),
    })
}

#[test]
fn the_built_in_messages_are_sound_and_prefixed() {
    assert_eq!(faults(load::BUILT_IN), []);
    assert!(load::built_in().keys().all(|(key, _)| key.starts_with("ui-")));
    assert_eq!(plain(&Locales::default(), "de", "ui-back").unwrap(), "Back");
    assert_eq!(plain(&project(&[("en.ftl", "ui-back = Up")]).0, "en", "ui-back").unwrap(), "Up");
}

#[test]
fn locales_are_named_by_folder_or_file() {
    let (locales, diagnostics) = project(&[
        ("pt_BR/a/b.FTL", "a = 1"),
        ("pt-br.ftl", "b = 2"),
        ("en@pirate/a.ftl", "a = 3"),
        ("en@pirate/b.ftl", "b = 3"),
        ("shared.ftl", "a = 4"),
    ]);
    assert_eq!(locales.tags(), [&tag("en"), &tag("pt-BR")]);
    assert_eq!(locales.catalogues()[1].keys().count(), 2);
    assert_eq!(Vec::from_iter(diagnostics.iter().map(|it| it.severity)), [Severity::Warning; 2]);
}

#[test]
fn lookup_goes_to_parents_and_never_to_a_sibling() {
    let (locales, _) = project(&[
        ("de-AT.ftl", "a = AT"),
        ("de-CH.ftl", "c = CH"),
        ("de.ftl", "a = de\nb = de"),
        ("en-GB.ftl", "c = GB"),
        ("en-US.ftl", "c = US"),
        ("zh-Hans.ftl", ""),
        ("zh-Hant.ftl", ""),
    ]);
    assert_eq!(
        ["a", "b", "c"].map(|key| plain(&locales, "de-AT", key).unwrap()),
        ["AT", "de", "US"]
    );
    for (wanted, best) in
        [("de-LU", "de"), ("en", "en-US"), ("zh-TW", "zh-Hant"), ("zh", "zh-Hans")]
    {
        assert_eq!(locales.negotiate(&tag(wanted)), Some(&tag(best)), "{wanted}");
    }
    assert_eq!(locales.negotiate(&tag("fr")), None);
}

#[test]
fn a_later_layer_replaces_a_message_but_one_layer_cannot() {
    let game = [("locales/en/a.ftl", "a = 1\nb = 1"), ("locales/en/b.ftl", "\nb = 2")];
    let overlay = MemorySource::new().with("locales/en.ftl", "a = mod");
    let sources = Sources::new(MemorySource::from_iter(game)).with_overlay("mod", overlay);
    let (locales, diagnostics) = load(&sources, &Config::default());
    assert_eq!(plain(&locales, "en", "a").unwrap(), "mod");
    let found: Vec<_> = diagnostics.iter().map(|it| (it.rule, it.location.to_string())).collect();
    assert_eq!(found, [(Rule::DuplicateName, "locales/en/b.ftl:2:1".into())]);
    assert_eq!(faults("-a = 1\na = { -a }\n  .b = 1\n  .b = 2"), [(Rule::DuplicateName, 2, 1)]);
}

#[test]
fn files_as_people_save_them_read_as_the_clean_one() {
    let clean = "a = { $n ->\n    [1] one\n        more\n\n   *[other] many\n    }\n    .hint = h\nb = { c }\n";
    let source = |text: &str| {
        let (locales, diagnostics) = project(&[("en.ftl", text)]);
        let places: Vec<_> = diagnostics.into_iter().map(|it| it.location).collect();
        (locales.default.source("a", &mut Default::default()), places)
    };
    assert_eq!(source(clean).1[0].to_string(), "locales/en.ftl:8:7");
    for saved in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace("    ", "\t").replace(" = ", "\t=\t"),
    ] {
        assert_eq!(source(&saved), source(clean), "{saved:?}");
    }
}

#[test]
fn a_broken_translation_is_tolerated_and_falls_back() {
    let (locales, diagnostics) = project(&[
        ("de.ftl", "a = {\nb = de\nc = { nothing }\nd = { c }\ne = { -brand }"),
        ("en.ftl", "a = en\nc = en\nd = en\n-brand = x\n}"),
    ]);
    let found: Vec<_> =
        diagnostics.iter().map(|it| (it.location.to_string(), locales.tolerates(it))).collect();
    let expected = [("en.ftl:5:1", false), ("de.ftl:1:6", true), ("de.ftl:3:7", true)];
    assert_eq!(found, expected.map(|(place, tolerated)| (format!("locales/{place}"), tolerated)));
    let shown = ["a", "b", "c", "d", "e"].map(|key| plain(&locales, "de", key).unwrap());
    assert_eq!(shown, ["en", "de", "en", "en", "computed"]);
}

#[test]
fn variables_follow_messages_but_not_terms() {
    let en = "a = { b } { -t(case: \"x\") }\n .hint = { NUMBER($h) }\n .other = { $o }\n\
              b = { $n ->\n [1] { $one }\n *[other] x\n}\n-t = { $case }";
    let (locales, _) = project(&[("en.ftl", en), ("de.ftl", "a = { $z }"), ("fr.ftl", "")]);
    let found: Vec<_> =
        locales.variables("a").map(|(tag, it)| format!("{tag} {}", it.join(" "))).collect();
    assert_eq!(found, ["de z", "en h n one"]);
}

#[test]
fn what_fluent_would_not_survive_is_refused() {
    let doubling: String = (1..40).map(|n| format!("m{n} = {{m{0}}}{{m{0}}}\n", n - 1)).collect();
    let chained: String = (0..60).map(|n| format!("m{n} = {{m{}}}\n", n + 1)).collect();
    let arguments: String = (0..99).map(|n| format!("a{n}: 1,")).collect();
    for (text, rule) in [
        (format!("a = {}", "{".repeat(100_000)), Rule::Limit),
        (format!("a = {{{}", "F(\")}\", ".repeat(100_000)), Rule::Limit),
        (format!("a = {}", "{ $a ->\n *[a] \")".repeat(1000)), Rule::Limit),
        (format!("a = {{ NUMBER(1, {arguments}) }}"), Rule::Limit),
        (format!("m0 = x\n{doubling}"), Rule::Limit),
        (format!("{chained}m60 = x"), Rule::Limit),
        (format!("a = {}\nb = {{a}}{{a}}", "x".repeat(limits::TEXT_BYTES)), Rule::Limit),
        (format!("a = {{ 1.{} ->\n *[one] x\n}}", "0".repeat(30)), Rule::Limit),
        (format!("a = {{ NUMBER($n) ->\n *[one] x\n [1.{}] y\n}}", "0".repeat(30)), Rule::Limit),
        ("a = { b }\nb = { a }".into(), Rule::Cycle),
        ("a = { \"\\u00é\" }".into(), Rule::Syntax),
        ("a = { DATETIME($a) }".into(), Rule::UnknownName),
    ] {
        assert_eq!(Vec::from_iter(faults(&text).iter().map(|it| it.0)), [rule], "{text:.40}");
    }
    let variants: String = (0..300).map(|n| format!(" [{n}] ({{ $a }}\n")).collect();
    assert_eq!(faults(&format!("a = {{ $a ->\n{variants} *[other] x\n}}\n .hint = {{ a }}")), []);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_loads_or_is_reported_inside_the_file(
        text in r#"(a = |\n-?[ab] ?=|\n\t\.a=|\{|\}|-?[ab]|\$a|F\(|\)|->\r|\*?\[a\]|"|\\u|é|#|\n| ){0,30}"#
    ) {
        let lines = text.matches(['\n', '\r']).count() as u32 + 1;
        prop_assert!(faults(&text).iter().all(|(_, line, _)| *line <= lines));
    }
}
