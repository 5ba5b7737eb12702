//! Draws the menus on the CPU, from nothing but the draw list, and saves a PNG.
//!
//! `cargo run -p menuet-tests --example software -- [PROJECT [FILE.png]]`

use std::error::Error;

use image::RgbImage;
use menuet::draw::{DrawList, Quad, QuadKind, Space, Texture, TextureFormat, TextureId};
use menuet::{Color, Menus, Options, Point, Rect, Source};

const DEMO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// Red, green and blue, each multiplied by the alpha that follows them.
type Rgba = [f32; 4];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let project = arguments.next().unwrap_or(DEMO.into());
    let file = arguments.next().unwrap_or("software.png".into());
    let menus = start(menuet::schema::source_at(project)?, [1280, 720])?;
    draw(menus.draw_list()).save(&file)?;
    println!("wrote {file}");
    Ok(())
}

fn start(
    project: impl Source + 'static,
    [width, height]: [u32; 2],
) -> Result<Menus, menuet::Error> {
    let mut menus = Menus::with_options(project, Options::repeatable())?;
    menus.set_window_size(width, height);
    menus.finish_jobs();
    Ok(menus)
}

fn draw(list: &DrawList) -> RgbImage {
    let [width, height] = list.size();
    let mut picture = RgbImage::new(width, height);
    for batch in list.batches() {
        let quads = &list.quads()[batch.quads.start as usize..batch.quads.end as usize];
        for quad in quads.iter().filter(|quad| quad.kind != QuadKind::EMPTY) {
            let texture = if quad.kind == QuadKind::GLYPH { TextureId::MASKS } else { batch.image };
            let space = &list.spaces()[quad.space as usize];
            draw_quad(&mut picture, quad, space, list.textures().get(texture));
        }
    }
    picture
}

fn draw_quad(picture: &mut RgbImage, quad: &Quad, space: &Space, texture: Option<&Texture>) {
    let Space { x_axis, y_axis, origin, clip, tint: [red, green, blue, alpha], .. } = *space;
    let area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
    let reach = Point::new(1.0, 1.0) * (quad.edge + 1.0);
    let (first, last) = (quad.rect.origin() - reach, quad.rect.end() + reach);
    let corners = [first, last, Point::new(first.x, last.y), Point::new(last.x, first.y)];
    let pixels = |along: fn(Point) -> f32, size: u32| {
        let ends = corners.map(|corner| along(space.to_window(corner)) as u32);
        ends.into_iter().fold(size, u32::min)..ends.into_iter().fold(0, u32::max).min(size - 1) + 1
    };
    for y in pixels(|point| point.y, picture.height()) {
        for x in pixels(|point| point.x, picture.width()) {
            let centre = Point::new(x as f32 + 0.5, y as f32 + 0.5);
            let Point { x: right, y: down } = (centre - origin) * (1.0 / area);
            let point =
                Point::new(right * y_axis.y - down * y_axis.x, down * x_axis.x - right * x_axis.y);
            let unclipped = coverage(box_distance(centre, clip, [space.clip_radius; 4]));
            let color = scaled(shade(quad, point, texture), unclipped * alpha * space.opacity);
            let channels = picture.get_pixel_mut(x, y).0.iter_mut().zip(color);
            for ((beneath, over), tint) in channels.zip([red, green, blue]) {
                *beneath = (255.0 * over * tint + *beneath as f32 * (1.0 - color[3]) + 0.5) as u8;
            }
        }
    }
}

/// The colour of a quad at a point of its space.
fn shade(quad: &Quad, point: Point, texture: Option<&Texture>) -> Rgba {
    let Quad { rect, detail, edge, .. } = *quad;
    let (color, offset) = (premultiplied(quad.color), point - rect.center());
    let distance = match quad.kind {
        QuadKind::BOX | QuadKind::SHADOW => box_distance(point, rect, detail),
        QuadKind::DISC => {
            let level = (offset.x / rect.width).hypot(offset.y / rect.height);
            (level - 0.5) * rect.width.min(rect.height)
        }
        _ => {
            let Some(texture) = texture.filter(|_| rect.contains(point)) else { return [0.0; 4] };
            let x = detail[0] + detail[2] * (0.5 + offset.x / rect.width);
            let y = detail[1] + detail[3] * (0.5 + offset.y / rect.height);
            let texel = texel(texture, x as u32, y as u32);
            return std::array::from_fn(|channel| color[channel] * texel[channel]);
        }
    };
    if quad.kind == QuadKind::SHADOW {
        let inside = coverage(distance / (2.0 * edge).max(1.0));
        return scaled(color, inside * inside * (3.0 - 2.0 * inside));
    }
    let (sin, cos) = f32::from(quad.angle).to_radians().sin_cos();
    let length = rect.width * sin.abs() + rect.height * cos.abs();
    let along = (0.5 + (offset.x * sin - offset.y * cos) / length).clamp(0.0, 1.0);
    let fill = sum(scaled(color, 1.0 - along), scaled(premultiplied(quad.end_color), along));
    let covered = coverage(distance);
    let border = scaled(premultiplied(quad.border_color), covered - coverage(distance + edge));
    sum(border, scaled(fill, covered - border[3]))
}

/// How far outside a box a point is. The radii go clockwise from the top left.
fn box_distance(point: Point, rect: Rect, radii: [f32; 4]) -> f32 {
    let offset = point - rect.center();
    let radius = radii[[[0, 1], [3, 2]][usize::from(offset.y > 0.0)][usize::from(offset.x > 0.0)]];
    let x = offset.x.abs() - rect.width / 2.0 + radius;
    let y = offset.y.abs() - rect.height / 2.0 + radius;
    x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - radius
}

fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

fn texel(texture: &Texture, x: u32, y: u32) -> Rgba {
    let [width, height] = texture.size();
    let index = (y.min(height - 1) * width + x.min(width - 1)) as usize;
    std::array::from_fn(|channel| match texture.format() {
        TextureFormat::Mask => f32::from(texture.texels()[index]) / 255.0,
        TextureFormat::Rgba => f32::from(texture.texels()[4 * index + channel]) / 255.0,
    })
}

fn premultiplied(Color { r, g, b, a }: Color) -> Rgba {
    scaled([r, g, b, 255].map(|channel| f32::from(channel) / 255.0), f32::from(a) / 255.0)
}

fn scaled([r, g, b, a]: Rgba, by: f32) -> Rgba {
    [r * by, g * by, b * by, a * by]
}

fn sum(a: Rgba, b: Rgba) -> Rgba {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
}

#[test]
fn it_draws_what_wgpu_draws() -> Result<(), Box<dyn Error>> {
    let screens = r#"screen main canvas="320 240" {
        row style=panel anchor=center gap=12 {
            button play
            prompt hotkey=confirm
            box width=30 height=30 shape=disc fill=tomato border=3 border-color=white opacity=0.5
            box width=30 height=30 rotate=20 fill="linear-gradient(90deg, gold, teal)"
        }
    }"#;
    let menus = start(menuet::MemorySource::new().with("screens/main.kdl", screens), [320, 240])?;
    let expected = menuet_wgpu::Offscreen::new()?.render(menus.draw_list())?;
    let picture = draw(menus.draw_list());
    let pairs = picture.pixels().zip(expected.pixels());
    let unlike = pairs.filter(|(a, b)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 16));
    assert_eq!(unlike.count(), 0);
    Ok(())
}
