//! Finds the handlers that an event sets off, and queues them.

use std::sync::Arc;

use menuet_schema::language::{Event, Kind};
use menuet_schema::model::{Handler, Opening, Trigger, Value};

use super::Task;
use crate::eval::{Occasion, RowSnapshot, Site};
use crate::stacks::{Outcome, ScreenKey};
use crate::tree::NodeId;
use crate::{Menus, Player};

impl Menus {
    /// The site of a handler on `id`, with the rows around it as they are now.
    pub(crate) fn handler_site(&self, id: NodeId, player: Player, value: Value) -> Site {
        let mut rows: Vec<_> = (self.tree.scope_chain(self.tree[id].scope))
            .filter_map(|(_, scope)| {
                Some(RowSnapshot {
                    repeater: scope.repeater,
                    row: scope.row.clone()?,
                    key: scope.key.clone(),
                    index: scope.index,
                })
            })
            .collect();
        rows.reverse();
        let occasion = Occasion { rows, result: value.clone(), payload: value.clone(), value };
        Site { player, occasion: Some(Arc::new(occasion)), ..self.site(id) }
    }

    /// Queues at `most` that many handlers of `id` that `wanted` picks and whose `when` holds.
    ///
    /// Says whether there were any.
    pub(crate) fn fire_where(
        &mut self,
        id: NodeId,
        player: Player,
        value: &Value,
        most: usize,
        wanted: impl Fn(&Handler) -> bool,
    ) -> bool {
        if !self.tree.get(id).is_some_and(|node| node.is_widget) || self.carry.is_some() {
            return false;
        }
        let (mut tasks, mut fired) = (std::mem::take(&mut self.tasks), 0);
        for handler in self.template(id).handlers.iter().filter(|handler| wanted(handler)) {
            let site = self.handler_site(id, player, value.clone());
            if fired < most && handler.when.as_ref().is_none_or(|when| self.at(&site).holds(when)) {
                tasks.push_back(Task::Run(site, handler.steps.clone()));
                fired += 1;
            }
        }
        self.tasks = tasks;
        fired > 0
    }

    pub(crate) fn fire_with(
        &mut self,
        id: NodeId,
        event: Event,
        player: Player,
        value: &Value,
    ) -> bool {
        self.fire_where(id, player, value, usize::MAX, |handler| {
            handler.trigger == Trigger::Event(event)
        })
    }

    pub(crate) fn fire(&mut self, id: NodeId, event: Event, player: Player) -> bool {
        self.fire_with(id, event, player, &Value::default())
    }

    pub(crate) fn fire_on_screen(&mut self, screen: ScreenKey, event: Event, player: Player) {
        self.fire(self.stacks[screen].root, event, player);
    }

    /// Fires on `id`, then on each container around it that has no such event of its own.
    pub(crate) fn fire_outwards(
        &mut self,
        id: NodeId,
        event: Event,
        player: Player,
        value: &Value,
    ) {
        self.fire_with(id, event, player, value);
        let mut around = self.tree[id].parent;
        while let Some(id) = around {
            let node = &self.tree[id];
            around = node.parent;
            if !node.focusable && !node.is_a(Kind::Tabs) {
                self.fire_with(id, event, player, value);
            }
        }
    }

    pub(crate) fn handles(&self, id: NodeId, event: Event) -> bool {
        self.tree[id].is_widget
            && self
                .template(id)
                .handlers
                .iter()
                .any(|handler| handler.trigger == Trigger::Event(event))
    }

    /// Queues the handlers for a screen's result, unless the row that they are about is gone.
    pub(crate) fn answer(
        &mut self,
        site: Site,
        opening: &Opening,
        outcome: Outcome,
        player: Player,
    ) {
        let mut handlers =
            opening.results.iter().filter(|(result, _)| *result == outcome.result).peekable();
        if handlers.peek().is_none() {
            return;
        }
        let occasion = Occasion {
            result: outcome.value,
            ..site.occasion.as_deref().cloned().unwrap_or_default()
        };
        self.settle_tree();
        if occasion
            .rows
            .iter()
            .all(|row| row.row.shape.key.is_none() || self.has_row(row.repeater, &row.key))
        {
            let site = Site { player, occasion: Some(Arc::new(occasion)), ..site };
            self.tasks.extend(handlers.map(|(_, steps)| Task::Run(site.clone(), steps.clone())));
        }
    }
}
