//! The colour of each text and of what lies behind it, in each state that its widget can be in.

use menuet_schema::language::{
    AdjustOn, Attribute, Kind, Part, Shape, State, StyleProperty, TextStyle,
};
use menuet_schema::model::WidgetId;

use super::boxes::is_transformed;
use super::{Inspector, Setting};
use crate::tree::{Arrangement, Content, Dirty, NodeId, Placement, States};
use crate::{Color, Rect};

/// The state that is tried, and those that come with it.
const STATES: [(State, States); 8] = [
    (State::Focused, States::FOCUS_VISIBLE),
    (State::Hovered, States::empty()),
    (State::Selected, States::empty()),
    (State::Pressed, States::FOCUSED),
    (State::Editing, States::FOCUSED),
    (State::Invalid, States::empty()),
    (State::DropTarget, States::empty()),
    (State::Dragged, States::FOCUSED),
];

/// An enabled text in one state.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ink {
    /// The widget that shows it.
    pub widget: WidgetId,
    /// The state, or `None` at rest.
    pub state: Option<State>,
    /// Its size in window pixels.
    pub pixels: f32,
    /// Its weight, from 100 to 900.
    pub weight: u32,
    /// It has an outline or a shadow, to set it off from what is behind.
    pub is_outlined: bool,
    /// Its own colour.
    pub letters: Shade,
    /// The fills behind all of it, nearest first. Behind the last, unless that is opaque, lies
    /// something of no one colour: an image, the edge of a shape, or the game.
    pub behind: Vec<Shade>,
}

/// A colour or gradient as it is drawn, with every `tint` and `opacity` around it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shade {
    /// Its two ends, which are the same for one colour.
    pub ends: [Color; 2],
    /// What set it.
    pub setting: Setting,
}

