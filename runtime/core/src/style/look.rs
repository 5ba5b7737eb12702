//! A look: the styles that apply to a node, in order.

use menuet_schema::language::{Kind, Part, State, StyleProperty};
use menuet_schema::model::{Declaration, Expr, Id, Project, Rules, Screen, StyleNames, WidgetId};
use rustc_hash::FxHashMap;
use slotmap::SlotMap;
use smallvec::SmallVec;

use crate::Menus;
use crate::tree::{Dirty, NodeId, States};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    BuiltIn(Kind),
    Added(Kind),
    Named(Id<Rules>),
    Inline(Id<Screen>, WidgetId),
}

/// Some rules, or those of one of their parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Layer {
    pub origin: Origin,
    part: Option<Part>,
}

impl Layer {
    pub fn rules(self, project: &Project) -> impl Iterator<Item = &Rules> + Clone {
        let whole = match self.origin {
            Origin::BuiltIn(kind) => &project.kinds[kind as usize].built_in,
            Origin::Added(kind) => &project.kinds[kind as usize].added,
            Origin::Named(style) => &project.styles[style],
            Origin::Inline(screen, widget) => &project.screens[screen][widget].rules,
        };
        let parts = whole
            .parts
            .iter()
            .filter(move |(part, _)| Some(*part) == self.part)
            .map(|(_, rules)| rules);
        self.part.is_none().then_some(whole).into_iter().chain(parts)
    }
}

type Layers = SmallVec<Layer, 4>;

slotmap::new_key_type! {
    /// The default is the look that sets nothing.
    pub(crate) struct LookId;
}

#[derive(Debug, Default)]
pub(crate) struct Look {
    pub(super) layers: Layers,
    /// The states that it has rules for.
    pub states: States,
    /// The expressions in it that read more than tokens.
    pub(super) bindings: Vec<Expr>,
    /// It may move or fade, so it needs a space of its own.
    pub transforms: bool,
    pub outlines: bool,
    /// Its padding is the built-in look's, which gives way to a size that a designer chose.
    pub soft_padding: bool,
    /// A designer has chosen its fill.
    own_fill: bool,
    /// It is a button's or field's, and a designer has given it a `text-align` and no `justify`.
    /// Its label is only as wide as its text, so the one stands for the other.
    pub(super) justifies_as_text: bool,
}

impl Look {
    fn new(layers: Layers, project: &Project) -> Self {
        let mut look = Self { soft_padding: true, ..Self::default() };
        for layer in &layers {
            for rules in layer.rules(project) {
                look.states.extend(rules.states.iter().map(|(state, _)| States::from(*state)));
                look.own_fill |= !matches!(layer.origin, Origin::BuiltIn(_))
                    && rules.base.iter().any(|it| it.property() == StyleProperty::Fill);
                let in_states = rules.states.iter().flat_map(|(_, declarations)| declarations);
                rules
                    .base
                    .iter()
                    .chain(in_states)
                    .for_each(|declaration| look.note(declaration, layer.origin));
            }
        }
        let own = layers.iter().filter(|layer| !matches!(layer.origin, Origin::BuiltIn(_)));
        let own = own.flat_map(|layer| layer.rules(project)).flat_map(|rules| &rules.base);
        let sets = |property| own.clone().any(|it| it.property() == property);
        let is_of = |kind| layers.contains(&Layer { origin: Origin::BuiltIn(kind), part: None });
        look.justifies_as_text = (is_of(Kind::Button) || is_of(Kind::Field))
            && sets(StyleProperty::TextAlign)
            && !sets(StyleProperty::Justify);
        Self { layers, ..look }
    }

    /// The layers whose rules for `state` apply. The built-in hover gives way to a designer's fill,
    /// since it has no colour of text to go with its own.
    pub(super) fn layers_in(&self, state: State) -> impl Iterator<Item = &Layer> {
        let gives_way = self.own_fill && state == State::Hovered;
        self.layers
            .iter()
            .filter(move |layer| !(gives_way && matches!(layer.origin, Origin::BuiltIn(_))))
    }

    fn note(&mut self, declaration: &Declaration, origin: Origin) {
        use StyleProperty::*;
        match declaration.property() {
            Opacity | Tint | Scale | Rotate | Offset | Animate | AnimateOut => {
                self.transforms = true
            }
            Outline => self.outlines = true,
            Padding => self.soft_padding &= matches!(origin, Origin::BuiltIn(_)),
            _ => {}
        }
        if let Declaration::Computed(_, expr) = declaration
            && !expr.reads_only_tokens()
        {
            self.bindings.push(expr.clone());
        }
    }
}

/// All that decides a node's look, unless its styles are named by data.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Source {
    /// With the look of its owner.
    part: Option<(Part, LookId)>,
    widget: Option<(Id<Screen>, WidgetId)>,
}

