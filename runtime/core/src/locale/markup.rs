//! `<style>…</style>` and `<prompt hotkey/>` in a message.

use std::ops::Range;

use menuet_schema::limits;
use smol_str::SmolStr;

/// What a tag asks for, at a place in the text that is left once tags are taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Style { range: Range<usize>, name: SmolStr },
    Prompt { at: usize, hotkey: SmolStr },
}

/// A well-formed tag that is still in the text.
#[derive(Clone, Debug)]
pub(super) struct Tag {
    pub range: Range<usize>,
    kind: Kind,
    name: SmolStr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Open,
    Close,
    Prompt,
}

impl Tag {
    /// The first tag in `text`.
    pub fn find(text: &str) -> Option<Self> {
        text.match_indices('<').find_map(|(start, _)| {
            let rest = &text[start + 1..];
            let inside =
                &rest[..rest.find(['<', '>']).filter(|end| rest[*end..].starts_with('>'))?];
            let prompt = inside.strip_prefix("prompt ").and_then(|it| it.strip_suffix('/'));
            let (kind, name) = match (prompt, inside.strip_prefix('/')) {
                (Some(hotkey), _) => (Kind::Prompt, hotkey.trim_matches(' ')),
                (None, Some(name)) => (Kind::Close, name),
                (None, None) => (Kind::Open, inside),
            };
            let is_name = |character: char| character.is_alphanumeric() || "-_".contains(character);
            let range = start..start + inside.len() + 2;
            (!name.is_empty() && name.chars().all(is_name)).then(|| Self {
                range,
                kind,
                name: name.into(),
            })
        })
    }
}

/// Takes prompts and paired tags out of `text`, and adds their marks. Other tags stay as text.
pub(super) fn resolve(tags: &[Tag], text: &mut String, marks: &mut Vec<Mark>) {
    let Some(first) = tags.first().map(|tag| tag.range.start) else { return };
    let written = text.split_off(first);
    let (mut copied, mut open) = (0, Vec::new());
    for (tag, _) in tags.iter().zip(take_effect(tags)).filter(|(_, takes_effect)| *takes_effect) {
        text.push_str(&written[copied..tag.range.start - first]);
        copied = tag.range.end - first;
        let (at, name) = (text.len(), tag.name.clone());
        match tag.kind {
            Kind::Prompt => marks.push(Mark::Prompt { at, hotkey: name }),
            Kind::Open => {
                open.push(marks.len());
                marks.push(Mark::Style { range: at..at, name });
            }
            Kind::Close => {
                if let Some(Mark::Style { range, .. }) = open.pop().map(|index| &mut marks[index]) {
                    range.end = at;
                }
            }
        }
    }
    text.push_str(&written[copied..]);
}

/// For each tag, whether it is a prompt or one of a properly nested pair.
fn take_effect(tags: &[Tag]) -> Vec<bool> {
    let mut effects: Vec<_> = tags.iter().map(|tag| tag.kind == Kind::Prompt).collect();
    let mut open = Vec::new();
    for (index, tag) in tags.iter().enumerate() {
        if tag.kind == Kind::Open && open.len() < limits::NESTING {
            open.push(index);
        } else if tag.kind == Kind::Close
            && let Some(depth) = open.iter().rposition(|opening| tags[*opening].name == tag.name)
        {
            (effects[open[depth]], effects[index]) = (true, true);
            open.truncate(depth);
        }
    }
    effects
}
