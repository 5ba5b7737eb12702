//! The box that a field's text is typed in, with its caret and selection.

use menuet_schema::language::{Length, Part, UiValue};

use super::WidgetState;
use crate::media::Symbol;
use crate::tree::{Content, Dirty, NodeId, Placement, Topic};
use crate::{Device, Menus, Player, Point, Rect};

/// What the caret keeps between itself and the icon.
const CARET_ROOM: f32 = 4.0;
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
        let icon = self.build_part(field, Part::Icon, Placement::Span(0.0, 0.0));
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
        let max_length = self.data_of(id).and_then(|data| data.max_length);
        let typed = self.editing(id).map(|editing| {
            // A reload may have changed it.
            editing.editor.max_length = max_length;
            editing.editor.shown(secret).text
        });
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

    pub(super) fn byte_under(&mut self, id: NodeId, at: Point) -> Option<usize> {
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
        self.scroll_field(field, rect, caret_x);
    }

    /// Scrolls a field's `text` to show the caret, clear of the icon that lies over the field's end.
    fn scroll_field(&mut self, field: NodeId, text: Rect, caret_x: Option<f32>) {
        let node = &self.tree[field];
        let (room, edges) = (node.content_rect(), node.rect.grown(-node.style.layout.border));
        let icon = self.tree.part(field, Part::Icon).filter(|icon| self.tree[*icon].shown);
        let width = icon.map_or(0.0, |icon| match self.tree[icon].style.layout.width {
            Length::Auto => room.height,
            width => width.of(node.rect.width),
        });
        let icon_x = if node.is_rtl() { edges.x } else { edges.end().x - width } - room.x;
        let (left, right) = match icon {
            None => (0.0, room.width),
            Some(_) if node.is_rtl() => (icon_x + width + CARET_ROOM, room.width),
            Some(_) => (0.0, icon_x - CARET_ROOM),
        };
        let (least, most) =
            ((text.x - room.x - left).min(0.0), (text.end().x - room.x - right).max(0.0));
        let scroll =
            caret_x.map_or(0.0, |x| node.scroll.x.clamp(least, most).max(x - right).min(x - left));
        if let Some(icon) = icon {
            self.tree.set_placement(icon, Placement::Span(icon_x + scroll, width));
        }
        self.tree.spaces_changed |=
            std::mem::replace(&mut self.tree[field].scroll.x, scroll) != scroll;
    }
}
