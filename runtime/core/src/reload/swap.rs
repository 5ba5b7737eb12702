//! Swaps a new project in. Everything that was running follows its name into it.

use std::sync::Arc;

use menuet_schema::language::{Sharing, UiValue};
use menuet_schema::model::{Id, Opening, Project, Stack, Step, Value, Widget};
use rustc_hash::FxHashMap;

use super::carry::{Carry, carry_locals};
use crate::data::{CellId, Store};
use crate::eval::{Occasion, Site};
use crate::locale::Localizer;
use crate::stacks::{Caller, Instance, ScreenKey, Stacks};
use crate::tree::{NodeId, ScopeId, Topic};
use crate::widgets::WidgetState;
use crate::{Menus, Player};

type Moved = FxHashMap<NodeId, NodeId>;

/// Every screen that a widget's handlers and timers open, in the order written.
fn openings(widget: &Widget) -> Vec<&Arc<Opening>> {
    widget.steps().filter_map(Step::opening).collect()
}

impl Menus {
    pub(super) fn swap_project(&mut self, project: Arc<Project>) {
        self.settle(&mut ());
        self.hide_tooltip();
        self.hover(None, false);
        let unneeded: Vec<_> =
            self.stacks.closed.iter().copied().filter(|key| !self.awaits_result(*key)).collect();
        unneeded.into_iter().for_each(|key| self.free_screen(key));
        self.drop_screens_gone_from(&project);
        self.retire_saved(&project);

        self.watch_every_focus();
        let (callers, timers) = (self.note_callers(), self.note_timers());
        let roots: Vec<_> =
            self.stacks.screens.values().map(|screen| (screen.root, screen.scope)).collect();
        let carry = self.note_old_tree();
        let old = std::mem::replace(&mut self.project, project);
        self.carry = Some(carry);
        let new_stacks = self.carry_stacks(&old);
        self.carry_data(&old);
        self.rebuild_screens();

        let moved =
            self.carry.as_mut().map(|carry| std::mem::take(&mut carry.moved)).unwrap_or_default();
        self.carry_focus(&moved);
        self.carry_callers(callers, &old, &moved);
        self.carry_presses(&old, &moved);
        self.carry_timers(timers, &moved);
        self.watched = self.watched.iter().filter_map(|id| moved.get(id).copied()).collect();
        self.free_old_tree(roots);
        // These were read while focus and callers were not yet there.
        let of_screens = self.stacks.screens.keys().map(Topic::States);
        for topic in of_screens.chain([UiValue::Hint, UiValue::Editing].map(Topic::Ui)) {
            self.tree.announce(topic);
        }

        // A project that never ran starts now, with its handlers. Otherwise a reload fires none.
        if std::mem::take(&mut self.reloader.is_stand_in) {
            self.carry = None;
        }
        for stack in new_stacks {
            let split = self.project.stacks[stack].players == Sharing::Split;
            for player in Player::first(if split { self.players.count } else { 1 }) {
                self.open_stack(stack, player);
            }
        }
        self.refresh();
        self.carry = None;
    }

    /// Pops the screens that the new project does not have, or has no stack for.
    fn drop_screens_gone_from(&mut self, project: &Project) {
        self.carry = Some(Carry::default());
        for key in self.stacks.screens.keys().collect::<Vec<_>>() {
            let (screen, lane) = (self.stacks[key].id, self.stacks[key].lane);
            let stack = project.stacks.get(self.project.stacks.name(self.stacks.lanes[lane].stack));
            let is_spare = |stack: &Stack| {
                stack.players != Sharing::Split
                    && self.stacks.lanes[lane].split_for.is_some_and(|player| player != Player::ONE)
            };
            if project.screens.id(self.project.screens.name(screen)).is_none()
                || stack.is_none_or(is_spare)
            {
                self.end_trial(key, false);
                if !self.stacks[key].closed {
                    self.notify_screen(key, Some(Default::default()));
                }
                self.stacks.lanes[lane].screens.retain(|other| *other != key);
                let beneath = self.stacks[key].beneath;
                self.stacks
                    .screens
                    .values_mut()
                    .filter(|above| above.beneath == Some(key))
                    .for_each(|above| above.beneath = beneath);
                self.free_screen(key);
            }
        }
    }

    /// For each screen that handlers wait on, which of their widget's openings of that screen it is.
    fn note_callers(&self) -> FxHashMap<ScreenKey, usize> {
        let rank = |(key, screen): (ScreenKey, &Instance)| {
            let Some(Caller::Handlers(site, opening)) = &screen.caller else { return None };
            let widget = self.tree.get(site.node).map(|_| self.template(site.node))?;
            let mut alike =
                openings(widget).into_iter().filter(|other| other.screen == opening.screen);
            Some((key, alike.position(|other| other == opening)?))
        };
        self.stacks.screens.iter().filter_map(rank).collect()
    }

