//! Connects Menuet menus to winit.
//!
//! | The program | Uses |
//! |---|---|
//! | has a window of its own | [`Bridge`] |
//! | wants only the events, as [`menuet::Input`] | [`Translator`] |
//! | should be read by screen readers | `ScreenReader`, with the feature `screen-reader` |
//! | is nothing but menus, like a launcher | `MenuWindow`, with the feature `window` |
//!
//! ```no_run
//! # fn game(window: std::sync::Arc<winit::window::Window>, mut menus: menuet::Menus,
//! #         event: winit::event::WindowEvent, dt: f32) {
//! let mut bridge = menuet_winit::Bridge::new(window, &mut menus);
//!
//! // For each of the window's events:
//! if !bridge.input(&mut menus, &event) {
//!     // It is the game's.
//! }
//!
//! // For each frame:
//! bridge.update(&mut menus, dt);
//! # }
//! ```

mod bridge;
mod clipboard;
mod input_method;
mod keyboard;
mod keys;
#[cfg(feature = "screen-reader")]
mod screen_reader;
mod translator;
#[cfg(feature = "window")]
mod window;

pub use bridge::Bridge;
pub use clipboard::Clipboard;
#[cfg(feature = "screen-reader")]
pub use screen_reader::ScreenReader;
pub use translator::Translator;
#[cfg(feature = "window")]
pub use window::{Event, MenuWindow, Program, WindowError};
pub use winit;
