//! A control that is editing, capturing or open hears its player before anything else does.

use menuet_schema::language::UiValue;
use menuet_schema::model::{Value, Variable};

use super::{WidgetState, behaviour};
use crate::focus::Cause;
use crate::stacks::{Caller, Outcome, Push, ScreenKey};
use crate::tree::{Dirty, NodeId, States, Topic};
use crate::{Menus, Player};

impl Menus {
    /// Gives `id` focus and first hearing of `player`'s input.
    pub(super) fn engage(&mut self, id: NodeId, player: Player, state: WidgetState) {
        let screen = self.tree[id].screen;
        // Two players cannot edit one control: the newer one takes it.
        for other in self.seated(screen) {
            if other == player || self.seat(screen, other).engaged == Some(id) {
                self.disengage(screen, other, true);
            }
        }
        self.disengage(screen, player, true);
        if self.focus_of(screen, player) != Some(id) {
            self.set_focus(screen, player, Some(id), Cause::Program);
        }
        self.seat_mut(screen, player).engaged = Some(id);
        // A direction that is still held must not carry focus off.
        self.players[player].steering.clear();
        self.tree[id].state = state;
        self.tree.set_state(id, States::EDITING, true);
        self.tree.mark(id, Dirty::BIND);
    }

    pub(crate) fn disengage(&mut self, screen: ScreenKey, player: Player, keep: bool) {
        let Some(id) = self.seat_mut(screen, player).engaged.take() else { return };
        if let Some(node) = self.tree.get(id) {
            behaviour(node.kind).disengage(self, id, player, keep);
        }
        self.tree.reach_changed |= self.screen_asked_by(id).is_some();
        self.tree.set_state(id, States::EDITING, false);
        self.tree.mark(id, Dirty::BIND);
        self.tree.announce(Topic::Ui(UiValue::Editing));
        if !self.keeps_focus(screen) && self.focus_of(screen, player) == Some(id) {
            self.set_focus(screen, player, None, Cause::Program);
        }
    }

    pub(crate) fn end_engagements(&mut self, screen: ScreenKey) {
        self.seated(screen).into_iter().for_each(|player| self.disengage(screen, player, true));
    }

    /// Ends each engagement whose control was disabled, or covered by a screen that is not its own,
    /// and closes the screens that those controls opened.
    pub(crate) fn check_engagements(&mut self) {
        for screen in self.stacks.open().collect::<smallvec::SmallVec<_, 8>>() {
            for player in self.seated(screen) {
                let Some(id) = self.seat(screen, player).engaged else { continue };
                let usable = self.tree.get(id).is_some_and(|node| node.shown && node.enabled);
                if !usable || self.is_covered(screen) && self.screen_asked_by(id).is_none() {
                    self.disengage(screen, player, true);
                }
            }
        }
        loop {
            let Some(screen) = self.stacks.open().find(|screen| self.lost_its_asker(*screen))
            else {
                break;
            };
            self.pop_screen(screen, Outcome::cancel(), self.stacks[screen].player);
        }
    }

    /// Whether a control opened `screen`, and no longer waits for its result.
    fn lost_its_asker(&self, screen: ScreenKey) -> bool {
        let Some(Caller::Widget(id)) = self.stacks[screen].caller else { return false };
        !self.tree.get(id).is_some_and(|node| node.own_states.contains(States::EDITING))
    }

    /// The open screen whose result `id` is waiting for.
    pub(crate) fn screen_asked_by(&self, id: NodeId) -> Option<ScreenKey> {
        self.stacks.open().find(
            |key| matches!(self.stacks[*key].caller, Some(Caller::Widget(asker)) if asker == id),
        )
    }

    /// Opens a built-in screen over `id`, which gets its result.
    pub(super) fn ask(
        &mut self,
        id: NodeId,
        player: Player,
        screen: &str,
        arguments: &[(&str, Value)],
    ) -> bool {
        let (from, Some(screen)) = (self.tree[id].screen, self.project.screens.id(screen)) else {
            return false;
        };
        let declared = &self.project.screens[screen];
        let parameters = &declared.locals[..declared.parameters];
        // A project may override the screen. Parameters with names of its own go by their order.
        let named = |variable: &Variable| arguments.iter().find(|(name, _)| variable.name == *name);
        let by_name = parameters.iter().any(|variable| named(variable).is_some());
        let given = |(place, variable): (usize, &Variable)| {
            let (_, value) = if by_name { named(variable) } else { arguments.get(place) }?;
            variable.admit(value.clone()).ok()
        };
        let arguments = parameters.iter().enumerate().map(given).collect();
        let push = Push::plain(screen, self.stacks[from].lane, player);
        self.push_screen(Push { arguments, caller: Some(Caller::Widget(id)), ..push }).is_some()
    }

    /// A screen that `id` opened popped with `result`. It may be another player who answered.
    pub(crate) fn answer_widget(&mut self, id: NodeId, result: &str, player: Player) {
        let Some(node) = self.tree.get(id) else { return };
        let engages = |player: &Player| self.seat(node.screen, *player).engaged == Some(id);
        let Some(player) = std::iter::once(player).chain(Player::all()).find(engages) else {
            return;
        };
        match node.state {
            WidgetState::Editing(_) => self.finish_editing(id, player, result == "done"),
            WidgetState::Rebinding(_) => self.settle_clash(id, result, player),
            _ => {}
        }
    }
}
