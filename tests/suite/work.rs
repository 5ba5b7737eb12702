//! A frame costs what its change does, whatever else is on the screen. Work is counted, not timed.

use menuet::draw::{Buffer, Quad, Revision};
use menuet::{Input, MemorySource, Menus, NamedKey, Options, Point};
use serde_json::json;

use crate::monkey::rebuild;
use crate::picture::{Uploads, difference, picture};

const ROWS: &str = r#"
data { number score; string search; bool reversed; list rows key=id { number id; string name } }
screen main {
    column anchor=fill {
        label title text="Score {$score}"
        list rows of=$rows as=row grow=1 where="{contains($row.name, $search)}" sort=$row.name descending=$reversed {
            button join height=30 { label text=$row.name width=300; label text="{$row.id}" }
        }
    }
}"#;

/// What some frames cost.
#[derive(Debug, Default, PartialEq)]
struct Cost {
    layouts: u64,
    shapings: u64,
    paints: u64,
    allocations: u64,
    allocated_bytes: u64,
    upload_bytes: usize,
}

fn open(screens: &str) -> Menus {
    let files = MemorySource::new().with("screens/main.kdl", screens);
    let mut menus = Menus::with_options(files, Options::repeatable()).unwrap();
    menus.finish_jobs();
    menus
}

fn page(placing: &str, rows: usize) -> Menus {
    let row = |row| format!("slider s{row} value=$volume\nbutton b{row}\n");
    let rows: String = (0..rows).map(row).collect();
    open(&format!(
        r#"data {{ number score; number volume max=100 }}
        screen main {{
            column style=panel {placing} {{
                label title text="Score {{$score}}"
                scroll grow=1 {{ {rows} }}
            }}
        }}"#
    ))
}

fn list(rows: usize) -> Menus {
    let mut menus = open(ROWS);
    let rows: Vec<_> =
        (0..rows).map(|id| json!({ "id": id, "name": format!("Row {id}") })).collect();
    menus.set("rows", &rows).unwrap();
    menus.finish_jobs();
    menus
}

fn changed_bytes<T: Copy + bytemuck::Zeroable>(buffer: &Buffer<T>, seen: Revision) -> usize {
    buffer.changes_since(Some(seen)).map(|range| range.len() * size_of::<T>()).sum()
}

/// The cost of `change` and of the frame after it.
fn frame(menus: &mut Menus, change: impl FnOnce(&mut Menus)) -> Cost {
    let (before, seen) = (menus.work(), menus.draw_list().revision());
    let allocated = allocation_counter::measure(|| {
        change(menus);
        menus.update(1.0 / 60.0);
        while menus.next_notice().is_some() {}
    });
    let (after, list) = (menus.work(), menus.draw_list());
    Cost {
        layouts: after.layouts - before.layouts,
        shapings: after.shapings - before.shapings,
        paints: after.paints - before.paints,
        allocations: allocated.count_total,
        allocated_bytes: allocated.bytes_total,
        upload_bytes: changed_bytes(list.quads(), seen) + changed_bytes(list.spaces(), seen),
    }
}

fn tap(key: NamedKey) -> impl Fn(&mut Menus) {
    move |menus| [true, false].into_iter().for_each(|down| _ = menus.input(Input::key(key, down)))
}

fn pan(by: f32) -> impl Fn(&mut Menus) {
    move |menus| _ = menus.input(Input::Pan(Point::new(0.0, by)))
}

#[test]
fn a_frame_with_no_change_does_nothing() {
    for mut menus in [page("anchor=fill", 20), list(100)] {
        assert_eq!(frame(&mut menus, |_| {}), Cost::default());
        assert_eq!(frame(&mut menus, |menus| menus.set("score", &0).unwrap()), Cost::default());
        assert_eq!(menus.draw_list().batches().len(), 1);
    }
}

#[test]
fn a_move_of_focus_neither_allocates_nor_lays_out() {
    for mut menus in [page("anchor=fill", 20), list(100)] {
        // The first moves work out the focused styles, and size the queues.
        for key in [NamedKey::Down, NamedKey::Up].repeat(3) {
            frame(&mut menus, tap(key));
        }
        let cost = frame(&mut menus, tap(NamedKey::Down));
        assert_eq!((cost.allocations, cost.layouts), (0, 0), "{cost:?}");
        assert!((1..2048).contains(&cost.upload_bytes), "{cost:?}");
    }
}

#[test]
fn a_label_that_keeps_its_box_lays_out_and_paints_alone() {
    let mut menus = page("anchor=fill", 20);
    let cost = frame(&mut menus, |menus| menus.set("score", &123).unwrap());
    assert_eq!((cost.shapings, cost.paints), (1, 1));
    assert!(cost.layouts <= 4, "{cost:?}");
}

