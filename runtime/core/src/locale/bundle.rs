//! Fluent's formatter.
//!
//! It writes message text and values through one writer, so each value goes with a leading
//! noncharacter that says what it is, and [`Chunk::of`] tells them apart again.

use std::fmt::{self, Write};
use std::sync::Arc;

use fixed_decimal::Decimal;
use fluent::concurrent::FluentBundle;
use fluent::types::{FluentNumber, FluentNumberStyle};
use fluent::{FluentArgs, FluentResource, FluentValue};
use menuet_schema::locale::{Catalogue, FRACTION_DIGITS};
use menuet_schema::model::Value;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::number::{self, DEFAULT_DECIMALS};

const TEXT: char = '\u{fdd0}';
const GROUPED: char = '\u{fdd1}';
const UNGROUPED: char = '\u{fdd2}';
/// The most digits that an option of `NUMBER` may ask for before the point.
const WHOLE_DIGITS: usize = 21;

/// Formats one catalogue's messages, each parsed when it is first shown.
pub(super) struct Bundle {
    catalogue: Arc<Catalogue>,
    fluent: FluentBundle<FluentResource>,
    parsed: FxHashSet<SmolStr>,
}

impl Bundle {
    pub fn new(catalogue: Arc<Catalogue>) -> Self {
        let mut fluent = FluentBundle::new_concurrent(vec![catalogue.tag().clone()]);
        fluent.set_use_isolating(false);
        fluent.set_formatter(Some(|value, _| label(value)));
        let added = fluent.add_function("NUMBER", with_options);
        debug_assert!(added.is_ok());
        Self { catalogue, fluent, parsed: FxHashSet::default() }
    }

    pub fn write(
        &mut self,
        key: &str,
        attribute: Option<&str>,
        variables: &[(SmolStr, Value)],
        out: &mut impl Write,
    ) -> fmt::Result {
        if !self.parsed.contains(key) {
            // An entry may end in a broken attribute, which was reported when it was loaded.
            let resource = FluentResource::try_new(self.catalogue.source(key, &mut self.parsed));
            self.fluent.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
        }
        let pattern = self.fluent.get_message(key).and_then(|message| match attribute {
            Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
            None => message.value(),
        });
        let Some(pattern) = pattern else { return Ok(()) };
        let arguments: FluentArgs =
            variables.iter().map(|(name, value)| (name.as_str(), argument(value))).collect();
        // A variable that is not given shows as `{$name}`, which says as much as the error.
        self.fluent.write_pattern(out, pattern, Some(&arguments), &mut Vec::new())
    }
}

/// What one write from the formatter holds.
pub(super) enum Chunk<'a> {
    /// The message's own text.
    Message(&'a str),
    /// A variable's text.
    Text(&'a str),
    Number {
        digits: Decimal,
        grouping: bool,
        is_percent: bool,
    },
}

impl<'a> Chunk<'a> {
    pub fn of(written: &'a str) -> Self {
        let mut characters = written.chars();
        let (first, rest) = (characters.next(), characters.as_str());
        match first {
            Some(TEXT) => Self::Text(rest),
            Some(GROUPED | UNGROUPED) => match rest.trim_end_matches('%').parse() {
                Ok(digits) => {
                    let (grouping, is_percent) = (first == Some(GROUPED), rest.ends_with('%'));
                    Self::Number { digits, grouping, is_percent }
                }
                Err(_) => Self::Text(rest),
            },
            _ => Self::Message(written),
        }
    }
}

fn argument(value: &Value) -> FluentValue<'_> {
    match value {
        Value::Text(text) => text.as_str().into(),
        // Rounded first, so that the plural agrees with the digits shown.
        Value::Number(number) => number::without_residue(*number).into(),
        other => other.to_string().into(),
    }
}

fn label(value: &FluentValue) -> Option<String> {
    let mut labelled = String::with_capacity(32);
    match value {
        FluentValue::String(text) => write!(labelled, "{TEXT}{text}"),
        FluentValue::Number(number) => {
            let kind = if number.options.use_grouping { GROUPED } else { UNGROUPED };
            let sign = if number.options.style == FluentNumberStyle::Percent { "%" } else { "" };
            write!(labelled, "{kind}{}{sign}", digits(number))
        }
        _ => return None,
    }
    .ok()?;
    Some(labelled)
}

fn digits(number: &FluentNumber) -> Decimal {
    let mut digits = number::rounded(number.value, FRACTION_DIGITS as i16);
    digits.pad_end(-(number.options.minimum_fraction_digits.unwrap_or(0) as i16));
    digits.pad_start(number.options.minimum_integer_digits.unwrap_or(1) as i16);
    digits
}

/// `NUMBER`. It rounds the value, which Fluent's own does not, and caps what it is asked for. Any
/// further positional arguments are the exact keys of the selection that it stands in.
fn with_options<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let Some((FluentValue::Number(given), keys)) = positional.split_first() else {
        return positional.first().cloned().unwrap_or(FluentValue::Error);
    };
    let FluentNumber { mut value, mut options } = given.clone();
    options.merge(named);
    let is_percent = options.style == FluentNumberStyle::Percent;
    if is_percent && given.options.style != options.style {
        value = number::without_residue(value * 100.0);
    }
    let default = if is_percent { 0 } else { DEFAULT_DECIMALS as usize };
    let least = options.minimum_fraction_digits.unwrap_or(0).min(FRACTION_DIGITS);
    let most = options.maximum_fraction_digits.unwrap_or(default).clamp(least, FRACTION_DIGITS);
    let mut decimals = most as i16;
    if let Some(significant) = options.maximum_significant_digits {
        let first = number::rounded(value, FRACTION_DIGITS as i16).nonzero_magnitude_start();
        decimals = decimals.min(significant.clamp(1, WHOLE_DIGITS) as i16 - 1 - first);
    }
    value = number::to_float(&number::rounded(value, decimals));
    options.minimum_fraction_digits = Some(least);
    options.minimum_integer_digits = options.minimum_integer_digits.map(|it| it.min(WHOLE_DIGITS));
    let exact =
        keys.iter().find(|key| matches!(key, FluentValue::Number(key) if key.value == value));
    exact.cloned().unwrap_or(FluentNumber { value, options }.into())
}
