//! Steps.

use super::member::Member;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::compile::document::Author;
use crate::compile::expression::{Typed, Want};
use crate::language::{NodeProperties, StepName, UiValue};
use crate::model::{Expr, Place, Step, Steps, Type};
use crate::syntax::Node;
use crate::{Keyword, Rule};

impl Checker<'_> {
    pub(super) fn steps<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>) -> Steps {
        let (mut steps, mut nodes) = (Vec::new(), nodes.peekable());
        while let Some(node) = nodes.next() {
            let step = match StepName::from_name(&node.name) {
                Some(StepName::If) => {
                    Some(self.branch(node, nodes.next_if(|next| next.name == "else")))
                }
                Some(name @ (StepName::Push | StepName::Replace | StepName::Apply)) => {
                    self.opening_step(name, node)
                }
                Some(name) => self.plain_step(name, node),
                None => self.unknown_step(node),
            };
            steps.extend(step);
        }
        steps.into()
    }

    fn unknown_step(&mut self, node: &Node) -> Option<Step> {
        let (name, site) = (&node.name, self.at(node.name_span));
        if self.project.actions.id(name).is_some() {
            self.report
                .error(Rule::UnknownNode, site, format!("there is no step `{name}`"))
                .help(format!("for the action, write `emit {name}`"));
        } else if Member::of(node) == Member::Unknown {
            self.report
                .error(Rule::UnknownNode, site, format!("there is no step `{name}`"))
                .offer(name, StepName::NAMES);
        } else {
            self.report
                .error(
                    Rule::UnknownNode,
                    site,
                    format!("only steps can be here, and `{name}` is none"),
                )
                .help("move it out of the handler, or close the handler's `{` before it");
            self.doubt_all_in(node);
        }
        None
    }

    fn branch(&mut self, node: &Node, otherwise: Option<&Node>) -> Step {
        self.allow(node, 1, &[]);
        let condition = self.step_argument(node, "a condition", &Want::Type(Type::Bool));
        let then = self.steps(node.children.iter());
        let otherwise = otherwise.map(|otherwise| {
            self.allow_else(otherwise);
            self.steps(otherwise.children.iter())
        });
        Step::If(condition, then, otherwise.unwrap_or_default())
    }

    fn allow_else(&mut self, node: &Node) {
        match node.arguments().next().filter(|_| node.title().is_some_and(|word| word == "if")) {
            Some(word) => {
                self.report
                    .error(Rule::WrongType, self.at(word.span), "`else` takes no condition")
                    .help("put the next `if` inside it: `else { if … { … } }`");
            }
            None => self.allow(node, 0, &[]),
        }
    }

    /// The first argument of a step, which is `what`.
    fn step_argument(&mut self, node: &Node, what: &str, want: &Want) -> Expr {
        match self.argument(node, what) {
            Some(argument) => self.value_for(argument, want, &node.name).expr,
            None => Typed::unknown(self.at(node.name_span)).expr,
        }
    }

    /// A step that holds no others.
    fn plain_step(&mut self, name: StepName, node: &Node) -> Option<Step> {
        match name {
            StepName::Emit | StepName::Else => {}
            StepName::Pop => self.allow_leaf(node, 1, NodeProperties::POP.names),
            StepName::Open | StepName::Close => {
                self.allow_leaf(node, 1, NodeProperties::OPEN.names)
            }
            StepName::Set => self.allow_leaf(node, 2, &[]),
            StepName::PopToRoot | StepName::ResetHotkeys | StepName::Discard | StepName::Erase => {
                self.allow_leaf(node, 0, &[])
            }
            _ => self.allow_leaf(node, 1, &[]),
        }
        Some(match name {
            StepName::Emit => self.emit(node)?,
            StepName::Pop => Step::Pop {
                value: node.property("value").map(|value| self.value(value).expr),
                result: node
                    .arguments()
                    .next()
                    .and_then(|result| self.name(result))
                    .unwrap_or_default()
                    .0,
            },
            StepName::PopTo => Step::PopTo(self.find_named(Space::Screen, node)?),
            StepName::PopToRoot => Step::PopToRoot,
            StepName::Open => {
                let stack = self.argument(node, "the name of a stack")?;
                let everyone = self.flag(node, "everyone").unwrap_or_default();
                Step::Open { stack: self.find_stack(stack)?, everyone }
            }
            StepName::Close => Step::Close {
                stack: node.arguments().next().and_then(|stack| self.find_stack(stack)),
                everyone: self.flag(node, "everyone").unwrap_or_default(),
            },
            StepName::Set => self.set(node)?,
            StepName::Reset => Step::Reset(self.reset(node)?),
            StepName::ResetHotkeys => Step::ResetHotkeys,
            StepName::Discard => Step::Discard,
            StepName::Focus => {
                let (path, site) = self.named(node, "the name of a widget")?;
                Step::Focus(self.target(&path, site)?)
            }
            StepName::Sound => {
                Step::Sound(self.step_argument(node, "the name of a cue", &Want::Scalar))
            }
            StepName::Press => Step::Press(self.find_named(Space::Hotkey, node)?),
            StepName::Type => Step::Type(self.step_argument(node, "some text", &Want::Scalar)),
            StepName::Erase => Step::Erase,
            StepName::Else
            | StepName::If
            | StepName::Push
            | StepName::Replace
            | StepName::Apply => {
                let message = "`else` must come right after an `if`";
                self.report.error(Rule::UnknownNode, self.at(node.name_span), message);
                return None;
            }
        })
    }

    fn emit(&mut self, node: &Node) -> Option<Step> {
        self.allow_arguments(node, 1);
        self.allow_no_children(node);
        let Some(action) = self.find_named(Space::Action, node) else {
            self.check_loose_arguments(node);
            return None;
        };
        let arguments = self.project.actions[action].arguments.clone();
        let name = self.project.actions.name(action).clone();
        let overlay = match self.author(self.scope.file) {
            Author::Layer(layer) => self.project.sources.overlay_name(layer).cloned(),
            Author::BuiltIn => None,
        };
        Some(Step::Emit(action, self.all_arguments(node, &name, &arguments, &[]), overlay))
    }

    fn set(&mut self, node: &Node) -> Option<Step> {
        let mut arguments = node.arguments();
        let (Some(path), Some(value)) = (arguments.next(), arguments.next()) else {
            if !node.damaged && node.properties().next().is_none() {
                self.report
                    .error(
                        Rule::MissingArgument,
                        self.at(node.name_span),
                        "`set` needs data and a value",
                    )
                    .help("write it as `set $volume 80`");
            }
            return None;
        };
        let target = self.value(path);
        let place = self.writable(&target);
        let ty = if place.is_some() || target.is_stand_in { target.ty } else { Type::Any };
        let value = self.value_for(value, &Want::Type(ty), &path.word().unwrap_or_default());
        Some(Step::Set(place?, value.expr))
    }

    /// Where `target` is kept. If menus cannot write it, that is reported.
    fn writable(&mut self, target: &Typed) -> Option<Place> {
        if target.place().is_some() || target.is_stand_in {
            return target.place();
        }
        let (message, help) = match &target.expr {
            _ if !target.ty.is_scalar() => (
                "menus do not write lists or rows",
                "`emit` an action, and let the game change it".into(),
            ),
            Expr::Field(..) => (
                "menus do not write the fields of a row",
                "`emit` an action, and let the game change it".into(),
            ),
            Expr::Ui(_) => {
                ("this is built in and read-only", "keep a value of your own in `data`".into())
            }
            _ if target.source != target.site && target.source.span != Default::default() => {
                let source =
                    self.documents[target.source.file].file.location(target.source.span.start);
                (
                    "only data can be written, and this stands for something else",
                    format!("its value is given at {source}"),
                )
            }
            Expr::Constant(name) => {
                ("only data can be written", format!("data starts with `$`, as `${name}`"))
            }
            _ => ("only data can be written", "keep a value of your own in `data`".into()),
        };
        self.report.error(Rule::WrongType, target.site, message).help(help);
        None
    }

    fn reset(&mut self, node: &Node) -> Option<Vec<Place>> {
        let literal = self.argument(node, "data, or a group of it")?;
        let written = self.constant(literal, "data, or a group of it", |_| literal.word())?;
        let (prefix, site) = (written.strip_prefix('$').unwrap_or(&written), self.at(literal.span));
        let mut values = self.locals_under(prefix, site);
        for id in self.shared_under(prefix, site) {
            values.push(Typed::data(
                Expr::Data(Place::Shared(id)),
                &self.project.variables[id],
                site,
            ));
        }
        self.spend(values.len(), site);
        let places: Vec<Place> = values.iter().filter_map(Typed::place).collect();
        match values.first() {
            Some(_) if !places.is_empty() => {}
            Some(only) => _ = self.writable(only),
            None if UiValue::from_name(prefix).is_some() => {
                let value = self.value(literal);
                self.writable(&value);
            }
            None => self.unknown_prefix(prefix, site),
        }
        Some(places)
    }
}
