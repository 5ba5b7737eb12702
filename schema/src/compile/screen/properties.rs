//! A widget's properties, and the blocks that style it.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::instance::{Piece, PieceRole, Root};
use super::member::Member;
use super::widget::Host;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::expression::{Scope, Typed, Want};
use crate::compile::look::{Selector, put};
use crate::compile::node::Property;
use crate::language::{Accepts, Attribute, AttributeValue, Kind, Special, StyleProperty};
use crate::model::{Expr, Id, Rules, StyleNames, Type, Value, WidgetId};
use crate::syntax::{Literal, Node};
use crate::{Keyword, Rule};

/// A property's value, and the scope that it is written in.
pub(super) type Given<'p> = (&'p Literal, &'p Scope);

/// The properties that depend on each other, and so are read after the rest.
#[derive(Default)]
pub(super) struct Deferred<'p> {
    pub specials: SmallVec<(Special, Given<'p>), 4>,
    pub value: Option<Given<'p>>,
    /// Every attribute that is written, sound or not.
    pub attributes: SmallVec<Attribute, 16>,
}

impl<'p> Deferred<'p> {
    pub fn special(&self, special: Special) -> Option<Given<'p>> {
        self.specials.iter().rfind(|(given, _)| *given == special).map(|(_, given)| *given)
    }
}

fn specials(kind: Kind) -> impl Iterator<Item = Special> {
    let common = [Special::Scope].into_iter().chain(kind.has_box().then_some(Special::Style));
    kind.info().specials.iter().copied().chain(common)
}

fn attributes(kind: Kind) -> impl Iterator<Item = Attribute> {
    let common = if kind.has_box() { Kind::COMMON_ATTRIBUTES } else { &[] };
    kind.info().attributes.iter().chain(common).copied()
}

