//! The project's media files, and the names that refer to media.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::checker::Checker;
use super::declarations::Space;
use super::editor::Category;
use super::report::Site;
use crate::model::Font;
use crate::syntax::Literal;
use crate::{FileKind, ReadError, Rule, SourceFile, Sources, picture, resolve_path};

/// The font that every project has, declared or not.
const DEFAULT_FONT: &str = "body";

/// The bytes of font files, by path.
pub(super) type FontFiles = FxHashMap<SmolStr, Arc<[u8]>>;

/// What a compile has read of the media.
#[derive(Debug, Default)]
pub(super) struct MediaFacts {
    pub fonts: FontFiles,
    image_sizes: FxHashMap<SmolStr, ImageSize>,
}

/// The image of an atlas or of a bitmap font.
#[derive(Default)]
pub(super) struct Sheet {
    pub path: SmolStr,
    /// In texels, if it can be read.
    pub size: Option<[u32; 2]>,
}

/// The project's media.
#[derive(Default)]
pub(super) struct Media<'a> {
    sources: Option<&'a Sources>,
    /// Relative to `media`.
    paths: FxHashSet<&'a str>,
    pub facts: MediaFacts,
    /// The last compile's. A file that is unchanged keeps its address, which spares its readers.
    earlier_fonts: FontFiles,
    /// Each image that is named is opened, and not only the sheets.
    pub opens_every_image: bool,
}

/// A width and height, or why the file has none, to follow its name.
type ImageSize = Result<[u32; 2], String>;

impl<'a> Media<'a> {
    pub fn new(sources: &'a Sources, files: &'a [SourceFile], earlier_fonts: FontFiles) -> Self {
        let media = files.iter().filter(|file| file.kind == FileKind::Media);
        let paths = media.filter_map(|file| file.path.strip_prefix("media/")).collect();
        Self { sources: Some(sources), paths, earlier_fonts, ..Self::default() }
    }

    /// Reads all that `earlier` holds again, and says whether it is the same.
    pub fn agrees_with(&mut self, earlier: &MediaFacts) -> bool {
        earlier.fonts.iter().all(|(path, bytes)| self.font(path).is_ok_and(|now| now == *bytes))
            && earlier.image_sizes.iter().all(|(path, size)| self.image_size(path) == *size)
    }

    pub fn font(&mut self, path: &SmolStr) -> Result<Arc<[u8]>, ReadError> {
        if let Some(bytes) = self.facts.fonts.get(path) {
            return Ok(bytes.clone());
        }
        let read = self.sources.ok_or(ReadError::Missing)?.media(path)?;
        let same = self.earlier_fonts.remove(path).filter(|earlier| earlier[..] == read[..]);
        let bytes = same.unwrap_or(read);
        self.facts.fonts.insert(path.clone(), bytes.clone());
        Ok(bytes)
    }

    fn image_size(&mut self, path: &str) -> ImageSize {
        let read = || self.sources.ok_or(ReadError::Missing)?.media(path);
        let size = || Ok(picture::open(&read().map_err(|error| error.to_string())?)?.1);
        self.facts.image_sizes.entry(path.into()).or_insert_with(size).clone()
    }
}

impl Checker<'_> {
    /// Checks that `name` is an atlas element or a media file.
    pub(super) fn refer_to_image(&mut self, name: &str, site: Site) {
        let is_file = name.contains(['.', '/', '\\']) || self.media.paths.contains(name);
        if !is_file {
            self.note(Space::Sprite, name, site);
        }
        // The built-in images are the runtime's, and its own textures are the game's.
        if name.is_empty()
            || name.starts_with(crate::model::Sprite::HOST_PREFIX)
            || self.is_built_in(site.file)
            || self.declarations.of(Space::Sprite).id(name).is_some()
        {
            return;
        }
        if is_file {
            if self.check_file(name, site) && self.media.opens_every_image {
                self.image_size(name, site);
            }
        } else {
            let sprites = self.declarations.of(Space::Sprite).names();
            self.report
                .unknown(site, "atlas element", name)
                .help(
                    "an image is an element of an `atlas`, or a file in `media` with its extension",
                )
                .suggest(name, sprites.chain(self.media.paths.iter().copied()));
        }
    }

    /// The size of the image at `path`. One that cannot be shown never stops a game.
    fn image_size(&mut self, path: &str, site: Site) -> Option<[u32; 2]> {
        let size = self.media.image_size(path);
        if let Some(reason) = size.as_ref().err().filter(|_| self.media.opens_every_image) {
            self.report
                .error(Rule::MissingFile, site, format!("`media/{path}` {reason}"))
                .help("nothing is drawn in its place: export it again, as PNG, JPEG or WebP")
                .warning_if(true);
        }
        size.ok()
    }

    /// The image that `literal` names, which pieces are cut from.
    pub(super) fn sheet(&mut self, literal: Option<&Literal>) -> Sheet {
        let named = literal.and_then(|it| Some((self.file(it)?, self.at(it.span))));
        let Some((path, site)) = named else { return Sheet::default() };
        Sheet { size: self.image_size(&path, site), path }
    }

    /// Checks that `name` is a font, or `font.variant`.
    pub(super) fn refer_to_font(&mut self, name: &str, site: Site) {
        let (font, variant) = name.split_once('.').map_or((name, None), |(f, v)| (f, Some(v)));
        self.note(Space::Font, font, site);
        let fonts = &self.project.fonts;
        let variants = match fonts.get(font) {
            Some(Font::Bitmap(font)) => &font.variants[..],
            None if font != DEFAULT_FONT => {
                self.report
                    .unknown(site, "font", name)
                    .help("declare it at the top of any file, as `font NAME \"FILE\"`")
                    .suggest(font, fonts.names().chain([DEFAULT_FONT]));
                return;
            }
            _ => &[],
        };
        if let Some(variant) =
            variant.filter(|variant| variants.iter().all(|(name, _)| name != variant))
        {
            let names = variants.iter().map(|(name, _)| name);
            self.report
                .unknown(site, &format!("variant of `{font}` called"), variant)
                .offer(variant, names);
        }
    }

    /// Whether `written` is a file in `media`. If not, it is reported.
    fn check_file(&mut self, written: &str, site: Site) -> bool {
        self.note(Category::Media, written, site);
        let resolved = resolve_path("media", written);
        let path = resolved.as_deref().and_then(|path| path.strip_prefix("media/"));
        let paths = &self.media.paths;
        let Some(path) = path else {
            let fault = if written.contains('\\') {
                "has a `\\`"
            } else {
                "leads out of the project's `media`"
            };
            self.report
                .error(Rule::MissingFile, site, format!("`{written}` {fault}"))
                .help("write a path from `media`, with `/` between its folders");
            return false;
        };
        if paths.contains(path) {
            return true;
        }
        let message = format!("`media/{path}` does not exist");
        let raised = self.report.error(Rule::MissingFile, site, message);
        match path.strip_prefix("media/").filter(|inner| paths.contains(inner)) {
            Some(inner) => raised
                .help(format!("paths start inside `media`: write `{inner}`"))
                .respell(path, inner),
            None => {
                raised.help("paths match letter case exactly, on every system").suggest(path, paths)
            }
        };
        false
    }

    /// The media file that `literal` names.
    pub(super) fn file(&mut self, literal: &Literal) -> Option<SmolStr> {
        let path =
            self.constant(literal, "a file in `media`", |path| path.as_text().map(SmolStr::new))?;
        self.check_file(&path, self.at(literal.span)).then_some(path)
    }
}
