//! Markup that names a style or a hotkey which is not declared. It is reported as `unknown-name`.

use menuet::schema::language::Attribute;
use menuet::schema::model::Label;
use menuet::schema::{Rule, nearest};
use rustc_hash::FxHashSet;

use crate::finding::Finding;
use crate::keys::Pattern;
use crate::subject::{Place, Subject};

pub fn find(subject: &Subject) -> Vec<Finding> {
    let mut keys = FxHashSet::default();
    for widget in subject.screens().flat_map(|(_, screen)| &screen.widgets) {
        match &widget.label {
            _ if !widget.attributes.markup && !widget.computes(Attribute::Markup) => {}
            Label::Named => keys.extend(widget.keys.iter().cloned().map(Pattern::Exact)),
            Label::Key(key) => keys.extend(Pattern::of(key)),
            Label::None | Label::Text(_) => {}
        }
    }
    keys.remove(&Pattern::ANY);
    let mut findings = Vec::new();
    for catalogue in subject.project.locales.catalogues().iter().filter(|_| !keys.is_empty()) {
        for (key, _) in catalogue.keys().filter(|(key, _)| keys.iter().any(|it| it.matches(key))) {
            let Some(node) = catalogue.origin(key) else { continue };
            let Some(file) = subject.outline.text(&node.0) else { continue };
            let start = node.1.end as usize;
            for (at, name, is_prompt) in tags(entry(&file.text[start..])) {
                let place = Place {
                    node: node.clone(),
                    span: (start + at..start + at + name.len()).into(),
                };
                findings.extend(unknown(subject, name, is_prompt, place));
            }
        }
    }
    findings
}

/// `text` up to the line that starts the next message, term or comment.
fn entry(text: &str) -> &str {
    let starts_next =
        |rest: &str| rest.starts_with(|it: char| it.is_ascii_alphabetic() || "-#".contains(it));
    let end = text.match_indices(['\n', '\r']).find(|(at, _)| starts_next(&text[at + 1..]));
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// The place and name of each prompt, and of each closing tag. An opening tag alone is plain text.
fn tags(text: &str) -> impl Iterator<Item = (usize, &str, bool)> {
    text.split('<').skip(1).filter_map(move |rest| {
        let (inside, _) = rest.split_once('>')?;
        let prompt = inside.strip_prefix("prompt ").and_then(|it| it.strip_suffix('/'));
        let name = prompt.map(str::trim).or(inside.strip_prefix('/'))?;
        let is_name = name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
        let at = name.as_ptr().addr() - text.as_ptr().addr();
        (is_name && !name.is_empty()).then_some((at, name, prompt.is_some()))
    })
}

fn unknown(subject: &Subject, name: &str, is_prompt: bool, place: Place) -> Option<Finding> {
    let project = subject.project;
    let (noun, known): (_, Vec<_>) = match is_prompt {
        true => (
            "hotkey",
            project.hotkeys.id(name).is_none().then(|| project.hotkeys.names().collect())?,
        ),
        false => {
            ("style", project.styles.id(name).is_none().then(|| project.styles.names().collect())?)
        }
    };
    let help = match nearest(name, known) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("declare it in a screen file, as `{noun} {name}`"),
    };
    Some(Finding::new(Rule::UnknownName, place, format!("there is no {noun} `{name}`")).help(help))
}
