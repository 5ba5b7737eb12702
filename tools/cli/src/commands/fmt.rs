//! `menuet fmt`

use menuet::schema::printable;

use crate::failure::Failure;
use crate::output;
use crate::project::ProjectArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    project: ProjectArguments,
    /// Write nothing, and fail if a file would change
    #[arg(long)]
    check: bool,
}

pub fn run(Arguments { project, check }: Arguments) -> Result<(), Failure> {
    let sources = project.sources()?;
    let (rewrites, unreadable) = menuet_lint::format(&sources);
    for rewrite in &rewrites {
        if !check {
            project.save(&sources, rewrite.file.layer, &rewrite.file.path, &rewrite.bytes)?;
        }
        let verb = if check { "would format" } else { "formatted" };
        output::result(format_args!("{verb} {}", printable(&rewrite.name)))?;
    }
    if !unreadable.is_empty() {
        return Err(unreadable.into());
    }
    if check && !rewrites.is_empty() { Err(Failure::Reported) } else { Ok(()) }
}
