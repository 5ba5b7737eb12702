//! The quads of an image or a nine-slice.

use menuet_schema::language::{Edges, Filter, ImageFit, SliceEdges};
use menuet_schema::model::Sprite;

use super::decode::Level;
use super::{Content, texels_of};
use crate::draw::{Quad, QuadKind, TextureFormat, TextureId, Textures};
use crate::media::atlas::{Atlas, Key};
use crate::media::stamp::Stamp;
use crate::media::{Canvas, Media};
use crate::{Color, Point, Rect};

/// An image with more texels than this, or a longer side, gets a texture of its own.
const SHARED_TEXELS: u32 = 512 * 256;
const SHARED_SIDE: u32 = 1024;
/// Tiles grow rather than be more than this along one side.
const MOST_TILES: f32 = 256.0;

enum Texels<'a> {
    Hosted(TextureId),
    /// Each level of a file, and its serial number.
    Decoded(&'a mut [Level], u32),
}

/// Along one axis: a range of pixels, and the range of the sprite's texels that fills it.
#[derive(Clone, Copy)]
struct Band {
    pixels: [f32; 2],
    texels: [f32; 2],
}

/// One axis of a sprite and of its box.
#[derive(Clone, Copy)]
struct Axis {
    /// The box's edges, on whole pixels.
    pixels: [f32; 2],
    /// The sprite's length.
    texels: f32,
    /// Pixels for each texel.
    zoom: f32,
}

impl Axis {
    /// The sprite, centred, and cropped if it is the longer.
    fn centred(self) -> Band {
        let [start, end] = self.pixels;
        let length = (self.texels * self.zoom).round().max(1.0);
        let from = start + ((end - start - length) / 2.0).floor();
        let pixels = [from.max(start), (from + length).min(end)];
        Band { pixels, texels: pixels.map(|pixel| (pixel - from) * self.texels / length) }
    }

    /// The two borders and the middle. Neighbours share an edge on a whole pixel, so none shows.
    fn sliced(self, borders: [u32; 2], edges: SliceEdges) -> impl Iterator<Item = Band> + Clone {
        let ([start, end], texels) = (self.pixels, self.texels);
        let first = (borders[0] as f32).min(texels);
        let last = (borders[1] as f32).min(texels - first);
        let border_zoom = self.zoom.min((end - start) / (first + last));
        let from = start + (first * border_zoom).round();
        let to = (end - (last * border_zoom).round()).max(from);
        // Borders that meet leave no middle: the texel where they do stands in for one.
        let middle = (texels - first - last).max(1.0);
        let source = first.min(texels - middle);
        let tile = match edges {
            SliceEdges::Tile if middle > 1.0 => (middle * self.zoom).max((to - from) / MOST_TILES),
            _ => to - from,
        }
        .max(1.0);
        let tiles = (0..((to - from) / tile).ceil() as u32).map(move |index| {
            let [left, right] = [index, index + 1].map(|it| (from + it as f32 * tile).round());
            let shown = (right.min(to) - left) / (right - left);
            Band { pixels: [left, right.min(to)], texels: [source, source + middle * shown] }
        });
        let first = Band { pixels: [start, from], texels: [0.0, first] };
        let last = Band { pixels: [to, end], texels: [texels - last, texels] };
        [first].into_iter().chain(tiles).chain([last]).filter(|it| it.pixels[1] > it.pixels[0])
    }
}

