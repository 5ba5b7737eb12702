//! Players, and the devices that are theirs.

use std::fmt;
use std::ops::{Index, IndexMut};

use menuet_schema::limits;

use crate::input::{Drag, Steering};
use crate::{Color, PadFamily, PadId, Rect};

/// One of up to eight players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Player(u8);

impl Player {
    /// The first player, who has the keyboard and the pointer.
    pub const ONE: Self = Self(0);

    /// The player with this number, from 1 to 8.
    pub fn new(number: u32) -> Option<Self> {
        (1..=limits::PLAYERS as u32).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// Their number, from 1.
    pub fn number(self) -> u32 {
        u32::from(self.0) + 1
    }

    /// The colour of their focus where each player has one.
    pub fn color(self) -> Color {
        const COLORS: [Color; limits::PLAYERS] = [
            Color::rgb(0x4d, 0xa3, 0xff),
            Color::rgb(0xff, 0x5c, 0x5c),
            Color::rgb(0x4c, 0xd9, 0x7b),
            Color::rgb(0xff, 0xd2, 0x3f),
            Color::rgb(0xc0, 0x84, 0xfc),
            Color::rgb(0xff, 0x99, 0x3d),
            Color::rgb(0x3d, 0xe0, 0xe0),
            Color::rgb(0xff, 0x8a, 0xc8),
        ];
        COLORS[self.index()]
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count.min(limits::PLAYERS) as u8).map(Self)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Self::first(limits::PLAYERS)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// What a player last used with intent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Keys.
    #[default]
    Keyboard,
    /// A mouse or touchpad.
    Pointer,
    /// A touch screen.
    Touch,
    /// A pad.
    Pad,
}

impl Device {
    /// The word that `$ui.device` holds.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keyboard => "keyboard",
            Self::Pointer => "pointer",
            Self::Touch => "touch",
            Self::Pad => "pad",
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct PlayerState {
    pub device: Device,
    /// The make of the pad that they last used.
    pub family: PadFamily,
    pub pinned_family: Option<PadFamily>,
    /// Where the host put their split screens, if it did.
    pub viewport: Option<Rect>,
    pub steering: Steering,
    pub drag: Option<Drag>,
}

#[derive(Debug)]
pub(crate) struct Pad {
    pub id: PadId,
    pub family: PadFamily,
    pub seat: Option<Player>,
    pub analog: crate::input::Analog,
}

#[derive(Debug)]
pub(crate) struct Players {
    /// How many seats the game offers.
    pub count: usize,
    pub pads: Vec<Pad>,
    /// Player one last used the keyboard, the pointer or a finger, and so needs no pad.
    pub first_has_keys: bool,
    /// Player one had only a pad, and lost it.
    pub first_is_away: bool,
    /// The pad whose prompts the inspector has everyone see.
    pub preview_family: Option<PadFamily>,
    states: [PlayerState; limits::PLAYERS],
}

impl Default for Players {
    fn default() -> Self {
        // Only the first player has a keyboard.
        let device = |index| if index == 0 { Device::Keyboard } else { Device::Pad };
        let states = std::array::from_fn(|index| PlayerState {
            device: device(index),
            ..Default::default()
        });
        Self {
            count: 1,
            pads: Vec::new(),
            first_has_keys: false,
            first_is_away: false,
            preview_family: None,
            states,
        }
    }
}

impl Players {
    pub fn seats(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        Player::first(self.count)
    }

    pub fn has_pad(&self, player: Player) -> bool {
        self.pads.iter().any(|pad| pad.seat == Some(player))
    }

    /// Whether the player has a seat and a device.
    pub fn is_present(&self, player: Player) -> bool {
        if player == Player::ONE {
            !self.first_is_away
        } else {
            player.index() < self.count && self.has_pad(player)
        }
    }

    pub fn pad(&mut self, id: PadId) -> &mut Pad {
        let index = self.pads.iter().position(|pad| pad.id == id).unwrap_or_else(|| {
            self.pads.push(Pad {
                id,
                family: PadFamily::Generic,
                seat: None,
                analog: Default::default(),
            });
            self.pads.len() - 1
        });
        &mut self.pads[index]
    }

    /// Whose pad this is. With one player, every pad is theirs.
    pub fn holder(&mut self, id: PadId) -> Option<Player> {
        let count = self.count;
        let seat = self.pad(id).seat.filter(|player| player.index() < count);
        if count == 1 { Some(Player::ONE) } else { seat }
    }

    pub fn family(&self, player: Player) -> PadFamily {
        self.preview_family.or(self[player].pinned_family).unwrap_or(self[player].family)
    }
}

impl Index<Player> for Players {
    type Output = PlayerState;
    fn index(&self, player: Player) -> &PlayerState {
        &self.states[player.index()]
    }
}

impl IndexMut<Player> for Players {
    fn index_mut(&mut self, player: Player) -> &mut PlayerState {
        &mut self.states[player.index()]
    }
}