    /// Indexes the old widgets, and takes them out of everything that would visit them.
    fn note_old_tree(&mut self) -> Carry {
        let widgets = self.tree.nodes.iter().filter(|(_, node)| node.is_widget && !node.doomed);
        let mut carry = Carry {
            old: widgets.map(|(id, node)| (node.identity, id)).collect(),
            ..Carry::default()
        };
        let built = self.tree.scopes.values().map(|row| (row.repeater, &row.identity, &row.locals));
        let repeaters = self.tree.nodes.iter().filter_map(|(id, node)| match &node.state {
            WidgetState::Repeater(repeater) => Some((id, repeater)),
            _ => None,
        });
        let parked = repeaters.flat_map(|(id, repeater)| {
            repeater.parked.iter().map(move |(identity, values)| (id, identity, values))
        });
        for (id, identity, values) in built.chain(parked).filter(|(.., values)| !values.is_empty())
        {
            if let Some(repeat) = self.tree.get(id).and_then(|_| self.template(id).repeat.as_ref())
            {
                carry.row_locals.insert(*identity, (values.clone(), repeat.locals.clone()));
            }
        }
        self.tree.clear_queues();
        self.moving.clear();
        self.doomed.clear();
        self.flings.clear();
        self.flashes.clear();
        carry
    }

    /// Moves each screen to its stack's new place, and gives the stacks that should now open.
    fn carry_stacks(&mut self, old: &Project) -> Vec<Id<Stack>> {
        let project = self.project.clone();
        let old_lanes = std::mem::replace(&mut self.stacks.lanes, Stacks::lanes_of(&project));
        let new_lane = |stacks: &Stacks, lane: usize| {
            let stack = project.stacks.id(old.stacks.name(old_lanes[lane].stack))?;
            Some(stacks.lane(stack, old_lanes[lane].split_for.unwrap_or_default()))
        };
        for (index, lane) in
            old_lanes.iter().enumerate().filter(|(_, lane)| !lane.screens.is_empty())
        {
            if let Some(new) = new_lane(&self.stacks, index) {
                self.stacks.lanes[new].screens.clone_from(&lane.screens);
            }
        }
        for key in self.stacks.screens.keys().collect::<Vec<_>>() {
            let (before, lane) =
                (self.stacks[key].id, new_lane(&self.stacks, self.stacks[key].lane).unwrap_or(0));
            let Some(id) = project.screens.id(old.screens.name(before)) else { continue };
            let (sharing, split_for) = (
                project.stacks[self.stacks.lanes[lane].stack].players,
                self.stacks.lanes[lane].split_for,
            );
            let screen = &mut self.stacks[key];
            let opener = (sharing == Sharing::Opener).then_some(screen.player);
            (screen.id, screen.lane, screen.sharing, screen.player) =
                (id, lane, sharing, split_for.or(opener).unwrap_or_default());
            let scope = &mut self.tree.scopes[screen.scope];
            scope.locals = carry_locals(
                &scope.locals,
                &old.screens[before].locals,
                &project.screens[id].locals,
            );
        }
        // One that the game closed stays closed. One that is new, or lost its root, opens as it would at the start.
        let root_name = |project: &Project, stack: &Stack| {
            stack.root.map(|root| project.screens.name(root).clone())
        };
        let is_new = |(id, stack): &(_, &Stack)| {
            let before = old.stacks.get(project.stacks.name(*id));
            stack.open
                && before.is_none_or(|before| {
                    !before.open || root_name(old, before) != root_name(&project, stack)
                })
        };
        project.stacks.iter().filter(is_new).map(|(id, _)| id).collect()
    }

    fn carry_data(&mut self, old: &Project) {
        let project = self.project.clone();
        let before = std::mem::replace(&mut self.store, Store::new(&project));
        let moved = |store: &Store, id: CellId| {
            let variable = project.variables.id(old.variables.name(id.variable))?;
            Some(store.cell(variable, id.player)).filter(|cell| cell.player == id.player)
        };
        for id in before.ids() {
            let (Some(new), cell) = (moved(&self.store, id), &before[id]) else { continue };
            let admit = |value: &Value| project.variables[new.variable].admit(value.clone()).ok();
            if let Some(value) = admit(&cell.value).filter(|_| cell.written) {
                (self.store[new].value, self.store[new].written) = (value, true);
            }
            let still_edits = |owner: &ScreenKey| {
                self.stacks
                    .screens
                    .get(*owner)
                    .is_some_and(|screen| project.screens[screen.id].edits.contains(&new.variable))
            };
            let draft = cell
                .draft
                .as_ref()
                .filter(|(_, owner)| still_edits(owner))
                .and_then(|(value, owner)| Some((admit(value)?, *owner)));
            self.store[new].draft = draft.filter(|(value, _)| *value != self.store[new].value);
        }
        for trial in &mut self.trials {
            let carried = trial.before.drain(..).filter_map(|(id, value)| {
                let new = moved(&self.store, id)?;
                Some((new, project.variables[new.variable].admit(value).ok()?))
            });
            trial.before = carried.collect();
        }
        self.handles.resolve(&project);
        self.listeners.iter_mut().for_each(|listener| listener.resolve(&project));
        self.keymap.carry(|hotkey| project.hotkeys.id(old.hotkeys.name(hotkey)));
        self.media.set_project(&project, &project.sources);
        self.choose_first_locale();
        self.read_preferences();
        self.localizer = Localizer::new(&project, &self.preferences.locale);
        self.media.set_locale(self.localizer.locale());
        self.styler = Default::default();
        self.styler.start_afresh(self.localizer.is_rtl());
        self.identities = Default::default();
        self.memo.clear();
    }

