//! Text, images and button prompts: their sizes, and the quads that draw them.
//!
//! Sizes are in canvas units. The rectangles given to paint calls are in device pixels.

mod atlas;
mod images;
mod problems;
mod prompts;
mod stamp;
mod text;

#[cfg(test)]
mod tests;

use menuet_schema::Sources;
use menuet_schema::language::{Filter, ImageFit};
use menuet_schema::model::Project;
use unic_langid::LanguageIdentifier;

use self::atlas::Atlas;
pub(crate) use self::images::ImageState;
use self::images::Images;
use self::problems::Problems;
use self::prompts::Prompts;
pub(crate) use self::prompts::{PromptGlyph, Symbol};
use self::text::{Fonts, Glyphs, Shaper};
pub(crate) use self::text::{InlinePrompt, Paragraph, StyledRun, TextSpec};
use crate::draw::{Sink, TextureId, Textures};
use crate::jobs::Jobs;
use crate::{Color, Rect};

/// What a paint call draws on.
pub(crate) struct Canvas<'a> {
    /// Device pixels for each canvas unit.
    pub scale: f32,
    pub textures: &'a mut Textures,
    pub sink: &'a mut Sink,
}

/// The fonts, images and prompts of one draw list. Nothing loads until it is needed.
pub(crate) struct Media {
    fonts: Fonts,
    shaper: Shaper,
    glyphs: Glyphs,
    images: Images,
    prompts: Prompts,
    masks: Atlas,
    colors: Atlas,
    problems: Problems,
}

impl Media {
    pub fn new(jobs: Jobs) -> Self {
        Self {
            fonts: Fonts::default(),
            shaper: Shaper::default(),
            glyphs: Glyphs::default(),
            images: Images::new(jobs),
            prompts: Prompts::default(),
            masks: Atlas::new(TextureId::MASKS, 4096),
            colors: Atlas::new(TextureId::IMAGES, 2048),
            problems: Problems::default(),
        }
    }

    /// Leaves no room for any image, so that each is measured and none decoded.
    pub fn hold_no_pixels(&mut self) {
        self.images.hold_no_pixels();
    }

    /// Takes a new or reloaded project, and keeps all that still holds. Shape each paragraph again
    /// afterwards: that costs a comparison unless its font changed.
    pub fn set_project(&mut self, project: &Project, sources: &Sources) {
        self.fonts.declare(&project.fonts);
        self.images.declare(&project.sprites, sources);
        self.prompts.forget();
    }

    /// Picks the font chains and the rules for line breaks. Shape each paragraph again afterwards.
    pub fn set_locale(&mut self, locale: &LanguageIdentifier) {
        self.fonts.set_locale(locale);
        self.prompts.forget();
    }

    /// Lands decoded images, and says whether any arrived, changed or failed. Call it once a
    /// frame, before painting.
    pub fn poll(&mut self, textures: &mut Textures) -> bool {
        self.masks.start_frame();
        self.colors.start_frame();
        self.images.poll(textures, &mut self.problems)
    }

    /// Whether [`poll`](Self::poll) has work still to come.
    pub fn is_busy(&self) -> bool {
        self.images.is_busy()
    }

    /// The faults found since the last call. Each is given once.
    pub fn take_problems(&mut self) -> Vec<String> {
        self.problems.take()
    }

    /// Changes, in `poll` or in any paint call, when quads painted earlier are no longer valid.
    /// Paint everything again then: an image that is not painted again may be unloaded.
    pub fn epoch(&self) -> u32 {
        self.masks.evictions.wrapping_add(self.colors.evictions).wrapping_add(self.images.repaints)
    }

    /// The size of an atlas element, or of the image at a path under `media`, which starts to load.
    pub fn image(&mut self, name: &str) -> ImageState {
        self.images.state(name, &mut self.problems)
    }

    /// The id and size of the game's texture `host:NAME`.
    pub fn hosted(&self, name: &str) -> Option<(TextureId, [u32; 2])> {
        self.images.hosted.get(name).copied()
    }

    pub fn host(&mut self, name: &str, texture: Option<(TextureId, [u32; 2])>) {
        match texture {
            Some(texture) => self.images.hosted.insert(name.into(), texture),
            None => self.images.hosted.remove(name),
        };
    }

    /// Draws an image in `rect`, if it has loaded. A nine-slice fills `rect` whatever the fit.
    pub fn paint_image(
        &mut self,
        name: &str,
        rect: Rect,
        fit: ImageFit,
        filter: Option<Filter>,
        canvas: &mut Canvas,
    ) {
        let mut sprite = self.images.sprite(name);
        sprite.filter = filter.unwrap_or(sprite.filter);
        self.paint_sprite(&sprite, rect, fit, Color::WHITE, canvas);
    }
}
