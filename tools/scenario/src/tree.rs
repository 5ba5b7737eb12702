//! Widgets as text, for people.

use std::fmt::Write;

use menuet::{Rect, WidgetInfo};

/// A line for each widget, indented by its depth: its kind, path, text, box and states.
pub fn tree_text(widgets: &[WidgetInfo]) -> String {
    let mut text = String::new();
    for widget in widgets {
        let name = if widget.depth == 0 { widget.screen.as_str() } else { &widget.path };
        let mut words = vec![widget.kind.to_owned()];
        words.extend((!name.is_empty()).then(|| menuet::schema::printable(name)));
        words.extend(widget.text.as_ref().map(|text| format!("{text:?}")));
        words.extend(widget.shown.as_ref().map(|shown| format!("= {shown:?}")));
        words.extend(widget.visible.then(|| rect_text(widget.rect)));
        let states = [
            (!widget.visible, "hidden"),
            (!widget.enabled, "disabled"),
            (widget.focused, "focused"),
            (widget.pressed, "pressed"),
            (widget.editing, "editing"),
        ];
        words.extend(
            states.into_iter().filter(|(holds, _)| *holds).map(|(_, state)| state.to_owned()),
        );
        let _ = writeln!(text, "{}{}", "  ".repeat(widget.depth), words.join(" "));
    }
    text
}

pub(crate) fn rect_text(rect: Rect) -> String {
    let [x, y, width, height] =
        [rect.x, rect.y, rect.width, rect.height].map(|side| (side * 10.0).round() / 10.0 + 0.0);
    format!("[{x} {y} {width} {height}]")
}
