//! What `each`, `list` and `table` share: which rows there are, and the scope of each.

use std::hash::BuildHasher;
use std::sync::Arc;

use menuet_schema::language::{Axis, Kind, Part};
use menuet_schema::limits;
use menuet_schema::model::{Cell, Expr, List, Place, Row, TargetId, Value, Version};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smol_str::SmolStr;

use super::shown::Shown;
use super::{Behaviour, WidgetState};
use crate::eval::{Ranking, Site};
use crate::focus::Cause;
use crate::tree::{Arrangement, NodeId, Placement, Scope, Topic};
use crate::{Menus, Player};

#[derive(Debug, Default)]
pub(crate) struct Repeater {
    /// `None` for shared data, which is not held here so that the host can change a row in place.
    source: Option<Arc<List>>,
    order: Option<Arc<[u32]>>,
    ranking: Ranking,
    /// The key of the row that last had focus.
    pub current: Option<Value>,
    /// That row while it is shown, and its place. Kept so that `state()` need not search for it.
    current_row: Option<(usize, Row)>,
    /// The field that a table is sorted by, and whether it descends.
    pub sorted_by: Option<(SmolStr, bool)>,
    /// A player chose that, so it outlasts a reload.
    pub is_players_order: bool,
    /// What was looked for in every row, and is in none.
    pub barren: Vec<crate::focus::Wanted>,
    /// The data that components wrote in rows which are not built now, by the row's identity.
    pub parked: FxHashMap<u64, Vec<Option<Value>>>,
    /// The list as it was when it was last filtered and sorted.
    seen: Version,
}

pub(super) fn row_identity(repeater: u64, key: Cell) -> u64 {
    FxBuildHasher.hash_one((repeater, key.hash_as_key()))
}

pub(super) struct RowBody;

impl Behaviour for RowBody {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        let repeater = menus.tree[menus.tree.scopes[menus.tree[id].scope].repeater].kind;
        let node = &mut menus.tree[id];
        (node.arrangement, node.placement) = match repeater {
            Kind::Each => (Arrangement::Transparent, Placement::Flow),
            Kind::Table => (Arrangement::Flex(Axis::Horizontal), Placement::Row),
            _ => (Arrangement::Flex(Axis::Vertical), Placement::Row),
        };
        menus.tree.set_focusable(id, repeater == Kind::Table);
        menus.build_children(id);
    }
}

impl Menus {
    pub(super) fn repeater(&mut self, id: NodeId) -> Option<&mut Repeater> {
        if let WidgetState::Repeater(repeater) = &mut self.tree.nodes.get_mut(id)?.state {
            Some(repeater)
        } else {
            None
        }
    }

    pub(super) fn start_repeater(&mut self, id: NodeId) {
        self.tree[id].state = WidgetState::Repeater(Box::default());
        if !self.tree[id].attributes.hotkeys.is_empty() {
            self.tree.landmarks.push(id);
        }
    }

    /// Builds the `empty` of `id`, if it has one.
    pub(super) fn build_empty(&mut self, id: NodeId) {
        if let Some(empty) = self.template(id).children.get(1).copied() {
            self.build_widget(id, empty, self.tree[id].scope, None);
        }
    }

    /// Filters and sorts afresh.
    pub(super) fn refresh_rows(&mut self, id: NodeId) -> Shown {
        let ranking = self.repeater(id).map(|repeater| std::mem::take(&mut repeater.ranking));
        let (site, Some(repeat), Some(mut ranking)) =
            (self.site(id), &self.template(id).repeat, ranking)
        else {
            return Shown::default();
        };
        let (view, at) = (&repeat.view, self.at(&site));
        let list = at.list(&view.rows);
        let written = (
            view.sort.as_ref(),
            view.descending.as_ref().is_some_and(|descending| at.holds(descending)),
        );
        let (sort, descending) = self.table_order(id).unwrap_or(written);
        let order = at.order(&list, view.filter.as_ref(), sort, descending, &mut ranking);
        let source = (!matches!(view.rows, Expr::Data(Place::Shared(_)))).then(|| list.clone());
        if let Some(repeater) = self.repeater(id) {
            (repeater.source, repeater.order, repeater.ranking) = (source, order.clone(), ranking);
            let seen = std::mem::replace(&mut repeater.seen, list.version());
            self.forget_gone_rows(id, &list, seen);
        }
        let shown = Shown { list, order };
        if let Some(empty) =
            self.tree[id].children.last().copied().filter(|last| self.tree[*last].is_a(Kind::Empty))
        {
            self.tree.conceal(empty, shown.len() > 0);
        }
        self.find_current_row(id, &shown);
        shown
    }

