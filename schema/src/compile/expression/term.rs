//! An expression as written, before its names are looked up.

use smol_str::SmolStr;

use crate::Span;
use crate::model::{Operator, Value};

pub(in crate::compile) struct Term {
    pub form: Form,
    /// Its place in the file.
    pub span: Span,
    /// How many levels it has: 0 with no term inside it.
    pub depth: usize,
}

pub(in crate::compile) enum Form {
    Constant(Value),
    /// `$a.b`, without the `$`.
    Path(SmolStr),
    /// `@a`, without the `@`.
    Token(SmolStr),
    Field(Box<Term>, SmolStr, Span),
    Not(Box<Term>),
    Negate(Box<Term>),
    Chain(Box<Term>, Vec<(Operator, Term)>),
    Conditional(Box<[Term; 3]>),
    Call(Box<Call>),
    Template(Vec<Term>),
}

pub(in crate::compile) struct Call {
    pub name: SmolStr,
    pub name_span: Span,
    pub arguments: Vec<Term>,
    /// Each `name: value`.
    pub variables: Vec<(SmolStr, Span, Term)>,
}

impl Form {
    fn each_inner<'t>(&'t self, visit: &mut dyn FnMut(&'t Term)) {
        match self {
            Self::Constant(_) | Self::Path(_) | Self::Token(_) => {}
            Self::Field(inner, ..) | Self::Not(inner) | Self::Negate(inner) => visit(inner),
            Self::Chain(first, rest) => {
                visit(first);
                rest.iter().for_each(|(_, operand)| visit(operand));
            }
            Self::Conditional(parts) => parts.iter().for_each(visit),
            Self::Template(parts) => parts.iter().for_each(visit),
            Self::Call(call) => {
                call.arguments
                    .iter()
                    .chain(call.variables.iter().map(|(.., value)| value))
                    .for_each(visit);
            }
        }
    }
}

impl Term {
    pub fn new(form: Form, span: Span) -> Self {
        let mut depth = 0;
        form.each_inner(&mut |inner| depth = depth.max(inner.depth + 1));
        Self { form, span, depth }
    }

    /// Calls `visit` on each `$path` in it.
    pub fn each_path(&self, visit: &mut dyn FnMut(&str, Span)) {
        match &self.form {
            Form::Path(path) => visit(path, self.span),
            form => form.each_inner(&mut |inner| inner.each_path(visit)),
        }
    }
}