impl Inspector<'_> {
    /// Each text that shows: at rest, and in each state but `disabled` that changes its colours.
    pub fn inks(&mut self) -> Vec<Ink> {
        let shown = self.shown();
        let actual: Vec<_> = shown.iter().map(|id| self.menus.tree[*id].own_states).collect();
        let passing = States::FOCUSED | States::FOCUS_VISIBLE | States::HOVERED;
        let resting: Vec<_> = actual.iter().map(|states| *states - passing).collect();
        self.restyle(&shown, &resting);
        let at_rest: Vec<_> = shown.iter().map(|id| self.inks_of(*id)).collect();
        let mut inks = at_rest.concat();
        for (state, with) in STATES {
            let tried = shown.iter().zip(&resting).map(|(id, own)| {
                if self.can_be(*id, state) { *own | with | state.into() } else { *own }
            });
            let tried: Vec<_> = tried.collect();
            if tried != resting {
                self.restyle(&shown, &tried);
                let now = shown.iter().map(|id| self.inks_of(*id)).zip(&at_rest);
                let changed = now.filter(|(now, before)| now != *before).flat_map(|(now, _)| now);
                inks.extend(
                    changed.map(|ink| Ink { state: Some(state), ..ink }).collect::<Vec<_>>(),
                );
            }
        }
        self.restyle(&shown, &actual);
        inks
    }

    /// Gives nodes other states, unknown to the bindings that read `state()`.
    fn restyle(&mut self, nodes: &[NodeId], states: &[States]) {
        for (id, states) in nodes.iter().zip(states) {
            if std::mem::replace(&mut self.menus.tree[*id].own_states, *states) != *states {
                self.menus.tree.mark(*id, Dirty::STYLE);
            }
        }
        self.menus.style_pass();
    }

    fn can_be(&self, id: NodeId, state: State) -> bool {
        let (tree, node) = (&self.menus.tree, &self.menus.tree[id]);
        let attributes = &node.attributes;
        let is_computed = |wanted| node.is_widget && self.menus.template(id).computes(wanted);
        let is_row = node.part == Some(Part::Row);
        match state {
            State::Hovered => node.is_widget || node.part == Some(Part::Tab),
            State::Focused => {
                node.focusable || is_row && tree.descendants(id).any(|id| tree[id].focusable)
            }
            State::Pressed => node.focusable || node.is_a(Kind::Prompt),
            State::Selected => {
                node.is_a(Kind::Toggle)
                    || matches!(node.part, Some(Part::Tab | Part::Item))
                    || is_row && node.focusable
                    || is_computed(Attribute::Selected)
            }
            State::Editing => {
                let types =
                    matches!(node.kind, Kind::TextField | Kind::NumberField | Kind::Keybind);
                node.is_widget && (types || attributes.adjust_on == AdjustOn::Confirm)
            }
            State::Invalid => is_computed(Attribute::Valid),
            State::DropTarget => !attributes.accepts.is_empty(),
            State::Dragged => attributes.drag_kind.is_some(),
            State::FocusVisible | State::Disabled => false,
        }
    }

    /// One for each colour in the text of `id`.
    fn inks_of(&self, id: NodeId) -> Vec<Ink> {
        let (tree, node) = (&self.menus.tree, &self.menus.tree[id]);
        let Content::Text(text) = &node.content else { return Vec::new() };
        if !node.enabled || text.string.trim().is_empty() {
            return Vec::new();
        }
        let (ink, TextStyle { font_size, font_weight, .. }) = (&node.style.ink, &*node.style.text);
        let scale: f32 = tree.ancestors(id).map(|id| tree[id].style.transform.scale[1]).product();
        let (setting, behind) =
            (self.menus.inherited_setting(id, StyleProperty::Color), self.behind(id));
        let colors = text.paragraph.colors(ink.color).into_iter();
        let inks = colors.map(|color| Ink {
            widget: self.widget_of(id),
            state: None,
            pixels: font_size * scale.abs() * self.menus.stacks[self.screen].view.scale,
            weight: *font_weight,
            is_outlined: ink.text_outline.is_some() || ink.text_shadow.is_some(),
            letters: Shade { ends: [self.as_drawn(id, color); 2], setting },
            behind: behind.clone(),
        });
        inks.collect()
    }

    fn as_drawn(&self, id: NodeId, color: Color) -> Color {
        let times = |value: u8, factor: f32| (f32::from(value) * factor).round() as u8;
        self.menus.tree.ancestors(id).fold(color, |Color { r, g, b, a }, id| {
            let transform = &self.menus.tree[id].style.transform;
            let Color { r: red, g: green, b: blue, a: alpha } = transform.tint;
            let [r, g, b, a] = [(r, red), (g, green), (b, blue), (a, alpha)]
                .map(|(own, tint)| times(own, f32::from(tint) / 255.0));
            Color { r, g, b, a: times(a, transform.opacity) }
        })
    }

    fn behind(&self, text: NodeId) -> Vec<Shade> {
        let (tree, mut fills) = (&self.menus.tree, Vec::new());
        let (mut area, mut inner) = (tree[text].content_rect(), None);
        for id in tree.ancestors(text) {
            let node = &tree[id];
            if node.is_scroller() || node.placement == Placement::Row && inner.is_some() {
                area = node.rect;
            }
            let overlaps = matches!(node.arrangement, Arrangement::Layers | Arrangement::Ring);
            let earlier = node.children.iter().rev().skip_while(|child| Some(**child) != inner);
            let mut beneath = earlier.skip(1).take(if overlaps { usize::MAX } else { 0 });
            if !beneath.all(|other| self.see_through_all(*other, area, &mut fills))
                || !self.see_through(id, area, &mut fills)
                || matches!(node.placement, Placement::Popup(_))
            {
                break;
            }
            inner = Some(id);
        }
        fills
    }

    /// As [`see_through`](Self::see_through), for a box that is not around the text, and all in it.
    fn see_through_all(&self, id: NodeId, area: Rect, fills: &mut Vec<Shade>) -> bool {
        let node = &self.menus.tree[id];
        if !node.shown {
            return true;
        }
        if node.placement == Placement::Scrim {
            return self.see_through(id, node.rect, fills);
        }
        let is_plain = !is_transformed(node) && !node.is_scroller();
        let has_box = node.arrangement != Arrangement::Transparent;
        if has_box && !node.rect.intersection(area).has_area() {
            return !is_transformed(node);
        }
        // An image from data may be empty only in the sample.
        let is_picture = matches!(node.kind, Kind::Image | Kind::Custom)
            || !matches!(node.content, Content::None | Content::Text(_));
        is_plain
            && !is_picture
            && node.children.iter().rev().all(|child| self.see_through_all(*child, area, fills))
            && (node.style.paint.shape == Shape::Rect || node.style.paint.fill.is_clear())
            && self.see_through(id, area, fills)
    }

    /// Adds the fill of `id`, and says whether what is behind that shows and can be known.
    fn see_through(&self, id: NodeId, area: Rect, fills: &mut Vec<Shade>) -> bool {
        let node = &self.menus.tree[id];
        let paint = &node.style.paint;
        let is_painted = paint.background.is_some() || node.is_a(Kind::Custom);
        if is_painted || paint.fill.is_clear() {
            return !is_painted;
        }
        let (covered, area) = (node.rect.grown(1.0).intersection(area).size(), area.size());
        if covered.width < area.width - 1.0 || covered.height < area.height - 1.0 {
            return false;
        }
        let ends = [paint.fill.start, paint.fill.end].map(|end| self.as_drawn(id, end));
        fills.push(Shade {
            ends,
            setting: self.menus.setting(id, StyleProperty::Fill).unwrap_or_default(),
        });
        ends.iter().any(|end| end.a < u8::MAX)
    }
}
