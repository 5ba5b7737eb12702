//! The least that gets an action out of a menu: a window of its own, and one screen.
//!
//! Run it with `cargo run --example minimal`.

use std::ops::ControlFlow;

use menuet::{MemorySource, Menus};
use menuet_winit::winit::window::Window;
use menuet_winit::{Event, MenuWindow};

const SCREENS: &str = r#"
action play
action quit

screen main {
    menu anchor=center width=320 gap=12 {
        button Play { emit play }
        button Quit { emit quit }
    }
}"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut menus = Menus::new(MemorySource::new().with("screens/main.kdl", SCREENS))?;
    let attributes = Window::default_attributes().with_title("Minimal");
    MenuWindow::new()?.run(attributes, &mut menus, |_, event| {
        let Event::Action(action) = event else { return ControlFlow::Continue(()) };
        println!("{action}");
        if action.name() == "quit" { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(())
}
