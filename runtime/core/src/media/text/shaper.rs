//! From a recipe to clusters of glyphs.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use parlance::{FontFeature, Tag};
use parley_engine::itemize::{Item, Segment};
use parley_engine::shape::{CharCluster, Coverage, Whitespace};
use parley_engine::{
    Analysis, AnalysisDataSources, AnalysisOptions, Analyzer, Atom, BaseDirection,
    DictionaryProvider, FontInstanceRef, FontSelector, LineBreakConfig, ShapeOptions, ShapedText,
};

use super::cache::Cache;
use super::face::Face;
use super::figures::{Figures, Repertoire, zeroed};
use super::lines::Extent;
use super::recipe::{Recipe, Setting};
use crate::Point;

const DICTIONARIES: Option<&dyn DictionaryProvider> = cfg_select! {
    feature = "complex-scripts" => Some(&icu_segmenter::provider::Baked),
    _ => None,
};
/// Spaced letters must not join.
const NO_LIGATURES: [FontFeature; 2] =
    [FontFeature::new(Tag::new(b"liga"), 0), FontFeature::new(Tag::new(b"clig"), 0)];
/// Scripts whose letters touch, and which letter spacing would tear.
const JOINED_SCRIPTS: [&[u8; 4]; 7] =
    [b"Arab", b"Syrc", b"Nkoo", b"Mong", b"Deva", b"Beng", b"Guru"];
/// No language stacks more on one letter, though a player's name may try.
const MOST_GLYPHS_IN_A_CLUSTER: usize = 16;
/// In letters of a script that has no spaces.
const LONGEST_UNBROKEN_RUN: usize = 1000;
/// Scratch space that a text of more bytes than this has swollen is given back.
const LONG_TEXT: usize = 16 << 10;

/// A text as one line, in logical order. It does not depend on the room or on the screen's scale.
pub(super) struct Shaped {
    pub recipe: Recipe,
    pub clusters: Vec<Cluster>,
    pub glyphs: Vec<Glyph>,
    /// With no limit on its width.
    pub natural: Extent,
}

/// The least that a line can hold: a grapheme, or several in a ligature.
#[derive(Clone)]
pub(super) struct Cluster {
    pub byte: u32,
    pub run: u32,
    pub glyphs: Range<u32>,
    pub advance: f32,
    /// Its bidi level, which is odd where text runs right to left.
    pub level: u8,
    pub role: Role,
    pub may_start_line: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Drawn with its glyphs, from the face at this index in its chain.
    Glyphs(u16),
    /// Drawn with this cell of its bitmap font.
    Cell(u16),
    Prompt,
    /// Draws nothing, and may hang past the end of a line.
    Blank,
    Newline,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub id: u16,
    /// From the left end of its cluster's baseline.
    pub offset: Point,
}

impl Shaped {
    fn new(recipe: Recipe, clusters: Vec<Cluster>, glyphs: Vec<Glyph>) -> Self {
        let mut shaped = Self { recipe, clusters, glyphs, natural: Extent::default() };
        shaped.natural = Extent::of(shaped.lines(f32::INFINITY));
        shaped
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.recipe.text.len()
            + size_of_val(&*self.recipe.runs)
            + self.clusters.capacity() * size_of::<Cluster>()
            + self.glyphs.capacity() * size_of::<Glyph>()
    }

    pub fn setting(&self, cluster: &Cluster) -> &Setting {
        self.recipe.setting(cluster.run as usize)
    }

    pub fn glyphs_of(&self, cluster: &Cluster) -> &[Glyph] {
        &self.glyphs[cluster.glyphs.start as usize..cluster.glyphs.end as usize]
    }

    /// The bytes of the cluster at `index`.
    pub fn bytes_of(&self, index: usize) -> Range<usize> {
        let start = |index| self.clusters.get(index).map(|cluster: &Cluster| cluster.byte as usize);
        let length = self.recipe.text.len();
        start(index).unwrap_or(length)..start(index + 1).unwrap_or(length)
    }
}

#[derive(Default)]
pub(in crate::media) struct Shaper {
    cache: Cache,
    engine: Box<Engine>,
    pub shapings: u64,
}

#[derive(Default)]
struct Engine {
    analyzer: Analyzer,
    analysis: Analysis,
    shaper: parley_engine::Shaper,
    styles: Vec<u16>,
    output: ShapedText,
}

impl Shaper {
    pub(super) fn shape(&mut self, recipe: Recipe) -> Arc<Shaped> {
        if let Some(shaped) = self.cache.get(&recipe) {
            return shaped;
        }
        let shaped = Arc::new(match self.set_from_zeros(&recipe) {
            Some((clusters, glyphs)) => Shaped::new(recipe, clusters, glyphs),
            None => {
                self.shapings += 1;
                self.engine.shape(recipe)
            }
        });
        self.cache.insert(shaped.clone());
        shaped
    }