    fn rebuild_screens(&mut self) {
        for key in self.stacks.screens.keys().collect::<Vec<_>>() {
            (self.stacks[key].view, self.stacks[key].widgets) = (self.view_of(key), 0);
            // Until the new tree is there, nothing may look at the old through a focus.
            let seats = std::mem::take(&mut self.stacks[key].seats);
            if let Some(carry) = &mut self.carry {
                carry.seats.push((key, seats));
            }
            self.stacks[key].root = NodeId::default();
        }
        self.stacks
            .screens
            .keys()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|key| self.build_root(key));
    }

    fn carry_focus(&mut self, moved: &Moved) {
        for (key, seats) in
            self.carry.as_mut().map(|carry| std::mem::take(&mut carry.seats)).unwrap_or_default()
        {
            let count = if self.stacks[key].sharing == Sharing::Each { seats.len() } else { 1 };
            for (index, mut seat) in seats.into_iter().enumerate().take(count) {
                let old = seat.node.filter(|id| self.tree.get(*id).is_some());
                seat.node = old.and_then(|id| moved.get(&id).copied());
                seat.gap =
                    old.filter(|_| seat.node.is_none()).and_then(|lost| self.heir_of(lost, moved));
                seat.engaged = seat
                    .engaged
                    .and_then(|id| moved.get(&id).copied())
                    .filter(|id| !matches!(self.tree[*id].state, WidgetState::None));
                let root = old.and_then(|id| self.tree.ancestors(id).last());
                // It may be a HUD now, which has no focus.
                seat.displaced |= root.is_some_and(|root| self.tree[root].attributes.modal)
                    && !self.keeps_focus(key);
                seat.aim.menu = moved.get(&seat.aim.menu).copied().unwrap_or_default();
                self.stacks[key].seats[index] = seat;
                seat.node.into_iter().for_each(|id| self.show_focus(id));
            }
        }
        for id in moved.values() {
            if let WidgetState::Menu(held) = &mut self.tree[*id].state {
                held.resume = held.resume.and_then(|id| moved.get(&id).copied());
            }
        }
        for id in moved.values() {
            self.raise_popup(*id);
        }
        self.capturing = self.capturing.iter().filter_map(|id| moved.get(id).copied()).collect();
    }

    /// Where a widget that is gone stood: after the nearest one before it that is still there.
    fn heir_of(&self, lost: NodeId, moved: &Moved) -> Option<(NodeId, usize)> {
        self.tree.ancestors(lost).find_map(|gone| {
            let (parent, index) = self.place_in_parent(gone)?;
            let earlier = self.tree[parent].children[..index]
                .iter()
                .rev()
                .find_map(|sibling| self.place_in_parent(*moved.get(sibling)?));
            earlier
                .map(|(parent, index)| (parent, index + 1))
                .or_else(|| Some((*moved.get(&parent)?, 0)))
        })
    }

    fn carry_callers(&mut self, ranks: FxHashMap<ScreenKey, usize>, old: &Project, moved: &Moved) {
        for key in self.stacks.screens.keys().collect::<Vec<_>>() {
            self.stacks[key].caller =
                self.stacks[key].caller.take().and_then(|caller| match caller {
                    Caller::Widget(id) => {
                        Some(Caller::Widget(moved.get(&id).copied().unwrap_or_default()))
                    }
                    Caller::Handlers(site, opening) => {
                        let (node, screen) = (
                            *moved.get(&site.node)?,
                            self.project.screens.id(old.screens.name(opening.screen))?,
                        );
                        let alike: Vec<_> = openings(self.template(node))
                            .into_iter()
                            .filter(|other| other.screen == screen)
                            .collect();
                        let opening = Arc::clone(alike.get(*ranks.get(&key)?).or(alike.last())?);
                        let mut occasion =
                            site.occasion.as_deref().cloned().unwrap_or_else(Occasion::default);
                        occasion.rows.iter_mut().for_each(|row| {
                            row.repeater = moved.get(&row.repeater).copied().unwrap_or_default()
                        });
                        Some(Caller::Handlers(
                            Site {
                                player: site.player,
                                occasion: Some(Arc::new(occasion)),
                                ..self.site(node)
                            },
                            opening,
                        ))
                    }
                });
        }
    }

    fn free_old_tree(&mut self, roots: Vec<(NodeId, ScopeId)>) {
        for (root, screen_scope) in roots {
            for id in self.tree.descendants(root).collect::<Vec<_>>() {
                if let Some(node) =
                    self.tree.nodes.remove(id).filter(|node| node.scope != screen_scope)
                {
                    self.tree.remove_scope(node.scope);
                }
            }
        }
        (self.tree.reordered, self.tree.reach_changed, self.tree.moved) = (true, true, true);
        self.tree.room.outgoing = 0;
        self.restore_saved(true);
    }
}
