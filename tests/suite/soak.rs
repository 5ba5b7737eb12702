//! Memory stays level however long the menus run. `tools/dev soak` runs these at full length.

use std::sync::Arc;

use menuet::schema::{ReadError, SmolStr, Source};
use menuet::{MemorySource, Menus, Options};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::monkey::{Act, Hands, acts, rebuild, seeded, sources, start};

/// How far the second half of a run may peak above the first. Caches fill and empty, so only
/// peaks compare.
const SWING: i64 = 4 << 20;

/// Runs `frame` for `short` frames, or `long` in a soak, and compares the two halves.
fn assert_level(
    menus: &mut Menus,
    [short, long]: [usize; 2],
    mut frame: impl FnMut(&mut Menus, usize),
) {
    let count = if std::env::var_os("MENUET_SOAK").is_some() { long } else { short };
    let [first, second] = [0..count / 2, count / 2..count].map(|half| {
        let run = || {
            for index in half {
                frame(menus, index);
                menus.update(1.0 / 60.0);
                while menus.next_notice().is_some() {}
            }
        };
        allocation_counter::measure(run)
    });
    let [early, late] = [first.bytes_max as i64, first.bytes_current + second.bytes_max as i64];
    println!("{count} frames: the halves peaked {early} and {late} bytes above the start");
    assert!(late - early < SWING, "memory peaked at {late} bytes, after {early}");
}

#[test]
fn through_random_input() {
    let (mut hands, mut runner) = (Hands::default(), TestRunner::new(seeded(1)));
    let acts = acts()
        .prop_filter("reloads have a test of their own", |act| !matches!(act, Act::Reload { .. }));
    assert_level(&mut start(&sources("projects/gallery")), [600, 1_000_000], |menus, _| {
        let act = acts.new_tree(&mut runner).unwrap().current();
        hands.act(menus, &act, |menus, input, _| _ = menus.input(input));
    });
}

#[test]
fn through_reloads() {
    const FILE: &str = "screens/gallery.kdl";
    assert_level(&mut start(&sources("projects/gallery")), [20, 1000], |menus, round| {
        rebuild(menus);
        let text = menus.sources_mut().text(Default::default(), FILE).unwrap().text;
        let (_, rest) = text.split_once('\n').unwrap();
        let edited = format!("style probe {{ gap {round} }}\n{rest}");
        menus.sources_mut().edit(Default::default(), FILE, edited);
        menus.reload();
        menus.finish_jobs();
    });
}

#[test]
fn through_endless_new_text() {
    let screens = "data { string text }\nscreen main { label text=$text width=300 }";
    let files = MemorySource::new().with("screens/main.kdl", screens);
    let mut menus = Menus::with_options(files, Options::repeatable()).unwrap();
    assert_level(&mut menus, [1000, 300_000], |menus, index| {
        menus.set("text", &format!("Message {index} from player{}", index * 7919)).unwrap();
    });
}

/// A project in which every name is an image.
struct Avatars(MemorySource);

impl Source for Avatars {
    fn list(&self) -> Vec<Result<SmolStr, (SmolStr, ReadError)>> {
        self.0.list()
    }

    fn read(&self, path: &str, limit: usize) -> Result<Arc<[u8]>, ReadError> {
        self.0.read(if path.ends_with(".png") { "media/gem.png" } else { path }, limit)
    }
}

#[test]
fn through_endless_new_images() {
    let screens = "data { image face }\nscreen main { image face src=$face width=32 height=32 }";
    let files = MemorySource::new()
        .with("screens/main.kdl", screens)
        .with("media/gem.png", &include_bytes!("../projects/gallery/media/gem.png")[..]);
    let mut menus = Menus::with_options(Avatars(files), Options::repeatable()).unwrap();
    assert_level(&mut menus, [200, 200_000], |menus, index| {
        menus.set("face", &format!("{index}.png")).unwrap();
        menus.finish_jobs();
        let list = menus.draw_list();
        assert!(list.quads().iter().any(|quad| quad.kind == menuet::draw::QuadKind::IMAGE));
    });
}
