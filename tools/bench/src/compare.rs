//! The first table: each case on each screen, beside the peers.

use clap::ValueEnum;
use serde::Serialize;

use crate::Arguments;
use crate::measure::{Cost, Subject, interleaved, picture_of};
use crate::plan::{Case, Screen, System, name};
use crate::systems::subject;
use crate::table::{micros, print_table, verdict};

#[derive(Serialize)]
pub struct Record {
    system: System,
    screen: Screen,
    case: Case,
    #[serde(flatten)]
    cost: Cost,
}

fn chosen<T: ValueEnum + PartialEq + 'static>(only: Option<T>) -> impl Iterator<Item = T> {
    let all = T::value_variants().iter().cloned();
    all.filter(move |value| only.as_ref().is_none_or(|only| only == value))
}

/// Whether each frame draws something new, or for `idle` none does.
pub fn does_its_work(subject: &mut dyn Subject, case: Case) -> bool {
    if case == Case::Cold {
        subject.rewind();
        return subject.frame(None).draw_calls > 0;
    }
    // The peers show a move of focus or scroll a frame late.
    let pictures: Vec<_> = (0..12).map(|_| picture_of(subject)).skip(4).collect();
    pictures.windows(2).all(|pair| (pair[0] == pair[1]) == (case == Case::Idle))
}

fn checked(system: System, screen: Screen, case: Case) -> Result<Box<dyn Subject>, String> {
    let mut subject = subject(system, screen, case);
    if !does_its_work(&mut *subject, case) {
        let [system, screen, case] = [name(&system), name(&screen), name(&case)];
        return Err(format!("{system} does not draw what `{case}` should on `{screen}`"));
    }
    Ok(subject)
}

pub fn run(arguments: &Arguments) -> Result<Vec<Record>, String> {
    let mut records = Vec::new();
    for screen in chosen(arguments.screen) {
        let cases: Vec<_> = chosen(arguments.case).collect();
        // A case takes turns with the one that it is held to, so that both meet the same noise.
        for cases in cases.chunk_by(|a, b| a.target(screen).case == b.target(screen).case) {
            let systems = |case: &Case| {
                let systems = chosen(arguments.system).filter(|it| case.applies(screen, *it));
                systems.map(|system| (system, *case)).collect::<Vec<_>>()
            };
            let runs: Vec<_> = cases.iter().flat_map(systems).collect();
            let subjects = runs.iter().map(|(system, case)| checked(*system, screen, *case));
            let mut subjects = subjects.collect::<Result<Vec<_>, _>>()?;
            let costs = runs.into_iter().zip(interleaved(&mut subjects, arguments.frames));
            records.extend(costs.map(|((system, case), cost)| Record {
                system,
                screen,
                case,
                cost,
            }));
        }
    }
    Ok(records)
}

/// Whether a frame of Menuet's does no more than its case allows, time aside.
fn is_frugal(case: Case, cost: Cost) -> bool {
    cost.draw_calls == 1
        && match case {
            Case::Idle => cost.allocations == 0 && cost.upload_bytes == 0,
            Case::Focus => cost.allocations == 0 && cost.upload_bytes < 2048,
            _ => true,
        }
}

pub fn print(records: &[Record]) {
    let mut cells: Vec<_> = records.iter().map(|record| (record.screen, record.case)).collect();
    cells.dedup();
    let rows = cells.into_iter().map(|(screen, case)| {
        let find = |system, case| {
            let is_it = |it: &&Record| (it.system, it.screen, it.case) == (system, screen, case);
            records.iter().find(is_it).map(|record| record.cost)
        };
        let (own, target) = (find(System::Menuet, case), case.target(screen));
        let ratio =
            own.zip(find(target.peer, target.case)).map(|(own, peer)| peer.nanos / own.nanos);
        let time = |system| find(system, case).map(|cost| micros(cost.nanos));
        let count = |of: fn(Cost) -> u64| own.map(|own| of(own).to_string());
        let of_case =
            if target.case == case { String::new() } else { format!(" {}", name(&target.case)) };
        [
            Some(name(&screen)),
            Some(name(&case)),
            time(System::Menuet),
            time(System::Imgui),
            time(System::Egui),
            ratio.map(|ratio| format!("{ratio:.*}×", if ratio < 2.0 { 2 } else { 1 })),
            Some(format!("{}× {}{of_case}", target.times, name(&target.peer))),
            ratio
                .zip(own)
                .map(|(ratio, own)| verdict(ratio >= target.times && is_frugal(case, own))),
            count(|cost| cost.allocations),
            count(|cost| cost.upload_bytes),
            count(|cost| cost.draw_calls),
        ]
        .map(Option::unwrap_or_default)
    });
    let heads =
        "Screen|Case|Menuet µs|ImGui µs|egui µs|Ratio|Target|Met|Allocations|Upload B|Draws";
    print_table(heads, rows);
}
