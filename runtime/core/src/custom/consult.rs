//! Asks the game about each of its widgets, and keeps the answers.

use menuet_schema::model::Row;
use smol_str::SmolStr;

use super::{Child, CustomWidget, Sketch, WidgetContext};
use crate::tree::{Arrangement, Dirty, NodeId, States, Topic};
use crate::widgets::{Behaviour, WidgetState};
use crate::{Direction, Flow, Heard, Host, Input, Menus, Player, Point, Rect, Size};

/// The size of a widget that no game has measured.
const PLACEHOLDER: Size = Size::new(160.0, 90.0);

#[derive(Debug, Default)]
pub(crate) struct CustomState {
    pub(super) kind: SmolStr,
    parameters: Row,
    /// The game has code for it.
    pub(super) is_answered: bool,
    pub size: Size,
    /// Where each child would be if the game left it alone.
    pub anchored: Vec<Rect>,
    /// Each child that the game has seen, with where it put it.
    children: Vec<(NodeId, Child)>,
    pub(super) sketch: Sketch,
}

impl CustomState {
    /// Where the game put `child`, which is at `index` among those that are visible.
    pub fn place_of(&self, index: usize, child: NodeId) -> Option<Rect> {
        self.children.get(index).filter(|(seen, _)| *seen == child).map(|(_, child)| child.rect)
    }
}

pub(crate) struct Custom;

impl Behaviour for Custom {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        let kind = menus
            .template(id)
            .custom
            .as_ref()
            .map(|custom| menus.project.widgets.name(custom.kind).clone());
        let state = CustomState {
            kind: kind.unwrap_or_default(),
            size: PLACEHOLDER,
            ..CustomState::default()
        };
        (menus.tree[id].arrangement, menus.tree[id].state) =
            (Arrangement::Layers, WidgetState::Custom(Box::new(state)));
        menus.tree.subscribe(id, Topic::Images);
        menus.customs.push(id);
        menus.build_children(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let (site, Some(custom)) = (menus.site(id), &menus.template(id).custom) else { return };
        let shape = menus.project.widgets[custom.kind].parameters.clone();
        let values = shape.fields.iter().zip(&custom.arguments).map(|(parameter, argument)| {
            parameter
                .admit(menus.at(&site).value(argument))
                .unwrap_or_else(|_| parameter.default.clone())
        });
        let values = values.collect();
        if let Some(state) = menus.custom_state(id) {
            state.parameters = Row { shape, values };
        }
    }
}

impl Menus {
    pub(crate) fn custom_state(&mut self, id: NodeId) -> Option<&mut CustomState> {
        if let WidgetState::Custom(state) = &mut self.tree.nodes.get_mut(id)?.state {
            Some(state)
        } else {
            None
        }
    }

    /// Calls `ask` with the game's code for `id`, if it has any.
    fn ask_game<T>(
        &self,
        id: NodeId,
        pointer: Option<Point>,
        host: &mut dyn Host,
        ask: impl FnOnce(&mut dyn CustomWidget, &WidgetContext) -> T,
    ) -> Option<T> {
        let node = self.tree.get(id)?;
        let WidgetState::Custom(state) = &node.state else { return None };
        let content = node.content_rect();
        let context = WidgetContext {
            name: self.template(id).name.as_deref().unwrap_or_default(),
            id: node.identity,
            player: node.player,
            size: content.size(),
            color: node.style.ink.color,
            focused: node.own_states.contains(States::FOCUSED),
            hovered: node.own_states.contains(States::HOVERED),
            enabled: node.enabled,
            pointer: pointer
                .or(self.pointer.position)
                .map(|pointer| self.point_in(id, pointer) - content.origin()),
            parameters: &state.parameters,
        };
        host.widget(&state.kind).map(|code| ask(code, &context))
    }

