//! The size of what a leaf shows.

use std::sync::Arc;

use menuet_schema::language::{Kind, Length, Overflow, Part, Style};
use taffy::{AvailableSpace, LayoutInput, LayoutOutput};

use super::leaf_style::LeafStyle;
use crate::locale::Mark;
use crate::media::{ImageState, InlinePrompt, Paragraph, StyledRun, TextSpec};
use crate::tree::{Content, Dirty, Node, NodeId};
use crate::widgets::WidgetState;
use crate::{Menus, Size};

fn overflow_of(node: &Node) -> Overflow {
    let wraps = node.is_a(Kind::Label) || node.part == Some(Part::Tooltip);
    node.style.text.overflow.unwrap_or(if wraps { Overflow::Wrap } else { Overflow::Ellipsis })
}

impl Menus {
    pub(super) fn lay_out_leaf(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        self.shape(id);
        let style = LeafStyle::of(&self.taffy_style(id), input.sizing_mode);
        taffy::compute_leaf_layout(
            input,
            &style,
            |_, _| 0.0,
            |_, room| {
                if input.known_dimensions.both_axis_defined() {
                    return taffy::Size::ZERO;
                }
                let size = self.content_size(id, input, room);
                taffy::Size { width: size.width, height: size.height }
            },
        )
    }

    /// Whether what a leaf shows is as high at any width.
    pub(super) fn has_steady_content(&mut self, id: NodeId) -> bool {
        self.shape(id);
        match &self.tree[id].content {
            Content::Text(text) => !text.paragraph.wraps(),
            Content::Image(_) => self.metrics(id).lengths[0] == Length::Auto,
            _ => true,
        }
    }

    fn content_size(
        &mut self,
        id: NodeId,
        input: LayoutInput,
        room: taffy::Size<AvailableSpace>,
    ) -> Size {
        let node = &self.tree[id];
        let font_size = node.style.text.font_size * self.preferences.text_scale;
        let [width, height] = self.metrics(id).lengths;
        let given = |known: Option<f32>, length, room: AvailableSpace| {
            room.into_option().filter(|_| known.is_some() || length != Length::Auto)
        };
        let given = [
            given(input.known_dimensions.width, width, room.width),
            given(input.known_dimensions.height, height, room.height),
        ];
        let least = if node.shows_choices() { node.style.layout.width.of(0.0) } else { 0.0 };
        let node = &mut self.tree.nodes[id];
        match &mut node.content {
            Content::Text(text) => {
                let limit = if room.width == AvailableSpace::MinContent {
                    Some(0.0)
                } else {
                    room.width.into_option()
                };
                let size =
                    self.media.measure(&mut text.paragraph, limit.map(|limit| limit.max(0.0)));
                Size {
                    width: size
                        .width
                        .max(text.alternatives.1.max(least).min(limit.unwrap_or(f32::MAX))),
                    ..size
                }
            }
            Content::Image(name) => {
                let ImageState::Ready(natural) = self.media.image(name) else {
                    return Size::default();
                };
                let ratio = natural.width / natural.height.max(f32::EPSILON);
                // A stretched image keeps its own height, and only a size of its own scales it.
                match (given, width == Length::Auto) {
                    ([_, Some(height)], true) if node.style.layout.height != Length::Auto => {
                        Size::new(height * ratio, height)
                    }
                    ([Some(width), None], false) => {
                        Size::new(width, width / ratio.max(f32::EPSILON))
                    }
                    _ if node.part == Some(Part::Icon) => {
                        Size::new(font_size * 1.25 * ratio, font_size * 1.25)
                    }
                    _ => natural,
                }
            }
            Content::Prompt(glyph) => self.media.prompt_size(*glyph, font_size),
            Content::Symbol(_) | Content::Swatch(_) | Content::Blank => {
                Size::new(font_size, font_size)
            }
            Content::None => match &node.state {
                WidgetState::Rows(rows) => rows.natural_size,
                WidgetState::Custom(custom) => custom.size,
                _ => Size::default(),
            },
        }
    }

