//! Pads coming and going, and whose they are.

use menuet_schema::language::{Event, Sharing};
use menuet_schema::{Binding, PadButton};

use super::{Input, Owner, PadFamily, PadId, Source, Stroke};
use crate::focus::Cause;
use crate::{Device, Host, Menus, Notice, Player};

impl Menus {
    pub(super) fn connect_pad(&mut self, id: PadId, family: PadFamily) {
        self.players.pad(id).family = family;
        // A prompt that is pinned to pads should look like the one that is there.
        if let Some(player) =
            self.players.holder(id).filter(|player| self.players[*player].device != Device::Pad)
        {
            self.players[player].family = family;
            self.devices_changed();
        }
    }

    pub(super) fn disconnect_pad(&mut self, id: PadId) {
        let player = self.players.holder(id);
        self.give_pad(id, None);
        self.presses.retain(|press| !press.source.is_on(id));
        self.players.pads.retain(|pad| pad.id != id);
        self.outbox.notify(Notice::PadDisconnected { pad: id, player });
    }

    /// Gives a pad to `player`, or to nobody.
    pub(crate) fn give_pad(&mut self, id: PadId, player: Option<Player>) {
        let holder = self.players.holder(id);
        if holder != player {
            self.cancel_presses(|press| press.source.is_on(id));
            self.players.pad(id).analog.scrolling = Default::default();
            if let Some(holder) = holder {
                self.centre_sticks(id, holder);
                if self.players[holder].drag.as_ref().is_some_and(|drag| drag.source.is_on(id)) {
                    self.abort_drag(holder);
                }
            }
        }
        self.change_players(|menus| {
            let players = &mut menus.players;
            players.pad(id).seat = player;
            let lost_pad =
                holder == Some(Player::ONE) && players.count > 1 && !players.first_has_keys;
            players.first_is_away =
                (players.first_is_away || lost_pad) && !players.has_pad(Player::ONE);
            if let Some(player) = player.filter(|player| *player != Player::ONE) {
                menus.players[player].family = menus.players.pad(id).family;
            }
        });
    }

    /// Runs `change`, then tells everyone of each player who joined or left by it.
    pub(crate) fn change_players(&mut self, change: impl FnOnce(&mut Self)) {
        let before: Vec<_> = Player::all().map(|player| self.players.is_present(player)).collect();
        change(self);
        for player in Player::all() {
            let present = self.players.is_present(player);
            if present == before[player.index()] {
                continue;
            }
            self.outbox.notify(if present { Notice::Joined(player) } else { Notice::Left(player) });
            for screen in self.stacks.open().collect::<Vec<_>>() {
                if !present && self.stacks[screen].sharing == Sharing::Each {
                    self.set_focus(screen, player, None, Cause::Program);
                }
                if self.stacks[screen].serves(player) {
                    self.fire_on_screen(
                        screen,
                        if present { Event::Join } else { Event::Leave },
                        player,
                    );
                }
            }
        }
        (self.tree.reach_changed, self.tree.reordered) = (true, true);
        self.devices_changed();
    }

    pub(super) fn pad_button(
        &mut self,
        id: PadId,
        button: PadButton,
        pressed: bool,
        input: &Input,
        host: &mut dyn Host,
    ) -> bool {
        let source = Source::Pad(id, button);
        if !pressed {
            return self.release(source, Some(input), host);
        }
        let is_new =
            self.players.pad(id).seat.is_none_or(|player| player.index() >= self.players.count);
        let free = self.players.seats().find(|player| !self.players.has_pad(*player));
        let joins = is_new
            && !source.is_stick()
            && free.is_some_and(|player| !self.players.is_present(player));
        if is_new && !source.is_stick() && free.is_some() {
            self.give_pad(id, free);
        }
        let holder = self.players.holder(id);
        let player = holder.unwrap_or(Player::ONE);
        let mut hotkeys = self.keymap.of(&self.project, player, &[Binding::Pad(button)]);
        if source.is_stick() {
            // `any` is for keys and buttons.
            hotkeys.pop();
        }
        if holder.is_some() && !joins {
            return self.press(Stroke::new(source, player, hotkeys, input), host);
        }
        // The press that joins does nothing else in a menu, and nor does a pad with no seat.
        let taken = self.holder_of(player).is_some();
        if self.find_press(source).is_none() {
            let owner = if taken { Owner::Menus } else { Owner::Game };
            let hotkeys = if joins { hotkeys } else { Default::default() };
            self.record_press(Stroke::new(source, player, hotkeys, input), owner, None);
        }
        taken
    }
}
