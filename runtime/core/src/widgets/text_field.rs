//! One line of text.

use menuet_schema::language::{Event, Kind, Part};
use menuet_schema::model::Value;

use super::Behaviour;
use crate::editing::LineEditor;
use crate::input::{Owner, Stroke};

use crate::steps::Task;
use crate::tree::{Dirty, NodeId, Placement};
use crate::{Host, Menus, Player, Point};

pub(super) struct TextField;

impl Behaviour for TextField {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.build_control(id);
        let field = menus.build_field(id);
        menus.build_part(field, Part::Placeholder, Placement::Flow);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.bind_label_part(id);
        menus.follow_live_data(id);
        let attributes = menus.tree[id].attributes.clone();
        let text = menus.value_of(id).to_text();
        let is_empty =
            menus.show_field_text(id, &LineEditor::new(&text, None).shown(attributes.secret).text);
        if let Some(placeholder) = menus.tree.part(id, Part::Placeholder) {
            menus.tree.set_text(
                placeholder,
                &attributes.placeholder.as_ref().map(|key| menus.message(key)).unwrap_or_default(),
            );
            menus.tree.conceal(placeholder, !is_empty || attributes.placeholder.is_none());
        }
    }

    fn arrange(&self, menus: &mut Menus, id: NodeId) {
        menus.place_caret(id);
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        menus.edit_on_confirm(id, player);
    }

    fn assign(&self, menus: &mut Menus, id: NodeId, value: Value, player: Player) {
        menus.start_editing(id, player);
        menus.replace_text(id, player, &value.to_text());
        menus.disengage(menus.tree[id].screen, player, true);
    }

    fn engaged(
        &self,
        menus: &mut Menus,
        id: NodeId,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> Option<Owner> {
        menus.while_editing(id, stroke, host)
    }

    fn disengage(&self, menus: &mut Menus, id: NodeId, player: Player, keep: bool) {
        menus.stop_editing(id, player, keep);
    }

    fn grab(&self, menus: &mut Menus, id: NodeId, on: NodeId, at: Point) -> bool {
        if menus.tree[on].part == Some(Part::Icon) {
            menus.tasks.push_back(Task::OfferKeyboard(id, Player::ONE));
            return true;
        }
        let was_editing = menus.editing(id).is_some();
        // The caret goes where the pointer is in the text as it was drawn, before editing changes it.
        let byte = menus
            .tree
            .part(id, Part::Field)
            .filter(|field| menus.tree.is_within(on, *field))
            .and_then(|_| menus.byte_under(id, at));
        if !was_editing {
            menus.edit_on_confirm(id, Player::ONE);
            menus.fire(id, Event::Activate, Player::ONE);
        }
        let (secret, now, limit) =
            (menus.tree[id].attributes.secret, menus.clock, menus.tuning.double_click_time);
        if let (Some(byte), Some(editing)) = (
            byte.filter(|_| was_editing || menus.tree[id].kind == Kind::TextField),
            menus.editing(id),
        ) {
            let byte = editing.editor.byte_from_shown(byte, secret);
            match editing.last_press.replace((byte, now)) {
                Some((last, then)) if last == byte && now - then <= limit && secret => {
                    editing.editor.select_all()
                }
                Some((last, then)) if last == byte && now - then <= limit => {
                    editing.editor.select_word(byte)
                }
                _ => editing.editor.place_caret(byte, false),
            }
        }
        menus.tree.mark(id, Dirty::BIND);
        true
    }

    fn drag(&self, menus: &mut Menus, id: NodeId, to: Point) {
        let (byte, secret) = (menus.byte_under(id, to), menus.tree[id].attributes.secret);
        if let (Some(byte), Some(editing)) = (byte, menus.editing(id)) {
            let byte = editing.editor.byte_from_shown(byte, secret);
            if editing.last_press.is_some_and(|(pressed, _)| pressed != byte)
                || editing.editor.selection().is_empty()
            {
                editing.editor.place_caret(byte, true);
                menus.tree.mark(id, Dirty::BIND);
            }
        }
    }
}
