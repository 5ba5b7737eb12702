//! Builds each screen, and checks the components that no screen uses.

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{SmolStr, format_smolstr};

use super::instance::{Instance, Root, is_no_variables};
use super::paths::Paths;
use super::repeat::RowName;
use super::target::{RowTypes, Targets};
use super::widget::Host;
use crate::compile::checker::Checker;
use crate::compile::declarations::{Declared, Space};
use crate::compile::expression::Typed;
use crate::compile::precedent::Revision;
use crate::compile::report::Site;
use crate::compile::variable::Role;
use crate::language::Kind;
use crate::limits;
use crate::model::{Expr, Id, Place, Screen, Variable, Widget, WidgetId};

/// How many lists may in turn take their rows from the focused row of another. Past that, the
/// rows' fields go unchecked.
const ROW_TYPE_ROUNDS: usize = 4;

/// A screen as it is built.
#[derive(Default)]
pub(in crate::compile) struct Build<'a> {
    pub screen: Screen,
    /// The data of the screen, and then of each row around the text being read.
    pub(super) locals: Vec<Vec<Variable>>,
    /// How many instances' data has each name.
    local_names: FxHashMap<SmolStr, usize>,
    pub(super) paths: Paths,
    pub(super) targets: Targets,
    pub(super) rows: FxHashMap<WidgetId, RowName>,
    pub(super) instances: Vec<Instance<'a>>,
    /// How many widgets, and how many components, are around the text being read.
    pub(super) depth: usize,
    pub(super) component_depth: usize,
    /// While a table's header is read, the depth of the innermost row that it can see.
    pub header_depth: Option<u8>,
    /// It is a component alone, so the widgets and messages around it are not known.
    pub is_fragment: bool,
    /// The names of the widgets that overlays took out. What still names one finds nothing.
    pub(super) removed_by_overlays: FxHashSet<SmolStr>,
    /// It went past a limit, and the rest of it is left out.
    pub(super) is_cut_short: bool,
}

impl Build<'_> {
    pub(super) fn widget(&mut self, id: WidgetId) -> &mut Widget {
        &mut self.screen.widgets[id.index()]
    }

    /// How many rows are around the text being read.
    pub(super) fn row_depth(&self) -> u8 {
        self.locals.len().saturating_sub(1) as u8
    }
}

impl<'a> Checker<'a> {
    pub(in crate::compile) fn compile_screens(&mut self, revision: Option<&Revision>) {
        // A screen has these written out in it.
        let is_stale = [Space::Component, Space::Screen, Space::Action]
            .iter()
            .any(|space| self.declarations.overrides(*space))
            || self.extends_built_ins();
        for index in 0..self.declarations.count(Space::Screen) {
            let declared = self.declarations.get(Space::Screen, index).clone();
            if self.is_compiled(declared.site.file) && !is_stale {
                self.footprints.push(None);
                continue;
            }
            if revision.and_then(|it| it.untouched(index)).is_some_and(|it| self.retrace(it)) {
                continue;
            }
            let raised = self.report.raised;
            let screen = self.tracing(|checker| {
                checker.build(&declared, |checker| checker.screen(&declared, index))
            });
            let edits = self.extensions.of(declared.located()).iter().map(|edit| edit.file);
            let mut files = edits.chain([declared.site.file]);
            if self.report.raised > raised
                || files.any(|file| !self.documents[file].faults.is_empty())
                || !self.build.removed_by_overlays.is_empty()
            {
                self.flow.unsure.insert(Id::new(index));
            }
            self.project.screens.insert(declared.name, screen);
        }
        for index in std::mem::take(&mut self.components.outermost_first) {
            let component = self.components.all[index].clone();
            let is_new = !self.is_compiled(component.declared.site.file)
                || !self.extensions.of(component.declared.located()).is_empty();
            if is_new && !self.components.is_used[index] {
                self.build(&component.declared, |checker| checker.fragment(index));
            }
        }
    }

    fn extends_built_ins(&self) -> bool {
        let tables = [Space::Screen, Space::Component].map(|space| self.declarations.of(space));
        tables.iter().flat_map(|table| table.iter()).any(|(_, declared)| {
            self.is_compiled(declared.site.file)
                && !self.extensions.of(declared.located()).is_empty()
        })
    }

