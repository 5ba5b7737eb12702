//! Sample data, and the parameters of a screen that a tool opens directly.

use menuet::schema::model::{Expr, Project, Step, Type, Variable};
use menuet::schema::{DataFile, FileKind, Rule, TextFile};
use menuet::{Diagnostics, Error, Menus, Player, Sources};
use serde_json::{Map, Value};

/// The table of a sample file that holds screens' parameters.
const PARAMS: &str = "params";

/// Values for a project's data, from TOML or JSON files. Later files set theirs last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    files: Vec<DataFile>,
}

impl Sample {
    /// The `screens/sample.toml` of a project and of each overlay, where they have one.
    pub fn of_project(sources: &Sources) -> Result<Self, Diagnostics> {
        let files = sources
            .files(&mut Diagnostics::new())
            .into_iter()
            .filter(|file| file.kind == FileKind::Sample);
        let read = files.map(|file| DataFile::read(sources.text(file.layer, &file.path)?));
        Ok(Self { files: read.collect::<Result<_, _>>()? })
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
        for file in &self.files {
            let values =
                file.value.as_object().into_iter().flatten().filter(|(name, _)| *name != PARAMS);
            values.for_each(|(name, value)| set(menus, file, name, value, &mut faults));
        }
        if faults.has_errors() { Err(faults) } else { Ok(()) }
    }

    /// Opens each screen that has parameters here, and reports those that do not fit it.
    pub fn check_parameters(&self, menus: &mut Menus) -> Diagnostics {
        let mut faults = Diagnostics::new();
        for file in &self.files {
            let screens = file.value.get(PARAMS).and_then(Value::as_object);
            for screen in screens.into_iter().flat_map(Map::keys) {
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

    /// Empties every stack, and opens `screen`: on the stack whose root it is, else on the lowest.
    pub fn show(&self, menus: &mut Menus, screen: &str) -> Result<(), Error> {
        let project = menus.project().clone();
        let own = project
            .stacks
            .iter()
            .find(|(_, stack)| stack.root.is_some() && stack.root == project.screens.id(screen));
        self.show_on(
            menus,
            screen,
            own.map(|(id, _)| project.stacks.name(id).as_str()),
            &Map::new(),
        )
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
        let mut parameters = self.parameters(&project, screen);
        parameters.extend(given.clone());
        let stack = stack.or(project.stacks.names().next()).unwrap_or_default();
        menus.stack(stack)?;
        menus.close_all();
        // A split stack has an instance for each player, and any other only the one.
        for player in (1..=menus.players() as u32).filter_map(Player::new) {
            let mut stack = menus.stack(stack)?.for_player(player);
            if stack.depth() == 0 {
                stack.push(screen, &parameters)?;
            }
        }
        Ok(())
    }

    /// Those in the sample files, and for each other that is required that of a `push` or a placeholder.
    fn parameters(&self, project: &Project, name: &str) -> Map<String, Value> {
        let Some(id) = project.screens.id(name) else { return Map::new() };
        let screen = &project.screens[id];
        let searched = project.screens.iter().filter(|_| screen.parameters > 0);
        let openings = searched.flat_map(|(_, other)| other.steps()).filter_map(Step::opening);
        let openings: Vec<_> = openings.filter(|opening| opening.screen == id).collect();
        let required = screen.locals[..screen.parameters]
            .iter()
            .enumerate()
            .filter(|(_, parameter)| parameter.required);
        let guess = |(index, parameter): (usize, &Variable)| {
            let pushed = openings.iter().find_map(|opening| match opening.arguments.get(index) {
                Some(Expr::Constant(value)) => Some(value.clone()),
                _ => None,
            });
            let is_text = matches!(parameter.ty, Type::String | Type::Message);
            let value = pushed.unwrap_or_else(|| {
                if is_text { parameter.name.as_str().into() } else { parameter.default.clone() }
            });
            (parameter.name.to_string(), serde_json::to_value(value).unwrap_or_default())
        };
        let written = self
            .files
            .iter()
            .filter_map(|file| file.value.get(PARAMS)?.get(name)?.as_object().cloned())
            .flatten();
        required.map(guess).chain(written).collect()
    }
}

/// Sets each value under a table by itself, so that one fault hides no other.
fn set(menus: &mut Menus, file: &DataFile, path: &str, value: &Value, faults: &mut Diagnostics) {
    let variables = &menus.project().variables;
    if let Some(table) = value.as_object().filter(|_| variables.id(path).is_none()) {
        return table
            .iter()
            .for_each(|(name, value)| set(menus, file, &format!("{path}.{name}"), value, faults));
    }
    let players =
        if variables.get(path).is_some_and(|variable| variable.per_player) { 8 } else { 1 };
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
