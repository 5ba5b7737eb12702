//! A project's errors, over its last good screens.

use menuet_schema::{Diagnostic, printable};
use serde::Serialize;

use super::Overlay;
use crate::Menus;

/// How many errors fit on the screen.
const SHOWN: usize = 4;

#[derive(Serialize)]
struct Shown {
    place: String,
    message: String,
    help: String,
    before: String,
    fault: String,
    after: String,
}

impl From<&Diagnostic> for Shown {
    fn from(error: &Diagnostic) -> Self {
        let (text, fault, at) = (&error.excerpt.text, error.excerpt.fault.clone(), &error.location);
        let piece =
            |piece: Option<&str>| printable(piece.unwrap_or_default()).replace(' ', "\u{a0}");
        Self {
            place: format!("{}:{}:{}", printable(&at.file), at.line, at.column),
            message: printable(&error.message),
            help: printable(error.help.as_deref().unwrap_or_default()),
            before: piece(text.get(..fault.start).map(str::trim_start)),
            after: piece(text.get(fault.end..)),
            fault: piece(text.get(fault)),
        }
    }
}

impl Menus {
    /// Makes the overlay show the present errors, or go.
    pub(crate) fn show_errors(&mut self) {
        self.overlays
            .errors
            .take()
            .iter_mut()
            .for_each(|old| old.remove_glyphs(&mut self.draw.textures));
        self.tree.reordered = true;
        let errors = &self.reloader.errors;
        let is_wanted = self.overlays.shows_errors && errors.has_errors();
        self.overlays.errors =
            is_wanted.then(|| Overlay::new(include_str!("errors.kdl"))).flatten();
        if let Some(overlay) = &mut self.overlays.errors {
            overlay
                .set("errors", &errors.errors().take(SHOWN).map(Shown::from).collect::<Vec<_>>());
            overlay.set("total", &errors.errors().count());
            overlay.set("running", &!self.reloader.is_stand_in);
        }
    }
}
