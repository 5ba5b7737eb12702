//! What each key does in a field that is being edited.

use menuet_schema::language::BuiltInHotkey;
use menuet_schema::{Key, Modifiers, NamedKey};

use crate::editing::{LineEditor, Motion};
use crate::input::{Owner, Stroke};
use crate::stacks::{Outcome, ScreenKey};
use crate::tree::NodeId;
use crate::{Host, KeyInput, Menus, Player};

fn motion(key: &KeyInput, rtl: bool) -> Option<Motion> {
    let by_word = key.modifiers.intersects(Modifiers::CTRL | Modifiers::ALT);
    let to_end = key.modifiers.contains(Modifiers::META);
    let Key::Named(named) = key.key else { return None };
    let named = match named {
        NamedKey::Left if rtl => NamedKey::Right,
        NamedKey::Right if rtl => NamedKey::Left,
        named => named,
    };
    Some(match named {
        NamedKey::Home => Motion::Start,
        NamedKey::End => Motion::End,
        NamedKey::Left | NamedKey::Backspace if to_end => Motion::Start,
        NamedKey::Right | NamedKey::Delete if to_end => Motion::End,
        NamedKey::Left | NamedKey::Backspace if by_word => Motion::WordLeft,
        NamedKey::Right | NamedKey::Delete if by_word => Motion::WordRight,
        NamedKey::Left | NamedKey::Backspace => Motion::Left,
        NamedKey::Right | NamedKey::Delete => Motion::Right,
        _ => return None,
    })
}

fn is_command(key: &KeyInput) -> bool {
    // Windows reports AltGr as ctrl and alt, and that types.
    key.modifiers.intersects(Modifiers::CTRL | Modifiers::META)
        && !key.modifiers.contains(Modifiers::ALT)
}

impl Menus {
    pub(super) fn while_editing(
        &mut self,
        id: NodeId,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> Option<Owner> {
        let key = stroke.key();
        if key.is_some_and(|key| self.edit_with_key(id, key, host)) {
            return Some(Owner::Editor(id));
        }
        let is = |named: NamedKey, hotkey| {
            stroke.is(hotkey) || key.is_some_and(|key| key.key == named.into())
        };
        let submits = is(NamedKey::Enter, BuiltInHotkey::Confirm);
        (submits || is(NamedKey::Escape, BuiltInHotkey::Cancel))
            .then(|| self.finish_editing(id, stroke.player, submits))?;
        Some(Owner::Menus)
    }

    /// Erasing and pasting start the editing of a field that has focus, as typing does.
    pub(crate) fn edit_to_start(
        &mut self,
        id: NodeId,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> bool {
        let is_field = self.tree[id].takes_text();
        let is_free =
            stroke.hotkeys.iter().all(|hotkey| hotkey.index() >= BuiltInHotkey::Any.id().index());
        let edits = |key: &&KeyInput| {
            key.key == NamedKey::Backspace.into()
                || key.key == Key::Character('v') && is_command(key)
        };
        stroke.key().filter(edits).filter(|_| is_field && is_free).is_some_and(|key| {
            self.start_editing(id, stroke.player);
            self.edit_with_key(id, key, host)
        })
    }

    /// A real keyboard still types while the on-screen one is up.
    pub(crate) fn offer_beneath_keyboard(
        &mut self,
        screen: ScreenKey,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> Option<Owner> {
        let key = stroke.key().filter(|_| self.stacks[screen].caller.is_some())?;
        let id =
            self.field_at(screen, stroke.player).filter(|id| self.tree[*id].screen != screen)?;
        if key.key == NamedKey::Enter.into() && self.typed_on_keys {
            self.pop_screen(
                screen,
                Outcome { result: "done".into(), ..Outcome::default() },
                stroke.player,
            );
            return Some(Owner::Menus);
        }
        // The arrows stay with the keys on the screen, and so does enter until something is typed.
        self.typed_on_keys = stroke.direction().is_none() && self.edit_with_key(id, key, host);
        self.typed_on_keys.then_some(Owner::Editor(id))
    }

    /// The system's key repeat, which only text follows.
    pub(crate) fn repeat_in_editor(&mut self, id: NodeId, stroke: &Stroke, host: &mut dyn Host) {
        if let Some(key) = stroke.key().filter(|_| self.editing(id).is_some()) {
            self.edit_with_key(id, key, host);
        }
    }

    /// Says whether `key` belongs to the text: it moves, edits, or is about to type.
    fn edit_with_key(&mut self, id: NodeId, key: &KeyInput, host: &mut dyn Host) -> bool {
        let (player, shift, secret) = (
            Player::ONE,
            key.modifiers.contains(Modifiers::SHIFT),
            self.tree[id].attributes.secret,
        );
        let is_rtl = if secret {
            self.tree[id].is_rtl()
        } else {
            self.editing(id).is_some_and(|it| crate::locale::runs_leftwards(it.editor.text()))
        };
        if let Some(motion) = motion(key, is_rtl) {
            // Word jumps would tell where the spaces in a secret are.
            let motion = match motion {
                Motion::WordLeft if secret => Motion::Start,
                Motion::WordRight if secret => Motion::End,
                motion => motion,
            };
            let deletes = matches!(key.key, Key::Named(NamedKey::Backspace | NamedKey::Delete));
            self.edit(id, player, |editor| {
                if deletes { editor.delete(motion) } else { editor.move_caret(motion, shift) }
            });
            return true;
        }
        let is_command = is_command(key);
        match key.key {
            Key::Character('a') if is_command => self.edit(id, player, LineEditor::select_all),
            Key::Character('z') if is_command && !shift => self.edit(id, player, LineEditor::undo),
            Key::Character('z' | 'y') if is_command => self.edit(id, player, LineEditor::redo),
            Key::Character(letter @ ('c' | 'x')) if is_command => {
                let selected =
                    self.editing(id).map(|editing| editing.editor.selected_text().to_owned());
                if let Some(text) = selected.filter(|text| !text.is_empty() && !secret) {
                    host.copy(&text);
                    self.clipboard = text;
                    if letter == 'x' {
                        self.edit(id, player, |editor| editor.delete(Motion::Left));
                    }
                }
            }
            Key::Character('v') if is_command => {
                let text = host.paste().unwrap_or_else(|| self.clipboard.clone());
                self.insert_text(id, player, &text);
            }
            Key::Character(_) | Key::Named(NamedKey::Space) | Key::Other(_) => return !is_command,
            other => return !other.modifier().is_empty(),
        }
        true
    }
}