#[test]
fn a_number_of_as_many_digits_is_not_shaped() {
    let mut menus = page("anchor=fill", 2);
    frame(&mut menus, |menus| menus.set("score", &123).unwrap());
    assert_eq!(frame(&mut menus, |menus| menus.set("score", &987).unwrap()).shapings, 0);
}

#[test]
fn a_saved_style_or_text_builds_nothing_and_paints_what_it_touches() {
    let mut menus = page("anchor=fill", 20);
    for (before, after) in [("Score", "Points"), ("label title", "label title color=gold")] {
        let built = menus.work().widgets_built;
        let cost = frame(&mut menus, |menus| {
            let (layer, file) = (Default::default(), "screens/main.kdl");
            let text = menus.sources_mut().text(layer, file).unwrap().text;
            menus.sources_mut().edit(layer, file, text.replace(before, after));
            menus.reload();
        });
        assert!(menus.work().widgets_built == built && (1..=2).contains(&cost.paints), "{cost:?}");
    }
}

#[test]
fn a_wider_window_paints_only_what_moves() {
    let mut menus = page("width=600 height=700", 20);
    let cost = frame(&mut menus, |menus| menus.set_window_size(1400, 720));
    assert!(cost.paints <= 2 && cost.layouts <= 4, "{cost:?}");
    assert_eq!(menus.draw_list().size(), [1400, 720]);
}

#[test]
fn what_a_wider_window_only_moves_is_neither_laid_out_nor_painted() {
    let panel = "screen main { column style=panel anchor=center { button one; button two } }";
    let mut menus = open(panel);
    let cost = frame(&mut menus, |menus| menus.set_window_size(1400, 720));
    assert!(cost.paints <= 1 && cost.layouts <= 2, "{cost:?}");
    let kept = picture(menus.draw_list());
    rebuild(&mut menus);
    assert_eq!(difference(&kept, &picture(menus.draw_list())), None);
}

#[test]
fn scrolling_costs_the_rows_that_come_into_view_at_any_length() {
    let [short, long] = [300, 20_000].map(|rows| {
        let mut menus = list(rows);
        let costs = (0..300).map(|_| frame(&mut menus, pan(7.0)));
        costs.fold((0, 0), |sum, cost| (sum.0 + cost.layouts, sum.1 + cost.paints))
    });
    // The scrollbar is the only difference, and 70 rows of four boxes come.
    assert!(long.0 <= short.0 && long.1 <= short.1, "{short:?} {long:?}");
    assert!(long.0 < 70 * 16 && long.1 < 70 * 12, "{long:?}");
}

#[test]
fn rows_that_come_and_go_leave_the_picture_of_a_fresh_build() {
    let (mut menus, mut uploads) = (list(300), Uploads::default());
    for (by, frames) in [(7.0, 60), (-45.0, 5), (100.0, 20), (-7.0, 60), (31.0, 3), (-31.0, 3)] {
        for _ in 0..frames {
            frame(&mut menus, pan(by));
            assert!(uploads.follow(menus.draw_list()));
        }
        let kept = picture(menus.draw_list());
        let size = menus.draw_list().size();
        // Another scale and back paints everything again.
        frame(&mut menus, |menus| {
            menus.set_window_size(size[0] * 2, size[1] * 2);
            menus.set_window_size(size[0], size[1]);
        });
        assert_eq!(difference(&kept, &picture(menus.draw_list())), None);
    }
}

#[test]
fn a_change_to_one_row_paints_only_that_row() {
    let mut menus = list(300);
    let mut rename = |id: usize| {
        let row = json!({ "id": id, "name": format!("Row {id}!") });
        frame(&mut menus, |menus| menus.set_row("rows", id, &row).unwrap())
    };
    let (near, far) = (rename(3), rename(200));
    assert!(near.shapings == 1 && near.paints <= 4, "{near:?}");
    assert_eq!((far.shapings, far.layouts, far.upload_bytes), (0, 0, 0));
}

#[test]
fn a_change_to_one_row_of_a_sorted_list_reads_no_other() {
    let mut menus = list(20_000);
    let [_, cost] = ["Row 201 first", "Row 202 second"].map(|name| {
        let row = json!({ "id": 200, "name": name });
        frame(&mut menus, |menus| menus.set_row("rows", 200, &row).unwrap())
    });
    // The order is made again, but not a value for each row.
    assert!(cost.allocated_bytes < 20_000 * size_of::<menuet::Value>() as u64, "{cost:?}");
}

