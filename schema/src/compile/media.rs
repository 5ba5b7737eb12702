//! `font` and `atlas`, and the names that refer to media.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use unic_langid::LanguageIdentifier;

use super::checker::Checker;
use super::declarations::Space;
use super::report::Site;
use crate::language::{Edges, Filter, SliceEdges};
use crate::model::{BitmapFont, Font, FontFile, Sprite};
use crate::syntax::{Literal, Node};
use crate::{FileKind, ReadError, Rule, SourceFile, Sources, resolve_path};

/// The font that every project has, declared or not.
const DEFAULT_FONT: &str = "body";
/// What a TrueType or OpenType file or collection starts with.
const FONT_TAGS: [&[u8]; 4] = [b"\0\x01\0\0", b"OTTO", b"true", b"ttcf"];

/// The bytes of font files, by path.
pub(super) type FontFiles = FxHashMap<SmolStr, Arc<Vec<u8>>>;

/// The project's media.
#[derive(Default)]
pub(super) struct Media<'a> {
    sources: Option<&'a Sources>,
    /// Relative to `media`.
    paths: FxHashSet<&'a str>,
    fonts: FontFiles,
    /// The last compile's. A file that is unchanged keeps its address, which spares its readers.
    earlier_fonts: FontFiles,
}

impl<'a> Media<'a> {
    pub fn new(sources: &'a Sources, files: &'a [SourceFile], earlier_fonts: FontFiles) -> Self {
        let media = files.iter().filter(|file| file.kind == FileKind::Media);
        let paths = media.filter_map(|file| file.path.strip_prefix("media/")).collect();
        Self { sources: Some(sources), paths, fonts: FontFiles::default(), earlier_fonts }
    }

    pub fn into_fonts(self) -> FontFiles {
        self.fonts
    }

    fn font(&mut self, path: &SmolStr) -> Result<Arc<Vec<u8>>, ReadError> {
        if let Some(bytes) = self.fonts.get(path) {
            return Ok(bytes.clone());
        }
        let read = self.sources.ok_or(ReadError::Missing)?.media(path)?;
        let same = self.earlier_fonts.remove(path).filter(|earlier| earlier[..] == read[..]);
        let bytes = same.unwrap_or_else(|| Arc::new(read.to_vec()));
        self.fonts.insert(path.clone(), bytes.clone());
        Ok(bytes)
    }
}