    /// The rows as they were last shown, unless the game has changed them in place.
    pub(super) fn rows_before_refresh(&mut self, id: NodeId) -> Option<Shown> {
        let shown = self.shown_rows(id);
        (self.repeater(id)?.seen == shown.list.version()).then_some(shown)
    }

    /// Looks for the row that last had focus among `shown`, first where it was.
    pub(super) fn find_current_row(&mut self, id: NodeId, shown: &Shown) {
        let Some(repeater) = self.repeater(id) else { return };
        let was = repeater.current_row.take();
        let place = repeater.current.as_ref().and_then(|key| {
            let stays = |place: &usize| *place < shown.len() && shown.key(*place) == key.into();
            was.as_ref().map(|(place, _)| *place).filter(stays).or_else(|| shown.position(key))
        });
        repeater.current_row = place.and_then(|place| Some((place, shown.row(place)?)));
        if repeater.current_row != was {
            self.tree.announce(Topic::States(self.tree[id].screen));
        }
    }

    pub(super) fn shown_rows(&self, id: NodeId) -> Shown {
        let Some(WidgetState::Repeater(repeater)) = self.tree.get(id).map(|node| &node.state)
        else {
            return Shown::default();
        };
        let shared = || {
            self.template(id)
                .repeat
                .as_ref()
                .map(|repeat| self.at(&self.site(id)).list(&repeat.view.rows))
        };
        Shown {
            list: repeater.source.clone().or_else(shared).unwrap_or_default(),
            order: repeater.order.clone(),
        }
    }

    /// Builds a row at the end of `parent`, unless the screen has all the widgets that it may.
    pub(super) fn build_row(
        &mut self,
        id: NodeId,
        parent: NodeId,
        shown: &Shown,
        index: usize,
    ) -> Option<NodeId> {
        if !self.may_build_in(id) {
            return None;
        }
        let (node, template) = (&self.tree[id], self.template(id));
        let body = *template.children.first()?;
        let size =
            self.project.screens[self.stacks[node.screen].id][body].end.index() - body.index();
        if self.stacks[node.screen].widgets + size > limits::WIDGETS {
            self.report_at(
                id,
                format!(
                    "rows are left out: the screen is at the limit of {} widgets",
                    limits::WIDGETS
                ),
            );
            return None;
        }
        let (row, key) = (shown.row(index)?, shown.key(index));
        let identity = row_identity(node.identity, key);
        let (declared, part_of) = (
            &template.repeat.as_ref()?.locals,
            (node.kind != Kind::Each).then_some((id, Part::Row)),
        );
        let fresh = self
            .carried_row_locals(identity, declared)
            .unwrap_or_else(|| vec![None; declared.len()]);
        let (around, depth) = (node.scope, self.tree.scopes[node.scope].depth + 1);
        let locals = self.repeater(id)?.parked.remove(&identity).unwrap_or(fresh);
        let scope = Scope {
            parent: Some(around),
            depth,
            identity,
            locals,
            repeater: id,
            row: Some(row),
            row_readers: Default::default(),
            key: key.into(),
            index,
            stamp: 0,
        };
        let scope = self.tree.scopes.insert(scope);
        Some(self.build_widget(parent, body, scope, part_of))
    }

    pub(super) fn row_scope(&self, row: NodeId) -> &Scope {
        &self.tree.scopes[self.tree[row].scope]
    }

    /// The rows that are built in `holder`, in order.
    pub(super) fn built_rows(&self, holder: NodeId) -> Vec<NodeId> {
        let is_row = |id: &NodeId| self.tree[*id].is_a(Kind::RowBody) && !self.tree[*id].doomed;
        self.tree[holder].children.iter().copied().filter(is_row).collect()
    }

