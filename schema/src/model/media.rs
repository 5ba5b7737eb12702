//! Fonts and atlas elements.

use std::sync::Arc;

use smol_str::SmolStr;
use unic_langid::LanguageIdentifier;

use crate::language::{Edges, Filter, SliceEdges};

/// A `font`.
#[derive(Clone, Debug, PartialEq)]
pub enum Font {
    /// Font files, as a fallback chain.
    Outline {
        /// For any locale.
        files: Vec<FontFile>,
        /// For one locale and those under it.
        by_locale: Vec<(LanguageIdentifier, Vec<FontFile>)>,
    },
    /// Cells of an image.
    Bitmap(BitmapFont),
}

/// A font file, read when the project was compiled.
#[derive(Clone, Debug, PartialEq)]
pub struct FontFile {
    /// Relative to `media/`.
    pub path: SmolStr,
    /// Its contents, shared by every font that names it.
    pub bytes: Arc<[u8]>,
}

/// A font whose characters are cells of an image, left to right and then down.
#[derive(Clone, Debug, PartialEq)]
pub struct BitmapFont {
    /// The image, relative to `media/`.
    pub sheet: SmolStr,
    /// The width and height of a cell, in texels.
    pub cell: [u32; 2],
    /// The character of each cell.
    pub chars: SmolStr,
    /// Each variant's name, and the row of cells where it starts.
    pub variants: Vec<(SmolStr, u32)>,
}

/// An `image` or `slice` of an `atlas`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// The image, relative to `media/`.
    pub file: SmolStr,
    /// Its `x`, `y`, `width` and `height` there, in texels. With none, the whole image.
    pub rect: Option<[u32; 4]>,
    /// The texels at each side that do not stretch, if it is a nine-slice.
    pub border: Option<Edges<u32>>,
    /// How a nine-slice fills its edges and middle.
    pub edges: SliceEdges,
    /// Canvas units for each texel.
    pub scale: f32,
    /// How it is sampled.
    pub filter: Filter,
}

impl Sprite {
    /// Starts the name of an image that is one of the game's own textures.
    pub const HOST_PREFIX: &str = "host:";
}
