//! A control that is editing, capturing or open hears its player before anything else does.

use menuet_schema::language::UiValue;
use menuet_schema::model::{Value, Variable};

use super::{WidgetState, behaviour};
use crate::focus::Cause;
use crate::stacks::{Caller, Push, ScreenKey};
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
        self.tree[id].state = state;
        self.tree.set_state(id, States::EDITING, true);
        self.tree.mark(id, Dirty::BIND);
    }

    pub(crate) fn disengage(&mut self, screen: ScreenKey, player: Player, keep: bool) {
        let Some(id) = self.seat_mut(screen, player).engaged.take() else { return };
        let Some(node) = self.tree.get(id) else { return };
        behaviour(node.kind).disengage(self, id, player, keep);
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

    /// Ends each engagement whose control was disabled, or covered by a screen that is not its own.
    pub(crate) fn check_engagements(&mut self) {
        for screen in self.stacks.open().collect::<smallvec::SmallVec<[_; 8]>>() {
            for player in self.seated(screen) {
                let Some(id) = self.seat(screen, player).engaged else { continue };
                let usable = self.tree.get(id).is_some_and(|node| node.shown && node.enabled);
                if !usable || self.is_covered(screen) && self.screen_asked_by(id).is_none() {
                    self.disengage(screen, player, true);
                }
            }
        }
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
        // A project may override the screen, with its parameters in any order or not at all.
        let given = |variable: &Variable| {
            arguments
                .iter()
                .find(|(name, _)| variable.name == *name)
                .and_then(|(_, value)| variable.admit(value.clone()).ok())
        };
        let declared = &self.project.screens[screen];
        let arguments = declared.locals[..declared.parameters].iter().map(given).collect();
        let push = Push::plain(screen, self.stacks[from].lane, player);
        self.push_screen(Push { arguments, caller: Some(Caller::Widget(id)), ..push }).is_some()
    }

    /// A screen that `id` opened popped with `result`.
    pub(crate) fn answer_widget(&mut self, id: NodeId, result: &str, player: Player) {
        match self.tree.get(id).map(|node| &node.state) {
            Some(WidgetState::Editing(_)) => self.finish_editing(id, player, result == "done"),
            Some(WidgetState::Rebinding(_)) => self.settle_clash(id, result, player),
            _ => {}
        }
    }
}
