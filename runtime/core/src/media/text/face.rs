//! One font file.

use std::sync::OnceLock;

use fontique::{Blob, Synthesis};
use parley_engine::{FontData, FontInstance, FontMetrics};
use swash::proxy::CharmapProxy;
use swash::{CacheKey, FontRef, Stretch, StringId, Style};

/// `fontdue` reads every outline up front, which pays only for a face as small as this.
const SMALL_GLYPH_COUNT: u16 = 500;

/// What the faces that differ only in weight have in common.
#[derive(PartialEq)]
pub(super) struct Family(String, Stretch, Style);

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
    charmap: CharmapProxy,
    is_small_and_static: bool,
    outlines: OnceLock<Option<fontdue::Font>>,
}

impl Face {
    /// Reads the headers of a font, or of the first in a collection.
    pub fn read(id: u32, data: Blob<u8>) -> Option<Self> {
        let instance =
            FontInstance { font: FontData::new(data.clone(), 0), synthesis: Synthesis::default() };
        // The shaper panics on a file that this refuses.
        let FontMetrics { ascent, descent, .. } =
            FontMetrics::from_font_instance(&instance, 1.0, &[])?;
        let font = FontRef::from_index(data.as_ref(), 0)?;
        let metrics = font.metrics(&[]);
        let has = |table| font.table(swash::tag_from_bytes(table)).is_some();
        let has_color = [b"COLR", b"CBDT", b"sbix"].into_iter().any(has);
        let has_shapes = has_color || [b"glyf", b"CFF ", b"CFF2"].into_iter().any(has);
        if metrics.units_per_em < 16 || !has_shapes || ![b"cmap", b"hmtx"].into_iter().all(has) {
            return None;
        }
        let (stretch, weight, style) = font.attributes().parts();
        let name = |id| font.localized_strings().find_by_id(id, None);
        let name = name(StringId::TypographicFamily).or_else(|| name(StringId::Family));
        Some(Self {
            id,
            instance,
            family: Family(name.map_or(id.to_string(), |name| name.to_string()), stretch, style),
            weight: weight.0.into(),
            has_weight_axis: font.attributes().has_weight_variation(),
            has_color,
            ascent,
            descent,
            offset: font.offset,
            key: font.key,
            charmap: font.charmap().proxy(),
            is_small_and_static: metrics.glyph_count <= SMALL_GLYPH_COUNT
                && !has(b"fvar")
                && !has_color,
            outlines: OnceLock::new(),
        })
    }

    pub fn font(&self) -> FontRef<'_> {
        FontRef { data: self.instance.font.data.as_ref(), offset: self.offset, key: self.key }
    }

    /// The glyph for `character`: 0 if it has none.
    pub fn glyph(&self, character: char) -> u16 {
        self.charmap.materialize(&self.font()).map(character)
    }

    /// The outlines of a small static face, flattened for glyphs of up to `pixels`.
    pub fn outlines(&self, pixels: f32) -> Option<&fontdue::Font> {
        let read = || {
            let settings = fontdue::FontSettings { scale: pixels, ..Default::default() };
            fontdue::Font::from_bytes(self.font().data, settings).ok()
        };
        self.outlines.get_or_init(|| self.is_small_and_static.then(read)?).as_ref()
    }
}