#[derive(Default)]
pub(super) struct Looks {
    looks: SlotMap<LookId, Look>,
    by_layers: FxHashMap<Layers, LookId>,
    /// What was chosen before, which every row of a list would work out again.
    by_source: FxHashMap<Source, LookId>,
    blank: Look,
}

impl Looks {
    pub fn get(&self, id: LookId) -> &Look {
        self.looks.get(id).unwrap_or(&self.blank)
    }

    fn intern(&mut self, mut layers: Layers, project: &Project) -> LookId {
        layers.retain(|layer| layer.rules(project).any(|rules| !rules.is_empty()));
        if layers.is_empty() {
            return LookId::default();
        }
        let new = |layers: &Layers| self.looks.insert(Look::new(layers.clone(), project));
        *self.by_layers.entry(layers).or_insert_with_key(new)
    }

    /// Drops each look that has rules from such an origin. Its nodes must choose again.
    pub fn forget(&mut self, is_stale: impl Fn(Origin) -> bool) {
        self.looks.retain(|_, look| !look.layers.iter().any(|layer| is_stale(layer.origin)));
        self.by_source.clear();
        self.by_layers.retain(|_, id| self.looks.contains_key(*id));
    }

    fn of_part(&self, owner: LookId, part: Part) -> impl Iterator<Item = Layer> {
        let whole = self.get(owner).layers.iter().filter(|layer| layer.part.is_none());
        whole.map(move |layer| Layer { part: Some(part), ..*layer })
    }
}

/// Style names from data past this many are ignored, so that data cannot make endless looks.
const MOST_NAMED_STYLES: usize = 16;

impl Menus {
    pub(crate) fn look(&self, id: NodeId) -> &Look {
        self.styler.looks.get(self.tree[id].look)
    }

    /// Whether any style of the widget `id` sets anything for `part`.
    pub(crate) fn styles_part(&self, id: NodeId, part: Part) -> bool {
        self.styler
            .looks
            .of_part(self.tree[id].look, part)
            .any(|layer| layer.rules(&self.project).next().is_some())
    }

    fn named_styles(&mut self, id: NodeId) -> SmallVec<Id<Rules>, 4> {
        let names = match &self.template(id).styles {
            StyleNames::Fixed(styles) => return styles.as_slice().into(),
            StyleNames::Computed(names) => self.at(&self.site(id)).value(names).to_text(),
        };
        let find = |name| {
            let style = self.project.styles.id(name);
            if style.is_none() {
                self.report_at(id, format!("there is no style called {name:?}"));
            }
            style
        };
        names.split_whitespace().take(MOST_NAMED_STYLES).filter_map(find).collect()
    }

    fn find_look(&mut self, id: NodeId) -> LookId {
        let node = &self.tree[id];
        let source = Source {
            part: node.part.map(|part| (part, self.tree[node.owner].look)),
            widget: node.is_widget.then(|| (self.stacks[node.screen].id, node.widget)),
        };
        if let Some(look) = self.styler.looks.by_source.get(&source) {
            return *look;
        }
        let mut layers = Layers::new();
        if let Some((part, owner)) = source.part {
            layers.extend(self.styler.looks.of_part(owner, part));
        }
        if let Some((screen, widget)) = source.widget {
            let kinds = [Origin::BuiltIn(node.kind), Origin::Added(node.kind)];
            let origins = kinds
                .into_iter()
                .chain(self.named_styles(id).into_iter().map(Origin::Named))
                .chain([Origin::Inline(screen, widget)]);
            origins.for_each(|origin| layers.push(Layer { origin, part: None }));
        }
        let look = self.styler.looks.intern(layers, &self.project);
        if source.widget.is_none() || matches!(self.template(id).styles, StyleNames::Fixed(_)) {
            self.styler.looks.by_source.insert(source, look);
        }
        look
    }

    /// Works out which styles apply to `id`, and to its parts if that changed.
    pub(crate) fn choose_look(&mut self, id: NodeId) {
        let look = self.find_look(id);
        if std::mem::replace(&mut self.tree[id].look, look) == look {
            return;
        }
        self.styler
            .looks
            .get(look)
            .bindings
            .iter()
            .for_each(|expr| self.tree.subscribe_to(id, expr));
        self.tree.mark(id, Dirty::STYLE);
        self.follow_look_in_paint(id);
        if self.tree[id].last_input.is_some() || self.tree[id].answers.has_metrics() {
            self.tree.resize(id);
        }
        let node = &self.tree[id];
        if node.is_widget && !node.children.is_empty() && !node.kind.info().parts.is_empty() {
            let parts: Vec<_> = self
                .tree
                .descendants(id)
                .skip(1)
                .filter(|part| self.tree[*part].owner == id)
                .collect();
            parts.into_iter().for_each(|part| self.choose_look(part));
        }
    }
}