    fn set_from_zeros(&mut self, recipe: &Recipe) -> Option<(Vec<Cluster>, Vec<Glyph>)> {
        let text = zeroed(&recipe.text).filter(|_| recipe.runs.is_empty())?;
        let repertoire = Repertoire::of(&text);
        let read = || {
            let specimen = self.engine.shape(Figures::specimen(&recipe.base, repertoire));
            Figures::read(&specimen, repertoire)
        };
        let figures = recipe.base.chain.figures[repertoire as usize].get_or_init(read);
        let figures = figures.as_ref().filter(|figures| figures.suit(&recipe.text))?;
        let base = recipe.base.clone();
        let zeros = self.shape(Recipe { text, is_rtl: recipe.is_rtl, base, runs: Vec::new() });
        figures.set(&recipe.text, &zeros)
    }
}

impl Engine {
    fn shape(&mut self, recipe: Recipe) -> Shaped {
        self.run(&recipe);
        let (clusters, glyphs) = gather(&self.output, &recipe);
        if recipe.text.len() > LONG_TEXT {
            *self = Self::default();
        }
        Shaped::new(recipe, clusters, glyphs)
    }

    fn run(&mut self, recipe: &Recipe) {
        let text = recipe.text.as_str();
        let language = recipe.base.chain.language;
        let options = AnalysisOptions {
            base_direction: if recipe.is_rtl { BaseDirection::Rtl } else { BaseDirection::Ltr },
            line_break: &[(0..text.len(), LineBreakConfig { language, ..Default::default() })],
            ..AnalysisOptions::default()
        };
        let sources = AnalysisDataSources::new(dictionaries_for(text));
        self.analyzer.analyze(&with_pauses(text), &options, &mut self.analysis, &sources);
        self.styles.resize(self.analysis.char_info().len(), 0);

        let (mut start, mut char_end) = (0, 0);
        let runs = recipe.runs.iter().map(|(end, setting)| (*end, setting));
        let items = runs.chain([(text.len(), &recipe.base)]).filter_map(|(end, setting)| {
            let characters = text[std::mem::replace(&mut start, end)..end].chars().count();
            char_end += characters as u32;
            let options = ShapeOptions {
                font_size: setting.size,
                point_size: setting.size,
                language,
                features: if setting.letter_spacing == 0.0 { &[] } else { &NO_LIGATURES },
                variations: setting.chain.variation.as_slice(),
            };
            (characters > 0).then_some(Item { char_end, options })
        });
        let selector = Selector { recipe, faces: &[], previous: None };
        let Self { shaper, analysis, styles, output, .. } = self;
        shaper.shape_text(text, analysis, styles, items, selector, false, output);
    }
}

/// Loading them takes a quarter of the time that a label does, so a text that may use them asks.
fn dictionaries_for(text: &str) -> Option<&'static dyn DictionaryProvider> {
    let needs_none = |letter| matches!(letter, ..'\u{e00}' | '\u{1e00}'..'\u{2c00}');
    DICTIONARIES.filter(|_| !text.chars().all(needs_none))
}

/// The text to find breaks in. A dictionary takes quadratic time over an unbroken run of Thai or
/// Chinese, so now and then a letter gives way to a symbol of the same length, which ends the run.
fn with_pauses(text: &str) -> Cow<'_, str> {
    if text.len() <= LONGEST_UNBROKEN_RUN {
        return text.into();
    }
    let mut run = 0;
    let paused = text.chars().map(|letter| {
        let pause = match letter {
            '\u{e00}'..'\u{2000}' | '\u{3040}'..'\u{fb00}' => Some('、'),
            '\u{20000}'..'\u{40000}' => Some('\u{1f0a0}'),
            _ => None,
        };
        run = if pause.is_some() { run + 1 } else { 0 };
        pause.filter(|_| run % LONGEST_UNBROKEN_RUN == 0).unwrap_or(letter)
    });
    paused.collect()
}

/// Picks the first face of the chain that has all of a cluster.
struct Selector<'a> {
    recipe: &'a Recipe,
    faces: &'a [Arc<Face>],
    previous: Option<&'a Face>,
}