    /// Brings a node's paragraph up to date with its text and style.
    #[inline]
    pub(crate) fn shape(&mut self, id: NodeId) {
        if self.tree.unmark(id, Dirty::SHAPE) && matches!(self.tree[id].content, Content::Text(_)) {
            self.shape_anew(id);
        }
    }

    fn shape_anew(&mut self, id: NodeId) {
        let (runs, prompts) = self.markup_of(id);
        let others = self.shape_alternatives(id);
        let node = &mut self.tree.nodes[id];
        let overflow = overflow_of(node);
        let Content::Text(text) = &mut node.content else { return };
        let (style, text_scale) = (&*node.style.text, self.preferences.text_scale);
        let (runs, prompts) = (&runs, &prompts);
        let spec = TextSpec { text: &text.string, runs, prompts, style, text_scale, overflow };
        self.media.shape(&mut text.paragraph, spec);
        let widths = others.into_iter().map(|mut other| self.media.measure(&mut other, None).width);
        text.alternatives.1 = widths.fold(0.0, f32::max);
    }

    /// The other texts that a node leaves room for.
    pub(crate) fn shape_alternatives(&mut self, id: NodeId) -> Vec<Paragraph> {
        let node = &self.tree[id];
        let Content::Text(own) = &node.content else { return Vec::new() };
        let (style, text_scale) = (&*node.style.text, self.preferences.text_scale);
        let overflow = overflow_of(node);
        let shaped = own.alternatives.0.iter().map(|text| {
            let mut paragraph = Paragraph::default();
            let spec = TextSpec { text, runs: &[], prompts: &[], style, text_scale, overflow };
            self.media.shape(&mut paragraph, spec);
            paragraph
        });
        shaped.collect()
    }

    /// A text's marks as runs that do not overlap, and as prompts.
    fn markup_of(&mut self, id: NodeId) -> (Vec<StyledRun>, Vec<InlinePrompt>) {
        let marks = match &self.tree[id].content {
            Content::Text(text) if !text.marks.is_empty() => text.marks.clone(),
            _ => return Default::default(),
        };
        let (project, site, base) =
            (self.project.clone(), self.site(id), self.tree[id].style.clone());
        let (mut spans, mut prompts) = (Vec::new(), Vec::new());
        for mark in marks {
            match mark {
                Mark::Style { range, name } => {
                    spans.extend(project.styles.get(&name).map(|rules| (range, rules)))
                }
                Mark::Prompt { at, hotkey } => {
                    let glyph = project
                        .hotkeys
                        .id(&hotkey)
                        .and_then(|hotkey| self.prompt_glyph(hotkey, site.player, None));
                    prompts.extend(glyph.map(|glyph| InlinePrompt { at, glyph }));
                }
            }
        }
        let mut edges: Vec<_> =
            spans.iter().flat_map(|(range, _)| [range.start, range.end]).collect();
        edges.sort_unstable();
        edges.dedup();
        // Spans come outermost first and nest, so those still open form a stack.
        let (mut runs, mut open, mut spans) =
            (Vec::new(), Vec::<(usize, Style)>::new(), spans.into_iter().peekable());
        for piece in edges.windows(2) {
            open.retain(|(end, _)| *end > piece[0]);
            while let Some((range, rules)) = spans.next_if(|(range, _)| range.start <= piece[0]) {
                let mut style = open.last().map_or(&*base, |(_, style)| style).clone();
                self.declare(&site, rules.base.iter(), &mut style);
                open.extend((range.end > piece[0]).then_some((range.end, style)));
            }
            runs.extend(open.last().map(|(_, style)| StyledRun {
                range: piece[0]..piece[1],
                text: style.text.clone(),
                color: (!Arc::ptr_eq(&style.ink, &base.ink)).then_some(style.ink.color),
            }));
        }
        (runs, prompts)
    }
}
