//! Gathers faults: each once, in a file that the designer can change.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::document::{Author, Document};
use super::editor::Suggestions;
use crate::diagnostic::Fault;
use crate::{Diagnostic, Diagnostics, Rule, Span, limits};

/// Faults are not found in reading order, so more are held than are shown.
const HELD_PER_FILE: usize = 10 * limits::FAULTS_PER_FILE;

/// Names compared in all searches for suggestions, past which there are no more.
const CANDIDATES: usize = 200_000;

/// A place in one of the documents being compiled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Site {
    pub file: usize,
    pub span: Span,
}

struct Held {
    fault: Fault,
    /// The name that it says is not declared.
    missing: Option<SmolStr>,
    /// Text that, if it is at fault itself, is the cause of this.
    causes: Vec<Site>,
    is_warning: bool,
}

pub(super) struct Report<'a> {
    documents: &'a [&'a Document],
    held: Vec<Vec<Held>>,
    /// How many more faults each file may hold.
    room: Vec<usize>,
    seen: FxHashSet<(Site, Rule)>,
    /// Names that broken text was probably meant to declare.
    doubtful: FxHashSet<SmolStr>,
    candidates_left: usize,
    /// How many faults were raised, repeats included.
    pub raised: usize,
    /// The project's text that built-in text last depended on, which answers for its faults.
    pub culprit: Option<Site>,
    /// A file could not be read, and may declare any name.
    pub has_unread_file: bool,
    /// Work was cut short, so further faults would only be its effects.
    pub is_closed: bool,
    /// If an editor asked, candidates are gathered here and never searched.
    pub suggestions: Option<Suggestions>,
}

impl<'a> Report<'a> {
    pub fn new(documents: &'a [&'a Document]) -> Self {
        Self {
            documents,
            held: documents.iter().map(|_| Vec::new()).collect(),
            room: vec![HELD_PER_FILE; documents.len()],
            seen: FxHashSet::default(),
            doubtful: FxHashSet::default(),
            candidates_left: CANDIDATES,
            raised: 0,
            culprit: None,
            has_unread_file: false,
            is_closed: false,
            suggestions: None,
        }
    }

    pub fn error(&mut self, rule: Rule, site: Site, message: impl Into<String>) -> Raised<'_> {
        self.raised += 1;
        let (mut site, mut message) = (site, message.into());
        if let Some(culprit) = self.culprit
            && self.documents[site.file].author == Author::BuiltIn
        {
            message = format!("this does not fit the built-in screens and styles: {message}");
            site = culprit;
        }
        let is_dropped = self.is_full(site.file) || !self.seen.insert((site, rule));
        let (room, candidates_left) = (&mut self.room[site.file], &mut self.candidates_left);
        let suggestions = &mut self.suggestions;
        if is_dropped || suggestions.is_some() {
            return Raised { held: None, room, candidates_left, suggestions };
        }
        *room -= 1;
        let held = &mut self.held[site.file];
        held.push(Held {
            fault: Fault::new(rule, site.span, message),
            missing: None,
            causes: Vec::new(),
            is_warning: false,
        });
        Raised { held: held.last_mut(), room, candidates_left, suggestions }
    }

    /// Reports that no `what` is called `name`.
    pub fn unknown(&mut self, site: Site, what: &str, name: &str) -> Raised<'_> {
        let mut raised =
            self.error(Rule::UnknownName, site, format!("there is no {what} `{name}`"));
        if let Some(held) = &mut raised.held {
            held.missing = Some(name.trim_start_matches(['$', '@']).into());
        }
        raised
    }

    /// Reports that the `what` at `site` has the name of the one at `first`.
    pub fn duplicate(&mut self, site: Site, what: &str, name: &str, first: Site) {
        // An overlay answers for its clash with what it is inserted ahead of.
        let author = |site: Site| self.documents[site.file].author;
        let is_ahead = author(first).is_overlay() && author(first) > author(site);
        let (site, first) = if is_ahead { (first, site) } else { (site, first) };
        let first = self.documents[first.file].file.location(first.span.start);
        self.error(Rule::DuplicateName, site, format!("there is already {what} called `{name}`"))
            .help(format!("the other is at {first}; rename or remove one of them"));
    }

    /// Keeps quiet about uses of `name`, whose declaration is at fault.
    pub fn doubt(&mut self, name: SmolStr) {
        self.doubtful.insert(name);
    }

    pub fn is_full(&self, file: usize) -> bool {
        self.is_closed || self.room[file] == 0
    }

    pub fn finish(self, diagnostics: &mut Diagnostics) {
        let is_excused = |name: &SmolStr| {
            self.has_unread_file
                || name.split('.').chain([name.as_str()]).any(|part| self.doubtful.contains(part))
        };
        let is_at_fault = |site: &Site| {
            [Rule::UnknownProperty, Rule::WrongType]
                .iter()
                .any(|rule| self.seen.contains(&(*site, *rule)))
        };
        for (document, held) in self.documents.iter().zip(self.held) {
            let found = held.into_iter().filter(|held| {
                !held.missing.as_ref().is_some_and(is_excused)
                    && !held.causes.iter().any(is_at_fault)
            });
            let (mut errors, mut warnings) = (document.faults.clone(), Vec::new());
            for held in found {
                if held.is_warning { &mut warnings } else { &mut errors }.push(held.fault);
            }
            diagnostics.extend(document.file.diagnostics(errors));
            let warnings = document.file.diagnostics(warnings);
            diagnostics.extend(warnings.into_iter().map(Diagnostic::into_warning));
        }
    }
}

