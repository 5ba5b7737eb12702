//! The host seats players, and reads their devices and bindings.

use menuet_schema::{Binding, limits};

use crate::input::Owner;
use crate::{Device, Error, Host, Menus, PadFamily, PadId, Player, Rect};

impl Menus {
    /// Sets how many players there are, from 1 to 8.
    ///
    /// With more than one, the keyboard and pointer are player one's, and each pad takes the first
    /// free seat when a button on it is pressed, unless [`seat_pad`](Self::seat_pad) has given it one.
    pub fn set_players(&mut self, count: usize) {
        self.settle(&mut ());
        let (before, count) = (self.players.count, count.clamp(1, limits::PLAYERS));
        for player in Player::all().skip(count) {
            self.cancel_presses(|press| press.player == player);
            self.abort_drag(player);
            for lane in 0..self.stacks.lanes.len() {
                if self.stacks.lanes[lane]
                    .screens
                    .first()
                    .is_some_and(|bottom| self.stacks[*bottom].player == player)
                {
                    self.unwind(lane, 0, player);
                }
            }
        }
        self.change_players(|menus| {
            menus.players.count = count;
            menus.players.first_is_away &= count > 1;
        });
        self.refresh_views();
        self.open_declared_stacks(Player::first(count).skip(before));
    }

    /// How many players there are.
    pub fn players(&self) -> usize {
        self.players.count
    }

    /// Gives a pad to a player, or with `None` takes it from whoever has it.
    pub fn seat_pad(&mut self, pad: PadId, player: Option<Player>) {
        self.settle(&mut ());
        self.give_pad(pad, player);
    }

    /// Whose pad this is.
    pub fn player_of(&self, pad: PadId) -> Option<Player> {
        let seat = self.players.pads.iter().find(|known| known.id == pad).and_then(|pad| pad.seat);
        if self.players.count == 1 {
            Some(Player::ONE)
        } else {
            seat.filter(|player| player.index() < self.players.count)
        }
    }

    /// Where a player's `split` screens lie, in window pixels.
    ///
    /// With `None` two players are side by side, and more are in a grid.
    pub fn set_viewport(&mut self, player: Player, viewport: Option<Rect>) {
        self.players[player].viewport = viewport
            .filter(|rect| rect.origin().is_finite() && rect.end().is_finite())
            .map(Rect::snapped);
        self.refresh_views();
    }

    /// Where a player's `split` screens lie now.
    pub fn viewport(&self, player: Player) -> Rect {
        self.viewport_of(player)
    }

    /// What a player last used with intent.
    pub fn device(&self, player: Player) -> Device {
        self.players[player].device
    }

    /// Has a player's pad prompts look like this family, or with `None` like the pad that they use.
    pub fn pin_pad_family(&mut self, player: Player, family: Option<PadFamily>) {
        self.players[player].pinned_family = family;
        self.devices_changed();
    }

    /// A player's bindings of a hotkey, as they are now: the keyboard's and mouse's, then the pad's.
    pub fn bindings(&self, hotkey: &str, player: Player) -> Result<Vec<Binding>, Error> {
        let id = Error::look_up("hotkey", hotkey, &self.project.hotkeys)?;
        Ok(self.keymap.slots(&self.project, id, player).bindings().collect())
    }

    /// Whether a player is holding a hotkey down with a press that is the game's.
    ///
    /// A game that steers by this follows rebinding, and never sees a press that a menu took.
    pub fn is_held(&self, hotkey: &str, player: Player) -> bool {
        let mut games = self
            .presses
            .iter()
            .filter(|press| press.owner == Owner::Game && press.player == player && !press.stale);
        self.project
            .hotkeys
            .id(hotkey)
            .is_some_and(|id| games.any(|press| press.hotkeys.contains(&id)))
    }

    /// Whether the menus are taking all of a player's input, with a modal screen or a menu held open.
    ///
    /// A game that reads a device itself, as for mouse look, ignores it meanwhile.
    pub fn holds_input(&self, player: Player) -> bool {
        self.holder_of(player).is_some()
    }

    /// Closes any menu that `player` is holding open, with nothing chosen.
    pub fn close_held_menus(&mut self, player: Player) {
        self.cancel_presses(|press| {
            press.player == player && matches!(press.owner, Owner::Trigger(_))
        });
    }

    /// Restores a player's default bindings.
    pub fn reset_hotkeys(&mut self, player: Player) {
        self.restore_default_bindings(player);
    }

    /// Acts as a press and release of a hotkey would.
    pub fn press_hotkey(&mut self, hotkey: &str, player: Player) -> Result<(), Error> {
        self.press_hotkey_with(hotkey, player, &mut ())
    }

    /// As [`press_hotkey`](Self::press_hotkey), with a host whose hooks may run.
    pub fn press_hotkey_with(
        &mut self,
        hotkey: &str,
        player: Player,
        host: &mut impl Host,
    ) -> Result<(), Error> {
        let id = Error::look_up("hotkey", hotkey, &self.project.hotkeys)?;
        self.settle(host);
        self.tap(id, player, host);
        self.settle(host);
        Ok(())
    }
}
