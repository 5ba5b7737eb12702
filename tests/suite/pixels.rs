//! What styles and media promise of the picture.

use image::{Rgba, RgbaImage};
use menuet::{MemorySource, Menus, Options};
use menuet_wgpu::{Offscreen, Renderer};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];

fn png(width: u32, height: u32, texel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, |x, y| Rgba(texel(x, y)))
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

/// Menus on a canvas of 100 × 100, in a square window.
fn menus(config: &str, screens: &str, side: u32) -> Menus {
    let files = MemorySource::new()
        .with("menuet.toml", format!("canvas = [100, 100]\n{config}"))
        .with("screens/main.kdl", screens)
        .with("media/red.png", png(4, 4, |_, _| RED))
        .with("media/sheet.png", png(24, 12, |x, _| if x < 12 { GREEN } else { RED }))
        .with("media/stripes.png", png(256, 256, |x, _| if x % 2 == 0 { BLACK } else { [255; 4] }))
        .with("media/half.png", png(2, 2, |x, _| if x == 0 { RED } else { [0, 255, 0, 0] }));
    let mut menus = Menus::with_options(files, Options::repeatable()).unwrap();
    menus.set_window_size(side, side);
    menus.finish_jobs();
    menus
}

fn shot(screens: &str, side: u32) -> RgbaImage {
    Offscreen::new().unwrap().render(menus("", screens, side).draw_list()).unwrap()
}

fn assert_near(found: Rgba<u8>, expected: [u8; 4]) {
    assert!(
        std::iter::zip(found.0, expected).all(|(found, expected)| found.abs_diff(expected) <= 3),
        "{found:?} is not {expected:?}"
    );
}

#[test]
fn a_border_is_inside_a_box_and_an_outline_outside_it_over_its_neighbour() {
    let picture = shot(
        "screen main { row padding=10 {
            box width=30 height=30 fill=red border=2 border-color=lime outline=3 outline-color=blue
            box width=30 height=30 fill=white
        } }",
        100,
    );
    assert_eq!(
        [6, 7, 9, 10, 11, 12, 37, 38, 40, 42].map(|x| picture[(x, 25)].0),
        [BLACK, BLUE, BLUE, GREEN, GREEN, RED, RED, GREEN, BLUE, BLUE]
    );
    assert_eq!(picture[(43, 25)].0, [255; 4]);
}

#[test]
fn gradients_opacity_and_tint_blend_as_in_css() {
    let picture = shot(
        r#"screen main { column {
            box width=100 height=20 fill="linear-gradient(to right, red, blue)"
            column opacity=0.5 { box height=20 fill=white opacity=0.5 }
            box height=20 fill=white tint=lime
        } }"#,
        100,
    );
    assert_near(picture[(50, 10)], [126, 0, 129, 255]);
    assert_near(picture[(50, 30)], [64, 64, 64, 255]);
    assert_eq!(picture[(50, 50)].0, GREEN);
}

#[test]
fn round_corners_cut_children_that_are_clipped_and_images() {
    for widget in [
        "box clip=#true { box anchor=fill fill=red }",
        r#"image src="red.png""#,
        r#"box background="red.png""#,
    ] {
        let (kind, rest) = widget.split_once(' ').unwrap();
        let picture =
            shot(&format!("screen main {{ {kind} width=100 height=100 shape=disc {rest} }}"), 100);
        assert_eq!(
            [(5, 5), (94, 94), (50, 3), (50, 50)].map(|at| picture[at].0),
            [BLACK, BLACK, RED, RED],
            "{widget}"
        );
    }
}

#[test]
fn neighbours_and_nine_slices_leave_no_seam_at_any_scale() {
    let screens = r#"atlas "sheet.png" { slice panel rect="0 0 12 12" border=4; slice tiles rect="0 0 12 12" border=3 edges=tile }
        screen main { grid anchor=fill columns=3 {
            box background=panel; box fill=lime; box background=tiles
            box fill=lime; box background=tiles; box background=panel
        } }"#;
    let mut offscreen = Offscreen::new().unwrap();
    for side in [37, 100, 133, 251] {
        let picture = offscreen.render(menus("", screens, side).draw_list()).unwrap();
        assert_eq!(
            picture.enumerate_pixels().find(|(_, _, pixel)| pixel.0 != GREEN),
            None,
            "at {side}"
        );
    }
}

