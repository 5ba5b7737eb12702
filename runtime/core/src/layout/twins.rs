//! Lays a row out as the last one like it was.
//!
//! Flexbox knows only the styles of a box and its children, and the sizes that those give it. So
//! a box with the same styles, whose children give the same sizes, comes out the same. Most rows
//! of a list are such twins.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use menuet_schema::language::{Edges, Kind, LayoutStyle};
use rustc_hash::FxHashMap;
use taffy::{LayoutInput, RunMode, Size};

use super::metrics::Metrics;
use crate::style::LookId;
use crate::tree::{Arrangement, Node, NodeId};
use crate::widgets::WidgetState;
use crate::{Menus, Rect};

/// A box with more children than this seldom has a twin.
const MOST_CHILDREN: usize = 12;
const MOST_RECORDS: usize = 256;

/// A question to a child, and its answer.
pub(super) struct Exchange {
    pub child: NodeId,
    pub input: LayoutInput,
    pub size: Size<f32>,
}

/// All that taffy can learn of a node without asking for its size.
pub(super) struct Likeness {
    layout: Arc<LayoutStyle>,
    metrics: Metrics,
    nature: (Option<Kind>, Arrangement, bool, Discriminant<WidgetState>),
}

fn nature(node: &Node) -> (Option<Kind>, Arrangement, bool, Discriminant<WidgetState>) {
    let kind = node.is_widget.then_some(node.kind);
    (kind, node.arrangement, node.holds_scroller, discriminant(&node.state))
}

/// One run of flexbox.
#[derive(Default)]
struct Record {
    run: Option<(Likeness, LayoutInput, Size<f32>)>,
    /// Each with the box and inset that it was given.
    children: Vec<(NodeId, Likeness, Rect, Edges<f32>)>,
    exchanges: Vec<Exchange>,
}

/// The last run for each look, number of children, and kind of question.
#[derive(Default)]
pub(crate) struct Twins(FxHashMap<(LookId, usize, bool, u8), Option<Box<Record>>>);

impl Menus {
    /// Gives the size that `flexbox` would, and leaves the children as it would.
    pub(super) fn lay_out_like_twin(
        &mut self,
        id: NodeId,
        input: LayoutInput,
        flexbox: impl FnOnce(&mut Self, Option<&mut Vec<Exchange>>) -> Size<f32>,
    ) -> Size<f32> {
        let node = &self.tree[id];
        if node.flow.len() > MOST_CHILDREN {
            return flexbox(self, None);
        } else if self.twins.0.len() > MOST_RECORDS {
            self.twins.0.clear();
        }
        let places = input.run_mode == RunMode::PerformLayout;
        let key = (node.look, node.flow.len(), places, input.axis as u8);
        let mut record = self.twins.0.entry(key).or_default().take().unwrap_or_default();
        let size = self.replay(id, input, &record).unwrap_or_else(|| {
            record.exchanges.clear();
            let size = flexbox(self, Some(&mut record.exchanges));
            record.run = Some((self.likeness(id), input, size));
            record.children.clear();
            record.children.extend(self.tree[id].flow.iter().map(|child| {
                (*child, self.likeness(*child), self.tree[*child].local, self.tree[*child].inset)
            }));
            size
        });
        self.twins.0.insert(key, Some(record));
        size
    }

    pub(super) fn likeness(&self, id: NodeId) -> Likeness {
        let node = &self.tree[id];
        Likeness {
            layout: node.style.layout.clone(),
            metrics: *self.metrics(id),
            nature: nature(node),
        }
    }

    pub(super) fn is_like(&self, id: NodeId, twin: &Likeness) -> bool {
        let node = &self.tree[id];
        (Arc::ptr_eq(&node.style.layout, &twin.layout) || node.style.layout == twin.layout)
            && nature(node) == twin.nature
            && self.metrics(id).agree_with(&twin.metrics)
    }

    /// `None` at the first difference. What was asked until then, flexbox would have asked too.
    fn replay(&mut self, id: NodeId, input: LayoutInput, record: &Record) -> Option<Size<f32>> {
        let (own, asked, size) = record.run.as_ref()?;
        let mut pairs = self.tree[id].flow.iter().zip(&record.children);
        if *asked != input
            || !self.is_like(id, own)
            || !pairs.all(|(child, (_, twin, ..))| self.is_like(*child, twin))
        {
            return None;
        }
        for exchange in &record.exchanges {
            let index = record.children.iter().position(|(child, ..)| *child == exchange.child)?;
            if self.solve(self.tree[id].flow[index], exchange.input) != exchange.size {
                return None;
            }
        }
        if input.run_mode == RunMode::PerformLayout {
            for (index, (_, _, local, inset)) in record.children.iter().enumerate() {
                let child = self.tree[id].flow[index];
                let child = &mut self.tree[child];
                (child.local, child.inset) = (*local, *inset);
            }
        }
        Some(*size)
    }
}
