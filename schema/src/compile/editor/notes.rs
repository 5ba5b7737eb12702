//! What the compiler notes of names as it resolves them, if an editor asked.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{SmolStr, format_smolstr};

use super::offers::Offers;
use super::symbol::{Category, Mention, Symbol};
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::report::Site;
use crate::language::{Content, Kind};
use crate::model::{Label, RowType, Type, WidgetId};
use crate::syntax::Node;

/// A widget's search for its message, by its name.
#[derive(Debug)]
pub(super) struct Search {
    /// In the order that they are tried.
    pub keys: Vec<SmolStr>,
    /// The one that is a message.
    pub found: Option<usize>,
}

#[derive(Default)]
pub(in crate::compile) struct Notes {
    /// In the order found, each once.
    pub(super) mentions: Vec<Mention>,
    seen: FxHashSet<Mention>,
    pub(super) types: FxHashMap<Symbol, Type>,
    pub(super) searches: Vec<Search>,
    /// Where the fields of each shape are declared, by its address, which holding it keeps unique.
    shapes: FxHashMap<usize, (Arc<RowType>, Vec<Site>)>,
    /// The widgets and instances of the screen being built.
    claims: FxHashMap<SmolStr, Vec<(Site, Option<WidgetId>)>>,
    /// Present while a completion is worked out.
    pub(super) offers: Option<Offers>,
}

impl Notes {
    pub(super) fn add(&mut self, mention: Mention) {
        if self.seen.insert(mention.clone()) {
            self.mentions.push(mention);
        }
    }

    pub(super) fn field(&self, shape: &RowType, name: &str) -> Option<Symbol> {
        let (_, sites) = self.shapes.get(&std::ptr::from_ref(shape).addr())?;
        Some(Symbol::local(Category::Value, name, sites[shape.position(name)?]))
    }
}

