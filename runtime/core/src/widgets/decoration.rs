//! Labels, images and spacers.

use smol_str::SmolStr;

use super::Behaviour;
use crate::Menus;
use crate::media::ImageState;
use crate::tree::{Content, NodeId, Topic};

pub(super) struct Spacer;

impl Behaviour for Spacer {}

pub(super) struct Label;

impl Behaviour for Label {
    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.bind_label(id, id);
    }
}

pub(super) struct Image;

impl Behaviour for Image {
    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let attributes = menus.tree[id].attributes.clone();
        let src = attributes.src.as_ref().filter(|src| {
            attributes.fallback.is_none() || !matches!(menus.media.image(src), ImageState::Missing)
        });
        menus.show_image(id, src.or(attributes.fallback.as_ref()));
    }
}

impl Menus {
    pub(super) fn show_image(&mut self, id: NodeId, name: Option<&SmolStr>) {
        self.tree.subscribe(id, Topic::Images);
        self.tree.set_content(id, name.cloned().map_or(Content::None, Content::Image));
    }
}
