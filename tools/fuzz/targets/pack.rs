//! Packs: as they are, with their checksums made to fit, and written then read.
#![no_main]

use menuet::schema::{Layer, PackWriter, limits};
use menuet::{Diagnostics, Pack, Sources};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The first line as the list of files, under a sound header.
    let index = bytes.split_inclusive(|byte| *byte == b'\n').next().unwrap_or_default();
    let header = [Pack::VERSION, index.len() as u32, crc32fast::hash(index)].map(u32::to_le_bytes);
    for bytes in [bytes.to_vec(), [b"\x89MENUET\n", header.as_flattened(), bytes].concat()] {
        match Pack::from_bytes(bytes) {
            Ok(pack) => _ = menuet_fuzz::open(&pack.into()),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }

    let (written, mut packed) = (Sources::from(menuet_fuzz::files(bytes)), Vec::new());
    let Ok(writer) = PackWriter::new(&written) else { return };
    writer.write_to(&mut packed).expect("a vector takes any bytes");
    let read = Sources::from(Pack::from_bytes(packed).expect("a written pack opens"));
    let files = read.files(&mut Diagnostics::new());
    assert_eq!(files.len(), writer.file_count());
    for file in files {
        let contents = |of: &Sources| of.read(Layer::PROJECT, &file.path, limits::MEDIA_BYTES);
        assert_eq!(contents(&read), contents(&written));
    }
});
