//! Carries out each layer's edits.

use rustc_hash::FxHashMap;

use super::edit::{Edit, Operation, Position};
use super::index::{Found, Index, Spot};
use super::{Child, Extensions, Located, Patch, Removal, Route, own_children};
use crate::Rule;
use crate::compile::checker::Checker;
use crate::compile::report::Site;
use crate::compile::screen::instance::root_of;
use crate::compile::screen::member::Member;

/// What looking for one edit's target costs.
const SEARCH_TERMS: usize = 32;

/// The index of each declaration that an edit has asked about.
type Indexes<'a> = FxHashMap<Site, Index<'a>>;

impl<'a> Extensions<'a> {
    fn children_mut(&mut self, holder: Located<'a>) -> &mut Vec<Child<'a>> {
        self.children.entry(holder.site()).or_insert_with(|| own_children(holder).collect())
    }
}

impl<'a> Checker<'a> {
    pub(in crate::compile) fn apply_extensions(&mut self) {
        let (documents, written) = (self.documents, self.extensions.written.clone());
        for layer in written.chunk_by(|a, b| documents[a.file].author == documents[b.file].author) {
            let edits = layer.iter().flat_map(|extension| self.read_extension(*extension));
            let (mut patches, mut waiting): (Vec<_>, Vec<_>) =
                edits.partition(|edit| edit.operation == Operation::Patch);
            // An edit may name what any other of its layer inserts, in whichever file.
            let mut indexes = loop {
                let (mut indexes, before) = (Indexes::default(), waiting.len());
                waiting.retain(|edit| !self.try_edit(edit, &mut indexes));
                if waiting.len() == before {
                    break indexes;
                }
            };
            patches.retain(|edit| !self.try_edit(edit, &mut indexes));
            for edit in waiting.iter().chain(&patches) {
                self.report_missed(edit, &indexes);
            }
        }
    }

    /// Carries out `edit`, if its target is there.
    fn try_edit(&mut self, edit: &Edit<'a>, indexes: &mut Indexes<'a>) -> bool {
        let (extended, author) = (edit.extended.located(), self.author(edit.written.file));
        let index =
            indexes.entry(extended.site()).or_insert_with(|| self.index_nodes(extended, author));
        let (found, compared) = index.find(&edit.target.0);
        let is_done = match found {
            _ if !self.spend(SEARCH_TERMS + compared, edit.target.1) => false,
            Found::One(entry) => {
                let names = (edit.operation == Operation::Remove).then(|| index.names_from(entry));
                let spot = index.spot(entry);
                self.note_edit(&edit.target, spot.written.file, spot.written.node);
                match names {
                    Some(names) => self.change(spot, |child| {
                        child.removals.push(Removal { author, route: spot.route.clone(), names })
                    }),
                    None => self.add_at(edit, spot),
                }
                true
            }
            Found::Nothing => edit.target.0 == edit.extended.name && self.edit_whole(edit),
            Found::Several => false,
        };
        if is_done {
            self.extensions.applied.entry(extended.site()).or_default().push(edit.written);
        }
        is_done
    }

    /// Carries out an edit that names the screen or component itself, if it is one that can.
    fn edit_whole(&mut self, edit: &Edit<'a>) -> bool {
        let whole = edit.extended.located();
        let is_screen = whole.node.name == "screen";
        match (edit.operation, root_of(whole.node).filter(|_| !is_screen)) {
            (Operation::Patch | Operation::Insert(Position::Into), Some(node)) => {
                let written = Located { node, ..whole };
                self.add_at(edit, &Spot { holder: whole, written, route: Route::new() });
            }
            (Operation::Insert(Position::Into), None) => {
                self.insert(edit, whole, &Route::new(), usize::MAX)
            }
            (Operation::Patch, None) if is_screen => {
                let patch = Patch { written: edit.written, route: Route::new() };
                self.extensions.screen_patches.entry(whole.site()).or_default().push(patch);
            }
            _ => return false,
        }
        true
    }

    /// Carries out an `insert` or a `patch`.
    fn add_at(&mut self, edit: &Edit<'a>, spot: &Spot<'a>) {
        match edit.operation {
            Operation::Insert(Position::Into) => {
                let (holder, route) = self.inside(spot.written, spot.route.clone());
                self.insert(edit, holder, &route, usize::MAX);
            }
            Operation::Insert(position) => {
                let place = self.place_of(spot) + usize::from(position == Position::After);
                self.insert(edit, spot.holder, &spot.route, place);
            }
            _ => self.change(spot, |child| {
                child.patches.push(Patch { written: edit.written, route: spot.route.clone() })
            }),
        }
    }

    fn place_of(&mut self, spot: &Spot<'a>) -> usize {
        let children = self.extensions.children_mut(spot.holder);
        let place = children.iter().take_while(|child| child.written.site() != spot.written.site());
        let place = place.count();
        self.scan(place, spot.written.site());
        place
    }

    fn change(&mut self, spot: &Spot<'a>, change: impl FnOnce(&mut Child<'a>)) {
        let place = self.place_of(spot);
        self.extensions.children_mut(spot.holder).get_mut(place).map(change);
    }

    /// Adds the widgets of `edit` to the children of `holder`, at `place` or else at their end.
    fn insert(&mut self, edit: &Edit<'a>, holder: Located<'a>, route: &Route, place: usize) {
        let inserted = own_children(edit.written)
            .filter(|child| !Member::of(child.node()).is_attachment())
            .map(|child| Child { insert: Some(edit.written.node), route: route.clone(), ..child });
        let children = self.extensions.children_mut(holder);
        let (place, moved) = (place.min(children.len()), children.len().saturating_sub(place));
        children.splice(place..place, inserted);
        self.scan(moved, edit.target.1);
    }

    /// In an overlay it is only a warning, since another may have changed what it names.
    fn report_missed(&mut self, edit: &Edit, indexes: &Indexes) {
        let Some(index) = indexes.get(&edit.extended.located().site()) else { return };
        let ((path, site), name) = (&edit.target, &edit.extended.name);
        let is_overlay = self.author(site.file).is_overlay();
        match index.find(path).0 {
            Found::Several => {
                let message = format!("`{path}` could be more than one widget of `{name}`");
                self.report
                    .error(Rule::UnknownName, *site, message)
                    .help("start the path with the name of its list, or the `as=` of its component")
            }
            _ => self
                .report
                .unknown(*site, &format!("widget in `{name}` called"), path)
                .suggest(path, index.names()),
        }
        .warning_if(is_overlay);
    }
}
