//! The functions of expressions.

use std::fmt::Write;

use menuet_schema::model::{Expr, Function, Row, Value};
use unicode_segmentation::UnicodeSegmentation;

use super::{Evaluator, finite};
use crate::locale::{NumberFormat, digits};

const MOST_DECIMALS: f64 = 20.0;

impl Evaluator<'_> {
    pub(super) fn call(self, function: Function, arguments: &[Expr]) -> Value {
        let exact = Self { shown: false, ..self };
        let value =
            |index| arguments.get(index).map(|argument| exact.value(argument)).unwrap_or_default();
        let number = |index| value(index).as_number().unwrap_or(0.0);
        let list = || arguments.first().map(|argument| exact.list(argument)).unwrap_or_default();
        let numbers = (0..arguments.len()).map(number);
        match function {
            Function::Min => finite(numbers.fold(f64::MAX, f64::min)),
            Function::Max => finite(numbers.fold(f64::MIN, f64::max)),
            Function::Clamp => finite(number(0).min(number(2)).max(number(1))),
            Function::Round => finite(number(0).round()),
            Function::Floor => finite(number(0).floor()),
            Function::Abs => finite(number(0).abs()),
            Function::Len => {
                let text = value(0).to_text();
                self.spend(text.len() / 2);
                Value::Number(text.graphemes(true).count() as f64)
            }
            Function::Contains => Value::Bool(match (value(0), value(1)) {
                (Value::Text(text), Value::Text(part)) => contains(&text, &part),
                (text, part) => contains(&text.to_text(), &part.to_text()),
            }),
            Function::Fixed => {
                self.format(number(0), Some(number(1).clamp(0.0, MOST_DECIMALS) as u8), true)
            }
            Function::Plain => self.format(number(0), None, false),
            Function::Clock => clock(number(0)),
            Function::Count => Value::Number(list().len() as f64),
            Function::Find => {
                let (list, key) = (list(), value(1));
                let found = self.find(&list, &key);
                let defaults = || Row { shape: list.shape.clone(), values: list.shape.defaults() };
                Value::Row(found.and_then(|index| list.row(index)).unwrap_or_else(defaults))
            }
        }
    }

    fn format(self, number: f64, decimals: Option<u8>, grouping: bool) -> Value {
        self.build_text(|out| match decimals {
            _ if self.shown => {
                self.menus.localizer.number(number, NumberFormat { decimals, grouping }, out)
            }
            Some(decimals) => drop(write!(out, "{}", digits(number, Some(decimals)))),
            None => self.write(&Value::Number(number), out),
        })
    }
}

fn contains(text: &str, part: &str) -> bool {
    if part.is_empty() {
        return true;
    } else if text.is_ascii() && part.is_ascii() && part.len() <= 64 {
        // A search box runs this on every row at each keystroke.
        let matches = |window: &[u8]| window.eq_ignore_ascii_case(part.as_bytes());
        return text.as_bytes().windows(part.len()).any(matches);
    }
    // Through upper case, so that a final sigma and a sharp s match their other forms.
    text.to_lowercase().to_uppercase().contains(&part.to_lowercase().to_uppercase())
}

fn clock(seconds: f64) -> Value {
    let sign = if seconds <= -1.0 { "-" } else { "" };
    let total = seconds.abs() as u64;
    let (hours, minutes, seconds) = (total / 3600, total / 60 % 60, total % 60);
    Value::Text(match hours {
        0 => smol_str::format_smolstr!("{sign}{minutes}:{seconds:02}"),
        _ => smol_str::format_smolstr!("{sign}{hours}:{minutes:02}:{seconds:02}"),
    })
}
