//! No input, data or reload makes a control or a list panic, or keeps it from settling.

use menuet::Notice;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::monkey::{Act, Hands, acts, seeded, sources, start};

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn controls_and_rows_settle(
        folder in select(&["controls", "rows", "drafts", "pointer", "pointing", "players"][..]),
players in 1..3_usize,
        screen in 0..100_usize,
        acts in vec(acts(), 1..120),
        motion: bool,
    ) {
        let (mut menus, mut hands) = (start(&sources(&format!("projects/{folder}"))), Hands::default());
        menus.set_motion(motion);
menus.set_players(players);
        for act in [Act::Show(screen)].iter().chain(&acts) {
            hands.act(&mut menus, act, |menus, input, _| _ = menus.input(input));
            menus.update(0.0);
            while let Some(notice) = menus.next_notice() {
                prop_assert!(!matches!(&notice, Notice::Problem(text) if text.contains("settles")), "{notice:?}");
            }
        }
    }
}
