//! What is not the time of a frame: a save in a large project, and memory.

use std::error::Error;
use std::fs;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use menuet::{Folder, Menus, Options};

use super::scripts::{JAPANESE, MISSING, settings_in};
use super::{QUARTER_FRAME, Record};
use crate::measure::{Cost, HEAP, median};
use crate::plan::Screen;
use crate::systems::menuet::{
    CONFIG, MAIN, Menuet, files, literal_label, screen_file, settings_screen,
};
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

/// The real time from a save to the frame that shows it, and the CPU time of the game's thread.
///
/// One screen in ten is a page of settings, and the rest are small menus.
fn saves() -> Result<(Cost, Cost), Box<dyn Error>> {
    let (folder, main) = (tempfile::tempdir()?, screen_file(Screen::Settings));
    let root = folder.path();
    fs::create_dir(root.join("screens"))?;
    fs::write(root.join("menuet.toml"), CONFIG)?;
    fs::write(root.join(MAIN), &main)?;
    let menu = screen_file(Screen::Pause).replace("data { number score }", "");
    for index in 1..200 {
        let name = format!("screen-{index}");
        let text = match index % 10 {
            0 => settings_screen(&name, literal_label),
            _ => menu.replace("screen main", &format!("screen {name}")),
        };
        fs::write(root.join(format!("screens/{name}.kdl")), text)?;
    }
    let (wake, woken) = mpsc::channel();
    let options = Options::default().waker(move || wake.send(()).unwrap_or(()));
    let mut ui = Menuet::of(Menus::with_options(Folder::new(root), options)?);
    ui.menus.watch([root])?;
    rest(&mut ui);

    let (mut real, mut own) = (Vec::new(), Vec::new());
    let cost = |time: Duration| Cost { nanos: time.as_nanos() as f64, ..Cost::default() };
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
