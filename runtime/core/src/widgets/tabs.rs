//! One page at a time, under a bar of tabs.

use menuet_schema::language::{Axis, Event, Kind, Part, TabSide};
use menuet_schema::model::{Type, Value};

use super::{Behaviour, WidgetState};
use crate::eval::same;
use crate::stacks::ScreenKey;
use crate::tree::{Arrangement, Dirty, NodeId, Placement, States};
use crate::{Cue, Menus, Player};

#[derive(Clone, Debug, Default)]
pub(crate) struct TabsState {
    /// The identity of the current tab.
    pub current: u64,
    /// Its `value=` when last seen, to tell a change of the data from one of the tab.
    pub value: Option<Value>,
    /// The identity of each tab that was left, and of the widget that had focus in it.
    pub left_focus: Vec<(u64, u64)>,
    /// The tab of each header, in order.
    pub pages: Vec<NodeId>,
}

pub(super) struct Tab;

impl Behaviour for Tab {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].arrangement = Arrangement::Flex(Axis::Vertical);
        menus.tree[id].concealed = true;
        menus.build_children(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.rebind_chooser(id);
    }
}

pub(super) struct Tabs;

impl Behaviour for Tabs {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].state = WidgetState::Tabs(Box::default());
        menus.tree.landmarks.push(id);
        menus.build_row_part(id, Part::TabBar);
        menus.build_children(id);
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        let (bar, attributes) = (menus.tree[id].children[0], menus.tree[id].attributes.clone());
        let axes = if attributes.side == TabSide::Top {
            [Axis::Vertical, Axis::Horizontal]
        } else {
            [Axis::Horizontal, Axis::Vertical]
        };
        menus.tree.set_arrangement(id, Arrangement::Flex(axes[0]));
        menus.tree.set_arrangement(bar, Arrangement::Flex(axes[1]));
        let pages = menus.members(id, Kind::Tab);
        while menus.tree[bar].children.len() < pages.len() {
            menus.build_part(bar, Part::Tab, Placement::Flow);
        }
        while let Some(spare) = menus.tree[bar].children.get(pages.len()).copied() {
            menus.remove_node(spare);
        }

        let is_open = |page: &NodeId| {
            menus.tree[*page].attributes.visible && menus.tree[*page].attributes.enabled
        };
        let Some(state) = menus.tabs_state(id) else { return };
        let asked_for = attributes.value.as_ref().filter(|value| {
            Some(*value) != state.value.as_ref() || menus.template(id).writes.is_some()
        });
        let by_value = asked_for.and_then(|value| {
            (0..pages.len()).find(|index| same(&menus.tab_value(id, &pages, *index), value))
        });
        let kept = pages.iter().copied().find(|page| menus.tree[*page].identity == state.current);
        let current = by_value
            .map(|index| pages[index])
            .into_iter()
            .chain(kept)
            .chain(pages.iter().copied())
            .find(is_open);
        if let WidgetState::Tabs(state) = &mut menus.tree[id].state {
            (state.value, state.pages) = (attributes.value.clone(), pages.clone());
        }
        menus.show_tab(id, current);

        for (index, page) in pages.into_iter().enumerate() {
            let header = menus.tree[bar].children[index];
            menus.bind_label(page, header);
            menus.tree.conceal(header, !menus.tree[page].attributes.visible);
            let enabled = menus.tree[page].attributes.enabled;
            if menus.tree[header].attributes.enabled != enabled {
                std::sync::Arc::make_mut(&mut menus.tree[header].attributes).enabled = enabled;
                menus.tree.mark(header, Dirty::STYLE);
            }
        }
    }

    fn activate(&self, menus: &mut Menus, header: NodeId, player: Player) {
        if let Some((_, index)) =
            menus.place_in_parent(header).filter(|_| menus.tree[header].part == Some(Part::Tab))
        {
            menus.choose_tab(menus.tree[header].owner, index, player);
        }
    }

    fn shown_value(&self, menus: &Menus, id: NodeId) -> Option<String> {
        let current =
            menus.tabs_state(id)?.pages.iter().find(|page| !menus.tree[**page].concealed)?;
        menus.tree.text(menus.header_of(*current)?).map(Into::into)
    }
}

impl Menus {
    fn tabs_state(&self, id: NodeId) -> Option<&TabsState> {
        if let WidgetState::Tabs(state) = &self.tree[id].state { Some(state) } else { None }
    }

    /// The children of `id` that are of `kind`, those that an `each` repeats included.
    pub(super) fn members(&self, id: NodeId, kind: Kind) -> Vec<NodeId> {
        let children = self.tree[id].children.iter().filter(|child| !self.tree[**child].doomed);
        let found = children.flat_map(|child| match &self.tree[*child] {
            node if node.is_a(kind) => vec![*child],
            node if node.arrangement == Arrangement::Transparent => self.members(*child, kind),
            _ => Vec::new(),
        });
        found.collect()
    }

    /// The part of the bar that stands for a `tab`.
    pub(crate) fn header_of(&self, page: NodeId) -> Option<NodeId> {
        let tabs = self.tree.box_parent(page)?;
        let index = self.tabs_state(tabs)?.pages.iter().position(|other| *other == page)?;
        self.tree[self.tree[tabs].children[0]].children.get(index).copied()
    }

