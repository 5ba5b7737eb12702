use wgpu::TextureFormat::{
    Bgra8UnormSrgb, Depth24PlusStencil8, Depth32Float, Rgba8Unorm, Rgba8UnormSrgb, Rgba16Float,
    Stencil8,
};

use super::*;
use crate::Target;
use crate::offscreen::{cleared_to_black, describe_attachment, finish_and_read};

/// Draws each scene with a renderer of its own in one pass, and gives the target's bytes.
fn draw_into(target: Target, scenes: &[Scene]) -> Vec<u8> {
    let (device, queue) = device();
    let attachment = |format, sample_count| {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
        let plain = describe_attachment(format, [SIDE, SIDE]);
        let descriptor = wgpu::TextureDescriptor { sample_count, usage, ..plain };
        device.create_texture(&descriptor).create_view(&Default::default())
    };
    let texture = device.create_texture(&describe_attachment(target.format, [SIDE, SIDE]));
    let view = texture.create_view(&Default::default());
    let samples = (target.samples > 1).then(|| attachment(target.format, target.samples));
    let depth = target.depth.map(|format| (format, attachment(format, target.samples)));

    let mut renderers: Vec<_> = scenes.iter().map(|_| Renderer::new(&device, target)).collect();
    for (scene, renderer) in scenes.iter().zip(&mut renderers) {
        scene.prepare(renderer, &device, &queue);
    }
    let mut encoder = device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            resolve_target: samples.as_ref().map(|_| &view),
            ..cleared_to_black(samples.as_ref().unwrap_or(&view))
        })],
        // Cleared to the nearest depth, behind which a depth test would hide everything.
        depth_stencil_attachment: depth.as_ref().map(|(format, view)| {
            wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: format.has_depth_aspect().then(Default::default),
                stencil_ops: format.has_stencil_aspect().then(Default::default),
            }
        }),
        ..Default::default()
    });
    renderers.iter().for_each(|renderer| renderer.render(&mut pass));
    drop(pass);
    finish_and_read(&device, &queue, encoder, &texture).unwrap()
}

#[test]
fn opaque_colours_are_the_same_on_srgb_targets() {
    let swatches = (0..=255).map(|value: u8| {
        let rect = [f32::from(value % 16) * 4.0, f32::from(value / 16) * 2.0, 4.0, 2.0];
        filled(rect, Color::rgb(value, 255 - value, value))
    });
    let image = textured(QuadKind::IMAGE, [0.0, 32.0, 64.0, 32.0], [0.0, 0.0, 64.0, 32.0]);
    let texel = |x: u32, y: u32| [x as u8 * 4, y as u8 * 8, x as u8 * 4, 255];
    let scene = [Scene::of(swatches.chain([image])).with_image([64, 32], texel)];
    let expected = scene[0].draw();
    for format in [Rgba8UnormSrgb, Bgra8UnormSrgb] {
        // A device may round its conversion either way.
        assert!(greatest_difference(&draw_into(format.into(), &scene), &expected) <= 1);
    }
}

#[test]
fn float_targets_take_linear_light_unless_told_otherwise() {
    let scene = [Scene::of([filled([0.0, 0.0, 9.0, 9.0], Color::rgb(128, 0, 0))])];
    let red = |target| {
        let bytes = draw_into(target, &scene);
        let half = u32::from(u16::from_le_bytes([bytes[0], bytes[1]]));
        f32::from_bits((half << 13) + ((127 - 15) << 23))
    };
    assert!((red(Target::new(Rgba16Float)) - 0.2159).abs() < 0.001);
    assert!((red(Target::new(Rgba16Float).with_linear_light(false)) - 0.502).abs() < 0.001);
}

#[test]
fn multisampling_and_depth_change_nothing() {
    let (plain, expected) = (Target::new(Rgba8Unorm), sampler().draw());
    for target in [
        plain.with_samples(4).with_depth(Depth24PlusStencil8),
        plain.with_depth(Depth32Float),
        plain.with_depth(Stencil8),
    ] {
        assert!(
            greatest_difference(&draw_into(target, &[sampler()]), &expected) <= 1,
            "{target:?}"
        );
    }
}

#[test]
fn renderers_share_a_device_and_a_pass() {
    let badge = filled([20.0, 20.0, 9.0, 9.0], RED);
    let minimised = Scene { size: [0, 0], ..sampler() };
    let found = draw_into(Rgba8Unorm.into(), &[sampler(), minimised, Scene::of([badge])]);
    let mut together = sampler();
    together.quads.push(badge);
    together.batches[0].quads.end += 1;
    assert_eq!(greatest_difference(&found, &together.draw()), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn gl_agrees() {
    let mut scene = sampler();
    scene.batches = [0..2, 2..7].map(|quads| Batch { quads, image: TextureId::IMAGES }).into();
    let on_gl = scene.draw_on(&mut offscreen(&find_adapter(wgpu::Backends::GL).unwrap()));
    assert!(greatest_difference(&on_gl, &scene.draw()) <= 2);
}
