//! Widgets that the game implements.

use menuet::draw::QuadKind;
use menuet::{
    Child, Color, Commands, CustomWidget, Direction, Flow, Heard, Host, Input, MemorySource, Menus,
    MouseButton, NamedKey, Options, Player, Point, Rect, Size, Sketch, WidgetContext,
};

const SCREENS: &str = r#"
data { number heat default=0.25 }
widget gauge { params { number level; color hue default=red } }
screen main {
    row {
        custom meter kind=gauge level=$heat focusable=#true padding=10 align-self=start
        custom fan kind=gauge level=1 hue=blue align-self=start {
            button a width=50 height=20
            button b width=50 height=20
            button c width=50 height=20
        }
    }
}"#;
const RED: Color = Color::rgb(255, 0, 0);

#[derive(serde::Deserialize)]
struct Parameters {
    level: f32,
    hue: Color,
}

/// A bar that the pointer and the right key set, with its children on a diagonal.
struct Gauge;

impl CustomWidget for Gauge {
    fn measure(&mut self, _: &WidgetContext) -> Size {
        Size::new(200.0, 100.0)
    }

    fn arrange(&mut self, _: &WidgetContext, children: &mut [Child]) {
        for (index, child) in children.iter_mut().enumerate() {
            child.rect = Rect { x: 60.0 * index as f32, y: 30.0 * index as f32, ..child.rect };
        }
        children[0].lead(Direction::Down, 2);
    }

    fn paint(&mut self, widget: &WidgetContext, sketch: &mut Sketch) {
        let Parameters { level, hue } = widget.parameters().unwrap();
        sketch.rect(Rect::new(0.0, 0.0, widget.size.width * level, 10.0), 0.0, hue);
    }

    fn input(
        &mut self,
        widget: &WidgetContext,
        _: Player,
        heard: Heard,
        commands: &mut Commands,
    ) -> Flow {
        let level = match heard {
            _ if widget.name != "meter" => return Flow::Pass,
            Heard::Press { hotkeys, .. } if hotkeys.contains(&"up") => 1.0,
            Heard::Pointer { input: Input::Mouse { .. } } => {
                widget.pointer.unwrap().x / widget.size.width
            }
            Heard::Release { .. } => {
                widget.pointer.map_or(1.0, |pointer| pointer.x / widget.size.width)
            }
            _ => return Flow::Pass,
        };
        commands.push(move |menus| menus.set("heat", &level));
        Flow::Stop
    }
}

impl Host for Gauge {
    fn widget(&mut self, kind: &str) -> Option<&mut dyn CustomWidget> {
        (kind == "gauge").then_some(self)
    }
}

fn load(screens: &str) -> Result<Menus, menuet::Error> {
    Menus::with_options(
        MemorySource::new().with("screens/main.kdl", screens),
        Options::repeatable(),
    )
}

fn running() -> Menus {
    let mut menus = load(SCREENS).unwrap();
    menus.update_with(0.0, &mut Gauge);
    menus
}

fn rect(menus: &mut Menus, path: &str) -> Rect {
    menus.widget(path, Player::ONE).unwrap().rect
}

fn red_bar(menus: &Menus) -> Option<Rect> {
    menus
        .draw_list()
        .quads()
        .iter()
        .find(|quad| quad.kind == QuadKind::BOX && quad.color == RED)
        .map(|quad| quad.rect)
}

fn tap(menus: &mut Menus, key: NamedKey) {
    for pressed in [true, false] {
        menus.input_with(Input::key(key, pressed), &mut Gauge);
    }
}

#[test]
fn the_game_measures_and_paints_it_from_its_parameters() {
    let mut menus = running();
    assert_eq!(rect(&mut menus, "meter"), Rect::new(0.0, 0.0, 220.0, 120.0));
    assert_eq!(red_bar(&menus), Some(Rect::new(10.0, 10.0, 50.0, 10.0)));

    menus.set("heat", &0.5).unwrap();
    menus.set_window_size(2560, 1440);
    menus.update_with(0.0, &mut Gauge);
    assert_eq!(red_bar(&menus), Some(Rect::new(20.0, 20.0, 200.0, 20.0)));
}

