//! The `field`s of a `table`.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::properties::Deferred;
use super::repeat::{RowName, ViewTerm};
use super::widget::Host;
use crate::compile::checker::Checker;
use crate::compile::expression::{Holes, Want};
use crate::compile::report::Site;
use crate::language::{Attribute, Kind, Special};
use crate::model::{Expr, Label, RowType, Type, WidgetId};
use crate::syntax::Node;

impl Checker<'_> {
    /// Sets the `sort=` of a table's field.
    pub(super) fn set_sort(&mut self, id: WidgetId, host: Host, deferred: &Deferred) {
        let Some((literal, scope)) = deferred.special(Special::Sort) else { return };
        let table = host.owner.and_then(|table| self.build.rows.get(&table)).cloned();
        let row = table.unwrap_or_else(|| RowName::new(None, self.at(literal.span), &Type::Any));
        let value = self.within(scope, |checker| {
            checker.open_frame();
            checker.shadow(row.name.clone(), row.site, row.value(Expr::Candidate));
            let term = checker.parse(literal, Holes::Braces);
            checker.sorted_or_tested(ViewTerm::Sort, &row, term.as_ref(), literal.span)
        });
        host.owner.inspect(|table| self.note_condition(*table, "sort", &value));
        self.build.widget(id).sort = Some(value.expr);
    }

    /// Gives a field with no children a label or an image of the row's field of its own name.
    pub(super) fn show_own_field(&mut self, id: WidgetId, node: &Node) {
        let (Some(name), depth @ 1..) =
            (self.build.screen[id].keys.last().cloned(), self.build.row_depth())
        else {
            return;
        };
        let site = self.at(node.arguments().next().map_or(node.name_span, |name| name.span));
        let table = self
            .build
            .paths
            .row_of(self.scope.namespace)
            .map(|body| WidgetId::new(body.index() - 1));
        let Some(row) = table.and_then(|table| self.build.rows.get(&table)) else { return };
        let value = self.field(row.value(Expr::Row(depth)), &name, site, site);
        let value = self.fit(value, &Want::Scalar, "field");
        if value.ty == Type::Image {
            let image = self.add_widget(Kind::Image, node, Some(id));
            self.set_attribute(image, Attribute::Src, value);
        } else {
            let label = self.add_widget(Kind::Label, node, Some(id));
            self.build.widget(label).label = match value.ty {
                Type::Message | Type::Choice(_) => Label::Key(value.expr),
                _ => Label::Text(value.expr),
            };
        }
    }

    /// Has the field that `sort-by` names, if it has no `sort=`, sort by the row's field of its name.
    pub(super) fn sort_by_own_field(&mut self, id: WidgetId) {
        if let Some((field, name, _)) = self.sort_by_field(id) {
            self.build.widget(field).sort.get_or_insert(Expr::Field(Expr::Candidate.into(), name));
        }
    }

    /// The field that a table's `sort-by` names, and that name, if the rows have a field of it too.
    fn sort_by_field(&self, id: WidgetId) -> Option<(WidgetId, SmolStr, Arc<RowType>)> {
        let screen = &self.build.screen;
        let name = screen[id].attributes.sort_by.clone()?;
        let Type::Row(shape) = &self.build.rows.get(&id)?.ty else { return None };
        let mut fields = screen[*screen[id].children.first()?].children.iter().copied();
        let field = fields.find(|field| screen[*field].keys.last() == Some(&name))?;
        shape.position(&name).map(|_| (field, name, shape.clone()))
    }

    /// Checks the names of a table's fields, and its `sort-by`.
    pub(super) fn check_fields(&mut self, id: WidgetId, node: &Node) {
        let screen = &self.build.screen;
        let fields = screen[id].children.first().map_or(&[][..], |body| &screen[*body].children);
        let mut sites = FxHashMap::default();
        for field in fields.iter().map(|field| &screen[*field]) {
            let (Some(name), (file, span)) = (field.keys.last(), &field.origin) else { continue };
            let file = self.documents.iter().position(|document| document.name == *file);
            let site = Site { file: file.unwrap_or(self.scope.file), span: *span };
            if let Some(first) = sites.insert(name, site) {
                self.report.duplicate(site, "a field", name, first);
            }
        }
        if let Some(name) = &screen[id].attributes.sort_by
            && !sites.contains_key(name)
            && !self.build.removed_by_overlays.contains(name)
        {
            let site = self.at(node.property("sort-by").map_or(node.name_span, |name| name.span));
            let names = fields.iter().filter_map(|field| screen[*field].keys.last());
            self.report.unknown(site, "field in this table called", name).offer(name, names);
        }
        self.note_sort_by(id, node);
    }

    /// A field that shows the row's field of its name is renamed with that, and so is `sort-by`.
    fn note_sort_by(&mut self, id: WidgetId, node: &Node) -> Option<()> {
        let ((field, name, shape), written) = (self.sort_by_field(id)?, node.property("sort-by")?);
        let (screen, field) = (&self.build.screen, &self.build.screen[field]);
        (screen[*field.children.first()?].origin == field.origin)
            .then(|| self.note_field(&shape, &name, self.at(written.span)))
    }
}
