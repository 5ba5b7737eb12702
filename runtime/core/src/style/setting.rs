//! Which style gave a property its value.

use menuet_schema::language::StyleProperty;
use menuet_schema::model::{Declaration, Expr};

use super::look::Origin;
use crate::Menus;
use crate::inspect::{Setter, Setting};
use crate::tree::NodeId;

impl Menus {
    /// The declaration of `property` that wins on `id` in the states that it is in.
    pub(crate) fn setting(&self, id: NodeId, property: StyleProperty) -> Option<Setting> {
        let (node, mut winner) = (&self.tree[id], None);
        for layer in &self.look(id).layers {
            for rules in layer.rules(&self.project) {
                let states =
                    rules.states.iter().filter(|(of, _)| node.states.contains((*of).into()));
                let blocks = states.map(|(state, declarations)| (Some(*state), declarations));
                for (state, declarations) in [(None, &rules.base)].into_iter().chain(blocks) {
                    let own = declarations.iter().rfind(|it| it.property() == property);
                    if winner.is_none_or(|(earlier, _, _)| earlier <= state) {
                        winner = own.map(|own| (state, layer.origin, own)).or(winner);
                    }
                }
            }
        }
        let (_, origin, declaration) = winner?;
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
