//! Screens of other shapes than the four, and other ways to use them.

use menuet::schema::Layer;
use menuet::{Input, NamedKey, Point};

use super::scripts::JAPANESE;
use super::{Limit, QUARTER_FRAME, Work, script};
use crate::content::{ITEMS, Server, servers};
use crate::measure::Subject;
use crate::plan::{Case, Screen};
use crate::systems::menuet::{MAIN, Menuet, files, project, screen_file, settings_screen};
use crate::systems::playing;

pub(super) const SERVERS: &str =
    "list servers key=id { number id; string name; string map; string ping }";
const PROSE: &str = "The harbour lights went out one by one, and the ferry slipped its ropes. ";
const JAPANESE_PROSE: &str = "港の灯りがひとつずつ消えて、渡し船は静かに岸を離れた。";

pub(super) const fn quarter(name: &'static str, start: fn() -> Option<Box<dyn Subject>>) -> Work {
    Work { name, limit: Limit::Nanos(QUARTER_FRAME), start }
}

pub(super) const WORK: &[Work] = &[
    quarter("A label changes inside 40 nested boxes", || play(nested(), Case::Label)),
    quarter("Resizing settings whose labels all differ in width", || {
        let label = |index| format!("text={:?}", &PROSE[..5 + index]);
        let file = format!("data {{ number score }}\n{}", settings_screen("main", label));
        play(Menuet::load(project(&file)), Case::Resize)
    }),
    quarter("Resizing 40 nested boxes", || play(nested(), Case::Resize)),
    quarter("Resizing 20,000 letters of wrapped text", || play(story(PROSE, None), Case::Resize)),
    quarter("Scrolling 20,000 letters of wrapped text", || {
        script(story(PROSE, None), |ui, frame| pan(ui, frame, 300))
    }),
    quarter("Resizing 20,000 letters of Japanese", || {
        play(story(JAPANESE_PROSE, Some(std::fs::read(JAPANESE.font).ok()?)), Case::Resize)
    }),
    quarter("A paragraph of 500 letters is typed out", || {
        let text = PROSE.repeat(7);
        script(story(PROSE, None), move |ui, frame| {
            ui.set(
                "text",
                &format!(
                    "{} {}",
                    "ab".repeat(frame as usize / 250 % 99),
                    &text[..2 + frame as usize % 250 * 2]
                ),
            );
        })
    }),
    quarter("500 labels follow one number", || {
        let label = |index| format!("label text=\"{{$score * 3 + {index}}}\"\n");
        let labels: String = (0..500).map(label).collect();
        play(open("", &format!("grid columns=20 anchor=fill {{ {labels} }}")), Case::Label)
    }),
    quarter("Resizing 500 tags that wrap", || {
        let tags = "row wrap=#true gap=4 anchor=fill {
            each of=$servers as=it { label text=$it.map padding=\"2 8\" fill=teal }
        }";
        let mut ui = open(SERVERS, tags);
        ui.set("servers", &servers(500));
        play(ui, Case::Resize)
    }),
    quarter("A scoreboard of 64 rows is replaced whole", scoreboard),
    quarter("10,000 rows are replaced whole", || {
        let lists = [0, 1].map(|round| pinged(10_000, round));
        let ui = Menuet::open(files(Screen::List), Screen::List);
        script(ui, move |ui, frame| ui.set("servers", &lists[frame as usize % 2]))
    }),
    quarter("A log of 5,000 wrapped lines gains one", log),
    quarter("Scrolling a table of 10,000 rows", || {
        let mut ui = open(
            SERVERS,
            "table of=$servers as=it anchor=fill { field name; field map; field ping }",
        );
        ui.set("servers", &servers(10_000));
        script(ui, |ui, frame| pan(ui, frame, 10_000))
    }),
    quarter("400 cells change places", || {
        let mut items: Vec<_> = ITEMS.iter().collect();
        script(Menuet::open(files(Screen::Inventory), Screen::Inventory), move |ui, _| {
            items.rotate_left(7);
            ui.set("items", &items);
        })
    }),
    quarter("The pointer crosses 400 cells", || {
        script(Menuet::open(files(Screen::Inventory), Screen::Inventory), |ui, frame| {
            let [x, y] = [150 + frame % 18 * 88, 200 + frame % 13 * 48].map(|it| it as f32);
            ui.menus.input(Input::PointerMoved(Point::new(x, y)));
        })
    }),
    quarter("Holding a slider's key", || {
        script(Menuet::load(files(Screen::Settings)), |ui, frame| {
            let key = if frame % 80 < 40 { NamedKey::Left } else { NamedKey::Right };
            super::tap(ui, key);
        })
    }),
    quarter("A reload that adds a widget to settings", || {
        let text = screen_file(Screen::Settings);
        let texts = [text.replace("tabs grow=1", "label text=New; tabs grow=1"), text];
        script(Menuet::load(files(Screen::Settings)), move |ui, frame| {
            ui.menus.sources_mut().edit(Layer::PROJECT, MAIN, &texts[frame as usize % 2]);
            ui.menus.reload();
        })
    }),
];

