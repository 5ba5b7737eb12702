//! A character that no font in the chain has.

use menuet::inspect::Text;
use menuet::schema::Rule;
use menuet::schema::model::Label;
use smol_str::format_smolstr;

use crate::finding::{Finding, listed};
use crate::sweep::View;

/// A number that the letters of one script share. Any other character has one of its own.
fn script(character: char) -> u32 {
    match character {
        '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' => 0x2e80,
        '\u{ac00}'..='\u{d7ff}' => 0xac00,
        letter if letter.is_alphabetic() => letter as u32 & !0x7f,
        other => other as u32,
    }
}

pub fn find(view: View, texts: &[Text]) -> Vec<Finding> {
    let findings = texts.iter().filter_map(|text| {
        let first = text.missing.iter().find(|it| it.is_alphabetic()).or(text.missing.first())?;
        let widget =
            Some(&view.screen[text.widget]).filter(|widget| view.subject.is_own(widget))?;
        let (font, mut missing) = (&text.style.font, text.missing.clone());
        missing.sort_unstable();
        missing.dedup();
        let characters = listed(missing.iter().map(|it| format!("`{it}` (U+{:04X})", *it as u32)));
        let message =
            format!("{} shows {characters}, which the font `{font}` lacks", view.title(widget));
        let help = format!(
            "add a file that has them to the font's chain: `font {font} … \"fonts/more.ttf\"`"
        );
        let mut finding = Finding::new(Rule::MissingGlyph, &widget.origin, message).help(help);
        // A font that lacks a script is one fault, however many messages are in that script.
        if !matches!(widget.label, Label::Text(_)) {
            finding = finding.caused_at(None).about(format_smolstr!("{font} {}", script(*first)));
        }
        Some(finding.shown_by(view.id, text.widget).seen_in(view.locale, None))
    });
    findings.collect()
}
