//! A project's Fluent messages, by locale.
//!
//! Fluent's parser and formatter trust their input. All that would make them overflow, panic or
//! run for long is refused here, so a message that a [`Catalogue`] offers is safe to format.

mod catalogue;
mod clean;
mod entry;
mod guard;
mod load;
mod markup;
mod tags;
#[cfg(test)]
mod tests;
mod verify;

use std::collections::BTreeSet;
use std::sync::Arc;

use smol_str::SmolStr;
pub use unic_langid::LanguageIdentifier;

pub use catalogue::{Catalogue, Message};
pub(crate) use load::{load, locale_name};
pub use markup::{Tag, TagKind};
pub use tags::parse_tag;

/// The message with which a locale may say what it calls itself.
pub const LANGUAGE_NAME: &str = "ui-language-name";

use crate::{Config, Diagnostic, Sources};

/// The most digits that a number in a message may have after its point.
pub const FRACTION_DIGITS: usize = 15;

/// The messages of every locale. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Locales {
    /// By tag. The default locale is always among them.
    catalogues: Arc<[Arc<Catalogue>]>,
    default: Arc<Catalogue>,
    /// The files of locales that the default does not need.
    optional_files: Arc<BTreeSet<SmolStr>>,
}

impl Default for Locales {
    fn default() -> Self {
        load::assemble(Default::default(), &Config::default().default_locale).0
    }
}

impl Locales {
    /// Whether both have the same messages in the same locales.
    pub fn has_messages_of(&self, other: &Self) -> bool {
        let are_alike = |(ours, theirs): (&Arc<Catalogue>, &Arc<Catalogue>)| {
            let is_there = |(name, entry): (_, &catalogue::Entry)| {
                theirs.entries.get(name).is_some_and(|it| it.source == entry.source)
            };
            (&ours.tag, ours.entries.len()) == (&theirs.tag, theirs.entries.len())
                && ours.entries.iter().all(is_there)
        };
        Arc::ptr_eq(&self.catalogues, &other.catalogues)
            || self.catalogues.len() == other.catalogues.len()
                && self.catalogues.iter().zip(other.catalogues.iter()).all(are_alike)
    }

    /// Reads a project's messages alone, with no need for its screens to be sound.
    pub fn load(sources: &Sources, config: &Config) -> (Self, Vec<Diagnostic>) {
        load(sources, config)
    }

    /// Whether the project has no messages of its own.
    pub fn is_empty(&self) -> bool {
        self.catalogues.iter().all(|catalogue| catalogue.entries.is_empty())
    }

    /// Each locale's messages, by tag. The default locale is among them even with no files.
    pub fn catalogues(&self) -> &[Arc<Catalogue>] {
        &self.catalogues
    }

    /// The default locale, or the one that stands in for it.
    pub fn default_locale(&self) -> &LanguageIdentifier {
        self.default.tag()
    }

    /// The project's locale that best serves `wanted`: itself, a parent, or else a sibling.
    pub fn negotiate(&self, wanted: &LanguageIdentifier) -> Option<&LanguageIdentifier> {
        tags::best(wanted, &self.tags())
    }

    /// Where to look for a message, in order: `locale`, its parents, the default locale, and the
    /// built-in messages.
    pub fn chain(&self, locale: &LanguageIdentifier) -> Vec<Arc<Catalogue>> {
        catalogue::chain(locale, self.default_locale(), &self.catalogues)
    }

    /// For each locale with a message `key` of its own, the variables that its value and its hint
    /// need, sorted. The built-in messages count as a locale where the default one lacks `key`.
    pub fn variables<'a>(
        &'a self,
        key: &'a str,
    ) -> impl Iterator<Item = (&'a LanguageIdentifier, Vec<SmolStr>)> + 'a {
        let built_in = self.default.message(key, None).is_none().then(load::built_in);
        let catalogues = self.catalogues.iter().chain(built_in);
        catalogues.filter_map(move |catalogue| Some((catalogue.tag(), catalogue.variables(key)?)))
    }

    /// Whether the runtime itself asks for the message `key`.
    pub fn is_built_in(&self, key: &str) -> bool {
        load::built_in().entries.contains_key(key)
            || key == LANGUAGE_NAME
            || key.starts_with("ui-key-")
    }

    /// Whether a game can run in spite of `diagnostic`, because it is in a translation and the
    /// message falls back.
    pub fn tolerates(&self, diagnostic: &Diagnostic) -> bool {
        self.optional_files.contains(&diagnostic.location.file)
    }

    fn tags(&self) -> Vec<&LanguageIdentifier> {
        self.catalogues.iter().map(|catalogue| catalogue.tag()).collect()
    }
}
