//! Turns a scenario's presses into the events that real devices send.

use menuet::schema::scenario::{self, Control};
use menuet::{
    Binding, Chord, Error, Input, Key, KeyInput, Menus, Modifiers, NamedKey, PadButton, PadId,
    Player, Point, Side,
};

/// The keys and buttons that a scenario is holding.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    /// What each press meant when it went down, which a rebinding does not change.
    held: Vec<(scenario::Input, Binding)>,
}

/// Pad N is player N's, where there are that many.
pub(crate) fn pad_of(player: Option<u8>) -> PadId {
    PadId(player.unwrap_or(1).into())
}

impl Devices {
    pub fn events(
        &mut self,
        menus: &Menus,
        press: &scenario::Input,
        pressed: bool,
    ) -> Result<Vec<Input>, Error> {
        let earlier = self
            .held
            .iter()
            .position(|(held, _)| held == press)
            .map(|index| self.held.remove(index).1);
        let binding = earlier.map_or_else(|| binding_of(menus, press), Ok)?;
        self.held.retain(|(held, other)| *other != binding || held.player != press.player);
        if pressed {
            self.held.push((press.clone(), binding));
        }
        Ok(match binding {
            Binding::Key(chord) | Binding::Code(chord) => self.key_events(chord, pressed),
            Binding::Mouse(button) => vec![Input::Mouse { button, pressed }],
            Binding::Pad(button) => vec![pad_event(pad_of(press.player), button, pressed)],
        })
    }

    fn key_events(&self, Chord { key, modifiers }: Chord, pressed: bool) -> Vec<Input> {
        let held = self.held.iter().map(|(_, binding)| match binding {
            Binding::Key(chord) | Binding::Code(chord) => chord.key.modifier(),
            _ => Modifiers::empty(),
        });
        let modifiers = modifiers | held.collect();
        let text = match key {
            _ if !pressed || !(modifiers - Modifiers::SHIFT).is_empty() => None,
            Key::Character(typed) if modifiers == Modifiers::SHIFT => {
                Some(typed.to_uppercase().collect())
            }
            Key::Character(typed) => Some(typed.into()),
            Key::Named(NamedKey::Space) => Some(" ".into()),
            _ => None,
        };
        let event = Input::Key(KeyInput { code: key, key, modifiers, pressed, repeat: false });
        std::iter::once(event).chain(text.map(Input::Text)).collect()
    }
}

/// A hotkey is pressed by its first key, or for a given player by its first pad button.
fn binding_of(menus: &Menus, press: &scenario::Input) -> Result<Binding, Error> {
    let name = match &press.control {
        Control::Key(chord) => return Ok(Binding::Key(*chord)),
        Control::Pad(button) => return Ok(Binding::Pad(*button)),
        Control::Hotkey(name) => name,
    };
    let bindings =
        menus.bindings(name, menus.player_of(pad_of(press.player)).unwrap_or(Player::ONE))?;
    let preferred = bindings
        .iter()
        .filter(|binding| matches!(binding, Binding::Pad(_)) == press.player.is_some())
        .min_by_key(|binding| matches!(binding, Binding::Mouse(_)));
    // Another player has no keyboard.
    let other = bindings.first().filter(|_| press.player.is_none_or(|player| player == 1));
    let unbound = if press.player.is_some() {
        Binding::Pad(PadButton::RightStick)
    } else {
        Binding::Key(Chord { modifiers: Modifiers::empty(), key: Key::Other(0) })
    };
    let none = || Error::Value {
        path: name.to_string(),
        reason: "this hotkey has no binding to press it by".into(),
    };
    preferred.or(other).copied().or((name == "any").then_some(unbound)).ok_or_else(none)
}

fn pad_event(pad: PadId, button: PadButton, pressed: bool) -> Input {
    use PadButton::*;
    let push = f32::from(pressed);
    let side = if matches!(
        button,
        LeftTrigger | LeftStickUp | LeftStickDown | LeftStickLeft | LeftStickRight
    ) {
        Side::Left
    } else {
        Side::Right
    };
    let stick = |x, y| Input::Stick { pad, side, position: Point::new(x, y) * push };
    match button {
        LeftTrigger | RightTrigger => Input::Trigger { pad, side, value: push },
        LeftStickUp | RightStickUp => stick(0.0, -1.0),
        LeftStickDown | RightStickDown => stick(0.0, 1.0),
        LeftStickLeft | RightStickLeft => stick(-1.0, 0.0),
        LeftStickRight | RightStickRight => stick(1.0, 0.0),
        _ => Input::PadButton { pad, button, pressed },
    }
}
