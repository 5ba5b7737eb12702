//! The functions of expressions.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::term::Call;
use super::{Form, Term, Typed, Want};
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::report::Site;
use crate::language::{Query, StateField};
use crate::model::{Expr, Function, Place, Type, Value};
use crate::{Keyword, Rule, Span};

/// What each argument must be, and what the function yields.
fn signature(function: Function) -> (Vec<Want>, Type) {
    let (number, text) = (Want::Type(Type::Number), Want::Type(Type::String));
    match function {
        Function::Min | Function::Max => (vec![number; 2], Type::Number),
        Function::Clamp => (vec![number; 3], Type::Number),
        Function::Round | Function::Floor | Function::Abs => (vec![number], Type::Number),
        Function::Len => (vec![text], Type::Number),
        Function::Contains => (vec![text; 2], Type::Bool),
        Function::Fixed => (vec![number; 2], Type::String),
        Function::Plain | Function::Clock => (vec![number], Type::String),
        Function::Count => (vec![Want::List], Type::Number),
        Function::Find => (vec![Want::List, Want::Scalar], Type::Any),
    }
}

impl Checker<'_> {
    pub(super) fn call(&mut self, call: &Call, site: Site) -> Typed {
        let value = match (Function::from_name(&call.name), Query::from_name(&call.name)) {
            (Some(function), _) => self.function(function, call, site),
            (_, Some(Query::Message)) => self.message(call, site),
            (_, Some(Query::Index)) => self.index(call, site),
            (_, Some(Query::IsOpen)) => self.is_open(call, site),
            (_, Some(Query::Changed)) => self.changed(call, site),
            _ => self.no_function(call),
        };
        value.unwrap_or_else(|| Typed::unknown(site))
    }

    fn no_function(&mut self, call: &Call) -> Option<Typed> {
        let site = self.at(call.name_span);
        if call.name == "state" {
            self.report
                .error(Rule::WrongType, site, "`state(…)` needs a field after it")
                .help(format!("add one of `.{}`", StateField::NAMES.join("`, `.")));
        } else {
            let names = Function::NAMES.iter().chain(Query::NAMES);
            self.report.unknown(site, "function", &call.name).offer(&call.name, names);
        }
        None
    }

    /// The arguments of `call`, if it has from `least` to `most` of them.
    fn arguments_of<'c>(
        &mut self,
        call: &'c Call,
        least: usize,
        most: usize,
    ) -> Option<&'c [Term]> {
        if let Some((name, span, _)) = call.variables.first().filter(|_| call.name != "message") {
            let message = format!("`{}` takes no `{name}:`", call.name);
            self.report.error(Rule::WrongType, self.at(*span), message);
            return None;
        }
        let (rule, span) = match call.arguments.get(most) {
            Some(extra) => (Rule::WrongType, extra.span),
            None if call.arguments.len() < least => (Rule::MissingArgument, call.name_span),
            None => return Some(&call.arguments),
        };
        let count = format!(
            "{}{least} argument{}",
            if most > least { "at least " } else { "" },
            if least > 1 { "s" } else { "" }
        );
        let raised =
            self.report.error(rule, self.at(span), format!("`{}` takes {count}", call.name));
        Function::from_name(&call.name).map(|function| raised.help(function.doc()));
        None
    }

    fn function(&mut self, function: Function, call: &Call, site: Site) -> Option<Typed> {
        let (wants, ty) = signature(function);
        let most = if matches!(function, Function::Min | Function::Max) {
            usize::MAX
        } else {
            wants.len()
        };
        let mut arguments = Vec::new();
        for (term, want) in
            self.arguments_of(call, wants.len(), most)?.iter().zip(wants.iter().cycle())
        {
            arguments.push(self.lower_for(term, want, function.name()));
        }
        Some(self.applied(function, &arguments, ty, site))
    }

    fn applied(
        &mut self,
        function: Function,
        arguments: &[Typed],
        mut ty: Type,
        site: Site,
    ) -> Typed {
        if let (Function::Find, [Typed { ty: Type::List(shape), .. }, key]) = (function, arguments)
        {
            self.fit(key.clone(), &Want::Type(shape.key_type()), "find");
            ty = Type::Row(shape.clone());
        }
        let expr =
            Expr::Call(function, arguments.iter().map(|argument| argument.expr.clone()).collect());
        let mut value = Typed::new(expr, ty, site);
        arguments.iter().for_each(|argument| value.hold(argument));
        value
    }

    fn message(&mut self, call: &Call, site: Site) -> Option<Typed> {
        let key = &self.arguments_of(call, 1, 1)?[0];
        let key = self.lower_for(key, &Want::Type(Type::Message), "message");
        let mut value = Typed::new(Expr::EventValue, Type::String, site);
        value.hold(&key);
        let (mut variables, mut names) = (Vec::new(), FxHashSet::default());
        for (name, span, term) in &call.variables {
            if !names.insert(name) {
                self.report.error(
                    Rule::DuplicateName,
                    self.at(*span),
                    format!("`{name}` is given twice"),
                );
            }
            let variable = self.lower_for(term, &Want::Scalar, name);
            value.hold(&variable);
            variables.push((name.clone(), variable.expr));
        }
        self.check_message_call(&key, &variables);
        Some(Typed { expr: Expr::Message(Arc::new(key.expr), variables.into()), ..value })
    }

    fn index(&mut self, call: &Call, site: Site) -> Option<Typed> {
        let row = &self.arguments_of(call, 1, 1)?[0];
        let row = self.lower(row);
        let message = match row.expr {
            Expr::Row(depth) => return Some(Typed::new(Expr::Index(depth), Type::Number, site)),
            _ if row.is_stand_in => return None,
            Expr::Candidate => "a row has no place yet while it is filtered or sorted",
            _ => "`index` takes the row of an `each`, `list` or `table` around it",
        };
        self.report.error(Rule::WrongType, row.site, message);
        None
    }

    /// The only argument of `call`, which is a name in quotes.
    fn quoted_name(&mut self, call: &Call) -> Option<(SmolStr, Site)> {
        let argument = &self.arguments_of(call, 1, 1)?[0];
        let site = self.at(argument.span);
        if let Form::Constant(name @ (Value::Text(_) | Value::Number(_))) = &argument.form {
            return Some((name.to_text(), site));
        }
        let message = format!("`{}` takes a name in quotes, which is never computed", call.name);
        self.report.error(Rule::WrongType, site, message);
        None
    }

    fn is_open(&mut self, call: &Call, site: Site) -> Option<Typed> {
        let (name, name_site) = self.quoted_name(call)?;
        let screen = self.find(Space::Screen, &name, name_site)?;
        Some(Typed::new(Expr::IsOpen(screen), Type::Bool, site))
    }

    fn changed(&mut self, call: &Call, site: Site) -> Option<Typed> {
        let argument = &self.arguments_of(call, 1, 1)?[0];
        let argument_site = self.at(argument.span);
        let Form::Path(prefix) = &argument.form else {
            let message = "`changed` takes data or a group of it, as in `changed($video)`";
            self.report.error(Rule::WrongType, argument_site, message);
            return None;
        };
        if self.local(prefix).is_some() {
            self.note_data(prefix, argument_site);
        }
        let variables = match self.local(prefix).map(Typed::place) {
            Some(Some(Place::Shared(variable))) => vec![variable],
            // A parameter that is passed no shared data has no draft to change.
            Some(_) => Vec::new(),
            None => {
                let variables = self.shared_under(prefix, argument_site);
                if variables.is_empty() {
                    self.unknown_prefix(prefix, argument_site);
                }
                variables
            }
        };
        self.spend(variables.len(), site);
        Some(Typed::new(Expr::Changed(variables.into()), Type::Bool, site))
    }

    /// `state('widget').name`.
    pub(super) fn state(&mut self, call: &Call, name: &str, name_span: Span, site: Site) -> Typed {
        let field = StateField::from_name(name);
        if field.is_none() {
            self.report.unknown(self.at(name_span), "state", name).offer(name, StateField::NAMES);
        }
        let target = self.quoted_name(call).and_then(|(path, site)| self.target(&path, site));
        let (Some(field), Some(target)) = (field, target) else { return Typed::unknown(site) };
        let ty = match field {
            StateField::Held => Type::Number,
            StateField::Row => self.row_type_of(target),
            _ => Type::Bool,
        };
        Typed { is_stand_in: ty == Type::Any, ..Typed::new(Expr::State(target, field), ty, site) }
    }
}
