//! One widget's text, and how it fits the room that it is given.

use std::sync::Arc;

use menuet_schema::language::{Overflow, TextAlign};

use super::TextSpec;
use super::lines::{Extent, Line, fits};
use super::paint::Painted;
use super::shaper::{Role, Shaped};
use crate::media::Media;
use crate::{Color, Size};

/// `overflow=shrink` goes no smaller. What still does not fit ends in an ellipsis.
const LEAST_ZOOM: f32 = 0.5;
/// The steps in which text that also wraps is shrunk.
const ZOOM_STEP: f32 = 0.05;

/// One widget's shaped text.
#[derive(Default)]
pub(crate) struct Paragraph {
    pub(super) block: Option<Block>,
    /// Its size when wrapped at every chance, and at the width last asked for.
    measured: [Option<(f32, Size)>; 2],
    pub(super) painted: Painted,
}

/// A shaped text with the rules for its lines.
pub(super) struct Block {
    pub shaped: Arc<Shaped>,
    pub rules: Rules,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rules {
    pub overflow: Overflow,
    /// The share of a line's spare room that lies to its left.
    pub align: f32,
    max_lines: usize,
    wraps: bool,
}

/// How a block is shown in some room.
pub(super) struct Fit {
    pub zoom: f32,
    /// The lines that are shown, before the zoom.
    pub shown: Extent,
    pub drops_lines: bool,
    is_cut: bool,
}

impl Fit {
    pub fn whole(shown: Extent) -> Self {
        Self { zoom: 1.0, shown, drops_lines: false, is_cut: false }
    }
}

impl Media {
    /// Gives `paragraph` its text. An equal text that was shaped lately is not shaped again.
    pub fn shape(&mut self, paragraph: &mut Paragraph, spec: TextSpec) {
        let recipe = self.recipe(spec);
        let rules = Rules {
            overflow: spec.overflow,
            align: match (spec.style.text_align, recipe.is_rtl) {
                (TextAlign::Center, _) => 0.5,
                (TextAlign::Left, _) | (TextAlign::Start, false) | (TextAlign::End, true) => 0.0,
                _ => 1.0,
            },
            max_lines: spec.style.max_lines.map_or(usize::MAX, |lines| lines.max(1) as usize),
            wraps: spec.style.max_lines.map_or(spec.overflow == Overflow::Wrap, |lines| lines > 1),
        };
        let block = paragraph.block.as_ref();
        if block.is_none_or(|block| block.rules != rules || block.shaped.recipe != recipe) {
            paragraph.block = Some(Block { shaped: self.shaper.shape(recipe), rules });
            paragraph.measured = [None; 2];
            paragraph.painted.forget();
        }
    }

    /// The size of `paragraph` within `max_width`. `Some(0.0)` asks for its narrowest.
    pub fn measure(&mut self, paragraph: &mut Paragraph, max_width: Option<f32>) -> Size {
        let Some(block) = &paragraph.block else { return Size::default() };
        let room = max_width.map_or(f32::INFINITY, |width| width.max(0.0));
        let natural = block.shaped.natural;
        let is_narrow = !fits(natural.size.width, room);
        let mut size = natural.size;
        if (is_narrow && block.rules.wraps) || natural.lines > block.rules.max_lines {
            size = match &mut paragraph.measured[usize::from(room > 0.0)] {
                Some((width, size)) if *width == room => *size,
                other => {
                    let shown = Extent::of(block.lines(room).take(block.rules.max_lines));
                    let is_cut = shown.lines == block.rules.max_lines
                        && block.lines(room).nth(shown.lines).is_some();
                    // Text that is cut short takes all the room, for its ellipsis or to shrink in.
                    let width = if is_cut && is_narrow { room } else { 0.0 }.max(shown.size.width);
                    other.insert((room, Size::new(width, shown.size.height))).1
                }
            };
        }
        if is_narrow && (room > 0.0 || !block.rules.wraps) {
            size.width = size.width.min(room);
        }
        size
    }

