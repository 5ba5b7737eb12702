//! A menu runtime for games: input and time in, actions and a draw list out.
//!
//! Screens are declared in KDL files. [`Menus`] runs them, and knows no window, GPU, pad or clock:
//! the crates `menuet-winit`, `menuet-wgpu` and `menuet-gilrs` connect those.
//!
//! ```
//! use menuet::{Input, MemorySource, Menus, NamedKey};
//!
//! let screens = "action play\nscreen main { button play { emit play } }";
//! let mut menus = Menus::new(MemorySource::new().with("screens/main.kdl", screens))?;
//! menus.set_window_size(1920, 1080);
//!
//! // For each event:
//! menus.input(Input::key(NamedKey::Enter, true));
//! menus.input(Input::key(NamedKey::Enter, false));
//!
//! // For each frame:
//! menus.update(1.0 / 60.0);
//! assert_eq!(menus.next_action().map(|action| action.to_string()).as_deref(), Some("play"));
//! assert!(!menus.draw_list().quads().is_empty());
//! # Ok::<(), menuet::Error>(())
//! ```

mod access;
mod actions;
mod api;
mod bind;
mod custom;
mod data;
pub mod draw;
mod editing;
mod error;
mod eval;
mod focus;
mod frame;
mod geometry;
mod host;
mod input;
pub mod inspect;
mod jobs;
mod layout;
mod locale;
mod media;
mod menus;
mod motion;
mod options;
mod outbox;
mod overlay;
mod paint;
mod player;
mod reload;
mod settings;
mod stacks;
mod steps;
mod style;
mod timers;
mod tree;
mod view;
mod widgets;

pub use actions::Actions;
pub use api::{DataPath, Handle, OpenScreen, StackControl, WidgetInfo};
pub use custom::{Child, CustomWidget, Sketch, WidgetContext};
pub use error::Error;
pub use focus::{Direction, neighbour};
pub use frame::Work;
pub use geometry::{Point, Rect, Size};
pub use host::{Commands, Flow, Host};
pub use input::{
    Heard, Input, KeyInput, ListenerId, PadFamily, PadId, Phase, Response, Side, TouchPhase,
};
pub use jobs::{Executor, Inline, Job, Threaded};
#[cfg(feature = "disk")]
pub use menuet_schema::Folder;
pub use menuet_schema::model::Value;
pub use menuet_schema::{
    Binding, Chord, Color, Diagnostic, Diagnostics, Key, MemorySource, Modifiers, MouseButton,
    NamedKey, Pack, PackError, PadButton, ReadError, Source, Sources,
};
pub use menus::Menus;
pub use options::{Options, Tuning};
pub use outbox::{Action, Cue, Notice};
pub use player::{Device, Player};
pub use reload::Overlay;
pub use widgets::{KeyboardRequest, TextInput};

/// The version of AccessKit that [`Menus::accessibility_tree`] speaks.
pub use accesskit;
/// The language: the checked project that [`Menus::project`] gives, and its diagnostics.
pub use menuet_schema as schema;
