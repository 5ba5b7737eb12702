//! The project as a whole.

use std::sync::Arc;

use smol_str::SmolStr;

use super::{Animation, Font, Id, KindLook, Rules, Screen, Sprite, Table, Theme, Token, Variable};
use crate::language::Sharing;
use crate::{Binding, Config, Fit, Locales, Sources};

/// A project with no errors.
#[derive(Clone, Debug, Default)]
pub struct Project {
    /// Its `menuet.toml`.
    pub config: Config,
    /// Shared data. It starts with each [`UiSetting`](crate::language::UiSetting), in order.
    pub variables: Table<Variable>,
    /// Actions.
    pub actions: Table<Action>,
    /// Hotkeys. They start with each [`BuiltInHotkey`](crate::language::BuiltInHotkey), in order.
    pub hotkeys: Table<Hotkey>,
    /// Stacks, bottom to top: by `order`, then by name. There is at least one.
    pub stacks: Table<Stack>,
    /// Screens.
    pub screens: Table<Screen>,
    /// The widgets that the game implements.
    pub widgets: Table<CustomKind>,
    /// Named styles.
    pub styles: Table<Rules>,
    /// The look of each [`Kind`](crate::language::Kind), in order.
    pub kinds: Arc<Vec<KindLook>>,
    /// Tokens.
    pub tokens: Table<Token>,
    /// Themes.
    pub themes: Table<Theme>,
    /// Animations.
    pub animations: Table<Animation>,
    /// Fonts.
    pub fonts: Table<Font>,
    /// Atlas elements.
    pub sprites: Table<Sprite>,
    /// Messages.
    pub locales: Locales,
    /// The files that it was compiled from, which its images are read from.
    pub sources: Sources,
}

/// Something that the menus ask of the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    /// Its arguments, as the fields of a row.
    pub arguments: Arc<super::RowType>,
}

/// A widget that the game implements.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CustomKind {
    /// Its parameters, as the fields of a row.
    pub parameters: Arc<super::RowType>,
}

/// A named input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hotkey {
    /// Its default bindings, in the order written.
    pub bindings: Vec<Binding>,
    /// Hotkeys clash only within one group.
    pub group: SmolStr,
}

/// A stack of screens.
#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    /// The screen that it opens on. It has no required parameter.
    pub root: Option<Id<Screen>>,
    /// It starts open.
    pub open: bool,
    /// Cancel on its bottom screen closes it.
    pub closable: bool,
    /// The hotkey that opens and closes it.
    pub toggle: Option<Id<Hotkey>>,
    /// Whom it serves.
    pub players: Sharing,
    /// Its own canvas.
    pub canvas: Option<[f32; 2]>,
    /// Its own fit.
    pub fit: Option<Fit>,
}
