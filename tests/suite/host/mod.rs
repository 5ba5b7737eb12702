//! What a game sees and scenarios cannot say: raw devices, listeners, notices and sleep.

mod actions;
mod geometry;
mod keys;
mod listeners;
mod pads;
mod pointer;
mod sleep;
mod stacks;

use menuet::{
    Input, MemorySource, Menus, MouseButton, NamedKey, Notice, Options, PadButton, PadId, Player,
    Point, Side, TouchPhase, WidgetInfo,
};

const FRAME: f32 = 1.0 / 60.0;

/// Menus on one screen file, which may emit `did what=…`.
struct Game {
    menus: Menus,
}

impl Game {
    fn new(screens: &str) -> Self {
        let text = format!("action did {{ string what }}\n{screens}");
        let source = MemorySource::new().with("screens/main.kdl", text);
        let menus = Menus::with_options(source, Options::repeatable());
        let mut game = Self { menus: menus.unwrap_or_else(|error| panic!("{error}")) };
        game.wait(FRAME);
        game
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME).round() as u32).for_each(|_| _ = self.menus.update(FRAME));
    }

    /// Sends an event, runs a frame, and says whether the menus took it.
    fn send(&mut self, input: Input) -> bool {
        let taken = self.menus.input(input).taken();
        self.wait(FRAME);
        taken
    }

    fn press_key(&mut self, key: NamedKey) {
        for pressed in [true, false] {
            self.send(Input::key(key, pressed));
        }
    }

    fn press_pad(&mut self, pad: u32, button: PadButton) {
        for pressed in [true, false] {
            self.send(Input::PadButton { pad: PadId(pad), button, pressed });
        }
    }

    fn stick(&mut self, side: Side, x: f32, y: f32) -> bool {
        self.send(Input::Stick { pad: PadId(0), side, position: Point::new(x, y) })
    }

    fn point(&mut self, x: f32, y: f32) -> bool {
        self.send(Input::PointerMoved(Point::new(x, y)))
    }

    fn mouse(&mut self, button: MouseButton, pressed: bool) -> bool {
        self.send(Input::Mouse { button, pressed })
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, x: f32, y: f32) -> bool {
        self.send(Input::Touch { finger, phase, position: Point::new(x, y) })
    }

    fn widget(&mut self, path: &str) -> WidgetInfo {
        self.menus.widget(path, Player::ONE).unwrap()
    }

    fn focus(&mut self) -> String {
        self.menus.focused(Player::ONE).map(|widget| widget.path).unwrap_or_default()
    }

    /// The `what` of each action since the last call, with spaces between.
    fn done(&mut self) -> String {
        let actions = std::iter::from_fn(|| self.menus.next_action());
        let words = actions.map(|action| action.argument("what").unwrap().to_text().to_string());
        words.collect::<Vec<_>>().join(" ")
    }

    /// The notices since the last call, sounds aside.
    fn notices(&mut self) -> Vec<Notice> {
        let notices = std::iter::from_fn(|| self.menus.next_notice());
        notices.filter(|notice| !matches!(notice, Notice::Sound { .. })).collect()
    }
}

fn player(number: u32) -> Player {
    Player::new(number).unwrap()
}
