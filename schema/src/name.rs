//! What a name is made of: letters, digits, `-` and `_`.

pub(crate) fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '-' | '_')
}

pub(crate) fn is_name(text: &str) -> bool {
    !text.is_empty() && crate::syntax::length_while(text, is_in_name) == text.len()
}
