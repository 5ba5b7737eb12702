//! Bytes as what players and a game do.

use menuet::schema::model::Type;
use menuet::schema::{Keyword, NamedKey};
use menuet::{Input, Menus, MouseButton, PadButton, PadId, Point, Side, TouchPhase};
use menuet_scenario::Sample;

use crate::frame;

const NUMBERS: [f64; 10] = [0.0, 1.0, -1.0, 0.5, 7.0, 300.0, 1e6, 1e-30, f64::MAX, f64::MIN];
const AXES: [f32; 7] = [0.0, 1.0, -1.0, 0.4, -0.7, f32::MAX, f32::NAN];
const TEXTS: [&str; 7] =
    ["", "a", "12,5", "two words", "\u{5d0}\u{5d1} e\u{301}\n<b>", "👩‍👧", "gem.png"];
const WINDOWS: [[u32; 2]; 5] = [[1280, 720], [0, 0], [1, 1], [333, 2001], [3840, 2160]];

/// Does one thing for each pair of bytes, and draws a frame after it.
pub fn play(menus: &mut Menus, script: &[u8]) {
    for &[what, which] in script.as_chunks().0.iter().take(100) {
        act(menus, what, which.into());
        frame(menus, 0.016);
    }
}

fn act(menus: &mut Menus, what: u8, which: usize) {
    fn pick<T: Copy>(items: &[T], which: usize) -> T {
        items[which % items.len()]
    }
    let (pressed, pad) = (which % 2 == 0, PadId(which as u32 / 128));
    let axes = Point::new(pick(&AXES, which), pick(&AXES, which / AXES.len()));
    let project = menus.project().clone();
    let mut target = || {
        let widgets = menus.widgets();
        widgets.get(which % widgets.len().max(1)).map_or(axes, |widget| widget.target)
    };
    let tap = |key| vec![Input::key(key, true), Input::key(key, false)];
    let mouse = |pressed| Input::Mouse { button: MouseButton::Left, pressed };
    let inputs = match what % 24 {
        0..=2 => tap(pick(&[NamedKey::Down, NamedKey::Right, NamedKey::Up, NamedKey::Left], which)),
        3 | 4 => tap(NamedKey::Enter),
        5 => tap(pick(NamedKey::ALL, which)),
        6 => vec![Input::key(pick(NamedKey::ALL, which / 2), pressed)],
        7 => vec![Input::PadButton { pad, button: pick(PadButton::ALL, which / 2), pressed }],
        8 => vec![Input::Stick {
            pad,
            side: pick(&[Side::Left, Side::Right], which / 64),
            position: axes,
        }],
        9 | 10 => vec![Input::PointerMoved(target()), mouse(true), mouse(false)],
        11 => vec![Input::PointerMoved(target()), mouse(pressed)],
        12 => {
            let phases = [TouchPhase::Began, TouchPhase::Moved, TouchPhase::Ended];
            vec![Input::Touch { finger: 0, phase: pick(&phases, which), position: target() }]
        }
        13 => vec![Input::Wheel(axes)],
        14 => vec![Input::Text(pick(&TEXTS, which).into())],
        15 => {
            let cursor = Some(which % 5..which % 11);
            vec![Input::Compose { text: pick(&TEXTS, which).into(), cursor }]
        }
        16 if pressed => vec![Input::FocusLost],
        16 => return drop(menus.accessibility_tree()),
        17 => return frame(menus, pick(&[0.11, 0.45, 6.0, 1e9], which)),
        18 => {
            let [width, height] = pick(&WINDOWS, which);
            return menus.set_window_size(width, height);
        }
        19 if which % 3 == 0 => return menus.reload(),
        19 if which % 3 == 1 => return menus.set_motion(pressed),
        19 => return menus.set_players(1 + which % 2),
        20 | 21 => {
            let screens: Vec<_> = project.screens.names().collect();
            return drop(Sample::default().show(menus, pick(&screens, which)));
        }
        _ => {
            let variables: Vec<_> = project.variables.iter().collect();
            let (_, variable) = pick(&variables, which);
            let (name, value) = (variable.name.as_str(), usize::from(what) / 24);
            _ = match variable.ty {
                Type::Bool => menus.set(name, &(value % 2 == 0)),
                Type::Number => menus.set(name, &pick(&NUMBERS, value)),
                Type::List(_) => menus.remove_row(name, value).map(drop),
                _ if name == "ui.locale" => menus.set(name, pick(&["de", "en-XA", "ar-XB"], value)),
                _ => menus.set(name, pick(&TEXTS, value)),
            };
            return;
        }
    };
    inputs.into_iter().for_each(|input| _ = menus.input(input));
}
