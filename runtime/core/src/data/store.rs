//! The values of shared data.

use std::ops::{Index, IndexMut};

use menuet_schema::limits;
use menuet_schema::model::{Id, Project, Value, Variable};
use smallvec::SmallVec;

use crate::Player;
use crate::stacks::ScreenKey;

/// One player's value of one variable. Data that is not per-player has only player one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellId {
    pub variable: Id<Variable>,
    pub player: Player,
}

#[derive(Clone, Debug)]
pub(crate) struct Cell {
    /// What the game sees.
    pub value: Value,
    /// False while it only holds its default, which a reload may change.
    pub written: bool,
    /// What the menus show in its place, and the screen whose draft that is.
    pub draft: Option<(Value, ScreenKey)>,
}

impl Cell {
    pub fn shown(&self) -> &Value {
        self.draft.as_ref().map_or(&self.value, |(value, _)| value)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Store(Vec<SmallVec<Cell, 1>>);

impl Store {
    pub fn new(project: &Project) -> Self {
        let cells = |(_, variable): (_, &Variable)| {
            let cell = Cell { value: variable.default.clone(), written: false, draft: None };
            smallvec::from_elem(cell, if variable.per_player { limits::PLAYERS } else { 1 })
        };
        Self(project.variables.iter().map(cells).collect())
    }

    pub fn cell(&self, variable: Id<Variable>, player: Player) -> CellId {
        CellId {
            variable,
            player: if self.0[variable.index()].len() > 1 { player } else { Player::ONE },
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = CellId> + '_ {
        self.0.iter().enumerate().flat_map(|(index, cells)| {
            Player::first(cells.len())
                .map(move |player| CellId { variable: Id::new(index), player })
        })
    }
}

impl Index<CellId> for Store {
    type Output = Cell;
    fn index(&self, id: CellId) -> &Cell {
        &self.0[id.variable.index()][id.player.index()]
    }
}

impl IndexMut<CellId> for Store {
    fn index_mut(&mut self, id: CellId) -> &mut Cell {
        &mut self.0[id.variable.index()][id.player.index()]
    }
}
