//! The window's event loop.

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use menuet::{CustomWidget, Host, Input, Menus};
use menuet_gilrs::PadThread;
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{self, ActiveEventLoop};
use winit::window::{Window, WindowAttributes, WindowId};

use super::clock::Clock;
use super::pad_gate::PadGate;
use super::surface::{Drawn, Surface};
use super::{Event, Program, WindowError, cause};
use crate::{Bridge, Clipboard, ScreenReader};

/// How many surfaces may be lost in a row before the window gives up.
const MOST_LOSSES: u32 = 3;

struct Hooks<'a> {
    program: &'a mut dyn Program,
    clipboard: Clipboard,
}

impl Host for Hooks<'_> {
    fn widget(&mut self, kind: &str) -> Option<&mut dyn CustomWidget> {
        self.program.widget(kind)
    }

    fn copy(&mut self, text: &str) {
        self.clipboard.copy(text);
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard.paste()
    }
}

pub struct App<'a> {
    attributes: WindowAttributes,
    menus: &'a mut Menus,
    hooks: Hooks<'a>,
    /// The program wants the next frame.
    is_moving: bool,
    /// The window's own events, until the program hears them.
    events: Vec<Event>,
    wake: Arc<dyn Fn() + Send + Sync>,
    pad_input: mpsc::Receiver<Input>,
    pad_gate: PadGate,
    _pads: Option<PadThread>,
    open: Option<Open>,
    clock: Clock,
    outcome: Result<(), WindowError>,
}

struct Open {
    surface: Option<Surface>,
    bridge: Bridge,
    screen_reader: ScreenReader,
    window: Arc<Window>,
    /// The least time between frames, for when vsync does not hold them back.
    frame_time: Duration,
    last_frame: Option<Instant>,
    /// What the window shows is out of date.
    is_stale: bool,
    is_occluded: bool,
    losses: u32,
}

impl<'a> App<'a> {
    pub fn new(
        attributes: WindowAttributes,
        menus: &'a mut Menus,
        program: &'a mut dyn Program,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let (sender, pad_input) = mpsc::channel();
        let wake = Arc::new(wake);
        let wake_for_pads = wake.clone();
        let pads = PadThread::spawn(move |input| {
            _ = sender.send(input);
            wake_for_pads();
        });
        let plugged_in = pad_input.try_iter().map(|input| menus.input(input)).count();
        let (_pads, events) = match pads {
            Ok(pads) => (Some(pads), Vec::from_iter((plugged_in == 0).then_some(Event::NoPads))),
            Err(error) => (None, vec![Event::PadsFailed(error)]),
        };
        let (clock, outcome) = (Clock::new(Instant::now()), Ok(()));
        let hooks = Hooks { program, clipboard: Clipboard::default() };
        Self {
            attributes,
            menus,
            hooks,
            is_moving: false,
            events,
            wake,
            pad_input,
            pad_gate: PadGate::default(),
            _pads,
            open: None,
            clock,
            outcome,
        }
    }

    pub fn finish(self) -> Result<(), WindowError> {
        self.outcome
    }

    fn close_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<(), WindowError>) {
        if result.is_err() {
            self.outcome = result;
            event_loop.exit();
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        let window = event_loop.create_window(self.attributes.clone().with_visible(false));
        let window = Arc::new(window.map_err(|error| WindowError::Window(cause(error)))?);
        let wake = self.wake.clone();
        self.open = Some(Open {
            screen_reader: ScreenReader::new(event_loop, window.clone(), move || wake()),
            surface: Some(Surface::new(window.clone(), &event_loop.owned_display_handle())?),
            bridge: Bridge::new(window.clone(), self.menus),
            frame_time: frame_time(&window),
            window,
            last_frame: None,
            is_stale: true,
            is_occluded: false,
            losses: 0,
        });
        // Starting the device must not use up the first screen's motion.
        self.clock = Clock::new(Instant::now());
        Ok(())
    }

    fn update(&mut self) {
        if let Some(open) = &mut self.open {
            let dt = self.clock.take();
            self.is_moving = self.hooks.program.advance(self.menus, dt);
            open.is_stale |= open.bridge.update_with(self.menus, dt, &mut self.hooks);
            open.screen_reader.update(self.menus);
        }
    }

    /// Tells the program all that is waiting. What that causes waits for the next turn of the loop.
    fn report(&mut self, event_loop: &ActiveEventLoop) -> bool {
        let mut events = std::mem::take(&mut self.events);
        events.extend(std::iter::from_fn(|| self.menus.next_notice()).map(Event::Notice));
        events.extend(std::iter::from_fn(|| self.menus.next_action()).map(Event::Action));
        let any = !events.is_empty();
        if events
            .into_iter()
            .try_for_each(|event| self.hooks.program.on_event(self.menus, event))
            .is_break()
        {
            event_loop.exit();
        }
        any
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        self.update();
        let Some(open) = &mut self.open else { return Ok(()) };
        let mut surface = match open.surface.take() {
            Some(surface) => surface,
            None => Surface::new(open.window.clone(), &event_loop.owned_display_handle())?,
        };
        if open.last_frame.replace(Instant::now()).is_none() {
            self.events.push(Event::Opened);
        }
        let drawn = surface.draw(self.menus.draw_list());
        open.is_stale = !matches!(drawn, Drawn::Done);
        match drawn {
            Drawn::Lost(error) if open.losses == MOST_LOSSES => return Err(error),
            Drawn::Lost(_) => open.losses += 1,
            Drawn::Done | Drawn::TryAgain => (open.surface, open.losses) = (Some(surface), 0),
        }
        Ok(())
    }
}

/// A little under the display's, so that it never makes a frame miss its vsync.
fn frame_time(window: &Window) -> Duration {
    let rate = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    Duration::from_secs(800) / rate.filter(|rate| *rate > 0).unwrap_or(60_000)
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        // Some systems say it twice.
        if self.open.is_none() {
            let opened = self.open(event_loop);
            self.close_on_error(event_loop, opened);
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if self.clock.wake(Instant::now()) {
            self.update();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|_| !event_loop.exiting()) else { return };
        self.pad_gate.hear(&event);
        open.screen_reader.window_event(&event);
        open.bridge.input_with(self.menus, &event, &mut self.hooks);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Occluded(is_occluded) => {
                (open.is_occluded, open.is_stale) = (is_occluded, true);
            }
            WindowEvent::Moved(_) => open.frame_time = frame_time(&open.window),
            WindowEvent::RedrawRequested => {
                let drawn = self.draw(event_loop);
                self.close_on_error(event_loop, drawn);
            }
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        for input in self.pad_input.try_iter().filter_map(|input| self.pad_gate.admit(input)) {
            self.menus.input_with(input, &mut self.hooks);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        self.update();
        let reported = self.report(event_loop);
        let now = Instant::now();
        let mut wake = None;
        if let Some(open) = &self.open {
            let needed =
                if reported || self.is_moving { Some(0.0) } else { self.menus.next_wake() };
            let least = open.frame_time.as_secs_f32();
            wake = needed.and_then(|seconds| self.clock.after(seconds.max(least)));
            if open.is_stale && !open.is_occluded {
                match open.last_frame.map(|last| last + open.frame_time).filter(|due| *due > now) {
                    Some(due) => wake = Some(due),
                    None => open.window.request_redraw(),
                }
            }
        }
        event_loop.set_control_flow(
            wake.map_or(event_loop::ControlFlow::Wait, event_loop::ControlFlow::WaitUntil),
        );
        self.clock.sleep(now);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the display is still connected.
        self.open = None;
    }
}
