//! What a `screen` says of itself: its canvas, its draft, and who opens it.

use super::properties::Deferred;
use crate::compile::checker::Checker;
use crate::language::Special;
use crate::syntax::Literal;

impl Checker<'_> {
    pub(super) fn set_screen_specials(&mut self, deferred: &Deferred) {
        for (special, (literal, scope)) in &deferred.specials {
            self.within(scope, |checker| match special {
                Special::Canvas => checker.build.screen.canvas = checker.canvas(literal),
                Special::Fit => checker.build.screen.fit = checker.keyword(literal),
                Special::Entry => checker.build.screen.entry = checker.truth(literal) == Some(true),
                Special::Edits => checker.add_edits(literal),
                _ => {}
            });
        }
    }

    /// A patch's prefixes add to the screen's, so that two overlays can each have their own.
    fn add_edits(&mut self, literal: &Literal) {
        let prefixes =
            self.constant(literal, "the names of data, or of groups of it", |_| literal.word());
        let (site, mut edits) = (self.at(literal.span), self.build.screen.edits.clone());
        for word in prefixes.unwrap_or_default().split_whitespace() {
            let prefix = word.strip_prefix('$').unwrap_or(word);
            let under = self.shared_under(prefix, site);
            if under.is_empty() {
                self.unknown_prefix(prefix, self.word_at(site, word));
            }
            self.spend(under.len(), site);
            edits.extend(
                under.into_iter().filter(|data| self.project.variables[*data].ty.is_scalar()),
            );
        }
        edits.sort_by_key(|data| data.index());
        edits.dedup();
        self.build.screen.edits = edits;
    }
}
