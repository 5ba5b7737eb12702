//! A key with no message in the default locale.

use std::sync::Arc;

use menuet::schema::locale::Catalogue;
use menuet::schema::model::{Label, Screen, Type, Widget};
use menuet::schema::{Rule, nearest};

use crate::finding::{Finding, listed};
use crate::keys::{self, Pattern};
use crate::subject::{Place, Subject, title, widgets};

/// Looking for a near name costs a pass over every message.
const MOST_SUGGESTIONS: usize = 200;

struct Search<'a> {
    subject: &'a Subject<'a>,
    chain: Vec<Arc<Catalogue>>,
    suggestions: usize,
}

pub fn find(subject: &Subject) -> Vec<Finding> {
    let locales = &subject.project.locales;
    if locales.is_empty() {
        return Vec::new();
    }
    let mut search =
        Search { subject, chain: locales.chain(locales.default_locale()), suggestions: 0 };
    let mut findings = Vec::new();
    for (id, screen) in subject.screens() {
        for (at, widget) in widgets(screen) {
            let found = search.in_widget(screen, widget);
            findings.extend(found.into_iter().map(|finding| finding.shown_by(id, at)));
        }
    }
    let locals = subject.screens().flat_map(|(_, screen)| &screen.locals);
    for variable in subject.project.variables.iter().map(|(_, shared)| shared).chain(locals) {
        keys::each_text(&variable.default, &variable.ty, &mut |key, ty| {
            if *ty == Type::Message && !search.has(key) {
                findings.extend(search.mention(key).map(|place| search.missing(key, place)));
            }
        });
    }
    findings
}

impl Search<'_> {
    fn has(&self, key: &str) -> bool {
        key.is_empty() || self.chain.iter().any(|catalogue| catalogue.message(key, None).is_some())
    }

    fn mention(&self, key: &str) -> Option<Place> {
        let node = self.subject.outline.mention(key)?;
        self.subject.find(node, key).or(Some(node.into()))
    }

    fn in_widget(&mut self, screen: &Screen, widget: &Widget) -> Vec<Finding> {
        let mut findings = Vec::new();
        if let (Label::Named, Some(key)) = (&widget.label, widget.keys.first())
            && !widget.keys.iter().any(|key| self.has(key))
        {
            findings.push(self.missing(key, (&widget.origin).into()));
        }
        for key in keys::written(self.subject.project, screen, widget) {
            if let Pattern::Exact(key) = key
                && !self.has(&key)
            {
                // A component's parameter is written where the component is used.
                let nodes = [&widget.origin, &screen[Screen::ROOT].origin];
                let place = nodes.into_iter().find_map(|node| self.subject.find(node, &key));
                let place = place.or_else(|| self.mention(&key));
                findings.push(self.missing(&key, place.unwrap_or((&widget.origin).into())));
            }
        }
        findings.extend(self.in_choices(screen, widget));
        findings
    }

    /// A choice such as `60`, `1920x1080` or `FXAA` reads the same in any language.
    fn in_choices(&self, screen: &Screen, widget: &Widget) -> Option<Finding> {
        let prefixes = keys::choice_prefixes(widget);
        let first = prefixes.first().filter(|_| widget.value_type != Type::Color)?;
        let mut choices = keys::choices(screen, widget)?;
        choices.retain(|word| {
            word.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
                && !self.has(word)
                && !prefixes.iter().any(|prefix| self.has(&format!("{prefix}{word}")))
        });
        let example = choices.first()?;
        let names = listed(choices.iter().map(|word| format!("`{word}`")));
        let message = format!("{} has no message for its choice {names}", title(widget));
        let finding = Finding::new(Rule::MissingMessage, &widget.origin, message);
        Some(finding.help(format!("add `{first}{example} = …` to the default locale")))
    }

    fn missing(&mut self, key: &str, place: Place) -> Finding {
        let locale = self.subject.project.locales.default_locale();
        self.suggestions += 1;
        let known = self.chain.iter().flat_map(|catalogue| catalogue.keys().map(|(key, _)| key));
        let help = match nearest(key, known.take_while(|_| self.suggestions < MOST_SUGGESTIONS)) {
            _ if key.contains(' ') => {
                "name a message, or write text that is never translated as `text=…`".into()
            }
            Some(near) => format!("did you mean `{near}`? If not, add `{key} = …` to the locale"),
            None => format!("add `{key} = …` to a file in `locales/{locale}`"),
        };
        let message = format!("there is no message `{key}` in `{locale}`");
        Finding::new(Rule::MissingMessage, place, message).help(help).about(key)
    }
}
