//! The language server for Menuet's screens and messages.
//!
//! One thread keeps the editor's buffers, and answers what needs no more than those: completion,
//! colours and formatting. Another compiles, and answers what must be true of the whole project.

mod analysis;
mod answers;
mod client;
mod project;
mod server;
mod stdio;
mod text;
mod uri;
mod worker;

pub use server::{Ending, serve};
pub use stdio::serve_stdio;
