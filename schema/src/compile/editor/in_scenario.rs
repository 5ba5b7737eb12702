//! What may be typed in a scenario, and what its words mean.

use super::complete::Completion;
use super::index::Index;
use super::offers::Offer;
use super::place::{Place, offers_of};
use super::probe::Asks;
use super::scenarios::{named_by, signature_of, subject};
use super::symbol::Category;
use super::words;
use crate::compile::declarations::Space;
use crate::scenario::{self, StepProperty, Subject, Verb, WidgetState};
use crate::syntax::{self, Node};
use crate::{Keyword, NamedKey, PadButton, Span};

const TEST: &str = "`test \"name\" { … }` is a scenario. It starts on fresh menus.";
const TRUTHS: [&str; 2] = ["#true", "#false"];

fn step_doc(name: &str) -> Option<&'static str> {
    Verb::from_name(name).map(Verb::doc).or((name == "test").then_some(TEST))
}

fn property_doc(name: &str) -> Option<&'static str> {
    let state = || WidgetState::from_name(name).map(WidgetState::doc);
    StepProperty::from_name(name).map(StepProperty::doc).or_else(state)
}

fn subject_doc(step: &Node, word: &str) -> Option<&'static str> {
    Subject::from_name(word).filter(|_| step.name == Verb::Expect.name()).map(Subject::doc)
}

impl Place<'_> {
    /// `text` is the file's, with the probe in it.
    pub fn in_scenario(&self, text: &str) -> Vec<Completion> {
        let offers = match self.probe.asks {
            Asks::Node if self.outer.is_empty() => offers_of(["test"]),
            Asks::Node => offers_of(Verb::NAMES),
            Asks::Property => {
                let signature =
                    signature_of(self.node).and_then(|it| self.index.signatures.get(&it));
                let fields = signature.into_iter().flat_map(|shape| &shape.fields);
                let own = scenario::properties_of(self.node, text).into_iter();
                offers_of(own.chain(fields.map(|field| field.name.as_str())))
            }
            _ => self.property().map_or_else(|| self.arguments(), |name| self.values_of(name)),
        };
        let documented = |completion: Completion| {
            let doc = match self.probe.asks {
                Asks::Node => step_doc(&completion.label),
                Asks::Property => property_doc(&completion.label),
                _ => subject_doc(self.node, &completion.label).filter(|_| self.caret.entries == 0),
            };
            Completion { doc: doc.map(String::from), ..completion }
        };
        offers.into_iter().filter_map(|offer| self.completion(offer)).map(documented).collect()
    }

    fn arguments(&self) -> Vec<Offer> {
        let (verb, position) = (Verb::from_name(&self.node.name), self.caret.entries);
        match (named_by(self.node, position), verb, subject(self.node), position) {
            (Some(data @ Category::Top(Space::Data)), ..) => {
                self.named(data, "$", self.caret.typed.len() - self.probe.typed)
            }
            (Some(category), ..) => self.named(category, "", 0),
            (_, Some(Verb::Expect), _, 0) => offers_of(Subject::NAMES),
            (_, Some(Verb::Motion), _, 0) | (.., Some(Subject::Consumed | Subject::Paused), 1) => {
                offers_of(TRUTHS)
            }
            _ => Vec::new(),
        }
    }

    fn values_of(&self, property: &str) -> Vec<Offer> {
        match StepProperty::from_name(property) {
            Some(StepProperty::Stack) => self.named(Space::Stack.into(), "", 0),
            Some(StepProperty::Key) => offers_of(NamedKey::NAMES),
            Some(StepProperty::Pad) => offers_of(PadButton::NAMES),
            Some(StepProperty::Crash) => offers_of(TRUTHS),
            None if subject(self.node) == Some(Subject::State) => offers_of(TRUTHS),
            Some(StepProperty::Player) | None => Vec::new(),
        }
    }
}

impl Index {
    /// The word of a scenario that is at `offset`, and what it means.
    pub(super) fn scenario_word(&self, file: &str, offset: u32) -> Option<(Span, &'static str)> {
        let tests = syntax::read(&self.text(file)?.text).0;
        let step = *words::lineage(&tests, offset).last()?;
        let name = Some((step.name_span, step_doc(&step.name)));
        let first = step.arguments().next();
        let subject = first.and_then(|it| Some((it.span, subject_doc(step, &it.word()?))));
        let properties = step.properties().map(|it| (it.name_span, property_doc(it.name)));
        let mut words = name.into_iter().chain(subject).chain(properties);
        let (span, doc) = words.find(|(span, _)| span.start <= offset && offset <= span.end)?;
        Some((span, doc?))
    }
}
