//! The formatter, on examples and on any valid document.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::agreement::document;
use super::outline;
use crate::syntax::{format, parse};
use crate::{Rule, TextFile};

fn formatted(text: &str) -> String {
    format(&TextFile::new("a.kdl", text)).unwrap()
}

#[test]
fn only_spacing_changes() {
    for (written, expected) in [
        ("a  {\n\tb   c = 1 ;d{e}  \n  }\n", "a {\n    b c=1; d { e }\n}\n"),
        ("a {\r\n// b  \r\n \r\n\r\nc// d\r\n}", "a {\r\n    // b\r\n\r\n\r\n    c // d\r\n}"),
        ("a {\nb 1\\\n2\nc\n}\n", "a {\n    b 1 \\\n        2\n    c\n}\n"),
        ("  /-a {\nb\n}\n /* c\n  d */  e {}\n", "/-a {\n    b\n}\n/* c\n  d */ e {}\n"),
        ("a {\nb \"\"\"\n  c  \n \"\"\"  0x1_F\n}", "a {\n    b \"\"\"\n  c  \n \"\"\" 0x1_F\n}"),
    ] {
        assert_eq!(formatted(written), expected);
    }
}

#[test]
fn a_file_that_does_not_parse_is_refused() {
    for text in ["a {", "a \"b", "a fill=#ff0000", "a /* b"] {
        assert_eq!(format(&TextFile::new("a.kdl", text)).unwrap_err()[0].rule, Rule::Syntax);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_loses_nothing_and_settles_in_one_run(text in document()) {
        let once = formatted(&text);
        prop_assert_eq!(outline(&parse(&once).0), outline(&parse(&text).0));
        let unspaced = |text: &str| text.replace([' ', '\t', '\u{a0}'], "");
        prop_assert_eq!(unspaced(&once), unspaced(&text));
        prop_assert_eq!(formatted(&once), once);
    }
}
