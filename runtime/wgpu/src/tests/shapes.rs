use super::*;

#[test]
fn edges_on_whole_pixels_are_crisp_and_leave_no_seam() {
    let halves = [filled([8.0, 8.0, 21.0, 40.0], WHITE), filled([29.0, 8.0, 19.0, 40.0], WHITE)];
    let picture = Scene::of(halves).draw();
    assert_covers(&picture, 0.0, |x, y| in_rounded([8.0, 8.0, 40.0, 40.0], [0.0; 4], x, y));
    assert!(picture.pixels().all(|pixel| pixel[3] == 255));
}

#[test]
fn a_hairline_keeps_its_weight() {
    let rect = [10.25, 20.375, 30.5, 0.25];
    let picture = Scene::of([filled(rect, WHITE)]).draw();
    assert_covers(&picture, 0.005, |x, y| in_rounded(rect, [0.0; 4], x, y));
}

#[test]
fn each_corner_has_its_own_radius() {
    let (rect, radii) = ([6.0, 10.0, 50.0, 44.0], [4.0, 22.0, 0.0, 12.0]);
    let picture = Scene::of([Quad { detail: radii, ..filled(rect, WHITE) }]).draw();
    assert_covers(&picture, 0.08, |x, y| in_rounded(rect, radii, x, y));
}

#[test]
fn a_disc_and_its_border_are_ellipses() {
    let disc = quad(QuadKind::DISC, [4.0, 17.0, 56.0, 30.0], Color::CLEAR);
    let picture = Scene::of([Quad { edge: 5.0, border_color: WHITE, ..disc }]).draw();
    assert_covers(&picture, 0.08, |x, y| {
        let within = |across: f32, down: f32| ((x - 32.0) / across).hypot((y - 32.0) / down) < 1.0;
        within(28.0, 15.0) && !within(23.0, 10.0)
    });
}

#[test]
fn a_border_has_no_fringe_on_either_side() {
    for kind in [QuadKind::BOX, QuadKind::DISC] {
        let plain = Quad { detail: [14.0; 4], ..quad(kind, [5.3, 7.0, 50.0, 44.4], BLUE) };
        let outline = Scene::of([plain]).draw();
        let bordered = Scene::of([Quad { edge: 3.0, border_color: RED, ..plain }]).draw();
        for (outline, bordered) in outline.pixels().zip(bordered.pixels()) {
            let ink = i32::from(bordered[0]) + i32::from(bordered[2]);
            assert!(ink.abs_diff(outline[2].into()) <= 1, "the background shows through");
            assert!(outline[2] == 255 || bordered[2] == 0, "the fill shows outside the border");
        }
    }
}

#[test]
fn a_border_lies_over_the_fill_and_may_cover_it_all() {
    let bordered = |edge| {
        let border_color = Color { a: 102, ..RED };
        Scene::of([Quad { edge, border_color, ..filled([0.0, 0.0, 20.0, 20.0], BLUE) }]).draw()
    };
    assert_eq!([1, 2].map(|x| rgb(&bordered(2.0), x, 10)), [[102, 0, 153], [0, 0, 255]]);
    assert_eq!(rgb(&bordered(50.0), 10, 10), [102, 0, 153]);
}

#[test]
fn gradients_run_as_in_css() {
    let gradient = |angle| {
        let black = filled([0.0, 0.0, 64.0, 32.0], Color::rgb(0, 0, 0));
        Scene { size: [64, 32], ..Scene::of([Quad { end_color: RED, angle, ..black }]) }.draw()
    };
    assert_red(&gradient(0), 0.005, |_, y| 1.0 - y / 32.0);
    assert_red(&gradient(90), 0.005, |x, _| x / 64.0);
    assert_red(&gradient(135), 0.005, |x, y| (x + y) / 96.0);
}

#[test]
fn a_gradient_to_clear_takes_none_of_its_colour() {
    let end_color = Color { a: 0, ..BLUE };
    let picture =
        Scene::of([Quad { end_color, angle: 180, ..filled([0.0, 0.0, 64.0, 64.0], RED) }]).draw();
    assert_red(&picture, 0.005, |_, y| 1.0 - y / 64.0);
    assert!(picture.pixels().all(|pixel| pixel[2] == 0));
}

#[test]
fn a_shadow_is_within_six_percent_of_a_gaussian_blur() {
    let (rect, radii, blur) = ([14.0, 16.0, 36.0, 30.0], [15.0, 0.0, 6.0, 10.0], 8.0);
    let shadow = Quad { detail: radii, edge: blur, ..quad(QuadKind::SHADOW, rect, WHITE) };
    let picture = Scene::of([shadow]).draw();
    let sigma = blur / 2.0;
    let kernel: Vec<_> = (-14..=14)
        .map(|step| step as f32)
        .map(|d| (d, (-0.5 * (d / sigma).powi(2)).exp() / (sigma * std::f32::consts::TAU.sqrt())))
        .collect();
    assert_red(&picture, 0.06, |x, y| {
        let taps = kernel.iter().flat_map(|down| kernel.iter().map(move |across| (across, down)));
        let inside = taps.filter(|((dx, _), (dy, _))| in_rounded(rect, radii, x + dx, y + dy));
        inside.map(|((_, across), (_, down))| across * down).sum()
    });
    assert!(rgb(&picture, 5, 30)[0] == 0 && rgb(&picture, 6, 30)[0] <= 1, "it fades to its reach");
}

#[test]
fn a_shadow_with_no_blur_is_a_box() {
    let plain = Quad { detail: [7.0; 4], ..filled([8.0, 8.0, 30.0, 30.0], WHITE) };
    let shadow = Quad { kind: QuadKind::SHADOW, ..plain };
    assert!(Scene::of([shadow]).draw() == Scene::of([plain]).draw());
}

#[test]
fn quads_with_no_area_draw_nothing() {
    let picture = Scene::of([
        Quad::default(),
        quad(QuadKind::EMPTY, [0.0, 0.0, 9.0, 9.0], WHITE),
        quad(QuadKind::DISC, [20.5, 20.0, 0.0, 9.0], WHITE),
        filled([30.0, 30.0, -9.0, 9.0], WHITE),
        filled([f32::NAN, 30.0, 9.0, 9.0], WHITE),
    ]);
    assert_red(&picture.draw(), 0.0, |_, _| 0.0);
}

#[test]
fn a_box_that_fills_the_window_is_whole_into_its_corners() {
    for [width, height] in [[900, 520], [1280, 200], [300, 701]] {
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        let scene = Scene::of([Quad { rect: window, ..filled([0.0; 4], WHITE) }]);
        let scene = Scene { size: [width, height], ..scene.in_space(Space::window(window)) };
        assert_red(&scene.draw(), 0.0, |_, _| 1.0);
    }
}
