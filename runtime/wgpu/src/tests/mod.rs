//! Pixel tests, on whichever adapter the system has, held to WebGL2's limits.

mod shapes;
mod spaces;
mod targets;
mod textures;
mod uploads;

use std::iter::once;
use std::sync::{LazyLock, Mutex, PoisonError};

use image::RgbaImage;
use menuet::draw::{Batch, Quad, QuadKind, Region, Space, TextureFormat, TextureId};
use menuet::{Color, Point, Rect};

use crate::offscreen::find_adapter;
use crate::textures::Texels;
use crate::upload::Uploader;
use crate::{Offscreen, Renderer, Work};

const SIDE: u32 = 64;
const WINDOW: Rect = Rect::new(0.0, 0.0, SIDE as f32, SIDE as f32);
const WHITE: Color = Color::WHITE;
const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

/// Each device gets its own, since on GL the devices of one adapter share a context's state.
fn adapter() -> wgpu::Adapter {
    find_adapter(wgpu::Backends::all().with_env()).unwrap()
}

fn offscreen(adapter: &wgpu::Adapter) -> Offscreen {
    Offscreen::on(adapter, wgpu::Limits::downlevel_webgl2_defaults()).unwrap()
}

fn device() -> (wgpu::Device, wgpu::Queue) {
    let required_limits = wgpu::Limits::downlevel_webgl2_defaults();
    let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
    pollster::block_on(adapter().request_device(&descriptor)).unwrap()
}

/// What a draw list holds, in a form that a test can write.
#[derive(Clone)]
struct Scene {
    size: [u32; 2],
    quads: Vec<Quad>,
    spaces: Vec<Space>,
    batches: Vec<Batch>,
    masks: ([u32; 2], Vec<u8>),
    image: ([u32; 2], Vec<u8>),
}

impl Scene {
    fn of(quads: impl IntoIterator<Item = Quad>) -> Self {
        let quads = Vec::from_iter(quads);
        Self {
            size: [SIDE, SIDE],
            batches: vec![Batch { quads: 0..quads.len() as u32, image: TextureId::IMAGES }],
            quads,
            spaces: vec![Space::window(WINDOW)],
            masks: ([1, 1], vec![0]),
            image: ([1, 1], vec![0; 4]),
        }
    }

    fn in_space(self, space: Space) -> Self {
        Self { spaces: vec![space], ..self }
    }

    fn with_image(self, [width, height]: [u32; 2], texel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let image = RgbaImage::from_fn(width, height, |x, y| texel(x, y).into());
        Self { image: ([width, height], image.into_raw()), ..self }
    }

