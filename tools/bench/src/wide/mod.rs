//! The second table: Menuet alone, on larger and odder work.

mod lists;
mod odd;
mod play;
mod project;
mod scripts;
mod shifts;

use serde::Serialize;

use crate::compare::does_its_work;
use crate::measure::{Cost, Drawn, Picture, Subject, interleaved};
use crate::plan::{Case, Screen, System};
use crate::systems::menuet::Menuet;
use crate::table::{micros, print_table, verdict};

/// A quarter of a frame at 60 Hz, in nanoseconds.
const QUARTER_FRAME: f64 = 1e9 / 240.0;

/// What a piece of work is held to.
#[derive(Clone, Copy)]
enum Limit {
    /// It is only reported.
    None,
    Nanos(f64),
    /// This many times the time of a case of the first table.
    Times(f64, Screen, Case),
    /// It draws nothing new, and uploads nothing.
    NoFrameWork,
    UploadBytes(u64),
}

/// One piece of work that is timed frame by frame.
struct Work {
    name: &'static str,
    limit: Limit,
    /// Gives `None` where something that it needs is not installed.
    start: fn() -> Option<Box<dyn Subject>>,
}

#[derive(Default, Serialize)]
pub struct Record {
    work: String,
    #[serde(flatten)]
    cost: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memory_bytes: Option<u64>,
    target: String,
    met: Option<bool>,
}

struct Script<F> {
    ui: Menuet,
    frames: u32,
    before_frame: F,
}

impl<F: FnMut(&mut Menuet, u32)> Subject for Script<F> {
    fn frame(&mut self, picture: Picture) -> Drawn {
        (self.before_frame)(&mut self.ui, self.frames);
        self.frames = self.frames.wrapping_add(1);
        self.ui.draw(picture)
    }
}

/// Lets `ui` come to rest. Then `before_frame` gets it, and the frame's number, in each frame.
fn script(
    mut ui: Menuet,
    before_frame: impl FnMut(&mut Menuet, u32) + 'static,
) -> Option<Box<dyn Subject>> {
    crate::systems::rest(&mut ui);
    Some(Box::new(Script { ui, frames: 0, before_frame }))
}

fn time(work: &Work, frames: Option<u64>) -> Result<Record, String> {
    let record = Record { work: work.name.into(), ..Record::default() };
    let Some(mut subject) = (work.start)() else {
        return Ok(Record { target: scripts::MISSING.into(), ..record });
    };
    let is_idle = matches!(work.limit, Limit::NoFrameWork | Limit::Times(.., Case::Idle));
    if !does_its_work(&mut *subject, if is_idle { Case::Idle } else { Case::Label }) {
        return Err(format!("`{}` does not draw what it should", work.name));
    }
    let mut subjects = vec![subject];
    if let (Limit::Times(_, screen, case), None) = (work.limit, frames) {
        subjects.push(crate::systems::subject(System::Menuet, screen, case));
    }
    let costs = interleaved(&mut subjects, frames);
    let cost = costs[0];
    let under = |nanos| (format!("{} µs", micros(nanos)), Some(cost.nanos <= nanos));
    let (target, met) = match (work.limit, costs.get(1)) {
        (Limit::Nanos(nanos), _) => under(nanos),
        (Limit::Times(times, screen, case), Some(base)) => {
            let (limit, met) = under(times * base.nanos);
            let [screen, case] = [crate::plan::name(&screen), crate::plan::name(&case)];
            (format!("{limit}: {times}× {screen} {case}"), met)
        }
        (Limit::NoFrameWork, _) => ("no upload".into(), Some(cost.upload_bytes == 0)),
        (Limit::UploadBytes(most), _) => {
            (format!("{most} B uploaded"), Some(cost.upload_bytes <= most))
        }
        (Limit::None | Limit::Times(..), _) => (String::new(), None),
    };
    Ok(Record { cost: Some(cost), target, met, ..record })
}

/// Measures the work whose name contains `words`.
pub fn run(words: &str, frames: Option<u64>) -> Result<Vec<Record>, String> {
    let timed =
        [lists::WORK, play::WORK, scripts::WORK, odd::WORK, shifts::WORK].into_iter().flatten();
    let mut records: Vec<_> = timed
        .filter(|work| work.name.contains(words))
        .map(|work| time(work, frames))
        .collect::<Result<_, _>>()?;
    for (name, measure) in project::WORK.iter().filter(|(name, _)| name.contains(words)) {
        let record = measure().map_err(|error| format!("`{name}`: {error}"))?;
        records.push(Record { work: name.to_string(), ..record });
    }
    Ok(records)
}

pub fn print(records: &[Record]) {
    let rows = records.iter().map(|record| {
        let time = record.cost.map(|cost| format!("{} µs", micros(cost.nanos)));
        let memory = record.memory_bytes.map(|bytes| format!("{} KiB", bytes / 1024));
        let drawn = record.cost.filter(|cost| cost.draw_calls > 0);
        let count = |of: fn(Cost) -> u64| drawn.map(|cost| of(cost).to_string());
        [
            Some(record.work.clone()),
            time.or(memory),
            Some(record.target.clone()),
            record.met.map(verdict),
            count(|cost| cost.allocations),
            count(|cost| cost.upload_bytes),
        ]
        .map(Option::unwrap_or_default)
    });
    print_table("Work|Measured|At most|Met|Allocations|Upload B", rows);
}

fn tap(ui: &mut Menuet, key: menuet::NamedKey) {
    ui.menus.input(menuet::Input::key(key, true));
    ui.menus.input(menuet::Input::key(key, false));
}
