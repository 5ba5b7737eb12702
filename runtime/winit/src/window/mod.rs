//! A window that shows nothing but menus.

mod app;
mod clock;
mod pad_gate;
mod surface;

use std::ops::ControlFlow;

use menuet::{Action, CustomWidget, Menus, Notice};
use menuet_gilrs::StartError;
use winit::event_loop::EventLoop;
use winit::window::WindowAttributes;

/// Why the window did not open, or had to close.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// There is no window system to connect to.
    #[error("there is no display to open a window on: {0}")]
    NoDisplay(String),
    /// The window system refused.
    #[error("the window failed: {0}")]
    Window(String),
    /// No GPU driver can draw in the window, not even one that runs on the CPU.
    #[error(
        "no graphics adapter can draw in the window; with no GPU, install a software driver such \
         as Mesa's (mesa-vulkan-drivers on Debian and Ubuntu)"
    )]
    NoAdapter,
    /// The device would not start, ran out of memory or kept being lost.
    #[error("the graphics device failed: {0}")]
    Device(String),
}

/// What a [`MenuWindow`] tells its program.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event {
    /// The window shows its first frame.
    Opened,
    /// The menus ask for something.
    Action(Action),
    /// Something happened in the menus.
    Notice(Notice),
    /// No pad is plugged in at the start. One that comes later will work.
    NoPads,
    /// Pads cannot be read, and the window goes on without them.
    PadsFailed(StartError),
}

/// What runs in a [`MenuWindow`] beside its menus.
pub trait Program {
    /// Hears an event, and says whether the window stays open.
    fn on_event(&mut self, menus: &mut Menus, event: Event) -> ControlFlow<()>;

    /// Lets `dt` seconds pass before each update, and says whether it needs the next frame too.
    fn advance(&mut self, _menus: &mut Menus, _dt: f32) -> bool {
        false
    }

    /// As [`Host::widget`](menuet::Host::widget).
    fn widget(&mut self, _kind: &str) -> Option<&mut dyn CustomWidget> {
        None
    }
}

struct OnEvent<F>(F);

impl<F: FnMut(&mut Menus, Event) -> ControlFlow<()>> Program for OnEvent<F> {
    fn on_event(&mut self, menus: &mut Menus, event: Event) -> ControlFlow<()> {
        self.0(menus, event)
    }
}

/// A ready-made window: wgpu, keys, the pointer and pads. It sleeps while nothing changes,
/// and ignores pads while the player is in another window.
///
/// ```no_run
/// use std::ops::ControlFlow;
///
/// use menuet::{Folder, Menus, Options};
/// use menuet_winit::winit::window::Window;
/// use menuet_winit::{Event, MenuWindow};
///
/// let window = MenuWindow::new()?;
/// let options = Options::default().waker(window.waker());
/// let mut menus = Menus::with_options(Folder::new("assets/ui"), options)?;
/// let attributes = Window::default_attributes().with_title("Launcher");
/// window.run(attributes, &mut menus, |_menus, event| match event {
///     Event::Action(action) if action.name() == "quit" => ControlFlow::Break(()),
///     _ => ControlFlow::Continue(()),
/// })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct MenuWindow {
    event_loop: EventLoop<()>,
}

impl MenuWindow {
    /// Connects to the display. A program can do this once, on its main thread.
    pub fn new() -> Result<Self, WindowError> {
        let event_loop = EventLoop::new().map_err(|error| WindowError::NoDisplay(cause(error)))?;
        Ok(Self { event_loop })
    }

    /// Wakes the window, from any thread. Give it to [`menuet::Options::waker`], or reloads and
    /// images will wait for the next input.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static + use<> {
        // Not every system's proxy is `Sync`.
        let proxy = std::sync::Mutex::new(self.event_loop.create_proxy());
        // It fails only once the window has closed.
        move || _ = proxy.lock().map(|proxy| proxy.send_event(()))
    }

    /// Opens the window, and runs `menus` in it until it is closed or `on_event` breaks.
    pub fn run(
        self,
        attributes: WindowAttributes,
        menus: &mut Menus,
        on_event: impl FnMut(&mut Menus, Event) -> ControlFlow<()>,
    ) -> Result<(), WindowError> {
        self.run_program(attributes, menus, &mut OnEvent(on_event))
    }

    /// The same, for a program that has widgets of its own, or something that moves.
    pub fn run_program(
        self,
        attributes: WindowAttributes,
        menus: &mut Menus,
        program: &mut impl Program,
    ) -> Result<(), WindowError> {
        let wake = self.waker();
        let mut app = app::App::new(attributes, menus, program, wake);
        let ended = self.event_loop.run_app(&mut app);
        app.finish().and(ended.map_err(|error| WindowError::Window(cause(error))))
    }
}

/// winit's message, without the place in its own source that it starts with.
fn cause(error: impl ToString) -> String {
    let message = error.to_string();
    let located = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    located.map_or(&*message, |(_, cause)| cause).trim_end_matches('.').into()
}