#[test]
fn rows_cost_no_allocation_each_to_set() {
    let mut menus = list(1);
    let rows: Vec<_> = (0..5000).map(|id| json!({ "id": id, "name": "Short" })).collect();
    let allocated = allocation_counter::measure(|| menus.set("rows", &rows).unwrap());
    assert!(allocated.count_total < 50, "{allocated:?}");
}

#[test]
fn a_wider_window_lays_alike_rows_out_from_the_first() {
    let [few, many] = [10, 110].map(|rows| {
        let mut menus = page("anchor=fill", rows);
        // Until each box remembers as many sizes as it ever will.
        for width in 1380..1395 {
            frame(&mut menus, |menus| menus.set_window_size(width, 720));
        }
        frame(&mut menus, |menus| menus.set_window_size(1400, 720)).allocations
    });
    // Flexbox allocates whenever it runs.
    assert!(many - few < 50, "{few} {many}");
}

#[test]
fn long_texts_in_rows_cost_no_allocation_each_to_set() {
    let mut menus = list(1);
    let name = "A name that is much too long to be kept inside a value";
    let rows: Vec<_> = (0..5000).map(|id| (id, name)).collect();
    let allocated = allocation_counter::measure(|| menus.set("rows", &rows).unwrap());
    assert!(allocated.count_total < 50, "{allocated:?}");
}

#[test]
fn a_grid_of_like_cells_is_solved_for_one_row() {
    let [few, many] = [20, 400].map(|count| {
        let cells = "box height=20 fill=teal\n".repeat(count);
        let mut menus =
            open(&format!("screen main {{ grid columns=10 anchor=fill {{ {cells} }} }}"));
        for width in 1380..1395 {
            frame(&mut menus, |menus| menus.set_window_size(width, 720));
        }
        frame(&mut menus, |menus| menus.set_window_size(1400, 720)).allocated_bytes
    });
    // Taffy allocates for each cell that it is told of.
    assert_eq!(few, many);
}

#[test]
fn an_image_that_arrives_paints_only_images() {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(8, 8).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let labels = "label text=Word\n".repeat(20);
    let screens =
        format!("screen main {{ column {{ image src=a.png width=9 height=9; {labels} }} }}");
    let files =
        MemorySource::new().with("screens/main.kdl", screens).with("media/a.png", png.get_ref());
    let mut menus = Menus::with_options(files, Options::repeatable()).unwrap();
    menus.update(0.0);
    let cost = frame(&mut menus, |_| {});
    assert_eq!((cost.layouts, cost.paints, cost.upload_bytes), (0, 1, size_of::<Quad>()));
}

#[test]
fn data_that_leaves_a_property_as_it_was_allocates_nothing() {
    let mut menus = open(
        "data { number gold }; screen main { box enabled=\"{$gold < 100}\" width=9 height=9 }",
    );
    let [_, cost] = [1, 2].map(|gold| frame(&mut menus, |menus| menus.set("gold", &gold).unwrap()));
    assert_eq!(cost, Cost::default());
}

#[test]
fn a_new_filter_does_not_sort_again() {
    let mut menus = list(20_000);
    let filtered = frame(&mut menus, |menus| menus.set("search", "Row").unwrap());
    let sorted = frame(&mut menus, |menus| menus.set("reversed", &true).unwrap());
    assert!(filtered.allocated_bytes * 3 < sorted.allocated_bytes, "{filtered:?} {sorted:?}");
}

#[test]
fn a_title_that_grows_leaves_the_rows_of_a_scroller_where_they_are() {
    let [few, many] = [50, 150].map(|count| {
        let rows: String = (0..count).map(|row| format!("button b{row}\n")).collect();
        let mut menus = open(&format!(
            r#"data {{ number size }}
            screen main {{
                column anchor=fill {{ box height="{{$size}}"; scroll grow=1 {{ {rows} }} }}
            }}"#
        ));
        let sizes = [40, 50, 60];
        let [.., cost] = sizes.map(|size| frame(&mut menus, |it| it.set("size", &size).unwrap()));
        cost.allocated_bytes
    });
    // Flexbox allocates for each child.
    assert_eq!(few, many);
}

#[test]
fn text_that_moves_by_part_of_a_pixel_is_not_painted_again() {
    let labels = "label text=Word\n".repeat(30);
    let mut menus = open(&format!(
        r#"data {{ number size }}
        screen main {{ column anchor=top-left {{ box height="{{$size}}"; {labels} }} }}"#
    ));
    let cost = frame(&mut menus, |menus| menus.set("size", &7.3).unwrap());
    assert!(cost.paints < 5 && cost.upload_bytes > 30 * size_of::<Quad>(), "{cost:?}");
}
