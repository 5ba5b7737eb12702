//! A value in words. Linux's screen readers find one only in a child of its control.

use accesskit::{Node, Role, TextPosition, TextSelection};

use super::theirs;
use crate::Menus;
use crate::tree::NodeId;
use crate::widgets::WidgetState;

/// The lowest bit of a slot's version, which is set in the id of every node of ours.
const OCCUPIED: u64 = 1 << 32;

impl Menus {
    /// The child that holds the value of `control`, which is told of its caret.
    pub(super) fn value_as_child(
        &self,
        id: NodeId,
        control: &mut Node,
    ) -> Option<(accesskit::NodeId, Node)> {
        let child_id = accesskit::NodeId(theirs(id).0 & !OCCUPIED);
        let value = control.value().unwrap_or_default().to_owned();
        let mut child = match (control.role(), &self.tree[id].state) {
            (Role::TextInput | Role::SpinButton, WidgetState::Editing(editing)) => {
                let shown = editing.editor.shown(false);
                let at = |byte: usize| TextPosition {
                    node: child_id,
                    character_index: shown.text[..byte].chars().count(),
                };
                let (start, end) = (shown.selection.start, shown.selection.end);
                let anchor = if shown.caret == start { end } else { start };
                control.set_text_selection(TextSelection {
                    anchor: at(anchor),
                    focus: at(shown.caret),
                });
                text_run(shown.text)
            }
            (Role::TextInput | Role::SpinButton | Role::PasswordInput, _) => text_run(value),
            (Role::ComboBox, state) if !state.is_open() => {
                let mut choice = Node::new(Role::MenuListOption);
                choice.set_label(value);
                choice.set_selected(true);
                choice
            }
            _ => return None,
        };
        child.set_bounds(control.bounds()?);
        Some((child_id, child))
    }
}

fn text_run(text: String) -> Node {
    let mut run = Node::new(Role::TextRun);
    run.set_character_lengths(Vec::from_iter(text.chars().map(|it| it.len_utf8() as u8)));
    run.set_value(text);
    run
}
