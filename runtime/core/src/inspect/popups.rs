//! Tooltips, and the lists of dropdowns.

use menuet_schema::language::{Kind, Part};
use rustc_hash::FxHashSet;

use super::Inspector;
use crate::Player;
use crate::tree::NodeId;
use crate::widgets::behaviour;

/// Pop-ups past this many on one page are left unopened.
const MOST_POPUPS: usize = 256;

impl Inspector<'_> {
    /// Opens in turn each tooltip ([`Part::Tooltip`]) and each dropdown's list ([`Part::Popup`]) of
    /// the widgets that show. In `visit`, [`texts`](Self::texts) and [`inks`](Self::inks) give only
    /// what is in it, as belonging to the widget that it is about.
    pub fn each_popup(&mut self, mut visit: impl FnMut(&mut Self, Part)) {
        let (mut hints, mut opened) = (FxHashSet::default(), 0);
        for id in self.shown() {
            let Some(node) = self.menus.tree.get(id).filter(|_| opened < MOST_POPUPS) else {
                continue;
            };
            let (widget, has_list) = (node.widget, node.is_a(Kind::Dropdown) && node.enabled);
            let hint = self.menus.hint_of(id).filter(|hint| hints.insert((widget, hint.clone())));
            if let Some(hint) = hint {
                let tooltip = self.menus.show_tooltip(id, &hint);
                self.look_at(tooltip, id, |inspector| visit(inspector, Part::Tooltip));
                self.menus.hide_tooltip();
                opened += 1;
            }
            if has_list && let Some(list) = self.menus.open_choices(id) {
                self.look_at(list, id, |inspector| visit(inspector, Part::Popup));
                if self.menus.tree.get(id).is_some() {
                    behaviour(Kind::Dropdown).disengage(self.menus, id, Player::ONE, false);
                }
                opened += 1;
            }
        }
    }

    fn look_at(&mut self, popup: NodeId, about: NodeId, visit: impl FnOnce(&mut Self)) {
        self.popup = Some((popup, self.widget_of(about)));
        visit(self);
        self.popup = None;
    }
}
