//! Finds the first taker of a stroke.

use menuet_schema::language::{BuiltInHotkey, Event, Kind};
use menuet_schema::model::{Trigger, Value};
use smallvec::SmallVec;

use super::hold::HeldBy;
use super::repeat::Steered;
use super::{Owner, Phase, Press, Stroke};
use crate::stacks::{Outcome, ScreenKey};
use crate::tree::{Node, NodeId};
use crate::{Cue, Host, Menus, Player, widgets};

impl Menus {
    pub(super) fn route(&mut self, stroke: &Stroke, host: &mut dyn Host) -> Owner {
        if self.is_overridden_stick(stroke) {
            let screen = self
                .holder_of(stroke.player)
                .or_else(|| self.hearing(stroke.player).first().copied());
            screen
                .into_iter()
                .for_each(|screen| self.start_steering(screen, stroke, Steered::Waiting));
            return Owner::Menus;
        }
        if stroke.is(BuiltInHotkey::Cancel) && self.cancel_in_progress(stroke.player) {
            return Owner::Menus;
        }
        for screen in self.hearing(stroke.player) {
            let taker = (self.offer_to_engaged(screen, stroke, host))
                .or_else(|| self.offer_along_focus(screen, stroke, host))
                .or_else(|| self.offer_to_landmarks(screen, stroke));
            if let Some(owner) = taker {
                return owner;
            }
            let attributes = self.screen_attributes(screen);
            let holds = attributes.modal || self.held_menu(screen, stroke.player).is_some();
            let mut wanted = stroke.clone();
            wanted.hotkeys.retain(|hotkey| holds || attributes.takes.contains(hotkey));
            if holds || !wanted.hotkeys.is_empty() {
                return self
                    .toggle_stack(stroke)
                    .unwrap_or_else(|| self.act_by_default(screen, &wanted, host));
            }
        }
        self.toggle_stack(stroke).unwrap_or(Owner::Game)
    }

    /// Aborts a drag or closes a held menu, and says whether there was one.
    fn cancel_in_progress(&mut self, player: Player) -> bool {
        let in_progress = |press: &Press| {
            let drags = press.gesture.as_ref().is_some_and(|gesture| gesture.captor().is_some());
            press.player == player && (drags || matches!(press.owner, Owner::Trigger(_)))
        };
        let any = self.presses.iter().any(in_progress) || self.players[player].drag.is_some();
        if any {
            self.cancel_presses(in_progress);
            self.abort_drag(player);
            self.cue(Cue::Back, player);
        }
        any
    }

