//! Pads for a game that does not read them itself.

use std::collections::VecDeque;

use gilrs::ev::filter::{Filter, Jitter};
use gilrs::{Event, Gilrs, GilrsBuilder};
use menuet::Input;

use crate::Translator;

/// Why pads cannot be read. A game can go on without them.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// gilrs has no back end for this system.
    #[error("pads are not supported on this system")]
    Unsupported,
    /// The system refused.
    #[error("pads could not be started: {0}")]
    System(Box<dyn std::error::Error + Send + Sync>),
}

/// The system's pads, to be polled each frame.
#[derive(Debug)]
pub struct Pads {
    gilrs: Gilrs,
    translator: Translator,
    pending: VecDeque<Input>,
}

impl Pads {
    /// Starts listening. Having no pad plugged in is not an error.
    pub fn new() -> Result<Self, StartError> {
        // The default filters would take off a dead zone, which the menus do themselves.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let gilrs = builder.with_force_feedback(false).build().map_err(|error| match error {
            gilrs::Error::NotImplemented(_) => StartError::Unsupported,
            other => StartError::System(other.to_string().into()),
        })?;
        let mut translator = Translator::new();
        let pending = translator.connected(&gilrs).collect();
        Ok(Self { gilrs, translator, pending })
    }

    /// The input since the last call, in order. It starts with the pads already plugged in.
    pub fn poll(&mut self) -> impl Iterator<Item = Input> + '_ {
        std::iter::from_fn(|| self.next(Gilrs::next_event))
    }

    /// The next input, unless `read` runs out of events first.
    pub(crate) fn next(&mut self, read: impl Fn(&mut Gilrs) -> Option<Event>) -> Option<Input> {
        while self.pending.is_empty() {
            // A stick that trembles must not keep a window awake.
            let event = read(&mut self.gilrs).filter_ev(&Jitter::new(), &mut self.gilrs)?;
            self.gilrs.update(&event);
            self.pending.extend(self.translator.translate(&self.gilrs, &event));
        }
        self.pending.pop_front()
    }
}
