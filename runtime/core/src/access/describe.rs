//! One widget's role, name, value, state and hint.

use accesskit::{Action, Invalid, Node, Role};
use menuet_schema::language::{Kind, Part};

use crate::bind::without_isolation;
use crate::tree::{self, NodeId, States};
use crate::{Menus, widgets};

fn role(node: &tree::Node) -> Option<Role> {
    Some(match (node.part, node.kind) {
        (Some(Part::TabBar), _) => Role::TabList,
        (Some(Part::Tab), _) => Role::Tab,
        (Some(Part::Popup), _) => Role::ListBox,
        (Some(Part::Item), _) => Role::ListBoxOption,
        (Some(Part::HeaderBar), _) => Role::Row,
        (Some(Part::Header), _) => Role::ColumnHeader,
        (Some(Part::Row), _) if node.focusable => Role::Row,
        (Some(Part::Row), _) => Role::ListItem,
        _ if !node.is_widget => return None,
        (_, Kind::Screen) if node.attributes.dialog => Role::Dialog,
        (_, Kind::Screen) => Role::Pane,
        (_, Kind::Label) => Role::Label,
        (_, Kind::Button | Kind::Keybind | Kind::Prompt) => Role::Button,
        (_, Kind::Toggle) => Role::Switch,
        (_, Kind::Slider) => Role::Slider,
        (_, Kind::Option | Kind::NumberField) => Role::SpinButton,
        (_, Kind::Dropdown) => Role::ComboBox,
        (_, Kind::TextField) if node.attributes.secret => Role::PasswordInput,
        (_, Kind::TextField) => Role::TextInput,
        (_, Kind::Progress) => Role::ProgressIndicator,
        (_, Kind::Tab) => Role::TabPanel,
        (_, Kind::List) => Role::List,
        (_, Kind::Table) => Role::Table,
        (_, Kind::Field) => Role::Cell,
        (_, Kind::Scroll) => Role::ScrollView,
        _ if node.focusable => Role::Button,
        (_, Kind::Image) if node.attributes.hint.is_some() => Role::Image,
        (_, Kind::Menu) => Role::Group,
        _ => return None,
    })
}

impl Menus {
    /// `None` for what only places or decorates.
    pub(super) fn accessible(&self, id: NodeId) -> Option<Node> {
        let node = &self.tree[id];
        let role = role(node)?;
        let mut described = Node::new(role);
        let rect = self.window_rect(id);
        described.set_bounds(accesskit::Rect::new(
            rect.x.into(),
            rect.y.into(),
            rect.end().x.into(),
            rect.end().y.into(),
        ));
        match (role, self.accessible_name(id, role)) {
            (Role::Label, Some(text)) => described.set_value(text),
            (_, Some(name)) => described.set_label(name),
            (_, None) => {}
        }
        if let Some(hint) = self.hint_of(id) {
            described.set_description(without_isolation(&hint));
        }
        if node.is_widget {
            self.describe_value(id, role, &mut described);
        }
        self.describe_state(id, role, &mut described);
        if node.enabled {
            self.describe_actions(id, role, &mut described);
        }
        Some(described)
    }

    fn accessible_name(&self, id: NodeId, role: Role) -> Option<String> {
        let own = |id| self.label_of(id).filter(|label| !label.is_empty());
        let name = match role {
            Role::TabPanel => own(self.header_of(id)?)?.into(),
            Role::Button | Role::Row | Role::ListBoxOption
                if own(id).is_none() || role == Role::Row =>
            {
                let texts = self
                    .tree
                    .descendants(id)
                    .filter(|id| self.tree[*id].shown)
                    .filter_map(|id| self.tree.text(id));
                let content = Some(texts.collect::<Vec<_>>().join(", "))
                    .filter(|content| !content.is_empty());
                // A button that holds only a picture goes by its message, or else by its name.
                content.or_else(|| match role {
                    Role::ListBoxOption => Some(self.choice_of_item(id)?.to_string()),
                    _ => {
                        let template = self.template(id);
                        Some(
                            self.message(
                                &self
                                    .message_key(&self.site(id), template)
                                    .or_else(|| template.name.clone())?,
                            ),
                        )
                    }
                })?
            }
            Role::Table | Role::List | Role::Pane | Role::Dialog => return None,
            _ => own(id)?.into(),
        };
        Some(without_isolation(&name))
    }

    fn describe_value(&self, id: NodeId, role: Role, described: &mut Node) {
        let node = &self.tree[id];
        // A secret's length is not told either.
        let shown = widgets::behaviour(node.kind)
            .shown_value(self, id)
            .filter(|_| !matches!(role, Role::PasswordInput | Role::Switch));
        if let Some(shown) = shown {
            described.set_value(without_isolation(&shown));
        }
        if let (Kind::Slider | Kind::NumberField | Kind::Progress, Some(value)) =
            (node.kind, node.attributes.value.as_ref().and_then(|value| value.as_number()))
        {
            let range = self.range_of(id);
            described.set_numeric_value(range.clamp(value));
            range.min.into_iter().for_each(|min| described.set_min_numeric_value(min));
            range.max.into_iter().for_each(|max| described.set_max_numeric_value(max));
            range.step.into_iter().for_each(|step| described.set_numeric_value_step(step));
        }
        if let Some(key) = &node.attributes.placeholder {
            described.set_placeholder(self.message(key));
        }
    }

    fn describe_state(&self, id: NodeId, role: Role, described: &mut Node) {
        let node = &self.tree[id];
        let selected = node.own_states.contains(States::SELECTED) || node.attributes.selected;
        match role {
            Role::Switch => described.set_toggled(selected.into()),
            Role::Button if selected => described.set_toggled(true.into()),
            Role::Tab | Role::ListBoxOption | Role::Row => described.set_selected(selected),
            Role::ComboBox => described.set_expanded(node.state.is_open()),
            Role::Dialog | Role::Pane if node.attributes.modal => described.set_modal(),
            _ => {}
        }
        if let Some(rows) = self.rows_of(id) {
            described.set_row_count(self.line_count(rows));
        }
        if node.part == Some(Part::Row) {
            described.set_row_index(self.tree.scopes[node.scope].index);
        }
        if !node.enabled {
            described.set_disabled();
        }
        if node.own_states.contains(States::INVALID) {
            described.set_invalid(Invalid::True);
        }
    }

    fn describe_actions(&self, id: NodeId, role: Role, described: &mut Node) {
        let adjusts = matches!(role, Role::Slider | Role::SpinButton);
        let takes_value =
            matches!(self.tree[id].kind, Kind::Slider | Kind::NumberField | Kind::TextField);
        let scrolls = matches!(role, Role::ScrollView | Role::List | Role::Table);
        let offered = [
            (Action::Focus, self.can_focus(id, Some(crate::Player::ONE))),
            (Action::Click, self.is_pressable(id)),
            (Action::Increment, adjusts),
            (Action::Decrement, adjusts),
            (Action::SetValue, takes_value),
            (Action::ScrollUp, scrolls),
            (Action::ScrollDown, scrolls),
            (Action::ScrollIntoView, true),
        ];
        offered
            .into_iter()
            .filter(|(_, applies)| *applies)
            .for_each(|(action, _)| described.add_action(action));
    }
}
