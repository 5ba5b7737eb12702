//! The commands, one to a file.

mod check;
mod explain;
mod fmt;
mod graph;
mod lsp;
mod new;
mod pack;
mod run;
mod shot;
mod test;
mod tree;

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a small project to start from
    New(new::Arguments),
    /// Open a window that reloads as files are saved, and print each action
    Run(run::Arguments),
    /// Report the faults in a project
    Check(check::Arguments),
    /// Run a project's scenarios
    Test(test::Arguments),
    /// Render screens to PNG files, with no window
    Shot(shot::Arguments),
    /// List a screen's widgets as they are laid out
    Tree(tree::Arguments),
    /// Give screen files their usual indentation and spacing
    Fmt(fmt::Arguments),
    /// Say why a rule exists, with a wrong and a right example
    Explain(explain::Arguments),
    /// Print the flow between screens, as Mermaid
    Graph(graph::Arguments),
    /// Print the language's schema, as JSON
    Schema,
    /// Check a project, and write it as one file for shipping
    Pack(pack::Arguments),
    /// Serve an editor, on standard input and output
    Lsp(lsp::Arguments),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::New(arguments) => new::run(arguments),
            Self::Run(arguments) => run::run(arguments),
            Self::Check(arguments) => check::run(arguments),
            Self::Test(arguments) => test::run(arguments),
            Self::Shot(arguments) => shot::run(arguments),
            Self::Tree(arguments) => tree::run(arguments),
            Self::Fmt(arguments) => fmt::run(arguments),
            Self::Explain(arguments) => explain::run(arguments),
            Self::Graph(arguments) => graph::run(arguments),
            Self::Lsp(_) => lsp::run(),
            Self::Schema => crate::output::json(&menuet::schema::language::describe()),
            Self::Pack(arguments) => pack::run(arguments),
        }
    }
}
