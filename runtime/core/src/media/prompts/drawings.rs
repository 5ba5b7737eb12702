//! The built-in prompts and symbols.

use std::sync::Arc;

use smol_str::SmolStr;

use super::art::{Art, FAINT, HEIGHT, HOLE, SOLID, label_width};
use super::names::{key_name, pad_name};
use super::{Part, Symbol};
use crate::media::text::Face;
use crate::{Color, Key, MouseButton, NamedKey, PadButton, PadFamily};

const CENTRE: [f32; 2] = [0.0, 0.0];
/// How far each drawing that points up is turned.
const UP: f32 = 0.0;
const RIGHT: f32 = 90.0;
const DOWN: f32 = 180.0;
const LEFT: f32 = 270.0;

/// `name` is the locale's own for a key.
pub(super) fn draw(part: Part, name: Option<SmolStr>, faces: &[Arc<Face>]) -> Art {
    match part {
        Part::Key(key) => key_cap(key, name, faces),
        Part::Plus => plus(Art::new(16.0), 4.5, 1.0, SOLID),
        Part::Mouse(button) => mouse(button),
        Part::Pad(button, family) => pad(button, family),
        Part::Symbol(symbol) => self::symbol(symbol),
    }
}

fn symbol(symbol: Symbol) -> Art {
    let chevron = |turn| Art::new(HEIGHT).stroke("M-10 5 0-5 10 5", turn, 4.0, SOLID);
    match symbol {
        Symbol::ChevronUp => chevron(UP),
        Symbol::ChevronRight => chevron(RIGHT),
        Symbol::ChevronDown => chevron(DOWN),
        Symbol::ChevronLeft => chevron(LEFT),
        Symbol::Keyboard => {
            Art::new(HEIGHT).slab([-16.0, -11.0, 16.0, 11.0], [3.0; 4], SOLID).stroke(
                "M-11-6H-10M-4-6H-3M3-6H4M10-6H11M-11 0H-10M-4 0H-3M3 0H4M10 0H11M-7 6H7",
                UP,
                3.0,
                HOLE,
            )
        }
        Symbol::Spinner => Art::new(HEIGHT).stroke("M0-13 A13 13 0 1 1-13 0", UP, 4.0, SOLID),
    }
}

fn plus(art: Art, reach: f32, half_width: f32, tone: u8) -> Art {
    art.slab([-reach, -half_width, reach, half_width], [0.0; 4], tone).slab(
        [-half_width, -reach, half_width, reach],
        [0.0; 4],
        tone,
    )
}

fn key_cap(key: Key, name: Option<SmolStr>, faces: &[Arc<Face>]) -> Art {
    let cap = |width: f32| {
        let side = width / 2.0 - 1.0;
        Art::new(width).slab([-side, -15.0, side, 15.0], [6.0; 4], FAINT + 48).slab(
            [-side, -15.0, side, 12.0],
            [6.0; 4],
            SOLID,
        )
    };
    let arrow = |path| cap(HEIGHT).stroke(path, UP, 2.6, HOLE);
    let label: SmolStr = match key {
        Key::Named(key) => match key {
            NamedKey::Up => return arrow("M0 5.5V-8 M-5.5-3 0-8.5 5.5-3"),
            NamedKey::Down => return arrow("M0-8.5V5 M-5.5 0 0 5.5 5.5 0"),
            NamedKey::Left => return arrow("M7-1.5H-6.5 M-1.5-7-7-1.5-1.5 4"),
            NamedKey::Right => return arrow("M-7-1.5H6.5 M1.5-7 7-1.5 1.5 4"),
            NamedKey::Escape => "Esc".into(),
            NamedKey::Delete => "Del".into(),
            NamedKey::Insert => "Ins".into(),
            NamedKey::PageUp => "PgUp".into(),
            NamedKey::PageDown => "PgDn".into(),
            NamedKey::PrintScreen => "PrtSc".into(),
            NamedKey::RightShift => "R Shift".into(),
            NamedKey::RightCtrl => "R Ctrl".into(),
            NamedKey::RightAlt => "R Alt".into(),
            NamedKey::RightMeta => "R Meta".into(),
            NamedKey::NumpadEnter => "Num Enter".into(),
            NamedKey::NumpadAdd => "Num +".into(),
            NamedKey::NumpadSubtract => "Num −".into(),
            NamedKey::NumpadMultiply => "Num *".into(),
            NamedKey::NumpadDivide => "Num /".into(),
            NamedKey::NumpadDecimal => "Num .".into(),
            _ => key_name(key.into()).replace("Numpad", "Num").into(),
        },
        _ => key_name(key),
    };
    let label = name.unwrap_or(label);
    if label.chars().count() == 1 {
        return cap(HEIGHT).label(label, 18.5, -1.5, HOLE);
    }
    let size = 16.5;
    cap((label_width(&label, size, faces) + 15.0).max(HEIGHT)).label(label, size, -1.5, HOLE)
}