    fn texels(&self, id: TextureId) -> Texels<'_> {
        let (format, (size, bytes)) = match id {
            TextureId::MASKS => (TextureFormat::Mask, &self.masks),
            _ => (TextureFormat::Rgba, &self.image),
        };
        Texels { format, size: *size, bytes }
    }

    /// Uploads everything, as for a list that the renderer has not seen.
    fn prepare(&self, renderer: &mut Renderer, device: &wgpu::Device, queue: &wgpu::Queue) -> Work {
        let uploader = &mut Uploader::new(device, queue);
        renderer.view.update(uploader, self.size, &self.spaces, once(0..self.spaces.len()));
        renderer.quads.update(uploader, &self.quads, once(0..self.quads.len()));
        for id in [TextureId::MASKS, TextureId::IMAGES] {
            let texels @ Texels { size: [width, height], .. } = self.texels(id);
            let all = Region { x: 0, y: 0, width, height };
            renderer.textures.update(uploader, id, texels, once(all));
        }
        Work { uploaded_bytes: uploader.bytes, draw_calls: renderer.set_batches(&self.batches) }
    }

    fn draw_on(&self, offscreen: &mut Offscreen) -> RgbaImage {
        let picture = offscreen.render_with(self.size, |renderer, device, queue| {
            self.prepare(renderer, device, queue);
        });
        picture.unwrap()
    }

    fn draw(&self) -> RgbaImage {
        static SHARED: LazyLock<Mutex<Offscreen>> = LazyLock::new(|| offscreen(&adapter()).into());
        self.draw_on(&mut SHARED.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn quad(kind: QuadKind, [x, y, width, height]: [f32; 4], color: Color) -> Quad {
    let rect = Rect::new(x, y, width, height);
    Quad { kind, rect, color, end_color: color, ..Quad::default() }
}

fn filled(rect: [f32; 4], color: Color) -> Quad {
    quad(QuadKind::BOX, rect, color)
}

fn textured(kind: QuadKind, rect: [f32; 4], source: [f32; 4]) -> Quad {
    Quad { detail: source, ..quad(kind, rect, WHITE) }
}

/// A space turned and scaled about the window's centre, which is its origin.
fn turned(degrees: f32, [across, down]: [f32; 2]) -> Space {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Space {
        x_axis: Point::new(cos, sin) * across,
        y_axis: Point::new(-sin, cos) * down,
        origin: WINDOW.center(),
        ..Space::window(WINDOW)
    }
}

/// Every kind of quad, some of them turned and clipped.
fn sampler() -> Scene {
    let mut scene = Scene::of([
        Quad {
            end_color: Color::rgb(20, 90, 60),
            angle: 135,
            ..filled([0.0, 0.0, 64.0, 64.0], BLUE)
        },
        Quad { detail: [6.0; 4], edge: 6.0, ..quad(QuadKind::SHADOW, [6.0, 8.0, 24.0, 16.0], RED) },
        Quad {
            edge: 2.0,
            border_color: WHITE,
            ..quad(QuadKind::DISC, [36.0, 4.0, 24.0, 18.0], RED)
        },
        Quad { detail: [5.0; 4], space: 1, ..filled([-14.0, -6.0, 40.0, 12.0], WHITE) },
        textured(QuadKind::GLYPH, [4.5, 46.0, 6.0, 6.0], [0.0, 0.0, 2.0, 2.0]),
        textured(QuadKind::IMAGE, [18.0, 46.0, 15.0, 15.0], [0.0, 0.0, 4.0, 4.0]),
        textured(QuadKind::PIXELS, [40.0, 46.0, 14.0, 14.0], [0.0, 0.0, 4.0, 4.0]),
    ])
    .with_image([4, 4], |x, y| [x as u8 * 60, y as u8 * 60, 0, 200]);
    scene.masks = ([2, 2], vec![255, 90, 0, 200]);
    let clip = Rect::new(20.0, 20.0, 30.0, 24.0);
    scene.spaces.push(Space { clip, clip_radius: 9.0, opacity: 0.7, ..turned(20.0, [1.2, 0.9]) });
    scene
}

fn rgb(picture: &RgbaImage, x: u32, y: u32) -> [u8; 3] {
    let [red, green, blue, _] = picture[(x, y)].0;
    [red, green, blue]
}

/// Holds each pixel's red, from 0 to 1, against what is expected of its centre.
#[track_caller]
fn assert_red(picture: &RgbaImage, tolerance: f32, expected: impl Fn(f32, f32) -> f32) {
    for (x, y, pixel) in picture.enumerate_pixels() {
        let (found, expected) =
            (f32::from(pixel[0]) / 255.0, expected(x as f32 + 0.5, y as f32 + 0.5));
        assert!((found - expected).abs() <= tolerance, "at {x}, {y}: {found}, not {expected}");
    }
}

/// Holds a white shape against the share of each pixel that is `inside` it.
#[track_caller]
fn assert_covers(picture: &RgbaImage, tolerance: f32, inside: impl Fn(f32, f32) -> bool) {
    let steps = || (0..16).map(|step| (step as f32 + 0.5) / 16.0 - 0.5);
    assert_red(picture, tolerance, |x, y| {
        let samples = steps().flat_map(|dy| steps().map(move |dx| (x + dx, y + dy)));
        samples.filter(|(x, y)| inside(*x, *y)).count() as f32 / 256.0
    });
}

fn in_rounded([left, top, width, height]: [f32; 4], radii: [f32; 4], x: f32, y: f32) -> bool {
    let (x, y) = (x - left - width / 2.0, y - top - height / 2.0);
    let radius = radii[[[0, 1], [3, 2]][usize::from(y > 0.0)][usize::from(x > 0.0)]];
    let past = |offset: f32, side: f32| (offset.abs() - side / 2.0 + radius).max(0.0);
    past(x, width).hypot(past(y, height)) <= radius
}

fn greatest_difference(a: &[u8], b: &[u8]) -> u8 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}
