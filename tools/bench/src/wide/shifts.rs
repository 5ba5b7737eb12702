//! Widgets that come, go and change their look, on screens with much else.

use menuet::NamedKey;

use super::odd::{SERVERS, open, play, quarter};
use super::{Work, script, tap};
use crate::content::servers;
use crate::measure::Subject;
use crate::plan::{Case, Screen};
use crate::systems::menuet::{Menuet, files, project};

pub(super) const WORK: &[Work] = &[
    quarter("A badge shows and hides over 2,000 labels", || {
        let badge = "label text=New anchor=top-right visible=$flag";
        flips(open("bool flag", &format!("{}; {badge}", labels(2000, ""))))
    }),
    quarter("One of 2,000 labels grows by a sentence", || {
        let text = "label text=\"{$flag ? 'Ready' : 'Waiting for the other players to join'}\"";
        let widgets = format!("{}; {text} anchor=bottom", labels(2000, ""));
        flips(open("bool flag", &widgets))
    }),
    quarter("A toast comes and goes over 2,000 labels", || {
        let toasts = "column anchor=top-right { each of=$servers as=it { label text=$it.name } }";
        let (ui, rows) = (open(SERVERS, &format!("{}; {toasts}", labels(2000, ""))), servers(4));
        script(ui, move |ui, frame| ui.set("servers", &rows[..3 + frame as usize % 2]))
    }),
    quarter("An `each` of 1,000 rows gains and loses one", || {
        let each = "scroll anchor=fill { each of=$servers as=it { button text=$it.name } }";
        let (ui, rows) = (open(SERVERS, each), servers(1001));
        script(ui, move |ui, frame| ui.set("servers", &rows[frame as usize % 2..]))
    }),
    quarter("Resizing a grid of 500 unlike cells", || {
        play(open("", &labels(500, "padding=1")), Case::Resize)
    }),
    quarter("Switching among 4 tabs of 40 controls", || {
        let rows = "slider value=$level text=Level\ntoggle value=$flag text=Flag\n".repeat(20);
        let tab = |index| format!("tab t{index} {{ scroll grow=1 {{ {rows} }} }}\n");
        let tabs: String = (0..4).map(tab).collect();
        let data = "bool flag; number level max=9; choice page t0 t1 t2 t3";
        let ui = open(data, &format!("tabs value=$page anchor=fill {{ {tabs} }}"));
        script(ui, |ui, frame| ui.set("page", &format!("t{}", frame % 4)))
    }),
    quarter("Picking from a dropdown of 500, and opening it again", || {
        let dropdown = "dropdown value=$name width=600 {
            each of=$servers as=it { item $it.name }
        }";
        let mut ui = open(&format!("string name; {SERVERS}"), dropdown);
        ui.set("servers", &servers(500));
        tap(&mut ui, NamedKey::Enter);
        script(ui, |ui, frame| {
            tap(ui, [NamedKey::Down, NamedKey::Up][frame as usize % 2]);
            tap(ui, NamedKey::Enter);
            tap(ui, NamedKey::Enter);
        })
    }),
    quarter("Switching theme on settings", || {
        let themes = "theme a { text \"#fed\" }; theme b { text \"#def\" }";
        let ui = Menuet::load(files(Screen::Settings).with("screens/themes.kdl", themes));
        script(ui, |ui, frame| ui.set("ui.theme", ["a", "b"][frame as usize % 2]))
    }),
    quarter("Settings at a scale never seen before", || {
        script(Menuet::load(files(Screen::Settings)), |ui, frame| {
            let height = 720 + frame * 7 % 1400;
            ui.menus.set_window_size(height * 16 / 9, height);
        })
    }),
    quarter("A dialog opens and closes over 2,000 labels", || {
        let file = format!(
            "data {{ number score }}; screen main {{ {} }}
            screen ask dialog=#true motion=none {{ column style=panel anchor=center {{ button yes; button no }} }}",
            labels(2000, "")
        );
        script(Menuet::load(project(&file)), |ui, frame| {
            let mut stack = ui.menus.stack("main").expect("it is the default stack");
            if frame % 2 == 0 {
                stack.push("ask", &()).expect("it is declared");
            } else {
                stack.pop("cancel");
            }
        })
    }),
];

/// A grid of labels that fills the screen. Every seventh also has `odd`.
fn labels(count: usize, odd: &str) -> String {
    let label = |index| {
        format!(
            "label text=\"Unit {index}\" font-size=9 {}\n",
            if index % 7 == 0 { odd } else { "" }
        )
    };
    format!("grid columns=25 anchor=fill {{ {} }}", (0..count).map(label).collect::<String>())
}

fn flips(ui: Menuet) -> Option<Box<dyn Subject>> {
    script(ui, |ui, frame| ui.set("flag", &frame.is_multiple_of(2)))
}
