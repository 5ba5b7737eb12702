//! Works out expressions.

mod allowance;
mod built_in;
mod column;
mod functions;
mod memo;
mod order;
mod target;

use std::fmt::Write;
use std::sync::Arc;

use menuet_schema::limits;
use menuet_schema::model::{Expr, List, Operator, Row, Value};
use smol_str::SmolStr;

pub(crate) use allowance::Allowance;
pub(crate) use memo::Memo;
pub(crate) use order::Ranking;

use crate::locale::NumberFormat;
use crate::stacks::ScreenKey;
use crate::tree::{NodeId, ScopeId};
use crate::{Menus, Player};

/// Where an expression or a step is written, and for whom it runs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Site {
    pub node: NodeId,
    pub screen: ScreenKey,
    pub scope: ScopeId,
    pub player: Player,
    /// For a handler, what set it off.
    pub occasion: Option<Arc<Occasion>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Occasion {
    /// The rows around the handler as they were then, outermost first.
    pub rows: Vec<RowSnapshot>,
    pub value: Value,
    pub result: Value,
    pub payload: Value,
}

#[derive(Clone, Debug)]
pub(crate) struct RowSnapshot {
    pub repeater: NodeId,
    pub row: Row,
    pub key: Value,
    pub index: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    menus: &'a Menus,
    site: &'a Site,
    /// The row that is being filtered or sorted: its list, and its index there.
    candidate: Option<(&'a List, usize)>,
    /// The result is text for a player to read, so numbers take the locale's format.
    shown: bool,
}

impl Menus {
    pub(crate) fn site(&self, id: NodeId) -> Site {
        let node = &self.tree[id];
        Site {
            node: id,
            screen: node.screen,
            scope: node.scope,
            player: node.player,
            occasion: None,
        }
    }

    pub(crate) fn at<'a>(&'a self, site: &'a Site) -> Evaluator<'a> {
        Evaluator { menus: self, site, candidate: None, shown: false }
    }
}

impl Evaluator<'_> {
    /// Appends `expr` as a player reads it.
    pub fn show(self, expr: &Expr, out: &mut String) {
        let shown = Self { shown: true, ..self };
        match expr {
            Expr::Template(parts) => shown.join(parts, out),
            _ => shown.write(&shown.value(expr), out),
        }
    }

    pub fn holds(self, expr: &Expr) -> bool {
        self.value(expr).is_true()
    }

    pub fn number(self, expr: &Expr) -> f64 {
        self.value(expr).as_number().unwrap_or(0.0)
    }

    pub fn list(self, expr: &Expr) -> Arc<List> {
        if let Value::List(list) = self.value(expr) { list } else { Arc::default() }
    }

    /// The values of a message's variables.
    pub fn variables(self, variables: &[(SmolStr, Expr)]) -> Vec<(SmolStr, Value)> {
        let shown = Self { shown: true, ..self };
        variables.iter().map(|(name, expr)| (name.clone(), shown.value(expr))).collect()
    }

    /// Past the limit of terms, all that is not simply read is empty.
    pub fn value(self, expr: &Expr) -> Value {
        let allowance = &self.menus.allowance;
        if allowance.is_spent() && !matches!(expr, Expr::Constant(_)) && !expr.is_input() {
            return Value::default();
        }
        self.spend(1);
        let value = self.work_out(expr);
        if let Value::Text(text) = &value {
            allowance.read_text(self.site.node, text);
        }
        value
    }

    fn spend(self, terms: usize) {
        self.menus.allowance.spend(self.site.node, terms);
    }

    fn work_out(self, expr: &Expr) -> Value {
        let occasion = self.site.occasion.as_deref();
        // What is compared or looked up is never in a locale's format.
        let exact = Self { shown: false, ..self };
        match expr {
            Expr::Constant(value) => value.clone(),
            Expr::Data(place) => self.menus.read(self.site, *place),
            Expr::Token(token) => self.value(self.menus.token(*token)),
            Expr::Ui(value) => self.ui(*value),
            Expr::Row(depth) => {
                self.row_at(*depth).map(|(row, _)| Value::Row(row.clone())).unwrap_or_default()
            }
            Expr::Candidate => {
                let row = self.candidate.and_then(|(list, index)| list.row(index));
                row.map(Value::Row).unwrap_or_default()
            }
            Expr::Index(depth) => {
                Value::Number(self.row_at(*depth).map_or(0, |(_, index)| index) as f64)
            }
            Expr::EventValue => occasion.map(|occasion| occasion.value.clone()).unwrap_or_default(),
            Expr::EventResult => {
                occasion.map(|occasion| occasion.result.clone()).unwrap_or_default()
            }
            Expr::EventPayload => {
                occasion.map(|occasion| occasion.payload.clone()).unwrap_or_default()
            }
            Expr::Field(of, name) => exact.field(of, name).unwrap_or_default(),
            Expr::Not(inner) => Value::Bool(!exact.holds(inner)),
            Expr::Negate(inner) => Value::Number(-exact.number(inner)),
            Expr::Chain(first, rest) => {
                let joins = rest.iter().all(|(operator, _)| *operator == Operator::Add);
                let inner = if joins { self } else { exact };
                rest.iter().fold(inner.value(first), |left, (operator, right)| {
                    inner.operate(left, *operator, right)
                })
            }
            Expr::Conditional(parts) => {
                self.value(&parts[if exact.holds(&parts[0]) { 1 } else { 2 }])
            }
            Expr::Call(function, arguments) => self.call(*function, arguments),
            Expr::Template(parts) => self.build_text(|out| self.join(parts, out)),
            Expr::Message(key, variables) => self.build_text(|out| {
                self.menus.write_message(
                    &exact.value(key).to_text(),
                    &self.variables(variables),
                    out,
                )
            }),
            Expr::View(view) => Value::List(exact.view(expr, view)),
            Expr::IsOpen(screen) => Value::Bool(self.menus.stacks.is_open(*screen)),
            Expr::Changed(variables) => {
                let store = &self.menus.store;
                let mut cells =
                    variables.iter().map(|id| &store[store.cell(*id, self.site.player)]);
                Value::Bool(cells.any(|cell| cell.draft.is_some()))
            }
            Expr::State(target, field) => self.state(*target, *field),
        }
    }

