//! A hotkey's glyph on the device in use.

use menuet_schema::language::{Axis, BindingDevice, Part};
use menuet_schema::model::{Hotkey, Id, Label};

use super::Behaviour;
use crate::media::PromptGlyph;
use crate::steps::Task;
use crate::tree::{Arrangement, Content, NodeId, Placement, Topic};
use crate::{Binding, Device, Menus, Player};

pub(super) struct Prompt;

impl Behaviour for Prompt {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].arrangement = Arrangement::Flex(Axis::Horizontal);
        menus.tree.subscribe(id, Topic::Bindings);
        menus.build_part(id, Part::Icon, Placement::Flow);
        if menus.template(id).label != Label::None {
            menus.build_part(id, Part::Label, Placement::Flow);
        }
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.translate_keys();
        let node = &menus.tree[id];
        let glyph = node
            .attributes
            .hotkey
            .and_then(|hotkey| menus.prompt_glyph(hotkey, node.player, node.attributes.device));
        menus.show_glyph(node.children[0], glyph);
        menus.bind_label_part(id);
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        menus
            .tasks
            .extend(menus.tree[id].attributes.hotkey.map(|hotkey| Task::Press(hotkey, player)));
    }

    fn shown_value(&self, menus: &Menus, id: NodeId) -> Option<String> {
        let icon = &menus.tree[menus.tree[id].children[0]];
        Some(if let Content::Prompt(glyph) = icon.content {
            menus.media.binding_name(glyph).into()
        } else {
            String::new()
        })
    }
}

impl Menus {
    /// `device`, or with none the one that `player` is using.
    pub(super) fn binding_device(
        &self,
        player: Player,
        device: Option<BindingDevice>,
    ) -> BindingDevice {
        device.unwrap_or(
            if self.players[player].device == Device::Pad || self.players.preview_family.is_some() {
                BindingDevice::Pad
            } else {
                BindingDevice::Keyboard
            },
        )
    }

    pub(crate) fn prompt_glyph(
        &self,
        hotkey: Id<Hotkey>,
        player: Player,
        device: Option<BindingDevice>,
    ) -> Option<PromptGlyph> {
        let slots = self.keymap.slots(&self.project, hotkey, player);
        let binding = *slots.on(self.binding_device(player, device)).iter().flatten().next()?;
        Some(self.glyph(binding, player))
    }

    pub(super) fn glyph(&self, binding: Binding, player: Player) -> PromptGlyph {
        PromptGlyph {
            binding: self.keymap.as_printed(binding),
            family: self.players.family(player),
        }
    }

    /// Reads the locale's names for keys, the first time that a prompt needs them.
    pub(crate) fn translate_keys(&mut self) {
        self.media.name_keys(|key| {
            let mut name = String::new();
            self.localizer.message(&format!("ui-key-{key}"), None, &[], &mut name).then_some(name)
        });
    }

    pub(super) fn show_glyph(&mut self, icon: NodeId, glyph: Option<PromptGlyph>) {
        // A project's atlas may replace the glyph.
        self.tree.subscribe(icon, Topic::Images);
        self.tree.set_content(icon, glyph.map_or(Content::None, Content::Prompt));
        self.tree.conceal(icon, glyph.is_none());
    }
}
