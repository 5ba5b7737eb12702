//! How each text fits its box and its fonts.

use std::sync::Arc;

use menuet_schema::language::{Axis, Kind, Part, StyleProperty, TextStyle};
use menuet_schema::model::WidgetId;
use smol_str::SmolStr;

use super::boxes::is_transformed;
use super::{Inspector, Setting};
use crate::bind::without_isolation;
use crate::media::Paragraph;
use crate::tree::{Arrangement, Content, NodeId, Placement};
use crate::widgets::WidgetState;
use crate::{Rect, Size};

/// How many lines of a list are read, in view or not.
const LINES_READ: usize = 50;
/// Further than anything is laid out.
const FAR: f32 = 1e6;

/// A text that shows, or a choice that a control could show.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Text {
    /// The widget that shows it.
    pub widget: WidgetId,
    /// The part that it is, unless it is a `label`.
    pub part: Option<Part>,
    /// How it is set.
    pub style: Arc<TextStyle>,
    /// Its box, or a clip around that, loses some of it or splits a word.
    pub is_cut: bool,
    /// Its characters that no font in the chain has.
    pub missing: Vec<char>,
    /// The size of its smallest letters in window pixels, once shrunk and scaled.
    pub pixels: f32,
    string: SmolStr,
    node: NodeId,
}

impl Text {
    /// What it reads.
    pub fn string(&self) -> String {
        without_isolation(&self.string)
    }
}

/// What the widgets around a text do to it.
#[derive(Clone, Copy)]
struct Around {
    scale: f32,
    clip: Option<Rect>,
}

impl Inspector<'_> {
    /// The texts that show, in tree order, with those of rows that are scrolled out of view.
    pub fn texts(&mut self) -> Vec<Text> {
        let mut texts = Vec::new();
        if let Some(root) = self.settled() {
            let scale = self.menus.stacks[self.screen].view.scale;
            self.gather_texts(root, Around { scale, clip: None }, &mut texts);
        }
        texts
    }

    /// What gave a text one of the properties that are inherited. Ask before anything else changes.
    pub fn setting(&self, text: &Text, property: StyleProperty) -> Setting {
        self.menus.inherited_setting(text.node, property)
    }

    fn gather_texts(&mut self, id: NodeId, mut around: Around, texts: &mut Vec<Text>) {
        let Some(node) = self.menus.tree.get(id) else { return };
        if !node.shown || node.style.transform.opacity == 0.0 {
            return;
        }
        around.scale *= node.style.transform.scale[1].abs();
        let moves = is_transformed(node) || node.style.motion.animate.is_some();
        if moves || node.placement != Placement::Flow {
            around.clip = None;
        }
        match (&node.state, node.clip_rect()) {
            (WidgetState::Rows(_), _) => {
                for line in 0..self.menus.line_count(id).min(LINES_READ) {
                    self.menus.build_line(id, line);
                }
            }
            (WidgetState::Scroller(_), Some(view)) => {
                around.clip = Some(match self.menus.scroll_axis(id) {
                    Axis::Vertical => Rect { y: -FAR, height: 2.0 * FAR, ..view },
                    Axis::Horizontal => Rect { x: -FAR, width: 2.0 * FAR, ..view },
                });
            }
            (_, Some(clip)) if node.arrangement != Arrangement::Transparent => {
                around.clip = Some(around.clip.map_or(clip, |outer| outer.intersection(clip)));
            }
            _ => {}
        }
        self.read_text(id, around, texts);
        for child in self.menus.tree[id].children.clone() {
            self.gather_texts(child, around, texts);
        }
    }

    fn read_text(&mut self, id: NodeId, around: Around, texts: &mut Vec<Text>) {
        if self.menus.tree.text(id).is_none() {
            return;
        }
        self.menus.shape(id);
        let others = self.menus.shape_alternatives(id);
        let node = &self.menus.tree[id];
        let Content::Text(own) = &node.content else { return };
        let room = node.content_rect();
        let seen = around.clip.filter(|clip| clip.intersection(room) != room);
        let seen: Option<Size> = seen.map(|clip| clip.intersection(room).size());
        let owner = self.menus.tree[node.owner].kind;
        let scrolls = node.part == Some(Part::Value) && owner == Kind::TextField;
        let read = |(string, paragraph): (&str, &Paragraph)| Text {
            widget: self.widget_of(id),
            part: node.part,
            style: node.style.text.clone(),
            is_cut: !scrolls
                && [room.size()].into_iter().chain(seen).any(|it| paragraph.is_cut(it)),
            missing: paragraph.missing_characters().collect(),
            pixels: paragraph.smallest_size(room.size()) * around.scale,
            string: string.into(),
            node: id,
        };
        let all = [(own.string.as_str(), &own.paragraph)].into_iter();
        let all = all.chain(own.alternatives.0.iter().map(String::as_str).zip(&others));
        texts.extend(all.filter(|(string, _)| !string.trim().is_empty()).map(read));
    }
}