    /// Finds each built row among `shown` and gives it its values. Says where each is now.
    pub(super) fn follow_rows(&mut self, rows: &[NodeId], shown: &Shown) -> Vec<Option<usize>> {
        let keys: Vec<_> = rows
            .iter()
            .map(|row| self.row_scope(*row))
            .map(|scope| (Cell::from(&scope.key), scope.index))
            .collect();
        let now = shown.find_all(&keys);
        for (row, index) in rows.iter().zip(&now).filter_map(|(row, index)| Some((*row, (*index)?)))
        {
            let id = self.tree[row].scope;
            let scope = &mut self.tree.scopes[id];
            let moved = std::mem::replace(&mut scope.index, index) != index;
            let is_same = scope.row.as_ref().is_some_and(|old| {
                old.shape == shown.list.shape && shown.has_values(index, &old.values)
            });
            if !is_same {
                scope.stamp += u32::from(shown.list.shape.key.is_none());
                scope.row = shown.row(index);
                self.tree.reach_changed = true;
                self.tree.announce(Topic::Row(id));
            }
            if moved {
                self.tree.announce(Topic::Index(id));
            }
        }
        now
    }

    /// Whether the data behind a repeater still has a row with this key, shown or filtered out.
    pub(crate) fn has_row(&self, repeater: NodeId, key: &Value) -> bool {
        self.shown_rows(repeater).list.position(key).is_some()
    }

    pub(crate) fn current_row(&self, id: NodeId) -> Option<Row> {
        let WidgetState::Repeater(repeater) = &self.tree[id].state else { return None };
        Some(repeater.current_row.as_ref().map(|(_, row)| row.clone()).unwrap_or_else(|| {
            let shape = self.shown_rows(id).list.shape.clone();
            Row { values: shape.defaults(), shape }
        }))
    }

    /// Tells each repeater around a newly focused widget which of its rows that is in.
    pub(crate) fn note_focused_rows(&mut self, focus: NodeId, player: Player, cause: Cause) {
        let mut at = Some(self.tree[focus].scope);
        while let Some(scope) =
            at.map(|id| &self.tree.scopes[id]).filter(|scope| scope.row.is_some())
        {
            let (id, key) = (scope.repeater, scope.key.clone());
            let row = scope.row.clone().map(|row| (scope.index, row));
            at = scope.parent;
            let Some(repeater) = self.repeater(id) else { continue };
            repeater.current_row = row;
            let is_another = repeater.current.replace(key.clone()).is_none_or(|old| old != key);
            if is_another && self.tree[id].kind == Kind::Table {
                self.select_row(id, focus, key, player, cause);
            }
        }
    }

    /// The row at `index` as shown. If it has to be built it is also styled, so that it counts as shown.
    pub(crate) fn row_at_place(&mut self, id: NodeId, index: usize) -> Option<NodeId> {
        match self.rows_of(id) {
            Some(rows) => {
                self.ensure_row(rows, &self.shown_rows(id), index).inspect(|_| self.style_pass())
            }
            None => self.built_rows(id).get(index).copied(),
        }
    }

    /// The node that `target` names, with any list rows on its path built first.
    pub(crate) fn build_target(&mut self, site: &Site, target: TargetId) -> Option<NodeId> {
        let screen = self.stacks.screens.get(site.screen)?;
        let (root, keys) = (
            screen.root,
            self.project.screens[screen.id].targets.get(target.index())?.as_ref()?.keys.clone(),
        );
        for (body, key) in keys {
            let holds_it = |id: &NodeId| {
                self.tree[*id].is_widget && self.template(*id).children.first() == Some(&body)
            };
            let repeaters: Vec<_> = self.tree.descendants(root).filter(holds_it).collect();
            for id in repeaters {
                self.row_with_key(id, &key);
            }
        }
        self.find_target(site, target)
    }

    /// The row whose key reads `key`, built if it has to be.
    pub(crate) fn row_with_key(&mut self, id: NodeId, key: &str) -> Option<NodeId> {
        let shown = self.shown_rows(id);
        let index = shown
            .position(&key.into())
            .or_else(|| shown.position(&Value::Number(key.parse().ok()?)))?;
        self.row_at_place(id, index)
    }
}
