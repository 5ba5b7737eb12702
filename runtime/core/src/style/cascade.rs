//! Turns a look, some states and a parent's style into a style.

use std::sync::Arc;

use menuet_schema::Keyword;
use menuet_schema::language::{
    AtRunTime, Attributes, Direction, InkStyle, Justify, State, Style, StyleValue, TextAlign,
    TextStyle,
};
use menuet_schema::model::Declaration;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::look::{LookId, Looks, Origin};
use crate::Menus;
use crate::eval::Site;
use crate::tree::{NodeId, States};

/// The memo starts again at this size, which styles that follow data would otherwise pass.
const MEMO_SIZE: usize = 4096;

#[derive(PartialEq, Eq, Hash)]
struct MemoKey {
    look: LookId,
    states: States,
    /// The addresses of the groups that it inherits.
    inherited: [usize; 2],
}

/// A style, and the groups whose addresses its key holds: while they live, no others take those.
struct Memo(Arc<Style>, #[expect(dead_code)] (Arc<TextStyle>, Arc<InkStyle>));

#[derive(Default)]
pub(crate) struct Styler {
    pub(super) looks: Looks,
    memo: FxHashMap<MemoKey, Memo>,
    /// Every default, in the locale's direction.
    blank: Arc<Style>,
    no_attributes: Arc<Attributes>,
}

impl Styler {
    pub fn blank(&self) -> Arc<Style> {
        self.blank.clone()
    }

    pub fn no_attributes(&self) -> Arc<Attributes> {
        self.no_attributes.clone()
    }

    /// Whether `style` sets no transform, opacity or tint.
    pub fn is_at_rest(&self, style: &Style) -> bool {
        Arc::ptr_eq(&style.transform, &self.blank.transform)
    }

    pub fn is_padding_soft(&self, look: LookId) -> bool {
        self.looks.get(look).soft_padding
    }

    /// Forgets the looks that have rules from such an origin, for a reload.
    pub fn forget_looks(&mut self, is_stale: impl Fn(Origin) -> bool) {
        self.looks.forget(is_stale);
    }

    /// Forgets every style, for a new theme or locale.
    pub fn start_afresh(&mut self, rtl: bool) {
        self.memo.clear();
        Arc::make_mut(&mut self.blank).set(StyleValue::Direction(if rtl {
            Direction::Rtl
        } else {
            Direction::Ltr
        }));
    }
}

fn justify_like(text: &TextStyle) -> Justify {
    match (text.text_align, text.direction == Direction::Rtl) {
        (TextAlign::Center, _) => Justify::Center,
        (TextAlign::Start, _) | (TextAlign::Left, false) | (TextAlign::Right, true) => {
            Justify::Start
        }
        _ => Justify::End,
    }
}

impl Menus {
    /// The style of `id` in `states`, at rest.
    pub(super) fn cascade(&mut self, id: NodeId, states: States) -> Arc<Style> {
        let node = &self.tree[id];
        let look = self.styler.looks.get(node.look);
        let states = states & look.states;
        let parent = node.parent.map_or(&self.styler.blank, |parent| &self.tree[parent].style);
        let inherited = [Arc::as_ptr(&parent.text) as usize, Arc::as_ptr(&parent.ink) as usize];
        let key = MemoKey { look: node.look, states, inherited };
        if let Some(Memo(style, _)) = self.styler.memo.get(&key) {
            return style.clone();
        }

        let (layers, is_constant) = (look.layers.clone(), look.bindings.is_empty());
        let (text, ink) = (parent.text.clone(), parent.ink.clone());
        let project = self.project.clone();
        let rules = layers.iter().flat_map(|layer| layer.rules(&project));
        let site = self.site(id);
        let style = if states.is_empty() {
            let mut style =
                Style { text: text.clone(), ink: ink.clone(), ..Style::clone(&self.styler.blank) };
            self.declare(&site, rules.flat_map(|rules| &rules.base), &mut style);
            if self.look(id).justifies_as_text {
                style.set(StyleValue::Justify(justify_like(&style.text)));
            }
            style
        } else {
            // Starting from the stateless style shares every group that no state changes.
            let mut style = Style::clone(&self.cascade(id, States::empty()));
            for state in State::ALL.iter().filter(|state| states.contains((**state).into())) {
                let layers: SmallVec<_, 4> = self.look(id).layers_in(*state).copied().collect();
                let rules = layers.iter().flat_map(|layer| layer.rules(&project));
                let blocks = rules.flat_map(|rules| &rules.states).filter(|(of, _)| of == state);
                self.declare(&site, blocks.flat_map(|(_, declarations)| declarations), &mut style);
            }
            style
        };
        let style = Arc::new(style);
        if is_constant {
            if self.styler.memo.len() >= MEMO_SIZE {
                self.styler.memo.clear();
            }
            self.styler.memo.insert(key, Memo(style.clone(), (text, ink)));
        }
        style
    }

    pub(crate) fn declare<'a>(
        &mut self,
        site: &Site,
        declarations: impl Iterator<Item = &'a Declaration>,
        style: &mut Style,
    ) {
        for declaration in declarations {
            if let Some(value) = self.declared_value(site, declaration) {
                style.set(value);
            }
        }
    }

    pub(crate) fn declared_value(
        &mut self,
        site: &Site,
        declaration: &Declaration,
    ) -> Option<StyleValue> {
        match declaration {
            Declaration::Fixed(value) => Some(value.clone()),
            Declaration::Computed(property, expr) => property
                .parse(&self.at(site).value(expr), &mut AtRunTime)
                .map_err(|mismatch| self.report_at(site.node, format!("`{property}`: {mismatch}")))
                .ok(),
        }
    }
}
