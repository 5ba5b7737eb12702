//! Gives something another name everywhere, or says why that cannot be done safely.
//!
//! The renamed project is compiled, and every name in it must mean what it meant before.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{SmolStr, format_smolstr};

use super::index::{Index, Occurrence};
use super::notes::Search;
use super::symbol::{Category, Mention, Symbol};
use crate::compile::Compiler;
use crate::compile::declarations::Space;
use crate::compile::report::Site;
use crate::{Location, Rule, Sources, Span};

/// Why something keeps its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The caret is on a word of the language, a value or a file's name.
    #[error("there is nothing here that the project declares")]
    Nothing,
    /// The runtime, or a built-in screen, asks for it by this name.
    #[error("`{0}` is built in, or is asked for by that name")]
    BuiltIn(SmolStr),
    /// The new name cannot be written everywhere that a name can.
    #[error(
        "`{0}` cannot be a name: start with a letter, and go on with letters, digits, `-` and `_`"
    )]
    NoName(SmolStr),
    /// The new name is in use.
    #[error("`{0}` is taken")]
    Taken(SmolStr),
    /// Text that cannot be rewritten may stand for it.
    #[error("the text at {1} may stand for `{0}`, and cannot be changed along with it")]
    Unsure(SmolStr, Location),
    /// Some text would come to mean something else, or nothing.
    #[error("that would change what the text at {0} stands for")]
    Changes(Location),
    /// Stacks of one `order` go by their names.
    #[error("that would change the order of the stacks: give each an `order`")]
    Reorders,
    /// The project would have this error.
    #[error("that would break {0}: {1}")]
    Breaks(Location, String),
}

/// A change of name.
#[derive(Debug)]
pub struct Renaming {
    /// Each text to take out, and what to write there.
    pub edits: BTreeMap<Occurrence, SmolStr>,
    /// The project as it is after them.
    pub sources: Sources,
}

/// The new whole name of each symbol that gets one.
type Names = FxHashMap<Symbol, SmolStr>;

fn whole_name(symbol: &Symbol, own_name: &str) -> SmolStr {
    format_smolstr!("{}{own_name}", &symbol.name[..symbol.name.len() - symbol.own_name().len()])
}

impl Index {
    /// The text at `offset` that a rename would replace.
    pub fn renamable(&self, file: &str, offset: u32) -> Result<Span, Refusal> {
        let mention = self.spelled_at(file, offset)?;
        self.check_own(&mention.symbol).map(|()| mention.own_site().span)
    }

    fn spelled_at(&self, file: &str, offset: u32) -> Result<&Mention, Refusal> {
        self.at(file, offset).into_iter().find(|it| it.is_spelled).ok_or(Refusal::Nothing)
    }

    /// Renames what is at `offset`. Messages that go by its name are renamed with it.
    ///
    /// The project must have no errors, since they may hide uses.
    pub fn rename(&self, file: &str, offset: u32, name: &str) -> Result<Renaming, Refusal> {
        let name = name.trim().trim_start_matches(['$', '@']);
        let is_word = matches!(name, "true" | "false" | "null" | "inf" | "nan" | "none");
        let is_whole = crate::compile::expression::name_length(name) == name.len();
        if is_word || !is_whole || !name.starts_with(char::is_alphabetic) {
            return Err(Refusal::NoName(name.into()));
        }
        let mut compiler = Compiler::new();
        let whole = Self::of_sound(&mut compiler, &self.sources, true)?;
        let mut names = whole.sharing_text(whole.spelled_at(file, offset)?, name);
        names.retain(|symbol, new| symbol.name != *new);
        whole.check_names(&names)?;
        let trial = Self::of_sound(&mut compiler, &whole.renaming(&names).sources, false)?;
        let messages = whole.messages_following(&trial);
        whole.check_names(&messages)?;
        names.extend(messages);
        let renaming = whole.renaming(&names);
        whole.check_meanings(&Self::of_sound(&mut compiler, &renaming.sources, true)?, &names)?;
        Ok(renaming)
    }

    fn of_sound(
        compiler: &mut Compiler,
        sources: &Sources,
        has_loaded_files: bool,
    ) -> Result<Self, Refusal> {
        let mut index = Self { has_loaded_files, ..Self::default() };
        let diagnostics = compiler.run(sources, Some(&mut index)).diagnostics;
        // Until the messages follow, a widget may find one that needs other variables.
        match diagnostics.errors().find(|error| error.rule != Rule::MissingVariable) {
            Some(error) => Err(Refusal::Breaks(error.location.clone(), error.message.clone())),
            None => Ok(index),
        }
    }

    /// The messages that widgets find by name, where in `renamed` they look for another key.
    fn messages_following(&self, renamed: &Self) -> Names {
        let following = |(before, after): (&Search, &Search)| {
            let (old, new) = (&before.keys[before.found?], after.keys.get(before.found?)?);
            (old != new).then(|| (Symbol::global(Category::Message, old), new.clone()))
        };
        self.searches.iter().zip(&renamed.searches).filter_map(following).collect()
    }

    /// All that must take `name` along with `first`, since one word names them: in
    /// `keybind jump`, a widget and a hotkey.
    fn sharing_text(&self, first: &Mention, name: &str) -> Names {
        let mut names = Names::from_iter([(first.symbol.clone(), whole_name(&first.symbol, name))]);
        loop {
            let spelled = || self.mentions.iter().filter(|mention| mention.is_spelled);
            let renamed = spelled().filter(|mention| names.contains_key(&mention.symbol));
            let (sites, count) =
                (FxHashSet::from_iter(renamed.map(Mention::own_site)), names.len());
            let sharing = spelled().filter(|mention| sites.contains(&mention.own_site()));
            names.extend(sharing.map(|it| (it.symbol.clone(), whole_name(&it.symbol, name))));
            if names.len() == count {
                return names;
            }
        }
    }

