//! `menuet lsp`

use menuet_lsp::{Ending, serve_stdio};

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Arguments {
    /// Changes nothing. Some editors pass it to every server
    #[arg(long)]
    stdio: bool,
}

pub fn run() -> Result<(), Failure> {
    match serve_stdio().map_err(Failure::call)? {
        Ending::Orderly => Ok(()),
        Ending::Abrupt => Err(Failure::Reported),
    }
}
