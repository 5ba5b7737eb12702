//! The style pass: states, inheritance, and what a change of style invalidates.

mod cascade;
mod look;
mod setting;

use std::sync::Arc;

use menuet_schema::language::{Part, Style};

pub(crate) use cascade::Styler;
pub(crate) use look::{LookId, Origin};

use crate::Menus;
use crate::tree::{Arrangement, Content, Dirty, NodeId, Placement, States};

/// Past these, glyphs are drawn at the nearer one and stretched.
const ZOOMS: [f32; 2] = [0.25, 8.0];

/// Equal groups are nearly always the same allocation.
fn differs<T: PartialEq>(old: &Arc<T>, new: &Arc<T>) -> bool {
    !Arc::ptr_eq(old, new) && old != new
}

impl Menus {
    pub(crate) fn style_pass(&mut self) {
        while !self.tree.to_style.is_empty() {
            let mut queue =
                std::mem::replace(&mut self.tree.to_style, std::mem::take(&mut self.scratch.nodes));
            self.tree.sort_outermost_last(&mut queue);
            while let Some(id) = queue.pop() {
                if self.tree.get(id).is_some_and(|node| node.dirty.contains(Dirty::STYLE)) {
                    self.restyle(id);
                }
            }
            self.scratch.nodes = queue;
        }
    }

    fn restyle(&mut self, id: NodeId) {
        self.work.styles += 1;
        let node = &self.tree[id];
        let parent = node.parent.map(|parent| &self.tree[parent]);
        let enabled = node.attributes.enabled && parent.is_none_or(|parent| parent.enabled);
        let around = parent
            .filter(|_| !node.focusable)
            .map_or(States::empty(), |parent| parent.shared_states);
        let mut states = node.own_states | around;
        states.set(States::SELECTED, states.contains(States::SELECTED) || node.attributes.selected);
        states.set(States::DISABLED, !enabled);
        let shares = node.focusable
            || node.part == Some(Part::Row)
            || node.is_widget && node.kind.info().focusable;
        let shared_states = if shares { states } else { around };
        let idle_cursor = node.part == Some(Part::Cursor) && !states.contains(States::FOCUSED);
        let visible = node.attributes.visible && !node.concealed && !node.doomed && !idle_cursor;
        let shown = visible && parent.is_none_or(|parent| parent.shown);

        let around_zoom = parent.map_or(1.0, |parent| parent.zoom);

        let resting = self.cascade(id, states);
        let [across, down] = resting.transform.scale;
        let zoom = (around_zoom * across.abs().max(down.abs())).clamp(ZOOMS[0], ZOOMS[1]);
        let style = self.animate(id, resting, shown);

        let node = &mut self.tree[id];
        let is_new = node.dirty.contains(Dirty::NEW);
        node.dirty.remove(Dirty::STYLE | Dirty::NEW);
        node.states = states;
        let was_visible = std::mem::replace(&mut node.visible, visible);
        let was_shown = std::mem::replace(&mut node.shown, shown);
        let was_enabled = std::mem::replace(&mut node.enabled, enabled);
        let mut passes_on =
            std::mem::replace(&mut node.shared_states, shared_states) != shared_states;
        if !Arc::ptr_eq(&node.style, &style) {
            let old = std::mem::replace(&mut node.style, style);
            passes_on |= self.style_changed(id, &old);
        }
        if std::mem::replace(&mut self.tree[id].zoom, zoom) != zoom {
            passes_on = true;
            self.tree.mark(id, Dirty::PAINT);
        }
        if was_visible != visible {
            self.visibility_changed(id);
        }
        if was_shown != shown {
            self.tree.mark(id, Dirty::PAINT);
        }
        if (was_shown, was_enabled) != (shown, enabled) {
            passes_on = true;
            self.tree.reach_changed |= self.tree[id].is_widget;
        }
        if passes_on || is_new {
            for index in 0..self.tree[id].children.len() {
                self.restyle(self.tree[id].children[index]);
            }
        }
    }

    fn visibility_changed(&mut self, id: NodeId) {
        let node = &self.tree[id];
        match (node.parent, node.placement) {
            (Some(parent), Placement::Flow) => self.tree.reflow(parent),
            _ if node.visible => self.tree.resize(id),
            _ => {}
        }
    }

    /// Marks what the change from `old` invalidates, and says whether children inherit any of it.
    fn style_changed(&mut self, id: NodeId, old: &Style) -> bool {
        let node = &self.tree[id];
        let new = &node.style;
        let (layout, text) = (differs(&old.layout, &new.layout), differs(&old.text, &new.text));
        let (paint, ink) = (differs(&old.paint, &new.paint), differs(&old.ink, &new.ink));
        let clip_changed = old.paint.clip != new.paint.clip;
        let turned = old.text.direction != new.text.direction;
        let has_content = !matches!(node.content, Content::None);
        let has_box = node.arrangement != Arrangement::Transparent;
        let background =
            paint && new.paint.background.is_some() && old.paint.background != new.paint.background;
        let spaces = differs(&old.transform, &new.transform)
            || (paint || layout) && (node.clips() || node.rounds_image());
        if background {
            self.tree.subscribe(id, crate::tree::Topic::Images);
        }
        self.tree.spaces_changed |= spaces;
        self.tree.reordered |= clip_changed && self.tree[id].painted.is_placed();
        if text && has_content {
            self.tree.content_changed(id);
        }
        if (layout || turned) && has_box {
            self.tree.resize(id);
        }
        if paint || ink || layout {
            self.tree.mark(id, Dirty::PAINT);
        }
        text || ink
    }
}
