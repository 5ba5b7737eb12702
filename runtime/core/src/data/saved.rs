//! Ties saved data and rebound hotkeys to the settings file.

use menuet_schema::model::{Hotkey, Id, Project};

use super::{Author, CellId};
use crate::settings::{SettingKey, SettingsFile, Stored};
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

    /// Takes a value that was reset out of the file, so that it follows its default again.
    pub(crate) fn unsave(&mut self, id: CellId) {
        if let Some(key) = self.data_key(id).filter(|_| !self.is_on_trial(id))
            && let Some(settings) = &mut self.settings
            && settings.get(&key).is_some()
        {
            settings.put(key, None);
        }
    }

    fn stored_bindings(&self, hotkey: Id<Hotkey>, player: Player) -> Option<Stored> {
        self.keymap.rebound(hotkey, player).map(|slots| Stored::Bindings(slots.flatten()))
    }

    pub(crate) fn save_bindings(&mut self, hotkey: Id<Hotkey>, player: Player) {
        let (key, stored) = (self.hotkey_key(hotkey, player), self.stored_bindings(hotkey, player));
        if let Some(settings) = &mut self.settings {
            settings.put(key, stored);
        }
    }

    /// Keeps what is saved and that `next` does not declare, as a settings file would.
    pub(crate) fn retire_saved(&mut self, next: &Project) {
        if self.settings.is_some() {
            return;
        }
        let project = self.project.clone();
        for id in self.store.ids().filter(|id| self.store[*id].written).collect::<Vec<_>>() {
            if let Some(key) = self.data_key(id).filter(|_| !self.is_on_trial(id))
                && next.variables.id(project.variables.name(id.variable)).is_none()
            {
                self.retired.insert(key, Stored::Value(self.store[id].value.clone()));
            }
        }
        let is_gone =
            |hotkey: &Id<Hotkey>| next.hotkeys.id(project.hotkeys.name(*hotkey)).is_none();
        for hotkey in project.hotkeys.iter().map(|(id, _)| id).filter(is_gone) {
            for player in Player::all() {
                let stored = self.stored_bindings(hotkey, player);
                let key = self.hotkey_key(hotkey, player);
                self.retired.extend(stored.map(|stored| (key, stored)));
            }
        }
    }

    fn recall(
        &mut self,
        file: Option<&SettingsFile>,
        key: &SettingKey,
    ) -> Option<Result<Stored, String>> {
        match file {
            Some(file) => file.get(key),
            None => self.retired.remove(key).map(Ok),
        }
    }

    /// Reads the settings file into the data and hotkeys: with `only_unwritten`, not over any write.
    pub(crate) fn restore_saved(&mut self, only_unwritten: bool) {
        if self.settings.is_none() && self.retired.is_empty() {
            return;
        }
        // Taken out, so that what is restored is not written back.
        let settings = self.settings.take();
        let project = self.project.clone();
        for id in self
            .store
            .ids()
            .filter(|id| !(only_unwritten && self.store[*id].written))
            .collect::<Vec<_>>()
        {
            let variable = &project.variables[id.variable];
            let value = match self.data_key(id).and_then(|key| self.recall(settings.as_ref(), &key))
            {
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
            let refusal = match self.recall(settings.as_ref(), &self.hotkey_key(hotkey, player)) {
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
        self.settings = settings;
    }
}
