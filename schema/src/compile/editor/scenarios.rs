//! The names in scenarios, which are otherwise looked up only as they run.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::beside::Reader;
use super::symbol::{Category, Symbol, whole_words};
use crate::compile::declarations::Space;
use crate::scenario::{Subject, Verb};
use crate::syntax::{self, Literal, Node};
use crate::{Keyword, resolve_path};

pub(super) fn subject(step: &Node) -> Option<Subject> {
    Subject::from_name(&step.title().filter(|_| step.name == Verb::Expect.name())?)
}

/// What the argument of `step` at `position` names.
pub(super) fn named_by(step: &Node, position: usize) -> Option<Category> {
    use Subject::*;
    Some(match (Verb::from_name(&step.name)?, subject(step), position) {
        (Verb::Show, _, 0) | (_, Some(Screens), 1..) => Category::Top(Space::Screen),
        (Verb::Open | Verb::Close, _, 0) => Category::Top(Space::Stack),
        (Verb::Hold | Verb::Release | Verb::Press, _, 0) => Category::Top(Space::Hotkey),
        (Verb::Set, _, 0) | (_, Some(Value), 1) => Category::Top(Space::Data),
        (_, Some(Actions), 1..) | (_, Some(Action), 1) => Category::Top(Space::Action),
        (Verb::Point | Verb::Click, _, 0)
        | (_, Some(Focus | Text | Shown | State | Rect | InView), 1) => Category::Widget,
        _ => return None,
    })
}

/// The screen or action whose parameters are the properties of `step`.
pub(super) fn signature_of(step: &Node) -> Option<Symbol> {
    let (space, position) = match (Verb::from_name(&step.name)?, subject(step)) {
        (Verb::Show, _) => (Space::Screen, 0),
        (_, Some(Subject::Action)) => (Space::Action, 1),
        _ => return None,
    };
    Some(Symbol::global(space, &step.arguments().nth(position)?.word()?))
}

impl Reader<'_, '_> {
    /// Reads a file of scenarios, and gives the data files that they load.
    pub fn scenarios(&mut self, widgets: &FxHashMap<SmolStr, Vec<Symbol>>) -> Vec<SmolStr> {
        let file = &self.index.files[self.file].1;
        let folder = file.path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let (tests, mut loaded) = (syntax::read(&file.text).0, Vec::new());
        let mut steps: Vec<&Node> = tests.iter().flat_map(|test| &test.children).collect();
        while let Some(step) = steps.pop() {
            steps.extend(&step.children);
            if step.name == Verb::Data.name() {
                loaded.extend(step.title().and_then(|path| resolve_path(folder, &path)));
            }
            for (position, argument) in step.arguments().enumerate() {
                match named_by(step, position) {
                    Some(Category::Widget) => self.path(argument, widgets),
                    Some(category) => self.name(argument, category),
                    None => {}
                }
            }
            self.properties(step);
        }
        loaded
    }

    fn name(&mut self, literal: &Literal, category: Category) {
        let name = literal.word().unwrap_or_default();
        self.add(literal.span, Symbol::global(category, name.trim_start_matches('$')));
    }

    /// A name that several widgets have is noted as that of no one of them.
    fn path(&mut self, path: &Literal, widgets: &FxHashMap<SmolStr, Vec<Symbol>>) {
        let text = &self.index.files[self.file].1.text[path.span.range()];
        for name in path.word().unwrap_or_default().split('.') {
            let symbol = match widgets.get(name).map(Vec::as_slice) {
                Some([only]) => only.clone(),
                Some(_) => Symbol::global(Category::Widget, name),
                None => continue,
            };
            for start in whole_words(text, name).map(|at| path.span.start as usize + at) {
                self.add((start..start + name.len()).into(), symbol.clone());
            }
        }
    }

    fn properties(&mut self, step: &Node) {
        let shape = signature_of(step).and_then(|symbol| self.index.signatures.get(&symbol));
        for property in step.properties() {
            match shape {
                Some(shape) if shape.position(property.name).is_some() => {
                    self.add_field(property.name_span, shape, property.name);
                }
                _ if property.name == "stack" => {
                    self.name(property.value, Category::Top(Space::Stack))
                }
                _ => {}
            }
        }
    }
}
