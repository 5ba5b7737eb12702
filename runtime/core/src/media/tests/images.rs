use menuet_schema::language::Edges;

use super::*;
use crate::media::images::Images;

fn flat(width: u32, height: u32, red: u8) -> Vec<u8> {
    png(width, height, |_, _| [red, 0, 0, 255])
}

fn square(side: f32) -> Rect {
    Rect::new(0.0, 0.0, side, side)
}

#[test]
fn each_format_loads_in_a_job_and_is_premultiplied() {
    let mut rig = Rig::new();
    let image = RgbaImage::from_pixel(8, 4, Rgba([200, 100, 0, 128]));
    for (format, expected) in [
        (ImageFormat::Png, [100, 50, 0, 128]),
        (ImageFormat::WebP, [100, 50, 0, 128]),
        (ImageFormat::Jpeg, [200, 100, 0, 255]),
    ] {
        let name = format.extensions_str()[0];
        rig.save(name, encode(&image, format));
        assert_eq!(rig.media.image(name), ImageState::Loading);
        assert!(rig.poll() && !rig.poll());
        assert_eq!(rig.media.image(name), ImageState::Ready(Size::new(8.0, 4.0)));
        rig.paint_image(name, square(4.0), ImageFit::Stretch);
        let found = rig.picture(4, 4)[(1, 1)].0;
        assert!(found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 2), "{name}: {found:?}");
    }
}

#[test]
fn each_fault_is_named_once() {
    let mut rig = Rig::new();
    rig.project.sprites.insert("astray".into(), sprite("small.png", [2, 0, 4, 4]));
    rig.save("small.png", flat(4, 4, 0));
    rig.save("text.png", "hello");
    rig.save("cut.png", &flat(64, 64, 0)[..60]);
    rig.save("wide.png", flat(8193, 1, 0));
    for (name, problem) in [
        ("none.png", "`media/none.png` does not exist"),
        ("../../a.png", "leads out of the project"),
        ("text.png", "is not a PNG, JPEG or WebP image"),
        ("cut.png", "is a broken image"),
        ("wide.png", "is 8193 × 1 pixels, and the limit is 8192 × 8192"),
        ("astray", "reaches outside `media/small.png`, which is 4 × 4"),
    ] {
        assert_eq!(rig.load(name), ImageState::Missing);
        rig.reload();
        assert!(!rig.poll());
        assert_eq!(rig.paint_image(name, square(4.0), ImageFit::Stretch), []);
        let problems = rig.media.take_problems();
        assert!(problems.len() == 1 && problems[0].contains(problem), "{problems:?}");
    }
    assert_eq!(rig.load(""), ImageState::Missing);
    assert!(rig.media.take_problems().is_empty());
}

#[test]
fn a_reload_swaps_only_what_changed() {
    let mut rig = Rig::new();
    assert_eq!(rig.load("a.png"), ImageState::Missing);
    for (red, has_changed, spoils_quads) in [(1, true, false), (1, false, false), (2, true, true)] {
        rig.paint_image("a.png", square(600.0), ImageFit::Stretch);
        let epoch = rig.media.epoch();
        rig.save("a.png", flat(400, 400, red));
        assert_eq!((rig.poll(), rig.media.epoch() != epoch), (has_changed, spoils_quads));
        rig.sink.clear();
        rig.paint_image("a.png", square(600.0), ImageFit::Stretch);
        assert_eq!(rig.picture(1, 1)[(0, 0)][0], red);
        assert_eq!(rig.list.textures.iter().count(), 3);
    }
}

#[test]
fn fits_place_and_crop() {
    let mut rig = Rig::new();
    rig.save("a.png", flat(40, 20, 0));
    rig.load("a.png");
    let whole = rig.paint_image("a.png", square(40.0), ImageFit::Stretch)[0].detail;
    for (fit, rect, texels) in [
        (ImageFit::Contain, Rect::new(0.0, 25.0, 100.0, 50.0), [0.0, 0.0, 40.0, 20.0]),
        (ImageFit::Cover, square(100.0), [10.0, 0.0, 20.0, 20.0]),
        (ImageFit::Stretch, square(100.0), [0.0, 0.0, 40.0, 20.0]),
        (ImageFit::None, Rect::new(30.0, 40.0, 40.0, 20.0), [0.0, 0.0, 40.0, 20.0]),
    ] {
        let quad = rig.paint_image("a.png", square(100.0), fit)[0];
        let [x, y, width, height] = quad.detail;
        assert_eq!(
            (quad.rect, [x - whole[0], y - whole[1], width, height]),
            (rect, texels),
            "{fit}"
        );
    }
    assert!(rig.sink.images.iter().all(|(_, texture)| *texture == TextureId::IMAGES));
}

