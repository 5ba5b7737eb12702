//! From a project's files to its [`Locales`].

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use smol_str::SmolStr;
use unic_langid::LanguageIdentifier;

use super::catalogue::{self, Catalogue};
use super::{Locales, entry, parse_tag, tags, verify};
use crate::diagnostic::Fault;
use crate::source::without_extension;
use crate::{Config, Diagnostic, Diagnostics, FileKind, Layer, Rule, Sources, TextFile, limits};

pub(super) const BUILT_IN: &str = include_str!("../../builtin/messages.ftl");

/// One locale's files, by layer, each under the name that diagnostics give it.
type Files = Vec<(SmolStr, Result<TextFile, Diagnostics>)>;

/// Reads every locale. [`Locales::tolerates`] says which diagnostics need not stop a game.
pub(crate) fn load(sources: &Sources, config: &Config) -> (Locales, Vec<Diagnostic>) {
    let mut found = BTreeMap::<_, Files>::new();
    let mut skipped = BTreeMap::new();
    // Folders that cannot be listed are reported with the project's other files.
    let files = sources.files(&mut Diagnostics::new());
    for file in files.iter().filter(|file| file.kind == FileKind::Messages) {
        let shown = sources.shown_path(file.layer, &file.path);
        let name = locale_name(&file.path);
        match parse_tag(name) {
            Some(tag) => {
                found.entry(tag).or_default().push((shown, sources.text(file.layer, &file.path)));
            }
            None => drop(skipped.entry((file.layer, name)).or_insert(shown)),
        }
    }
    let (locales, mut diagnostics) = assemble(found, &config.default_locale);
    diagnostics.extend(skipped.into_iter().map(|((_, name), file)| {
        let message = format!("`{name}` is not a language tag, so its messages are skipped");
        let help = Some("name a locale as in `locales/en` or `locales/pt-BR.ftl`".into());
        Diagnostic { help, ..Diagnostic::in_file(Rule::UnknownName, file, message).into_warning() }
    }));
    (locales, diagnostics)
}

/// The `name` of `locales/name/…` or `locales/name.ftl`.
pub(crate) fn locale_name(path: &str) -> &str {
    let inner = path.split_once('/').map_or(path, |(_, inner)| inner);
    let folder = inner.split_once('/').map(|(folder, _)| folder);
    folder.or_else(|| without_extension(inner, ".ftl")).unwrap_or(inner)
}

pub(super) fn assemble(
    mut found: BTreeMap<LanguageIdentifier, Files>,
    default: &LanguageIdentifier,
) -> (Locales, Vec<Diagnostic>) {
    let default = tags::best(default, &Vec::from_iter(found.keys())).unwrap_or(default).clone();
    found.entry(default.clone()).or_default();
    let needed: Vec<_> =
        tags::lineage(&default, &Vec::from_iter(found.keys())).into_iter().cloned().collect();
    // A locale is read after those that it falls back to.
    let mut found = Vec::from_iter(found);
    found.sort_by_key(|(tag, _)| (!needed.contains(tag), tags::precision(tag)));

    let (mut catalogues, mut diagnostics) = (Vec::new(), Vec::new());
    let (mut default_catalogue, mut optional_files) = (None, BTreeSet::new());
    let mut message_count = 0;
    for (tag, files) in found {
        if !needed.contains(&tag) {
            optional_files.extend(files.iter().map(|(name, _)| name.clone()));
        }
        let fallbacks = catalogue::chain(&tag, &default, &catalogues);
        let empty = Catalogue { tag, fallbacks, ..Catalogue::default() };
        let catalogue = Arc::new(fill(empty, files, &mut message_count, &mut diagnostics));
        if catalogue.tag == default {
            default_catalogue = Some(catalogue.clone());
        }
        catalogues.push(catalogue);
    }
    catalogues.sort_by(|a, b| a.tag.cmp(&b.tag));
    let locales = Locales {
        catalogues: catalogues.into(),
        default: default_catalogue.unwrap_or_default(),
        optional_files: optional_files.into(),
    };
    (locales, diagnostics)
}

pub(super) fn built_in() -> &'static Arc<Catalogue> {
    static CATALOGUE: LazyLock<Arc<Catalogue>> = LazyLock::new(|| {
        let name = SmolStr::new_static("builtin/messages.ftl");
        let files = vec![(name.clone(), Ok(TextFile::new(name, BUILT_IN)))];
        let empty = Catalogue { tag: parse_tag("en").unwrap_or_default(), ..Catalogue::default() };
        Arc::new(fill(empty, files, &mut 0, &mut Vec::new()))
    });
    &CATALOGUE
}

/// `message_count` is of all locales so far.
fn fill(
    mut catalogue: Catalogue,
    files: Files,
    message_count: &mut usize,
    diagnostics: &mut Vec<Diagnostic>,
) -> Catalogue {
    let mut read = BTreeMap::<SmolStr, (TextFile, Vec<Fault>)>::new();
    for (shown, file) in files {
        let Ok(file) = file.map_err(|errors| diagnostics.extend(errors)) else { continue };
        let mut faults = Vec::new();
        for (name, entry) in entry::read(&file, &mut faults) {
            *message_count += entry.parts.len();
            if *message_count > limits::MESSAGES {
                let message =
                    format!("the locales are past the limit of {} messages", limits::MESSAGES);
                faults.push(Fault::new(Rule::Limit, entry.span, message));
                break;
            }
            let layer_of = |other: &SmolStr| -> Layer {
                read.get(other).map_or(file.layer, |(other, _)| other.layer)
            };
            match catalogue.entries.get(&name) {
                Some(first) if layer_of(&first.location.file) == file.layer => {
                    let message = format!("`{name}` is already defined, at {}", first.location);
                    faults.push(Fault::new(Rule::DuplicateName, entry.span, message));
                }
                _ => drop(catalogue.entries.insert(name, entry)),
            }
        }
        read.insert(shown, (file, faults));
    }
    for (shown, fault) in verify::verify(&mut catalogue) {
        read.entry(shown).and_modify(|(_, faults)| faults.push(fault));
    }
    diagnostics.extend(read.into_values().flat_map(|(file, faults)| file.diagnostics(faults)));
    catalogue
}
