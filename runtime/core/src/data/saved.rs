//! Ties saved data and rebound hotkeys to the settings file.

use menuet_schema::model::{Hotkey, Id};

use super::{Author, CellId};
use crate::settings::{SettingKey, Stored};
use crate::tree::Topic;
use crate::{Menus, Player};

impl Menus {
    fn data_key(&self, id: CellId) -> Option<SettingKey> {
        let variable = &self.project.variables[id.variable];
        let player = variable.per_player.then_some(id.player.number() as u8);
        variable.saved.then(|| SettingKey::Data {
            path: self.project.variables.name(id.variable).clone(),
            player,
        })
    }

    fn hotkey_key(&self, hotkey: Id<Hotkey>, player: Player) -> SettingKey {
        SettingKey::Hotkey {
            name: self.project.hotkeys.name(hotkey).clone(),
            player: player.number() as u8,
        }
    }

    pub(crate) fn save(&mut self, id: CellId) {
        if let Some(key) = self.data_key(id).filter(|_| !self.is_on_trial(id))
            && let Some(settings) = &mut self.settings
        {
            settings.put(key, Some(Stored::Value(self.store[id].value.clone())));
        }
    }

    pub(crate) fn save_bindings(&mut self, hotkey: Id<Hotkey>, player: Player) {
        let key = self.hotkey_key(hotkey, player);
        if let Some(settings) = &mut self.settings {
            settings.put(
                key,
                self.keymap.rebound(hotkey, player).map(|slots| Stored::Bindings(slots.flatten())),
            );
        }
    }

    /// Reads the settings file into the data and hotkeys: with `only_unwritten`, not over any write.
    pub(crate) fn restore_saved(&mut self, only_unwritten: bool) {
        let Some(settings) = self.settings.take() else { return };
        let project = self.project.clone();
        for id in self
            .store
            .ids()
            .filter(|id| !(only_unwritten && self.store[*id].written))
            .collect::<Vec<_>>()
        {
            let variable = &project.variables[id.variable];
            let value = match self.data_key(id).and_then(|key| settings.get(&key)) {
                None => continue,
                Some(Ok(Stored::Value(value))) => {
                    variable.admit(value).map_err(|mismatch| mismatch.to_string())
                }
                Some(Ok(Stored::Bindings(_))) => Err(format!("expected {}", variable.ty)),
                Some(Err(reason)) => Err(reason),
            };
            match value {
                Ok(value) => self.commit(id, value, Author::Host),
                Err(reason) => {
                    self.report(format!("the saved `{}` is not used: {reason}", variable.name))
                }
            }
        }
        for (hotkey, player) in
            project.hotkeys.iter().flat_map(|(id, _)| Player::all().map(move |player| (id, player)))
        {
            let refusal = match settings.get(&self.hotkey_key(hotkey, player)) {
                None => None,
                Some(Ok(Stored::Bindings(bindings))) => {
                    self.keymap.restore(&project, hotkey, player, &bindings).err()
                }
                Some(Ok(Stored::Value(_))) => Some("expected a list of bindings".into()),
                Some(Err(reason)) => Some(reason),
            };
            if let Some(reason) = refusal {
                self.report(format!(
                    "the saved hotkey `{}` is not used: {reason}",
                    project.hotkeys.name(hotkey)
                ));
            }
        }
        self.tree.announce(Topic::Bindings);
        self.settings = Some(settings);
    }
}
