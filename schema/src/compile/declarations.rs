//! Finds every top-level declaration, so that file order never matters.

use smol_str::SmolStr;

use super::checker::Checker;
use super::document::Author;
use super::report::Site;
use super::screen::Located;
use crate::language::TopLevel;
use crate::model::{Id, Table};
use crate::syntax::Node;
use crate::{Keyword, Rule, keywords};

keywords! {
    /// What is declared at the top of a file. Each has a namespace of its own.
    pub enum Space {
        /// A `screen`.
        Screen = "screen",
        /// A `stack`.
        Stack = "stack",
        /// A `component`.
        Component = "component",
        /// Shared data.
        Data = "data",
        /// An `action`.
        Action = "action",
        /// A `hotkey`.
        Hotkey = "hotkey",
        /// A named `style`.
        Style = "style",
        /// A line of `tokens`.
        Token = "token",
        /// A `theme`.
        Theme = "theme",
        /// An `animation`.
        Animation = "animation",
        /// A `font`.
        Font = "font",
        /// An element of an `atlas`.
        Sprite = "atlas element",
        /// A declared `widget`, which the game implements.
        Widget = "widget",
    }
}

impl Space {
    /// "a screen", "an action" or "some data".
    fn with_article(self) -> String {
        match self {
            Self::Data => format!("some {self}"),
            Self::Action | Self::Animation | Self::Sprite => format!("an {self}"),
            _ => format!("a {self}"),
        }
    }
}

#[derive(Clone)]
pub(super) struct Declared<'a> {
    pub name: SmolStr,
    pub node: &'a Node,
    /// Where its name is written.
    pub site: Site,
    /// It takes the place of a built-in one.
    pub overrides: bool,
}

impl<'a> Declared<'a> {
    pub fn located(&self) -> Located<'a> {
        Located { file: self.site.file, node: self.node }
    }
}

#[derive(Clone, Default)]
pub(super) struct Declarations<'a> {
    tables: [Table<Declared<'a>>; Space::ALL.len()],
    /// Each `style for=…`, with its file.
    pub kind_styles: Vec<(usize, &'a Node)>,
    /// Each `atlas`, with its file.
    pub atlases: Vec<(usize, &'a Node)>,
}

impl<'a> Declarations<'a> {
    pub fn of(&self, space: Space) -> &Table<Declared<'a>> {
        &self.tables[space as usize]
    }

    pub fn count(&self, space: Space) -> usize {
        self.of(space).iter().len()
    }

    pub fn get(&self, space: Space, index: usize) -> &Declared<'a> {
        &self.of(space)[Id::new(index)]
    }

    /// Whether the project replaces any built-in of this kind.
    pub fn overrides(&self, space: Space) -> bool {
        self.of(space).iter().any(|(_, declared)| declared.overrides)
    }
}

impl<'a> Checker<'a> {
    pub(super) fn declare_all(&mut self) {
        for (file, document) in self.documents.iter().enumerate() {
            if !self.is_compiled(file) {
                self.enter(file);
                document.nodes.iter().for_each(|node| self.declare_node(node));
            }
        }
    }

