//! A message that needs a variable, where only data or a choice leads a widget to that message.
//! The compiler has checked the keys that are written at the widget.

use menuet::Value;
use menuet::schema::Rule;
use menuet::schema::language::Attribute;
use menuet::schema::model::{Expr, Label, Widget};
use rustc_hash::FxHashSet;
use smol_str::{SmolStr, format_smolstr};

use crate::finding::{Finding, listed};
use crate::keys::{self, Pattern};
use crate::provenance::{Provenance, Writer};
use crate::subject::{Subject, title, widgets};

type Variables = [(SmolStr, Expr)];

pub fn find(subject: &Subject) -> Vec<Finding> {
    if subject.project.locales.is_empty() {
        return Vec::new();
    }
    let (mut provenance, mut findings) = (Provenance::new(subject), Vec::new());
    for (screen_id, screen) in subject.screens() {
        for (id, widget) in widgets(screen) {
            let mut check = |keys: Vec<SmolStr>, given: &Variables, help: &str| {
                let unmet = keys.iter().filter_map(|key| unmet(subject, widget, key, given));
                findings.extend(unmet.map(|finding| finding.help(help)));
            };
            let mut keys_of = |key: &Expr, is_compiled| {
                keys_behind(&mut provenance, (screen_id, id), key, is_compiled)
            };
            let help = "give it with a child `with NAME=…`, or show a message that needs none";
            if let Label::Key(key) = &widget.label {
                check(keys_of(key, true), &widget.variables, help);
            }
            for (attribute, key) in &widget.computed {
                if matches!(attribute, Attribute::Hint | Attribute::Placeholder) {
                    check(keys_of(key, false), &widget.variables, help);
                }
            }
            for expr in widget.expressions() {
                expr.walk(&mut |term| {
                    if let Expr::Message(key, given) = term {
                        check(keys_of(key, true), given, "add `NAME: …` after the key");
                    }
                });
            }
            let (prefixes, choices) =
                (keys::choice_prefixes(widget), keys::choices(screen, widget));
            let shown = choices.into_iter().flatten().filter_map(|word| {
                let mut keys = prefixes.iter().map(|prefix| format_smolstr!("{prefix}{word}"));
                keys.find(|key| subject.project.locales.variables(key).next().is_some())
            });
            check(shown.collect(), &[], "write it as `item VALUE label=KEY { with NAME=… }`");
        }
    }
    findings
}

/// Each key that `key` may be, once. If it `is_compiled`, those written in it are left out.
fn keys_behind(
    provenance: &mut Provenance,
    writer: Writer,
    key: &Expr,
    is_compiled: bool,
) -> Vec<SmolStr> {
    let written = if is_compiled { Pattern::of(key) } else { Vec::new() };
    let (values, mut seen) = (provenance.values(writer, key), FxHashSet::default());
    let keys = values.iter().map(Value::to_text).filter(|key| seen.insert(key.clone()));
    keys.filter(|key| !written.contains(&Pattern::Exact(key.clone()))).collect()
}

fn unmet(subject: &Subject, widget: &Widget, key: &SmolStr, given: &Variables) -> Option<Finding> {
    let (locale, needed) =
        subject.project.locales.variables(key).find_map(|(locale, mut needed)| {
            needed.retain(|name| given.iter().all(|(other, _)| other != name));
            (!needed.is_empty()).then_some((locale, needed))
        })?;
    let (who, names) = (title(widget), listed(needed.iter().map(|name| format!("`${name}`"))));
    let message = format!("{who} may show the message `{key}`, which needs {names} in `{locale}`");
    Some(Finding::new(Rule::MissingVariable, &widget.origin, message).about(key.clone()))
}
