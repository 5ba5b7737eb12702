use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{MemorySource, Options, Player};

const CONTAINERS: &[&str] = &[
    "column",
    "row gap=700",
    "column align=end",
    "row wrap=#true width=500",
    "grid columns=7",
    "layers",
    "menu",
    "scroll height=130",
    "scroll axis=horizontal width=300",
];
const LEAVES: &[&str] = &[
    "button",
    "button width=300 height=20",
    "button width=30 height=200",
    "button margin=90",
    "button enabled=#false",
    "label height=150",
];

fn widgets() -> impl Strategy<Value = String> {
    let leaves =
        (select(LEAVES), 1..9_usize).prop_map(|(it, n)| format!("{it} text=A\n").repeat(n));
    leaves.prop_recursive(3, 30, 5, |inner| {
        (select(CONTAINERS), prop::collection::vec(inner, 1..5))
            .prop_map(|(container, inside)| format!("{container} {{\n{}}}\n", inside.concat()))
    })
}

/// The menus, and all that can have focus.
fn open(widgets: &str) -> (Menus, Vec<NodeId>) {
    let screen = format!("screen main {{ column {{ {widgets} }} }}");
    let files = MemorySource::new().with("screens/main.kdl", screen);
    let mut menus = Menus::with_options(files, Options::repeatable()).unwrap();
    menus.finish_jobs();
    let stops = menus.tree.nodes.keys().filter(|id| menus.can_focus(*id, None)).collect();
    (menus, stops)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_survey_changes_no_move_however_the_screen_is_scrolled(widgets in widgets()) {
        let (mut menus, stops) = open(&widgets);
        let mut surveys = Some(Surveys::default());
        for id in stops {
            menus.reveal(id);
            menus.settle_tree();
            for direction in Direction::ALL {
                let plain = menus.destination(id, Player::ONE, direction);
                menus.scratch.surveys = surveys;
                prop_assert_eq!(menus.destination(id, Player::ONE, direction), plain);
                surveys = menus.scratch.surveys.take();
            }
        }
    }
}

#[test]
fn a_surveyed_move_weighs_only_what_is_near() {
    let (mut menus, stops) =
        open(&format!("scroll height=400 {{ {} }}", "button text=A\n".repeat(1000)));
    menus.scratch.surveys = Some(Surveys::default());
    menus.scratch.candidates = Candidates::default();
    for direction in Direction::ALL {
        let to = menus.destination(stops[500], Player::ONE, direction);
        assert_eq!(to.is_some(), direction.axis() == Axis::Vertical);
    }
    assert!(menus.scratch.candidates.rects.capacity() < 40);
}