impl FontSelector for Selector<'_> {
    fn begin_segment(&mut self, segment: &Segment, _: &ShapeOptions<'_>) {
        let run = self.recipe.run_at(segment.range.byte_range.start);
        (self.faces, self.previous) = (&self.recipe.setting(run).chain.faces, None);
    }

    fn select_font(
        &mut self,
        _: &Segment,
        _: &ShapeOptions<'_>,
        cluster: &mut CharCluster,
    ) -> Option<FontInstanceRef<'_>> {
        // A space stays in the face of its word, so that a sentence is shaped in one piece.
        let is_space = matches!(cluster.chars(), [only] if only.ch == ' ');
        let previous = self.previous.filter(|face| is_space && !face.has_color);
        let mut best = (Coverage::NONE, &**self.faces.first()?);
        for face in previous.into_iter().chain(self.faces.iter().map(|face| &**face)) {
            let coverage = cluster.calculate_coverage(|character| face.glyph(character) != 0);
            if coverage > best.0 || coverage.is_complete() {
                best = (coverage, face);
            }
            if coverage.is_complete() {
                break;
            }
        }
        self.previous = Some(best.1);
        Some(best.1.instance.as_ref())
    }
}

fn gather(output: &ShapedText, recipe: &Recipe) -> (Vec<Cluster>, Vec<Glyph>) {
    let count = output.shaped_clusters().len();
    let (mut clusters, mut glyphs) = (Vec::with_capacity(count), Vec::with_capacity(count));
    for (index, shaped_run) in output.runs().iter().enumerate() {
        let run = recipe.run_at(shaped_run.range.byte_range.start);
        let setting = recipe.setting(run);
        let instance = &output.fonts()[shaped_run.font_index];
        let face = setting.chain.faces.iter().position(|face| face.instance == *instance);
        let is_joined = JOINED_SCRIPTS.contains(&&shaped_run.script.to_bytes());
        let spacing = if is_joined { 0.0 } else { setting.letter_spacing };
        for atom in output.run_slice(index as u32).atoms_start() {
            let byte = atom.characters()[0].text_byte_start;
            let text = &recipe.text[byte as usize..];
            let (role, advance) = role_and_advance(&atom, text, setting, face.unwrap_or(0) as u16);
            let first_glyph = glyphs.len() as u32;
            if let Role::Glyphs(_) = role {
                gather_glyphs(&atom, shaped_run.bidi_level.is_rtl(), &mut glyphs);
            }
            clusters.push(Cluster {
                byte,
                run: run as u32,
                glyphs: first_glyph..glyphs.len() as u32,
                advance: if advance > 0.0 { (advance + spacing).max(0.0) } else { 0.0 },
                level: shaped_run.bidi_level.to_u8(),
                role,
                may_start_line: atom.is_soft_wrap_opportunity_before(),
            });
        }
    }
    (clusters, glyphs)
}

/// `text` starts with the atom.
fn role_and_advance(atom: &Atom, text: &str, setting: &Setting, face: u16) -> (Role, f32) {
    let first = atom.characters()[0];
    let character = text.chars().next().unwrap_or(' ');
    let is_invisible = atom.characters().iter().all(|it| it.flags.is_default_ignorable());
    match (setting.prompt, first.whitespace) {
        (Some((_, size)), _) => return (Role::Prompt, size.width),
        (_, Whitespace::Newline) => return (Role::Newline, 0.0),
        (_, Whitespace::Tab) => return (Role::Blank, setting.size),
        _ if is_invisible || character.is_control() => return (Role::Blank, 0.0),
        _ => {}
    }
    if let Some(sheet) = &setting.chain.sheet {
        let advance = setting.size / sheet.cell[1] as f32 * sheet.cell[0] as f32;
        if first.is_whitespace() {
            return (Role::Blank, advance);
        } else if let Some(cell) = sheet.cell_of(character) {
            return (Role::Cell(cell), advance);
        }
    }
    let is_blank = first.is_whitespace() && atom.characters().len() == 1;
    (if is_blank { Role::Blank } else { Role::Glyphs(face) }, atom.advance())
}

fn gather_glyphs(atom: &Atom, is_rtl: bool, glyphs: &mut Vec<Glyph>) {
    let (slice, parts) = (atom.slice(), atom.shaped_clusters_range());
    let left_to_right =
        parts.clone().map(|part| if is_rtl { parts.start + parts.end - 1 - part } else { part });
    let (most, mut x) = (glyphs.len() + MOST_GLYPHS_IN_A_CLUSTER, 0.0);
    for glyph in left_to_right.flat_map(|part| slice.shaped_cluster_glyphs(part)) {
        if glyphs.len() < most {
            glyphs.push(Glyph { id: glyph.id as u16, offset: Point::new(x + glyph.x, glyph.y) });
        }
        x += glyph.advance;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_endless_run_is_paused_and_each_byte_keeps_its_place() {
        let prose = "เริ่มเกมใหม่ 始める。".repeat(500);
        assert_eq!(with_pauses(&prose), prose);
        for letter in ["ก", "日", "𠀀"] {
            let text = letter.repeat(3 * LONGEST_UNBROKEN_RUN);
            let paused = with_pauses(&text);
            assert_eq!(paused.len(), text.len());
            assert_eq!(paused.matches(letter).count(), 3 * LONGEST_UNBROKEN_RUN - 3);
        }
    }
}
