//! The choices of an `option` or `dropdown`.

use menuet_schema::language::{Kind, Part};
use menuet_schema::model::{Expr, Label, Type, Value};

use super::Behaviour;
use crate::eval::same;
use crate::tree::{Content, NodeId};
use crate::{Color, Menus};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Choice {
    pub value: Value,
    pub text: String,
    pub swatch: Option<Color>,
}

/// It draws nothing: its parent reads it.
pub(super) struct Item;

impl Behaviour for Item {
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.tree[id].concealed = true;
    }

    fn bind(&self, menus: &mut Menus, id: NodeId) {
        menus.rebind_chooser(id);
    }
}

impl Menus {
    /// A control's choices, and which of them is its value.
    pub(super) fn choices(&self, id: NodeId) -> (Vec<Choice>, Option<usize>) {
        let template = self.template(id);
        let choices: Vec<_> = match &template.value_type {
            Type::Choice(words) if template.children.is_empty() => {
                words.iter().map(|word| self.choice(id, Value::Text(word.clone()))).collect()
            }
            _ => {
                let items = self
                    .members(id, Kind::Item)
                    .into_iter()
                    .filter(|item| self.tree[*item].attributes.visible);
                let items = items.take_while(|_| !self.allowance.is_spent());
                items.map(|item| self.item_choice(id, item)).collect()
            }
        };
        let value = self.value_of(id);
        let current = choices.iter().position(|choice| same(&choice.value, &value));
        (choices, current)
    }

    fn item_choice(&self, id: NodeId, item: NodeId) -> Choice {
        let mut choice = self.choice(id, self.value_of(item));
        if self.template(item).label != Label::None {
            choice.text.clear();
            self.write_label(item, &mut choice.text);
        }
        self.allowance.shape_text(id, &choice.text);
        choice
    }

    /// A value as a choice shows it: the message `<key>-<value>`, else `<value>`, else the value.
    pub(super) fn choice(&self, id: NodeId, value: Value) -> Choice {
        let (site, template, word) = (self.site(id), self.template(id), value.to_text());
        let swatch = match &value {
            Value::Color(color) => Some(*color),
            _ if template.value_type == Type::Color => Color::from_css(&word),
            _ => None,
        };
        let own_key = self.message_key(&site, template);
        let mut keys = own_key
            .iter()
            .chain(&template.keys)
            .map(|key| [key, "-", &word].into_iter().collect())
            .chain([word.clone()]);
        let mut text = String::new();
        if !keys.any(|key| self.localizer.message(&key, None, &[], &mut text)) {
            self.at(&site).show(&Expr::Constant(value.clone()), &mut text);
        }
        Choice { value, text, swatch }
    }

    /// Shows the current choice in the `value` or `swatch` part, with room for any of the others.
    pub(super) fn show_choice(&mut self, id: NodeId, choices: Vec<Choice>, current: Option<usize>) {
        let (Some(text), Some(swatch)) =
            (self.tree.part(id, Part::Value), self.tree.part(id, Part::Swatch))
        else {
            return;
        };
        let unlisted = current.is_none().then(|| self.choice(id, self.value_of(id)));
        let Some(shown) = current.map(|index| &choices[index]).or(unlisted.as_ref()) else {
            return;
        };
        self.tree.set_text(text, &shown.text);
        self.tree.set_content(swatch, shown.swatch.map_or(Content::None, Content::Swatch));
        self.tree.conceal(text, shown.swatch.is_some());
        self.tree.conceal(swatch, shown.swatch.is_none());
        let others: Vec<_> = choices.into_iter().map(|choice| choice.text).collect();
        if let Content::Text(content) = &mut self.tree[text].content
            && content.alternatives.0 != others
        {
            content.alternatives.0 = others;
            self.tree.content_changed(text);
        }
    }
}
