//! What holds whatever several devices, the game and reloads throw at a project.

use std::collections::HashMap;

use menuet::schema::FileKind;
use menuet::schema::language::{Kind, MenuLayout, Navigation};
use menuet::{
    Diagnostics, Input, Menus, MouseButton, NamedKey, PadId, Player, Sources, WidgetInfo,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::monkey::{Act, Button, Hands, acts, seeded, sources, start};

/// The project, with every activation on every screen emitting the next number.
fn probed(folder: &str) -> Sources {
    const HANDLER: &str =
        r#" on activate { set $probes "{$probes + 1}"; emit probe number=$probes }"#;
    let mut files = sources(folder);
    for file in files
        .files(&mut Diagnostics::new())
        .iter()
        .filter(|file| file.kind == FileKind::Declarations)
    {
        let probe = |line: &str| {
            format!(
                "{line}{}\n",
                if line.starts_with("screen ") && line.ends_with('{') { HANDLER } else { "" }
            )
        };
        let text: String =
            files.text(file.layer, &file.path).unwrap().text.lines().map(probe).collect();
        files.edit(file.layer, file.path.clone(), text);
    }
    files.edit(
        Default::default(),
        "screens/probe.kdl",
        "data { number probes }\naction probe { number number }",
    );
    files
}

fn probes(menus: &mut Menus) -> Vec<f64> {
    std::iter::from_fn(|| menus.next_action())
        .filter(|action| action.name() == "probe")
        .filter_map(|action| action.argument("number")?.as_number())
        .collect()
}

fn assert_focus_is_valid(menus: &mut Menus) {
    let project = menus.project().clone();
    for player in (1..=menus.players() as u32).filter_map(Player::new) {
        if let Some(focus) = menus.focused(player) {
            let screen = project.screens.get(&focus.screen).unwrap();
            let kept_reachable =
                screen.widgets.iter().any(|widget| widget.attributes.focusable == Some(true));
            assert!(focus.visible && (focus.enabled || kept_reachable), "{focus:?}");
        }
    }
    let Some(top) = menus
        .screens()
        .into_iter()
        .rfind(|open| open.player.is_none_or(|player| player == Player::ONE))
    else {
        return;
    };
    let widgets = &project.screens.get(&top.name).unwrap().widgets;
    let may_lack_focus = widgets.iter().any(|widget| {
        let (attributes, is_menu) = (&widget.attributes, widget.kind == Kind::Menu);
        let aloof = attributes.layout == MenuLayout::Ring
            || matches!(attributes.navigation, Some(Navigation::Point | Navigation::None));
        !attributes.modal || is_menu && (aloof || attributes.trigger.is_some())
    });
    if menus.players() == 1 && !may_lack_focus && menus.focused(Player::ONE).is_none() {
        let usable = |widget: &WidgetInfo| {
            widget.screen == top.name
                && widget.kind == "button"
                && widget.visible
                && widget.enabled
                && widget.path != "back"
        };
        assert_eq!(menus.widgets().into_iter().find(usable), None, "nothing has focus");
    }
}

fn play(folder: &str, acts: &[Act], players: usize, motion: bool) {
    let (mut menus, mut hands) = (start(&probed(folder)), Hands::default());
    menus.set_motion(motion);
    menus.set_players(players);
    let (mut owners, mut numbers) = (HashMap::new(), Vec::new());
    for act in acts {
        hands.act(&mut menus, act, |menus, input, button| {
            let is_click = button == Some((Button::Mouse(MouseButton::Left), false));
            let is_confirm =
                button.is_some_and(|(button, _)| button == Button::Key(NamedKey::Enter.into()));
            let before = if is_click || is_confirm { menus.widgets() } else { Vec::new() };
            numbers.extend(probes(menus));
            let is_loss = matches!(input, Input::FocusLost | Input::PadDisconnected(PadId(_)));
            let taken = menus.input(input).taken();
            match button {
                Some((button, true)) => _ = owners.insert(button, taken),
                Some((button, false)) => assert_eq!(
                    owners.remove(&button),
                    Some(taken),
                    "the release of {button:?} went elsewhere"
                ),
                None => {}
            }
            let new = probes(menus);
            assert!(new.len() <= usize::from(!is_loss), "one event activated {} times", new.len());
            if !new.is_empty() && (is_click || is_confirm) {
                let could_activate = |widget: &WidgetInfo| {
                    widget.enabled && widget.visible && (widget.pressed || widget.focused)
                };
                assert!(before.iter().any(could_activate), "something disabled was activated");
            }
            numbers.extend(new);
        });
        assert_focus_is_valid(&mut menus);
    }
    menus.update(0.0);
    numbers.extend(probes(&mut menus));
    let count = menus.get::<u32>("probes").unwrap();
    assert_eq!(
        numbers,
        (1..=count).map(f64::from).collect::<Vec<_>>(),
        "an action was lost, doubled or out of order"
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_gallery_keeps_its_promises(acts in vec(acts(), 1..120), players in 1..3_usize, motion: bool) {
        play("projects/gallery", &acts, players, motion);
    }

    #[test]
    fn the_demo_keeps_its_promises(acts in vec(acts(), 1..120), players in 1..3_usize, motion: bool, first in 0..100_usize) {
        play("..", &[&[Act::Show(first)], &acts[..]].concat(), players, motion);
    }
}
