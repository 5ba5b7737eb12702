//! From a font's name and a weight to the faces that draw it.

use std::sync::{Arc, OnceLock};

use fontique::Blob;
use menuet_schema::model::{BitmapFont, Font, FontFile, Table};
use parlance::{FontVariation, Language, Tag};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use unic_langid::LanguageIdentifier;

use super::face::Face;
use super::figures::Figures;
use crate::media::problems::Problems;

/// Regular, then bold: each as Latin, and the other alphabets.
static BUILT_IN: [[&[u8]; 2]; 2] = [
    [
        include_bytes!("../../../assets/latin-regular.ttf"),
        include_bytes!("../../../assets/extended-regular.otf"),
    ],
    [
        include_bytes!("../../../assets/latin-bold.ttf"),
        include_bytes!("../../../assets/extended-bold.otf"),
    ],
];
/// Weights can come from data.
const MOST_CHAINS: usize = 1024;

/// The faces to try for each character, in order. The built-in font is always among them.
pub(in crate::media) struct Chain {
    /// Never used for another chain.
    pub id: u32,
    pub weight: u32,
    /// The weight as an axis setting, if any face has that axis.
    pub variation: Option<FontVariation>,
    pub language: Option<Language>,
    /// A bitmap font, which comes before the faces.
    pub(super) sheet: Option<Sheet>,
    pub faces: Vec<Arc<Face>>,
    /// How it sets digits in each repertoire, once a text has needed that.
    pub(super) figures: [OnceLock<Option<Figures>>; 2],
}

/// One variant of a bitmap font.
pub(super) struct Sheet {
    pub file: SmolStr,
    pub cell: [u32; 2],
    pub first_row: u32,
    cells: FxHashMap<char, u16>,
}

impl Sheet {
    fn new(font: &BitmapFont, variant: &str) -> Self {
        let mut cells = FxHashMap::default();
        for (character, cell) in font.chars.chars().zip(0..u16::MAX) {
            cells.entry(character).or_insert(cell);
        }
        let variant = font.variants.iter().find(|(name, _)| name == variant);
        Self {
            file: font.sheet.clone(),
            cell: font.cell.map(|side| side.max(1)),
            first_row: variant.map_or(0, |(_, row)| *row),
            cells,
        }
    }

    /// The cell for `character`, or for its other case: many such fonts have only capitals.
    pub fn cell_of(&self, character: char) -> Option<u16> {
        let cases = character.to_uppercase().chain(character.to_lowercase());
        [character].into_iter().chain(cases).find_map(|case| self.cells.get(&case).copied())
    }
}

#[derive(Default)]
pub(in crate::media) struct Fonts {
    declared: Table<Font>,
    locale: LanguageIdentifier,
    chains: FxHashMap<(SmolStr, u32), Arc<Chain>>,
    /// `None` for a file that is no font.
    files: Vec<(FontFile, Option<Arc<Face>>)>,
    built_in: [Vec<Arc<Face>>; 2],
    last_id: u32,
}

impl Fonts {
    pub fn declare(&mut self, fonts: &Table<Font>) {
        let declared = &self.declared;
        self.chains.retain(|(name, _), _| declared.get(split(name).0) == fonts.get(split(name).0));
        self.files.retain(|(file, _)| {
            fonts.iter().any(|(_, font)| match font {
                Font::Outline { files, by_locale } => {
                    files.contains(file) || by_locale.iter().any(|(_, files)| files.contains(file))
                }
                Font::Bitmap(_) => false,
            })
        });
        self.declared = fonts.clone();
    }

    pub fn set_locale(&mut self, locale: &LanguageIdentifier) {
        if self.locale != *locale {
            self.locale = locale.clone();
            self.chains.clear();
        }
    }

