//! Values that are fixed as the project loads.

use super::checker::Checker;
use super::expression::Want;
use crate::model::{Mismatch, Type, Value};
use crate::syntax::{Literal, Node};
use crate::{Keyword, Rule};

impl Checker<'_> {
    /// A constant that `read` takes, which is `expected`.
    pub(super) fn constant<T>(
        &mut self,
        literal: &Literal,
        expected: &str,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Option<T> {
        let value = literal.plain()?;
        let read = read(&value);
        if read.is_none() {
            let message = Mismatch::new(expected, &value).to_string();
            let raised = self.report.error(Rule::WrongType, self.at(literal.span), message);
            if value.as_text().is_some_and(|text| text.contains(['$', '@'])) {
                raised.help("this is fixed as the project loads, so it takes no data or token");
            }
        }
        read
    }

    pub(super) fn flag(&mut self, node: &Node, name: &str) -> Option<bool> {
        self.truth(node.property(name)?)
    }

    pub(super) fn truth(&mut self, literal: &Literal) -> Option<bool> {
        self.note_want(&literal.plain()?, &Want::Type(Type::Bool));
        self.constant(literal, "#true or #false", |value| match value {
            Value::Bool(flag) => Some(*flag),
            _ => None,
        })
    }

    pub(super) fn number(&mut self, node: &Node, name: &str) -> Option<f64> {
        self.constant(node.property(name)?, "a number", Value::as_number)
    }

    /// A constant number from `min` to `max`.
    pub(super) fn number_within(&mut self, literal: &Literal, min: f64, max: f64) -> Option<f64> {
        self.constant(literal, &format!("a number from {min} to {max}"), |value| {
            value.as_number().filter(|number| (min..=max).contains(number))
        })
    }

    /// Constant numbers, separated by spaces, that `read` takes.
    pub(super) fn numbers<N: std::str::FromStr, T>(
        &mut self,
        literal: &Literal,
        expected: &str,
        read: impl FnOnce(&[N]) -> Option<T>,
    ) -> Option<T> {
        self.constant(literal, expected, |value| {
            let text = value.to_text();
            let numbers = text.split_whitespace().map(|word| word.parse().ok());
            read(&numbers.collect::<Option<Vec<N>>>()?)
        })
    }

    pub(super) fn keyword<K: Keyword>(&mut self, literal: &Literal) -> Option<K> {
        let value = literal.plain()?;
        let word = value.to_text();
        let keyword = K::from_name(&word);
        if keyword.is_none() {
            let expected = format_args!("one of {}", K::NAMES.join(", "));
            let message = Mismatch::new(expected, &value).to_string();
            self.report
                .error(Rule::WrongType, self.at(literal.span), message)
                .suggest(&word, K::NAMES);
        }
        keyword
    }
}
