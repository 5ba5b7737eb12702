//! Random input and random data, for any project.

use std::path::Path;

use menuet::schema::model::{Type, Variable};
use menuet::{
    Folder, Input, Key, Menus, MouseButton, NamedKey, Options, PadButton, PadId, Point, Side,
    Sources, TouchPhase,
};
use menuet_scenario::Sample;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub fn sources(folder: &str) -> Sources {
    Folder::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into()
}

pub fn start(sources: &Sources) -> Menus {
    let mut menus = Menus::with_options(sources.clone(), Options::repeatable()).unwrap();
    Sample::of_project(sources).unwrap().apply(&mut menus).unwrap();
    menus.finish_jobs();
    menus
}

/// Reloads so that every open screen is built again, which a reload that changes nothing does not.
pub fn rebuild(menus: &mut Menus) {
    let name = if menus.project().actions.id("tick").is_some() { "tock" } else { "tick" };
    menus.sources_mut().edit(Default::default(), "screens/rebuild.kdl", format!("action {name}"));
    menus.reload();
    menus.finish_jobs();
    assert!(menus.project().actions.id(name).is_some());
}

/// The same cases on every run. `MONKEY_SEED` and `MONKEY_CASES` try others.
pub fn seeded(cases: u32) -> Config {
    let given = |name| std::env::var(name).ok().and_then(|text| text.parse::<u32>().ok());
    Config {
        cases: given("MONKEY_CASES").unwrap_or(cases),
        rng_seed: RngSeed::Fixed(given("MONKEY_SEED").unwrap_or(1).into()),
        max_shrink_iters: 300,
        failure_persistence: None,
        ..Config::default()
    }
}

/// Something that the game does. Numbers pick among whatever the project declares.
#[derive(Clone, Debug)]
pub enum Change {
    Data { variable: usize, seed: u32 },
    Window(u32, u32),
    Locale(&'static str),
}

pub fn changes() -> impl Strategy<Value = Change> {
    prop_oneof![
        12 => (0..1000_usize, 0..1000_u32).prop_map(|(variable, seed)| Change::Data { variable, seed }),
        2 => select(&[(1280, 720), (1920, 1080), (1280, 800), (2560, 1080), (801, 603), (1400, 720)][..]).prop_map(|(w, h)| Change::Window(w, h)),
        1 => select(&["en", "de", "en-XA", "ar-XB"][..]).prop_map(Change::Locale),
    ]
}

fn value_for(variable: &Variable, seed: u32) -> Value {
    const TEXTS: [&str; 6] = [
        "",
        "a",
        "Ada",
        "Grace Hopper",
        "A rather long line that has to wrap, or else be cut short",
        "e",
    ];
    let pick = seed as usize;
    match &variable.ty {
        Type::Bool => json!(seed.is_multiple_of(2)),
        Type::Number => json!(seed % 120),
        Type::Choice(words) => json!(words[pick % words.len()].as_str()),
        Type::Color => json!(["gold", "teal", "#80808080"][pick % 3]),
        Type::Image => json!(["gem.png", "leaf.png", "gone.png", ""][pick % 4]),
        Type::List(shape) => {
            let (count, stride) = ([0, 1, 3, 8, 30, 200][pick % 6], [1, 7, 13][pick / 6 % 3]);
            let row = |index: u32| {
                let key = (index * stride + seed / 18 % 4) % 211;
                let fields = shape.fields.iter().enumerate().map(|(place, field)| {
                    let value = match (&field.ty, shape.key == Some(place)) {
                        (Type::Number, true) => json!(key),
                        (Type::String, true) => json!(format!("key{key}")),
                        (Type::List(_), _) => json!([]),
                        _ => value_for(field, key * 31 + place as u32 + seed / 72 % 2),
                    };
                    (field.name.to_string(), value)
                });
                Value::Object(fields.collect())
            };
            (0..count).map(row).collect()
        }
        _ => json!(TEXTS[pick % TEXTS.len()]),
    }
}

impl Change {
    pub fn make(&self, menus: &mut Menus) {
        match *self {
            Self::Window(width, height) => menus.set_window_size(width, height),
            Self::Locale(tag) => menus.set("ui.locale", tag).unwrap(),
            Self::Data { variable, seed } => {
                let project = menus.project().clone();
                let open = project.variables.iter().filter(|(_, variable)| {
                    !variable.name.starts_with("probe") && variable.name != "ui.locale"
                });
                let (_, variable) =
                    open.collect::<Vec<_>>().into_iter().cycle().nth(variable).unwrap();
                let value = match variable.name.as_str() {
                    "ui.theme" => json!(["", "high-contrast"][seed as usize % 2]),
                    "ui.text-scale" => json!([1.0, 1.0, 1.5][seed as usize % 3]),
                    _ => value_for(variable, seed),
                };
                menus.set(variable.name.as_str(), &value).unwrap();
            }
        }
    }
}

/// Something that has a down and an up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    Key(Key),
    Pad(PadId, PadButton),
    Mouse(MouseButton),
    Finger(u64),
}

impl Button {
    pub fn event(self, pressed: bool, position: Point) -> Input {
        match self {
            Self::Key(key) => Input::key(key, pressed),
            Self::Pad(pad, button) => Input::PadButton { pad, button, pressed },
            Self::Mouse(button) => Input::Mouse { button, pressed },
            Self::Finger(finger) => Input::Touch {
                finger,
                phase: if pressed { TouchPhase::Began } else { TouchPhase::Ended },
                position,
            },
        }
    }
}

