//! The KDL reader: text in, nodes with spans out.
//!
//! The `kdl` crate's document parser recurses, backtracks, and misplaces faults in files as people
//! leave them. So structure is read here, in linear time and with no recursion: `lexer` cuts the
//! text into tokens, `statements` reads those as a flat list of nodes and braces, `braces` finds
//! the braces that have no partner, and `nest` builds the tree.

mod amend;
mod braces;
mod caret;
mod characters;
mod cursor;
mod entries;
mod format;
mod lexer;
mod literal;
mod mend;
mod nest;
mod slips;
mod statements;
mod string;
#[cfg(test)]
mod tests;
mod tree;
mod values;

pub(crate) use amend::Amendment;
pub(crate) use caret::{Caret, Role};
pub(crate) use characters::length_while;
use cursor::Cursor;
pub use format::format;
pub(crate) use string::Spelling;
pub(crate) use tree::{Entry, Literal, Node, Scalar};

use crate::diagnostic::Fault;
use crate::{Rule, limits};

/// Reads a file of the screen language: KDL 2 without type annotations, and without the slips that
/// KDL would take for something else. A slip is reported, and the tree holds what was meant.
pub(crate) fn read(text: &str) -> (Vec<Node>, Vec<Fault>) {
    let (nodes, mut faults) = document(Cursor::new(text));
    if faults.len() == 1 {
        faults = faults.into_iter().map(|fault| mend::brace(text, fault)).collect();
    }
    (nodes, faults)
}

/// Reads KDL 2, all of it.
fn parse(text: &str) -> (Vec<Node>, Vec<Fault>) {
    let mut cursor = Cursor::new(text);
    cursor.allows_all_kdl = true;
    document(cursor)
}

fn document(mut cursor: Cursor) -> (Vec<Node>, Vec<Fault>) {
    // In characters, because text that was UTF-16 may have grown.
    if cursor.text.len() > limits::FILE_BYTES && cursor.text.chars().count() > limits::FILE_BYTES {
        let message = format!("the file is larger than {} MiB", limits::FILE_BYTES >> 20);
        return (Vec::new(), vec![Fault::new(Rule::Limit, 0..0, message)]);
    }
    let mut statements = statements::read(&mut cursor);
    braces::mark_unpaired(&mut statements);
    let (nodes, mut faults) = nest::tree(cursor.text, statements, cursor.ran_off_the_end);
    faults.append(&mut cursor.faults);
    faults.sort_by_key(|fault| fault.span.start);
    faults.truncate(limits::FAULTS_PER_FILE);
    (nodes, faults)
}

fn fault(
    span: impl Into<crate::Span>,
    message: impl Into<String>,
    help: impl Into<String>,
) -> Fault {
    Fault::new(Rule::Syntax, span, message).with_help(help)
}

/// Where the code before `at` ends, if only blanks lie between and no comment may be in the way.
fn end_of_line_before(text: &str, at: usize) -> Option<usize> {
    let before = text[..at].trim_end_matches(characters::is_blank);
    let line = before.rsplit(characters::is_newline).next()?;
    (!line.contains("//")).then_some(before.len())
}
