//! Colour swatches, and what a picked colour is written as.

use menuet_schema::Color;
use menuet_schema::editor::swatches;
use serde_json::{Value, json};

use crate::client::{Answer, member};
use crate::text::{Range, Text};

pub fn find(text: &Text, _: &Value) -> Answer {
    let found = swatches(text.as_str()).into_iter().map(|swatch| {
        let Color { r, g, b, a } = swatch.color;
        let [red, green, blue, alpha] = [r, g, b, a].map(|channel| f64::from(channel) / 255.0);
        json!({
            "range": text.range(swatch.span),
            "color": { "red": red, "green": green, "blue": blue, "alpha": alpha },
        })
    });
    Ok(found.collect())
}

pub fn spell(text: &Text, params: &Value) -> Answer {
    let channel = |name| {
        member::<f64>(params, &format!("/color/{name}")).map(|share| (share * 255.0).round() as u8)
    };
    let (r, g, b, a) = (channel("red")?, channel("green")?, channel("blue")?, channel("alpha")?);
    let (label, range) = (Color { r, g, b, a }.to_string(), member::<Range>(params, "/range")?);
    let start = text.offset(range.start);
    // Once a bare name has been replaced, an editor's range takes in the new quotes.
    let is_quoted = |it: &menuet_schema::editor::Swatch| it.span.start == start && it.is_quoted;
    let new = match swatches(text.as_str()).iter().any(is_quoted) {
        true => label.clone(),
        false => format!("\"{label}\""),
    };
    Ok(json!([{ "label": label, "textEdit": { "range": range, "newText": new } }]))
}
