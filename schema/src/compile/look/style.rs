//! `style NAME` and `style for=KIND`.

use std::sync::Arc;

use super::rules::Selector;
use crate::compile::checker::Checker;
use crate::compile::declarations::{Declared, Space};
use crate::compile::document::Author;
use crate::compile::graph;
use crate::compile::report::Site;
use crate::language::{Kind, NodeProperties};
use crate::model::{Id, KindLook, Rules};
use crate::syntax::Node;
use crate::{Keyword, Rule};

/// What one author's styles for one kind come to.
#[derive(Default)]
struct KindRules {
    extended: Rules,
    own: Rules,
}

impl Checker<'_> {
    pub(in crate::compile) fn compile_styles(&mut self) {
        // What a style extends is written out in it.
        let keeps_built_ins = self.base.is_some() && !self.declarations.overrides(Space::Style);
        self.named_styles(keeps_built_ins);
        if self.base.is_none() {
            self.project.kinds = Arc::new(vec![KindLook::default(); Kind::ALL.len()]);
        }
        let styles = std::mem::take(&mut self.declarations.kind_styles);
        let documents = self.documents;
        for styles in styles.chunk_by(|a, b| documents[a.0].author == documents[b.0].author) {
            let author = self.author(styles[0].0);
            let extends = || styles.iter().any(|(_, node)| node.property("extends").is_some());
            if author != Author::BuiltIn || self.base.is_none() || !keeps_built_ins && extends() {
                self.kind_styles(styles, author);
            }
        }
        self.declarations.kind_styles = styles;
    }

    fn named_styles(&mut self, keeps_built_ins: bool) {
        let count = self.declarations.count(Space::Style);
        let mut extended = vec![Vec::new(); count];
        let mut own = vec![None; count];
        for index in 0..count {
            let Declared { node, site, ref name, .. } = *self.declarations.get(Space::Style, index);
            if self.is_compiled(site.file)
                && (keeps_built_ins || node.property("extends").is_none())
            {
                continue;
            }
            self.project.styles.insert(name.clone(), Rules::default());
            self.enter(site.file);
            self.allow_arguments(node, 1);
            extended[index] = self.extended(node);
            let mut rules = Rules::default();
            self.style_body(node, &["extends"], Selector::default(), &mut rules);
            own[index] = Some(rules);
        }
        let (order, cycles) = graph::order(&extended);
        for cycle in cycles {
            let names = self.declarations.of(Space::Style);
            let message = cycle.describe("extends", |index| names.name(Id::new(index)));
            self.report.error(Rule::Cycle, cycle.label, message);
        }
        for index in order {
            let Some(mut rules) = own[index].take() else { continue };
            if !extended[index].is_empty() {
                let own = std::mem::take(&mut rules);
                self.extend(&mut rules, &extended[index]);
                rules.merge(&own);
            }
            self.project.styles[Id::new(index)] = rules;
        }
    }

    /// The styles that `node` extends.
    fn extended(&mut self, node: &Node) -> Vec<(usize, Site)> {
        let Some((names, site)) = node.property("extends").and_then(|names| self.name(names))
        else {
            return Vec::new();
        };
        let styles = names
            .split_whitespace()
            .filter_map(|name| self.find::<Rules>(Space::Style, name, site));
        styles.map(|style| (style.index(), site)).collect()
    }

    fn extend(&mut self, rules: &mut Rules, styles: &[(usize, Site)]) {
        for &(style, site) in styles {
            if self.spend(self.project.styles[Id::new(style)].count(), site) {
                rules.merge(&self.project.styles[Id::new(style)]);
            }
        }
    }

    fn kind_styles(&mut self, styles: &[(usize, &Node)], author: Author) {
        let mut looks: Vec<KindRules> = Kind::ALL.iter().map(|_| KindRules::default()).collect();
        for &(file, node) in styles {
            self.enter(file);
            if let Some(name) = node.arguments().next() {
                self.report
                    .error(
                        Rule::WrongType,
                        self.at(name.span),
                        "a style has a name or a `for=`, never both",
                    )
                    .help("a named style can be used on any kind of widget");
                self.doubt_all_in(node);
            }
            let (extended, kinds) = (self.extended(node), self.styled_kinds(node));
            if kinds.is_empty() {
                self.style_body(
                    node,
                    NodeProperties::STYLE.names,
                    Selector::default(),
                    &mut Rules::default(),
                );
            }
            for kind in kinds {
                let look = &mut looks[kind as usize];
                self.extend(&mut look.extended, &extended);
                self.style_body(
                    node,
                    NodeProperties::STYLE.names,
                    Selector::of(Some(kind)),
                    &mut look.own,
                );
            }
        }
        for (look, rules) in Arc::make_mut(&mut self.project.kinds).iter_mut().zip(looks) {
            if author == Author::BuiltIn {
                look.built_in = Rules::default();
            }
            let target =
                if author == Author::BuiltIn { &mut look.built_in } else { &mut look.added };
            target.merge(&rules.extended);
            target.merge(&rules.own);
        }
    }

    fn styled_kinds(&mut self, node: &Node) -> Vec<Kind> {
        let Some((names, site)) = self.required(node, "for").and_then(|names| self.name(names))
        else {
            return Vec::new();
        };
        let styled =
            || Kind::ALL.iter().copied().filter(|kind| kind.has_box() && *kind != Kind::RowBody);
        let mut kinds = Vec::new();
        for name in names.split_whitespace() {
            match styled().find(|kind| kind.name() == name) {
                Some(kind) if kinds.contains(&kind) => {}
                Some(kind) => kinds.push(kind),
                None => {
                    let message = format!("`{name}` is no kind of widget that a style can be for");
                    self.report
                        .error(Rule::UnknownName, self.word_at(site, name), message)
                        .offer(name, styled().map(Kind::name));
                }
            }
        }
        kinds
    }
}
