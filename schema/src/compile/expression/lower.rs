//! Turns an expression as written into a typed one.

use std::rc::Rc;
use std::sync::Arc;

use smol_str::SmolStr;

use super::{Form, Holes, Size, Term, Typed, Want};
use crate::compile::checker::{Checker, ITEMS_PER_TERM};
use crate::compile::report::Site;
use crate::compile::variable::field_names;
use crate::model::{Expr, Type, Value};
use crate::syntax::Literal;
use crate::{Rule, Span, limits};

/// A longer template of constants is joined at run time, so that reusing it copies nothing.
const FOLDED_BYTES: usize = 1024;

impl Checker<'_> {
    /// The value of `literal`. One that is at fault is reported, and fits every use.
    pub(in crate::compile) fn value(&mut self, literal: &Literal) -> Typed {
        let term = self.parse(literal, Holes::Braces);
        self.checked(term.as_ref(), literal.span)
    }

    /// The value of `literal`, checked to be what `subject` wants.
    pub(in crate::compile) fn value_for(
        &mut self,
        literal: &Literal,
        want: &Want,
        subject: &str,
    ) -> Typed {
        let value = self.value(literal);
        self.fit(value, want, subject)
    }

    /// The same as [`value`](Self::value), for what was parsed from the text at `span`.
    pub(in crate::compile) fn checked(&mut self, term: Option<&Term>, span: Span) -> Typed {
        let site = self.at(span);
        let value = term.filter(|_| !self.report.is_closed).map(|term| self.lower(term));
        value
            .filter(|value| self.spend(value.size.terms, site))
            .unwrap_or_else(|| Typed::unknown(site))
    }

    pub(super) fn lower(&mut self, term: &Term) -> Typed {
        let site = self.at(term.span);
        let value = match &term.form {
            Form::Constant(value) => self.literal(value, site),
            Form::Path(path) => self.path(path, site),
            Form::Token(name) => self.token(name, site),
            Form::Field(inner, name, span) => self.field_of(inner, name, *span, site),
            Form::Not(inner) => self.prefixed(inner, Type::Bool, site),
            Form::Negate(inner) => self.prefixed(inner, Type::Number, site),
            Form::Chain(first, rest) => self.chain(first, rest, site),
            Form::Conditional(parts) => self.conditional(parts, site),
            Form::Call(call) => self.call(call, site),
            Form::Template(parts) => self.template(parts, site),
        };
        self.bounded(value)
    }

    /// `term`, checked to be what `subject` wants.
    pub(super) fn lower_for(&mut self, term: &Term, want: &Want, subject: &str) -> Typed {
        let value = self.lower(term);
        self.fit(value, want, subject)
    }

    /// `value`, unless it is past a limit.
    pub(in crate::compile) fn bounded(&mut self, value: Typed) -> Typed {
        let limit = if value.size.terms > limits::EXPRESSION_TERMS {
            format!("{} terms", limits::EXPRESSION_TERMS)
        } else if value.size.depth > limits::NESTING {
            format!("{} levels", limits::NESTING)
        } else {
            return value;
        };
        let message =
            format!("with all that it names written out, this is past the limit of {limit}");
        self.report.error(Rule::Limit, value.site, message);
        Typed::unknown(value.site)
    }

    fn literal(&mut self, value: &Value, site: Site) -> Typed {
        if value.as_text().is_some_and(|text| text.len() > limits::TEXT_BYTES) {
            let message = format!("the text is past the limit of {} KiB", limits::TEXT_BYTES >> 10);
            self.report.error(Rule::Limit, site, message);
            return Typed::unknown(site);
        }
        // Long text costs more wherever it is used again.
        let terms = 1 + value.as_text().map_or(0, str::len) / ITEMS_PER_TERM;
        Typed { size: Size { terms, depth: 0 }, ..Typed::constant(value.clone(), site) }
    }

    fn field_of(&mut self, inner: &Term, name: &SmolStr, name_span: Span, site: Site) -> Typed {
        if let Form::Call(call) = &inner.form
            && call.name == "state"
        {
            return self.state(call, name, name_span, site);
        }
        let row = self.lower(inner);
        self.field(row, name, self.at(name_span), site)
    }

    /// The field of `row` whose name is at `name_site`.
    pub(in crate::compile) fn field(
        &mut self,
        row: Typed,
        name: &str,
        name_site: Site,
        site: Site,
    ) -> Typed {
        let expr = Expr::Field(Arc::new(row.expr.clone()), name.into());
        let mut field = match &row.ty {
            Type::Any => {
                Typed { is_stand_in: row.is_stand_in, ..Typed::new(expr, Type::Any, site) }
            }
            Type::Row(shape) => {
                self.note_field(shape, name, name_site);
                let Some(index) = shape.position(name) else {
                    self.report.unknown(name_site, "field", name).offer(name, field_names(shape));
                    return Typed::unknown(site);
                };
                Typed::data(expr, &shape.fields[index], site)
            }
            other => {
                let message = format!("only a row has fields, and this is {}", row.describe());
                let raised = self.report.error(Rule::WrongType, name_site, message);
                if matches!(other, Type::List(_)) {
                    raised.help(
                        "count its rows with `count(list)`, or pick one with `find(list, key)`",
                    );
                }
                return Typed::unknown(site);
            }
        };
        field.hold(&row);
        field
    }

    /// `!` of a bool, or `-` of a number.
    fn prefixed(&mut self, inner: &Term, ty: Type, site: Site) -> Typed {
        let is_not = ty == Type::Bool;
        let operand =
            self.lower_for(inner, &Want::Type(ty.clone()), if is_not { "!" } else { "-" });
        let expr = match &operand.expr {
            Expr::Constant(Value::Number(number)) => Expr::Constant(Value::Number(-number)),
            other if is_not => Expr::Not(Arc::new(other.clone())),
            other => Expr::Negate(Arc::new(other.clone())),
        };
        let mut value = Typed::new(expr, ty, site);
        value.hold(&operand);
        value
    }

    fn conditional(&mut self, [condition, then, otherwise]: &[Term; 3], site: Site) -> Typed {
        let condition = self.lower_for(condition, &Want::Type(Type::Bool), "?");
        let branches = Rc::new([self.lower(then), self.lower(otherwise)]);
        self.either(&condition, branches, site)
    }

    fn either(&mut self, condition: &Typed, branches: Rc<[Typed; 2]>, site: Site) -> Typed {
        let [then, otherwise] = &*branches;
        let is_word = |ty: &Type| ty.is_text() || matches!(ty, Type::Number | Type::Color);
        let ty = match (&then.ty, &otherwise.ty) {
            (a, b) if a == b => a.clone(),
            (Type::Any, _) | (_, Type::Any) => Type::Any,
            (a, b) if a.is_text() && b.is_text() => Type::String,
            (Type::Color, text) | (text, Type::Color) if text.is_text() => Type::Color,
            // As in `width="{$wide ? 400 : 'auto'}"`. Each branch is checked where it is used.
            (a, b) if is_word(a) && is_word(b) => Type::Any,
            (Type::List(_), Type::List(_)) | (Type::Row(_), Type::Row(_))
                if self.type_fits(&otherwise.ty, &then.ty) =>
            {
                then.ty.clone()
            }
            _ => {
                let message = format!(
                    "the two values of `?` differ: one is {}, and this is {}",
                    then.describe(),
                    otherwise.describe()
                );
                self.report.error(Rule::WrongType, otherwise.site, message);
                return Typed::unknown(site);
            }
        };
        let parts = [condition, then, otherwise];
        let expr = Expr::Conditional(Arc::new(parts.map(|part| part.expr.clone())));
        let mut value = Typed::new(expr, ty, site);
        parts.iter().for_each(|part| value.hold(part));
        Typed { branches: Some(branches), ..value }
    }

    fn template(&mut self, terms: &[Term], site: Site) -> Typed {
        let mut value = Typed::new(Expr::EventValue, Type::String, site);
        let mut parts = Vec::with_capacity(terms.len());
        let mut sample = Some(String::new());
        for term in terms {
            let part = self.lower_for(term, &Want::Scalar, "{…}");
            value.hold(&part);
            if part.source != part.site && part.as_constant().is_some() {
                value.source = part.source;
            }
            sample = sample.and_then(|sample| extend_sample(sample, &part));
            parts.push(part.expr);
        }
        let is_text = |part: &Expr| matches!(part, Expr::Constant(Value::Text(_)));
        match sample.map(|sample| Value::Text(sample.into())) {
            Some(text) if parts.iter().all(is_text) => {
                Typed { expr: Expr::Constant(text), ..value }
            }
            sample => {
                Typed { expr: Expr::Template(parts.into()), sample: sample.map(Rc::new), ..value }
            }
        }
    }
}

/// `sample`, and then a text that `part` could be, if all that it could be look alike.
fn extend_sample(mut sample: String, part: &Typed) -> Option<String> {
    let text = match (part.as_constant(), &part.ty) {
        (Some(value), _) => value.to_text(),
        (None, Type::Number) => SmolStr::new_static("1"),
        (None, Type::Color) => SmolStr::new_static("black"),
        (None, _) => return None,
    };
    (sample.len() + text.len() <= FOLDED_BYTES).then(|| {
        sample.push_str(&text);
        sample
    })
}
