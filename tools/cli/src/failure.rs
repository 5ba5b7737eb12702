//! The ways in which a command fails, and their exit statuses.

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

use menuet::Diagnostics;
use menuet::schema::{Coloring, printable};

use crate::output;

pub enum Failure {
    /// The project has faults, which were the command's results.
    Reported,
    /// The project has errors, so the command has no results.
    Project(Diagnostics),
    /// The call is wrong, or this system cannot carry it out.
    Call(String),
}

impl Failure {
    pub fn call(message: impl Display) -> Self {
        Self::Call(message.to_string())
    }

    pub fn writing(path: &Path, error: impl Display) -> Self {
        Self::Call(format!("`{}` cannot be written: {error}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Reported => ExitCode::from(1),
            Self::Project(errors) => {
                output::progress(errors.render(Coloring::Ansi));
                ExitCode::from(1)
            }
            Self::Call(message) => {
                let label = output::BAD;
                output::progress(format_args!("{label}error{label:#}: {}", printable(&message)));
                ExitCode::from(2)
            }
        }
    }
}

impl From<Diagnostics> for Failure {
    fn from(errors: Diagnostics) -> Self {
        Self::Project(errors)
    }
}

impl From<menuet::Error> for Failure {
    fn from(error: menuet::Error) -> Self {
        match error {
            menuet::Error::Project(errors) => Self::Project(errors),
            other => Self::call(other),
        }
    }
}
