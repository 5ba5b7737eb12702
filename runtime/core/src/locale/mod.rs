//! Messages, numbers and the order of text, in one locale.

mod bundle;
mod collation;
mod isolate;
mod markup;
mod names;
mod number;
mod output;
mod pseudo;
#[cfg(test)]
mod tests;

use std::cell::{OnceCell, RefCell};

use std::fmt::Write;
use std::sync::Arc;

use menuet_schema::locale::{Catalogue, Message, Tag, parse_tag};
use menuet_schema::model::{Project, Value};
use smol_str::{SmolStr, ToSmolStr};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use bundle::Bundle;
use collation::Collation;
pub(crate) use isolate::runs_leftwards;
pub(crate) use markup::Mark;
use number::Numbers;
pub(crate) use number::{NumberFormat, digits};
use output::Output;
use pseudo::Pseudo;

/// Speaks one locale. It builds each of its tools when that is first needed.
pub(crate) struct Localizer {
    locale: LanguageIdentifier,
    is_rtl: bool,
    pseudo: Option<Pseudo>,
    chain: Vec<Link>,
    numbers: Numbers,
    collation: OnceCell<Collation>,
}

/// One place to look for a message.
struct Link {
    catalogue: Arc<Catalogue>,
    bundle: RefCell<Option<Bundle>>,
}

impl Localizer {
    /// For the project's locale that best serves `tag`, else for its default.
    pub fn new(project: &Project, tag: &str) -> Self {
        let locales = &project.locales;
        let wanted = parse_system_tag(tag);
        let found = wanted.as_ref().and_then(|wanted| locales.negotiate(wanted));
        let pseudo = wanted.as_ref().filter(|wanted| found != Some(wanted)).and_then(Pseudo::of);
        let source = found.filter(|_| pseudo.is_none()).unwrap_or(locales.default_locale());
        let locale = wanted.filter(|_| pseudo.is_some()).unwrap_or_else(|| source.clone());
        let link = |catalogue| Link { catalogue, bundle: RefCell::new(None) };
        Self {
            is_rtl: locale.character_direction() == CharacterDirection::RTL,
            pseudo,
            chain: locales.chain(source).into_iter().map(link).collect(),
            numbers: Numbers::new(&locale),
            collation: OnceCell::new(),
            locale,
        }
    }

    /// Each of the project's locales: its tag, and its name in its own language.
    pub fn available(project: &Project) -> Vec<(SmolStr, SmolStr)> {
        let all = project.locales.catalogues();
        all.iter().map(|it| (it.tag().to_smolstr(), names::own_name(it, all))).collect()
    }

    /// The project's locale for a system's, such as `de_AT.UTF-8`, if it has that language.
    pub fn best_match(project: &Project, system_tag: &str) -> Option<SmolStr> {
        project.locales.negotiate(&parse_system_tag(system_tag)?).map(ToSmolStr::to_smolstr)
    }

    /// One of the [available](Self::available) locales, or a pseudo-locale.
    pub fn locale(&self) -> &LanguageIdentifier {
        &self.locale
    }

    pub fn is_rtl(&self) -> bool {
        self.is_rtl
    }

    /// Whether a message `key` has a value, here or in a fallback.
    pub fn has(&self, key: &str) -> bool {
        self.find(key, None).is_some()
    }

    /// Appends a message's value or attribute. False if no locale in the chain has it.
    pub fn message(
        &self,
        key: &str,
        attribute: Option<&str>,
        variables: &[(SmolStr, Value)],
        out: &mut String,
    ) -> bool {
        self.write(key, attribute, variables, out, None)
    }

    /// Appends a message without its tags, and a mark for each, placed in bytes of `out`. Outer
    /// styles come before inner ones.
    pub fn markup(
        &self,
        key: &str,
        variables: &[(SmolStr, Value)],
        out: &mut String,
        marks: &mut Vec<Mark>,
    ) -> bool {
        let mut tags = Vec::new();
        let found = self.write(key, None, variables, out, Some(&mut tags));
        markup::resolve(&tags, out, marks);
        found
    }

    /// Appends text from data so that it cannot turn the text around it, as a variable is.
    pub fn isolated(&self, text: &str, out: &mut String) {
        // Writing to a string cannot fail.
        let _ = isolate::write(text, self.is_rtl, out);
    }

    /// Appends a number.
    pub fn number(&self, value: f64, format: NumberFormat, out: &mut String) {
        self.numbers.write(value, format, out);
    }

    pub fn collation(&self) -> &Collation {
        self.collation.get_or_init(|| Collation::new(icu_locale(&self.locale)))
    }

    fn find(&self, key: &str, attribute: Option<&str>) -> Option<(&Link, Message<'_>)> {
        self.chain.iter().find_map(|link| Some((link, link.catalogue.message(key, attribute)?)))
    }

    fn write(
        &self,
        key: &str,
        attribute: Option<&str>,
        variables: &[(SmolStr, Value)],
        out: &mut String,
        tags: Option<&mut Vec<Tag>>,
    ) -> bool {
        let Some((link, message)) = self.find(key, attribute) else { return false };
        let mut output = Output::new(self, out, tags);
        // Writing fails only at the limit, and what came before it stands.
        let _ = match message {
            Message::Plain(text) => output.write_str(text),
            Message::Computed => {
                let mut bundle = link.bundle.borrow_mut();
                let bundle = bundle.get_or_insert_with(|| Bundle::new(link.catalogue.clone()));
                bundle.write(key, attribute, variables, &mut output)
            }
        };
        output.finish();
        true
    }
}

/// Reads a tag, less a POSIX encoding or modifier and any BCP 47 extension.
fn parse_system_tag(text: &str) -> Option<LanguageIdentifier> {
    let tag = text.trim().split(['.', '@']).next()?;
    let subtags: Vec<_> = tag.split(['-', '_']).take_while(|subtag| subtag.len() > 1).collect();
    parse_tag(&subtags.join("-"))
}

fn icu_locale(locale: &LanguageIdentifier) -> icu_locale_core::Locale {
    locale.to_smolstr().parse().unwrap_or(icu_locale_core::Locale::UNKNOWN)
}
