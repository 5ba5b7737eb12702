//! Each player's bindings, and the hotkeys that an input carries.

use menuet_schema::language::{BindingDevice, BuiltInHotkey};
use menuet_schema::model::{Hotkey, Id, Project};
use menuet_schema::{Binding, Chord, Key, Modifiers, PadButton, limits};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::KeyInput;
use crate::Player;

pub(crate) type Hotkeys = SmallVec<Id<Hotkey>, 4>;

/// One hotkey's bindings for the keyboard and mouse, then for pads. A slot may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Slots([Vec<Option<Binding>>; 2]);

impl Slots {
    pub fn device_of(binding: Binding) -> BindingDevice {
        if matches!(binding, Binding::Pad(_)) {
            BindingDevice::Pad
        } else {
            BindingDevice::Keyboard
        }
    }

    /// An empty slot is of the same device as the next binding.
    fn new(bindings: impl Iterator<Item = Option<Binding>>) -> Self {
        let (mut slots, mut empty) = (Self::default(), 0);
        for binding in bindings {
            match binding {
                None => empty += 1,
                Some(binding) => {
                    let gap = std::iter::repeat_n(None, std::mem::take(&mut empty));
                    slots.0[Self::device_of(binding) as usize].extend(gap.chain([Some(binding)]));
                }
            }
        }
        slots
    }

    pub fn flatten(&self) -> Vec<Option<Binding>> {
        self.0.concat()
    }

    pub fn on(&self, device: BindingDevice) -> &[Option<Binding>] {
        &self.0[device as usize]
    }

