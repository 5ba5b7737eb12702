//! Data: who may read and write it, and what follows from a change.

pub(crate) mod bridge;
mod draft;
mod preferences;
mod saved;
mod store;

use menuet_schema::language::UiValue;
use menuet_schema::model::{Place, Project, Value, Variable};

pub(crate) use draft::Trial;
pub(crate) use preferences::Preferences;
pub(crate) use store::{CellId, Store};

use crate::eval::Site;
use crate::tree::{ScopeId, Topic};
use crate::{Menus, Notice};

/// Who changed a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Author {
    /// The game, which needs no telling.
    Host,
    /// A player, so the game is told and the value is saved.
    Player,
    /// A trial, so the game is told and nothing is saved.
    Trial,
}

fn players_slot(slot: u32, variable: &Variable, site: &Site) -> usize {
    slot as usize + if variable.per_player { site.player.index() } else { 0 }
}

impl Menus {
    /// The scope that holds a local of `site`, and the local's declaration.
    fn local<'p>(
        &self,
        project: &'p Project,
        site: &Site,
        depth: u8,
        slot: u32,
    ) -> Option<(ScopeId, &'p Variable)> {
        let instance = self.stacks.screens.get(site.screen)?;
        let screen = &project.screens[instance.id];
        if depth == 0 {
            return Some((instance.scope, screen.locals.get(slot as usize)?));
        }
        let (id, scope) = self.tree.scope_at(site.scope, depth)?;
        let repeat = screen[self.tree.get(scope.repeater)?.widget].repeat.as_ref()?;
        Some((id, repeat.locals.get(slot as usize)?))
    }

    pub(crate) fn declaration<'p>(
        &self,
        project: &'p Project,
        site: &Site,
        place: Place,
    ) -> Option<&'p Variable> {
        match place {
            Place::Shared(variable) => Some(&project.variables[variable]),
            Place::Local { depth, slot } => {
                self.local(project, site, depth, slot).map(|(_, variable)| variable)
            }
        }
    }

    /// The value that the menus show at `place`.
    pub(crate) fn read(&self, site: &Site, place: Place) -> Value {
        match place {
            Place::Shared(variable) => {
                self.store[self.store.cell(variable, site.player)].shown().clone()
            }
            Place::Local { depth, slot } => {
                let Some((scope, variable)) = self.local(&self.project, site, depth, slot) else {
                    return Value::default();
                };
                self.tree.scopes[scope].locals[players_slot(slot, variable, site)]
                    .as_ref()
                    .unwrap_or(&variable.default)
                    .clone()
            }
        }
    }

    /// Writes on a player's behalf: to the draft, if `site` has one that covers `place`.
    pub(crate) fn write(&mut self, site: &Site, place: Place, value: Value) {
        let project = self.project.clone();
        let Some(variable) = self.declaration(&project, site, place) else { return };
        let value = match variable.admit(value) {
            Ok(value) => value,
            Err(mismatch) => {
                return self
                    .report_at(site.node, format!("`${}` was not set: {mismatch}", variable.name));
            }
        };
        match place {
            Place::Shared(variable) => {
                let cell = self.store.cell(variable, site.player);
                match self.draft_owner(site.screen, variable) {
                    Some(owner) => self.write_draft(cell, value, owner),
                    None => self.commit(cell, value, Author::Player),
                }
            }
            Place::Local { depth, slot } => {
                if let Some((scope, _)) = self.local(&project, site, depth, slot)
                    && self.read(site, place) != value
                {
                    self.tree.scopes[scope].locals[players_slot(slot, variable, site)] =
                        Some(value);
                    self.tree.announce(Topic::Local(scope, slot));
                }
            }
        }
    }

    /// The `reset` step.
    pub(crate) fn write_default(&mut self, site: &Site, place: Place) {
        let Place::Shared(variable) = place else {
            let declared = self.declaration(&self.project, site, place);
            return self.write(
                site,
                place,
                declared.map(|local| local.default.clone()).unwrap_or_default(),
            );
        };
        self.write(site, place, self.default_of(variable));
        if self.draft_owner(site.screen, variable).is_none() {
            self.unsave(self.store.cell(variable, site.player));
        }
    }

    /// Changes the value that the game sees. `value` is one that the variable admits.
    pub(crate) fn commit(&mut self, id: CellId, value: Value, author: Author) {
        let cell = &mut self.store[id];
        cell.written = true;
        if cell.value == value {
            return;
        }
        cell.value = value;
        if cell.draft.is_some() {
            cell.draft.take_if(|(draft, _)| *draft == cell.value);
            self.tree.announce(Topic::Ui(UiValue::Dirty));
        }
        if author != Author::Host {
            let path = self.project.variables.name(id.variable).clone();
            self.outbox.notify(Notice::DataChanged { path, player: id.player });
        }
        if author == Author::Player {
            self.save(id);
        }
        self.shown_value_changed(id);
    }

    pub(crate) fn shown_value_changed(&mut self, id: CellId) {
        self.tree.announce(Topic::Shared(id.variable));
        if Preferences::covers(id.variable) {
            self.follow_preferences();
        }
    }
}
