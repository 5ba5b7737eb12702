//! Markup that names a style or a hotkey which is not declared. It is reported as `unknown-name`.

use menuet::schema::language::Attribute;
use menuet::schema::locale::{Tag, TagKind};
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
            // An opening tag with no end is plain text.
            for tag in Tag::all(entry(&file.text[start..])).filter(|it| it.kind != TagKind::Open) {
                let name = tag.name_range();
                let span = (start + name.start..start + name.end).into();
                findings.extend(unknown(subject, &tag, Place { node: node.clone(), span }));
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

fn unknown(subject: &Subject, Tag { name, kind, .. }: &Tag, place: Place) -> Option<Finding> {
    let project = subject.project;
    let (noun, known): (_, Vec<_>) = match *kind == TagKind::Prompt {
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
