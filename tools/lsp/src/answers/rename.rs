//! Rename.

use std::collections::BTreeMap;

use menuet_schema::{Compiler, Diagnostic, Diagnostics, Rule};
use serde_json::{Value, json};

use crate::analysis::Analysis;
use crate::client::{Answer, Failure, member};
use crate::project::is_own;

/// An error may hide uses of a name.
fn require_sound(analysis: &Analysis) -> Result<(), Failure> {
    analysis.diagnostics.errors().next().map_or(
        Ok(()),
        |Diagnostic { location, message, .. }| {
            Err(Failure::refused(format!("first mend the error at {location}: {message}")))
        },
    )
}

pub fn prepare(analysis: &Analysis, path: &str, params: &Value) -> Answer {
    let offset = analysis.offset(path, params)?;
    let span = analysis.index.renamable(path, offset).map_err(Failure::refused)?;
    require_sound(analysis)?;
    Ok(json!(analysis.text(path).range(span)))
}

pub fn rename(analysis: &Analysis, path: &str, params: &Value) -> Answer {
    let (offset, name) = (analysis.offset(path, params)?, member(params, "/newName")?);
    require_sound(analysis)?;
    let renaming = analysis.index.rename(path, offset, name).map_err(Failure::refused)?;
    if let Some(place) = renaming.edits.keys().find(|place| !is_own(&place.file)) {
        return Err(Failure::refused(format!("the game has this name too, in {}", place.file)));
    }
    let mut compiler = Compiler::new();
    let compiled = compiler.compile(&renaming.sources);
    let after = menuet_lint::check_text(&renaming.sources, &compiler, compiled);
    if let Some(Diagnostic { location, message, .. }) = new_fault(&analysis.diagnostics, &after) {
        return Err(Failure::refused(format!("that would leave a fault at {location}: {message}")));
    }
    let mut changes = BTreeMap::<String, Vec<Value>>::new();
    for (place, name) in &renaming.edits {
        let range = analysis.text(&place.file).range(place.span);
        let edit = json!({ "range": range, "newText": name.as_str() });
        changes.entry(analysis.project.uri(&place.file)).or_default().push(edit);
    }
    Ok(json!({ "changes": changes }))
}

/// A rename moves no text to another line, so a fault is known by its rule and its line.
fn new_fault<'d>(before: &Diagnostics, after: &'d Diagnostics) -> Option<&'d Diagnostic> {
    fn key(fault: &Diagnostic) -> (Rule, &str, u32) {
        (fault.rule, &fault.location.file, fault.location.line)
    }
    after.iter().find(|fault| !before.iter().any(|known| key(known) == key(fault)))
}
