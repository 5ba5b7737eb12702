//! Every name in a project's files, and what each stands for.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::notes::Search;
use super::symbol::{Category, Mention, Symbol};
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::document::Document;
use crate::compile::report::Site;
use crate::model::{RowType, Type};
use crate::{Keyword, Locales, SourceFile, Sources, Span, TextFile};

/// A stretch of one of a project's files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Occurrence {
    /// The file.
    pub file: SmolStr,
    /// The text in it.
    pub span: Span,
}

/// What one compile found of a project's names. It is whole even if the project has errors.
#[derive(Debug, Default)]
pub struct Index {
    pub(super) sources: Sources,
    /// It takes in the data files that scenarios load, which may be too large to read on each key.
    pub(super) has_loaded_files: bool,
    pub(super) listed: Vec<SourceFile>,
    /// The project's own screen files.
    pub(super) documents: Vec<Arc<Document>>,
    /// By [`Site::file`]: the built-in screen files, the project's, and then its other files.
    pub(super) files: Vec<(SmolStr, TextFile)>,
    pub(super) built_in_files: usize,
    /// In reading order.
    pub(super) mentions: Vec<Mention>,
    /// Where each symbol is declared. A message has a place in each locale, the default one first.
    pub(super) declared: FxHashMap<Symbol, Vec<Site>>,
    /// What is declared in place of a built-in.
    pub(super) overrides: FxHashSet<Symbol>,
    pub(super) types: FxHashMap<Symbol, Type>,
    /// The parameters of each screen, and the arguments of each action.
    pub(super) signatures: FxHashMap<Symbol, Arc<RowType>>,
    pub(super) searches: Vec<Search>,
    pub(super) locales: Locales,
    /// The stacks, from the bottom up.
    pub(super) stacks: Vec<SmolStr>,
}

impl Index {
    /// Takes the notes of a `checker` that has run.
    pub(in crate::compile) fn fill(
        &mut self,
        checker: &mut Checker,
        listed: &[SourceFile],
        documents: &[Arc<Document>],
    ) {
        let mut notes = checker.notes.take().unwrap_or_default();
        let project = &checker.project;
        let mut index = Self {
            sources: project.sources.clone(),
            has_loaded_files: self.has_loaded_files,
            listed: listed.to_vec(),
            documents: documents.to_vec(),
            files: checker.documents.iter().map(|it| (it.name.clone(), it.file.clone())).collect(),
            built_in_files: checker.documents.len() - documents.len(),
            locales: project.locales.clone(),
            stacks: project.stacks.names().map(SmolStr::new).collect(),
            ..Self::default()
        };
        for &space in Space::ALL {
            for (_, declared) in checker.declarations.of(space).iter() {
                let symbol = Symbol::global(space, &declared.name);
                index.overrides.extend(declared.overrides.then(|| symbol.clone()));
                notes.add(index.mention(declared.site, symbol).declaring());
            }
        }
        for (_, data) in project.variables.iter() {
            notes.types.insert(Symbol::global(Space::Data, &data.name), data.ty.clone());
        }
        let screens = checker.declarations.of(Space::Screen).names().zip(&checker.parameters);
        let screens = screens.map(|(name, shape)| (Symbol::global(Space::Screen, name), shape));
        let actions = project.actions.iter().map(|(id, action)| {
            (Symbol::global(Space::Action, project.actions.name(id)), &action.arguments)
        });
        index.signatures = screens.chain(actions).map(|(of, shape)| (of, shape.clone())).collect();
        index.add_other_files(checker, &mut notes);
        for mention in notes.mentions.iter().filter(|mention| mention.declares) {
            index.declared.entry(mention.symbol.clone()).or_default().push(mention.site);
        }
        notes.mentions.sort_by_key(|mention| (mention.site.file, mention.site.span.start));
        *self = Self {
            mentions: notes.mentions,
            types: notes.types,
            searches: notes.searches,
            ..index
        };
    }

