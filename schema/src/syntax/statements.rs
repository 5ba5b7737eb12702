//! A file as a flat list of nodes and braces.

use super::characters::{is_newline, is_space, length_while};
use super::cursor::Cursor;
use super::lexer::Kind;
use super::{Entry, Node, end_of_line_before, fault};
use crate::{Span, limits};

const TAB_WIDTH: u32 = 4;

pub(super) enum Item {
    /// A node, without its children.
    Node(Node),
    /// A node that `/-` comments out.
    Commented,
    /// A node with no usable name.
    Unreadable,
    /// Entries that were parted from the node before them.
    Entries(Box<[Entry]>),
    Open(Block),
    Close,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    Children,
    /// A block that `/-` comments out.
    Commented,
    /// A block that starts after its node has ended.
    Detached,
}

pub(super) struct Statement {
    pub item: Item,
    /// Its first token.
    pub span: Span,
    /// The indentation of its line.
    pub indent: u32,
    pub starts_line: bool,
    /// A brace with no partner, or a node that lacks the `{` for a later `}`.
    pub is_unpaired: bool,
}

/// What has been read of the node that has not ended yet.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    Nothing,
    Entries,
    Block,
}

pub(super) fn read(cursor: &mut Cursor) -> Vec<Statement> {
    let mut statements: Vec<Statement> = Vec::new();
    let (mut after, mut indent, mut starts_line) = (After::Nothing, 0, true);
    loop {
        if cursor.skip_lines() {
            (after, starts_line) = (After::Nothing, true);
        }
        let previous_indent = indent;
        if starts_line {
            indent = indent_before(&cursor.text[..cursor.token.start]);
        }
        cursor.damaged = false;
        let is_commented = cursor.token.kind == Kind::Slashdash;
        if is_commented && !cursor.slashdash() {
            starts_line = false;
            continue;
        }
        let span = Span::from(cursor.span());
        let kind = cursor.token.kind;
        let item = match kind {
            Kind::End => return statements,
            Kind::Semicolon => {
                if after == After::Nothing {
                    cursor.report(
                        fault(span, "this `;` ends no node", "delete it").with_fix(span, ""),
                    );
                }
                cursor.advance();
                (after, starts_line) = (After::Nothing, false);
                continue;
            }
            Kind::OpenBrace => Item::Open(match after {
                After::Nothing => Block::Detached,
                _ if is_commented => Block::Commented,
                _ => Block::Children,
            }),
            Kind::CloseBrace => Item::Close,
            Kind::Word if cursor.skip_hash_comment() => continue,
            _ => {
                let last = statements.last().map(|last| &last.item);
                let is_wrapped = match last {
                    Some(Item::Node(_)) => indent > previous_indent,
                    Some(Item::Entries(_)) => starts_line && indent == previous_indent,
                    _ => false,
                };
                node(cursor, after == After::Block, is_wrapped, is_commented)
            }
        };
        after = match item {
            Item::Open(_) => After::Nothing,
            Item::Close => After::Block,
            _ => After::Entries,
        };
        if matches!(item, Item::Open(_) | Item::Close) {
            cursor.advance();
        }
        statements.push(Statement { item, span, indent, starts_line, is_unpaired: false });
        starts_line = false;
    }
}

fn node(cursor: &mut Cursor, follows_block: bool, is_wrapped: bool, is_commented: bool) -> Item {
    let span = cursor.span();
    if cursor.at_property() && (follows_block || is_wrapped) {
        cursor.report(if follows_block {
            fault(span, "properties go before the block", "move it before the `{`")
        } else {
            let help = "end the line above with `\\`, or join the two lines";
            let fault = fault(span.clone(), "this property is not on the line of its node", help);
            let is_next_line = |end: &usize| {
                cursor.text[*end..span.start].matches('\n').count() == 1
                    && !cursor.text[..*end].ends_with(';')
            };
            match end_of_line_before(cursor.text, span.start).filter(is_next_line) {
                Some(end) => fault.with_fix(end..end, " \\"),
                None => fault,
            }
        });
        return Item::Entries(cursor.entries(false).into());
    }
    if follows_block && cursor.faults.len() < limits::FAULTS_PER_FILE {
        cursor.report(if &cursor.text[span.clone()] == "else" {
            let before = cursor.text[..span.start].trim_end_matches(is_space).len();
            fault(
                span.clone(),
                "`else` must start a line of its own",
                "put a line break after the `}`",
            )
            .with_fix(before..span.start, line_break(cursor.text, span.start))
        } else {
            fault(
                span,
                "a node cannot start right after a `}`",
                "put a line break or `;` before it",
            )
        });
    }
    match cursor.node() {
        _ if is_commented => Item::Commented,
        Some(node) => Item::Node(node),
        None => Item::Unreadable,
    }
}

/// The width of the blank start of the last line of `text`.
pub(super) fn indent_before(text: &str) -> u32 {
    let before = text.trim_end_matches(' ');
    if before.ends_with('\n') {
        return (text.len() - before.len()) as u32;
    }
    let line = text.rsplit(is_newline).next().unwrap_or_default();
    line.chars().take_while(|&c| is_space(c)).fold(0, |width, space| match space {
        '\t' => (width + 1).next_multiple_of(TAB_WIDTH),
        _ => width + 1,
    })
}

/// One of the file's own line ends, and the indentation of the line that holds the byte `at`.
pub(super) fn line_break(text: &str, at: usize) -> String {
    let end = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let line = text[..at].rsplit(is_newline).next().unwrap_or_default();
    [end, &line[..length_while(line, is_space)]].concat()
}
