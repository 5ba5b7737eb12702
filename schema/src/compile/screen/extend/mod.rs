//! `extend`: changes to a screen or component that is declared elsewhere.
//!
//! No file's nodes are rewritten. A node whose children change gets a list of them here, in which
//! each knows its own file, and screens are built from those lists.

mod apply;
mod edit;
mod index;

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::instance::{Piece, PieceRole, Root};
use super::widget::Host;
use crate::compile::checker::Checker;
use crate::compile::document::Author;
use crate::compile::expression::Scope;
use crate::compile::report::Site;
use crate::syntax::Node;

/// A node, and the file that it is written in.
#[derive(Clone, Copy)]
pub(in crate::compile) struct Located<'a> {
    pub file: usize,
    pub node: &'a Node,
}

impl Located<'_> {
    pub fn site(self) -> Site {
        Site { file: self.file, span: self.node.name_span }
    }
}

/// The `use`s that lead from what is extended to a node, innermost first. A change to a node of a
/// component holds only in the instances that its route leads to.
type Route = Vec<Site>;

#[derive(Clone)]
pub(super) struct Patch<'a> {
    pub written: Located<'a>,
    route: Route,
}

impl<'a> Patch<'a> {
    /// Whether it is for one instance of a component, and so outranks that instance's `use`.
    pub fn is_from_outside(&self) -> bool {
        !self.route.is_empty()
    }

    /// The patch, as if it were written in `scope`.
    pub fn piece(&self, scope: &Scope, role: PieceRole) -> Piece<'a> {
        let Located { file, node } = self.written;
        Piece { node, scope: Scope { file, ..scope.clone() }, role }
    }
}

#[derive(Clone)]
struct Removal {
    author: Author,
    route: Route,
    /// Of the widget and all inside it.
    names: Rc<[SmolStr]>,
}

/// One of a node's children: its own, or one that is inserted.
#[derive(Clone)]
pub(super) struct Child<'a> {
    pub written: Located<'a>,
    /// The `insert` that holds it.
    pub insert: Option<&'a Node>,
    route: Route,
    patches: Vec<Patch<'a>>,
    removals: Vec<Removal>,
}

impl<'a> Child<'a> {
    fn own(file: usize, node: &'a Node) -> Self {
        let (route, patches, removals) = Default::default();
        Self { written: Located { file, node }, insert: None, route, patches, removals }
    }

    pub fn node(&self) -> &'a Node {
        self.written.node
    }
}

#[derive(Default)]
pub(in crate::compile) struct Extensions<'a> {
    /// Each `extend`, in the order of the layers.
    pub written: Vec<Located<'a>>,
    /// The children of each node that has any changed.
    children: FxHashMap<Site, Vec<Child<'a>>>,
    /// The patches of each screen's own properties and handlers.
    screen_patches: FxHashMap<Site, Vec<Patch<'a>>>,
    /// The edits that took effect in each screen and component.
    applied: FxHashMap<Site, Vec<Located<'a>>>,
}

impl<'a> Extensions<'a> {
    /// The edits that took effect in a screen or component.
    pub(super) fn of(&self, declaration: Located) -> &[Located<'a>] {
        self.applied.get(&declaration.site()).map_or(&[], Vec::as_slice)
    }

    pub(super) fn patches_of(&self, screen: Located) -> Vec<Patch<'a>> {
        self.screen_patches.get(&screen.site()).cloned().unwrap_or_default()
    }

    /// The children of `holder` in the instance that `route` leads to, removed ones included.
    fn children(&self, holder: Located<'a>, route: &[Site]) -> Vec<Child<'a>> {
        let Some(children) = self.children.get(&holder.site()) else {
            return own_children(holder).collect();
        };
        let mut children = children.clone();
        children.retain(|child| route.starts_with(&child.route));
        for child in &mut children {
            child.patches.retain(|patch| route.starts_with(&patch.route));
            child.removals.retain(|removal| route.starts_with(&removal.route));
        }
        children
    }

    /// What reading the changes to the children of `holder` costs.
    fn cost(&self, holder: Located) -> Option<usize> {
        let cost = |child: &Child| 1 + child.patches.len() + child.removals.len();
        Some(self.children.get(&holder.site())?.iter().map(cost).sum())
    }
}

fn own_children(holder: Located<'_>) -> impl Iterator<Item = Child<'_>> {
    holder.node.children.iter().map(move |node| Child::own(holder.file, node))
}

impl<'a> Checker<'a> {
    /// The children of `node`, which is in the text being read, as every `extend` leaves them.
    pub(super) fn children(&mut self, node: &'a Node) -> impl Iterator<Item = Child<'a>> + use<'a> {
        let holder = Located { file: self.scope.file, node };
        let changed = self.extensions.cost(holder).map(|cost| self.changed_children(holder, cost));
        let own = changed.is_none().then(|| own_children(holder));
        own.into_iter().flatten().chain(changed.into_iter().flatten())
    }

    fn changed_children(&mut self, holder: Located<'a>, cost: usize) -> Vec<Child<'a>> {
        if !self.spend(cost, holder.site()) {
            return Vec::new();
        }
        let instances = &self.build.instances;
        let around = std::iter::successors(self.scope.instance, |inner| instances[*inner].outer);
        let route: Route = around.map(|instance| instances[instance].site).collect();
        let mut children = self.extensions.children(holder, &route);
        for removal in children.iter().flat_map(|child| &child.removals) {
            if removal.author.is_overlay() && self.spend(removal.names.len(), holder.site()) {
                self.build.removed_by_overlays.extend(removal.names.iter().cloned());
            }
        }
        children.retain(|child| child.removals.is_empty());
        children
    }

    /// Builds the widgets that `child` stands for.
    pub(super) fn child(&mut self, child: &Child<'a>, host: Host, root: &Root<'a>) {
        self.as_child(child, root, |checker, root| checker.member(child.node(), host, root));
    }

    /// Runs `build` in the file of `child`, with its patches added to `root`.
    pub(super) fn as_child(
        &mut self,
        child: &Child<'a>,
        root: &Root<'a>,
        build: impl FnOnce(&mut Self, &Root<'a>),
    ) {
        let outer = (self.scope.file, self.scope.frame);
        self.scope.file = child.written.file;
        if let Some(insert) = child.insert
            && self.scan(insert.children.len(), child.written.site())
        {
            self.declare_lets(insert);
        }
        match child.patches.is_empty() {
            true => build(self, root),
            false => build(self, &Root { patches: child.patches.clone(), ..root.clone() }),
        }
        (self.scope.file, self.scope.frame) = outer;
    }
}
