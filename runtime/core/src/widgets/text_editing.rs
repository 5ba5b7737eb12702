//! A field from the start of editing to its commit, whatever does the typing.

use std::ops::Range;

use menuet_schema::language::{Event, Kind, Part};
use menuet_schema::model::Value;

use super::WidgetState;
use crate::editing::{LineEditor, Motion};
use crate::locale::NumberFormat;
use crate::stacks::{Caller, ScreenKey};
use crate::steps::Task;
use crate::tree::{Dirty, NodeId};
use crate::{Cue, Device, Host, Menus, Player, Rect};

#[derive(Debug)]
pub(crate) struct Editing {
    pub editor: LineEditor,
    before: Value,
    /// What a `live` field's data held after its last edit.
    written: Value,
    /// Where and when the pointer last went down in it.
    pub last_press: Option<(usize, f64)>,
}

/// What a platform's own keyboard needs to know of the field that a pad or finger is editing.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct KeyboardRequest<'a> {
    /// Who is typing.
    pub player: Player,
    /// The field's label.
    pub label: &'a str,
    /// Its text so far.
    pub text: &'a str,
    /// The most characters that it holds.
    pub max_length: Option<usize>,
    /// Its text must not be shown.
    pub secret: bool,
    /// It takes only a number.
    pub numeric: bool,
}

/// The field that keys are typing in, for the system's input method.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextInput {
    /// Its caret, in window pixels.
    pub caret: Rect,
    /// It holds a password, which an input method should not remember.
    pub secret: bool,
}

/// The plain digit, separator or sign that `character` is in the script that types it.
fn numeral(character: char) -> Option<char> {
    const ZEROS: [char; 7] = ['0', '٠', '۰', '०', '০', '๐', '０'];
    let digit = |zero| char::from_digit((character as u32).checked_sub(zero as u32)?, 10);
    match character {
        '.' | '．' | '。' => Some('.'),
        ',' | '，' | '٫' => Some(','),
        '-' | '−' | '－' => Some('-'),
        _ => ZEROS.into_iter().find_map(digit),
    }
}

impl Menus {
    pub(super) fn editing(&mut self, id: NodeId) -> Option<&mut Editing> {
        if let WidgetState::Editing(editing) = &mut self.tree.nodes.get_mut(id)?.state {
            Some(editing)
        } else {
            None
        }
    }

    /// The field that `player` is editing on `screen`, or beneath it if that is its keyboard.
    pub(super) fn field_at(&self, screen: ScreenKey, player: Player) -> Option<NodeId> {
        let asker = self.stacks.and_beneath(screen).find_map(|key| match self.stacks[key].caller {
            Some(Caller::Widget(id)) => Some(id),
            _ => None,
        });
        let is_editing = |id: &NodeId| {
            self.tree.get(*id).is_some_and(|node| matches!(node.state, WidgetState::Editing(_)))
        };
        self.seat(screen, player).engaged.into_iter().chain(asker).find(is_editing)
    }

    fn field_of(&self, player: Player) -> Option<NodeId> {
        self.hearing(player).into_iter().find_map(|screen| self.field_at(screen, player))
    }

    fn fresh_editing(&self, id: NodeId, before: Value) -> WidgetState {
        let numeric = self.tree[id].kind == Kind::NumberField;
        let mut text = before.to_text();
        if numeric && self.has_decimal_comma() {
            text = text.replace('.', ",").into();
        }
        let mut editor = LineEditor::new(&text, self.data_of(id).and_then(|data| data.max_length));
        if numeric {
            editor.select_all();
        }
        let editing = Editing { editor, written: before.clone(), before, last_press: None };
        WidgetState::Editing(Box::new(editing))
    }

    fn has_decimal_comma(&self) -> bool {
        let mut half = String::new();
        self.localizer.number(0.5, NumberFormat::default(), &mut half);
        half.contains(',')
    }

    pub(super) fn start_editing(&mut self, id: NodeId, player: Player) {
        // What another player was typing in it is about to be committed.
        let value = self.typed_value(id).unwrap_or_else(|| self.value_of(id));
        self.engage(id, player, self.fresh_editing(id, value));
    }

