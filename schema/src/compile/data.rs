//! Shared `data`, `action`s and the parameters of screens.

use super::checker::Checker;
use super::declarations::{Declared, Space};
use super::report::Site;
use super::variable::Role;
use crate::language::UiValue;
use crate::model::{Action, Id, Variable};
use crate::{Keyword, Rule};

/// Whether `name` is `prefix`, or is in that group.
pub(super) fn is_under(name: &str, prefix: &str) -> bool {
    name.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// `a`, then `a.b`, for `a.b.c`. Groups nested past the limit are never looked for.
pub(super) fn groups(name: &str) -> impl Iterator<Item = &str> {
    let dots = name.bytes().enumerate().filter(|(_, byte)| *byte == b'.');
    dots.take(crate::limits::NESTING).map(|(dot, _)| &name[..dot])
}

impl Checker<'_> {
    pub(super) fn compile_data(&mut self) {
        let new = self.declarations.count(Space::Data) - self.project.variables.iter().len();
        self.project.variables.reserve(new);
        self.each_new(Space::Data, |checker, declared| {
            checker.check_grouping(&declared);
            let mut variable = checker.variable(declared.node, declared.name.clone(), Role::Shared);
            if let Some(built_in) = checker.project.variables.get(&declared.name) {
                variable.saved |= built_in.saved && declared.node.property("saved").is_none();
                if built_in.ty != variable.ty || variable.per_player {
                    let message = format!(
                        "`{}` is built in, and is {}, for all players",
                        declared.name, built_in.ty
                    );
                    checker.report.error(Rule::WrongType, declared.site, message);
                    variable = built_in.clone();
                }
            }
            checker.project.variables.insert(declared.name, variable);
        });
    }

    /// A name is either a value or a group of values, so that a path means one thing.
    fn check_grouping(&mut self, declared: &Declared) {
        let (name, site) = (&declared.name, declared.site);
        if UiValue::NAMES.iter().any(|own| is_under(own, name) || is_under(name, own)) {
            let message = format!("`{name}` is built in");
            self.report.error(Rule::DuplicateName, site, message).help("choose another name");
        }
        let data = self.declarations.of(Space::Data);
        for (group, value) in groups(name).filter_map(|group| Some((group, data.get(group)?.site)))
        {
            let later =
                if (value.file, value.span) > (site.file, site.span) { value } else { site };
            let message =
                format!("`{group}` is a value, so it cannot also be the group that holds `{name}`");
            self.report.error(Rule::DuplicateName, later, message).help("rename one of them");
        }
    }

    /// The shared data at or under `prefix`.
    pub(super) fn shared_under(&mut self, prefix: &str, site: Site) -> Vec<Id<Variable>> {
        let count = self.project.variables.iter().len();
        if !self.scan(count, site) {
            return Vec::new();
        }
        if self.project.variables.id(prefix).is_some() {
            self.note(Space::Data, prefix, site);
        }
        let under = self.project.variables.iter().filter(|(_, data)| is_under(&data.name, prefix));
        under.map(|(id, _)| id).collect()
    }

    /// Reports a `prefix` that covers no data.
    pub(super) fn unknown_prefix(&mut self, prefix: &str, site: Site) {
        let names = self.project.variables.names().flat_map(|name| groups(name).chain([name]));
        self.report.unknown(site, "data at or under", prefix).suggest(prefix, names);
    }

    pub(super) fn compile_actions(&mut self) {
        self.each_new(Space::Action, |checker, declared| {
            checker.allow(declared.node, 1, &[]);
            let arguments = checker.variables(declared.node.children.iter(), Role::Argument);
            let arguments = checker.row_type(arguments, None);
            checker.project.actions.insert(declared.name, Action { arguments });
        });
    }

    pub(super) fn compile_parameters(&mut self) {
        for index in 0..self.declarations.count(Space::Screen) {
            let Declared { node, site, .. } = *self.declarations.get(Space::Screen, index);
            self.enter(site.file);
            let parameters = self.variables_in(node, "params", Role::ScreenParameter);
            let parameters = self.row_type(parameters, None);
            self.parameters.push(parameters);
        }
    }
}
