//! What is wrong with a project, and where.

mod fix;
mod list;
mod render;
mod rule;
mod suggest;

use std::fmt;
use std::ops::Range;

use smol_str::SmolStr;

pub use fix::Fix;
use fix::Remedy;
pub use list::Diagnostics;
pub use render::{Coloring, printable};
pub use rule::{Allowed, Rule};
pub use suggest::nearest;

/// A stretch of one file's text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// The span as a range that indexes the file's text.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of a later one.
    pub fn to(self, later: Self) -> Self {
        Self { start: self.start, end: later.end }
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

crate::keywords! {
    /// How much a fault matters.
    pub enum Severity {
        /// Fails `menuet check`.
        Error = "error",
        /// Fails `menuet check` only with `--deny-warnings`.
        Warning = "warning",
    }
}

/// A place in a project's file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Location {
    /// The file, relative to the project, with forward slashes.
    pub file: SmolStr,
    /// The line, from 1.
    pub line: u32,
    /// The column, from 1, in characters.
    pub column: u32,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", printable(&self.file), self.line, self.column)
    }
}

/// The line that holds a fault, cut around it if it is long.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    /// The text, without its line end.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub fault: Range<usize>,
}

/// One fault in a project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Its kind.
    pub rule: Rule,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// What to do about it, where that is known.
    pub help: Option<String>,
    /// Where it is.
    pub location: Location,
    /// The text at that place.
    pub excerpt: Excerpt,
    /// How to mend it, where that is known.
    pub fix: Option<Box<Fix>>,
}

impl Diagnostic {
    /// An error in a file as a whole, with no text to show.
    pub fn in_file(rule: Rule, file: impl Into<SmolStr>, message: impl Into<String>) -> Self {
        Self {
            rule,
            severity: Severity::Error,
            message: message.into(),
            help: None,
            location: Location { file: file.into(), line: 1, column: 1 },
            excerpt: Excerpt::default(),
            fix: None,
        }
    }

    /// The same fault, as a warning.
    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }
}

impl std::error::Error for Diagnostic {}

/// A fault in one file's text, before it is turned into lines and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub rule: Rule,
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    pub remedy: Option<Box<Remedy>>,
}

impl Fault {
    pub fn new(rule: Rule, span: impl Into<Span>, message: impl Into<String>) -> Self {
        Self { rule, span: span.into(), message: message.into(), help: None, remedy: None }
    }

    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// It is mended by writing `text` in place of `span`.
    pub fn with_fix(self, span: impl Into<Span>, text: impl Into<String>) -> Self {
        let remedy =
            Remedy::Replace(Fix { span: span.into(), text: text.into(), is_certain: true });
        Self { remedy: Some(Box::new(remedy)), ..self }
    }

    /// It is mended by writing `meant` in place of the word `written`.
    pub fn respelled(self, written: &str, meant: &str, is_certain: bool) -> Self {
        let remedy = Remedy::Respell { written: written.into(), meant: meant.into(), is_certain };
        Self { remedy: Some(Box::new(remedy)), ..self }
    }

    /// Offers the candidate nearest to `name` as the help. With none near, the help stays.
    pub fn suggest<S: AsRef<str>>(self, name: &str, among: impl IntoIterator<Item = S>) -> Self {
        let Some(near) = nearest(name, among) else { return self };
        let near = near.as_ref();
        let fault = self.with_help(format!("did you mean `{near}`?"));
        // Only letter case, or `_` for `-`, leaves no doubt.
        fault.respelled(name, near, suggest::fold(name) == suggest::fold(near))
    }

    /// Offers the word nearest to `name`, or else lists them all.
    pub fn suggest_or_list(self, name: &str, words: &[&str]) -> Self {
        self.with_help(format!("use one of `{}`", words.join("`, `"))).suggest(name, words)
    }
}
