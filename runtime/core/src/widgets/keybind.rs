//! Shows one of a hotkey's bindings, and captures a new one.

use menuet_schema::language::{BindingDevice, BuiltInHotkey, Event, Kind, Part};
use menuet_schema::model::{Hotkey, Id, Value};
use menuet_schema::{Binding, Chord, Key, Modifiers};

use super::rebinding::Rebind;
use super::{Behaviour, WidgetState};
use crate::input::{Owner, Slots, Source, Stroke};
use crate::media::PromptGlyph;
use crate::timers::INSTANT;
use crate::tree::{Dirty, NodeId, Placement, Topic};
use crate::{Cue, Host, KeyInput, Menus, Player};

#[derive(Clone, Debug)]
pub(crate) struct Rebinding {
    player: Player,
    device: BindingDevice,
    /// When it stops waiting for input.
    gives_up_at: f64,
    /// A modifier that went down, which is the binding if it comes up alone.
    modifier: Option<KeyInput>,
    /// What was captured, in each form that it could be bound in, while the player settles a clash.
    captured: Vec<Binding>,
}

fn rebinding(menus: &mut Menus, id: NodeId) -> Option<&mut Rebinding> {
    if let WidgetState::Rebinding(rebinding) = &mut menus.tree.nodes.get_mut(id)?.state {
        Some(rebinding)
    } else {
        None
    }
}

/// The slot that `id` shows.
fn slot_of(menus: &Menus, id: NodeId) -> Option<Rebind> {
    let node = &menus.tree[id];
    let device = if let WidgetState::Rebinding(rebinding) = &node.state {
        Some(rebinding.device)
    } else {
        node.attributes.device
    };
    let device = menus.binding_device(node.player, device);
    Some(Rebind {
        hotkey: node.attributes.hotkey?,
        player: node.player,
        device,
        slot: node.attributes.slot as usize - 1,
    })
}

fn glyph_of(menus: &Menus, id: NodeId) -> Option<PromptGlyph> {
    let slot = slot_of(menus, id)?;
    Some(menus.glyph(menus.binding_in(slot)?, slot.player))
}

pub(super) struct Keybind;

impl Behaviour for Keybind {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.build_control(id);
        menus.tree.subscribe(id, Topic::Bindings);
        let field = menus.build_row_part(id, Part::Field);
        menus.build_part(field, Part::Icon, Placement::Flow);
        menus.build_part(field, Part::Value, Placement::Flow);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.translate_keys();
        menus.bind_label_part(id);
        let (Some(icon), Some(value)) =
            (menus.tree.part(id, Part::Icon), menus.tree.part(id, Part::Value))
        else {
            return;
        };
        let waiting = rebinding(menus, id)
            .filter(|rebinding| rebinding.captured.is_empty())
            .map(|rebinding| rebinding.device);
        let glyph = glyph_of(menus, id).filter(|_| waiting.is_none());
        let text = match (waiting, glyph) {
            (Some(BindingDevice::Keyboard), _) => menus.message("ui-press-a-key"),
            (Some(BindingDevice::Pad), _) => menus.message("ui-press-a-button"),
            (None, Some(glyph)) => menus.media.binding_name(glyph).into(),
            (None, None) => menus.message("ui-unbound"),
        };
        menus.tree.set_text(value, &text);
        menus.tree.conceal(value, glyph.is_some());
        menus.show_glyph(icon, glyph);
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        let Some(Rebind { device, .. }) = slot_of(menus, id) else { return };
        let gives_up_at = menus.clock + menus.tuning.capture_time;
        menus.engage(
            id,
            player,
            WidgetState::Rebinding(Box::new(Rebinding {
                player,
                device,
                gives_up_at,
                modifier: None,
                captured: Vec::new(),
            })),
        );
        menus.capturing.push(id);
        menus.cue(Cue::Activate, player);
    }

    fn steer(&self, menus: &mut Menus, id: NodeId, stroke: &Stroke) -> bool {
        let slot = slot_of(menus, id).filter(|_| stroke.is(BuiltInHotkey::Delete));
        slot.map(|slot| commit(menus, id, stroke.player, &[(slot, None)])).is_some()
    }

    fn engaged(
        &self,
        menus: &mut Menus,
        id: NodeId,
        stroke: &Stroke,
        _: &mut dyn Host,
    ) -> Option<Owner> {
        let state = rebinding(menus, id)?;
        let forms = match (stroke.source, stroke.key()) {
            (_, Some(key))
                if !key.key.modifier().is_empty() && state.device == BindingDevice::Keyboard =>
            {
                state.modifier = Some(*key);
                return Some(Owner::Editor(id));
            }
            (_, Some(key)) => key_forms(key, key.modifiers),
            (Source::Mouse(button), _) => vec![Binding::Mouse(button)],
            (Source::Pad(_, button), _) => vec![Binding::Pad(button)],
            _ => Vec::new(),
        };
        if forms.first().is_some_and(|binding| Slots::device_of(*binding) == state.device)
            && stroke.player == state.player
        {
            capture(menus, id, forms);
        } else if stroke.is(BuiltInHotkey::Cancel)
            || matches!(stroke.source, Source::Mouse(_) | Source::Finger(_))
        {
            // From the other device, cancel cannot be meant as the binding.
            menus.disengage(menus.tree[id].screen, stroke.player, false);
            menus.cue(Cue::Back, stroke.player);
        }
        // Not `Menus`, which would have a captured direction repeat.
        Some(Owner::Editor(id))
    }

    fn disengage(&self, menus: &mut Menus, id: NodeId, _: Player, _: bool) {
        menus.tree[id].state = WidgetState::None;
    }
}

