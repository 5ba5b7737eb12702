//! A style, component, token or message that nothing uses.

use menuet::Value;
use menuet::schema::model::{Expr, Place, Screen, StyleNames, Type};
use menuet::schema::{Named, Rule};
use rustc_hash::FxHashSet;
use smol_str::{SmolStr, format_smolstr};

use crate::finding::Finding;
use crate::keys::{self, Pattern};
use crate::subject::Subject;

/// The names that may be asked for.
#[derive(Default)]
struct Uses {
    exact: FxHashSet<SmolStr>,
    patterns: FxHashSet<Pattern>,
}

impl Uses {
    fn add(&mut self, patterns: impl IntoIterator<Item = Pattern>) {
        for pattern in patterns {
            match pattern {
                Pattern::Exact(name) => self.exact.insert(name),
                pattern => self.patterns.insert(pattern),
            };
        }
    }

    fn include(&self, name: &str) -> bool {
        self.exact.contains(name) || self.patterns.iter().any(|pattern| pattern.matches(name))
    }
}

pub fn find(subject: &Subject) -> Vec<Finding> {
    let (outline, styles, mut findings) = (&subject.outline, styles(subject), Vec::new());
    for (kind, noun, usage) in [
        (Named::Style, "style", "style="),
        (Named::Component, "component", "use "),
        (Named::Token, "token", "@"),
    ] {
        for (name, origin) in outline.declared(kind) {
            if !(outline.is_used(kind, name) || kind == Named::Style && styles.include(name)) {
                let finding =
                    Finding::new(Rule::Unused, origin, format!("nothing uses the {noun} `{name}`"));
                findings.push(
                    finding.help(format!("remove it, or write `{usage}{name}` where it belongs")),
                );
            }
        }
    }
    let (mut messages, locales) = (messages(subject), &subject.project.locales);
    for catalogue in locales.chain(locales.default_locale()).iter().chain(locales.catalogues()) {
        for (key, _) in catalogue.keys() {
            let is_used =
                locales.is_built_in(key) || outline.mention(key).is_some() || messages.include(key);
            if let Some(origin) = catalogue.origin(key).filter(|_| !is_used) {
                let finding = Finding::new(
                    Rule::Unused,
                    &origin,
                    format!("nothing shows the message `{key}`"),
                );
                findings.push(finding.help("remove it from each locale, or correct its name"));
                // Its translations have the same cause.
                messages.exact.insert(key.clone());
            }
        }
    }
    findings
}

fn styles(subject: &Subject) -> Uses {
    let (project, mut uses) = (subject.project, Uses::default());
    for (_, screen) in project.screens.iter() {
        for widget in &screen.widgets {
            match &widget.styles {
                StyleNames::Fixed(ids) => {
                    uses.exact.extend(ids.iter().map(|id| project.styles.name(*id).clone()))
                }
                StyleNames::Computed(names) => uses.add(style_patterns(subject, screen, names)),
            }
        }
    }
    uses
}

fn style_patterns(subject: &Subject, screen: &Screen, names: &Expr) -> Vec<Pattern> {
    let variable = match names {
        Expr::Data(Place::Shared(id)) => Some(&subject.project.variables[*id]),
        Expr::Data(Place::Local { depth: 0, slot }) => screen.locals.get(*slot as usize),
        _ => None,
    };
    if let Some(Type::Choice(words)) = variable.map(|variable| &variable.ty) {
        return words.iter().cloned().map(Pattern::Exact).collect();
    }
    let is_gap = |part: &Expr| matches!(part, Expr::Constant(text) if text.to_text().contains(' '));
    if let Expr::Template(parts) = names
        && let [_, between @ .., _] = &parts[..]
        && between.iter().any(is_gap)
    {
        return vec![Pattern::ANY];
    }
    // A style's name is one word of the text.
    let words = Pattern::of(names).into_iter().flat_map(|pattern| match pattern {
        Pattern::Exact(names) => names.split(' ').map(|name| Pattern::Exact(name.into())).collect(),
        Pattern::Between(start, end) => vec![Pattern::Between(
            start.rsplit(' ').next().unwrap_or_default().into(),
            end.split(' ').next().unwrap_or_default().into(),
        )],
    });
    words.collect()
}

fn messages(subject: &Subject) -> Uses {
    let (project, mut uses) = (subject.project, Uses::default());
    for (_, screen) in project.screens.iter() {
        for widget in &screen.widgets {
            uses.exact.extend(widget.keys.iter().cloned());
            // A key that is wholly computed comes from a value that is written or sampled.
            uses.add(
                keys::written(project, screen, widget).into_iter().filter(|it| *it != Pattern::ANY),
            );
            for prefix in keys::choice_prefixes(widget) {
                match keys::choices(screen, widget) {
                    Some(words) => uses
                        .exact
                        .extend(words.iter().map(|word| format_smolstr!("{prefix}{word}"))),
                    None => uses.add([Pattern::Between(prefix, SmolStr::default())]),
                }
            }
        }
        let parameters = &screen.locals[..screen.parameters];
        if screen.entry && parameters.iter().any(|parameter| holds_keys(&parameter.ty)) {
            uses.add([Pattern::ANY]);
        }
    }
    for ((_, variable), value) in project.variables.iter().zip(&subject.data) {
        uses.add(from_the_game(value, &variable.ty));
    }
    for catalogue in project.locales.catalogues() {
        uses.exact.extend(catalogue.references().into_iter().map(SmolStr::new));
    }
    uses
}

fn holds_keys(ty: &Type) -> bool {
    match ty {
        Type::List(shape) => shape.fields.iter().any(|field| holds_keys(&field.ty)),
        ty => *ty == Type::Message,
    }
}

/// The keys that a game may put in data whose sample is `value`: with `quest-wolves` there, any
/// that start with `quest-`, and with no sample any at all.
fn from_the_game(value: &Value, ty: &Type) -> Vec<Pattern> {
    let (mut patterns, mut is_sampled) = (Vec::new(), false);
    keys::each_text(value, ty, &mut |text, ty| {
        is_sampled |= *ty == Type::Message;
        patterns.push(match (ty, text.find('-')) {
            (Type::Message, dash) => {
                Pattern::Between(text[..dash.map_or(0, |at| at + 1)].into(), SmolStr::default())
            }
            _ => Pattern::Exact(text.clone()),
        });
    });
    patterns.extend((holds_keys(ty) && !is_sampled).then_some(Pattern::ANY));
    patterns
}
