//! The tree of widgets: what may stand where, and what each is called.

use std::sync::{Arc, LazyLock};

use super::instance::Root;
use super::member::Member;
use crate::compile::checker::Checker;
use crate::compile::report::Site;
use crate::language::{Attributes, Content, Kind};
use crate::model::{Id, Label, Rules, StyleNames, Type, Widget, WidgetId};
use crate::syntax::Node;
use crate::{Keyword, Rule, limits};

static DEFAULTS: LazyLock<Arc<Attributes>> = LazyLock::new(Arc::default);

/// Where widgets go.
#[derive(Clone, Copy)]
pub(super) struct Host {
    pub parent: WidgetId,
    /// The widget that says which kinds may go there, through any `each`, if it is known.
    pub owner: Option<WidgetId>,
}

impl Host {
    pub fn inside(widget: WidgetId) -> Self {
        Self { parent: widget, owner: Some(widget) }
    }
}

impl<'a> Checker<'a> {
    /// Builds the widgets that `node` stands for, if it stands for any.
    pub(super) fn member(&mut self, node: &'a Node, host: Host, root: &Root<'a>) {
        match Member::of(node) {
            _ if self.report.is_closed || self.build.is_cut_short => {}
            Member::Widget(kind) => self.widget(kind, node, host, root),
            Member::Use => self.use_component(node, host, root),
            Member::Slot => self.slot(node, host),
            Member::Unknown => {
                self.unknown_member(node);
                self.salvage(node, host);
            }
            Member::Into => self.misplaced(node, "directly in a `use`"),
            Member::Variables => self.misplaced(node, "directly in a `screen` or `component`"),
            _ => {}
        }
    }

    /// Goes one widget deeper, unless that is past the limit.
    pub(super) fn deepen(&mut self, site: Site) -> bool {
        if self.build.depth == limits::NESTING {
            self.cut_short(site, "widgets");
            return false;
        }
        // Each widget's path and message keys are made from these.
        let names = self.build.paths.prefix(self.scope.namespace).len() + self.scope.messages.len();
        let may_go_on = self.scan(names, site);
        self.build.depth += usize::from(may_go_on);
        may_go_on
    }

    /// Stops building the screen, in which too many `things` are inside each other.
    pub(super) fn cut_short(&mut self, site: Site, things: &str) {
        let message = format!(
            "with components and rows written out, this is past the limit of {} {things} inside each other",
            limits::NESTING
        );
        self.report.error(Rule::Limit, site, message);
        self.build.is_cut_short = true;
    }

    fn widget(&mut self, kind: Kind, node: &'a Node, host: Host, root: &Root<'a>) {
        if !self.may_stand(kind, node, host) {
            return self.salvage(node, host);
        }
        self.placed_widget(kind, node, host, root);
    }

    pub(super) fn placed_widget(
        &mut self,
        kind: Kind,
        node: &'a Node,
        host: Host,
        root: &Root<'a>,
    ) {
        if !self.deepen(self.at(node.name_span)) {
            return;
        }
        let outer = self.scope.clone();
        let id = self.add_widget(kind, node, Some(host.parent));
        self.name_widget(id, node, root);
        self.dress(id, node, host, root);
        if kind.repeats() {
            self.rows(id, node, host, root);
        } else {
            // The `empty` of an `each` stands where the rows would.
            let inside =
                if kind == Kind::Empty { Host { parent: id, ..host } } else { Host::inside(id) };
            for child in self.children(node) {
                self.child(&child, inside, &Root::default());
            }
        }
        self.finish_widget(id, node);
        self.end_widget(id);
        self.build.depth -= 1;
        self.scope = outer;
    }

    fn may_stand(&mut self, kind: Kind, node: &Node, host: Host) -> bool {
        // Each kind's answer is asked for every widget.
        static NEEDS_PARENT: LazyLock<Vec<bool>> = LazyLock::new(|| {
            Kind::ALL.iter().map(|kind| kind.parents().next().is_some()).collect()
        });
        let Some(owner) = host.owner.map(|owner| self.build.screen[owner].kind) else {
            return true;
        };
        let message = match owner.info().content {
            Content::Only(only) if kind == only || kind == Kind::Each && !owner.repeats() => {
                return true;
            }
            _ if NEEDS_PARENT[kind as usize] => {
                let parents: Vec<_> = kind.parents().map(Kind::name).collect();
                format!("`{kind}` can only be directly in `{}`", parents.join("` or `"))
            }
            Content::Widgets => return true,
            Content::Only(only) => {
                format!("`{owner}` holds only `{only}`, so `{kind}` cannot be in it")
            }
            Content::Nothing => format!("`{owner}` holds no widgets, so `{kind}` cannot be in it"),
        };
        self.report.error(Rule::UnknownNode, self.at(node.name_span), message);
        false
    }

    /// Adds a widget that has nothing but its kind and place.
    pub(super) fn add_widget(
        &mut self,
        kind: Kind,
        node: &Node,
        parent: Option<WidgetId>,
    ) -> WidgetId {
        let id = Id::new(self.build.screen.widgets.len());
        self.build.screen.widgets.push(Widget {
            kind,
            name: None,
            prefix: self.build.paths.prefix(self.scope.namespace).clone(),
            instance: None,
            origin: (self.documents[self.scope.file].name.clone(), node.name_span),
            allowed: parent.map(|parent| self.build.screen[parent].allowed).unwrap_or_default(),
            attributes: DEFAULTS.clone(),
            computed: Vec::new(),
            styles: StyleNames::Fixed(Vec::new()),
            rules: Rules::default(),
            label: Label::None,
            keys: Vec::new(),
            variables: Vec::new(),
            writes: None,
            value_type: Type::Any,
            display: None,
            sort: None,
            repeat: None,
            custom: None,
            handlers: Vec::new(),
            timers: Vec::new(),
            children: Vec::new(),
            end: Id::new(id.index() + 1),
        });
        if let Some(parent) = parent {
            self.build.widget(parent).children.push(id);
        }
        id
    }

    pub(super) fn end_widget(&mut self, id: WidgetId) {
        self.build.widget(id).end = Id::new(self.build.screen.widgets.len());
    }

    fn name_widget(&mut self, id: WidgetId, node: &Node, root: &Root) {
        self.allow_arguments(node, 1);
        for (namespace, name) in &root.names {
            self.build.paths.set_root(*namespace, name, id);
        }
        if let Some((namespace, name)) = root.names.first() {
            let path = [self.build.paths.prefix(*namespace).as_str(), name].into_iter().collect();
            self.build.widget(id).instance = Some(path);
        }
        let kind = self.build.screen[id].kind;
        // An item's argument is its value.
        let written = node.arguments().next().filter(|_| kind != Kind::Item);
        let written =
            written.filter(|it| node.unquoted_numbers().is_none_or(|slip| it.span < slip));
        let Some((name, site)) = written.and_then(|name| self.name(name)) else { return };
        // A field's name is its column's, so the widget that shows it may have the same.
        if kind != Kind::Field {
            self.claim(self.scope.namespace, &name, site, Some(id));
        }
        self.build.widget(id).name = Some(name);
    }
}