    /// The chain for `name`, which is a font or `font.variant`.
    pub fn chain(&mut self, name: &SmolStr, weight: u32, problems: &mut Problems) -> Arc<Chain> {
        let key = (name.clone(), weight);
        if let Some(chain) = self.chains.get(&key) {
            return chain.clone();
        }
        let (name, variant) = split(name);
        let ([ours, foreign], sheet) = match self.declared.get(name) {
            Some(Font::Outline { files, by_locale }) => (self.in_order(files, by_locale), None),
            Some(Font::Bitmap(font)) => (Default::default(), Some(Sheet::new(font, variant))),
            None => Default::default(),
        };
        let mut faces = self.faces(&ours, weight, problems);
        faces.extend_from_slice(self.built_in(weight));
        // A list of languages shows each name in its own script, whatever the locale.
        faces.extend(self.faces(&foreign, weight, problems));
        let language = Language::parse_prefix(&self.locale.to_string()).ok().map(|(tag, _)| tag);
        let is_variable = faces.iter().any(|face| face.has_weight_axis);
        let variation = is_variable.then(|| FontVariation::new(Tag::new(b"wght"), weight as f32));
        let id = self.next_id();
        let figures = Default::default();
        let chain = Arc::new(Chain { id, weight, variation, language, sheet, faces, figures });
        if self.chains.len() == MOST_CHAINS {
            self.chains.clear();
        }
        self.chains.insert(key, chain.clone());
        chain
    }

    /// The files for this locale, the most specific first, and those for other locales only.
    fn in_order(
        &self,
        general: &[FontFile],
        by_locale: &[(LanguageIdentifier, Vec<FontFile>)],
    ) -> [Vec<FontFile>; 2] {
        let (mut ours, foreign): (Vec<_>, Vec<_>) =
            by_locale.iter().partition(|(tag, _)| tag.matches(&self.locale, true, false));
        ours.sort_by_key(|(tag, _)| (tag.region.is_none(), tag.script.is_none()));
        let ours = ours.into_iter().flat_map(|(_, files)| files).chain(general);
        [
            ours.cloned().collect(),
            foreign.into_iter().flat_map(|(_, files)| files).cloned().collect(),
        ]
    }

    /// Families keep their order. Within one, the face nearest to `weight` comes first.
    fn faces(
        &mut self,
        files: &[FontFile],
        weight: u32,
        problems: &mut Problems,
    ) -> Vec<Arc<Face>> {
        let written: Vec<_> = files.iter().filter_map(|file| self.face(file, problems)).collect();
        let mut faces = written.clone();
        faces.sort_by_cached_key(|face| {
            let distance = if face.has_weight_axis { 0 } else { face.weight.abs_diff(weight) };
            let leans_away = (face.weight > weight) != (weight > 500);
            (written.iter().position(|first| first.family == face.family), distance, leans_away)
        });
        faces
    }

    fn face(&mut self, file: &FontFile, problems: &mut Problems) -> Option<Arc<Face>> {
        if let Some((_, face)) = self.files.iter().find(|(known, _)| known == file) {
            return face.clone();
        }
        let face =
            Face::read(self.next_id(), Blob::new(Arc::new(file.bytes.clone()))).map(Arc::new);
        let problem = format!("`media/{}` is not a TrueType or OpenType font", file.path);
        match face {
            Some(_) => problems.mended(&problem),
            None => problems.report(&problem),
        }
        self.files.push((file.clone(), face.clone()));
        face
    }

    pub fn built_in(&mut self, weight: u32) -> &[Arc<Face>] {
        let cut = usize::from(weight > 500);
        if self.built_in[cut].is_empty() {
            for bytes in BUILT_IN[cut] {
                let face = Face::read(self.next_id(), Blob::new(Arc::new(bytes)));
                self.built_in[cut].extend(face.map(Arc::new));
            }
        }
        &self.built_in[cut]
    }

    fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }
}

fn split(name: &str) -> (&str, &str) {
    name.split_once('.').unwrap_or((name, ""))
}
