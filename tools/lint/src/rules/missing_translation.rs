//! A message of the default locale that another locale lacks.

use std::sync::Arc;

use menuet::schema::Rule;
use menuet::schema::locale::{Catalogue, LANGUAGE_NAME, LanguageIdentifier, parse_tag};

use crate::finding::{Finding, listed};
use crate::subject::Subject;

struct Translation<'a> {
    tag: &'a LanguageIdentifier,
    /// The locale, and its parents in the same language.
    chain: Vec<Arc<Catalogue>>,
    /// The text of each of its files that has an error, or `None` for one that cannot be read.
    broken: Vec<Option<&'a str>>,
}

impl<'a> Translation<'a> {
    fn new(subject: &'a Subject, tag: &'a LanguageIdentifier) -> Self {
        let mut chain = subject.project.locales.chain(tag);
        chain.retain(|catalogue| catalogue.tag().language == tag.language);
        let mut files: Vec<_> = subject.errors.iter().map(|error| &error.location.file).collect();
        files.dedup();
        files.retain(|file| {
            let name =
                file.rsplit_once("locales/").and_then(|(_, path)| path.split(['/', '.']).next());
            name.and_then(parse_tag).as_ref() == Some(tag)
        });
        let texts = files.into_iter().map(|file| subject.outline.text(file).map(|it| &*it.text));
        Self { tag, chain, broken: texts.collect() }
    }

    /// An entry that is written and broken is an error, and so not missing as well.
    fn lacks(&self, key: &str, attribute: Option<&str>) -> bool {
        let starts_it = |line: &str| {
            line.trim_start()
                .strip_prefix(key)
                .is_some_and(|rest| rest.starts_with([' ', '=', ':']))
        };
        !self.chain.iter().any(|catalogue| catalogue.message(key, attribute).is_some())
            && !self.broken.iter().any(|text| text.is_none_or(|text| text.lines().any(starts_it)))
    }
}

pub fn find(subject: &Subject) -> Vec<Finding> {
    let locales = &subject.project.locales;
    let (default, others): (Vec<_>, Vec<_>) = (locales.catalogues().iter())
        .partition(|catalogue| catalogue.tag().language == locales.default_locale().language);
    let others: Vec<_> =
        others.iter().map(|other| Translation::new(subject, other.tag())).collect();
    let default =
        default.into_iter().filter(|own| locales.default_locale().matches(own.tag(), false, true));
    let messages = default.flat_map(|own| own.keys().map(move |(key, _)| (own, key)));
    let findings = messages.filter(|(_, key)| *key != LANGUAGE_NAME).filter_map(|(own, key)| {
        let written =
            [None, Some("hint")].into_iter().filter(|part| own.message(key, *part).is_some());
        let (part, lacking) = written.into_iter().find_map(|part| {
            let lacking: Vec<_> = others.iter().filter(|other| other.lacks(key, part)).collect();
            (!lacking.is_empty()).then_some((part, lacking))
        })?;
        let name = part.map_or_else(|| key.to_string(), |part| format!("{key}.{part}"));
        let tags = listed(lacking.iter().map(|other| format!("`{}`", other.tag)));
        let message = format!("`{name}` has no translation in {tags}");
        let help = format!(
            "add it to `locales/{}`; until then players there see this text",
            lacking[0].tag
        );
        Some(Finding::new(Rule::MissingTranslation, &own.origin(key)?, message).help(help))
    });
    findings.collect()
}
