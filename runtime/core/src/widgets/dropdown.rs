//! One of many choices, picked from a pop-up list.

use menuet_schema::language::{Axis, BuiltInHotkey, Part};
use menuet_schema::model::Value;

use super::choices::Choice;
use super::{Behaviour, WidgetState};
use crate::input::{Owner, Stroke};
use crate::media::Symbol;
use crate::tree::{Arrangement, Content, NodeId, Placement, States};
use crate::{Cue, Direction, Host, Menus, Player};

/// How many choices `page-up` and `page-down` move by.
const PAGE: usize = 8;

#[derive(Debug)]
pub(crate) struct Open {
    /// A child of the screen, so that nothing clips it.
    pub popup: NodeId,
    choices: Vec<Choice>,
    current: Option<usize>,
    highlighted: usize,
}

impl Open {
    fn value(&self, index: usize) -> Option<&Value> {
        self.choices.get(index).map(|choice| &choice.value)
    }
}

pub(super) struct Dropdown;

fn open_of(menus: &Menus, id: NodeId) -> Option<&Open> {
    if let WidgetState::Dropdown(open) = &menus.tree.get(id)?.state { Some(open) } else { None }
}

/// The pop-up is at least as wide as the field.
fn placement(menus: &Menus, id: NodeId) -> Placement {
    Placement::Popup(menus.tree[menus.tree.part(id, Part::Field).unwrap_or(id)].rect.width)
}

/// Makes the pop-up's items, and highlights `wanted` or else the current choice.
fn fill(
    menus: &mut Menus,
    id: NodeId,
    (choices, current): (Vec<Choice>, Option<usize>),
    wanted: Option<Value>,
) {
    let root = menus.stacks[menus.tree[id].screen].root;
    let popup = menus.build_piece(root, id, Some(Part::Popup), placement(menus, id));
    menus.tree[popup].arrangement = Arrangement::Flex(Axis::Vertical);
    for (index, choice) in choices.iter().enumerate() {
        let item = menus.build_row_part(popup, Part::Item);
        let content =
            menus.build_piece(item, id, choice.swatch.map(|_| Part::Swatch), Placement::Flow);
        menus.tree.set_content(
            content,
            choice.swatch.map_or_else(|| Content::text(&choice.text, Vec::new()), Content::Swatch),
        );
        menus.tree.set_focusable(item, true);
        menus.tree.set_state(item, States::SELECTED, Some(index) == current);
    }
    menus.make_scroller(popup, WidgetState::Scroller(Box::default()));
    let wanted = choices.iter().position(|choice| Some(&choice.value) == wanted.as_ref());
    let highlighted = wanted.or(current).unwrap_or(0);
    menus.tree[id].state =
        WidgetState::Dropdown(Box::new(Open { popup, choices, current, highlighted }));
    highlight(menus, id, highlighted, true);
}

fn highlight(menus: &mut Menus, id: NodeId, index: usize, reveal: bool) {
    let WidgetState::Dropdown(open) = &mut menus.tree[id].state else { return };
    let (popup, old) = (open.popup, std::mem::replace(&mut open.highlighted, index));
    for (index, on) in [(old, false), (index, true)] {
        if let Some(item) = menus.tree[popup]
            .children
            .get(index)
            .copied()
            .filter(|item| menus.tree[*item].part == Some(Part::Item))
        {
            menus.tree.set_state(item, States::FOCUSED, on);
            menus.to_reveal.extend((on && reveal).then_some(item));
        }
    }
}

fn pick(menus: &mut Menus, id: NodeId, index: usize, player: Player) {
    let value = open_of(menus, id).and_then(|open| open.value(index).cloned());
    menus.disengage(menus.tree[id].screen, player, true);
    value.into_iter().for_each(|value| menus.change_value(id, value, player));
}

impl Behaviour for Dropdown {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.build_control(id);
        let field = menus.build_row_part(id, Part::Field);
        menus.build_part(field, Part::Value, Placement::Flow);
        menus.build_part(field, Part::Swatch, Placement::Flow);
        let arrow = menus.build_part(field, Part::Arrow, Placement::Flow);
        menus.tree.set_content(arrow, Content::Symbol(Symbol::ChevronDown));
        menus.build_children(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.bind_label_part(id);
        let (choices, current) = menus.choices(id);
        let is_stale = |open: &&Open| {
            menus.tree.get(open.popup).is_none()
                || (&open.choices, open.current) != (&choices, current)
        };
        if let Some(open) = open_of(menus, id).filter(is_stale) {
            let (popup, wanted) = (open.popup, open.value(open.highlighted).cloned());
            menus.remove_node(popup);
            fill(menus, id, (choices.clone(), current), wanted);
        }
        menus.show_choice(id, choices, current);
    }

