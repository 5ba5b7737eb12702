//! What a widget keeps when a reload builds it again.

use menuet_schema::limits;
use menuet_schema::model::{Value, Variable};
use rustc_hash::FxHashMap;

use crate::Menus;
use crate::focus::Seat;
use crate::stacks::ScreenKey;
use crate::tree::{NodeId, States};
use crate::widgets::WidgetState;

/// The old nodes stay in the tree, out of every queue, until the new ones have taken from them.
#[derive(Default)]
pub(crate) struct Carry {
    /// Each old widget by its identity.
    pub old: FxHashMap<u64, NodeId>,
    /// The values and declarations of each old row's locals, by the row's identity.
    pub row_locals: FxHashMap<u64, (Vec<Option<Value>>, Vec<Variable>)>,
    pub seats: Vec<(ScreenKey, [Seat; limits::PLAYERS])>,
    pub moved: FxHashMap<NodeId, NodeId>,
}

/// The values of `old` variables, in the places of `new` ones that have the same names and fit.
pub(super) fn carry_locals(
    values: &[Option<Value>],
    old: &[Variable],
    new: &[Variable],
) -> Vec<Option<Value>> {
    // Unnamed instances of one component have locals of one name, which go by their order.
    let mut by_name = FxHashMap::<&str, Vec<&Option<Value>>>::default();
    for (variable, value) in old.iter().zip(values).rev() {
        by_name.entry(&variable.name).or_default().push(value);
    }
    let carried = |variable: &Variable| {
        variable.admit(by_name.get_mut(&*variable.name)?.pop()?.clone()?).ok()
    };
    new.iter().map(carried).collect()
}

impl Menus {
    /// The node that `id` replaces, during a reload.
    pub(crate) fn carried_from(&self, id: NodeId) -> Option<NodeId> {
        let old = *self.carry.as_ref()?.old.get(&self.tree[id].identity)?;
        // A list may build rows after the old tree is freed.
        self.tree.get(old).filter(|old| old.kind == self.tree[id].kind).map(|_| old)
    }

    /// The locals that the row with this identity had before a reload.
    pub(crate) fn carried_row_locals(
        &self,
        identity: u64,
        declared: &[Variable],
    ) -> Option<Vec<Option<Value>>> {
        let (values, old) = self.carry.as_ref()?.row_locals.get(&identity)?;
        Some(carry_locals(values, old, declared))
    }

    /// The locals of the rows that `old` had out of view, as `new` declares them.
    fn carried_parked_rows(&self, old: NodeId, new: NodeId) -> FxHashMap<u64, Vec<Option<Value>>> {
        let (WidgetState::Repeater(old), Some(repeat)) =
            (&self.tree[old].state, &self.template(new).repeat)
        else {
            return FxHashMap::default();
        };
        let carried = |row: &u64| Some((*row, self.carried_row_locals(*row, &repeat.locals)?));
        old.parked.keys().filter_map(carried).collect()
    }

    pub(crate) fn carry_widget(&mut self, id: NodeId) {
        let Some(carry) = &mut self.carry else { return };
        // A widget whose kind changed keeps only its focus.
        carry.moved.extend(carry.old.get(&self.tree[id].identity).map(|old| (*old, id)));
        let Some(old) = self.carried_from(id) else { return };
        self.tree[id].scroll = self.tree[old].scroll;
        if let Some((old, new)) = self.rows_of(old).zip(self.rows_of(id)) {
            if let WidgetState::Rows(rows) = &self.tree[old].state {
                self.tree[new].state = WidgetState::Rows(rows.clone());
            }
            self.carry.as_mut().map(|carry| carry.moved.insert(old, new));
        }
        let parked = self.carried_parked_rows(old, id);
        match (std::mem::take(&mut self.tree[old].state), &mut self.tree.nodes[id].state) {
            (WidgetState::Repeater(old), WidgetState::Repeater(new)) => {
                (new.current, new.parked) = (old.current, parked);
                (new.sorted_by, new.is_players_order) = (old.sorted_by, old.is_players_order);
            }
            (state @ WidgetState::Menu(_), new) => {
                *new = state;
                self.tree[id].concealed = false;
            }
            (state @ WidgetState::Tabs(_), new) => *new = state,
            (WidgetState::Dropdown(mut open), new) => {
                // It builds its pop-up again when it is bound.
                open.popup = NodeId::default();
                *new = WidgetState::Dropdown(open);
                self.tree[id].own_states |= States::EDITING;
            }
            (
                state @ (WidgetState::Editing(_)
                | WidgetState::Adjusting(_)
                | WidgetState::Rebinding(_)),
                new,
            ) => {
                *new = state;
                self.tree[id].own_states =
                    self.tree[id].own_states | self.tree[old].own_states & States::EDITING;
            }
            _ => {}
        }
    }
}
