//! What tools ask about a project's text, which a [`Project`](crate::model::Project) has forgotten.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::builtin::BASE;
use super::document::Document;
use crate::locale::Tag;
use crate::name::is_in_name;
use crate::syntax::{Node, Scalar};
use crate::{Allowed, Diagnostic, Rule, Span, TextFile, diagnostic::Fault};

/// A file, by the name that diagnostics give it, and a place in it.
pub type Origin = (SmolStr, Span);

/// A kind of declaration that an [`Outline`] knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Named {
    /// A named `style`.
    Style,
    /// A `style for=KIND`, which goes by the name of that kind.
    KindStyle,
    /// A `component`.
    Component,
    /// A line of `tokens`.
    Token,
    /// A `theme`.
    Theme,
}

/// Where the project's own files declare things, and which names they use.
#[derive(Debug, Default)]
pub struct Outline {
    documents: FxHashMap<SmolStr, Arc<Document>>,
    message_files: FxHashMap<SmolStr, TextFile>,
    declared: BTreeMap<(Named, SmolStr), Vec<Origin>>,
    used: FxHashSet<(Named, SmolStr)>,
    words: FxHashMap<SmolStr, Origin>,
}

/// The name after each `sign` in `text`.
fn names_after(sign: char, text: &str) -> impl Iterator<Item = &str> {
    text.split(sign).skip(1).filter_map(|rest| rest.split(|next| !is_in_name(next)).next())
}

impl Outline {
    pub(super) fn new(documents: Vec<Arc<Document>>, message_files: Vec<TextFile>) -> Self {
        let mut outline = Self::default();
        // What replaces a built-in is used by the built-ins.
        BASE.documents.iter().for_each(|document| outline.declare_all(document));
        outline.used = std::mem::take(&mut outline.declared).into_keys().collect();
        for document in documents {
            outline.declare_all(&document);
            document.nodes.iter().for_each(|node| outline.note_uses(&document.name, node));
            outline.documents.insert(document.name.clone(), document);
        }
        for file in message_files {
            outline.used.extend(Tag::all(&file.text).map(|tag| (Named::Style, tag.name)));
            outline.message_files.insert(file.location(0).file, file);
        }
        outline
    }

    fn declare_all(&mut self, document: &Document) {
        let mut declare = |kind, name: Option<SmolStr>, node: &Node| {
            let origins = name.map(|name| self.declared.entry((kind, name)).or_default());
            origins.into_iter().for_each(|all| all.push((document.name.clone(), node.name_span)));
        };
        for node in &document.nodes {
            match (node.name.as_str(), node.property("for")) {
                ("style", Some(kinds)) => (kinds.word().unwrap_or_default().split_whitespace())
                    .for_each(|kind| declare(Named::KindStyle, Some(kind.into()), node)),
                ("style", None) => declare(Named::Style, node.title(), node),
                ("component", _) => declare(Named::Component, node.title(), node),
                ("theme", _) => declare(Named::Theme, node.title(), node),
                ("tokens", _) => (node.children.iter())
                    .for_each(|token| declare(Named::Token, Some(token.name.clone()), token)),
                _ => {}
            }
        }
    }

    fn note_uses(&mut self, file: &SmolStr, node: &Node) {
        if node.name == "use" {
            self.used.extend(node.title().map(|name| (Named::Component, name)));
        }
        for entry in &node.entries {
            let Scalar::String(text) = &entry.value.scalar else { continue };
            let words = || text.split(|next| !is_in_name(next)).filter(|word| !word.is_empty());
            if matches!(&entry.name, Some((name, _)) if name == "style" || name == "extends") {
                self.used.extend(words().map(|name| (Named::Style, name.into())));
            }
            self.used.extend(names_after('@', text).map(|name| (Named::Token, name.into())));
            let quoted = text.split('\'').skip(1).step_by(2);
            for word in quoted.chain([text.as_str()]) {
                self.words.entry(word.into()).or_insert_with(|| (file.clone(), node.name_span));
            }
        }
        node.children.iter().for_each(|child| self.note_uses(file, child));
    }