    fn arrange(&self, menus: &mut Menus, id: NodeId) {
        menus.arrange_scroller(id);
        let dropdown = menus.tree[id].owner;
        if let Some(popup) = menus.popup_of(dropdown) {
            menus.tree.set_placement(popup, placement(menus, dropdown));
            menus.move_popup(popup);
        }
    }

    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        let owner = menus.tree[id].owner;
        if let Some((_, index)) = menus.place_in_parent(id).filter(|_| owner != id) {
            return pick(menus, owner, index, player);
        }
        let (choices, current) = menus.choices(id);
        if choices.is_empty() {
            return menus.cue(Cue::Denied, player);
        }
        menus.engage(id, player, WidgetState::None);
        fill(menus, id, (choices, current), None);
        menus.cue(Cue::Open, player);
    }

    fn engaged(
        &self,
        menus: &mut Menus,
        id: NodeId,
        stroke: &Stroke,
        _: &mut dyn Host,
    ) -> Option<Owner> {
        if stroke.is(BuiltInHotkey::Confirm) {
            pick(menus, id, open_of(menus, id)?.highlighted, stroke.player);
        } else if stroke.is(BuiltInHotkey::Cancel) {
            menus.disengage(menus.tree[id].screen, stroke.player, false);
            menus.cue(Cue::Back, stroke.player);
        } else {
            self.steer(menus, id, stroke);
        }
        Some(Owner::Menus)
    }

    fn steer(&self, menus: &mut Menus, id: NodeId, stroke: &Stroke) -> bool {
        let Some(open) = open_of(menus, id) else { return false };
        let (from, last) = (open.highlighted, open.choices.len().saturating_sub(1));
        let to = match stroke.direction() {
            Some(Direction::Down) => from + 1,
            Some(Direction::Up) => from.saturating_sub(1),
            _ if stroke.is(BuiltInHotkey::PageDown) => from + PAGE,
            _ if stroke.is(BuiltInHotkey::PageUp) => from.saturating_sub(PAGE),
            _ if stroke.is(BuiltInHotkey::Home) => 0,
            _ if stroke.is(BuiltInHotkey::End) => last,
            _ => from,
        };
        highlight(menus, id, to.min(last), true);
        menus.cue_if(to.min(last) != from, Cue::Move, stroke.player);
        true
    }

    fn disengage(&self, menus: &mut Menus, id: NodeId, _: Player, _: bool) {
        if let WidgetState::Dropdown(open) = std::mem::take(&mut menus.tree[id].state) {
            menus.remove_node(open.popup);
        }
    }
}

impl Menus {
    /// Puts a pop-up that was built with its screen over the widgets that were built after it.
    pub(crate) fn raise_popup(&mut self, id: NodeId) {
        if let Some((root, place)) = self.popup_of(id).and_then(|popup| self.place_in_parent(popup))
        {
            self.tree[root].children[place..].rotate_left(1);
        }
    }

    /// Shows the list of the dropdown `id`, with no player using it.
    pub(crate) fn open_choices(&mut self, id: NodeId) -> Option<NodeId> {
        self.tree.get(id).filter(|node| !node.state.is_open())?;
        fill(self, id, self.choices(id), None);
        self.popup_of(id)
    }

    pub(crate) fn popup_of(&self, id: NodeId) -> Option<NodeId> {
        open_of(self, id).map(|open| open.popup)
    }

    /// The value that an item of a pop-up stands for.
    pub(crate) fn choice_of_item(&self, item: NodeId) -> Option<&Value> {
        open_of(self, self.tree[item].owner)?.value(self.place_in_parent(item)?.1)
    }

    /// Highlights the choice that the pointer moved onto, if `over` is in one.
    pub(crate) fn highlight_choice(&mut self, over: NodeId) {
        let item = self.tree.ancestors(over).find(|id| self.tree[*id].part == Some(Part::Item));
        if let Some((item, (_, index))) =
            item.and_then(|item| Some((item, self.place_in_parent(item)?)))
        {
            highlight(self, self.tree[item].owner, index, false);
        }
    }
}
