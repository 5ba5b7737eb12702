//! Declared `widget`s, and each `custom` that uses one.

use std::sync::Arc;

use super::instance::Piece;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::expression::Want;
use crate::compile::node::Property;
use crate::compile::variable::Role;
use crate::model::{Custom, CustomKind, Expr, RowType, WidgetId};
use crate::syntax::Node;

impl<'a> Checker<'a> {
    pub(in crate::compile) fn compile_custom_kinds(&mut self) {
        self.each_new(Space::Widget, |checker, declared| {
            checker.allow(declared.node, 1, &[]);
            for child in declared.node.children.iter().filter(|child| child.name != "params") {
                checker.unknown_child(child, "a `widget`", &["params"]);
            }
            let parameters = checker.variables_in(declared.node, "params", Role::WidgetParameter);
            let parameters = checker.row_type(parameters, None);
            checker.project.widgets.insert(declared.name, CustomKind { parameters });
        });
    }

    /// Finds the kind of a `custom`, and reports the parameters that none of `pieces` gives it.
    pub(super) fn start_custom<'p>(
        &mut self,
        id: WidgetId,
        node: &Node,
        pieces: impl Iterator<Item = &'p Piece<'a>> + Clone,
    ) where
        'a: 'p,
    {
        self.required(node, "kind");
        let Some(kind) = self.find_given::<CustomKind>(Space::Widget, node, "kind") else { return };
        let parameters = self.project.widgets[kind].parameters.clone();
        self.spend(parameters.fields.len(), self.at(node.name_span));
        let is_given =
            |name: &str| pieces.clone().flat_map(Piece::properties).any(|given| given.name == name);
        let absent =
            parameters.fields.iter().filter(|field| field.required && !is_given(&field.name));
        if !self.build.is_fragment {
            let owner = self.project.widgets.name(kind).clone();
            self.missing(
                node,
                &owner,
                &absent.map(|field| field.name.as_str()).collect::<Vec<_>>(),
            );
        }
        let arguments =
            parameters.fields.iter().map(|field| Expr::Constant(field.default.clone())).collect();
        self.build.widget(id).custom = Some(Box::new(Custom { kind, arguments }));
    }

    /// The parameters of the kind that `id` is a `custom` of.
    pub(super) fn custom_parameters(&self, id: WidgetId) -> Option<Arc<RowType>> {
        Some(self.project.widgets[self.build.screen[id].custom.as_ref()?.kind].parameters.clone())
    }

    /// Takes `property` if it is a parameter of a `custom`. That hides any property of the same name.
    pub(super) fn custom_argument(&mut self, id: WidgetId, property: Property) -> bool {
        let Some(parameters) = self.custom_parameters(id) else { return false };
        self.note_field(&parameters, property.name, self.at(property.name_span));
        let Some(index) = parameters.position(property.name) else { return false };
        let want = Want::Type(parameters.fields[index].ty.clone());
        let argument = self.value_for(property.value, &want, property.name).expr;
        self.build
            .widget(id)
            .custom
            .iter_mut()
            .for_each(|custom| custom.arguments[index] = argument.clone());
        true
    }
}
