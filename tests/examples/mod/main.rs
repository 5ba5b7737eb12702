//! Loads a mod over a game's menus, uses it, refuses a broken one, and unloads it again.
//!
//! It needs no window: `cargo run -p menuet-tests --example mod`

use menuet::{Error, Input, MemorySource, Menus, NamedKey, Overlay};

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/mod");

fn main() -> Result<(), Error> {
    play(|line| println!("{line}"))
}

fn play(mut say: impl FnMut(String)) -> Result<(), Error> {
    let mut menus = Menus::load(format!("{HERE}/game"))?;
    say(format!("the game: {}", labels(&mut menus)));

    for warning in menus.load_overlay(Overlay::at("hats", format!("{HERE}/hats")))? {
        say(warning.to_string());
    }
    say(format!("with the mod: {}", labels(&mut menus)));

    for key in [NamedKey::Down, NamedKey::Enter, NamedKey::Up, NamedKey::Enter] {
        menus.input(Input::key(key, true));
        menus.input(Input::key(key, false));
        menus.update(1.0 / 60.0);
    }
    while let Some(action) = menus.next_action() {
        say(format!("`{action}` from {}", action.overlay().unwrap_or("the game")));
    }

    let broken = MemorySource::new().with("screens/main.kdl", "screen main { buton play }");
    if let Err(refusal) = menus.load_overlay(Overlay::new("broken", broken)) {
        say(format!("refused:\n{refusal}"));
    }

    menus.unload_overlay("hats")?;
    say(format!("without the mod: {}", labels(&mut menus)));
    Ok(())
}

fn labels(menus: &mut Menus) -> String {
    menus.widgets().into_iter().filter_map(|widget| widget.text).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_mod_comes_and_goes() -> Result<(), Error> {
    let mut lines = Vec::new();
    play(|line| lines.push(line))?;
    assert!(lines.remove(4).contains("broken/screens/main.kdl:1:15"));
    let expected = [
        "the game: Play, Credits, Quit",
        "with the mod: Play in style, Wear a hat, Quit",
        "`play` from the game",
        "`put-on-hat` from hats",
        "without the mod: Play, Credits, Quit",
    ];
    assert_eq!(lines, expected);
    Ok(())
}
