//! How large a screen or component is when written out, found before any of it is.

use smol_str::SmolStr;

use super::extend::{Extensions, Located};
use super::member::Member;
use crate::limits;
use crate::syntax::Node;

/// What a node costs to read, beyond its text.
const NODE_BYTES: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    pub widgets: usize,
    /// Of the text that it is made from.
    pub bytes: usize,
    /// How deep the components in it are nested.
    pub components: usize,
}

impl Extent {
    pub fn add(&mut self, other: Self) {
        self.widgets = self.widgets.saturating_add(other.widgets);
        self.bytes = self.bytes.saturating_add(other.bytes);
        self.components = self.components.max(other.components);
    }

    /// The limit that a project of this extent is past, in words.
    pub fn passed_project_limit(self) -> Option<String> {
        if self.widgets > limits::PROJECT_WIDGETS {
            Some(format!("{} widgets", limits::PROJECT_WIDGETS))
        } else {
            let limit = || format!("{} MiB", limits::PROJECT_BYTES >> 20);
            (self.bytes > limits::PROJECT_BYTES).then(limit)
        }
    }
}

/// What is written in one screen or component, and in each `extend` of it.
#[derive(Default)]
pub(super) struct Survey<'a> {
    /// Without the components that it uses. Each slot is filled once, so its content counts here.
    pub extent: Extent,
    pub uses: Vec<Located<'a>>,
    pub slots: Vec<Located<'a>>,
}

impl<'a> Survey<'a> {
    pub fn of(declaration: Located<'a>, extensions: &Extensions<'a>) -> Self {
        let mut survey = Self::default();
        for Located { file, node } in [&declaration].into_iter().chain(extensions.of(declaration)) {
            survey.add_text(node);
            node.children.iter().for_each(|child| survey.add(*file, child));
        }
        survey
    }

    fn add(&mut self, file: usize, node: &'a Node) {
        match Member::of(node) {
            Member::Variables => return,
            Member::Use => self.uses.push(Located { file, node }),
            Member::Slot => self.slots.push(Located { file, node }),
            Member::Widget(_) | Member::Unknown => self.extent.widgets += 1,
            _ => {}
        }
        self.add_text(node);
        node.children.iter().for_each(|child| self.add(file, child));
    }

    fn add_text(&mut self, node: &Node) {
        let end = node.entries.last().map_or(node.name_span.end, |entry| entry.value.span.end);
        self.extent.bytes += NODE_BYTES + end.saturating_sub(node.name_span.start) as usize;
    }
}

/// The name of the slot that a `slot` or an `into` is for: empty for the one with no name.
pub(super) fn slot_name(node: &Node) -> SmolStr {
    node.title().unwrap_or_default()
}
