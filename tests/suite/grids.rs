//! A grid of like cells, which is laid out by its first row, comes out as any other would.

use menuet::{MemorySource, Rect};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::monkey::{seeded, start};

const AROUND: &[&str] =
    &["layers", "column", "row", "scroll", "column height=200", "row wrap=#true"];
const COLUMNS: &[&str] = &["1", "3", "4", "\"90 1fr 2fr\"", "\"auto 1fr\"", "\"20% auto auto\""];
const OF_GRID: &[&[&str]] = &[
    &["width=400", "width=\"50%\"", "max-width=300"],
    &["height=100", "height=600", "height=20", "min-height=500", "max-height=90"],
    &["gap=6", "gap=\"30 2\"", "gap=\"2%\""],
    &["padding=10", "padding=\"3%\"", "border=4"],
    &["align=center", "align=end", "justify=space-between"],
    &["anchor=fill", "anchor=center", "grow=1"],
];
const OF_CELL: &[&[&str]] = &[
    &["width=60", "width=\"80%\"", "min-width=70"],
    &["height=30", "height=\"50%\"", "min-height=44", "max-height=12", "aspect=2"],
    &["margin=5", "margin=auto", "padding=7", "align-self=end", "span=2"],
];
const TEXTS: &[&str] = &["7", "7", "7", "Some words that may wrap"];

/// At most one property from each group.
fn properties(groups: &'static [&'static [&'static str]]) -> impl Strategy<Value = String> {
    let each: Vec<_> = groups.iter().map(|group| subsequence(*group, 0..=1)).collect();
    each.prop_map(|chosen| chosen.concat().join(" "))
}

fn boxes(screen: &str) -> Vec<Rect> {
    let mut menus = start(&MemorySource::new().with("screens/main.kdl", screen).into());
    menus.widgets().into_iter().map(|widget| widget.rect).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn like_cells_lie_where_they_would_if_one_had_another_style(
        (around, columns) in (select(AROUND), select(COLUMNS)),
        (of_grid, of_cell) in (properties(OF_GRID), properties(OF_CELL)),
        (count, texts) in (2..14_usize, prop::collection::vec(select(TEXTS), 1..5)),
    ) {
        let screen = |of_last: &str| {
            let cells: String = (0..count).map(|index| {
                let (own, text) = (if index + 1 == count { of_last } else { "" }, texts[index % texts.len()]);
                format!("column cell-{index} {of_cell} {own} {{ label text={text:?} }}\n")
            }).collect();
            format!("screen main {{ {around} {{ grid cells columns={columns} {of_grid} {{\n{cells}}} }} }}")
        };
        // A cell does not shrink, whatever it says.
        let (even, general) = (boxes(&screen("")), boxes(&screen("shrink=1")));
        prop_assert!(even.len() > count);
        let sides = |rect: &Rect| [rect.x, rect.y, rect.width, rect.height];
        for (ours, theirs) in even.iter().zip(&general) {
            let is_near = sides(ours).iter().zip(sides(theirs)).all(|(a, b)| (a - b).abs() < 0.01);
            prop_assert!(is_near, "{:?} is not {:?} in {}", ours, theirs, screen(""));
        }
    }
}