    /// A field of the row that `of` gives, without copying that row.
    fn field(self, of: &Expr, name: &str) -> Option<Value> {
        match (of, self.candidate) {
            (Expr::Row(depth), _) => self.row_at(*depth)?.0.get(name).cloned(),
            (Expr::Candidate, Some((list, index))) => {
                Some(list.cell(index, list.shape.position(name)?).into())
            }
            _ if let Value::Row(row) = self.value(of) => row.get(name).cloned(),
            _ => None,
        }
    }

    fn row_at(&self, depth: u8) -> Option<(&Row, usize)> {
        let then = self
            .site
            .occasion
            .as_ref()
            .and_then(|occasion| occasion.rows.get(usize::from(depth).checked_sub(1)?));
        then.map(|then| (&then.row, then.index)).or_else(|| {
            let (_, scope) = self.menus.tree.scope_at(self.site.scope, depth)?;
            Some((scope.row.as_ref()?, scope.index))
        })
    }

    fn operate(self, left: Value, operator: Operator, right: &Expr) -> Value {
        let arithmetic = |apply: fn(f64, f64) -> f64| {
            finite(apply(left.as_number().unwrap_or(0.0), self.number(right)))
        };
        let ordering = || self.menus.compare(&left, &self.value(right));
        match operator {
            Operator::And => Value::Bool(left.is_true() && self.holds(right)),
            Operator::Or => Value::Bool(left.is_true() || self.holds(right)),
            Operator::Equal => Value::Bool(same(&left, &self.value(right))),
            Operator::NotEqual => Value::Bool(!same(&left, &self.value(right))),
            Operator::Less => Value::Bool(ordering().is_lt()),
            Operator::AtMost => Value::Bool(ordering().is_le()),
            Operator::Greater => Value::Bool(ordering().is_gt()),
            Operator::AtLeast => Value::Bool(ordering().is_ge()),
            Operator::Add => match (left, self.value(right)) {
                (Value::Number(left), Value::Number(right)) => finite(left + right),
                (left, right) => self
                    .build_text(|out| [left, right].iter().for_each(|part| self.write(part, out))),
            },
            Operator::Subtract => arithmetic(|left, right| left - right),
            Operator::Multiply => arithmetic(|left, right| left * right),
            Operator::Divide => {
                arithmetic(|left, right| if right == 0.0 { 0.0 } else { left / right })
            }
            Operator::Remainder => arithmetic(f64::rem_euclid),
        }
    }

    fn join(self, parts: &[Expr], out: &mut String) {
        for part in parts {
            if out.len() >= limits::TEXT_BYTES {
                break;
            }
            match self.value(part) {
                // Text from data must not turn the words around it.
                Value::Text(text)
                    if self.shown && parts.len() > 1 && !matches!(part, Expr::Constant(_)) =>
                {
                    self.menus.localizer.isolated(&text, out);
                    out.truncate(out.floor_char_boundary(limits::TEXT_BYTES));
                }
                value => self.write(&value, out),
            }
        }
    }

    fn write(self, value: &Value, out: &mut String) {
        match value {
            Value::Text(text) => out.push_str(text),
            Value::Number(number) if self.shown => {
                self.menus.localizer.number(
                    *number,
                    NumberFormat { decimals: None, grouping: true },
                    out,
                );
            }
            other => drop(write!(out, "{other}")),
        }
        out.truncate(out.floor_char_boundary(limits::TEXT_BYTES));
    }

    fn build_text(self, write: impl FnOnce(&mut String)) -> Value {
        let mut text = String::new();
        write(&mut text);
        self.menus.allowance.write_text(self.site.node, &text);
        Value::Text(text.into())
    }
}

/// Expressions cannot fail, so overflow stops at the largest number and nonsense is 0.
fn finite(number: f64) -> Value {
    Value::Number(if number.is_nan() { 0.0 } else { number.clamp(f64::MIN, f64::MAX) })
}

/// Whether two values are equal. Text equals the number or colour that it spells.
pub(crate) fn same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Text(text), number @ Value::Number(_))
        | (number @ Value::Number(_), Value::Text(text)) => number.to_text() == *text,
        (Value::Text(text), Value::Color(color)) | (Value::Color(color), Value::Text(text)) => {
            crate::Color::from_css(text) == Some(*color)
        }
        _ => left == right,
    }
}
