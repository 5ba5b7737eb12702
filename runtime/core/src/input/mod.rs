//! From raw input to the widget that takes it.

mod analog;
mod carry;
mod click;
mod defaults;
mod drag;
mod event;
mod gesture;
mod hit;
mod hold;
mod hover;
mod keymap;
mod listeners;
mod pads;
mod press;
mod repeat;
mod route;
mod wheel;

use menuet_schema::language::{BuiltInHotkey, UiValue};
use menuet_schema::{Binding, MouseButton};

pub(crate) use analog::Analog;
pub(crate) use drag::Drag;
pub use event::{Input, KeyInput, PadFamily, PadId, Response, Side, TouchPhase};
pub(crate) use hover::Pointer;
pub(crate) use keymap::{Keymap, Slots};
pub(crate) use listeners::Listener;
pub use listeners::{Heard, ListenerId, Phase};
pub(crate) use press::{Owner, Press, Source, Stroke};
pub(crate) use repeat::Steering;

use crate::tree::Topic;
use crate::{Device, Host, Menus, Player, Point};

impl Menus {
    /// Handles one event, and says at once whether the menus took it.
    ///
    /// Pass every event here first, and give the game those that are not taken. The release of a
    /// key always gets the answer that its press got.
    pub fn input(&mut self, input: Input) -> Response {
        self.input_with(input, &mut ())
    }

    /// As [`input`](Self::input), with a host whose hooks may run.
    pub fn input_with(&mut self, input: Input, host: &mut impl Host) -> Response {
        self.settle(host);
        if !self.customs.is_empty() {
            self.consult_game(host, false);
        }
        let taken = self.offer_to_inspector(&input) || self.take(&input, host);
        self.settle(host);
        Response { taken }
    }

    fn take(&mut self, input: &Input, host: &mut dyn Host) -> bool {
        let is_held = |menus: &Self| menus.holder_of(Player::ONE).is_some();
        match *input {
            Input::Key(key) if key.pressed => {
                if self.keymap.learn_layout(&key) {
                    self.tree.announce(Topic::Bindings);
                }
                let hotkeys = self.keymap.of_key(&self.project, &key);
                let taken = self
                    .press(Stroke::new(Source::Key(key.code), Player::ONE, hotkeys, input), host);
                let owner = self
                    .presses
                    .iter()
                    .find(|press| press.source == Source::Key(key.code))
                    .map(|press| &press.owner);
                self.next_text = owner
                    .filter(|owner| !matches!(owner, Owner::Unclaimed | Owner::Editor(_)))
                    .map(|_| taken);
                taken
            }
            Input::Key(key) => {
                self.next_text = None;
                self.release(Source::Key(key.code), Some(input), host)
            }
            // The text of a key that did something else, or that is the game's, goes the same way.
            Input::Text(ref text) => {
                self.restart_idle_timers(Player::ONE);
                self.next_text.take().unwrap_or_else(|| self.type_text(text) || is_held(self))
            }
            Input::Compose { ref text, ref cursor } => {
                self.restart_idle_timers(Player::ONE);
                self.compose_text(text, cursor.clone()) || is_held(self)
            }
            Input::Touch { finger, phase: TouchPhase::Ended | TouchPhase::Cancelled, position }
                if !position.is_finite() =>
            {
                self.touch(Source::Finger(finger), TouchPhase::Cancelled, position, input, host)
            }
            Input::PointerMoved(point)
            | Input::Wheel(point)
            | Input::Pan(point)
            | Input::Touch { position: point, .. }
                if !point.is_finite() =>
            {
                is_held(self)
            }
            Input::PointerMoved(position) => self.move_mouse(position, input, host),
            Input::PointerLeft => {
                self.pointer.position = None;
                self.hover(None, false);
                false
            }
            Input::Mouse { button, pressed: true } => {
                let hotkeys = self.keymap.of(&self.project, Player::ONE, &[Binding::Mouse(button)]);
                self.press(Stroke::new(Source::Mouse(button), Player::ONE, hotkeys, input), host)
            }
            Input::Mouse { button, pressed: false } => {
                self.release(Source::Mouse(button), Some(input), host)
            }
            Input::Wheel(_) | Input::Pan(_) => self.turn_wheel(input, host),
            Input::Touch { finger, phase, position } => {
                self.touch(Source::Finger(finger), phase, position, input, host)
            }
            Input::PadConnected { pad, family } => {
                self.connect_pad(pad, family);
                false
            }
            Input::PadDisconnected(pad) => {
                self.release_to_listeners(|source| source.is_on(pad), input, host);
                self.disconnect_pad(pad);
                false
            }
            Input::PadButton { pad, button, pressed } => {
                self.pad_button(pad, button, pressed, input, host)
            }
            Input::Stick { pad, side, position } => {
                self.move_stick(pad, side, position, input, host)
            }
            Input::Trigger { pad, side, value } => self.move_trigger(pad, side, value, input, host),
            Input::FocusLost => {
                self.release_to_listeners(|_| true, input, host);
                self.cancel_presses(|_| true);
                Player::all().for_each(|player| self.abort_drag(player));
                self.players.pads.iter_mut().for_each(|pad| pad.analog.scrolling = Point::ZERO);
                false
            }
        }
    }

    fn touch(
        &mut self,
        finger: Source,
        phase: TouchPhase,
        position: Point,
        input: &Input,
        host: &mut dyn Host,
    ) -> bool {
        self.restart_idle_timers(Player::ONE);
        match phase {
            TouchPhase::Began => {
                let any = std::iter::once(BuiltInHotkey::Any.id()).collect();
                self.press(Stroke::new(finger, Player::ONE, any, input), host)
            }
            TouchPhase::Moved
                if self.tell_owner_of_move(|source| source == finger, input, host) =>
            {
                true
            }
            TouchPhase::Moved => self.move_gesture(finger, position, host).unwrap_or(false),
            TouchPhase::Ended => {
                self.move_gesture(finger, position, host);
                self.release(finger, Some(input), host)
            }
            TouchPhase::Cancelled => {
                self.cancel_presses(|press| press.source == finger);
                self.release(finger, Some(input), host)
            }
        }
    }

    /// Notes that `player` used `source` with intent.
    fn note_intent(&mut self, source: Source, player: Player) {
        let (device, family) = match source {
            Source::Key(_) => (Device::Keyboard, None),
            Source::Mouse(_) => (Device::Pointer, None),
            Source::Finger(_) => (Device::Touch, None),
            Source::Pad(pad, _) => (Device::Pad, Some(self.players.pad(pad).family)),
            Source::Program => return,
        };
        if player == Player::ONE {
            self.players.first_has_keys = device != Device::Pad;
            if self.players.first_is_away {
                self.change_players(|menus| menus.players.first_is_away = false);
                self.refresh();
            }
        }
        let state = &mut self.players[player];
        let now = (device, family.unwrap_or(state.family));
        if (state.device, state.family) != now {
            (state.device, state.family) = now;
            self.devices_changed();
        }
        self.restart_idle_timers(player);
        if device != Device::Pointer {
            self.hide_tooltip();
        }
    }

    pub(crate) fn devices_changed(&mut self) {
        for topic in [Topic::Bindings, Topic::Ui(UiValue::Device), Topic::Ui(UiValue::Players)] {
            self.tree.announce(topic);
        }
    }

    fn note_mouse(&mut self) {
        self.note_intent(Source::Mouse(MouseButton::Left), Player::ONE);
    }
}
