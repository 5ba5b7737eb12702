//! The host changes single rows of a list.

use std::sync::Arc;

use menuet_schema::limits;
use menuet_schema::model::{List, Type, Value, Variable};
use serde::Serialize;

use super::DataPath;
use crate::data::CellId;
use crate::data::bridge::{to_row, to_value};
use crate::{Error, Menus};

impl Menus {
    /// Adds a row before the one at `index`, or with `None` at the end.
    pub fn insert_row<'a>(
        &mut self,
        list: impl Into<DataPath<'a>>,
        index: Option<usize>,
        row: &impl Serialize,
    ) -> Result<(), Error> {
        let cell = self.cell_at(list.into())?;
        let (values, list) = (self.row_values(cell, row)?, self.list_in(cell)?);
        let (count, index) = (list.len(), index.unwrap_or(list.len()));
        if count >= limits::ROWS {
            return Err(
                self.list_error(cell, format!("it is at the limit of {} rows", limits::ROWS))
            );
        } else if index > count {
            return Err(
                self.list_error(cell, format!("it has {count} rows, so none can go at {index}"))
            );
        }
        self.report_taken_key(cell, &values, None)?;
        self.edit_rows(cell, |rows| rows.insert(index, &values));
        Ok(())
    }

    /// Replaces the row with this key, or in a list with no `key` the row at this index.
    pub fn set_row<'a>(
        &mut self,
        list: impl Into<DataPath<'a>>,
        key: impl Serialize,
        row: &impl Serialize,
    ) -> Result<(), Error> {
        let cell = self.cell_at(list.into())?;
        let (index, values) = (self.row_index(cell, &key)?, self.row_values(cell, row)?);
        if !self.list_in(cell)?.has_values(index, &values) {
            self.report_taken_key(cell, &values, Some(index))?;
            self.edit_rows(cell, |rows| rows.replace(index, &values));
        }
        Ok(())
    }

    /// Removes the row with this key, or in a list with no `key` the row at this index.
    pub fn remove_row<'a>(
        &mut self,
        list: impl Into<DataPath<'a>>,
        key: impl Serialize,
    ) -> Result<(), Error> {
        let cell = self.cell_at(list.into())?;
        let index = self.row_index(cell, &key)?;
        self.edit_rows(cell, |rows| rows.remove(index));
        Ok(())
    }

    /// Reports a new row whose key another has, unless that is the key of the row that it `replaces`.
    fn report_taken_key(
        &mut self,
        cell: CellId,
        values: &[Value],
        replaces: Option<usize>,
    ) -> Result<(), Error> {
        let list = self.list_in(cell)?;
        let key = list.shape.key.map(|key| &values[key]);
        let new_key =
            key.filter(|key| replaces.is_none_or(|index| list.key(index) != (*key).into()));
        if let Some(key) = new_key.filter(|key| list.position(key).is_some()) {
            self.report(
                self.list_error(cell, format!("more than one row has the key {key}")).to_string(),
            );
        }
        Ok(())
    }

    fn list_error(&self, cell: CellId, reason: String) -> Error {
        Error::value(self.project.variables.name(cell.variable), reason)
    }

    fn list_in(&self, cell: CellId) -> Result<&List, Error> {
        if let Value::List(list) = &self.store[cell].value {
            Ok(list)
        } else {
            Err(self.list_error(cell, "it is not a list".into()))
        }
    }

    fn row_values(&mut self, cell: CellId, row: &impl Serialize) -> Result<Arc<[Value]>, Error> {
        let mut notes = Vec::new();
        let values = to_row(row, &self.list_in(cell)?.shape, &mut notes);
        notes.into_iter().for_each(|note| self.report(note));
        values
            .map_err(|refusal| Error::refused(self.project.variables.name(cell.variable), refusal))
    }

    fn row_index(&self, cell: CellId, key: &impl Serialize) -> Result<usize, Error> {
        let (list, index) =
            (self.list_in(cell)?, Variable { ty: Type::Number, ..Variable::default() });
        let field = list.shape.key.map_or(&index, |key| &list.shape.fields[key]);
        let key = to_value(key, field, &mut Vec::new())
            .map_err(|refusal| self.list_error(cell, format!("its key: {}", refusal.0.reason)))?;
        list.position(&key)
            .ok_or_else(|| self.list_error(cell, format!("no row has the key {key}")))
    }

    fn edit_rows(&mut self, cell: CellId, edit: impl FnOnce(&mut List)) {
        if let Value::List(list) = &mut self.store[cell].value {
            edit(Arc::make_mut(list));
            self.store[cell].written = true;
            self.shown_value_changed(cell);
        }
    }
}
