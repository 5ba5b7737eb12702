//! Which style gave a property its value.

use menuet_schema::Keyword;
use menuet_schema::language::{State, StyleProperty};
use menuet_schema::model::{Declaration, Expr};

use super::look::Origin;
use crate::Menus;
use crate::inspect::{Setter, Setting};
use crate::tree::NodeId;

impl Menus {
    /// The declaration of `property` that wins on `id` in the states that it is in.
    pub(crate) fn setting(&self, id: NodeId, property: StyleProperty) -> Option<Setting> {
        let (look, project) = (self.look(id), &*self.project);
        let base = look
            .layers
            .iter()
            .flat_map(|layer| layer.rules(project).map(|rules| (layer.origin, &rules.base)));
        let states =
            State::ALL.iter().filter(|state| self.tree[id].states.contains((**state).into()));
        let in_states = states.flat_map(|state| {
            look.layers_in(*state).flat_map(move |layer| {
                let blocks = layer.rules(project).flat_map(|rules| &rules.states);
                blocks.filter(move |(of, _)| of == state).map(|(_, block)| (layer.origin, block))
            })
        });
        let declarations = base
            .chain(in_states)
            .flat_map(|(origin, block)| block.iter().map(move |it| (origin, it)));
        let (origin, declaration) =
            declarations.filter(|(_, it)| it.property() == property).last()?;
        let by = match origin {
            Origin::BuiltIn(_) => Setter::BuiltIn,
            Origin::Added(kind) => Setter::Kind(kind),
            Origin::Named(style) => Setter::Style(style),
            Origin::Inline(_, widget) => Setter::Widget(widget),
        };
        let token = match declaration {
            Declaration::Computed(_, Expr::Token(token)) => Some(*token),
            _ => None,
        };
        Some(Setting { by, token })
    }

    /// The same, on `id` or on the nearest node around it that sets `property`.
    pub(crate) fn inherited_setting(&self, id: NodeId, property: StyleProperty) -> Setting {
        self.tree.ancestors(id).find_map(|id| self.setting(id, property)).unwrap_or_default()
    }
}
