//! Sample data, and the parameters of a screen that a tool opens directly.

use std::collections::HashSet;

use menuet::schema::model::{Project, Type};
use menuet::schema::{DataFile, Rule, TextFile, limits, nearest};
use menuet::{Diagnostics, Error, Menus, Player, Sources};
use serde_json::{Map, Value};

const PARAMS: &str = DataFile::PARAMS;

/// Values for a project's data, from TOML or JSON files. Later files set theirs last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    files: Vec<DataFile>,
}

impl Sample {
    /// The `screens/sample.toml` of a project and of each overlay, where they have one.
    pub fn of_project(sources: &Sources) -> Result<Self, Diagnostics> {
        Ok(Self { files: DataFile::samples(sources)? })
    }

    /// One file, read as TOML or JSON by its extension.
    pub fn from_file(file: TextFile) -> Result<Self, Diagnostics> {
        Ok(Self { files: vec![DataFile::read(file)?] })
    }

    /// These values, and then those of `later`.
    #[must_use]
    pub fn then(mut self, later: Self) -> Self {
        self.files.extend(later.files);
        self
    }

    /// Sets the data, as the game would. Each value that does not fit is an error, and is left out.
    pub fn apply(&self, menus: &mut Menus) -> Result<(), Diagnostics> {
        let mut faults = Diagnostics::new();
        let project = menus.project().clone();
        for file in &self.files {
            each_value(&project, "", &file.value, &mut |path, value| {
                set(menus, file, path, value, &mut faults);
            });
        }
        if faults.has_errors() { Err(faults) } else { Ok(()) }
    }

    /// Warns of each field of a row that its list does not declare, and so leaves out.
    pub fn check_fields(&self, project: &Project) -> Diagnostics {
        let mut faults = Diagnostics::new();
        for file in &self.files {
            each_value(project, "", &file.value, &mut |path, value| {
                if let Some(variable) = project.variables.get(path) {
                    check_rows(file, path, value, &variable.ty, &mut faults);
                }
            });
        }
        faults
    }

    /// Opens each screen that has parameters here, and reports those that do not fit it.
    pub fn check_parameters(&self, menus: &mut Menus) -> Diagnostics {
        let mut faults = Diagnostics::new();
        for file in &self.files {
            for screen in file.parameters().into_iter().flat_map(Map::keys) {
                let Err(error) = self.show(menus, screen) else { continue };
                let (rule, path) = match &error {
                    Error::Unknown { kind: "parameter", name, .. } => {
                        (Rule::UnknownName, format!("{screen}.{name}"))
                    }
                    Error::Value { path, .. } => (Rule::WrongType, path.clone()),
                    _ => (Rule::UnknownName, screen.clone()),
                };
                faults.push(file.error(rule, &format!("{PARAMS}.{path}"), error.to_string()));
            }
        }
        faults
    }

    /// Empties every stack, and opens `screen` on the one that a player would first see it on.
    pub fn show(&self, menus: &mut Menus, screen: &str) -> Result<(), Error> {
        let project = menus.project().clone();
        let home = project.screens.id(screen).map(|id| project.home_stacks()[id.index()]);
        self.show_on(menus, screen, home.map(|id| project.stacks.name(id).as_str()), &Map::new())
    }

    /// The same on `stack`, or with none the lowest. `given` comes before any other parameters.
    pub fn show_on(
        &self,
        menus: &mut Menus,
        screen: &str,
        stack: Option<&str>,
        given: &Map<String, Value>,
    ) -> Result<(), Error> {
        let project = menus.project().clone();
        let sampled =
            project.screens.id(screen).map(|id| project.sample_parameters(id, &self.files));
        let mut parameters = sampled.unwrap_or_default();
        parameters.extend(given.clone());
        let stack = stack.or(project.stacks.names().next()).unwrap_or_default();
        menus.stack(stack)?.show_alone(screen, &parameters)
    }
}

/// Visits each value in `table` by itself, with its path, so that one fault hides no other.
fn each_value(project: &Project, prefix: &str, table: &Value, visit: &mut dyn FnMut(&str, &Value)) {
    for (name, value) in table.as_object().into_iter().flatten() {
        match format!("{prefix}{name}") {
            path if path == PARAMS => {}
            path if value.is_object() && project.variables.id(&path).is_none() => {
                each_value(project, &format!("{path}."), value, visit);
            }
            path => visit(&path, value),
        }
    }
}

fn check_rows(file: &DataFile, path: &str, rows: &Value, ty: &Type, faults: &mut Diagnostics) {
    let (Type::List(shape), Some(rows)) = (ty, rows.as_array()) else { return };
    let mut reported = HashSet::new();
    for (index, row) in rows.iter().enumerate() {
        for (name, value) in row.as_object().into_iter().flatten() {
            let at = || format!("{path}.{index}.{name}");
            match shape.position(name).map(|field| &shape.fields[field].ty) {
                Some(inner @ Type::List(_)) => check_rows(file, &at(), value, inner, faults),
                None if reported.insert(name) => {
                    let message = format!("`{path}` has no field `{name}`, so this is left out");
                    let near = nearest(name, shape.fields.iter().map(|field| &field.name));
                    let mut fault = file.error(Rule::UnknownName, &at(), message).into_warning();
                    fault.help = near.map(|near| format!("did you mean `{near}`?"));
                    faults.push(fault);
                }
                _ => {}
            }
        }
    }
}

fn set(menus: &mut Menus, file: &DataFile, path: &str, value: &Value, faults: &mut Diagnostics) {
    let variables = &menus.project().variables;
    let is_per_player = variables.get(path).is_some_and(|variable| variable.per_player);
    let players = if is_per_player { limits::PLAYERS as u32 } else { 1 };
    match (1..=players)
        .filter_map(Player::new)
        .try_for_each(|player| menus.set((path, player), value))
    {
        Ok(()) => {}
        Err(ref error @ Error::Value { ref path, .. }) => {
            faults.push(file.error(Rule::WrongType, path, error.to_string()))
        }
        Err(error) => faults.push(file.error(Rule::UnknownName, path, error.to_string())),
    }
}
