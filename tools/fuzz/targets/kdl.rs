//! The KDL reader, and the formatter.
#![no_main]

use menuet::schema::{Coloring, Layer, TextFile, format};
use menuet::{MemorySource, Sources};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sources = Sources::from(MemorySource::new().with("screens/a.kdl", bytes));
    let Ok(file) = sources.text(Layer::PROJECT, "screens/a.kdl") else { return };
    match format(&file) {
        Ok(once) => {
            let ink = |text: &str| text.replace(char::is_whitespace, "").replace('\u{feff}', "");
            assert_eq!(ink(&once), ink(&file.text));
            assert_eq!(format(&TextFile::new("a.kdl", once.as_str())).ok(), Some(once));
        }
        Err(faults) => assert!(!faults.render(Coloring::Plain).is_empty()),
    }
});
