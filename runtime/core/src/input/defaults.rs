//! What a built-in hotkey does when nothing else has taken it.

use menuet_schema::Keyword;
use menuet_schema::language::BuiltInHotkey;

use super::hold::HeldBy;
use super::repeat::Steered;
use super::{Owner, Stroke};
use crate::stacks::{Outcome, ScreenKey};
use crate::tree::NodeId;
use crate::{Cue, Host, Menus, widgets};

impl Menus {
    /// Moves, confirms or pops.
    pub(super) fn act_by_default(
        &mut self,
        screen: ScreenKey,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> Owner {
        use BuiltInHotkey::*;
        let player = stroke.player;
        let focus = self.focus_of(screen, player).filter(|id| self.can_focus(*id, Some(player)));
        if let Some(id) =
            focus.filter(|id| self.tree[*id].enabled && self.players[player].drag.is_none())
        {
            if self.edit_to_start(id, stroke, host) {
                return Owner::Editor(id);
            }
            if widgets::behaviour(self.tree[id].kind).steer(self, id, stroke) {
                self.start_steering(screen, stroke, Steered::Control(id));
                return Owner::Menus;
            }
        }
        if let Some(direction) = stroke.direction() {
            if let Some(menu) = self.pointing_menu(screen, player) {
                return if stroke.source.is_stick() { Owner::Menus } else { Owner::Aim(menu) };
            }
            self.navigate(screen, player, direction, true);
            self.start_steering(screen, stroke, Steered::Focus);
            return Owner::Menus;
        }
        let holds_menu = self.held_menu(screen, player).is_some();
        let Some(key) =
            stroke.hotkeys.iter().filter_map(|hotkey| BuiltInHotkey::ALL.get(hotkey.index())).min()
        else {
            return Owner::Unclaimed;
        };
        match (*key, focus) {
            (Confirm, Some(id)) if !holds_menu => return self.confirm(id, stroke, host),
            (Cancel, _) if self.is_closable(screen) => {
                self.pop_screen(screen, Outcome::cancel(), player);
                self.cue(Cue::Back, player);
            }
            (Next | Previous, _) => self.cycle_focus(screen, player, *key == Next),
            (NextTab | PreviousTab, _) => self.switch_tab(screen, player, *key == NextTab),
            (PageUp | PageDown | Home | End, _) => self.page(screen, player, *key),
            _ => return Owner::Unclaimed,
        }
        Owner::Menus
    }

    fn confirm(&mut self, id: NodeId, stroke: &Stroke, host: &mut dyn Host) -> Owner {
        let player = stroke.player;
        if self.players[player].drag.is_some() {
            self.drop_with_keys(player, host);
        } else if !self.tree[id].enabled {
            self.cue(Cue::Denied, player);
        } else if self.tree[id].attributes.drag_kind.is_some() {
            if self.may_drag(id, player, host) {
                self.start_drag(id, player, stroke.source, None);
            }
        } else {
            return self.begin_hold(id, player, HeldBy::Confirm);
        }
        Owner::Menus
    }
}
