//! A file that is shown as an image, and used as a font.
#![no_main]

use menuet::MemorySource;

const SCREENS: [&str; 2] = [
    "screen main { image src=a.png width=40 }",
    r#"font body a.ttf
    screen main { label text="Waffle 12 e\u{301} \u{633}\u{644}\u{627}\u{645}" text-outline="1 red" }"#,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = MemorySource::new().with("media/a.png", bytes).with("media/a.ttf", bytes);
    for screen in SCREENS {
        menuet_fuzz::open(&files.clone().with("screens/main.kdl", screen).into());
    }
});
