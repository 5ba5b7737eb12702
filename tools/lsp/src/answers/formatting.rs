//! `menuet fmt`, on a buffer.

use menuet_schema::TextFile;
use serde_json::{Value, json};

use crate::client::Answer;
use crate::text::Text;

/// A file that does not parse is left alone: its diagnostics say why.
pub fn format(text: &Text, _: &Value) -> Answer {
    let old = text.as_str();
    let new = menuet_schema::format(&TextFile::new("", old)).ok().filter(|new| new != old);
    let edit = |new| json!({ "range": text.range((0..old.len()).into()), "newText": new });
    Ok(new.into_iter().map(edit).collect())
}