    /// The screen that `fill` builds.
    ///
    /// `state('list').row` may come before the list that gives it a type, so a screen that reads
    /// one is built again with the types that the last round found.
    fn build(&mut self, declared: &Declared<'a>, fill: impl Fn(&mut Self)) -> Screen {
        if self.may_skip(&declared.name) {
            return Screen::default();
        }
        self.enter(declared.site.file);
        let Some(extent) = self.admit_extent(declared) else { return Screen::default() };
        let mut known = RowTypes::default();
        for round in 0..=ROW_TYPE_ROUNDS {
            self.enter(declared.site.file);
            self.build = Build {
                locals: vec![Vec::new()],
                targets: Targets::knowing(known),
                ..Build::default()
            };
            self.build.screen.widgets.reserve(extent.widgets + 1);
            self.scope.namespace = self.build.paths.open_screen(extent.widgets);
            fill(self);
            match self.resolve_targets() {
                Some(found) if round < ROW_TYPE_ROUNDS => known = found,
                _ => break,
            }
        }
        let (screen, locals) = (std::mem::take(&mut self.build.screen), self.build.locals.pop());
        if self.build.is_cut_short {
            self.enter(declared.site.file);
            self.pass_over(declared.located());
        }
        Screen { locals: locals.unwrap_or_default(), ..screen }
    }

    fn screen(&mut self, declared: &Declared<'a>, index: usize) {
        let node = declared.node;
        self.scope.messages = declared.name.clone();
        self.open_frame();
        let parameters = self.parameters[index].clone();
        let written = node.children_named("params").flat_map(|block| &block.children);
        let sites: FxHashMap<_, _> = written
            .filter_map(|written| {
                Some((written.title()?, self.at(written.arguments().next()?.span)))
            })
            .collect();
        for parameter in &parameters.fields {
            self.declare_local(
                parameter,
                sites.get(&parameter.name).copied().unwrap_or(declared.site),
                None,
            );
        }
        self.build.screen.parameters = parameters.fields.len();
        for written in self.variables_in(node, "data", Role::Local) {
            self.declare_local(&written.variable, written.site, None);
        }
        let id = self.add_widget(Kind::Screen, node, None);
        self.allow_arguments(node, 1);
        let host = Host::inside(id);
        let patches = self.extensions.patches_of(declared.located());
        self.dress(id, node, host, &Root { patches, ..Root::default() });
        for child in self.children(node).filter(is_no_variables) {
            self.child(&child, host, &Root::default());
        }
        self.end_widget(id);
    }

    /// Builds a component with nothing given and nothing around it.
    fn fragment(&mut self, index: usize) {
        self.build.is_fragment = true;
        let component = self.components.all[index].clone();
        let id = self.add_widget(Kind::Screen, component.declared.node, None);
        let stand_in = |(parameter, (site, _)): (&Variable, &(Site, _))| {
            Some(Typed { ty: parameter.ty.clone(), ..Typed::unknown(*site) })
        };
        let arguments =
            component.parameters.fields.iter().zip(&component.defaults).map(stand_in).collect();
        let root = self.enter_component(index, arguments, &Root::default());
        self.component_body(index, Host { parent: id, owner: None }, &root);
    }

    /// Keeps `variable` in the nearest row or the screen, named after `instance` if it has one.
    pub(super) fn declare_local(
        &mut self,
        variable: &Variable,
        site: Site,
        instance: Option<&str>,
    ) {
        let mut kept = variable.clone();
        if let Some(instance) = instance {
            let name = format_smolstr!("{instance}/{}", variable.name);
            let earlier = self.build.local_names.entry(name.clone()).or_default();
            kept.name = if *earlier == 0 { name } else { format_smolstr!("{name}/{earlier}") };
            *earlier += 1;
        }
        let depth = self.build.row_depth();
        let Some(locals) = self.build.locals.last_mut() else { return };
        let place = Place::Local { depth, slot: locals.len() as u32 };
        let others = (2..=limits::PLAYERS).filter(|_| kept.per_player);
        let others = others.map(|player| Variable {
            name: format_smolstr!("{}/player-{player}", kept.name),
            ..kept.clone()
        });
        locals.extend(std::iter::once(kept.clone()).chain(others));
        self.bind(variable.name.clone(), site, Typed::data(Expr::Data(place), variable, site));
    }
}