    /// The project's declarations of one kind, each with the node that has the last word.
    pub fn declared(&self, kind: Named) -> impl Iterator<Item = (&SmolStr, &Origin)> {
        let of_kind = self.declared.iter().filter(move |((of, _), _)| *of == kind);
        of_kind.filter_map(|((_, name), origins)| Some((name, origins.last()?)))
    }

    /// The nodes of the project that declare `name`, in the order that they apply.
    pub fn origins(&self, kind: Named, name: &str) -> &[Origin] {
        self.declared.get(&(kind, name.into())).map_or(&[], Vec::as_slice)
    }

    /// Whether the project's text, or a built-in, names this style, component or token.
    pub fn is_used(&self, kind: Named, name: &str) -> bool {
        self.used.contains(&(kind, name.into()))
    }

    /// The first node that has `text` as a value, or as a string in an expression.
    pub fn mention(&self, text: &str) -> Option<&Origin> {
        self.words.get(text)
    }

    /// Whether `file` is one of the project's, and not built in.
    pub fn is_own(&self, file: &str) -> bool {
        self.text(file).is_some()
    }

    /// A screen or locale file.
    pub fn text(&self, file: &str) -> Option<&TextFile> {
        let document = self.documents.get(file).map(|document| &document.file);
        document.or_else(|| self.message_files.get(file))
    }

    /// The warnings that `allow` silences at the node that starts at `origin`.
    pub fn allowed(&self, (file, span): &Origin) -> Allowed {
        self.documents.get(file).map(|own| own.allowances.at(span.start)).unwrap_or_default()
    }

    fn node(&self, (file, span): &Origin) -> Option<&Node> {
        let mut nodes = &self.documents.get(file)?.nodes;
        loop {
            let after = nodes.partition_point(|node| node.name_span.start <= span.start);
            let node = &nodes[after.checked_sub(1)?];
            if node.name_span.start == span.start {
                return Some(node);
            }
            nodes = &node.children;
        }
    }

    /// Each place in the node at `origin` where `word` is the name of a node or property, or
    /// among the words of a property's value. They come in reading order.
    pub fn find(&self, origin: &Origin, word: &str) -> impl Iterator<Item = Span> {
        let mut pending = Vec::from_iter(self.node(origin));
        let nodes = std::iter::from_fn(move || {
            pending.pop().inspect(|node| pending.extend(node.children.iter().rev()))
        });
        nodes.flat_map(move |node| {
            let properties = node.properties().filter_map(move |property| {
                let text = property.value.word().unwrap_or_default();
                let holds = text == word || text.split(|c| !is_in_name(c)).any(|part| part == word);
                let named = (property.name == word).then_some(property.name_span);
                holds.then_some(property.value.span).or(named)
            });
            (node.name == word).then_some(node.name_span).into_iter().chain(properties)
        })
    }

    /// Where the node at `origin` itself names `property`.
    pub fn property(&self, origin: &Origin, property: &str) -> Option<Span> {
        let mut own = self.node(origin)?.properties();
        own.find(|given| given.name == property).map(|given| given.name_span)
    }

    /// Where the node at `origin` itself has a handler `on event`.
    pub fn handler(&self, origin: &Origin, event: &str) -> Option<Origin> {
        let mut handlers = self.node(origin)?.children_named("on");
        let handler = handlers.find(|handler| handler.title().is_some_and(|it| it == event))?;
        Some((origin.0.clone(), handler.name_span))
    }

    /// A fault at `origin`, unless that is in a built-in file.
    pub fn diagnostic(
        &self,
        rule: Rule,
        (file, span): &Origin,
        message: String,
        help: String,
    ) -> Option<Diagnostic> {
        let fault = Fault::new(rule, *span, message).with_help(help);
        Some(Diagnostic { severity: rule.severity(), ..self.text(file)?.diagnostic(fault) })
    }
}