    fn location(&self, site: Site) -> Location {
        self.files[site.file].1.location(site.span.start)
    }

    /// Whether the runtime gives this name a meaning, or the built-ins declare it.
    fn is_built_in(&self, symbol: &Symbol) -> bool {
        let name = symbol.name.as_str();
        let is_theirs = |site: &Site| site.file < self.built_in_files;
        self.overrides.contains(symbol)
            || self.declared.get(symbol).is_some_and(|sites| sites.iter().any(is_theirs))
            || match symbol.category {
                Category::Top(Space::Screen) => {
                    name == "main" && self.names(Category::Top(Space::Stack)).next().is_none()
                }
                Category::Top(Space::Stack) => {
                    name == "main" && !self.declared.contains_key(symbol)
                }
                Category::Top(Space::Data) => name.starts_with("ui."),
                Category::Message => name.starts_with("ui-"),
                Category::Top(Space::Font) => name == "body",
                Category::Top(Space::Sprite) => name.starts_with("prompt-"),
                _ => false,
            }
    }

    fn check_own(&self, symbol: &Symbol) -> Result<(), Refusal> {
        let is_implied = |it: &Mention| it.declares && !it.is_spelled && it.symbol == *symbol;
        if self.is_built_in(symbol) || self.mentions.iter().any(is_implied) {
            return Err(Refusal::BuiltIn(symbol.name.clone()));
        }
        self.declared.contains_key(symbol).then_some(()).ok_or(Refusal::Nothing)
    }

    fn check_names(&self, names: &Names) -> Result<(), Refusal> {
        let mut symbols: Vec<&Symbol> = names.keys().collect();
        symbols.sort_by_key(|symbol| &symbol.name);
        let unsure =
            |symbol: &Symbol, site| Refusal::Unsure(symbol.name.clone(), self.location(site));
        for &symbol in &symbols {
            self.check_own(symbol)?;
            let other = Symbol { name: names[symbol].clone(), ..symbol.clone() };
            if self.is_built_in(&other) || self.declared.contains_key(&other) {
                return Err(Refusal::Taken(other.name));
            }
            let any_widget = Symbol::global(Category::Widget, &symbol.name);
            if symbol.category == Category::Widget
                && let Some(path) = self.mentions.iter().find(|it| it.symbol == any_widget)
            {
                return Err(unsure(symbol, path.site));
            }
        }
        symbols.retain(|symbol| symbol.category.may_be_computed());
        self.computed_use(&symbols).map_or(Ok(()), |(symbol, site)| Err(unsure(symbol, site)))
    }

    fn renaming(&self, names: &Names) -> Renaming {
        let mut edits = BTreeMap::new();
        for mention in self.mentions.iter().filter(|mention| mention.is_spelled) {
            let Some(name) = names.get(&mention.symbol) else { continue };
            let renamed = Symbol { name: name.clone(), ..mention.symbol.clone() };
            let places = self.occurrences([mention.own_site()].into_iter());
            edits.extend(places.into_iter().map(|place| (place, renamed.own_name().into())));
        }
        let mut sources = self.sources.clone();
        let ordered: Vec<(&Occurrence, &SmolStr)> = edits.iter().collect();
        for of_file in ordered.chunk_by(|a, b| a.0.file == b.0.file) {
            let Some(file) = self.text(&of_file[0].0.file) else { continue };
            let (mut text, mut copied) = (String::new(), 0);
            for (place, name) in of_file {
                let kept = file.text.get(copied..place.span.start as usize);
                text.extend([kept.unwrap_or_default(), name]);
                copied = place.span.end as usize;
            }
            // A screen file knows only the name that it is shown by.
            let mut listed = self.listed.iter().map(|it| (it.layer, &it.path));
            let place =
                listed.find(|(layer, path)| sources.shown_path(*layer, path) == of_file[0].0.file);
            let (layer, path) = place.unwrap_or((file.layer, &file.path));
            sources.edit(layer, path.clone(), text + &file.text[copied..]);
        }
        Renaming { edits, sources }
    }

    /// Checks that `renamed` names the same things in the same places.
    fn check_meanings(&self, renamed: &Self, names: &Names) -> Result<(), Refusal> {
        let new_name = |symbol: &Symbol| names.get(symbol).unwrap_or(&symbol.name).clone();
        let (mut homes, mut after) = (FxHashMap::default(), renamed.mentions.iter());
        for before in &self.mentions {
            let is_same = after.next().is_some_and(|after| {
                let (old, new) = (&before.symbol, &after.symbol);
                (old.category, new_name(old)) == (new.category, new.name.clone())
                    && *homes.entry(old.home).or_insert(new.home) == new.home
            });
            if !is_same {
                return Err(Refusal::Changes(self.location(before.site)));
            }
        }
        if let Some(extra) = after.next() {
            return Err(Refusal::Changes(renamed.location(extra.site)));
        }
        let stacks = self.stacks.iter().map(|name| new_name(&Symbol::global(Space::Stack, name)));
        if stacks.eq(renamed.stacks.iter().cloned()) { Ok(()) } else { Err(Refusal::Reorders) }
    }
}
