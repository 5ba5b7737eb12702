//! Gives each cluster that is shown its place in pixels.

use std::sync::Arc;

use menuet_schema::language::Overflow;
use smallvec::SmallVec;

use super::Shaper;
use super::lines::{fits, reorder};
use super::paragraph::{Block, Fit};
use super::shaper::{Cluster, Role, Shaped};
use crate::{Point, Rect, Size};

/// Places are relative to the point where the block's left edge meets its first baseline.
pub(super) struct Placement<'a> {
    shaped: &'a Shaped,
    ellipsis: Option<Arc<Shaped>>,
    pens: SmallVec<(Item, Point), 32>,
    /// Pixels for each unit of the shaped text.
    pub scale: f32,
    /// The box of the lines.
    pub bounds: Rect,
    /// What quads are cropped to.
    pub crop: Option<Rect>,
}

/// A cluster, by its index.
#[derive(Clone, Copy)]
enum Item {
    Text(u32),
    Ellipsis(u32),
}

impl<'a> Placement<'a> {
    /// `room` is `None` if it holds the whole block.
    #[inline]
    pub fn new(block: &'a Block, room: Option<Size>, scale: f32, shaper: &mut Shaper) -> Self {
        let Block { shaped, rules } = block;
        let whole = Fit::whole(shaped.natural);
        let Fit { zoom, shown, drops_lines, .. } = room.map_or(whole, |room| block.fit(room));
        let size = room.unwrap_or(shaped.natural.size);
        let (limit, width) = (size.width / zoom, size.width * scale);
        let mut placement = Self {
            shaped,
            ellipsis: None,
            pens: SmallVec::new(),
            scale: in_whole_cells(shaped, scale * zoom),
            bounds: Rect::new(0.0, 0.0, width, 0.0),
            crop: None,
        };
        let clips = rules.overflow == Overflow::Clip && room.is_some();
        let (mut top, mut order) = (None, SmallVec::<(Item, u8), 32>::new());
        for (number, mut line) in (1..=shown.lines).zip(block.lines(limit)) {
            let is_cut = !fits(line.width, limit) || (drops_lines && number == shown.lines);
            let mut dots = 0..0;
            if is_cut && !clips {
                let ellipsis = placement.ellipsis.insert(shaper.shape(shaped.recipe.ellipsis()));
                let width = ellipsis.natural.size.width;
                // Where not even the ellipsis fits, a letter says more than nothing.
                let has_room = fits(width, limit);
                line = shaped.truncated(&line, if has_room { limit - width } else { limit });
                if has_room {
                    line.width += width;
                    dots = 0..ellipsis.clusters.len();
                }
            }
            order.clear();
            for at in line.clusters {
                order.push((Item::Text(at as u32), shaped.clusters[at].level));
            }
            let level = order.last().map_or(0, |(_, level)| *level);
            dots.for_each(|at| order.push((Item::Ellipsis(at as u32), level)));
            reorder(&mut order);

            let top = top.get_or_insert_with(|| {
                placement.bounds.y = -line.above * placement.scale;
                -line.above
            });
            let baseline = ((*top + line.above) * placement.scale).round();
            *top += line.above + line.below;
            let spare = width - line.width * placement.scale;
            let overflows = !fits(line.width, limit);
            let align = if overflows { f32::from(shaped.recipe.is_rtl) } else { rules.align };
            placement.add_line(&order, Point::new((spare * align).round(), baseline));
        }
        placement.bounds.height = shown.size.height * placement.scale;
        if clips {
            // Tall letters may leave their line, and are cut only if the box is lower than that.
            let is_low = !fits(shown.size.height, size.height);
            let height = if is_low { size.height * scale } else { 4.0 * placement.bounds.height };
            let y = placement.bounds.center().y - height / 2.0;
            placement.crop = Some(Rect::new(0.0, y, width, height).snapped());
        }
        placement
    }

    fn add_line(&mut self, order: &[(Item, u8)], mut pen: Point) {
        for &(item, _) in order {
            let (_, cluster) = self.cluster(item);
            let advance = cluster.advance * self.scale;
            let is_in_view = pen.x <= self.bounds.width && pen.x + advance >= 0.0;
            if is_in_view && cluster.role != Role::Blank {
                self.pens.push((item, pen));
            }
            pen.x += advance;
        }
    }

    fn cluster(&self, item: Item) -> (&Shaped, &Cluster) {
        let (shaped, index) = match (item, &self.ellipsis) {
            (Item::Ellipsis(index), Some(ellipsis)) => (&**ellipsis, index),
            (Item::Text(index) | Item::Ellipsis(index), _) => (self.shaped, index),
        };
        (shaped, &shaped.clusters[index as usize])
    }

    /// Each cluster that draws something, with the left end of its baseline.
    pub fn clusters(&self) -> impl ExactSizeIterator<Item = ((&Shaped, &Cluster), Point)> {
        self.pens.iter().map(|&(item, pen)| (self.cluster(item), pen))
    }
}

/// `scale`, lowered until each texel of a bitmap font covers whole pixels.
fn in_whole_cells(shaped: &Shaped, scale: f32) -> f32 {
    let base = &shaped.recipe.base;
    let Some(sheet) = &base.chain.sheet else { return scale };
    let texel = base.size / sheet.cell[1] as f32;
    whole_pixels(texel * scale) / texel
}

/// The size on screen of a bitmap font's texel that has room for `pixels`.
pub(super) fn whole_pixels(pixels: f32) -> f32 {
    if pixels < 1.0 { pixels } else { (pixels + 0.001).floor() }
}
