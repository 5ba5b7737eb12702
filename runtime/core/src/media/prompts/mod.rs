//! Pictures of keys and buttons, and the few symbols that controls draw.

mod art;
mod drawings;
mod names;

use std::hash::BuildHasher;
use std::sync::Arc;

use menuet_schema::Binding;
use menuet_schema::language::{Filter, ImageFit};
use menuet_schema::model::Sprite;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use smol_str::SmolStr;

use self::art::Art;

use super::text::Face;
use super::{Canvas, Media, atlas};
use crate::draw::{Quad, QuadKind};
use crate::{Color, Key, MouseButton, NamedKey, PadButton, PadFamily, Point, Rect, Size};

/// A prompt's height, in ems of the text beside it.
const HEIGHT_IN_EMS: f32 = 1.4;
/// Taller drawings are rasterised at this height and enlarged.
const TALLEST: f32 = 512.0;
/// The letter and the rim of a coloured button, so that it reads on any fill.
const BACKING: Color = Color::rgb(16, 18, 24);
/// A player can bind any character.
const MOST_DESIGNS: usize = 1024;

/// A binding, as one make of pad shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PromptGlyph {
    pub binding: Binding,
    pub family: PadFamily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    ChevronLeft,
    ChevronRight,
    ChevronUp,
    ChevronDown,
    /// Three quarters of a ring, for the caller to turn.
    Spinner,
    Keyboard,
}

/// One picture. A chord has several, side by side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Key(Key),
    Plus,
    Mouse(MouseButton),
    Pad(PadButton, PadFamily),
    Symbol(Symbol),
}

impl Part {
    fn all_of(glyph: PromptGlyph) -> SmallVec<Self, 9> {
        match glyph.binding {
            Binding::Key(chord) | Binding::Code(chord) => {
                let keys = names::keys_of(chord).into_iter();
                keys.flat_map(|key| [Self::Plus, Self::Key(key)]).skip(1).collect()
            }
            Binding::Pad(button) => SmallVec::from([Self::Pad(button, glyph.family)]),
            Binding::Mouse(button) => SmallVec::from([Self::Mouse(button)]),
        }
    }

    /// The name of the atlas element that replaces it.
    fn element(self) -> Option<String> {
        Some(match self {
            Self::Key(key) => format!("prompt-key-{key}"),
            Self::Mouse(button) => format!("prompt-mouse-{button}"),
            Self::Pad(button, PadFamily::Xbox) => format!("prompt-xbox-{button}"),
            Self::Pad(button, PadFamily::PlayStation) => format!("prompt-playstation-{button}"),
            Self::Pad(button, PadFamily::Nintendo) => format!("prompt-nintendo-{button}"),
            Self::Pad(button, PadFamily::Generic) => format!("prompt-generic-{button}"),
            Self::Plus | Self::Symbol(_) => return None,
        })
    }
}

enum Design {
    /// With the faces for its label, and a hash of their chain and of a translated label.
    BuiltIn(Art, Vec<Arc<Face>>, u64),
    Element(Sprite),
}

