//! `use`: writes a component out in place.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::{SmolStr, format_smolstr};

use super::component::Component;
use super::extend::{Child, Patch};
use super::member::Member;
use super::widget::Host;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::expression::{Scope, Typed};
use crate::compile::node::Property;
use crate::compile::report::Site;
use crate::model::{Id, RowType, Type, Variable};
use crate::syntax::Node;
use crate::{Rule, limits};

/// One of the nodes whose properties and handlers make up a widget.
#[derive(Clone)]
pub(super) struct Piece<'a> {
    pub node: &'a Node,
    pub scope: Scope,
    pub role: PieceRole,
}

#[derive(Clone)]
pub(super) enum PieceRole {
    /// The widget itself.
    Own,
    /// A `patch` of it.
    Patch,
    /// The component that it is the root of.
    Component,
    /// A `use` of that component, which has these parameters, or a `patch` of that `use`.
    Use(Arc<RowType>),
}

impl<'a> Piece<'a> {
    /// Those that are for the widget.
    pub fn properties(&self) -> impl Iterator<Item = Property<'a>> {
        self.node.properties().filter(|property| match &self.role {
            PieceRole::Own | PieceRole::Patch => true,
            PieceRole::Component => false,
            PieceRole::Use(parameters) => {
                property.name != "as" && parameters.position(property.name).is_none()
            }
        })
    }

    /// Where it first says anything of the widget.
    fn first_site(&self) -> Option<Site> {
        let attachments =
            self.node.children.iter().filter(|child| Member::of(child).is_attachment());
        let properties = self.properties().filter(|property| property.name != "scope");
        let mut spans = properties
            .map(|property| property.name_span)
            .chain(attachments.map(|child| child.name_span));
        spans.next().map(|span| Site { file: self.scope.file, span })
    }
}

/// What a widget gets from its patches, and from the instances that it is the root of.
#[derive(Clone, Default)]
pub(super) struct Root<'a> {
    /// From the inside out.
    pub pieces: Vec<Piece<'a>>,
    /// The namespace and name of each named one, from the outside in.
    pub names: Vec<(usize, SmolStr)>,
    pub patches: Vec<Patch<'a>>,
}

impl<'a> Root<'a> {
    /// All that adds to a node whose scope is `scope`, weakest first. Its patches have `role`.
    pub fn added_to(&self, scope: &Scope, role: &PieceRole) -> Vec<Piece<'a>> {
        let patches = |from_outside| {
            let patches =
                self.patches.iter().filter(move |patch| patch.is_from_outside() == from_outside);
            patches.map(|patch| patch.piece(scope, role.clone()))
        };
        patches(false).chain(self.pieces.iter().cloned()).chain(patches(true)).collect()
    }
}

/// The content that one `use` gives each slot, and the scope that it is written in.
pub(super) type Slots<'a> = FxHashMap<SmolStr, (Vec<Child<'a>>, Scope)>;

/// One `use`, written out.
pub(super) struct Instance<'a> {
    pub site: Site,
    /// The instance that the `use` is written in.
    pub outer: Option<usize>,
    pub slots: Slots<'a>,
}

pub(super) fn is_no_variables(child: &Child) -> bool {
    Member::of(child.node()) != Member::Variables
}

/// The first of the nodes of a component that stand for widgets, unless that is a slot.
fn first_of(component: &Node) -> Option<&Node> {
    let first = component.children.iter().find(|child| Member::of(child).is_content());
    first.filter(|first| Member::of(first) != Member::Slot)
}

/// The one node that holds all of a component, as it is declared.
pub(super) fn root_of(component: &Node) -> Option<&Node> {
    let members = component.children.iter().map(Member::of);
    let count = members.filter(|member| member.is_content() && *member != Member::Unknown).count();
    first_of(component).filter(|_| count <= 1)
}

impl<'a> Checker<'a> {
    pub(super) fn use_component(&mut self, node: &'a Node, host: Host, root: &Root<'a>) {
        let outer = self.scope.clone();
        match self.open_instance(node, root) {
            Some((index, root)) => {
                self.build.component_depth += 1;
                self.component_body(index, host, &root);
                self.build.component_depth -= 1;
            }
            None => self.salvage(node, host),
        }
        self.scope = outer;
    }

