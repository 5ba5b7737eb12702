//! `tokens` and `theme`.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::token_use::{Palette, fold};
use crate::compile::checker::Checker;
use crate::compile::declarations::{Declared, Space};
use crate::compile::expression::{Size, Typed};
use crate::compile::graph;
use crate::compile::report::Site;
use crate::model::{Expr, Id, Theme, Token, Type, Value};
use crate::name::is_name;
use crate::syntax::Node;
use crate::{Color, Rule};

/// What is known of the tokens, by their ids.
#[derive(Clone, Debug, Default)]
pub(in crate::compile) struct Tokens {
    pub types: Vec<Type>,
    /// The largest in any theme.
    sizes: Vec<Size>,
    /// With no theme, and then in each.
    pub palettes: Vec<Palette>,
}

impl Checker<'_> {
    pub(in crate::compile) fn token_name(&mut self, node: &Node) -> Option<(SmolStr, Site)> {
        let (name, site) = (node.name.trim_start_matches('@'), self.at(node.name_span));
        if !is_name(&node.name) {
            self.report
                .error(Rule::WrongType, site, format!("`{}` cannot be a name", node.name))
                .help("a name is letters, digits, `-` and `_`; the `@` goes only where a token is used");
        }
        (!name.is_empty()).then(|| (name.into(), site))
    }

    fn find_token(&mut self, name: &str, site: Site) -> Option<usize> {
        self.note(Space::Token, name, site);
        let tokens = self.declarations.of(Space::Token);
        let id = tokens.id(name).map(Id::index);
        if id.is_none() {
            self.report
                .unknown(site, "token", name)
                .help(format!(
                    "declare it, as `tokens {{ {name} … }}`; for a plain `@`, write `@@`"
                ))
                .suggest(name, tokens.names());
        }
        id
    }

    /// `@name`.
    pub(in crate::compile) fn token(&mut self, name: &str, site: Site) -> Typed {
        let Some(id) = self.find_token(name, site) else { return Typed::unknown(site) };
        let ty = self.tokens.types.get(id).cloned().unwrap_or_default();
        let size = self.tokens.sizes.get(id).copied().unwrap_or(Size::LEAF);
        Typed { size, ..Typed::new(Expr::Token(Id::new(id)), ty, site) }
    }

    /// Whether the project declares a token or a theme.
    fn has_own_tokens(&self) -> bool {
        let declared = [Space::Token, Space::Theme].map(|space| self.declarations.of(space));
        declared.iter().flat_map(|all| all.iter()).any(|(_, own)| !self.is_built_in(own.site.file))
    }

    pub(in crate::compile) fn compile_tokens(&mut self) {
        if let Some(base) = self.base.filter(|_| !self.has_own_tokens()) {
            return self.tokens.clone_from(&base.tokens);
        }
        let count = self.declarations.count(Space::Token);
        let mut values = Vec::with_capacity(count);
        for index in 0..count {
            let Declared { node, site, .. } = *self.declarations.get(Space::Token, index);
            self.enter(site.file);
            values.push(self.token_value(node));
        }
        let themes: Vec<_> =
            (0..self.declarations.count(Space::Theme)).map(|index| self.theme(index)).collect();

        let mut tokens = Tokens {
            types: vec![Type::Any; count],
            sizes: vec![Size::LEAF; count],
            ..Tokens::default()
        };
        let base: Vec<&Typed> = values.iter().collect();
        self.add_palette(&mut tokens, &base);
        for (theme, changes) in &themes {
            if self.spend(values.iter().map(|value| value.size.terms).sum(), theme.site) {
                let mut changed = base.clone();
                changes.iter().for_each(|(id, _, value)| changed[*id] = value);
                self.add_palette(&mut tokens, &changed);
            }
        }
        self.tokens = tokens;

        for (index, value) in values.into_iter().enumerate() {
            let Declared { node, ref name, .. } = *self.declarations.get(Space::Token, index);
            let name = name.clone();
            self.check_types_in(node, &value);
            self.project.tokens.insert(name, Token(value.expr));
        }
        for (theme, changes) in themes {
            changes.iter().for_each(|(_, node, value)| self.check_types_in(node, value));
            let changes = changes.into_iter().map(|(id, _, value)| (Id::new(id), value.expr));
            self.project.themes.insert(theme.name, Theme(changes.collect()));
        }
        self.check_built_in_uses();
    }

    /// Reads a token's value again, now that the tokens in it have types.
    fn check_types_in(&mut self, node: &Node, value: &Typed) {
        if !matches!(value.expr, Expr::Constant(_) | Expr::Token(_)) && !value.is_stand_in {
            self.enter(value.site.file);
            self.token_value(node);
        }
    }

    fn token_value(&mut self, node: &Node) -> Typed {
        self.allow_leaf(node, usize::MAX, &[]);
        let site = self.at(node.name_span);
        if node.properties().next().is_some() || self.argument(node, "a value").is_none() {
            return Typed::unknown(site);
        }
        let term = self.parse_line(&node.arguments().collect::<Vec<_>>());
        let value = self.checked(term.as_ref(), node.name_span);
        let mut reads_data = false;
        value.expr.walk(&mut |expr| {
            reads_data |= matches!(
                expr,
                Expr::Data(_)
                    | Expr::Ui(_)
                    | Expr::IsOpen(_)
                    | Expr::Changed(_)
                    | Expr::Message(..)
            );
        });
        if reads_data {
            self.report
                .error(
                    Rule::WrongType,
                    value.site,
                    "a token is made only of constants and other tokens",
                )
                .help(
                    "read the data where the token would be used, or put other values in a `theme`",
                );
            return Typed::unknown(site);
        }
        // A colour's name may be meant as a word, so it stays text.
        let text = value.as_constant().and_then(Value::as_text);
        match text.filter(|text| text.starts_with('#') || text.ends_with(')')).map(Color::from_css)
        {
            Some(Some(color)) => Typed::constant(Value::Color(color), value.site),
            Some(None) if text.is_some_and(|text| text.starts_with('#') && !text.contains(' ')) => {
                let message = format!("{} is not a colour", value.describe());
                self.report.error(Rule::WrongType, value.site, message);
                Typed::unknown(site)
            }
            _ => value,
        }
    }

    /// Adds the palette in which each token has the value in `values`.
    fn add_palette(&mut self, tokens: &mut Tokens, values: &[&Typed]) {
        let dependencies: Vec<_> = values.iter().map(|value| tokens_in(&value.expr)).collect();
        let (order, cycles) = graph::order(&dependencies);
        let mut palette = Palette::new(values.len());
        let mut sizes = vec![Size::LEAF; values.len()];
        for id in order {
            let value = values[id];
            let mut size = value.size;
            for (inner, _) in &dependencies[id] {
                size.terms += sizes[*inner].terms;
                size.depth = size.depth.max(value.size.depth + sizes[*inner].depth + 1);
            }
            let bounded = self.bounded(Typed { size, ..value.clone() });
            sizes[id] = bounded.size;
            let largest = &mut tokens.sizes[id];
            *largest = Size {
                terms: largest.terms.max(sizes[id].terms),
                depth: largest.depth.max(sizes[id].depth),
            };
            let alias =
                if let Expr::Token(other) = value.expr { Some(other.index()) } else { None };
            if tokens.palettes.is_empty() {
                tokens.types[id] = alias.map_or(bounded.ty, |other| tokens.types[other].clone());
            }
            // The latest author of its parts answers for a value.
            let mut sites = dependencies[id].iter().map(|(inner, _)| palette.sites[*inner]);
            let overridden = sites.rfind(|site| !self.is_built_in(site.file));
            palette.sites[id] =
                overridden.filter(|_| self.is_built_in(value.site.file)).unwrap_or(value.site);
            palette.values[id] = fold(&bounded.expr, &palette);
        }
        for cycle in cycles {
            let names = self.declarations.of(Space::Token);
            let message = cycle.describe("is made of", |id| names.name(Id::new(id)));
            let sites = [cycle.from, cycle.to].map(|id| values[id].site);
            let site = if self.is_built_in(sites[0].file) { sites[1] } else { sites[0] };
            self.report.culprit =
                values.iter().map(|value| value.site).rfind(|site| !self.is_built_in(site.file));
            self.report.error(Rule::Cycle, site, message);
        }
        tokens.palettes.push(palette);
    }
}

/// A token's id, the line that changes it, and its value there.
type Change<'a> = (usize, &'a Node, Typed);

impl<'a> Checker<'a> {
    fn theme(&mut self, index: usize) -> (Declared<'a>, Vec<Change<'a>>) {
        let theme = self.declarations.get(Space::Theme, index).clone();
        self.enter(theme.site.file);
        self.allow(theme.node, 1, &[]);
        let (mut changes, mut sites) = (Vec::new(), FxHashMap::default());
        for node in &theme.node.children {
            let Some((name, site)) = self.token_name(node) else { continue };
            let value = self.token_value(node);
            match sites.insert(name.clone(), site) {
                Some(first) => self.report.duplicate(site, "a value in this theme", &name, first),
                None => changes.extend(self.find_token(&name, site).map(|id| (id, node, value))),
            }
        }
        (theme, changes)
    }
}

pub(super) fn tokens_in(expr: &Expr) -> Vec<(usize, ())> {
    let mut tokens = Vec::new();
    expr.walk(&mut |expr| {
        if let Expr::Token(id) = expr {
            tokens.push((id.index(), ()));
        }
    });
    tokens
}
