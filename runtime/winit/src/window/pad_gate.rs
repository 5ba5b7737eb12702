//! Pads are read from the system and not through the window, so they are heard even while the
//! player is in another program.

use menuet::{Input, Point};
use winit::event::WindowEvent;

/// Holds pads at rest while the window has lost focus.
#[derive(Debug, Default)]
pub struct PadGate {
    /// With no window manager, as on some kiosks, a window never gets it.
    has_had_focus: bool,
    is_shut: bool,
}

impl PadGate {
    pub fn hear(&mut self, event: &WindowEvent) {
        if let WindowEvent::Focused(is_focused) = *event {
            self.has_had_focus |= is_focused;
            self.is_shut = self.has_had_focus && !is_focused;
        }
    }

    pub fn admit(&self, input: Input) -> Option<Input> {
        match input {
            _ if !self.is_shut => Some(input),
            Input::PadButton { pressed: true, .. } => None,
            Input::Stick { pad, side, .. } => {
                Some(Input::Stick { pad, side, position: Point::ZERO })
            }
            Input::Trigger { pad, side, .. } => Some(Input::Trigger { pad, side, value: 0.0 }),
            _ => Some(input),
        }
    }
}

#[cfg(test)]
mod tests {
    use menuet::{PadButton, PadId, Side};

    use super::*;

    #[test]
    fn pads_only_let_go_while_another_window_has_focus() {
        let (pad, side, mut gate) = (PadId(0), Side::Left, PadGate::default());
        let button = |pressed| Input::PadButton { pad, button: PadButton::South, pressed };
        let stick = |y| Input::Stick { pad, side, position: Point::new(0.0, y) };
        let all = [button(true), button(false), stick(1.0), Input::PadDisconnected(pad)];
        let mut admitted = |is_focused| {
            gate.hear(&WindowEvent::Focused(is_focused));
            Vec::from_iter(all.iter().filter_map(|input| gate.admit(input.clone())))
        };
        assert_eq!(admitted(false), all);
        assert_eq!(admitted(true), all);
        assert_eq!(admitted(false), [button(false), stick(0.0), Input::PadDisconnected(pad)]);
        assert_eq!(admitted(true), all);
    }
}
