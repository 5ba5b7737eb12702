//! The names in the files beside the screens: messages, data files and scenarios.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::index::Index;
use super::notes::Notes;
use super::symbol::{Category, Symbol};
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::report::Site;
use crate::locale::{Tag, TagKind};
use crate::model::{RowType, Type};
use crate::sample::Place;
use crate::{DataFile, FileKind, Layer, Span};

/// Adds what one file names to the notes.
pub(super) struct Reader<'r, 'a> {
    pub index: &'r Index,
    pub checker: &'r Checker<'a>,
    pub notes: &'r mut Notes,
    pub file: usize,
}

impl Index {
    pub(super) fn add_other_files(&mut self, checker: &Checker, notes: &mut Notes) {
        let mut widgets = FxHashMap::<SmolStr, Vec<Symbol>>::default();
        for mention in notes.mentions.iter().filter(|it| it.declares) {
            if mention.symbol.category == Category::Widget {
                widgets
                    .entry(mention.symbol.name.clone())
                    .or_default()
                    .push(mention.symbol.clone());
            }
        }
        let mut pending: Vec<_> =
            self.listed.iter().rev().map(|it| (it.layer, it.path.clone(), it.kind)).collect();
        let mut message_files = FxHashMap::default();
        while let Some((layer, path, kind)) = pending.pop() {
            let Some(file) = self.add_file(layer, &path, kind) else { continue };
            let mut reader = Reader { index: self, checker, notes, file };
            match kind {
                FileKind::Messages => {
                    reader.tags();
                    message_files.insert(self.files[file].0.clone(), file);
                }
                FileKind::Scenarios => {
                    let loaded =
                        reader.scenarios(&widgets).into_iter().filter(|_| self.has_loaded_files);
                    pending.extend(loaded.map(|path| (layer, path, FileKind::Sample)));
                }
                _ => reader.data_file(),
            }
        }
        let mut catalogues: Vec<_> = self.locales.catalogues().iter().collect();
        catalogues.sort_by_key(|catalogue| catalogue.tag() != self.locales.default_locale());
        for (name, file, span, declares) in catalogues.into_iter().flat_map(|it| it.names()) {
            let Some(&file) = message_files.get(file) else { continue };
            let mention =
                self.mention(Site { file, span }, Symbol::global(Category::Message, name));
            notes.add(if declares { mention.declaring() } else { mention });
        }
    }

    fn add_file(&mut self, layer: Layer, path: &str, kind: FileKind) -> Option<usize> {
        let name = self.sources.shown_path(layer, path);
        let is_read = matches!(kind, FileKind::Messages | FileKind::Scenarios | FileKind::Sample);
        if !is_read || kind == FileKind::Sample && self.position(&name).is_some() {
            return None;
        }
        self.files.push((name, self.sources.text(layer, path).ok()?));
        Some(self.files.len() - 1)
    }
}

impl Reader<'_, '_> {
    pub fn add(&mut self, span: Span, symbol: Symbol) {
        self.notes.add(self.index.mention(Site { file: self.file, span }, symbol));
    }

    /// Adds the field of `shape` that is named at `span`.
    pub fn add_field(&mut self, span: Span, shape: &RowType, name: &str) {
        if let Some(symbol) = self.notes.field(shape, name) {
            self.add(span, symbol);
        }
    }

    fn tags(&mut self) {
        let text = &self.index.files[self.file].1.text;
        for tag in Tag::all(text) {
            let space = if tag.kind == TagKind::Prompt { Space::Hotkey } else { Space::Style };
            if self.checker.declarations.of(space).id(&tag.name).is_some() {
                self.add(tag.name_range().into(), Symbol::global(space, &tag.name));
            }
        }
    }

    fn data_file(&mut self) {
        let Ok(data) = DataFile::read(self.index.files[self.file].1.clone()) else { return };
        self.group(data.root(), "");
        for (screen, span, place) in
            data.root().field(DataFile::PARAMS).into_iter().flat_map(Place::fields)
        {
            self.add(span, Symbol::global(Space::Screen, screen));
            if let Some(parameters) =
                self.index.signatures.get(&Symbol::global(Space::Screen, screen))
            {
                self.row(place, parameters);
            }
        }
    }

    /// A table of shared data whose paths start with `prefix`.
    fn group(&mut self, group: &Place, prefix: &str) {
        for (key, span, place) in group.fields() {
            let path = format!("{prefix}{key}");
            match self.checker.project.variables.get(&path) {
                Some(data) => {
                    self.add(span, Symbol::global(Space::Data, &path));
                    self.rows(place, &data.ty);
                }
                None => self.group(place, &format!("{path}.")),
            }
        }
    }

    fn rows(&mut self, list: &Place, ty: &Type) {
        if let Type::List(shape) = ty {
            list.rows().iter().for_each(|row| self.row(row, shape));
        }
    }

    fn row(&mut self, row: &Place, shape: &RowType) {
        for (name, span, place) in row.fields() {
            self.add_field(span, shape, name);
            if let Some(field) = shape.position(name) {
                self.rows(place, &shape.fields[field].ty);
            }
        }
    }
}
