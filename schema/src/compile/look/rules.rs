//! The body of a style: properties, states and parts.

use crate::compile::checker::Checker;
use crate::compile::expression::{Term, Want};
use crate::compile::node::Property;
use crate::language::{Kind, Part, State, StyleProperty};
use crate::model::{Declaration, Rules};
use crate::syntax::Node;
use crate::{Keyword, Rule, Span};

/// The part and state that a property is set for.
#[derive(Clone, Copy, Default)]
pub(in crate::compile) struct Selector {
    /// What the style is for, if that is known.
    pub kind: Option<Kind>,
    part: Option<Part>,
    state: Option<State>,
}

impl Selector {
    pub fn of(kind: Option<Kind>) -> Self {
        Self { kind, ..Self::default() }
    }
}

/// The entry of `entries` for `key`, which is added if there is none.
fn entry<K: Ord + Copy, V: Default>(entries: &mut Vec<(K, V)>, key: K) -> &mut V {
    let index = entries.binary_search_by_key(&key, |(key, _)| *key).unwrap_or_else(|index| {
        entries.insert(index, (key, V::default()));
        index
    });
    &mut entries[index].1
}

/// Adds `declaration` in place of any for the same property, and says whether there was one.
pub(in crate::compile) fn put(
    declarations: &mut Vec<Declaration>,
    declaration: Declaration,
) -> bool {
    let before = declarations.len();
    declarations.retain(|earlier| earlier.property() != declaration.property());
    declarations.push(declaration);
    declarations.len() == before
}

impl Rules {
    fn select(&mut self, selector: Selector) -> &mut Vec<Declaration> {
        let rules = match selector.part {
            Some(part) => entry(&mut self.parts, part),
            None => self,
        };
        match selector.state {
            Some(state) => entry(&mut rules.states, state),
            None => &mut rules.base,
        }
    }

    /// Adds `later` over these. Each property stays set once, however many styles add up.
    pub(in crate::compile) fn merge(&mut self, later: &Self) {
        let add = |to: &mut Vec<Declaration>, from: &[Declaration]| {
            from.iter().for_each(|declaration| _ = put(to, declaration.clone()));
        };
        add(&mut self.base, &later.base);
        later.states.iter().for_each(|(state, from)| add(entry(&mut self.states, *state), from));
        later.parts.iter().for_each(|(part, from)| entry(&mut self.parts, *part).merge(from));
    }

    pub(super) fn count(&self) -> usize {
        let states = self.states.iter().map(|(_, declarations)| declarations.len());
        self.base.len()
            + states.chain(self.parts.iter().map(|(_, part)| part.count())).sum::<usize>()
    }
}

