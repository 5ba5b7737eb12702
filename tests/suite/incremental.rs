//! Whatever changes, the draw list that was kept up to date equals one that is built afresh.

use menuet::{Input, MemorySource, Menus, NamedKey, Notice, Player, Point};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::edits::edits;
use crate::monkey::{Act, Hands, acts, changes, rebuild, seeded, sources, start};
use crate::picture::{Uploads, difference, picture};

const GALLERY: &str = "projects/gallery";

fn never_settled(menus: &mut Menus) -> Option<Notice> {
    std::iter::from_fn(|| menus.next_notice())
        .find(|notice| matches!(notice, Notice::Problem(text) if text.contains("settles")))
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn after_changes_of_data_it_equals_a_new_instance_given_the_last_values(changes in vec(changes(), 1..30)) {
        // With the menus covered by nothing and focus on nothing, only data decides the picture.
        let mut files = sources(GALLERY);
        let text = files.text(Default::default(), "screens/gallery.kdl").unwrap().text;
        let text = text.replace("screen main {", "screen main modal=#false {").replace(" value=$chosen", "");
        files.edit(Default::default(), "screens/gallery.kdl", text);

        let (mut kept, mut uploads) = (start(&files), Uploads::default());
        for change in &changes {
            change.make(&mut kept);
            kept.finish_jobs();
            prop_assert!(uploads.follow(kept.draw_list()), "a change was not reported");
        }
        let mut fresh = Menus::from_project(kept.project().clone(), menuet::Options::repeatable());
        menuet_scenario::Sample::of_project(&files).unwrap().apply(&mut fresh).unwrap();
        changes.iter().for_each(|change| change.make(&mut fresh));
        fresh.finish_jobs();
        prop_assert_eq!(difference(&picture(kept.draw_list()), &picture(fresh.draw_list())), None);
        prop_assert_eq!(never_settled(&mut kept), None);
    }

    #[test]
    fn after_any_input_it_equals_the_same_screens_built_again(acts in vec(acts(), 1..60), motion: bool) {
        let (mut menus, mut hands, mut uploads) = (start(&sources(GALLERY)), Hands::default(), Uploads::default());
        menus.set_motion(motion);
        for act in &acts {
            hands.act(&mut menus, act, |menus, input, _| _ = menus.input(input));
            menus.finish_jobs();
            prop_assert!(uploads.follow(menus.draw_list()), "a change was not reported");
        }
        equals_a_rebuild(&mut menus)?;
    }

    #[test]
    fn on_screens_of_every_control_it_equals_the_same_built_again(
        project in select(&["controls", "rows", "pointer", "pointing", "players"][..]),
        screen in 0..100_usize,
        acts in vec(acts(), 1..25),
    ) {
        let (mut menus, mut hands) = (start(&sources(&format!("projects/{project}"))), Hands::default());
        for act in [Act::Show(screen)].iter().chain(&acts) {
            hands.act(&mut menus, act, |menus, input, _| _ = menus.input(input));
            menus.finish_jobs();
        }
        equals_a_rebuild(&mut menus)?;
    }

    #[test]
    fn after_saves_it_equals_the_same_screens_built_again(
        steps in vec((vec(acts(), 0..6), vec(edits(), 1..4)), 1..4),
    ) {
        let (mut menus, mut hands) = (start(&sources(GALLERY)), Hands::default());
        for (acts, edits) in &steps {
            for act in acts {
                hands.act(&mut menus, act, |menus, input, _| _ = menus.input(input));
            }
            for edit in edits {
                edit.save(&mut menus, "screens/gallery.kdl");
            }
            equals_a_rebuild(&mut menus)?;
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn after_edits_to_rows_a_sorted_and_filtered_list_equals_one_built_again(
        frames in vec(vec((0..8_u8, 0..14_u32, 0..12_usize), 1..6), 3..14),
    ) {
        const NAMES: [&str; 6] = ["ash", "Ash", "birch 2", "birch 10", "Éa", ""];
        let screens = r#"
            data { string search; bool down; bool by-id; list rows key=id { number id; string name } }
            screen main modal=#false {
                each of=$rows as=row where="{contains($row.name, $search)}" descending=$down \
                    sort="{$by-id ? $row.id % 3 : len($row.name)}" {
                    label text="{$row.id} {$row.name}" y="{index($row) * 20}" anchor=top-left
                }
                list of=$rows as=row sort=$row.name descending=$down where="{$row.id < count($rows) * 3}" \
                    anchor=right width=300 height=700 {
                    label text="{$row.id} {$row.name}" font-size=12
                }
            }"#;
        let mut menus = start(&MemorySource::new().with("screens/main.kdl", screens).into());
        for edits in frames {
            for (what, id, pick) in edits {
                let row = (id, NAMES[pick % NAMES.len()]);
                // An edit of a row that is not there, or is there already, is refused.
                let _ = match what {
                    0..4 => menus.insert_row("rows", (pick < 6).then_some(pick / 2), &row),
                    4 => menus.set_row("rows", id, &row),
                    5 => menus.remove_row("rows", id),
                    6 => menus.set("search", ["", "a", "birch"][pick % 3]),
                    _ => menus.set(["down", "by-id"][pick % 2], &(id < 7)),
                };
            }
            menus.update(0.0);
        }
        equals_a_rebuild(&mut menus)?;
    }
}

fn equals_a_rebuild(menus: &mut Menus) -> Result<(), TestCaseError> {
    // A rebuild ends tooltips and the flash of a press, so those end first.
    menus.set_motion(false);
    menus.input(Input::FocusLost);
    menus.input(Input::PointerLeft);
    menus.update(0.2);
    menus.finish_jobs();
    let (kept, focus) = (picture(menus.draw_list()), menus.focused(Player::ONE));
    rebuild(menus);
    prop_assert_eq!(menus.focused(Player::ONE), focus);
    prop_assert_eq!(difference(&kept, &picture(menus.draw_list())), None);
    prop_assert_eq!(never_settled(menus), None);
    Ok(())
}

#[test]
fn a_tooltip_follows_its_hint() {
    let [changed, fresh] = [1, 777].map(|first_price| {
        let mut menus = start(&sources("projects/shifting"));
        menus.set("price", &first_price).unwrap();
        let target = menus.widget("buy", Player::ONE).unwrap().target;
        menus.input(Input::PointerMoved(target));
        menus.update(0.0);
        let bare = picture(menus.draw_list());
        (0..20).for_each(|_| _ = menus.update(0.1));
        assert!(difference(&bare, &picture(menus.draw_list())).is_some(), "no tooltip shows");
        menus.set("price", &777).unwrap();
        menus.update(0.0);
        picture(menus.draw_list())
    });
    assert_eq!(difference(&changed, &fresh), None);
}

#[test]
fn an_open_dropdown_follows_its_field_as_that_scrolls() {
    let screens = "data { choice size small large }
        screen main { scroll width=600 height=300 { box height=100; dropdown size value=$size; box height=900 } }";
    let mut menus = start(&MemorySource::new().with("screens/main.kdl", screens).into());
    [true, false].into_iter().for_each(|down| _ = menus.input(Input::key(NamedKey::Enter, down)));
    menus.input(Input::PointerMoved(Point::new(5.0, 5.0)));
    menus.input(Input::Pan(Point::new(0.0, 40.0)));
    menus.update(0.0);
    let field = menus.widget("size", Player::ONE).unwrap();
    assert!(field.editing && field.rect.y == 60.0, "{field:?}");
    equals_a_rebuild(&mut menus).unwrap();
}