impl Media {
    pub(in crate::media) fn paint_sprite(
        &mut self,
        sprite: &Sprite,
        rect: Rect,
        fit: ImageFit,
        color: Color,
        canvas: &mut Canvas,
    ) {
        let rect = rect.snapped();
        if !(rect.has_area() && rect.end().is_finite()) {
            return;
        }
        let (texels, full_size) = if let Some(name) = sprite.file.strip_prefix(Sprite::HOST_PREFIX)
        {
            let Some((id, size)) = self.images.hosted.get(name) else { return };
            (Texels::Hosted(*id), *size)
        } else {
            let picture =
                self.images.picture(&sprite.file, true).map(|picture| &mut picture.content);
            let Some(Content::Loaded(pixels, serial)) = picture else { return };
            let size = pixels.levels[0].size;
            (Texels::Decoded(&mut pixels.levels, *serial), size)
        };
        let Some(source) = texels_of(sprite, full_size, &mut self.problems) else { return };
        let [width, height] = [source[2] as f32, source[3] as f32];
        let (across, down) = (rect.width / width, rect.height / height);
        let zoom = match if sprite.border.is_some() { ImageFit::None } else { fit } {
            ImageFit::Contain => [across.min(down); 2],
            ImageFit::Cover => [across.max(down); 2],
            ImageFit::Stretch => [across, down],
            ImageFit::None => [sprite.scale * canvas.scale; 2],
        };
        if !zoom.iter().all(|zoom| zoom.is_finite() && *zoom > 0.0) {
            return;
        }

        // The smallest level that still has a texel for each pixel.
        let reduction = (1.0 / zoom[0].max(zoom[1]) + 0.001) as u32;
        let (level, (texture, corner)) = match texels {
            Texels::Hosted(id) => (0, (id, Point::ZERO)),
            Texels::Decoded(levels, serial) => {
                let level = (reduction.max(1).ilog2() as usize).min(levels.len() - 1);
                let key = Key::Picture { serial, level };
                (level, upload(&mut levels[level], key, &mut self.colors, canvas.textures))
            }
        };
        let [x, y] =
            [0, 1].map(|axis| in_level(source[axis], source[axis + 2], full_size[axis], level));
        let is_blocky = sprite.filter == Filter::Nearest && zoom[0].max(zoom[1]) > 0.999;
        let kind = if is_blocky { QuadKind::PIXELS } else { QuadKind::IMAGE };
        let mut push = |column: Band, row: Band| {
            let [left, right] = column.texels.map(|texel| corner.x + x.0 + texel * x.1);
            let [top, bottom] = row.texels.map(|texel| corner.y + y.0 + texel * y.1);
            let [min, max] = [0, 1].map(|end| Point::new(column.pixels[end], row.pixels[end]));
            let (rect, detail) = (Rect::between(min, max), [left, top, right - left, bottom - top]);
            canvas.sink.push_image(Quad { rect, detail, color, kind, ..Quad::default() }, texture);
        };

        let columns = Axis { pixels: [rect.x, rect.end().x], texels: width, zoom: zoom[0] };
        let rows = Axis { pixels: [rect.y, rect.end().y], texels: height, zoom: zoom[1] };
        let Some(Edges { top, right, bottom, left }) = sprite.border else {
            return push(columns.centred(), rows.centred());
        };
        let columns = columns.sliced([left, right], sprite.edges);
        for row in rows.sliced([top, bottom], sprite.edges) {
            columns.clone().for_each(|column| push(column, row));
        }
    }
}

/// Where a stretch of a sheet's texels starts in a smaller level, and that level's texels for each
/// of its own. Texels that mix in a neighbour on the sheet are left out.
fn in_level(start: u32, length: u32, sheet: u32, level: usize) -> (f32, f32) {
    let (step, end) = (1 << level, start + length);
    let last = if end == sheet { end.div_ceil(step) } else { end / step }.max(1);
    let first = start.div_ceil(step).min(last - 1);
    (first as f32, (last - first) as f32 / length as f32)
}

/// The texture that holds `level`, and its top left corner there.
fn upload(
    level: &mut Level,
    key: Key,
    atlas: &mut Atlas,
    textures: &mut Textures,
) -> (TextureId, Point) {
    let size @ [width, height] = level.size;
    if level.texture.is_none()
        && width * height <= SHARED_TEXELS
        && width.max(height) <= SHARED_SIDE
    {
        let stamp = || Stamp { origin: [0, 0], size, texels: level.texels.clone() };
        if let Some(slot) = atlas.slot(key, textures, stamp) {
            return (TextureId::IMAGES, slot.texels.origin());
        }
    }
    let texels = &mut level.texels;
    let add = || textures.add(TextureFormat::Rgba, size, std::mem::take(texels));
    (*level.texture.get_or_insert_with(add), Point::ZERO)
}
