//! A game's side of the menus, for tests that need more than a scenario can say.

use menuet::{
    Input, Key, KeyInput, MemorySource, Menus, Modifiers, Notice, Options, Player, WidgetInfo,
};

/// Menus of one file, after their first frame.
pub fn menus(screens: &str) -> Menus {
    let source = MemorySource::new().with("screens/main.kdl", screens);
    let mut menus = Menus::with_options(source, Options::repeatable()).unwrap();
    menus.update(0.0);
    menus
}

pub fn chord(modifiers: Modifiers, key: impl Into<Key>) -> [Input; 2] {
    let key = key.into();
    [true, false]
        .map(|pressed| Input::Key(KeyInput { code: key, key, modifiers, pressed, repeat: false }))
}

pub fn press(menus: &mut Menus, key: impl Into<Key>) {
    for input in chord(Modifiers::empty(), key) {
        menus.input(input);
    }
}

pub fn widget(menus: &mut Menus, path: &str) -> WidgetInfo {
    menus.widget(path, Player::ONE).unwrap()
}

pub fn focus(menus: &mut Menus) -> String {
    menus.focused(Player::ONE).unwrap().path
}

/// The notices since the last call, after a frame.
pub fn notices(menus: &mut Menus) -> Vec<Notice> {
    menus.update(0.0);
    std::iter::from_fn(|| menus.next_notice()).collect()
}

pub fn problems(menus: &mut Menus) -> Vec<String> {
    let problem = |notice| if let Notice::Problem(text) = notice { Some(text) } else { None };
    notices(menus).into_iter().filter_map(problem).collect()
}
