//! A mouse button or finger from down to up: a click, or a drag of some kind.

use menuet_schema::MouseButton;
use menuet_schema::language::{Axis, Event, Kind, Part};

use super::hold::HeldBy;
use super::{Heard, Input, Owner, Source, Stroke};
use crate::tree::{Node, NodeId, States};
use crate::{Cue, Host, Menus, Player, Point, widgets};

/// A finger that has rested this long leaves no fling behind.
const FLING_SECONDS: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
enum Mode {
    /// It has not moved far.
    Click,
    /// A finger on a control that would capture it, which may yet mean to scroll what is around that.
    Undecided(NodeId),
    /// It is no click any more, and nothing wants to be dragged yet.
    Astray,
    Control(NodeId),
    Scrollbar(NodeId),
    Scroll(NodeId),
    Drag(NodeId),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gesture {
    /// What it went down on.
    pub(super) node: NodeId,
    start: Point,
    last: Point,
    mode: Mode,
    /// When it went down.
    began: f64,
    /// Where it was at the start of a recent frame, and when that was.
    earlier: (Point, f64),
    /// Pixels a second.
    velocity: Point,
}

impl Gesture {
    /// What has captured the pointer.
    pub fn captor(&self) -> Option<NodeId> {
        match self.mode {
            Mode::Click | Mode::Undecided(_) => None,
            Mode::Astray => Some(self.node),
            Mode::Control(id) | Mode::Scrollbar(id) | Mode::Scroll(id) | Mode::Drag(id) => Some(id),
        }
    }

    pub fn is_pending(&self) -> bool {
        matches!(self.mode, Mode::Click | Mode::Undecided(_) | Mode::Astray)
    }

    /// The same after a reload, if it can go on. `node` is what it went down on.
    pub(super) fn carried(
        mut self,
        node: NodeId,
        moved: impl Fn(NodeId) -> Option<NodeId>,
    ) -> Option<Self> {
        match &mut self.mode {
            Mode::Click | Mode::Astray => {}
            Mode::Undecided(id)
            | Mode::Control(id)
            | Mode::Scrollbar(id)
            | Mode::Scroll(id)
            | Mode::Drag(id) => *id = moved(*id)?,
        }
        Some(Self { node, ..self })
    }

