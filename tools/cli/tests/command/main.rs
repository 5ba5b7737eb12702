//! Tests of the `menuet` binary, in one binary of their own so that they link once.

#![allow(clippy::unwrap_used, reason = "helpers of tests may fail as tests do")]

mod calls;
mod check;
mod docs;
mod generated;
mod lsp;
mod mending;
mod new;
mod pack;
mod project;
mod scenarios;
mod shot;
mod tree;
#[cfg(target_os = "linux")]
mod window;
