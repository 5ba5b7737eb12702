//! From a project's files to frames. The last line of an input is what players and the game do.
#![no_main]

use menuet::Sources;
use menuet_scenario::Sample;

const IMAGE: &[u8] = include_bytes!("../../../tests/projects/gallery/media/gem.png");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let last_line = bytes.iter().rposition(|byte| *byte == b'\n').unwrap_or(bytes.len());
    let (files, script) = bytes.split_at(last_line);
    let files =
        menuet_fuzz::files(files).with("media/gem.png", IMAGE).with("media/leaf.png", IMAGE);
    let sources = Sources::from(files);
    let Some(mut menus) = menuet_fuzz::open(&sources) else { return };
    _ = Sample::of_project(&sources).map(|sample| sample.apply(&mut menus));
    menuet_fuzz::play(&mut menus, script);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    menuet_fuzz::mutate(data, size, max_size, seed)
});
