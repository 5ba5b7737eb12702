//! One pad's buttons and axes.

use gilrs::{Axis, Button, EventType};
use menuet::PadButton::{DpadDown, DpadLeft, DpadRight, DpadUp};
use menuet::{Input, PadButton, PadId, Point, Side};

/// What is remembered of a pad, since gilrs reports one axis at a time.
#[derive(Debug)]
pub struct Pad {
    id: PadId,
    /// Its triggers are the Z axes, as on an Xbox-like pad that gilrs has no mapping for.
    z_triggers: bool,
    sticks: [Point; 2],
    triggers: [f32; 2],
    /// A bit for each button that is down: some pads report the d-pad as a hat and buttons too.
    down: u32,
}

impl Pad {
    pub fn new(id: PadId, z_triggers: bool) -> Self {
        Self { id, z_triggers, sticks: [Point::ZERO; 2], triggers: [0.0; 2], down: 0 }
    }

    pub fn translate(&mut self, event: EventType) -> [Option<Input>; 2] {
        let input = match event {
            EventType::AxisChanged(Axis::DPadX, x, _) => return self.hat(DpadLeft, DpadRight, x),
            EventType::AxisChanged(Axis::DPadY, y, _) => return self.hat(DpadDown, DpadUp, y),
            EventType::AxisChanged(axis, value, _) => self.axis(axis, value),
            EventType::ButtonPressed(button, _) => match trigger_side(button) {
                // When a first reading is a full pull, gilrs's default filters drop its value.
                Some(side) if self.triggers[side as usize] == 0.0 => Some(self.trigger(side, 1.0)),
                _ => pad_button(button).and_then(|button| self.button(button, true)),
            },
            EventType::ButtonReleased(button, _) => {
                pad_button(button).and_then(|button| self.button(button, false))
            }
            EventType::ButtonChanged(button, value, _) => {
                trigger_side(button).map(|side| self.trigger(side, value))
            }
            _ => None,
        };
        [input, None]
    }

    fn axis(&mut self, axis: Axis, value: f32) -> Option<Input> {
        Some(match axis {
            Axis::LeftStickX => self.stick(Side::Left, |stick| stick.x = value),
            Axis::LeftStickY => self.stick(Side::Left, |stick| stick.y = -value),
            Axis::RightStickX => self.stick(Side::Right, |stick| stick.x = value),
            Axis::RightStickY => self.stick(Side::Right, |stick| stick.y = -value),
            Axis::LeftZ if self.z_triggers => self.trigger(Side::Left, value.midpoint(1.0)),
            Axis::RightZ if self.z_triggers => self.trigger(Side::Right, value.midpoint(1.0)),
            _ => return None,
        })
    }

    fn stick(&mut self, side: Side, change: impl FnOnce(&mut Point)) -> Input {
        change(&mut self.sticks[side as usize]);
        Input::Stick { pad: self.id, side, position: self.sticks[side as usize] }
    }

    fn trigger(&mut self, side: Side, value: f32) -> Input {
        self.triggers[side as usize] = value;
        Input::Trigger { pad: self.id, side, value }
    }

    /// A hat can go from one end to the other in one reading: the release comes first.
    fn hat(&mut self, negative: PadButton, positive: PadButton, value: f32) -> [Option<Input>; 2] {
        let (away, towards) = if value < 0.0 { (positive, negative) } else { (negative, positive) };
        [self.button(away, false), self.button(towards, value.abs() > 0.5)]
    }

    fn button(&mut self, button: PadButton, pressed: bool) -> Option<Input> {
        let bit = 1 << button as u32;
        (pressed != (self.down & bit != 0)).then(|| {
            self.down ^= bit;
            Input::PadButton { pad: self.id, button, pressed }
        })
    }
}

