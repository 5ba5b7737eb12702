//! Text that is cut.

use menuet::inspect::Text;
use menuet::schema::language::{Overflow, Part};
use menuet::schema::model::{Expr, Label, Type, Widget};
use menuet::schema::{Keyword, Rule};

use crate::finding::Finding;
use crate::sweep::View;

/// The most characters of a text that a message quotes.
const QUOTED: usize = 48;

pub fn find(view: View, texts: &[Text]) -> Vec<Finding> {
    let cut = texts.iter().filter(|text| text.is_cut).map(|text| (text, &view.screen[text.widget]));
    let findings = cut.filter_map(|(text, widget)| {
        let is_data = shows_data(widget, text);
        let ends = matches!(
            text.style.overflow,
            Some(Overflow::Ellipsis | Overflow::Clip | Overflow::Shrink)
        );
        if is_data && (ends || text.style.max_lines.is_some()) || !view.subject.is_own(widget) {
            return None;
        }
        let mut quoted = text.string().replace('\n', " ");
        if let Some((end, _)) = quoted.char_indices().nth(QUOTED) {
            quoted.replace_range(end.., "…");
        }
        let message = format!("{} cuts its text “{quoted}”", view.title(widget));
        let help = match is_data {
            true => "give it more room, or write `overflow=ellipsis` if long data may be cut",
            false => {
                "give it more room, shorten the text, or write `overflow=shrink` or `overflow=wrap`"
            }
        };
        // Each instance of a component may show a text of its own.
        let which = match &widget.label {
            _ if let Some(popup) = view.popup => popup.name().into(),
            Label::Key(Expr::Constant(which)) | Label::Text(Expr::Constant(which)) => {
                which.to_text()
            }
            _ => widget.instance.clone().unwrap_or_else(|| widget.prefix.clone()),
        };
        let finding =
            Finding::new(Rule::TextOverflow, &widget.origin, message).help(help).about(which);
        Some(finding.shown_by(view.id, text.widget).seen_in(view.locale, Some(view.size)))
    });
    findings.collect()
}

/// Whether some of the text comes from the game or the player, and so may be of any length.
fn shows_data(widget: &Widget, text: &Text) -> bool {
    match &widget.label {
        _ if text.part == Some(Part::Value) => widget.value_type == Type::String,
        Label::Text(expr) if text.part != Some(Part::Tooltip) => !expr.reads_only_tokens(),
        _ => widget.variables.iter().any(|(_, expr)| !expr.reads_only_tokens()),
    }
}
