//! `menuet run`

use std::io;
use std::ops::ControlFlow;

use menuet::schema::Coloring;
use menuet::{Diagnostics, Menus, NamedKey, Notice, Options};
use menuet_scenario::Sample;
use menuet_winit::winit::dpi::{LogicalSize, PhysicalSize, Size};
use menuet_winit::winit::window::Window;
use menuet_winit::{Event, MenuWindow, WindowError};

use crate::failure::Failure;
use crate::output;
use crate::project::ProjectArguments;
use crate::view::ViewArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    project: ProjectArguments,
    #[command(flatten)]
    view: ViewArguments,
}

pub fn run(Arguments { project, view }: Arguments) -> Result<(), Failure> {
    let sources = project.sources()?;
    // A wrong call is reported before a missing display is.
    let window = MenuWindow::new();
    let mut options = Options::default().open_on_errors();
    if let Ok(window) = &window {
        options = options.waker(window.waker());
    }
    let mut menus = Menus::with_options(sources, options)?;
    menus.watch(project.folders())?;
    menus.enable_inspector(NamedKey::F12);

    let mut preview = Preview { view, applied: None, has_started: false };
    if menus.errors().has_errors() {
        print(menus.errors()).ok();
    } else {
        preview.follow_files(&mut menus)?;
    }

    let canvas = LogicalSize::<f32>::from(menus.project().config.canvas);
    let size =
        preview.view.size.map_or(canvas.into(), |size| Size::from(PhysicalSize::<u32>::from(size)));
    let folder = project.dir.canonicalize().unwrap_or(project.dir);
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let attributes =
        Window::default_attributes().with_title(format!("{name} - Menuet")).with_inner_size(size);
    let on_event = |menus: &mut Menus, event| match preview.handle(menus, event) {
        Ok(()) => ControlFlow::Continue(()),
        // Whoever was reading has gone.
        Err(_) => ControlFlow::Break(()),
    };
    window.and_then(|window| window.run(attributes, &mut menus, on_event)).map_err(|error| {
        match error {
            WindowError::NoDisplay(_) => {
                Failure::call(format_args!("{error}; `menuet shot` needs none"))
            }
            _ => Failure::call(error),
        }
    })
}

struct Preview {
    view: ViewArguments,
    /// The sample data that the menus have all of.
    applied: Option<Sample>,
    /// The project has loaded once, and been shown as the arguments ask.
    has_started: bool,
}

impl Preview {
    fn handle(&mut self, menus: &mut Menus, event: Event) -> io::Result<()> {
        match event {
            Event::Action(action) => output::line(format_args!("action {action}"))?,
            Event::Notice(Notice::Reloaded) => {
                // A designer who is in the middle of an edit keeps the window.
                self.follow_files(menus).map_err(Failure::report).ok();
                output::line("reloaded")?;
            }
            Event::Notice(Notice::ReloadFailed) => print(menus.errors())?,
            Event::Notice(Notice::Problem(problem)) => output::warning(&problem),
            Event::Opened => {
                output::progress("watching for saved files; F12 inspects; close the window to stop")
            }
            Event::NoPads => output::progress("no pad is plugged in"),
            Event::PadsFailed(error) => output::warning(&format!("{error}; going on without them")),
            _ => {}
        }
        Ok(())
    }

    /// Sets the sample data only if it changed, so that other saves keep the values on screen.
    fn follow_files(&mut self, menus: &mut Menus) -> Result<(), Failure> {
        let sample = match self.view.sample(&menus.project().sources) {
            Ok(sample) => sample,
            Err(Failure::Project(errors)) => {
                print(&errors).ok();
                self.applied.clone().unwrap_or_default()
            }
            Err(wrong_call) => return Err(wrong_call),
        };
        if self.applied.as_ref() != Some(&sample) {
            let applied = sample.apply(menus).map_err(|errors| print(&errors));
            self.applied = applied.is_ok().then(|| sample.clone());
        }
        if !self.has_started {
            self.view.show(menus, &sample)?;
            self.has_started = true;
        }
        Ok(())
    }
}

fn print(errors: &Diagnostics) -> io::Result<()> {
    output::line(format_args!("{}\n", errors.render(Coloring::Ansi)))
}
