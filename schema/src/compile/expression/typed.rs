//! An expression with all that the checker knows of it.

use std::rc::Rc;

use crate::compile::report::Site;
use crate::model::{Expr, NumberRange, Place, Type, Value, Variable};

/// How large an expression is, with its `let`s, parameters and tokens written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::compile) struct Size {
    pub terms: usize,
    pub depth: usize,
}

impl Size {
    pub const LEAF: Self = Self { terms: 1, depth: 0 };

    /// This, with `inner` as one more operand.
    pub fn holding(self, inner: Self) -> Self {
        Self {
            terms: self.terms.saturating_add(inner.terms),
            depth: self.depth.max(inner.depth + 1),
        }
    }
}

#[derive(Clone, Debug)]
pub(in crate::compile) struct Typed {
    pub expr: Expr,
    pub ty: Type,
    /// Where it is used.
    pub site: Site,
    /// Where its value is written, which differs for a `let` or a component's parameter.
    pub source: Site,
    pub size: Size,
    /// The depth of the innermost row that it reads.
    pub rows: u8,
    /// It stands for a value that is at fault, or not yet given, and so is never at fault itself.
    pub is_stand_in: bool,
    /// Its text comes from a `string` of data, so it is never a key.
    pub is_data_text: bool,
    /// The bounds of the data that it is.
    pub range: Option<Rc<NumberRange>>,
    /// The two values of a conditional, which are each checked where it is used.
    pub branches: Option<Rc<[Typed; 2]>>,
    /// A text that a template could yield, if its holes hold only numbers and colours.
    pub sample: Option<Rc<Value>>,
}

impl Typed {
    pub fn new(expr: Expr, ty: Type, site: Site) -> Self {
        let rows = match expr {
            Expr::Row(depth) | Expr::Index(depth) | Expr::Data(Place::Local { depth, .. }) => depth,
            _ => 0,
        };
        Self {
            expr,
            ty,
            site,
            source: site,
            size: Size::LEAF,
            rows,
            is_stand_in: false,
            is_data_text: false,
            range: None,
            branches: None,
            sample: None,
        }
    }

    /// A value of any type, in place of one that is at fault.
    pub fn unknown(site: Site) -> Self {
        Self { is_stand_in: true, ..Self::new(Expr::EventValue, Type::Any, site) }
    }

    pub fn constant(value: Value, site: Site) -> Self {
        let ty = match &value {
            Value::Bool(_) => Type::Bool,
            Value::Number(_) => Type::Number,
            Value::Text(_) => Type::String,
            Value::Color(_) => Type::Color,
            Value::List(list) => Type::List(list.shape.clone()),
            Value::Row(row) => Type::Row(row.shape.clone()),
        };
        Self::new(Expr::Constant(value), ty, site)
    }

    /// `expr`, which reads `variable`.
    pub fn data(expr: Expr, variable: &Variable, site: Site) -> Self {
        Self {
            is_stand_in: variable.ty == Type::Any,
            is_data_text: variable.ty == Type::String,
            range: (variable.range != NumberRange::default()).then(|| Rc::new(variable.range)),
            ..Self::new(expr, variable.ty.clone(), site)
        }
    }

    /// Counts `operand` as being inside this.
    pub fn hold(&mut self, operand: &Self) {
        self.size = self.size.holding(operand.size);
        self.rows = self.rows.max(operand.rows);
    }

    pub fn as_constant(&self) -> Option<&Value> {
        if let Expr::Constant(value) = &self.expr { Some(value) } else { None }
    }

    /// Where it is kept, if it is data that menus may write.
    pub fn place(&self) -> Option<Place> {
        match (&self.expr, &self.ty) {
            (_, Type::List(_) | Type::Row(_)) => None,
            (Expr::Data(place), _) => Some(*place),
            _ => None,
        }
    }

    /// It in a few words, for an error message.
    pub fn describe(&self) -> String {
        match (self.as_constant(), &self.ty) {
            (Some(value), _) => value.describe(),
            (None, Type::Bool) => "a `bool`".into(),
            (None, ty) => ty.to_string(),
        }
    }
}

impl Type {
    /// Whether its values are text.
    pub(in crate::compile) fn is_text(&self) -> bool {
        matches!(self, Self::String | Self::Choice(_) | Self::Image | Self::Message)
    }

    /// How many choices or fields it has.
    pub(super) fn width(&self) -> usize {
        match self {
            Self::Choice(choices) => choices.len(),
            Self::List(shape) | Self::Row(shape) => shape.fields.len(),
            _ => 0,
        }
    }

    /// Whether it is one value, and no list or row.
    pub(in crate::compile) fn is_scalar(&self) -> bool {
        !matches!(self, Self::List(_) | Self::Row(_))
    }
}
