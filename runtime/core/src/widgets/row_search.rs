//! Finds the rows of a list that may take focus, without building those that cannot.

use std::ops::Range;
use std::sync::Arc;

use menuet_schema::language::{Attribute, Kind};
use menuet_schema::model::{Expr, Place, Screen, Value, Widget, WidgetId};

use super::shown::Shown;
use crate::Menus;
use crate::eval::{RowSnapshot, Site};
use crate::focus::{Fitness, Wanted};
use crate::tree::NodeId;

/// How many rows one search builds, where only building a row shows that it cannot take focus.
pub(crate) const MOST_ROWS_TRIED: usize = 500;

/// What a row's data alone says of whether it can take focus.
pub(crate) struct RowProbe {
    /// For each widget of a row that takes focus, the conditions that must all hold for it to.
    ways: Vec<Vec<Expr>>,
    shown: Shown,
    list: NodeId,
    site: Site,
    /// How many of the site's rows are those around the list.
    outer_rows: usize,
}

impl RowProbe {
    pub fn may_take_focus(&mut self, menus: &Menus, index: usize) -> bool {
        if self.ways.is_empty() {
            return false;
        }
        let (Some(row), Some(occasion)) = (self.shown.row(index), &mut self.site.occasion) else {
            return false;
        };
        let rows = &mut Arc::make_mut(occasion).rows;
        rows.truncate(self.outer_rows);
        rows.push(RowSnapshot { repeater: self.list, row, key: Value::default(), index });
        self.ways
            .iter()
            .any(|way| way.iter().all(|condition| menus.at(&self.site).holds(condition)))
    }
}

/// Gathers the ways of a [`RowProbe`] from a row's widgets.
struct Survey<'a> {
    screen: &'a Screen,
    /// That of the row's scope.
    depth: u8,
    fitness: Fitness,
    /// Something is being dragged, so what takes drops takes focus.
    dragging: bool,
    ways: Vec<Vec<Expr>>,
}

/// What a widget inherits from those around it in the row.
#[derive(Clone, Default)]
struct Conditions {
    visible: Vec<Expr>,
    enabled: Vec<Expr>,
    /// A `player` has changed whose data is read.
    unknowable: bool,
}

fn computed(widget: &Widget, attribute: Attribute) -> Option<&Expr> {
    widget.computed.iter().find(|(name, _)| *name == attribute).map(|(_, expr)| expr)
}

impl Survey<'_> {
    /// Whether `expr` reads nothing that only a built row has.
    fn is_knowable(&self, expr: &Expr) -> bool {
        let mut knowable = true;
        expr.walk(&mut |expr| {
            knowable &= match *expr {
                Expr::Data(Place::Local { depth, .. }) => depth < self.depth,
                Expr::Row(depth) | Expr::Index(depth) => depth <= self.depth,
                Expr::State(..) => false,
                _ => true,
            }
        });
        knowable
    }

    fn visit(&mut self, id: WidgetId, mut around: Conditions, is_table_row: bool) {
        let (widget, attributes) = (&self.screen[id], &self.screen[id].attributes);
        let is_computed = |attribute| computed(widget, attribute).is_some();
        around.unknowable |= attributes.player.is_some() || is_computed(Attribute::Player);
        for (attribute, constant, conditions) in [
            (Attribute::Visible, attributes.visible, &mut around.visible),
            (Attribute::Enabled, attributes.enabled, &mut around.enabled),
        ] {
            conditions.extend(match computed(widget, attribute) {
                Some(expr) => (!around.unknowable && self.is_knowable(expr)).then(|| expr.clone()),
                None => (!constant).then_some(Expr::Constant(false.into())),
            });
        }
        let insists = attributes.focusable == Some(true) || is_computed(Attribute::Focusable);
        let by_default = is_table_row
            || widget.kind.info().focusable
            || attributes.drag_kind.is_some()
            || is_computed(Attribute::Drag);
        let takes_drop =
            self.dragging && (!attributes.accepts.is_empty() || is_computed(Attribute::Drop));
        if insists || takes_drop || by_default && attributes.focusable.is_none() {
            let needs_enabling = !insists || self.fitness != Fitness::Any;
            let enabled = around.enabled.iter().filter(|_| needs_enabling);
            self.ways.push(around.visible.iter().chain(enabled).cloned().collect());
        }
        for (place, child) in widget.children.iter().enumerate() {
            self.visit(*child, around.clone(), widget.kind == Kind::Table && place == 0);
        }
    }
}

impl Menus {
    pub(crate) fn row_probe(&self, rows: NodeId, fitness: Fitness) -> RowProbe {
        let list = self.tree[rows].owner;
        let node = &self.tree[list];
        let mut survey = Survey {
            screen: &self.project.screens[self.stacks[node.screen].id],
            depth: self.tree.scopes[node.scope].depth + 1,
            fitness,
            dragging: self.players.seats().any(|player| self.players[player].drag.is_some()),
            ways: Vec::new(),
        };
        if let Some(body) = self.template(list).children.first() {
            let enabled = (!node.enabled).then_some(Expr::Constant(false.into()));
            let around =
                Conditions { enabled: enabled.into_iter().collect(), ..Conditions::default() };
            survey.visit(*body, around, node.kind == Kind::Table);
        }
        RowProbe {
            outer_rows: usize::from(survey.depth) - 1,
            ways: survey.ways,
            shown: self.shown_rows(list),
            list,
            site: self.handler_site(list, node.player, Value::default()),
        }
    }

    /// The first or last widget that is `wanted` in the rows at `places`, built if it has to be.
    pub(crate) fn focus_in_rows(
        &mut self,
        rows: NodeId,
        places: Range<usize>,
        first: bool,
        wanted: Wanted,
    ) -> Option<NodeId> {
        let list = self.tree[rows].owner;
        if self.repeater(list)?.barren.contains(&wanted) {
            // A built row may have changed by what no probe can read.
            let fits = |id| {
                let row = self.tree.ancestors(id).find(|id| self.tree[*id].parent == Some(rows));
                wanted.fitness.admits(&self.tree[id])
                    && row.is_some_and(|row| places.contains(&self.index_of_row(row)))
            };
            return self.end_focus(rows, first, wanted.user, &fits);
        }
        let mut probe = self.row_probe(rows, wanted.fitness);
        let is_hopeless = probe.ways.iter().all(|way| way.contains(&Expr::Constant(false.into())));
        let count = if is_hopeless { 0 } else { probe.shown.len() };
        let is_whole = places.start == 0 && places.end >= count;
        let (mut places, mut tried) = (places.start..places.end.min(count), 0);
        while let Some(index) = if first { places.next() } else { places.next_back() }
            && tried < MOST_ROWS_TRIED
        {
            if probe.may_take_focus(self, index) {
                tried += 1;
                let row = self.row_at_place(list, index)?;
                if let Some(found) = self.focus_in(row, first, wanted) {
                    return Some(found);
                }
            }
        }
        // Each frame that scrolls asks again, so the answer is kept until what it rests on changes.
        if is_whole && (self.tree[list].enabled || tried > 0) {
            probe
                .ways
                .iter()
                .flatten()
                .for_each(|condition| self.tree.subscribe_to(list, condition));
            self.repeater(list)?.barren.push(wanted);
        }
        None
    }
}
