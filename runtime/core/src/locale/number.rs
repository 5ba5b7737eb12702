//! Numbers in a locale's format.

use std::cell::OnceCell;
use std::fmt::Write;

use fixed_decimal::{
    Decimal, FloatPrecision, SignDisplay, SignedRoundingMode, UnsignedRoundingMode,
};
use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use menuet_schema::model::Value;
use unic_langid::LanguageIdentifier;

/// The most decimals shown when no count is asked for. Past them is mostly float residue.
pub(super) const DEFAULT_DECIMALS: i16 = 6;

/// How to show a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NumberFormat {
    /// Exactly this many decimals, or else as few as it needs.
    pub decimals: Option<u8>,
    /// Whether thousands are set apart.
    pub grouping: bool,
}

impl Default for NumberFormat {
    fn default() -> Self {
        Self { decimals: None, grouping: true }
    }
}

pub(super) struct Numbers {
    locale: LanguageIdentifier,
    /// Without grouping, and with it.
    formatters: [OnceCell<Option<DecimalFormatter>>; 2],
}

impl Numbers {
    pub fn new(locale: &LanguageIdentifier) -> Self {
        Self { locale: locale.clone(), formatters: Default::default() }
    }

    pub fn write(&self, value: f64, format: NumberFormat, out: &mut String) {
        self.write_digits(&digits(value, format.decimals), format.grouping, out);
    }

    pub fn write_digits(&self, digits: &Decimal, grouping: bool, out: &mut impl Write) {
        let formatter = self.formatters[usize::from(grouping)].get_or_init(|| {
            let strategy = if grouping { GroupingStrategy::Auto } else { GroupingStrategy::Never };
            DecimalFormatter::try_new(super::icu_locale(&self.locale).into(), strategy.into()).ok()
        });
        // Only a full writer fails, and it knows that.
        let _ = match formatter {
            Some(formatter) => write!(out, "{}", formatter.format(digits)),
            None => write!(out, "{digits}"),
        };
    }
}

/// The digits that `value` is shown with: exactly this many decimals, or else as few as it needs.
pub(crate) fn digits(value: f64, decimals: Option<u8>) -> Decimal {
    let decimals = decimals.map(i16::from);
    let mut digits = rounded(value, decimals.unwrap_or(DEFAULT_DECIMALS));
    digits.pad_end(-decimals.unwrap_or(0));
    digits
}

/// The digits of `value` to at most `decimals` places, with halves rounded away from zero. Zero has
/// no sign, and stands for what is not finite.
pub(super) fn rounded(value: f64, decimals: i16) -> Decimal {
    if let Some(integer) = Value::Number(value).as_integer().filter(|_| decimals >= 0) {
        return integer.into();
    }
    let mut digits = Decimal::try_from_f64(value, FloatPrecision::RoundTrip).unwrap_or_default();
    let half_up = SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfExpand);
    // The digits past those that a float is sure of are residue too.
    let last_sure = digits.nonzero_magnitude_start() - (f64::DIGITS as i16 - 1);
    digits.round_with_mode(last_sure.min(0), half_up);
    digits.round_with_mode(-decimals, half_up);
    digits.trim_end();
    digits.with_sign_display(SignDisplay::Negative)
}

/// `value` as it is shown by default.
pub(super) fn without_residue(value: f64) -> f64 {
    if value.fract() == 0.0 { value } else { to_float(&rounded(value, DEFAULT_DECIMALS)) }
}

pub(super) fn to_float(digits: &Decimal) -> f64 {
    smol_str::format_smolstr!("{digits}").parse().unwrap_or_default()
}
