//! Turns pads, read through gilrs, into [`menuet::Input`].
//!
//! | The game | Uses |
//! |---|---|
//! | has a `Gilrs` of its own | [`Translator`] |
//! | has none, and draws every frame | [`Pads`] |
//! | has none, and sleeps between events | [`PadThread`] |
//!
//! On Linux and macOS, pads are heard even while the game's window does not have focus.
//!
//! ```no_run
//! // A game can go on without pads.
//! let mut pads = menuet_gilrs::Pads::new().inspect_err(|error| eprintln!("{error}")).ok();
//!
//! // Each frame:
//! for input in pads.iter_mut().flat_map(|pads| pads.poll()) {
//!     println!("{input:?}");
//! }
//! ```

mod family;
mod pad;
mod pads;
// The web has no threads to block.
#[cfg(not(target_family = "wasm"))]
mod thread;
mod translator;

pub use gilrs;
pub use pads::{Pads, StartError};
#[cfg(not(target_family = "wasm"))]
pub use thread::PadThread;
pub use translator::{Translator, pad_id};
