//! The host reads and writes shared data.

use std::sync::Arc;

use menuet_schema::Keyword;
use menuet_schema::language::UiValue;
use menuet_schema::model::{Expr, Place, Row, RowType, Value, Variable};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::DataPath;
use crate::data::bridge::{from_value, to_value};
use crate::data::{Author, CellId};
use crate::eval::Site;
use crate::stacks::ScreenKey;
use crate::{Error, Menus, Player};

/// The rest of the path `name`, if it lies under `prefix`.
fn below<'a>(prefix: &str, name: &'a str) -> Option<&'a str> {
    if prefix.is_empty() { Some(name) } else { name.strip_prefix(prefix)?.strip_prefix('.') }
}

impl Menus {
    /// Sets shared data from any serde value: a number, a string, a slice of structs for a list.
    ///
    /// A struct or map at a prefix, such as `"audio"` or `""`, sets each value under it. If any
    /// part does not fit, nothing changes. The game's own writes fire nothing and are not saved.
    pub fn set<'a, T: Serialize + ?Sized>(
        &mut self,
        path: impl Into<DataPath<'a>>,
        value: &T,
    ) -> Result<(), Error> {
        self.set_by(path.into(), value, Author::Host)
    }

    /// The same as if the player had done it, so that `saved` data is saved.
    pub fn set_as_player<'a, T: Serialize + ?Sized>(
        &mut self,
        path: impl Into<DataPath<'a>>,
        value: &T,
    ) -> Result<(), Error> {
        self.set_by(path.into(), value, Author::Player)
    }

    fn set_by<T: Serialize + ?Sized>(
        &mut self,
        path: DataPath,
        value: &T,
        author: Author,
    ) -> Result<(), Error> {
        match (self.cell_at(path), path.name) {
            (Ok(cell), _) => {
                let value = self.convert(&self.project.clone().variables[cell.variable], value)?;
                self.write_for_host(cell, value, author);
            }
            (Err(_), Ok(prefix)) if self.has_data_under(prefix) => {
                let tree =
                    serde_json::to_value(value).map_err(|error| Error::value(prefix, error))?;
                let mut writes = Vec::new();
                self.convert_tree(prefix, path.player, &tree, &mut writes)?;
                writes
                    .into_iter()
                    .for_each(|(cell, value)| self.write_for_host(cell, value, author));
            }
            (Err(error), _) => return Err(error),
        }
        Ok(())
    }

    pub(super) fn set_on_screen<T: Serialize + ?Sized>(
        &mut self,
        screen: ScreenKey,
        path: DataPath,
        value: &T,
    ) -> Result<(), Error> {
        let project = self.project.clone();
        let locals = &project.screens[self.stacks[screen].id].locals;
        let (place, variable) = match locals.iter().position(|local| Ok(&*local.name) == path.name)
        {
            Some(slot) => (Place::Local { depth: 0, slot: slot as u32 }, &locals[slot]),
            None => {
                let id = self.cell_at(path)?.variable;
                (Place::Shared(id), &project.variables[id])
            }
        };
        let value = self.convert(variable, value)?;
        self.write(
            &Site { player: path.player, ..self.site(self.stacks[screen].root) },
            place,
            value,
        );
        Ok(())
    }

    fn has_data_under(&self, prefix: &str) -> bool {
        prefix.is_empty()
            || self.project.variables.names().any(|name| below(prefix, name).is_some())
    }

    fn convert<T: Serialize + ?Sized>(
        &mut self,
        variable: &Variable,
        value: &T,
    ) -> Result<Value, Error> {
        let mut notes = Vec::new();
        let value = to_value(&value, variable, &mut notes)
            .map_err(|refusal| Error::refused(&variable.name, refusal))?;
        notes.into_iter().for_each(|note| self.report(note));
        Ok(value)
    }

    fn convert_tree(
        &mut self,
        prefix: &str,
        player: Player,
        tree: &serde_json::Value,
        writes: &mut Vec<(CellId, Value)>,
    ) -> Result<(), Error> {
        let fields = tree.as_object().ok_or_else(|| {
            Error::value(prefix, "expected a struct or map of the values under it")
        })?;
        for (name, value) in fields {
            let written = if prefix.is_empty() { name.clone() } else { format!("{prefix}.{name}") };
            // Rust's `text_scale` is the language's `text-scale`.
            let spellings = [
                written.clone(),
                format!("{}{}", &written[..written.len() - name.len()], name.replace('_', "-")),
            ];
            if let Some(cell) =
                spellings.iter().find_map(|path| self.cell_at((path, player).into()).ok())
            {
                writes.push((
                    cell,
                    self.convert(&self.project.clone().variables[cell.variable], value)?,
                ));
            } else if let Some(path) =
                spellings.iter().find(|path| !path.is_empty() && self.has_data_under(path))
            {
                self.convert_tree(path, player, value, writes)?;
            } else {
                self.cell_at((&written).into())?;
            }
        }
        Ok(())
    }

    fn write_for_host(&mut self, cell: CellId, value: Value, author: Author) {
        // What the game sets during a trial is not the trial's to undo. Its echo of a tried value is.
        if self.store[cell].value != value {
            self.trials
                .iter_mut()
                .for_each(|trial| trial.before.retain(|(tried, _)| *tried != cell));
        }
        self.commit(cell, value, author);
    }

    /// Shared data as the game sees it, without any draft. Read-only `$ui` data is the top screen's.
    ///
    /// A prefix, such as `"audio"`, gives a row of the values under it.
    pub fn value<'a>(&mut self, path: impl Into<DataPath<'a>>) -> Result<Value, Error> {
        let path = path.into();
        self.settle(&mut ());
        let Some(ui) = path.name.ok().and_then(UiValue::from_name) else {
            return self.shared_value(path);
        };
        let site = Site {
            screen: self.hearing(path.player).first().copied().unwrap_or_default(),
            player: path.player,
            ..Site::default()
        };
        Ok(self.at(&site).value(&Expr::Ui(ui)))
    }

    fn shared_value(&self, path: DataPath) -> Result<Value, Error> {
        let prefix = match (self.cell_at(path), path.name) {
            (Ok(cell), _) => return Ok(self.store[cell].value.clone()),
            (Err(_), Ok(prefix)) if self.has_data_under(prefix) => prefix,
            (Err(error), _) => return Err(error),
        };
        let (mut fields, mut values) = (Vec::<Variable>::new(), Vec::new());
        for whole in self.project.variables.names() {
            let Some(rest) = below(prefix, whole) else { continue };
            let name = rest.split('.').next().unwrap_or(rest);
            if fields.iter().all(|field| field.name != name) {
                let inner = &whole[..whole.len() - rest.len() + name.len()];
                values.push(self.shared_value((inner, path.player).into())?);
                fields.push(Variable { name: name.into(), ..Variable::default() });
            }
        }
        let shape = Arc::new(RowType { fields, key: None });
        Ok(Value::Row(Row { shape, values: values.into() }))
    }

    /// The same, as any serde type: a struct, for a prefix.
    pub fn get<'a, T: DeserializeOwned>(
        &mut self,
        path: impl Into<DataPath<'a>>,
    ) -> Result<T, Error> {
        let path = path.into();
        from_value(&self.value(path)?)
            .map_err(|refusal| Error::refused(path.name.unwrap_or("data"), refusal))
    }

    /// Restores the default of the data at or under `prefix`, as a `reset` step would.
    pub fn reset(&mut self, prefix: &str, player: Player) -> Result<(), Error> {
        let (project, prefix) = (self.project.clone(), prefix.strip_prefix('$').unwrap_or(prefix));
        let covers = |name: &str| name == prefix || below(prefix, name).is_some();
        if !project.variables.names().any(covers) {
            return Err(Error::unknown("data", prefix, project.variables.names()));
        }
        for (id, _) in
            project.variables.iter().filter(|(id, _)| covers(project.variables.name(*id)))
        {
            let cell = self.store.cell(id, player);
            self.write_for_host(cell, self.default_of(id), Author::Player);
            self.unsave(cell);
        }
        Ok(())
    }

    /// Keeps `saved` data and rebound hotkeys in this file, and reads it now.
    ///
    /// It is written soon after each change, and on drop. A damaged or read-only file, or a build
    /// without the `disk` feature, never fails: it comes as a [`Notice::Problem`](crate::Notice::Problem).
    pub fn use_settings_file(&mut self, path: impl Into<std::path::PathBuf>) {
        self.settings = None;
        self.settings = Some(crate::settings::SettingsFile::open(path, self.jobs.clone()));
        self.restore_saved(false);
    }

    /// Writes any unsaved settings, and waits until that is done.
    pub fn flush_settings(&mut self) {
        self.settle(&mut ());
        self.settings.iter_mut().for_each(|settings| settings.flush());
    }
}
