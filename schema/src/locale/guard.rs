//! Refuses an entry that Fluent's parser would not survive.

use crate::diagnostic::Fault;
use crate::{Rule, limits};

/// The parser compares each named argument with all before it.
const NAMED_ARGUMENTS: usize = 32;

#[derive(PartialEq)]
enum Inside {
    Expression,
    Variants,
}

/// Checks one entry's text. A fault's span counts from its start.
pub(super) fn check(entry: &str) -> Result<(), Fault> {
    let mut open = Vec::new();
    let mut named_arguments = 0;
    let mut bytes = entry.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        let in_expression = open.last() == Some(&Inside::Expression);
        let limit = |message| Err(Fault::new(Rule::Limit, at..at + 1, message));
        match byte {
            b'{' => open.push(Inside::Expression),
            b'}' => drop(open.pop()),
            _ if !in_expression => {}
            b'(' => {
                open.push(Inside::Expression);
                named_arguments = 0;
            }
            b')' => drop(open.pop()),
            b':' if named_arguments == NAMED_ARGUMENTS => {
                return limit(format!("more arguments than the limit of {NAMED_ARGUMENTS}"));
            }
            b':' => named_arguments += 1,
            b'>' => {
                open.pop();
                open.push(Inside::Variants);
            }
            b'"' => skip_string(entry, &mut bytes)?,
            _ => {}
        }
        if open.len() > limits::NESTING {
            return limit(format!("this is nested deeper than the limit of {}", limits::NESTING));
        }
    }
    Ok(())
}

fn skip_string(entry: &str, bytes: &mut impl Iterator<Item = (usize, u8)>) -> Result<(), Fault> {
    while let Some((at, byte)) = bytes.next() {
        let digits = match byte {
            b'"' | b'\n' => break,
            b'\\' => match bytes.next() {
                Some((_, b'u')) => 4,
                Some((_, b'U')) => 6,
                _ => continue,
            },
            _ => continue,
        };
        // The parser quotes a short escape by bytes, and panics if that splits a character.
        if entry[at + 2..].bytes().take(digits).filter(u8::is_ascii_hexdigit).count() < digits {
            let message = format!("this escape needs {digits} hexadecimal digits");
            return Err(Fault::new(Rule::Syntax, at..at + 2, message));
        }
    }
    Ok(())
}