impl Checker<'_> {
    /// `property`, set to what was parsed from the text at `span`.
    pub(in crate::compile) fn declaration(
        &mut self,
        property: StyleProperty,
        term: Option<Term>,
        span: Span,
    ) -> Option<Declaration> {
        let value = self.checked(term.as_ref(), span);
        match value.as_constant() {
            Some(_) => self.style_constant(property, &value).map(Declaration::Fixed),
            None => Some(Declaration::Computed(
                property,
                self.fit(value, &Want::Style(property), property.name()).expr,
            )),
        }
    }

    /// A style property written as `name=value`.
    pub(in crate::compile) fn inline_declaration(
        &mut self,
        property: StyleProperty,
        written: Property,
    ) -> Option<Declaration> {
        let term = self.parse(written.value, Want::Style(property).holes());
        self.declaration(property, term, written.value.span)
    }

    /// A style property written as a line.
    fn line_declaration(&mut self, property: StyleProperty, line: &Node) -> Option<Declaration> {
        self.allow_leaf(line, usize::MAX, &[]);
        if line.damaged || line.properties().next().is_some() {
            return None;
        }
        self.argument(line, "a value")?;
        let term = self.parse_line(&line.arguments().collect::<Vec<_>>());
        self.declaration(property, term, line.name_span)
    }

    /// Adds to `rules` the properties of `node`, other than `own`, and its children.
    pub(super) fn style_body(
        &mut self,
        node: &Node,
        own: &[&str],
        selector: Selector,
        rules: &mut Rules,
    ) {
        for written in node.properties().filter(|written| !own.contains(&written.name.as_str())) {
            match StyleProperty::from_name(written.name) {
                Some(property) => {
                    let declaration = self.inline_declaration(property, written);
                    self.declare_once(rules, selector, declaration, written.name_span);
                }
                None => self.unknown_style_property(written.name, written.name_span, own),
            }
        }
        for child in &node.children {
            match StyleProperty::from_name(&child.name) {
                Some(property) => {
                    let declaration = self.line_declaration(property, child);
                    self.declare_once(rules, selector, declaration, child.name_span);
                }
                None => self.style_block(child, selector, rules),
            }
        }
    }

    fn declare_once(
        &mut self,
        rules: &mut Rules,
        selector: Selector,
        declaration: Option<Declaration>,
        span: Span,
    ) {
        let Some(declaration) = declaration else { return };
        let property = declaration.property();
        // The built-in theme sets a look for many kinds at once, and then changes it for some.
        if put(rules.select(selector), declaration) && !self.is_built_in(self.scope.file) {
            self.report
                .error(
                    Rule::DuplicateName,
                    self.at(span),
                    format!("`{property}` is set twice for the same thing"),
                )
                .help("remove one of them");
        }
    }

    fn unknown_style_property(&mut self, name: &str, span: Span, others: &[&str]) {
        let raised = self.report.error(
            Rule::UnknownProperty,
            self.at(span),
            format!("there is no style property `{name}`"),
        );
        match name {
            "background-color" => raised.help("did you mean `fill`?"),
            _ => raised.suggest(name, StyleProperty::NAMES.iter().chain(others)),
        };
    }

    /// Adds to `rules` a state or a `part`.
    pub(in crate::compile) fn style_block(
        &mut self,
        node: &Node,
        mut selector: Selector,
        rules: &mut Rules,
    ) {
        let site = self.at(node.name_span);
        let is_nested = match State::from_name(&node.name) {
            Some(state) => {
                self.allow_arguments(node, 0);
                selector.state.replace(state).is_some()
            }
            None if node.name == "part" => {
                self.allow_arguments(node, 1);
                match self.part(node, selector.kind) {
                    Some(part) => selector.part.replace(part).is_some(),
                    None => return self.style_body(node, &[], selector, &mut Rules::default()),
                }
            }
            None => return self.unknown_line(node),
        };
        if is_nested {
            let what = if node.name == "part" { "part" } else { "state" };
            let message = format!("a {what} cannot be inside another {what}");
            self.report.error(Rule::UnknownNode, site, message).help("write them side by side");
            return;
        }
        self.style_body(node, &[], selector, rules);
    }

    fn unknown_line(&mut self, node: &Node) {
        let name = &node.name;
        if node.children.is_empty() && node.properties().next().is_none() {
            return self.unknown_style_property(name, node.name_span, &[]);
        }
        let raised = self.report.error(
            Rule::UnknownNode,
            self.at(node.name_span),
            format!("there is no state `{name}`"),
        );
        match Part::from_name(name) {
            Some(_) => raised.help(format!("for the part, write `part {name}`")),
            None => raised.offer(name, State::NAMES.iter().chain(&["part"])),
        };
    }

    fn part(&mut self, node: &Node, kind: Option<Kind>) -> Option<Part> {
        let (name, site) = self.named(node, "the name of a part")?;
        let parts = kind.map_or(Part::ALL, |kind| kind.info().parts);
        let part = Part::from_name(&name).filter(|part| parts.contains(part));
        if part.is_none() {
            let owner = kind.map_or("no widget has a".into(), |kind| format!("`{kind}` has no"));
            self.report
                .error(Rule::UnknownName, site, format!("{owner} part `{name}`"))
                .offer(&name, parts.iter().map(|part| part.name()));
        }
        part
    }
}
