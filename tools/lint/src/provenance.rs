//! The values that an expression may yield, followed through data, parameters and rows.

use menuet::Value;
use menuet::schema::model::{Expr, Function, Id, Place, Screen, Step, Variable, WidgetId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::subject::{Subject, lineage, widgets};

/// The most expressions and rows that are looked at in one project.
const BUDGET: usize = 2_000_000;
/// How many times a value is followed from one place to another.
const DEEPEST: usize = 64;

/// The widget that an expression is written in.
pub type Writer = (Id<Screen>, WidgetId);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Shared(Id<Variable>),
    /// A parameter of a screen, or its own data.
    Local(Id<Screen>, usize),
}

impl Holder {
    /// The data of a component in a row has none.
    fn at(place: Place, screen: Id<Screen>) -> Option<Self> {
        match place {
            Place::Shared(id) => Some(Self::Shared(id)),
            Place::Local { depth: 0, slot } => Some(Self::Local(screen, slot as usize)),
            Place::Local { .. } => None,
        }
    }
}

pub struct Provenance<'a> {
    subject: &'a Subject<'a>,
    /// What steps put in each holder.
    writes: FxHashMap<Holder, Vec<(Writer, &'a Expr)>>,
    /// Those already followed for the expression that was asked about.
    followed: FxHashSet<Holder>,
    budget: usize,
}

impl<'a> Provenance<'a> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        let mut writes = FxHashMap::<_, Vec<_>>::default();
        for (screen_id, screen) in subject.project.screens.iter() {
            for (id, widget) in widgets(screen) {
                let mut note = |holder, expr| {
                    writes.entry(holder).or_default().push(((screen_id, id), expr));
                };
                for step in widget.steps() {
                    if let Step::Set(place, value) = step
                        && let Some(holder) = Holder::at(*place, screen_id)
                    {
                        note(holder, value);
                    } else if let Some(opening) = step.opening() {
                        for (slot, value) in opening.arguments.iter().enumerate() {
                            note(Holder::Local(opening.screen, slot), value);
                        }
                    }
                }
            }
        }
        Self { subject, writes, followed: FxHashSet::default(), budget: BUDGET }
    }

    /// The constants, defaults and sample values that `expr` may yield unchanged.
    pub fn values(&mut self, writer: Writer, expr: &Expr) -> Vec<Value> {
        self.followed.clear();
        self.follow(writer, expr, 0)
    }

    fn follow(&mut self, writer: Writer, expr: &Expr, depth: usize) -> Vec<Value> {
        if depth == DEEPEST || self.budget == 0 {
            return Vec::new();
        }
        self.budget -= 1;
        let depth = depth + 1;
        match expr {
            Expr::Constant(value) => vec![value.clone()],
            Expr::Conditional(parts) => {
                parts[1..].iter().flat_map(|part| self.follow(writer, part, depth)).collect()
            }
            Expr::Data(place) => {
                Holder::at(*place, writer.0).map(|it| self.held_by(it, depth)).unwrap_or_default()
            }
            Expr::Field(row, name) => {
                let rows = self.follow(writer, row, depth).into_iter();
                let field =
                    |row| if let Value::Row(row) = row { row.get(name).cloned() } else { None };
                rows.filter_map(field).collect()
            }
            // A filter may keep any row from being shown.
            Expr::View(view) if view.filter.is_none() => self.follow(writer, &view.rows, depth),
            Expr::Call(Function::Find, arguments) => self.rows_of(writer, &arguments[0], depth),
            Expr::Row(level) => {
                let around = lineage(&self.subject.project.screens[writer.0], writer.1);
                let mut views =
                    around.filter_map(|(_, widget)| Some(&widget.repeat.as_ref()?.view));
                let view = views.nth(usize::from(level.saturating_sub(1)));
                let view = view.filter(|view| view.filter.is_none());
                view.map(|view| self.rows_of(writer, &view.rows, depth)).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    fn held_by(&mut self, holder: Holder, depth: usize) -> Vec<Value> {
        if !self.followed.insert(holder) {
            return Vec::new();
        }
        let mut values = vec![match holder {
            Holder::Shared(id) => self.subject.data[id.index()].clone(),
            Holder::Local(id, slot) => {
                self.subject.project.screens[id].locals[slot].default.clone()
            }
        }];
        let writes = self.writes.get(&holder).into_iter().flatten().take(self.budget);
        for (writer, expr) in writes.copied().collect::<Vec<_>>() {
            values.extend(self.follow(writer, expr, depth));
        }
        values
    }

    fn rows_of(&mut self, writer: Writer, list: &Expr, depth: usize) -> Vec<Value> {
        let mut rows = Vec::new();
        for value in self.follow(writer, list, depth) {
            let Value::List(list) = value else { continue };
            let count = list.len().min(self.budget);
            self.budget -= count;
            rows.extend((0..count).filter_map(|index| list.row(index)).map(Value::Row));
        }
        rows
    }
}
