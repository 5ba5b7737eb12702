//! The bind pass: brings each widget's properties and content up to date with its data.

mod text;

use std::sync::Arc;

use menuet_schema::language::{AtRunTime, Attribute, Attributes, Kind};
use menuet_schema::limits;
use menuet_schema::model::{Expr, Project, StyleNames, Widget};

pub(crate) use text::without_isolation;

use crate::eval::Site;
use crate::tree::{Dirty, NodeId, States};
use crate::{Menus, Player, widgets};

impl Menus {
    /// What `id` was built from. `project` is a clone of ours, so that `self` stays free.
    pub(crate) fn template_in<'p>(&self, project: &'p Project, id: NodeId) -> &'p Widget {
        let node = &self.tree[id];
        &project.screens[self.stacks[node.screen].id][node.widget]
    }

    pub(crate) fn template(&self, id: NodeId) -> &Widget {
        self.template_in(&self.project, id)
    }

    pub(crate) fn bind_pass(&mut self) {
        // A bind may ask for its children's, down the whole tree. Anything longer is a loop.
        for _ in 0..2 * limits::NESTING {
            if self.tree.to_bind.is_empty() {
                break;
            }
            let project = self.project.clone();
            let mut queue =
                std::mem::replace(&mut self.tree.to_bind, std::mem::take(&mut self.scratch.nodes));
            self.tree.sort_outermost_last(&mut queue);
            while let Some(id) = queue.pop() {
                if !self.tree.unmark(id, Dirty::BIND) || self.tree[id].doomed {
                    continue;
                }
                self.work.binds += 1;
                self.tree.mark(id, Dirty::STYLE);
                if self.tree[id].is_widget {
                    self.bind_attributes(id, self.template_in(&project, id), false);
                    widgets::behaviour(self.tree[id].kind).bind(self, id);
                    self.refresh_tooltip(id);
                } else {
                    self.inherit_player(id, None);
                }
            }
            self.scratch.nodes = queue;
        }
    }

    pub(crate) fn bind_attributes(&mut self, id: NodeId, template: &Widget, is_new: bool) {
        let mut attributes = self.tree[id].attributes.clone();
        // Whose data the rest reads is settled first, as the player around it sees it.
        let is_player = |(name, _): &&(Attribute, Expr)| *name == Attribute::Player;
        if let Some(computed) = template.computed.iter().find(is_player) {
            let around = self.tree[id]
                .parent
                .map_or(self.stacks[self.tree[id].screen].player, |id| self.tree[id].player);
            self.compute_attribute(
                &Site { player: around, ..self.site(id) },
                template,
                computed,
                &mut attributes,
            );
        }
        self.inherit_player(id, attributes.player.and_then(Player::new));
        let site = self.site(id);
        for computed in template.computed.iter().filter(|computed| !is_player(computed)) {
            self.compute_attribute(&site, template, computed, &mut attributes);
        }

        let by_default = template.kind.info().focusable || attributes.drag_kind.is_some();
        if !matches!(template.kind, Kind::RowBody | Kind::Field) || attributes.focusable.is_some() {
            self.tree.set_focusable(id, attributes.focusable.unwrap_or(by_default));
        }
        if !attributes.accepts.is_empty() {
            self.tree.note_target(id);
        }
        self.tree.set_state(id, States::INVALID, !attributes.valid);
        if !Arc::ptr_eq(&self.tree[id].attributes, &attributes) {
            if !is_new {
                self.attributes_changed(id, &self.tree[id].attributes.clone(), &attributes);
            }
            self.tree[id].attributes = attributes;
        }
        if is_new || matches!(template.styles, StyleNames::Computed(_)) {
            self.choose_look(id);
        }
    }

    fn compute_attribute(
        &mut self,
        site: &Site,
        template: &Widget,
        (name, expr): &(Attribute, Expr),
        into: &mut Arc<Attributes>,
    ) {
        let value = name.parse(&self.at(site).value(expr), &mut AtRunTime).map(Some);
        let value = value.unwrap_or_else(|mismatch| {
            self.report_at(site.node, format!("`{name}`: {mismatch}"));
            template.attributes.get(*name)
        });
        if value != into.get(*name) {
            value.into_iter().for_each(|value| Arc::make_mut(into).set(value));
        }
    }

    fn attributes_changed(&mut self, id: NodeId, old: &Attributes, new: &Attributes) {
        fn placing(of: &Attributes) -> impl PartialEq {
            (&of.columns, of.item_width, of.item_height, of.ring_radius, of.bleed, of.axis)
        }
        if placing(old) != placing(new) {
            for inside in self.tree.descendants(id).skip(1).collect::<Vec<_>>() {
                if self.tree.box_parent(inside) == Some(id) {
                    self.tree[inside].answers.clear();
                }
            }
            self.tree.resize(id);
        }
        if (old.fit, old.filter) != (new.fit, new.filter) {
            self.tree.mark(id, Dirty::PAINT);
        }
        if (old.focusable, old.modal, old.navigation, old.layout)
            != (new.focusable, new.modal, new.navigation, new.layout)
            || (&old.drag_kind, &old.accepts) != (&new.drag_kind, &new.accepts)
        {
            self.tree.reach_changed = true;
        }
        if old.modal && !new.modal && new.takes.is_empty() {
            // It is a HUD now, which has no focus.
            let screen = &mut self.stacks[self.tree[id].screen];
            screen.seats.iter_mut().for_each(|seat| seat.displaced = true);
        }
        if old.hint != new.hint {
            self.tree.announce(crate::tree::Topic::Ui(menuet_schema::language::UiValue::Hint));
        }
    }

    fn inherit_player(&mut self, id: NodeId, own: Option<Player>) {
        let node = &self.tree[id];
        let around =
            node.parent.map(|parent| (self.tree[parent].player, self.tree[parent].reserved));
        let now = own
            .map(|player| (player, true))
            .or(around)
            .unwrap_or((self.stacks[node.screen].player, false));
        if now != (node.player, node.reserved) {
            (self.tree[id].player, self.tree[id].reserved) = now;
            self.tree.reach_changed = true;
            for child in self.tree[id].children.clone() {
                self.tree.mark(child, Dirty::BIND);
            }
        }
    }
}
