//! Long lists, and changes to their data.

use menuet::NamedKey;

use super::{Limit, QUARTER_FRAME, Work, script};
use crate::content::{SERVERS, Server, servers};
use crate::measure::Subject;
use crate::plan::{Case, Screen};
use crate::systems::menuet::{Menuet, files, project, screen_file};
use crate::systems::playing;

pub(super) const WORK: &[Work] = &[
    Work {
        name: "1,000,000 rows: idle",
        limit: Limit::Times(1.5, Screen::List, Case::Idle),
        start: || million(Case::Idle),
    },
    Work {
        name: "1,000,000 rows: focus",
        limit: Limit::Times(1.5, Screen::List, Case::Focus),
        start: || million(Case::Focus),
    },
    Work {
        name: "1,000,000 rows: scroll",
        limit: Limit::Times(1.5, Screen::List, Case::Scroll),
        start: || million(Case::Scroll),
    },
    Work {
        name: "Focus on rows whose text changes colour",
        limit: Limit::UploadBytes(2048),
        start: || {
            let file = screen_file(Screen::List).replace("color @text", "color @accent");
            Some(playing(Box::new(Menuet::open(project(&file), Screen::List)), Case::Focus))
        },
    },
    Work { name: "Focus walks through 10,000 rows", limit: Limit::None, start: walk },
    Work {
        name: "Setting an unchanged value",
        limit: Limit::NoFrameWork,
        start: || script(list(), |ui, _| ui.set("score", &0)),
    },
    Work {
        name: "Setting 10,000 unchanged rows",
        limit: Limit::NoFrameWork,
        start: || script(list(), |ui, _| ui.set("servers", &*SERVERS)),
    },
    Work {
        name: "Changing a row in view, of 10,000",
        limit: Limit::UploadBytes(2048),
        start: || change_row(list(), 5),
    },
    Work {
        name: "Changing a row out of view, of 10,000",
        limit: Limit::NoFrameWork,
        start: || change_row(list(), 9_000),
    },
    Work {
        name: "Changing a row of 10,000 that are sorted",
        limit: Limit::UploadBytes(2048),
        start: || change_row(browser(), 0),
    },
    Work {
        name: "Filtering 10,000 sorted rows",
        limit: Limit::Nanos(QUARTER_FRAME),
        start: filter,
    },
    Work {
        name: "Setting 10,000 new rows, and sorting them by text",
        limit: Limit::Nanos(QUARTER_FRAME),
        start: || {
            // More lists of names than a list remembers the order of.
            let renamed = |prefix| -> Vec<_> {
                let rename =
                    |it: &Server| Server { name: format!("{prefix}{}", it.name), ..it.clone() };
                SERVERS.iter().map(rename).collect()
            };
            let lists = ['A', 'B', 'C', 'D'].map(renamed);
            script(browser(), move |ui, frame| ui.set("servers", &lists[frame as usize % 4]))
        },
    },
    Work {
        name: "Sorting 10,000 rows again, by another column",
        limit: Limit::Nanos(QUARTER_FRAME),
        start: || script(browser(), |ui, frame| ui.set("by-ping", &frame.is_multiple_of(2))),
    },
];

fn list() -> Menuet {
    Menuet::open(files(Screen::List), Screen::List)
}

/// The list, with a filter and an order.
fn browser() -> Menuet {
    let view = r#"as=server where="{contains($server.name, $search)}" sort="{$by-ping ? $server.ping : $server.name}""#;
    let file = screen_file(Screen::List)
        .replace("as=server", view)
        .replace("number score", "number score; string search; bool by-ping")
        .replace("{$score}", "{$score} {$search}");
    Menuet::open(project(&file), Screen::List)
}

fn million(case: Case) -> Option<Box<dyn Subject>> {
    let mut ui = Menuet::load(files(Screen::List));
    ui.set("servers", &servers(1_000_000));
    Some(playing(Box::new(ui), case))
}

fn walk() -> Option<Box<dyn Subject>> {
    script(list(), |ui, frame| {
        let key = if frame % 18_000 < 9_000 { NamedKey::Down } else { NamedKey::Up };
        super::tap(ui, key);
    })
}

fn change_row(ui: Menuet, index: usize) -> Option<Box<dyn Subject>> {
    let mut server = match index {
        // The first by name.
        0 => {
            SERVERS.iter().min_by_key(|it| (!it.name.starts_with('A'), it.name.len(), &it.name))?
        }
        _ => &SERVERS[index],
    }
    .clone();
    script(ui, move |ui, frame| {
        server.ping = format!("{} ms", 100 + frame % 900);
        ui.menus.set_row("servers", server.id, &server).expect("the row is there");
    })
}

/// Types a search and erases it, a keystroke in each frame.
fn filter() -> Option<Box<dyn Subject>> {
    const SEARCH: &str = "server 12";
    script(browser(), |ui, frame| {
        let typed = (frame as usize % (2 * SEARCH.len())).abs_diff(SEARCH.len());
        ui.set("search", &SEARCH[..typed]);
    })
}