    /// Reads a `use`, and moves to the scope inside its component.
    fn open_instance(&mut self, node: &'a Node, root: &Root<'a>) -> Option<(usize, Root<'a>)> {
        self.allow_arguments(node, 1);
        let site = self.at(node.arguments().next().map_or(node.name_span, |name| name.span));
        let id: Option<Id<Component>> = self.find_named(Space::Component, node);
        let index = id.filter(|_| !self.components.cut.contains(&site))?.index();
        if self.build.component_depth == limits::NESTING {
            self.cut_short(site, "components");
            return None;
        }
        let component = self.components.all[index].clone();
        let prefix = self.build.paths.prefix(self.scope.namespace).len();
        if !self.spend(1 + component.defaults.len() + component.data.len(), site)
            || !self.scan(prefix * (1 + component.data.len()), site)
        {
            return None;
        }
        if !self.is_built_in(site.file) {
            self.report.culprit = Some(site);
        }
        self.declare_lets(node);
        let mut arguments = self.arguments(node, &component.declared.name, &component.parameters);
        let role = PieceRole::Use(component.parameters.clone());
        for patch in &root.patches {
            let Piece { node, scope, .. } = patch.piece(&self.scope, role.clone());
            self.within(&scope, |checker| {
                checker.give_arguments(node, &component.parameters, &mut arguments)
            });
        }
        let name = node.property("as").and_then(|name| self.name(name));
        let pieces = root.added_to(&self.scope, &role);
        let mut root = Root { pieces, names: root.names.clone(), patches: Vec::new() };
        root.pieces.insert(0, Piece { node, scope: self.scope.clone(), role });
        if let Some(scope) =
            node.property("scope").filter(|_| component.parameters.position("scope").is_none())
        {
            self.enter_message_scope(scope);
        }
        let slots = self.slot_content(node, &component);
        let (written, outer) = (self.at(node.name_span), self.scope.instance);
        self.build.instances.push(Instance { site: written, outer, slots });

        let outer = self.scope.namespace;
        let inner = self.build.paths.open_instance(outer, name.as_ref().map(|(name, _)| name));
        if let Some((name, site)) = name {
            self.claim(outer, &name, site, None);
            self.build.paths.lead(outer, &name, inner);
            root.names.push((outer, name));
        }
        self.scope.namespace = inner;
        self.scope.instance = Some(self.build.instances.len() - 1);
        Some((index, self.enter_component(index, arguments, &root)))
    }

    /// Moves to the scope inside a component, which sees no local name of its user's.
    pub(super) fn enter_component(
        &mut self,
        index: usize,
        arguments: Vec<Option<Typed>>,
        root: &Root<'a>,
    ) -> Root<'a> {
        let component = self.components.all[index].clone();
        self.components.is_used[index] = true;
        self.components.written_out.push(index);
        (self.scope.file, self.scope.frame) = (component.declared.site.file, None);
        self.open_frame();
        let parameters = component.parameters.fields.iter().zip(&component.defaults);
        for ((parameter, (site, default)), argument) in parameters.zip(arguments) {
            let absent =
                || if parameter.required { Typed::unknown(*site) } else { default.clone() };
            self.bind(
                parameter.name.clone(),
                *site,
                passed(argument.unwrap_or_else(absent), parameter),
            );
        }
        if !component.data.is_empty() {
            let prefix = self.build.paths.prefix(self.scope.namespace);
            let instance = format_smolstr!("{prefix}{}", component.declared.name);
            for written in &component.data {
                self.declare_local(&written.variable, written.site, Some(&instance));
            }
        }
        let node = component.declared.node;
        self.declare_lets(node);
        let own = Piece { node, scope: self.scope.clone(), role: PieceRole::Component };
        let pieces = std::iter::once(own).chain(root.pieces.iter().cloned());
        Root { pieces: pieces.collect(), names: root.names.clone(), patches: Vec::new() }
    }

    pub(super) fn component_body(&mut self, index: usize, host: Host, root: &Root<'a>) {
        let node = self.components.all[index].declared.node;
        let (first, has_root) = (first_of(node), root_of(node).is_some());
        let (mut lesser, none) = (Root::default(), Root::default());
        if !has_root {
            self.refuse_pieces(index, root);
            lesser.names.clone_from(&root.names);
        }
        for child in self.children(node).filter(is_no_variables) {
            let is_first = first.is_some_and(|first| std::ptr::eq(first, child.node()));
            self.child(
                &child,
                host,
                if has_root && child.insert.is_none() {
                    root
                } else if is_first {
                    &lesser
                } else {
                    &none
                },
            );
        }
    }

    /// Reports what is meant for the root of a component that has no one root.
    fn refuse_pieces(&mut self, index: usize, root: &Root) {
        let name = &self.components.all[index].declared.name;
        for piece in &root.pieces {
            let Some(site) = piece.first_site() else { continue };
            let property = piece.properties().find(|property| property.name_span == site.span);
            let rule = if property.is_some() { Rule::UnknownProperty } else { Rule::UnknownNode };
            let raised = self
                .report
                .error(
                    rule,
                    site,
                    format!(
                        "this is no parameter of `{name}`, which has no single root to take it"
                    ),
                )
                .help("put the component's widgets in one container");
            if let (Some(property), PieceRole::Use(parameters)) = (property, &piece.role) {
                raised.suggest(
                    property.name,
                    parameters.fields.iter().map(|parameter| &parameter.name),
                );
            }
        }
    }
}

/// `argument`, as the component sees it. Data keeps its own type, so that it can be written.
fn passed(argument: Typed, parameter: &Variable) -> Typed {
    let declared = Typed::data(argument.expr.clone(), parameter, argument.site);
    let keeps_type = argument.place().is_some() || parameter.ty == Type::Any;
    Typed {
        ty: if keeps_type { argument.ty.clone() } else { declared.ty },
        range: declared.range.or(argument.range.clone()),
        is_stand_in: argument.is_stand_in || declared.is_stand_in,
        ..argument
    }
}
