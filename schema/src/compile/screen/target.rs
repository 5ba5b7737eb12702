//! The widgets that properties, steps and `state()` name, found once their screen is whole.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::paths::segments;
use crate::Rule;
use crate::compile::checker::Checker;
use crate::compile::expression::Typed;
use crate::compile::report::Site;
use crate::model::{Expr, Id, Target, TargetId, Type, WidgetId};

/// A path, and the namespace that it is written in.
type Mention = (usize, SmolStr);

/// The type of each `state('…').row`.
pub(super) type RowTypes = FxHashMap<Mention, Type>;

#[derive(Default)]
pub(super) struct Targets {
    /// By [`TargetId`].
    mentions: Vec<(Mention, Site)>,
    row_types: RowTypes,
    read_rows: Vec<TargetId>,
    /// The states that decide whether a widget, or a row of it, is there to have a state.
    conditions: Vec<Condition>,
}

struct Condition {
    widget: WidgetId,
    property: &'static str,
    site: Site,
    reads: TargetId,
}

impl Targets {
    pub fn knowing(row_types: RowTypes) -> Self {
        Self { row_types, ..Self::default() }
    }
}

impl Checker<'_> {
    /// Declares a widget's or an instance's name.
    pub(super) fn claim(
        &mut self,
        namespace: usize,
        name: &SmolStr,
        site: Site,
        widget: Option<WidgetId>,
    ) {
        self.note_claim(name, site, widget);
        if let Err(first) = self.build.paths.claim(namespace, name, site, widget) {
            self.report.duplicate(site, "a widget", name, first);
        }
    }

    /// The widget at `path`, which may be written later.
    pub(in crate::compile) fn target(&mut self, path: &str, site: Site) -> Option<TargetId> {
        if self.build.locals.is_empty() {
            self.report
                .error(
                    Rule::UnknownName,
                    site,
                    format!("`{path}` means no widget outside a screen or component"),
                )
                .help("set this on the widget, or use a state such as `focused { … }`");
            return None;
        }
        let mentions = &mut self.build.targets.mentions;
        mentions.push(((self.scope.namespace, path.into()), site));
        Some(Id::new(mentions.len() - 1))
    }

    /// The type of the rows of `target`, or any type until its screen has been built once.
    pub(in crate::compile) fn row_type_of(&mut self, target: TargetId) -> Type {
        let targets = &mut self.build.targets;
        targets.read_rows.push(target);
        targets.row_types.get(&targets.mentions[target.index()].0).cloned().unwrap_or_default()
    }

    /// Notes that `value` must not depend on the state of `widget`.
    pub(super) fn note_condition(
        &mut self,
        widget: WidgetId,
        property: &'static str,
        value: &Typed,
    ) {
        value.expr.walk(&mut |expr| {
            if let Expr::State(reads, _) = *expr {
                self.build.targets.conditions.push(Condition {
                    widget,
                    property,
                    site: value.site,
                    reads,
                });
            }
        });
    }

    /// Finds each target. Gives the types of rows, if more is now known of them.
    pub(super) fn resolve_targets(&mut self) -> Option<RowTypes> {
        let Targets { mentions, row_types, read_rows, conditions } =
            std::mem::take(&mut self.build.targets);
        let found: Vec<_> =
            mentions.iter().map(|(mention, site)| self.resolve(mention, *site)).collect();
        let ends = found.iter().map(|target| target.as_ref().map(|target| target.widget));
        self.note_paths(
            mentions.iter().zip(ends).map(|(((_, path), at), end)| (&**path, *at, end)),
        );
        let widget = |target: TargetId| found[target.index()].as_ref().map(|target| target.widget);
        for Condition { property, site, .. } in
            conditions.iter().filter(|c| widget(c.reads) == Some(c.widget))
        {
            self.report
                .error(
                    Rule::Cycle,
                    *site,
                    format!("`{property}` depends on the state of its own widget"),
                )
                .help("keep what it depends on in data, and `set` that from a handler");
        }
        let mut types = RowTypes::default();
        for target in read_rows {
            let (mention, site) = &mentions[target.index()];
            match widget(target).map(|widget| self.build.rows.get(&widget)) {
                Some(Some(row)) => _ = types.insert(mention.clone(), row.ty.clone()),
                Some(None) => {
                    let message = format!(
                        "`{}` has no `.row`: it is no `each`, `list` or `table`",
                        mention.1
                    );
                    self.report.error(Rule::WrongType, *site, message);
                }
                None => {}
            }
        }
        self.build.screen.targets = found;
        (types != row_types).then_some(types)
    }

    fn resolve(&mut self, (namespace, path): &Mention, site: Site) -> Option<Target> {
        let names = segments(path);
        if names.len() > 1 && !self.scan(self.build.rows.len(), site) {
            return None;
        }
        let paths = &self.build.paths;
        // A name may itself hold dots.
        let near = |space| paths.follow(space, &names).or_else(|| paths.follow(space, &[path]));
        if let Some(target) = paths.outwards(*namespace).find_map(near) {
            return Some(target);
        }
        if self.build.is_fragment
            || self.build.is_cut_short
            || !self.spend(self.build.paths.breadth(), site)
        {
            return None;
        }
        let mut anywhere = self.build.paths.anywhere(&names);
        match anywhere.next() {
            None if names.iter().any(|name| self.build.removed_by_overlays.contains(*name)) => {
                return None;
            }
            Some(first) if anywhere.all(|other| other.widget == first.widget) => {
                return Some(first);
            }
            Some(_) => self
                .report
                .error(
                    Rule::UnknownName,
                    site,
                    format!("`{path}` could be more than one widget of this screen"),
                )
                .help("start the path with the name of its list, or the `as=` of its component"),
            None => self
                .report
                .unknown(site, "widget on this screen called", path)
                .suggest(path, self.build.paths.names()),
        };
        None
    }
}
