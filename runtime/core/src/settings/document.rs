//! Where each setting lies in the TOML, and edits that leave all else as it is.

use smol_str::{SmolStr, format_smolstr};
use toml_edit::{Decor, DocumentMut, Item, Table, TableLike};

use super::{SettingKey, Stored};

const VERSION: i64 = 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Document(pub DocumentMut);

impl Document {
    pub fn get(&self, key: &SettingKey) -> Option<Result<Stored, String>> {
        let (section, name) = address(key);
        let mut table: &dyn TableLike = self.0.as_table();
        for part in &section {
            let Some(inner) = table.get(part)?.as_table_like() else {
                return Some(Err(format!("`{part}` is not a table")));
            };
            table = inner;
        }
        let value = route(table, name)?.1;
        Some(match key {
            SettingKey::Data { .. } => Stored::value(value),
            SettingKey::Hotkey { .. } => Stored::bindings(value),
        })
    }

    pub fn put(&mut self, key: &SettingKey, value: Option<&Stored>) {
        if value.is_none() && self.get(key).is_none() {
            return;
        }
        self.stamp_version();
        let (section, name) = address(key);
        let root: &mut dyn TableLike = self.0.as_table_mut();
        let Some(section) = section.iter().try_fold(root, |table, part| enter(table, part)) else {
            return;
        };
        let mut orphans = String::new();
        match value {
            Some(value) => set(section, name, value.to_toml()),
            // A player may have written it in more than one form.
            None => {
                while let Some((table, name)) = holder(section, name) {
                    orphans += &remove(table, name);
                }
            }
        }
        if !orphans.is_empty() {
            self.0.set_trailing(orphans + self.0.trailing().as_str().unwrap_or_default());
        }
    }

    fn stamp_version(&mut self) {
        if self.0.get("version").and_then(Item::as_integer).is_none_or(|found| found < VERSION) {
            set(self.0.as_table_mut(), "version", VERSION.into());
        }
    }
}

/// The tables that lead to a setting, and its name in the last.
fn address(key: &SettingKey) -> (Vec<SmolStr>, &str) {
    let (player, kind, name) = match key {
        SettingKey::Data { path, player } => (*player, "data", path),
        SettingKey::Hotkey { name, player } => (Some(*player), "hotkeys", name),
    };
    let player = player.map(|player| format_smolstr!("player-{player}"));
    (player.into_iter().chain([kind.into()]).collect(), name)
}

/// The keys that lead to the value called `name`. It is written as one key, `"audio.volume"`, so
/// that no path is in another's way, but a player may write `audio.volume` or a table instead.
fn route<'t, 'n>(
    table: &'t dyn TableLike,
    name: &'n str,
) -> Option<(Vec<&'n str>, &'t toml_edit::Value)> {
    if let Some(value) = table.get(name).and_then(Item::as_value) {
        return Some((vec![name], value));
    }
    name.match_indices('.').find_map(|(dot, _)| {
        let (mut keys, value) = route(table.get(&name[..dot])?.as_table_like()?, &name[dot + 1..])?;
        keys.insert(0, &name[..dot]);
        Some((keys, value))
    })
}

/// The table that holds the value called `name`, and its key there.
fn holder<'t, 'n>(
    table: &'t mut dyn TableLike,
    name: &'n str,
) -> Option<(&'t mut dyn TableLike, &'n str)> {
    let mut keys = route(table, name)?.0;
    let last = keys.pop()?;
    Some((keys.iter().try_fold(table, |table, key| table.get_mut(key)?.as_table_like_mut())?, last))
}

/// The table called `name`, which is made if there is none.
fn enter<'t>(table: &'t mut dyn TableLike, name: &str) -> Option<&'t mut dyn TableLike> {
    if !table.get(name).is_some_and(Item::is_table_like) {
        set_aside(table, name);
        let mut inner = Table::new();
        inner.set_implicit(true);
        table.insert(name, Item::Table(inner));
    }
    table.get_mut(name)?.as_table_like_mut()
}

fn set(table: &mut dyn TableLike, name: &str, mut value: toml_edit::Value) {
    let old = holder(table, name).and_then(|(table, key)| table.get_mut(key)?.as_value_mut());
    if let Some(old) = old.filter(|old| !old.is_inline_table()) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
        return;
    }
    // A table of that name holds longer paths, which can each be one key.
    let longer = table.get(name).and_then(Item::as_table_like).map(|inner| {
        let entries = inner.iter().map(|(key, item)| (format!("{name}.{key}"), item.clone()));
        let decors = inner.iter().map(|(key, _)| inner.key(key).map(|it| it.leaf_decor().clone()));
        entries.zip(decors).collect::<Vec<_>>()
    });
    match longer {
        Some(longer) => {
            table.remove(name);
            for ((key, item), decor) in longer {
                let key = toml_edit::Key::new(key).with_leaf_decor(decor.unwrap_or_default());
                table.entry_format(&key).or_insert(item);
            }
        }
        None => set_aside(table, name),
    }
    table.insert(name, Item::Value(value));
}

/// Keeps whatever is called `name` under another key, to make room.
fn set_aside(table: &mut dyn TableLike, name: &str) {
    let decor = table.key(name).map(|key| key.leaf_decor().clone()).unwrap_or_default();
    let Some(item) = table.remove(name) else { return };
    let mut names = (1..).map(|number| format!("{name}-old-{number}"));
    if let Some(unused) = names.find(|other| !table.contains_key(other)) {
        table.entry_format(&toml_edit::Key::new(unused).with_leaf_decor(decor)).or_insert(item);
    }
}

/// Removes a value. Its comments go to the next one; with none, they are returned.
fn remove(table: &mut dyn TableLike, name: &str) -> String {
    let before = table.key(name).and_then(|key| key.leaf_decor().prefix());
    let after = table.get(name).and_then(|item| item.as_value()?.decor().suffix());
    let lines = before.into_iter().chain(after).filter_map(|raw| raw.as_str()).flat_map(str::lines);
    let comments: String =
        lines.filter(|line| line.contains('#')).flat_map(|line| [line.trim(), "\n"]).collect();
    let next = table.iter().skip_while(|(key, _)| *key != name).nth(1);
    let next = next.filter(|(_, item)| item.is_value()).map(|(key, _)| key.to_owned());
    table.remove(name);
    let Some(mut next) = next.and_then(|next| table.key_mut(&next)) else { return comments };
    prepend(next.leaf_decor_mut(), comments);
    String::new()
}

fn prepend(decor: &mut Decor, comments: String) {
    if !comments.is_empty() {
        let own = decor.prefix().and_then(|raw| raw.as_str()).unwrap_or_default();
        decor.set_prefix(comments + own);
    }
}
