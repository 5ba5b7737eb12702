//! What is not the time of a frame: a large project, and memory.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use menuet::schema::{Compiler, PackWriter};
use menuet::{Folder, MemorySource, Menus, Options, Pack, Sources};

use super::scripts::{JAPANESE, MISSING, settings_in};
use super::{QUARTER_FRAME, Record};
use crate::content::{BUTTONS, SETTINGS};
use crate::measure::{Cost, HEAP, median};
use crate::plan::Screen;
use crate::systems::menuet::{CONFIG, MAIN, Menuet, files, screen_file, settings_screen};
use crate::systems::rest;
use crate::table::micros;

const MIB: u64 = 1 << 20;
const SAVES: usize = 15;

type Measure = fn() -> Result<Record, Box<dyn Error>>;

pub(super) const WORK: &[(&str, Measure)] = &[
    ("A save among 200 screens: to the new frame", || {
        Ok(timed(saves()?.0, 30e6 + 4.0 * QUARTER_FRAME))
    }),
    ("A save among 200 screens: the game's thread", || Ok(timed(saves()?.1, QUARTER_FRAME))),
    ("A check of 200 screens in 10 locales at 3 sizes", || Ok(timed(checks(), 3e9))),
    ("A completion among 200 screens", || Ok(timed(completions()?, 20e6))),
    ("Opening a pack of 200 screens", || {
        Ok(Record { cost: Some(pack_openings()?), ..Record::default() })
    }),
    ("Memory: settings", || Ok(memory(|| Some(Menuet::load(files(Screen::Settings))), 10 * MIB))),
    ("Memory: settings with a CJK font", || {
        let file = fs::metadata(JAPANESE.font).map_or(0, |file| file.len());
        Ok(memory(|| settings_in(&JAPANESE), file + 10 * MIB))
    }),
];

fn timed(cost: Cost, most: f64) -> Record {
    let target = format!("{} µs", micros(most));
    Record { cost: Some(cost), target, met: Some(cost.nanos <= most), ..Record::default() }
}

/// The heap that an instance holds, once it is at rest.
fn memory(open: impl FnOnce() -> Option<Menuet>, most: u64) -> Record {
    let heap = stats_alloc::Region::new(HEAP);
    let Some(mut ui) = open() else {
        return Record { target: MISSING.into(), ..Record::default() };
    };
    rest(&mut ui);
    let bytes = (heap.change().bytes_allocated - heap.change().bytes_deallocated) as u64;
    let target = format!("{} KiB", most / 1024);
    Record { memory_bytes: Some(bytes), target, met: Some(bytes <= most), ..Record::default() }
}

/// One screen in ten is a page of settings, and the rest are small menus. Each has its own texts.
fn large_project() -> Vec<(String, String)> {
    let mut files =
        vec![("menuet.toml".into(), CONFIG.into()), (MAIN.into(), screen_file(Screen::Settings))];
    let mut messages = String::new();
    for index in 1..200 {
        let name = format!("screen-{index}");
        let (text, rows) = if index % 10 == 0 {
            (settings_screen(&name, |_| String::new()), SETTINGS.len())
        } else {
            let button = |row| format!("button row-{row} {{ pop }}\n");
            let buttons: String = (0..BUTTONS.len()).map(button).collect();
            (
                format!("screen {name} {{ menu style=panel anchor=center {{ {buttons} }} }}"),
                BUTTONS.len(),
            )
        };
        files.push((format!("screens/{name}.kdl"), text));
        let message = |row: usize| {
            format!("{name}-row-{row} = {} of {name} in LANGUAGE\n", SETTINGS[row].label)
        };
        messages.extend((0..rows).map(message));
    }
    let locale = |tag| (format!("locales/{tag}.ftl"), messages.replace("LANGUAGE", tag));
    files.extend(["en", "de", "fr", "es", "it", "pt", "nl", "pl", "sv", "tr"].map(locale));
    files
}

fn large_sources() -> Sources {
    large_project().into_iter().collect::<MemorySource>().into()
}

fn cost(time: Duration) -> Cost {
    Cost { nanos: time.as_nanos() as f64, ..Cost::default() }
}

/// The median real time of some `runs`.
fn by_the_clock<T>(runs: usize, mut run: impl FnMut() -> T) -> Cost {
    let timed = |_| {
        let (start, result) = (Instant::now(), black_box(run()));
        (cost(start.elapsed()), result).0
    };
    median((0..runs).map(timed).collect())
}

fn checks() -> Cost {
    let sources = large_sources();
    by_the_clock(3, || menuet_lint::check(&sources, &Default::default()))
}

fn completions() -> Result<Cost, Box<dyn Error>> {
    let (_, index) = Compiler::new().index(&large_sources());
    let text = screen_file(Screen::Settings);
    let caret = text.find("$main.value-9").ok_or("settings has no such row")? as u32 + 3;
    if index.complete(MAIN, &text, caret).is_empty() {
        return Err("nothing is offered".into());
    }
    Ok(by_the_clock(SAVES, || index.complete(MAIN, &text, caret)))
}

fn pack_openings() -> Result<Cost, Box<dyn Error>> {
    let mut bytes = Vec::new();
    PackWriter::new(&large_sources())?.write_to(&mut bytes)?;
    Ok(by_the_clock(5, || {
        Pack::from_bytes(bytes.clone()).map(|pack| Menuet::load(pack).draw(None))
    }))
}

/// The real time from a save to the frame that shows it, and the CPU time of the game's thread.
fn saves() -> Result<(Cost, Cost), Box<dyn Error>> {
    let (folder, main) = (tempfile::tempdir()?, screen_file(Screen::Settings));
    let root = folder.path();
    ["screens", "locales"].into_iter().try_for_each(|name| fs::create_dir(root.join(name)))?;
    large_project().into_iter().try_for_each(|(path, text)| fs::write(root.join(path), text))?;
    let (wake, woken) = mpsc::channel();
    let options = Options::default().waker(move || wake.send(()).unwrap_or(()));
    let mut ui = Menuet::of(Menus::with_options(Folder::new(root), options)?);
    ui.menus.watch([root])?;
    rest(&mut ui);

    let (mut real, mut own) = (Vec::new(), Vec::new());
    for gap in (13..).take(SAVES) {
        fs::write(root.join(MAIN), main.replacen("gap=12", &format!("gap={gap}"), 1))?;
        let (saved, cpu) = (Instant::now(), ThreadTime::now());
        while ui.draw(None).upload_bytes == 0 {
            woken.recv_timeout(Duration::from_secs(10))?;
        }
        real.push(cost(saved.elapsed()));
        own.push(cost(cpu.elapsed()));
    }
    Ok((median(real), median(own)))
}
