//! Which screens are drawn, and which hear a player.

use menuet_schema::language::{Attributes, Sharing};
use menuet_schema::model::Screen;
use smallvec::SmallVec;

use super::ScreenKey;
use crate::{Menus, Player};

pub(crate) type Screens = SmallVec<ScreenKey, 4>;

impl Menus {
    pub(crate) fn screen_attributes(&self, key: ScreenKey) -> &Attributes {
        // A screen has no root while it is being built.
        let screen = &self.stacks[key];
        self.tree
            .get(screen.root)
            .map_or(&self.project.screens[screen.id][Screen::ROOT].attributes, |root| {
                &root.attributes
            })
    }

    /// The screens that hear `player`, from the top down to the first that is modal.
    pub(crate) fn hearing(&self, player: Player) -> Screens {
        let mut screens = Screens::new();
        for key in self.stacks.lanes.iter().rev().filter_map(|lane| lane.screens.last().copied()) {
            if self.stacks[key].serves(player) {
                screens.push(key);
                if self.screen_attributes(key).modal {
                    break;
                }
            }
        }
        screens
    }

    pub(crate) fn hears(&self, key: ScreenKey, player: Player) -> bool {
        self.hearing(player).contains(&key)
    }

    /// The screen that takes all of `player`'s input: a modal one, or one with a menu held open.
    pub(crate) fn holder_of(&self, player: Player) -> Option<ScreenKey> {
        let holds = |key: &ScreenKey| {
            self.screen_attributes(*key).modal || self.held_menu(*key, player).is_some()
        };
        self.hearing(player).into_iter().find(holds)
    }

    /// Whether no player's input reaches `key`.
    pub(crate) fn is_covered(&self, key: ScreenKey) -> bool {
        !self.players.seats().any(|player| self.hears(key, player))
    }

    /// Whether `key` is open with nothing but dialogs over it on its stack.
    pub(crate) fn is_showing(&self, key: ScreenKey) -> bool {
        let mut from_top = self.stacks.lanes[self.stacks[key].lane].screens.iter().rev();
        from_top.find(|above| **above == key || !self.screen_attributes(**above).dialog)
            == Some(&key)
    }

    pub(crate) fn is_drawn(&self, key: ScreenKey) -> bool {
        self.stacks
            .screens
            .get(key)
            .is_some_and(|screen| self.is_showing(key) || self.is_leaving(screen.root))
    }

    /// Back to front.
    pub(crate) fn drawn_screens(&self) -> Screens {
        let lanes = self.stacks.lanes.iter().enumerate().flat_map(|(index, lane)| {
            lane.screens.iter().chain(
                self.stacks.closed.iter().filter(move |key| self.stacks[**key].lane == index),
            )
        });
        lanes.copied().filter(|key| self.is_drawn(*key)).collect()
    }

    /// Whether cancel would close `key`.
    pub(crate) fn is_closable(&self, key: ScreenKey) -> bool {
        let lane = &self.stacks.lanes[self.stacks[key].lane];
        lane.screens.first() != Some(&key) || self.project.stacks[lane.stack].closable
    }

    /// The players who have a focus of their own on `key`.
    pub(crate) fn seated(&self, key: ScreenKey) -> SmallVec<Player, 8> {
        let screen = &self.stacks[key];
        match screen.sharing {
            Sharing::Each => {
                self.players.seats().filter(|player| self.players.is_present(*player)).collect()
            }
            _ => smallvec::SmallVec::from([screen.player]),
        }
    }
}
