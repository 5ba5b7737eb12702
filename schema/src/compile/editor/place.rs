//! Asks the compiler what would do in place of a probe, and spells each answer for that place.

use smol_str::{SmolStr, format_smolstr};

use super::complete::{Completion, Sort};
use super::describe::type_words;
use super::fit;
use super::index::Index;
use super::notes::Notes;
use super::offers::{Offer, Offers};
use super::probe::{Asks, MARK, Probe};
use super::symbol::{Category, Symbol};
use super::words::{self, Block};
use crate::compile::builtin::BASE;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::document::Document;
use crate::compile::media::Media;
use crate::language::Query;
use crate::model::Function;
use crate::name::is_in_name;
use crate::source::without_extension;
use crate::syntax::{Caret, Node};
use crate::{Keyword, Sources};

const IMAGE_FILES: &[&str] = &[".png", ".jpg", ".jpeg", ".webp"];
const FONT_FILES: &[&str] = &[".ttf", ".otf", ".ttc"];

pub(super) fn offers_of<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Vec<Offer> {
    names.into_iter().filter_map(|name| Offer::new(MARK, name.as_ref())).collect()
}

/// Where a probe stands.
pub(super) struct Place<'p> {
    pub index: &'p Index,
    pub caret: &'p Caret<'p>,
    pub probe: &'p Probe,
    pub node: &'p Node,
    pub outer: &'p [&'p Node],
    pub offset: usize,
}