/// Something that a player, or the game, does.
#[derive(Clone, Debug)]
pub enum Act {
    /// Down and up.
    Tap(Button),
    /// Down if it is up, else up.
    Flip(Button),
    /// The pointer goes to the widget that this picks.
    Point(usize),
    Event(Input),
    Wait(f32),
    Change(Change),
    Reload {
        rebuilds: bool,
    },
    /// Opens the screen that this picks, alone.
    Show(usize),
}

fn buttons() -> impl Strategy<Value = Button> {
    use {NamedKey as K, PadButton as P};
    let named = [
        K::Up,
        K::Down,
        K::Down,
        K::Down,
        K::Left,
        K::Right,
        K::Right,
        K::Enter,
        K::Enter,
        K::Enter,
        K::Escape,
        K::Tab,
        K::End,
        K::Home,
        K::PageDown,
        K::Delete,
        K::Backspace,
    ];
    let pad = [
        P::DpadUp,
        P::DpadDown,
        P::DpadDown,
        P::DpadLeft,
        P::DpadRight,
        P::South,
        P::South,
        P::East,
        P::North,
        P::West,
        P::Start,
        P::Select,
        P::LeftShoulder,
        P::RightShoulder,
        P::RightShoulder,
    ];
    prop_oneof![
        6 => select(named.to_vec()).prop_map(|key| Button::Key(key.into())),
        1 => select(&['q', '1', 'i', 'y', 'w'][..]).prop_map(|key| Button::Key(Key::Character(key))),
        6 => (1..3_u32, select(pad.to_vec())).prop_map(|(pad, button)| Button::Pad(PadId(pad), button)),
        3 => select(&[MouseButton::Left, MouseButton::Left, MouseButton::Left, MouseButton::Right][..]).prop_map(Button::Mouse),
        1 => (0..2_u64).prop_map(Button::Finger),
    ]
}

pub fn acts() -> impl Strategy<Value = Act> {
    let axis = || select(&[-1.0, -0.6, 0.0, 0.0, 0.0, 0.1, 0.45, 1.0_f32][..]);
    let stick = (1..3_u32, select(&[Side::Left, Side::Left, Side::Right][..]), axis(), axis());
    prop_oneof![
        24 => buttons().prop_map(Act::Tap),
        6 => buttons().prop_map(Act::Flip),
        8 => (0..1000_usize).prop_map(Act::Point),
        3 => stick.prop_map(|(pad, side, x, y)| Act::Event(Input::Stick { pad: PadId(pad), side, position: Point::new(x, y) })),
        2 => select(&[-3.0, 1.0, 2.5, 40.0_f32][..]).prop_map(|lines| Act::Event(Input::Wheel(Point::new(0.0, lines)))),
        1 => select(vec![Input::Text("e".into()), Input::Text("12".into()), Input::FocusLost, Input::PointerLeft, Input::PadDisconnected(PadId(2))]).prop_map(Act::Event),
        4 => select(&[0.0, 0.016, 0.11, 0.45, 6.0_f32][..]).prop_map(Act::Wait),
        6 => changes().prop_map(Act::Change),
        1 => any::<bool>().prop_map(|rebuilds| Act::Reload { rebuilds }),
    ]
}

/// The state of the devices.
#[derive(Default)]
pub struct Hands {
    down: Vec<Button>,
    position: Point,
}

impl Hands {
    /// Does `act`, sending each event through `send` with the button that it is of.
    pub fn act(
        &mut self,
        menus: &mut Menus,
        act: &Act,
        mut send: impl FnMut(&mut Menus, Input, Option<(Button, bool)>),
    ) {
        match act {
            Act::Tap(button) | Act::Flip(button) => {
                for _ in 0..if matches!(act, Act::Tap(_)) { 2 } else { 1 } {
                    let pressed = self
                        .down
                        .iter()
                        .position(|down| down == button)
                        .map(|index| self.down.remove(index))
                        .is_none();
                    self.down.extend(pressed.then_some(*button));
                    send(menus, button.event(pressed, self.position), Some((*button, pressed)));
                }
            }
            Act::Point(pick) => {
                let widgets = menus.widgets();
                let targets: Vec<_> = widgets
                    .iter()
                    .filter(|widget| widget.in_view || widget.kind == "tab")
                    .collect();
                self.position = targets
                    .get(pick % targets.len().max(1))
                    .map_or(Point::ZERO, |widget| widget.target);
                send(menus, Input::PointerMoved(self.position), None);
                for finger in self.down.iter().filter_map(|down| {
                    if let Button::Finger(finger) = down { Some(*finger) } else { None }
                }) {
                    send(
                        menus,
                        Input::Touch { finger, phase: TouchPhase::Moved, position: self.position },
                        None,
                    );
                }
            }
            Act::Event(input) => {
                if let Input::PadDisconnected(gone) = input {
                    self.down.retain(|down| !matches!(down, Button::Pad(pad, _) if pad == gone));
                }
                send(menus, input.clone(), None);
            }
            Act::Wait(seconds) => _ = menus.update(*seconds),
            Act::Change(change) => change.make(menus),
            Act::Show(pick) => {
                let project = menus.project().clone();
                let own = project.screens.names().filter(|name| !name.starts_with("ui-"));
                Sample::default().show(menus, own.cycle().nth(*pick).unwrap()).unwrap();
            }
            Act::Reload { rebuilds: true } => rebuild(menus),
            Act::Reload { rebuilds: false } => {
                menus.reload();
                menus.finish_jobs();
            }
        }
    }
}