impl<'a> Checker<'a> {
    /// Runs `read` in `scope`.
    pub(super) fn within<T>(&mut self, scope: &Scope, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, scope.clone());
        let read = read(self);
        self.scope = outer;
        read
    }

    /// Gives a widget all but its children, and moves to the scope that they are in.
    pub(super) fn dress(&mut self, id: WidgetId, node: &'a Node, host: Host, root: &Root<'a>) {
        let kind = self.build.screen[id].kind;
        if !kind.repeats() {
            self.declare_lets(node);
        }
        let own = Piece { node, scope: self.scope.clone(), role: PieceRole::Own };
        let added = root.added_to(&own.scope, &PieceRole::Patch);
        let pieces = || std::iter::once(&own).chain(&added);
        self.build.header_depth =
            (kind == Kind::Field).then(|| self.build.row_depth().checked_sub(1)).flatten();
        if kind == Kind::Custom {
            self.start_custom(id, node, pieces());
        }
        let mut deferred = Deferred::default();
        for piece in pieces() {
            if !added.is_empty() {
                self.scope = piece.scope.clone();
            }
            let allowed = self.documents[self.scope.file].allowances.at(piece.node.name_span.start);
            let widget = self.build.widget(id);
            widget.allowed = widget.allowed.union(allowed);
            for property in piece.properties() {
                self.property(id, property, piece, &mut deferred);
            }
            self.add_blocks(id, piece.node);
        }
        if !added.is_empty() {
            self.scope = own.scope.clone();
        }
        self.set_text(id, root, &deferred);
        self.set_specials(id, node, host, &deferred);
        self.set_value(id, node, host, &deferred);
        self.build.header_depth = None;

        let absent =
            kind.info().required.iter().filter(|required| !deferred.attributes.contains(required));
        let absent = absent.filter(|required| !self.supply(id, node, **required));
        let absent: SmallVec<&str, 4> = absent.map(|required| required.name()).collect();
        // A `use` may yet give its component's root what that lacks.
        if !self.build.is_fragment || root.pieces.is_empty() {
            self.missing(node, kind.name(), &absent);
        }
        if !kind.repeats() {
            let value_type = self.build.screen[id].value_type.clone();
            for piece in pieces().filter(|piece| !piece.node.children.is_empty()) {
                self.within(&piece.scope, |checker| {
                    checker.add_handlers(id, piece.node, Some(kind), &value_type)
                });
            }
        }
    }

    fn property<'p>(
        &mut self,
        id: WidgetId,
        property: Property<'p>,
        piece: &'p Piece,
        deferred: &mut Deferred<'p>,
    ) {
        let (kind, name) = (self.build.screen[id].kind, property.name.as_str());
        if self.custom_argument(id, property) {
            return;
        }
        if let Some(special) =
            Special::from_name(name).filter(|special| specials(kind).any(|own| own == *special))
        {
            match special {
                Special::Style => self.add_styles(id, property.value),
                _ => deferred.specials.push((special, (property.value, &piece.scope))),
            }
        } else if let Some(attribute) = Attribute::from_name(name)
            .filter(|attribute| attributes(kind).any(|own| own == *attribute))
        {
            deferred.attributes.push(attribute);
            match attribute {
                Attribute::Value => deferred.value = Some((property.value, &piece.scope)),
                _ => self.attribute(id, attribute, property.value),
            }
        } else if let Some(style) = StyleProperty::from_name(name).filter(|_| kind.has_box()) {
            if let Some(declaration) = self.inline_declaration(style, property) {
                put(&mut self.build.widget(id).rules.base, declaration);
            }
        } else if kind != Kind::Custom || self.build.screen[id].custom.is_some() {
            self.unknown_widget_property(id, property, piece);
        }
    }

    fn unknown_widget_property(&mut self, id: WidgetId, property: Property, piece: &Piece) {
        let (kind, name) = (self.build.screen[id].kind, property.name);
        let own = self.custom_parameters(id).unwrap_or_default();
        let (message, parameters) = match (&piece.role, piece.node.title()) {
            (PieceRole::Use(parameters), Some(component)) => (
                format!(
                    "`{name}` is no parameter of `{component}`, and no property of its `{kind}`"
                ),
                &parameters.fields[..],
            ),
            _ => (format!("`{kind}` has no property `{name}`"), &[][..]),
        };
        let styles = if kind.has_box() { StyleProperty::NAMES } else { &[] };
        let known = specials(kind).map(Special::name).chain(attributes(kind).map(Attribute::name));
        let known = known.chain(styles.iter().copied()).map(SmolStr::new_static);
        let known = known
            .chain(parameters.iter().chain(&own.fields).map(|parameter| parameter.name.clone()));
        let mut raised =
            self.report.error(Rule::UnknownProperty, self.at(property.name_span), message);
        let takes = |other: &&Kind| {
            specials(**other).any(|s| s.name() == name)
                || attributes(**other).any(|a| a.name() == name)
        };
        let others: Vec<_> =
            Kind::ALL.iter().filter(takes).map(|other| other.name()).take(6).collect();
        if !kind.has_box() && StyleProperty::from_name(name).is_some() {
            raised = raised.help(format!(
                "`{kind}` has no box of its own: set it on a widget in or around it"
            ));
        } else if !others.is_empty() {
            raised = raised.help(format!("it is a property of `{}`", others.join("`, `")));
        }
        raised.suggest(name, known);
    }

    fn attribute(&mut self, id: WidgetId, attribute: Attribute, literal: &Literal) {
        let value = match attribute.info().accepts {
            Accepts::Hotkeys | Accepts::Widget | Accepts::Names => {
                let Some((name, site)) = self.name(literal) else { return };
                Typed::constant(Value::Text(name), site)
            }
            _ => {
                let term = self.parse(literal, Want::Attribute(attribute).holes());
                self.checked(term.as_ref(), literal.span)
            }
        };
        if matches!(attribute, Attribute::Visible | Attribute::Enabled) {
            self.note_condition(id, attribute.name(), &value);
        }
        self.set_attribute(id, attribute, value);
    }

    pub(super) fn set_attribute(&mut self, id: WidgetId, attribute: Attribute, value: Typed) {
        if value.as_constant().is_some() {
            if let Some(constant) = self.attribute_constant(attribute, &value) {
                self.set_constant(id, constant);
            }
            return;
        }
        let value = self.fit(value, &Want::Attribute(attribute), attribute.name());
        let computed = &mut self.build.widget(id).computed;
        computed.retain(|(earlier, _)| *earlier != attribute);
        computed.reserve_exact(1);
        computed.push((attribute, value.expr));
    }

    pub(super) fn set_constant(&mut self, id: WidgetId, value: AttributeValue) {
        let widget = self.build.widget(id);
        widget.computed.retain(|(earlier, _)| *earlier != value.property());
        Arc::make_mut(&mut widget.attributes).set(value);
    }

    /// A `use` or a `patch` adds its styles to those that are there.
    fn add_styles(&mut self, id: WidgetId, literal: &Literal) {
        let value = self.value(literal);
        let value = match value.as_constant() {
            Some(Value::Number(_)) => value,
            _ => self.fit(value, &Want::Type(Type::String), "style"),
        };
        let styles = self.find_styles(&value);
        let earlier = match (&mut self.build.widget(id).styles, value.as_constant()) {
            (StyleNames::Fixed(earlier), Some(_)) => return earlier.extend(styles),
            (StyleNames::Fixed(earlier), None) => {
                let (earlier, all) = (earlier.clone(), self.declarations.of(Space::Style));
                let name = |style: Id<Rules>| all.name(Id::new(style.index())).clone();
                earlier.into_iter().map(|style| Expr::Constant(Value::Text(name(style)))).collect()
            }
            (StyleNames::Computed(earlier), _) => vec![earlier.clone()],
        };
        let spaced = earlier.into_iter().flat_map(|names| [names, Expr::Constant(" ".into())]);
        let parts: Vec<_> = spaced.chain([value.expr]).collect();
        self.build.widget(id).styles = StyleNames::Computed(match &parts[..] {
            [only] => only.clone(),
            _ => Expr::Template(parts.into()),
        });
    }

    /// The styles that the constants in `value` name.
    fn find_styles(&mut self, value: &Typed) -> Vec<Id<Rules>> {
        if let Some(branches) = &value.branches {
            return branches.iter().flat_map(|branch| self.find_styles(branch)).collect();
        }
        let names = value.as_constant().map(Value::to_text);
        let names =
            names.filter(|names| self.spend(names.len() / 2, value.site)).unwrap_or_default();
        names
            .split_whitespace()
            .filter_map(|name| self.find(Space::Style, name, value.source))
            .collect()
    }

    /// Adds the `with`s, states and parts among the children of `node`.
    fn add_blocks(&mut self, id: WidgetId, node: &Node) {
        if node.children.is_empty() {
            return;
        }
        let (kind, mut rules) = (self.build.screen[id].kind, Rules::default());
        let mut names = FxHashSet::default();
        for child in &node.children {
            match Member::of(child) {
                Member::Look if kind.has_box() => {
                    self.style_block(child, Selector::of(Some(kind)), &mut rules)
                }
                Member::Look => {
                    let message = format!("`{kind}` has no box of its own to style");
                    self.report.error(Rule::UnknownNode, self.at(child.name_span), message);
                }
                Member::With => self.add_variables(id, child, &mut names),
                _ => {}
            }
        }
        self.build.widget(id).rules.merge(&rules);
    }
}
