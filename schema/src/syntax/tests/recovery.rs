//! One fault for one slip, in the right place, and the tree that was meant.

use super::outline;
use crate::syntax::{Scalar, parse, read};
use crate::{Rule, limits};

#[track_caller]
fn assert_repaired(written: &str, meant: &str) -> crate::diagnostic::Fault {
    let (nodes, mut faults) = read(written);
    let (expected, none) = read(meant);
    assert_eq!(none, [], "{meant}");
    assert_eq!(faults.len(), 1, "{written}: {faults:#?}");
    assert_eq!(outline(&nodes), outline(&expected), "{written}");
    faults.remove(0)
}

#[test]
fn a_misspelt_value_is_given_its_fix() {
    for (slip, fix) in [
        ("true", "#true"),
        ("#False", "#false"),
        ("#ff0000", "\"#ff0000\""),
        ("50%", "\"50%\""),
        ("1fr", "\"1fr\""),
        ("icons/a.png", "\"icons/a.png\""),
        ("icons\\a.png", "\"icons/a.png\""),
        ("10px", "10"),
        ("0.2s", "0.2"),
        ("200ms", "0.2"),
        (".5", "0.5"),
        ("-.5s", "-0.5"),
        ("1920x1080", "\"1920x1080\""),
        ("'Play'", "\"Play\""),
        ("'Don't go; #1'", "\"Don't go; #1\""),
        ("“New game”", "\"New game\""),
        ("“Play\"", "\"Play\""),
        ("\"Play”", "\"Play\""),
        ("rgb(0 0 0 / 60%)", "\"rgb(0 0 0 / 60%)\""),
        ("[8, 16]", "\"8 16\""),
        ("{$a > 0}", "\"{$a > 0}\""),
        ("{count($a)}", "\"{count($a)}\""),
        ("icons/{$a}.png", "\"icons/{$a}.png\""),
        ("$a > 0", "\"{$a > 0}\""),
        ("$a>=1", "\"{$a>=1}\""),
        ("!$a", "\"{!$a}\""),
        ("$a-b == \"x\" && !$c", "\"{$a-b == 'x' && !$c}\""),
        ("($a + 1) * 2", "\"{($a + 1) * 2}\""),
        ("count($a) > 0 ? 1 : 2", "\"{count($a) > 0 ? 1 : 2}\""),
        ("is-open('a')", "\"{is-open('a')}\""),
        ("16/9", "\"{16/9}\""),
    ] {
        for frame in ["a ?\nb", "a x=? y=1 {\n    b\n}", "if ? { b }", "a { b x=? }"] {
            let written = frame.replace('?', slip);
            let fault = assert_repaired(&written, &frame.replace('?', fix));
            assert_eq!(&written[fault.span.range()], slip);
            assert_eq!(fault.help, Some(format!("write `{fix}`")));
        }
    }
}

#[test]
fn misplaced_punctuation_is_repaired() {
    for (written, meant, at) in [
        ("a { width: 5; b }", "a { width 5; b }", ":"),
        ("a { color:red }", "a { color red }", ":"),
        ("a b width: 5 c=1", "a b width=5 c=1", ":"),
        ("a { width = 5 }", "a { width 5 }", "="),
        ("set $a = 5", "set $a 5", "="),
        ("if $a = 5 { b }", "if \"{$a == 5}\" { b }", "="),
        ("if $a {\n  b\n} else {\n  c\n}", "if $a { b }; else { c }", "else"),
        ("a\n{\n  b\n}", "a { b }", "{"),
        ("a { b } c=1", "a c=1 { b }", "c"),
        ("a b\n  c=1 {\n  d\n}", "a b c=1 { d }", "c"),
        ("a x=120 1fr 2fr y=1", "a x=\"120 1fr 2fr\" y=1", "120 1fr 2fr"),
        ("a 8, 16", "a 8 16", "8,"),
        ("a \"b\", \"c\"", "a b c", ","),
        ("a\"b\"", "a b", "\""),
        ("a b=\"c\"d=1", "a b=c d=1", "d"),
        ("# it's {\na", "a", "#"),
        ("a\u{200e} b", "a b", "\u{200e}"),
    ] {
        let fault = assert_repaired(written, meant);
        assert_eq!(&written[fault.span.range()], at, "{written}");
    }
}

#[test]
fn what_only_looks_like_a_slip_passes() {
    for text in [
        "label Score: style=a",
        "offset $x -1",
        "click '10.0.0.1'.join",
        "stick player=2 0 1",
        "a key=' b=$$5 c=@@d",
        "choice sign + - < >",
        "a {b}",
    ] {
        assert_eq!(read(text), parse(text));
        assert_eq!(read(text).1, [], "{text}");
    }
    assert_eq!(parse("width: 5; a 'Play' “Play”; if $a > 0 { (t)b }").1, []);
}

const TIDY: &str = "\
screen a {
    menu {
        button b {
            pop
        }
        button c { pop }
    }
    label d
}
screen e {
    row {
        label f
    }
}";

fn line_of(text: &str, offset: u32) -> usize {
    text[..offset as usize].matches('\n').count()
}

