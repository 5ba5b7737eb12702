//! The four screens in each system, and the cases played on them.

mod egui;
mod imgui;
pub mod menuet;

use crate::measure::{Drawn, Picture, Subject};
use crate::plan::{Case, Event, Screen, System};

/// Enough for a screen to finish fading in.
const OPENING_FRAMES: usize = 60;

/// One running instance of a system, showing one screen.
pub trait Ui {
    fn frame(&mut self, event: Event, picture: Picture) -> Drawn;
}

/// Prepares all that a game would have at hand, and gives what makes an instance from it.
fn opener(system: System, screen: Screen) -> Box<dyn Fn() -> Box<dyn Ui>> {
    match system {
        System::Menuet => {
            let files = menuet::files(screen);
            Box::new(move || Box::new(menuet::Menuet::open(files.clone(), screen)))
        }
        System::Imgui => Box::new(move || Box::new(imgui::Imgui::open(screen))),
        System::Egui => Box::new(move || Box::new(egui::Egui::open(screen))),
    }
}

struct Running {
    ui: Box<dyn Ui>,
    case: Case,
    frames: u32,
}

impl Subject for Running {
    fn frame(&mut self, picture: Picture) -> Drawn {
        let event = self.case.event(self.frames);
        self.frames = self.frames.wrapping_add(1);
        self.ui.frame(event, picture)
    }
}

struct Starting {
    open: Box<dyn Fn() -> Box<dyn Ui>>,
    ui: Option<Box<dyn Ui>>,
}

impl Subject for Starting {
    fn frame(&mut self, picture: Picture) -> Drawn {
        self.ui.insert((self.open)()).frame(Event::Nothing, picture)
    }

    fn rewind(&mut self) -> bool {
        self.ui = None;
        true
    }
}

pub fn rest(ui: &mut dyn Ui) {
    for _ in 0..OPENING_FRAMES {
        ui.frame(Event::Nothing, None);
    }
}

/// `case`, played on `ui` once it has come to rest.
pub fn playing(mut ui: Box<dyn Ui>, case: Case) -> Box<dyn Subject> {
    rest(&mut *ui);
    Box::new(Running { ui, case, frames: 0 })
}

pub fn subject(system: System, screen: Screen, case: Case) -> Box<dyn Subject> {
    let open = opener(system, screen);
    if case == Case::Cold { Box::new(Starting { open, ui: None }) } else { playing(open(), case) }
}
