//! The hooks through which the game takes part in handling input.

use crate::{CustomWidget, Error, Heard, KeyboardRequest, ListenerId, Menus, Player};

/// Whether input goes on past a listener.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flow {
    /// It goes on.
    #[default]
    Pass,
    /// It stops here, and counts as taken.
    Stop,
}

/// The game's side of [`Menus::input_with`] and [`Menus::update_with`]. Every hook is optional.
pub trait Host {
    /// Input reached a listener that [`Menus::listen`] added.
    fn hear(
        &mut self,
        _listener: ListenerId,
        _player: Player,
        _heard: Heard,
        _commands: &mut Commands,
    ) -> Flow {
        Flow::Pass
    }

    /// The game's code for the `widget` declared as `kind`. With `None` a placeholder is drawn.
    fn widget(&mut self, _kind: &str) -> Option<&mut dyn CustomWidget> {
        None
    }

    /// Puts text on the system's clipboard.
    fn copy(&mut self, _text: &str) {}

    /// The text on the system's clipboard. With `None`, what was last copied in the menus is pasted.
    fn paste(&mut self) -> Option<String> {
        None
    }

    /// Opens the platform's own keyboard in place of the built-in one, and says whether it did.
    ///
    /// Give its result to [`Menus::close_keyboard`].
    fn open_keyboard(&mut self, _request: KeyboardRequest) -> bool {
        false
    }
}

impl Host for () {}

type Command = Box<dyn FnOnce(&mut Menus) -> Result<(), Error> + Send>;

/// What a hook asks of the menus, which are busy while it runs.
#[derive(Default)]
pub struct Commands(pub(crate) Vec<Command>);

impl Commands {
    /// Runs `command` once this input has been routed. An error becomes a [`Notice::Problem`](crate::Notice::Problem).
    pub fn push(&mut self, command: impl FnOnce(&mut Menus) -> Result<(), Error> + Send + 'static) {
        self.0.push(Box::new(command));
    }
}