fn screen(data: &str, widgets: &str) -> String {
    format!("data {{ number score; {data} }}\nscreen main {{ {widgets} }}")
}

pub(super) fn open(data: &str, widgets: &str) -> Menuet {
    Menuet::load(project(&screen(data, widgets)))
}

pub(super) fn play(ui: Menuet, case: Case) -> Option<Box<dyn Subject>> {
    Some(playing(Box::new(ui), case))
}

/// Scrolls 7 px, and turns round every `frames`.
fn pan(ui: &mut Menuet, frame: u32, frames: u32) {
    let by = if (frame / frames).is_multiple_of(2) { 7.0 } else { -7.0 };
    ui.menus.input(Input::Pan(Point::new(0.0, by)));
}

fn nested() -> Menuet {
    let levels =
        "row padding=2 grow=1 border=1 { label text=Side; column grow=1 { label text=Top; ";
    let inside = format!("{} label text=\"{{$score}}\" {}", levels.repeat(20), "}".repeat(40));
    open("", &format!("column anchor=fill {{ {inside} }}"))
}

fn story(sentence: &str, font: Option<Vec<u8>>) -> Menuet {
    let page = "column anchor=fill { scroll grow=1 { label text=$text } }";
    let mut files = project(&screen("string text", page));
    if let Some(font) = font {
        files = files.with("screens/font.kdl", "font body font.ttf").with("media/font.ttf", font);
    }
    let mut ui = Menuet::load(files);
    ui.set("text", &sentence.repeat(20_000 / sentence.chars().count()));
    ui
}

/// Servers whose pings are those of one `round`.
fn pinged(count: usize, round: usize) -> Vec<Server> {
    let ping = |(index, server)| Server {
        ping: format!("{} ms", (index * 31 + round * 17) % 200),
        ..server
    };
    servers(count).into_iter().enumerate().map(ping).collect()
}

fn scoreboard() -> Option<Box<dyn Subject>> {
    let rows = "grid columns=2 anchor=fill {
        each of=$servers as=it sort=$it.ping {
            row { label text=$it.name grow=1; label text=$it.ping }
        }
    }";
    let rounds: Vec<_> = (0..50).map(|round| pinged(64, round)).collect();
    script(open(SERVERS, rows), move |ui, frame| ui.set("servers", &rounds[frame as usize % 50]))
}

/// The newest line is at the top, and the oldest goes.
fn log() -> Option<Box<dyn Subject>> {
    let lines = "list of=$lines as=it width=700 height=900 { label text=$it.text }";
    let mut ui = open("list lines key=id { number id; string text }", lines);
    let line = |id: u32| (id, format!("Player {id}: {}", PROSE.repeat(1 + id as usize % 3)));
    ui.set("lines", &(0..5000).rev().map(line).collect::<Vec<_>>());
    script(ui, move |ui, frame| {
        ui.menus.insert_row("lines", Some(0), &line(5000 + frame)).expect("its key is new");
        ui.menus.remove_row("lines", frame).expect("the row is there");
    })
}
