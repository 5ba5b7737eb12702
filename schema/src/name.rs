//! What a name is made of: letters, digits, `-` and `_`.

use crate::syntax::length_while;

pub(crate) fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '-' | '_')
}

pub(crate) fn is_name(text: &str) -> bool {
    !text.is_empty() && length_while(text, is_in_name) == text.len()
}

/// Whether `text` is names with a dot between each two.
pub(crate) fn is_path(mut text: &str) -> bool {
    loop {
        let (name, rest) = text.split_at(length_while(text, is_in_name));
        match rest.strip_prefix('.') {
            Some(next) if !name.is_empty() => text = next,
            _ => return !name.is_empty() && rest.is_empty(),
        }
    }
}
