//! The inspector, worked with the pointer as a designer would.

use menuet::draw::QuadKind;
use menuet::{Input, MemorySource, Menus, MouseButton, NamedKey, Player, Point, Rect};

use crate::monkey::{sources, start};
use crate::picture::{difference, picture};

fn toggle(menus: &mut Menus) {
    for pressed in [true, false] {
        assert!(menus.input(Input::key(NamedKey::F12, pressed)).taken());
    }
    menus.finish_jobs();
}

fn inspecting() -> Menus {
    let mut menus = start(&sources("projects/gallery"));
    menus.enable_inspector(NamedKey::F12);
    toggle(&mut menus);
    menus
}

fn click(menus: &mut Menus, x: f32, y: f32) {
    menus.input(Input::PointerMoved(Point::new(x, y)));
    for pressed in [true, false] {
        menus.input(Input::Mouse { button: MouseButton::Left, pressed });
    }
    menus.finish_jobs();
}

#[test]
fn it_makes_room_beside_the_screens_and_leaves_no_trace() {
    let before = picture(start(&sources("projects/gallery")).draw_list());
    let mut menus = inspecting();
    assert!(menus.widgets().iter().all(|widget| widget.rect.end().x <= 920.5));
    assert!(!menus.update(0.016) && !menus.update(0.016), "it keeps the window awake");
    toggle(&mut menus);
    assert_eq!(difference(&before, &picture(menus.draw_list())), None);
}

#[test]
fn it_marks_the_box_of_the_widget_under_the_pointer() {
    let mut menus = inspecting();
    let title = menus.widget("title", Player::ONE).unwrap();
    menus.input(Input::PointerMoved(title.target));
    menus.finish_jobs();
    assert!(is_marked(&menus, title.rect));
}

fn is_marked(menus: &Menus, widget: Rect) -> bool {
    let list = menus.draw_list();
    let own =
        list.batches().last().unwrap().quads.clone().map(|index| list.quads()[index as usize]);
    let is_around =
        |rect: Rect| (rect.x - widget.x).abs() <= 1.0 && (rect.width - widget.width).abs() <= 1.0;
    own.filter(|quad| quad.kind == QuadKind::BOX).any(|quad| is_around(quad.rect))
}

#[test]
fn it_switches_the_locale() {
    let mut menus = inspecting();
    click(&mut menus, 1170.0, 74.0);
    click(&mut menus, 1170.0, 106.0);
    assert_eq!(menus.widget("title", Player::ONE).unwrap().text.unwrap(), "Galerie");
}

#[test]
fn it_opens_a_screen_as_the_other_tools_do() {
    let screens = r#"stack front root=main open=#true; stack alerts order=1
        screen main { button go { push ask stack=alerts who=Ada sum=1 } }
        screen ask { params { string who; number sum }; label question text="{$who} {$sum}" }"#;
    let project = MemorySource::new().with("screens/main.kdl", screens);
    let mut menus = start(&project.with("screens/sample.toml", "params.ask.sum = 7").into());
    menus.enable_inspector(NamedKey::F12);
    toggle(&mut menus);
    click(&mut menus, 1170.0, 38.0);
    click(&mut menus, 1170.0, 70.0);
    assert_eq!(menus.widget("question", Player::ONE).unwrap().text.unwrap(), "Ada 7");
    assert_eq!(menus.screens().iter().map(|it| it.stack.as_str()).collect::<Vec<_>>(), ["alerts"]);
}

#[test]
fn a_canvas_of_any_fit_is_shown_as_in_the_whole_window() {
    for fit in ["expand", "contain", "integer", "fixed"] {
        let screens =
            format!(r#"screen main canvas="320 200" fit={fit} {{ box all anchor=fill }}"#);
        let mut menus = start(&MemorySource::new().with("screens/main.kdl", screens).into());
        let whole = menus.widget("all", Player::ONE).unwrap().rect.width;
        menus.enable_inspector(NamedKey::F12);
        toggle(&mut menus);
        let beside = menus.widget("all", Player::ONE).unwrap().rect.width;
        assert!((beside - whole * 920.0 / 1280.0).abs() < 2.0, "{fit}: {beside} of {whole}");
    }
}

#[test]
fn its_mark_lets_the_pointer_through_and_follows_it_to_any_widget() {
    let screens = r#"data { bool on }
        screen main {
            box anchor=fill fill=navy
            toggle flag value=$on width=300
            label note text=Note anchor=center pass-through=#true
        }"#;
    let mut menus = start(&MemorySource::new().with("screens/main.kdl", screens).into());
    menus.enable_inspector(NamedKey::F12);
    toggle(&mut menus);
    let [flag, note] = ["flag", "note"].map(|name| menus.widget(name, Player::ONE).unwrap());
    for point in [Point::new(800.0, 500.0), flag.target] {
        menus.input(Input::PointerMoved(point));
        menus.finish_jobs();
    }
    click(&mut menus, flag.target.x + 1.0, flag.target.y);
    assert!(menus.get::<bool>("on").unwrap());
    menus.input(Input::PointerMoved(note.rect.center()));
    menus.finish_jobs();
    assert!(is_marked(&menus, note.rect));
}
