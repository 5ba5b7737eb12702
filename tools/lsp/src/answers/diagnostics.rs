//! Diagnostics, and their quick fixes.

use std::collections::HashMap;

use menuet_schema::{Diagnostic, FileKind, Keyword, Rule, Severity};
use serde_json::{Value, json};

use crate::analysis::Analysis;
use crate::client::{Answer, member};
use crate::text::{Range, Text};

fn range(text: &Text, fault: &Diagnostic) -> Range {
    let start = text.offset_of(&fault.location) as usize;
    text.range((start..start + fault.excerpt.fault.len()).into())
}

fn to_json(text: &Text, fault: &Diagnostic) -> Value {
    const UNNECESSARY: u8 = 1;
    let help = fault.help.iter().map(|help| format!("\n{help}"));
    json!({
        "range": range(text, fault),
        "severity": if fault.severity == Severity::Error { 1 } else { 2 },
        "source": "menuet",
        "code": fault.rule.name(),
        "message": fault.message.clone() + &help.collect::<String>(),
        "tags": Vec::from_iter((fault.rule == Rule::Unused).then_some(UNNECESSARY)),
    })
}

/// What to publish for each file that is open or has faults.
pub fn by_uri(analysis: &Analysis) -> HashMap<String, Value> {
    let buffers = &analysis.project.buffers;
    let mut files: HashMap<&str, Vec<Value>> =
        buffers.keys().map(|path| (path.as_str(), Vec::new())).collect();
    for fault in &analysis.diagnostics {
        let path = fault.location.file.as_str();
        // The rest are about folders, which no editor shows, or about a game beneath.
        if FileKind::of(path).is_some() {
            files.entry(path).or_default().push(to_json(&analysis.text(path), fault));
        }
    }
    let notification = |(path, faults): (&str, Vec<Value>)| {
        let uri = analysis.project.uri(path);
        let mut params = json!({ "uri": uri, "diagnostics": faults });
        if let Some(version) = buffers.get(path).and_then(|buffer| buffer.version) {
            params["version"] = version.into();
        }
        (uri, params)
    };
    files.into_iter().map(notification).collect()
}

/// The fixes for the faults on the lines asked about.
pub fn fixes(analysis: &Analysis, path: &str, params: &Value) -> Answer {
    let (asked, text) = (member::<Range>(params, "/range")?, analysis.text(path));
    let own = analysis.diagnostics.iter().filter(|fault| fault.location.file == path);
    let near = own.filter(|fault| {
        (asked.start.line..=asked.end.line).contains(&range(&text, fault).start.line)
    });
    let action = |fault: &Diagnostic| {
        let fix = fault.fix.as_ref()?;
        let old = text.as_str().get(fix.span.range())?.trim();
        let title = match (fix.text.trim(), &fault.help) {
            (new, Some(help)) if new.is_empty() || old.is_empty() => help.clone(),
            (new, _) => format!("Write `{new}`"),
        };
        let edit = json!({ "range": text.range(fix.span), "newText": fix.text });
        Some(json!({
            "title": title,
            "kind": "quickfix",
            "isPreferred": fix.is_certain,
            "diagnostics": [to_json(&text, fault)],
            "edit": { "changes": { analysis.project.uri(path): [edit] } },
        }))
    };
    Ok(near.filter_map(action).collect())
}
