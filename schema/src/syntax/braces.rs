//! Finding, by the indentation, which braces have no partner.
//!
//! Counting alone blames the last brace of the file. A `}` that lines up with its `{` is trusted,
//! so untidy lines between the two mislead nothing.

use super::statements::{Item, Statement};

/// Sets `is_unpaired` on enough statements that the rest of the braces pair up.
pub(super) fn mark_unpaired(statements: &mut [Statement]) {
    let (mut depth, mut has_surplus) = (0_usize, false);
    for statement in statements.iter() {
        match statement.item {
            Item::Open(_) => depth += 1,
            Item::Close if depth == 0 => has_surplus = true,
            Item::Close => depth -= 1,
            _ => {}
        }
    }
    if depth == 0 && !has_surplus {
        return;
    }
    let mut pairing =
        Pairing { statements, has_surplus, open: Vec::new(), heads: Vec::new(), line: 0..0 };
    for index in 0..pairing.statements.len() {
        pairing.visit(index);
    }
    for index in pairing.open {
        pairing.statements[index].is_unpaired = true;
    }
}

struct Pairing<'a> {
    statements: &'a mut [Statement],
    /// Whether some `}` closes nothing, by count.
    has_surplus: bool,
    /// The `{`s that are open.
    open: Vec<usize>,
    /// The nodes that the present line is indented under, each with the `{` that was open there.
    heads: Vec<(usize, Option<usize>)>,
    /// The statements on the present line.
    line: std::ops::Range<usize>,
}

impl Pairing<'_> {
    fn visit(&mut self, index: usize) {
        if index == self.line.end {
            let rest = self.statements[index + 1..].iter().take_while(|next| !next.starts_line);
            self.line = index..index + 1 + rest.count();
        }
        match self.statements[index].item {
            Item::Open(_) => self.open.push(index),
            Item::Close => {
                if self.closes_a_block(index) {
                    self.open.pop();
                } else {
                    let blamed = self.node_without_brace(index).unwrap_or(index);
                    self.statements[blamed].is_unpaired = true;
                }
            }
            Item::Node(_) if index == self.line.start => {
                self.leave_heads(self.statements[index].indent);
                self.heads.push((index, self.open.last().copied()));
            }
            _ => {}
        }
    }

    fn leave_heads(&mut self, indent: u32) {
        while self.heads.pop_if(|&mut (head, _)| self.statements[head].indent >= indent).is_some() {
        }
    }

    /// Whether the `}` at `index` closes the last of `open`, once those that it passes are dropped.
    fn closes_a_block(&mut self, index: usize) -> bool {
        let indent = self.statements[index].indent;
        let next = self.statements.get(self.line.end);
        // The indentation that the next line would have as a node.
        let next_level =
            next.map_or(0, |next| next.indent + u32::from(matches!(next.item, Item::Close)));
        let starts_line = index == self.line.start;
        while let [.., outer, inner] = self.open[..]
            && starts_line
            && next_level <= indent
            && self.statements[inner].indent > indent
            && self.statements[outer].indent >= indent
        {
            self.statements[inner].is_unpaired = true;
            self.open.pop();
        }
        let Some(&inner) = self.open.last() else { return false };
        let block_indent = self.statements[inner].indent;
        let is_last_on_line = index + 1 == self.line.end;
        let reopens = matches!(self.statements[self.line.end - 1].item, Item::Open(_));
        let block_goes_on = next_level > block_indent && (is_last_on_line || !reopens);
        let is_aligned = starts_line && block_indent >= indent;
        let next_is_inside =
            self.statements.get(self.line.end).is_some_and(|next| next.indent > indent);
        let is_surplus =
            self.has_surplus && self.open.len() == 1 && is_last_on_line && next_is_inside;
        self.line.contains(&inner) || !block_goes_on || is_aligned && !is_surplus
    }

    /// The node that lines up with the `}` at `index`, and has lines indented under it but no `{`.
    fn node_without_brace(&mut self, index: usize) -> Option<usize> {
        let close = &self.statements[index];
        let (indent, starts_line) = (close.indent, close.starts_line);
        if !starts_line {
            return None;
        }
        self.leave_heads(indent + 1);
        let (head, enclosing) =
            self.heads.pop_if(|&mut (head, _)| self.statements[head].indent == indent)?;
        let first_child = &self.statements[head + 1];
        (enclosing == self.open.last().copied() && first_child.indent > indent).then_some(head)
    }
}
