use std::iter::empty;

use super::*;
use crate::OffscreenError;

/// Draws `before`, uploads only what `change` does, and holds the picture against `after`'s.
/// Gives the bytes that were uploaded.
fn bytes_for(
    before: &Scene,
    after: &Scene,
    change: impl FnOnce(&mut Renderer, &mut Uploader),
) -> u64 {
    let mut offscreen = offscreen(&adapter());
    let old = before.draw_on(&mut offscreen);
    let mut bytes = 0;
    let new = offscreen.render_with(after.size, |renderer, device, queue| {
        let mut uploader = Uploader::new(device, queue);
        change(renderer, &mut uploader);
        bytes = uploader.bytes;
    });
    let expected = after.draw();
    assert!(old != expected && new.unwrap() == expected);
    bytes
}

#[test]
fn only_changed_quads_and_spaces_are_uploaded() {
    let mut before = sampler();
    before.spaces.resize(300, before.spaces[1]);
    before.quads[3].space = 256;
    let mut after = before.clone();
    after.quads[2].color = BLUE;
    after.spaces[256].opacity = 0.2;
    let bytes = bytes_for(&before, &after, |renderer, uploader| {
        renderer.quads.update(uploader, &after.quads, [2..3, 2..3].into_iter());
        renderer.view.update(uploader, after.size, &after.spaces, once(255..257));
    });
    assert_eq!(bytes as usize, size_of::<Quad>() + 2 * size_of::<Space>());
}

#[test]
fn only_changed_texels_are_uploaded() {
    // The second is past the device's limit, and has a third of its columns there.
    for (width, expected) in [(40, 4 * 2 * 4), (5000, 2 * 2 * 4)] {
        let image = textured(QuadKind::IMAGE, [0.0, 0.0, 64.0, 64.0], [0.0, 0.0, 40.0, 8.0]);
        let before = Scene::of([image]).with_image([width, 8], |_, _| [90; 4]);
        let changed = |x, y| (10..14).contains(&x) && (6..8).contains(&y);
        let after =
            before.clone().with_image([width, 8], |x, y| [if changed(x, y) { 255 } else { 90 }; 4]);
        let bytes = bytes_for(&before, &after, |renderer, uploader| {
            let regions = [Region { x: 10, y: 6, width: 4, height: 2 }, Region::default()];
            let id = TextureId::IMAGES;
            renderer.textures.update(uploader, id, after.texels(id), regions.into_iter());
        });
        assert_eq!(bytes, expected);
    }
}

#[test]
fn what_outgrows_its_copy_is_uploaded_whole() {
    let (before, after) = (Scene::of([]), sampler());
    bytes_for(&before, &after, |renderer, uploader| {
        renderer.quads.update(uploader, &after.quads, empty());
        renderer.view.update(uploader, after.size, &after.spaces, empty());
        for id in [TextureId::MASKS, TextureId::IMAGES] {
            renderer.textures.update(uploader, id, after.texels(id), empty());
        }
        renderer.set_batches(&after.batches);
    });
}

#[test]
fn each_batch_with_something_to_draw_is_one_call() {
    let (device, queue) = device();
    let mut renderer = Renderer::new(&device, wgpu::TextureFormat::Rgba8Unorm);
    let batches = [0..3, 3..3, 3..7].map(|quads| Batch { quads, image: TextureId::IMAGES });
    let split = Scene { batches: batches.into(), ..sampler() };
    assert_eq!(split.prepare(&mut renderer, &device, &queue).draw_calls, 2);
    assert!(split.draw() == sampler().draw());

    let minimised = Scene { size: [0, SIDE], ..split };
    assert_eq!(minimised.prepare(&mut renderer, &device, &queue).draw_calls, 0);
    assert_eq!(minimised.draw().dimensions(), (0, SIDE));
}

#[test]
fn a_picture_past_the_devices_limit_is_an_error_that_does_no_harm() {
    let mut offscreen = offscreen(&adapter());
    for size in [[2049, 1], [u32::MAX, u32::MAX]] {
        let error = offscreen.render_with(size, |_, _, _| {}).unwrap_err();
        assert!(matches!(error, OffscreenError::TooLarge { longest_side: 2048, .. }), "{error}");
    }
    assert!(sampler().draw_on(&mut offscreen) == sampler().draw());
}

#[test]
fn a_lost_device_is_an_error() {
    let lost = offscreen(&adapter()).render_with([8, 8], |_, device, _| device.destroy());
    assert!(matches!(lost, Err(OffscreenError::Device(_))));
}

#[test]
fn having_no_adapter_is_an_error() {
    assert!(matches!(find_adapter(wgpu::Backends::empty()), Err(OffscreenError::NoAdapter)));
}
