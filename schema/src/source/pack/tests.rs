use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::{Layer, MemorySource, Rule, Sources, compile};

/// Written by the first release. It is never to be written again.
const VERSION_1: &[u8] = include_bytes!("version-1.pack");

const FILES: [(&str, &str); 4] = [
    ("locales/en.ftl", "play = Play\n"),
    ("media/empty", ""),
    ("menuet.toml", "canvas = [320, 200]\n"),
    ("screens/main.kdl", "action play\nscreen main { button play { emit play } }\n"),
];

fn packed(sources: impl Into<Sources>) -> Vec<u8> {
    let mut bytes = Vec::new();
    PackWriter::new(&sources.into()).unwrap().write_to(&mut bytes).unwrap();
    bytes
}

fn fault(bytes: &[u8]) -> PackFault {
    Pack::from_bytes(bytes.to_vec()).unwrap_err().fault
}

#[test]
fn a_pack_of_the_first_version_opens() {
    let pack = Pack::from_bytes(VERSION_1).unwrap();
    for (path, text) in FILES {
        assert_eq!(*pack.read(path, 99).unwrap(), *text.as_bytes());
    }
    assert_eq!(pack.read("menuet.toml", 3), Err(ReadError::TooLarge { limit: 3 }));
    assert_eq!(compile(&pack.into()).project.unwrap().config.canvas, [320.0, 200.0]);
}

#[test]
fn only_what_a_game_needs_decides_the_bytes() {
    let others = ["screens/a.test.kdl", "screens/sample.toml", "media/.hidden", "notes.txt"];
    let cluttered = FILES.into_iter().rev().chain(others.map(|path| (path, "x")));
    assert_eq!(packed(MemorySource::from_iter(cluttered)), VERSION_1);
}

#[test]
fn every_cut_and_every_changed_bit_is_refused() {
    for length in 0..VERSION_1.len() {
        assert_eq!(fault(&VERSION_1[..length]), PackFault::CutShort);
    }
    for bit in 0..VERSION_1.len() * 8 {
        let mut bytes = VERSION_1.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(Pack::from_bytes(bytes).is_err(), "bit {bit}");
    }
}

#[test]
fn a_refusal_says_why() {
    let changed = |at: usize, byte| [&VERSION_1[..at], &[byte], &VERSION_1[at + 1..]].concat();
    assert_eq!(fault(b"screen main"), PackFault::NotAPack);
    assert_eq!(fault(&changed(MAGIC.len(), 2)), PackFault::Newer { version: 2 });
    let damaged = fault(&changed(VERSION_1.len() - 1, 0)).to_string();
    assert_eq!(damaged, "is a damaged pack: `screens/main.kdl` fails its checksum");
    assert!(matches!(fault(&[VERSION_1, b"\n"].concat()), PackFault::Damaged(_)));
}

#[test]
fn overlays_are_packed_as_overlays() {
    let extension = MemorySource::new().with("screens/main.kdl", "extend main { remove play }");
    let bytes =
        packed(Sources::new(MemorySource::from_iter(FILES)).with_overlay("demo", extension));
    let pack = Pack::from_bytes(bytes).unwrap();
    let sources = Sources::new(pack.clone());
    assert_eq!(sources.overlay_name(Layer(1)).unwrap(), "demo");
    assert_eq!(compile(&sources).project.unwrap().screens.get("main").unwrap().widgets.len(), 1);
    let faults = compile(&Sources::default().with_overlay("both", pack)).diagnostics;
    assert!(faults[0].message.contains("overlays of its own"), "{faults}");
}

#[test]
fn the_file_that_passes_a_limit_is_named() {
    let sources = Sources::new(MemorySource::from_iter(FILES));
    let faults = PackWriter::within(&sources, VERSION_1.len() - 1).err().unwrap();
    assert_eq!((faults[0].rule, &*faults[0].location.file), (Rule::Limit, "screens/main.kdl"));
    let large = MemorySource::new().with("locales/en.ftl", vec![0; limits::FILE_BYTES + 1]);
    assert_eq!(PackWriter::new(&large.into()).err().unwrap()[0].rule, Rule::Limit);
}

#[cfg(feature = "disk")]
#[test]
fn a_file_that_changes_or_is_too_large_is_not_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, VERSION_1).unwrap();
    let pack = Pack::open(&file).unwrap();
    assert!(pack.read("menuet.toml", 99).is_ok());
    std::fs::write(&file, VERSION_1.to_ascii_uppercase()).unwrap();
    assert!(pack.read("menuet.toml", 99).unwrap_err().to_string().contains("has changed"));
    file.as_file().set_len(limits::PACK_BYTES as u64 + 1).unwrap();
    assert_eq!(Pack::open(&file).unwrap_err().fault, PackFault::TooLarge);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_files_come_back(files in vec(("media/[a-zé\" ]{1,6}", vec(any::<u8>(), 0..40)), 0..6)) {
        let source = MemorySource::from_iter(files);
        let pack = Pack::from_bytes(packed(source.clone())).unwrap();
        prop_assert_eq!(pack.list(), source.list());
        for path in source.list().into_iter().flatten() {
            prop_assert_eq!(pack.read(&path, 99), source.read(&path, 99));
        }
    }

    /// The index gets a checksum that fits, so that what reads it is reached too.
    #[test]
    fn a_pack_that_opens_after_any_damage_can_be_read(
        edits in vec((any::<Index>(), 0..4usize, "[0-9\\[\\]{}\",:./a-]{0,10}"), 1..4),
    ) {
        let size = u32::from_le_bytes(VERSION_1[12..16].try_into().unwrap());
        let (index, contents) = VERSION_1[HEADER_BYTES..].split_at(size as usize);
        let mut index = index.to_vec();
        for (place, length, text) in edits {
            let start = place.index(index.len());
            index.splice(start..index.len().min(start + length), text.bytes());
        }
        let numbers = [index.len() as u32, crc32fast::hash(&index)].map(u32::to_le_bytes).concat();
        if let Ok(pack) = Pack::from_bytes([&VERSION_1[..12], &numbers, &index, contents].concat()) {
            prop_assert!(pack.list().iter().flatten().all(|path| pack.read(path, 99).is_ok()));
            compile(&pack.into());
        }
    }
}
