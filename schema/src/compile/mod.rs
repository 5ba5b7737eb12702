//! The compiler: a project's files in, a checked [`Project`] and diagnostics out.

mod allow;
mod atlas;
mod builtin;
mod checker;
mod constant;
mod data;
mod declarations;
mod document;
pub mod editor;
mod expression;
mod font;
mod graph;
mod hotkey;
mod inputs;
mod look;
mod media;
mod messages;
mod node;
mod outline;
mod precedent;
mod report;
mod rows;
mod screen;
mod stack;
#[cfg(test)]
mod tests;
mod variable;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use self::builtin::BASE;
use self::checker::Checker;
use self::document::{Author, Document};
pub use self::inputs::Inputs;
use self::media::{FontFiles, Media};
pub use self::outline::{Named, Origin, Outline};
use self::precedent::Precedent;
use crate::locale::{self, Locales};
use crate::model::Project;
use crate::{Config, Diagnostic, Diagnostics, FileKind, Layer, Rule, Sources, TextFile};

/// What a compile gives.
#[derive(Clone, Debug)]
pub struct Compiled {
    /// The project, if a game can run it. A broken translation is an error that leaves it able to.
    pub project: Option<Arc<Project>>,
    /// Every fault found.
    pub diagnostics: Diagnostics,
    /// The text files that were read.
    pub inputs: Inputs,
}

/// Compiles and checks a project, once. A [`Compiler`] does it again for less.
pub fn compile(sources: &Sources) -> Compiled {
    Compiler::new().compile(sources)
}

/// Compiles a project again and again. It parses only the files that have changed, and if they
/// changed only inside screens, it checks only the screens that are written in them.
#[derive(Debug, Default)]
pub struct Compiler {
    /// By the name that diagnostics give them.
    documents: FxHashMap<(Layer, SmolStr), ReadDocument>,
    /// The settings, if they were sound, and what they were read from.
    config: Option<(Inputs, Config)>,
    locales: Option<LoadedLocales>,
    fonts: FontFiles,
    precedent: Option<Precedent>,
    opens_every_image: bool,
}

/// A screen file, and the bytes that it was read from.
type ReadDocument = (Arc<[u8]>, Arc<Document>);

#[derive(Debug)]
struct LoadedLocales {
    from: (Inputs, Vec<Option<SmolStr>>),
    locales: Locales,
    faults: Vec<Diagnostic>,
}

impl Compiler {
    /// A compiler that has read nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Has it also warn of each image that is named and cannot be shown. That reads them all, which
    /// a game leaves until they are drawn.
    #[must_use]
    pub fn opening_every_image(self) -> Self {
        Self { opens_every_image: true, precedent: None, ..self }
    }

    /// Compiles and checks a project. The result is the same as that of [`compile`].
    pub fn compile(&mut self, sources: &Sources) -> Compiled {
        self.run(sources, None)
    }

    /// The same, and also what each name in the project's files stands for.
    pub fn index(&mut self, sources: &Sources) -> (Compiled, editor::Index) {
        let mut index = editor::Index::default();
        (self.run(sources, Some(&mut index)), index)
    }

    fn run(&mut self, sources: &Sources, index: Option<&mut editor::Index>) -> Compiled {
        let mut diagnostics = BASE.diagnostics.clone();
        let files = sources.files(&mut diagnostics);
        let (inputs, excess) = Inputs::read(sources, &files);
        if let Some(fault) = excess.or_else(|| (!inputs.has_screen_file()).then(no_screen_file)) {
            diagnostics.push(fault);
            return Compiled { project: None, diagnostics, inputs };
        }
        let config = self.load_config(sources, &inputs, &mut diagnostics);
        let own = self.read_documents(sources, &inputs, &mut diagnostics);
        let (locales, locale_faults) = self.load_locales(sources, &inputs, &config);
        let documents: Vec<&Document> =
            BASE.documents.iter().copied().chain(own.iter().map(Arc::as_ref)).collect();

        let has_unread_file = own.len() < inputs.of(FileKind::Declarations).count();
        let start = || {
            let mut media = Media::new(sources, &files, self.fonts.clone());
            media.opens_every_image = self.opens_every_image;
            let mut checker = Checker::new(&documents, Some(&BASE), media);
            checker.project.sources = sources.clone();
            checker
        };
        let precedent = self.precedent.as_ref().filter(|_| index.is_none());
        let revised = precedent.and_then(|precedent| {
            let (revision, mut checker) = (precedent.revision(&files, &inputs, &own)?, start());
            checker.revise(&revision).then_some((checker, None))
        });
        let (mut checker, groundwork) = revised.unwrap_or_else(|| {
            let mut checker = start();
            checker.report.has_unread_file = has_unread_file;
            (checker.project.config, checker.project.locales) = (config, locales);
            checker.notes = index.is_some().then(Box::default);
            let groundwork = checker.run();
            (checker, Some(groundwork))
        });
        if let Some(index) = index {
            index.fill(&mut checker, &files, &own);
        }

        let is_faultless = checker.is_faultless();
        let media = checker.media.facts;
        self.fonts = media.fonts.clone();
        checker.report.finish(&mut diagnostics);
        let (tolerated, fatal): (Vec<_>, Vec<_>) =
            locale_faults.into_iter().partition(|fault| checker.project.locales.tolerates(fault));
        diagnostics.extend(fatal);
        let runs = !diagnostics.has_errors();
        let mut translations = Diagnostics::new();
        checker.tolerated.finish(&mut translations);
        // A widget that fails the default locale too is reported once.
        let is_reported = |fault: &Diagnostic| {
            diagnostics
                .iter()
                .any(|other| other.rule == fault.rule && other.location == fault.location)
        };
        let translations: Vec<_> =
            translations.into_iter().filter(|fault| !is_reported(fault)).collect();
        diagnostics.extend(tolerated.into_iter().chain(translations));
        let (project, footprints) = (runs.then(|| Arc::new(checker.project)), checker.footprints);
        if let Some(project) = project.clone().filter(|_| is_faultless) {
            let earlier = self.precedent.take().map(|precedent| precedent.groundwork);
            let frames = own.iter().map(|it| (it.name.clone(), it.frame.clone())).collect();
            self.precedent = groundwork.or(earlier).map(|groundwork| {
                let inputs = inputs.clone();
                Precedent { files, inputs, frames, media, groundwork, project, footprints }
            });
        }
        Compiled { project, diagnostics, inputs }
    }

