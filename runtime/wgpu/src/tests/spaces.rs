use super::*;

#[test]
fn edges_are_one_pixel_soft_however_a_space_is_turned_and_scaled() {
    for (degrees, scale) in
        [(30.0, [1.0, 1.0]), (0.0, [4.3, 4.3]), (70.0, [0.2, 0.2]), (10.0, [-3.0, 0.5])]
    {
        let (width, height) = (40.0 / f32::abs(scale[0]), 24.0 / scale[1]);
        let (rect, radii) =
            ([-width / 2.0, -height / 2.0, width, height], [width.min(height) / 2.0; 4]);
        let scene = Scene::of([Quad { detail: radii, ..filled(rect, WHITE) }]);
        let (sin, cos) = f32::to_radians(degrees).sin_cos();
        assert_covers(&scene.in_space(turned(degrees, scale)).draw(), 0.15, |x, y| {
            let (x, y) = (x - 32.0, y - 32.0);
            in_rounded(rect, radii, (x * cos + y * sin) / scale[0], (y * cos - x * sin) / scale[1])
        });
    }
}

#[test]
fn a_quarter_turn_is_crisp() {
    let scene =
        Scene::of([filled([0.0, 0.0, 10.0, 4.0], WHITE)]).in_space(turned(90.0, [2.0, 2.0]));
    assert_covers(&scene.draw(), 0.0, |x, y| in_rounded([24.0, 32.0, 8.0, 20.0], [0.0; 4], x, y));
}

#[test]
fn a_space_scaled_to_nothing_draws_nothing() {
    let scene = Scene::of([filled([-9.0, -9.0, 18.0, 18.0], WHITE)]);
    assert_red(&scene.in_space(turned(0.0, [0.0, 1.0])).draw(), 0.0, |_, _| 0.0);
}

#[test]
fn clips_are_in_window_pixels_and_may_be_round() {
    let scene = Scene::of([filled([-1e6, -1e6, 2e6, 2e6], WHITE)]);
    for (clip_radius, tolerance) in [(0.0, 0.0), (12.0, 0.08)] {
        let clip = Rect::new(10.0, 14.0, 40.0, 30.0);
        let space = Space { clip, clip_radius, ..turned(25.0, [2.0, 2.0]) };
        assert_covers(&scene.clone().in_space(space).draw(), tolerance, |x, y| {
            in_rounded([10.0, 14.0, 40.0, 30.0], [clip_radius; 4], x, y)
        });
    }
}

#[test]
fn a_far_scrolled_space_is_still_crisp() {
    let space = Space { origin: Point::new(0.0, -4e6), ..Space::window(WINDOW) };
    let scene = Scene::of([filled([5.0, 4e6 + 7.0, 20.0, 30.0], WHITE)]).in_space(space);
    assert_covers(&scene.draw(), 0.0, |x, y| in_rounded([5.0, 7.0, 20.0, 30.0], [0.0; 4], x, y));
}

#[test]
fn tint_and_opacity_multiply_the_quad_as_a_whole() {
    let bordered = Quad { edge: 4.0, border_color: RED, ..filled([0.0, 0.0, 20.0, 20.0], WHITE) };
    let space = Space { opacity: 0.5, tint: [1.0, 0.5, 0.0, 0.8], ..Space::window(WINDOW) };
    let picture = Scene::of([bordered]).in_space(space).draw();
    assert_eq!([1, 10].map(|x| rgb(&picture, x, 10)), [[102, 0, 0], [102, 51, 0]]);
}

#[test]
fn every_quad_can_have_a_space_of_its_own() {
    let pixels = 0..SIDE * SIDE;
    let quads = pixels.clone().map(|space| Quad { space, ..filled([0.0, 0.0, 1.0, 1.0], WHITE) });
    let space = |index: u32| {
        let origin = Point::new((index % SIDE) as f32, (index / SIDE) as f32);
        Space { origin, opacity: (origin.x + origin.y + 1.0) / 128.0, ..Space::window(WINDOW) }
    };
    let scene = Scene { spaces: pixels.map(space).collect(), ..Scene::of(quads) };
    assert_red(&scene.draw(), 0.005, |x, y| (x + y) / 128.0);
}