fn mouse(button: MouseButton) -> Art {
    let tone = |lit| if button == lit { SOLID } else { FAINT };
    let body = Art::new(if matches!(button, MouseButton::Back | MouseButton::Forward) {
        32.0
    } else {
        26.0
    })
    .slab([-11.0, 0.5, 11.0, 15.0], [0.0, 0.0, 11.0, 11.0], FAINT)
    .fill("M-11-1V-5A10 10 0 0 1-1-15H-0.8V-1Z", UP, tone(MouseButton::Left))
    .fill("M11-1V-5A10 10 0 0 0 1-15H0.8V-1Z", UP, tone(MouseButton::Right))
    .slab([-3.5, -12.5, 3.5, -1.0], [3.5; 4], HOLE)
    .slab([-2.0, -11.0, 2.0, -2.5], [2.0; 4], tone(MouseButton::Middle));
    match button {
        MouseButton::Back => body.slab([-15.5, 0.0, -12.0, 8.0], [1.5; 4], SOLID).fill(
            "M-4.5 7 3 2.5V11.5Z",
            UP,
            SOLID,
        ),
        MouseButton::Forward => body.slab([-15.5, -8.0, -12.0, 0.0], [1.5; 4], SOLID).fill(
            "M4.5 7-3 2.5V11.5Z",
            UP,
            SOLID,
        ),
        _ => body,
    }
}

fn pad(button: PadButton, family: PadFamily) -> Art {
    use PadButton::*;
    let name = pad_name(button, family);
    let shoulder = |radii| Art::new(40.0).slab([-19.0, -11.0, 19.0, 11.0], radii, SOLID);
    let trigger = |radii| Art::new(HEIGHT).slab([-14.0, -15.0, 14.0, 15.0], radii, SOLID);
    match button {
        South | East | West | North => face_button(button, family),
        LeftShoulder => shoulder([11.0, 4.0, 4.0, 4.0]).label(name, 16.0, 0.0, HOLE),
        RightShoulder => shoulder([4.0, 11.0, 4.0, 4.0]).label(name, 16.0, 0.0, HOLE),
        LeftTrigger => trigger([14.0, 7.0, 4.0, 4.0]).label(name, 15.0, 2.0, HOLE),
        RightTrigger => trigger([7.0, 14.0, 4.0, 4.0]).label(name, 15.0, 2.0, HOLE),
        LeftStick | RightStick => {
            round().disc(CENTRE, 13.5, HOLE).disc(CENTRE, 12.0, SOLID).label(name, 13.5, 0.0, HOLE)
        }
        Start | Select => middle_button(button == Start, family),
        DpadUp => dpad(UP),
        DpadDown => dpad(DOWN),
        DpadLeft => dpad(LEFT),
        DpadRight => dpad(RIGHT),
        LeftStickUp => stick("L", UP),
        LeftStickDown => stick("L", DOWN),
        LeftStickLeft => stick("L", LEFT),
        LeftStickRight => stick("L", RIGHT),
        RightStickUp => stick("R", UP),
        RightStickDown => stick("R", DOWN),
        RightStickLeft => stick("R", LEFT),
        RightStickRight => stick("R", RIGHT),
    }
}

fn round() -> Art {
    Art::new(HEIGHT).disc(CENTRE, 15.0, SOLID)
}

