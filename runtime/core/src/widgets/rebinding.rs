//! Changes to a player's bindings, and the clashes between them.

use menuet_schema::Binding;
use menuet_schema::language::BindingDevice;
use menuet_schema::model::{Hotkey, Id};

use crate::input::{Keymap, Slots};
use crate::tree::Topic;
use crate::{Menus, Notice, Player};

/// One slot of one player's hotkey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rebind {
    pub hotkey: Id<Hotkey>,
    pub player: Player,
    pub device: BindingDevice,
    pub slot: usize,
}

impl Menus {
    pub(super) fn binding_in(&self, at: Rebind) -> Option<Binding> {
        *self.keymap.slots(&self.project, at.hotkey, at.player).on(at.device).get(at.slot)?
    }

    /// The other slots in the same group that hold any of `forms`.
    pub(super) fn clashes(&self, at: Rebind, forms: &[Binding]) -> Vec<Rebind> {
        if self.binding_in(at).is_some_and(|own| forms.contains(&own)) {
            return Vec::new();
        }
        let group = &self.project.hotkeys[at.hotkey].group;
        let rivals = self.project.hotkeys.iter().filter(|(_, hotkey)| hotkey.group == *group);
        let slots = rivals.flat_map(|(hotkey, _)| {
            let count = self.keymap.slots(&self.project, hotkey, at.player).on(at.device).len();
            (0..count).map(move |slot| Rebind { hotkey, slot, ..at })
        });
        slots
            .filter(|other| self.binding_in(*other).is_some_and(|binding| forms.contains(&binding)))
            .collect()
    }

    /// Makes all of the changes and says whether any mattered, or none if menus would be unusable.
    pub(super) fn change_bindings(
        &mut self,
        changes: &[(Rebind, Option<Binding>)],
    ) -> Option<bool> {
        let mut changed: Vec<(Rebind, Slots)> = Vec::new();
        for (at, binding) in changes {
            let earlier = changed
                .iter()
                .position(|(other, _)| other.hotkey == at.hotkey)
                .map(|index| changed.remove(index).1);
            let mut slots =
                earlier.unwrap_or_else(|| self.keymap.slots(&self.project, at.hotkey, at.player));
            slots.set(at.device, at.slot, *binding);
            changed.push((*at, slots));
        }
        if changed
            .iter()
            .any(|(at, slots)| Keymap::is_vital(at.hotkey) && slots.on(at.device).is_empty())
        {
            return None;
        }
        Some(
            changed.into_iter().fold(false, |any, (at, slots)| {
                self.rebind(at.hotkey, at.player, Some(slots)) || any
            }),
        )
    }

    fn rebind(&mut self, hotkey: Id<Hotkey>, player: Player, slots: Option<Slots>) -> bool {
        let changed = self.keymap.rebind(&self.project, hotkey, player, slots);
        if changed {
            self.save_bindings(hotkey, player);
            self.tree.announce(Topic::Bindings);
            self.outbox.notify(Notice::Rebound {
                hotkey: self.project.hotkeys.name(hotkey).clone(),
                player,
            });
        }
        changed
    }

    pub(crate) fn restore_default_bindings(&mut self, player: Player) {
        for (hotkey, _) in self.project.clone().hotkeys.iter() {
            self.rebind(hotkey, player, None);
        }
    }
}
