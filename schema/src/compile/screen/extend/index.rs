//! Finds the nodes that edits name, before any screen is built.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::{Located, Route};
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::document::Author;
use crate::compile::screen::extent::{Survey, slot_name};
use crate::compile::screen::instance::root_of;
use crate::compile::screen::member::Member;
use crate::compile::screen::paths::segments;
use crate::language::{Content, Kind};
use crate::limits;

/// What indexing one node costs.
const NODE_TERMS: usize = 4;

/// A node, and how it is reached from the declaration that is extended.
#[derive(Clone)]
pub(super) struct Spot<'a> {
    pub holder: Located<'a>,
    pub written: Located<'a>,
    pub route: Route,
}

/// What the nodes around a node make of it.
#[derive(Clone, Default)]
struct Surroundings {
    /// The named instances and lists around it, which its path starts with.
    prefix: Vec<SmolStr>,
    /// How many instances and lists are around it, named or not.
    namespaces: usize,
    depth: usize,
    /// The layer that is being applied removes it. Its other edits may still name it.
    is_removed: bool,
}

struct Entry<'a> {
    spot: Spot<'a>,
    name: Option<SmolStr>,
    around: Surroundings,
}

/// The nodes of one screen or component with its components written out, in tree order.
#[derive(Default)]
pub(super) struct Index<'a> {
    entries: Vec<Entry<'a>>,
    by_name: FxHashMap<SmolStr, Vec<usize>>,
}

pub(super) enum Found {
    Nothing,
    One(usize),
    Several,
}

impl<'a> Index<'a> {
    pub fn spot(&self, entry: usize) -> &Spot<'a> {
        &self.entries[entry].spot
    }

    pub fn names(&self) -> impl Iterator<Item = &SmolStr> {
        self.entries.iter().filter_map(|entry| entry.name.as_ref())
    }

    /// The name of an entry, and those inside it.
    pub fn names_from(&self, entry: usize) -> Rc<[SmolStr]> {
        let depth = self.entries[entry].around.depth;
        let inside = self.entries[entry + 1..].iter().take_while(|next| next.around.depth > depth);
        inside.chain([&self.entries[entry]]).filter_map(|entry| entry.name.clone()).collect()
    }

    /// The widget at `path`, which may leave out leading parts, and how many were compared.
    pub fn find(&self, path: &str) -> (Found, usize) {
        // A name may itself hold dots.
        let names = if self.by_name.contains_key(path) { vec![path] } else { segments(path) };
        let Some((name, prefix)) = names.split_last() else { return (Found::Nothing, 0) };
        let alike = self.by_name.get(*name).map_or(&[][..], Vec::as_slice);
        let rank = |&entry: &usize| {
            let Entry { spot, around, .. } = &self.entries[entry];
            let left_out = around.prefix.len().checked_sub(prefix.len())?;
            let distance = if left_out == 0 { around.namespaces } else { usize::MAX };
            // The widget that shows a field may have the field's name.
            let is_no_field = Member::of(spot.written.node) != Member::Widget(Kind::Field);
            (around.prefix[left_out..] == *prefix)
                .then_some(((distance, around.is_removed, is_no_field), entry))
        };
        let mut ranked: Vec<_> = alike.iter().filter_map(rank).collect();
        ranked.sort_unstable();
        let prefix_of = |entry: usize| &self.entries[entry].around.prefix;
        let found = match ranked[..] {
            [] => Found::Nothing,
            [(best, _), (next, _), ..] if best == next => Found::Several,
            [((best, ..), one), ((next, ..), other), ..]
                if best == next && prefix_of(one) != prefix_of(other) =>
            {
                Found::Several
            }
            [(_, entry), ..] => Found::One(entry),
        };
        (found, alike.len())
    }
}

impl<'a> Checker<'a> {
    /// Indexes `declaration` as the layers before `author`, and its edits so far, leave it.
    pub(super) fn index_nodes(&mut self, declaration: Located<'a>, author: Author) -> Index<'a> {
        let (mut index, mut waiting) = (Index::default(), Vec::new());
        self.queue_children(declaration, &[].into(), &Default::default(), author, &mut waiting);
        while let Some(entry) = waiting.pop().filter(|_| !self.report.is_closed) {
            let Entry { spot: Spot { written, route, .. }, name, around } = &entry;
            let member = Member::of(written.node);
            let here = Surroundings { depth: around.depth + 1, ..around.clone() };
            let inner = || Surroundings {
                prefix: here.prefix.iter().chain(name).cloned().collect(),
                namespaces: here.namespaces + 1,
                ..here
            };
            let is_cycle = route.len() >= limits::NESTING || route.contains(&written.site());
            if let Some(component) = self.used_by(*written).filter(|_| !is_cycle) {
                let route = [&[written.site()], &route[..]].concat();
                self.queue_children(component, &route, &inner(), author, &mut waiting);
            }
            let has_own_names = matches!(member, Member::Widget(kind)
                if kind.repeats() || kind.info().content == Content::Only(Kind::Item));
            let inside = if has_own_names { inner() } else { here };
            self.queue_children(*written, route, &inside, author, &mut waiting);
            if let Some(name) = name {
                index.by_name.entry(name.clone()).or_default().push(index.entries.len());
            }
            index.entries.push(entry);
        }
        index
    }

    fn queue_children(
        &mut self,
        holder: Located<'a>,
        route: &Route,
        around: &Surroundings,
        author: Author,
        waiting: &mut Vec<Entry<'a>>,
    ) {
        let count = self.extensions.cost(holder).unwrap_or(holder.node.children.len());
        if !self.spend(count * NODE_TERMS, holder.site()) {
            return;
        }
        for child in self.extensions.children(holder, route).into_iter().rev() {
            let name = match Member::of(child.node()) {
                _ if child.removals.iter().any(|removal| removal.author < author) => continue,
                Member::Widget(_) | Member::Unknown => child.node().title(),
                Member::Use => child.node().property("as").and_then(|name| name.word()),
                Member::Slot | Member::Into => None,
                _ => continue,
            };
            let is_removed = around.is_removed || !child.removals.is_empty();
            let spot = Spot { holder, written: child.written, route: route.clone() };
            waiting.push(Entry {
                spot,
                name,
                around: Surroundings { is_removed, ..around.clone() },
            });
        }
    }

    /// The component that `written` uses, if it is a `use`.
    fn used_by(&self, written: Located) -> Option<Located<'a>> {
        let name = (Member::of(written.node) == Member::Use).then(|| written.node.title())??;
        Some(self.declarations.of(Space::Component).get(&name)?.located())
    }

    /// The node that takes what is inserted into `holder`, and the route to it.
    ///
    /// That of an instance goes in its slot, or with none in its component's root.
    pub(super) fn inside(
        &mut self,
        mut holder: Located<'a>,
        mut route: Route,
    ) -> (Located<'a>, Route) {
        for _ in 0..limits::NESTING {
            let Some(component) = self.used_by(holder) else { break };
            let survey = Survey::of(component, &self.extensions);
            if survey.slots.iter().any(|slot| slot_name(slot.node).is_empty())
                || !self.spend(survey.extent.widgets, holder.site())
            {
                break;
            }
            route.insert(0, holder.site());
            holder =
                Located { node: root_of(component.node).unwrap_or(component.node), ..component };
        }
        (holder, route)
    }
}
