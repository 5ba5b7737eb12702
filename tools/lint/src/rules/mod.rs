//! The warnings, one to a file, each with its explanation beside it. The compiler finds the errors,
//! whose explanations are in `errors`, but for those in messages that a game can run with.

mod dead_end;
mod hotkey_clash;
pub mod low_contrast;
pub mod missing_glyph;
mod missing_message;
mod missing_translation;
mod missing_variable;
mod no_effect;
pub mod off_screen;
pub mod small_text;
pub mod text_overflow;
mod unknown_tag;
mod unreachable_screen;
pub mod unreachable_widget;
mod unused;

use menuet::schema::Rule;

use crate::finding::Finding;
use crate::subject::Subject;

/// What the rules that need no layout find.
pub(crate) fn read(subject: &Subject) -> Vec<Finding> {
    let rules = [
        missing_message::find,
        missing_translation::find,
        missing_variable::find,
        unknown_tag::find,
        unused::find,
        no_effect::find,
        hotkey_clash::find,
        unreachable_screen::find,
        dead_end::find,
    ];
    rules.into_iter().flat_map(|find| find(subject)).collect()
}

/// Why a rule exists, with a wrong and a right example, in Markdown.
pub fn explain(rule: Rule) -> &'static str {
    match rule {
        Rule::Syntax => include_str!("errors/syntax.md"),
        Rule::UnknownNode => include_str!("errors/unknown_node.md"),
        Rule::UnknownProperty => include_str!("errors/unknown_property.md"),
        Rule::WrongType => include_str!("errors/wrong_type.md"),
        Rule::MissingArgument => include_str!("errors/missing_argument.md"),
        Rule::UnknownName => include_str!("errors/unknown_name.md"),
        Rule::DuplicateName => include_str!("errors/duplicate_name.md"),
        Rule::Cycle => include_str!("errors/cycle.md"),
        Rule::Limit => include_str!("errors/limit.md"),
        Rule::MissingFile => include_str!("errors/missing_file.md"),
        Rule::MissingVariable => include_str!("errors/missing_variable.md"),
        Rule::MissingMessage => include_str!("missing_message.md"),
        Rule::MissingTranslation => include_str!("missing_translation.md"),
        Rule::Unused => include_str!("unused.md"),
        Rule::HotkeyClash => include_str!("hotkey_clash.md"),
        Rule::UnreachableScreen => include_str!("unreachable_screen.md"),
        Rule::DeadEnd => include_str!("dead_end.md"),
        Rule::UnreachableWidget => include_str!("unreachable_widget.md"),
        Rule::TextOverflow => include_str!("text_overflow.md"),
        Rule::OffScreen => include_str!("off_screen.md"),
        Rule::MissingGlyph => include_str!("missing_glyph.md"),
        Rule::SmallText => include_str!("small_text.md"),
        Rule::LowContrast => include_str!("low_contrast.md"),
    }
}