    /// A `live` field is its data, so its editing starts again from what anything else writes there.
    pub(super) fn follow_live_data(&mut self, id: NodeId) {
        let value = self.value_of(id);
        if self.tree[id].attributes.live
            && self.template(id).writes.is_some()
            && self.editing(id).is_some_and(|editing| editing.written != value)
        {
            self.tree[id].state = self.fresh_editing(id, value);
        }
    }

    pub(super) fn edit_on_confirm(&mut self, id: NodeId, player: Player) {
        self.start_editing(id, player);
        self.cue(Cue::Activate, player);
        if matches!(self.players[player].device, Device::Pad | Device::Touch) {
            self.tasks.push_back(Task::OfferKeyboard(id, player));
        }
    }

    pub(crate) fn offer_keyboard(&mut self, id: NodeId, player: Player, host: &mut dyn Host) {
        let Some(WidgetState::Editing(editing)) = self.tree.get(id).map(|node| &node.state) else {
            return;
        };
        let (label, numeric) =
            (self.label_of(id).unwrap_or_default(), self.tree[id].kind == Kind::NumberField);
        let (max_length, secret) =
            (self.data_of(id).and_then(|data| data.max_length), self.tree[id].attributes.secret);
        if !host.open_keyboard(KeyboardRequest {
            player,
            label,
            text: editing.editor.text(),
            max_length,
            secret,
            numeric,
        }) {
            self.ask(
                id,
                player,
                "ui-keyboard",
                &[("title", label.into()), ("numeric", numeric.into())],
            );
        }
    }

    /// Changes the text of a field that is being edited.
    pub(super) fn edit(
        &mut self,
        id: NodeId,
        player: Player,
        change: impl FnOnce(&mut LineEditor),
    ) {
        let Some(editing) = self.editing(id) else { return };
        change(&mut editing.editor);
        let text = Value::from(editing.editor.text());
        let differs = std::mem::replace(&mut editing.written, text.clone()) != text;
        self.tree.mark(id, Dirty::BIND);
        if differs && self.tree[id].attributes.live {
            self.change_value(id, text, player);
        }
    }

    pub(super) fn insert_text(&mut self, id: NodeId, player: Player, text: &str) {
        let numeric = self.tree[id].kind == Kind::NumberField;
        let fitted = |character| if numeric { numeral(character) } else { Some(character) };
        let text: String =
            text.chars().filter_map(fitted).take(menuet_schema::limits::TEXT_BYTES).collect();
        if !text.is_empty() {
            self.edit(id, player, |editor| editor.insert(&text));
        }
    }

    pub(super) fn replace_text(&mut self, id: NodeId, player: Player, text: &str) {
        self.edit(id, player, LineEditor::select_all);
        if text.is_empty() {
            self.edit(id, player, |editor| editor.delete(Motion::Left));
        }
        self.insert_text(id, player, text);
    }

    /// Text from the keyboard, which starts the editing of a field that has focus.
    pub(crate) fn type_text(&mut self, text: &str) -> bool {
        let starts = |id| {
            self.tree[id].kind == Kind::TextField
                || text.chars().any(|typed| numeral(typed).is_some())
        };
        let may_start = !text.is_empty() && self.focused_field(Player::ONE).is_some_and(starts);
        let id =
            if may_start { self.field_for_typing(Player::ONE) } else { self.field_of(Player::ONE) };
        id.map(|id| self.insert_text(id, Player::ONE, text)).is_some()
    }

    pub(crate) fn compose_text(&mut self, text: &str, cursor: Option<Range<usize>>) -> bool {
        let id = if text.is_empty() {
            self.field_of(Player::ONE)
        } else {
            self.field_for_typing(Player::ONE)
        };
        id.map(|id| self.edit(id, Player::ONE, |editor| editor.compose(text, cursor))).is_some()
    }

