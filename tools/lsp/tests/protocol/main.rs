//! The server, driven over its protocol as an editor drives it.

#![allow(clippy::unwrap_used, reason = "helpers of tests may fail as tests do")]

mod completion;
mod diagnostics;
mod editor;
mod navigation;
mod overlays;
mod rename;
mod session;
