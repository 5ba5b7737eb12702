//! Transitions, animations and screen motion.

use menuet::draw::{Quad, QuadKind, Space};
use menuet::{Color, Input, MemorySource, Menus, NamedKey, Options, Player};

use crate::picture::picture;

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

fn moving(screens: &str) -> Menus {
    let files = MemorySource::new().with("screens/main.kdl", screens);
    let mut menus = Menus::with_options(files, Options::repeatable()).unwrap();
    menus.set_motion(true);
    menus.update(0.0);
    menus
}

/// Each box that is this wide, with its space.
fn boxes(menus: &Menus, width: f32) -> Vec<(Quad, Space)> {
    let list = menus.draw_list();
    let found =
        list.quads().iter().filter(|quad| quad.kind == QuadKind::BOX && quad.rect.width == width);
    found.map(|quad| (*quad, list.spaces()[quad.space as usize])).collect()
}

fn opacities(menus: &Menus) -> Vec<f32> {
    boxes(menus, 77.0).iter().map(|(_, space)| (space.opacity * 100.0).round() / 100.0).collect()
}

fn tap(menus: &mut Menus, key: NamedKey) {
    for pressed in [true, false] {
        menus.input(Input::key(key, pressed));
    }
}

#[test]
fn a_transition_blends_with_no_layout_and_then_the_menus_sleep() {
    let mut menus = moving(
        r#"data { bool hot }
        screen main { box width=77 height=10 transition=1 fill="{$hot ? 'red' : 'blue'}" scale="{$hot ? 2 : 1}" }"#,
    );
    let layouts = menus.work().layouts;
    menus.set("hot", &true).unwrap();
    menus.update(0.0);
    assert_eq!(boxes(&menus, 77.0)[0].0.color, BLUE);
    menus.update(0.3);
    let (quad, space) = boxes(&menus, 77.0)[0];
    assert!(
        quad.color.r > 0 && quad.color.b > 0 && space.x_axis.x > 1.0 && space.x_axis.x < 2.0,
        "{quad:?} {space:?}"
    );
    assert_eq!(menus.next_wake(), Some(0.0));

    menus.update(0.8);
    let (quad, space) = boxes(&menus, 77.0)[0];
    assert_eq!((quad.color, space.x_axis.x), (RED, 2.0));
    assert_eq!(
        (menus.work().layouts, menus.next_wake(), menus.update(0.1)),
        (layouts, None, false)
    );
}

#[test]
fn text_inside_a_widget_follows_its_transition() {
    let mut menus = moving(
        "screen main { menu { button a transition=1 color=blue { focused color=red }; button b } }",
    );
    menus.update(2.0);
    tap(&mut menus, NamedKey::Down);
    menus.update(0.3);
    let color = |menus: &Menus| {
        menus.draw_list().quads().iter().find(|quad| quad.kind == QuadKind::GLYPH).unwrap().color
    };
    assert!(color(&menus).r > 0 && color(&menus).b > 0);
    menus.update(1.0);
    assert_eq!(color(&menus), BLUE);
}

const ROWS: &str = r#"
data { list rows key=id { number id }; bool shown }
animation in duration=1 ease=linear { at 0 opacity=0 }
animation out duration=1 ease=linear { at 1 opacity=0 }
screen main {
    column {
        each of=$rows as=row {
            box width=77 height=10 fill=red animate=in animate-out=out delay="{index($row) * 0.25}"
        }
        box alone width=77 height=10 fill=red visible=$shown animate=in animate-out=out
    }
}"#;

#[test]
fn rows_animate_in_one_after_another_and_out_before_they_go() {
    let mut menus = moving(ROWS);
    menus.set("rows", &[1, 2, 3]).unwrap();
    menus.update(0.0);
    menus.update(0.5);
    assert_eq!(opacities(&menus), [0.5, 0.25, 0.0]);
    menus.update(1.0);
    assert_eq!((opacities(&menus), menus.next_wake()), (vec![1.0; 3], None));

    menus.set("rows", &[1, 3]).unwrap();
    menus.update(0.0);
    menus.update(0.75);
    assert_eq!(opacities(&menus), [1.0, 1.0, 0.25]);
    menus.update(0.5);
    assert_eq!((opacities(&menus), menus.next_wake()), (vec![1.0; 2], None));
}

#[test]
fn a_hidden_widget_animates_out_and_takes_no_room_meanwhile() {
    let mut menus = moving(ROWS);
    menus.set("shown", &true).unwrap();
    menus.update(2.0);
    menus.set("shown", &false).unwrap();
    menus.update(0.0);
    menus.update(0.5);
    assert_eq!(opacities(&menus), [0.5]);
    assert!(!menus.widget("alone", Player::ONE).unwrap().visible);
    menus.update(0.6);
    assert!(opacities(&menus).is_empty());
}

#[test]
fn an_animation_in_a_state_plays_each_time_that_state_begins() {
    let mut menus = moving(
        r#"animation pulse duration=1 repeat=#true ease=linear { at 0.5 opacity=0 }
        screen main { menu { button a width=50; button b width=77 { focused animate=pulse } } }"#,
    );
    tap(&mut menus, NamedKey::Down);
    menus.update(1.25);
    assert_eq!((opacities(&menus), menus.next_wake()), (vec![0.5], Some(0.0)));
    tap(&mut menus, NamedKey::Up);
    menus.update(0.0);
    assert_eq!((opacities(&menus), menus.next_wake()), (vec![1.0], None));
}

const DIALOG: &str = r#"
action chose
animation slow duration=1 ease=linear { at 0 opacity=0 }
screen main { button open { push over } }
screen over dialog=#true motion=slow { button yes width=77 { emit chose; pop } }"#;

#[test]
fn a_screen_takes_input_while_it_enters_and_leaves_from_where_it_was() {
    let mut menus = moving(DIALOG);
    let before = picture(menus.draw_list());
    tap(&mut menus, NamedKey::Enter);
    menus.update(0.5);
    assert_eq!(opacities(&menus), [0.5]);

    tap(&mut menus, NamedKey::Enter);
    assert_eq!(menus.next_action().unwrap().name(), "chose");
    assert!(!menus.is_open("over"));
    menus.update(0.25);
    assert_eq!(opacities(&menus), [0.25]);
    menus.update(0.3);
    assert_eq!((picture(menus.draw_list()), menus.next_wake()), (before, None));
}

#[test]
fn reduced_motion_shows_everything_at_rest_at_once() {
    let mut menus = moving(DIALOG);
    tap(&mut menus, NamedKey::Enter);
    menus.update(0.25);
    menus.set("ui.reduce-motion", &true).unwrap();
    menus.update(0.0);
    assert_eq!((opacities(&menus), menus.next_wake()), (vec![1.0], None));
    tap(&mut menus, NamedKey::Escape);
    menus.update(0.0);
    assert!(opacities(&menus).is_empty());
}

#[test]
fn scaled_text_is_drawn_at_its_size_on_screen() {
    let glyphs = |screens| {
        let menus = moving(screens);
        menus
            .draw_list()
            .quads()
            .iter()
            .filter(|quad| quad.kind == QuadKind::GLYPH)
            .map(|quad| [quad.detail[2], quad.detail[3]])
            .collect::<Vec<_>>()
    };
    assert_eq!(
        glyphs("screen main { column scale=2 { label text=H font-size=30 } }"),
        glyphs("screen main { label text=H font-size=60 }")
    );
}
