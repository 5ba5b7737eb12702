//! Screens: their widgets, with components written out, and their handlers.

mod arguments;
mod build;
mod component;
mod control;
mod custom;
mod extend;
mod extent;
mod field;
mod flow;
mod footprint;
mod handler;
mod instance;
mod lets;
mod member;
mod paths;
mod properties;
mod repeat;
mod salvage;
mod settings;
mod slot;
mod step;
mod target;
mod text;
mod widget;

pub(super) use build::Build;
pub(super) use component::Components;
pub(super) use extend::{Extensions, Located};
pub(super) use flow::Flow;
pub(super) use footprint::Footprint;
