//! The game's own textures, as images.

use crate::Menus;
use crate::draw::TextureId;

impl Menus {
    /// Makes `host:NAME` an image of this many texels, and gives its id in the draw list.
    ///
    /// The list holds no texels for it: give your renderer the texture under the same id. Calling
    /// this again changes the size and keeps the id.
    pub fn set_texture(&mut self, name: &str, size: [u32; 2]) -> TextureId {
        let known = self.media.hosted(name);
        let id = known.map_or_else(|| self.draw.textures.reserve(), |(id, _)| id);
        if known != Some((id, size)) {
            self.media.host(name, Some((id, size)));
            self.images_changed();
        }
        id
    }

    /// Takes `host:NAME` away, so that an `image` shows its `fallback`.
    pub fn remove_texture(&mut self, name: &str) {
        self.media.host(name, None);
        self.images_changed();
    }
}
