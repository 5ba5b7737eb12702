//! Checks that a token fits where it is used, in every theme.

use smol_str::SmolStr;

use super::token::tokens_in;
use crate::Rule;
use crate::compile::checker::Checker;
use crate::compile::expression::{Lookup, Typed, Want};
use crate::compile::report::Site;
use crate::model::{Expr, Type, Value};

/// No property reads a longer text, and templates of tokens can double it at each level.
const FOLDED_BYTES: usize = 4096;

/// The tokens in one theme, by their ids.
#[derive(Clone, Debug)]
pub(in crate::compile) struct Palette {
    /// The values that need no arithmetic.
    pub values: Vec<Option<Value>>,
    /// Where each is written.
    pub sites: Vec<Site>,
}

impl Palette {
    pub(super) fn new(tokens: usize) -> Self {
        Self { values: vec![None; tokens], sites: vec![Site::default(); tokens] }
    }
}

/// A built-in use of tokens, which a project's values for them must fit too.
#[derive(PartialEq)]
pub(in crate::compile) struct TokenUse {
    expr: Expr,
    want: Want,
    subject: SmolStr,
}

/// The value of a constant, a token, or a template of those.
pub(super) fn fold(expr: &Expr, palette: &Palette) -> Option<Value> {
    match expr {
        Expr::Constant(value) => Some(value.clone()),
        Expr::Token(id) => palette.values[id.index()].clone(),
        Expr::Template(parts) => {
            let mut text = String::new();
            for part in parts.iter() {
                let part = fold(part, palette)?.to_text();
                (text.len() + part.len() <= FOLDED_BYTES).then(|| text.push_str(&part))?;
            }
            Some(Value::Text(text.into()))
        }
        _ => None,
    }
}

impl Checker<'_> {
    /// Whether `value` fits `want`, if it is made only of tokens whose values are known.
    pub(in crate::compile) fn check_tokens(
        &mut self,
        value: &Typed,
        want: &Want,
        subject: &str,
    ) -> Option<bool> {
        let plain = fold(&value.expr, self.tokens.palettes.first()?)?;
        if self.base.is_none() {
            let used =
                TokenUse { expr: value.expr.clone(), want: want.clone(), subject: subject.into() };
            if !self.built_in_token_uses.contains(&used) {
                self.built_in_token_uses.push(used);
            }
        } else if self.is_built_in(value.site.file) {
            // It was checked along with the tokens.
            return Some(true);
        }
        let site = self.written_at(&value.expr, 0).filter(|_| matches!(value.expr, Expr::Token(_)));
        if !want.takes(&plain, &mut Lookup { checker: self, site: site.unwrap_or(value.source) }) {
            self.refuse(want, subject, value.site, &plain.describe());
            return Some(false);
        }
        if self.spend(self.tokens.palettes.len() * value.size.terms, value.site) {
            for theme in 1..self.tokens.palettes.len() {
                self.check_in_palette(&value.expr, want, subject, theme, Some(&plain));
            }
        }
        Some(true)
    }

    pub(super) fn check_built_in_uses(&mut self) {
        let Some(base) = self.base else { return };
        for palette in 0..self.tokens.palettes.len() {
            for TokenUse { expr, want, subject } in &base.token_uses {
                self.check_in_palette(expr, want, subject, palette, None);
            }
        }
    }

    /// Where a token in `expr` is given its value: by the theme if it is, else by the project.
    fn written_at(&self, expr: &Expr, palette: usize) -> Option<Site> {
        let palettes = &self.tokens.palettes;
        let sites = tokens_in(expr)
            .into_iter()
            .map(|(id, _)| (palettes[palette].sites[id], palettes[0].sites[id]));
        let best = sites.max_by_key(|(site, plain)| (!self.is_built_in(site.file), site != plain));
        best.map(|(site, _)| site)
    }

    /// Checks `expr` in one palette, unless it has the value `checked` there.
    fn check_in_palette(
        &mut self,
        expr: &Expr,
        want: &Want,
        subject: &str,
        palette: usize,
        checked: Option<&Value>,
    ) {
        let value =
            fold(expr, &self.tokens.palettes[palette]).filter(|value| Some(value) != checked);
        let (Some(value), Some(site)) = (value, self.written_at(expr, palette)) else { return };
        if self.is_compiled(site.file) || want.takes(&value, &mut Lookup { checker: self, site }) {
            return;
        }
        let message = format!(
            "this token is used for `{subject}`, which takes {}, not {}",
            want.describe(),
            value.describe()
        );
        self.report.error(Rule::WrongType, site, message);
        // Its other uses are not at fault.
        for (id, _) in tokens_in(expr) {
            if self.tokens.palettes[palette].sites[id] == site {
                self.tokens.palettes[palette].values[id] = None;
                self.tokens.types[id] = Type::Any;
            }
        }
    }
}