fn trigger_side(button: Button) -> Option<Side> {
    match button {
        Button::LeftTrigger2 => Some(Side::Left),
        Button::RightTrigger2 => Some(Side::Right),
        _ => None,
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        Button::DPadUp => DpadUp,
        Button::DPadDown => DpadDown,
        Button::DPadLeft => DpadLeft,
        Button::DPadRight => DpadRight,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use gilrs::EventType::{ButtonChanged, ButtonPressed, ButtonReleased, ButtonRepeated};

    use super::*;

    const PAD: PadId = PadId(3);

    fn code() -> gilrs::ev::Code {
        Button::South.to_nec().unwrap()
    }

    fn axis(axis: Axis, value: f32) -> EventType {
        EventType::AxisChanged(axis, value, code())
    }

    fn play(z_triggers: bool, events: &[EventType]) -> Vec<Input> {
        let mut pad = Pad::new(PAD, z_triggers);
        events.iter().flat_map(|event| pad.translate(*event)).flatten().collect()
    }

    fn button(button: PadButton, pressed: bool) -> Input {
        Input::PadButton { pad: PAD, button, pressed }
    }

    fn trigger(side: Side, value: f32) -> Input {
        Input::Trigger { pad: PAD, side, value }
    }

    #[test]
    fn a_stick_has_both_axes_with_y_down() {
        let stick = |side, x, y| Input::Stick { pad: PAD, side, position: Point::new(x, y) };
        let events = [
            axis(Axis::LeftStickX, 0.5),
            axis(Axis::RightStickY, -1.0),
            axis(Axis::LeftStickY, 0.25),
        ];
        assert_eq!(
            play(false, &events),
            [
                stick(Side::Left, 0.5, 0.0),
                stick(Side::Right, 0.0, 1.0),
                stick(Side::Left, 0.5, -0.25)
            ]
        );
    }

    #[test]
    fn a_button_goes_down_and_up_once() {
        let events = [
            ButtonPressed(Button::LeftTrigger, code()),
            ButtonChanged(Button::LeftTrigger, 1.0, code()),
            ButtonRepeated(Button::LeftTrigger, code()),
            ButtonPressed(Button::Mode, code()),
            ButtonReleased(Button::LeftTrigger, code()),
            ButtonChanged(Button::LeftTrigger, 0.0, code()),
        ];
        let shoulder = PadButton::LeftShoulder;
        assert_eq!(play(false, &events), [button(shoulder, true), button(shoulder, false)]);
    }

    #[test]
    fn a_hat_lets_go_of_one_end_before_it_presses_the_other() {
        let events = [1.0, -1.0, 0.0].map(|value| axis(Axis::DPadY, value));
        let expected = [(DpadUp, true), (DpadUp, false), (DpadDown, true), (DpadDown, false)];
        assert_eq!(play(false, &events), expected.map(|(which, down)| button(which, down)));
    }

    #[test]
    fn a_dpad_that_is_both_hat_and_buttons_presses_once() {
        let events = [axis(Axis::DPadX, -1.0), ButtonPressed(Button::DPadLeft, code())];
        assert_eq!(play(false, &events), [button(DpadLeft, true)]);
    }

    #[test]
    fn triggers_are_analogue() {
        let events = [
            ButtonChanged(Button::RightTrigger2, 0.4, code()),
            ButtonPressed(Button::RightTrigger2, code()),
            ButtonChanged(Button::RightTrigger2, 0.8, code()),
            ButtonReleased(Button::RightTrigger2, code()),
            ButtonChanged(Button::RightTrigger2, 0.0, code()),
        ];
        assert_eq!(play(false, &events), [0.4, 0.8, 0.0].map(|value| trigger(Side::Right, value)));
    }

    #[test]
    fn a_full_pull_with_no_value_counts() {
        let events = [ButtonPressed(Button::LeftTrigger2, code())];
        assert_eq!(play(false, &events), [trigger(Side::Left, 1.0)]);
    }

    #[test]
    fn z_axes_are_triggers_only_where_the_pad_has_no_others() {
        let events = [axis(Axis::LeftZ, 1.0), axis(Axis::RightZ, -1.0)];
        assert_eq!(play(true, &events), [trigger(Side::Left, 1.0), trigger(Side::Right, 0.0)]);
        assert_eq!(play(false, &events), []);
    }
}