#[test]
fn an_image_scaled_down_is_averaged_and_a_clear_texel_leaves_no_fringe() {
    let picture = shot(
        r#"screen main { row {
            image src="stripes.png" width=23 height=23 filter=nearest
            image src="half.png" width=60 height=60
        } }"#,
        100,
    );
    (1..22).for_each(|x| assert_near(picture[(x, 10)], [128, 128, 128, 255]));
    assert!((23..83).all(|x| picture[(x, 30)].0[1] == 0));
}

#[test]
fn the_safe_area_holds_content_in_and_what_bleeds_goes_to_the_edge() {
    let menus = menus(
        "safe-area = 0.1",
        "screen main { box anchor=fill fill=blue bleed=#true; box anchor=fill fill=red }",
        100,
    );
    let picture = Offscreen::new().unwrap().render(menus.draw_list()).unwrap();
    assert_eq!(
        [0, 9, 10, 89, 90, 99].map(|at| picture[(at, at)].0),
        [BLUE, BLUE, RED, RED, BLUE, BLUE]
    );
}

#[test]
fn a_theme_changes_the_picture_at_run_time() {
    let mut menus = menus(
        "",
        "tokens { ink red }\ntheme cold { ink blue }\nscreen main { box anchor=fill fill=@ink }",
        10,
    );
    let mut offscreen = Offscreen::new().unwrap();
    for (theme, color) in [("", RED), ("cold", BLUE), ("", RED)] {
        menus.set("ui.theme", theme).unwrap();
        menus.update(0.0);
        assert_eq!(offscreen.render(menus.draw_list()).unwrap()[(5, 5)].0, color);
    }
}

#[test]
fn a_texture_of_the_games_shows_in_its_own_colours_whatever_its_format() {
    use wgpu::util::DeviceExt;
    const COLOR: [u8; 4] = [200, 100, 30, 255];
    let adapter =
        pollster::block_on(wgpu::Instance::default().request_adapter(&Default::default())).unwrap();
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
    let describe = |side, format, usage| wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    };
    let plain = wgpu::TextureFormat::Rgba8Unorm;
    for format in [plain, wgpu::TextureFormat::Rgba8UnormSrgb] {
        let mut menus = menus("", r#"screen main { image src="host:map" anchor=fill }"#, 1);
        let own = device.create_texture_with_data(
            &queue,
            &describe(2, format, wgpu::TextureUsages::TEXTURE_BINDING),
            Default::default(),
            &COLOR.repeat(4),
        );
        let mut renderer = Renderer::new(&device, plain);
        renderer.set_texture(&device, menus.set_texture("map", [2, 2]), &own);
        menus.update(0.0);
        renderer.prepare(&device, &queue, menus.draw_list());

        let target = device.create_texture(&describe(
            1,
            plain,
            wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        ));
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: 4,
            usage,
            mapped_at_creation: false,
        });
        let (view, mut encoder) = (
            &target.create_view(&Default::default()),
            device.create_command_encoder(&Default::default()),
        );
        let color = wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        renderer.render(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(color)],
            ..Default::default()
        }));
        encoder.copy_texture_to_buffer(
            target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout: Default::default() },
            target.size(),
        );
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        assert_near(Rgba(buffer.get_mapped_range(..).unwrap()[..].try_into().unwrap()), COLOR);
    }
}

#[test]
fn a_scenario_holds_a_frame_to_its_picture() {
    use menuet_scenario::{Pictures, run_project, run_project_with};
    let files = MemorySource::new().with("screens/main.kdl", "screen main { button play }").with(
        "screens/main.test.kdl",
        r#"test "looks" { window 160 90; expect picture "main.png" }"#,
    );
    let failure =
        |files: &MemorySource| run_project(&files.clone().into(), None).unwrap().remove(0).failure;
    assert!(failure(&files).unwrap().contains("--update"));

    let new = run_project_with(&files.clone().into(), None, Pictures::Update)
        .unwrap()
        .remove(0)
        .new_pictures
        .remove(0);
    assert_eq!(new.path, "screens/main.png");
    let files = files.with(new.path.as_str(), &new.png);
    assert_eq!(failure(&files), None);
    assert!(
        failure(&files.with("screens/main.kdl", "screen main { button quit }"))
            .unwrap()
            .contains("differs")
    );
}
