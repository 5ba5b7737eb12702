//! Hover, go to definition and references.

use serde_json::{Value, json};

use crate::analysis::Analysis;
use crate::client::{Answer, member};

pub fn hover(analysis: &Analysis, path: &str, params: &Value) -> Answer {
    let found = analysis.index.describe(path, analysis.offset(path, params)?);
    Ok(found.map_or(Value::Null, |(span, markdown)| {
        json!({
            "range": analysis.text(path).range(span),
            "contents": { "kind": "markdown", "value": markdown },
        })
    }))
}

pub fn definition(analysis: &Analysis, path: &str, params: &Value) -> Answer {
    let found = analysis.index.definitions(path, analysis.offset(path, params)?);
    Ok(analysis.locations(&found))
}

pub fn references(analysis: &Analysis, path: &str, params: &Value) -> Answer {
    let with_declarations = member(params, "/context/includeDeclaration").unwrap_or(true);
    let found = analysis.index.references(path, analysis.offset(path, params)?, with_declarations);
    Ok(analysis.locations(&found))
}
