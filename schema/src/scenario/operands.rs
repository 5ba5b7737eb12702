//! The arguments and properties of one step, taken as they are needed.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;
use serde_json::{Map, Number, Value};
use smol_str::SmolStr;

use super::StepProperty;
use crate::diagnostic::Fault;
use crate::syntax::{Literal, Node, Scalar};
use crate::{Keyword, Rule, Span, limits};

pub(super) struct Operands<'a> {
    node: &'a Node,
    text: &'a str,
    arguments: VecDeque<&'a Literal>,
    properties: Vec<(&'a str, Span, &'a Literal)>,
    /// The properties that were asked for, which are those that the step takes.
    pub known: Vec<&'static str>,
}

/// One value, to be read as the type that its step wants.
#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    literal: &'a Literal,
    text: &'a str,
}

impl<'a> Operands<'a> {
    pub fn new(node: &'a Node, text: &'a str) -> Result<Self, Fault> {
        let (mut arguments, mut properties) = (VecDeque::new(), Vec::new());
        let mut seen = FxHashSet::default();
        for entry in &node.entries {
            match &entry.name {
                None => arguments.push_back(&entry.value),
                Some((name, span)) if seen.insert(name) => {
                    properties.push((&**name, *span, &entry.value))
                }
                Some((name, span)) => {
                    return Err(Fault::new(
                        Rule::DuplicateName,
                        *span,
                        format!("`{name}` is given twice"),
                    ));
                }
            }
        }
        Ok(Self { node, text, arguments, properties, known: Vec::new() })
    }

    pub fn arguments_left(&self) -> usize {
        self.arguments.len()
    }

    /// The next argument, which is `what`.
    pub fn argument(&mut self, what: &str) -> Result<Operand<'a>, Fault> {
        let literal = self.arguments.pop_front().ok_or_else(|| self.missing(what))?;
        Ok(Operand { literal, text: self.text })
    }

    pub fn missing(&self, what: &str) -> Fault {
        let message = format!("`{}` needs {what}", self.node.name);
        Fault::new(Rule::MissingArgument, self.node.name_span, message)
    }

    /// All the arguments that are left, as names.
    pub fn names(&mut self) -> Result<Vec<SmolStr>, Fault> {
        self.arguments
            .drain(..)
            .map(|literal| Operand { literal, text: self.text }.text())
            .collect()
    }

    /// The property `name`, if it is given, as `read` reads it.
    pub fn property<T>(
        &mut self,
        name: impl Keyword,
        read: impl FnOnce(Operand<'a>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let name = name.name();
        self.known.push(name);
        let index = self.properties.iter().position(|(given, ..)| *given == name);
        index
            .map(|index| {
                read(Operand { literal: self.properties.remove(index).2, text: self.text })
            })
            .transpose()
    }

    pub fn player(&mut self) -> Result<Option<u8>, Fault> {
        self.property(StepProperty::Player, Operand::player)
    }

    /// All the properties that are left.
    pub fn named_values(&mut self) -> Result<Map<String, Value>, Fault> {
        let text = self.text;
        let named = |(name, _, literal): (&str, _, _)| {
            Ok((name.into(), Operand { literal, text }.value()?))
        };
        self.properties.drain(..).map(named).collect()
    }

    /// The fault of the first property that was not taken.
    pub fn unknown_property(&self) -> Option<Fault> {
        let (name, span, _) = self.properties.first()?;
        let message = format!("this `{}` takes no `{name}`", self.node.name);
        let fault = Fault::new(Rule::UnknownProperty, *span, message);
        Some(if self.known.is_empty() { fault } else { fault.suggest_or_list(name, &self.known) })
    }

    /// Refuses whatever was not taken.
    pub fn finish(self) -> Result<(), Fault> {
        let surplus = self.arguments.front().map(|literal| {
            Fault::new(
                Rule::WrongType,
                literal.span,
                format!("`{}` takes no more values", self.node.name),
            )
            .with_help("put text with spaces in quotes, and each step on its own line")
        });
        surplus.or_else(|| self.unknown_property()).map_or(Ok(()), Err)
    }
}

impl Operand<'_> {
    pub fn span(self) -> Span {
        self.literal.span
    }

    pub fn is_null(self) -> bool {
        self.literal.scalar == Scalar::Null
    }

    pub fn is_not(self, what: &str) -> Fault {
        let message = format!("expected {what}, found `{}`", &self.text[self.span().range()]);
        Fault::new(Rule::WrongType, self.span(), message)
    }

    /// A name or text. A number will do, as it is written.
    pub fn text(self) -> Result<SmolStr, Fault> {
        match &self.literal.scalar {
            Scalar::String(text) => Ok(text.clone()),
            Scalar::Integer(_) | Scalar::Float(_) => Ok(self.text[self.span().range()].into()),
            _ => Err(self.is_not("a name or text")),
        }
    }

    pub fn truth(self) -> Result<bool, Fault> {
        match self.literal.scalar {
            Scalar::Bool(truth) => Ok(truth),
            _ => Err(self.is_not("`#true` or `#false`")),
        }
    }

    pub fn number(self, range: RangeInclusive<f64>) -> Result<f64, Fault> {
        match self.literal.scalar {
            Scalar::Integer(number) if range.contains(&(number as f64)) => Ok(number as f64),
            Scalar::Float(number) if range.contains(&number) => Ok(number),
            _ => Err(self.is_not(&format!("a number from {} to {}", range.start(), range.end()))),
        }
    }

    pub fn whole(self, range: RangeInclusive<u32>) -> Result<u32, Fault> {
        let number = match self.literal.scalar {
            Scalar::Integer(number) => u32::try_from(number).ok().filter(|n| range.contains(n)),
            _ => None,
        };
        number.ok_or_else(|| {
            self.is_not(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn player(self) -> Result<u8, Fault> {
        Ok(self.whole(1..=limits::PLAYERS as u32)? as u8)
    }

    pub fn value(self) -> Result<Value, Fault> {
        match &self.literal.scalar {
            Scalar::Null | Scalar::Broken => Some(Value::Null),
            Scalar::Bool(truth) => Some((*truth).into()),
            Scalar::String(text) => Some(text.as_str().into()),
            Scalar::Integer(number) => Number::from_i128(*number).map(Value::Number),
            Scalar::Float(number) => Number::from_f64(*number).map(Value::Number),
        }
        .ok_or_else(|| self.is_not("a finite number of at most 64 bits"))
    }
}
