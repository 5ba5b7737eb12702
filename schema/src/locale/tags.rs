//! Language tags, and which of them serves which.

use std::cmp::Reverse;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// Reads a language tag, in any letter case and with `-` or `_`.
pub fn parse_tag(text: &str) -> Option<LanguageIdentifier> {
    let tag: LanguageIdentifier = text.parse().ok()?;
    // The grammar reserves longer codes, which would make `shared` and `english` languages.
    (!tag.language.is_empty() && tag.language.as_str().len() <= 3).then_some(tag)
}

/// Those of `tags` that are `locale` or a parent of it, nearest first.
pub(super) fn lineage<'a>(
    locale: &LanguageIdentifier,
    tags: &[&'a LanguageIdentifier],
) -> Vec<&'a LanguageIdentifier> {
    let mut lineage = tags.to_vec();
    lineage.retain(|tag| tag.language == locale.language && is_ancestor(tag, locale));
    lineage.sort_by_key(|tag| (*tag != locale, Reverse(precision(tag))));
    lineage
}

fn is_ancestor(tag: &LanguageIdentifier, locale: &LanguageIdentifier) -> bool {
    // A region may imply a script: `zh-Hant` is a parent of `zh-TW`.
    let mut implied = locale.clone();
    if tag.script.is_some() && locale.region.is_some() {
        implied.maximize();
    }
    tag.matches(&implied, true, false)
}

/// Greater for a locale than for any of its parents.
pub(super) fn precision(tag: &LanguageIdentifier) -> (usize, bool, bool) {
    (tag.variants().len(), tag.region.is_some(), tag.script.is_some())
}

/// The nearest of `locale`'s lineage, or else a sibling.
pub(super) fn best<'a>(
    locale: &LanguageIdentifier,
    tags: &[&'a LanguageIdentifier],
) -> Option<&'a LanguageIdentifier> {
    let sibling = || {
        let found = negotiate_languages(&[locale], tags, None, NegotiationStrategy::Lookup);
        found.first().map(|tag| **tag)
    };
    lineage(locale, tags).first().copied().or_else(sibling)
}
