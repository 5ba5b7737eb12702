//! Errors over the screens. They are menus of their own, which no project can break.

use menuet_schema::{Diagnostic, MemorySource, printable};
use serde::Serialize;

use crate::draw::{Batch, Quad, QuadKind, Revision, TextureFormat, TextureId};
use crate::{Menus, Options};

/// How many errors fit on the screen.
const SHOWN: usize = 4;

pub(super) struct Overlay {
    menus: Box<Menus>,
    /// Its glyphs as an image in our draw list, and the revision that they are from.
    glyphs: Option<(TextureId, Revision)>,
}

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
        if let Some((glyphs, _)) = self.reloader.overlay.take().and_then(|overlay| overlay.glyphs) {
            self.draw.textures.remove(glyphs);
        }
        self.tree.reordered = true;
        if !self.reloader.shows_errors || !self.reloader.errors.has_errors() {
            return;
        }
        let files = MemorySource::new().with("screens/errors.kdl", include_str!("errors.kdl"));
        let shown: Vec<Shown> = self.reloader.errors.errors().take(SHOWN).map(Into::into).collect();
        let overlay = Self::with_options(files, Options::repeatable()).and_then(|mut menus| {
            menus.set("errors", &shown)?;
            menus.set("total", &self.reloader.errors.errors().count())?;
            menus.set("running", &!self.reloader.is_stand_in)?;
            Ok(Overlay { menus: Box::new(menus), glyphs: None })
        });
        debug_assert!(overlay.is_ok(), "{:?}", overlay.as_ref().err());
        self.reloader.overlay = overlay.ok();
    }

    pub(crate) fn update_error_overlay(&mut self) {
        if let Some(Overlay { menus, .. }) = &mut self.reloader.overlay {
            menus.set_window_size(self.window.size[0], self.window.size[1]);
            self.tree.reordered |= menus.update(0.0);
        }
    }

    /// Adds the overlay to the end of a draw list that was just laid out afresh.
    pub(crate) fn paint_errors(&mut self) {
        let Some(mut overlay) = self.reloader.overlay.take() else { return };
        let list = overlay.menus.draw_list();
        if let Some((old, _)) = overlay.glyphs.take_if(|(_, revision)| *revision != list.revision())
        {
            self.draw.textures.remove(old);
        }
        if let Some(masks) = list.textures().get(TextureId::MASKS) {
            let white = || masks.texels().iter().flat_map(|coverage| [*coverage; 4]).collect();
            let (image, _) = *overlay.glyphs.get_or_insert_with(|| {
                (
                    self.draw.textures.add(TextureFormat::Rgba, masks.size(), white()),
                    list.revision(),
                )
            });
            let spaces: Vec<_> =
                list.spaces().iter().map(|space| self.add_fixed_space(*space)).collect();
            let quads = self.draw.quads.edit_all(self.draw.revision);
            let start = quads.len() as u32;
            quads.extend(list.quads().iter().filter(|quad| quad.kind != QuadKind::EMPTY).map(
                |quad| Quad {
                    kind: if quad.kind == QuadKind::GLYPH { QuadKind::IMAGE } else { quad.kind },
                    space: spaces[quad.space as usize],
                    ..*quad
                },
            ));
            self.draw.batches.push(Batch { quads: start..quads.len() as u32, image });
        }
        self.reloader.overlay = Some(overlay);
    }
}