/// A fault just raised, to add help to. One that is not kept costs no search.
pub(super) struct Raised<'r> {
    held: Option<&'r mut Held>,
    /// How many more faults its file may hold.
    room: &'r mut usize,
    candidates_left: &'r mut usize,
    suggestions: &'r mut Option<Suggestions>,
}

impl Raised<'_> {
    pub fn help(mut self, help: impl Into<String>) -> Self {
        if let Some(held) = &mut self.held {
            held.fault.help = Some(help.into());
        }
        self
    }

    /// Takes the help and the fix of a fault that was found elsewhere.
    pub fn just_as(self, fault: Fault) {
        if let Some(held) = self.held {
            (held.fault.help, held.fault.remedy) = (fault.help, fault.remedy);
        }
    }

    /// Drops it if any of `causes` turns out to be at fault.
    pub fn unless(mut self, causes: Vec<Site>) -> Self {
        if let Some(held) = &mut self.held {
            held.causes = causes;
        }
        self
    }

    /// Makes it a warning, which leaves the project able to run.
    pub fn warning_if(self, is_warning: bool) {
        let Some(held) = self.held else { return };
        held.is_warning = is_warning;
        // Or warnings could fill a file, and leave no room for its errors.
        *self.room += usize::from(is_warning);
    }

    /// As many of `all` as may still be searched for `name`.
    fn candidates<S: AsRef<str>>(
        &mut self,
        name: &str,
        all: impl IntoIterator<Item = S>,
    ) -> Vec<S> {
        if let Some(suggestions) = self.suggestions {
            suggestions.add(name, all);
            return Vec::new();
        }
        let most = if self.held.is_some() { *self.candidates_left } else { 0 };
        let candidates: Vec<S> = all.into_iter().take(most).collect();
        *self.candidates_left -= candidates.len();
        candidates
    }

    /// Offers the candidate nearest to `name`. With none near, the help stays.
    pub fn suggest<S: AsRef<str>>(
        mut self,
        name: &str,
        among: impl IntoIterator<Item = S>,
    ) -> Self {
        let candidates = self.candidates(name, among);
        if let Some(held) = &mut self.held {
            held.fault = held.fault.clone().suggest(name, candidates);
        }
        self
    }

    /// It is mended by writing `meant` in place of the word `written`.
    pub fn respell(mut self, written: &str, meant: &str) -> Self {
        if let Some(held) = &mut self.held {
            held.fault = held.fault.clone().respelled(written, meant, true);
        }
        self
    }

    /// Offers the word nearest to `name`, or else lists the first of them.
    pub fn offer<S: AsRef<str>>(mut self, name: &str, words: impl IntoIterator<Item = S>) -> Self {
        const LISTED: usize = 24;
        let words = self.candidates(name, words);
        let listed: Vec<&str> = words.iter().take(LISTED).map(S::as_ref).collect();
        let more = if words.len() > LISTED { " …" } else { "" };
        match listed[..] {
            [] => self,
            [only] => self.help(format!("use `{only}`")),
            _ => self.help(format!("use one of `{}`{more}", listed.join("`, `"))),
        }
        .suggest(name, &words)
    }
}

/// "`a`", "`a` and `b`", "`a`, `b` and `c`".
pub(super) fn enumerate<S: AsRef<str>>(names: &[S]) -> String {
    let names: Vec<&str> = names.iter().map(S::as_ref).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("`{}` and `{last}`", rest.join("`, `")),
        _ => format!("`{}`", names.concat()),
    }
}
