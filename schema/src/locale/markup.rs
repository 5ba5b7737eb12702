//! The tags of markup: `<STYLE>`, `</STYLE>` and `<prompt HOTKEY/>`.

use std::ops::Range;

use smol_str::SmolStr;

/// A well-formed tag in some text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tag {
    /// Its bytes, brackets included.
    pub range: Range<usize>,
    /// What it does.
    pub kind: TagKind,
    /// The style or hotkey that it names.
    pub name: SmolStr,
    /// How many of its bytes come before the name.
    lead: usize,
}

/// What a tag does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TagKind {
    /// It starts a style.
    Open,
    /// It ends one.
    Close,
    /// It shows a hotkey's prompt.
    Prompt,
}

impl Tag {
    /// Each tag in `text`.
    pub fn all(text: &str) -> impl Iterator<Item = Self> {
        text.match_indices('<').filter_map(|(start, _)| {
            let rest = &text[start + 1..];
            let end = rest.find(['<', '>']).filter(|end| rest[*end..].starts_with('>'))?;
            let inside = &rest[..end];
            let prompt = inside.strip_prefix("prompt ").and_then(|it| it.strip_suffix('/'));
            let (kind, name) = match (prompt, inside.strip_prefix('/')) {
                (Some(hotkey), _) => (TagKind::Prompt, hotkey.trim_matches(' ')),
                (None, Some(name)) => (TagKind::Close, name),
                (None, None) => (TagKind::Open, inside),
            };
            let (range, lead) = (start..start + end + 2, inside.rfind(name)? + 1);
            crate::name::is_name(name).then(|| Self { range, kind, name: name.into(), lead })
        })
    }

    /// The bytes of its name.
    pub fn name_range(&self) -> Range<usize> {
        let start = self.range.start + self.lead;
        start..start + self.name.len()
    }
}
