//! The types that operators take and yield.

use std::sync::Arc;

use super::{Term, Typed, Want};
use crate::compile::checker::Checker;
use crate::compile::report::Site;
use crate::model::{Expr, Operator, Type};
use crate::{Keyword, Rule};

impl Checker<'_> {
    pub(super) fn chain(&mut self, first: &Term, rest: &[(Operator, Term)], site: Site) -> Typed {
        let mut left = self.lower(first);
        let mut whole = Typed::new(Expr::EventValue, Type::Any, site);
        whole.hold(&left);
        let (first, mut operands) = (Arc::new(left.expr.clone()), Vec::with_capacity(rest.len()));
        for (operator, term) in rest {
            let right = self.lower(term);
            whole.hold(&right);
            operands.push((*operator, right.expr.clone()));
            left = self.operate(left, *operator, right);
        }
        Typed { expr: Expr::Chain(first, operands.into()), ty: left.ty, ..whole }
    }

    /// Checks the operands, and gives a value of the result's type.
    fn operate(&mut self, left: Typed, operator: Operator, right: Typed) -> Typed {
        use Operator::*;
        let site = Site { span: left.site.span.to(right.site.span), ..left.site };
        // What is known of either side says whether `+` and `<` mean numbers or text.
        let known = if left.ty == Type::Any { &right.ty } else { &left.ty };
        let ordered = match known {
            Type::Any => Type::Any,
            ty if ty.is_text() => Type::String,
            _ => Type::Number,
        };
        let (operands, result) = match operator {
            Equal | NotEqual => {
                self.compare(left, right);
                return Typed::new(Expr::EventValue, Type::Bool, site);
            }
            And | Or => (Type::Bool, Type::Bool),
            Less | AtMost | Greater | AtLeast => (ordered, Type::Bool),
            Add => (ordered.clone(), ordered),
            Subtract | Multiply | Divide | Remainder => (Type::Number, Type::Number),
        };
        let want = Want::Type(operands);
        self.fit(left, &want, operator.name());
        self.fit(right, &want, operator.name());
        Typed::new(Expr::EventValue, result, site)
    }

    fn compare(&mut self, left: Typed, right: Typed) {
        let is_reversed = left.as_constant().is_some() && right.as_constant().is_none();
        let (known, other) = if is_reversed { (right, left) } else { (left, right) };
        let spelled =
            other.as_constant().filter(|_| matches!(known.ty, Type::Choice(_) | Type::Color));
        if let Some(value) = spelled {
            self.admit(value, &known.ty, "==", other.source);
            return;
        }
        let is_alike = known.ty.is_text() && other.ty.is_text()
            || self.type_fits(&known.ty, &other.ty)
            || self.type_fits(&other.ty, &known.ty);
        if !is_alike {
            let message = format!("{} is never the same as {}", known.describe(), other.describe());
            self.report.error(Rule::WrongType, other.site, message);
        }
    }
}
