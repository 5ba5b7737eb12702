//! Which nodes read which data.

use menuet_schema::language::UiValue;
use menuet_schema::model::{Expr, Id, Place, Variable};
use rustc_hash::FxHashMap;
use slotmap::SlotMap;
use smallvec::SmallVec;

use super::{Dirty, NodeId, Scope, ScopeId, Tree};
use crate::stacks::ScreenKey;

/// Something that a node can depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Shared(Id<Variable>),
    Local(ScopeId, u32),
    Row(ScopeId),
    Index(ScopeId),
    Ui(UiValue),
    /// Which screens are open.
    Screens,
    /// The state of any widget of this screen.
    States(ScreenKey),
    /// Hotkeys' bindings, and the devices that they are shown for.
    Bindings,
    /// An image arrived, changed or failed.
    Images,
}

/// The nodes that read one topic.
pub(super) type Audience = SmallVec<NodeId, 3>;

/// The readers of each topic but a row, whose scope holds them.
#[derive(Debug, Default)]
pub(crate) struct Readers(FxHashMap<Topic, Audience>);

impl Readers {
    fn of<'a>(&'a self, topic: Topic, scopes: &'a SlotMap<ScopeId, Scope>) -> &'a [NodeId] {
        let readers = match topic {
            Topic::Row(scope) => scopes.get(scope).map(|scope| &scope.row_readers),
            _ => self.0.get(&topic),
        };
        readers.map_or(&[], |readers| readers)
    }
}

impl Tree {
    pub fn subscribe(&mut self, id: NodeId, topic: Topic) {
        let readers = match topic {
            Topic::Row(scope) => &mut self.scopes[scope].row_readers,
            _ => self.readers.0.entry(topic).or_default(),
        };
        if readers.last() == Some(&id) {
            return;
        }
        // Dead and repeated readers are dropped before the list grows, which keeps it level.
        if readers.len() == readers.capacity() && readers.len() >= 16 {
            readers.retain(|id| self.nodes.contains_key(*id));
            readers.sort_unstable();
            readers.dedup();
            readers.reserve(readers.len());
        }
        readers.push(id);
    }

    /// Makes `id` bind again whenever anything that `expr` reads changes.
    pub fn subscribe_to(&mut self, id: NodeId, expr: &Expr) {
        let (screen, scope) = (self[id].screen, self[id].scope);
        expr.walk(&mut |expr| {
            let at = |depth| self.scope_at(scope, depth).map(|(id, _)| id);
            let topic = match *expr {
                Expr::Data(Place::Shared(variable)) => Some(Topic::Shared(variable)),
                Expr::Data(Place::Local { depth, slot }) => {
                    at(depth).map(|scope| Topic::Local(scope, slot))
                }
                Expr::Row(depth) => at(depth).map(Topic::Row),
                Expr::Index(depth) => at(depth).map(Topic::Index),
                Expr::Ui(UiValue::Depth | UiValue::Closable) | Expr::IsOpen(_) => {
                    Some(Topic::Screens)
                }
                Expr::Ui(value) => Some(Topic::Ui(value)),
                Expr::Changed(_) => Some(Topic::Ui(UiValue::Dirty)),
                Expr::State(..) => Some(Topic::States(screen)),
                _ => None,
            };
            if let Some(topic) = topic {
                self.subscribe(id, topic);
            }
        });
    }

    /// Says that `topic` changed.
    pub fn announce(&mut self, topic: Topic) {
        for id in self.readers.of(topic, &self.scopes) {
            if let Some(node) =
                self.nodes.get_mut(*id).filter(|node| !node.dirty.contains(Dirty::BIND))
            {
                node.dirty |= Dirty::BIND;
                self.to_bind.push(*id);
            }
        }
    }

    pub fn readers_of(&self, topic: Topic) -> Vec<NodeId> {
        let readers = self.readers.of(topic, &self.scopes).iter().copied();
        readers.filter(|id| self.nodes.contains_key(*id)).collect()
    }

    pub fn forget(&mut self, topic: Topic) {
        self.readers.0.remove(&topic);
    }

    pub fn remove_scope(&mut self, id: ScopeId) {
        let Some(scope) = self.scopes.remove(id) else { return };
        let locals = (0..scope.locals.len() as u32).map(|slot| Topic::Local(id, slot));
        locals.chain([Topic::Index(id)]).for_each(|topic| self.forget(topic));
    }
}
