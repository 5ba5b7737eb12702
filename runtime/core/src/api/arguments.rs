//! The host's arguments: to an action that it emits, or to a screen that it opens.

use menuet_schema::model::{Row, Value, Variable};
use serde::Serialize;

use crate::data::bridge::to_value;
use crate::{Action, Error, Menus, Player};

impl Menus {
    /// Queues an action, as an `emit` step would.
    pub fn emit(
        &mut self,
        action: &str,
        arguments: &impl Serialize,
        player: Player,
    ) -> Result<(), Error> {
        let id = Error::look_up("action", action, &self.project.actions)?;
        let shape = self.project.actions[id].arguments.clone();
        let given = self.arguments_from(action, &shape.fields, arguments)?;
        let values = given
            .into_iter()
            .zip(&shape.fields)
            .map(|(value, field)| value.unwrap_or_else(|| field.default.clone()))
            .collect();
        self.send_action(Action::new(action.into(), Row { shape, values }, player));
        Ok(())
    }

    /// The value that `given` has for each of `declared`, which must include those that are required.
    pub(super) fn arguments_from(
        &mut self,
        of: &str,
        declared: &[Variable],
        given: &impl Serialize,
    ) -> Result<Vec<Option<Value>>, Error> {
        let mut values = vec![None; declared.len()];
        let mut notes = Vec::new();
        match serde_json::to_value(given).map_err(|error| Error::value(of, error))? {
            serde_json::Value::Null => {}
            serde_json::Value::Object(fields) => {
                for (name, value) in fields {
                    let index = declared.iter().position(|variable| {
                        variable.name == name || variable.name == name.replace('_', "-")
                    });
                    let index = index.ok_or_else(|| {
                        Error::unknown(
                            "parameter",
                            &name,
                            declared.iter().map(|variable| variable.name.as_str()),
                        )
                    })?;
                    values[index] = Some(
                        to_value(&value, &declared[index], &mut notes)
                            .map_err(|refusal| Error::refused(&format!("{of}.{name}"), refusal))?,
                    );
                }
            }
            _ => return Err(Error::value(of, "expected a struct or map of its parameters")),
        }
        if let Some((missing, _)) = declared
            .iter()
            .zip(&values)
            .find(|(variable, value)| variable.required && value.is_none())
        {
            return Err(Error::value(
                of,
                format!("it needs `{}`, which is {}", missing.name, missing.ty),
            ));
        }
        notes.into_iter().for_each(|note| self.report(note));
        Ok(values)
    }
}
