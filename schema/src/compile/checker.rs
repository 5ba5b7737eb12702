//! One run of the compiler: what it has made so far, and the order of its passes.

use std::sync::Arc;

use super::builtin::Base;
use super::declarations::Declarations;
use super::document::{Author, Document};
use super::editor::Notes;
use super::expression::{Frames, Scope};
use super::look::{TokenUse, Tokens};
use super::media::Media;
use super::precedent::{Groundwork, Revision};
use super::report::{Report, Site};
use super::screen::{Build, Components, Extensions, Flow, Footprint};
use crate::model::{Project, RowType};
use crate::{Rule, Span, limits};

/// How many bytes can be copied, or names compared, for the cost of one term.
pub(super) const ITEMS_PER_TERM: usize = 32;

pub(super) struct Checker<'a> {
    /// The built-in ones first.
    pub documents: &'a [&'a Document],
    /// The built-ins, compiled already. There are none while they themselves are compiled.
    pub base: Option<&'a Base>,
    pub declarations: Declarations<'a>,
    /// Each of its tables is in the order of the same one of `declarations`.
    pub project: Project,
    pub report: Report<'a>,
    pub media: Media<'a>,
    pub tokens: Tokens,
    /// Filled while the built-ins themselves are compiled.
    pub built_in_token_uses: Vec<TokenUse>,
    /// The parameters of each screen.
    pub parameters: Vec<Arc<RowType>>,
    pub components: Components<'a>,
    pub extensions: Extensions<'a>,
    /// Where the text being read is written.
    pub scope: Scope,
    pub frames: Frames,
    /// The screen being built.
    pub build: Build<'a>,
    pub flow: Flow,
    /// For each screen so far, unless it came with the built-ins.
    pub footprints: Vec<Option<Arc<Footprint>>>,
    /// Errors that fail a check, but that a game can run with.
    pub tolerated: Report<'a>,
    /// What names stand for, if an editor asked.
    pub notes: Option<Box<Notes>>,
    pub terms_left: usize,
}

impl<'a> Checker<'a> {
    pub fn new(documents: &'a [&'a Document], base: Option<&'a Base>, media: Media<'a>) -> Self {
        Self {
            documents,
            base,
            declarations: base.map(|base| base.declarations.clone()).unwrap_or_default(),
            project: base.map(|base| base.project.clone()).unwrap_or_default(),
            report: Report::new(documents),
            media,
            tokens: Tokens::default(),
            built_in_token_uses: Vec::new(),
            parameters: Vec::new(),
            components: Components::default(),
            extensions: Extensions::default(),
            scope: Scope::default(),
            frames: Frames::default(),
            build: Build::default(),
            flow: Flow::default(),
            footprints: Vec::new(),
            tolerated: Report::new(documents),
            notes: None,
            terms_left: limits::PROJECT_TERMS,
        }
    }

    /// Each pass needs only those before it.
    pub fn run(&mut self) -> Groundwork {
        self.declare_all();
        self.compile_hotkeys();
        self.compile_sprites();
        self.compile_fonts();
        self.compile_data();
        self.compile_actions();
        self.compile_custom_kinds();
        self.compile_parameters();
        self.compile_stacks();
        self.compile_tokens();
        self.compile_animations();
        self.compile_styles();
        let (tokens, parameters) = (self.tokens.clone(), self.parameters.clone());
        let groundwork = Groundwork { tokens, parameters, terms_left: self.terms_left };
        self.compile_all_screens(None);
        groundwork
    }

    pub fn compile_all_screens(&mut self, revision: Option<&Revision>) {
        self.apply_extensions();
        self.measure_components();
        self.compile_screens(revision);
        self.check_results();
    }

    /// Whether the passes have had nothing to report, not even a warning.
    pub fn is_faultless(&self) -> bool {
        self.report.raised + self.tolerated.raised == 0
    }

    /// `span`, in the file being read.
    pub fn at(&self, span: Span) -> Site {
        Site { file: self.scope.file, span }
    }

    pub fn author(&self, file: usize) -> Author {
        self.documents[file].author
    }

    pub fn is_built_in(&self, file: usize) -> bool {
        self.author(file) == Author::BuiltIn
    }

    /// Whether the project started with what `file` declares.
    pub fn is_compiled(&self, file: usize) -> bool {
        self.base.is_some() && self.is_built_in(file)
    }

    /// Starts to read a top-level declaration in `file`.
    pub fn enter(&mut self, file: usize) {
        self.scope = Scope { file, ..Scope::default() };
        self.frames.clear();
    }

    /// Notes that the text being read depends on the declaration at `site`.
    pub fn depend_on(&mut self, site: Site) {
        if self.is_built_in(self.scope.file) && !self.is_built_in(site.file) {
            self.report.culprit = Some(site);
        }
    }

    /// The same as [`spend`](Self::spend), for work that only compares or copies `items`.
    pub fn scan(&mut self, items: usize, site: Site) -> bool {
        self.spend(items / ITEMS_PER_TERM, site)
    }

    /// Counts work against the project's limit, and says whether to do it.
    pub fn spend(&mut self, terms: usize, site: Site) -> bool {
        match self.terms_left.checked_sub(terms) {
            Some(left) => self.terms_left = left,
            None => {
                let message = format!(
                    "with everything written out, the project is past the limit of {} values",
                    limits::PROJECT_TERMS
                );
                self.report.error(Rule::Limit, site, message);
                (self.terms_left, self.report.is_closed) = (0, true);
            }
        }
        !self.report.is_closed
    }
}
