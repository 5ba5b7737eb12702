//! Values between two others.

use menuet_schema::language::{Easing, Fill, Length, StyleValue};

use crate::Color;

/// How far along a change is when `share` of its time has passed.
pub(super) fn ease(easing: Easing, share: f32) -> f32 {
    let (done, left) = (share.clamp(0.0, 1.0), 1.0 - share.clamp(0.0, 1.0));
    match easing {
        Easing::Linear => done,
        Easing::In => done.powi(3),
        Easing::Out => 1.0 - left.powi(3),
        Easing::InOut => done * done * (3.0 - 2.0 * done),
        Easing::Back => 1.0 - left * left * (2.7 * left - 1.7),
        Easing::Bounce => {
            1.0 - left * left * (done * done * 3.5 * std::f32::consts::PI).cos().abs()
        }
        Easing::Step => done.floor(),
    }
}

/// The value `share` of the way from one to the other. `ink` is the colour of a line that has none.
pub(super) fn between(from: StyleValue, to: StyleValue, share: f32, ink: Color) -> StyleValue {
    use StyleValue as V;
    let line = |from: Option<Color>, to: Option<Color>| {
        from.or(to).map(|_| color(from.unwrap_or(ink), to.unwrap_or(ink), share))
    };
    match (from, to) {
        (V::Fill(from), V::Fill(to)) => V::Fill(Fill {
            start: color(from.start, to.start, share),
            end: color(from.end, to.end, share),
            angle: if to.start == to.end { from.angle } else { to.angle },
        }),
        (V::BorderColor(from), V::BorderColor(to)) => V::BorderColor(line(from, to)),
        (V::OutlineColor(from), V::OutlineColor(to)) => V::OutlineColor(line(from, to)),
        (V::Color(from), V::Color(to)) => V::Color(color(from, to, share)),
        (V::Tint(from), V::Tint(to)) => V::Tint(color(from, to, share)),
        (V::Opacity(from), V::Opacity(to)) => V::Opacity(number(from, to, share).clamp(0.0, 1.0)),
        (V::Rotate(from), V::Rotate(to)) => V::Rotate(number(from, to, share)),
        (V::Scale(from), V::Scale(to)) => {
            V::Scale([0, 1].map(|axis| number(from[axis], to[axis], share)))
        }
        (V::Offset(from), V::Offset(to)) => {
            V::Offset([0, 1].map(|axis| length(from[axis], to[axis], share)))
        }
        (from, to) => {
            if share < 1.0 {
                from
            } else {
                to
            }
        }
    }
}

fn number(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

fn length(from: Length, to: Length, share: f32) -> Length {
    match (from, to) {
        (Length::Units(from), Length::Units(to)) => Length::Units(number(from, to, share)),
        (Length::Share(from), Length::Share(to)) => Length::Share(number(from, to, share)),
        (Length::Share(from), Length::ZERO) => Length::Share(number(from, 0.0, share)),
        (Length::ZERO, Length::Share(to)) => Length::Share(number(0.0, to, share)),
        // Units and a share cannot be added here, so one goes to nothing and the other comes from it.
        _ if share < 0.5 => length(from, Length::ZERO, share * 2.0),
        _ => length(Length::ZERO, to, share * 2.0 - 1.0),
    }
}

/// Weighted by alpha, so that a fade from clear does not pass through black.
fn color(from: Color, to: Color, share: f32) -> Color {
    let share = share.clamp(0.0, 1.0);
    let alpha = number(from.a.into(), to.a.into(), share);
    let weight = if alpha > 0.0 { f32::from(to.a) * share / alpha } else { share };
    let channel = |from: u8, to: u8| number(from.into(), to.into(), weight).round() as u8;
    Color {
        r: channel(from.r, to.r),
        g: channel(from.g, to.g),
        b: channel(from.b, to.b),
        a: alpha.round() as u8,
    }
}
