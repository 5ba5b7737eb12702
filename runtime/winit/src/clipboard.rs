//! The system's clipboard.

use std::fmt;

use menuet::Host;

/// A [`Host`] that copies and pastes through the system's clipboard. A game's own host can pass
/// those two hooks on to it.
///
/// Without the feature `clipboard`, or on a system that has none, text is copied and pasted only
/// within the menus.
#[derive(Default)]
pub struct Clipboard {
    /// Opened on first use, and then kept: on X11, copied text lasts only as long as this does.
    #[cfg(feature = "clipboard")]
    system: Option<arboard::Clipboard>,
}

#[cfg(feature = "clipboard")]
impl Clipboard {
    fn system(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let system = self.system.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.system.insert(system))
    }
}

#[cfg(feature = "clipboard")]
impl Host for Clipboard {
    fn copy(&mut self, text: &str) {
        if let Err(error) = self.system().and_then(|system| system.set_text(text)) {
            log::warn!("the system's clipboard did not take the text: {error}");
        }
    }

    fn paste(&mut self) -> Option<String> {
        match self.system().and_then(arboard::Clipboard::get_text) {
            // It holds a picture, say, which is newer than any text that the menus copied.
            Err(arboard::Error::ContentNotAvailable) => Some(String::new()),
            text => text.inspect_err(|error| log::warn!("the system's clipboard: {error}")).ok(),
        }
    }
}

#[cfg(not(feature = "clipboard"))]
impl Host for Clipboard {}

impl fmt::Debug for Clipboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Clipboard").finish_non_exhaustive()
    }
}
