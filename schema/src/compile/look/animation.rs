//! `animation`.

use super::rules::Selector;
use crate::compile::checker::Checker;
use crate::compile::declarations::Space;
use crate::language::{Easing, NodeProperties, State, StyleProperty};
use crate::model::{Animation, Keyframe, Rules};
use crate::syntax::Node;
use crate::{Keyword, Rule};

const DEFAULT_SECONDS: f32 = 0.3;

impl Checker<'_> {
    pub(in crate::compile) fn compile_animations(&mut self) {
        self.each_new(Space::Animation, |checker, declared| {
            let animation = checker.animation(declared.node);
            checker.project.animations.insert(declared.name, animation);
        });
    }

    fn animation(&mut self, node: &Node) -> Animation {
        self.allow(node, 1, NodeProperties::ANIMATION.names);
        let duration = node
            .property("duration")
            .and_then(|seconds| self.number_within(seconds, 0.001, 86_400.0));
        let mut keyframes: Vec<_> =
            node.children.iter().filter_map(|child| self.keyframe(child)).collect();
        keyframes.sort_by(|a, b| a.at.total_cmp(&b.at));
        Animation {
            duration: duration.map_or(DEFAULT_SECONDS, |seconds| seconds as f32),
            ease: node
                .property("ease")
                .and_then(|ease| self.keyword(ease))
                .unwrap_or(Easing::InOut),
            repeat: self.flag(node, "repeat").unwrap_or(false),
            keyframes,
        }
    }

    fn keyframe(&mut self, node: &Node) -> Option<Keyframe> {
        if node.name != "at" {
            self.unknown_child(node, "an `animation`", &["at"]);
            return None;
        }
        self.allow_arguments(node, 1);
        let mut rules = Rules::default();
        self.style_body(node, &[], Selector::default(), &mut rules);
        let lines = node.children.iter().map(|line| (&line.name, line.name_span));
        for (name, span) in
            node.properties().map(|written| (written.name, written.name_span)).chain(lines)
        {
            let is_block = name == "part" || State::from_name(name).is_some();
            if StyleProperty::from_name(name).map_or(is_block, |property| !property.is_animated()) {
                let animated = StyleProperty::ALL.iter().filter(|property| property.is_animated());
                self.report
                    .error(
                        Rule::UnknownProperty,
                        self.at(span),
                        format!("a keyframe cannot set `{name}`"),
                    )
                    .offer("", animated.map(|property| property.name()));
            }
        }
        let at = self.argument(node, "a time from 0 to 1")?;
        Some(Keyframe { at: self.number_within(at, 0.0, 1.0)? as f32, declarations: rules.base })
    }
}
