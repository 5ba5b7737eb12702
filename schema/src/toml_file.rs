//! TOML with spans, and its faults.

use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use crate::diagnostic::Fault;
use crate::{Diagnostics, Rule, Span, TextFile, limits};

/// What `read` makes of the file's table, or what is wrong with its syntax.
pub(crate) fn parse<T>(file: &TextFile, read: impl FnOnce(DeTable) -> T) -> Result<T, Diagnostics> {
    // TOML knows no lone carriage return, and a line feed in its place moves no span.
    let lines: Vec<_> = file.text.split("\r\n").map(|line| line.replace('\r', "\n")).collect();
    let text = lines.join("\r\n");
    let table = check_nesting(&text).and_then(|()| {
        DeTable::parse(&text).map_err(|error| {
            let message = format!("this is not valid TOML: {}", error.message());
            Fault::new(Rule::Syntax, error.span().unwrap_or_default(), message)
        })
    });
    Ok(read(table.map_err(|fault| file.diagnostic(fault))?.into_inner()))
}

/// Where and why TOML is nested too deep to be parsed safely, if it is.
pub fn check_toml_nesting(text: &str) -> Result<(), (Span, String)> {
    check_nesting(text).map_err(|fault| (fault.span, fault.message))
}

/// The library limits brackets and dotted keys apart, so together they can overflow the stack.
fn check_nesting(text: &str) -> Result<(), Fault> {
    let (mut open, mut depth) = (Vec::new(), 0);
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot => depth += 1,
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => {
                depth += 1;
                open.push(depth);
                check_depth(depth, (token.span().start()..token.span().end()).into())?;
            }
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => drop(open.pop()),
            TokenKind::Comma | TokenKind::Newline => depth = open.last().copied().unwrap_or(0),
            _ => {}
        }
    }
    Ok(())
}

/// Refuses a value that lies inside too many others.
pub(crate) fn check_depth(depth: usize, span: Span) -> Result<(), Fault> {
    if depth <= limits::NESTING {
        return Ok(());
    }
    let message = format!("values are nested more than {} deep", limits::NESTING);
    Err(Fault::new(Rule::Limit, span, message))
}
