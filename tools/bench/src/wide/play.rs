//! What runs over a game: a HUD, animation, several players, and screens that open.

use menuet::{Input, PadButton, PadId, Player};

use super::{Limit, QUARTER_FRAME, Work, script};
use crate::content::SETTINGS;
use crate::measure::Subject;
use crate::plan::{Case, Screen};
use crate::systems::menuet::{Menuet, files, literal_label, project, screen_file, settings_screen};
use crate::systems::playing;

const HUD_CHANGES: u32 = 50;
/// Each has a column, a label, an icon's box and a bar.
const HUD_UNITS: u32 = 500;

pub(super) const WORK: &[Work] = &[
    Work {
        name: "A HUD of 2,000 widgets, 50 changes",
        limit: Limit::Times(HUD_CHANGES as f64, Screen::Settings, Case::Label),
        start: hud,
    },
    Work {
        name: "A fade of settings",
        limit: Limit::Times(1.0, Screen::Settings, Case::Label),
        start: || animated(Screen::Settings, "style=panel", "opacity=0.2"),
    },
    Work {
        name: "400 cells that pulse in size",
        limit: Limit::Times(400.0, Screen::Settings, Case::Label),
        start: || animated(Screen::Inventory, "button cell", "scale=0.8"),
    },
    Work {
        name: "6 buttons that pulse in colour",
        limit: Limit::Times(6.0, Screen::Settings, Case::Label),
        start: || animated(Screen::Pause, "button", "fill=crimson"),
    },
    Work {
        name: "Four split players each move focus",
        limit: Limit::Times(4.0, Screen::Settings, Case::Label),
        start: split,
    },
    Work { name: "Resizing a grid of 400 cells that stretch", limit: Limit::None, start: stretch },
    Work { name: "Opening settings", limit: Limit::Nanos(QUARTER_FRAME), start: open },
    Work {
        name: "Switching locale on settings",
        limit: Limit::Nanos(QUARTER_FRAME),
        start: locale,
    },
];

fn hud() -> Option<Box<dyn Subject>> {
    let data = |unit| format!("number health-{unit} default=50\n");
    let unit = |unit| {
        format!(
            r#"column gap=2 {{
                label text="{{$health-{unit}}}"
                box width=12 height=4 fill=crimson
                progress value=$health-{unit} max=1000
            }}
            "#
        )
    };
    let (data, units): (String, String) = (0..HUD_UNITS).map(|n| (data(n), unit(n))).unzip();
    let mut ui = Menuet::load(project(&format!(
        "data {{ number score\n{data} }}
        screen main modal=#false {{ grid columns=25 gap=4 anchor=fill {{ {units} }} }}"
    )));
    let handles: Result<Vec<_>, _> =
        (0..HUD_UNITS).map(|unit| ui.menus.handle(&format!("health-{unit}"))).collect();
    let handles = handles.expect("each is declared");
    script(ui, move |ui, frame| {
        // A value shows in two widgets, so each write is two changes.
        for change in 0..HUD_CHANGES / 2 {
            let unit = (frame * HUD_CHANGES / 2 + change) * 7 % HUD_UNITS;
            ui.menus
                .set(handles[unit as usize], &((frame + change) % 997))
                .expect("it is a number");
        }
    })
}

/// `screen`, with a keyframe that plays without end on the nodes that have `anchor` in their line.
fn animated(screen: Screen, anchor: &str, keyframe: &str) -> Option<Box<dyn Subject>> {
    let file = screen_file(screen).replace(anchor, &format!("{anchor} animate=pulse"));
    let pulse =
        format!("animation pulse duration=0.9 ease=linear repeat=#true {{ at 1 {keyframe} }}");
    let files = files(screen).with("screens/main.kdl", file).with("screens/pulse.kdl", pulse);
    script(Menuet::open(files, screen), |_, _| {})
}

fn split() -> Option<Box<dyn Subject>> {
    let stack = "stack main root=main open=#true players=split";
    let mut ui = Menuet::load(files(Screen::Settings).with("screens/stack.kdl", stack));
    ui.menus.set_players(4);
    (0..4).for_each(|pad| ui.menus.seat_pad(PadId(pad), Player::new(pad + 1)));
    script(ui, |ui, frame| {
        let button = [PadButton::DpadDown, PadButton::DpadUp][frame as usize % 2];
        for (pad, pressed) in (0..4).flat_map(|pad| [(PadId(pad), true), (PadId(pad), false)]) {
            ui.menus.input(Input::PadButton { pad, button, pressed });
        }
    })
}

fn stretch() -> Option<Box<dyn Subject>> {
    let file = screen_file(Screen::Inventory)
        .replace("anchor=center", "anchor=fill")
        .replace("width=84", "");
    let files = files(Screen::Inventory).with("screens/main.kdl", file);
    Some(playing(Box::new(Menuet::open(files, Screen::Inventory)), Case::Resize))
}

/// Each frame opens one of two copies of settings in place of the other.
fn open() -> Option<Box<dyn Subject>> {
    let other = settings_screen("other", literal_label).replace("Score", "Points");
    let ui = Menuet::load(files(Screen::Settings).with("screens/other.kdl", other));
    script(ui, |ui, frame| {
        let mut stack = ui.menus.stack("main").expect("it is the default stack");
        stack.replace(["other", "main"][frame as usize % 2], &()).expect("both are declared");
    })
}

fn locale() -> Option<Box<dyn Subject>> {
    let messages = |suffix: &str| -> String {
        let rows = SETTINGS.iter().enumerate();
        rows.map(|(index, setting)| format!("row-{index} = {}{suffix}\n", setting.label)).collect()
    };
    let file = format!("data {{ number score }}\n{}", settings_screen("main", |_| String::new()));
    let files = project(&file)
        .with("locales/en.ftl", messages(""))
        .with("locales/de.ftl", messages(" ändern"));
    script(Menuet::load(files), |ui, frame| ui.set("ui.locale", ["de", "en"][frame as usize % 2]))
}
