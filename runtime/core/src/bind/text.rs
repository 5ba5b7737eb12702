//! A widget's label and hint.

use menuet_schema::language::{Part, UiValue};
use menuet_schema::model::{Label, Value, Widget};
use smol_str::SmolStr;

use crate::Menus;
use crate::eval::Site;
use crate::locale::Mark;
use crate::tree::{Content, Dirty, NodeId, States, Topic};

/// `text` less the marks that keep a message's variables from turning the words around them.
pub(crate) fn without_isolation(text: &str) -> String {
    text.chars().filter(|character| !('\u{2066}'..='\u{2069}').contains(character)).collect()
}

impl Menus {
    /// Appends the message `key`, or if there is none the key as written.
    pub(crate) fn write_message(
        &self,
        key: &str,
        variables: &[(SmolStr, Value)],
        out: &mut String,
    ) {
        if !self.localizer.message(key, None, variables, out) {
            out.push_str(key);
        }
    }

    pub(crate) fn message(&self, key: &str) -> String {
        let mut text = String::new();
        self.write_message(key, &[], &mut text);
        text
    }

    /// The key of the message that a widget's label and hint come from.
    pub(crate) fn message_key(&self, site: &Site, template: &Widget) -> Option<SmolStr> {
        match &template.label {
            Label::Key(key) => Some(self.at(site).value(key).to_text()),
            _ => template.keys.iter().find(|key| self.localizer.has(key)).cloned(),
        }
    }

    /// Appends the label of the widget `id`, and gives its markup.
    pub(crate) fn write_label(&self, id: NodeId, out: &mut String) -> Vec<Mark> {
        let (site, template) = (self.site(id), self.template(id));
        let mut marks = Vec::new();
        match &template.label {
            Label::None => {}
            _ if self.allowance.is_spent() => {}
            Label::Text(text) => self.at(&site).show(text, out),
            Label::Named | Label::Key(_) => match self.message_key(&site, template) {
                None => out.push_str(
                    template.name.as_ref().or(template.keys.last()).map_or("", |name| name),
                ),
                Some(key) => {
                    let variables = self.at(&site).variables(&template.variables);
                    if !(self.tree[id].attributes.markup
                        && self.localizer.markup(&key, &variables, out, &mut marks))
                    {
                        self.write_message(&key, &variables, out);
                    }
                }
            },
        }
        self.allowance.write_text(id, out);
        marks
    }

    /// Shows the label of the widget `id` in the node `holder`.
    pub(crate) fn bind_label(&mut self, id: NodeId, holder: NodeId) {
        let mut text = std::mem::take(&mut self.scratch.text);
        text.clear();
        let marks = self.write_label(id, &mut text);
        if marks.is_empty() {
            self.tree.set_text(holder, &text);
        } else {
            // Its prompts follow the device, which the text does not show.
            self.tree.subscribe(id, Topic::Bindings);
            self.translate_keys();
            self.tree.replace_content(holder, Content::text(&text, marks));
        }
        self.scratch.text = text;
        if self.tree[id].own_states.contains(States::FOCUSED) {
            // Its hint may have changed with its label. It need not hear that from itself.
            self.tree.announce(Topic::Ui(UiValue::Hint));
            self.tree.unmark(id, Dirty::BIND);
        }
    }

    /// The label of the widget `id`, drawn or not.
    pub(crate) fn label_of(&self, id: NodeId) -> Option<&str> {
        self.tree.text(id).or_else(|| self.tree.text(self.tree.part(id, Part::Label)?))
    }

    pub(crate) fn hint_of(&self, id: NodeId) -> Option<String> {
        let node = self.tree.get(id).filter(|node| node.is_widget)?;
        let (site, template) = (self.site(id), self.template(id));
        // A hint whose variables read `$ui.hint` would otherwise never end.
        if self.reading_hint.replace(true) {
            return None;
        }
        let variables = self.at(&site).variables(&template.variables);
        let mut hint = String::new();
        if let Some(key) = &node.attributes.hint {
            self.write_message(key, &variables, &mut hint);
        } else if let Some(key) = self.message_key(&site, template) {
            self.localizer.message(&key, Some("hint"), &variables, &mut hint);
        }
        self.reading_hint.set(false);
        Some(hint).filter(|hint| !hint.is_empty())
    }

    /// The nearest widget at or around `id` that has a hint, and that hint.
    pub(crate) fn nearest_hint(&self, id: NodeId) -> Option<(NodeId, String)> {
        self.tree.ancestors(id).find_map(|id| Some((id, self.hint_of(id)?)))
    }
}