    /// Calls `compile` on each declaration that the project did not start with, in its own scope.
    pub(super) fn each_new(
        &mut self,
        space: Space,
        mut compile: impl FnMut(&mut Self, Declared<'a>),
    ) {
        for index in 0..self.declarations.count(space) {
            let declared = self.declarations.get(space, index);
            if !self.is_compiled(declared.site.file) {
                let declared = declared.clone();
                self.enter(declared.site.file);
                compile(self, declared);
            }
        }
    }

    /// The declaration called `name`. An unknown one is reported.
    pub(super) fn find<T>(&mut self, space: Space, name: &str, site: Site) -> Option<Id<T>> {
        self.note(space, name, site);
        let table = self.declarations.of(space);
        if let Some(id) = table.id(name) {
            let declared = table[id].site;
            self.depend_on(declared);
            return Some(Id::new(id.index()));
        }
        let (site, noun) = (self.word_at(site, name), space.name());
        self.report
            .unknown(site, noun, name)
            .help(format!("declare it at the top of any file, as `{noun} {name}`"))
            .suggest(name, table.names());
        None
    }

    /// The declaration that the first argument of `node` names.
    pub(super) fn find_named<T>(&mut self, space: Space, node: &Node) -> Option<Id<T>> {
        let (name, site) = self.named(node, &format!("the name of {}", space.with_article()))?;
        self.find(space, &name, site)
    }

    /// The declaration that a property of `node` names, if it has that property.
    pub(super) fn find_given<T>(
        &mut self,
        space: Space,
        node: &Node,
        property: &str,
    ) -> Option<Id<T>> {
        let (name, site) = self.name(node.property(property)?)?;
        self.find(space, &name, site)
    }

    fn declare_node(&mut self, node: &'a Node) {
        let Some(kind) = TopLevel::from_name(&node.name) else {
            self.unknown_child(node, "the top level of a file", TopLevel::NAMES);
            return self.doubt_all_in(node);
        };
        let file = self.scope.file;
        match kind {
            TopLevel::Screen => self.declare(Space::Screen, node),
            TopLevel::Stack => self.declare(Space::Stack, node),
            TopLevel::Component => self.declare(Space::Component, node),
            TopLevel::Action => self.declare(Space::Action, node),
            TopLevel::Hotkey => self.declare(Space::Hotkey, node),
            TopLevel::Theme => self.declare(Space::Theme, node),
            TopLevel::Animation => self.declare(Space::Animation, node),
            TopLevel::Widget => self.declare(Space::Widget, node),
            TopLevel::Font => self.declare(Space::Font, node),
            TopLevel::Style if node.property("for").is_some() => {
                self.declarations.kind_styles.push((file, node));
            }
            TopLevel::Style
                if node.arguments().next().is_none() && node.slips_for("for").next().is_some() =>
            {
                self.declarations.kind_styles.push((file, node));
            }
            TopLevel::Style => self.declare(Space::Style, node),
            TopLevel::Extend => self.extensions.written.push(Located { file, node }),
            TopLevel::Data => {
                self.allow(node, 0, &[]);
                self.declarations.tables[Space::Data as usize].reserve(node.children.len());
                node.children.iter().for_each(|child| self.declare(Space::Data, child));
            }
            TopLevel::Tokens => {
                self.allow(node, 0, &[]);
                for token in &node.children {
                    if let Some((name, site)) = self.token_name(token) {
                        self.declare_as(Space::Token, name, site, token);
                    }
                }
            }
            TopLevel::Atlas => {
                self.declarations.atlases.push((file, node));
                node.children.iter().for_each(|child| self.declare(Space::Sprite, child));
            }
        }
    }

    /// Keeps quiet about the names that `node`, which is at fault, may be meant to declare.
    pub(super) fn doubt_all_in(&mut self, node: &Node) {
        let children =
            node.children.iter().flat_map(|child| [Some(child.name.clone()), child.title()]);
        children.chain([node.title()]).flatten().for_each(|name| self.report.doubt(name));
    }

    fn declare(&mut self, space: Space, node: &'a Node) {
        let name = self.argument(node, "a name");
        if let Some((name, site)) = name.and_then(|name| self.new_name(name, space == Space::Data))
        {
            self.declare_as(space, name, site, node);
        }
    }

    fn declare_as(&mut self, space: Space, name: SmolStr, site: Site, node: &'a Node) {
        let mut overrides = false;
        if let Some(earlier) = self.declarations.of(space).get(&name) {
            let author = self.author(earlier.site.file);
            if author == self.author(site.file) {
                return self.report.duplicate(site, &space.with_article(), &name, earlier.site);
            }
            if author != Author::BuiltIn && matches!(space, Space::Data | Space::Action) {
                let message = format!("an overlay cannot declare the {space} `{name}` again");
                self.report
                    .error(Rule::DuplicateName, site, message)
                    .help("give it a name of its own");
                return;
            }
            overrides = earlier.overrides || author == Author::BuiltIn;
        }
        let declared = Declared { name: name.clone(), node, site, overrides };
        self.declarations.tables[space as usize].insert(name, declared);
    }
}
