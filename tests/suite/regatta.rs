//! Plays the split-screen example with no window.

#[path = "../examples/regatta/race.rs"]
mod race;

use menuet::{Input, Key, Menus, NamedKey, PadButton, PadId, Player};
use race::Race;

use crate::monkey::{sources, start};

fn tap(menus: &mut Menus, keys: &[Key]) {
    for (key, pressed) in keys.iter().flat_map(|key| [(*key, true), (*key, false)]) {
        menus.input(Input::key(key, pressed));
    }
}

/// How far each boat turns while an input is held for a moment.
fn turns(menus: &mut Menus, input: impl Fn(bool) -> Input) -> [f32; 2] {
    let mut race = Race::default();
    menus.input(input(true));
    race.sail(menus, 0.05).unwrap();
    menus.input(input(false));
    race.boats.map(|boat| if boat.heading == 0.0 { 0.0 } else { boat.heading.signum() })
}

#[test]
fn each_player_steers_their_own_boat_by_their_own_bindings() {
    let mut menus = start(&sources("examples/regatta"));
    menus.set_players(2);
    menus.seat_pad(PadId(7), Player::new(2));
    let key = |letter| move |pressed| Input::key(Key::Character(letter), pressed);
    assert_eq!(turns(&mut menus, key('a')), [-1.0, 0.0]);
    assert_eq!(
        turns(&mut menus, |pressed| Input::PadButton {
            pad: PadId(7),
            button: PadButton::DpadRight,
            pressed
        }),
        [0.0, 1.0]
    );

    let [escape, down, enter] = [NamedKey::Escape, NamedKey::Down, NamedKey::Enter].map(Key::from);
    tap(&mut menus, &[escape]);
    assert_eq!(turns(&mut menus, key('a')), [0.0, 0.0]);
    tap(&mut menus, &[down, enter, down, enter, Key::Character('j'), escape, escape]);
    assert_eq!(turns(&mut menus, key('a')), [0.0, 0.0]);
    assert_eq!(turns(&mut menus, key('j')), [-1.0, 0.0]);
}
