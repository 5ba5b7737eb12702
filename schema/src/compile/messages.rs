//! Checks that each message is given the variables that it needs, in every locale.

use smol_str::SmolStr;

use super::checker::{Checker, ITEMS_PER_TERM};
use super::expression::Typed;
use super::report::{Site, enumerate};
use crate::Rule;
use crate::model::{Expr, Value};

/// The keys that `key` may be, as far as they are constant.
pub(super) fn constant_keys(key: &Expr) -> Vec<SmolStr> {
    match key {
        Expr::Constant(Value::Text(key)) => vec![key.clone()],
        Expr::Conditional(parts) => parts[1..].iter().flat_map(constant_keys).collect(),
        _ => Vec::new(),
    }
}

impl Checker<'_> {
    /// Checks the first of `keys` that is a message. `help` says how to give a variable.
    pub(super) fn check_message(
        &mut self,
        keys: &[SmolStr],
        given: &[SmolStr],
        site: Site,
        help: fn(&str) -> String,
    ) {
        let locales = self.project.locales.clone();
        for key in keys {
            let mut is_last = false;
            for (locale, mut needed) in locales.variables(key) {
                let is_default = locale == locales.default_locale();
                is_last |= is_default;
                if !self.scan(needed.len() * (ITEMS_PER_TERM + given.len()), site) {
                    return;
                }
                needed.retain(|name| !given.contains(name));
                let Some(first) = needed.first() else { continue };
                let names: Vec<_> = needed.iter().map(|name| format!("${name}")).collect();
                let message = format!(
                    "the message `{key}` needs {} in `{locale}`, and is not given it",
                    enumerate(&names)
                );
                // A translation that cannot be formatted falls back, so a game can run with it.
                let report = if is_default { &mut self.report } else { &mut self.tolerated };
                report.error(Rule::MissingVariable, site, message).help(help(first));
            }
            if is_last {
                return;
            }
        }
    }

    /// Checks `message(key, name: value)`.
    pub(super) fn check_message_call(&mut self, key: &Typed, variables: &[(SmolStr, Expr)]) {
        let given: Vec<SmolStr> = variables.iter().map(|(name, _)| name.clone()).collect();
        for constant in constant_keys(&key.expr) {
            self.check_message(&[constant], &given, key.site, |name| {
                format!("add `{name}: …` after the key")
            });
        }
    }
}