#[test]
fn the_same_answers_change_nothing() {
    let mut menus = running();
    let work = menus.work();
    assert!(!menus.update_with(0.016, &mut Gauge));
    assert_eq!(menus.work(), work);
}

#[test]
fn the_game_places_its_children_and_says_where_directions_lead() {
    let mut menus = running();
    assert_eq!(rect(&mut menus, "c"), Rect::new(340.0, 60.0, 50.0, 20.0));
    menus.focus("a", Player::ONE).unwrap();
    tap(&mut menus, NamedKey::Down);
    assert_eq!(menus.focused(Player::ONE).unwrap().path, "c");
    tap(&mut menus, NamedKey::Up);
    assert_eq!(menus.focused(Player::ONE).unwrap().path, "b");
}

#[test]
fn it_takes_keys_while_it_has_focus_and_owns_a_pointer_press_to_the_end() {
    let mut menus = running();
    tap(&mut menus, NamedKey::Up);
    assert_eq!(menus.get::<f32>("heat").unwrap(), 1.0);

    let mouse = |pressed| Input::Mouse { button: MouseButton::Left, pressed };
    menus.input_with(Input::PointerMoved(Point::new(110.0, 50.0)), &mut Gauge);
    menus.input_with(mouse(true), &mut Gauge);
    assert_eq!(menus.get::<f32>("heat").unwrap(), 0.5);
    menus.input_with(Input::PointerMoved(Point::new(610.0, 500.0)), &mut Gauge);
    menus.input_with(mouse(false), &mut Gauge);
    assert_eq!(menus.get::<f32>("heat").unwrap(), 3.0);
}

#[test]
fn without_the_game_it_is_a_placeholder() {
    let mut menus = load(SCREENS).unwrap();
    menus.update(0.0);
    assert_eq!(rect(&mut menus, "meter").size(), Size::new(180.0, 110.0));
    assert_eq!(red_bar(&menus), None);
    assert!(
        menus
            .draw_list()
            .quads()
            .iter()
            .any(|quad| quad.rect == Rect::new(10.0, 10.0, 160.0, 90.0))
    );
}

#[test]
fn its_kind_and_parameters_are_checked() {
    for (old, new, rule, hint) in [
        ("kind=gauge level=$heat", "kind=guage level=$heat", "unknown-name", "gauge"),
        ("kind=gauge level=$heat", "kind=gauge", "missing-argument", "level"),
        ("level=$heat", "level=hot", "wrong-type", "number"),
        ("hue=blue", "heu=blue", "unknown-property", "hue"),
        ("kind=gauge level=$heat", "", "missing-argument", "kind"),
    ] {
        let Err(menuet::Error::Project(errors)) = load(&SCREENS.replacen(old, new, 1)).map(drop)
        else {
            panic!("{new} was accepted")
        };
        assert_eq!(
            errors.iter().map(|error| error.rule.to_string()).collect::<Vec<_>>(),
            [rule],
            "{errors}"
        );
        assert!(errors.to_string().contains(hint), "{errors}");
    }
}

#[test]
fn it_keeps_its_press_through_a_reload() {
    let mut menus = running();
    let mouse = |pressed| Input::Mouse { button: MouseButton::Left, pressed };
    let at = |x| Input::PointerMoved(Point::new(x, 50.0));
    for input in [at(20.0), mouse(true), at(110.0)] {
        menus.input_with(input, &mut Gauge);
    }
    let edited = SCREENS.replace("button c", "button d");
    menus.sources_mut().edit(menuet::schema::Layer::PROJECT, "screens/main.kdl", edited);
    menus.reload();
    menus.finish_jobs();
    menus.input_with(mouse(false), &mut Gauge);
    assert_eq!(menus.get::<f32>("heat").unwrap(), 0.5);
}