    /// The outline of `sources`, which are what was last compiled.
    pub fn outline(&self, sources: &Sources) -> Outline {
        let mut documents: Vec<_> = self.documents.values().map(|(_, read)| read.clone()).collect();
        documents.sort_by(|a, b| (a.author, &a.name).cmp(&(b.author, &b.name)));
        let files = sources.files(&mut Diagnostics::new());
        let messages = files.iter().filter(|file| file.kind == FileKind::Messages);
        let texts = messages.filter_map(|file| sources.text(file.layer, &file.path).ok());
        Outline::new(documents, texts.collect())
    }

    fn read_documents(
        &mut self,
        sources: &Sources,
        inputs: &Inputs,
        diagnostics: &mut Diagnostics,
    ) -> Vec<Arc<Document>> {
        let mut earlier = std::mem::take(&mut self.documents);
        let mut documents = Vec::new();
        for (file, contents) in inputs.of(FileKind::Declarations) {
            let key = (file.layer, sources.shown_path(file.layer, &file.path));
            let name = &key.1;
            let read = match (contents, earlier.remove(&key)) {
                (Err(error), _) => Err(error.diagnostic(name).into()),
                (Ok(bytes), Some(same)) if same.0 == *bytes => Ok(same),
                (Ok(bytes), earlier) => TextFile::decode(name.clone(), bytes).map(|text| {
                    let document = match earlier.and_then(|(_, read)| Arc::into_inner(read)) {
                        Some(earlier) => earlier.read_again(text),
                        None => Document::read(text, name.clone(), Author::Layer(file.layer)),
                    };
                    (bytes.clone(), Arc::new(document))
                }),
            };
            match read {
                Ok((bytes, document)) => {
                    documents.push(document.clone());
                    self.documents.insert(key, (bytes, document));
                }
                Err(errors) => diagnostics.extend(errors),
            }
        }
        documents
    }

    fn load_config(
        &mut self,
        sources: &Sources,
        inputs: &Inputs,
        diagnostics: &mut Diagnostics,
    ) -> Config {
        if let Some((_, config)) =
            self.config.as_ref().filter(|(from, _)| from.agree_on(inputs, FileKind::Config))
        {
            return config.clone();
        }
        let mut faults = Diagnostics::new();
        let config = read_config(sources, inputs, &mut faults);
        self.config = faults.is_empty().then(|| (inputs.clone(), config.clone()));
        diagnostics.extend(faults);
        config
    }

    fn load_locales(
        &mut self,
        sources: &Sources,
        inputs: &Inputs,
        config: &Config,
    ) -> (Locales, Vec<Diagnostic>) {
        let layers = sources.layers().map(|layer| sources.overlay_name(layer).cloned()).collect();
        let unchanged = self.locales.take().filter(|LoadedLocales { from, .. }| {
            from.1 == layers
                && from.0.agree_on(inputs, FileKind::Messages)
                && from.0.agree_on(inputs, FileKind::Config)
        });
        let loaded = self.locales.insert(unchanged.unwrap_or_else(|| {
            let (locales, faults) = locale::load(sources, config);
            LoadedLocales { from: (inputs.clone(), layers), locales, faults }
        }));
        (loaded.locales.clone(), loaded.faults.clone())
    }
}

/// The settings are the project's own: an overlay's `menuet.toml` changes nothing.
fn read_config(sources: &Sources, inputs: &Inputs, diagnostics: &mut Diagnostics) -> Config {
    let Some((file, contents)) =
        inputs.of(FileKind::Config).find(|(file, _)| file.layer == Layer::PROJECT)
    else {
        return Config::default();
    };
    let name = sources.shown_path(file.layer, &file.path);
    let bytes = contents.as_ref().map_err(|error| error.diagnostic(&name).into());
    match bytes.and_then(|bytes| TextFile::decode(name, bytes)) {
        Ok(text) => Config::read(&text, diagnostics),
        Err(errors) => {
            diagnostics.extend(errors);
            Config::default()
        }
    }
}

fn no_screen_file() -> Diagnostic {
    Diagnostic {
        help: Some("a project keeps its screens in `screens`, in files that end in `.kdl`".into()),
        ..Diagnostic::in_file(Rule::MissingFile, "screens", "there is no screen file")
    }
}
