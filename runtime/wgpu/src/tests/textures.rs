use menuet::draw::QuadKind as Kind;

use super::*;

const FILTERS: [Kind; 2] = [Kind::IMAGE, Kind::PIXELS];

fn grey(value: u8) -> [u8; 4] {
    [value, value, value, 255]
}

fn noise(x: u32, y: u32) -> u8 {
    ((x * 97 + y * 41 + x * y * 13) % 256) as u8
}

#[test]
fn a_glyph_at_its_own_size_is_its_mask_exactly() {
    let mut scene =
        Scene::of([textured(Kind::GLYPH, [0.0, 0.0, 64.0, 64.0], [7.0, 3.0, 64.0, 64.0])]);
    scene.masks = ([100, 70], (0..7000).map(|index| noise(index % 100, index / 100)).collect());
    assert_red(&scene.draw(), 0.0, |x, y| f32::from(noise(x as u32 + 7, y as u32 + 3)) / 255.0);
}

#[test]
fn a_glyph_between_pixels_keeps_its_ink() {
    let mut scene = Scene::of([textured(Kind::GLYPH, [4.25, 4.0, 1.0, 1.0], [1.0, 0.0, 1.0, 1.0])]);
    scene.masks = ([3, 1], vec![255, 200, 255]);
    let picture = scene.draw();
    assert_eq!([3, 4, 5, 6].map(|x| rgb(&picture, x, 4)[0]), [0, 150, 50, 0]);
}

#[test]
fn an_image_at_its_own_size_is_its_texels_exactly() {
    for kind in FILTERS {
        let scene = Scene::of([textured(kind, [0.0, 0.0, 64.0, 64.0], [1900.0, 3.0, 64.0, 64.0])]);
        let picture = scene.with_image([2000, 70], |x, y| grey(noise(x, y))).draw();
        assert_red(&picture, 0.0, |x, y| f32::from(noise(x as u32 + 1900, y as u32 + 3)) / 255.0);
    }
}

#[test]
fn linear_blends_and_nearest_does_not() {
    let draw = |kind| {
        let scene = Scene::of([textured(kind, [0.0, 0.0, 64.0, 64.0], [0.0, 0.0, 2.0, 1.0])]);
        scene.with_image([2, 1], |x, _| grey(x as u8 * 255)).draw()
    };
    assert_red(&draw(Kind::IMAGE), 0.01, |x, _| ((x - 16.0) / 32.0).clamp(0.0, 1.0));
    assert_red(&draw(Kind::PIXELS), 0.0, |x, _| (x / 32.0).floor());
}

#[test]
fn images_are_premultiplied_and_take_the_quads_colour() {
    let image = textured(Kind::IMAGE, [0.0, 0.0, 9.0, 9.0], [0.0, 0.0, 1.0, 1.0]);
    let scene = Scene::of([filled([0.0, 0.0, 9.0, 9.0], BLUE), Quad { color: RED, ..image }]);
    assert_eq!(rgb(&scene.with_image([1, 1], |_, _| [102; 4]).draw(), 4, 4), [102, 0, 153]);
}

#[test]
fn nothing_bleeds_in_from_around_the_source() {
    let inside = |x, y| (4..24).contains(&x) && (4..24).contains(&y);
    let framed = |x, y| if inside(x, y) { [0, 0, 255, 255] } else { grey(255) };
    for kind in FILTERS {
        for (degrees, scale) in [(0.0, 2.37), (0.0, 0.31), (33.0, 1.6)] {
            let scene =
                Scene::of([textured(kind, [-9.7, -9.7, 20.0, 20.0], [4.0, 4.0, 20.0, 20.0])]);
            let scene = scene.with_image([28, 28], framed).in_space(turned(degrees, [scale; 2]));
            let picture = scene.draw();
            assert_red(&picture, 0.0, |_, _| 0.0);
            assert_eq!(rgb(&picture, 32, 32), [0, 0, 255]);
        }
    }
}

#[test]
fn a_nine_slice_has_no_seams_at_any_scale() {
    let edges = [-20.0, -13.0, 12.0, 20.0];
    let pieces = (0..9).map(|piece| {
        let (x, y) = (piece % 3, piece / 3);
        let rect = [edges[x], edges[y], edges[x + 1] - edges[x], edges[y + 1] - edges[y]];
        textured(Kind::IMAGE, rect, [x as f32 * 4.0, y as f32 * 4.0, 4.0, 4.0])
    });
    let scene = Scene::of(pieces).with_image([12, 12], |_, _| [102; 4]);
    for scale in (0..40).map(|step| 0.5 + step as f32 * 0.025) {
        let picture = scene.clone().in_space(turned(0.0, [scale; 2])).draw();
        for (x, y, pixel) in picture.enumerate_pixels() {
            let from_centre = (x as f32 - 31.5).abs().max((y as f32 - 31.5).abs());
            let outside = from_centre > 20.0 * scale - 0.1 && pixel[0] == 0;
            assert!(pixel[0] == 102 || outside, "{} at {x}, {y}, scaled by {scale}", pixel[0]);
        }
    }
}

#[test]
fn a_fine_pattern_scaled_down_is_even() {
    for kind in FILTERS {
        for side in [181.0, 300.0, 450.0] {
            let scene = Scene::of([textured(kind, [0.0, 0.0, 64.0, 64.0], [0.0, 0.0, side, side])]);
            let picture =
                scene.with_image([450, 450], |x, y| grey(((x + y) % 2) as u8 * 255)).draw();
            assert_red(&picture, 0.06, |_, _| 0.5);
        }
    }
}

#[test]
fn a_texture_past_the_devices_limit_is_scaled_down() {
    let ramp = |x, _| grey((x * 255 / 4999) as u8);
    let whole = textured(Kind::IMAGE, [0.0, 0.0, 64.0, 64.0], [0.0, 0.0, 5000.0, 3.0]);
    assert_red(&Scene::of([whole]).with_image([5000, 3], ramp).draw(), 0.01, |x, _| x / 64.0);

    let framed = |x, _| grey(if (4001..4021).contains(&x) { 102 } else { 255 });
    let part = Quad { detail: [4001.0, 0.0, 20.0, 3.0], ..whole };
    assert_red(&Scene::of([part]).with_image([5000, 3], framed).draw(), 0.0, |_, _| 0.4);
}
