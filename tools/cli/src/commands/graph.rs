//! `menuet graph`

use crate::failure::Failure;
use crate::output;
use crate::project::ProjectArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    project: ProjectArguments,
}

pub fn run(Arguments { project }: Arguments) -> Result<(), Failure> {
    output::result(menuet_lint::graph(&*project.load()?))
}
