//! The reader against the `kdl` crate's document parser, and against any text at all.

use kdl::{KdlDocument, KdlIdentifier, KdlValue};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::outline;
use crate::Span;
use crate::syntax::lexer::{Kind, token_at};
use crate::syntax::{Entry, Literal, Node, Scalar, parse, read};

impl From<&KdlValue> for Scalar {
    fn from(value: &KdlValue) -> Self {
        match value {
            KdlValue::String(text) => Self::String(text.into()),
            KdlValue::Integer(number) => Self::Integer(*number),
            KdlValue::Float(number) => Self::Float(*number),
            KdlValue::Bool(truth) => Self::Bool(*truth),
            KdlValue::Null => Self::Null,
        }
    }
}

fn converted(document: &KdlDocument) -> Vec<Node> {
    let span = Span::default();
    let name = |name: Option<&KdlIdentifier>| name.map(|name| (name.value().into(), span));
    let entry = |entry: &kdl::KdlEntry| Entry {
        name: name(entry.name()),
        value: Literal {
            scalar: entry.value().into(),
            span,
            annotation: name(entry.ty()).map(Box::new),
        },
    };
    let node = |node: &kdl::KdlNode| Node {
        name: node.name().value().into(),
        name_span: span,
        annotation: name(node.ty()).map(Box::new),
        entries: node.entries().iter().map(entry).collect(),
        children: node.children().map(converted).unwrap_or_default(),
        damaged: false,
    };
    document.nodes().iter().map(node).collect()
}

fn joined(parts: &'static [&str], most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(select(parts), 0..most).prop_map(|parts| parts.concat())
}

fn string() -> impl Strategy<Value = String> {
    const WORDS: &[&str] = &["a", "b-c", "é🎮", "-", "+.", "$a.b", "@c", "'d'", "e:", ">", "truer"];
    const PLAIN: &[&str] = &["a", " ", "é", "/*", "//", "{", "}", "#", "=", ";"];
    const ESCAPED: &[&str] = &[
        "a", " ", "/-", "\\n", "\\\"", "\\\\", "\\s", "\\t", "\\b", "\\f", "\\r", "\\u{e9}",
        "\\ \n b",
    ];
    const LINES: &[&str] = &["  a/*\n", "\n", "   \"b\" \r\n", " \n", "  \\\\ c\n"];
    prop_oneof![
        3 => select(WORDS).prop_map(String::from),
        1 => joined(PLAIN, 5).prop_map(|body| format!("\"{body}\"")),
        1 => joined(ESCAPED, 5).prop_map(|body| format!("\"{body}\"")),
        1 => joined(PLAIN, 5).prop_map(|body| format!("##\"\\{body}\"#a\"##")),
        1 => (select(&["", "#"][..]), joined(LINES, 4))
            .prop_map(|(raw, lines)| format!("{raw}\"\"\"\n{lines}  \"\"\"{raw}")),
    ]
}

fn entry() -> impl Strategy<Value = String> {
    const OTHERS: &[&str] = &[
        "0", "-12", "+1.50", "1_0", "1e3", "-2.5E-2", "0xfF", "0o17", "0b1_0", "#true", "#null",
        "#-inf",
    ];
    const SPACES: &[&str] = &[" ", " ", "\t", " /* a /* b */ */ ", " \\ // c\n ", "\u{a0}", " /- "];
    let value = prop_oneof![string(), select(OTHERS).prop_map(String::from)];
    let name = prop::option::of((string(), select(&["=", " = "][..])));
    (select(SPACES), name, select(&["", "", "(t)", "( \"t\" ) "][..]), value).prop_map(
        |(space, name, annotation, value)| {
            let name = name.map_or(String::new(), |(name, equals)| name + equals);
            format!("{space}{name}{annotation}{value}")
        },
    )
}

pub(super) fn document() -> impl Strategy<Value = String> {
    Just(String::new()).prop_recursive(3, 10, 3, |children| {
        let node = (
            select(&["", "", "  ", "/-", "(t)"][..]),
            string(),
            prop::collection::vec(entry(), 0..3),
            prop::option::of((select(&[" ", " ", " /-"][..]), children)),
            select(&["\n", "\r\n", ";", " // c\n", "\n\n", "\u{2028}"][..]),
        );
        let node = node.prop_map(|(before, name, entries, block, end)| {
            let block =
                block.map_or(String::new(), |(before, nodes)| format!("{before}{{{nodes}}}"));
            // The crate refuses `/-a;`, which the specification allows.
            let end = if before == "/-" { "\n" } else { end };
            format!("{before}{name}{}{block}{end}", entries.concat())
        });
        prop::collection::vec(node, 0..4).prop_map(|nodes| nodes.concat())
    })
}

const SCRAPS: &[&str] = &[
    "a", "if", "else", "$b", "é", " ", " ", "\n", "\n  ", "\r", "{", "}", "(", ")", "[", "]", ";",
    "=", "\"", "\"\"\"", "#", "\\", "/", "/-", "/*", "*/", "//", "'", "“", "”", ":", ",", "1", ".",
    "-", "%", "px", ">", "!", "?", "true", "\u{feff}", "\\u{", "\u{a0}",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn valid_documents_read_as_the_kdl_crate_reads_them(text in document()) {
        let (nodes, faults) = parse(&text);
        prop_assert_eq!(faults, []);
        prop_assert_eq!(outline(&nodes), outline(&converted(&KdlDocument::parse(&text).unwrap())));
    }

    #[test]
    fn any_text_is_read_with_no_loss(texts in prop::collection::vec(joined(SCRAPS, 24), 20)) {
        for text in texts {
            let mut token = token_at(&text, 0);
            while token.kind != Kind::End {
                prop_assert!(token.end > token.start);
                token = token_at(&text, token.end);
            }
            prop_assert_eq!(token.start, text.len());
            let (nodes, faults) = read(&text);
            let values = nodes.iter().flat_map(|node| &node.entries).map(|entry| &entry.value);
            let spans = values.map(|value| value.spelling(&text).span(1..3));
            for span in spans.chain(faults.iter().map(|fault| fault.span)) {
                prop_assert!(text.get(span.range()).is_some(), "{text:?}");
            }
            prop_assert!(!faults.is_empty() || parse(&text) == (nodes, faults), "{text:?}");
        }
    }
}
