//! Reads the `insert`s, `patch`es and `remove`s of an `extend`.

use smol_str::SmolStr;

use super::Located;
use crate::compile::checker::Checker;
use crate::compile::declarations::{Declared, Space};
use crate::compile::report::Site;
use crate::compile::screen::member::Member;
use crate::language::NodeProperties;
use crate::syntax::Node;
use crate::{Keyword, Rule, keywords};

keywords! {
    /// Where an `insert` puts its widgets.
    pub enum Position {
        Before = "before",
        After = "after",
        Into = "into",
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operation {
    Insert(Position),
    Patch,
    Remove,
}

pub(super) struct Edit<'a> {
    pub operation: Operation,
    pub written: Located<'a>,
    /// The path of the widget that it is about, and where that is written.
    pub target: (SmolStr, Site),
    /// The screen or component that it changes.
    pub extended: Declared<'a>,
}

impl<'a> Checker<'a> {
    pub(super) fn read_extension(&mut self, extension: Located<'a>) -> Vec<Edit<'a>> {
        let Located { file, node } = extension;
        self.enter(file);
        self.allow(node, 1, &[]);
        let extended = self.extended_by(node);
        let edits = node.children.iter().filter_map(|node| {
            let (operation, target) = self.read_edit(node)?;
            let written = Located { file, node };
            Some(Edit { operation, written, target, extended: extended.clone()? })
        });
        edits.collect()
    }

    fn extended_by(&mut self, node: &Node) -> Option<Declared<'a>> {
        let (name, site) = self.named(node, "the name of a screen or component")?;
        let author = self.author(site.file);
        let is_screen = self.declarations.of(Space::Screen).id(&name).is_some();
        self.note(if is_screen { Space::Screen } else { Space::Component }, &name, site);
        let tables = [Space::Screen, Space::Component].map(|space| self.declarations.of(space));
        let Some(declared) = tables.iter().find_map(|table| table.get(&name)) else {
            self.report
                .unknown(site, "screen or component", &name)
                .suggest(&name, tables.iter().flat_map(|table| table.names()))
                .warning_if(author.is_overlay());
            return None;
        };
        // What replaces a declaration replaces all that earlier layers made of it.
        let is_replaced = self.author(declared.site.file) > author;
        if is_replaced && author.is_overlay() {
            let file = &self.documents[declared.site.file].name;
            let message = format!("this changes nothing, since `{file}` replaces `{name}`");
            self.report
                .error(Rule::UnknownName, site, message)
                .help("load this overlay after that one")
                .warning_if(true);
        }
        (!is_replaced).then(|| declared.clone())
    }

    fn read_edit(&mut self, node: &'a Node) -> Option<(Operation, (SmolStr, Site))> {
        let operation = match node.name.as_str() {
            "insert" => return self.read_insert(node),
            "patch" => {
                self.allow_arguments(node, 1);
                self.allow_only_attachments(node);
                Operation::Patch
            }
            "remove" => {
                self.allow_leaf(node, 1, &[]);
                Operation::Remove
            }
            _ => {
                self.unknown_child(node, "an `extend`", &["insert", "patch", "remove"]);
                self.doubt_all_in(node);
                return None;
            }
        };
        Some((operation, self.named(node, "the name of a widget")?))
    }

    fn allow_only_attachments(&mut self, patch: &Node) {
        for child in &patch.children {
            match Member::of(child) {
                Member::Unknown => self.unknown_member(child),
                member if member.is_attachment() => {}
                _ => {
                    let message = format!("`{}` cannot be in a `patch`", child.name);
                    self.report.error(Rule::UnknownNode, self.at(child.name_span), message).help(
                        "a `patch` holds handlers, steps and states; `insert into=…` adds widgets",
                    );
                }
            }
        }
    }

    fn read_insert(&mut self, node: &'a Node) -> Option<(Operation, (SmolStr, Site))> {
        self.allow(node, 0, NodeProperties::INSERT.names);
        self.allow_only_widgets(node);
        let mut places = node
            .properties()
            .filter_map(|property| Some((Position::from_name(property.name)?, property)));
        let Some((position, place)) = places.next() else {
            // Anything else that it has is reported already.
            if node.entries.is_empty() && !node.damaged {
                let message = "`insert` needs `before=`, `after=` or `into=`";
                self.report
                    .error(Rule::MissingArgument, self.at(node.name_span), message)
                    .help("name a widget, or with `into=` the screen itself");
            }
            return None;
        };
        if let Some((_, other)) = places.next() {
            let message = format!("`{position}=` and `{}=` both say where this goes", other.name);
            self.report
                .error(Rule::DuplicateName, self.at(other.name_span), message)
                .help("remove one of them");
        }
        Some((Operation::Insert(position), self.name(place.value)?))
    }
}
