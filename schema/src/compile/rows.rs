//! The constant rows of a list.

use super::checker::Checker;
use super::variable::field_names;
use crate::model::{List, RowType, Type, Value};
use crate::syntax::Node;
use rustc_hash::FxHashMap;
use std::sync::Arc;

impl Checker<'_> {
    /// The `row` children of `list`.
    pub(super) fn constant_rows(&mut self, list: &Node, shape: &Arc<RowType>) -> Value {
        let (mut rows, mut keys) = (Vec::new(), FxHashMap::default());
        for node in list.children_named("row") {
            let site = self.at(node.name_span);
            if !self.spend(shape.fields.len(), site) {
                break;
            }
            let (raised, row) = (self.report.raised, self.row(node, shape));
            let is_sound = self.report.raised == raised && !node.damaged;
            if let Some(key) = shape.key.filter(|_| is_sound).map(|key| row[key].to_text()) {
                match keys.get(&key) {
                    Some(first) => self.report.duplicate(site, "a row", &key, *first),
                    None => _ = keys.insert(key, site),
                }
            }
            rows.push(row);
        }
        Value::List(Arc::new(List::new(shape.clone(), rows)))
    }

    fn row(&mut self, node: &Node, shape: &RowType) -> Arc<[Value]> {
        self.allow_arguments(node, 0);
        let mut values: Vec<Value> =
            shape.fields.iter().map(|field| field.default.clone()).collect();
        for property in node.properties() {
            self.note_field(shape, property.name, self.at(property.name_span));
            let Some(index) = shape.position(property.name) else {
                self.unknown_property("row", property, field_names(shape));
                continue;
            };
            match self.exact(&shape.fields[index], property.value) {
                Some(value) => values[index] = value,
                None => self.report.raised += 1,
            }
        }
        for child in &node.children {
            self.note_field(shape, &child.name, self.at(child.name_span));
            match shape.position(&child.name).map(|index| (index, &shape.fields[index].ty)) {
                Some((index, Type::List(inner))) => {
                    self.allow(child, 0, &[]);
                    for other in child.children.iter().filter(|other| other.name != "row") {
                        self.unknown_child(other, "a row's list", &["row"]);
                    }
                    values[index] = self.constant_rows(child, inner);
                }
                _ => {
                    let lists =
                        shape.fields.iter().filter(|field| matches!(field.ty, Type::List(_)));
                    let lists: Vec<&str> = lists.map(|field| field.name.as_str()).collect();
                    self.unknown_child(child, "this row", &lists);
                }
            }
        }
        values.into()
    }
}