    /// The control that it is dragging in.
    pub(super) fn control(&self) -> Option<NodeId> {
        if let Mode::Control(id) = self.mode { Some(id) } else { None }
    }
}

impl Menus {
    pub(super) fn press_pointer(
        &mut self,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> (Owner, Option<Gesture>) {
        let player = stroke.player;
        let position = if let Some(Input::Touch { position, .. }) = stroke.input {
            Some(*position)
        } else {
            self.pointer.position
        };
        let hit = position.and_then(|position| self.hit(position));
        self.hide_tooltip();
        let flung = std::mem::take(&mut self.flings);
        if let Some(owner) = self.hearing(player).into_iter().find_map(|screen| {
            self.offer_click_to_engaged(screen, stroke, hit.map(|hit| hit.node), host)
        }) {
            return (owner, None);
        }
        let (Some(start), Some(hit), Some(input)) = (position, hit, stroke.input) else {
            return (self.route(stroke, host), None);
        };
        if let Some(listener) = self.tell_along(hit.node, player, Heard::Pointer { input }, host) {
            return (Owner::Listener(listener), None);
        }
        let mut gesture = Gesture {
            node: hit.node,
            start,
            last: start,
            mode: Mode::Click,
            began: self.clock,
            earlier: (start, self.clock),
            velocity: Point::ZERO,
        };
        let is_primary =
            matches!(stroke.source, Source::Finger(_) | Source::Mouse(MouseButton::Left));
        let owner = if flung.iter().any(|(scroller, _)| self.tree.is_within(hit.node, *scroller)) {
            // A touch that stops a fling presses nothing.
            gesture.mode = Mode::Astray;
            Some(Owner::Menus)
        } else if is_primary {
            self.press_on(&mut gesture, stroke)
        } else {
            let answers = stroke.source == Source::Mouse(MouseButton::Right)
                && self.handler_around(hit.node, Event::RightClick).is_some();
            answers.then(|| self.focus_under_pointer(hit.node, false)).map(|()| Owner::Menus)
        };
        // Where no widget wants the button, it may still be a hotkey.
        let owner = owner.unwrap_or_else(|| match self.route(stroke, host) {
            Owner::Game if hit.solid => Owner::Unclaimed,
            owner => owner,
        });
        let is_gesture = !matches!(owner, Owner::Game | Owner::Trigger(_))
            && (is_primary || stroke.source == Source::Mouse(MouseButton::Right));
        (owner, is_gesture.then_some(gesture))
    }

    fn press_on(&mut self, gesture: &mut Gesture, stroke: &Stroke) -> Option<Owner> {
        let (hit, player) = (&self.tree[gesture.node], stroke.player);
        if hit.part == Some(Part::Scrollbar) {
            gesture.mode = Mode::Scrollbar(hit.parent?);
            return Some(Owner::Menus);
        }
        let id = self.tree.ancestors(gesture.node).find(|id| self.is_pressable(*id))?;
        let node = &self.tree[id];
        let held = self.holder_of(player).and_then(|screen| self.held_menu(screen, player));
        let is_outside = held.is_some_and(|menu| !self.tree.is_within(id, menu));
        if is_outside || !node.is_open_to(player) {
            return Some(Owner::Menus);
        }
        self.focus_under_pointer(id, true);
        // A control that lost focus may have taken its pop-up with it.
        if !self.tree.get(id)?.enabled {
            self.cue(Cue::Denied, player);
            return Some(Owner::Menus);
        }
        if let Some(menu) = held
            && self.tree[id].is_a(Kind::Button)
            && self.focus_of(self.tree[id].screen, player) == Some(id)
        {
            // The click chooses, so letting go of the trigger must not choose again.
            let triggers =
                self.presses.iter_mut().filter(|press| press.owner == Owner::Trigger(menu));
            triggers.for_each(|press| press.owner = Owner::Menus);
            self.close_held_menu(menu, true);
            return Some(Owner::Menus);
        }
        if matches!(stroke.source, Source::Finger(_)) && self.may_be_swiped_over(id) {
            gesture.mode = Mode::Undecided(id);
            return Some(Owner::Menus);
        }
        Some(if self.grab_control(gesture, id) {
            Owner::Menus
        } else {
            self.begin_hold(id, player, HeldBy::Pointer(true))
        })
    }

    /// Whether `id` is dragged in along one axis, while something around it scrolls along the other.
    fn may_be_swiped_over(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        let across = if node.attributes.axis == Some(Axis::Vertical) {
            Axis::Horizontal
        } else {
            Axis::Vertical
        };
        node.is_widget
            && matches!(node.kind, Kind::Slider | Kind::TextField | Kind::NumberField)
            && self.scroller_around(id, across).is_some()
    }

    fn scroller_around(&self, id: NodeId, axis: Axis) -> Option<NodeId> {
        self.tree.ancestors(id).find(|id| self.overflows(*id) && self.scroll_axis(*id) == axis)
    }

    /// Offers the widget `id` the press as it went down, and says whether it captured that.
    fn grab_control(&mut self, gesture: &mut Gesture, id: NodeId) -> bool {
        let usable = |node: &&Node| {
            node.is_widget && node.enabled && node.shown && self.hears(node.screen, Player::ONE)
        };
        let kind = self.tree.get(id).filter(usable).map(|node| node.kind);
        let grabbed = kind.is_some_and(|kind| {
            widgets::behaviour(kind).grab(self, id, gesture.node, gesture.start)
        });
        if grabbed {
            gesture.mode = Mode::Control(id);
            self.tree.set_state(id, States::PRESSED, true);
        }
        grabbed
    }

    /// Moves the press of `source`, if there is one, and says whether it is the menus'.
    pub(super) fn move_gesture(
        &mut self,
        source: Source,
        to: Point,
        host: &mut dyn Host,
    ) -> Option<bool> {
        let index = self.find_press(source)?;
        let Some(mut gesture) = self.presses[index].gesture else {
            return Some(self.presses[index].owner != Owner::Game);
        };
        let over = self.hit(to).map(|hit| hit.node);
        if let Owner::Button(hold) = &mut self.presses[index].owner
            && hold.by != HeldBy::Hotkey
        {
            let id = hold.node;
            hold.by = HeldBy::Pointer(over.is_some_and(|over| self.tree.is_within(over, id)));
            self.show_hold(id);
        }
        if gesture.is_pending()
            && source != Source::Mouse(MouseButton::Right)
            && let Some(mode) = self.drag_mode(&gesture, source, to, host)
        {
            // A hand that wanders while it waits out a `hold-time` is not dragging.
            let waits = matches!(self.presses[index].owner, Owner::Button(hold)
                if hold.by == HeldBy::Hotkey || self.tree[hold.node].attributes.hold_time > 0.0);
            if !(waits && matches!(mode, Mode::Astray)) {
                self.abandon(index);
            }
            (gesture.mode, gesture.last) = (mode, gesture.start);
            match mode {
                Mode::Drag(id) => self.start_drag(id, Player::ONE, source, Some(gesture.start)),
                Mode::Undecided(id) if !self.grab_control(&mut gesture, id) => {
                    gesture.mode = Mode::Astray
                }
                _ => {}
            }
        }
        let scale = gesture
            .captor()
            .and_then(|id| self.tree.get(id))
            .map(|node| self.stacks[node.screen].view.scale);
        match (gesture.mode, scale.map(|scale| (to - gesture.last) * scale.recip())) {
            (Mode::Control(id), Some(_)) => {
                widgets::behaviour(self.tree[id].kind).drag(self, id, to)
            }
            (Mode::Scrollbar(id), Some(by)) => self.drag_scrollbar(id, by),
            (Mode::Scroll(id), Some(by)) => drop(self.scroll_by(id, by * -1.0)),
            (Mode::Drag(_), Some(_)) => self.move_drag(Player::ONE, to),
            _ => {}
        }
        // A finger lifts where it last was, which must not read as a stop.
        if self.clock > gesture.earlier.1 && to != gesture.last {
            gesture.velocity =
                (to - gesture.earlier.0) * ((self.clock - gesture.earlier.1) as f32).recip();
            gesture.earlier = (to, self.clock);
        }
        gesture.last = to;
        self.presses[index].gesture = Some(gesture);
        Some(true)
    }

    /// What a press that has moved to `to` turns into, if it has gone far enough.
    fn drag_mode(
        &mut self,
        gesture: &Gesture,
        source: Source,
        to: Point,
        host: &mut dyn Host,
    ) -> Option<Mode> {
        let screen = self.tree.get(gesture.node)?.screen;
        let travel = (to - gesture.start) * self.stacks[screen].view.scale.recip();
        let slop = if matches!(source, Source::Finger(_)) {
            self.tuning.touch_drag_distance
        } else {
            self.tuning.drag_distance
        };
        if travel.length() < slop || !self.hears(screen, Player::ONE) {
            return None;
        }
        let draggable = |id: &NodeId| {
            let node = &self.tree[*id];
            node.attributes.drag_kind.is_some()
                && node.enabled
                && node.shown
                && node.is_open_to(Player::ONE)
        };
        let axis = if travel.y.abs() >= travel.x.abs() { Axis::Vertical } else { Axis::Horizontal };
        let scroller = self.scroller_around(gesture.node, axis);
        // A finger has no wheel, so along a list it scrolls unless it rested first.
        let swipes = matches!(source, Source::Finger(_))
            && scroller.is_some()
            && self.clock - gesture.began < self.tuning.touch_lift_time;
        let may_lift = matches!(gesture.mode, Mode::Click)
            && !swipes
            && self.players[Player::ONE].drag.is_none();
        let dragged = self.tree.ancestors(gesture.node).find(draggable);
        if let Some(id) = dragged.filter(|_| may_lift)
            && self.may_drag(id, Player::ONE, host)
        {
            return Some(Mode::Drag(id));
        }
        Some(match (scroller, gesture.mode) {
            (Some(scroller), _) => Mode::Scroll(scroller),
            (None, undecided @ Mode::Undecided(_)) => undecided,
            (None, _) => Mode::Astray,
        })
    }

    pub(super) fn end_gesture(
        &mut self,
        mut gesture: Gesture,
        source: Source,
        host: &mut dyn Host,
    ) {
        if let Mode::Undecided(id) = gesture.mode
            && self.tree.get(gesture.node).is_some()
        {
            self.grab_control(&mut gesture, id);
        }
        match gesture.mode {
            Mode::Click => self.click(gesture.node, gesture.last, source),
            Mode::Control(id) => self.let_go_of_control(id, true),
            Mode::Drag(_) => self.finish_drag(Player::ONE, host),
            Mode::Scroll(id)
                if matches!(source, Source::Finger(_))
                    && self.clock - gesture.earlier.1 < FLING_SECONDS =>
            {
                let scale = self.tree.get(id).map(|node| self.stacks[node.screen].view.scale);
                self.flings.extend(scale.map(|scale| (id, gesture.velocity * -scale.recip())));
            }
            Mode::Undecided(_) | Mode::Astray | Mode::Scroll(_) | Mode::Scrollbar(_) => {}
        }
        self.tree.moved = true;
    }

    pub(super) fn abort_gesture(&mut self, gesture: Gesture) {
        match gesture.mode {
            Mode::Control(id) => self.let_go_of_control(id, false),
            Mode::Drag(_) => self.abort_drag(Player::ONE),
            _ => {}
        }
    }

    fn let_go_of_control(&mut self, id: NodeId, keep: bool) {
        if let Some(node) = self.tree.get(id) {
            widgets::behaviour(node.kind).let_go(self, id, keep);
            self.tree.set_state(id, States::PRESSED, false);
        }
    }
}