impl Design {
    /// Its width over its height.
    fn aspect(&self) -> f32 {
        match self {
            Self::BuiltIn(art, ..) => art.width / art::HEIGHT,
            Self::Element(sprite) => {
                sprite.rect.map_or(1.0, |[_, _, width, height]| width as f32 / height.max(1) as f32)
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Prompts {
    designs: FxHashMap<Part, Arc<Design>>,
    /// `None` until a prompt needs them.
    key_names: Option<FxHashMap<NamedKey, SmolStr>>,
}

impl Prompts {
    pub fn forget(&mut self) {
        self.designs.clear();
        self.key_names = None;
    }
}

impl Media {
    /// The size of a prompt beside text of `font_size`.
    pub fn prompt_size(&mut self, glyph: PromptGlyph, font_size: f32) -> Size {
        let mut size = Size::new(0.0, font_size * HEIGHT_IN_EMS);
        for part in Part::all_of(glyph) {
            let design = self.design(part);
            // Pixel art keeps to whole multiples of its size.
            if let Design::Element(sprite) = &*design
                && let (Filter::Nearest, Some([.., height @ (1..)])) = (sprite.filter, sprite.rect)
            {
                size.height = (size.height / height as f32).round().max(1.0) * height as f32;
            }
            size.width += design.aspect();
        }
        Size::new(size.width * size.height, size.height)
    }

    /// Draws a prompt in the middle of `rect`, as large as fits.
    pub fn paint_prompt(
        &mut self,
        glyph: PromptGlyph,
        rect: Rect,
        color: Color,
        canvas: &mut Canvas,
    ) {
        self.paint_parts(&Part::all_of(glyph), rect, color, canvas);
    }

    /// Draws a symbol in the largest square in the middle of `rect`.
    pub fn paint_symbol(&mut self, symbol: Symbol, rect: Rect, color: Color, canvas: &mut Canvas) {
        self.paint_parts(&[Part::Symbol(symbol)], rect, color, canvas);
    }

    fn paint_parts(&mut self, parts: &[Part], rect: Rect, color: Color, canvas: &mut Canvas) {
        let aspect: f32 = parts.iter().map(|part| self.design(*part).aspect()).sum();
        let height = rect.height.min(rect.width / aspect).round();
        if !(height >= 1.0 && rect.end().is_finite()) {
            return;
        }
        let mut corner = (rect.center() - Point::new(aspect, 1.0) * (height / 2.0)).round();
        for &part in parts {
            let design = self.design(part);
            let rect = Rect::at(corner, Size::new((design.aspect() * height).round(), height));
            corner.x += rect.width;
            let (art, faces, variant) = match &*design {
                Design::BuiltIn(art, faces, variant) => (art, faces, *variant),
                Design::Element(sprite) => {
                    let color = Color { a: color.a, ..Color::WHITE };
                    self.images.note_in_text(&sprite.file);
                    self.paint_sprite(sprite, rect, ImageFit::Contain, color, canvas);
                    continue;
                }
            };
            let rows = height.min(TALLEST);
            let key = atlas::Key::Art { part, variant, height: rows as u32 };
            let draw = || art.rasterize(rows as u32, faces, &mut self.glyphs);
            let Some(slot) = self.masks.slot(key, canvas.textures, draw) else { continue };
            if art.color.is_some() {
                let (color, rect) = (Color { a: color.a, ..BACKING }, rect.grown(-height / 32.0));
                let kind = QuadKind::DISC;
                canvas.sink.push(Quad { rect, color, end_color: color, kind, ..Quad::default() });
            }
            let color = art.color.map_or(color, |own| Color { a: color.a, ..own });
            canvas.sink.push(slot.quad(QuadKind::GLYPH, rect.origin(), height / rows, color));
        }
    }

    fn design(&mut self, part: Part) -> Arc<Design> {
        if let Some(design) = self.prompts.designs.get(&part) {
            return design.clone();
        }
        let design = Arc::new(match part.element().and_then(|name| self.images.element(&name)) {
            Some(sprite) => Design::Element(sprite.clone()),
            None => {
                let (mut faces, mut chain) = (Vec::new(), 0);
                let name = match part {
                    Part::Key(key) => self.translated_name(key).cloned(),
                    _ => None,
                };
                if let Part::Key(_) | Part::Pad(..) = part {
                    faces.extend_from_slice(self.fonts.built_in(700));
                }
                // A key can type what only the project's own font has.
                if matches!(part, Part::Key(Key::Character(letter)) if !letter.is_ascii())
                    || name.as_ref().is_some_and(|name| !name.is_ascii())
                {
                    let body =
                        self.fonts.chain(&SmolStr::new_static("body"), 700, &mut self.problems);
                    faces.extend_from_slice(&body.faces);
                    chain = body.id;
                }
                let variant = FxBuildHasher.hash_one((chain, &name));
                Design::BuiltIn(drawings::draw(part, name, &faces), faces, variant)
            }
        });
        if self.prompts.designs.len() == MOST_DESIGNS {
            self.prompts.designs.clear();
        }
        self.prompts.designs.insert(part, design.clone());
        design
    }
}
