//! `stack`.

use smol_str::SmolStr;

use super::checker::Checker;
use super::declarations::Space;
use super::report::{Site, enumerate};
use crate::language::{NodeProperties, Sharing};
use crate::model::{Id, Screen, Stack, Table};
use crate::syntax::{Literal, Node};
use crate::{Config, Rule};

const MAIN: SmolStr = SmolStr::new_static("main");

impl Checker<'_> {
    pub(super) fn compile_stacks(&mut self) {
        let mut stacks = Vec::new();
        self.each_new(Space::Stack, |checker, declared| {
            let order = checker.number(declared.node, "order").unwrap_or_default();
            // Adding zero turns -0 into 0.
            stacks.push((order + 0.0, declared.name, checker.stack(declared.node)));
        });
        if stacks.is_empty() {
            stacks.push((0.0, MAIN, self.default_stack()));
        }
        stacks.sort_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.cmp(&b.1)));
        self.project.stacks = Table::default();
        for (_, name, stack) in stacks {
            self.project.stacks.insert(name, stack);
        }
    }

    /// The stack that `literal` names.
    pub(super) fn find_stack(&mut self, literal: &Literal) -> Option<Id<Stack>> {
        let (name, site) = self.name(literal)?;
        self.note(Space::Stack, &name, site);
        let stack = self.project.stacks.id(&name);
        if stack.is_none() {
            self.report.unknown(site, "stack", &name).offer(&name, self.project.stacks.names());
        }
        stack
    }

    pub(super) fn canvas(&mut self, literal: &Literal) -> Option<[f32; 2]> {
        self.numbers(literal, "a width and a height, as \"320 200\"", |sides: &[f32]| {
            let fits = sides.iter().all(|side| Config::CANVAS_SIDES.contains(side));
            sides.try_into().ok().filter(|_| fits)
        })
    }

    fn stack(&mut self, node: &Node) -> Stack {
        self.allow_leaf(node, 1, NodeProperties::STACK.names);
        let root = self.find_given(Space::Screen, node, "root");
        if let (Some(root), Some(literal)) = (root, node.property("root")) {
            self.check_root(root, self.at(literal.span));
        }
        if node.property("toggle").is_some() && node.property("root").is_none() {
            self.missing(node, "toggle", &["root"]);
        }
        let open = self.flag(node, "open").unwrap_or(false);
        let players = node.property("players").and_then(|players| self.keyword(players));
        Stack {
            root,
            open,
            closable: self.flag(node, "closable").unwrap_or(!open),
            toggle: self.find_given(Space::Hotkey, node, "toggle"),
            players: players.unwrap_or(Sharing::Shared),
            canvas: node.property("canvas").and_then(|canvas| self.canvas(canvas)),
            fit: node.property("fit").and_then(|fit| self.keyword(fit)),
        }
    }

    fn default_stack(&mut self) -> Stack {
        let screens = self.declarations.of(Space::Screen);
        let root = screens.id(&MAIN).map(|id| (Id::new(id.index()), screens[id].site));
        if let Some((root, site)) = root {
            self.check_root(root, site);
        }
        Stack {
            root: root.map(|(root, _)| root),
            open: true,
            closable: false,
            toggle: None,
            players: Sharing::Shared,
            canvas: None,
            fit: None,
        }
    }

    fn check_root(&mut self, root: Id<Screen>, site: Site) {
        let parameters = self.parameters[root.index()].fields.iter();
        let required: Vec<_> = parameters.filter(|p| p.required).map(|p| &p.name).collect();
        if !required.is_empty() {
            let name = &self.declarations.get(Space::Screen, root.index()).name;
            let message =
                format!("a stack opens on `{name}`, so nothing gives it {}", enumerate(&required));
            self.report
                .error(Rule::MissingArgument, site, message)
                .help("give each of the screen's parameters a `default=…`");
        }
    }
}
