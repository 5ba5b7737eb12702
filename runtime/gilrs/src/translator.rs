//! From the events of any `Gilrs` to input.

use std::collections::BTreeMap;

use gilrs::{Axis, Button, Event, EventType, Gamepad, GamepadId, Gilrs};
use menuet::{Input, PadId};

use crate::family::family;
use crate::pad::Pad;

/// The id by which the menus know a pad.
pub fn pad_id(id: GamepadId) -> PadId {
    PadId(usize::from(id) as u32)
}

/// Translates the events of a game's own [`Gilrs`].
///
/// It works with gilrs's default filters on or off. With them on, the pad's own dead zone, if it
/// has one, is taken off the sticks before the menus' is.
///
/// ```no_run
/// # fn give_to_menus(_: menuet::Input) {}
/// # let mut gilrs = gilrs::Gilrs::new().unwrap();
/// let mut translator = menuet_gilrs::Translator::new();
/// translator.connected(&gilrs).for_each(give_to_menus);
///
/// // Each frame:
/// while let Some(event) = gilrs.next_event() {
///     translator.translate(&gilrs, &event).for_each(give_to_menus);
/// }
/// ```
#[derive(Debug, Default)]
pub struct Translator {
    pads: BTreeMap<PadId, Pad>,
}

impl Translator {
    /// A translator that knows of no pads yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Announces the pads that were plugged in before `gilrs` started, for which it may send no
    /// event. Without this call, each is announced with its first input.
    pub fn connected(&mut self, gilrs: &Gilrs) -> impl Iterator<Item = Input> + use<> {
        let pads = gilrs.gamepads().filter_map(|(_, gamepad)| self.announce(gamepad));
        pads.collect::<Vec<_>>().into_iter()
    }

    /// The input that `event` means, in order: often one, and none if menus have no use for it.
    pub fn translate(
        &mut self,
        gilrs: &Gilrs,
        event: &Event,
    ) -> impl Iterator<Item = Input> + use<> {
        let id = pad_id(event.id);
        let (plug, inputs) = if event.event == EventType::Disconnected {
            (self.pads.remove(&id).map(|_| Input::PadDisconnected(id)), None)
        } else {
            let plug = gilrs.connected_gamepad(event.id).and_then(|pad| self.announce(pad));
            (plug, self.pads.get_mut(&id).map(|pad| pad.translate(event.event)))
        };
        plug.into_iter().chain(inputs.into_iter().flatten().flatten())
    }

    fn announce(&mut self, gamepad: Gamepad) -> Option<Input> {
        let pad = pad_id(gamepad.id());
        if self.pads.contains_key(&pad) {
            return None;
        }
        // On a pad with no right stick by that name, the Z axes are that stick.
        let z_triggers = gamepad.button_code(Button::LeftTrigger2).is_none()
            && gamepad.axis_code(Axis::RightStickX).is_some();
        self.pads.insert(pad, Pad::new(pad, z_triggers));
        let family = family(gamepad.vendor_id(), &[gamepad.os_name(), gamepad.name()]);
        Some(Input::PadConnected { pad, family })
    }
}