    /// What `value=` holds for a tab: its row's key if it is repeated, its place for a number, else its name.
    fn tab_value(&self, id: NodeId, pages: &[NodeId], index: usize) -> Value {
        match pages[index] {
            page if self.tree[page].scope != self.tree[id].scope => {
                self.row_scope(page).key.clone()
            }
            _ if self.template(id).value_type == Type::Number => Value::Number(index as f64),
            page => Value::Text(self.template(page).name.clone().unwrap_or_default()),
        }
    }

    fn show_tab(&mut self, id: NodeId, current: Option<NodeId>) {
        let Some(mut state) = self.tabs_state(id).cloned() else { return };
        let old = state.pages.iter().copied().find(|page| !self.tree[*page].concealed);
        for (index, page) in state.pages.iter().enumerate() {
            self.tree.conceal(*page, Some(*page) != current);
            let header = self.tree[self.tree[id].children[0]].children[index];
            [*page, header].into_iter().for_each(|node| {
                self.tree.set_state(node, States::SELECTED, Some(*page) == current)
            });
        }
        let Some(new) = current else { return };
        state.current = self.tree[new].identity;
        if let Some(old) = old.filter(|old| *old != new) {
            let seats = self.stacks[self.tree[id].screen].seats;
            if let Some(focus) = seats
                .iter()
                .filter_map(|seat| seat.node)
                .find(|focus| self.tree.is_within(*focus, old))
            {
                state.left_focus.retain(|(tab, _)| *tab != self.tree[old].identity);
                state.left_focus.push((self.tree[old].identity, self.tree[focus].identity));
            }
            let left = state.left_focus.iter().find(|(tab, _)| *tab == state.current);
            let resumed = left.and_then(|(_, focus)| {
                self.tree.descendants(new).find(|id| self.tree[*id].identity == *focus)
            });
            let (screen, gap) =
                (self.tree[id].screen, self.place_in_parent(resumed.unwrap_or(new)));
            for player in self.seated(screen) {
                // With no focus, the old tab had nothing to give it to.
                let focus = self.focus_of(screen, player);
                if focus.is_none_or(|focus| self.tree.is_within(focus, old)) {
                    let resumes = resumed.is_some() && self.keeps_focus(screen);
                    let seat = self.seat_mut(screen, player);
                    (seat.gap, seat.displaced, seat.resumes) = (gap, true, resumes);
                }
            }
            self.tree.reach_changed = true;
        }
        self.tree[id].state = WidgetState::Tabs(Box::new(state));
    }

    pub(crate) fn choose_tab(&mut self, id: NodeId, index: usize, player: Player) {
        let Some(pages) = self.tabs_state(id).map(|state| state.pages.clone()) else { return };
        let Some(page) = pages.get(index).copied().filter(|page| self.tree[*page].concealed) else {
            return;
        };
        let value = self.tab_value(id, &pages, index);
        self.show_tab(id, Some(page));
        self.write_value(id, value.clone());
        self.cue(Cue::Change, player);
        self.fire_with(id, Event::Change, player, &value);
    }

    /// `next-tab` or `previous-tab`: of the tabs around the focus, else of the screen's first.
    ///
    /// Tabs inside those go first, until they reach their end, so that a pad can get to every page.
    pub(crate) fn switch_tab(&mut self, screen: ScreenKey, player: Player, forward: bool) {
        let usable = |id: &NodeId| {
            let node = &self.tree[*id];
            node.is_a(Kind::Tabs) && node.shown && node.enabled && node.is_open_to(player)
        };
        let around = self
            .focus_of(screen, player)
            .and_then(|focus| self.tree.ancestors(focus).filter(usable).last());
        let Some(id) =
            around.or_else(|| self.tree.landmarks_of(screen).map(|(id, _)| id).find(usable))
        else {
            return;
        };
        let showing = self.tree.landmarks_of(screen).map(|(id, _)| id).filter(usable);
        let choice = showing
            .filter(|tabs| self.tree.is_within(*tabs, id))
            .filter_map(|tabs| Some((tabs, self.tab_beside(tabs, forward, tabs == id)?)))
            .min_by_key(|(tabs, _)| std::cmp::Reverse(self.tree[*tabs].depth));
        if let Some((tabs, index)) = choice {
            self.choose_tab(tabs, index, player);
        }
    }

    /// The place of the nearest tab after or before the current one that can be chosen.
    fn tab_beside(&self, id: NodeId, forward: bool, wraps: bool) -> Option<usize> {
        let pages = &self.tabs_state(id)?.pages;
        let (count, from) =
            (pages.len(), pages.iter().position(|page| !self.tree[*page].concealed).unwrap_or(0));
        (1..count)
            .map(|distance| if forward { from + distance } else { from + count - distance } % count)
            .filter(|index| wraps || (*index > from) == forward)
            .find(|index| {
                self.tree[pages[*index]].attributes.visible && self.tree[pages[*index]].enabled
            })
    }
}