#[test]
fn an_image_scaled_far_down_is_averaged_without_its_neighbours() {
    let mut rig = Rig::new();
    let checks = Sprite { filter: Filter::Nearest, ..sprite("a.png", [3, 3, 125, 125]) };
    rig.project.sprites.insert("checks".into(), checks);
    let pixel = |x: u32, y: u32| [((x + y) % 2 * 255) as u8, 255 * u8::from(x.min(y) < 3), 0, 255];
    rig.save("a.png", png(128, 128, pixel));
    rig.load("checks");
    for side in [1, 7, 13, 50] {
        rig.paint_image("checks", square(side as f32), ImageFit::Stretch);
        assert!(rig.picture(side, side).pixels().all(|it| it.0 == [128, 0, 0, 255]), "{side}");
    }
}

#[test]
fn a_nine_slice_covers_each_pixel_once_at_any_scale() {
    let mut rig = Rig::new();
    let is_border = |x: u32, y: u32| x.min(y) < 4 || x.max(y) >= 10;
    rig.save("a.png", png(14, 14, |x, y| [255 * u8::from(is_border(x, y)), 0, 0, 100]));
    for edges in [SliceEdges::Stretch, SliceEdges::Tile] {
        let slice =
            Sprite { border: Some(Edges::all(4)), edges, ..sprite("a.png", [0, 0, 14, 14]) };
        rig.project.sprites.insert("panel".into(), slice);
        rig.reload();
        rig.load("panel");
        for (scale, side) in [(1.0, 40), (1.37, 53), (0.6, 31), (2.5, 47), (3.0, 9)] {
            rig.scale = scale;
            let quads = rig.paint_image("panel", square(side as f32 + 0.2), ImageFit::Contain);
            assert_eq!(quads.len() > 9, edges == SliceEdges::Tile && side > 9);
            let picture = rig.picture(side, side);
            assert!(picture.pixels().all(|pixel| pixel[3] == 100), "{edges} at {scale}");
            let border = (0..side).take_while(|x| picture[(*x, side / 2)][0] > 0).count() as u32;
            assert_eq!(border, if side > 9 { (4.0 * scale).round() as u32 } else { side });
        }
    }
}

/// Ten images of 300 KB or so each, once decoded.
fn gallery(spare: usize, limit: usize) -> Rig {
    let mut rig = Rig::new();
    rig.media.images = Images::with_limits(Jobs::new(Arc::new(Inline), None), spare, limit);
    let image = flat(2048, 28, 9);
    (0..10).for_each(|name| rig.save(&name.to_string(), &image));
    rig
}

impl Rig {
    /// Runs frames that show `names` until nothing more happens, and counts those that draw.
    fn show(&mut self, names: std::ops::Range<u32>) -> usize {
        for _ in 0..20 {
            self.poll();
            let quads = names.clone().map(|name| {
                self.paint_image(&name.to_string(), square(2048.0), ImageFit::Stretch).len()
            });
            let drawn = quads.sum();
            if !self.media.is_busy() {
                return drawn;
            }
        }
        panic!("it never settles");
    }
}

#[test]
fn images_that_nothing_shows_are_unloaded_and_come_back() {
    let mut rig = gallery(500_000, usize::MAX);
    for name in 0..10 {
        assert_eq!(rig.show(name..name + 1), 1);
        assert!(rig.list.textures.iter().count() <= 2 + 3);
    }
    assert_eq!(rig.media.image("0"), ImageState::Ready(Size::new(2048.0, 28.0)));
    assert!(!rig.media.is_busy());
    assert_eq!(rig.show(0..10), 10);
}

#[test]
fn images_past_the_memory_limit_are_refused_until_there_is_room() {
    let mut rig = gallery(1_000_000, 1_000_000);
    assert_eq!(rig.show(0..5), 3);
    let problems = rig.media.take_problems();
    assert!(problems.len() == 2 && problems[0].contains("past the limit"), "{problems:?}");
    assert_eq!(rig.show(5..8), 3);
    assert_eq!(rig.show(3..5), 2);
    assert!(rig.media.take_problems().is_empty());
}
