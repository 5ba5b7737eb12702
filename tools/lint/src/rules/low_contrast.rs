//! Text that is too near in brightness to the fill behind it.

use menuet::Color;
use menuet::inspect::{Ink, Setter};
use menuet::schema::Rule;
use menuet::schema::language::StyleProperty;
use smol_str::format_smolstr;

use crate::finding::Finding;
use crate::subject::Place;
use crate::sweep::View;

/// The least ratios that WCAG 2 asks of ordinary text and of large text.
const ORDINARY: f32 = 4.5;
const LARGE: f32 = 3.0;
/// Large text starts at 18 points, or at 14 if it is bold.
const LARGE_PIXELS: f32 = 24.0;
const LARGE_BOLD_PIXELS: f32 = 18.66;

fn over(top: Color, beneath: Color) -> Color {
    let share = f32::from(top.a) / 255.0;
    let mix = |top: u8, beneath: u8| {
        (f32::from(top) * share + f32::from(beneath) * (1.0 - share)).round() as u8
    };
    Color::rgb(mix(top.r, beneath.r), mix(top.g, beneath.g), mix(top.b, beneath.b))
}

fn luminance(color: Color) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
}

/// The best ratio that the text can have, whatever shows through its fills and wherever it is on a
/// gradient, with the two colours that give it.
fn best_contrast(ink: &Ink) -> Option<(f32, Color, Color)> {
    let cases =
        [Color::rgb(0, 0, 0), Color::WHITE].into_iter().flat_map(|far| [(far, 0), (far, 1)]);
    let contrasts = cases.map(|(far, end)| {
        let fill = ink.behind.iter().rev().fold(far, |beneath, fill| over(fill.ends[end], beneath));
        let letters = over(ink.letters.ends[0], fill);
        let [a, b] = [letters, fill].map(|color| luminance(color) + 0.05);
        (a.max(b) / a.min(b), letters, fill)
    });
    contrasts.max_by(|a, b| a.0.total_cmp(&b.0))
}

pub fn find(view: View, theme: Option<&str>, inks: &[Ink]) -> Vec<Finding> {
    let known = inks
        .iter()
        .filter(|ink| !ink.behind.is_empty() && !ink.is_outlined && ink.letters.ends[0].a > 0);
    let findings = known.filter_map(|ink| {
        let widget = Some(&view.screen[ink.widget]).filter(|widget| view.subject.is_own(widget))?;
        let is_large =
            ink.pixels >= if ink.weight >= 700 { LARGE_BOLD_PIXELS } else { LARGE_PIXELS };
        let least = if is_large { LARGE } else { ORDINARY };
        let (ratio, letters, fill) = best_contrast(ink).filter(|(ratio, ..)| *ratio < least)?;
        let ratio = (ratio * 10.0).floor() / 10.0;
        let mut message =
            format!("{} is {letters} on {fill}, a contrast of {ratio:.1} : 1", view.title(widget));
        message.extend(ink.state.map(|state| format!(", while it is `{state}`")));
        message.extend(theme.map(|theme| format!(", in the theme `{theme}`")));
        let block = ink.state.map(|state| format!(", as in `{state} {{ color …; fill … }}`"));
        let help = format!(
            "it needs {least} : 1; change its colour or its fill{}",
            block.unwrap_or_default()
        );
        let place = culprit(view, theme, ink).unwrap_or((&widget.origin).into());
        // One colour on two fills of the project's is two faults.
        let fill = view.subject.place_of(
            ink.behind[0].setting,
            StyleProperty::Fill,
            ink.state,
            view.screen,
        );
        let fill = fill.map(|fill| format_smolstr!("{:?}", fill.text())).unwrap_or_default();
        Some(
            Finding::new(Rule::LowContrast, place, message)
                .help(help)
                .about(fill)
                .shown_by(view.id, ink.widget),
        )
    });
    findings.collect()
}

/// Whichever of the colour and the fill the project sets nearer to the text, else a token of either.
fn culprit(view: View, theme: Option<&str>, ink: &Ink) -> Option<Place> {
    let mut settings = [
        (ink.letters.setting, StyleProperty::Color),
        (ink.behind.first()?.setting, StyleProperty::Fill),
    ];
    settings.sort_by_key(|(setting, _)| {
        std::cmp::Reverse(match setting.by {
            Setter::Widget(id) if id == ink.widget => 4,
            Setter::Style(_) => 3,
            Setter::Widget(_) => 2,
            Setter::Kind(_) => 1,
            Setter::BuiltIn => 0,
        })
    });
    let subject = view.subject;
    let written = settings.iter().find_map(|(setting, property)| {
        subject.place_of(*setting, *property, ink.state, view.screen)
    });
    written.or_else(|| {
        settings.iter().find_map(|(setting, _)| subject.place_of_token(*setting, theme))
    })
}
