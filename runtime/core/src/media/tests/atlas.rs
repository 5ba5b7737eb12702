use super::*;

fn with_small_atlas() -> Rig {
    let mut rig = Rig::new();
    rig.media.masks = Atlas::new(TextureId::MASKS, 512);
    rig
}

fn mask_size(rig: &Rig) -> [u32; 2] {
    rig.list.textures.get(TextureId::MASKS).unwrap().size()
}

#[test]
fn an_atlas_grows_then_evicts_and_what_is_painted_again_is_right() {
    let mut rig = with_small_atlas();
    let mut label = rig.label("Play", Overflow::Wrap);
    rig.paint_text(&mut label, ROOMY);
    assert_eq!(mask_size(&rig), [256, 256]);
    let expected = rig.picture(60, 100);
    for size in 50..80 {
        rig.poll();
        assert_eq!(rig.write("ABCDEFGH", &sized(size as f32), ROOMY).len(), 8);
        rig.sink.clear();
        rig.paint_text(&mut label, ROOMY);
        assert!(rig.picture(60, 100) == expected, "at {size}");
    }
    assert_eq!(mask_size(&rig), [512, 512]);
    assert!((1..4).contains(&rig.media.epoch()));
}

#[test]
fn a_screen_that_does_not_fit_settles_and_the_next_one_is_whole() {
    let mut rig = with_small_atlas();
    let (mut painted, mut repaints) = (None, 0);
    for _ in 0..10 {
        rig.poll();
        while painted.replace(rig.media.epoch()) != Some(rig.media.epoch()) {
            repaints += 1;
            for size in 50..80 {
                rig.write("ABCDEFGH", &sized(size as f32), ROOMY);
            }
        }
    }
    assert_eq!(repaints, 2);
    assert!(rig.media.take_problems()[0].contains("not drawn"));
    assert_eq!(rig.write("WMQ", &sized(79.0), ROOMY).len(), 3);
}

#[test]
fn the_same_calls_give_the_same_atlas() {
    let [first, second] = [(); 2].map(|()| {
        let mut rig = Rig::new();
        let quads = rig.write("Größe Україна", &sized(20.0), ROOMY);
        (quads, rig.list.textures.get(TextureId::MASKS).unwrap().texels().to_vec())
    });
    assert!(first == second);
}
