//! A host's mistakes.

use menuet_schema::model::{Id, Table};
use menuet_schema::{Diagnostics, PackError, nearest};

use crate::data::bridge::Refusal;

/// Why a call did nothing.
#[derive(Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The project has errors.
    #[error("{0}")]
    Project(Diagnostics),
    /// A pack does not open.
    #[error(transparent)]
    Pack(#[from] PackError),
    /// Nothing has this name.
    #[error("there is no {kind} `{name}`{}", nearest.as_ref().map(|name| format!("; did you mean `{name}`?")).unwrap_or_default())]
    Unknown {
        /// What was looked for: "screen", "data" and so on.
        kind: &'static str,
        /// The name given.
        name: String,
        /// The most similar name that there is.
        nearest: Option<String>,
    },
    /// A path fits more than one widget.
    #[error("`{path}` could be any of {}", matches.join(", "))]
    Ambiguous {
        /// The path given.
        path: String,
        /// The full paths of the first few that it fits.
        matches: Vec<String>,
    },
    /// A value does not fit where it was given.
    #[error("`{path}`: {reason}")]
    Value {
        /// Where: a data path, parameter or argument, with any row and field below it.
        path: String,
        /// What is wrong with it.
        reason: String,
    },
    /// Declared actions and their handlers do not match.
    #[error("{}", .0.join("\n"))]
    Handlers(Vec<String>),
    /// The project's files cannot be watched.
    #[error("the project's files cannot be watched: {0}")]
    Watch(String),
}

// `main` prints a returned error with `Debug`, and a designer should be able to read that.
impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl Error {
    pub(crate) fn unknown<'a>(
        kind: &'static str,
        name: &str,
        among: impl Iterator<Item = &'a str>,
    ) -> Self {
        Self::Unknown { kind, name: name.into(), nearest: nearest(name, among).map(Into::into) }
    }

    pub(crate) fn look_up<T>(
        kind: &'static str,
        name: &str,
        table: &Table<T>,
    ) -> Result<Id<T>, Self> {
        table.id(name).ok_or_else(|| Self::unknown(kind, name, table.names()))
    }

    pub(crate) fn value(path: &str, reason: impl ToString) -> Self {
        Self::Value { path: path.into(), reason: reason.to_string() }
    }

    pub(crate) fn refused(path: &str, refusal: Refusal) -> Self {
        Self::Value { path: format!("{path}{}", refusal.0.path), reason: refusal.0.reason }
    }
}
