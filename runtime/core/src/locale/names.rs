//! What each locale calls itself.

use std::sync::Arc;

use menuet_schema::locale::{Catalogue, LANGUAGE_NAME, Message};
use smol_str::{SmolStr, ToSmolStr, format_smolstr};

/// A tag and its name on each line.
const NAMES: &str = include_str!("names.txt");

/// Its name, with its region or script where `all` has another of its language.
pub(super) fn own_name(catalogue: &Catalogue, all: &[Arc<Catalogue>]) -> SmolStr {
    if let Some(Message::Plain(name)) = catalogue.message(LANGUAGE_NAME, None) {
        return name.into();
    }
    let (language, tag) = (catalogue.tag().language, catalogue.tag().to_smolstr());
    let is_alone = all.iter().filter(|other| other.tag().language == language).count() == 1;
    let exact = listed(&tag).filter(|_| !is_alone || catalogue.tag().script.is_some());
    match (exact, listed(language.as_str()), tag.split_once('-')) {
        (Some(name), ..) => name.into(),
        (_, Some(name), Some((_, rest))) if !is_alone => format_smolstr!("{name} ({rest})"),
        (_, Some(name), _) => name.into(),
        _ => tag,
    }
}

fn listed(tag: &str) -> Option<&'static str> {
    NAMES.lines().find_map(|line| line.strip_prefix(tag)?.strip_prefix(' '))
}
