//! A game that owns its window and its wgpu device, with a HUD and a pause menu over it.
//!
//! Run it with `cargo run --example pause`. Its screens are in `pause/`, and reload as they are saved.

#[path = "pause/game.rs"]
mod game;
#[path = "pause/graphics.rs"]
mod graphics;

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use game::{Game, Sky};
use graphics::Graphics;
use menuet::{Actions, Menus, Player};
use menuet_gilrs::Pads;
use menuet_wgpu::Renderer;
use menuet_winit::Bridge;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/pause");

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

#[derive(serde::Deserialize)]
struct SetSky {
    sky: Sky,
}

fn main() -> Result {
    let mut menus = Menus::load(PROJECT)?;
    menus.watch([PROJECT])?;

    let mut actions = Actions::<Game>::new();
    actions.on("restart", |game, _, (): ()| game.restart());
    actions.on("set-sky", |game, _, SetSky { sky }| game.sky = sky);
    actions.on("quit", |game, _, (): ()| game.is_over = true);
    actions.verify(&menus)?;

    let pads = Pads::new().inspect_err(|error| eprintln!("{error}")).ok();
    let mut app = App { game: Game::default(), menus, actions, pads, open: None, outcome: Ok(()) };
    EventLoop::new()?.run_app(&mut app)?;
    app.outcome
}

struct App {
    game: Game,
    menus: Menus,
    actions: Actions<Game>,
    pads: Option<Pads>,
    open: Option<Open>,
    outcome: Result,
}

/// What exists only while there is a window.
struct Open {
    graphics: Graphics,
    renderer: Renderer,
    bridge: Bridge,
    last_frame: Instant,
}

impl App {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result {
        let size = LogicalSize::new(1280, 720);
        let attributes = Window::default_attributes().with_title("Updraft").with_inner_size(size);
        let window = Arc::new(event_loop.create_window(attributes)?);
        let graphics = Graphics::new(window.clone(), event_loop.owned_display_handle())?;
        let renderer = Renderer::new(&graphics.device, graphics.format());
        let bridge = Bridge::new(window, &mut self.menus);
        self.open = Some(Open { graphics, renderer, bridge, last_frame: Instant::now() });
        Ok(())
    }

    fn frame(&mut self) -> Result {
        let Self { game, menus, actions, pads, open: Some(open), .. } = self else { return Ok(()) };
        let now = Instant::now();
        let dt = (now - std::mem::replace(&mut open.last_frame, now)).as_secs_f32();

        for input in pads.iter_mut().flat_map(Pads::poll) {
            menus.input(input);
        }
        if !menus.should_pause() {
            // A hotkey counts as held only if the menus did not take its press.
            game.advance(dt, menus.is_held("climb", Player::ONE), menus.get("wind")?);
        }
        menus.set("metres", &game.metres())?;
        menus.set("lanterns", &game.lanterns)?;
        open.bridge.update(menus, dt);
        actions.dispatch(menus, game);

        let Open { graphics, renderer, .. } = open;
        renderer.prepare(&graphics.device, &graphics.queue, menus.draw_list());
        graphics.draw(game, |pass| renderer.render(pass))
    }

    fn end_if_over(&mut self, event_loop: &ActiveEventLoop, result: Result) {
        if self.game.is_over || result.is_err() {
            (self.outcome, self.open) = (result, None);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open(event_loop);
        self.end_if_over(event_loop, opened);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        if open.bridge.input(&mut self.menus, &event) {
            return;
        }
        let mut result = Ok(());
        match event {
            // The click on "Resume" was taken, so it never gets here.
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } => self.game.hop(),
            WindowEvent::RedrawRequested => result = self.frame(),
            WindowEvent::CloseRequested => self.game.is_over = true,
            _ => {}
        }
        self.end_if_over(event_loop, result);
    }
}
