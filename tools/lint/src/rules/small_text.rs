//! Text that is too small to read.

use menuet::inspect::{Inspector, Text};
use menuet::schema::Rule;
use menuet::schema::language::{Overflow, StyleProperty};
use smol_str::ToSmolStr;

use crate::Preset;
use crate::finding::Finding;
use crate::sweep::View;

/// The smallest text that can be read in a window of some size.
#[derive(Clone, Copy)]
pub struct Legible {
    pub size: [u32; 2],
    pixels: f32,
}

impl Legible {
    pub const HANDHELD: [u32; 2] = [1280, 800];

    pub fn on(preset: Option<Preset>) -> Self {
        match preset {
            None => Self { size: Self::HANDHELD, pixels: 9.0 },
            Some(Preset::SteamDeck) => Self { size: Self::HANDHELD, pixels: 12.0 },
            Some(Preset::Console) => Self { size: [1920, 1080], pixels: 26.0 },
        }
    }
}

pub fn find(view: View, legible: Legible, texts: &[Text], page: &Inspector) -> Vec<Finding> {
    const PROPERTY: StyleProperty = StyleProperty::FontSize;
    let (subject, Legible { size: [width, height], pixels: least }) = (view.subject, legible);
    // Text of no size at all is hidden, and a hundredth of a pixel is rounding.
    let small = texts.iter().filter(|text| text.pixels > 0.0 && text.pixels < least - 0.01);
    let findings = small.filter_map(|text| {
        let widget = Some(&view.screen[text.widget]).filter(|widget| subject.is_own(widget))?;
        let pixels = (text.pixels * 10.0).floor() / 10.0;
        let message = format!(
            "{} has text of {pixels} px at {width}x{height}, under the least of {least} px",
            view.title(widget)
        );
        let at = |place| Finding::new(Rule::SmallText, place, message.clone());
        let (own, setting) = ((&widget.origin).into(), page.setting(text, PROPERTY));
        let written = subject.place_of(setting, PROPERTY, None, view.screen);
        let wanted = (text.style.font_size * least / text.pixels - 0.01).ceil();
        let enlarge = format!("give it a `font-size` of {wanted} or more");
        let finding = match written.or_else(|| subject.place_of_token(setting, None)) {
            _ if text.style.overflow == Some(Overflow::Shrink) => at(own)
                .help("give it a larger `font-size`, or more room to shrink in")
                .seen_in(view.locale, None),
            Some(place) => at(place).help(enlarge),
            None => at(own).help(enlarge).caused_at(None).about(pixels.to_smolstr()),
        };
        Some(finding.shown_by(view.id, text.widget))
    });
    findings.collect()
}
