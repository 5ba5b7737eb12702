//! Menus of our own, drawn over a project's: its errors, and the inspector. No project can break them.

mod errors;
mod inspector;
mod readout;

use menuet_schema::MemorySource;

pub(crate) use inspector::InspectorState;

use crate::draw::{Batch, Quad, QuadKind, TextureFormat, TextureId, Textures};
use crate::{Menus, Options};

#[derive(Default)]
pub(crate) struct Overlays {
    /// Whether errors are drawn over the screens.
    pub shows_errors: bool,
    errors: Option<Overlay>,
    pub inspector: Option<InspectorState>,
}

struct Overlay {
    menus: Box<Menus>,
    /// Its glyphs as an image in our draw list, and the revision that they are from.
    glyphs: Option<(TextureId, crate::draw::Revision)>,
}

impl Overlay {
    fn new(screens: &'static str) -> Option<Self> {
        let menus = Menus::with_options(
            MemorySource::new().with("screens/main.kdl", screens),
            Options::repeatable(),
        );
        debug_assert!(menus.is_ok(), "{:?}", menus.as_ref().err());
        Some(Self { menus: Box::new(menus.ok()?), glyphs: None })
    }

    fn set(&mut self, path: &str, value: &impl serde::Serialize) {
        let result = self.menus.set(path, value);
        debug_assert!(result.is_ok(), "{result:?}");
    }

    /// Says whether it changed.
    fn update(&mut self, [width, height]: [u32; 2]) -> bool {
        self.menus.set_window_size(width, height);
        self.menus.update(0.0)
    }

    fn remove_glyphs(&mut self, textures: &mut Textures) {
        self.glyphs.take().into_iter().for_each(|(glyphs, _)| textures.remove(glyphs));
    }
}

impl Menus {
    pub(crate) fn update_overlays(&mut self) {
        if self.overlays.inspector.is_some() {
            self.update_inspector();
        }
        if let Some(errors) = &mut self.overlays.errors {
            self.tree.reordered |= errors.update(self.window.size);
        }
    }

    /// Adds the overlays to the end of a draw list that was just laid out afresh.
    pub(crate) fn paint_overlays(&mut self) {
        let mut overlays = std::mem::take(&mut self.overlays);
        let panel = overlays.inspector.as_mut().and_then(InspectorState::overlay);
        panel
            .into_iter()
            .chain(&mut overlays.errors)
            .for_each(|overlay| self.paint_overlay(overlay));
        self.overlays = overlays;
    }

    fn paint_overlay(&mut self, overlay: &mut Overlay) {
        let seen = overlay.glyphs.map(|(_, revision)| revision);
        let list = overlay.menus.draw_list();
        let Some(masks) = list.textures().get(TextureId::MASKS) else { return };
        let image = match overlay.glyphs {
            Some((image, _)) if masks.changes_since(seen).next().is_none() => image,
            old => {
                old.into_iter().for_each(|(old, _)| self.draw.textures.remove(old));
                let white = masks.texels().iter().flat_map(|coverage| [*coverage; 4]).collect();
                self.draw.textures.add(TextureFormat::Rgba, masks.size(), white)
            }
        };
        overlay.glyphs = Some((image, list.revision()));
        let spaces: Vec<_> =
            list.spaces().iter().map(|space| self.add_fixed_space(*space)).collect();
        let quads = self.draw.quads.edit_all(self.draw.revision);
        let start = quads.len() as u32;
        quads.extend(list.quads().iter().filter(|quad| quad.kind != QuadKind::EMPTY).map(|quad| {
            Quad {
                kind: if quad.kind == QuadKind::GLYPH { QuadKind::IMAGE } else { quad.kind },
                space: spaces[quad.space as usize],
                ..*quad
            }
        }));
        self.draw.batches.push(Batch { quads: start..quads.len() as u32, image });
    }
}
