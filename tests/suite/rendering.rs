//! Real menus, all the way to pixels.

use menuet::{Input, MemorySource, Menus, NamedKey, Options, Player};
use menuet_wgpu::{Offscreen, Renderer};

const SCREENS: &str = r##"
data { string title default=Paused }
style for=button { fill "#2040c0"; radius 0; focused fill="#ff8000" }

screen main {
    column style=panel anchor=center width=400 gap=20 {
        label title text=$title style=heading
        menu gap=10 {
            button resume
            button save
            button load
            button options { push options }
            button help
            button quit
        }
    }
}

screen options dialog=#true motion=rise {
    data { number volume default=50 min=0 max=100 step=10; bool subtitles }
    scroll style=panel anchor=center width=600 height=140 {
        slider volume value=$volume
        toggle subtitles value=$subtitles
        button back { pop }
    }
}
"##;

fn menus() -> Menus {
    let files = MemorySource::new().with("screens/main.kdl", SCREENS);
    let mut menus = Menus::with_options(files, Options::repeatable()).unwrap();
    menus.finish_jobs();
    menus
}

fn press(menus: &mut Menus, key: NamedKey) {
    menus.input(Input::key(key, true));
    menus.input(Input::key(key, false));
}

#[test]
fn colours_land_where_the_rects_say() {
    let (mut menus, mut offscreen) = (menus(), Offscreen::new().unwrap());
    press(&mut menus, NamedKey::Down);
    for [width, height] in [[1280, 720], [1920, 1080], [777, 333]] {
        menus.set_window_size(width, height);
        menus.update(0.0);
        let picture = offscreen.render(menus.draw_list()).unwrap();
        assert_eq!(picture.dimensions(), (width, height));
        assert_eq!(picture[(0, 0)].0, [0, 0, 0, 255]);
        for (path, fill) in [("resume", [32, 64, 192, 255]), ("save", [255, 128, 0, 255])] {
            let rect = menus.widget(path, Player::ONE).unwrap().rect;
            let [left, top, right, bottom] =
                [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height]
                    .map(|n| n.round() as u32);
            let is_filled = |x, y| picture[(x, y)].0 == fill;
            assert!(is_filled(left, top) && is_filled(right - 1, bottom - 1), "{path} at {rect:?}");
            let around = [(left - 1, top), (left, top - 1), (right, top), (left, bottom)];
            assert!(!around.into_iter().any(|(x, y)| is_filled(x, y)), "{path} at {rect:?}");
            assert!((left..right).any(|x| !is_filled(x, (top + bottom) / 2)), "{path} has no text");
        }
    }
}

#[test]
fn a_frame_is_one_draw_call_and_uploads_only_what_changed() {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
    let descriptor =
        wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
    let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).unwrap();
    let mut renderer = Renderer::new(&device, wgpu::TextureFormat::Rgba8Unorm);
    let mut uploaded = |menus: &mut Menus| {
        menus.update(1.0 / 60.0);
        let work = renderer.prepare(&device, &queue, menus.draw_list());
        assert_eq!(work.draw_calls, 1);
        work.uploaded_bytes
    };

    let mut menus = menus();
    assert!(uploaded(&mut menus) > 0);
    assert_eq!(uploaded(&mut menus), 0);
    for _ in 0..6 {
        press(&mut menus, NamedKey::Down);
        let bytes = uploaded(&mut menus);
        assert!((1..2000).contains(&bytes), "a move of focus uploaded {bytes} bytes");
        assert_eq!(uploaded(&mut menus), 0);
    }
}

#[test]
fn a_renderer_that_follows_the_changes_draws_what_a_fresh_one_does() {
    let changes: [fn(&mut Menus); 10] = [
        |menus| press(menus, NamedKey::Down),
        |menus| menus.set("title", "A longer title, with new glyphs: Žluťoučký 123").unwrap(),
        |menus| menus.set("title", "").unwrap(),
        |menus| menus.set_window_size(800, 450),
        |menus| menus.stack("main").unwrap().push("options", &()).unwrap(),
        |menus| press(menus, NamedKey::Right),
        |menus| press(menus, NamedKey::Up),
        |menus| menus.set("ui.theme", "high-contrast").unwrap(),
        |menus| press(menus, NamedKey::Escape),
        |menus| {
            let edited = SCREENS.replace("button help", "button credits; button extras");
            menus.sources_mut().edit(menuet::schema::Layer::PROJECT, "screens/main.kdl", edited);
            menus.reload();
        },
    ];
    let (mut menus, other) = (menus(), menus());
    let (mut following, mut fresh) = (Offscreen::new().unwrap(), Offscreen::new().unwrap());
    menus.set_window_size(640, 360);
    menus.set_motion(true);
    menus.update(0.0);
    let mut before = following.render(menus.draw_list()).unwrap();
    for (index, change) in changes.into_iter().enumerate() {
        change(&mut menus);
        // In the middle of any motion, and after it.
        let [_, after] = [0.05, 1.0].map(|dt| {
            menus.update(dt);
            let picture = following.render(menus.draw_list()).unwrap();
            // A renderer that last held another list uploads all of this one.
            fresh.render(other.draw_list()).unwrap();
            assert!(picture == fresh.render(menus.draw_list()).unwrap(), "change {index}");
            picture
        });
        assert!(after != before, "change {index} does not show");
        before = after;
    }
}
