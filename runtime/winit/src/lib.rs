//! Turns winit's window events into [`menuet::Input`].
//!
//! ```
//! use winit::event::WindowEvent;
//!
//! let mut translator = menuet_winit::Translator::new();
//!
//! // For each of the window's events:
//! let event = WindowEvent::Focused(false);
//! let inputs: Vec<_> = translator.translate(&event).collect();
//! assert_eq!(inputs, [menuet::Input::FocusLost]);
//! ```

mod keyboard;
mod keys;
mod translator;

pub use translator::Translator;
pub use winit;