impl Checker<'_> {
    fn mention(&mut self, site: Site, symbol: Symbol, declares: bool) {
        let Some(notes) = &mut self.notes else { return };
        match &mut notes.offers {
            Some(offers) => offers.expect(&symbol),
            None => {
                let mention = Mention::within(&self.documents[site.file].file.text, site, symbol);
                notes.add(Mention { declares, ..mention });
            }
        }
    }

    /// Notes that the text at `site` asks for `name`, declared or not.
    pub(in crate::compile) fn note(&mut self, of: impl Into<Category>, name: &str, site: Site) {
        if self.notes.is_some() {
            self.mention(site, Symbol::global(of, name), false);
        }
    }

    /// Notes a use of `$name`, which is declared at `local` unless it is shared.
    pub(in crate::compile) fn note_data(&mut self, name: &str, site: Site) {
        if self.notes.is_some() {
            let symbol = match self.local_site(name) {
                Some(home) => Symbol::local(Category::Value, name, home),
                None => Symbol::global(Space::Data, name),
            };
            self.mention(site, symbol, false);
        }
    }

    /// Notes that `site` declares a value.
    pub(in crate::compile) fn note_value(&mut self, name: &str, site: Site, ty: &Type) {
        if let Some(notes) = &mut self.notes {
            let symbol = Symbol::local(Category::Value, name, site);
            notes.types.insert(symbol.clone(), ty.clone());
            self.mention(site, symbol, true);
        }
    }

    /// Notes the declarations that make up `shape`.
    pub(in crate::compile) fn note_shape(&mut self, shape: &Arc<RowType>, written: &[Site]) {
        let Some(notes) = &mut self.notes else { return };
        notes.shapes.insert(Arc::as_ptr(shape).addr(), (shape.clone(), written.to_vec()));
        for (field, site) in shape.fields.iter().zip(written) {
            self.note_value(&field.name, *site, &field.ty);
        }
    }

    /// Notes that the text at `site` asks for a field, a parameter or an argument.
    pub(in crate::compile) fn note_field(&mut self, shape: &RowType, name: &str, site: Site) {
        let Some(notes) = &mut self.notes else { return };
        if let Some(offers) = &mut notes.offers {
            offers.fields(shape, name);
        } else if let Some(symbol) = notes.field(shape, name) {
            self.mention(site, symbol, false);
        }
    }

    /// Notes that `site` names a widget, or with none an instance of a component.
    pub(in crate::compile) fn note_claim(&mut self, name: &str, site: Site, id: Option<WidgetId>) {
        if let Some(notes) = &mut self.notes {
            notes.claims.entry(name.into()).or_default().push((site, id));
            self.mention(site, Symbol::local(Category::Widget, name, site), true);
        }
    }

    /// Notes each name in the paths of the screen just built, given the widgets that they end at.
    pub(in crate::compile) fn note_paths<'p>(
        &mut self,
        paths: impl Iterator<Item = (&'p str, Site, Option<WidgetId>)>,
    ) {
        let Some(notes) = &mut self.notes else { return };
        let claims = std::mem::take(&mut notes.claims);
        for (path, site, widget) in paths {
            for name in path.split('.') {
                self.note_offered_widgets(name, claims.keys());
                let Some(claims) = claims.get(name) else { continue };
                let last = claims.iter().find(|(_, id)| id.is_some() && *id == widget);
                let only = claims.first().filter(|(first, _)| claims.iter().all(|c| c.0 == *first));
                if let Some((home, _)) = last.or(only) {
                    self.mention(site, Symbol::local(Category::Widget, name, *home), false);
                }
            }
        }
    }

    /// Notes that the `path` of an edit in an `extend` ends at `node`, which is in `file`.
    pub(in crate::compile) fn note_edit(
        &mut self,
        (path, site): &(SmolStr, Site),
        file: usize,
        node: &Node,
    ) {
        if self.notes.is_none() {
            return;
        }
        let name = path.rsplit('.').next().unwrap_or_default();
        let written =
            if node.name == "use" { node.property("as") } else { node.arguments().next() };
        if let Some(home) = written.filter(|it| it.word().is_some_and(|word| word == name)) {
            let home = Site { file, span: home.span };
            self.mention(*site, Symbol::local(Category::Widget, name, home), false);
        }
    }

    /// Notes the messages that a widget finds by its name: its label or hint, and its choices.
    pub(in crate::compile) fn note_searches(&mut self, id: WidgetId, node: &Node) {
        if self.notes.is_none() {
            return;
        }
        let (widgets, widget) = (&self.build.screen.widgets, &self.build.screen[id]);
        let site = self.at(node.arguments().next().map_or(node.name_span, |name| name.span));
        let mut choices = Vec::new();
        if widget.kind.info().content == Content::Only(Kind::Item) {
            let items = widget.children.iter().map(|item| &widgets[item.index()].attributes.value);
            choices.extend(items.flatten().map(|value| value.to_text()));
            if let (Type::Choice(words), []) = (&widget.value_type, &widget.children[..]) {
                choices.extend(words.iter().cloned());
            }
        }
        let is_named = widget.label == Label::Named || widget.kind.info().focusable;
        let own = is_named.then(|| widget.keys.clone());
        let for_choice = |choice: SmolStr| {
            let scoped = widget.keys.iter().map(|key| format_smolstr!("{key}-{choice}"));
            scoped.chain([choice.clone()]).collect()
        };
        let searches: Vec<Vec<SmolStr>> =
            own.into_iter().chain(choices.into_iter().map(for_choice)).collect();
        let Some(notes) = &mut self.notes else { return };
        for keys in searches {
            let is_message = |key: &SmolStr| self.project.locales.variables(key).next().is_some();
            let found = keys.iter().position(is_message);
            if let Some(found) = found {
                let symbol = Symbol::global(Category::Message, &keys[found]);
                notes.add(Mention { site, symbol, declares: false, is_spelled: false });
            }
            notes.searches.push(Search { keys, found });
        }
    }
}
