//! The `menuet` command: arguments and printing.

mod commands;
mod failure;
mod files;
mod github;
mod output;
mod project;
mod view;

use std::process::ExitCode;

use clap::Parser;

/// Previews, checks, renders and tests game menus.
#[derive(Parser)]
#[command(name = "menuet", version)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    Arguments::parse().command.run().map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