/// A key by what it types, then by where it is. One that has no name cannot be saved, so is neither.
fn key_forms(key: &KeyInput, modifiers: Modifiers) -> Vec<Binding> {
    let chord = |key| (!matches!(key, Key::Other(_))).then_some(Chord { modifiers, key });
    chord(key.key).map(Binding::Key).into_iter().chain(chord(key.code).map(Binding::Code)).collect()
}

fn capture(menus: &mut Menus, id: NodeId, mut forms: Vec<Binding>) {
    let (Some(slot), Some(player)) =
        (slot_of(menus, id), rebinding(menus, id).map(|state| state.player))
    else {
        return;
    };
    // A hotkey that goes by position, as movement does, goes on doing so.
    if menus.project.hotkeys[slot.hotkey]
        .bindings
        .iter()
        .any(|binding| matches!(binding, Binding::Code(_)))
    {
        forms.reverse();
    }
    let clash = menus.clashes(slot, &forms).into_iter().find(|other| other.hotkey != slot.hotkey);
    if let Some(state) = rebinding(menus, id) {
        state.captured = forms;
    }
    let labels = clash.map(|other| {
        [
            ("hotkey", menus.hotkey_label(id, slot.hotkey)),
            ("other", menus.hotkey_label(id, other.hotkey)),
        ]
    });
    match labels {
        Some(labels) if menus.ask(id, player, "ui-binding-clash", &labels) => {
            menus.tree.mark(id, Dirty::BIND)
        }
        Some(_) => menus.settle_clash(id, "cancel", player),
        None => menus.settle_clash(id, "swap", player),
    }
}

fn commit(menus: &mut Menus, id: NodeId, player: Player, changes: &[(Rebind, Option<Binding>)]) {
    match menus.change_bindings(changes) {
        Some(true) => {
            let name = glyph_of(menus, id)
                .map(|glyph| menus.media.binding_name(glyph))
                .unwrap_or_default();
            menus.cue(Cue::Change, player);
            menus.fire_outwards(id, Event::Change, player, &Value::Text(name));
        }
        Some(false) => {}
        None => menus.cue(Cue::Denied, player),
    }
}

impl Menus {
    /// A modifier that comes up with no other key pressed is the binding by itself.
    pub(crate) fn capture_lone_modifier(&mut self, id: NodeId, source: Source) {
        let state = rebinding(self, id).filter(|state| state.captured.is_empty());
        if let Some(key) =
            state.and_then(|state| state.modifier.take_if(|key| source == Source::Key(key.code)))
        {
            capture(self, id, key_forms(&key, Modifiers::empty()));
        }
    }

    /// Binds what was captured. Those that had it get this slot's old binding, or with `replace` none.
    pub(super) fn settle_clash(&mut self, id: NodeId, answer: &str, player: Player) {
        let (slot, forms) = (
            slot_of(self, id),
            rebinding(self, id).map(|state| state.captured.clone()).unwrap_or_default(),
        );
        if let (Some(slot), Some(binding), "swap" | "replace") = (slot, forms.first(), answer) {
            let mut handed_over = self.binding_in(slot).filter(|_| answer == "swap");
            let mut changes: Vec<_> = self
                .clashes(slot, &forms)
                .into_iter()
                .map(|other| (other, handed_over.take()))
                .collect();
            changes.push((slot, Some(*binding)));
            commit(self, id, player, &changes);
        }
        self.disengage(self.tree[id].screen, player, true);
    }

    /// What a hotkey is called: the label of a keybind for it on this screen, else its message.
    fn hotkey_label(&self, near: NodeId, hotkey: Id<Hotkey>) -> Value {
        let shows_it = |id: &NodeId| {
            self.tree[*id].is_a(Kind::Keybind) && self.tree[*id].attributes.hotkey == Some(hotkey)
        };
        let mut keybinds =
            self.tree.descendants(self.stacks[self.tree[near].screen].root).filter(shows_it);
        let label = keybinds.find_map(|id| self.label_of(id).filter(|label| !label.is_empty()));
        label.map_or_else(
            || self.message(self.project.hotkeys.name(hotkey)).as_str().into(),
            Value::from,
        )
    }

    /// When `id` stops waiting for a binding, and whose that is.
    fn capture_deadline(&self, id: NodeId) -> Option<(f64, Player)> {
        let WidgetState::Rebinding(state) = &self.tree.get(id)?.state else { return None };
        state.captured.is_empty().then_some((state.gives_up_at, state.player))
    }

    pub(crate) fn advance_captures(&mut self) {
        for id in std::mem::take(&mut self.capturing) {
            match self.capture_deadline(id) {
                Some((deadline, player)) if self.clock >= deadline - INSTANT => {
                    self.disengage(self.tree[id].screen, player, false)
                }
                Some(_) => self.capturing.push(id),
                None => {}
            }
        }
    }

    pub(crate) fn next_capture_timeout(&self) -> Option<f64> {
        self.capturing
            .iter()
            .filter_map(|id| self.capture_deadline(*id))
            .map(|(deadline, _)| deadline - self.clock)
            .reduce(f64::min)
    }
}
