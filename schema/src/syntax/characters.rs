//! KDL's classes of characters.

pub(super) fn is_space(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | '\u{a0}' | '\u{1680}' | '\u{2000}'
            ..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}'
    )
}

pub(super) fn is_newline(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(super) fn is_blank(character: char) -> bool {
    is_space(character) || is_newline(character)
}

/// Whether a document may hold this only as an escape.
pub(super) fn is_forbidden(character: char) -> bool {
    matches!(
        character,
        '\0'..='\x08'
            | '\x0e'..='\x1f'
            | '\x7f'
            | '\u{200e}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}'
    )
}

/// Whether it is printable ASCII that stands for itself in any string.
#[inline]
pub(super) fn is_ordinary(byte: u8) -> bool {
    matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\'
}

/// The bytes at the start of `text` that are of the kind that names are made of.
#[inline]
pub(super) fn name_length(text: &str) -> usize {
    static IN_NAMES: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
            byte += 1;
        }
        table
    };
    text.bytes().position(|byte| !IN_NAMES[usize::from(byte)]).unwrap_or(text.len())
}

/// The bytes at the start of `text` whose characters all pass.
#[inline]
pub(crate) fn length_while(text: &str, passes: impl Fn(char) -> bool) -> usize {
    // Nearly all of a file is ASCII, which needs no decoding.
    let ascii =
        text.bytes().take_while(|byte| byte.is_ascii() && passes(char::from(*byte))).count();
    match text.as_bytes().get(ascii) {
        Some(0x80..) => text[ascii..].find(|it| !passes(it)).map_or(text.len(), |at| ascii + at),
        _ => ascii,
    }
}

/// The bytes of the line end that starts `text`, if one does.
pub(super) fn newline_length(text: &str) -> Option<usize> {
    let first = text.chars().next().filter(|&first| is_newline(first))?;
    Some(if text.starts_with("\r\n") { 2 } else { first.len_utf8() })
}

/// Whether a value may stop where `rest` starts.
pub(super) fn ends_value(rest: &str) -> bool {
    rest.chars().next().is_none_or(|next| is_blank(next) || matches!(next, ';' | '{' | '}'))
        || starts_comment(rest)
}

pub(super) fn starts_comment(text: &str) -> bool {
    matches!(text.as_bytes(), [b'/', b'/' | b'*' | b'-', ..])
}
