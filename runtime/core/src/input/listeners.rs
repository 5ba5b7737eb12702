//! The host's listeners on widgets.

use menuet_schema::model::{Id, Project, Screen, Value, WidgetId};
use smol_str::SmolStr;

use super::{Input, Owner, Source, Stroke};
use crate::tree::NodeId;
use crate::{Direction, Error, Flow, Host, Menus, Player};

/// Names a listener that the host added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ListenerId(Hearer);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Hearer {
    Added(u32),
    /// A widget of the game's hears as a listener on itself would.
    Custom(NodeId),
}

impl ListenerId {
    /// The same listener after a reload, unless it was a widget that is gone.
    pub(super) fn carried(self, moved: impl Fn(NodeId) -> Option<NodeId>) -> Option<Self> {
        match self.0 {
            Hearer::Added(_) => Some(self),
            Hearer::Custom(id) => moved(id).map(|id| Self(Hearer::Custom(id))),
        }
    }
}

/// When a listener hears input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// On the way down from the screen, before anything inside its widget.
    Down,
    /// On the way back up, if nothing inside its widget took it.
    Up,
}

/// What a listener hears.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Heard<'a> {
    /// A key or button went down while focus is in the widget.
    Press {
        /// The hotkeys that it is bound to.
        hotkeys: &'a [&'a str],
        /// The event, unless a step or the host pressed the hotkey.
        input: Option<&'a Input>,
    },
    /// A direction that this listener stopped is still held, and repeats as it would for focus.
    Repeat {
        /// Which way.
        direction: Direction,
    },
    /// A press that this listener stopped came up, or its pad or the window's focus was lost.
    Release {
        /// The event, unless a step or the host pressed the hotkey.
        input: Option<&'a Input>,
    },
    /// The pointer moved, went down or turned its wheel over the widget.
    ///
    /// A listener that stops a press also hears each move until its release, wherever it goes.
    Pointer {
        /// The event.
        input: &'a Input,
    },
    /// Something in the widget is about to be dragged.
    DragStart {
        /// Its `drag`.
        kind: &'a str,
        /// Its `payload`.
        payload: &'a Value,
    },
    /// Something is about to drop in the widget.
    Drop {
        /// Its `drag`.
        kind: &'a str,
        /// Its `payload`.
        payload: &'a Value,
    },
}

#[derive(Debug)]
pub(crate) struct Listener {
    id: ListenerId,
    screen: SmolStr,
    widget: SmolStr,
    phase: Phase,
    /// What those names mean in the running project.
    resolved: Vec<(Id<Screen>, WidgetId)>,
}

impl Listener {
    pub fn resolve(&mut self, project: &Project) {
        let screens = project.screens.id(&self.screen).into_iter();
        let widgets = screens.flat_map(|screen| {
            let named =
                project.screens[screen].widgets.iter().enumerate().filter(|(index, widget)| {
                    let is_named = widget.name.is_some()
                        && self.widget.strip_prefix(&*widget.prefix) == widget.name.as_deref();
                    if self.widget.is_empty() {
                        *index == 0
                    } else {
                        is_named || widget.instance.as_ref() == Some(&self.widget)
                    }
                });
            named.map(move |(index, _)| (screen, Id::new(index))).collect::<Vec<_>>()
        });
        self.resolved = widgets.collect();
    }
}

impl Menus {
    /// Has [`Host::hear`] called for input that passes a widget, in every opening of its screen.
    ///
    /// `widget` is its path from the screen or its row, or empty for the screen itself. The
    /// listener outlives reloads.
    pub fn listen(
        &mut self,
        screen: &str,
        widget: &str,
        phase: Phase,
    ) -> Result<ListenerId, Error> {
        Error::look_up("screen", screen, &self.project.screens)?;
        self.listeners_added += 1;
        let id = ListenerId(Hearer::Added(self.listeners_added));
        let mut listener = Listener {
            id,
            screen: screen.into(),
            widget: widget.into(),
            phase,
            resolved: Vec::new(),
        };
        listener.resolve(&self.project);
        if listener.resolved.is_empty() {
            return Err(Error::unknown("widget", widget, std::iter::empty()));
        }
        self.listeners.push(listener);
        Ok(id)
    }

