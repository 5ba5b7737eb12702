//! `menuet check`

use std::time::{Duration, Instant};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use menuet::schema::{Coloring, printable};
use menuet::{Diagnostics, Sources};
use menuet_lint::Settings;
use menuet_scenario::Sample;

use crate::failure::Failure;
use crate::output::{self, counted};
use crate::project::ProjectArguments;
use crate::{github, view};

/// A check that is over sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    project: ProjectArguments,
    /// How to print the faults
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// First mend the faults that have one certain fix
    #[arg(long)]
    fix: bool,
    /// Also hold the project to a device's screen
    #[arg(long, value_enum)]
    preset: Option<Preset>,
    /// Also lay screens out in a pseudo-locale. May be given twice
    #[arg(long, value_name = "TAG", value_parser = view::PSEUDO_LOCALES)]
    locale: Vec<String>,
    #[command(flatten)]
    game: view::GameArguments,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// Text for people
    #[default]
    Human,
    /// An array, for programs
    Json,
    /// Annotations, for GitHub Actions
    Github,
}

#[derive(Clone, Copy, ValueEnum)]
enum Preset {
    /// 1280x800, with text of at least 12 px
    SteamDeck,
    /// 1920x1080, with text of at least 26 px
    Console,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let sources = arguments.project.sources()?;
    if arguments.fix {
        for rewrite in menuet_lint::fix(&sources) {
            arguments.project.save(
                &sources,
                rewrite.file.layer,
                &rewrite.file.path,
                &rewrite.bytes,
            )?;
            output::progress(format_args!("fixed {}", printable(&rewrite.name)));
        }
    }
    let faults = check(&sources, &arguments, &arguments.game.data()?);
    let errors = faults.errors().count();
    let warnings = faults.len() - errors;
    match arguments.format {
        Format::Json => output::json(&faults)?,
        Format::Github => faults.iter().try_for_each(|fault| {
            output::result(github::annotation(fault, &arguments.project.dir))
        })?,
        Format::Human => {
            if !faults.is_empty() {
                output::result(format_args!("{}\n", faults.render(Coloring::Ansi)))?;
            }
            output::result([counted(errors, "error"), counted(warnings, "warning")].join(", "))?;
            if !arguments.fix
                && faults.iter().flat_map(|fault| &fault.fix).any(|fix| fix.is_certain)
            {
                output::progress("`menuet check --fix` mends those that have one certain fix");
            }
        }
    }
    let fails = errors > 0 || arguments.deny_warnings && warnings > 0;
    if fails { Err(Failure::Reported) } else { Ok(()) }
}

/// The bar is drawn only on a terminal.
fn check(sources: &Sources, arguments: &Arguments, data: &Sample) -> Diagnostics {
    let (bar, started) = (ProgressBar::no_length(), Instant::now());
    if let Ok(style) = ProgressStyle::with_template("laying out {bar:40} {percent}%") {
        bar.set_style(style);
    }
    let progress = |done: usize, total: usize| {
        if started.elapsed() > PATIENCE {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
    };
    let preset = arguments.preset.map(|preset| match preset {
        Preset::SteamDeck => menuet_lint::Preset::SteamDeck,
        Preset::Console => menuet_lint::Preset::Console,
    });
    let settings = Settings {
        preset,
        locales: &arguments.locale,
        players: arguments.game.players.into(),
        data: Some(data),
        progress: Some(&progress),
    };
    let faults = menuet_lint::check(sources, &settings);
    bar.finish_and_clear();
    faults
}
