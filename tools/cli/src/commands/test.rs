//! `menuet test`

use menuet::schema::printable;
use menuet_scenario::{Outcome, Pictures};

use crate::failure::Failure;
use crate::output::{self, BAD, GOOD, printable_lines};
use crate::project::ProjectArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    project: ProjectArguments,
    /// Run only the scenarios with this text in their name or their file's
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Write the file of each `expect picture` that is missing or differs
    #[arg(long)]
    update: bool,
}

pub fn run(Arguments { project, filter, update }: Arguments) -> Result<(), Failure> {
    let pictures = if update { Pictures::Update } else { Pictures::Check };
    let sources = project.sources()?;
    let outcomes = menuet_scenario::run_project_with(&sources, filter.as_deref(), pictures)?;
    for picture in outcomes.iter().flat_map(|outcome| &outcome.new_pictures) {
        project.save(&sources, picture.layer, &picture.path, &picture.png)?;
        let name = sources.shown_path(picture.layer, &picture.path);
        output::progress(format_args!("wrote {}", printable(&name)));
    }
    outcomes.iter().try_for_each(print)?;
    if outcomes.is_empty() {
        output::progress(match filter {
            Some(filter) => format!("no scenario has `{}` in its name", printable(&filter)),
            None => "there is no scenario; they go in files such as `screens/main.test.kdl`".into(),
        });
    }
    let failed = outcomes.iter().filter(|outcome| outcome.failure.is_some()).count();
    output::result(format_args!("{} passed, {failed} failed", outcomes.len() - failed))?;
    if failed > 0 || outcomes.is_empty() { Err(Failure::Reported) } else { Ok(()) }
}

fn print(outcome: &Outcome) -> Result<(), Failure> {
    let title = printable(&format!("{}: {}", outcome.file, outcome.name));
    match &outcome.failure {
        None => output::result(format_args!("{GOOD}ok{GOOD:#}    {title}")),
        Some(failure) => {
            let indented = printable_lines(failure).replace('\n', "\n      ");
            output::result(format_args!("{BAD}FAIL{BAD:#}  {title}\n      {indented}\n"))
        }
    }
}
