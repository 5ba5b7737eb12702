//! The host's listeners on widgets.

use menuet::{
    Commands, Flow, Heard, Host, Input, ListenerId, MouseButton, NamedKey, Phase, Player, Point,
};

use super::Game;

const SCREENS: &str = "screen main {
    row group {
        button a width=100 height=100 { emit did what=a }
        button gem width=100 height=100 drag=gem payload=ruby
        box slot width=100 height=100 drop=gem { on drop { emit did what=$payload } }
    }
}";

/// Logs what each listener hears, and stops what starts with `stops`.
#[derive(Default)]
struct Ears {
    names: Vec<(ListenerId, &'static str)>,
    log: Vec<String>,
    stops: Option<&'static str>,
}

impl Ears {
    fn listen(&mut self, game: &mut Game, widget: &str, phase: Phase, name: &'static str) {
        self.names.push((game.menus.listen("main", widget, phase).unwrap(), name));
    }

    fn send(&mut self, game: &mut Game, inputs: impl IntoIterator<Item = Input>) -> Vec<String> {
        inputs.into_iter().for_each(|input| _ = game.menus.input_with(input, self));
        std::mem::take(&mut self.log)
    }
}

impl Host for Ears {
    fn hear(&mut self, listener: ListenerId, _: Player, heard: Heard, _: &mut Commands) -> Flow {
        let name = self.names.iter().find(|(id, _)| *id == listener).unwrap().1;
        let what = match heard {
            Heard::Press { hotkeys, .. } => hotkeys.join("+"),
            Heard::Repeat { direction } => format!("again {direction:?}"),
            Heard::Release { .. } => "release".into(),
            Heard::Pointer { input: Input::PointerMoved(_) } => "move".into(),
            Heard::Pointer { .. } => "down".into(),
            Heard::DragStart { payload, .. } => format!("lift {}", payload.to_text()),
            Heard::Drop { payload, .. } => format!("drop {}", payload.to_text()),
            _ => "other".into(),
        };
        let line = format!("{name} {what}");
        let stops = self.stops.is_some_and(|start| line.starts_with(start));
        self.log.push(line);
        if stops { Flow::Stop } else { Flow::Pass }
    }
}

fn listening(stops: Option<&'static str>) -> (Game, Ears) {
    let (mut game, mut ears) = (Game::new(SCREENS), Ears { stops, ..Ears::default() });
    ears.listen(&mut game, "group", Phase::Down, "group");
    (game, ears)
}

fn enter() -> [Input; 2] {
    [true, false].map(|pressed| Input::key(NamedKey::Enter, pressed))
}

fn drag(from: f32, to: f32) -> [Input; 4] {
    let mouse = |pressed| Input::Mouse { button: MouseButton::Left, pressed };
    let at = |x| Input::PointerMoved(Point::new(x, 50.0));
    [at(from), mouse(true), at(to), mouse(false)]
}

#[test]
fn listeners_hear_a_press_on_its_way_down_and_back_up() {
    let (mut game, mut ears) = listening(None);
    ears.listen(&mut game, "", Phase::Up, "screen");
    ears.listen(&mut game, "a", Phase::Up, "a");
    ears.listen(&mut game, "gem", Phase::Down, "gem");
    let heard = ears.send(&mut game, enter());
    assert_eq!(heard, ["group confirm+any", "a confirm+any", "screen confirm+any"]);
    assert_eq!(game.done(), "a");
}

#[test]
fn a_listener_hears_keys_that_are_no_hotkey() {
    let (mut game, mut ears) = listening(None);
    assert_eq!(ears.send(&mut game, [Input::key(NamedKey::F9, true)]), ["group any"]);
}

#[test]
fn a_listener_that_stops_a_press_owns_it() {
    let (mut game, mut ears) = listening(Some("group confirm"));
    assert_eq!(ears.send(&mut game, enter()), ["group confirm+any", "group release"]);
    assert_eq!(game.done(), "");
}

#[test]
fn a_listener_hears_once_that_its_press_ended_with_the_windows_focus() {
    let (mut game, mut ears) = listening(Some("group confirm"));
    let [down, up] = enter();
    assert_eq!(
        ears.send(&mut game, [down, Input::FocusLost]),
        ["group confirm+any", "group release"]
    );
    assert!(ears.send(&mut game, [up]).is_empty());
}

#[test]
fn a_listener_that_stops_the_pointer_follows_it_anywhere() {
    let (mut game, mut ears) = listening(Some("group down"));
    let heard = ears.send(&mut game, drag(50.0, 900.0));
    assert_eq!(heard, ["group move", "group down", "group move", "group release"]);
    assert_eq!(game.done(), "");
}

#[test]
fn a_listener_can_stop_a_drag_or_its_drop() {
    for (stops, done) in
        [(None, "ruby"), (Some("group lift ruby"), ""), (Some("group drop ruby"), "")]
    {
        let (mut game, mut ears) = listening(stops);
        ears.send(&mut game, drag(150.0, 250.0));
        assert_eq!(game.done(), done, "{stops:?}");
    }
}

#[test]
fn a_listener_outlives_reloads_until_it_is_removed() {
    let (mut game, mut ears) = listening(None);
    let edited = "screen main { label new; row group { button a } }";
    game.menus.sources_mut().edit(menuet::schema::Layer::PROJECT, "screens/main.kdl", edited);
    game.menus.reload();
    game.menus.finish_jobs();
    assert!(game.widget("new").visible);
    assert_eq!(ears.send(&mut game, enter()), ["group confirm+any"]);
    game.menus.stop_listening(ears.names[0].0);
    assert!(ears.send(&mut game, enter()).is_empty());
}

#[test]
fn listening_to_what_is_not_there_is_an_error() {
    let mut game = Game::new(SCREENS);
    assert!(game.menus.listen("main", "missing", Phase::Up).is_err());
    assert!(game.menus.listen("missing", "", Phase::Up).is_err());
}

#[test]
fn a_listener_can_close_the_screen_that_it_hears_on() {
    struct Closer;
    impl Host for Closer {
        fn hear(&mut self, _: ListenerId, _: Player, _: Heard, commands: &mut Commands) -> Flow {
            commands.push(|menus| menus.stack("main").map(|mut stack| stack.close()));
            Flow::Pass
        }
    }
    let (mut game, _) = listening(None);
    assert!(enter().into_iter().all(|input| game.menus.input_with(input, &mut Closer).taken()));
    assert_eq!((game.done(), game.menus.screens().len()), (String::new(), 0));
}

#[test]
fn a_listener_that_stops_a_direction_gets_its_repeats() {
    let (mut game, mut ears) = listening(Some("group right"));
    ears.send(&mut game, [Input::key(NamedKey::Right, true)]);
    for _ in 0..11 {
        game.menus.update_with(0.05, &mut ears);
    }
    let heard = ears.send(&mut game, [Input::key(NamedKey::Right, false)]);
    assert_eq!(heard, ["group again Right", "group again Right", "group release"]);
    assert_eq!(game.focus(), "a");
}

#[test]
fn a_listener_hears_a_hotkey_that_the_host_presses() {
    let (mut game, mut ears) = listening(Some("group confirm"));
    game.menus.press_hotkey_with("confirm", Player::ONE, &mut ears).unwrap();
    assert_eq!(ears.log, ["group confirm", "group release"]);
}