    /// Removes a listener.
    pub fn stop_listening(&mut self, id: ListenerId) {
        self.listeners.retain(|listener| listener.id != id);
    }

    pub(super) fn tell(
        &mut self,
        listener: ListenerId,
        player: Player,
        heard: Heard,
        host: &mut dyn Host,
    ) -> bool {
        match listener.0 {
            Hearer::Added(_) => {
                host.hear(listener, player, heard, &mut self.commands) == Flow::Stop
            }
            Hearer::Custom(id) => self.tell_custom(id, player, heard, host),
        }
    }

    /// Tells the listener that owns a press of one of `sources` of its move, and says whether one does.
    pub(super) fn tell_owner_of_move(
        &mut self,
        sources: impl Fn(Source) -> bool,
        input: &Input,
        host: &mut dyn Host,
    ) -> bool {
        let owner =
            self.presses.iter().filter(|press| sources(press.source) && !press.stale).find_map(
                |press| match press.owner {
                    Owner::Listener(listener) => Some(listener),
                    _ => None,
                },
            );
        owner
            .map(|listener| self.tell(listener, Player::ONE, Heard::Pointer { input }, host))
            .is_some()
    }

    /// Tells the listeners on `id`, and gives the one that stopped it.
    fn tell_at(
        &mut self,
        id: NodeId,
        phase: Phase,
        player: Player,
        heard: Heard,
        host: &mut dyn Host,
    ) -> Option<ListenerId> {
        let node = self.tree.get(id).filter(|node| node.is_widget)?;
        let may_hear = node.enabled && node.is_open_to(player);
        if phase == Phase::Up && may_hear && self.tell_custom(id, player, heard, host) {
            if matches!(heard, Heard::Pointer { input: Input::Mouse { .. } | Input::Touch { .. } })
            {
                self.focus_under_pointer(id, true);
            }
            return Some(ListenerId(Hearer::Custom(id)));
        }
        let node = &self.tree[id];
        let here = (self.stacks[node.screen].id, node.widget);
        let listening = self
            .listeners
            .iter()
            .filter(|listener| listener.phase == phase && listener.resolved.contains(&here));
        listening
            .map(|listener| listener.id)
            .find(|id| host.hear(*id, player, heard, &mut self.commands) == Flow::Stop)
    }

    pub(super) fn tell_of_stroke(
        &mut self,
        id: NodeId,
        phase: Phase,
        stroke: &Stroke,
        host: &mut dyn Host,
    ) -> Option<ListenerId> {
        if self.listeners.is_empty() && self.customs.is_empty() {
            return None;
        }
        let project = self.project.clone();
        let hotkeys: smallvec::SmallVec<&str, 4> =
            stroke.hotkeys.iter().map(|id| project.hotkeys.name(*id).as_str()).collect();
        self.tell_at(
            id,
            phase,
            stroke.player,
            Heard::Press { hotkeys: &hotkeys, input: stroke.input },
            host,
        )
    }

    /// Tells the listeners from the screen down to `id` and back up.
    pub(super) fn tell_along(
        &mut self,
        id: NodeId,
        player: Player,
        heard: Heard,
        host: &mut dyn Host,
    ) -> Option<ListenerId> {
        if self.listeners.is_empty() && self.customs.is_empty() {
            return None;
        }
        let path: Vec<_> = self.tree.ancestors(id).collect();
        let mut stops = path
            .iter()
            .rev()
            .map(|id| (*id, Phase::Down))
            .chain(path.iter().map(|id| (*id, Phase::Up)));
        stops.find_map(|(id, phase)| self.tell_at(id, phase, player, heard, host))
    }
}