    fn focused_field(&self, player: Player) -> Option<NodeId> {
        let is_field = |id: &NodeId| self.tree[*id].takes_text() && self.tree[*id].enabled;
        self.top_focus(player).filter(is_field).filter(|id| self.can_focus(*id, Some(player)))
    }

    fn field_for_typing(&mut self, player: Player) -> Option<NodeId> {
        self.field_of(player)
            .or_else(|| self.focused_field(player).inspect(|id| self.start_editing(*id, player)))
    }

    /// The `type` step, or with no text `erase`. Either starts the editing of a field that has focus.
    pub(crate) fn type_from(&mut self, screen: ScreenKey, player: Player, text: Option<&str>) {
        match (self.field_at(screen, player).or_else(|| self.field_for_typing(player)), text) {
            (Some(id), Some(text)) => self.insert_text(id, player, text),
            (Some(id), None) => self.edit(id, player, |editor| editor.delete(Motion::Left)),
            (None, _) => {}
        }
    }

    /// `$ui.editing`.
    pub(crate) fn text_being_edited(&self, screen: ScreenKey, player: Player) -> String {
        let field = self
            .field_at(screen, player)
            .or_else(|| self.field_of(player))
            .map(|id| &self.tree[id]);
        match field.map(|field| (&field.state, field.attributes.secret)) {
            Some((WidgetState::Editing(editing), secret)) => editing.editor.shown(secret).text,
            _ => String::new(),
        }
    }

    /// Commits a field that is being edited, as leaving it would.
    pub(super) fn finish_typing(&mut self, id: NodeId, player: Player) {
        if self.editing(id).is_some() {
            self.disengage(self.tree[id].screen, player, true);
            self.bind_pass();
        }
    }

    /// Commits and submits, or restores.
    pub(super) fn finish_editing(&mut self, id: NodeId, player: Player, submit: bool) {
        let value = self.typed_value(id);
        self.disengage(self.tree[id].screen, player, submit);
        self.cue(if submit { Cue::Activate } else { Cue::Back }, player);
        if let Some(value) = value.filter(|_| submit) {
            self.fire_outwards(id, Event::Submit, player, &value);
        }
    }

    /// What committing would write. A number that does not read leaves the value as it was.
    fn typed_value(&self, id: NodeId) -> Option<Value> {
        let WidgetState::Editing(editing) = &self.tree[id].state else { return None };
        let text = editing.editor.text();
        Some(match self.tree[id].kind {
            Kind::NumberField => {
                let number =
                    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
                number.map_or(editing.before.clone(), |number| {
                    (self.range_of(id).clamp(number) + 0.0).into()
                })
            }
            _ => text.into(),
        })
    }

    pub(super) fn stop_editing(&mut self, id: NodeId, player: Player, keep: bool) {
        let typed = self.typed_value(id);
        let WidgetState::Editing(editing) = std::mem::take(&mut self.tree[id].state) else {
            return;
        };
        // Text that was not touched is not written, so what the game set meanwhile stands.
        let is_live = self.tree[id].attributes.live;
        let value = if keep {
            typed.filter(|typed| !is_live && *typed != editing.before)
        } else {
            Some(editing.before).filter(|before| is_live && *before != editing.written)
        };
        value.into_iter().for_each(|value| self.change_value(id, value, player));
    }

    /// Ends the editing that [`Host::open_keyboard`] took over: with its text, or with `None` as cancelled.
    pub fn close_keyboard(&mut self, player: Player, text: Option<&str>) {
        self.settle(&mut ());
        if let Some(id) = self.field_of(player) {
            if let Some(text) = text {
                self.replace_text(id, player, text);
            }
            self.finish_editing(id, player, text.is_some());
        }
    }

    /// The field that is being typed in, as of the last update. Enable the input method while there is one.
    pub fn text_input(&self) -> Option<TextInput> {
        let id = self.field_of(Player::ONE)?;
        Some(TextInput {
            caret: self.window_rect(self.tree.part(id, Part::Caret)?),
            secret: self.tree[id].attributes.secret,
        })
    }
}
