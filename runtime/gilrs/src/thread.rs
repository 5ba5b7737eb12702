//! Pads that wake a sleeping program.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use menuet::Input;

use crate::{Pads, StartError};

/// Nothing can interrupt gilrs's wait, so the thread looks up this often to see if it should end.
const PATIENCE: Duration = Duration::from_secs(1);

type Callback = Box<dyn FnMut(Input) + Send>;

/// A thread that waits on the system's pads and passes their input to a callback.
///
/// Dropping it drops the callback, once any call in progress has returned. The thread ends within
/// a second of that.
///
/// ```no_run
/// let (sender, receiver) = std::sync::mpsc::channel();
/// // With winit, send to an `EventLoopProxy`.
/// let _pads = menuet_gilrs::PadThread::spawn(move |input| _ = sender.send(input))?;
/// println!("{:?}", receiver.recv());
/// # Ok::<(), menuet_gilrs::StartError>(())
/// ```
#[must_use = "the thread stops when this is dropped"]
pub struct PadThread {
    callback: Arc<Mutex<Option<Callback>>>,
}

impl PadThread {
    /// Starts the thread. Before this returns, `on_input` hears of the pads already plugged in.
    pub fn spawn(mut on_input: impl FnMut(Input) + Send + 'static) -> Result<Self, StartError> {
        let mut pads = Pads::new()?;
        pads.poll().for_each(&mut on_input);
        Self::spawn_reading(
            move || pads.next(|gilrs| gilrs.next_event_blocking(Some(PATIENCE))),
            on_input,
        )
    }

    fn spawn_reading(
        mut wait: impl FnMut() -> Option<Input> + Send + 'static,
        on_input: impl FnMut(Input) + Send + 'static,
    ) -> Result<Self, StartError> {
        let callback = Arc::new(Mutex::new(Some(Box::new(on_input) as Callback)));
        let shared = Arc::clone(&callback);
        let run = move || {
            loop {
                let input = wait();
                let mut callback = shared.lock().unwrap_or_else(PoisonError::into_inner);
                let Some(callback) = callback.as_mut() else { break };
                input.into_iter().for_each(callback);
            }
        };
        let thread = std::thread::Builder::new().name("menuet-pads".into());
        thread.spawn(run).map_err(|error| StartError::System(error.into()))?;
        Ok(Self { callback })
    }
}

impl Drop for PadThread {
    fn drop(&mut self) {
        *self.callback.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

impl fmt::Debug for PadThread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PadThread").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{TryRecvError, channel, sync_channel};

    use menuet::PadId;

    use super::*;

    #[test]
    fn input_arrives_until_the_thread_is_dropped() {
        let input = Input::PadDisconnected(PadId(0));
        let (pad, from_pad) = sync_channel(0);
        let (to_game, game) = channel();
        let forward = move |input| to_game.send(input).unwrap();
        let thread = PadThread::spawn_reading(move || from_pad.recv().unwrap(), forward).unwrap();
        pad.send(None).unwrap();
        pad.send(Some(input.clone())).unwrap();
        assert_eq!(game.recv(), Ok(input.clone()));

        drop(thread);
        assert_eq!(game.try_recv(), Err(TryRecvError::Disconnected));
        pad.send(Some(input)).unwrap();
        assert!(pad.send(None).is_err(), "the thread ends when it next wakes");
    }
}