    pub fn set(&mut self, device: BindingDevice, slot: usize, binding: Option<Binding>) {
        let slots = &mut self.0[device as usize];
        slots.resize(slots.len().max(slot + 1), None);
        slots[slot] = binding;
        slots.truncate(slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    }

    pub fn bindings(&self) -> impl Iterator<Item = Binding> + '_ {
        self.0.iter().flatten().flatten().copied()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Keymap {
    rebound: FxHashMap<(Id<Hotkey>, Player), Slots>,
    swapped: bool,
    /// The letter on each key that was seen to differ from a US keyboard's.
    legends: FxHashMap<Key, Key>,
    /// For each player who has pressed something since their bindings last changed.
    by_binding: [Option<FxHashMap<Binding, Hotkeys>>; limits::PLAYERS],
}

impl Keymap {
    /// Whether menus cannot be used without this hotkey.
    pub fn is_vital(hotkey: Id<Hotkey>) -> bool {
        hotkey.index() <= BuiltInHotkey::Cancel.id().index()
    }

    pub fn swap_confirm(&mut self, swapped: bool) {
        self.swapped = swapped;
        self.by_binding = Default::default();
    }

    /// `slots` with the pad's two main buttons exchanged, if they are swapped for this hotkey.
    fn swap(&self, hotkey: Id<Hotkey>, mut slots: Slots) -> Slots {
        if self.swapped
            && [BuiltInHotkey::Confirm.id(), BuiltInHotkey::Cancel.id()].contains(&hotkey)
        {
            for binding in slots.0.iter_mut().flatten().flatten() {
                *binding = match *binding {
                    Binding::Pad(PadButton::South) => Binding::Pad(PadButton::East),
                    Binding::Pad(PadButton::East) => Binding::Pad(PadButton::South),
                    other => other,
                };
            }
        }
        slots
    }

    fn defaults(project: &Project, hotkey: Id<Hotkey>) -> Slots {
        Slots::new(project.hotkeys[hotkey].bindings.iter().copied().map(Some))
    }

    /// The bindings that are in force.
    pub fn slots(&self, project: &Project, hotkey: Id<Hotkey>, player: Player) -> Slots {
        self.swap(
            hotkey,
            self.rebound(hotkey, player)
                .cloned()
                .unwrap_or_else(|| Self::defaults(project, hotkey)),
        )
    }

    /// What the player changed the bindings to, before any swap.
    pub fn rebound(&self, hotkey: Id<Hotkey>, player: Player) -> Option<&Slots> {
        self.rebound.get(&(hotkey, player))
    }

    /// Puts `slots` in force, or with `None` the defaults. Says whether that changed anything.
    pub fn rebind(
        &mut self,
        project: &Project,
        hotkey: Id<Hotkey>,
        player: Player,
        slots: Option<Slots>,
    ) -> bool {
        self.by_binding[player.index()] = None;
        match slots
            .map(|slots| self.swap(hotkey, slots))
            .filter(|slots| *slots != Self::defaults(project, hotkey))
        {
            Some(slots) => self.rebound.insert((hotkey, player), slots.clone()) != Some(slots),
            None => self.rebound.remove(&(hotkey, player)).is_some(),
        }
    }

    /// Takes bindings from the settings file, unless they would leave a device unable to use menus.
    pub fn restore(
        &mut self,
        project: &Project,
        hotkey: Id<Hotkey>,
        player: Player,
        bindings: &[Option<Binding>],
    ) -> Result<(), String> {
        let slots = Slots::new(bindings.iter().copied());
        let mut devices = slots.0.iter().zip(Self::defaults(project, hotkey).0);
        if Self::is_vital(hotkey)
            && devices.any(|(saved, usual)| saved.is_empty() && !usual.is_empty())
        {
            return Err("it needs a key and a pad button".into());
        }
        self.by_binding[player.index()] = None;
        self.rebound.insert((hotkey, player), slots);
        Ok(())
    }

    /// Follows the hotkeys to their places in a reloaded project.
    pub fn carry(&mut self, moved: impl Fn(Id<Hotkey>) -> Option<Id<Hotkey>>) {
        let rebound = self
            .rebound
            .drain()
            .filter_map(|((hotkey, player), slots)| Some(((moved(hotkey)?, player), slots)));
        self.rebound = rebound.collect();
        self.by_binding = Default::default();
    }

    /// The hotkeys bound to any of `bindings`, and last `any`.
    pub fn of(&mut self, project: &Project, player: Player, bindings: &[Binding]) -> Hotkeys {
        let table = self.by_binding[player.index()].take().unwrap_or_else(|| {
            let mut table = FxHashMap::<_, Hotkeys>::default();
            for (hotkey, _) in project.hotkeys.iter() {
                self.slots(project, hotkey, player)
                    .bindings()
                    .for_each(|binding| table.entry(binding).or_default().push(hotkey));
            }
            table
        });
        let mut hotkeys = Hotkeys::new();
        bindings
            .iter()
            .filter_map(|binding| table.get(binding))
            .for_each(|bound| hotkeys.extend(bound));
        hotkeys.push(BuiltInHotkey::Any.id());
        self.by_binding[player.index()] = Some(table);
        hotkeys
    }

    /// Notes what a key's position types, and says whether that is news.
    pub fn learn_layout(&mut self, key: &KeyInput) -> bool {
        let (Key::Character(position), Key::Character(typed)) = (key.code, key.key) else {
            return false;
        };
        // Players know the top row by its digits, whatever else those keys type.
        if position.is_ascii_digit() || !(position.is_alphabetic() || typed.is_alphabetic()) {
            return false;
        }
        if position == typed {
            return self.legends.remove(&key.code).is_some();
        }
        self.legends.insert(key.code, key.key) != Some(key.key)
    }

    /// `binding` as the player's own keyboard shows it: `code=w` is Z on a French one.
    pub fn as_printed(&self, binding: Binding) -> Binding {
        let Binding::Code(chord) = binding else { return binding };
        self.legends
            .get(&chord.key)
            .map_or(binding, |key| Binding::Key(Chord { key: *key, ..chord }))
    }

    pub fn of_key(&mut self, project: &Project, key: &KeyInput) -> Hotkeys {
        let mut with = |modifiers| {
            let chord = |key| Chord { modifiers, key };
            self.of(
                project,
                Player::ONE,
                &[Binding::Key(chord(key.key)), Binding::Code(chord(key.code))],
            )
        };
        let modifiers = key.modifiers - key.key.modifier();
        let exact = with(modifiers);
        // Running or crouching holds shift or ctrl down. Alt and meta chords are the system's.
        let unbound = exact.len() == 1 && !modifiers.is_empty();
        if unbound && !modifiers.intersects(Modifiers::ALT | Modifiers::META) {
            with(Modifiers::empty())
        } else {
            exact
        }
    }
}
