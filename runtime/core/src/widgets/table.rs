//! What a table adds to a list: headers that sort, and a selected row.

use menuet_schema::language::{Axis, Event, Kind, Part};
use menuet_schema::model::{Expr, Value, Widget};

use super::shown::Shown;
use super::{Behaviour, WidgetState};
use crate::eval::same;
use crate::focus::Cause;
use crate::media::Symbol;
use crate::tree::{Arrangement, Content, Dirty, NodeId, Placement, States};
use crate::{Cue, Menus, Player};

/// A column: its header, and its cell in each row.
pub(super) struct Field;

impl Behaviour for Field {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].arrangement = Arrangement::Flex(Axis::Horizontal);
        if menus.tree[id].part != Some(Part::Header) {
            return menus.build_children(id);
        }
        let focusable =
            menus.template(id).sort.is_some() && menus.tree[id].attributes.focusable != Some(false);
        menus.tree.set_focusable(id, focusable);
        let table = menus.tree[id].owner;
        menus.build_piece(id, table, Some(Part::Label), Placement::Flow);
        menus.build_piece(id, table, Some(Part::Arrow), Placement::Flow);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let (Some(Part::Header), &[label, arrow]) =
            (menus.tree[id].part, &menus.tree[id].children[..])
        else {
            return;
        };
        menus.bind_label(id, label);
        let name = menus.template(id).name.clone();
        let sorted_by =
            menus.repeater(menus.tree[id].owner).and_then(|table| table.sorted_by.clone());
        let descending = sorted_by
            .filter(|(field, _)| Some(field) == name.as_ref())
            .map(|(_, descending)| descending);
        menus.tree.set_content(
            arrow,
            Content::Symbol(if descending == Some(true) {
                Symbol::ChevronDown
            } else {
                Symbol::ChevronUp
            }),
        );
        menus.tree.conceal(arrow, descending.is_none());
        menus.tree.set_state(id, States::SELECTED, descending.is_some());
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        let (table, template) = (menus.tree[id].owner, menus.template(id));
        let Some(name) = template.name.clone().filter(|_| template.sort.is_some() && table != id)
        else {
            return menus.announce_activation(id, player);
        };
        if let Some(repeater) = menus.repeater(table) {
            let descending = repeater.sorted_by == Some((name.clone(), false));
            (repeater.sorted_by, repeater.is_players_order) = (Some((name, descending)), true);
        }
        menus.tree.mark(table, Dirty::BIND);
        menus.cue(Cue::Change, player);
    }
}

impl Menus {
    fn fields(
        &self,
        table: NodeId,
    ) -> impl Iterator<Item = (menuet_schema::model::WidgetId, &Widget)> {
        let screen = &self.project.screens[self.stacks[self.tree[table].screen].id];
        let cells = self
            .template(table)
            .children
            .first()
            .into_iter()
            .flat_map(|body| &screen[*body].children);
        cells.map(|id| (*id, &screen[*id])).filter(|(_, widget)| widget.kind == Kind::Field)
    }

    /// Sorts by `sort-by` and `descending`, unless the player has chosen a field that is there.
    pub(super) fn follow_written_order(&mut self, table: NodeId) {
        if self.table_order(table).is_some()
            && self.repeater(table).is_some_and(|it| it.is_players_order)
        {
            return;
        }
        let repeat = self.template(table).repeat.as_ref();
        let descending = repeat
            .and_then(|repeat| repeat.view.descending.as_ref())
            .is_some_and(|expr| self.at(&self.site(table)).holds(expr));
        let first = self.tree[table].attributes.sort_by.clone().map(|field| (field, descending));
        if let Some(repeater) = self.repeater(table) {
            (repeater.sorted_by, repeater.is_players_order) = (first, false);
        }
    }

    pub(super) fn build_headers(&mut self, table: NodeId) {
        let bar = self.build_row_part(table, Part::HeaderBar);
        for (field, sort) in
            self.fields(table).map(|(id, field)| (id, field.sort.clone())).collect::<Vec<_>>()
        {
            sort.iter().for_each(|sort| self.tree.subscribe_to(table, sort));
            self.build_widget(bar, field, self.tree[table].scope, Some((table, Part::Header)));
        }
    }

    /// What a table's chosen header sorts by, and whether it descends.
    pub(super) fn table_order(&self, id: NodeId) -> Option<(Option<&Expr>, bool)> {
        let WidgetState::Repeater(repeater) = &self.tree[id].state else { return None };
        let (name, descending) = repeater.sorted_by.as_ref()?;
        let (_, field) = self.fields(id).find(|(_, field)| field.name.as_ref() == Some(name))?;
        Some((Some(field.sort.as_ref()?), *descending))
    }

    pub(super) fn bind_table(&mut self, table: NodeId, rows: NodeId, shown: &Shown) {
        for header in self.tree[self.tree[table].children[0]].children.clone() {
            Field.bind(self, header);
        }
        let value = self.tree[table]
            .attributes
            .value
            .clone()
            .filter(|_| self.template(table).writes.is_some() || !self.has_focus_within(rows));
        let current = self.repeater(table).and_then(|repeater| repeater.current.clone());
        // The game chose another row, and focus that is in the table goes with it.
        if let Some(key) =
            value.filter(|key| !current.as_ref().is_some_and(|current| same(current, key)))
        {
            if let Some(repeater) = self.repeater(table) {
                repeater.current = Some(key.clone());
            }
            self.find_current_row(table, shown);
            if let Some(row) =
                shown.position(&key).and_then(|index| self.ensure_row(rows, shown, index))
            {
                self.to_reveal.push(row);
                self.move_focus_within(rows, row);
            }
        }
        self.built_rows(rows).into_iter().for_each(|row| self.show_selection(table, row));
    }

    /// Has each focus that is inside `old` go to `new`, or to what follows it, once that is styled.
    pub(super) fn move_focus_within(&mut self, old: NodeId, new: NodeId) {
        let (screen, gap) = (self.tree[old].screen, self.place_in_parent(new));
        for seat in &mut self.stacks[screen].seats {
            if seat.node.is_some_and(|focus| self.tree.is_within(focus, old)) {
                (seat.gap, seat.displaced) = (gap, true);
            }
        }
        self.tree.reach_changed = true;
    }

    pub(super) fn show_selection(&mut self, list: NodeId, row: NodeId) {
        if let (Kind::Table, WidgetState::Repeater(table)) =
            (self.tree[list].kind, &self.tree[list].state)
        {
            let selected = table
                .current
                .as_ref()
                .is_some_and(|current| same(current, &self.row_scope(row).key));
            self.tree.set_state(row, States::SELECTED, selected);
        }
    }

    /// A table's selection follows `focus`, which is in its row with this key.
    pub(super) fn select_row(
        &mut self,
        table: NodeId,
        focus: NodeId,
        key: Value,
        player: Player,
        cause: Cause,
    ) {
        let Some(rows) = self.rows_of(table) else { return };
        self.built_rows(rows).into_iter().for_each(|row| self.show_selection(table, row));
        let row = self.tree.ancestors(focus).find(|id| self.tree[*id].parent == Some(rows));
        if let (Some(key), Some(row)) =
            (self.write_value(table, key).filter(|_| cause != Cause::Program), row)
        {
            self.fire_outwards(row, Event::Change, player, &key);
        }
    }
}
