//! TOML with spans, and its faults.

use toml::de::DeTable;

use crate::diagnostic::Fault;
use crate::{Diagnostics, Rule, TextFile};

/// The file's table, or what is wrong with its syntax.
pub(crate) fn parse(file: &TextFile) -> Result<DeTable<'_>, Diagnostics> {
    DeTable::parse(&file.text).map(|table| table.into_inner()).map_err(|error| {
        let message = format!("this is not valid TOML: {}", error.message());
        file.diagnostic(Fault::new(Rule::Syntax, error.span().unwrap_or_default(), message)).into()
    })
}
