//! One font file.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU16, Ordering};

use fontique::{
    Blob, CharmapIndex, FontInfo, FontStyle, FontWidth, SourceId, SourceInfo, SourceKind, Synthesis,
};
use parley_engine::{FontData, FontInstance};
use skrifa::bitmap::BitmapGlyph;
use skrifa::instance::Location;
use skrifa::outline::{DrawSettings, OutlineGlyphCollection};
use skrifa::prelude::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{MetadataProvider, Tag};
use swash::{CacheKey, FontRef};

use super::outline::Outline;

/// No font has a glyph with this id.
const UNKNOWN: u16 = u16::MAX;

/// What the faces that differ only in weight have in common.
#[derive(PartialEq)]
pub(super) struct Family(String, FontWidth, FontStyle);

type OutlinesIn<'a> = Option<OutlineGlyphCollection<'a>>;

self_cell::self_cell! {
    /// The tables of a font's outlines, which take longer to find than one outline does to read.
    struct Outlines {
        owner: Blob<u8>,
        #[covariant]
        dependent: OutlinesIn,
    }
}

pub(in crate::media) struct Face {
    /// Never used for another face by the same [`Fonts`](super::Fonts).
    pub id: u32,
    pub instance: FontInstance,
    pub(super) family: Family,
    pub weight: u32,
    pub has_weight_axis: bool,
    pub has_color: bool,
    /// How far it reaches above the baseline, in ems.
    pub ascent: f32,
    /// How far it reaches below.
    pub descent: f32,
    offset: u32,
    key: CacheKey,
    charmap: CharmapIndex,
    outlines: OnceLock<Outlines>,
    /// The glyph of each ASCII character that has been asked for, else [`UNKNOWN`].
    ascii: [AtomicU16; 128],
}

impl Face {
    /// Reads the headers of a font, or of the first in a collection.
    pub fn read(id: u32, data: Blob<u8>) -> Option<Self> {
        // The shaper panics on a file that `skrifa` refuses, and `swash` on some damaged headers.
        let font = skrifa::FontRef::from_index(data.as_ref(), 0).ok()?;
        let source = SourceInfo::new(SourceId::new(), SourceKind::Memory(data.clone()));
        let info = FontInfo::from_source(source, 0)?;
        let metrics = font.metrics(Size::new(1.0), LocationRef::default());
        let has = |table| font.table_data(Tag::new(table)).is_some();
        let has_color = [b"COLR", b"CBDT", b"sbix"].into_iter().any(has);
        let has_shapes = has_color || [b"glyf", b"CFF ", b"CFF2"].into_iter().any(has);
        if metrics.units_per_em < 16 || !has_shapes || !has(b"hmtx") {
            return None;
        }
        let name = |id| font.localized_strings(id).english_or_first();
        let name = name(StringId::TYPOGRAPHIC_FAMILY_NAME).or_else(|| name(StringId::FAMILY_NAME));
        let name = name.map_or(id.to_string(), |name| name.to_string());
        let FontRef { offset, key, .. } = FontRef::from_index(data.as_ref(), 0)?;
        Some(Self {
            id,
            instance: FontInstance {
                font: FontData::new(data.clone(), 0),
                synthesis: Synthesis::default(),
            },
            family: Family(name, info.width(), info.style()),
            weight: info.weight().value() as u32,
            has_weight_axis: info.has_weight_axis(),
            has_color,
            ascent: metrics.ascent.abs(),
            descent: metrics.descent.abs(),
            offset,
            key,
            charmap: info.charmap_index(),
            outlines: OnceLock::new(),
            ascii: [const { AtomicU16::new(UNKNOWN) }; 128],
        })
    }

    pub fn font(&self) -> FontRef<'_> {
        FontRef { data: self.instance.font.data.as_ref(), offset: self.offset, key: self.key }
    }

    /// The glyph for `character`: 0 if it has none.
    pub fn glyph(&self, character: char) -> u16 {
        let kept = self.ascii.get(character as usize);
        let known = kept.map(|kept| kept.load(Ordering::Relaxed)).filter(|glyph| *glyph != UNKNOWN);
        known.unwrap_or_else(|| {
            let charmap = self.charmap.charmap(self.font().data);
            let glyph = charmap.and_then(|charmap| charmap.map(character)).unwrap_or(0) as u16;
            kept.inspect(|kept| kept.store(glyph, Ordering::Relaxed));
            glyph
        })
    }

    /// The width of a glyph, in ems.
    pub fn advance(&self, glyph: u16) -> Option<f32> {
        let metrics = self.tables()?.glyph_metrics(Size::new(1.0), LocationRef::default());
        metrics.advance_width(glyph.into())
    }

    /// Where `weight` lies on each axis. Empty for a face that does not vary in weight.
    pub fn location(&self, weight: u32) -> Location {
        let font = self.has_weight_axis.then(|| self.tables()).flatten();
        font.map(|font| font.axes().location([("wght", weight as f32)])).unwrap_or_default()
    }

    /// Makes `outline` that of a glyph. It is left empty if there is none.
    pub fn read_outline(&self, glyph: u16, weight: u32, pixels: f32, outline: &mut Outline) {
        let outlines = self.outlines.get_or_init(|| {
            Outlines::new(self.instance.font.data.clone(), |data| {
                Some(skrifa::FontRef::from_index(data.as_ref(), 0).ok()?.outline_glyphs())
            })
        });
        outline.path.clear();
        let glyph = outlines.borrow_dependent().as_ref().and_then(|all| all.get(glyph.into()));
        let location = self.location(weight);
        let settings = DrawSettings::unhinted(Size::new(pixels), &location);
        if glyph.is_some_and(|glyph| glyph.draw(settings, outline).is_err()) {
            outline.path.clear();
        }
    }

    /// A glyph's picture, from the set of them that suits `pixels` best.
    pub fn bitmap(&self, glyph: u16, pixels: f32) -> Option<BitmapGlyph<'_>> {
        self.tables()?.bitmap_strikes().glyph_for_size(Size::new(pixels), glyph.into())
    }

    fn tables(&self) -> Option<skrifa::FontRef<'_>> {
        skrifa::FontRef::from_index(self.font().data, 0).ok()
    }
}
