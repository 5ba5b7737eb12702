//! Times Menuet against Dear ImGui and egui. docs/speed.md has the method and the results.

mod compare;
mod content;
#[cfg(feature = "gpu")]
mod gpu;
mod measure;
mod plan;
mod systems;
mod table;
mod wide;

use std::process::ExitCode;

use clap::Parser;

use plan::{Case, Screen, System};

/// Times Menuet against Dear ImGui and egui.
#[derive(Parser)]
struct Arguments {
    /// Print JSON, not a table.
    #[arg(long)]
    json: bool,
    /// Time Menuet alone on larger and odder work: all of it, or the rows that contain WORDS.
    #[arg(long, value_name = "WORDS", num_args = 0..=1, default_missing_value = "")]
    #[arg(conflicts_with_all = ["screen", "case", "system"])]
    wide: Option<String>,
    /// Time the wgpu renderer.
    #[cfg(feature = "gpu")]
    #[arg(long, conflicts_with_all = ["wide", "screen", "case", "system"])]
    gpu: bool,
    /// Only this screen.
    #[arg(long)]
    screen: Option<Screen>,
    /// Only this case.
    #[arg(long)]
    case: Option<Case>,
    /// Only this system.
    #[arg(long)]
    system: Option<System>,
    /// Time exactly this many frames, for `valgrind --tool=callgrind --toggle-collect='*timed_frames*'`.
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    frames: Option<u64>,
}

fn show<T: serde::Serialize>(records: &[T], as_json: bool, print: fn(&[T])) -> Result<(), String> {
    if as_json {
        println!("{}", serde_json::to_string_pretty(records).map_err(|error| error.to_string())?);
    } else {
        print(records);
    }
    Ok(())
}

fn run(arguments: &Arguments) -> Result<(), String> {
    #[cfg(feature = "gpu")]
    if arguments.gpu {
        return show(&gpu::run().map_err(|error| error.to_string())?, arguments.json, gpu::print);
    }
    match &arguments.wide {
        Some(words) => show(&wide::run(words, arguments.frames)?, arguments.json, wide::print),
        None => show(&compare::run(arguments)?, arguments.json, compare::print),
    }
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("menuet-bench: {error}");
            ExitCode::FAILURE
        }
    }
}