    pub(super) fn mention(&self, site: Site, symbol: Symbol) -> Mention {
        Mention::within(&self.files[site.file].1.text, site, symbol)
    }

    pub(super) fn position(&self, file: &str) -> Option<usize> {
        self.files
            .iter()
            .rposition(|(name, _)| name == file)
            .filter(|at| *at >= self.built_in_files)
    }

    /// The text that was read from one of the project's files.
    pub fn text(&self, file: &str) -> Option<&TextFile> {
        Some(&self.files[self.position(file)?].1)
    }

    /// What is at `offset`, with what the text spells before what it only implies.
    pub(super) fn at(&self, file: &str, offset: u32) -> Vec<&Mention> {
        let Some(file) = self.position(file) else { return Vec::new() };
        let first = self.mentions.partition_point(|mention| mention.site.file < file);
        let before = self.mentions[first..]
            .iter()
            .take_while(|mention| mention.site.file == file && mention.site.span.start <= offset);
        // `$row` and `$value` are declared by no text of their own.
        let mut found: Vec<_> = before
            .filter(|it| offset <= it.site.span.end && (it.is_spelled || !it.declares))
            .collect();
        found.sort_by_key(|mention| !mention.is_spelled);
        found
    }

    /// Those of `sites` that are in the project's own files, each once.
    pub(super) fn occurrences(&self, sites: impl Iterator<Item = Site>) -> Vec<Occurrence> {
        let mut seen = FxHashSet::default();
        let own = sites.filter(|site| site.file >= self.built_in_files && seen.insert(*site));
        own.map(|site| Occurrence { file: self.files[site.file].0.clone(), span: site.span })
            .collect()
    }

    /// Where what is at `offset` is declared. From a widget's name, that is its message.
    pub fn definitions(&self, file: &str, offset: u32) -> Vec<Occurrence> {
        let here = self.at(file, offset);
        let has_use = here.iter().any(|mention| !mention.declares);
        let asked = || here.iter().filter(|it| it.declares != has_use).map(|it| &it.symbol);
        let mut found = self.occurrences(asked().flat_map(|symbol| self.declarations(symbol)));
        for media in asked().filter(|symbol| symbol.category == Category::Media) {
            let path = crate::resolve_path("media", &media.name);
            let listed = self.listed.iter().rfind(|listed| Some(&listed.path) == path.as_ref());
            let file = listed.map(|listed| self.sources.shown_path(listed.layer, &listed.path));
            found.extend(file.map(|file| Occurrence { file, span: Span::default() }));
        }
        found
    }

    /// A scenario's path may mean any widget of that name.
    fn declarations(&self, symbol: &Symbol) -> Vec<Site> {
        if symbol.category != Category::Widget || symbol.home.is_some() {
            return self.declared.get(symbol).cloned().unwrap_or_default();
        }
        let is_alike = |it: &Symbol| it.category == symbol.category && it.name == symbol.name;
        let alike = self.mentions.iter().filter(|it| it.declares && is_alike(&it.symbol));
        alike.map(|mention| mention.site).collect()
    }

    /// Each use of what is at `offset`, in reading order.
    pub fn references(&self, file: &str, offset: u32, with_declarations: bool) -> Vec<Occurrence> {
        let here = self.at(file, offset);
        let has_spelled = here.iter().any(|mention| mention.is_spelled);
        let asked: Vec<_> = here.iter().filter(|it| it.is_spelled == has_spelled).collect();
        let found = self.mentions.iter().filter(|mention| {
            (with_declarations || !mention.declares)
                && asked.iter().any(|asked| asked.symbol == mention.symbol)
        });
        self.occurrences(found.map(|mention| mention.site))
    }

    /// The declared names of one category, in no order.
    pub(super) fn names(&self, category: Category) -> impl Iterator<Item = &SmolStr> {
        self.declared.keys().filter(move |it| it.category == category).map(|symbol| &symbol.name)
    }
}
