//! The one syntax for data, parameters, arguments and the fields of a list.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::checker::Checker;
use super::report::Site;
use crate::Keyword;
use crate::language::{NodeProperties, TypeName};
use crate::model::{NumberRange, RowType, Type, Value, Variable};
use crate::syntax::{Literal, Node};
use crate::{Rule, limits};

/// What a variable is declared as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Shared,
    /// A screen's or component's own data.
    Local,
    ScreenParameter,
    /// Its default is left to the caller, since it may be computed.
    ComponentParameter,
    WidgetParameter,
    Argument,
    Field,
}

impl Role {
    /// The names that steps use for properties of their own.
    fn reserved(self) -> &'static [&'static str] {
        match self {
            Self::ScreenParameter | Self::ComponentParameter => &["stack", "as"],
            Self::WidgetParameter => &["kind"],
            Self::Argument => &["player"],
            Self::Shared | Self::Local | Self::Field => &[],
        }
    }
}

/// A variable, and how it is written.
#[derive(Clone)]
pub(super) struct Written<'a> {
    pub variable: Variable,
    pub node: &'a Node,
    /// Where its name is.
    pub site: Site,
}

impl Checker<'_> {
    /// The variables as the fields of a row.
    pub(super) fn row_type(&mut self, variables: Vec<Written>, key: Option<usize>) -> Arc<RowType> {
        let noted = variables.iter().filter(|_| self.notes.is_some());
        let sites: Vec<Site> = noted.map(|written| written.site).collect();
        let fields = variables.into_iter().map(|written| written.variable).collect();
        let shape = Arc::new(RowType { fields, key });
        self.note_shape(&shape, &sites);
        shape
    }

    /// The variables in each `block` child of `node`.
    pub(super) fn variables_in<'n>(
        &mut self,
        node: &'n Node,
        block: &'static str,
        role: Role,
    ) -> Vec<Written<'n>> {
        node.children_named(block).for_each(|block| self.allow(block, 0, &[]));
        self.variables(node.children_named(block).flat_map(|block| &block.children), role)
    }

    pub(super) fn variables<'n>(
        &mut self,
        nodes: impl Iterator<Item = &'n Node>,
        role: Role,
    ) -> Vec<Written<'n>> {
        let mut variables = Vec::new();
        let (mut sites, mut first_extra) = (FxHashMap::default(), None);
        for node in nodes {
            let name = self.argument(node, "a name");
            let Some((name, site)) = name.and_then(|name| self.new_name(name, role == Role::Local))
            else {
                continue;
            };
            if let Some(first) = sites.get(&name) {
                self.report.duplicate(site, "a value", &name, *first);
                continue;
            }
            if variables.len() == limits::FIELDS {
                let message =
                    format!("this is past the limit of {} values in one place", limits::FIELDS);
                self.report.error(Rule::Limit, *first_extra.get_or_insert(site), message);
                self.report.doubt(name);
                continue;
            }
            if role.reserved().contains(&name.as_str()) {
                let message = format!("`{name}` has a meaning of its own where this is given");
                self.report.error(Rule::DuplicateName, site, message).help("choose another name");
            }
            sites.insert(name.clone(), site);
            variables.push(Written { variable: self.variable(node, name, role), node, site });
        }
        variables
    }

    /// One whose type is at fault has the type [`Type::Any`], which fits every use.
    pub(super) fn variable(&mut self, node: &Node, name: SmolStr, role: Role) -> Variable {
        let mut variable = Variable { name, ty: self.declared_type(node), ..Variable::default() };
        if variable.ty == Type::Any {
            return variable;
        }
        self.allow_for(node, &variable.ty, role);
        variable.saved = self.flag(node, "saved").unwrap_or(false);
        variable.per_player = self.flag(node, "per-player").unwrap_or(false);
        if variable.ty == Type::Number {
            variable.range = self.range(node);
        }
        variable.max_length = node.property("max-length").and_then(|length| {
            self.numbers(length, "a whole number", |length: &[usize]| length.first().copied())
        });
        let given = match &variable.ty {
            Type::List(shape) if node.children_named("row").next().is_some() => {
                Some(self.constant_rows(node, shape))
            }
            _ if role == Role::ComponentParameter => None,
            _ => node.property("default").and_then(|default| self.exact(&variable, default)),
        };
        let is_passed = matches!(
            role,
            Role::ScreenParameter
                | Role::ComponentParameter
                | Role::WidgetParameter
                | Role::Argument
        );
        let may_have_default = node.damaged || node.property("default").is_some();
        variable.required = is_passed && given.is_none() && !may_have_default;
        variable.default = given.unwrap_or_else(|| match variable.ty.zero() {
            Value::Number(zero) => variable.range.clamp(zero).into(),
            zero => zero,
        });
        variable
    }

    fn allow_for(&mut self, node: &Node, ty: &Type, role: Role) {
        let own = match ty {
            Type::Number => NodeProperties::NUMBER.names,
            Type::String => NodeProperties::STRING.names,
            Type::List(_) => NodeProperties::LIST.names,
            _ => &[],
        };
        let is_list = matches!(ty, Type::List(_));
        let common = NodeProperties::VARIABLE.names.iter().filter(|name| match **name {
            "default" => !is_list,
            "saved" => role == Role::Shared && !is_list,
            _ => matches!(role, Role::Shared | Role::Local),
        });
        let properties: smallvec::SmallVec<&str, 6> = common.chain(own).copied().collect();
        self.allow(node, if matches!(ty, Type::Choice(_)) { usize::MAX } else { 1 }, &properties);
        if !is_list {
            self.allow_no_children(node);
        }
    }

    fn declared_type(&mut self, node: &Node) -> Type {
        match TypeName::from_name(&node.name) {
            Some(TypeName::Bool) => Type::Bool,
            Some(TypeName::Number) => Type::Number,
            Some(TypeName::String) => Type::String,
            Some(TypeName::Color) => Type::Color,
            Some(TypeName::Image) => Type::Image,
            Some(TypeName::Message) => Type::Message,
            Some(TypeName::Choice) => self.choices(node),
            Some(TypeName::List) => Type::List(self.fields(node)),
            None => {
                let other = node.name.as_str();
                self.report
                    .error(
                        Rule::UnknownNode,
                        self.at(node.name_span),
                        format!("`{other}` is not a type"),
                    )
                    .offer(other, TypeName::NAMES);
                Type::Any
            }
        }
    }

    fn choices(&mut self, node: &Node) -> Type {
        let (mut choices, mut seen) = (Vec::new(), FxHashSet::default());
        let mut is_whole = !node.damaged;
        for literal in node.arguments().skip(1) {
            match self.constant(literal, "a word or a number", |_| literal.word()) {
                None => is_whole = false,
                Some(word) if seen.insert(word.clone()) => choices.push(word),
                Some(word) => {
                    let message = format!("the choice `{word}` is given twice");
                    self.report.error(Rule::DuplicateName, self.at(literal.span), message);
                }
            }
        }
        let site = self.at(node.name_span);
        if choices.len() > limits::FIELDS {
            let message = format!("this is past the limit of {} choices", limits::FIELDS);
            self.report.error(Rule::Limit, site, message).help("keep them in a `list`");
            is_whole = false;
        } else if choices.is_empty() && is_whole {
            self.report
                .error(Rule::MissingArgument, site, "`choice` needs its choices, after its name")
                .help("write it as `choice shadows off low high`");
            is_whole = false;
        }
        if is_whole { Type::Choice(choices.into()) } else { Type::Any }
    }

    fn range(&mut self, node: &Node) -> NumberRange {
        let min = self.number(node, "min");
        let max = node.property("max").and_then(|max| {
            self.constant(max, "a number that is at least `min`", |max| {
                max.as_number().filter(|max| min.is_none_or(|min| min <= *max))
            })
        });
        let step = node.property("step").and_then(|step| {
            self.constant(step, "a number above 0", |step| {
                step.as_number().filter(|step| *step > 0.0)
            })
        });
        NumberRange { min, max, step }
    }

    fn fields(&mut self, list: &Node) -> Arc<RowType> {
        let nodes = list.children.iter().filter(|child| child.name != "row");
        let fields = self.variables(nodes, Role::Field);
        let key = list.property("key").and_then(|key| self.name(key));
        let is_key = |it: &Written| key.as_ref().is_some_and(|key| key.0 == it.variable.name);
        let position = fields.iter().position(is_key);
        let shape = self.row_type(fields, position);
        if let Some((name, site)) = key {
            self.note_field(&shape, &name, site);
            match shape.key.map(|key| &shape.fields[key].ty) {
                None => {
                    self.report.unknown(site, "field", &name).offer(&name, field_names(&shape));
                }
                Some(Type::List(_)) => {
                    self.report.error(Rule::WrongType, site, "a list cannot identify a row");
                }
                Some(_) => {}
            }
        }
        shape
    }

    /// A constant that `variable` holds unchanged. It is data, so its text is no template.
    pub(super) fn exact(&mut self, variable: &Variable, literal: &Literal) -> Option<Value> {
        let (written, site) = (literal.plain()?, self.at(literal.span));
        let value = self.admit(&written, &variable.ty, &variable.name, site)?;
        let held = variable.admit(value.clone()).ok()?;
        if held != value {
            let message = match (&value, variable.max_length) {
                (Value::Number(_), _) => format!("{value} is outside the `min` and `max` of"),
                (_, Some(_)) => "this is longer than the `max-length` of".into(),
                _ => format!("this is past the limit of {} KiB for", limits::TEXT_BYTES >> 10),
            };
            let is_own_bound = variable.max_length.is_some() || variable.ty == Type::Number;
            let rule = if is_own_bound { Rule::WrongType } else { Rule::Limit };
            self.report.error(rule, site, format!("{message} `{}`", variable.name));
        }
        Some(held)
    }
}

pub(super) fn field_names(shape: &RowType) -> impl Iterator<Item = &str> {
    shape.fields.iter().map(|field| field.name.as_str())
}