fn face_button(button: PadButton, family: PadFamily) -> Art {
    let (place, color, symbol) = match button {
        PadButton::South => ([0.0, 9.5], (108, 194, 74), "M-6.2-6.2 6.2 6.2 M6.2-6.2-6.2 6.2"),
        PadButton::East => {
            ([9.5, 0.0], (240, 84, 76), "M7.6 0A7.6 7.6 0 0 1-7.6 0A7.6 7.6 0 0 1 7.6 0Z")
        }
        PadButton::West => ([-9.5, 0.0], (66, 160, 245), "M-6.3-6.3H6.3V6.3H-6.3Z"),
        _ => ([0.0, -9.5], (250, 204, 52), "M0-8.4 7.6 4.9H-7.6Z"),
    };
    match family {
        PadFamily::PlayStation => round().stroke(symbol, UP, 2.6, HOLE),
        PadFamily::Generic => [[0.0, 9.5], [9.5, 0.0], [-9.5, 0.0], [0.0, -9.5]]
            .into_iter()
            .fold(Art::new(HEIGHT), |art, at| {
                art.disc(at, 5.8, if at == place { SOLID } else { FAINT })
            }),
        PadFamily::Nintendo => round().label(pad_name(button, family), 19.5, 0.0, HOLE),
        PadFamily::Xbox => {
            let mut art = Art::new(HEIGHT).disc(CENTRE, 14.0, SOLID);
            art.color = Some(Color::rgb(color.0, color.1, color.2));
            art.label(pad_name(button, family), 19.0, 0.0, HOLE)
        }
    }
}

fn middle_button(is_start: bool, family: PadFamily) -> Art {
    let bar = |art: Art, y: f32| art.slab([-7.5, y - 1.1, 7.5, y + 1.1], [0.5; 4], HOLE);
    let pill = || Art::new(36.0).slab([-17.0, -10.0, 17.0, 10.0], [10.0; 4], SOLID);
    match (family, is_start) {
        (PadFamily::Xbox | PadFamily::PlayStation, true) => {
            [-5.2, 0.0, 5.2].into_iter().fold(round(), bar)
        }
        (PadFamily::Xbox, false) => round()
            .slab([-8.0, -7.0, 3.5, 3.0], [1.5; 4], HOLE)
            .slab([-6.0, -5.0, 1.5, 1.0], [0.0; 4], SOLID)
            .slab([-4.5, -3.5, 9.0, 8.0], [1.5; 4], SOLID)
            .slab([-3.0, -2.0, 8.0, 7.0], [1.5; 4], HOLE),
        (PadFamily::PlayStation, false) => {
            round().stroke("M0-7V6 M-8-4-4.6 6 M8-4 4.6 6", UP, 2.3, HOLE)
        }
        (PadFamily::Nintendo, true) => plus(round(), 8.0, 1.7, HOLE),
        (PadFamily::Nintendo, false) => round().slab([-8.0, -1.7, 8.0, 1.7], [0.0; 4], HOLE),
        (PadFamily::Generic, true) => pill().fill("M-4.5-6 7 0-4.5 6Z", UP, HOLE),
        (PadFamily::Generic, false) => pill().slab([-7.0, -3.0, 7.0, 3.0], [1.0; 4], HOLE),
    }
}

fn dpad(turn: f32) -> Art {
    let arm = match turn {
        UP => [-5.5, -15.0, 5.5, -2.5],
        DOWN => [-5.5, 2.5, 5.5, 15.0],
        LEFT => [-15.0, -5.5, -2.5, 5.5],
        _ => [2.5, -5.5, 15.0, 5.5],
    };
    Art::new(HEIGHT)
        .slab([-5.5, -15.0, 5.5, 15.0], [2.5; 4], FAINT)
        .slab([-15.0, -5.5, 15.0, 5.5], [2.5; 4], FAINT)
        .slab(arm, [2.5; 4], SOLID)
        .fill("M0-12 3.4-6.5H-3.4Z", turn, HOLE)
}

fn stick(side: &'static str, turn: f32) -> Art {
    let art = Art::new(HEIGHT).disc(CENTRE, 9.5, SOLID).label(side, 13.5, 0.0, HOLE);
    [UP, RIGHT, DOWN, LEFT].into_iter().fold(art, |art, arrow| match arrow == turn {
        true => art.fill("M0-16 6.5-10.2Q0-12.4-6.5-10.2Z", arrow, SOLID),
        false => art.fill("M0-14.5 3-11.3H-3Z", arrow, FAINT),
    })
}
