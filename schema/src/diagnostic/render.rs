//! Diagnostics for people, and as JSON.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Diagnostic, Diagnostics, Location, Severity};
use crate::Keyword;

/// Whether rendered text has terminal colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coloring {
    /// Text alone.
    Plain,
    /// With ANSI colour codes.
    Ansi,
}

/// `text` with a visible sign in place of each character that a terminal would obey.
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let sign = |character| match character {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + character as u32).unwrap_or('?'),
        '\x7f'..='\u{9f}'
        | '\u{200e}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}' => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(sign).collect()
}

impl Diagnostic {
    /// The message, place, excerpt and help, on several lines.
    pub fn render(&self, coloring: Coloring) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let Location { line, .. } = self.location;
        let path = printable(&self.location.file);
        let title = level.primary_title(printable(&self.message)).id(self.rule.name());
        let (text, fault) = (&self.excerpt.text, &self.excerpt.fault);
        let before = printable(text.get(..fault.start).unwrap_or_default());
        let span =
            before.len()..before.len() + text.get(fault.clone()).map_or(0, |t| printable(t).len());
        let mut group = if text.is_empty() {
            title.element(Origin::path(&path).line(line as usize).char_column(1))
        } else {
            let snippet = Snippet::source(printable(text)).path(&path).line_start(line as usize);
            title.element(snippet.annotation(AnnotationKind::Primary.span(span)))
        };
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        let renderer = match coloring {
            Coloring::Plain => Renderer::plain(),
            Coloring::Ansi => Renderer::styled(),
        };
        // The library counts the column in the excerpt, which may have lost its start.
        let counted = format!("{path}:{line}:{}", before.chars().count() + 1);
        renderer.render(&[group]).replacen(&counted, &self.location.to_string(), 1)
    }
}

impl Diagnostics {
    /// Each diagnostic rendered, with a blank line between.
    pub fn render(&self, coloring: Coloring) -> String {
        self.iter().map(|diagnostic| diagnostic.render(coloring)).collect::<Vec<_>>().join("\n\n")
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Coloring::Plain))
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Coloring::Plain))
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Diagnostic", 7)?;
        fields.serialize_field("rule", self.rule.name())?;
        fields.serialize_field("severity", self.severity.name())?;
        fields.serialize_field("message", &self.message)?;
        fields.serialize_field("file", self.location.file.as_str())?;
        fields.serialize_field("line", &self.location.line)?;
        fields.serialize_field("column", &self.location.column)?;
        fields.serialize_field("help", &self.help)?;
        fields.end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Fault;
    use crate::{Rule, TextFile};

    fn misspelt() -> Diagnostic {
        let fault = Fault::new(Rule::UnknownNode, 9..14, "there is no `buton`");
        TextFile::new("screens/a.kdl", "row {\n   buton a\n}")
            .diagnostic(fault.suggest("buton", ["button"]))
    }

    #[test]
    fn shows_the_place_the_text_and_the_help() {
        let expected = "\
error[unknown-node]: there is no `buton`
 --> screens/a.kdl:2:4
  |
2 |    buton a
  |    ^^^^^
  |
  = help: did you mean `button`?";
        assert_eq!(misspelt().to_string(), expected);
        assert!(misspelt().render(Coloring::Ansi).contains('\x1b'));
    }

    #[test]
    fn serialises_flat() {
        let expected = serde_json::json!([{
            "rule": "unknown-node", "severity": "error", "message": "there is no `buton`",
            "file": "screens/a.kdl", "line": 2, "column": 4, "help": "did you mean `button`?",
        }]);
        assert_eq!(serde_json::to_value(Diagnostics::from(misspelt())).unwrap(), expected);
    }

    #[test]
    fn control_characters_never_pass() {
        let evil = "a\x1b[2J\u{9b}\x07\u{202e}b";
        let fault = Fault::new(Rule::Syntax, 1..2, evil).with_help(evil);
        let shown = TextFile::new(evil, evil).diagnostic(fault).to_string();
        assert!(!shown.contains(['\x1b', '\u{9b}', '\x07', '\u{202e}']), "{shown:?}");
    }
}
