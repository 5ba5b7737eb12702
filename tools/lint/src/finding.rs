//! What a rule found, and the one warning that all findings of one cause come to.

use std::collections::hash_map::Entry;

use menuet::Diagnostic;
use menuet::schema::model::{Id, Screen, WidgetId};
use menuet::schema::{Origin, Rule};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use crate::subject::{Place, Subject};

/// The most names that a message lists.
const LISTED: usize = 4;

#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: Rule,
    place: Place,
    cause: Cause,
    message: String,
    help: String,
    /// The widget that shows it.
    pub widget: Option<(Id<Screen>, WidgetId)>,
    locale: Option<SmolStr>,
    size: Option<[u32; 2]>,
}

/// Findings of one rule that agree in this are one warning.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Cause {
    place: Option<Origin>,
    detail: SmolStr,
}

impl Finding {
    pub fn new(rule: Rule, place: impl Into<Place>, message: String) -> Self {
        let place = place.into();
        let cause = Cause { place: Some(place.text()), detail: SmolStr::default() };
        let help = String::new();
        Self { rule, place, cause, message, help, widget: None, locale: None, size: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// An `allow` on this widget, or around it, silences the finding.
    pub fn shown_by(self, screen: Id<Screen>, widget: WidgetId) -> Self {
        Self { widget: Some((screen, widget)), ..self }
    }

    /// Other findings at its place have another cause, unless they have this `detail` too.
    pub fn about(self, detail: impl Into<SmolStr>) -> Self {
        Self { cause: Cause { detail: detail.into(), ..self.cause }, ..self }
    }

    /// Its cause is at another place than its own, or at none.
    pub fn caused_at(self, place: Option<Place>) -> Self {
        Self { cause: Cause { place: place.as_ref().map(Place::text), ..self.cause }, ..self }
    }

    pub fn seen_in(self, locale: &SmolStr, size: Option<[u32; 2]>) -> Self {
        Self { locale: Some(locale.clone()), size, ..self }
    }

    fn is_allowed(&self, subject: &Subject) -> bool {
        let of_widget = self.widget.map(|(screen, id)| subject.project.screens[screen][id].allowed);
        let sets = [subject.project.config.check.allow, subject.outline.allowed(&self.place.node)];
        sets.into_iter().chain(of_widget).any(|allowed| allowed.contains(self.rule))
    }
}

/// "a", "a and b", or "a, b, c, d and 6 more".
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = match items.len() {
        0 | 1 => return items.concat(),
        count if count > LISTED + 1 => format!("{} more", items.split_off(LISTED).len()),
        _ => items.pop().unwrap_or_default(),
    };
    format!("{} and {last}", items.join(", "))
}

/// The findings of one cause. The first speaks for them all.
struct Group {
    first: Finding,
    locales: Vec<SmolStr>,
    sizes: Vec<[u32; 2]>,
    widgets: FxHashSet<Origin>,
}

fn note<T: PartialEq>(all: &mut Vec<T>, item: Option<T>) {
    all.extend(item.filter(|item| !all.contains(item)));
}

/// One warning for each cause that is not allowed.
pub fn merge(subject: &Subject, findings: Vec<Finding>) -> Vec<Diagnostic> {
    let (mut groups, mut by_cause) = (Vec::new(), FxHashMap::default());
    for finding in findings.into_iter().filter(|finding| !finding.is_allowed(subject)) {
        let (locale, size, widget) = (finding.locale.clone(), finding.size, finding.widget);
        let index = match by_cause.entry((finding.rule, finding.cause.clone())) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let widgets = FxHashSet::default();
                groups.push(Group {
                    first: finding,
                    locales: Vec::new(),
                    sizes: Vec::new(),
                    widgets,
                });
                *new.insert(groups.len() - 1)
            }
        };
        let group = &mut groups[index];
        note(&mut group.locales, locale);
        note(&mut group.sizes, size);
        let screens = &subject.project.screens;
        group.widgets.extend(widget.map(|(screen, id)| screens[screen][id].origin.clone()));
    }
    groups.into_iter().filter_map(|group| group.diagnostic(subject)).collect()
}

impl Group {
    fn diagnostic(self, subject: &Subject) -> Option<Diagnostic> {
        let Finding { rule, place, mut message, help, .. } = self.first;
        if !self.locales.is_empty() {
            message +=
                &format!(", in {}", listed(self.locales.iter().map(|tag| format!("`{tag}`"))));
        }
        if !self.sizes.is_empty() {
            message +=
                &format!(" at {}", listed(self.sizes.iter().map(|[w, h]| format!("{w}x{h}"))));
        }
        match self.widgets.len() {
            0 | 1 => {}
            2 => message += " (and 1 more widget)",
            count => message += &format!(" (and {} more widgets)", count - 1),
        }
        subject.outline.diagnostic(rule, &place.text(), message, help)
    }
}
