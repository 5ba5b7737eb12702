//! Menuet's integration tests, in one binary so that they link once.

#![allow(clippy::unwrap_used, reason = "helpers of tests may fail as tests do")]

mod controls;
mod custom_widgets;
mod edits;
mod grids;
mod host;
mod incremental;
mod inspector;
mod limits;
mod monkey;
mod motion;
mod overlays;
mod picture;
mod pixels;
mod random_input;
mod regatta;
mod rendering;
mod scenarios;
mod screen_reader;
mod soak;
mod watching;
mod work;
