//! One line of text.

use menuet_schema::language::{Axis, Event, Kind, Part, UiValue};
use menuet_schema::model::Value;

use super::{Behaviour, WidgetState};
use crate::editing::LineEditor;
use crate::input::{Owner, Stroke};
use crate::media::Symbol;
use crate::steps::Task;
use crate::tree::{Content, Dirty, NodeId, Placement, Topic};
use crate::{Device, Host, Menus, Player, Point};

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

/// The most stretches that a selection is drawn in, where text changes direction inside it.
const SELECTION_PIECES: usize = 3;

impl Menus {
    /// Builds the box that text is typed in.
    pub(super) fn build_field(&mut self, id: NodeId) -> NodeId {
        let field = self.build_row_part(id, Part::Field);
        for part in
            [Part::Selection; SELECTION_PIECES].into_iter().chain([Part::Value, Part::Caret])
        {
            let node = self.build_part(
                field,
                part,
                if part == Part::Value { Placement::Flow } else { Placement::Span(0.0, 0.0) },
            );
            self.tree[node].concealed = part != Part::Value;
        }
        let icon = self.build_part(field, Part::Icon, Placement::Knob(Axis::Horizontal, 1.0));
        self.tree.set_content(icon, Content::Symbol(Symbol::Keyboard));
        self.tree.subscribe(id, Topic::Ui(UiValue::Device));
        field
    }

    /// Shows what is being typed, else `resting`, and says whether that is nothing.
    pub(super) fn show_field_text(&mut self, id: NodeId, resting: &str) -> bool {
        let (Some(field), Some(value)) =
            (self.tree.part(id, Part::Field), self.tree.part(id, Part::Value))
        else {
            return false;
        };
        let secret = self.tree[id].attributes.secret;
        let typed = self.editing(id).map(|editing| editing.editor.shown(secret).text);
        let text = typed.as_deref().unwrap_or(resting);
        self.tree.set_text(value, text);
        self.tree.mark(field, Dirty::ARRANGE);
        if let Some(icon) = self.tree.part(id, Part::Icon) {
            // A mouse may have no keys beside it, so it is offered the on-screen keyboard.
            let offers = typed.is_some() && self.players[Player::ONE].device == Device::Pointer;
            self.tree.conceal(icon, !offers);
        }
        if typed.is_some() {
            self.tree.announce(Topic::Ui(UiValue::Editing));
            self.tree.unmark(id, Dirty::BIND);
        }
        text.is_empty()
    }

    fn byte_under(&mut self, id: NodeId, at: Point) -> Option<usize> {
        let value = self.tree.part(id, Part::Value)?;
        self.shape(value);
        let x = self.point_in(value, at).x - self.tree[value].content_rect().x;
        if let Content::Text(text) = &self.tree[value].content {
            Some(text.paragraph.byte_at(x))
        } else {
            None
        }
    }

    /// Puts the caret and selection over the text of a `field` part, and scrolls to the caret.
    pub(super) fn place_caret(&mut self, field: NodeId) {
        let id = self.tree[field].owner;
        let (Some(Part::Field), Some(value), Some(caret)) = (
            self.tree[field].part,
            self.tree.part(id, Part::Value),
            self.tree.part(id, Part::Caret),
        ) else {
            return;
        };
        self.shape(value);
        let secret = self.tree[id].attributes.secret;
        let shown = if let WidgetState::Editing(editing) = &self.tree[id].state {
            Some(editing.editor.shown(secret))
        } else {
            None
        };
        let (room, rect) = (self.tree[field].content_rect(), self.tree[value].content_rect());
        let Content::Text(text) = &self.tree[value].content else { return };
        let caret_x =
            shown.as_ref().map(|shown| rect.x - room.x + text.paragraph.caret_x(shown.caret));
        // What an input method is composing is marked as a selection is.
        let marked = shown
            .map(|shown| if shown.composing.is_empty() { shown.selection } else { shown.composing })
            .unwrap_or_default();
        let stretches: Vec<_> = text.paragraph.selection(marked).take(SELECTION_PIECES).collect();
        for index in 0..SELECTION_PIECES {
            let piece = self.tree[field].children[index];
            self.tree.conceal(piece, index >= stretches.len());
            if let Some(stretch) = stretches.get(index) {
                self.tree.set_placement(
                    piece,
                    Placement::Span(rect.x - room.x + stretch.start, stretch.end - stretch.start),
                );
            }
        }
        self.tree.conceal(caret, caret_x.is_none());
        self.tree.set_placement(caret, Placement::Span(caret_x.unwrap_or(0.0), 0.0));
        // The icon lies over the field's end, and the caret stays clear of it.
        let icon = self.tree.part(id, Part::Icon).filter(|icon| self.tree[*icon].shown);
        let covered = icon.map_or(0.0, |icon| self.tree[icon].rect.width);
        let (left, right) = if self.tree[field].is_rtl() {
            (covered, room.width)
        } else {
            (0.0, room.width - covered)
        };
        let (least, most) =
            ((rect.x - room.x - left).min(0.0), (rect.end().x - room.x - right).max(0.0));
        let scroll = caret_x.map_or(0.0, |x| {
            self.tree[field].scroll.x.clamp(least, most).max(x - right).min(x - left)
        });
        if let Some(icon) = icon {
            self.tree.set_shift(icon, Point::new(scroll, 0.0));
        }
        self.tree.spaces_changed |=
            std::mem::replace(&mut self.tree[field].scroll.x, scroll) != scroll;
    }
}
