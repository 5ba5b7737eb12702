//! What a place takes, and how a constant is read for it.

use super::Holes;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::editor::Category;
use crate::compile::report::Site;
use crate::language::{Accepts, Attribute, Reference, Resolver, StyleProperty};
use crate::model::{Hotkey, Id, Mismatch, RowType, TargetId, Type, Value, Variable};
use smol_str::SmolStr;

/// What a place takes.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::compile) enum Want {
    Style(StyleProperty),
    Attribute(Attribute),
    Type(Type),
    /// Anything but a list or a row.
    Scalar,
    /// A list, with any fields.
    List,
}

impl Want {
    pub fn accepts(&self) -> Option<Accepts> {
        match self {
            Self::Style(property) => Some(property.info().accepts),
            Self::Attribute(attribute) => Some(attribute.info().accepts),
            _ => None,
        }
    }

    /// How its text is read.
    pub fn holes(&self) -> Holes {
        match self.accepts() {
            Some(Accepts::Measure | Accepts::Color) => Holes::Words,
            _ => Holes::Braces,
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Style(property) => (property.info().expected)(),
            Self::Attribute(attribute) => (attribute.info().expected)(),
            Self::Type(Type::List(shape)) => {
                let fields =
                    shape.fields.iter().map(|field| format!("`{}` ({})", field.name, field.ty));
                format!("a list with {}", fields.collect::<Vec<_>>().join(", "))
            }
            Self::Type(ty) => ty.to_string(),
            Self::Scalar => "text, a number or another single value".into(),
            Self::List => "a list".into(),
        }
    }

    /// The words that it chooses among.
    pub fn words(&self) -> Vec<&str> {
        match (self, self.accepts()) {
            (Self::Type(Type::Choice(choices)), _) => choices.iter().map(SmolStr::as_str).collect(),
            (_, Some(Accepts::Keyword(words))) => words.to_vec(),
            _ => Vec::new(),
        }
    }

    pub fn is_message(&self) -> bool {
        *self == Self::Type(Type::Message)
            || self.accepts() == Some(Accepts::Reference(Reference::Message))
    }

    /// Whether it takes the constant `value`.
    pub fn takes(&self, value: &Value, resolver: &mut dyn Resolver) -> bool {
        match self {
            Self::Style(property) => property.parse(value, resolver).is_ok(),
            Self::Attribute(attribute) => attribute.parse(value, resolver).is_ok(),
            Self::Type(ty) => converted(value, ty, resolver).is_ok(),
            Self::Scalar => !matches!(value, Value::List(_) | Value::Row(_)),
            Self::List => matches!(value, Value::List(_)),
        }
    }
}

/// `value` as data of type `ty` holds it.
pub(super) fn converted(
    value: &Value,
    ty: &Type,
    resolver: &mut dyn Resolver,
) -> Result<Value, Mismatch> {
    let value = match (value, ty) {
        (Value::Number(_), Type::Image | Type::Message) => Value::Text(value.to_text()),
        (Value::Text(_), Type::String) => return Ok(value.clone()),
        _ => value.clone(),
    };
    match (&value, ty) {
        (Value::Text(name), Type::Image) => resolver.refer(Reference::Image, name),
        (Value::Text(key), Type::Message) => resolver.refer(Reference::Message, key),
        _ => {}
    }
    Variable { ty: ty.clone(), ..Variable::default() }.admit(value)
}

impl RowType {
    /// The type of what identifies a row.
    pub(in crate::compile) fn key_type(&self) -> Type {
        self.key.map_or(Type::Number, |key| self.fields[key].ty.clone())
    }
}

/// Looks up the names in a constant that is written at `site`.
pub(in crate::compile) struct Lookup<'c, 'a> {
    pub checker: &'c mut Checker<'a>,
    pub site: Site,
}

impl Resolver for Lookup<'_, '_> {
    fn clamps(&self) -> bool {
        false
    }

    fn hotkey(&mut self, name: &str) -> Option<Id<Hotkey>> {
        self.checker.find(Space::Hotkey, name, self.site)
    }

    fn widget(&mut self, path: &str) -> Option<TargetId> {
        self.checker.target(path, self.site)
    }

    fn refer(&mut self, to: Reference, name: &str) {
        match to {
            Reference::Image => self.checker.refer_to_image(name, self.site),
            Reference::Font => self.checker.refer_to_font(name, self.site),
            Reference::Animation => _ = self.checker.find::<()>(Space::Animation, name, self.site),
            // A key with no message shows as written.
            Reference::Message => self.checker.note(Category::Message, name, self.site),
        }
    }
}
