//! `<style>…</style>` and `<prompt hotkey/>` in a message.

use std::ops::Range;

use menuet_schema::limits;
use menuet_schema::locale::{Tag, TagKind};
use smol_str::SmolStr;

/// What a tag asks for, at a place in the text that is left once tags are taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Style { range: Range<usize>, name: SmolStr },
    Prompt { at: usize, hotkey: SmolStr },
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
            TagKind::Prompt => marks.push(Mark::Prompt { at, hotkey: name }),
            TagKind::Open => {
                open.push(marks.len());
                marks.push(Mark::Style { range: at..at, name });
            }
            TagKind::Close => {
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
    let mut effects: Vec<_> = tags.iter().map(|tag| tag.kind == TagKind::Prompt).collect();
    let mut open = Vec::new();
    for (index, tag) in tags.iter().enumerate() {
        if tag.kind == TagKind::Open && open.len() < limits::NESTING {
            open.push(index);
        } else if tag.kind == TagKind::Close
            && let Some(depth) = open.iter().rposition(|opening| tags[*opening].name == tag.name)
        {
            (effects[open[depth]], effects[index]) = (true, true);
            open.truncate(depth);
        }
    }
    effects
}
