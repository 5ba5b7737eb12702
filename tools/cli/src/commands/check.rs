//! `menuet check`

use menuet::schema::{Coloring, Compiled, compile};
use menuet::{Diagnostics, Menus, Options, Sources};
use menuet_scenario::Sample;

use crate::failure::Failure;
use crate::output::{self, Format, counted};
use crate::project::ProjectArguments;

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
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let faults = faults(&arguments.project.sources()?);
    let errors = faults.errors().count();
    let warnings = faults.len() - errors;
    match arguments.format {
        Format::Json => output::json(&faults)?,
        Format::Human => {
            if !faults.is_empty() {
                output::result(format_args!("{}\n", faults.render(Coloring::Ansi)))?;
            }
            output::result([counted(errors, "error"), counted(warnings, "warning")].join(", "))?;
        }
    }
    let fails = errors > 0 || arguments.deny_warnings && warnings > 0;
    if fails { Err(Failure::Reported) } else { Ok(()) }
}

/// Those of the project, and of its sample data.
fn faults(sources: &Sources) -> Diagnostics {
    let Compiled { project, mut diagnostics, .. } = compile(sources);
    let sampled = Sample::of_project(sources).and_then(|sample| match project {
        Some(project) => sample.apply(&mut Menus::from_project(project, Options::repeatable())),
        None => Ok(()),
    });
    diagnostics.extend(sampled.err().unwrap_or_default());
    diagnostics
}
