//! A split-screen race for two: a HUD each, a pause menu, options, and rebinding that steers.
//!
//! Run it with `cargo run --example regatta`. Player one has the keyboard. The first pad to press a
//! button is also theirs, and the second is player two's. Each sea is a widget of the game's own.

#[path = "regatta/race.rs"]
mod race;

use std::ops::ControlFlow;

use menuet::{CustomWidget, Folder, Menus, Options};
use menuet_winit::winit::dpi::LogicalSize;
use menuet_winit::winit::window::Window;
use menuet_winit::{Event, MenuWindow, Program};
use race::Race;

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/regatta");

impl Program for Race {
    fn on_event(&mut self, _: &mut Menus, event: Event) -> ControlFlow<()> {
        match event {
            Event::Action(action) if action.name() == "quit" => return ControlFlow::Break(()),
            Event::Action(action) if action.name() == "restart" => *self = Race::default(),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn advance(&mut self, menus: &mut Menus, dt: f32) -> bool {
        self.sail(menus, dt).inspect_err(|error| eprintln!("{error}")).is_ok()
            && !menus.should_pause()
    }

    fn widget(&mut self, kind: &str) -> Option<&mut dyn CustomWidget> {
        (kind == "sea").then_some(self)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let window = MenuWindow::new()?;
    let mut menus =
        Menus::with_options(Folder::new(PROJECT), Options::default().waker(window.waker()))?;
    menus.watch([PROJECT])?;
    menus.use_settings_file(std::env::temp_dir().join("menuet-regatta.toml"));
    menus.set_players(2);
    let attributes = Window::default_attributes()
        .with_title("Regatta")
        .with_inner_size(LogicalSize::new(1280, 720));
    Ok(window.run_program(attributes, &mut menus, &mut Race::default())?)
}
