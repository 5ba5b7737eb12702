//! Checks a value against what its place wants.

use super::parser::name_length;
use super::want::converted;
use super::{Lookup, Typed, Want};
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::report::Site;
use crate::language::{
    Accepts, AtRunTime, Attribute, AttributeValue, Reference, StyleProperty, StyleValue,
};
use crate::model::{Expr, Function, Operator, Type, Value};
use crate::{Keyword, Rule};

impl Checker<'_> {
    /// Whether a value of type `from` may be used as `to`.
    pub(in crate::compile) fn type_fits(&self, from: &Type, to: &Type) -> bool {
        match (from, to) {
            (Type::Any, _) | (_, Type::Any) => true,
            (Type::Choice(from), Type::Choice(to)) => {
                from == to || from.iter().all(|word| to.contains(word))
            }
            (Type::Number, Type::Choice(to)) => to.iter().any(|word| word.parse::<f64>().is_ok()),
            (Type::List(from), Type::List(to)) | (Type::Row(from), Type::Row(to)) => {
                from == to
                    || to.fields.iter().all(|field| {
                        let given = from.position(&field.name).map(|index| &from.fields[index].ty);
                        given.is_some_and(|given| self.type_fits(given, &field.ty))
                    })
            }
            (from, Type::String) => from.is_text(),
            (Type::String | Type::Choice(_), to) => to.is_text() || *to == Type::Color,
            _ => from == to,
        }
    }

    pub(in crate::compile) fn type_suits(&self, ty: &Type, want: &Want) -> bool {
        let is_words = matches!(ty, Type::String | Type::Choice(_));
        *ty == Type::Any
            || match (want, want.accepts()) {
                (Want::Type(to), _) => self.type_fits(ty, to),
                (Want::List, _) => matches!(ty, Type::List(_)),
                (_, None) => ty.is_scalar(),
                (_, Some(Accepts::Any)) => true,
                (_, Some(Accepts::Bool)) => *ty == Type::Bool,
                (_, Some(Accepts::Number)) => *ty == Type::Number,
                (_, Some(Accepts::Measure)) => is_words || *ty == Type::Number,
                (_, Some(Accepts::Color)) => is_words || *ty == Type::Color,
                (_, Some(Accepts::Reference(Reference::Image))) => is_words || *ty == Type::Image,
                (_, Some(Accepts::Reference(Reference::Message))) => {
                    is_words || *ty == Type::Message
                }
                (_, Some(Accepts::Text)) => ty.is_text(),
                (_, Some(_)) => is_words,
            }
    }

    /// `value`, checked to be what `subject` wants. A constant takes the type that is wanted.
    pub(in crate::compile) fn fit(&mut self, value: Typed, want: &Want, subject: &str) -> Typed {
        if let (Expr::Constant(constant), Want::Type(ty)) = (&value.expr, want)
            && *ty != Type::Any
        {
            return match self.admit(constant, ty, subject, self.blame(&value, want)) {
                Some(constant) => Typed { expr: Expr::Constant(constant), ty: ty.clone(), ..value },
                None => Typed::unknown(value.site),
            };
        }
        if self.check(&value, want, subject) { value } else { Typed::unknown(value.site) }
    }

    /// A constant of the right type is at fault where it is written, and any other where it is used.
    fn blame(&self, constant: &Typed, want: &Want) -> Site {
        if self.type_suits(&constant.ty, want) { constant.source } else { constant.site }
    }

    fn check(&mut self, value: &Typed, want: &Want, subject: &str) -> bool {
        if let Some(branches) = &value.branches {
            // A conditional of the wrong type is one fault, not one for each branch.
            if value.ty == Type::Any || self.type_suits(&value.ty, want) {
                let [then, otherwise] =
                    branches.each_ref().map(|branch| self.check(branch, want, subject));
                return then && otherwise;
            }
        }
        self.check_one(value, want, subject)
    }

    fn check_one(&mut self, value: &Typed, want: &Want, subject: &str) -> bool {
        if let Some(constant) = value.as_constant() {
            let site = self.blame(value, want);
            let takes = |lookup: &mut Lookup| want.takes(constant, lookup).then_some(());
            return self.read(constant, want, subject, site, takes).is_some();
        }
        if let Some(fits) = self.check_tokens(value, want, subject) {
            return fits;
        }
        let mut found = None;
        if !self.type_suits(&value.ty, want) {
            found = Some(value.describe());
        } else if value.is_data_text && want.is_message() {
            self.report
                .error(
                    Rule::WrongType,
                    value.site,
                    format!("`{subject}` takes a message key, and a `string` is never one"),
                )
                .help("show it with `text=`, or declare it as a `message`");
            return false;
        } else if matches!(
            want.accepts(),
            Some(Accepts::Measure | Accepts::Color | Accepts::Keyword(_))
        ) {
            let refused = |text: &Value| !want.takes(text, &mut AtRunTime);
            let choices = if let Type::Choice(choices) = &value.ty { &choices[..] } else { &[] };
            let choices = choices.iter().map(|choice| Value::Text(choice.clone()));
            let example = value.sample.as_deref().cloned().into_iter().chain(choices).find(refused);
            found = example.map(|example| format!("text such as {}", example.describe()));
        }
        let Some(found) = found else { return true };
        self.refuse(want, subject, value.site, &found);
        false
    }

    /// Reports that `found` is not what `subject` wants.
    pub(in crate::compile) fn refuse(
        &mut self,
        want: &Want,
        subject: &str,
        site: Site,
        found: &str,
    ) {
        let written =
            self.documents[site.file].file.text.get(site.span.range()).unwrap_or_default();
        let text = written.trim_matches('"');
        let has_name =
            text.match_indices(['$', '@']).any(|(at, _)| name_length(&text[at + 1..]) > 0);
        let has_operator = text.starts_with(['!', '-', '('])
            || text
                .split_whitespace()
                .any(|word| word == "?" || Operator::from_name(word).is_some())
            || text.split_once('(').is_some_and(|(name, _)| Function::from_name(name).is_some());
        if written.starts_with('"') && has_name && has_operator && !text.contains('{') {
            self.report
                .error(Rule::Syntax, site, "an expression needs braces around it")
                .help(format!("write \"{{{text}}}\""));
            return;
        }
        let message = match subject {
            "==" => format!("this is compared with {}, so it cannot be {found}", want.describe()),
            _ => format!("`{subject}` takes {}, not {found}", want.describe()),
        };
        let raised = self.report.error(Rule::WrongType, site, message);
        let word = text.trim_matches('\'');
        if self.project.variables.id(word).is_some() {
            raised.help(format!("for the data, write `${word}`"));
        } else if self.declarations.of(Space::Token).id(word).is_some() {
            raised.help(format!("for the token, write `@{word}`"));
        } else if *want == Want::Type(Type::String) && found.contains("number") {
            raised.help("for a number as text, write it in quotes, or use `plain(x)`");
        } else if matches!(written, "\"true\"" | "\"false\"") {
            raised.help(format!("write `#{word}`, with no quotes"));
        } else if word.starts_with(|first: char| first.is_ascii_digit())
            && word.split(' ').any(|it| it.ends_with("px") || it.ends_with('s'))
        {
            raised.help("write no unit: sizes are in canvas units, and times in seconds");
        } else {
            raised.suggest(word, want.words());
        }
    }

    /// What `read` makes of a constant. If that is nothing, the fault is reported.
    fn read<T>(
        &mut self,
        value: &Value,
        want: &Want,
        subject: &str,
        site: Site,
        read: impl FnOnce(&mut Lookup) -> Option<T>,
    ) -> Option<T> {
        self.note_want(value, want);
        let raised = self.report.raised;
        let read = read(&mut Lookup { checker: self, site });
        if read.is_none() && self.report.raised == raised {
            self.refuse(want, subject, site, &value.describe());
        }
        read
    }

    /// The constant `value`, as data of type `ty`.
    pub(in crate::compile) fn admit(
        &mut self,
        value: &Value,
        ty: &Type,
        subject: &str,
        site: Site,
    ) -> Option<Value> {
        self.read(value, &Want::Type(ty.clone()), subject, site, |lookup| {
            converted(value, ty, lookup).ok()
        })
    }

    /// The constant that `value` is, as a style property.
    pub(in crate::compile) fn style_constant(
        &mut self,
        property: StyleProperty,
        value: &Typed,
    ) -> Option<StyleValue> {
        let (constant, want) = (value.as_constant()?, Want::Style(property));
        let site = self.blame(value, &want);
        self.read(constant, &want, property.name(), site, |lookup| {
            property.parse(constant, lookup).ok()
        })
    }

    /// The constant that `value` is, as a widget's property.
    pub(in crate::compile) fn attribute_constant(
        &mut self,
        attribute: Attribute,
        value: &Typed,
    ) -> Option<AttributeValue> {
        let (constant, want) = (value.as_constant()?, Want::Attribute(attribute));
        let site = self.blame(value, &want);
        self.read(constant, &want, attribute.name(), site, |lookup| {
            attribute.parse(constant, lookup).ok()
        })
    }
}
