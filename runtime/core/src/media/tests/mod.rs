//! Drives [`Media`] as the runtime does, and draws its quads on the CPU.

mod atlas;
mod fonts;
mod images;
mod prompts;
mod text;

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageFormat, Rgba, RgbaImage};
use menuet_schema::language::{InkStyle, Overflow, SliceEdges, TextStyle};
use menuet_schema::model::Sprite;
use menuet_schema::{Layer, MemorySource};

use super::*;
use crate::draw::{DrawList, Quad, QuadKind};
use crate::{Inline, Point, Size};

const RED: Color = Color::rgb(255, 0, 0);
const ROOMY: Rect = Rect::new(0.0, 0.0, 1000.0, 100.0);

struct Rig {
    media: Media,
    list: DrawList,
    sink: Sink,
    scale: f32,
    project: Project,
    sources: Sources,
}

impl Rig {
    fn new() -> Self {
        Self {
            media: Media::new(Jobs::new(Arc::new(Inline), None)),
            list: DrawList::new(),
            sink: Sink::default(),
            scale: 1.0,
            project: Project::default(),
            sources: Sources::new(MemorySource::new()),
        }
    }

    fn reload(&mut self) {
        self.media.set_project(&self.project, &self.sources);
    }

    fn save(&mut self, path: &str, bytes: impl AsRef<[u8]>) {
        self.sources.edit(Layer::PROJECT, format!("media/{path}"), bytes);
        self.reload();
    }

    fn poll(&mut self) -> bool {
        self.media.poll(&mut self.list.textures)
    }

    /// The quads that `paint` adds.
    fn paint(&mut self, paint: impl FnOnce(&mut Media, &mut Canvas)) -> Vec<Quad> {
        let first = self.sink.quads.len();
        let textures = &mut self.list.textures;
        paint(&mut self.media, &mut Canvas { scale: self.scale, textures, sink: &mut self.sink });
        self.sink.quads[first..].to_vec()
    }

    fn shape(&mut self, spec: TextSpec) -> Paragraph {
        let mut paragraph = Paragraph::default();
        self.media.shape(&mut paragraph, spec);
        paragraph
    }

    fn label(&mut self, text: &str, overflow: Overflow) -> Paragraph {
        self.shape(TextSpec { overflow, ..spec(text, &TextStyle::default()) })
    }

    fn size(&mut self, text: &str, style: &TextStyle) -> Size {
        let mut paragraph = self.shape(spec(text, style));
        self.media.measure(&mut paragraph, None)
    }

    fn paint_text(&mut self, paragraph: &mut Paragraph, rect: Rect) -> Vec<Quad> {
        self.paint(|media, canvas| media.paint_text(paragraph, rect, &InkStyle::default(), canvas))
    }

    fn write(&mut self, text: &str, style: &TextStyle, rect: Rect) -> Vec<Quad> {
        let mut paragraph = self.shape(spec(text, style));
        self.paint_text(&mut paragraph, rect)
    }

    fn paint_image(&mut self, name: &str, rect: Rect, fit: ImageFit) -> Vec<Quad> {
        self.paint(|media, canvas| media.paint_image(name, rect, fit, None, canvas))
    }

    fn load(&mut self, name: &str) -> ImageState {
        self.media.image(name);
        self.poll();
        self.media.image(name)
    }

    /// Takes all that was painted, as premultiplied pixels from each quad's nearest texels.
    fn picture(&mut self, width: u32, height: u32) -> RgbaImage {
        let mut picture = RgbaImage::new(width, height);
        let Sink { quads, images, .. } = std::mem::take(&mut self.sink);
        for (index, quad) in (0..).zip(quads) {
            let image = images.iter().find(|(quad, _)| *quad == index);
            let texture = image.map_or(TextureId::MASKS, |(_, texture)| *texture);
            let rect = quad.rect.intersection(Rect::new(0.0, 0.0, width as f32, height as f32));
            for y in rect.y as u32..rect.end().y as u32 {
                for x in rect.x as u32..rect.end().x as u32 {
                    let centre = Point::new(x as f32 + 0.5, y as f32 + 0.5);
                    let source = self.shade(&quad, texture, centre - quad.rect.origin());
                    for (below, above) in picture[(x, y)].0.iter_mut().zip(source) {
                        *below =
                            (above * 255.0 + f32::from(*below) * (1.0 - source[3])).round() as u8;
                    }
                }
            }
        }
        picture
    }

    fn shade(&self, quad: &Quad, texture: TextureId, point: Point) -> [f32; 4] {
        let share = Point::new(point.x / quad.rect.width, point.y / quad.rect.height);
        let [x, y, width, height] = quad.detail;
        let texture = self.list.textures.get(texture).unwrap();
        let at = (y + share.y * height) as usize * texture.size()[0] as usize
            + (x + share.x * width) as usize;
        let texel = match quad.kind {
            QuadKind::GLYPH => [texture.texels()[at]; 4],
            QuadKind::DISC if (share - Point::new(0.5, 0.5)).length() > 0.5 => [0; 4],
            QuadKind::DISC | QuadKind::BOX => [255; 4],
            _ => texture.texels().as_chunks().0[at],
        };
        let Color { r, g, b, a } = quad.color;
        let unit = |byte| f32::from(byte) / 255.0;
        std::array::from_fn(|at| unit(texel[at]) * unit([r, g, b, 255][at]) * unit(a))
    }
}

fn spec<'a>(text: &'a str, style: &'a TextStyle) -> TextSpec<'a> {
    TextSpec { text, runs: &[], prompts: &[], style, text_scale: 1.0, overflow: Overflow::Wrap }
}

fn sized(font_size: f32) -> TextStyle {
    TextStyle { font_size, ..TextStyle::default() }
}

/// The box around `quads`.
fn bounds(quads: &[Quad]) -> Rect {
    let rects = quads.iter().map(|quad| quad.rect).filter(|rect| rect.has_area());
    let union = |a: Rect, b: Rect| {
        let end = Point::new(a.end().x.max(b.end().x), a.end().y.max(b.end().y));
        Rect::between(Point::new(a.x.min(b.x), a.y.min(b.y)), end)
    };
    rects.reduce(union).unwrap_or_default()
}

fn encode(image: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::DynamicImage::from(image.clone()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    encode(&RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y))), ImageFormat::Png)
}

fn sprite(file: &str, rect: [u32; 4]) -> Sprite {
    let (edges, filter) = (SliceEdges::Stretch, Filter::Linear);
    Sprite { file: file.into(), rect: Some(rect), border: None, edges, scale: 1.0, filter }
}

#[test]
fn it_can_move_between_threads() {
    fn is_send<T: Send>(_: &T) {}
    let mut rig = Rig::new();
    let paragraph = rig.label("Play", Overflow::Wrap);
    is_send(&(&mut rig.media, paragraph));
    assert!(!rig.poll() && !rig.media.is_busy());
}