impl Place<'_> {
    pub fn named(&self, category: Category, sign: &str, reach: usize) -> Vec<Offer> {
        let offer = |name: &SmolStr| Offer {
            text: format_smolstr!("{sign}{name}"),
            reach,
            category: Some(category),
            ty: None,
        };
        let names = self.index.sorted_names(category).into_iter();
        names.filter(|name| !name.starts_with('-')).map(offer).collect()
    }

    /// Runs the checker over `document` and the other files as they were last read.
    ///
    /// One that `is_part` of its file goes before the whole, so that its declaration is the one kept.
    fn check(&self, document: &Document, is_part: bool) -> (Offers, Vec<Offer>) {
        let others = self.index.documents.iter().filter(|it| is_part || it.name != document.name);
        let own = [document].into_iter().chain(others.map(|it| &**it));
        let mut documents: Vec<&Document> = BASE.documents.iter().copied().chain(own).collect();
        documents.sort_by_key(|document| document.author);
        // No file is read.
        let sources = Sources::default();
        let media = Media::new(&sources, &self.index.listed, Default::default());
        let mut checker = Checker::new(&documents, Some(&BASE), media);
        // The handlers of a `push` are for the results of its screen.
        let opens = |node: &&Node| node.title().or_else(|| node.property("confirm")?.word());
        let built = self.outer.iter().chain([&self.node]).filter_map(opens).collect();
        let mut notes = Notes::default();
        notes.offers = Some(Offers { built, ..Offers::default() });
        checker.notes = Some(Box::new(notes));
        checker.report.suggestions = Some(Default::default());
        checker.run();
        let offers = checker.notes.and_then(|notes| notes.offers).unwrap_or_default();
        (offers, checker.report.suggestions.unwrap_or_default().0)
    }

    pub fn in_screens(&self, document: &Document, is_part: bool) -> Vec<Completion> {
        let (Offers { mut found, category, data, takes_tokens, .. }, mut suggested) =
            self.check(document, is_part);
        let asks = self.probe.asks;
        found.extend(self.unchecked_values());
        match category {
            Some(Category::Message) => suggested = self.named(Category::Message, "", 0),
            Some(Category::Top(Space::Token)) if asks != Asks::Node => {
                suggested = self.named(Category::Top(Space::Token), "@", 1);
            }
            Some(_) => suggested.sort_by(|a, b| a.text.cmp(&b.text)),
            None => {}
        }
        for mut offer in suggested {
            offer.category = match category {
                Some(Category::Top(Space::Sprite)) if offer.text.contains('.') => {
                    Some(Category::Media)
                }
                Some(Category::Top(Space::Component)) if self.node.name == "extend" => None,
                _ => category,
            };
            found.push(offer);
        }
        match asks {
            Asks::Node => found.extend(offers_of(fit::further_nodes(self.outer))),
            Asks::Operand => {
                // The probe has a `$` that the text lacks.
                found.iter_mut().for_each(|offer| offer.reach = 0);
                if self.caret.is_quoted {
                    found.extend(self.named(Category::Top(Space::Token), "@", 0));
                    found.extend(offers_of(Function::NAMES.iter().chain(Query::NAMES)));
                    found.extend(offers_of(["true", "false"]));
                }
            }
            // Defaults and rows are plain data.
            Asks::Value if Block::inside(self.outer) != Block::Variables => {
                let tokens = takes_tokens.then(|| self.named(Category::Top(Space::Token), "@", 0));
                let is_whole = self.caret.typed.len() == self.probe.typed;
                found.extend(tokens.into_iter().flatten());
                found.extend(data.into_iter().filter(|_| is_whole));
            }
            _ => {}
        }
        found.retain(|offer| asks != Asks::Node || fit::node_fits(&offer.text, self.outer));
        found.into_iter().filter_map(|offer| self.completion(offer)).collect()
    }

    /// The values for places where the checker takes any text.
    fn unchecked_values(&self) -> Vec<Offer> {
        let target = self.node.title().filter(|_| self.node.name == "set");
        match (self.probe.asks, self.property(), target.as_deref()) {
            (Asks::Value, None, Some("$ui.theme")) => {
                self.named(Category::Top(Space::Theme), "", 0)
            }
            (Asks::Value, None, Some("$ui.locale")) => {
                offers_of(self.index.locales.catalogues().iter().map(|it| it.tag().to_string()))
            }
            _ => Vec::new(),
        }
    }

    /// The property whose value is at the caret.
    pub fn property(&self) -> Option<&str> {
        let start = self.caret.token.start as u32 + 1;
        let property = self.node.properties().find(|it| it.value.span.start == start)?;
        Some(property.name)
    }

    fn is_wanted_file(&self, path: &str) -> bool {
        let is_font = matches!(self.node.name.as_str(), "font" | "locale");
        let endings = if is_font && self.property().is_none() { FONT_FILES } else { IMAGE_FILES };
        endings.iter().any(|ending| without_extension(path, ending).is_some())
    }

    pub fn completion(&self, offer: Offer) -> Option<Completion> {
        let Offer { text: name, reach, category, ty } = offer;
        let start = self.offset.checked_sub(self.probe.typed + reach)?;
        let symbol = category.map(|it| Symbol::global(it, name.trim_start_matches(['$', '@'])));
        let sort = category.map_or(Sort::Word, Sort::Name);
        let mut it = Completion::new(&name, sort, (start..self.offset).into());
        it.detail = ty.map(|ty| type_words(&ty)).or(symbol.map(|it| self.index.summary(&it)));
        match self.probe.asks {
            Asks::Node if category.is_none() => {
                (it.sort, it.doc) = (Sort::Node, words::node_doc(&name, self.outer));
            }
            Asks::Node => {}
            Asks::Property if self.node.property(&name).is_some() => return None,
            Asks::Property => {
                let is_own = category.is_none();
                it.sort = Sort::Property;
                it.doc =
                    is_own.then(|| words::property_doc(&name, self.node, self.outer)).flatten();
                if self.probe.text != MARK {
                    it.text = format_smolstr!("{name}=");
                }
            }
            _ if category == Some(Category::Media) && !self.is_wanted_file(&name) => return None,
            Asks::Operand if let Some(doc) = words::function_doc(&name) => {
                (it.sort, it.doc, it.text) =
                    (Sort::Function, Some(doc), format_smolstr!("{name}("));
            }
            Asks::Term if category.is_none() => it.doc = words::state_field_doc(&name),
            _ => {
                it.doc = words::value_doc(&name, self.property(), self.node);
                let is_bare = |c: char| is_in_name(c) || "$@.#+".contains(c);
                let is_number = name.parse::<f64>().is_ok();
                let needs_quotes = !name.chars().all(is_bare)
                    || name.starts_with(|c: char| c.is_ascii_digit()) && !is_number;
                if needs_quotes && !self.caret.is_quoted {
                    it.text = format_smolstr!("\"{name}\"");
                } else if name.starts_with('#') && self.caret.is_quoted {
                    return None;
                }
            }
        }
        Some(it)
    }
}
