//! All that shaping depends on, resolved from what a widget asks for.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use menuet_schema::language::{Direction, LineHeight, Overflow, TextStyle};
use smol_str::SmolStr;

use super::fonts::Chain;
use crate::media::{Media, PromptGlyph};
use crate::{Color, Size};

/// Stands in the text for a prompt, so that bidi and line breaking know of it.
const OBJECT: char = '\u{fffc}';
/// A prompt in a text is smaller than one beside it, so that it fits the line.
const INLINE_PROMPT_SCALE: f32 = 0.86;
/// The share of a bitmap font's cell that lies above the baseline.
pub(super) const CELL_ASCENT: f32 = 0.875;

/// A text, and how to set it.
#[derive(Clone, Copy)]
pub(crate) struct TextSpec<'a> {
    pub text: &'a str,
    /// In order, and not overlapping.
    pub runs: &'a [StyledRun],
    /// In order.
    pub prompts: &'a [InlinePrompt],
    pub style: &'a TextStyle,
    /// The player's enlargement of all text.
    pub text_scale: f32,
    pub overflow: Overflow,
}

/// Bytes of a text that have a style of their own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StyledRun {
    pub range: Range<usize>,
    pub text: Arc<TextStyle>,
    pub color: Option<Color>,
}

/// A prompt before the byte `at`. The text holds no placeholder for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InlinePrompt {
    pub at: usize,
    pub glyph: PromptGlyph,
}

/// A font at a size.
#[derive(Clone, PartialEq)]
pub(super) struct Setting {
    pub chain: Arc<Chain>,
    /// Of an em, or the height of a bitmap font's cell.
    pub size: f32,
    pub letter_spacing: f32,
    /// From the top of its line to the baseline.
    pub above: f32,
    /// From the baseline to the bottom of its line.
    pub below: f32,
    pub color: Option<Color>,
    /// What is drawn in place of the text.
    pub prompt: Option<(PromptGlyph, Size)>,
}

impl PartialEq for Chain {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Recipe {
    pub text: SmolStr,
    pub is_rtl: bool,
    pub base: Setting,
    /// Each with the byte where it ends. None is empty. The rest of the text is in `base`.
    pub runs: Vec<(usize, Setting)>,
}

// No number in a setting is ever NaN.
impl Eq for Recipe {}

impl Hash for Recipe {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.text.as_str(), self.base.chain.id, self.base.size.to_bits()).hash(state);
        (self.base.letter_spacing + self.base.above).to_bits().hash(state);
        for (end, setting) in &self.runs {
            (end, setting.size.to_bits(), setting.color).hash(state);
        }
    }
}

impl Recipe {
    /// The index of the run that holds `byte`.
    pub fn run_at(&self, byte: usize) -> usize {
        self.runs.partition_point(|(end, _)| *end <= byte)
    }

    pub fn setting(&self, run: usize) -> &Setting {
        self.runs.get(run).map_or(&self.base, |(_, setting)| setting)
    }

    /// The settings that some of the text is in.
    pub fn settings(&self) -> impl Iterator<Item = &Setting> {
        let has_rest = self.runs.last().is_none_or(|(end, _)| *end < self.text.len());
        self.runs.iter().map(|(_, setting)| setting).chain(has_rest.then_some(&self.base))
    }

    /// An ellipsis to end this text with.
    pub fn ellipsis(&self) -> Self {
        let sheet = self.base.chain.sheet.as_ref();
        let as_dots =
            sheet.is_some_and(|it| it.cell_of('…').is_none() && it.cell_of('.').is_some());
        let text = SmolStr::new_static(if as_dots { "..." } else { "…" });
        Self { text, is_rtl: false, base: self.base.clone(), runs: Vec::new() }
    }
}

impl Media {
    pub(super) fn recipe(&mut self, spec: TextSpec) -> Recipe {
        let base = self.setting(spec.style, spec.text_scale);
        let is_rtl = spec.style.direction == Direction::Rtl;
        if spec.runs.is_empty() && spec.prompts.is_empty() {
            return Recipe { text: spec.text.into(), is_rtl, base, runs: Vec::new() };
        }
        let mut stretches = Vec::new();
        for run in spec.runs {
            stretches.push((run.range.start, base.clone()));
            let setting = self.setting(&run.text, spec.text_scale);
            stretches.push((run.range.end, Setting { color: run.color, ..setting }));
        }
        stretches.push((usize::MAX, base.clone()));

        let (mut text, mut runs, mut copied) = (String::new(), Vec::new(), 0);
        let mut prompts = spec.prompts.iter().peekable();
        for (end, setting) in stretches {
            loop {
                let prompt = prompts.next_if(|prompt| prompt.at < end);
                let stop = spec.text.floor_char_boundary(prompt.map_or(end, |prompt| prompt.at));
                if stop > copied {
                    text += &spec.text[std::mem::replace(&mut copied, stop)..stop];
                    runs.push((text.len(), setting.clone()));
                }
                let Some(&InlinePrompt { glyph, .. }) = prompt else { break };
                let size = self.prompt_size(glyph, setting.size * INLINE_PROMPT_SCALE);
                text.push(OBJECT);
                runs.push((text.len(), Setting { prompt: Some((glyph, size)), ..setting.clone() }));
            }
        }
        Recipe { text: text.into(), is_rtl, base, runs }
    }

    fn setting(&mut self, style: &TextStyle, text_scale: f32) -> Setting {
        let scaled =
            |units: f32| Some(units * text_scale).filter(|it| it.is_finite()).unwrap_or(0.0);
        let chain = self.fonts.chain(&style.font, style.font_weight, &mut self.problems);
        let mut size = scaled(style.font_size).max(0.0);
        let mut rise = chain.faces.first().map_or(0.0, |face| face.ascent - face.descent);
        if let Some(sheet) = &chain.sheet {
            let cell = sheet.cell[1] as f32;
            size = (size / cell).round().max(1.0) * cell;
            rise = 2.0 * CELL_ASCENT - 1.0;
        }
        let line = match style.line_height {
            LineHeight::Times(times) => (size * times).max(0.0),
            LineHeight::Units(units) => scaled(units),
        };
        let above = (line + rise * size) / 2.0;
        let letter_spacing = scaled(style.letter_spacing);
        Setting {
            chain,
            size,
            letter_spacing,
            above,
            below: line - above,
            color: None,
            prompt: None,
        }
    }
}
