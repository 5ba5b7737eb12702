//! From a window's events to input.

use menuet::{Input, MouseButton, Point, TouchPhase};
use winit::dpi::PhysicalPosition;
use winit::event::{self, Ime, MouseScrollDelta, WindowEvent};

use crate::keyboard::{self, Keyboard, Stroke};

/// Translates the events of one window. It follows the keyboard, so give it all of them.
///
/// A key's [`code`](menuet::KeyInput::code) is its position, and its
/// [`key`](menuet::KeyInput::key) is what it types with no modifiers. In scripts other than Latin,
/// and on the number row, that is what a US keyboard would type. Keys that were down before the
/// window had focus are left out, and so are the releases that winit makes up when it loses focus.
/// A mouse that rests where the window opens or gains focus does not count as moving.
#[derive(Debug, Default)]
pub struct Translator {
    keyboard: Keyboard,
    /// The next position may only say where the mouse lies. winit sends one when the window
    /// appears under it, and on X11 when the window gains focus.
    doubts_move: bool,
    /// Such a position, kept for a click or a turn of the wheel there.
    resting_at: Option<Point>,
}

impl Translator {
    /// A translator with no keys down.
    pub fn new() -> Self {
        Self::default()
    }

    /// The input that `event` means, in order: a key comes before its text.
    pub fn translate(&mut self, event: &WindowEvent) -> impl Iterator<Item = Input> + use<> {
        let inputs = match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.keyboard.translate(&Stroke::new(event, *is_synthetic))
            }
            WindowEvent::MouseInput { .. } | WindowEvent::MouseWheel { .. } => {
                [self.resting_at.take().map(Input::PointerMoved), self.single_input(event), None]
            }
            _ => [self.single_input(event), None, None],
        };
        inputs.into_iter().flatten()
    }

    fn single_input(&mut self, event: &WindowEvent) -> Option<Input> {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                self.keyboard.set_modifiers(modifiers.state());
                None
            }
            WindowEvent::Focused(false) => {
                self.keyboard = Keyboard::default();
                Some(Input::FocusLost)
            }
            WindowEvent::Ime(Ime::Commit(text)) => keyboard::typed(text),
            WindowEvent::Ime(Ime::Preedit(text, cursor)) => Some(Input::Compose {
                text: text.clone(),
                cursor: cursor.map(|(from, to)| from.min(to)..from.max(to)),
            }),
            WindowEvent::Ime(Ime::Disabled) => {
                Some(Input::Compose { text: String::new(), cursor: None })
            }
            WindowEvent::CursorEntered { .. } | WindowEvent::Focused(true) => {
                self.doubts_move = true;
                None
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.resting_at = std::mem::take(&mut self.doubts_move).then(|| point(position));
                self.resting_at.is_none().then(|| Input::PointerMoved(point(position)))
            }
            WindowEvent::CursorLeft { .. } => {
                self.resting_at = None;
                Some(Input::PointerLeft)
            }
            WindowEvent::MouseInput { state, button, .. } => {
                Some(Input::Mouse { button: mouse_button(*button)?, pressed: state.is_pressed() })
            }
            // winit says which way the content moves, which is against the scroll.
            WindowEvent::MouseWheel { delta, .. } => Some(match delta {
                MouseScrollDelta::LineDelta(x, y) => Input::Wheel(Point::new(-x, -y)),
                MouseScrollDelta::PixelDelta(pixels) => Input::Pan(point(pixels) * -1.0),
            }),
            WindowEvent::Touch(touch) => Some(Input::Touch {
                finger: touch.id,
                phase: touch_phase(touch.phase),
                position: point(&touch.location),
            }),
            _ => None,
        }
    }
}

fn point(position: &PhysicalPosition<f64>) -> Point {
    Point::new(position.x as f32, position.y as f32)
}

fn mouse_button(button: event::MouseButton) -> Option<MouseButton> {
    match button {
        event::MouseButton::Left => Some(MouseButton::Left),
        event::MouseButton::Right => Some(MouseButton::Right),
        event::MouseButton::Middle => Some(MouseButton::Middle),
        event::MouseButton::Back => Some(MouseButton::Back),
        event::MouseButton::Forward => Some(MouseButton::Forward),
        event::MouseButton::Other(_) => None,
    }
}

fn touch_phase(phase: event::TouchPhase) -> TouchPhase {
    match phase {
        event::TouchPhase::Started => TouchPhase::Began,
        event::TouchPhase::Moved => TouchPhase::Moved,
        event::TouchPhase::Ended => TouchPhase::Ended,
        event::TouchPhase::Cancelled => TouchPhase::Cancelled,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEVICE: event::DeviceId = event::DeviceId::dummy();

    fn translate(event: WindowEvent) -> Vec<Input> {
        Translator::new().translate(&event).collect()
    }

    #[test]
    fn a_wheel_pulled_towards_the_player_scrolls_down() {
        let phase = event::TouchPhase::Moved;
        let wheel = |delta| translate(WindowEvent::MouseWheel { device_id: DEVICE, delta, phase });
        let lines = MouseScrollDelta::LineDelta(1.0, -2.0);
        assert_eq!(wheel(lines), [Input::Wheel(Point::new(-1.0, 2.0))]);
        let pixels = MouseScrollDelta::PixelDelta(PhysicalPosition::new(-3.0, -40.0));
        assert_eq!(wheel(pixels), [Input::Pan(Point::new(3.0, 40.0))]);
    }

    #[test]
    fn a_resting_mouse_has_a_position_only_once_it_moves_or_clicks() {
        let mut translator = Translator::new();
        let mut send = |event| translator.translate(&event).collect::<Vec<_>>();
        let at = |x| WindowEvent::CursorMoved { device_id: DEVICE, position: (x, 0.0).into() };
        let moved = |x| Input::PointerMoved(Point::new(x, 0.0));
        send(WindowEvent::CursorEntered { device_id: DEVICE });
        assert_eq!((send(at(1.0)), send(at(2.0))), (vec![], vec![moved(2.0)]));

        send(WindowEvent::Focused(true));
        assert_eq!(send(at(3.0)), []);
        let (state, button) = (event::ElementState::Pressed, event::MouseButton::Left);
        assert_eq!(
            send(WindowEvent::MouseInput { device_id: DEVICE, state, button }),
            [moved(3.0), Input::Mouse { button: MouseButton::Left, pressed: true }]
        );
    }

    #[test]
    fn a_touch_keeps_its_finger_and_position() {
        let touch = event::Touch {
            device_id: DEVICE,
            phase: event::TouchPhase::Started,
            location: PhysicalPosition::new(10.5, 20.0),
            force: None,
            id: 7,
        };
        let (phase, position) = (TouchPhase::Began, Point::new(10.5, 20.0));
        assert_eq!(
            translate(WindowEvent::Touch(touch)),
            [Input::Touch { finger: 7, phase, position }]
        );
    }

    #[test]
    fn an_input_method_types_only_what_it_commits() {
        let ime = |ime| translate(WindowEvent::Ime(ime));
        let composing = |text: &str, cursor| [Input::Compose { text: text.into(), cursor }];
        assert_eq!(
            ime(Ime::Preedit("にほん".into(), Some((3, 9)))),
            composing("にほん", Some(3..9))
        );
        assert_eq!(ime(Ime::Disabled), composing("", None));
        assert_eq!(ime(Ime::Commit("日本\n".into())), [Input::Text("日本".into())]);
        assert_eq!(ime(Ime::Commit(String::new())), []);
    }
}