    /// Has the game measure and arrange each of its widgets that shows, and with `paints` paint it.
    pub(crate) fn consult_game(&mut self, host: &mut dyn Host, paints: bool) {
        self.customs.retain(|id| self.tree.nodes.contains_key(*id));
        let stages: &[fn(&mut Self, NodeId, &mut dyn Host)] =
            &[Self::measure_custom, Self::arrange_custom, Self::sketch_custom];
        for stage in &stages[..if paints { 3 } else { 2 }] {
            for index in 0..self.customs.len() {
                let id = self.customs[index];
                if self.tree.get(id).is_some_and(|node| node.shown && self.is_drawn(node.screen)) {
                    stage(self, id, host);
                }
            }
            self.settle(host);
        }
    }

    fn measure_custom(&mut self, id: NodeId, host: &mut dyn Host) {
        let Some(size) = self.ask_game(id, None, host, |code, context| code.measure(context))
        else {
            return;
        };
        let size = Size::new(sane(size.width).max(0.0), sane(size.height).max(0.0));
        if let Some(state) =
            self.custom_state(id).filter(|state| !state.is_answered || state.size != size)
        {
            (state.is_answered, state.size) = (true, size);
            self.tree.content_changed(id);
        }
    }

    fn arrange_custom(&mut self, id: NodeId, host: &mut dyn Host) {
        let (node, WidgetState::Custom(state)) = (&self.tree[id], &self.tree[id].state) else {
            return;
        };
        let mut children: Vec<_> = state
            .anchored
            .iter()
            .take(node.flow.len())
            .map(|rect| Child { rect: *rect, neighbours: [None; 4] })
            .collect();
        if children.is_empty()
            || self
                .ask_game(id, None, host, |code, context| code.arrange(context, &mut children))
                .is_none()
        {
            return;
        }
        for Child { rect, .. } in &mut children {
            *rect = Rect::new(
                sane(rect.x),
                sane(rect.y),
                sane(rect.width).max(0.0),
                sane(rect.height).max(0.0),
            );
        }
        let children: Vec<_> = node.flow.iter().copied().zip(children).collect();
        if let Some(state) = self.custom_state(id).filter(|state| state.children != children) {
            state.children = children;
            self.tree.resize_content(id);
        }
    }

    fn sketch_custom(&mut self, id: NodeId, host: &mut dyn Host) {
        let mut sketch = std::mem::take(&mut self.scratch.sketch);
        sketch.clear();
        if self.ask_game(id, None, host, |code, context| code.paint(context, &mut sketch)).is_some()
            && let Some(state) = self.custom_state(id).filter(|state| state.sketch != sketch)
        {
            std::mem::swap(&mut state.sketch, &mut sketch);
            self.tree.mark(id, Dirty::PAINT);
        }
        self.scratch.sketch = sketch;
    }

    /// Says whether the game's code for `id` stopped the input.
    pub(crate) fn tell_custom(
        &mut self,
        id: NodeId,
        player: Player,
        heard: Heard,
        host: &mut dyn Host,
    ) -> bool {
        let finger = match heard {
            Heard::Pointer { input: Input::Touch { position, .. } }
            | Heard::Release { input: Some(Input::Touch { position, .. }) } => Some(*position),
            _ => None,
        };
        let mut commands = std::mem::take(&mut self.commands);
        let flow = self.ask_game(id, finger, host, |code, context| {
            code.input(context, player, heard, &mut commands)
        });
        self.commands = commands;
        flow == Some(Flow::Stop)
    }

    /// The child of `id` that the game says `direction` leads to from the child that holds `from`.
    pub(crate) fn custom_neighbour(
        &self,
        id: NodeId,
        from: NodeId,
        direction: Direction,
    ) -> Option<NodeId> {
        let WidgetState::Custom(state) = &self.tree[id].state else { return None };
        let (_, child) =
            state.children.iter().find(|(child, _)| self.tree.is_within(from, *child))?;
        state.children.get(child.neighbours[direction as usize]?).map(|(child, _)| *child)
    }
}

/// The game's numbers may be anything.
fn sane(units: f32) -> f32 {
    if units.is_nan() { 0.0 } else { units.clamp(-1e6, 1e6) }
}
