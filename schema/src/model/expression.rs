//! Typed expressions, with every name resolved.

use std::sync::Arc;

use smol_str::SmolStr;

use super::{Id, Screen, TargetId, Token, Value, Variable};
use crate::keywords;
use crate::language::{StateField, UiValue};

/// Where data is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Shared with the game.
    Shared(Id<Variable>),
    /// A screen's parameter, or a screen's or component's own data.
    Local {
        /// How many repeated rows enclose its declaration: 0 is the screen itself.
        depth: u8,
        /// Its index in the `locals` of that screen or row. If it is `per-player`, that is the
        /// first player's, and the others' follow.
        slot: u32,
    },
}

/// An expression. It is cheap to clone, has no side effects and cannot fail.
///
/// It has at most [`EXPRESSION_TERMS`](crate::limits::EXPRESSION_TERMS) terms and
/// [`NESTING`](crate::limits::NESTING) levels.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// A constant.
    Constant(Value),
    /// Data.
    Data(Place),
    /// A token's value in the theme in use.
    Token(Id<Token>),
    /// Something under `$ui` that the runtime works out.
    Ui(UiValue),
    /// The row of the enclosing `each`, `list` or `table` at this depth: the outermost is 1.
    Row(u8),
    /// `index($row)`, of the row at this depth.
    Index(u8),
    /// The row that the nearest `where` or `sort` is looking at.
    Candidate,
    /// `$value`, in a handler of `change` or `submit`, or in a slider's `display`.
    EventValue,
    /// `$result`, in a result handler or a handler of `close`.
    EventResult,
    /// `$payload`, in a handler of `drop`.
    EventPayload,
    /// A field of a row.
    Field(Arc<Expr>, SmolStr),
    /// `!a`.
    Not(Arc<Expr>),
    /// `-a`.
    Negate(Arc<Expr>),
    /// Two or more operands, taken left to right: `a + b + c` is one level.
    Chain(Arc<Expr>, Arc<[(Operator, Expr)]>),
    /// `a ? b : c`.
    Conditional(Arc<[Expr; 3]>),
    /// A function of its arguments.
    Call(Function, Arc<[Expr]>),
    /// The parts as text, joined.
    Template(Arc<[Expr]>),
    /// `message(key, name: value)`.
    Message(Arc<Expr>, Arc<[(SmolStr, Expr)]>),
    /// A list, filtered and sorted.
    View(Arc<View>),
    /// `is-open('screen')`.
    IsOpen(Id<Screen>),
    /// `changed($prefix)`: whether the draft changes any of these.
    Changed(Arc<[Id<Variable>]>),
    /// `state('widget').field`.
    State(TargetId, StateField),
}

impl Expr {
    /// Whether it is a term that can change, other than the row that is being looked at.
    pub fn is_input(&self) -> bool {
        use Expr::*;
        matches!(self, Token(_) | EventValue | EventResult | EventPayload) || self.reads_data()
    }

    fn reads_data(&self) -> bool {
        use Expr::*;
        matches!(self, Data(_) | Ui(_) | Row(_) | Index(_) | IsOpen(_) | Changed(_) | State(..))
    }

    /// Whether it is the same wherever it stands, for as long as the theme and locale are.
    pub fn reads_only_tokens(&self) -> bool {
        let mut reads_more = false;
        self.walk(&mut |term| reads_more |= term.reads_data());
        !reads_more
    }

    /// Calls `visit` on this and on every expression inside it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::Field(inner, _) | Self::Not(inner) | Self::Negate(inner) => inner.walk(visit),
            Self::Chain(first, rest) => {
                first.walk(visit);
                rest.iter().for_each(|(_, operand)| operand.walk(visit));
            }
            Self::Message(key, variables) => {
                key.walk(visit);
                variables.iter().for_each(|(_, value)| value.walk(visit));
            }
            Self::Conditional(parts) => parts.iter().for_each(|part| part.walk(visit)),
            Self::Call(_, parts) | Self::Template(parts) => {
                parts.iter().for_each(|part| part.walk(visit))
            }
            Self::View(view) => view.expressions().for_each(|part| part.walk(visit)),
            _ => {}
        }
    }
}

/// A list with its `where`, `sort` and `descending`.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The list.
    pub rows: Expr,
    /// Keeps each [`Expr::Candidate`] for which it holds.
    pub filter: Option<Expr>,
    /// What each [`Expr::Candidate`] is ordered by.
    pub sort: Option<Expr>,
    /// Reverses the order if it holds.
    pub descending: Option<Expr>,
}

impl View {
    /// Each of its expressions.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        std::iter::once(&self.rows).chain(&self.filter).chain(&self.sort).chain(&self.descending)
    }
}

keywords! {
    /// An operator between two values.
    pub enum Operator {
        /// Both hold.
        And = "&&",
        /// Either holds.
        Or = "||",
        /// The same. Text and a number or colour are the same if the text spells it.
        Equal = "==",
        /// Not the same.
        NotEqual = "!=",
        /// A smaller number, or text that sorts earlier.
        Less = "<",
        /// Less, or the same.
        AtMost = "<=",
        /// A larger number, or text that sorts later.
        Greater = ">",
        /// Greater, or the same.
        AtLeast = ">=",
        /// The sum of numbers, or texts joined.
        Add = "+",
        /// The difference.
        Subtract = "-",
        /// The product.
        Multiply = "*",
        /// The quotient. Division by zero gives 0.
        Divide = "/",
        /// The remainder, never negative.
        Remainder = "%",
    }
}

keywords! {
    /// A function of plain values.
    pub enum Function {
        /// `min(a, b, …)`: the least.
        Min = "min",
        /// `max(a, b, …)`: the greatest.
        Max = "max",
        /// `clamp(x, low, high)`: `x`, kept between the two.
        Clamp = "clamp",
        /// `round(x)`: the nearest whole number.
        Round = "round",
        /// `floor(x)`: rounded down.
        Floor = "floor",
        /// `abs(x)`: without its sign.
        Abs = "abs",
        /// `len(text)`: how many characters a reader would count.
        Len = "len",
        /// `contains(text, part)`: whether `part` is in `text`, in any letter case.
        Contains = "contains",
        /// `fixed(x, digits)`: with that many decimals, as "0.50".
        Fixed = "fixed",
        /// `plain(x)`: with no grouping of thousands.
        Plain = "plain",
        /// `clock(seconds)`: as "1:05", or "1:02:05" from an hour up.
        Clock = "clock",
        /// `count(list)`: how many rows.
        Count = "count",
        /// `find(list, key)`: the row with that key, or a row of defaults.
        Find = "find",
    }
}