#[test]
fn a_missing_brace_is_reported_at_its_node() {
    let mut open = Vec::new();
    for (at, brace) in TIDY.match_indices(['{', '}']) {
        let opening = if brace == "{" { at } else { open.pop().unwrap() };
        open.extend((brace == "{").then_some(at));
        if !TIDY[at..].starts_with("{ pop") {
            let text = format!("{}{}", &TIDY[..at], &TIDY[at + 1..]);
            let fault = assert_repaired(&text, TIDY);
            assert_eq!(line_of(&text, fault.span.start), line_of(TIDY, opening as u32), "{text}");
        }
    }
}

#[test]
fn a_stray_brace_is_reported_where_it_is() {
    for (at, _) in TIDY.match_indices('}') {
        let line = TIDY[..at].rsplit('\n').next().unwrap();
        let indent = &line[..line.len() - line.trim_start().len()];
        for extra in [" }".to_string(), format!("\n{indent}}}")] {
            let text = format!("{}{extra}{}", &TIDY[..=at], &TIDY[at + 1..]);
            let fault = assert_repaired(&text, TIDY);
            assert_eq!(fault.span.end as usize, at + 1 + extra.len(), "{text}");
        }
    }
}

#[test]
fn untidy_lines_elsewhere_are_not_blamed() {
    let untidy = TIDY.replace("    label d", "label d").replace("        }", "      }");
    assert_repaired(untidy.strip_suffix('}').unwrap(), TIDY);
    assert_repaired("a {\nb {\nc\n}", "a { b { c } }");
}

#[test]
fn a_half_typed_line_spoils_only_itself() {
    for line in [
        "b x=",
        "b x= y=1",
        "b \"c",
        "b x=\"{$c",
        "b \"c {\n    }",
        "b \"c\\q\"",
        "b \"c x=\"d e\"",
        "b $c >",
        "b (",
        "b \"c\n    d\"",
        "= 5",
        "5 { c }",
        "b { c \"d }",
        "b x=1=2",
    ] {
        let (nodes, faults) = read(&format!("a {{\n    {line}\n    z \"z\"\n}}\ny"));
        assert_eq!(faults.len(), 1, "{line}: {faults:#?}");
        assert!(outline(&nodes).ends_with("z \"z\" }; y"), "{line}: {}", outline(&nodes));
    }
    for text in ["a {\n  b /* c\n}", "a {\n  b \"\"\"\n c\n}"] {
        let (nodes, faults) = read(text);
        assert_eq!((faults.len(), nodes[0].damaged), (1, true), "{text}");
    }
}

#[test]
fn independent_faults_are_all_reported() {
    let (_, faults) = read("a x=true y=10px {\n    b #fff 'c'\n    d: .5\ne \"\\q\" \"\\z\"");
    assert_eq!(faults.len(), 9, "{faults:#?}");
}

#[test]
fn type_annotations_are_refused() {
    let spans: Vec<_> = read("(t)a x=(u8)1").1.iter().map(|fault| fault.span.range()).collect();
    assert_eq!(spans, [0..3, 7..11]);
}

#[test]
fn limits_hold() {
    let nested = |depth| read(&format!("{}{}", "a {".repeat(depth), "}".repeat(depth))).1;
    assert_eq!(nested(limits::NESTING), []);
    for depth in [limits::NESTING + 1, 20_000] {
        assert_eq!(nested(depth).iter().map(|fault| fault.rule).collect::<Vec<_>>(), [Rule::Limit]);
    }
    assert_eq!(read(&" ".repeat(limits::FILE_BYTES + 1)).1[0].rule, Rule::Limit);
    let long = format!("a \"\"\"\n{}\n\"\"\"\n", "b".repeat(limits::MULTILINE_BYTES));
    assert_eq!(
        read(&long.repeat(2)).1.iter().map(|fault| fault.rule).collect::<Vec<_>>(),
        [Rule::Limit]
    );
    assert_eq!(read(&"a true\n".repeat(500)).1.len(), limits::FAULTS_PER_FILE);
}

#[test]
fn what_breaks_the_kdl_crate_never_reaches_it() {
    let comments = "/* /-{ a ".repeat(2000);
    assert_eq!(read(&format!("/*{}*/", " * a\n".repeat(5000))).1, []);
    assert_eq!(read(&format!("a \"\\q {comments}\"")).1.len(), 1);
    assert_eq!(read(&format!("a #\"\"\"\n{comments}\n  \"\"\"#")).1.len(), 1);
}

#[test]
fn a_place_in_a_value_is_found_in_the_file() {
    for text in [
        "a b$x",
        "a \"é\\n\\u{1F3AE}\\  {$x}\"",
        "a #\"\\n{$x}\"#",
        "a \"\"\"\r\n  b\r\n \r\n   \\t{$x}\r\n  \"\"\"",
        "a 1 + $x",
        "a ‘{$x}’",
    ] {
        let value = &read(text).0[0].entries[0].value;
        let Scalar::String(decoded) = &value.scalar else { panic!("{text}") };
        let at = decoded.find("$x").unwrap();
        assert_eq!(&text[value.spelling(text).span(at..at + 2).range()], "$x", "{text}");
    }
}