    /// How many texts have been shaped.
    pub fn shapings(&self) -> u64 {
        self.shaper.shapings
    }
}

impl Paragraph {
    /// Whether it takes more lines in less room.
    pub fn wraps(&self) -> bool {
        self.block.as_ref().is_some_and(|block| block.rules.wraps)
    }

    /// Whether a box of `size` loses some of the text, or splits a word.
    pub fn is_cut(&self, size: Size) -> bool {
        self.block.as_ref().is_some_and(|block| !block.is_whole_in(size) && block.fit(size).is_cut)
    }

    /// The size of its smallest letters, as they are drawn in a box of `size`.
    pub fn smallest_size(&self, size: Size) -> f32 {
        let Some(block) = &self.block else { return 0.0 };
        let shrinks = block.rules.overflow == Overflow::Shrink && !block.is_whole_in(size);
        let sizes = block.shaped.recipe.settings().map(|setting| setting.size);
        sizes.fold(f32::INFINITY, f32::min) * if shrinks { block.fit(size).zoom } else { 1.0 }
    }

    /// Each colour in it, where text with no style of its own is `plain`.
    pub fn colors(&self, plain: Color) -> Vec<Color> {
        let Some(block) = &self.block else { return vec![plain] };
        block.shaped.recipe.settings().map(|setting| setting.color.unwrap_or(plain)).collect()
    }

    /// The characters that no font in the chain has.
    pub fn missing_characters(&self) -> impl Iterator<Item = char> {
        self.block.iter().flat_map(|Block { shaped, .. }| {
            shaped.clusters.iter().filter_map(|cluster| {
                let is_missing = matches!(cluster.role, Role::Glyphs(_))
                    && shaped.glyphs_of(cluster).iter().any(|glyph| glyph.id == 0);
                shaped.recipe.text[cluster.byte as usize..].chars().next().filter(|_| is_missing)
            })
        })
    }
}

impl Block {
    pub fn lines(&self, width: f32) -> impl Iterator<Item = Line> {
        self.shaped.lines(if self.rules.wraps { width } else { f32::INFINITY })
    }

    /// The empty height above and below the letters, which a box may leave out.
    fn leading(&self) -> f32 {
        let base = &self.shaped.recipe.base;
        (base.above + base.below - base.size).max(0.0)
    }

    /// Whether it looks in `room` as it would with no limit.
    pub fn is_whole_in(&self, room: Size) -> bool {
        let Extent { size, lines } = self.shaped.natural;
        fits(size.width, room.width)
            && fits(size.height - self.leading(), room.height)
            && lines <= self.rules.max_lines
    }

    pub fn fit(&self, room: Size) -> Fit {
        let base = &self.shaped.recipe.base;
        let least = match &base.chain.sheet {
            _ if self.rules.overflow != Overflow::Shrink => 1.0,
            Some(sheet) => LEAST_ZOOM.max(sheet.cell[1] as f32 / base.size),
            None => LEAST_ZOOM,
        };
        if !self.rules.wraps {
            let Size { width, height } = self.shaped.natural.size;
            let zoom = (room.width / width).min(room.height / (height - self.leading()));
            return self.fit_at(zoom.min(1.0).max(least), room);
        }
        let mut fit = self.fit_at(1.0, room);
        while fit.is_cut && fit.zoom > least {
            fit = self.fit_at((fit.zoom - ZOOM_STEP).max(least), room);
        }
        fit
    }

    fn fit_at(&self, zoom: f32, room: Size) -> Fit {
        let (width, height) = (room.width / zoom, room.height / zoom + self.leading());
        let mut fit = Fit { zoom, ..Fit::whole(Extent::default()) };
        for line in self.lines(width) {
            let shown = fit.shown.with(&line);
            let is_too_tall = !fits(shown.size.height, height);
            fit.drops_lines =
                shown.lines > self.rules.max_lines || (is_too_tall && shown.lines > 1);
            fit.is_cut |=
                fit.drops_lines || is_too_tall || line.splits_word || !fits(line.width, width);
            if fit.drops_lines {
                break;
            }
            fit.shown = shown;
        }
        fit
    }
}
