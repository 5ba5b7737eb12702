//! What a `use`, `emit` or `push` gives the parameters of what it names.

use crate::compile::checker::Checker;
use crate::compile::expression::{Typed, Want};
use crate::compile::variable::field_names;
use crate::model::{Expr, RowType};
use crate::syntax::Node;

impl Checker<'_> {
    /// Checks the properties of a node whose parameters are not known.
    pub(super) fn check_loose_arguments(&mut self, node: &Node) {
        node.properties().for_each(|property| _ = self.value(property.value));
    }

    /// What `node` gives each of the `parameters` of `owner`. A required one that it lacks is reported.
    pub(super) fn arguments(
        &mut self,
        node: &Node,
        owner: &str,
        parameters: &RowType,
    ) -> Vec<Option<Typed>> {
        let mut arguments = vec![None; parameters.fields.len()];
        self.give_arguments(node, parameters, &mut arguments);
        let absent = parameters
            .fields
            .iter()
            .zip(&arguments)
            .filter(|(parameter, given)| parameter.required && given.is_none());
        let absent: Vec<&str> = absent.map(|(parameter, _)| parameter.name.as_str()).collect();
        self.missing(node, owner, &absent);
        arguments
    }

    /// Sets those of `arguments` that `node` gives.
    pub(super) fn give_arguments(
        &mut self,
        node: &Node,
        parameters: &RowType,
        arguments: &mut [Option<Typed>],
    ) {
        self.scan(node.entries.len() * parameters.fields.len(), self.at(node.name_span));
        for property in node.properties() {
            self.note_field(parameters, property.name, self.at(property.name_span));
            if let Some(index) = parameters.position(property.name) {
                let want = Want::Type(parameters.fields[index].ty.clone());
                arguments[index] = Some(self.value_for(property.value, &want, property.name));
            }
        }
    }

    /// Every argument, defaults included, of a step that has no properties but these and `own`.
    pub(super) fn all_arguments(
        &mut self,
        node: &Node,
        owner: &str,
        parameters: &RowType,
        own: &[&str],
    ) -> Vec<Expr> {
        if !self.spend(parameters.fields.len(), self.at(node.name_span)) {
            return Vec::new();
        }
        for property in node.properties() {
            if parameters.position(property.name).is_none()
                && !own.contains(&property.name.as_str())
            {
                self.unknown_property(
                    owner,
                    property,
                    field_names(parameters).chain(own.iter().copied()),
                );
            }
        }
        let arguments = self.arguments(node, owner, parameters).into_iter().zip(&parameters.fields);
        arguments
            .map(|(given, parameter)| {
                given.map_or_else(|| Expr::Constant(parameter.default.clone()), |given| given.expr)
            })
            .collect()
    }
}
