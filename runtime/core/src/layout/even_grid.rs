//! Lays out a grid of like cells by its first row.
//!
//! Rows that are alike ask the same of the columns, and come out equally high. So taffy is given
//! one of them, with its share of the height, and each cell below repeats the one above it.

use menuet_schema::language::{Length, Track};
use taffy::{AvailableSpace, LayoutInput, RequestedAxis, RunMode, Size, SizingMode};

use super::twins::Exchange;
use crate::tree::NodeId;
use crate::{Menus, Point};

/// How a grid's height is made of its rows.
#[derive(Clone, Copy)]
struct Rows {
    count: f32,
    gap: f32,
    /// The grid's padding and border, above and below.
    inset: f32,
}

impl Rows {
    /// The height of the grid, where that of one row alone is `height`.
    fn whole(self, height: f32) -> f32 {
        height + (self.count - 1.0) * (height - self.inset + self.gap)
    }

    /// The reverse of [`whole`](Self::whole), unless the gaps alone take more.
    fn one(self, height: f32) -> Option<f32> {
        let room = height - self.inset - (self.count - 1.0) * self.gap;
        (room >= 0.0).then(|| room / self.count + self.inset)
    }

    fn input_for_one(self, mut input: LayoutInput) -> Option<LayoutInput> {
        if let Some(height) = &mut input.known_dimensions.height {
            *height = self.one(*height)?;
        }
        if let AvailableSpace::Definite(height) = &mut input.available_space.height {
            *height = self.one(*height)?;
        }
        Some(input)
    }
}

impl Menus {
    /// Gives the size that taffy would, and leaves the cells as it would, if they are alike.
    ///
    /// `grid` runs taffy on as many of the first cells as it is told.
    pub(super) fn lay_out_even_grid(
        &mut self,
        id: NodeId,
        mut input: LayoutInput,
        grid: impl FnOnce(&mut Self, usize, LayoutInput, &mut Vec<Exchange>) -> Size<f32>,
    ) -> Option<Size<f32>> {
        let (columns, rows) = self.even_rows(id, input)?;
        if let (Length::Units(height), SizingMode::InherentSize) =
            (self.metrics(id).lengths[1], input.sizing_mode)
        {
            input.known_dimensions.height.get_or_insert(height);
        }
        let mut exchanges = Vec::new();
        let one = grid(self, columns, rows.input_for_one(input)?, &mut exchanges);
        let count = self.tree[id].flow.len();
        // A last row with fewer cells is as high only if no cell is higher than another.
        let heights = exchanges.iter().filter(|it| it.input.axis == RequestedAxis::Vertical);
        if !count.is_multiple_of(columns) && !heights.is_sorted_by(|a, b| a.size == b.size) {
            return None;
        }
        let mut column = 0;
        for &Exchange { child, input, size } in &exchanges {
            // Taffy asks the cells in turn, so the search is short.
            let first_row = &self.tree[id].flow[..columns];
            column = (column..columns).chain(0..column).find(|at| first_row[*at] == child)?;
            for below in (column + columns..count).step_by(columns) {
                (self.solve(self.tree[id].flow[below], input) == size).then_some(())?;
            }
        }
        if input.run_mode == RunMode::PerformLayout {
            // A cell is last told the size of its area, which may reach past the grid.
            let row_height = exchanges.last()?.input.parent_size.height?;
            self.repeat_first_row(id, columns, row_height + rows.gap);
        }
        let height = input.known_dimensions.height.map(|known| known.max(rows.inset));
        Some(Size { height: height.unwrap_or(rows.whole(one.height)), ..one })
    }

    /// How many columns `id` has, and its rows, if there are several and their styles are alike.
    fn even_rows(&self, id: NodeId, input: LayoutInput) -> Option<(usize, Rows)> {
        let (node, layout) = (&self.tree[id], &self.tree[id].style.layout);
        let tracks = node.attributes.columns.as_deref().unwrap_or(&[Track::Fraction(1.0)]);
        let (columns, first) = (tracks.len(), self.likeness(*node.flow.first()?));
        let is_height_plain = layout.aspect.is_none()
            && layout.max_height == Length::Auto
            && matches!(layout.min_height, Length::Auto | Length::Units(0.0))
            && ![self.metrics(id).lengths[1], layout.gap[0]]
                .iter()
                .any(|length| matches!(length, Length::Share(_)));
        let has_equal_columns =
            || tracks.iter().all(|it| *it == tracks[0] && *it != Track::Length(Length::Auto));
        let is_even = node.flow.len() > columns
            && is_height_plain
            && self.tree[node.flow[0]].style.layout.span == 1
            && (node.flow.len().is_multiple_of(columns) || has_equal_columns())
            && node.flow.iter().all(|cell| self.is_like(*cell, &first));
        is_even.then(|| {
            let inset = self.insets(id, input.parent_size.width.unwrap_or(0.0));
            let count = node.flow.len().div_ceil(columns) as f32;
            (columns, Rows { count, gap: layout.gap[0].of(0.0), inset: inset.top + inset.bottom })
        })
    }

    fn repeat_first_row(&mut self, id: NodeId, columns: usize, pitch: f32) {
        for index in columns..self.tree[id].flow.len() {
            let flow = &self.tree[id].flow;
            let (model, cell) = (&self.tree[flow[index % columns]], flow[index]);
            let down = Point::new(0.0, (index / columns) as f32 * pitch);
            let (local, inset) = (model.local.moved(down), model.inset);
            let cell = &mut self.tree[cell];
            (cell.local, cell.inset) = (local, inset);
        }
    }
}
