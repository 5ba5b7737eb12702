//! All that is wrong with a project, in reading order.

use std::ops::Deref;

use super::{Diagnostic, Location, Rule, Severity};
use crate::limits;

/// Diagnostics sorted by place, each once, with at most [`limits::FAULTS_PER_FILE`] for a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(transparent)]
pub struct Diagnostics(Vec<Diagnostic>);

impl Diagnostics {
    /// An empty list.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a diagnostic. A full file gives up its last warning, or else its last error.
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let Err(place) = self.0.binary_search_by(|held| order(held).cmp(&order(&diagnostic)))
        else {
            return;
        };
        let file = &diagnostic.location.file;
        let first = self.0.partition_point(|held| held.location.file < *file);
        let held = self.0[first..].partition_point(|held| held.location.file == *file);
        self.0.insert(place, diagnostic);
        if held == limits::FAULTS_PER_FILE {
            let of_file = &self.0[first..=first + held];
            let warning = of_file.iter().rposition(|held| held.severity == Severity::Warning);
            self.0.remove(first + warning.unwrap_or(held));
        }
    }

    /// The errors, without the warnings.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.iter().filter(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// Whether any is an error.
    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }
}

fn order(diagnostic: &Diagnostic) -> (&Location, Severity, Rule, &str) {
    (&diagnostic.location, diagnostic.severity, diagnostic.rule, &diagnostic.message)
}

impl std::error::Error for Diagnostics {}

impl Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        diagnostics.into_iter().for_each(|diagnostic| self.push(diagnostic));
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(diagnostics: I) -> Self {
        let mut list = Self::new();
        list.extend(diagnostics);
        list
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl IntoIterator for Diagnostics {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Diagnostics {
    type Item = &'a Diagnostic;
    type IntoIter = std::slice::Iter<'a, Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(file: &str, line: u32) -> Diagnostic {
        let mut diagnostic = Diagnostic::in_file(Rule::Syntax, file, "broken");
        diagnostic.location.line = line;
        diagnostic
    }

    #[test]
    fn sorts_by_place_and_drops_repeats() {
        let list = Diagnostics::from_iter([at("b", 1), at("a", 9), at("a", 2), at("a", 9)]);
        assert_eq!(*list, [at("a", 2), at("a", 9), at("b", 1)]);
    }

    #[test]
    fn keeps_the_first_hundred_of_each_file() {
        let all = (1..=150).rev().flat_map(|line| [at("a", line), at("b", line)]);
        let list = Diagnostics::from_iter(all);
        assert_eq!((list.len(), &list[99], &list[199]), (200, &at("a", 100), &at("b", 100)));
    }

    #[test]
    fn warnings_never_crowd_out_an_error() {
        let mut list: Diagnostics = (1..=150).map(|line| at("a", line).into_warning()).collect();
        assert!(!list.has_errors());
        list.push(at("a", 200));
        assert!(list.has_errors());
        assert_eq!(list.len(), 100);
    }
}
