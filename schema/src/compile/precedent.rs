//! What a compile with no fault leaves for the next, so that an edit costs only its own screens.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::checker::Checker;
use super::document::Document;
use super::inputs::Inputs;
use super::look::Tokens;
use super::media::MediaFacts;
use super::screen::Footprint;
use crate::model::{Project, RowType};
use crate::{FileKind, SourceFile};

/// All that screens are compiled against, the project aside.
#[derive(Clone, Debug, Default)]
pub(super) struct Groundwork {
    /// Its places are those of the text as it was. They are read only to report a fault.
    pub tokens: Tokens,
    pub parameters: Vec<Arc<RowType>>,
    /// What was left of the project's limit before the first screen.
    pub terms_left: usize,
}

#[derive(Debug)]
pub(super) struct Precedent {
    pub files: Vec<SourceFile>,
    pub inputs: Inputs,
    /// The name and the [frame](Document::frame) of each screen file.
    pub frames: Vec<(SmolStr, Arc<str>)>,
    pub media: MediaFacts,
    pub groundwork: Groundwork,
    pub project: Arc<Project>,
    /// For each screen, unless it came with the built-ins.
    pub footprints: Vec<Option<Arc<Footprint>>>,
}

/// The way from a precedent to the present files.
pub(super) struct Revision<'a> {
    pub precedent: &'a Precedent,
    /// The names of the files that differ, which they do only inside screens.
    pub edited: FxHashSet<&'a SmolStr>,
}

impl Precedent {
    /// `None` if anything changed that a screen could depend on, media aside.
    pub fn revision<'a>(
        &'a self,
        files: &[SourceFile],
        inputs: &Inputs,
        documents: &'a [Arc<Document>],
    ) -> Option<Revision<'a>> {
        let frames = documents.iter().map(|it| (&it.name, &it.frame));
        let holds = self.files == files
            && self.inputs.agree_on(inputs, FileKind::Config)
            && self.inputs.agree_on(inputs, FileKind::Messages)
            && self.frames.iter().map(|(name, frame)| (name, frame)).eq(frames)
            && documents.iter().all(|document| document.faults.is_empty());
        holds.then(|| {
            let pairs =
                self.inputs.of(FileKind::Declarations).zip(inputs.of(FileKind::Declarations));
            let edited = documents.iter().zip(pairs).filter(|(_, (old, new))| old.1 != new.1);
            Revision { precedent: self, edited: edited.map(|(it, _)| &it.name).collect() }
        })
    }
}

impl Revision<'_> {
    /// The footprint of the screen at `index`, if none of its widgets is in an edited file.
    pub fn untouched(&self, index: usize) -> Option<&Arc<Footprint>> {
        let footprint = self.precedent.footprints[index].as_ref();
        footprint.filter(|it| it.files.iter().all(|file| !self.edited.contains(file)))
    }
}

impl Checker<'_> {
    /// Does what [`run`](Self::run) would, and says whether it did. If not, it is of no more use.
    pub fn revise(&mut self, revision: &Revision) -> bool {
        let Precedent { media, groundwork, project, .. } = revision.precedent;
        if !self.media.agrees_with(media) {
            return false;
        }
        let sources = std::mem::take(&mut self.project.sources);
        self.project = Project { sources, ..Project::clone(project) };
        self.declare_all();
        Groundwork {
            tokens: self.tokens,
            parameters: self.parameters,
            terms_left: self.terms_left,
        } = groundwork.clone();
        self.compile_all_screens(Some(revision));
        self.is_faultless()
    }
}
