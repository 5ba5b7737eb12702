//! How the host names shared data: by its path, or by a handle to that.

use menuet_schema::Keyword;
use menuet_schema::language::UiValue;
use menuet_schema::model::{Id, Project, Variable};
use smol_str::SmolStr;

use crate::data::CellId;
use crate::{Error, Menus, Player};

/// A data path that was looked up once, for use in each frame. It outlives reloads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(usize);

#[derive(Debug, Default)]
pub(crate) struct Handles(Vec<(SmolStr, Option<Id<Variable>>)>);

impl Handles {
    pub fn resolve(&mut self, project: &Project) {
        self.0.iter_mut().for_each(|(path, id)| *id = project.variables.id(path));
    }
}

/// Names shared data: `"audio.volume"` or a [`Handle`], or either with a [`Player`] as a pair.
#[derive(Clone, Copy, Debug)]
pub struct DataPath<'a> {
    pub(super) name: Result<&'a str, Handle>,
    pub(super) player: Player,
}

impl<'a> From<&'a str> for DataPath<'a> {
    fn from(path: &'a str) -> Self {
        Self { name: Ok(path.strip_prefix('$').unwrap_or(path)), player: Player::ONE }
    }
}

impl<'a> From<&'a String> for DataPath<'a> {
    fn from(path: &'a String) -> Self {
        path.as_str().into()
    }
}

impl From<Handle> for DataPath<'_> {
    fn from(handle: Handle) -> Self {
        Self { name: Err(handle), player: Player::ONE }
    }
}

impl<'a, T: Into<DataPath<'a>>> From<(T, Player)> for DataPath<'a> {
    fn from((path, player): (T, Player)) -> Self {
        Self { player, ..path.into() }
    }
}

impl Menus {
    /// Looks a path up once.
    pub fn handle(&mut self, path: &str) -> Result<Handle, Error> {
        let variable = self.cell_at(path.into())?.variable;
        let known = self.handles.0.iter().position(|(_, id)| *id == Some(variable));
        Ok(Handle(known.unwrap_or_else(|| {
            self.handles.0.push((self.project.variables.name(variable).clone(), Some(variable)));
            self.handles.0.len() - 1
        })))
    }

    pub(super) fn cell_at(&self, path: DataPath) -> Result<CellId, Error> {
        let name = match path.name {
            Ok(name) => name,
            Err(handle) => match self.handles.0.get(handle.0) {
                Some((_, Some(variable))) => return Ok(self.store.cell(*variable, path.player)),
                gone => gone.map_or("", |(name, _)| name),
            },
        };
        if UiValue::from_name(name).is_some() {
            return Err(Error::value(name, "it is read-only"));
        }
        Ok(self.store.cell(Error::look_up("data", name, &self.project.variables)?, path.player))
    }
}
