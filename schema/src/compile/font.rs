//! `font`.

use super::checker::Checker;
use super::declarations::Space;
use crate::Rule;
use crate::language::NodeProperties;
use crate::model::{BitmapFont, Font, FontFile};
use crate::syntax::{Literal, Node};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use unic_langid::LanguageIdentifier;

/// What a TrueType or OpenType file or collection starts with.
const FONT_TAGS: [&[u8]; 4] = [b"\0\x01\0\0", b"OTTO", b"true", b"ttcf"];

impl Checker<'_> {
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
        const PROPERTIES: &[&str] = NodeProperties::BITMAP_FONT.names;
        self.allow(node, 1, PROPERTIES);
        let absent: Vec<_> =
            PROPERTIES.iter().copied().filter(|name| node.property(name).is_none()).collect();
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
        let sheet = self.sheet(node.property("sheet"));
        let font = BitmapFont {
            sheet: sheet.path,
            cell: cell.unwrap_or([1; 2]),
            chars: chars.unwrap_or_default(),
            variants: self.variants(node),
        };
        if let Some(size) = sheet.size {
            self.check_cells(node, &font, size);
        }
        font
    }

    /// Checks that a sheet of this `size` has a cell for each character, in each variant.
    fn check_cells(&mut self, node: &Node, font: &BitmapFont, size: [u32; 2]) {
        let [columns, rows] = [0, 1].map(|axis| u64::from(size[axis] / font.cell[axis]));
        let wanted = font.chars.chars().count() as u64;
        let variants = node.children.iter().zip(&font.variants);
        let variants = variants.map(|(variant, (_, row))| (variant.property("row"), *row));
        for (written, row) in [(node.property("chars"), 0)].into_iter().chain(variants) {
            let cells = columns * rows.saturating_sub(row.into());
            let Some(written) = written.filter(|_| cells < wanted) else { continue };
            let (sheet, [width, height]) = (&font.sheet, size);
            let message = format!(
                "`chars` names {wanted} cells, and `media/{sheet}` has {cells} from row {row} on"
            );
            self.report
                .error(Rule::WrongType, self.at(written.span), message)
                .help(format!("it is {width} × {height}; check `cell`, and count rows from 0"));
            if row == 0 {
                return;
            }
        }
    }

    fn variants(&mut self, font: &Node) -> Vec<(SmolStr, u32)> {
        let (mut variants, mut sites) = (Vec::new(), FxHashMap::default());
        for node in &font.children {
            if node.name == "variant" {
                self.allow_leaf(node, 1, NodeProperties::VARIANT.names);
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