    pub(super) fn offer_to_engaged(
        &mut self,
        screen: ScreenKey,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> Option<Owner> {
        if let Some(owner) = self.offer_beneath_keyboard(screen, stroke, host) {
            return Some(owner);
        }
        let id = self.seat(screen, stroke.player).engaged?;
        let owner = widgets::behaviour(self.tree.get(id)?.kind).engaged(self, id, stroke, host)?;
        if owner == Owner::Menus && self.seat(screen, stroke.player).engaged == Some(id) {
            self.start_steering(screen, stroke, Steered::Control(id));
        }
        Some(owner)
    }

    /// A click goes first to a control that is capturing a binding, or that it would close.
    pub(super) fn offer_click_to_engaged(
        &mut self,
        screen: ScreenKey,
        stroke: &Stroke,
        on: Option<NodeId>,
        host: &mut dyn Host,
    ) -> Option<Owner> {
        let id = self.seat(screen, stroke.player).engaged?;
        match self.tree.get(id)?.kind {
            Kind::Keybind => widgets::behaviour(Kind::Keybind).engaged(self, id, stroke, host),
            Kind::Dropdown
                if !on.is_some_and(|on| {
                    self.tree[on].owner == id && !self.tree.is_within(on, id)
                }) =>
            {
                self.disengage(screen, stroke.player, false);
                Some(Owner::Menus)
            }
            _ => None,
        }
    }

    /// From the screen down to the focus, then back up.
    fn offer_along_focus(
        &mut self,
        screen: ScreenKey,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> Option<Owner> {
        let end = (self.focus_of(screen, stroke.player))
            .or_else(|| self.held_menu(screen, stroke.player))
            .or_else(|| self.pointing_menu(screen, stroke.player));
        let path: SmallVec<NodeId, 16> =
            self.tree.ancestors(end.unwrap_or(self.stacks[screen].root)).collect();
        let down = path.iter().rev().map(|id| (*id, Phase::Down));
        for (id, phase) in down.chain(path.iter().map(|id| (*id, Phase::Up))) {
            if let Some(listener) = self.tell_of_stroke(id, phase, stroke, host) {
                self.start_steering(screen, stroke, Steered::Listener(id, listener));
                return Some(Owner::Listener(listener));
            }
            if self.offer_to_handlers(id, phase, stroke) {
                self.start_steering(screen, stroke, Steered::Handlers(id, phase));
                return Some(Owner::Menus);
            }
        }
        None
    }

    pub(super) fn offer_to_handlers(&mut self, id: NodeId, phase: Phase, stroke: &Stroke) -> bool {
        let node = &self.tree[id];
        let theirs = node.is_open_to(stroke.player);
        if !node.is_widget || !node.enabled || !theirs || self.template(id).handlers.is_empty() {
            return false;
        }
        self.fire_where(id, stroke.player, &Value::default(), 1, |handler| {
            let wants = match handler.trigger {
                Trigger::Hotkey(hotkey) => stroke.hotkeys.contains(&hotkey),
                Trigger::Event(event) => event == Event::Cancel && stroke.is(BuiltInHotkey::Cancel),
            };
            wants && handler.capture == (phase == Phase::Down)
        })
    }

    /// Offers a stroke to the screen's buttons with a `hotkey` and menus with a `trigger`.
    fn offer_to_landmarks(&mut self, screen: ScreenKey, stroke: &Stroke) -> Option<Owner> {
        let player = stroke.player;
        let carried =
            |hotkey: Option<_>| hotkey.is_some_and(|hotkey| stroke.hotkeys.contains(&hotkey));
        let wants = |(id, node): (NodeId, &Node)| {
            let attributes = &node.attributes;
            let wants = match node.kind {
                Kind::Button => node.shown && carried(attributes.hotkey),
                Kind::Menu => {
                    carried(attributes.trigger) && self.may_stay_open(id) && !node.state.is_open()
                }
                _ => node.shown && attributes.hotkeys.iter().any(|hotkey| carried(Some(*hotkey))),
            };
            (wants && node.enabled && node.is_open_to(player)).then_some(id)
        };
        let mut takers: SmallVec<NodeId, 2> =
            self.tree.landmarks_of(screen).filter_map(wants).collect();
        if takers.len() > 1 {
            // An open menu's items come first, and of the same button in many rows, the focused row's.
            let (held, focus) = (self.held_menu(screen, player), self.focus_of(screen, player));
            takers.sort_by_key(|id| {
                let in_focused_row = focus.is_some_and(|focus| {
                    self.tree
                        .scope_chain(self.tree[focus].scope)
                        .any(|(scope, _)| scope == self.tree[*id].scope)
                });
                (!held.is_some_and(|menu| self.tree.is_within(*id, menu)), !in_focused_row)
            });
        }
        takers.into_iter().find_map(|id| match self.tree[id].kind {
            Kind::Button => Some(self.begin_hold(id, player, HeldBy::Hotkey)),
            Kind::Menu => {
                self.held_menu(screen, player).is_none().then(|| self.open_held_menu(id, player))
            }
            _ => {
                let place = self.tree[id]
                    .attributes
                    .hotkeys
                    .iter()
                    .position(|hotkey| carried(Some(*hotkey)))?;
                let row = self.row_at_place(id, place)?;
                let button = self.tree.find_shown(row, &mut |_, node| node.is_a(Kind::Button));
                // A table's row can be pressed by itself.
                let button = button.or(self.tree[row].focusable.then_some(row))?;
                self.tree[button].enabled.then(|| self.begin_hold(button, player, HeldBy::Hotkey))
            }
        })
    }

    fn toggle_stack(&mut self, stroke: &Stroke) -> Option<Owner> {
        let player = stroke.player;
        let toggled = self
            .project
            .stacks
            .iter()
            .rev()
            .filter(|(_, stack)| stack.toggle.is_some_and(|key| stroke.hotkeys.contains(&key)));
        let toggled: SmallVec<_, 2> = toggled.map(|(id, stack)| (id, stack.root)).collect();
        for (stack, root) in &toggled {
            let lane = self.stacks.lane(*stack, player);
            if let [only] = self.stacks.lanes[lane].screens[..]
                && Some(self.stacks[only].id) == *root
                && self.hears(only, player)
            {
                self.pop_screen(only, Outcome::cancel(), player);
                self.cue(Cue::Back, player);
                return Some(Owner::Menus);
            }
        }
        let is_free =
            || !self.hearing(player).iter().any(|screen| self.screen_attributes(*screen).modal);
        if toggled.is_empty()
            || !is_free()
            || !toggled.iter().any(|(stack, _)| self.open_stack(*stack, player))
        {
            return None;
        }
        self.cue(Cue::Open, player);
        Some(Owner::Menus)
    }
}
