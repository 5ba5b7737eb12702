//! `each`, `list` and `table`.

use smol_str::SmolStr;

use super::extend::Child;
use super::instance::{PieceRole, Root};
use super::member::Member;
use super::paths::Row;
use super::properties::Deferred;
use super::widget::Host;
use crate::compile::checker::Checker;
use crate::compile::expression::{Holes, Term, Typed, Want};
use crate::compile::report::Site;
use crate::language::{Event, Kind, Special};
use crate::model::{Expr, Repeat, Type, View, WidgetId};
use crate::syntax::Node;
use crate::{Keyword, Rule, Span};

/// What the rows of a list are called, and their type.
#[derive(Clone)]
pub(super) struct RowName {
    pub name: SmolStr,
    pub site: Site,
    pub ty: Type,
}

impl RowName {
    /// With no `as=`, a row is `$row`, declared at `holder`.
    pub fn new(given: Option<(SmolStr, Site)>, holder: Site, list: &Type) -> Self {
        let (name, site) = given.unwrap_or((SmolStr::new_static("row"), holder));
        let ty = if let Type::List(shape) = list { Type::Row(shape.clone()) } else { Type::Any };
        Self { name, site, ty }
    }

    pub fn value(&self, expr: Expr) -> Typed {
        Typed { is_stand_in: self.ty == Type::Any, ..Typed::new(expr, self.ty.clone(), self.site) }
    }
}

/// A property that picks or orders rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ViewTerm {
    Where,
    Sort,
    Descending,
}

impl ViewTerm {
    pub const ALL: [Self; 3] = [Self::Where, Self::Sort, Self::Descending];

    pub fn special(self) -> Special {
        match self {
            Self::Where => Special::Where,
            Self::Sort => Special::Sort,
            Self::Descending => Special::Descending,
        }
    }

    pub fn place(self, view: &mut View) -> &mut Option<Expr> {
        match self {
            Self::Where => &mut view.filter,
            Self::Sort => &mut view.sort,
            Self::Descending => &mut view.descending,
        }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn view_term(
        &mut self,
        part: ViewTerm,
        row: &RowName,
        term: Option<&Term>,
        span: Span,
    ) -> Typed {
        let outer = self.scope.clone();
        if part != ViewTerm::Descending {
            self.open_frame();
            self.bind(row.name.clone(), row.site, row.value(Expr::Candidate));
        }
        let value = self.sorted_or_tested(part, row, term, span);
        self.scope = outer;
        value
    }

    pub(super) fn sorted_or_tested(
        &mut self,
        part: ViewTerm,
        row: &RowName,
        term: Option<&Term>,
        span: Span,
    ) -> Typed {
        let value = self.checked(term, span);
        if part != ViewTerm::Sort {
            return self.fit(value, &Want::Type(Type::Bool), part.special().name());
        }
        let word = value
            .as_constant()
            .filter(|_| value.source == value.site)
            .and_then(|word| word.as_text());
        if let Some(field) = word {
            self.report
                .error(Rule::WrongType, value.site, "`sort` is the same for every row here")
                .help(format!("to sort by a field, write `sort=${}.{field}`", row.name));
        }
        self.fit(value, &Want::Scalar, "sort")
    }

    pub(super) fn set_view(&mut self, id: WidgetId, node: &Node, deferred: &Deferred) {
        let site = self.at(node.name_span);
        let list = match deferred.special(Special::Of) {
            Some((list, scope)) => {
                self.within(scope, |checker| checker.value_for(list, &Want::List, "of"))
            }
            None => {
                self.missing(node, &node.name, &["of"]);
                Typed::unknown(site)
            }
        };
        self.note_condition(id, "of", &list);
        let name = deferred.special(Special::As);
        let name = name
            .and_then(|(name, scope)| self.within(scope, |checker| checker.new_name(name, false)));
        let row = RowName::new(name, site, &list.ty);
        let mut view = View { rows: list.expr, filter: None, sort: None, descending: None };
        for part in ViewTerm::ALL {
            let Some((literal, scope)) = deferred.special(part.special()) else { continue };
            let value = self.within(scope, |checker| {
                let term = checker.parse(literal, Holes::Braces);
                checker.view_term(part, &row, term.as_ref(), literal.span)
            });
            self.note_condition(id, part.special().name(), &value);
            *part.place(&mut view) = Some(value.expr);
        }
        self.build.rows.insert(id, row);
        self.build.widget(id).repeat = Some(Box::new(Repeat { view, locals: Vec::new() }));
    }

    /// Builds the body of a repeating widget, and then its `empty`.
    pub(super) fn rows(&mut self, id: WidgetId, node: &'a Node, host: Host, root: &Root<'a>) {
        if !self.deepen(self.at(node.name_span)) {
            return;
        }
        let outer = self.scope.clone();
        let owner = if self.build.screen[id].kind.has_box() { Some(id) } else { host.owner };
        let body = self.open_row(id, node, root);
        let is_empty = |child: &Child| Member::of(child.node()) == Member::Widget(Kind::Empty);
        let (empties, children): (Vec<_>, Vec<_>) = self.children(node).partition(is_empty);
        for child in &children {
            self.child(child, Host { parent: body, owner }, &Root::default());
        }
        self.end_widget(body);
        let locals = self.build.locals.pop().unwrap_or_default();
        self.build
            .widget(id)
            .repeat
            .iter_mut()
            .for_each(|repeat| repeat.locals.clone_from(&locals));
        self.build.depth -= 1;
        self.scope = outer;

        // What stands for a table's rows is no field.
        let owner = if owner == Some(id) { Some(body) } else { owner };
        for (earlier, empty) in empties.iter().enumerate() {
            if earlier > 0 {
                self.report.error(
                    Rule::DuplicateName,
                    empty.written.site(),
                    "there is already an `empty` here",
                );
            }
            self.as_child(empty, &Root::default(), |checker, root| {
                checker.placed_widget(Kind::Empty, empty.node(), Host { parent: id, owner }, root)
            });
        }
    }

    /// Adds the body of a repeating widget, and moves to the scope of its rows.
    fn open_row(&mut self, id: WidgetId, node: &'a Node, root: &Root<'a>) -> WidgetId {
        let site = self.at(node.name_span);
        let row = self
            .build
            .rows
            .get(&id)
            .cloned()
            .unwrap_or_else(|| RowName::new(None, site, &Type::Any));
        let widget = &self.build.screen[id];
        let (kind, name) = (widget.kind, widget.name.clone());
        let key_type = if let Type::Row(shape) = &row.ty { shape.key_type() } else { Type::Any };
        let body = WidgetId::new(self.build.screen.widgets.len());
        let paths = Row { body, has_numbered_keys: key_type == Type::Number };
        self.scope.namespace =
            self.build.paths.open_row(self.scope.namespace, name.as_ref(), paths);
        self.add_widget(Kind::RowBody, node, Some(id));
        self.build.locals.push(Vec::new());
        self.open_frame();
        self.bind(row.name.clone(), row.site, row.value(Expr::Row(self.build.row_depth())));
        self.declare_lets(node);
        // Any other `change` comes from a control inside the row.
        let value = if kind.info().events.contains(&Event::Change) { key_type } else { Type::Any };
        self.add_handlers(body, node, Some(kind), &value);
        for piece in &root.added_to(&self.scope, &PieceRole::Patch) {
            self.within(&piece.scope, |checker| {
                checker.add_handlers(body, piece.node, Some(kind), &value)
            });
        }
        body
    }
}
