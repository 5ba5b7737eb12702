//! Reads again only the node that an edit changed, which is most edits.

use std::ops::Range;

use super::characters::{is_newline, is_space};
use super::{Cursor, Node};
use crate::Span;

/// A node's name and entries in a new text, which differs from the old one only there.
pub(crate) struct Amendment {
    /// It has no children.
    pub head: Node,
    /// What it replaces in the old text.
    pub replaced: Range<usize>,
    /// How many bytes longer the new text is.
    growth: i32,
}

impl Amendment {
    /// `nodes` were read from `old` with no fault. `None` unless `new` has none either.
    pub fn find(nodes: &[Node], old: &str, new: &str) -> Option<Self> {
        let first_change = common_start(old.as_bytes(), new.as_bytes());
        let name = last_node_before(nodes, first_change)?.name_span.range();
        // What comes before it on its line may have looked ahead into it.
        let before = old[..name.start].trim_end_matches(is_space);
        if first_change < name.end || !before.chars().next_back().is_none_or(is_newline) {
            return None;
        }
        let ((_, old_end), (head, new_end)) =
            (head_at(old, name.start)?, head_at(new, name.start)?);
        let growth = new.len() as i32 - old.len() as i32;
        (old[old_end..] == new[new_end..]).then_some(Self {
            head,
            replaced: name.start..old_end,
            growth,
        })
    }

    /// Where the byte at `offset` of the old text is in the new, if it is not one that is replaced.
    pub fn moved(&self, offset: u32) -> u32 {
        let is_after = offset as usize >= self.replaced.end;
        offset.wrapping_add_signed(if is_after { self.growth } else { 0 })
    }

    /// Makes `nodes` those of the new text.
    pub fn apply(&mut self, nodes: &mut [Node]) {
        let earlier =
            nodes.partition_point(|it| (it.name_span.start as usize) < self.replaced.start);
        for node in &mut nodes[earlier.saturating_sub(1)..] {
            if node.name_span.start as usize == self.replaced.start {
                (node.name, node.name_span) = (self.head.name.clone(), self.head.name_span);
                node.entries = std::mem::take(&mut self.head.entries);
            } else if node.name_span.start as usize >= self.replaced.end {
                self.shift(&mut node.name_span);
                for entry in &mut node.entries {
                    self.shift(&mut entry.value.span);
                    entry.name.iter_mut().for_each(|(_, span)| self.shift(span));
                }
            }
            self.apply(&mut node.children);
        }
    }

    fn shift(&self, span: &mut Span) {
        *span = Span { start: self.moved(span.start), end: self.moved(span.end) };
    }
}

/// How many bytes both start with.
fn common_start(old: &[u8], new: &[u8]) -> usize {
    const BLOCK: usize = 32;
    let blocks = old.as_chunks::<BLOCK>().0.iter().zip(new.as_chunks().0);
    let start = BLOCK * blocks.take_while(|(old, new)| old == new).count();
    start + old[start..].iter().zip(&new[start..]).take_while(|(old, new)| old == new).count()
}

fn last_node_before(nodes: &[Node], offset: usize) -> Option<&Node> {
    let node =
        nodes[..nodes.partition_point(|it| (it.name_span.start as usize) < offset)].last()?;
    last_node_before(&node.children, offset).or(Some(node))
}

/// The node that starts at `start`, and where its entries end, if it is sound.
fn head_at(text: &str, start: usize) -> Option<(Node, usize)> {
    let mut cursor = Cursor::new(text);
    cursor.seek(start);
    let node = cursor.node()?;
    // Multi-line strings count towards a limit for the whole file.
    let is_sound = cursor.faults.is_empty() && !node.damaged && cursor.multiline_bytes == 0;
    is_sound.then_some((node, cursor.token.start))
}