impl Checker<'_> {
    /// Checks that `name` is an atlas element or a media file.
    pub(super) fn refer_to_image(&mut self, name: &str, site: Site) {
        // The built-in images are the runtime's.
        if name.is_empty()
            || self.is_built_in(site.file)
            || self.declarations.of(Space::Sprite).id(name).is_some()
        {
            return;
        }
        if name.contains(['.', '/', '\\']) || self.media.paths.contains(name) {
            self.check_file(name, site);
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

    /// Checks that `name` is a font, or `font.variant`.
    pub(super) fn refer_to_font(&mut self, name: &str, site: Site) {
        let (font, variant) = name.split_once('.').map_or((name, None), |(f, v)| (f, Some(v)));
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
        let resolved = resolve_path("media", written);
        let path = resolved.as_deref().and_then(|path| path.strip_prefix("media/"));
        let paths = &self.media.paths;
        let Some(path) = path else {
            self.report
                .error(
                    Rule::MissingFile,
                    site,
                    format!("`{written}` leads out of the project's `media`"),
                )
                .help("write a path from `media`, with `/` between its folders");
            return false;
        };
        if paths.contains(path) {
            return true;
        }
        if !self.report.is_full(site.file) {
            let lower = path.to_lowercase();
            let other_case = paths.iter().filter(|other| other.to_lowercase() == lower).min();
            let message = match other_case {
                Some(_) => format!("`media/{path}` does not exist in this letter case"),
                None => format!("`media/{path}` does not exist"),
            };
            let raised = self.report.error(Rule::MissingFile, site, message).suggest(path, paths);
            if let Some(inner) = path.strip_prefix("media/").filter(|inner| paths.contains(inner)) {
                raised.help(format!("paths start inside `media`: write `{inner}`"));
            }
        }
        false
    }

    fn file(&mut self, literal: &Literal) -> Option<SmolStr> {
        let path =
            self.constant(literal, "a file in `media`", |path| path.as_text().map(SmolStr::new))?;
        self.check_file(&path, self.at(literal.span)).then_some(path)
    }

    pub(super) fn compile_sprites(&mut self) {
        for (file, atlas) in std::mem::take(&mut self.declarations.atlases) {
            self.enter(file);
            self.allow(atlas, 1, &["filter", "scale"]);
            let path = self.argument(atlas, "an image file").and_then(|path| self.file(path));
            let whole = Sprite {
                file: path.unwrap_or_default(),
                rect: None,
                border: None,
                edges: SliceEdges::Stretch,
                scale: 1.0,
                filter: Filter::Linear,
            };
            let whole = self.sampled(atlas, whole);
            for node in &atlas.children {
                let sprite = self.sprite(node, whole.clone());
                node.title().map(|name| self.project.sprites.insert(name, sprite));
            }
        }
    }

    /// `sprite`, with the `filter` and `scale` that `node` gives.
    fn sampled(&mut self, node: &Node, sprite: Sprite) -> Sprite {
        let filter = node.property("filter").and_then(|filter| self.keyword(filter));
        let scale =
            node.property("scale").and_then(|scale| self.number_within(scale, 0.001, 1000.0));
        Sprite {
            filter: filter.unwrap_or(sprite.filter),
            scale: scale.map_or(sprite.scale, |scale| scale as f32),
            ..sprite
        }
    }

    fn sprite(&mut self, node: &Node, whole: Sprite) -> Sprite {
        let mut sprite = self.sampled(node, whole);
        sprite.rect = node.property("rect").and_then(|rect| {
            self.numbers(
                rect,
                "x, y, a width and a height in texels, as \"0 0 48 48\"",
                |rect: &[u16]| {
                    let rect = <[u16; 4]>::try_from(rect).ok()?.map(u32::from);
                    (rect[2] > 0 && rect[3] > 0).then_some(rect)
                },
            )
        });
        match node.name.as_str() {
            "image" => self.allow_leaf(node, 1, &["rect", "scale", "filter"]),
            "slice" => {
                self.allow_leaf(node, 1, &["rect", "border", "edges", "scale", "filter"]);
                let [_, _, width, height] = sprite.rect.unwrap_or([u32::MAX; 4]);
                sprite.border = self.required(node, "border").and_then(|border| {
                    self.numbers(
                        border,
                        "one to four whole numbers that fit in `rect`",
                        |sides: &[u16]| {
                            let sides = Edges::from_css(sides)?.map(u32::from);
                            (sides.left + sides.right <= width
                                && sides.top + sides.bottom <= height)
                                .then_some(sides)
                        },
                    )
                });
                let edges = node.property("edges").and_then(|edges| self.keyword(edges));
                sprite.edges = edges.unwrap_or(sprite.edges);
            }
            _ => self.unknown_child(node, "an `atlas`", &["image", "slice"]),
        }
        sprite
    }

    pub(super) fn compile_fonts(&mut self) {
        self.each_new(Space::Font, |checker, declared| {
            let node = declared.node;
            let is_bitmap = node.arguments().nth(1).is_none() && node.properties().next().is_some();
            let font = if is_bitmap {
                Font::Bitmap(checker.bitmap_font(node))
            } else {
                checker.outline_font(node)
            };
            checker.project.fonts.insert(declared.name, font);
        });
    }

    fn outline_font(&mut self, node: &Node) -> Font {
        let files = if node.arguments().nth(1).is_none() && !node.children.is_empty() {
            Vec::new()
        } else {
            self.font_files(node)
        };
        let mut by_locale: Vec<(LanguageIdentifier, _)> = Vec::new();
        let mut sites = FxHashMap::default();
        for child in &node.children {
            if child.name != "locale" {
                self.unknown_child(child, "this font", &["locale"]);
                continue;
            }
            self.allow_no_children(child);
            let Some(literal) = self.argument(child, "a language tag") else { continue };
            let tag: Option<LanguageIdentifier> =
                self.constant(literal, "a language tag, such as ja or pt-BR", |tag| {
                    tag.as_text()?.parse().ok()
                });
            let (files, site) = (self.font_files(child), self.at(literal.span));
            let Some(tag) = tag else { continue };
            if let Some(first) = sites.insert(tag.clone(), site) {
                self.report.duplicate(site, "a locale", &tag.to_string(), first);
            }
            by_locale.push((tag, files));
        }
        Font::Outline { files, by_locale }
    }

    /// The files after the first argument of `node`.
    fn font_files(&mut self, node: &Node) -> Vec<FontFile> {
        self.allow(node, usize::MAX, &[]);
        if node.arguments().nth(1).is_none() && !node.damaged {
            let message = format!("`{}` needs a font file", node.name);
            self.report.error(Rule::MissingArgument, self.at(node.name_span), message);
        }
        node.arguments().skip(1).filter_map(|literal| self.font_file(literal)).collect()
    }

    fn font_file(&mut self, literal: &Literal) -> Option<FontFile> {
        let (path, site) = (self.file(literal)?, self.at(literal.span));
        match self.media.font(&path) {
            Ok(bytes) if FONT_TAGS.iter().any(|tag| bytes.starts_with(tag)) => {
                return Some(FontFile { path, bytes });
            }
            Ok(_) => self
                .report
                .error(
                    Rule::WrongType,
                    site,
                    format!("`media/{path}` is not a TrueType or OpenType font"),
                )
                .help("use a `.ttf` or `.otf` file"),
            Err(error) => self.report.error(error.rule(), site, format!("`media/{path}` {error}")),
        };
        None
    }

    fn bitmap_font(&mut self, node: &Node) -> BitmapFont {
        const PROPERTIES: [&str; 3] = ["sheet", "cell", "chars"];
        self.allow(node, 1, &PROPERTIES);
        let absent: Vec<_> =
            PROPERTIES.into_iter().filter(|name| node.property(name).is_none()).collect();
        self.missing(node, "font", &absent);
        let cell = node.property("cell").and_then(|cell| {
            self.numbers(cell, "a width and a height in texels, as \"8 8\"", |sides: &[u16]| {
                match *sides {
                    _ if sides.contains(&0) => None,
                    [side] => Some([side.into(); 2]),
                    [width, height] => Some([width.into(), height.into()]),
                    _ => None,
                }
            })
        });
        let chars = node.property("chars").and_then(|chars| {
            self.constant(chars, "the characters, in quotes", |chars| {
                chars.as_text().map(SmolStr::new)
            })
        });
        BitmapFont {
            sheet: node.property("sheet").and_then(|sheet| self.file(sheet)).unwrap_or_default(),
            cell: cell.unwrap_or([1; 2]),
            chars: chars.unwrap_or_default(),
            variants: self.variants(node),
        }
    }

    fn variants(&mut self, font: &Node) -> Vec<(SmolStr, u32)> {
        let (mut variants, mut sites) = (Vec::new(), FxHashMap::default());
        for node in &font.children {
            if node.name == "variant" {
                self.allow_leaf(node, 1, &["row"]);
            } else {
                self.unknown_child(node, "this font", &["variant"]);
            }
            let Some((name, site)) = self.named(node, "a name") else { continue };
            if let Some(first) = sites.insert(name.clone(), site) {
                self.report.duplicate(site, "a variant", &name, first);
            }
            let row = self.required(node, "row").and_then(|row| {
                self.numbers(row, "a whole number", |row: &[u16]| row.first().copied())
            });
            variants.push((name, row.unwrap_or_default().into()));
        }
        variants
    }
}
